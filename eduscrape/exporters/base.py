import logging
from collections.abc import Callable
from typing import IO, Any, Self

from scrapy.crawler import Crawler
from scrapy.exporters import BaseItemExporter
from scrapy.extensions.postprocessing import PostProcessingManager

from eduscrape.audit.wording import default_language
from eduscrape.exceptions import StorageError
from eduscrape.files.feed_file import FeedFile

logger = logging.getLogger(__name__)


class ContainedExporter(BaseItemExporter):
    """An exporter whose failure is logged once and harms no other feed.

    In Scrapy, an exporter that raises keeps the item from the feeds after it, and still counts as stored.
    """

    #: Whether it honours ``FEED_EXPORT_FIELDS``.
    selects_fields = True

    def __init__(self, file: IO[bytes], *, lang: str | None = None, **kwargs: Any) -> None:
        super().__init__(dont_fail=True, **kwargs)
        self.file = file
        self.lang = lang or default_language()
        self.failed = False

    @classmethod
    def from_crawler(cls, crawler: Crawler, file: IO[bytes], **kwargs: Any) -> Self:
        options = getattr(crawler.spider, "options", None)
        kwargs.setdefault("lang", getattr(options, "lang", None))
        return cls(file, **kwargs)

    def write(self, item: Any) -> None:
        raise NotImplementedError

    def write_end(self) -> None:
        """Write whatever follows the last item."""

    def export_item(self, item: Any) -> None:
        self._run_contained(lambda: self.write(item))

    def finish_exporting(self) -> None:
        self._run_contained(self.write_end)

    def _run_contained(self, action: Callable[[], None]) -> None:
        """Run the action unless the feed has failed. If it raises, log the error and mark the feed as failed."""
        if self.failed:
            return
        file = self.file.file if isinstance(self.file, PostProcessingManager) else self.file
        try:
            action()
            self.file.flush()  # So that a killed run keeps what it has done.
            if isinstance(file, FeedFile) and file.failure:
                raise StorageError(file.failure)  # Said now, since the end of the run may be hours away.
        except Exception as error:
            self.failed = True
            if isinstance(file, FeedFile):
                file.fail(error)  # So that the storage does not put it in place of an earlier result.
            logger.exception("Could not write %s", getattr(file, "name", "a feed"))
