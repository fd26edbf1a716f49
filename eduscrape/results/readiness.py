"""Whether a site is ready for an inspection. A score of 100 says nothing of most of what an inspector looks at."""

from collections import defaultdict
from typing import Literal, NamedTuple

from eduscrape.audit.record_parts import Finding
from eduscrape.results.summary import SiteResult

Verdict = Literal["ready", "not_ready", "unknown"]

#: The findings that stand in the way whatever the score, the gravest first.
OBSTACLE_CODES = (
    "section-missing",
    "link-broken",
    "out-of-date",
    "picture-only",
    "document-no-text",
    "document-unsigned",
    "nonstandard-address",
    "sveden-not-linked",
    "ministry-not-linked",
    "link-text-unclear",
)


class Obstacle(NamedTuple):
    code: str
    #: With the section of each.
    findings: list[tuple[str, Finding]]


class Readiness(NamedTuple):
    verdict: Verdict
    obstacles: list[Obstacle]
    #: The figures that are below 100: ``disclosure``, ``score``.
    short_figures: list[str]
    #: What the run did not look at: ``pages``, ``site``, ``links``, ``documents``, ``some_documents``.
    unchecked: list[str]


def readiness_of(site: SiteResult) -> Readiness:
    by_code = defaultdict(list)
    for record in site.records:
        for finding in record["findings"]:
            by_code[finding["code"]].append((record["section"], finding))
    obstacles = [Obstacle(code, by_code[code]) for code in OBSTACLE_CODES if code in by_code]
    figures = {"disclosure": site.disclosure, "score": site.score}
    short = [name for name, figure in figures.items() if figure is not None and figure < 100]
    has_documents = all("documents" in record for record in site.records)
    looked_at = {
        "pages": not site.provisional,
        "site": any(record.get("site_checked") for record in site.records),
        "links": has_documents or site.first.get("links", "off") != "off",
        "documents": has_documents,
        "some_documents": not has_documents or by_code.keys().isdisjoint(("document-unread", "link-unchecked")),
    }
    is_known = looked_at["pages"] and looked_at["site"]
    verdict: Verdict = "not_ready" if obstacles or short else "ready" if is_known else "unknown"
    return Readiness(verdict, obstacles, short, [name for name, was_done in looked_at.items() if not was_done])
