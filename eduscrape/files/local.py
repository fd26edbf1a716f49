"""Writing local files so that a failure or a kill never damages what they held before."""

import os
import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, Any

from eduscrape.exceptions import StorageError

DRAFT_SUFFIX = "part"
_TIME_FORMAT = "%Y%m%dT%H%M%SZ"
_LONGEST_STEM = 100  # Leaves room for the suffix within the limit of a name's length.


def is_stream(path: Path) -> bool:
    """Return whether it cannot be replaced: a device, a pipe, or ``/dev/stdout`` even when that leads to a file."""
    names_a_descriptor = path.absolute().parent.as_posix() in ("/dev", "/dev/fd", "/proc/self/fd")
    return path.exists() and (names_a_descriptor or not path.is_file())


def unique_sibling_name(name: str, suffix: str) -> str:
    """Return a new name beside ``name``. Its suffix keeps it from being read as a result."""
    return f"{name}.{datetime.now(UTC):{_TIME_FORMAT}}-{secrets.token_hex(2)}.{suffix}"


def draft_time(name: str, sibling: str) -> datetime | None:
    """Return when ``sibling`` was made, or None if it is not a draft of ``name``."""
    match = re.fullmatch(rf"(.+)\.(\d{{8}}T\d{{6}}Z)-[0-9a-f]{{4}}\.{DRAFT_SUFFIX}", sibling)
    if not match or match[1] not in (name, name[:_LONGEST_STEM]):
        return None
    return datetime.strptime(match[2], _TIME_FORMAT).replace(tzinfo=UTC)


class AtomicReplacement:
    """The names involved in replacing a file: the draft that is written, and the backup of the earlier file."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()  # So that a symbolic link is written through, not replaced.
        stem = self.path.name[:_LONGEST_STEM]
        self.draft = self.path.with_name(unique_sibling_name(stem, DRAFT_SUFFIX))
        self.backup = self.path.with_name(unique_sibling_name(stem, "bak"))

    def create_draft(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.draft.touch(exist_ok=False)
        with suppress(OSError):  # There may be no earlier file, and some file systems have no modes.
            shutil.copymode(self.path, self.draft)

    def commit(self, *, keep_backup: bool = False) -> None:
        if keep_backup and self.path.exists():
            self.path.replace(self.backup)
        self.draft.replace(self.path)

    def roll_back(self) -> None:
        """Undo as much of ``commit(keep_backup=True)`` as was done."""
        if not self.backup.exists():
            return
        if not self.draft.exists():
            self.path.replace(self.draft)
        self.backup.replace(self.path)


def flush_to_disk(stream: IO[bytes]) -> None:
    """Put the content on the disk, or else a power cut after a rename can leave the new name with none."""
    stream.flush()
    os.fsync(stream.fileno())


@contextmanager
def atomic_write(path: Path) -> Iterator[IO[bytes]]:
    """Yield a stream whose content replaces the file only once it is whole."""
    if is_stream(path):
        with path.open("wb") as stream:
            yield stream
        return
    replacement = AtomicReplacement(path)
    try:
        replacement.create_draft()
        with replacement.draft.open("wb") as stream:
            yield stream
            flush_to_disk(stream)
        replacement.commit()
    finally:
        replacement.draft.unlink(missing_ok=True)


@contextmanager
def checking_stdout(stdout: IO[Any]) -> Iterator[None]:
    """Turn a failed write to standard output into a ``StorageError``."""
    try:
        yield
        stdout.flush()
    except OSError as error:
        # Otherwise Python fails again when it flushes the stream at exit.
        with Path(os.devnull).open("wb") as null:
            os.dup2(null.fileno(), stdout.fileno())
        raise StorageError(f"standard output: {error.strerror}") from error
