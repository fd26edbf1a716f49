"""The cells that may open a card: by a name's shape, its label or its known words, or by where they stand."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from eduscrape.catalogue.phrases import fold
from eduscrape.layout.cells import Cell, LabelledCell
from eduscrape.layout.document import Document
from eduscrape.layout.labels import BOLD_LEVEL, without_quoted_names
from eduscrape.unmarked.candidates.links import is_rest_of_link
from eduscrape.unmarked.lexicon import fields_headed, lexicon_of
from eduscrape.unmarked.records.parts import ListEntry, starts_with_post
from eduscrape.unmarked.targets import Field, Kind, field, role
from eduscrape.unmarked.text.sentences import (
    EDGES,
    answers_none,
    clauses,
    denies,
    has_verb,
    is_link,
    links_to_another_site,
    only_names_topic,
    promises,
    sentences,
)
from eduscrape.unmarked.text.shapes import is_person, may_be_person, opening_code
from eduscrape.unmarked.text.words import word_pattern

_LONGEST_NAME, _LONGEST_DETAIL, _REACH = 250, 60, 5
_LONGEST_CARD = 1000
_MOST_NAMESAKES = 3  # A label that stands more often is a field's, and no record's name.
_NAME_END = re.compile(
    r" [-–—] (?![^()]*\))|\n|: | \((?=[а-я][^)]{15}|[^)]*$)|[.;]$|\. (?=[А-ЯЁ][а-яё]+ [а-яё])"
    r"|(?<=»), (?=[а-я])|(?<=») \((?=\d|от )"
)
_CHAPTER = re.compile(r"\d\.\d\d?\.\d\d?\.? ")


class Opener(NamedTuple):
    name: Cell
    code: Cell | None = None


def people_openers(cells: Sequence[LabelledCell]) -> dict[int, Opener]:
    """Return the names by their cells' indexes. One of an unknown form needs a label, a post or like neighbours."""
    person = role("person")
    free = [
        n
        for n, cell in enumerate(cells)
        if not cell.label or fields_headed(cell.label_text, (person,)) == (person.tag,)
    ]
    found = {index: Opener(cells[index]) for index in free if is_person(cells[index].text)}
    styles = {style_of(cells[index]) for index in found}
    for index in free:
        cell = cells[index]
        if index in found or not may_be_person(cell.text) or starts_with_post(cell.text):
            continue
        has_post = any(map(is_post, cells[index + 1 : index + 2]))
        if cell.label or (has_post and (style_of(cell) in styles or cell.heading_level)):
            found[index] = Opener(cell)
    return found


def thing_openers(cells: Sequence[LabelledCell], kinds: tuple[Kind, ...]) -> dict[int, Opener]:
    """Return the names of units, branches, programmes, classes and rooms, by their cells' indexes."""
    found: dict[int, Opener] = {}
    last, labels = -1, Counter(cell.label_text for cell in cells)
    for index, cell in enumerate(cells):
        opener = _coded(cell, kinds) or _staged(cell, kinds) or _labelled(cell, kinds) or _known(cell, kinds)
        describes_last = index - 1 in found and found[index - 1].code is not None  # «Фельдшер, 3 года»
        if not opener and not describes_last and (not cell.label or labels[cell.label_text] <= _MOST_NAMESAKES):
            opener = _with_detail(cell, kinds)
        if opener and not _is_second_name(cells, last, index) and not _is_outside_link(cell):
            found[index], last = opener, index
    for more in (_listed, _fellow_entries, _above_anchors, _fellow_titles, _heads):
        for index in list(more(cells, kinds, found)):
            if name := _name_in(cells[index]):
                found.setdefault(index, Opener(name))
    return found


def known_kinds(name: str, kinds: Sequence[Kind]) -> list[str]:
    """Return the kinds whose known names a text opens with."""
    folded = fold(name[:_LONGEST_NAME])
    if word_pattern("not_a_name").match(folded):
        return []
    return [kind.tag for kind in kinds if kind.name_pattern.match(folded)]


def style_of(cell: LabelledCell) -> tuple[str, str, int, str]:
    """Return what the cells that play one part in like cards have in common."""
    return cell.block.element, cell.block.get("class"), cell.heading_level, cell.label_text


def is_post(cell: LabelledCell) -> bool:
    if cell.label:
        return fields_headed(cell.label_text, (role("post"),)) == (role("post").tag,)
    return starts_with_post(cell.text) and not has_verb(cell.text)


