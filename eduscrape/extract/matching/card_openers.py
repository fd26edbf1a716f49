"""The names of records that no known word gives away, found by where they stand."""

from collections.abc import Container, Iterator, Mapping, Sequence

from eduscrape.extract.matching.card_fields import guess_field, inline_value
from eduscrape.extract.matching.card_names import is_known_name
from eduscrape.extract.matching.fields import all_fields, fields_headed, fields_of
from eduscrape.extract.matching.regrouping import ListEntry
from eduscrape.extract.matching.row_kinds import family, row_rules, topics
from eduscrape.extract.matching.sentences import denies, has_verb, is_no_information
from eduscrape.extract.matching.stems import word_pattern
from eduscrape.layout.cells import Cell, LabelledCell

_LONGEST_DETAIL = 60
_REACH, _LONGEST_RUN, _LONGEST_NAME = 5, 8, 250


def above_repeated_labels(cells: Sequence[LabelledCell], kind: str, known: Container[int]) -> Iterator[int]:
    """Each «Форма обучения:» after the first belongs to another programme, whose name stands just above."""
    anchors, fields = row_rules()[kind].get("anchors", ()), fields_of(kind)
    seen: set[str] | None = None
    floor = -1
    for index, cell in enumerate(cells) if anchors else ():
        if index in known:
            seen, floor = set(), index
        named = fields_headed(cell.label_text, fields) if cell.label and cell.end > cell.start else ()
        if not cell.label and index not in known and _is_detail(cell):
            named = tuple(name for name in anchors if inline_value(cell, name))
        if not named or named[0] not in anchors:
            continue
        if (seen is None or named[0] in seen) and (opener := _name_above(cells, index, floor, kind)) is not None:
            seen = set()
            yield opener
        floor = index
        if seen is not None:
            seen.add(named[0])


def apart_from_fields(cells: Sequence[LabelledCell], openers: Sequence[int]) -> Iterator[int]:
    """In one run of labelled lines, a second name under another label is a field of the same record."""
    previous = None
    for index in openers:
        run = cells[previous : index + 1] if previous is not None and index - previous <= _LONGEST_RUN else cells[:0]
        is_field = bool(run) and all(cell.label and cell.end > cell.start for cell in run)
        if (
            not is_field
            or run[-1].label_text == run[0].label_text
            or not fields_headed(run[-1].label_text, all_fields())
        ):
            previous = index
            yield index


def listed_under_topic(
    cells: Sequence[LabelledCell], kinds: Sequence[str], known: Mapping[int, str]
) -> Iterator[tuple[int, str]]:
    """The entries of a list whose heading names one kind of record. ``known`` is the kind of each known name."""
    with_known_names, described = set(known.values()), None
    listed = topics(tuple(kind for kind in kinds if row_rules()[kind].get("listed")))
    for index, cell in enumerate(cells):
        heading = cell.headings[-1].text if cell.headings else ""
        if len(named := listed.names(heading)) != 1 or not (
            listed.opening(word_pattern("adjective", "(?i)^{0} ").sub("", heading))
            or listed.opening(heading)
            or has_verb(heading)
        ):
            continue
        kind = named[0]
        if isinstance(cell, ListEntry):  # Among known names, the other lines describe them.
            is_entry = kind not in with_known_names
        elif index in known and not _is_list_entry(cell):
            is_entry, described = False, cell.headings[-1]
        elif cell.headings[-1] is described and index not in known:  # A list under a name tells what that record has.
            is_entry = False
        else:  # So does a list under a heading that is a record itself.
            is_entry = _is_list_entry(cell) and not (kind in family("facilities") and is_known_name(heading, kind))
        is_field = cell.label is not None and bool(fields_headed(cell.label_text, fields_of(kind)))
        if is_entry and not is_field and _may_be_a_name(cell.label or cell):
            yield index, kind


def _is_detail(cell: Cell) -> bool:
    """«72 часа, заочно» under a name."""
    return cell.end - cell.start <= _LONGEST_DETAIL and not cell.raw_text[:1].isupper() and " " in cell.raw_text


def _name_above(cells: Sequence[LabelledCell], anchor: int, floor: int, kind: str) -> int | None:
    """The nearest heading within reach, or else the nearest plain line that is not some field's value."""
    fields, plain = fields_of(kind), None
    for index in range(anchor - 1, max(floor, anchor - 1 - _REACH), -1):
        cell = cells[index]
        name = cell.label if cell.label and cell.end == cell.start else cell
        if topics((kind,)).matches(name.text) and not any(sign in name.text for sign in '«"'):
            break
        if name is cell and cell.label:
            continue
        if _may_be_a_name(name) and (cell.heading_level or not guess_field(name.text, fields)):
            if cell.heading_level:
                return index
            plain = index if plain is None else plain
    return plain


def _may_be_a_name(cell: Cell) -> bool:
    text = cell.text
    if not 2 < len(text) <= _LONGEST_NAME or word_pattern("topic_opening").match(text.lower()):
        return False
    return not (has_verb(text) or denies(text) or is_no_information(text))


def _is_list_entry(cell: LabelledCell) -> bool:
    line_start = cell.content.text.rfind("\n", 0, cell.whole.start) + 1
    is_in_item = any(block and block.element == "li" for block in (cell.block, cell.block.parent))
    before = cell.content.text[line_start : cell.whole.start]
    return (is_in_item and not before) or (bool(before) and not any(map(str.isalpha, before)))
