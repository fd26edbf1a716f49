"""A stand-alone item's value under its label or its heading."""

from collections.abc import Container, Iterator, Sequence
from itertools import takewhile

from eduscrape.catalogue.absence import declares_absence
from eduscrape.catalogue.model import Entry
from eduscrape.extract.matching.item_rules import Items, item_rule, shape_of
from eduscrape.extract.matching.sentences import clauses, denies, is_link, is_no_information, sentences
from eduscrape.extract.matching.shapes import unlabelled_value_in, value_in
from eduscrape.extract.matching.stems import word_pattern
from eduscrape.extract.values import is_stub
from eduscrape.layout.cells import Cell, LabelledCell

_LONGEST_TEXT, _LONGEST_HEADING = 3000, 600
_CELLS_ASKED_FOR_A_SHAPE = 3


def titled_values(cells: Sequence[LabelledCell], items: Items, foreign: Container[int]) -> dict[str, Cell]:
    found: dict[str, Cell] = {}
    previous: list[str] = []
    for index, cell in enumerate(cells):
        title = title_of(cell)
        if title is None or index in foreign or is_no_information(title.text):
            continue
        tags = items.labelled(title.text)
        variants = items.adapted_variants(tags, previous, found, title.text, [h.text for h in cell.headings[-1:]])
        previous = tags
        for tag in variants:
            if tag not in found and (value := _value_of(cells, index, items.entries[tag], items)):
                found[tag] = value
                if adapted := items.also_adapted(tag, title.text, value.text):
                    found.setdefault(adapted, value)
    return found


def title_of(cell: LabelledCell) -> Cell | None:
    """The cell's label, or the cell itself if it is a heading."""
    is_heading = cell.heading_level > 0 and cell.end - cell.start <= _LONGEST_HEADING and not cell.hrefs
    return cell.label or (cell if is_heading else None)


def _value_of(cells: Sequence[LabelledCell], index: int, entry: Entry, items: Items) -> Cell | None:
    rule, shape = item_rule(entry.tag), shape_of(entry)
    if entry.kind == "document" and not rule.get("as_text"):
        return None
    parts = list(takewhile(lambda part: not _denies_another(part, entry.tag, items), _cells_under(cells, index, items)))
    if not parts or not _informs(parts[0], entry):
        return None
    if shape is None:
        value = parts[0] if "inline" in rule else parts[0].through(parts[-1])
        value = next(sentences(value)) if "one_sentence" in rule else value
        if "broad" in rule and _is_about_another(value.text, entry.tag, items):
            return None
        return (
            value
            if "needs_pattern" not in rule or word_pattern(rule["needs_pattern"]).search(value.text[:_LONGEST_HEADING])
            else None
        )
    for number, part in enumerate(parts[:_CELLS_ASKED_FOR_A_SHAPE]):
        is_vouched_for = not number and cells[index].label is not None
        found = value_in(part, shape) if is_vouched_for or shape != "address" else unlabelled_value_in(part, shape)
        if found and found.text:
            return found.through(parts[-1]) if rule.get("many") and not is_link(parts[-1]) else found
    return None


def _denies_another(part: Cell, tag: str, items: Items) -> bool:
    """«Общежития нет» is no part of the text above it, though it has no title of its own."""
    first = next(clauses(part)).text
    return denies(first) and bool(named := items.topics.names(first)) and tag not in named


def _is_about_another(text: str, tag: str, items: Items) -> bool:
    return bool(items.things.names(text)) and tag not in (*items.topics.names(text), *items.says.names(text))


def _cells_under(cells: Sequence[LabelledCell], index: int, items: Items) -> Iterator[Cell]:
    """A label's own value, and the paragraphs that its title governs, up to the next item."""
    cell, title = cells[index], title_of(cells[index])
    start = None
    if cell.label and cell.end > cell.start:
        start = cell.start
        yield cell
    elif title and index + 1 < len(cells) and _has_lesser_label(cells[index + 1], title, items):
        yield cells[index + 1]
        return
    for position in range(index + 1, len(cells)) if cell.heading_level and title else ():
        following = cells[position]
        its_title = title_of(following)
        if not any(heading.start == title.start for heading in following.headings):  # type: ignore[union-attr]
            return
        if (its_title and items.is_title(its_title.text)) or (start and following.label and following.heading_level):
            return
        if start and following.end - start > _LONGEST_TEXT:
            return
        if start or following.end > following.start:
            start = start or following.whole.start
            yield following.whole


def _has_lesser_label(following: LabelledCell, title: Cell, items: Items) -> bool:
    """«Места практики», and under it «Здание по адресу: …»."""
    lesser = {name for tag in items.labelled(title.text) for name in item_rule(tag).get("rather_than", ())}
    named = items.labelled(following.label_text) if following.label and following.end > following.start else []
    return bool(named) and lesser.issuperset(named)


def _informs(value: Cell, entry: Entry) -> bool:
    """A denial is read with the other denials, and a link with the other links."""
    first = next(clauses(value)).text
    if declares_absence(first[:250]) or denies(first) or is_no_information(first):
        return False
    if word_pattern("topic_opening").match(first.lower()) and not any(map(str.isdigit, first)):
        return False
    if not is_link(value):
        return True
    return entry.kind in ("url", "phone", "email") or (
        entry.kind == "text" and not all(map(is_stub, value.hrefs)) and "inline" in item_rule(entry.tag)
    )
