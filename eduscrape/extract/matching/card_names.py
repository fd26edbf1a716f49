"""The cells that open a record because they hold a name: of a unit, a branch, a programme, a class or a room."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import islice

from eduscrape.catalogue.kinds import CODE
from eduscrape.catalogue.phrases import fold
from eduscrape.extract.matching.card_fields import BY_LABEL, BY_VALUE, Found, inline_value, labelled_value
from eduscrape.extract.matching.fields import fields_headed, fields_of, role
from eduscrape.extract.matching.row_kinds import family, is_about, names_of, row_rules
from eduscrape.extract.matching.sentences import clauses, denies, has_verb, subject_of
from eduscrape.extract.matching.shapes import is_person
from eduscrape.extract.matching.stems import vocabulary, word_pattern
from eduscrape.layout.cells import Cell, LabelledCell
from eduscrape.layout.labels import BOLD_LEVEL

NAME_EDGES = " \n,;:–—-\ufffc"
_LONGEST_NAME, _LONGEST_DETAIL, _UNITS_COMPARED = 250, 60, 10
_NAME_END = re.compile(r" [-–—] |\n|: | \((?=[а-я][^)]{15}|[^)]*$)|[.;]$|\. (?=[А-ЯЁ][а-яё]+ [а-яё])")
_DATE = re.compile(r"\d\d\.\d\d\.\d{3}")


def names_in(cell: LabelledCell, kind: str) -> Found | None:
    """The fields that name a record of this kind, if the cell opens one."""
    return _coded_name(cell, kind) or _labelled_name(cell, kind) or _known_name(cell, kind)


def name_in(cell: Cell, *, is_heading: bool = False) -> Cell | None:
    """A line's text before its first dash or full stop. A heading is the name as a whole."""
    text = cell.raw_text[: _LONGEST_NAME + 1]
    end = found.start() if not is_heading and (found := _NAME_END.search(text)) else len(text)
    return cell.part(0, end, f"{NAME_EDGES}.") if 2 < end <= _LONGEST_NAME else None


def is_heading(cell: LabelledCell) -> bool:
    return 0 < cell.heading_level < BOLD_LEVEL and not cell.label and not has_verb(cell.text)


def heads_as_units(cells: Sequence[LabelledCell], units: Collection[int]) -> Iterator[tuple[int, Found]]:
    """The head is a governing body too, but not where the post is that of the unit just above."""
    for index, cell in enumerate(cells):
        post = name_in(cell.label or cell) if index not in units else None
        if post is None or not re.fullmatch(vocabulary("rows")["head_as_unit_pattern"], fold(post.text)):
            continue
        keys: Found = {role("unit"): (post, BY_VALUE), role("post"): (post, BY_VALUE)}
        if cell.label and is_person(cell.text):
            keys[role("person")] = (cell, BY_LABEL)
        is_named = role("person") in keys or any(is_person(other.text) for other in cells[index + 1 : index + 2])
        is_first = is_named and all(unit > index for unit in units)
        if is_first or any(_are_peers(cell, cells[unit]) for unit in islice(units, _UNITS_COMPARED)):
            yield index, keys
            return


def _are_peers(cell: LabelledCell, other: LabelledCell) -> bool:
    """Two headings of one level, or two entries of a list."""
    is_alike = (other.block.element, other.heading_level) == (cell.block.element, cell.heading_level)
    return (
        is_alike
        and other.block is not cell.block
        and not cell.label
        and (cell.heading_level > 0 or cell.block.element == "li")
    )


def _coded_name(cell: LabelledCell, kind: str) -> Found | None:
    code = CODE.match(cell.raw_text) if role("code") in fields_of(kind) and not _DATE.match(cell.raw_text) else None
    name = name_in(cell.part(code.end(), None, f"{NAME_EDGES}.")) if code and code[0].count(".") == 2 else None
    if code is None or name is None or name.text[1:2] == ".":  # «01.09.24 г.» is a date.
        return None
    return {role("code"): (cell.part(0, code.end()), BY_LABEL), role("programme"): (name, BY_LABEL)}


def _labelled_name(cell: LabelledCell, kind: str) -> Found | None:
    # Facilities of all kinds share their labels, so only the name tells the kind.
    if not cell.label or cell.end == cell.start or kind in family("facilities") or denies(cell.text):
        return None
    rule, named = row_rules()[kind], fields_headed(cell.label_text, fields_of(kind))
    # Where programmes have no code and no speciality, the title is the name.
    field = role("programme") if named == (role("programme_title"),) else named[0] if len(named) == 1 else None
    if field is None or field not in (rule["key"], rule.get("opened_by")):
        return None
    value = (
        labelled_value(cell, field) if is_about(kind, cell.whole.text, *(h.text for h in cell.headings[-1:])) else None
    )
    return {field: (value, BY_LABEL)} if value and len(value.text) <= _LONGEST_NAME else None


def _known_name(cell: LabelledCell, kind: str) -> Found | None:
    rule, name = row_rules()[kind], name_in(cell.label or cell)
    if name and rule["key"] == role("unit") and has_verb(name.text):
        name = subject_of(name)
    if name is None:
        return None
    if not is_known_name(name.text, kind):
        is_sure = not cell.label and _is_followed_by_anchor(cell, name, kind)
        return {rule.get("opened_by", rule["key"]): (name, BY_VALUE)} if is_sure else None
    if has_verb(name.text) or denies(next(clauses(cell.whole)).text):
        return None
    return {rule["key"]: ((is_heading(cell) and name_in(cell, is_heading=True)) or name, BY_VALUE)}


def is_known_name(text: str, kind: str) -> bool:
    names, folded = names_of(kind), fold(text)
    if names is None or word_pattern("not_a_name").match(folded):
        return False
    if row_rules()[kind]["key"] != role("unit"):
        return names.match(folded) is not None
    # Only adjectives may stand before the word: «Общее собрание», but not «Положение о совете».
    found = names.search(folded)
    return (
        found is not None
        and word_pattern("adjective", "(?:{0} ){{0,4}}").fullmatch(folded[: found.start()]) is not None
    )


def _is_followed_by_anchor(cell: Cell, name: Cell, kind: str) -> bool:
    """A name with its term or its number of places on one line: «Живопись – 5 лет»."""
    rest, anchors = cell.part(name.end - cell.start, None, NAME_EDGES), tuple(row_rules()[kind].get("anchors", ()))
    if not 0 < len(rest.text) <= _LONGEST_DETAIL or not any(inline_value(rest, field) for field in anchors):
        return False
    return not (
        has_verb(cell.text) or word_pattern("not_a_name").match(fold(name.text)) or fields_headed(name.text, anchors)
    )
