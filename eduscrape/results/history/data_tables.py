"""The tables that an analyst queries: each site's people, vacant places and founders, as it last published them."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from eduscrape.extract.records import DataRow
from eduscrape.files.packaged import packaged_yaml
from eduscrape.results.history.contents import load_content
from eduscrape.results.teachers import people_in
from eduscrape.results.typed_rows import as_shown, typed_value

# A site that has never had a final result still gives the sections that were read whole.
_LATEST_GOOD = """
    SELECT data FROM results JOIN states ON states.id = state JOIN state_sections USING (state)
    WHERE results.site = ? AND section = ? AND state_sections.score IS NOT NULL AND with_records
    ORDER BY provisional, checked_at DESC, run DESC LIMIT 1
"""


def refresh_tables(database: sqlite3.Connection, site: int, site_id: str) -> None:
    for table, make_rows in _TABLES.items():
        rules = _rules(table)
        latest = database.execute(_LATEST_GOOD, (site, rules["section"])).fetchone()
        source = database.execute('SELECT data FROM table_sources WHERE site_id = ? AND "table" = ?', (site_id, table))
        if not latest or latest == source.fetchone():
            continue
        rows = [r for r in load_content(database, latest[0]) if r["type"] == rules["row"] and not r.get("placeholder")]
        database.execute("REPLACE INTO table_sources VALUES (?, ?, ?)", (site_id, table, latest[0]))
        database.execute(f"DELETE FROM {table} WHERE site_id = ?", (site_id,))
        for row in make_rows(as_shown(rows, rules["section"])):
            database.execute(f"INSERT INTO {table} VALUES (?{', ?' * len(row)})", (site_id, *row))


def _rules(table: str) -> Any:
    return packaged_yaml("glossary", "types.yaml")[table]


def _vacancies(rows: Sequence[DataRow]) -> Iterator[Sequence[object]]:
    rules = _rules("vacancies")
    tags = rules["fields"]
    place_tags = list(rules["places"].values())
    for row in rows:
        code = typed_value(row, tags["code"])
        programme = _text(row, tags["programme"])
        profile = _text(row, tags["profile"])
        # A page that is only a stub repeats its title in every tag.
        if programme and any(_text(row, tag) == programme for tag in place_tags):
            continue
        by_source = [_places(row, tag) for tag in place_tags]
        places = _all_places(row, place_tags)
        if any((code, programme, profile, places)):
            details = [typed_value(row, tags[column]) for column in ("level", "form", "year_of_study")]
            yield code, programme or profile, places, profile, *details, *by_source


def _places(row: DataRow, tag: str) -> object:
    return 0 if tag in row["absent"] else row["typed"].get(tag)


def _all_places(row: DataRow, tags: list[str]) -> float | None:
    """Return the sum over the sources, or None if a figure is there and cannot be read, which would make it too low."""
    known = []
    for tag in tags:
        if _text(row, tag) and tag not in row["typed"]:
            return None
        number = _places(row, tag)
        if isinstance(number, int | float):
            known.append(number)
    return sum(known) if known else None


def _founders(rows: Sequence[DataRow]) -> Iterable[Sequence[object]]:
    tags = _rules("founders")["fields"]
    found = (tuple(typed_value(row, tag) or _text(row, tag) for tag in tags.values()) for row in rows)
    return dict.fromkeys(founder for founder in found if founder[0])


def _text(row: DataRow, tag: str) -> str | None:
    return None if tag in row["absent"] else row["fields"].get(tag) or None


_TABLES: dict[str, Callable[[Sequence[DataRow]], Iterable[Sequence[object]]]] = {
    "people": people_in,
    "vacancies": _vacancies,
    "founders": _founders,
}
