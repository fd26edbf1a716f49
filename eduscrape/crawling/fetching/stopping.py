"""Making Scrapy's stop conditions stop a spider that awaits its pages.

Scrapy stops a spider by scheduling nothing more and waiting for the callbacks under way, and ours would fetch every
site before they returned. It sends no signal when a stop begins, so this module, and no other, reaches into the engine.
"""

import asyncio
from collections.abc import Callable
from itertools import count
from typing import Any

from scrapy import Request, signals
from scrapy.crawler import Crawler
from scrapy.extensions.closespider import CloseSpider

#: The stat that says why the run is stopping. Unlike ``finish_reason``, it is set before the feeds are stored.
STOP_REASON = "eduscrape/stop_reason"
_PAGE_COUNTERS = ("pagecount", "pagecount_since_last_item")


def is_stopping(crawler: Crawler) -> bool:
    return not crawler.crawling or crawler.stats.get_value(STOP_REASON) is not None


def drop_queued_requests(crawler: Crawler, download_slot: str) -> None:
    """Drop the requests that are waiting out ``DOWNLOAD_DELAY``, which Scrapy would send though nobody awaits them."""
    if slot := crawler.engine.downloader.slots.get(download_slot):
        slot.queue.clear()


class StopListener:
    """Calls ``on_stop`` as soon as anything asks to close the spider: Ctrl-C, a setting or a user's extension."""

    def __init__(self, crawler: Crawler, on_stop: Callable[[], None]) -> None:
        self._crawler = crawler
        self._on_stop = on_stop
        self._numbers = count()
        self._placeholder_sent = False
        crawler.signals.connect(self._spider_opened, signals.spider_opened)
        crawler.signals.connect(self._request_reached_downloader, signals.request_reached_downloader)

    def _spider_opened(self) -> None:
        engine = self._crawler.engine
        self._close_spider = engine.close_spider_async
        engine.close_spider_async = self._stop_and_close  # type: ignore[method-assign]

    def _request_reached_downloader(self) -> None:
        self._placeholder_sent = True
        self._crawler.signals.disconnect(self._request_reached_downloader, signals.request_reached_downloader)

    def placeholder_request(self) -> Request:
        """Return a request that only starts the callback.

        At a stop Scrapy drops whatever is still scheduled, but lets a running callback finish, so the callback can
        account for the work that it will not do.
        """
        if close_spider := self._crawler.get_extension(CloseSpider):  # It is no page, so it must not count as one.
            for name in _PAGE_COUNTERS:
                close_spider.counter[name] -= 1
        # A slot of its own, so that it waits for no DOWNLOAD_DELAY.
        return Request("data:,", dont_filter=True, meta={"download_slot": f"placeholder {next(self._numbers)}"})

    async def _stop_and_close(self, *, reason: str = "cancelled", **options: Any) -> None:
        crawler, engine = self._crawler, self._crawler.engine
        if reason != "finished" and crawler.stats.get_value(STOP_REASON) is None:
            crawler.stats.set_value(STOP_REASON, reason)
            self._on_stop()
        # A limit can be reached before any callback has started, and then nothing would write the records.
        while crawler.crawling and not self._placeholder_sent and not engine.spider_is_idle():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        if engine.spider:
            await self._close_spider(reason=crawler.stats.get_value(STOP_REASON, reason), **options)
