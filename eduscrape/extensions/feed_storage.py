"""Scrapy's feed storages, changed so that a run that fails or is stopped never destroys an earlier result."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from tempfile import mkstemp
from typing import IO, Any, Self

from scrapy import Spider
from scrapy.crawler import Crawler
from scrapy.extensions.feedexport import FileFeedStorage, S3FeedStorage

from eduscrape.crawling.fetching.stopping import is_stopping
from eduscrape.exceptions import StorageError
from eduscrape.extensions.failures import TrackFailures
from eduscrape.files.appending import repair_csv, repair_json_lines
from eduscrape.files.feed_file import FeedFile
from eduscrape.files.keys import keys_for, without_keys
from eduscrape.files.local import AtomicReplacement, is_stream, unique_sibling_name
from eduscrape.files.s3 import S3, split, translate_s3_errors
from eduscrape.report.console import tell

_JSON_LINES_FORMATS = frozenset({"jsonl", "jsonlines", "jl"})
_CSV_FORMATS = frozenset({"csv", "summary", "findings", "records"})
_BACKUP_REMARK = "the run failed or was stopped, so the earlier {name} is kept as {backup}"


class _StoreResult:
    """How storing went, for ``TrackFailures``. Scrapy's ``feed_slot_closed`` signal does not say."""

    stored = False
    failure: str | None = None

    @contextmanager
    def _noting_result(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.failure = str(error)
            raise
        self.stored = True


class KeepingFileFeedStorage(_StoreResult, FileFeedStorage):
    """Keep the earlier file until the new one is whole. Scrapy's own storage empties it at the first item.

    JSON Lines takes its name at once, and the earlier file waits under another. Were it the other way round,
    ``resume`` after a kill would take the earlier run's sites for this run's.
    """

    def __init__(self, uri: str, *, feed_options: dict[str, Any] | None = None) -> None:
        super().__init__(uri, feed_options=feed_options)
        options = feed_options or {}
        self._format = None if options.get("postprocessing") else options.get("format")
        self._replacement: AtomicReplacement | None = None

    def open(self, spider: Spider) -> IO[bytes]:
        self._crawler, path = spider.crawler, Path(self.path)
        if is_stream(path):
            return FeedFile(path, self.write_mode, self.path)
        if self.write_mode == "ab":
            self._prepare_to_append(path)
            return FeedFile(path, "ab", self.path)
        replacement = self._replacement = AtomicReplacement(path)
        replacement.create_draft()
        if self._format not in _JSON_LINES_FORMATS:
            return FeedFile(replacement.draft, "wb", self.path)
        replacement.commit(keep_backup=True)
        return FeedFile(replacement.path, "wb", self.path)

    def store(self, file: IO[bytes]) -> None:
        assert isinstance(file, FeedFile)
        file.finish()
        replacement = self._replacement
        with self._noting_result():
            if file.failure:
                raise StorageError(file.failure + (_roll_back(replacement, file) if replacement else ""))
            if replacement:
                self._replace(replacement, file)

    def _replace(self, replacement: AtomicReplacement, file: FeedFile) -> None:
        keep_backup = _run_fell_short(self._crawler)
        if file.path == replacement.draft:
            try:
                replacement.commit(keep_backup=keep_backup)
            except OSError as error:
                raise StorageError(f"{error.strerror}. The data is kept in {replacement.draft}") from None
        if keep_backup and replacement.backup.exists():
            tell(_BACKUP_REMARK.format(name=self.path, backup=replacement.backup))
        else:
            replacement.backup.unlink(missing_ok=True)

    def _prepare_to_append(self, path: Path) -> None:
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
        elif self._format in _CSV_FORMATS:
            repair_csv(path)
        elif self._format in _JSON_LINES_FORMATS and repair_json_lines(path):
            tell(f"{self.path}: the last record was cut short, and was dropped before appending")


def _run_fell_short(crawler: Crawler) -> bool:
    """Whether a feed may lack records even though it was written whole."""
    failures = crawler.get_extension(TrackFailures)
    return is_stopping(crawler) or bool(failures and failures.failure_so_far())


def _roll_back(replacement: AtomicReplacement, file: FeedFile) -> str:
    """Leave the earlier file, if there was one, under its own name. Return what the user should know of that."""
    if file.path == replacement.draft:
        replacement.draft.unlink()
        return ". The earlier file is unchanged" if replacement.path.exists() else ""
    if not replacement.backup.exists():
        return ""
    replacement.path.replace(replacement.draft)
    replacement.backup.replace(replacement.path)
    return f". The earlier file is unchanged, and this run's records so far are in {replacement.draft}"


class KeepingS3FeedStorage(_StoreResult, S3FeedStorage):
    """Upload only a whole feed, and keep the local file if that fails. Scrapy's own storage deletes it."""

    _s3: S3
    _uri: str

    @classmethod
    def from_crawler(cls, crawler: Crawler, uri: str, *, feed_options: dict[str, Any] | None = None) -> Self:
        s3, uri = S3(crawler.settings), without_keys(uri)
        access_key, secret_key = keys_for(uri) or (None, None)
        storage = cls(uri, access_key, secret_key, s3.acl, s3.endpoint, region_name=s3.region)
        storage._s3, storage._uri = s3, uri
        # Scrapy's client adds checksums that other providers refuse, and its parser ends a name at "#" or "?".
        storage.s3_client = s3.client(uri)
        storage.bucketname, storage.keyname = split(uri).values()
        return storage

    def open(self, spider: Spider) -> IO[bytes]:
        self._crawler = spider.crawler
        descriptor, path = mkstemp(f"-{PurePosixPath(self._uri).name}", "eduscrape-", spider.settings["FEED_TEMPDIR"])
        os.close(descriptor)
        return FeedFile(Path(path), "wb", self._uri)

    def _store_in_thread(self, file: IO[bytes]) -> None:
        assert isinstance(file, FeedFile)
        file.finish()
        with self._noting_result():
            self._upload(file)
        file.path.unlink()

    def _upload(self, file: FeedFile) -> None:
        if file.failure:
            raise StorageError(f"{file.failure}. Nothing was uploaded, and what was written is in {file.path}")
        try:
            if _run_fell_short(self._crawler) and self._s3.is_known_to_exist(self._uri):
                self._s3.copy(self._uri, backup := unique_sibling_name(self._uri, "bak"))
                tell(_BACKUP_REMARK.format(name=self._uri, backup=backup))
            with translate_s3_errors(self._uri):
                super()._store_in_thread(file.path.open("rb"))
        except StorageError as error:
            raise StorageError(f"{error}. The data is kept in {file.path}") from None
