"""A last financial year, plan or self-evaluation report that is out of date."""

import re
from collections.abc import Mapping
from datetime import date
from typing import Any

from eduscrape.audit.clauses import citation, requirements
from eduscrape.audit.context import AuditContext
from eduscrape.audit.examples import shortened
from eduscrape.catalogue.model import Entry
from eduscrape.catalogue.phrases import pattern
from eduscrape.extract.values import State, Value
from eduscrape.layout.cells import Cell
from eduscrape.unmarked.learned import Learned

# «2024», and the end of «2023/24». A year is not a part of a longer number, such as a sum or an order's number.
_YEAR = re.compile(r"(?<![\d№])(?<!№ )(20\d\d)(?:\s*[-–—/]\s*(\d\d))?(?!\d)")


def check_freshness(context: AuditContext, learned: Learned, today: date) -> None:
    if not context.pages.can_be_scored:
        return
    reported = set()  # One title may be marked as both the year and the plan.
    for entry in sorted(context.scored, key=lambda entry: entry.kind != "document"):
        rule = requirements("freshness").get(entry.tag)
        if not rule or (entry.parent or entry.tag) in learned.unreadable:
            continue
        newest = _newest_value(entry, _filled_values(entry, context, learned))
        if newest is None:
            continue
        year, value = newest
        due = year_due(rule, today)
        if year < due and value.text not in reported:
            reported.add(value.text)
            finding = context.findings.get_or_create(
                "out-of-date", entry.pair, label=dict(entry.label), year=year, due=due, clause=citation(rule)
            )
            cell = value.cell
            finding.add_occurrence({"url": cell.content.url, "line": cell.line, "snippet": shortened(value.text)})


def year_due(rule: Mapping[str, Any], today: date) -> int:
    """Return the oldest year that is still current."""
    year = today.year - int(rule["age"])
    if f"{today:%m-%d}" < str(rule["due"]):
        return year - 1
    return year


def newest_year(text: str) -> int | None:
    """Return the latest year in a text. A plan «на 2023 год и плановый период 2024 и 2025 годов» is that of 2023."""
    years = []
    for written, short_end in _YEAR.findall(pattern("values.planning_period").sub("", text)):
        year = int(written)
        if short_end and int(short_end) == year % 100 + 1:
            year += 1
        years.append(year)
    return max(years, default=None)


def _newest_value(entry: Entry, values: list[Value[Cell]]) -> tuple[int, Value[Cell]] | None:
    """Return the latest year with its value, or None if the values' age cannot be told."""
    dated = []
    for value in values:
        year = newest_year(value.text)
        if year is not None:
            dated.append((year, value))
        elif entry.kind == "document":  # One that names no year may be the current one.
            return None
    return max(dated, key=lambda pair: pair[0], default=None)


def _filled_values(entry: Entry, context: AuditContext, learned: Learned) -> list[Value[Cell]]:
    values: list[Value[Cell]] = [*context.marks.values(entry)]
    if entry.parent:
        for row in learned.rows.get(entry.parent, ()):
            values += row.fields.get(entry.tag, ())
    else:
        values += learned.standalone.get(entry.tag, ())
    return [value for value in values if value.state is State.FILLED]
