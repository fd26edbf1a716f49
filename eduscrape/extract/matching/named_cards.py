"""Records that open with the name of a thing, and are laid out as cards, lists or runs of lines."""

from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from eduscrape.catalogue.phrases import fold
from eduscrape.extract.matching.card_bounds import Card, find_cards, until_heading
from eduscrape.extract.matching.card_fields import BY_LABEL, BY_VALUE, Found, fields_in, guess_field, inline_value
from eduscrape.extract.matching.card_names import NAME_EDGES, heads_as_units, is_heading, name_in, names_in
from eduscrape.extract.matching.card_openers import above_repeated_labels, apart_from_fields, listed_under_topic
from eduscrape.extract.matching.cards import row_of
from eduscrape.extract.matching.fields import field_hint, fields_of, role
from eduscrape.extract.matching.links import TitledLink
from eduscrape.extract.matching.row_kinds import FoundRow, family, fits, fits_plainly, row_rules, topics
from eduscrape.extract.matching.sentences import has_verb, is_no_information
from eduscrape.extract.matching.shapes import value_in
from eduscrape.extract.matching.stems import Phrases, vocabulary, word_pattern
from eduscrape.layout.cells import Cell, LabelledCell


class _Opening(NamedTuple):
    kind: str
    names: Found
    #: Whether it is an entry of a list under the kind's title, and so a record even with no fields.
    is_listed: bool = False


def read_named(cells: Sequence[LabelledCell], links: Sequence[TitledLink], wanted: Collection[str]) -> list[FoundRow]:
    others = (*family("people"), vocabulary("rows")["parties"]["founder"])
    rules = ((row, rule) for row, rule in row_rules().items() if row in wanted and row not in others)
    kinds = [row for row, rule in rules if "key" in rule and "posts" not in rule]
    openings = _openings(cells, kinds) if kinds else {}
    rows = []
    for card in (until_heading(cells, card) for card in find_cards(cells, sorted(openings))):
        opening = openings[card.start]
        for kind in (
            k for k in kinds if k == opening.kind or {k, opening.kind} <= set(vocabulary("rows")["compatible"])
        ):
            found = _fields(cells, card, kind, opening.names, links)
            is_alone = row_rules()[kind].get("alone") and (len(openings) > 1 or kind in family("facilities"))
            is_sure = (opening.is_listed and kind == opening.kind) or (
                is_alone and not _is_bare_title(cells, card, kind)
            )
            if _is_record(kind, found, needs_no_fields=bool(is_sure)):
                rows.append(row_of(kind, cells, card, found))
    return _without_repeats(rows)


def _openings(cells: Sequence[LabelledCell], kinds: list[str]) -> dict[int, _Opening]:
    named = ((index, kind, names_in(cell, kind)) for index, cell in enumerate(cells) for kind in reversed(kinds))
    found = {index: _Opening(kind, names) for index, kind, names in named if names}
    found = {index: found[index] for index in apart_from_fields(cells, list(found))}
    for kind in (kind for kind in kinds if row_rules()[kind]["key"] == role("unit")):
        found |= {index: _Opening(kind, names) for index, names in heads_as_units(cells, found)}
    listed = dict(listed_under_topic(cells, kinds, {index: opening.kind for index, opening in found.items()}))
    above = {index: kind for kind in reversed(kinds) for index in above_repeated_labels(cells, kind, {*found, *listed})}
    for index, kind in (listed | above).items():
        cell, key = cells[index], row_rules()[kind].get("opened_by") or row_rules()[kind]["key"]
        name = name_in(cell.label or cell, is_heading=is_heading(cell))
        if index in found:
            found[index] = found[index]._replace(kind=kind, is_listed=True) if index in listed else found[index]
        elif name and (value := value_in(name, "year") if key == role("year") else name):
            found[index] = _Opening(kind, {key: (value, BY_VALUE)}, index in listed)
    return found


