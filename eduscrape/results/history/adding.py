"""Adding results to a history."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, cast

import orjson

from eduscrape.exceptions import InputError
from eduscrape.files.storage import Storage
from eduscrape.results.coverage import Coverage, planned_sites
from eduscrape.results.history.contents import (
    Stored,
    digest_of,
    load_record,
    packed_times,
    store_record,
    stored_sections,
)
from eduscrape.results.history.data_tables import refresh_tables
from eduscrape.results.history.database import transaction
from eduscrape.results.history.items_table import fill_items, refresh_items
from eduscrape.results.reading import result_files
from eduscrape.results.record import SectionRecord, scoring_of, was_cut_short
from eduscrape.results.run import Shortfall, shortfall_of
from eduscrape.results.summary import SiteResult

# What a site's state is summed up from.
_BRIEF = (
    "site", "name", "group", "extra", "catalogue", "profile", "scoring", "run_id", "run_sections", "section", "status",
    "score", "disclosure", "disclosure_max", "with_records",
)  # fmt: skip
_UNUSED = """
    DELETE FROM state_sections WHERE state NOT IN (SELECT state FROM results);
    DELETE FROM states WHERE id NOT IN (SELECT state FROM results);
    DELETE FROM contents WHERE id NOT IN (SELECT head FROM state_sections UNION SELECT data FROM state_sections)
"""


class AddedRun(NamedTuple):
    run_id: str
    checked_at: str
    sites: int
    #: The sites whose results were not there before.
    new_sites: int
    shortfall: Shortfall | None


class _Section(NamedTuple):
    stored: Stored
    is_cut_short: bool
    brief: SectionRecord


def add_to_history(
    location: str, sources: Iterable[str], storage: Storage, remark: Callable[[str], None]
) -> list[AddedRun]:
    """Add all of the sources or none, and return their runs."""
    with transaction(location) as database:
        adder = _Adder(database)
        for source in sources:
            run_ids: set[str] = set()
            for _, records in result_files(source, storage, remark):
                run_ids |= adder.read(records)
            if len(run_ids) == 1:
                adder.planned[run_ids.pop()] = planned_sites(source, storage)
        added = adder.finish()
        fill_items(database)
        return added


def amend_history(location: str, records: Iterable[SectionRecord]) -> None:
    """Put these records in place of their run's own: the same pages, judged again under other corrections."""
    with transaction(location) as database:
        adder = _Adder(database, replaces=True)
        adder.read(records)
        adder.finish()


