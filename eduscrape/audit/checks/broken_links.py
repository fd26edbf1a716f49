"""Links to documents: which to check, and the findings about them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from urllib.parse import urldefrag

from eduscrape.audit.context import AuditContext
from eduscrape.audit.outcomes import Outcome
from eduscrape.catalogue.model import Entry
from eduscrape.extract.values import Value
from eduscrape.files.urls import is_web_url


@dataclass(frozen=True)
class LinkResult:
    outcome: Outcome
    #: False for a link that works, and for one that we could not judge.
    is_broken: bool


def document_links(context: AuditContext) -> Iterator[tuple[Entry, Value, str]]:
    for entry, values in context.values.items():
        if entry.kind in ("document", "text_or_link"):
            for value in values:
                yield from ((entry, value, urldefrag(url).url) for url in value.urls if is_web_url(url))


def check_links(context: AuditContext, results: Mapping[str, LinkResult]) -> None:
    reported = set()
    for entry, value, url in document_links(context) if results else ():
        result = results.get(url)
        if result is None or result.outcome == Outcome.OK or (entry, url) in reported:
            continue
        reported.add((entry, url))
        if result.is_broken:
            finding = context.get_or_create_finding("link-broken", entry, link=url, outcome=result.outcome.value)
        else:
            finding = context.findings.get_or_create("link-unchecked", link=url, outcome=result.outcome.value)
            if result.outcome == Outcome.INTERRUPTED:
                finding.params |= {"link": url, "outcome": result.outcome.value}
        finding.add_occurrence({"url": value.cell.content.url, "line": value.cell.line, "snippet": f'<a href="{url}">'})
