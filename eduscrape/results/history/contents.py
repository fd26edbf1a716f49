"""A record as a history stores it: the parts that stay the same from week to week, apart from those that do not."""

import hashlib
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, cast

import orjson
from rapidfuzz.distance import Prefix

from eduscrape.results.record import SectionRecord

_OF_THE_RUN = ("run_id", "run_list", "run_sections", "tool_version", "corrections_file")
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
    head_id = _store_content(database, head)
    data_id = _store_content(database, record["records"])
    return Stored(head_id, data_id, _store_stamp(database, stamp), record["checked_at"])


def load_record(database: sqlite3.Connection, stored: Stored, *, with_data: bool) -> SectionRecord:
    [stamp] = database.execute("SELECT content FROM stamps WHERE id = ?", (stored.stamp,)).fetchone()
    data = load_content(database, stored.data) if with_data else []
    record = load_content(database, stored.head) | orjson.loads(stamp)
    return cast(SectionRecord, record | {"checked_at": stored.checked_at, "records": data})


def load_content(database: sqlite3.Connection, content_id: int) -> Any:
    [content] = database.execute("SELECT content FROM contents WHERE id = ?", (content_id,)).fetchone()
    return orjson.loads(zlib.decompress(content))


def packed_times(sections: Sequence[Stored]) -> tuple[str, str, str]:
    """Return a result's ``checked_at``, ``times`` and ``stamps``.

    ``times`` is the length of the start that the sections' times share, and the rest of each. Where all the sections
    are alike, it is empty, and ``stamps`` has one entry.
    """
    times = [section.checked_at for section in sections]
    endings = ""
    if len(set(times)) > 1:
        shared = min(Prefix.similarity(times[0], time) for time in times)
        endings = orjson.dumps([shared, *(time[shared:] for time in times)]).decode()
    stamps = [section.stamp for section in sections]
    if len(set(stamps)) == 1:
        stamps = stamps[:1]
    return max(times), endings, ",".join(map(str, stamps))


def stored_sections(database: sqlite3.Connection, site: int, run: int) -> Iterator[Stored]:
    query = """
        SELECT position, head, data, checked_at, times, stamps FROM results JOIN state_sections USING (state)
        WHERE site = ? AND run = ? ORDER BY position
    """
    for position, head, data, checked_at, times, stamps in database.execute(query, (site, run)).fetchall():
        if times:
            shared, *endings = orjson.loads(times)
            checked_at = checked_at[:shared] + endings[position]
        stamp = stamps.split(",")[position] if "," in stamps else stamps
        yield Stored(head, data, int(stamp), checked_at)


def _store_stamp(database: sqlite3.Connection, stamp: str) -> int:
    known = database.execute("SELECT id FROM stamps WHERE content = ?", (stamp,)).fetchone()
    if known:
        return int(known[0])
    return database.execute("INSERT INTO stamps (content) VALUES (?)", (stamp,)).lastrowid or 0


def _store_content(database: sqlite3.Connection, value: object) -> int:
    content = orjson.dumps(value)
    digest = digest_of(content)
    known = database.execute("SELECT id FROM contents WHERE digest = ?", (digest,)).fetchone()
    if known:
        return int(known[0])
    packed = zlib.compress(content, _COMPRESSION)
    return database.execute("INSERT INTO contents (digest, content) VALUES (?, ?)", (digest, packed)).lastrowid or 0
