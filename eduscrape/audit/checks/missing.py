"""What is not found. Runs last, and charges each lost point to its one cause, which another check may have named."""

from collections.abc import Sequence
from typing import Any

from eduscrape.audit.checks.values import finding_for_lack, is_all_filler
from eduscrape.audit.checks.visibility import BURIED_CODES
from eduscrape.audit.context import AuditContext
from eduscrape.audit.examples import page_example
from eduscrape.audit.findings import MAX_EXAMPLES, FindingDraft
from eduscrape.audit.score import credit, earns_credit, real_rows
from eduscrape.catalogue.model import Entry
from eduscrape.catalogue.phrases import words
from eduscrape.extract.values import CREDITED, Value


def check_missing(context: AuditContext) -> None:
    if not _has_any_markup(context):
        _report_no_markup(context)
        return
    for entry in context.section.entries.values():
        if entry.optional or not context.profile.uses(entry):
            continue
        if entry.kind == "row":
            _check_row(context, entry)
        elif entry.parent is None:
            _check_standalone(context, entry)


def _has_any_markup(context: AuditContext) -> bool:
    marks = context.marks
    furniture = words("markup.furniture_tags")
    if marks.rows or marks.strays or marks.standalone.keys() - furniture:
        return True
    unrelated = furniture | words("markup.schema_org_tags")
    if any(mark.meaning.standing != "unknown" and mark.written not in unrelated for mark in marks.unlisted):
        return True
    return any(_buried_finding(context, entry) for entry in context.scored if entry.tag not in furniture)


def _report_no_markup(context: AuditContext) -> None:
    if not context.pages.can_be_scored or not context.scored:
        return
    lost = [entry for entry in context.scored if not earns_credit(context.values.get(entry, ()))]
    finding = context.findings.get_or_create("no-markup", html=context.template)
    _note_absence(context, finding)
    finding.add_points(_points_of(context, lost))


def _check_standalone(context: AuditContext, entry: Entry) -> None:
    values = context.values[entry]
    if earns_credit(values):
        return
    cause: FindingDraft | None
    if values:
        cause = _cause_in_values(context, entry, values)
    else:
        cause = _buried_finding(context, entry) or _report_missing_tag(context, entry)
    if cause:
        cause.add_points(context.max_points(entry))


def _check_row(context: AuditContext, entry: Entry) -> None:
    fields = _required_fields(context, entry)
    row_credit = credit(entry, context.marks)
    lost_by_row_tag = context.max_points(entry) * (1 - row_credit)
    if is_all_filler(context, entry.tag):
        context.get_or_create_finding("value-empty", entry).add_points(lost_by_row_tag + _points_of(context, fields))
        return
    if context.marks.rows.get(entry.tag) and not row_credit:
        _misspelt_finding(context, entry).add_points(lost_by_row_tag)

    if not real_rows(context.marks, entry.tag):
        _report_no_rows(context, entry, fields)
    elif _lacks_all_fields(context, entry, fields):
        _report_all_fields_missing(context, entry, fields)
    else:
        for field in fields:
            _check_field(context, entry, field)


def _required_fields(context: AuditContext, row_entry: Entry) -> list[Entry]:
    used = filter(context.profile.uses, context.section.rows[row_entry.tag])
    return [field for field in used if not field.optional and field.kind != "row"]


def _lacks_all_fields(context: AuditContext, row_entry: Entry, fields: Sequence[Entry]) -> bool:
    """Return whether no cell of any row is marked, which is one fault, and no other finding says why."""
    if len(fields) < 2 or any(row.fields for row in real_rows(context.marks, row_entry.tag)):
        return False
    return not any(_buried_finding(context, field) or _stray_finding(context, field) for field in fields)


def _report_all_fields_missing(context: AuditContext, row_entry: Entry, fields: Sequence[Entry]) -> None:
    if not context.pages.can_be_scored:
        return
    rows = real_rows(context.marks, row_entry.tag)
    finding = context.findings.get_or_create(
        "field-missing",
        (row_entry.tag, None),
        variant="all",
        rows=len(rows),
        label=dict(row_entry.label),
        html=context.sample(row_entry),
        **_unread_pages(context),
    )
    for row in rows:
        finding.add_occurrence(row.cell)
    finding.add_points(_points_of(context, fields))


