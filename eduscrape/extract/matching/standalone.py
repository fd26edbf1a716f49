"""A section's stand-alone values and texts: under a label, under a heading, or in a sentence."""

from collections.abc import Container, Iterator, Sequence

from eduscrape.catalogue.absence import declares_absence
from eduscrape.catalogue.model import Entry
from eduscrape.extract.matching.item_rules import Items, item_rule, shape_of
from eduscrape.extract.matching.sentences import denies, has_verb, quotes_law, sentences
from eduscrape.extract.matching.shapes import unlabelled_value_in, value_in
from eduscrape.extract.matching.stems import word_pattern
from eduscrape.extract.values import is_stub
from eduscrape.layout.cells import Cell, LabelledCell

_LONGEST_TEXT, _LONGEST_HEADING, _LONGEST_SCHEDULE = 3000, 600, 400
_FEWEST_WORDS = 4


def read_standalone(cells: Sequence[LabelledCell], items: Items, foreign: Container[int]) -> dict[str, Cell]:
    """The first value of each item, by the strongest evidence that the page has for it."""
    own = [(index, cell) for index, cell in enumerate(cells) if index not in foreign]
    found: dict[str, Cell] = {}
    for index, _ in own:
        for tag, value in _labelled(cells, index, items):
            found.setdefault(tag, value)
    for _, cell in own:
        for tag, value in _said(cell, items):
            found.setdefault(tag, value)
    for tag, entry in items.entries.items():
        values = (_bare(cell, entry) for _, cell in own if tag not in found and "bare" in item_rule(tag))
        if bare := next(filter(None, values), None):
            found[tag] = bare
    return _with_short_name(found, items)


def title_of(cell: LabelledCell) -> Cell | None:
    """The cell's label, or the cell itself if it is a heading."""
    is_heading = cell.heading_level > 0 and cell.end - cell.start <= _LONGEST_HEADING and not cell.hrefs
    return cell.label or (cell if is_heading else None)


def _labelled(cells: Sequence[LabelledCell], index: int, items: Items) -> Iterator[tuple[str, Cell]]:
    cell = cells[index]
    title = title_of(cell)
    for tag in items.labelled(title.text) if title else ():
        entry = items.entries[tag]
        if entry.kind == "document" and not item_rule(tag).get("as_text"):
            continue
        value = _text_under(
            cells,
            index,
            items,
            is_long=entry.kind not in ("date", "number", "email", "phone") and "inline" not in item_rule(tag),
        )
        if value is None or _is_stub_link(value):
            continue
        first = next(sentences(value))
        if declares_absence(first.text[:250]) or denies(first.text):
            continue  # It is read with the other denials.
        shaped = value_in(value, shape_of(entry))
        if not shaped or not shaped.text or quotes_law(first.text):
            continue
        if entry.kind != "address" or cell.label or any(map(str.isdigit, shaped.text)):
            yield tag, shaped


def _text_under(cells: Sequence[LabelledCell], index: int, items: Items, *, is_long: bool) -> Cell | None:
    """A label's own value, and for a text the paragraphs after it, up to the next item."""
    cell = cells[index]
    title = title_of(cell)
    parts = [cell] if cell.label and cell.end > cell.start else []
    for following in cells[index + 1 :] if cell.heading_level and (is_long or not parts) else ():
        its_title = title_of(following)
        is_under = any(heading.start == title.start for heading in following.headings if title)
        if (
            not is_under
            or (its_title and items.labelled(its_title.text))
            or (parts and following.label and following.heading_level)
        ):
            break
        if parts and (not is_long or following.end - parts[0].start > _LONGEST_TEXT):
            break
        parts.append(following)
    if not parts:
        return None
    start = parts[0].start if parts[0] is cell else parts[0].whole.start
    return Cell(cell.content, start, parts[-1].whole.end)


def _is_stub_link(value: Cell) -> bool:
    links = value.content.links_in(value.start, value.end)
    return bool(links) and all(is_stub(link.href) for link in links) and (
        sum(link.end - link.start for link in links) * 2 > value.end - value.start
    )  # fmt: skip


def _said(cell: LabelledCell, items: Items) -> Iterator[tuple[str, Cell]]:
    if cell.heading_level and not cell.label:
        return
    for sentence in sentences(cell):
        text = sentence.text
        if len(text.split()) < _FEWEST_WORDS or _is_link(sentence):
            continue
        tags = items.says.names(text)
        tags += [tag for tag in items.labelled(text) if _may_be_prose(items.entries[tag]) and tag not in tags]
        if tags and has_verb(text) and not (denies(text) or quotes_law(text) or _introduces(text)):
            for tag in tags:
                entry = items.entries[tag]
                value = _after_cue(sentence) if entry.kind == "address" else sentence
                shaped = value_in(value, shape_of(entry))
                if not shaped or (entry.kind == "address" and not unlabelled_value_in(shaped, "address")):
                    continue
                if "timed" not in item_rule(tag) or any(map(str.isdigit, text)):
                    yield tag, shaped


def _may_be_prose(entry: Entry) -> bool:
    rule = item_rule(entry.tag)
    return entry.kind in ("text", "text_or_link", "url") and "inline" not in rule and "timed" not in rule


def _introduces(text: str) -> bool:
    """«Сведения о ресурсах, к которым обеспечивается доступ» names a topic and says nothing of it."""
    return word_pattern("topic_opening").match(text.lower()) is not None


def _is_link(cell: Cell) -> bool:
    return (
        sum(link.end - link.start for link in cell.content.links_in(cell.start, cell.end)) * 2 > cell.end - cell.start
    )


def _after_cue(sentence: Cell) -> Cell:
    cue = word_pattern("address_cue").search(sentence.raw_text)
    return sentence.part(cue.end()) if cue else sentence


def _bare(cell: LabelledCell, entry: Entry) -> Cell | None:
    kind, shape = item_rule(entry.tag)["bare"], shape_of(entry)
    if kind == "shape" and shape:
        return (
            unlabelled_value_in(cell, shape) if shape != "address" or not (cell.label or has_verb(cell.text)) else None
        )
    is_whole = cell.end - cell.start <= _LONGEST_SCHEDULE and not cell.label and not has_verb(cell.text)
    return cell if is_whole and word_pattern(kind).search(cell.text) else None


def _with_short_name(found: dict[str, Cell], items: Items) -> dict[str, Cell]:
    """One value often gives both names: «Школа № 1 (МБОУ СОШ № 1)»."""
    for tag, full in list(found.items()):
        short_tag = item_rule(tag).get("may_end_with")
        if short_tag not in items.entries:
            continue
        short = found.get(short_tag)
        is_shared = short is not None and short.start == full.start
        if (not short or is_shared) and (match := word_pattern("short_name").search(full.raw_text, 20)):
            found[short_tag] = full.part(*match.span("name"), strip=" .;,")
            found[tag] = full.part(0, match.start(), strip=" \n.;,(/")
        elif is_shared:
            del found[short_tag]
    return found
