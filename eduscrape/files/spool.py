"""Temporary files for large sources, so that the pages which wait for the pipelines do not fill the memory."""

import pickle
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Generic, TypeVar

T = TypeVar("T")
_MAX_BYTES_IN_MEMORY = 8 * 1024


class Spooled(Generic[T]):
    """An object in a temporary file that this process wrote."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._loaded: T | None = None

    def load(self) -> T:
        """Return the object, which is in memory from then on."""
        if self._loaded is None:
            self._loaded = pickle.loads(self.path.read_bytes())
            self.delete()
        return self._loaded

    def delete(self) -> None:
        with suppress(OSError):  # Closing the spool will try again.
            self.path.unlink()


class Spool:
    """A private temporary folder. It is made when first needed, and removed by ``close`` or when Python exits."""

    def __init__(self) -> None:
        self._folder: TemporaryDirectory[str] | None = None
        self._numbers = count()

    def store(self, source: T, size: int) -> T | Spooled[T]:
        """Return a source that was moved to disk, or the source itself if it is small or the disk will not take it."""
        if size <= _MAX_BYTES_IN_MEMORY:
            return source
        try:
            self._folder = self._folder or TemporaryDirectory(prefix="eduscrape-", ignore_cleanup_errors=True)
        except OSError:
            return source
        spooled: Spooled[T] = Spooled(Path(self._folder.name, str(next(self._numbers))))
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
