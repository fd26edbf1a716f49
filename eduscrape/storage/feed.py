import asyncio
from pathlib import Path, PurePosixPath
from tempfile import NamedTemporaryFile
from typing import IO, Any, Self

from scrapy import Spider
from scrapy.crawler import Crawler
from scrapy.utils.defer import deferred_from_coro
from twisted.internet.defer import Deferred

from eduscrape.exceptions import StorageError
from eduscrape.storage.s3 import S3, move_keys_from_uri


class KeepingS3FeedStorage:
    """Upload a feed to S3, and keep the local file if that fails. Scrapy's own storage deletes it."""

    def __init__(self, uri: str, s3: S3, folder: str | None) -> None:
        self.uri = uri
        self.s3 = s3
        self.folder = folder

    @classmethod
    def from_crawler(cls, crawler: Crawler, uri: str, *, feed_options: dict[str, Any] | None = None) -> Self:
        return cls(move_keys_from_uri(uri), S3(crawler.settings), crawler.settings["FEED_TEMPDIR"])

    def open(self, spider: Spider) -> IO[bytes]:
        suffix = f"-{PurePosixPath(self.uri).name}"
        return NamedTemporaryFile(prefix="eduscrape-", suffix=suffix, dir=self.folder, delete=False)

    def store(self, file: IO[bytes]) -> Deferred[None]:
        file.close()
        return deferred_from_coro(self._upload(Path(file.name)))

    async def _upload(self, path: Path) -> None:
        def upload_and_delete() -> None:
            with path.open("rb") as stream:
                self.s3.upload(stream, self.uri)
            path.unlink()

        try:
            await asyncio.to_thread(upload_and_delete)
        except StorageError as error:
            raise StorageError(f"{error}. The data is kept in {path}") from None
