"""Opening a history file, and telling it from any other."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from importlib.resources import files
from itertools import count
from pathlib import Path

from eduscrape.exceptions import InputError, StorageError
from eduscrape.files.keys import is_s3

VERSION = 3
_APPLICATION_ID = int.from_bytes(b"edus")
_MAGIC = b"SQLite format 3\0"
_SUFFIXES = (".sqlite", ".sqlite3", ".db")
_SECONDS_BETWEEN_TRIES = 1
_TRIES_IN_SILENCE = 3


def is_history(location: str) -> bool:
    """Return whether it is a history: by its first bytes or, if it has none, by its name."""
    with suppress(OSError):
        if Path(location).is_file():
            with Path(location).open("rb") as file:
                start = file.read(len(_MAGIC))
            if start:
                return start == _MAGIC
    # So that a mistake is explained in a history's terms.
    return location.lower().endswith(_SUFFIXES)


def open_for_reading(location: str) -> sqlite3.Connection:
    """Return a private copy of the file as it is now, so that a long report does not keep a run from being added.

    SQLite's write-ahead log would need no copy, but it is unsafe on a network share and needs a writable folder.
    """
    path = _local_path(location)
    if not path.is_file():
        raise InputError(f"{location}: no such history; make one with “eduscrape history add {location} RESULT”")
    # Not read-only where we may write, since only a writer can undo what a killed command left half done.
    with (
        _explained(location),
        closing(sqlite3.connect(path, _SECONDS_BETWEEN_TRIES, isolation_level=None)) as database,
    ):
        database.execute("BEGIN")
        _wait_for_lock(database, "SELECT count(*) FROM sqlite_master", location)
        version = _version_of(database, location)
        if not version:
            raise InputError(f"{location}: the history has no runs")
        copy = sqlite3.connect("", isolation_level=None)  # A temporary file, which even a kill does not leave behind.
        database.backup(copy)
        _migrate(copy, version)
    return copy


@contextmanager
def transaction(location: str) -> Iterator[sqlite3.Connection]:
    """Yield a connection whose changes are all stored, or none. The file is made if there is none."""
    path = _local_path(location)
    is_new = not path.exists()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{location}: cannot be written: {error.strerror}") from None
    try:
        with (
            _explained(location),
            closing(sqlite3.connect(path, _SECONDS_BETWEEN_TRIES, isolation_level=None)) as database,
        ):
            _wait_for_lock(database, "BEGIN EXCLUSIVE", location)
            _migrate(database, _version_of(database, location))
            yield database
            database.execute("COMMIT")
    finally:
        with suppress(OSError):
            if is_new and not path.stat().st_size:
                path.unlink()


def _wait_for_lock(database: sqlite3.Connection, statement: str, location: str) -> None:
    """Run the statement once the file is free, however long that takes. SQLite's own wait cannot be interrupted."""
    for attempt in count(1):
        try:
            database.execute(statement)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
        else:
            return
        if attempt == _TRIES_IN_SILENCE:
            print(f"eduscrape: {location}: waiting for another program that is using it", file=sys.stderr)


def _local_path(location: str) -> Path:
    if is_s3(location):
        raise InputError(f"{location}: a history must be a local file")
    if Path(location).is_dir():
        raise InputError(f"{location}: is a folder, and a history is one file")
    return Path(location).absolute()


def _version_of(database: sqlite3.Connection, location: str) -> int:
    """Return the version of the schema, or 0 for an empty file."""
    if not database.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]:
        return 0
    if database.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
        raise InputError(f"{location}: this database is not a history of eduscrape's")
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if not 0 < version <= VERSION:
        raise InputError(
            f"{location}: this release reads histories up to version {VERSION}, not {version}; upgrade eduscrape"
        )
    return version


def _migrate(database: sqlite3.Connection, version: int) -> None:
    """Bring the schema from this version to the present one."""
    for step in range(version + 1, VERSION + 1):
        # One by one, since executescript would commit.
        for statement in files(__package__).joinpath(f"version_{step}.sql").read_text("utf-8").split(";\n"):
            database.execute(statement)
        database.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
        database.execute(f"PRAGMA user_version = {step}")


@contextmanager
def _explained(location: str) -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:  # It is read-only, or the disk is full.
        raise StorageError(f"{location}: {error}") from None
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
            raise InputError(f"{location}: not a history; name the history first, and then the results") from None
        if error.sqlite_errorcode == sqlite3.SQLITE_CORRUPT:
            raise InputError(f"{location}: the history is damaged: {error}") from None
        raise
