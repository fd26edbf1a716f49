"""Many sites at a glance: the ranking, the commonest faults and the figures by group."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import fmean, median
from typing import NamedTuple

from eduscrape.results.summary import SiteResult


@dataclass(slots=True)
class RankingRow:
    site_id: str
    name: str | None
    group: str | None
    score: float | None
    errors: int
    #: The status and score of each section.
    sections: dict[str, tuple[str, float | None]]
    rank: int | None = None


class FindingKey(NamedTuple):
    code: str
    section: str
    parent: str | None
    tag: str | None


class GroupStatistics(NamedTuple):
    group: str | None
    sites: int
    ranked: int
    mean: float | None
    median: float | None
    lowest: float | None


@dataclass
class Ranking:
    ranked: list[RankingRow] = field(default_factory=list)
    provisional: list[RankingRow] = field(default_factory=list)
    #: The number of sites that have each error or warning.
    faults: Counter[FindingKey] = field(default_factory=Counter)
    versions: set[str] = field(default_factory=set)
    checked_at: str = ""

    @property
    def overall(self) -> GroupStatistics:
        return _figures(None, [*self.ranked, *self.provisional])

    @property
    def groups(self) -> list[GroupStatistics]:
        """Best first. Empty if no site has a group."""
        members: dict[str | None, list[RankingRow]] = defaultdict(list)
        for standing in [*self.ranked, *self.provisional]:
            members[standing.group].append(standing)
        figures = [_figures(group, standings) for group, standings in members.items()]
        return sorted(figures, key=lambda group: -(group.mean or 0)) if any(members) else []


def rank_sites(sites: Iterable[SiteResult]) -> Ranking:
    ranking = Ranking()
    shared: dict[tuple[str, float | None], tuple[str, float | None]] = {}  # Interning: few distinct cells, many uses.
    for site in sites:
        first = site.first
        cells = {r["section"]: shared.setdefault(cell := (r["status"], r["score"]), cell) for r in site.records}
        standing = RankingRow(first["site_id"], first["name"], first["group"], site.score, site.count("error"), cells)
        (ranking.provisional if site.provisional or site.score is None else ranking.ranked).append(standing)
        ranking.versions.add(first["catalogue"])
        ranking.checked_at = max(ranking.checked_at, first["checked_at"])
        ranking.faults.update(
            FindingKey(finding["code"], section, finding["parent"], finding["tag"])
            for section, finding, _ in site.fixes
            if finding["severity"] != "notice" and finding["code"] != "section-unreachable"
        )
    for standings in (ranking.ranked, ranking.provisional):
        standings.sort(key=lambda standing: 1 if standing.score is None else -standing.score)
    ranks: dict[float | None, int] = {}
    for place, standing in enumerate(ranking.ranked, 1):
        standing.rank = ranks.setdefault(standing.score, place)
    return ranking


def _figures(group: str | None, standings: list[RankingRow]) -> GroupStatistics:
    scores = [standing.score for standing in standings if standing.rank and standing.score is not None]
    if not scores:
        return GroupStatistics(group, len(standings), 0, None, None, None)
    return GroupStatistics(group, len(standings), len(scores), round(fmean(scores), 1), median(scores), min(scores))
