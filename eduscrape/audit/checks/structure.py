"""Fields and row tags that stand in the wrong place."""

from collections import defaultdict

from eduscrape.audit.context import AuditContext
from eduscrape.audit.score import real_rows
from eduscrape.catalogue.model import Entry
from eduscrape.catalogue.phrases import words
from eduscrape.extract.rows import Row
from eduscrape.extract.values import State, Value

_FEWEST_SCATTERED_ROWS = 3


def check_structure(context: AuditContext) -> None:
    _check_strays(context)
    _check_crowded(context)
    _check_scattered(context)


def _check_strays(context: AuditContext) -> None:
    by_row: dict[str, dict[Entry, list[Value]]] = defaultdict(dict)
    for (row, name), values in context.marks.strays.items():
        entry = context.section.entries[row, name]
        if row and context.profile.uses(entry) and not _is_other_use(context, entry, values):
            by_row[row][entry] = values
    for row, strays in by_row.items():
        if row not in context.marks.rows and len(strays) > 1:
            _report_absent_row_tag(context, row, strays)
            continue
        for entry, values in strays.items():
            for value in values:
                context.get_or_create_finding("outside-parent", entry).add_occurrence(value.cell)


def _report_absent_row_tag(context: AuditContext, row: str, strays: dict[Entry, list[Value]]) -> None:
    """Make one finding for all the fields, since they have one cause."""
    finding = context.get_or_create_finding(
        "outside-parent",
        next(iter(strays)),
        variant="no_row",
        tags=[entry.tag for entry in strays],
        html=context.sample(context.row_entry(row)),
    )
    for values in strays.values():
        finding.add_occurrence(values[0].cell, count=len(values))


def _is_other_use(context: AuditContext, entry: Entry, values: list[Value]) -> bool:
    """Return whether these are a footer's phone, a heading or a generator's own row, and no row lacks the field."""
    are_headings = all(value.cell.element in ("tr", "th") or value.state is State.HEADING for value in values)
    if not are_headings and entry.tag not in words("markup.schema_org_tags"):
        return False
    if any(not row.is_placeholder for row in context.marks.stray_rows):
        return False
    rows = real_rows(context.marks, entry.parent or "")
    return bool(rows) and all(entry.tag in row.fields for row in rows)


def _check_crowded(context: AuditContext) -> None:
    for name, tag, records in context.marks.crowded:
        finding = context.get_or_create_finding("many-records-in-one-parent", context.row_entry(name), records=0)
        finding.add_occurrence(tag)
        finding.params["records"] += records


def _check_scattered(context: AuditContext) -> None:
    for name in context.marks.rows:
        rows = real_rows(context.marks, name)
        if _are_scattered(rows):
            finding = context.get_or_create_finding("one-record-in-many-parents", context.row_entry(name))
            for row in rows:
                finding.add_occurrence(row.cell)


def _are_scattered(rows: list[Row]) -> bool:
    """Return whether a table of labels and values has the row tag on every line, so that each row holds one field."""
    names: set[str] = set()
    for row in rows:
        if len(row.fields) > 1:
            return False
        names.update(row.fields)
    return len(names) >= _FEWEST_SCATTERED_ROWS
