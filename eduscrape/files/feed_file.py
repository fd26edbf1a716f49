"""The file that Scrapy writes a feed to."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from eduscrape.files.local import flush_to_disk


class FeedFile(io.BufferedWriter):
    """A feed's open file, which notes a failed write for its storage to report, and ignores the writes after it.

    Scrapy stores a feed whether or not it was written whole, and an exporter that raises keeps the item from the
    feeds after it.
    """

    def __init__(self, path: Path, mode: str, label: str) -> None:
        raw = io.FileIO(path, mode)
        raw.name = label  # Messages name the feed, not its temporary file.
        super().__init__(raw)
        self.path = path
        #: Why the content is not whole. An exporter that fails sets it too.
        self.failure: str | None = None

    def fail(self, error: Exception) -> None:
        self.failure = self.failure or getattr(error, "strerror", None) or str(error) or type(error).__name__

    def write(self, data: Any, /) -> int:
        if not self.failure:
            with self._noting_failure():
                return super().write(data)
        return memoryview(data).nbytes

    def flush(self) -> None:
        with self._noting_failure():
            super().flush()

    def finish(self) -> None:
        """Put the content on the disk and close the file."""
        with self._noting_failure():
            if self.path.is_file():
                flush_to_disk(self)
        with self._noting_failure():
            self.close()

    @contextmanager
    def _noting_failure(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.fail(error)