def _report_no_rows(context: AuditContext, row_entry: Entry, fields: Sequence[Entry]) -> None:
    lost = _points_of(context, fields)
    if context.marks.rows.get(row_entry.tag):
        variant = "placeholder"
    else:
        variant = "row"
        lost += context.max_points(row_entry)
    for field in fields:
        if stray := _stray_finding(context, field):
            stray.add_points(lost)
            return
    cause = _buried_finding(context, row_entry) or _report_missing_tag(context, row_entry, variant)
    if cause:
        cause.add_points(lost)


def _check_field(context: AuditContext, row_entry: Entry, entry: Entry) -> None:
    rows = real_rows(context.marks, row_entry.tag)
    share = context.max_points(entry) / len(rows)
    known_cause, explained_rows = _known_cause(context, row_entry, entry, len(rows))
    for row in rows:
        values = row.fields.get(entry.tag, ())
        if earns_credit(values):
            if not row.exact:
                _misspelt_finding(context, row_entry).add_points(share)
        elif values:
            _cause_in_values(context, entry, values).add_points(share)
        elif known_cause and explained_rows:
            explained_rows -= 1
            known_cause.add_points(share)
        elif context.pages.can_be_scored:
            _missing_field_finding(context, entry, len(rows)).add_occurrence(row.cell).add_points(share)
    if missing := context.findings.get("field-missing", entry.pair):  # The explained rows lack the field all the same.
        missing.count = sum(entry.tag not in row.fields for row in rows)


def _known_cause(context: AuditContext, row_entry: Entry, entry: Entry, rows: int) -> tuple[FindingDraft | None, int]:
    """Return the earlier finding that says why rows lack a field, and how many of the rows it explains."""
    if stray := _stray_finding(context, entry):
        return stray, stray.count
    scattered = context.findings.get("one-record-in-many-parents", row_entry.pair)
    if scattered and context.values[entry]:
        return scattered, rows
    if buried := _buried_finding(context, entry):
        return buried, buried.count
    return None, 0


def _cause_in_values(context: AuditContext, entry: Entry, values: Sequence[Value]) -> FindingDraft:
    """Return the finding that says why these values earn no credit."""
    if any(value.state in CREDITED for value in values):
        return _misspelt_finding(context, entry)
    return finding_for_lack(context, entry, values[0])


def _misspelt_finding(context: AuditContext, entry: Entry) -> FindingDraft:
    return context.findings.get_or_create("misspelt-tag", entry.pair)


def _stray_finding(context: AuditContext, entry: Entry) -> FindingDraft | None:
    return context.findings.get("outside-parent", entry.pair)


def _buried_finding(context: AuditContext, entry: Entry) -> FindingDraft | None:
    """Return the finding that the tag stands in a comment or a script, if there is one."""
    for code in BURIED_CODES.values():
        if finding := context.findings.get(code, entry.pair):
            return finding
    return None


def _missing_field_finding(context: AuditContext, entry: Entry, rows: int) -> FindingDraft:
    finding = context.findings.get("field-missing", entry.pair)
    if finding is None:
        finding = context.get_or_create_finding("field-missing", entry, rows=rows, **_unread_pages(context))
    if entry.unconfirmed:
        finding.severity = "notice"
    return finding


def _report_missing_tag(context: AuditContext, entry: Entry, variant: str | None = None) -> FindingDraft | None:
    """Return the new finding, or None if the tag may be on a page that we failed to read."""
    if not context.pages.can_be_scored:
        return None
    if entry.unconfirmed:
        variant = "unconfirmed"
    elif entry.never_absent and not variant:
        variant = "required"
    params = {"variant": variant} if variant else {}
    finding = context.get_or_create_finding("tag-missing", entry, **params)
    if entry.unconfirmed:
        finding.severity = "notice"
    _note_absence(context, finding)
    return finding


def _note_absence(context: AuditContext, finding: FindingDraft) -> None:
    finding.params |= _unread_pages(context)
    finding.add_occurrence(page_example(context.pages.fetched[0].url))


def _unread_pages(context: AuditContext) -> dict[str, Any]:
    """Return the parameter that lists the dead pages, on which what is not found may have been."""
    dead = [failed.url for failed in context.pages.failed[:MAX_EXAMPLES]]
    return {"unread_pages": dead} if dead else {}


def _points_of(context: AuditContext, entries: Sequence[Entry]) -> float:
    return sum(map(context.max_points, entries))
