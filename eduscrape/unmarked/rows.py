"""Giving the records of a list their kinds, the best reading first."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, KeysView, Mapping, Sequence, Sized
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from eduscrape.catalogue.phrases import fold
from eduscrape.layout.cells import Cell
from eduscrape.unmarked.candidates.candidate import Candidate, Heading
from eduscrape.unmarked.features import telling
from eduscrape.unmarked.lexicon import lexicon_of
from eduscrape.unmarked.records.openers import known_kinds
from eduscrape.unmarked.records.parts import starts_with_post
from eduscrape.unmarked.records.record_list import Record, RecordList, Slot
from eduscrape.unmarked.row_values import row_values
from eduscrape.unmarked.slots import Placement, place_fields
from eduscrape.unmarked.targets import Kind, all_kinds, role, with_lookalikes
from eduscrape.unmarked.text.phrases import Phrases
from eduscrape.unmarked.text.sentences import denies, lines, promises
from eduscrape.unmarked.text.words import vocabulary, word_pattern
from eduscrape.unmarked.weights import Reading, Weights

_Fields = dict[str, list[Cell]]
_LONGEST_POST, _MOST_UNEXPLAINED, _ROWS_TO_A_NAME = 300, 2, 5


@dataclass
class FoundRow:
    """Cells that make one record, before they are judged as values."""

    kind: str
    #: All of the record.
    cell: Cell
    fields: _Fields
    confidence: float
    #: Whether it stands in no list, so that any list of its kind is the better source.
    is_loose: bool = False


@dataclass
class ListReading:
    rows: list[FoundRow] = field(default_factory=list)
    #: The rows of the kinds that only look like the wanted ones.
    lookalikes: list[FoundRow] = field(default_factory=list)
    #: The records that are of no kind.
    others: list[Cell] = field(default_factory=list)
    #: The readings that were not confirmed: of records under their row tag, and of slots under that and their field.
    doubts: list[tuple[tuple[str | None, str], Reading]] = field(default_factory=list)
    considered: list[tuple[str, Reading]] = field(default_factory=list)


class _Signs(NamedTuple):
    """What a record itself shows of its kind. Records that show the same are weighed once."""

    group: str
    fields: frozenset[str]
    #: The kinds that its name or its post is known for.
    kinds: tuple[str, ...]
    is_ruled_out: bool
    is_entry: bool
    is_title: bool


def read_list(found: RecordList, wanted: tuple[Kind, ...], weights: Weights) -> ListReading:
    """Return the rows of the wanted kinds. A record that is rather of a kind that looks like them gives none."""
    kinds = with_lookalikes(wanted) if found.is_table else wanted
    placements = {kind: place_fields(found, kind, weights) for kind in kinds if found.records}
    unfit = {kind.tag for kind, placement in placements.items() if not _has_needs(placement.slots, kind.needs)}
    readings: list[tuple[Reading, dict[int, _Fields]]] = []
    for kind, placement in placements.items():
        for candidate, rows in _groups(found, kind, kinds, placement):
            if kind.has_telling_field(candidate.fields):  # A title cannot make a list what its columns deny.
                candidate.forget(unfit)
            readings.append((weights.weigh(candidate, kind), rows))
    result = _assign_kinds(found, readings, wanted, weights)
    confirmed = {row.kind for row in result.rows}
    for kind, placement in placements.items():
        if kind.tag in confirmed:
            result.doubts += [((kind.tag, reading.target.tag), reading) for reading in placement.leftovers]
            result.considered += [(kind.tag, reading) for reading in placement.considered]
    return result


def _assign_kinds(
    found: RecordList, readings: list[tuple[Reading, dict[int, _Fields]]], wanted: tuple[Kind, ...], weights: Weights
) -> ListReading:
    result = ListReading()
    taken: dict[int, list[str]] = defaultdict(list)
    for reading, rows in sorted(readings, key=lambda pair: _rank(pair[0], weights), reverse=True):
        tag = reading.target.tag
        free = {index: fields for index, fields in rows.items() if _may_also_be(reading, taken.get(index, ()))}
        result.considered.append((tag, reading))
        if reading.confidence >= weights.published:
            for index, fields in free.items():
                taken[index].append(tag)
                row = FoundRow(tag, found.records[index].extent, fields, reading.confidence)
                (result.rows if reading.target in wanted else result.lookalikes).append(row)
        elif (free or _is_close_second(reading, weights)) and _may_say_something(reading.candidate):
            result.doubts.append(((None, tag), reading))
    result.others = [record.extent for index, record in enumerate(found.records) if index not in taken]
    result.rows.sort(key=lambda row: row.cell.start)
    return result


def _rank(reading: Reading, weights: Weights) -> tuple[bool, float]:
    """Return a sort key. A table of students by programme is that before it is a list of programmes."""
    is_told = all_kinds()[reading.target.tag].is_told_by(reading.candidate.fields)
    return is_told and reading.confidence >= weights.published, reading.confidence


def _is_close_second(reading: Reading, weights: Weights) -> bool:
    """Return whether a record that went to another kind stands under this one's title, as an acting head's may."""
    return reading.target.tag in reading.candidate.named and reading.confidence >= weights.unsure


def _may_say_something(candidate: Candidate) -> bool:
    return not candidate.is_title and not promises(next(lines(candidate.cell)).text)


def _may_also_be(reading: Reading, earlier: Sequence[str]) -> bool:
    """Return whether a record that has these kinds already may be of one more, for which it has telling fields."""
    if not earlier:
        return True
    is_compatible = all({reading.target.tag, tag} in map(set, vocabulary("rows")["compatible"]) for tag in earlier)
    return is_compatible and bool(telling(reading.candidate, reading.target))


def _groups(
    found: RecordList, kind: Kind, kinds: tuple[Kind, ...], placement: Placement
) -> Iterator[tuple[Candidate, dict[int, _Fields]]]:
    """Yield a candidate for each group of records that show the same, with their fields by the record's index."""
    if not _may_be_list_of(kind, placement):
        return
    groups: dict[_Signs, dict[int, _Fields]] = defaultdict(dict)
    values = list(row_values(found, kind, placement))
    tags = {tag for _, fields in values for tag in fields}
    filled = frozenset(tag for tag in tags if any(_is_filled(fields.get(tag, ())) for _, fields in values))
    for index, fields in values:
        if kind.mention and _counts_none(found, index):
            continue
        own = filled if found.is_table else frozenset(fields)
        if _has_needs(own, kind.needs) and not _lacks_a_name(fields, kind):
            groups[_signs(found.records[index], fields, own, kind, kinds)][index] = fields
    regularity = _regularity_of_groups(groups, kind)
    for signs, rows in groups.items():
        candidate = _candidate(found, kind, kinds, placement, signs, rows.keys())
        candidate.regularity = regularity.get(signs.group, 0.0)
        yield candidate, rows


