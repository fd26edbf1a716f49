"""One run of a history, with each of its sites' earlier results."""

import sqlite3
from collections.abc import Callable
from typing import NamedTuple

import orjson

from eduscrape.exceptions import InputError
from eduscrape.results.history.contents import load_record, stored_sections
from eduscrape.results.history.database import open_for_reading
from eduscrape.results.record import SectionRecord
from eduscrape.results.run import Point, Run, Shortfall, shortfall_of
from eduscrape.results.summary import SiteResult

_RESULTS = """
    SELECT site_keys.id, run, run_id, results.checked_at, score, disclosure, disclosure_max, provisional,
        catalogue, profile, scoring
    FROM site_keys JOIN results ON results.site = site_keys.id
    JOIN runs ON runs.id = run JOIN states ON states.id = state
    WHERE site_id = ? ORDER BY results.checked_at, runs.checked_at, run_id
"""


class RunSummary(NamedTuple):
    run_id: str
    checked_at: str
    listed: int
    checked: int


class _Result(NamedTuple):
    site: int
    run: int
    point: Point

    @property
    def identity(self) -> tuple[object, ...]:
        """All but the run's id, since a resumed run repeats the results of the run that it finished."""
        return self.point[1:]


class HistoryRun(Run):
    """The run that was checked last, or the one named. ``since`` is a date from which to count changes."""

    has_history = True

    def __init__(self, location: str, run_id: str | None = None, since: str | None = None) -> None:
        self._database: sqlite3.Connection = open_for_reading(location)
        self.since = since
        query = (
            "SELECT id, sections, run_id, checked_at, sites_listed, sites_checked FROM runs ORDER BY checked_at, run_id"
        )
        rows = self._database.execute(query).fetchall()
        #: The oldest first.
        self.all_runs = [RunSummary(*row[2:]) for row in rows]
        ids = [run.run_id for run in self.all_runs]
        if not ids or (run_id is not None and run_id not in ids):
            self.close()
            raise InputError(f"{location}: no run {run_id or 'is stored'}; “eduscrape history list” shows the runs")
        position = len(ids) - 1 if run_id is None else ids.index(run_id)
        self.summary = self.all_runs[position]
        self.day = self.summary.checked_at[:10]
        self.earlier_days = [run.checked_at[:10] for run in self.all_runs[:position]]
        self._run = rows[position][0]
        self._previous_run = rows[position - 1][0] if position else None
        self.section_ids = dict.fromkeys(orjson.loads(rows[position][1]))

    def close(self) -> None:
        self._database.close()

    @property
    def shortfall(self) -> Shortfall | None:
        return shortfall_of(self.summary.listed, self.summary.checked)

    def site_ids(self) -> list[str]:
        return self._sites_of(self._run)

    def previous_site_ids(self) -> list[str]:
        return self._sites_of(self._previous_run)

    def site(self, site_id: str, *, with_data: bool = False) -> SiteResult | None:
        own = next((result for result in self._results(site_id) if result.run == self._run), None)
        return SiteResult(self._records(own, with_data)) if own else None

    def points(self, site_id: str) -> list[Point]:
        return list({result.identity: result.point for result in self._results(site_id)}.values())

    def result_at(self, site_id: str, point: Point) -> SiteResult | None:
        own = next((result for result in self._results(site_id) if result.point == point), None)
        return SiteResult(self._records(own, with_data=False)) if own else None

    def baseline(self, site_id: str, *, with_data: bool = False) -> SiteResult | None:
        earlier = self._baseline_candidates(site_id)
        if not earlier:
            return None
        records = {record["section"]: record for record in self._records(earlier[0], with_data)}
        # A run of a few sections must not hide a fall in the others.
        for result in earlier[1:]:
            if records.keys() >= self.section_ids.keys() or result.point.rules != earlier[0].point.rules:
                break
            records = {record["section"]: record for record in self._records(result, with_data)} | records
        return SiteResult(list(records.values()))

    def _baseline_candidates(self, site_id: str) -> list[_Result]:
        """Return the site's earlier results, the latest first: if possible, final ones under the same rules."""
        earlier = self._results(site_id)[::-1]
        own = None
        if earlier and earlier[0].run == self._run:
            own = earlier[0]
            earlier = [result for result in earlier if result.identity != own.identity]
        earlier = _preferring(earlier, lambda point: not point.provisional)
        if own:
            earlier = _preferring(earlier, lambda point: point.rules[:2] == own.point.rules[:2])
        if self.since:  # A site that came later is compared with its first result.
            return [result for result in earlier if result.point.checked_at[:10] <= self.since] or earlier[-1:]
        return earlier

    def _sites_of(self, run: int | None) -> list[str]:
        query = "SELECT site_id FROM site_keys JOIN results ON site = id AND run = ? ORDER BY site_id"
        return [site_id for [site_id] in self._database.execute(query, (run,))]

    def _results(self, site_id: str) -> list[_Result]:
        """Return the site's results up to this run's, the oldest first."""
        found = []
        for row in self._database.execute(_RESULTS, (site_id,)):
            site, run, run_id, checked_at, score, least, most, provisional, catalogue, profile, scoring = row
            if checked_at > self.summary.checked_at:
                break
            point = Point(run_id, checked_at, score, least, most, bool(provisional), (catalogue, profile, scoring))
            found.append(_Result(site, run, point))
            if run == self._run:
                break
        return found

    def _records(self, result: _Result, with_data: bool) -> list[SectionRecord]:
        sections = stored_sections(self._database, result.site, result.run)
        return [load_record(self._database, stored, with_data=with_data) for stored in sections]


def _preferring(results: list[_Result], is_preferred: Callable[[Point], bool]) -> list[_Result]:
    """Return the preferred results, or all if none is."""
    return [result for result in results if is_preferred(result.point)] or results
