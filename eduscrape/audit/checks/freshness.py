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
from eduscrape.extract.learned import Learned
from eduscrape.extract.values import State, Value
from eduscrape.layout.cells import Cell

# «2024», and the end of «2023/24». A year is not a part of a longer number, such as a sum or an order's number.
_YEAR = re.compile(r"(?<![\d№])(?<!№ )(20\d\d)(?:\s*[-–—/]\s*(\d\d))?(?!\d)")


def check_freshness(context: AuditContext, learned: Learned, today: date) -> None:
    reported = set()  # One title may be marked as both the year and the plan.
    for entry in sorted(context.scored, key=lambda entry: entry.kind != "document"):
        rule = requirements("freshness").get(entry.tag)
        if not rule or not context.pages.can_be_scored or (entry.parent or entry.tag) in learned.unreadable:
            continue
        years = [(newest_year(value.text), value) for value in _values(entry, context, learned)]
        # One that names no year may be the current one.
        if not years or any(year is None and entry.kind == "document" for year, _ in years):
            continue
        year, value = max(years, key=lambda pair: pair[0] or 0)
        if year and year < (due := year_due(rule, today)) and value.text not in reported:
            reported.add(value.text)
            finding = context.findings.get_or_create(
                "out-of-date", entry.pair, label=dict(entry.label), year=year, due=due, clause=citation(rule)
            )
            cell = value.cell
            finding.add_occurrence({"url": cell.content.url, "line": cell.line, "snippet": shortened(value.text)})


def year_due(rule: Mapping[str, Any], today: date) -> int:
    """The oldest year that is still current."""
    return today.year - int(rule["age"]) - (f"{today:%m-%d}" < str(rule["due"]))


def newest_year(text: str) -> int | None:
    """A plan «на 2023 год и плановый период 2024 и 2025 годов» is that of 2023."""
    found = _YEAR.findall(pattern("values.planning_period").sub("", text))
    return max((int(year) + (bool(end) and int(end) == int(year) % 100 + 1) for year, end in found), default=None)


def _values(entry: Entry, context: AuditContext, learned: Learned) -> list[Value[Cell]]:
    values: list[Value[Cell]] = [*context.marks.values(entry)]
    if entry.parent:
        values += [value for row in learned.rows.get(entry.parent, ()) for value in row.fields.get(entry.tag, ())]
    else:
        values += learned.standalone.get(entry.tag, ())
    return [value for value in values if value.state is State.FILLED]
