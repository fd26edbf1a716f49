"""Fields and row tags that stand in the wrong place."""

from collections import defaultdict
from collections.abc import Iterator

from eduscrape.audit.case import Case
from eduscrape.audit.score import real_rows
from eduscrape.catalogue.model import Entry
from eduscrape.catalogue.phrases import words
from eduscrape.extract.rows import Row
from eduscrape.extract.values import State, Value

_FEWEST_SCATTERED_ROWS = 3


def check_structure(case: Case) -> None:
    _check_strays(case)
    for name, tag, records in case.marks.crowded:
        finding = case.get_or_create_finding("many-records-in-one-parent", case.row_entry(name), records=0).note(tag)
        finding.params["records"] += records
    for name in case.marks.rows:
        for row in _scattered(real_rows(case.marks, name)):
            case.get_or_create_finding("one-record-in-many-parents", case.row_entry(name)).note(row.cell)


def _check_strays(case: Case) -> None:
    by_row: dict[str, dict[Entry, list[Value]]] = defaultdict(dict)
    for (row, name), values in case.marks.strays.items():
        entry = case.section.entries[row, name]
        if row and case.profile.uses(entry) and not _is_other_use(case, entry, values):
            by_row[row][entry] = values
    for row, strays in by_row.items():
        if row not in case.marks.rows and len(strays) > 1:  # One cause: the row tag is absent.
            html, tags = case.sample(case.row_entry(row)), [entry.tag for entry in strays]
            finding = case.get_or_create_finding(
                "outside-parent", next(iter(strays)), variant="no_row", tags=tags, html=html
            )
            for values in strays.values():
                finding.note(values[0].cell, count=len(values))
            continue
        for entry, values in strays.items():
            for value in values:
                case.get_or_create_finding("outside-parent", entry).note(value.cell)


def _is_other_use(case: Case, entry: Entry, values: list[Value]) -> bool:
    """A phone in the footer, a heading or a generator's own table row is not astray if every row has that field."""
    rows = real_rows(case.marks, entry.parent or "")
    looks_unrelated = entry.tag in words("markup.schema_org_tags") or all(
        value.cell.element in ("tr", "th") or value.state is State.HEADING for value in values
    )
    has_stray_rows = any(not row.is_placeholder for row in case.marks.stray_rows)
    return looks_unrelated and bool(rows) and not has_stray_rows and all(entry.tag in row.fields for row in rows)


def _scattered(rows: list[Row]) -> Iterator[Row]:
    """The rows of a label-and-value table that has the row tag on every line: each holds one field, all different."""
    names = [name for row in rows for name in row.fields]
    if all(len(row.fields) <= 1 for row in rows) and len(set(names)) >= _FEWEST_SCATTERED_ROWS:
        yield from rows
