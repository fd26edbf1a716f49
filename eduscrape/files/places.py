"""A place is a local path or an ``s3://`` address. This reads and writes either."""

import io
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from eduscrape.exceptions import InputError, StorageError
from eduscrape.files.input_file import InputFile
from eduscrape.files.keys import is_s3, without_keys
from eduscrape.files.local import checking_stdout, is_stream, replacing
from eduscrape.files.s3 import S3


class Places:
    def __init__(self, settings: Mapping[str, Any]) -> None:
        self._settings = settings

    @cached_property
    def s3(self) -> S3:
        return S3(self._settings)

    def read(self, place: str, maxsize: int) -> InputFile:
        if not is_s3(place):
            return InputFile.from_path(place, maxsize)
        place, stream = without_keys(place), io.BytesIO()
        self.s3.download(place, stream, maxsize)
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
                self.s3.download(without_keys(place), stream)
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
            with checking_stdout(sys.stdout):
                yield sys.stdout.buffer
            return
        place = without_keys(place)
        try:
            with TemporaryFile() if is_s3(place) else replacing(Path(place)) as stream:
                yield stream
                if is_s3(place):
                    stream.seek(0)
                    self.s3.upload(stream, place)
        except OSError as error:
            raise StorageError(f"{place}: {error.strerror}") from None

    def write(self, place: str, content: bytes) -> None:
        with self.create(place) as stream:
            stream.write(content)

    def check_writable(self, place: str, *, append: bool = False) -> None:
        if is_s3(place):
            self.s3.check_writable(without_keys(place))
            return
        try:
            if Path(place).is_dir():
                raise InputError(f"{place}: is a folder")
            if is_stream(Path(place)):
                return
            path = Path(place).resolve()
            if path.exists():
                path.open("ab").close()  # Also finds a file that Excel holds open on Windows.
            if not (append and path.exists()):  # A replacement is written beside the earlier file.
                TemporaryFile(dir=next(folder for folder in path.parents if folder.exists())).close()
        except OSError as error:
            raise InputError(f"{place}: cannot be written: {error.strerror}") from None


def check_not_an_input(output: str, inputs: Iterable[str]) -> None:
    if any(is_same_place(output, source) for source in inputs):
        raise InputError(f"{output}: that is an input; choose another name")


def is_same_place(first: str, second: str) -> bool:
    if is_s3(first) or is_s3(second):
        return first == second
    with suppress(OSError):
        return Path(first).samefile(second)
    return os.path.realpath(first) == os.path.realpath(second)
