"""What a section publishes, marked up or not. docs/disclosure.md gives the rule."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from statistics import fmean
from typing import NamedTuple

from eduscrape.audit.record_parts import Evidence, ItemState
from eduscrape.audit.score import credit
from eduscrape.catalogue.model import Entry
from eduscrape.extract.learned import Learned
from eduscrape.extract.marks import SectionMarks
from eduscrape.extract.rows import Row
from eduscrape.extract.values import CREDITED, State, Value
from eduscrape.layout.cells import Cell

_LONGEST_EVIDENCE = 300


class Published(NamedTuple):
    #: The credit that the entry would earn if all that the section says were marked up. None if we cannot tell.
    share: float | None
    state: ItemState
    #: Where it is said, if that earns more than the markup does.
    cell: Cell | None = None


def published_entries(
    entries: Iterable[Entry], marks: SectionMarks, learned: Learned, sent: SectionMarks | None = None
) -> dict[Entry, Published]:
    """If scripts drew ``marks``, then ``sent`` is the markup as it was sent, which alone earns credit."""
    found: dict[Entry, Published] = {}
    rows: dict[str, Published] = {}
    for entry in entries:  # A row tag comes before its fields.
        if entry.parent in rows:
            said = _field(entry, rows[entry.parent], marks, learned)
        elif entry.kind == "row":
            said = rows[entry.tag] = _row_tag(entry, marks, learned)
        else:
            said = _standalone(entry, marks, learned)
        earned = credit(entry, sent or marks)
        if earned and earned >= (said.share or 0):
            said = Published(earned, "absent" if said.state == "absent" else "marked")
        found[entry] = said
    return found


def disclosure_of(published: Mapping[Entry, Published], learned: Learned) -> float | None:
    """From 0 to 100. A row tag is worth the mean of itself and its fields, and what we cannot tell is left out."""
    shares: dict[str, list[float]] = {}
    for entry, said in published.items():
        if said.share is not None:
            shares.setdefault(entry.parent or entry.tag, []).append(said.share)
    if shares:
        return 100 * fmean(map(fmean, shares.values()))
    return None if learned.unreadable or learned.has_content else 0.0


def evidence_of(cell: Cell) -> Evidence:
    text = cell.text
    short = text if len(text) <= _LONGEST_EVIDENCE else f"{text[:_LONGEST_EVIDENCE]}…"
    return {"url": cell.content.url, "line": cell.line, "text": short, **cell.file_place}


def _standalone(entry: Entry, marks: SectionMarks, learned: Learned) -> Published:
    values = [*_credited(marks.standalone.get(entry.tag, ())), *learned.standalone.get(entry.tag, ())]
    if not values:
        return _nothing_said(entry, is_unreadable=entry.tag in learned.unreadable)
    return Published(1.0, "absent" if _are_absent(values) else "unmarked", values[0].cell)


def _row_tag(entry: Entry, marks: SectionMarks, learned: Learned) -> Published:
    if rows := [*_marked_rows(entry.tag, marks), *_unmarked_rows(entry.tag, learned)]:
        return Published(1.0, "absent" if all(map(_says_none, rows)) else "unmarked", rows[0].cell)
    if entry.tag in learned.denied_rows:
        return Published(1.0, "absent", learned.denied_rows[entry.tag])
    if rows := learned.marked_rows.get(entry.tag, []):
        return Published(1.0, "unmarked", rows[0].cell)
    return _nothing_said(entry, is_unreadable=entry.tag in learned.unreadable)


def _field(entry: Entry, row_tag: Published, marks: SectionMarks, learned: Learned) -> Published:
    if row_tag.state in ("absent", "unknown"):
        return row_tag
    kind = entry.parent or ""
    marked, unmarked = _marked_rows(kind, marks), _unmarked_rows(kind, learned)
    in_marked, in_unmarked = _values_by_row(entry, marked, learned), _values_by_row(entry, unmarked, learned)
    # The marked rows were read again by their layout, which may cut them into rows otherwise.
    again = learned.marked_rows.get(kind, [])
    in_again = _values_by_row(entry, again, learned)
    size = len(marked) or len(again)
    having = max(len(in_marked), len(in_again) * size / max(size, len(again), 1)) + len(in_unmarked)
    if not having:
        is_unreadable = kind in learned.unreadable and row_tag.state != "not_found"
        return _nothing_said(entry, is_unreadable=is_unreadable)
    values = [*in_unmarked, *(in_again if len(in_again) > len(in_marked) else ()), *in_marked]
    return Published(having / (size + len(unmarked)), "absent" if _are_absent(values) else "unmarked", values[0].cell)


def _nothing_said(entry: Entry, *, is_unreadable: bool) -> Published:
    return Published(None, "unknown") if is_unreadable or entry.is_due_only_if_any else Published(0.0, "not_found")


def _marked_rows(kind: str, marks: SectionMarks) -> list[Row]:
    return [row for row in marks.all_rows(kind) if row.fields and not (row.is_placeholder or row.is_filler)]


def _unmarked_rows(kind: str, learned: Learned) -> list[Row[Cell]]:
    return [*learned.rows.get(kind, ()), *learned.file_rows.get(kind, ())]


def _values_by_row(entry: Entry, rows: Iterable[Row[Cell]], learned: Learned) -> list[Value[Cell]]:
    """One value for each row that has the field, whether itself or where a file repeats it."""
    found = []
    for row in rows:
        values: Iterable[Value[Cell]] = row.fields.get(entry.tag, ())
        if row in learned.repeats:
            values = chain(values, *(other.fields.get(entry.tag, ()) for other in learned.repeats[row]))
        for value in values:
            if value.state in CREDITED:
                found.append(value)
                break
    return found


def _credited(values: Iterable[Value]) -> list[Value]:
    return [value for value in values if value.state in CREDITED]


def _are_absent(values: Sequence[Value[Cell]]) -> bool:
    return all(value.state is State.ABSENT for value in values)


def _says_none(row: Row[Cell]) -> bool:
    states = {value.state for values in row.fields.values() for value in values}
    return State.ABSENT in states and State.FILLED not in states
