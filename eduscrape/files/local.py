"""Writing local files so that a failure or a kill never damages what they held before."""

import errno
import os
import re
import secrets
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path, PureWindowsPath
from typing import IO, Any

from eduscrape.exceptions import StorageError

DRAFT_SUFFIX = "part"
_TIME_FORMAT = "%Y%m%dT%H%M%SZ"
_LONGEST_STEM = 100  # Leaves room for the suffix within the limit of a name's length.
_DEVICE_NAME = re.compile(r"(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]) *(\.|$)", re.IGNORECASE)
_IN_USE = (5, 32)  # Windows' codes for a file that a program has open.
_SECONDS_BEFORE_RETRIES = (0.01, 0.05, 0.2, 0.5, 1)


def is_stream(path: Path) -> bool:
    """Return whether it cannot be replaced: a device, a pipe, or ``/dev/stdout`` even when that leads to a file."""
    names_a_descriptor = path.absolute().parent.as_posix() in ("/dev", "/dev/fd", "/proc/self/fd")
    return path.exists() and (names_a_descriptor or not path.is_file())


def not_a_device(name: str) -> str:
    """Return a file's name, after an underscore if Windows would take it for a device, as it does ``aux.ru.html``."""
    return f"_{name}" if _DEVICE_NAME.match(name) else name


def unique_sibling_name(name: str, suffix: str) -> str:
    """Return a new name beside ``name``. Its suffix keeps it from being read as a result."""
    return f"{name}.{datetime.now(UTC):{_TIME_FORMAT}}-{secrets.token_hex(2)}.{suffix}"


def draft_time(name: str, sibling: str) -> datetime | None:
    """Return when ``sibling`` was made, or None if it is not a draft of ``name``."""
    match = re.fullmatch(rf"(.+)\.(\d{{8}}T\d{{6}}Z)-[0-9a-f]{{4}}\.{DRAFT_SUFFIX}", sibling)
    if not match or match[1] not in (name, name[:_LONGEST_STEM]):
        return None
    return datetime.strptime(match[2], _TIME_FORMAT).replace(tzinfo=UTC)


def create_private_file(folder: Path, name: str) -> Path:
    """Return a new, empty file whose name ends like ``name``.

    On Windows, ``tempfile`` tries two thousand million names in a folder that may not be written.
    """
    ending = re.sub(r"[^\w.-]", "_", name[-_LONGEST_STEM:])
    path = folder / f"eduscrape-{secrets.token_hex(8)}-{ending}"
    path.touch(0o600, exist_ok=False)
    return path


def check_creatable(path: Path) -> None:
    """Raise ``OSError`` unless a draft of this absolute path can be made, with any folders that it lacks."""
    for folder in path.parents:
        if folder.exists():
            draft = folder / unique_sibling_name(path.name[:_LONGEST_STEM], DRAFT_SUFFIX)
            draft.touch(exist_ok=False)
            draft.unlink()
            return
    raise FileNotFoundError(errno.ENOENT, "No such drive or shared folder")


def without_length_limit(path: Path) -> Path:
    """Return a resolved path in the form under which Windows allows more than 260 characters."""
    return Path(extended_form(PureWindowsPath(path))) if sys.platform == "win32" else path


def extended_form(path: PureWindowsPath) -> str:
    if path.drive.startswith("\\\\?\\"):
        return str(path)
    if path.drive.startswith("\\\\"):
        return f"\\\\?\\UNC{str(path)[1:]}"
    return f"\\\\?\\{path}"


def move(source: Path, target: Path) -> None:
    """Rename, in place of any ``target``. Windows refuses while a reader or a virus scanner has either one open."""
    for seconds in _SECONDS_BEFORE_RETRIES:
        try:
            source.replace(target)
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _IN_USE:
                raise
            time.sleep(seconds)
        else:
            return
    source.replace(target)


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
            move(self.path, self.backup)
        move(self.draft, self.path)

    def roll_back(self) -> None:
        """Undo as much of ``commit(keep_backup=True)`` as was done."""
        if not self.backup.exists():
            return
        if not self.draft.exists():
            move(self.path, self.draft)
        move(self.backup, self.path)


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