def fields_of(kinds: Sequence[Kind]) -> tuple[Field, ...]:
    """Return the fields of all these kinds, each under the tag that it is like."""
    return tuple(dict.fromkeys(field(own.like) for kind in kinds for own in kind.fields))


def _name_in(cell: LabelledCell) -> Cell | None:
    """Return a line's text before its first dash or full stop. A heading is the name as a whole."""
    is_heading = 0 < cell.heading_level < BOLD_LEVEL and not cell.label and not has_verb(cell.text)
    return _opening_words(cell.label or cell, is_whole=is_heading)


def _opening_words(cell: Cell, *, is_whole: bool = False) -> Cell | None:
    text = without_quoted_names(cell.raw_text[: _LONGEST_NAME + 1])
    boundaries = () if is_whole else (_NAME_END, word_pattern("before_address"), word_pattern("before_details"))
    ends = (boundary.search(text) for boundary in boundaries)
    end = min((found.start() for found in ends if found), default=len(text))
    return cell.part(0, end, f"{EDGES}.") if 2 < end <= _LONGEST_NAME else None


def _coded(cell: LabelledCell, kinds: Sequence[Kind]) -> Opener | None:
    code = opening_code(cell) if role("code") in fields_of(kinds) else None
    if not code or code[0].count(".") != 2:
        return None
    name = _opening_words(cell.part(code.end(), None, f"{EDGES}."))
    return Opener(name, cell.part(0, code.end())) if name else None


def _staged(cell: LabelledCell, kinds: Sequence[Kind]) -> Opener | None:
    """Return the name in «I уровень – начальное общее образование»."""
    stage = word_pattern("stage").match(cell.whole.raw_text)
    name = _opening_words(cell.whole.part(stage.end())) if stage else None
    return Opener(name) if name and known_kinds(name.text, kinds) else None


def _labelled(cell: LabelledCell, kinds: Sequence[Kind]) -> Opener | None:
    if not cell.label or not 0 < len(cell.text) <= _LONGEST_NAME or denies(cell.text) or answers_none(cell.text):
        return None
    # «О численности обучающихся по образовательным программам», or «Высший орган.» in a council's description.
    if only_names_topic(cell.label_text) or cell.label_text.endswith("."):
        return None
    if _opens_with_form(cell.text):  # Then the label is the programme's name, and these are its details.
        return None
    for kind in kinds:
        named = fields_headed(cell.label_text, kind.fields)
        # Where programmes have no code and no speciality, the title is the name.
        if len(named) == 1 and named[0] in (*kind.keys, role("programme_title").tag):
            name = next(sentences(cell)) if has_verb(cell.text) else cell
            if has_verb(name.text) or _CHAPTER.match(name.text):
                return None
            address = word_pattern("before_address").search(name.raw_text)
            return Opener(name.part(0, address.start()) if address else name)
    return None


def _known(cell: LabelledCell, kinds: Sequence[Kind]) -> Opener | None:
    if cell.label and not cell.heading_level and cell.start == cell.end and _before_on_line(cell).endswith(") "):
        return None  # «в) библиотека:» has no answer.
    start = _bold_opening(cell) or _first_of_links(cell)
    name = _opening_words(cell.label or start or cell)
    if name is None or not known_kinds(name.text, kinds) or denies(next(clauses(cell.whole)).text):
        return None
    if has_verb(name.text):
        return None
    return Opener(name if start else _name_in(cell) or name)


def _bold_opening(cell: LabelledCell) -> Cell | None:
    """Return the bold words that open a sentence, as in «**Совет педагогов** выбирает программы»."""
    if cell.label or not isinstance(cell.content, Document):
        return None
    end = cell.content.bold_end(cell.start)
    return cell.part(0, end - cell.start) if cell.start < end < cell.end and has_verb(cell.text) else None


def _first_of_links(cell: Cell) -> Cell | None:
    """Return the first of several documents' links that open a line, since the others are no part of its title."""
    links = cell.content.links_in(cell.start, cell.end)
    if len(links) < 2 or links[0].start != cell.start or is_rest_of_link(cell.content, links[0], links[1]):
        return None
    return Cell(cell.content, cell.start, links[0].end)


