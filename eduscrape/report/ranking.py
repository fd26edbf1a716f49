"""Many sites at a glance: the ranking, the commonest faults and the figures by group."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import fmean, median
from typing import NamedTuple

from eduscrape.audit.record_parts import round_score
from eduscrape.results.record import SectionRecord
from eduscrape.results.summary import SiteResult


class SectionCell(NamedTuple):
    status: str = "incomplete"
    score: float | None = None
    disclosure: float | None = None
    measures_disclosure: bool = True


@dataclass(slots=True)
class RankingRow:
    #: Its number in a ``SiteSet``.
    number: int
    site_id: str
    name: str | None
    group: str | None
    score: float | None
    disclosure: float | None
    measures_disclosure: bool
    errors: int
    sections: dict[str, SectionCell]
    rank: int | None = None


class FindingKey(NamedTuple):
    code: str
    section: str
    parent: str | None
    tag: str | None


class SiteSet:
    """A bit for each site, since tens of thousands of sites may share each of hundreds of faults."""

    def __init__(self) -> None:
        self._bits = bytearray()

    def add(self, number: int) -> None:
        index, bit = divmod(number, 8)
        self._bits.extend(bytes(max(0, index + 1 - len(self._bits))))
        self._bits[index] |= 1 << bit

    def __len__(self) -> int:
        return int.from_bytes(self._bits).bit_count()

    def encoded(self) -> str:
        return b64encode(self._bits).decode()


class GroupStatistics(NamedTuple):
    group: str | None
    sites: int
    ranked: int
    mean: float | None
    median: float | None
    lowest: float | None
    mean_disclosure: float | None
    median_disclosure: float | None
    lowest_disclosure: float | None


@dataclass
class Ranking:
    ranked: list[RankingRow] = field(default_factory=list)
    provisional: list[RankingRow] = field(default_factory=list)
    #: The sites that have each error or warning.
    faults: dict[FindingKey, SiteSet] = field(default_factory=lambda: defaultdict(SiteSet))
    versions: set[str] = field(default_factory=set)
    checked_at: str = ""

    @property
    def unmeasured(self) -> int:
        """The number of sites stored by a release that did not measure disclosure."""
        return sum(not standing.measures_disclosure for standing in [*self.ranked, *self.provisional])

    @property
    def commonest_faults(self) -> list[tuple[FindingKey, SiteSet]]:
        return sorted(self.faults.items(), key=lambda fault: -len(fault[1]))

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
        return sorted(figures, key=lambda group: _best_first(group.mean_disclosure, group.mean)) if any(members) else []


def rank_sites(sites: Iterable[SiteResult]) -> Ranking:
    """By disclosure, then by score."""
    ranking = Ranking()
    shared: dict[SectionCell, SectionCell] = {}  # Interning: few distinct cells, many uses.
    for number, site in enumerate(sites):
        first = site.first
        standing = RankingRow(
            number=number,
            site_id=first["site_id"],
            name=first["name"],
            group=first["group"],
            score=site.score,
            disclosure=site.disclosure,
            measures_disclosure=site.measures_disclosure,
            errors=site.count("error"),
            sections={r["section"]: shared.setdefault(cell := _cell(r), cell) for r in site.records},
        )
        (ranking.provisional if site.provisional or site.score is None else ranking.ranked).append(standing)
        ranking.versions.add(first["catalogue"])
        ranking.checked_at = max(ranking.checked_at, first["checked_at"])
        for section, finding, _ in site.fixes:
            if finding["severity"] != "notice" and finding["code"] != "section-unreachable":
                ranking.faults[FindingKey(finding["code"], section, finding["parent"], finding["tag"])].add(number)
    for standings in (ranking.ranked, ranking.provisional):
        standings.sort(key=lambda standing: _best_first(standing.disclosure, standing.score))
    ranks: dict[tuple[float | None, float | None], int] = {}
    for place, standing in enumerate(ranking.ranked, 1):
        standing.rank = ranks.setdefault((standing.disclosure, standing.score), place)
    return ranking


def _cell(record: SectionRecord) -> SectionCell:
    return SectionCell(record["status"], record["score"], record.get("disclosure"), "disclosure" in record)


def _best_first(*figures: float | None) -> list[float]:
    """A figure that is not known comes after 0."""
    return [1 if figure is None else -figure for figure in figures]


def _figures(group: str | None, standings: list[RankingRow]) -> GroupStatistics:
    ranked = [standing for standing in standings if standing.rank]
    scores, disclosures = _spread(s.score for s in ranked), _spread(s.disclosure for s in ranked)
    return GroupStatistics(group, len(standings), len(ranked), *scores, *disclosures)


def _spread(figures: Iterable[float | None]) -> tuple[float | None, float | None, float | None]:
    known = [figure for figure in figures if figure is not None]
    return (round_score(fmean(known)), median(known), min(known)) if known else (None, None, None)
