import logging
import sqlite3
from typing import Self

from scrapy import signals
from scrapy.crawler import Crawler
from scrapy.extensions.feedexport import FeedSlot

from eduscrape.exceptions import EduscrapeError

# An error in any of these means that an item or a feed was lost.
_WATCHED_LOGGERS = (
    "eduscrape",
    "scrapy.core.engine",
    "scrapy.core.scraper",
    "scrapy.extensions.feedexport",
    "scrapy.utils.signal",
)


class WatchForLosses(logging.Handler):
    """Learn whether the run failed. Scrapy only logs a lost item or feed, and then exits 0."""

    def __init__(self, crawler: Crawler) -> None:
        super().__init__(logging.ERROR)
        self.crawler = crawler
        self.errors: list[str] = []
        self.stored: list[str] = []
        self._failed_uploads = 0

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        watch = cls(crawler)
        for name in (*_WATCHED_LOGGERS, crawler.spidercls.name):
            logging.getLogger(name).addHandler(watch)
        crawler.signals.connect(watch.feed_slot_closed, signals.feed_slot_closed)
        return watch

    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info[1] if record.exc_info else None
        if isinstance(error, EduscrapeError | OSError | sqlite3.OperationalError):
            # A full disk or a refused upload is no bug, so the handlers after this one show it without a traceback.
            record.msg, record.args, record.exc_info = f"{record.getMessage()}: {error}", None, None
        self.errors.append(record.getMessage())

    def feed_slot_closed(self, slot: FeedSlot) -> None:
        failed = sum(
            n for key, n in self.crawler.stats.get_stats().items() if key.startswith("feedexport/failed_count")
        )
        if failed == self._failed_uploads and not getattr(slot.exporter, "failed", False):
            self.stored.append(slot.uri)
        self._failed_uploads = failed

    def failure(self) -> str | None:
        """Why the run cannot be trusted, if it cannot."""
        stats = self.crawler.stats
        if (reason := stats.get_value("finish_reason")) != "finished":
            return (
                "interrupted: what was not finished is marked so"
                if reason in (None, "shutdown")
                else f"stopped: {reason}"
            )
        if self.errors:
            return f"the run failed: {self.errors[-1].splitlines()[0]}"
        if stats.get_value("item_scraped_count") and len(self.stored) < len(self.crawler.settings.getdict("FEEDS")):
            return "the run failed: a feed was not stored"
        return None
