import logging
from collections import Counter
from typing import Any, Self

from scrapy import signals
from scrapy.crawler import Crawler
from scrapy.extensions.feedexport import FeedExporter, FeedSlot
from twisted.python.failure import Failure

from eduscrape.audit.outcomes import Outcome
from eduscrape.results.record import is_section_record
from eduscrape.signals import run_failed

# Of an exception in a signal handler or in a pipeline's close_spider, only these loggers are told.
_SWALLOWING_LOGGERS = ("scrapy.utils.signal", "scrapy.core.engine")


class _SwallowedErrors(logging.Handler):
    """A log handler that keeps the first exception."""

    first: str | None = None

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and not self.first:
            error = record.exc_info[1]
            self.first = f"{type(error).__name__}: {error}".splitlines()[0]


class TrackFailures:
    """Collect the reasons why the run failed. Scrapy alone logs a lost item or feed, and then exits 0.

    Scrapy has no signal for an exporter that raises, so the items that each feed was due are counted against
    those that it took.
    """

    def __init__(self, crawler: Crawler) -> None:
        self.crawler = crawler
        #: The addresses of the feeds that were stored.
        self.stored: list[str] = []
        self._reasons: list[str] = []
        self._feeds: FeedExporter | None = None
        self._items_due = Counter[str]()
        self._slots: set[FeedSlot] = set()
        self._swallowed = _SwallowedErrors(logging.ERROR)
        for name in _SWALLOWING_LOGGERS:
            logging.getLogger(name).addHandler(self._swallowed)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        extension = cls(crawler)
        crawler.signals.connect(extension.run_failed, run_failed)
        crawler.signals.connect(extension.error_raised, signals.spider_error)
        crawler.signals.connect(extension.error_raised, signals.item_error)
        crawler.signals.connect(extension.engine_started, signals.engine_started)
        crawler.signals.connect(extension.engine_stopped, signals.engine_stopped)
        crawler.signals.connect(extension.item_scraped, signals.item_scraped)
        crawler.signals.connect(extension.feed_slot_closed, signals.feed_slot_closed)
        return extension

    def run_failed(self, reason: str) -> None:
        self._reasons.append(reason)

    def error_raised(self, failure: Failure) -> None:
        self.run_failed(f"{type(failure.value).__name__}: {failure.value}")

    def engine_started(self) -> None:
        self._feeds = self.crawler.get_extension(FeedExporter)
        if self._feeds:
            self._slots.update(self._feeds.slots)
        elif self.crawler.settings.getdict("FEEDS"):
            self.run_failed("Scrapy's feed exports are disabled, so no feed was stored")

    def engine_stopped(self) -> None:
        for name in _SWALLOWING_LOGGERS:
            logging.getLogger(name).removeHandler(self._swallowed)

    def item_scraped(self, item: Any) -> None:
        if self._feeds:
            self._slots.update(self._feeds.slots)  # Each batch has a slot of its own.
            for feed, item_filter in self._feeds.filters.items():
                if item_filter.accepts(item):
                    self._items_due[feed] += 1
        if is_section_record(item) and any(page["outcome"] == Outcome.INTERNAL_ERROR for page in item["pages"]):
            self.run_failed(f"an internal error in section {item['section']} of {item['site_id']}")

    def feed_slot_closed(self, slot: FeedSlot) -> None:
        self._slots.add(slot)
        if self._was_stored(slot):
            self.stored.append(slot.uri)
        elif cause := getattr(slot.storage, "failure", None):
            self.run_failed(f"{slot.uri} was not stored: {cause}")
        else:
            self.run_failed(f"{slot.uri} was not stored")

    def _was_stored(self, slot: FeedSlot) -> bool:
        if getattr(slot.exporter, "failed", False):
            return False
        # Feeds close together and Scrapy counts failures only by class, so our storages speak for themselves.
        if hasattr(slot.storage, "stored"):
            return bool(slot.storage.stored)
        return not self.crawler.stats.get_value(f"feedexport/failed_count/{type(slot.storage).__name__}")

    def failure_so_far(self) -> str | None:
        """Return why the feeds may lack records, or None if nothing has gone wrong yet."""
        if self._reasons:
            return self._reasons[-1].splitlines()[0]
        lost = self._items_due.copy()
        for slot in self._slots:
            lost[slot.uri_template] -= slot.itemcount
        for feed, count in lost.items():
            if count > 0:
                return f"items that could not be written to {feed}: {count}"
        return None

    def failure(self) -> str | None:
        """Return why the finished run cannot be trusted, or None if it can."""
        if reason := self.failure_so_far():
            return reason
        unclosed = [slot.uri for slot in self._slots if slot.itemcount and slot.uri not in self.stored]
        if unclosed:
            return f"{min(unclosed)} was not stored"
        if self._swallowed.first:
            return self._swallowed.first
        stats = self.crawler.stats
        if not stats.get_value("item_scraped_count") and not stats.get_value("item_dropped_count"):
            return "the spider gave no item"
        return None