def _regularity_of_groups(groups: Mapping[_Signs, Sized], kind: Kind) -> dict[str, float]:
    """Return, for each heading over several records, the share of them that are known to be of this kind."""
    sizes, judged, known = Counter[str](), Counter[str](), Counter[str]()
    for signs, rows in groups.items():
        is_known = kind.tag in signs.kinds or kind.has_telling_field(signs.fields)
        is_bare_name = kind.is_of_people and not is_known and role("post").tag not in signs.fields
        sizes[signs.group] += len(rows)
        known[signs.group] += len(rows) * is_known
        judged[signs.group] += len(rows) * (not is_bare_name)
    return {group: known[group] / max(1, judged[group]) for group, size in sizes.items() if size > 1}


def _counts_none(found: RecordList, index: int) -> bool:
    """Return whether a list has nothing beside a thing's name but zeros, as a form has for what is not there."""
    texts = [slot.cells[index].text for slot in found.slots if index in slot.cells]
    return "0" in texts and sum(text not in ("0", "") for text in texts) == 1


def _may_be_list_of(kind: Kind, placement: Placement) -> bool:
    if not kind.linked_as and not _has_needs(placement.slots.keys(), kind.needs[:1]):
        return False
    names = placement.slots.get(kind.keys[-1], ()) if kind.alone and not kind.is_of_people else ()
    return not any(map(_is_one_value, names[:1]))


