"""Reading and writing a location, which is a local path or an ``s3://`` address."""

import io
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from eduscrape.exceptions import InputError, StorageError
from eduscrape.files.input_file import InputFile
from eduscrape.files.keys import is_s3, share_keys, without_keys
from eduscrape.files.local import atomic_write, check_creatable, checking_stdout, draft_time, is_stream
from eduscrape.files.s3 import S3, S3Error


class Storage:
    def __init__(self, settings: Mapping[str, Any]) -> None:
        self._settings = settings

    @cached_property
    def s3(self) -> S3:
        return S3(self._settings)

    def read(self, location: str, maxsize: int) -> InputFile:
        if not is_s3(location):
            return InputFile.from_path(location, maxsize)
        location, stream = without_keys(location), io.BytesIO()
        self.s3.download(location, stream, maxsize)
        return InputFile.from_stream(location, stream, maxsize)

    @contextmanager
    def open(self, location: str) -> Iterator[IO[bytes]]:
        """Yield a seekable stream, for files too large to hold in memory."""
        try:
            stream = TemporaryFile() if is_s3(location) else Path(location).open("rb")  # noqa: SIM115
        except OSError as error:
            raise InputError(f"{location}: {error.strerror}") from None
        with stream:
            if is_s3(location):
                self.s3.download(without_keys(location), stream)
            yield stream

    def files_under(self, location: str, suffixes: tuple[str, ...]) -> list[str]:
        """Return the file itself, or the files with these suffixes in a folder or under a prefix."""
        if is_s3(location):
            listed = self.s3.list(location)
            if location in listed and not location.endswith("/"):
                return [location]
            found = [uri for uri in listed if uri.startswith(f"{location.rstrip('/')}/")]
        elif Path(location).is_dir():
            found = [str(path) for path in Path(location).rglob("*") if path.is_file()]
        else:
            return [location]
        return sorted(name for name in found if name.lower().endswith(suffixes))

    def latest_draft(self, location: str) -> tuple[datetime, str] | None:
        """Return the time and location of the last output that a failed run left beside the result, if there is one."""
        drafts = []
        if is_s3(location):
            for uri in self._listed_beside(location):
                share_keys(location, uri)
                drafts.append((draft_time(location, uri), uri))
        else:
            path = Path(location).resolve()
            for sibling in path.parent.glob("*"):
                drafts.append((draft_time(path.name, sibling.name), str(sibling)))
        return max(((time, draft) for time, draft in drafts if time), default=None)

    def _listed_beside(self, uri: str) -> list[str]:
        try:
            return self.s3.list(uri)
        except S3Error as error:
            if error.status != 403:  # A key may read an object without the right to list.
                raise
            return []

    @contextmanager
    def create(self, location: str) -> Iterator[IO[bytes]]:
        """Yield a stream whose content replaces the location only once it is whole. ``-`` is standard output."""
        if location == "-":
            with checking_stdout(sys.stdout):
                yield sys.stdout.buffer
            return
        location = without_keys(location)
        try:
            with TemporaryFile() if is_s3(location) else atomic_write(Path(location)) as stream:
                yield stream
                if is_s3(location):
                    stream.seek(0)
                    self.s3.upload(stream, location)
        except OSError as error:
            raise StorageError(f"{location}: {error.strerror}") from None

    def write(self, location: str, content: bytes) -> None:
        with self.create(location) as stream:
            stream.write(content)

    def check_writable(self, location: str, *, append: bool = False) -> None:
        if is_s3(location):
            self.s3.check_writable(without_keys(location))
            return
        try:
            if Path(location).is_dir():
                raise InputError(f"{location}: is a folder")
            if is_stream(Path(location)):
                return
            path = Path(location).resolve()
            if path.exists():
                path.open("ab").close()  # Also finds a file that Excel holds open on Windows.
            if not (append and path.exists()):  # A replacement is written beside the earlier file.
                check_creatable(path)
        except OSError as error:
            raise InputError(f"{location}: cannot be written: {error.strerror}") from None


def check_not_an_input(output: str, inputs: Iterable[str]) -> None:
    if any(is_same_file(output, source) for source in inputs):
        raise InputError(f"{output}: that is an input; choose another name")


def is_same_file(first: str, second: str) -> bool:
    if is_s3(first) or is_s3(second):
        return first == second
    with suppress(OSError):
        return Path(first).samefile(second)
    return os.path.realpath(first) == os.path.realpath(second)