def _with_detail(cell: LabelledCell, kinds: Sequence[Kind]) -> Opener | None:
    """Return a name that has its term or its number of places on its line: «Живопись – 5 лет»."""
    anchors = _anchors(kinds)
    name = _opening_words(cell.label or cell) if anchors else None
    if name is None or _opens_with_form(name.text):
        return None
    if fields_headed(name.text, fields_of(kinds)) and not _has_proper_name(name.text):
        return None
    rest = cell.whole.part(name.end - cell.whole.start, None, EDGES).text
    if len(rest) > _LONGEST_NAME:
        return None
    details = [found for anchor in anchors if (found := anchor.inline.search(rest))]
    if not any(len(rest) - len(found[0]) <= _LONGEST_DETAIL for found in details):
        return None
    stated = cell.whole.part(0, len(cell.whole.raw_text) - len(rest) + details[0].end())
    return None if has_verb(stated.text) or word_pattern("not_a_name").match(fold(name.text)) else Opener(name)


def _opens_with_form(text: str) -> bool:
    """Return whether its first or its only other word is a form of study, as in «Обучение очное»."""
    form = role("form")
    return form.value_pattern.match(fold(text)) is not None or (text.count(" ") == 1 and form.recognises(text))


def _is_second_name(cells: Sequence[LabelledCell], last: int, index: int) -> bool:
    """Return whether it is a name under another label in one run of labelled lines, and so a field of the last."""
    if last < 0 or index - last > 2 * _REACH or cells[last].label_text == cells[index].label_text:
        return False
    is_run = all(cell.label and cell.end > cell.start for cell in cells[last : index + 1])
    return is_run and bool(fields_headed(cells[index].label_text, (role("programme"), role("programme_title"))))


def _listed(cells: Sequence[LabelledCell], kinds: tuple[Kind, ...], known: dict[int, Opener]) -> Iterator[int]:
    """Yield the entries of a list whose heading names a kind of record, unless they describe a name above them."""
    lexicon = lexicon_of(tuple(kind for kind in kinds if kind.listed))
    described = None
    for index, cell in enumerate(cells):
        heading = cell.headings[-1] if cell.headings else None
        if heading is None or heading.text.endswith(";") or lexicon.labels.best(heading.text) not in lexicon.targets:
            continue
        if index in known and (isinstance(cell, ListEntry) or not is_list_entry(cell)):
            described = heading
        if (
            heading is described
            or known_kinds(heading.text, kinds)
            or not is_list_entry(cell)
            or _is_outside_link(cell)
        ):
            continue
        if not fields_headed(cell.label_text, fields_of(kinds)) and _may_be_name((cell.label or cell).text):
            yield index


def _fellow_entries(cells: Sequence[LabelledCell], kinds: tuple[Kind, ...], known: dict[int, Opener]) -> Iterator[int]:
    """Yield the entries that stand in one ``ul`` or ``ol`` with known names, since they do not describe those."""
    lists = {cells[index].block.parent for index in known if cells[index].block.element == "li"}
    for index, cell in enumerate(cells):
        is_fellow = cell.block.element == "li" and cell.block.parent in lists and is_list_entry(cell)
        if is_fellow and not cell.label and not _is_outside_link(cell) and _may_be_name(cell.text):
            yield index


def _fellow_titles(cells: Sequence[LabelledCell], kinds: tuple[Kind, ...], known: dict[int, Opener]) -> Iterator[int]:
    """Yield the titles of the cards that stand in one row with cards whose names are known, and look like them."""
    places = Counter(_place_in_card(cells[index]) for index in known)
    for index, cell in enumerate(cells):
        place = _place_in_card(cell)
        if place and places[place] > 1 and cell.whole.start == cell.block.start and _may_be_name(cell.whole.text):
            yield index


def _place_in_card(cell: LabelledCell) -> tuple[object, ...] | None:
    """Return what the titles of like sibling cards have in common, or None if the cell is in no block with a class."""
    block, card = cell.block, cell.block.parent
    is_title = block.heading_level > 0 or cell.heading_level > 0
    if not is_title or card is None or not card.get("class") or card.end - card.start > _LONGEST_CARD:
        return None
    return card.parent, card.get("class"), block.element, block.get("class")


def _above_anchors(cells: Sequence[LabelledCell], kinds: tuple[Kind, ...], known: dict[int, Opener]) -> Iterator[int]:
    """Yield the line above each run of repeating labels: each «Форма обучения:» but the first is another record's."""
    anchors, fields = _anchors(kinds), fields_of(kinds)
    seen: set[str] | None = None
    floor = -1
    for index, cell in enumerate(cells if anchors else ()):
        if index in known:
            seen, floor = set(), index
            continue
        anchor = _anchor_in(cell, anchors, fields)
        if anchor is None:
            continue
        if (seen is None or anchor in seen) and (above := _name_above(cells, index, floor, kinds)) is not None:
            seen = set()
            yield above
        floor = index
        if seen is not None:
            seen.add(anchor)


