"""The rows that the matcher found, judged as values, without those that are marked up or repeated."""

from collections.abc import Iterable, Iterator, Sequence

from eduscrape.catalogue.model import Entry, Section
from eduscrape.catalogue.phrases import fold
from eduscrape.extract.learned import Learned
from eduscrape.extract.marked_ranges import MarkedRanges
from eduscrape.extract.marks import SectionMarks
from eduscrape.extract.matching.fields import role
from eduscrape.extract.matching.row_kinds import FoundRow, row_rules
from eduscrape.extract.matching.stems import vocabulary
from eduscrape.extract.rows import Row
from eduscrape.extract.values import CREDITED, Value
from eduscrape.layout.cells import Cell


def add_rows(
    learned: Learned, found: Sequence[FoundRow], ranges: MarkedRanges, section: Section, marks: SectionMarks
) -> None:
    for kind in dict.fromkeys(row.kind for row in found):
        entries = {entry.tag: entry for entry in section.rows[kind] if entry.kind != "row"}
        rows = [judged_row(row, entries) for row in found if row.kind == kind]
        rows = sorted((row for row in rows if row.fields and not row.is_filler), key=lambda row: row.cell.start)
        if covered := [row for row in rows if ranges.is_taken(row.cell)]:
            learned.covered_rows.setdefault(kind, []).extend(covered)
            rows = [row for row in rows if not ranges.is_taken(row.cell)]
        if marks.gives(section.entries[None, kind]):
            known = _marked_texts(kind, marks)
            blocks = ranges.starts_of_rows({kind, *entries})
            is_marked = {row: row.cell.start in blocks or _key_text(row) in known or not _key_text(row) for row in rows}
            learned.marked_rows.setdefault(kind, []).extend(row for row in rows if is_marked[row])
            learned.untagged |= {row: _untagged_texts(row, ranges) for row in rows if is_marked[row]}
            rows = [row for row in rows if not is_marked[row]]
        # A manager is often listed again among the staff, and a library again among what is adapted.
        if "posts" in row_rules()[kind] or row_rules()[kind].get("once"):
            rows = list(_each_once(rows, {_identity(row) for row in learned.rows.get(kind, ())}))
        if rows:
            learned.rows.setdefault(kind, []).extend(rows)


def _untagged_texts(row: Row[Cell], ranges: MarkedRanges) -> dict[str, str]:
    return {
        name: "\n".join(value.text for value in values)
        for name, values in row.fields.items()
        if all(not ranges.has_tag(value.cell, row.cell) and value.text and value.state in CREDITED for value in values)
    }


def _each_once(rows: Iterable[Row[Cell]], seen: set[str]) -> Iterator[Row[Cell]]:
    for row in rows:
        if (key := _identity(row)) not in seen:
            seen.add(key)
            yield row


def judged_row(found: FoundRow, entries: dict[str, Entry]) -> Row[Cell]:
    cells = found.fields
    first, second = vocabulary("rows")["joint_fields"][0]
    if first in cells and first not in entries:  # An older version has one tag for both.
        cells = {second: cells[first]} | cells
    for name, others in vocabulary("rows")["stand_ins"].items():
        if name not in entries or name in cells:
            continue
        usable = (other for other in others if any(map(str.isalpha, "".join(c.text for c in cells.get(other, ())))))
        if other := next(usable, None):
            cells = {name: cells[other]} | {
                n: c for n, c in cells.items() if n != role("programme_title") or n != other
            }
    fields: dict[str, list[Value[Cell]]] = {}
    is_filler = True
    for name, entry in entries.items():
        for cell in cells.get(name, ()):
            if cell.end > cell.start:
                value = Value.of(cell, entry)
                if name in fields:
                    fields[name].append(value)
                else:
                    fields[name] = [value]
                is_filler = is_filler and value.state not in CREDITED
    return Row(found.kind, found.cell, False, fields, is_filler=is_filler, confidence=found.confidence)


def _identity(row: Row[Cell]) -> str:
    place = row.fields.get(row_rules()[row.type].get("once", ""))
    return _key_text(row) + (fold(place[0].text) if place else "")


def _key_text(row: Row[Cell]) -> str:
    values = row.fields.get(row_rules()[row.type].get("key", "")) or next(iter(row.fields.values()))
    return fold(values[0].text)


def _marked_texts(kind: str, marks: SectionMarks) -> set[str]:
    texts = {value.text for row in marks.all_rows(kind) for values in row.fields.values() for value in values}
    return {fold(text) for text in texts if len(text) < 300}
