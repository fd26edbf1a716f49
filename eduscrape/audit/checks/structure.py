"""Fields and row tags that stand in the wrong place."""

from collections import defaultdict
from collections.abc import Iterator

from eduscrape.audit.context import AuditContext
from eduscrape.audit.score import real_rows
from eduscrape.catalogue.model import Entry
from eduscrape.catalogue.phrases import words
from eduscrape.extract.rows import Row
from eduscrape.extract.values import State, Value

_FEWEST_SCATTERED_ROWS = 3


def check_structure(context: AuditContext) -> None:
    _check_strays(context)
    for name, tag, records in context.marks.crowded:
        finding = context.get_or_create_finding(
            "many-records-in-one-parent", context.row_entry(name), records=0
        ).add_occurrence(tag)
        finding.params["records"] += records
    for name in context.marks.rows:
        for row in _scattered(real_rows(context.marks, name)):
            context.get_or_create_finding("one-record-in-many-parents", context.row_entry(name)).add_occurrence(
                row.cell
            )


def _check_strays(context: AuditContext) -> None:
    by_row: dict[str, dict[Entry, list[Value]]] = defaultdict(dict)
    for (row, name), values in context.marks.strays.items():
        entry = context.section.entries[row, name]
        if row and context.profile.uses(entry) and not _is_other_use(context, entry, values):
            by_row[row][entry] = values
    for row, strays in by_row.items():
        if row not in context.marks.rows and len(strays) > 1:  # One cause: the row tag is absent.
            html, tags = context.sample(context.row_entry(row)), [entry.tag for entry in strays]
            finding = context.get_or_create_finding(
                "outside-parent", next(iter(strays)), variant="no_row", tags=tags, html=html
            )
            for values in strays.values():
                finding.add_occurrence(values[0].cell, count=len(values))
            continue
        for entry, values in strays.items():
            for value in values:
                context.get_or_create_finding("outside-parent", entry).add_occurrence(value.cell)


def _is_other_use(context: AuditContext, entry: Entry, values: list[Value]) -> bool:
    """A phone in the footer, a heading or a generator's own table row is not astray if every row has that field."""
    rows = real_rows(context.marks, entry.parent or "")
    looks_unrelated = entry.tag in words("markup.schema_org_tags") or all(
        value.cell.element in ("tr", "th") or value.state is State.HEADING for value in values
    )
    has_stray_rows = any(not row.is_placeholder for row in context.marks.stray_rows)
    return looks_unrelated and bool(rows) and not has_stray_rows and all(entry.tag in row.fields for row in rows)


def _scattered(rows: list[Row]) -> Iterator[Row]:
    """The rows of a label-and-value table that has the row tag on every line: each holds one field, all different."""
    names = [name for row in rows for name in row.fields]
    if all(len(row.fields) <= 1 for row in rows) and len(set(names)) >= _FEWEST_SCATTERED_ROWS:
        yield from rows
