"""Feed storages under which a run that fails or is stopped never destroys an earlier result."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from tempfile import gettempdir
from typing import IO, Any, Self

from scrapy import Spider
from scrapy.crawler import Crawler
from scrapy.extensions.feedexport import FileFeedStorage
from scrapy.utils.asyncio import run_in_thread
from scrapy.utils.defer import deferred_from_coro
from twisted.internet.defer import Deferred

from eduscrape.crawling.fetching.stopping import is_stopping
from eduscrape.exceptions import EduscrapeError, StorageError
from eduscrape.extensions.failures import TrackFailures
from eduscrape.extensions.feed_checks import check_new_object
from eduscrape.extensions.replacements import Replacements, feed_held
from eduscrape.files.appending import repair_csv, repair_json_lines
from eduscrape.files.feed_file import FeedFile
from eduscrape.files.held_feeds import HeldFeed, HeldFile, HeldObject
from eduscrape.files.keys import without_keys
from eduscrape.files.local import AtomicReplacement, create_private_file, is_stream
from eduscrape.files.s3 import S3
from eduscrape.report.console import tell

_JSON_LINES_FORMATS = frozenset({"jsonl", "jsonlines", "jl"})
_CSV_FORMATS = frozenset({"csv", "summary", "findings", "records"})


class _StoreResult:
    """How storing went, for ``TrackFailures``. Scrapy's ``feed_slot_closed`` signal does not say."""

    stored = False
    failure: str | None = None

    @contextmanager
    def _recording_result(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.failure = str(error)
            raise
        self.stored = True


class KeepingFileFeedStorage(_StoreResult, FileFeedStorage):
    """Write a draft, which is held back if there is an earlier file. Scrapy's own storage empties that at once.

    JSON Lines with no earlier file takes its name at once, since it can be read while it grows.
    """

    def __init__(self, uri: str, *, feed_options: dict[str, Any] | None = None) -> None:
        super().__init__(uri, feed_options=feed_options)
        options = feed_options or {}
        self._uri = uri
        self._format = None if options.get("postprocessing") else options.get("format")
        self._replacement: AtomicReplacement | None = None

    def open(self, spider: Spider) -> IO[bytes]:
        self._crawler = spider.crawler
        path = Path(self.path)
        if is_stream(path):
            return FeedFile(path, self.write_mode, self.path)
        if self.write_mode == "ab":
            self._prepare_to_append(path)
            return FeedFile(path, "ab", self.path)
        if self._format in _JSON_LINES_FORMATS and not _has_content(path):
            path.resolve().parent.mkdir(parents=True, exist_ok=True)
            return FeedFile(path, "wb", self.path)
        self._replacement = AtomicReplacement(path)
        self._replacement.create_draft()
        return FeedFile(self._replacement.draft, "wb", self.path)

    def store(self, file: IO[bytes]) -> None:
        assert isinstance(file, FeedFile)
        file.finish()
        with self._recording_result():
            if file.failure:
                raise StorageError(file.failure + self._give_up_draft())
            if self._replacement:
                self._store_draft(self._replacement)

    def _store_draft(self, replacement: AtomicReplacement) -> None:
        if _has_content(replacement.path):
            _hold(HeldFile(self._uri, replacement), self._crawler)
            return
        try:
            replacement.commit()
        except OSError as error:
            raise StorageError(f"{error.strerror}. The data is kept in {replacement.draft}") from None

    def _give_up_draft(self) -> str:
        """Delete a draft that is of no use unless it is whole. Return what the user should know of the files."""
        replacement = self._replacement
        if not replacement:
            return ""
        if self._format in _JSON_LINES_FORMATS:
            return f". The earlier file is unchanged, and this run's records so far are in {replacement.draft}"
        replacement.draft.unlink()
        return ". The earlier file is unchanged" if replacement.path.exists() else ""

    def _prepare_to_append(self, path: Path) -> None:
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
        elif self._format in _CSV_FORMATS:
            repair_csv(path)
        elif self._format in _JSON_LINES_FORMATS and repair_json_lines(path):
            tell(f"{self.path}: the last record was cut short, and was dropped before appending")


def _has_content(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _hold(feed: HeldFeed, crawler: Crawler) -> None:
    """Hand the feed to the ``crawl`` command. A crawl that a script started has no exit status to wait for."""
    if crawler.signals.send_catch_log(feed_held, feed=feed):
        return
    failures = crawler.get_extension(TrackFailures)
    replacements = Replacements()
    replacements.add(feed)
    try:
        if not is_stopping(crawler) and not (failures and failures.failure_so_far()):
            replacements.replace()
            replacements.confirm()
    finally:
        replacements.withdraw()


class KeepingS3FeedStorage(_StoreResult):
    """Upload only a whole feed, and keep the local file if that fails.

    Scrapy's own storage deletes that file, adds checksums that other providers refuse, and ends a name at "#" or "?".
    """

    def __init__(self, crawler: Crawler, uri: str, feed_options: dict[str, Any]) -> None:
        self._crawler = crawler
        self._s3 = S3(crawler.settings)
        self._uri = without_keys(uri)
        self._options = feed_options

    @classmethod
    def from_crawler(cls, crawler: Crawler, uri: str, *, feed_options: dict[str, Any] | None = None) -> Self:
        return cls(crawler, uri, feed_options or {})

    def open(self, spider: Spider) -> IO[bytes]:
        folder = Path(spider.settings["FEED_TEMPDIR"] or gettempdir()).absolute()
        return FeedFile(create_private_file(folder, PurePosixPath(self._uri).name), "wb", self._uri)

    def store(self, file: IO[bytes]) -> Deferred[None]:
        return deferred_from_coro(run_in_thread(self._upload_or_hold, file))

    def _upload_or_hold(self, file: IO[bytes]) -> None:
        assert isinstance(file, FeedFile)
        file.finish()
        with self._recording_result():
            if file.failure:
                raise StorageError(f"{file.failure}. Nothing was uploaded, and what was written is in {file.path}")
            try:
                is_uploaded = self._upload_if_new(file.path)
            except EduscrapeError as error:
                raise StorageError(f"{error}. The data is kept in {file.path}") from None
            if is_uploaded:
                file.path.unlink()
            else:
                _hold(HeldObject(self._uri, self._s3, file.path), self._crawler)

    def _upload_if_new(self, path: Path) -> bool:
        """Upload the file unless that might replace an earlier object. Return whether it was uploaded."""
        exists = False if self._options.get("unique") else self._s3.exists(self._uri)
        if not self._options.get("overwrite", True):  # Another run may have stored it since this one began.
            check_new_object(self._uri, exists)
        if exists is not False:
            return False
        with path.open("rb") as stream:
            self._s3.upload(stream, self._uri)
        return True
