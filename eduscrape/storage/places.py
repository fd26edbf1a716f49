"""A place is a local path or an ``s3://`` address. This reads and writes either."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from scrapy.settings import BaseSettings

from eduscrape.exceptions import InputError, StorageError
from eduscrape.inputs.files import InputFile
from eduscrape.storage.s3 import S3, is_s3, move_keys_from_uri


class Places:
    def __init__(self, settings: BaseSettings) -> None:
        self._settings = settings

    @cached_property
    def s3(self) -> S3:
        return S3(self._settings)

    def read(self, place: str, maxsize: int) -> InputFile:
        if not is_s3(place):
            return InputFile.from_path(place, maxsize)
        place = move_keys_from_uri(place)
        with self.s3.stream(place) as stream:
            return InputFile.from_stream(place, stream, maxsize)

    @contextmanager
    def open(self, place: str) -> Iterator[IO[bytes]]:
        """A seekable stream, for files too large to hold in memory."""
        try:
            stream = TemporaryFile() if is_s3(place) else Path(place).open("rb")  # noqa: SIM115
        except OSError as error:
            raise InputError(f"{place}: {error.strerror}") from None
        with stream:
            if is_s3(place):
                self.s3.download(place, stream)
                stream.seek(0)
            yield stream

    def files_under(self, place: str, suffixes: tuple[str, ...]) -> list[str]:
        """The file itself, or the files with these suffixes in a folder or under a prefix."""
        if is_s3(place):
            listed = self.s3.list(place)
            if place in listed and not place.endswith("/"):
                return [place]
            found = [uri for uri in listed if uri.startswith(f"{place.rstrip('/')}/")]
        elif Path(place).is_dir():
            found = [str(path) for path in Path(place).rglob("*") if path.is_file()]
        else:
            return [place]
        return sorted(name for name in found if name.lower().endswith(suffixes))

    @contextmanager
    def create(self, place: str) -> Iterator[IO[bytes]]:
        """A stream whose content replaces the place only once it is whole. ``-`` is standard output."""
        if place == "-":
            yield sys.stdout.buffer
            sys.stdout.buffer.flush()
            return
        if is_s3(place):
            with TemporaryFile() as spool:
                yield spool
                spool.seek(0)
                self.s3.upload(spool, place)
            return
        path = Path(place)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists() and not path.is_file():  # A device or a pipe cannot be replaced.
                with path.open("wb") as device:
                    yield device
                return
            partial = path.with_name(f".{path.name}.{os.getpid()}.part")
            try:
                with partial.open("wb") as stream:
                    yield stream
                partial.replace(path)
            finally:
                partial.unlink(missing_ok=True)
        except OSError as error:
            raise StorageError(f"{place}: {error.strerror}") from None

    def write(self, place: str, content: bytes) -> None:
        with self.create(place) as stream:
            stream.write(content)

    def check_writable(self, place: str) -> None:
        if is_s3(place):
            self.s3.check_bucket(place)
            return
        path = Path(place).absolute()
        if path.is_dir():
            raise InputError(f"{place}: is a folder")
        nearest = next(candidate for candidate in (path, *path.parents) if candidate.exists())
        try:
            if nearest == path:
                if path.is_file():
                    path.open("ab").close()  # Also finds a file that Excel holds open on Windows.
            else:
                TemporaryFile(dir=nearest).close()
        except OSError as error:
            raise InputError(f"{place}: cannot be written: {error.strerror}") from None


def check_not_an_input(output: str, inputs: Iterable[str]) -> None:
    if any(is_same_place(output, source) for source in inputs):
        raise InputError(f"{output}: that is an input; choose another name")


def is_same_place(first: str, second: str) -> bool:
    if is_s3(first) or is_s3(second):
        return first == second
    return Path(first).exists() and Path(second).exists() and Path(first).samefile(second)
