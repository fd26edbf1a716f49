"""Records gathered by site on disk, so that a report on 40,000 sites needs the memory of one."""

import sqlite3
from collections.abc import Iterable
from functools import cached_property

import orjson

from eduscrape.results.coverage import Coverage
from eduscrape.results.record import SectionRecord, rules_of, was_cut_short
from eduscrape.results.run import Run, Shortfall
from eduscrape.results.summary import SiteResult

_SCHEMA = """
    CREATE TABLE records (site_id, section, recency, head, data, PRIMARY KEY (site_id, section))
"""
_INSERT = """
    INSERT INTO records VALUES (?, ?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET recency = excluded.recency, head = excluded.head, data = excluded.data
    WHERE excluded.recency >= recency
"""


class ResultStore(Run):
    """Holds one record for each site and section: the latest of those that were not cut short."""

    def __init__(self, records: Iterable[SectionRecord] = ()) -> None:
        self._database = sqlite3.connect("")  # A temporary file that goes when the connection closes.
        self._database.execute(_SCHEMA)
        self.added = 0
        self.section_ids = {}
        self.coverage = Coverage()
        for record in records:
            self.add(record)

    def close(self) -> None:
        self._database.close()

    def add(self, record: SectionRecord) -> None:
        recency = f"{int(not was_cut_short(record))} {record['checked_at']}"
        head = orjson.dumps({**record, "records": []})
        data = orjson.dumps(record["records"])
        self._database.execute(_INSERT, (record["site_id"], record["section"], recency, head, data))
        self.section_ids |= dict.fromkeys([*record.get("run_sections", ()), record["section"]])
        self.coverage.add(record)
        self.added += 1

    @cached_property
    def shortfall(self) -> Shortfall | None:
        """Each site's page asks for it, and only after the last record was added."""
        return self.coverage.shortfall

    @property
    def superseded(self) -> int:
        return self.added - int(self._database.execute("SELECT count(*) FROM records").fetchone()[0])

    def site_ids(self) -> list[str]:
        return [row[0] for row in self._database.execute("SELECT DISTINCT site_id FROM records ORDER BY site_id")]

    def site(self, site_id: str, *, with_data: bool = False) -> SiteResult | None:
        query = f"SELECT head, {'data' if with_data else 'NULL'} FROM records WHERE site_id = ? ORDER BY recency DESC"
        records: list[SectionRecord] = []
        for head, data in self._database.execute(query, (site_id,)):
            record = orjson.loads(head)
            if data:
                record["records"] = orjson.loads(data)
            # Sections left from a run under other rules must not mix into the score.
            if not records or rules_of(record) == rules_of(records[0]):
                records.append(record)
        if not records:
            return None
        order = list(self.section_ids)
        return SiteResult(sorted(records, key=lambda record: order.index(record["section"])))
