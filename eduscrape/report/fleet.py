"""Many sites at a glance: the ranking, the commonest faults and the figures by group."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import fmean, median
from typing import NamedTuple

from eduscrape.results.summary import SiteResult


@dataclass(slots=True)
class Standing:
    site_id: str
    name: str | None
    group: str | None
    score: float | None
    errors: int
    #: The status and score of each section.
    sections: dict[str, tuple[str, float | None]]
    rank: int | None = None


class Fault(NamedTuple):
    code: str
    section: str
    parent: str | None
    tag: str | None


class GroupFigures(NamedTuple):
    group: str | None
    sites: int
    ranked: int
    mean: float | None
    median: float | None
    lowest: float | None


@dataclass
class Fleet:
    ranked: list[Standing] = field(default_factory=list)
    provisional: list[Standing] = field(default_factory=list)
    #: The number of sites that have each error or warning.
    faults: Counter[Fault] = field(default_factory=Counter)
    versions: set[str] = field(default_factory=set)
    checked_at: str = ""

    @property
    def overall(self) -> GroupFigures:
        return _figures(None, [*self.ranked, *self.provisional])

    @property
    def groups(self) -> list[GroupFigures]:
        """Best first. Empty if no site has a group."""
        members: dict[str | None, list[Standing]] = defaultdict(list)
        for standing in [*self.ranked, *self.provisional]:
            members[standing.group].append(standing)
        figures = [_figures(group, standings) for group, standings in members.items()]
        return sorted(figures, key=lambda group: -(group.mean or 0)) if any(members) else []


def survey(sites: Iterable[SiteResult]) -> Fleet:
    fleet = Fleet()
    shared: dict[tuple[str, float | None], tuple[str, float | None]] = {}  # Few distinct cells, and very many uses.
    for site in sites:
        first = site.first
        cells = {r["section"]: shared.setdefault(cell := (r["status"], r["score"]), cell) for r in site.records}
        standing = Standing(first["site_id"], first["name"], first["group"], site.score, site.count("error"), cells)
        (fleet.provisional if site.provisional or site.score is None else fleet.ranked).append(standing)
        fleet.versions.add(first["catalogue"])
        fleet.checked_at = max(fleet.checked_at, first["checked_at"])
        fleet.faults.update(
            Fault(finding["code"], section, finding["parent"], finding["tag"])
            for section, finding, _ in site.fixes
            if finding["severity"] != "notice" and finding["code"] != "section-unreachable"
        )
    for standings in (fleet.ranked, fleet.provisional):
        standings.sort(key=lambda standing: 1 if standing.score is None else -standing.score)
    ranks: dict[float | None, int] = {}
    for place, standing in enumerate(fleet.ranked, 1):
        standing.rank = ranks.setdefault(standing.score, place)
    return fleet


def _figures(group: str | None, standings: list[Standing]) -> GroupFigures:
    scores = [standing.score for standing in standings if standing.rank and standing.score is not None]
    if not scores:
        return GroupFigures(group, len(standings), 0, None, None, None)
    return GroupFigures(group, len(standings), len(scores), round(fmean(scores), 1), median(scores), min(scores))
