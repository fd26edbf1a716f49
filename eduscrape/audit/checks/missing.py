"""What is not found. Runs last, and charges each lost point to its one cause, which another check may have named."""

from collections.abc import Sequence
from typing import Any

from eduscrape.audit.case import Case
from eduscrape.audit.checks.values import finding_for_lack, is_all_filler
from eduscrape.audit.checks.visibility import BURIED_CODES
from eduscrape.audit.examples import page_example
from eduscrape.audit.findings import MAX_EXAMPLES, Draft
from eduscrape.audit.score import credit, earns_credit, real_rows
from eduscrape.catalogue.model import Entry
from eduscrape.catalogue.phrases import words
from eduscrape.extract.values import CREDITED, Value


def check_missing(case: Case) -> None:
    if not _has_any_markup(case):
        if case.pages.can_be_scored and case.scored:
            lost = [entry for entry in case.scored if not earns_credit(case.values.get(entry, ()))]
            finding = case.findings.open("no-markup", html=case.template)
            _note_absence(case, finding).costs(sum(map(case.worth, lost)))
        return
    for entry in case.section.entries.values():
        if entry.optional or not case.profile.uses(entry):
            continue
        if entry.kind == "row":
            _check_row(case, entry)
        elif entry.parent is None and not earns_credit(values := case.values[entry]):
            cause = _cause_in(case, entry, values) if values else _buried(case, entry) or _missing(case, entry)
            if cause:
                cause.costs(case.worth(entry))


def _has_any_markup(case: Case) -> bool:
    marks, furniture = case.marks, words("markup.furniture_tags")
    return bool(
        marks.rows
        or marks.strays
        or marks.standalone.keys() - furniture
        or any(
            mark.meaning.standing != "unknown" and mark.written not in furniture | words("markup.schema_org_tags")
            for mark in marks.unlisted
        )
        or any(_buried(case, entry) for entry in case.scored if entry.tag not in furniture)
    )


def _check_row(case: Case, entry: Entry) -> None:
    fields = [f for f in case.section.rows[entry.tag] if case.profile.uses(f) and not f.optional and f.kind != "row"]
    tagged, rows = case.marks.rows.get(entry.tag, []), real_rows(case.marks, entry.tag)
    lost_by_row_tag = case.worth(entry) * (1 - credit(entry, case.marks))
    if is_all_filler(case, entry.tag):
        case.get_or_create_finding("value-empty", entry).costs(lost_by_row_tag + sum(map(case.worth, fields)))
        return
    if tagged and not credit(entry, case.marks):
        _misspelt(case, entry).costs(lost_by_row_tag)
    causes_named = any(_buried(case, f) or case.findings.get("outside-parent", f.pair) for f in fields)
    if rows and (causes_named or len(fields) < 2 or any(row.fields for row in rows)):
        for field in fields:
            _check_field(case, entry, field)
        return
    if rows:  # One cause: no cell of any row is marked.
        if case.pages.can_be_scored:
            params = {"variant": "all", "rows": len(rows), "label": dict(entry.label), "html": case.sample(entry)}
            finding = case.findings.open("field-missing", (entry.tag, None), **params, **_unread_pages(case))
            for row in rows:
                finding.note(row.cell)
            finding.costs(sum(map(case.worth, fields)))
        return

    lost = sum(map(case.worth, fields)) + (0 if tagged else case.worth(entry))
    causes = [case.findings.get("outside-parent", field.pair) for field in fields]
    cause = next(filter(None, causes), None) or _buried(case, entry)
    if cause := cause or _missing(case, entry, variant="placeholder" if tagged else "row"):
        cause.costs(lost)


def _check_field(case: Case, row_entry: Entry, entry: Entry) -> None:
    rows = real_rows(case.marks, row_entry.tag)
    share = case.worth(entry) / len(rows)
    is_anywhere, unread, can_be_scored = bool(case.values[entry]), _unread_pages(case), case.pages.can_be_scored
    known_cause = (
        case.findings.get("outside-parent", entry.pair)
        or (case.findings.get("one-record-in-many-parents", row_entry.pair) if is_anywhere else None)
        or _buried(case, entry)
    )
    # A finding explains only as many rows as it has tags, except that scattering explains them all.
    explained = 0 if not known_cause else len(rows) if known_cause.pair != entry.pair else known_cause.count
    for row in rows:
        values = row.fields.get(entry.tag, ())
        if earns_credit(values):
            if not row.exact:
                _misspelt(case, row_entry).costs(share)
        elif values:
            _cause_in(case, entry, values).costs(share)
        elif known_cause and explained:
            explained -= 1
            known_cause.costs(share)
        elif can_be_scored:
            finding = case.get_or_create_finding("field-missing", entry, rows=len(rows), **unread).note(row.cell)
            finding.severity = "notice" if entry.unconfirmed else finding.severity
            finding.costs(share)
    if missing := case.findings.get("field-missing", entry.pair):  # The explained rows lack the field all the same.
        missing.count = sum(entry.tag not in row.fields for row in rows)


def _cause_in(case: Case, entry: Entry, values: Sequence[Value]) -> Draft:
    if any(value.state in CREDITED for value in values):
        return _misspelt(case, entry)
    return finding_for_lack(case, entry, values[0])


def _misspelt(case: Case, entry: Entry) -> Draft:
    return case.findings.open("misspelt-tag", entry.pair)


def _buried(case: Case, entry: Entry) -> Draft | None:
    return next(filter(None, (case.findings.get(code, entry.pair) for code in BURIED_CODES.values())), None)


def _missing(case: Case, entry: Entry, variant: str | None = None) -> Draft | None:
    if not case.pages.can_be_scored:  # It may be on a page that we failed to read.
        return None
    variant = "unconfirmed" if entry.unconfirmed else variant or ("required" if entry.never_absent else None)
    finding = case.get_or_create_finding("tag-missing", entry, **({"variant": variant} if variant else {}))
    finding.severity = "notice" if entry.unconfirmed else finding.severity
    return _note_absence(case, finding)


def _note_absence(case: Case, finding: Draft) -> Draft:
    finding.params |= _unread_pages(case)
    return finding.note(page_example(case.pages.fetched[0].url))


def _unread_pages(case: Case) -> dict[str, Any]:
    """What is not found may have been on a page that is dead."""
    dead = [failed.url for failed in case.pages.failed[:MAX_EXAMPLES]]
    return {"unread_pages": dead} if dead else {}
