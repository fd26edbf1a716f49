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
        if context.pages.can_be_scored and context.scored:
            lost = [entry for entry in context.scored if not earns_credit(context.values.get(entry, ()))]
            finding = context.findings.get_or_create("no-markup", html=context.template)
            _note_absence(context, finding).add_points(sum(map(context.max_points, lost)))
        return
    for entry in context.section.entries.values():
        if entry.optional or not context.profile.uses(entry):
            continue
        if entry.kind == "row":
            _check_row(context, entry)
        elif entry.parent is None and not earns_credit(values := context.values[entry]):
            cause = _cause_in(context, entry, values) if values else _buried(context, entry) or _missing(context, entry)
            if cause:
                cause.add_points(context.max_points(entry))


def _has_any_markup(context: AuditContext) -> bool:
    marks, furniture = context.marks, words("markup.furniture_tags")
    return bool(
        marks.rows
        or marks.strays
        or marks.standalone.keys() - furniture
        or any(
            mark.meaning.standing != "unknown" and mark.written not in furniture | words("markup.schema_org_tags")
            for mark in marks.unlisted
        )
        or any(_buried(context, entry) for entry in context.scored if entry.tag not in furniture)
    )


def _check_row(context: AuditContext, entry: Entry) -> None:
    fields = [
        f for f in context.section.rows[entry.tag] if context.profile.uses(f) and not f.optional and f.kind != "row"
    ]
    tagged, rows = context.marks.rows.get(entry.tag, []), real_rows(context.marks, entry.tag)
    lost_by_row_tag = context.max_points(entry) * (1 - credit(entry, context.marks))
    if is_all_filler(context, entry.tag):
        context.get_or_create_finding("value-empty", entry).add_points(
            lost_by_row_tag + sum(map(context.max_points, fields))
        )
        return
    if tagged and not credit(entry, context.marks):
        _misspelt(context, entry).add_points(lost_by_row_tag)
    causes_named = any(_buried(context, f) or context.findings.get("outside-parent", f.pair) for f in fields)
    if rows and (causes_named or len(fields) < 2 or any(row.fields for row in rows)):
        for field in fields:
            _check_field(context, entry, field)
        return
    if rows:  # One cause: no cell of any row is marked.
        if context.pages.can_be_scored:
            params = {"variant": "all", "rows": len(rows), "label": dict(entry.label), "html": context.sample(entry)}
            finding = context.findings.get_or_create(
                "field-missing", (entry.tag, None), **params, **_unread_pages(context)
            )
            for row in rows:
                finding.add_occurrence(row.cell)
            finding.add_points(sum(map(context.max_points, fields)))
        return

    lost = sum(map(context.max_points, fields)) + (0 if tagged else context.max_points(entry))
    causes = [context.findings.get("outside-parent", field.pair) for field in fields]
    cause = next(filter(None, causes), None) or _buried(context, entry)
    if cause := cause or _missing(context, entry, variant="placeholder" if tagged else "row"):
        cause.add_points(lost)


def _check_field(context: AuditContext, row_entry: Entry, entry: Entry) -> None:
    rows = real_rows(context.marks, row_entry.tag)
    share = context.max_points(entry) / len(rows)
    is_anywhere, unread, can_be_scored = (
        bool(context.values[entry]),
        _unread_pages(context),
        context.pages.can_be_scored,
    )
    known_cause = (
        context.findings.get("outside-parent", entry.pair)
        or (context.findings.get("one-record-in-many-parents", row_entry.pair) if is_anywhere else None)
        or _buried(context, entry)
    )
    # A finding explains only as many rows as it has tags, except that scattering explains them all.
    explained = 0 if not known_cause else len(rows) if known_cause.pair != entry.pair else known_cause.count
    for row in rows:
        values = row.fields.get(entry.tag, ())
        if earns_credit(values):
            if not row.exact:
                _misspelt(context, row_entry).add_points(share)
        elif values:
            _cause_in(context, entry, values).add_points(share)
        elif known_cause and explained:
            explained -= 1
            known_cause.add_points(share)
        elif can_be_scored:
            finding = context.get_or_create_finding("field-missing", entry, rows=len(rows), **unread).add_occurrence(
                row.cell
            )
            finding.severity = "notice" if entry.unconfirmed else finding.severity
            finding.add_points(share)
    if missing := context.findings.get("field-missing", entry.pair):  # The explained rows lack the field all the same.
        missing.count = sum(entry.tag not in row.fields for row in rows)


def _cause_in(context: AuditContext, entry: Entry, values: Sequence[Value]) -> FindingDraft:
    if any(value.state in CREDITED for value in values):
        return _misspelt(context, entry)
    return finding_for_lack(context, entry, values[0])


def _misspelt(context: AuditContext, entry: Entry) -> FindingDraft:
    return context.findings.get_or_create("misspelt-tag", entry.pair)


def _buried(context: AuditContext, entry: Entry) -> FindingDraft | None:
    return next(filter(None, (context.findings.get(code, entry.pair) for code in BURIED_CODES.values())), None)


def _missing(context: AuditContext, entry: Entry, variant: str | None = None) -> FindingDraft | None:
    if not context.pages.can_be_scored:  # It may be on a page that we failed to read.
        return None
    variant = "unconfirmed" if entry.unconfirmed else variant or ("required" if entry.never_absent else None)
    finding = context.get_or_create_finding("tag-missing", entry, **({"variant": variant} if variant else {}))
    finding.severity = "notice" if entry.unconfirmed else finding.severity
    return _note_absence(context, finding)


def _note_absence(context: AuditContext, finding: FindingDraft) -> FindingDraft:
    finding.params |= _unread_pages(context)
    return finding.add_occurrence(page_example(context.pages.fetched[0].url))


def _unread_pages(context: AuditContext) -> dict[str, Any]:
    """What is not found may have been on a page that is dead."""
    dead = [failed.url for failed in context.pages.failed[:MAX_EXAMPLES]]
    return {"unread_pages": dead} if dead else {}