def _is_one_value(slot: Slot) -> bool:
    """Return whether a column says much the same in each row, as an owner's does, and so holds no names."""
    return len(set(slot.samples)) * _ROWS_TO_A_NAME < len(slot.samples)


def _has_needs(tags: Collection[str], needs: Sequence[Sequence[str]]) -> bool:
    return bool(tags) and all(any(tag in tags for tag in alternatives) for alternatives in needs)


def _lacks_a_name(fields: _Fields, kind: Kind) -> bool:
    """Return whether a thing's name is blank, or is that of something else, as «Положение о библиотеке» is."""
    if kind.is_of_people:
        return False
    if kind.alone and any(tag in fields and not _is_filled(fields[tag]) for tag in kind.keys[-1:]):
        return True
    return kind.exclusion_pattern.match(fold(_text_of(fields, kind.keys)[:_LONGEST_POST])) is not None


def _is_filled(cells: Iterable[Cell]) -> bool:
    return any(cell.end > cell.start for cell in cells)


def _signs(record: Record, fields: _Fields, own: frozenset[str], kind: Kind, kinds: tuple[Kind, ...]) -> _Signs:
    group = record.group.text if record.group and not denies(record.group.text) else ""
    if kind.is_of_people:
        post = _text_of(fields, [role("post").tag]) or (group if starts_with_post(group) else "")
        shown = _kinds_by_post(post[:_LONGEST_POST], kinds)
        is_excused = kind.despite is not None and _is_filled(fields.get(kind.despite, ()))
        is_ruled_out = not is_excused and kind.exclusion_pattern.search(fold(post[:_LONGEST_POST])) is not None
        is_title = record.is_title and len(fields) == 1  # A post may be set as a heading too.
        return _Signs(group, own, shown, is_ruled_out and kind.tag not in shown, record.is_entry, is_title)
    name = _text_of(fields, kind.keys)[:_LONGEST_POST]
    shown = _with_kind_of_title(_kinds_by_name(name, kinds), group, kinds)
    # Under «Объекты спорта», the heading «Лыжная база» is an entry, though nothing stands under it.
    is_entry = bool(shown and group) and not lexicon_of(kinds).labels.matches(name)
    if role("code").tag in fields and not kind.strict:
        shown = (kind.tag,)
    return _Signs(group, own, shown, False, record.is_entry, record.is_title and not is_entry)


def _text_of(fields: _Fields, tags: Sequence[str]) -> str:
    return next((fields[tag][0].text for tag in tags if fields.get(tag)), "")


@lru_cache(maxsize=4096)
def _kinds_by_post(post: str, kinds: tuple[Kind, ...]) -> tuple[str, ...]:
    """Return the kinds that a post makes a person. Of several posts in one text, any may."""
    posts = [fold(part) for part in re.split(r"[,;/]", post)]
    return tuple(kind.tag for kind in kinds if any(map(kind.name_pattern.search, posts)))


@lru_cache(maxsize=4096)
def _kinds_by_name(name: str, kinds: tuple[Kind, ...]) -> tuple[str, ...]:
    """Return the kinds that a name opens with, or else those that it has anywhere."""
    if opening := known_kinds(name, kinds):
        return tuple(opening)
    if word_pattern("head").fullmatch(fold(name)):  # The head is a governing body too.
        return tuple(kind.tag for kind in kinds if role("unit").tag in kind.keys)
    return tuple(kind.tag for kind in kinds if kind.signs and _has_name(name, kind))