class _Adder:
    """Records wait in a temporary table, without their bulk, until each site's sections can be taken together."""

    def __init__(self, database: sqlite3.Connection, *, replaces: bool = False) -> None:
        self._database = database
        self._replaces = replaces
        self._coverage: dict[str, Coverage] = defaultdict(Coverage)
        self._sections: dict[str, dict[str, None]] = defaultdict(dict)
        self._has_unused = False
        self.planned: dict[str, int] = {}
        database.execute(
            "CREATE TEMP TABLE incoming (run_id, site_id, section, head, data, stamp, checked_at, cut, brief)"
        )

    def read(self, records: Iterable[SectionRecord]) -> set[str]:
        """Take one file's records, and return the runs that they belong to."""
        [before] = self._database.execute("SELECT coalesce(max(rowid), 0) FROM incoming").fetchone()
        coverage: dict[str, Coverage] = defaultdict(Coverage)
        for record in records:
            stored, is_cut_short, brief = _section(store_record(self._database, record), record)
            row = (record["run_id"], record["site_id"], record["section"], *stored, is_cut_short, orjson.dumps(brief))
            self._database.execute("INSERT INTO incoming VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
            self._sections[record["run_id"]] |= dict.fromkeys([*record.get("run_sections", ()), record["section"]])
            coverage[record["run_id"]].add(record)
        whole = self._join_resumed(before) if len(coverage) > 1 else None
        for run_id, part in coverage.items():
            self._coverage[whole or run_id].update(part)
        return {whole} if whole else set(coverage)

    def _join_resumed(self, before: int) -> str | None:
        """If a file's runs share no site, they are one that was resumed: give all the last id, and return it."""
        shared = "SELECT 1 FROM incoming WHERE rowid > ? GROUP BY site_id HAVING count(DISTINCT run_id) > 1 LIMIT 1"
        if self._database.execute(shared, (before,)).fetchone():
            return None
        last = "SELECT run_id FROM incoming WHERE rowid > ? ORDER BY checked_at DESC, rowid DESC LIMIT 1"
        [run_id] = self._database.execute(last, (before,)).fetchone()
        self._database.execute("UPDATE incoming SET run_id = ? WHERE rowid > ?", (run_id, before))
        return str(run_id)

    def finish(self) -> list[AddedRun]:
        self._database.execute("CREATE INDEX temp.incoming_by_site ON incoming (run_id, site_id)")
        added = [self._add_run(run_id) for run_id in self._coverage]
        if self._has_unused:
            for statement in _UNUSED.split(";"):
                self._database.execute(statement)
        return sorted(added, key=lambda run: run.checked_at)

    def _add_run(self, run_id: str) -> AddedRun:
        execute = self._database.execute
        execute("INSERT OR IGNORE INTO runs VALUES (NULL, ?, '', 0, 0, '[]')", (run_id,))
        query = "SELECT id, checked_at, sites_listed, sites_checked, sections FROM runs WHERE run_id = ?"
        run, *before = execute(query, (run_id,)).fetchone()
        _, listed_before, _, sections_before = before
        order = list(dict.fromkeys([*orjson.loads(sections_before), *self._sections[run_id]]))
        new_sites = 0
        for site_id, sections in self._incoming(run_id):
            if self._add_site(run, site_id, sections, order):
                new_sites += 1

        query = """
            SELECT max(checked_at), count(*), sum(is_checked)
            FROM results JOIN states ON states.id = state WHERE run = ?
        """
        checked_at, sites, checked = execute(query, (run,)).fetchone()
        listed = max(listed_before, sites, self._coverage[run_id].listed, self.planned.get(run_id, 0))
        now = [checked_at, listed, checked, orjson.dumps(order).decode()]
        if now != before:
            query = "UPDATE runs SET checked_at = ?, sites_listed = ?, sites_checked = ?, sections = ? WHERE id = ?"
            execute(query, (*now, run))
        return AddedRun(run_id, checked_at, sites, new_sites, shortfall_of(listed, checked))

    def _incoming(self, run_id: str) -> Iterator[tuple[str, list[_Section]]]:
        query = (
            "SELECT site_id, head, data, stamp, checked_at, cut, brief FROM incoming WHERE run_id = ? ORDER BY site_id"
        )
        for site_id, rows in groupby(self._database.execute(query, (run_id,)), key=lambda row: row[0]):
            yield site_id, [_Section(Stored(*row[1:5]), bool(row[5]), orjson.loads(row[6])) for row in rows]

    def _add_site(self, run: int, site_id: str, incoming: list[_Section], order: Sequence[str]) -> bool:
        """Return whether anything was new."""
        database = self._database
        database.execute("INSERT OR IGNORE INTO site_keys (site_id) VALUES (?)", (site_id,))
        [site] = database.execute("SELECT id FROM site_keys WHERE site_id = ?", (site_id,)).fetchone()
        stored = list(stored_sections(database, site, run))
        if set(stored).issuperset(section.stored for section in incoming):
            return False
        earlier = [_section(one, load_record(database, one, with_data=False)) for one in stored]
        if self._replaces:
            replaced = {section.brief["section"] for section in incoming}
            earlier = [section for section in earlier if section.brief["section"] not in replaced]
        sections = sorted(_best_of([*earlier, *incoming], site_id), key=lambda one: order.index(one.brief["section"]))
        self._has_unused |= bool(stored) or len(sections) < len(incoming)
        if [section.stored for section in sections] == stored:
            return False
        times = packed_times([section.stored for section in sections])
        database.execute("REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?)", (site, run, self._state(sections), *times))
        refresh_tables(database, site, site_id)
        refresh_items(database, site)
        return True

    def _state(self, sections: Sequence[_Section]) -> int:
        """Return the id of the state that these sections make, which is stored if it is new."""
        execute = self._database.execute
        site = SiteResult([section.brief for section in sections])
        digest = digest_of(orjson.dumps([site.provisional, *(section.stored[:2] for section in sections)]))
        known = execute("SELECT id FROM states WHERE digest = ?", (digest,)).fetchone()
        if known:
            return int(known[0])
        first = site.first
        is_checked = not all(section.is_cut_short for section in sections)
        about = (first["site"], first["name"], first["group"], orjson.dumps(first.get("extra", {})).decode())
        rules = (first["catalogue"], first["profile"], scoring_of(first))
        row = (digest, *about, *rules, site.score, site.disclosure, site.provisional, is_checked, site.disclosure_max)
        state = execute("INSERT INTO states VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row).lastrowid or 0
        for position, (stored, _, brief) in enumerate(sections):
            figures = (brief["status"], brief["score"], brief.get("disclosure"), brief.get("with_records", True))
            execute(
                "INSERT INTO state_sections VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (state, position, brief["section"], *figures, stored.head, stored.data, brief.get("disclosure_max")),
            )
        return state


def _section(stored: Stored, record: SectionRecord) -> _Section:
    brief = {name: value for name, value in record.items() if name in _BRIEF}
    return _Section(stored, was_cut_short(record), cast(SectionRecord, brief))


def _best_of(sections: Iterable[_Section], site_id: str) -> Iterable[_Section]:
    """Return one result for each section. What was checked to the end is never replaced."""
    best: dict[str, _Section] = {}
    for new in sections:
        old = best.setdefault(new.brief["section"], new)
        if old.is_cut_short and (not new.is_cut_short or new.stored.checked_at > old.stored.checked_at):
            best[new.brief["section"]] = new
        elif not new.is_cut_short and new.stored.checked_at != old.stored.checked_at:
            raise InputError(
                f"run {new.brief['run_id']} has two results for {new.brief['section']} of {site_id}, checked at "
                f"{old.stored.checked_at} and at {new.stored.checked_at}; nothing was added. "
                "Give each run its own run_id"
            )
    return best.values()
