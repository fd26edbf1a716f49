"""What was found inside the section's documents. What we could not read is never held against the site."""

from eduscrape.audit.clauses import clause_of
from eduscrape.audit.context import AuditContext
from eduscrape.audit.findings import FindingDraft
from eduscrape.audit.outcomes import FILE_UNREAD, Outcome
from eduscrape.audit.section_pages import LinkedDocument
from eduscrape.catalogue.model import Entry

_PHOTO_FORMATS = frozenset({"jpeg", "png", "gif", "webp"})


def check_documents(context: AuditContext) -> None:
    for document in context.pages.documents or ():
        entry = context.section.entries.get((document.parent, document.tag or ""))
        findings = []
        was_left_unparsed = document.outcome == Outcome.INTERRUPTED and document.sha256
        if document.outcome in FILE_UNREAD or document.outcome == Outcome.DOCUMENT_LIMIT or was_left_unparsed:
            findings.append(context.findings.get_or_create("document-unread", link=document.url))
        may_be_a_photo = document.format in _PHOTO_FORMATS and not (entry and entry.kind == "document")
        if document.has_text is False and not may_be_a_photo:
            findings.append(_finding(context, "document-no-text", entry, document))
        if document.forbids_copying:
            findings.append(_finding(context, "document-copying-forbidden", entry, document))
        if document.signature == "none" and entry and entry.needs_signature:
            findings.append(_finding(context, "document-unsigned", entry, document))
        for finding in findings:
            where = document.referrer or {"url": document.url, "line": None, "snippet": None}
            finding.add_occurrence({**where, "snippet": f'<a href="{document.url}">'})


def _finding(context: AuditContext, code: str, entry: Entry | None, document: LinkedDocument) -> FindingDraft:
    about = {"link": document.url, "clause": clause_of(code)}
    if entry is None:
        return context.findings.get_or_create(code, (None, None), variant="untagged", **about)
    return context.findings.get_or_create(code, entry.pair, label=dict(entry.label), **about)
