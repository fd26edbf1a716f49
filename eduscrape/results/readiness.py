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
    "document-copying-forbidden",
    "no-daily-menu",
    "no-diet-menu",
    "no-caterers",
    "no-suppliers",
    "no-catering-feedback",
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
    #: What the run did not look at: ``pages``, ``site``, ``items``, ``links``, ``other_links``, ``documents``,
    #: ``some_documents``.
    unchecked: list[str]


def readiness_of(site: SiteResult) -> Readiness:
    by_code = defaultdict(list)
    for record in site.records:
        for finding in record["findings"]:
            by_code[finding["code"]].append((record["section"], finding))
    obstacles = []
    for code in OBSTACLE_CODES:
        if faults := [(section, finding) for section, finding in by_code.get(code, ()) if not _is_question(finding)]:
            obstacles.append(Obstacle(code, faults))
    figures = {"disclosure": site.disclosure_max or site.disclosure, "score": site.score}
    short = [name for name, figure in figures.items() if figure is not None and figure < 100]
    has_documents = all("documents" in record for record in site.records)
    links = site.first.get("links", "off")
    looked_at = {
        "pages": not site.provisional,
        "site": any(record.get("site_checked") for record in site.records),
        "items": not site.doubts,
        "links": has_documents or links != "off",
        "other_links": has_documents or links != "sample",
        "documents": has_documents,
        "some_documents": not has_documents or by_code.keys().isdisjoint(("document-unread", "link-unchecked")),
    }
    is_known = looked_at["pages"] and looked_at["site"] and looked_at["items"]
    verdict: Verdict = "not_ready" if obstacles or short else "ready" if is_known else "unknown"
    return Readiness(verdict, obstacles, short, [name for name, was_done in looked_at.items() if not was_done])


def _is_question(finding: Finding) -> bool:
    """Whether it is a fault only under a condition that is not known."""
    return finding["severity"] == "notice" or finding["params"].get("variant") == "conditional"