def _fields(cells: Sequence[LabelledCell], card: Card, kind: str, names: Found, links: Sequence[TitledLink]) -> Found:
    fields, opener = fields_of(kind), cells[card.start]
    found = fields_in(cells, card.cells, card.start, fields) | names
    rest = opener.whole.part(max(cell.end for cell, _ in names.values()) - opener.whole.start, None, NAME_EDGES)
    for field in (field for field in fields if field not in found):
        if value := _head_in(rest) if field_hint(field).shape == "person" else inline_value(rest, field):
            found[field] = (value, BY_VALUE)
    if (described := row_rules()[kind].get("described_by")) and described not in found:
        below = (cells[n] for n in range(card.start + 1, card.cells.stop)[: 1 if _governs_next(cells, card) else 0])
        plain = (cell for cell in below if not (cell.label or cell.heading_level or guess_field(cell.text, fields)))
        if text := next((cell for cell in (rest, *plain) if len(cell.text) > 3), None):
            found[described] = (text, BY_VALUE)
    # A document's label with no link after it publishes nothing.
    found = {name: pair for name, pair in found.items() if not field_hint(name).link_titles}
    return dict(reversed(list(_documents(row_of(kind, cells, card, found).cell, links, fields)))) | found


def _governs_next(cells: Sequence[LabelledCell], card: Card) -> bool:
    """Whether the line after a name is about it: in its block, under it as a heading, or in a list that it opens."""
    opener, below = cells[card.start], cells[card.start + 1 : card.start + 2]
    opens_list = opener.block.element != "li" and any(cell.block.element == "li" for cell in below)
    return bool(opener.heading_level or card.block or opens_list)


def _documents(
    extent: Cell, links: Sequence[TitledLink], fields: tuple[str, ...]
) -> Iterator[tuple[str, tuple[Cell, float]]]:
    first, stop = (bisect_left(links, edge, key=lambda link: link.start) for edge in (extent.start, extent.end))
    for link in filter(extent.holds, links[first:stop]):
        if field := next(filter(None, map(link_titles(fields).best, link.titles or [link.above])), None):
            yield field, (link, BY_LABEL)


def _is_record(kind: str, found: Found, *, needs_no_fields: bool) -> bool:
    rule = row_rules()[kind]
    if role("places") in fields_of(kind):
        return any(field_hint(name).shape == "number" for name in found if name != rule["key"])
    is_coded = role("code") in found and "or_plain" in rule
    return needs_no_fields or is_coded or fits(kind, found) or fits_plainly(kind, found)


def _is_bare_title(cells: Sequence[LabelledCell], card: Card, kind: str) -> bool:
    """«Библиотека» as a heading with nothing under it publishes nothing."""
    opener = cells[card.start]
    is_title = (
        opener.end == opener.start if opener.label else opener.heading_level and topics((kind,)).matches(opener.text)
    )
    if kind not in family("facilities") or not is_title or opener.block.element == "li":
        return False
    below = (cells[index] for index in range(card.start + 1, card.cells.stop)[:1])
    return all(cell.end == cell.start or cell.label or is_no_information(cell.text) for cell in below)


def _head_in(rest: Cell) -> Cell | None:
    """The person on the line of a unit's name. In a sentence, only one who is called its head."""
    cue = word_pattern("head_cue").search(rest.raw_text)
    return value_in(rest.part(cue.end()) if cue else rest, "person") if cue or not has_verb(rest.text) else None


@cache
def link_titles(fields: tuple[str, ...]) -> Phrases:
    return Phrases({name: field_hint(name).link_titles for name in fields})


def _without_repeats(rows: list[FoundRow]) -> list[FoundRow]:
    """A page often lists its units and then describes each. A mention with no fields adds nothing to another."""
    fullest: dict[tuple[str, str], FoundRow] = {}
    keys = (row.fields.get(row_rules()[row.kind]["key"]) or next(iter(row.fields.values())) for row in rows)
    names = [(row.kind, fold(key[0].text)) for row, key in zip(rows, keys, strict=True)]
    for name, row in zip(names, rows, strict=True):
        fullest[name] = max(fullest.get(name, row), row, key=lambda row: len(row.fields))
    return [row for name, row in zip(names, rows, strict=True) if len(row.fields) > 1 or fullest[name] is row]
