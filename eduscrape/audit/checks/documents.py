"""What was found inside the section's documents. What we could not read is never held against the site."""

from collections.abc import Iterator

from eduscrape.audit.clauses import clause_of
from eduscrape.audit.context import AuditContext
from eduscrape.audit.examples import page_example
from eduscrape.audit.findings import FindingDraft
from eduscrape.audit.outcomes import FILE_UNREAD, Outcome
from eduscrape.audit.section_pages import LinkedDocument
from eduscrape.catalogue.model import Entry

_PHOTO_FORMATS = frozenset({"jpeg", "png", "gif", "webp"})


def check_documents(context: AuditContext) -> None:
    for document in context.pages.documents or ():
        where = document.referrer or page_example(document.url)
        for finding in _findings_about(context, document):
            finding.add_occurrence({**where, "snippet": f'<a href="{document.url}">'})


def _findings_about(context: AuditContext, document: LinkedDocument) -> Iterator[FindingDraft]:
    entry = context.section.entries.get((document.parent, document.tag or ""))
    if _is_unread(document):
        yield context.findings.get_or_create("document-unread", link=document.url)
    may_be_a_photo = document.format in _PHOTO_FORMATS and not (entry and entry.kind == "document")
    if document.has_text is False and not may_be_a_photo:
        yield _finding(context, "document-no-text", entry, document)
    if document.forbids_copying:
        yield _finding(context, "document-copying-forbidden", entry, document)
    if document.signature == "none" and entry and entry.needs_signature:
        yield _finding(context, "document-unsigned", entry, document)


def _is_unread(document: LinkedDocument) -> bool:
    if document.outcome == Outcome.INTERRUPTED:
        return bool(document.sha256)  # It was downloaded, and left unparsed.
    return document.outcome in FILE_UNREAD or document.outcome == Outcome.DOCUMENT_LIMIT


def _finding(context: AuditContext, code: str, entry: Entry | None, document: LinkedDocument) -> FindingDraft:
    about = {"link": document.url, "clause": clause_of(code)}
    if entry is None:
        return context.findings.get_or_create(code, (None, None), variant="untagged", **about)
    return context.findings.get_or_create(code, entry.pair, label=dict(entry.label), **about)
