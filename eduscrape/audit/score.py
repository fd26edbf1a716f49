"""The score: ours, not the regulator's. docs/scores.md gives the rule."""

from collections.abc import Iterable
from itertools import chain

from eduscrape.audit.record_parts import ValueCounts
from eduscrape.catalogue.model import Entry, Section
from eduscrape.catalogue.profiles import Profile
from eduscrape.extract.marks import SectionMarks
from eduscrape.extract.rows import Row
from eduscrape.extract.values import CREDITED, State, Value
from eduscrape.layout.cells import Cell
from eduscrape.unmarked.learned import Learned


def scored_entries(section: Section, profile: Profile) -> list[Entry]:
    return [e for e in section.entries.values() if profile.uses(e) and not e.optional and not e.unconfirmed]


def judge_denials(marks: SectionMarks, section: Section, profile: Profile) -> None:
    """Set the state of each denial of what cannot be absent. It stands only where the law may not ask for the thing."""
    for entry in section.entries.values():
        if entry.parent or not entry.never_absent:
            continue
        rows = [row for row in marks.all_rows(entry.tag) if not row.is_placeholder]
        # Among real rows, one of dashes denies nothing.
        denials = rows if all(row.is_denial for row in rows) else []
        values = [value for row in denials for values in row.fields.values() for value in values]
        for value in (*values, *marks.standalone.get(entry.tag, ())):
            if value.state in (State.ABSENT, State.CANNOT_BE_ABSENT):
                value.state = State.CANNOT_BE_ABSENT if profile.owes(entry) else State.ABSENT


def credit(entry: Entry, marks: SectionMarks) -> float:
    if entry.kind == "row":
        return float(any(row.exact and not row.is_filler for row in marks.rows.get(entry.tag, ())))
    if entry.parent is None:
        return float(earns_credit(marks.standalone.get(entry.tag, ())))
    rows = real_rows(marks, entry.parent)
    earning = [row for row in rows if row.exact and earns_credit(row.fields.get(entry.tag, ()))]
    return len(earning) / len(rows) if rows else 0.0


def earns_credit(values: Iterable[Value]) -> bool:
    for value in values:  # noqa: SIM110 (this runs for every cell, and a generator is twice as slow)
        if value.exact and value.state in CREDITED:
            return True
    return False


def real_rows(marks: SectionMarks, row_type: str) -> list[Row]:
    return [row for row in marks.rows.get(row_type, ()) if not row.is_placeholder]


def count_values(marked: Iterable[Value], learned: Learned) -> ValueCounts:
    """Return how many values earn credit, with markup or without, and how many of them are denials or hidden."""
    credited: list[Value[Cell]] = [value for value in marked if value.exact and value.state in CREDITED]
    rows = (row for rows in learned.rows.values() for row in rows)
    for values in chain(learned.standalone.values(), *(row.fields.values() for row in rows)):
        credited += (value for value in values if value.state in CREDITED)
    return {
        "total": len(credited) + len(learned.denied_rows),
        "absent": [value.state for value in credited].count(State.ABSENT) + len(learned.denied_rows),
        "hidden": sum(value.is_hidden for value in credited),
    }
