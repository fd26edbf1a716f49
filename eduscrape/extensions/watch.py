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
        # Feeds close together and Scrapy counts failures only by class, so our storages speak for themselves.
        class_has_failed = self.crawler.stats.get_value(f"feedexport/failed_count/{type(slot.storage).__name__}")
        if getattr(slot.storage, "stored", not class_has_failed) and not getattr(slot.exporter, "failed", False):
            self.stored.append(slot.uri)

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
