"""Temporary files for large sources, so that the pages which wait for the pipelines do not fill the memory."""

import pickle
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from eduscrape.files.decoding import Decoded

_MAX_BYTES_IN_MEMORY = 32 * 1024


@dataclass(frozen=True)
class SpooledSource:
    """A source in a temporary file that this process wrote."""

    path: Path

    def load(self) -> Decoded:
        with self.path.open("rb") as file:
            source: Decoded = pickle.load(file)
        return source

    def delete(self) -> None:
        with suppress(OSError):  # Closing the spool will try again.
            self.path.unlink()


class Spool:
    """A private temporary folder. It is made when first needed, and removed by ``close`` or when Python exits."""

    def __init__(self) -> None:
        self._folder: TemporaryDirectory[str] | None = None
        self._numbers = count()

    def store(self, source: Decoded) -> Decoded | SpooledSource:
        """Move a large source to disk. It stays in memory if it is small, or if the disk will not take it."""
        if len(source.utf_8) <= _MAX_BYTES_IN_MEMORY:
            return source
        try:
            self._folder = self._folder or TemporaryDirectory(prefix="eduscrape-", ignore_cleanup_errors=True)
        except OSError:
            return source
        spooled = SpooledSource(Path(self._folder.name, str(next(self._numbers))))
        try:
            with spooled.path.open("wb") as file:
                pickle.dump(source, file)
        except OSError:
            spooled.delete()  # Half a file would take room that the feeds need.
            return source
        return spooled

    def close(self) -> None:
        if self._folder:
            self._folder.cleanup()
