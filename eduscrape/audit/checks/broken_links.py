"""Links to documents: which to check, and the findings about them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from urllib.parse import urldefrag

from eduscrape.audit.context import AuditContext
from eduscrape.audit.outcomes import Outcome
from eduscrape.audit.record_parts import Example
from eduscrape.catalogue.model import Entry
from eduscrape.extract.learned import Learned
from eduscrape.extract.values import Value
from eduscrape.files.urls import is_web_url
from eduscrape.layout.cells import Cell

DOCUMENT_KINDS = ("document", "text_or_link")


@dataclass(frozen=True)
class LinkResult:
    outcome: Outcome
    #: False for a link that works, and for one that we could not judge.
    is_broken: bool
    #: What the first bytes tell, if they were asked for alone.
    format: str | None = None


def document_links(context: AuditContext, learned: Learned) -> Iterator[tuple[Entry, Value[Cell], str]]:
    """The links of the items that are or may be documents, marked up or not."""
    for entry, marked in context.values.items():
        if entry.kind in DOCUMENT_KINDS:
            for value in (*marked, *_learned_values(entry, learned)):
                yield from ((entry, value, urldefrag(url).url) for url in value.urls if is_web_url(url))


def check_links(context: AuditContext, learned: Learned, results: Mapping[str, LinkResult]) -> None:
    failed = {url: result for url, result in results.items() if result.outcome != Outcome.OK}
    reported = set()
    for entry, value, url in document_links(context, learned) if failed else ():
        if url in failed and (entry, url) not in reported:
            reported.add((entry, url))
            where: Example = {"url": value.cell.content.url, "line": value.cell.line, "snippet": None}
            _report(context, entry, url, failed[url], where)
    of_items = {url for _, url in reported}
    for document in context.pages.documents or ():
        if document.url in failed and document.url not in of_items and document.referrer:
            _report(context, None, document.url, failed[document.url], document.referrer)


def _learned_values(entry: Entry, learned: Learned) -> list[Value[Cell]]:
    if entry.parent is None:
        return learned.standalone.get(entry.tag, [])
    rows = (*learned.rows.get(entry.parent, ()), *learned.marked_rows.get(entry.parent, ()))
    return [value for row in rows for value in row.fields.get(entry.tag, ())]


def _report(context: AuditContext, entry: Entry | None, url: str, result: LinkResult, where: Example) -> None:
    outcome = result.outcome.value
    if not result.is_broken:
        finding = context.findings.get_or_create("link-unchecked", link=url, outcome=outcome)
        if result.outcome == Outcome.INTERRUPTED:
            finding.params |= {"link": url, "outcome": outcome}
    elif entry:
        finding = context.get_or_create_finding("link-broken", entry, link=url, outcome=outcome)
    else:
        finding = context.findings.get_or_create("link-broken", variant="untagged", link=url, outcome=outcome)
    finding.add_occurrence({**where, "snippet": f'<a href="{url}">'})