def _heads(cells: Sequence[LabelledCell], kinds: tuple[Kind, ...], known: dict[int, Opener]) -> Iterator[int]:
    """Yield the head as a governing body too, but not where the post is that of the unit just above."""
    if not any(role("unit").tag in kind.keys for kind in kinds):
        return
    styles = {style_of(cells[index]) for index in known if cells[index].heading_level or is_list_entry(cells[index])}
    first = min(known, default=len(cells))
    for index, cell in enumerate(cells):
        name = _opening_words(cell.label or cell)
        if name is None or not word_pattern("head").fullmatch(fold(name.text)):
            continue
        is_named = any(word_pattern("person").search(other.text) for other in cells[index : index + 2])
        opens_line = not any(map(str.isalpha, _before_on_line(cell))) and (cell.heading_level or is_list_entry(cell))
        if (is_named and index < first) or (opens_line and style_of(cell) in styles):
            yield index
            return


def _is_a_title(text: str, kinds: tuple[Kind, ...]) -> bool:
    """Return whether a line names the list or the section, and so no record."""
    if word_pattern("no_programme").fullmatch(fold(text)):
        return True
    return bool(lexicon_of(kinds).labels.matches(text)) and not _has_proper_name(text)


def _anchors(kinds: Sequence[Kind]) -> list[Field]:
    return [field(tag) for kind in kinds for tag in kind.anchors]


def _anchor_in(cell: LabelledCell, anchors: Sequence[Field], fields: tuple[Field, ...]) -> str | None:
    if cell.label:
        named = fields_headed(cell.label_text, fields) if cell.end > cell.start else ()
        return next((anchor.tag for anchor in anchors if anchor.tag in named[:1]), None)
    text = cell.raw_text
    if len(text) > 2 * _LONGEST_DETAIL or " " not in text or cell.heading_level or has_verb(text):
        return None
    return next((anchor.tag for anchor in anchors if anchor.inline.search(text)), None)


def _name_above(cells: Sequence[LabelledCell], anchor: int, floor: int, kinds: tuple[Kind, ...]) -> int | None:
    """Return the nearest heading within reach, or else the nearest plain line that is not some field's value."""
    plain = None
    for index in range(anchor - 1, max(floor, anchor - 1 - _REACH), -1):
        cell = cells[index]
        if cell.label and cell.end > cell.start:
            continue
        text = (cell.label or cell).text
        if _is_a_title(text, kinds):
            break
        if _may_be_name(text) and cell.heading_level:
            return index
        is_detail = cells[anchor].label is not None or not cells[anchor].raw_text[:1].isupper()  # «72 часа, заочно»
        if (
            is_detail
            and _may_be_name(text)
            and plain is None
            and not any(f.bare and f.recognises(text) for f in fields_of(kinds))
        ):
            plain = index
    return plain


def _is_outside_link(cell: Cell) -> bool:
    """Return whether it is a link to a page of another site, such as an electronic library."""
    return is_link(cell) and links_to_another_site(cell)


def _has_proper_name(text: str) -> bool:
    """Return whether it has quotes or a number, which no label has."""
    return "«" in text or '"' in text or "№ " in text


def _may_be_name(text: str) -> bool:
    if not 2 < len(text) <= _LONGEST_NAME or word_pattern("topic_opening").match(text.lower()):
        return False
    return not (has_verb(text) or denies(text) or promises(text) or _CHAPTER.match(text))


def is_list_entry(cell: LabelledCell) -> bool:
    before = _before_on_line(cell)
    is_in_item = any(block and block.element == "li" for block in (cell.block, cell.block.parent))
    has_bullet = bool(before) and not any(map(str.isalpha, before))
    is_among_semicolons = not before and ";\n" in cell.content.text[max(0, cell.whole.start - 2) : cell.end + 2]
    return isinstance(cell, ListEntry) or has_bullet or is_among_semicolons or (is_in_item and not before)


def _before_on_line(cell: LabelledCell) -> str:
    text, start = cell.content.text, cell.whole.start
    return text[text.rfind("\n", 0, start) + 1 : start]
