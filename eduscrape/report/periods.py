"""Who fell and who rose over the periods that a ranking offers, and what each site lost and gained on the way."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import pairwise
from typing import Literal, NamedTuple

from eduscrape.report.movement import Movement, fell_most, movement_of, rose_most
from eduscrape.results.diff import SiteChange, diff_site
from eduscrape.results.item_changes import ItemChange
from eduscrape.results.run import Point, Run
from eduscrape.results.summary import SiteResult

_LENGTHS_IN_DAYS = (90, 30, 14)
#: A site's page tells the items of this many of its latest changes.
_TOLD_CHANGES = 12


class Mover(NamedTuple):
    site_id: str
    name: str | None
    movement: Movement
    #: The day of the result that it is compared with.
    day: str
    items: list[ItemChange]


@dataclass
class Period:
    name: Literal["since", "all", "days", "last"]
    #: Each site starts it with its last final result of this day or before, or else with its first.
    day: str
    days: int | None = None
    falls: list[Mover] = field(default_factory=list)
    rises: list[Mover] = field(default_factory=list)

    @property
    def fell(self) -> list[Mover]:
        return fell_most(self.falls)

    @property
    def rose(self) -> list[Mover]:
        return rose_most(self.rises)


def periods_of(run: Run) -> list[Period]:
    """Return the periods that start at different runs: the one that was asked for, and then the longest first."""
    days = run.earlier_days
    if not days:
        return []
    periods = [Period("since", run.since)] if run.since else []
    if len(days) > 1:
        periods.append(Period("all", days[0]))
    for length in _LENGTHS_IN_DAYS:
        limit = (date.fromisoformat(run.day) - timedelta(length)).isoformat()
        start = max((day for day in days if day <= limit), default=days[0])
        if start not in (days[0], days[-1], *(period.day for period in periods)):
            periods.append(Period("days", start, length))
    return [*periods, Period("last", days[-1])]


class Comparisons:
    """One site's result against its earlier ones. Each is read once, and only if its figures differ."""

    def __init__(self, run: Run, site: SiteResult, points: Sequence[Point]) -> None:
        self._run = run
        self._site = SiteResult([{**record, "records": []} for record in site.records])
        self._now = points[-1]
        self._earlier = [point for point in points[:-1] if not point.provisional and point.rules == self._now.rules]
        self._changes: dict[Point, SiteChange] = {}

    def points_in(self, period: Period) -> Sequence[Point]:
        """Return the comparable results from the period's start on."""
        if period.name == "all":
            return self._earlier
        if period.name == "last":
            return self._earlier[-1:]
        before = sum(point.checked_at[:10] <= period.day for point in self._earlier)
        return self._earlier[max(before - 1, 0) :]

    def change_since(self, point: Point) -> SiteChange | None:
        if (point.score, point.disclosure) == (self._now.score, self._now.disclosure):
            return None
        if point not in self._changes:
            self._changes[point] = diff_site(self._run.result_at(self._site.first["site_id"], point), self._site)
        return self._changes[point]


def add_to_periods(periods: Sequence[Period], comparisons: Comparisons, usual: SiteChange) -> None:
    """Note a site's fall from its best result in each period, or else its rise from the period's start.

    ``usual`` is its change from its baseline. Only that one is compared across releases and partial runs.
    """
    for period in periods:
        points = comparisons.points_in(period)
        has_usual = not points or (usual["old_checked_at"] or "") >= points[0].checked_at
        from_best = [comparisons.change_since(point) for point in _best_of(points)]
        falls = fell_most(_movers([*from_best, usual if has_usual else None]))
        period.falls += falls[:1]
        if not falls:
            period.rises += rose_most(_movers([comparisons.change_since(points[0]) if points else usual]))


def _best_of(points: Sequence[Point]) -> list[Point]:
    """Return the latest result with the highest disclosure, and the latest with the highest score."""
    if not points:
        return []
    latest_first = points[::-1]
    return [max(latest_first, key=lambda one: one.disclosure or 0), max(latest_first, key=lambda one: one.score or 0)]


def _movers(changes: Sequence[SiteChange | None]) -> list[Mover]:
    movers = []
    for change in filter(None, changes):
        if movement := movement_of(change):
            kind = "lost" if movement.regression else "gained"
            items = [item for item in change["items"] if item["change"] == kind]
            day = (change["old_checked_at"] or "")[:10]
            movers.append(Mover(change["site_id"], change["name"], movement, day, items))
    return movers


def items_by_run(run: Run, site: SiteResult) -> dict[str, list[ItemChange]]:
    """Return what became of the site's items in each of the latest runs that changed its disclosure."""
    site_id = site.first["site_id"]
    finals = [point for point in run.points(site_id) if not point.provisional]
    steps = [(old, new) for old, new in pairwise(finals) if _disclosure_of(old) != _disclosure_of(new)]
    return {
        new.run_id: diff_site(run.result_at(site_id, old), run.result_at(site_id, new))["items"]
        for old, new in steps[-_TOLD_CHANGES:]
    }


def _disclosure_of(point: Point) -> tuple[float | None, float | None]:
    return point.disclosure, point.disclosure_max
