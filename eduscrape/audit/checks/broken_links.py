"""The findings about links to documents."""

from collections.abc import Mapping

from eduscrape.audit.context import AuditContext
from eduscrape.audit.item_links import NOT_TRIED, LinkResult, Links, item_links
from eduscrape.audit.outcomes import Outcome
from eduscrape.audit.record_parts import Example
from eduscrape.catalogue.model import Entry
from eduscrape.unmarked.learned import Learned


def check_links(context: AuditContext, learned: Learned, results: Mapping[str, LinkResult]) -> None:
    links = Links(context, learned, results)
    reported = set()
    for entry, cell, url in item_links(context, learned):
        result = links.result(url, cell.content.url)
        if result and _has_failed(result) and (entry, url) not in reported:
            reported.add((entry, url))
            _report(context, entry, url, result, {"url": cell.content.url, "line": cell.line, "snippet": None})

    reported_urls = {url for _, url in reported}
    for document in context.pages.documents or ():
        result = results.get(document.url)
        if result and _has_failed(result) and document.url not in reported_urls and document.referrer:
            _report(context, None, document.url, result, document.referrer)


def _has_failed(result: LinkResult) -> bool:
    return result.outcome != Outcome.OK and result != NOT_TRIED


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
