"""Records that open with the name of a thing: a unit, a branch, a programme, a class or a room."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache

from eduscrape.catalogue.kinds import CODE
from eduscrape.catalogue.phrases import fold
from eduscrape.extract.matching.card_bounds import Card, find_cards, until_heading
from eduscrape.extract.matching.card_fields import (
    BY_LABEL,
    BY_VALUE,
    Found,
    fields_in,
    guess_field,
    inline_value,
    labelled_value,
)
from eduscrape.extract.matching.card_openers import above_repeated_labels, apart_from_fields, listed_under_topic
from eduscrape.extract.matching.cards import row_of
from eduscrape.extract.matching.fields import field_hint, fields_headed, fields_of, role
from eduscrape.extract.matching.links import TitledLink
from eduscrape.extract.matching.row_kinds import FoundRow, family, fits, fits_plainly, is_about, names_of, row_rules
from eduscrape.extract.matching.sentences import clauses, denies, has_verb, subject_of
from eduscrape.extract.matching.shapes import is_person, value_in
from eduscrape.extract.matching.stems import Phrases, vocabulary, word_pattern
from eduscrape.layout.cells import Cell, LabelledCell
from eduscrape.layout.labels import BOLD_LEVEL

_LONGEST_NAME, _LONGEST_DETAIL = 250, 60
_NAME_END = re.compile(r" [-–—] |\n|: | \((?=[а-я][^)]{15})|[.;]$|\. (?=[А-ЯЁ][а-яё]+ [а-яё])")
_NAME_EDGES = " \n,;:.–—-\ufffc"


def read_named(
    cells: Sequence[LabelledCell], links: Sequence[TitledLink], wanted: Collection[str]
) -> Iterator[FoundRow]:
    people, founder = family("people"), vocabulary("rows")["parties"]["founder"]
    kinds = [
        row
        for row, rule in row_rules().items()
        if row in wanted and "key" in rule and "posts" not in rule and row not in (*people, founder)
    ]
    openings = {index: found for index in range(len(cells) * bool(kinds)) if (found := _opening(cells, index, kinds))}
    openings = {index: openings[index] for index in apart_from_fields(cells, list(openings))}
    for kind in (kind for kind in kinds if row_rules()[kind]["key"] == role("unit")):
        for index, keys in _heads_as_units(cells, openings):
            openings[index] = ([kind], keys)
    listed = dict(listed_under_topic(cells, kinds))
    placed = {index: kind for kind in reversed(kinds) for index in above_repeated_labels(cells, kind, openings)}
    for index, kind in (listed | placed).items():
        if index not in openings and (name := _name_in(cells[index].label or cells[index])):
            key = row_rules()[kind].get("opened_by") or row_rules()[kind]["key"]
            if value := value_in(name, "year") if key == role("year") else name:
                openings[index] = (_with_compatible(kind, kinds), {key: (value, BY_VALUE)})
    rows = []
    for card in find_cards(cells, sorted(openings)):
        card = until_heading(cells, card)
        opened, keys = openings[card.start]
        for kind in opened:
            is_sure = listed.get(card.start) == kind or (
                row_rules()[kind].get("alone") and (len(openings) > 1 or kind in family("facilities"))
            )
            if row := _read_card(cells, card, kind, keys, links, needs_no_fields=bool(is_sure)):
                rows.append(row)
    yield from _without_repeats(rows)


def _opening(cells: Sequence[LabelledCell], index: int, kinds: list[str]) -> tuple[list[str], Found] | None:
    """The kinds of record that a cell opens, and the fields that it gives."""
    cell = cells[index]
    for kind in kinds:
        if keys := _keys_in(cell, kind):
            return _with_compatible(kind, kinds), keys
    return None


def _with_compatible(kind: str, kinds: list[str]) -> list[str]:
    return [other for other in kinds if other == kind or {other, kind} <= set(vocabulary("rows")["compatible"])]


def _keys_in(cell: LabelledCell, kind: str) -> Found | None:
    key, fields = row_rules()[kind]["key"], fields_of(kind)
    named = fields_headed(cell.label_text, fields) if cell.label else ()
    if role("code") in fields and (code := CODE.match(cell.raw_text)) and "." in code[0] and code[0].count(".") == 2:
        name = _name_in(cell.part(code.end(), None, _NAME_EDGES))
        if (
            name
            and not re.match(r"\d\d\.\d\d\.\d\d\d", cell.raw_text)
            and name.text[:1].lower() + "." != name.text[:2].lower()
        ):
            return {role("code"): (cell.part(0, code.end()), BY_LABEL), role("programme"): (name, BY_LABEL)}
    if (by_programme := row_rules()[kind].get("opened_by")) and by_programme in (*named, *_as_programme(named)):
        key = by_programme
    named = _as_programme(named) if key == role("programme") else named
    is_shared_label = kind in family("facilities")
    if named == (key,) and cell.end > cell.start and not is_shared_label and not denies(cell.text):
        if not is_about(kind, cell.whole.text, *(heading.text for heading in cell.headings[-1:])):
            return None
        value = labelled_value(cell, key)
        return {key: (value, BY_LABEL)} if value and len(value.text) <= _LONGEST_NAME else None
    name = _name_in(cell.label or cell)
    if name and key == role("unit") and has_verb(name.text):
        name = subject_of(name)
    names = names_of(kind)
    is_known = name is not None and names is not None and _starts_with(names, name.text, kind)
    if name and not is_known and not cell.label and _is_followed_by_anchor(cell, name, kind):
        return {row_rules()[kind].get("opened_by", key): (name, BY_VALUE)}
    if not name or not is_known or denies(next(clauses(cell.whole)).text):
        return None
    if (
        0 < cell.heading_level < BOLD_LEVEL
        and not cell.label
        and len(cell.text) <= _LONGEST_NAME
        and not has_verb(cell.text)
    ):
        name = cell.part(0, None, _NAME_EDGES)  # A heading is the name as a whole.
    return {key: (name, BY_VALUE)} if not has_verb(name.text) else None


def _is_followed_by_anchor(cell: Cell, name: Cell, kind: str) -> bool:
    """A name with its term or its number of places on one line: «Живопись – 5 лет»."""
    rest = cell.part(name.end - cell.start, None, _NAME_EDGES)
    if (
        not 0 < len(rest.text) <= _LONGEST_DETAIL
        or has_verb(cell.text)
        or word_pattern("not_a_name").match(fold(name.text))
    ):
        return False
    anchors = tuple(row_rules()[kind].get("anchors", ()))
    return any(inline_value(rest, field) for field in anchors) and not fields_headed(name.text, anchors)


def _as_programme(named: tuple[str, ...]) -> tuple[str, ...]:
    """Where programmes have no code and no speciality, the title is the name."""
    return (role("programme"),) if named == (role("programme_title"),) else named


def _starts_with(names: re.Pattern[str], text: str, kind: str) -> bool:
    folded = fold(text)
    if word_pattern("not_a_name").match(folded):
        return False
    if row_rules()[kind]["key"] != role("unit"):
        return names.match(folded) is not None
    found = names.search(folded)
    # Only adjectives may stand before the word: «Общее собрание», but not «Положение о совете».
    return (
        found is not None
        and re.fullmatch(r"(\w+([ыио]й|[ая]я|[оеы]е|[нк]о) ){0,4}", folded[: found.start()]) is not None
    )


def _heads_as_units(cells: Sequence[LabelledCell], units: Collection[int]) -> list[tuple[int, Found]]:
    """The head is a governing body too, but not where the post is that of the unit just above."""
    found: list[tuple[int, Found]] = []
    for index, cell in enumerate(cells):
        post = _name_in(cell.label or cell) if index not in units else None
        if post is None or not re.fullmatch(vocabulary("rows")["head_as_unit_pattern"], fold(post.text)):
            continue
        keys: Found = {role("unit"): (post, BY_VALUE), role("post"): (post, BY_VALUE)}
        if cell.label and is_person(cell.text):
            keys[role("person")] = (cell, BY_LABEL)
        is_first = not found and all(unit > index for unit in units)
        is_named = role("person") in keys or any(is_person(other.text) for other in cells[index + 1 : index + 2])
        is_peer = any(
            (cells[unit].block.element, cells[unit].heading_level) == (cell.block.element, cell.heading_level)
            and (cell.heading_level or cell.block.element == "li")
            and cells[unit].block is not cell.block
            for unit in list(units)[:10]
        )
        if (is_first and is_named) or (is_peer and not found and not cell.label):
            found.append((index, keys))
    return found


def _name_in(cell: Cell) -> Cell | None:
    text = cell.raw_text[: _LONGEST_NAME + 1]
    end = found.start() if (found := _NAME_END.search(text)) else len(text)
    return cell.part(0, end, _NAME_EDGES) if 2 < end <= _LONGEST_NAME else None


def _read_card(
    cells: Sequence[LabelledCell],
    card: Card,
    kind: str,
    keys: Found,
    links: Sequence[TitledLink],
    *,
    needs_no_fields: bool,
) -> FoundRow | None:
    fields, opener = fields_of(kind), cells[card.start]
    found = fields_in(cells, card.cells, card.start, fields) | keys
    name_end = max(cell.end for cell, _ in keys.values())
    rest = opener.whole.part(name_end - opener.whole.start, None, _NAME_EDGES.replace(".", ""))
    for field in (field for field in fields if field not in found):
        if value := _head_in(rest) if field_hint(field).shape == "person" else inline_value(rest, field):
            found[field] = (value, BY_VALUE)
    extent = row_of(kind, cells, card, found).cell
    for link in (link for link in links if extent.holds(link)):
        named = next(filter(None, map(_link_titles(fields).best, link.titles or [link.above])), None)
        if named and not isinstance(found.get(named, (None,))[0], TitledLink):
            found[named] = (link, BY_LABEL)
    # A document's label with no link after it publishes nothing.
    found = {name: pair for name, pair in found.items() if not _is_document(name) or isinstance(pair[0], TitledLink)}
    rule = row_rules()[kind]
    if (described := rule.get("described_by")) and described not in found:
        below = [
            cells[n]
            for n in card.cells
            if n > card.start and not (cells[n].label or cells[n].heading_level or guess_field(cells[n].text, fields))
        ]
        if text := next(
            (cell for cell in (rest, *below[: 1 if opener.heading_level or card.block else 0]) if len(cell.text) > 3),
            None,
        ):
            found[described] = (text, BY_VALUE)
    has_number = any(field_hint(name).shape == "number" for name in found if name != rule["key"])
    if role("places") in fields and not has_number:
        return None
    is_coded = role("code") in found and bool(rule.get("or_plain"))
    return (
        row_of(kind, cells, card, found)
        if fits(kind, found) or fits_plainly(kind, found) or needs_no_fields or is_coded
        else None
    )


def _head_in(rest: Cell) -> Cell | None:
    """The person on the line of a unit's name. In a sentence, only one who is called its head."""
    cue = word_pattern("head_cue").search(rest.raw_text)
    return value_in(rest.part(cue.end()) if cue else rest, "person") if cue or not has_verb(rest.text) else None


def _is_document(field: str) -> bool:
    return bool(field_hint(field).link_titles)


@cache
def _link_titles(fields: tuple[str, ...]) -> Phrases:
    return Phrases({name: field_hint(name).link_titles for name in fields})


def _without_repeats(rows: list[FoundRow]) -> list[FoundRow]:
    """A page often lists its units and then describes each. A mention with no fields adds nothing to another."""
    fullest: dict[tuple[str, str], FoundRow] = {}
    names = [
        (row.kind, fold(" ".join(cell.text for cell in row.fields.get(row_rules()[row.kind]["key"], ()))))
        for row in rows
    ]
    for name, row in zip(names, rows, strict=True):
        fullest[name] = max(fullest.get(name, row), row, key=lambda row: len(row.fields))
    return [row for name, row in zip(names, rows, strict=True) if len(row.fields) > 1 or fullest[name] is row]
