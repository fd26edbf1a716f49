"""The rows that the matcher found, judged as values, without those that are marked up or repeated."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from eduscrape.catalogue.model import Entry, Section
from eduscrape.catalogue.phrases import fold
from eduscrape.extract.marks import SectionMarks
from eduscrape.extract.rows import Row
from eduscrape.extract.values import CREDITED, State, Value
from eduscrape.layout.cells import Cell
from eduscrape.unmarked.candidates.links import is_blank
from eduscrape.unmarked.learned import Learned
from eduscrape.unmarked.marked_ranges import MarkedRanges
from eduscrape.unmarked.records.openers import known_kinds
from eduscrape.unmarked.rows import FoundRow
from eduscrape.unmarked.targets import Kind, all_kinds, role, with_lookalikes
from eduscrape.unmarked.text.words import vocabulary, word_pattern


def add_rows(
    learned: Learned, found: Sequence[FoundRow], ranges: MarkedRanges, section: Section, marks: SectionMarks
) -> None:
    for kind in dict.fromkeys(row.kind for row in found):
        rule = all_kinds()[kind]
        entries = _entries_of(kind, section)
        rows = _real_rows([row for row in found if row.kind == kind], entries)
        rows = _set_aside_covered(learned, _without_lookalikes(rows, rule, ranges), ranges)
        if rule.is_of_people:  # The same before and after the fuller ones get tags.
            rows = _without_briefer([row for row in rows if row.is_denial or _has_a_name(row)], learned)
        if marks.gives(section.entries[None, kind]):
            rows = _set_aside_marked(learned, rows, ranges, {kind, *entries}, _marked_texts(kind, marks))
            learned.marked_rows.setdefault(kind, [])
        # A manager is often listed again among the staff, and a library again among what is adapted.
        if rule.once:
            rows = _each_once(rows, learned, rule)
        if rows:
            learned.rows.setdefault(kind, []).extend(rows)


def new_programmes(learned: Learned, found: Sequence[FoundRow], section: Section) -> list[FoundRow]:
    """Return a sub-page's rows, but for the programmes that were listed before, whose repeats they become."""
    name = role("programme").tag
    listed = defaultdict(list)
    for kind in {row.kind for row in found if name in row.fields}:
        for row in learned.rows.get(kind, ()):
            listed[kind, _key_text(row)].append(row)
    new = []
    for one in found:
        if one.fields.keys().isdisjoint((name, role("code").tag)) or one.kind not in learned.rows:
            new.append(one)
            continue
        row = judged_row(one, _entries_of(one.kind, section))
        same = [other for other in listed[one.kind, _key_text(row)] if _agree(row, other)] if row.fields else []
        for other in same:
            learned.repeats.setdefault(other, []).append(row)
        if not same and all_kinds()[one.kind].has_telling_field(one.fields):
            new.append(one)
    return new


def _agree(row: Row[Cell], other: Row[Cell]) -> bool:
    """Return whether two programmes of one name have no different codes, profiles or forms of study."""
    tags = (role(name).tag for name in ("code", "programme_title", "form"))
    shared = [tag for tag in tags if tag in row.fields and tag in other.fields]
    return all(fold(row.fields[tag][0].text) == fold(other.fields[tag][0].text) for tag in shared)


def _entries_of(kind: str, section: Section) -> dict[str, Entry]:
    return {entry.tag: entry for entry in section.rows[kind] if entry.kind != "row"}


def merge_people(learned: Learned) -> None:
    """Keep the fullest row of each person who stands on several of the section's pages."""
    for kind, rows in learned.rows.items():
        if kind in all_kinds() and all_kinds()[kind].is_of_people:
            learned.rows[kind] = _without_briefer(rows, learned)


def _real_rows(found: Iterable[FoundRow], entries: dict[str, Entry]) -> list[Row[Cell]]:
    """Return the rows that say something, in the page's order."""
    rows = [judged_row(row, entries) for row in found]
    return sorted((row for row in rows if row.fields and not row.is_filler), key=lambda row: row.cell.start)


def _without_lookalikes(rows: Sequence[Row[Cell]], kind: Kind, ranges: MarkedRanges) -> list[Row[Cell]]:
    """Return the rows, but for those that the page marks as of another kind, unless they may be of both."""
    others = [other for other in with_lookalikes((kind,)) if other is not kind]
    as_another = ranges.starts_of_rows({other.tag for other in others})
    as_a_rival = ranges.starts_of_rows({other.tag for other in others if other.strict and kind.strict})
    kept = []
    for row in rows:
        if row.cell.start in as_a_rival or ranges.is_in_a_former_table(row.cell):
            continue
        if row.cell.start not in as_another or kind.is_told_by(row.fields):
            kept.append(row)
    return kept


def _set_aside_covered(learned: Learned, rows: Iterable[Row[Cell]], ranges: MarkedRanges) -> list[Row[Cell]]:
    """Note the rows that lie in the marked value of another item, and return the others."""
    others = []
    for row in rows:
        if ranges.is_taken(row.cell):
            learned.covered_rows.setdefault(row.type, []).append(row)
        else:
            others.append(row)
    return others


