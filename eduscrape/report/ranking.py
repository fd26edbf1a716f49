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
from eduscrape.report.movement import Movement, movement_of
from eduscrape.report.periods import Comparisons, Period, add_to_periods, periods_of
from eduscrape.report.trends import MEASURES, Measure, sparkline
from eduscrape.results.diff import change_of
from eduscrape.results.record import SectionRecord
from eduscrape.results.run import Run
from eduscrape.results.summary import SiteResult, lacking_items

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
    profile: str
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


class ItemKey(NamedTuple):
    section: str
    parent: str | None
    tag: str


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
    #: The sites that lack each item, in all their rows or in some, whatever their markup.
    lacks: dict[ItemKey, SiteSet] = field(default_factory=lambda: defaultdict(SiteSet))
    #: The default one first. There are none without earlier runs.
    periods: list[Period] = field(default_factory=list)
    versions: set[str] = field(default_factory=set)
    checked_at: str = ""

    def add(self, row: RankingRow, site: SiteResult) -> None:
        if site.provisional or site.score is None:
            self.provisional.append(row)
        else:
            self.ranked.append(row)
        self.versions.add(site.first["catalogue"])
        self.checked_at = max(self.checked_at, site.first["checked_at"])
        for section, finding, _ in site.fixes:
            if finding["severity"] != "notice" and finding["code"] != "section-unreachable":
                self.faults[FindingKey(finding["code"], section, finding["parent"], finding["tag"])].add(row.number)
        for record in site.records:
            for item in lacking_items(record):
                self.lacks[ItemKey(record["section"], item["parent"], item["tag"])].add(row.number)
                # A section that has some markup tells this tag by tag, under another code.
                if item["parent"] is None and record["status"] != "missing":
                    self.faults[FindingKey("not-published", record["section"], None, None)].add(row.number)

    @property
    def unmeasured(self) -> int:
        """The number of sites stored by a release that did not measure disclosure."""
        return sum(not row.measures_disclosure for row in self.sites)

    @property
    def commonest_faults(self) -> list[tuple[FindingKey, SiteSet]]:
        return sorted(self.faults.items(), key=lambda fault: -len(fault[1]))

    @property
    def commonest_lacks(self) -> list[tuple[ItemKey, SiteSet]]:
        return sorted(self.lacks.items(), key=lambda lack: -len(lack[1]))

    @property
    def profiles(self) -> list[str]:
        return sorted({row.profile for row in self.sites})

    @property
    def sites(self) -> list[RankingRow]:
        return [*self.ranked, *self.provisional]

    @property
    def overall(self) -> GroupStatistics:
        return _figures(None, self.sites)

    @property
    def group_tables(self) -> list[GroupTable]:
        tables = []
        fallen = {mover.site_id for period in self.periods[:1] for mover in period.falls}
        for column, members in groupings_of(self.sites):
            figures = [_figures(group, rows) for group, rows in members.items()]
            figures.sort(key=lambda group: _best_first(group.mean_disclosure, group.mean))
            regressions = {group: sum(row.site_id in fallen for row in rows) for group, rows in members.items()}
            tables.append(GroupTable(column, figures, regressions))
        return tables

    def spread(self, measure: Measure) -> list[int]:
        """Return the number of ranked sites in each band of the figure. The last band includes 100."""
        bands = [0] * (100 // SPREAD_STEP)
        for row in self.ranked:
            figure = getattr(row, measure)
            if figure is not None:
                bands[min(int(figure // SPREAD_STEP), len(bands) - 1)] += 1
        return bands


def rank_sites(run: Run) -> Ranking:
    """Return the sites ranked by disclosure, and then by score."""
    ranking = Ranking(periods=periods_of(run))
    shared: dict[SectionCell, SectionCell] = {}  # Interning: few distinct cells, many uses.
    for number, site in enumerate(run.sites()):
        row = _row(number, site, shared)
        if run.has_history:
            _add_trends(row, run, site, ranking.periods)
        ranking.add(row, site)
    for rows in (ranking.ranked, ranking.provisional):
        rows.sort(key=lambda row: _best_first(row.disclosure, row.score))
    ranks: dict[tuple[float | None, float | None], int] = {}
    for place, row in enumerate(ranking.ranked, 1):
        row.rank = ranks.setdefault((row.disclosure, row.score), place)
    return ranking


def _row(number: int, site: SiteResult, shared: dict[SectionCell, SectionCell]) -> RankingRow:
    sections = {}
    for record in site.records:
        cell = _cell(record)
        sections[intern(record["section"])] = shared.setdefault(cell, cell)
    return RankingRow(
        number=number,
        site_id=site.first["site_id"],
        name=site.first["name"],
        group=site.first["group"],
        score=site.score,
        disclosure=site.disclosure,
        disclosure_max=site.disclosure_max,
        measures_disclosure=site.measures_disclosure,
        errors=site.count("error"),
        sections=sections,
        extra=site.first.get("extra", {}),
        profile=intern(site.first["profile"]),
    )


def _add_trends(row: RankingRow, run: Run, site: SiteResult, periods: list[Period]) -> None:
    points = run.points(row.site_id)
    row.sparklines = tuple(sparkline(points, measure) for measure in MEASURES)
    change = change_of(run, site)
    if change:
        row.movement = movement_of(change)
        add_to_periods(periods, Comparisons(run, site, points), change)


def _cell(record: SectionRecord) -> SectionCell:
    disclosure = record.get("disclosure"), record.get("disclosure_max")
    return SectionCell(record["status"], record["score"], *disclosure, "disclosure" in record)


def _best_first(*figures: float | None) -> list[float]:
    """Return a key for sorting, in which a figure that is not known comes after 0."""
    return [1 if figure is None else -figure for figure in figures]


def _figures(group: str | None, rows: list[RankingRow]) -> GroupStatistics:
    ranked = [row for row in rows if row.rank]
    scores = _mean_median_and_lowest(row.score for row in ranked)
    disclosures = _mean_median_and_lowest(row.disclosure for row in ranked)
    maxima = _mean_median_and_lowest(row.disclosure_max or row.disclosure for row in ranked)
    return GroupStatistics(group, len(rows), len(ranked), *scores, *disclosures, *maxima)


def _mean_median_and_lowest(figures: Iterable[float | None]) -> tuple[float | None, float | None, float | None]:
    known = [figure for figure in figures if figure is not None]
    if not known:
        return None, None, None
    return round_score(fmean(known)), median(known), min(known)
