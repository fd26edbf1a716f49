"""The score: ours, not the regulator's. docs/findings.md gives the rule."""

from collections.abc import Iterable

from eduscrape.audit.record_parts import ValueCounts
from eduscrape.catalogue.model import Entry, Section
from eduscrape.catalogue.profiles import Profile
from eduscrape.extract.marks import SectionMarks
from eduscrape.extract.rows import Row
from eduscrape.extract.values import CREDITED, State, Value


def scored_entries(section: Section, profile: Profile) -> list[Entry]:
    return [e for e in section.entries.values() if profile.uses(e) and not e.optional and not e.unconfirmed]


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


def count_values(values: Iterable[Value]) -> ValueCounts:
    credited = [value for value in values if value.exact and value.state in CREDITED]
    return {
        "total": len(credited),
        "absent": [value.state for value in credited].count(State.ABSENT),
        "hidden": sum(value.is_hidden for value in credited),
    }
