"""Links to documents: which to check, and the findings about them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from urllib.parse import urldefrag

from eduscrape.audit.case import Case
from eduscrape.audit.outcomes import Outcome
from eduscrape.catalogue.model import Entry
from eduscrape.extract.values import Value
from eduscrape.files.urls import is_web_url


@dataclass(frozen=True)
class LinkVerdict:
    outcome: Outcome
    #: False for a link that works, and for one that we could not judge.
    is_broken: bool


def document_links(case: Case) -> Iterator[tuple[Entry, Value, str]]:
    for entry, values in case.values.items():
        if entry.kind in ("document", "text_or_link"):
            for value in values:
                yield from ((entry, value, urldefrag(url).url) for url in value.urls if is_web_url(url))


def check_links(case: Case, verdicts: Mapping[str, LinkVerdict]) -> None:
    reported = set()
    for entry, value, url in document_links(case) if verdicts else ():
        verdict = verdicts.get(url)
        if verdict is None or verdict.outcome == Outcome.OK or (entry, url) in reported:
            continue
        reported.add((entry, url))
        if verdict.is_broken:
            finding = case.get_or_create_finding("link-broken", entry, link=url, outcome=verdict.outcome.value)
        else:
            finding = case.findings.open("link-unchecked", link=url, outcome=verdict.outcome.value)
            if verdict.outcome == Outcome.INTERRUPTED:
                finding.params |= {"link": url, "outcome": verdict.outcome.value}
        finding.note({"url": value.cell.content.url, "line": value.cell.line, "snippet": f'<a href="{url}">'})