def _with_kind_of_title(shown: tuple[str, ...], title: str, kinds: tuple[Kind, ...]) -> tuple[str, ...]:
    """Return the kind that a list's title names in place of a name's own, if it takes such names."""
    for kind in kinds:
        if shown == (kind.takes_names_of,) and [one for one in kinds if _signs_of(one).matches(title)] == [kind]:
            return (kind.tag,)
    return shown


def _has_name(name: str, kind: Kind) -> bool:
    is_mention = kind.mention is not None and re.fullmatch(kind.mention, name.lower()) is not None
    return is_mention or kind.name_pattern.search(fold(name)) is not None


def _candidate(
    found: RecordList, kind: Kind, kinds: tuple[Kind, ...], placement: Placement, signs: _Signs, indexes: KeysView[int]
) -> Candidate:
    key_headings = [" ".join(slot.labels) for tag in kind.keys for slot in placement.slots.get(tag, ())[:1]]
    # A name of another kind under «Спортивный зал» is the next entry, and not an entry of that list.
    is_sibling = signs.kinds and kind.tag not in signs.kinds and known_kinds(signs.group, (kind,))
    labels = ["" if is_sibling else signs.group, *(key_headings if kind.alone else ()), *found.titles[:1]]
    headings = [Heading(title, 1 / (1 + number)) for number, title in enumerate(found.titles)]
    has_sign = bool(kind.signs) and any(map(_signs_of(kind).matches, (*labels, *_labels_over(found, indexes))))
    candidate = Candidate(
        "rows",
        [found.records[index].extent for index in indexes],
        lexicon_of(kinds),
        labels,
        headings,
        evidence_of_shape=kind.tag in signs.kinds,
        is_in_position=signs.is_entry,
        is_title=signs.is_title,
        is_ruled_out=signs.is_ruled_out or (kind.strict and not has_sign and kind.tag not in signs.kinds),
        fields=signs.fields,
    )
    candidate.stated = [kind.tag] if has_sign else [tag for tag in signs.kinds if kind.tag not in signs.kinds]
    candidate.forget(_denied_by_name(found, kind, kinds, signs))
    candidate.is_ruled_out |= _has_nothing_of_its_kind(candidate, kind, placement.unexplained_figures * found.is_table)
    if any(map(_signs_of(kind).matches, found.titles[:1])):  # It outweighs a sign in one column's heading.
        candidate.headed = {kind.tag: 1.0, **candidate.headed}
    return candidate


def _has_nothing_of_its_kind(candidate: Candidate, kind: Kind, unexplained_figures: int) -> bool:
    """Return whether a programme is only an unknown name outside its list, or a name beside unexplained figures."""
    if kind.is_told_by(candidate.fields) or kind.tag in candidate.named:
        return False
    return unexplained_figures >= _MOST_UNEXPLAINED or (len(candidate.fields) == 1 and not candidate.evidence_of_shape)


def _labels_over(found: RecordList, indexes: KeysView[int]) -> Iterator[str]:
    """Yield the labels of some records' own slots. A library's card makes no library of the next one."""
    for slot in found.slots:
        if not indexes.isdisjoint(slot.cells.keys()):
            yield from slot.labels


def _denied_by_name(found: RecordList, kind: Kind, kinds: tuple[Kind, ...], signs: _Signs) -> set[str]:
    """Return the kinds that a heading cannot make a card, as a library is none of the classrooms that it stands among.

    How far a heading reaches over cards is only a guess.
    """
    named = next((one for one in kinds if signs.kinds == (one.tag,) and one.strict and not one.is_of_people), None)
    if named is None or found.is_table or signs.is_title or (named is not kind and named.may_be_alike):
        return set()
    return lexicon_of(kinds).targets.keys() - {named.tag}


@lru_cache(maxsize=64)
def _signs_of(kind: Kind) -> Phrases:
    return Phrases({kind.tag: kind.signs})
