"""Many sites at a glance: the ranking, who rose and fell, the commonest faults and the figures by group."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import fmean, median
from sys import intern
from typing import NamedTuple

from eduscrape.audit.record_parts import round_score
from eduscrape.report.grouping import groupings_of
from eduscrape.report.movement import Movement, fell_most, movement_of, rose_most
from eduscrape.report.trends import MEASURES, Measure, sparkline
from eduscrape.results.diff import change_of
from eduscrape.results.record import SectionRecord
from eduscrape.results.run import Run

#: The width of a bar in the spread of the figures.
SPREAD_STEP = 10


class SectionCell(NamedTuple):
    status: str = "incomplete"
    score: float | None = None
    disclosure: float | None = None
    disclosure_max: float | None = None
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
    disclosure_max: float | None
    measures_disclosure: bool
    errors: int
    sections: dict[str, SectionCell]
    extra: dict[str, str]
    rank: int | None = None
    #: None if the site has no earlier result that it can be compared with.
    movement: Movement | None = None
    #: One for each of ``MEASURES``.
    sparklines: tuple[str, ...] = ()

    @property
    def is_unsettled(self) -> bool:
        return self.disclosure_max not in (None, self.disclosure)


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
    #: The same of the upper bounds.
    mean_disclosure_max: float | None
    median_disclosure_max: float | None
    lowest_disclosure_max: float | None


class GroupTable(NamedTuple):
    #: None for the list's own ``group``.
    column: str | None
    #: Best first.
    groups: list[GroupStatistics]
    regressions: dict[str | None, int]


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
        return sum(not standing.measures_disclosure for standing in self.sites)

    @property
    def commonest_faults(self) -> list[tuple[FindingKey, SiteSet]]:
        return sorted(self.faults.items(), key=lambda fault: -len(fault[1]))

    @property
    def sites(self) -> list[RankingRow]:
        return [*self.ranked, *self.provisional]

    @property
    def overall(self) -> GroupStatistics:
        return _figures(None, self.sites)

    @property
    def group_tables(self) -> list[GroupTable]:
        tables = []
        for column, members in groupings_of(self.sites):
            figures = [_figures(group, standings) for group, standings in members.items()]
            figures.sort(key=lambda group: _best_first(group.mean_disclosure, group.mean))
            regressions = {group: len(fell_most(standings)) for group, standings in members.items()}
            tables.append(GroupTable(column, figures, regressions))
        return tables

    @property
    def fell(self) -> list[RankingRow]:
        return fell_most(self.sites)

    @property
    def rose(self) -> list[RankingRow]:
        return rose_most(self.sites)

    def spread(self, measure: Measure) -> list[int]:
        """The number of ranked sites in each band of the figure. The last band includes 100."""
        bands = [0] * (100 // SPREAD_STEP)
        for standing in self.ranked:
            if (figure := getattr(standing, measure)) is not None:
                bands[min(int(figure // SPREAD_STEP), len(bands) - 1)] += 1
        return bands


def rank_sites(run: Run) -> Ranking:
    """By disclosure, then by score."""
    ranking = Ranking()
    shared: dict[SectionCell, SectionCell] = {}  # Interning: few distinct cells, many uses.
    for number, site in enumerate(run.sites()):
        first = site.first
        standing = RankingRow(
            number=number,
            site_id=first["site_id"],
            name=first["name"],
            group=first["group"],
            score=site.score,
            disclosure=site.disclosure,
            disclosure_max=site.disclosure_max,
            measures_disclosure=site.measures_disclosure,
            errors=site.count("error"),
            sections={intern(r["section"]): shared.setdefault(cell := _cell(r), cell) for r in site.records},
            extra=first.get("extra", {}),
        )
        if run.has_history:
            points = run.points(standing.site_id)
            standing.sparklines = tuple(sparkline(points, measure) for measure in MEASURES)
            standing.movement = movement_of(change) if (change := change_of(run, site)) else None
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
    disclosure = record.get("disclosure"), record.get("disclosure_max")
    return SectionCell(record["status"], record["score"], *disclosure, "disclosure" in record)


def _best_first(*figures: float | None) -> list[float]:
    """A figure that is not known comes after 0."""
    return [1 if figure is None else -figure for figure in figures]


def _figures(group: str | None, standings: list[RankingRow]) -> GroupStatistics:
    ranked = [standing for standing in standings if standing.rank]
    scores, disclosures = _spread(s.score for s in ranked), _spread(s.disclosure for s in ranked)
    maxima = _spread(s.disclosure_max or s.disclosure for s in ranked)
    return GroupStatistics(group, len(standings), len(ranked), *scores, *disclosures, *maxima)


def _spread(figures: Iterable[float | None]) -> tuple[float | None, float | None, float | None]:
    known = [figure for figure in figures if figure is not None]
    return (round_score(fmean(known)), median(known), min(known)) if known else (None, None, None)
