"""Whether a site is ready for an inspection. A score of 100 says nothing of most of what an inspector looks at."""

from collections import defaultdict
from typing import Literal, NamedTuple

from eduscrape.audit.record_parts import Finding
from eduscrape.files.packaged import packaged_yaml
from eduscrape.results.summary import SiteResult

Verdict = Literal["ready", "not_ready", "unknown"]

SCHOOL_MEALS = "school-meals"
#: What stands in the way whatever the score, the gravest first. All but ``SCHOOL_MEALS`` are the codes of findings.
OBSTACLES = (
    "section-missing",
    "link-broken",
    "out-of-date",
    "picture-only",
    "document-no-text",
    "document-copying-forbidden",
    SCHOOL_MEALS,
    "nonstandard-address",
    "sveden-not-linked",
    "ministry-not-linked",
    "link-text-unclear",
)
# A site with any of these unchecked cannot be called ready.
_NEEDED_FOR_A_VERDICT = frozenset({"pages", "site", "items"})


class Obstacle(NamedTuple):
    name: str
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
    obstacles = _obstacles(site)
    short_figures = _short_figures(site)
    unchecked = _unchecked(site)
    verdict: Verdict
    if obstacles or short_figures:
        verdict = "not_ready"
    elif _NEEDED_FOR_A_VERDICT.isdisjoint(unchecked):
        verdict = "ready"
    else:
        verdict = "unknown"
    return Readiness(verdict, obstacles, short_figures, unchecked)


def is_obstacle(code: str) -> bool:
    return _obstacle_name(code) in OBSTACLES


def _obstacle_name(code: str) -> str:
    return SCHOOL_MEALS if code in packaged_yaml("glossary", "requirements.yaml")["school_meals"]["clauses"] else code


def _obstacles(site: SiteResult) -> list[Obstacle]:
    by_name = defaultdict(list)
    for record in site.records:
        for finding in record["findings"]:
            if not _is_question(finding):
                by_name[_obstacle_name(finding["code"])].append((record["section"], finding))
    return [Obstacle(name, by_name[name]) for name in OBSTACLES if name in by_name]


def _is_question(finding: Finding) -> bool:
    """Return whether it is a fault only under a condition that is not known."""
    return finding["severity"] == "notice" or finding["params"].get("variant") == "conditional"


def _short_figures(site: SiteResult) -> list[str]:
    figures = {"disclosure": site.disclosure_max or site.disclosure, "score": site.score}
    return [name for name, figure in figures.items() if figure is not None and figure < 100]


def _unchecked(site: SiteResult) -> list[str]:
    unchecked = []
    if site.provisional:
        unchecked.append("pages")
    if not any(record.get("site_checked") for record in site.records):
        unchecked.append("site")
    if site.doubts:
        unchecked.append("items")
    return unchecked + _unchecked_files(site)


def _unchecked_files(site: SiteResult) -> list[str]:
    if all("documents" in record for record in site.records):
        codes = {fix.finding["code"] for fix in site.fixes}
        return ["some_documents"] if codes & {"document-unread", "link-unchecked"} else []
    links = site.first.get("links", "off")
    if links == "off":
        return ["links", "documents"]
    if links == "sample":
        return ["other_links", "documents"]
    return ["documents"]
