"""A record as a history stores it: the parts that stay the same from week to week, apart from those that do not."""

import hashlib
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, cast

import orjson
from rapidfuzz.distance import Prefix

from eduscrape.results.record import SectionRecord

_OF_THE_RUN = ("run_id", "run_list", "run_sections", "tool_version")
_COMPRESSION = 3


class Stored(NamedTuple):
    #: The record but for the parts below.
    head: int
    #: Its ``records``.
    data: int
    #: Its fields that describe the run.
    stamp: int
    checked_at: str


def digest_of(content: bytes) -> bytes:
    return hashlib.sha256(content).digest()[:16]


def store_record(database: sqlite3.Connection, record: SectionRecord) -> Stored:
    head = dict(record)
    stamp = orjson.dumps({name: head.pop(name) for name in _OF_THE_RUN if name in head}).decode()
    del head["checked_at"], head["records"]
    known = database.execute("SELECT id FROM stamps WHERE content = ?", (stamp,)).fetchone()
    stamp_id = known[0] if known else database.execute("INSERT INTO stamps (content) VALUES (?)", (stamp,)).lastrowid
    return Stored(_store(database, head), _store(database, record["records"]), int(stamp_id or 0), record["checked_at"])


def load_record(database: sqlite3.Connection, stored: Stored, *, with_data: bool) -> SectionRecord:
    [stamp] = database.execute("SELECT content FROM stamps WHERE id = ?", (stored.stamp,)).fetchone()
    data = load_content(database, stored.data) if with_data else []
    record = load_content(database, stored.head) | orjson.loads(stamp)
    return cast(SectionRecord, record | {"checked_at": stored.checked_at, "records": data})


def load_content(database: sqlite3.Connection, content_id: int) -> Any:
    [content] = database.execute("SELECT content FROM contents WHERE id = ?", (content_id,)).fetchone()
    return orjson.loads(zlib.decompress(content))


def packed_times(sections: Sequence[Stored]) -> tuple[str, str, str]:
    """A result's ``checked_at``, ``times`` and ``stamps``. Each list is empty, or one entry, if all are alike."""
    times, stamps = [section.checked_at for section in sections], [section.stamp for section in sections]
    shared = min(Prefix.similarity(times[0], time) for time in times)
    endings = orjson.dumps([shared, *(time[shared:] for time in times)]).decode() if len(set(times)) > 1 else ""
    return max(times), endings, ",".join(map(str, stamps if len(set(stamps)) > 1 else stamps[:1]))


def stored_sections(database: sqlite3.Connection, site: int, run: int) -> Iterator[Stored]:
    query = """
        SELECT position, head, data, checked_at, times, stamps FROM results JOIN state_sections USING (state)
        WHERE site = ? AND run = ? ORDER BY position
    """
    for position, head, data, checked_at, times, stamps in database.execute(query, (site, run)).fetchall():
        shared, *endings = orjson.loads(times) if times else [0]
        stamp = stamps.split(",")[position if "," in stamps else 0]
        yield Stored(head, data, int(stamp), checked_at[:shared] + endings[position] if endings else checked_at)


def _store(database: sqlite3.Connection, value: object) -> int:
    content = orjson.dumps(value)
    digest = digest_of(content)
    if known := database.execute("SELECT id FROM contents WHERE digest = ?", (digest,)).fetchone():
        return int(known[0])
    packed = zlib.compress(content, _COMPRESSION)
    return database.execute("INSERT INTO contents (digest, content) VALUES (?, ?)", (digest, packed)).lastrowid or 0