def _set_aside_marked(
    learned: Learned, rows: Iterable[Row[Cell]], ranges: MarkedRanges, tags: set[str], marked_texts: set[str]
) -> list[Row[Cell]]:
    """Note the rows that the markup gives too, and return the others."""
    marked_starts = ranges.starts_of_rows(tags)
    others = []
    for row in rows:
        key = _key_text(row)
        if row.cell.start in marked_starts or not key or key in marked_texts:
            learned.marked_rows.setdefault(row.type, []).append(row)
            learned.untagged[row] = _untagged_texts(row, ranges)
        elif all_kinds()[row.type].is_told_by(row.fields):
            others.append(row)
    return others


def _untagged_texts(row: Row[Cell], ranges: MarkedRanges) -> dict[str, str]:
    return {
        name: "\n".join(value.text for value in values)
        for name, values in row.fields.items()
        if all(not ranges.has_tag(value.cell, row.cell) and value.text and value.state in CREDITED for value in values)
    }


def _each_once(rows: Sequence[Row[Cell]], learned: Learned, kind: Kind) -> list[Row[Cell]]:
    """Return the new rows, and the fullest of a page's like ones. Only its rooms may be alike and yet many."""
    seen = {_identity(row): row for row in learned.rows.get(kind.tag, ())}
    if kind.may_be_alike:
        return [row for row in rows if _identity(row) not in seen]
    fullest = {_identity(row): row for row in sorted(rows, key=lambda row: (len(row.fields), -row.cell.start))} | seen
    for row in rows:
        if (kept := fullest[_identity(row)]) is not row:  # A head's card has the phone that the staff's table lacks.
            learned.repeats.setdefault(kept, []).extend([row, *learned.repeats.pop(row, ())])
    return [row for row in rows if fullest[_identity(row)] is row]


def _has_a_name(person: Row[Cell]) -> bool:
    names = (value.text for value in person.fields.get(role("person").tag, ()) if value.state is State.FILLED)
    return any(not word_pattern("no_one").fullmatch(fold(name)) for name in names)


def _without_briefer(people: Sequence[Row[Cell]], learned: Learned) -> list[Row[Cell]]:
    """Return the rows but those that a fuller one repeats, as a person's own page does a list's entry."""
    fullest = {_key_text(row): row for row in sorted(people, key=lambda row: len(row.fields))}
    on_page = Counter(row.cell.content for row in people)
    kept = []
    for row in people:
        other = fullest[_key_text(row)]
        is_own_page = other is not row and 1 in (on_page[row.cell.content], on_page[other.cell.content])
        if is_own_page or row.fields.keys() < other.fields.keys():
            learned.repeats.setdefault(other, []).extend([row, *learned.repeats.pop(row, ())])
        else:
            kept.append(row)
    return kept


def judged_row(found: FoundRow, entries: dict[str, Entry]) -> Row[Cell]:
    """Return the row with a value for each of its cells that the section has an entry for."""
    kind, cells = all_kinds()[found.kind], _with_stand_ins(found.fields, entries)
    row: Row[Cell] = Row(found.kind, found.cell, False, is_filler=True, confidence=found.confidence)
    for name, entry in entries.items():
        values = [Value.of(cell, entry) for cell in cells.get(name, ()) if cell.end > cell.start]
        for value in values:
            if value.state is State.HEADING and name in kind.keys and known_kinds(value.text, [kind]):
                value.state = State.FILLED  # «Образовательная программа дошкольного образования»
        if values:
            row.fields[name] = values
        if any(value.state in CREDITED for value in values):
            row.is_filler = False
    return row


def _with_stand_ins(found: Mapping[str, list[Cell]], entries: Collection[str]) -> dict[str, list[Cell]]:
    """Return the cells by field, with a lacking field taken from another that may stand for it."""
    cells = dict(found)
    first, second = vocabulary("rows")["joint_fields"][0]
    if first in cells and first not in entries:  # An older version has one tag for both.
        cells.setdefault(second, cells[first])
    for name, parts in vocabulary("rows")["absorbed"].items():
        further = [cell for part in parts if part not in entries for cell in cells.get(part, ())]
        if further := list(filter(_may_tell_of_education, further)):
            cells[name] = [*cells.get(name, ()), *further]
    for name, others in vocabulary("rows")["stand_ins"].items():
        if name not in entries or any(not is_blank(cell.text) or not cell.hrefs for cell in cells.get(name, ())):
            continue
        for other in others:
            texts = [cell.text for cell in cells.get(other, ())]
            # A bare number is a count of hours, and no name.
            says_something = str.isalnum if name == role("term").tag else str.isalpha
            if any(map(says_something, "".join(texts))):
                cells[name] = cells.pop(other) if other == role("programme_title").tag else cells[other]
                break
    return cells


def _may_tell_of_education(cell: Cell) -> bool:
    """Return False for the years of service under «Спец.», and for the category under «Квалификация»."""
    return not cell.text.isdecimal() and not word_pattern("category").match(fold(cell.text))


def _identity(row: Row[Cell]) -> str:
    return " ".join(fold(row.fields[tag][0].text) for tag in all_kinds()[row.type].once if tag in row.fields)


def _key_text(row: Row[Cell]) -> str:
    keys = (row.fields[tag] for tag in (*all_kinds()[row.type].keys, *row.fields) if tag in row.fields)
    return fold(next(keys)[0].text)


def _marked_texts(kind: str, marks: SectionMarks) -> set[str]:
    return {fold(text) for text in marks.texts_in_rows(kind) if len(text) < 300}
