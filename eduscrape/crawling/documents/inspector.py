"""What all the sites of a run share: a folder for their files, the workers, and the turns to download."""

import asyncio
import hashlib
import logging
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from scrapy.settings import BaseSettings

from eduscrape.audit.outcomes import Outcome
from eduscrape.audit.section_pages import LinkedDocument
from eduscrape.documents.formats import TABLE_FORMATS, format_of
from eduscrape.documents.pool import WorkerError, WorkerPool

logger = logging.getLogger(__name__)


class Inspector:
    def __init__(self, settings: BaseSettings) -> None:
        #: Held from a file's request until it is deleted, which bounds both the memory and the disk.
        self.turns = asyncio.Semaphore(settings.getint("CONCURRENT_DOCUMENTS"))
        self._pool = WorkerPool(
            settings.getint("DOCUMENT_WORKERS"),
            settings.getint("DOCUMENT_WORKER_MEMORY"),
            settings.getfloat("DOCUMENT_PARSE_TIMEOUT"),
        )
        self._folder: TemporaryDirectory[str] | None = None
        self._numbers = count()

    async def store(self, url: str, body: bytes) -> tuple[LinkedDocument, Path | None]:
        """Return what the bytes alone tell, and the file that now holds them, unless the disk will not take it."""
        document = LinkedDocument(url, Outcome.OK, format_of(body), len(body))
        path = None
        try:
            self._folder = self._folder or TemporaryDirectory(prefix="eduscrape-", ignore_cleanup_errors=True)
            path = Path(self._folder.name, f"{next(self._numbers)}")
            return replace(document, sha256=await asyncio.to_thread(_write, path, body)), path
        except OSError as error:
            logger.warning("Cannot store %s: %s", url, error)
            delete(path)
            return replace(document, outcome=Outcome.NOT_STORED), None

    async def inspect(self, document: LinkedDocument, path: Path, *, with_tables: bool) -> LinkedDocument:
        """Return the document with what is inside the file, and delete the file."""
        try:
            found = await self._pool.inspect(path)
            document = replace(
                document,
                outcome=Outcome(found.outcome),
                format=found.format,
                has_text=found.has_text,
                signature=found.signature,
                forbids_copying=found.forbids_copying,
            )
            if with_tables and found.has_text and found.format in TABLE_FORMATS:
                document = await self._with_tables(document, path, found.format)
        except WorkerError as error:
            document = replace(document, outcome=Outcome(error.outcome))
        finally:
            delete(path)
        return document

    def stop(self) -> None:
        """Give up the files that are being parsed."""
        self._pool.close()

    def close(self) -> None:
        self.stop()
        if self._folder:
            self._folder.cleanup()

    async def _with_tables(self, document: LinkedDocument, path: Path, format_name: str) -> LinkedDocument:
        try:
            return replace(document, content=await self._pool.read_tables(path, format_name))
        except WorkerError as error:
            logger.info("Tables not read (%s): %s", error.outcome, document.url)
            is_stopped = Outcome(error.outcome) == Outcome.INTERRUPTED
            return replace(document, outcome=Outcome.INTERRUPTED if is_stopped else Outcome.TABLES_UNREAD)


def delete(path: Path | None) -> None:
    if path:
        with suppress(OSError):  # Closing the inspector will try again.
            path.unlink()


def _write(path: Path, body: bytes) -> str:
    path.write_bytes(body)
    return hashlib.sha256(body).hexdigest()
