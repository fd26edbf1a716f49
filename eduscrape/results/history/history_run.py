"""One run of a history, with each of its sites' earlier results."""

import sqlite3
from typing import NamedTuple

import orjson

from eduscrape.exceptions import InputError
from eduscrape.results.history.contents import load_record, stored_sections
from eduscrape.results.history.database import open_for_reading
from eduscrape.results.record import SectionRecord
from eduscrape.results.run import Point, Run, Shortfall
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


class HistoryRun(Run):
    """The run that was checked last, or the one named. ``since`` is a date from which to count changes."""

    has_history = True

    def __init__(self, location: str, run_id: str | None = None, since: str | None = None) -> None:
        self._database: sqlite3.Connection = open_for_reading(location)
        self._since = since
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
        self.summary, self._run = self.all_runs[position], rows[position][0]
        self._previous_run = rows[position - 1][0] if position else None
        self.section_ids = dict.fromkeys(orjson.loads(rows[position][1]))

    def close(self) -> None:
        self._database.close()

    @property
    def shortfall(self) -> Shortfall | None:
        _, _, listed, checked = self.summary
        return Shortfall(listed - checked, listed) if listed > checked else None

    def site_ids(self) -> list[str]:
        return self._sites_of(self._run)

    def previous_site_ids(self) -> list[str]:
        return self._sites_of(self._previous_run)

    def site(self, site_id: str, *, with_data: bool = False) -> SiteResult | None:
        own = next((result for result in self._results(site_id) if result.run == self._run), None)
        return SiteResult(self._records(own, with_data)) if own else None

    def points(self, site_id: str) -> list[Point]:
        # A resumed run repeats the results of the run that it finished.
        return list({result.point[1:]: result.point for result in self._results(site_id)}.values())

    def baseline(self, site_id: str, *, with_data: bool = False) -> SiteResult | None:
        """Its last result that was not provisional, if it has one, and if possible one under the same rules."""
        earlier = self._results(site_id)
        own = earlier.pop() if earlier and earlier[-1].run == self._run else None
        earlier = [result for result in reversed(earlier) if not own or result.point[1:] != own.point[1:]]
        earlier = [result for result in earlier if not result.point.provisional] or earlier
        earlier = [result for result in earlier if own and result.point.rules[:2] == own.point.rules[:2]] or earlier
        if self._since:  # A site that came later is compared with its first result.
            earlier = [result for result in earlier if result.point.checked_at[:10] <= self._since] or earlier[-1:]
        if not earlier:
            return None
        records = {record["section"]: record for record in self._records(earlier[0], with_data)}
        # A run of a few sections must not hide a fall in the others.
        for result in earlier[1:]:
            if records.keys() >= self.section_ids.keys() or result.point.rules != earlier[0].point.rules:
                break
            records = {record["section"]: record for record in self._records(result, with_data)} | records
        return SiteResult(list(records.values()))

    def _sites_of(self, run: int | None) -> list[str]:
        query = "SELECT site_id FROM site_keys JOIN results ON site = id AND run = ? ORDER BY site_id"
        return [site_id for [site_id] in self._database.execute(query, (run,))]

    def _results(self, site_id: str) -> list[_Result]:
        """Up to this run's, the oldest first."""
        found = []
        for site, run, *figures, provisional, catalogue, profile, scoring in self._database.execute(
            _RESULTS, (site_id,)
        ):
            run_id, checked_at, score, least, most = figures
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
