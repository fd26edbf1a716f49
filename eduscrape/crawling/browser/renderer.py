"""The run's browser. It starts when a page first needs it, and is replaced when it crashes or sticks."""

import asyncio
import logging
from itertools import count
from weakref import WeakKeyDictionary

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy_playwright.page import PageMethod

from eduscrape.audit.outcomes import Outcome
from eduscrape.crawling.browser.chromium import CLOSING_TIME, Chromium
from eduscrape.crawling.browser.installation import find_chromium
from eduscrape.crawling.browser.snapshot import DrawRequest, Snapshot
from eduscrape.crawling.browser.tab import Tab
from eduscrape.crawling.fetching.download_errors import NotFetched
from eduscrape.crawling.fetching.visit import Visit, take_error

logger = logging.getLogger(__name__)


class Renderer:
    def __init__(self, crawler: Crawler) -> None:
        self._crawler = crawler
        self._settings = crawler.settings
        self._path = find_chromium(crawler.settings)
        self._tabs = asyncio.Semaphore(crawler.settings.getint("RENDER_CONCURRENT_PAGES"))
        self._tabs_of_site: WeakKeyDictionary[Visit, asyncio.Semaphore] = WeakKeyDictionary()
        self._numbers = count()
        self._chromium: Chromium | None = None
        self._launching: asyncio.Task[Chromium] | None = None
        self._cleanups: set[asyncio.Task[None]] = set()

    async def draw(self, visit: Visit, request: DrawRequest) -> Snapshot:
        """Return a snapshot of the page at rest. Raise ``NotFetched`` if it cannot be drawn."""
        per_site = asyncio.Semaphore(self._settings.getint("CONCURRENT_REQUESTS_PER_DOMAIN"))
        async with visit.within_deadline(), self._tabs_of_site.setdefault(visit, per_site), self._tabs:
            chromium = await self._running_chromium()
            try:
                return await self._draw(chromium, visit, request)
            except NotFetched:
                if chromium.is_alive:
                    raise
            # Another page may have brought the browser down.
            return await self._draw(await self._running_chromium(), visit, request)

    async def close(self) -> None:
        tasks: list[asyncio.Task[object]] = list(self._cleanups)
        if self._launching:
            tasks.append(self._launching)
        await asyncio.gather(*tasks, return_exceptions=True)
        if self._chromium:
            await self._chromium.close()

    async def _running_chromium(self) -> Chromium:
        """Return the browser, after starting it if it is not running."""
        if not self._launching or self._launching.done():
            if self._chromium and self._chromium.is_alive:
                return self._chromium
            self._launching = asyncio.ensure_future(self._launch())
            self._launching.add_done_callback(take_error)
        try:
            return await asyncio.shield(self._launching)  # One site's deadline must not cut it short for all.
        except Exception as error:
            logger.warning("Chromium did not start: %s", error)
            raise NotFetched(Outcome.BROWSER_FAILED) from None

    async def _launch(self) -> Chromium:
        if self._chromium:
            await self._chromium.close()
        self._chromium = Chromium(self._crawler, self._path)
        await self._chromium.start()
        return self._chromium

    async def _draw(self, chromium: Chromium, visit: Visit, request: DrawRequest) -> Snapshot:
        # A context of its own, so that no page sees another's storage, and closing it ends all that the page began.
        context = f"page {next(self._numbers)}"
        limit = asyncio.timeout(self._settings.getfloat("RENDER_TIMEOUT") + CLOSING_TIME)
        tab = Tab(visit, request, limit)
        try:
            async with limit:
                await chromium.download_request(self._scrapy_request(request.url, context, tab))
        except Exception as error:
            logger.info("Not drawn to the end: %s: %r", request.url, error)
            # A page that was at rest before a press is worth having, and its snapshot says that there was more.
            if not (tab.snapshot and chromium.is_alive):
                raise NotFetched(_outcome_of(error, limit)) from None
        finally:
            tab.gateway.close()
            cleanup = asyncio.ensure_future(_close_context(chromium, context))
            self._cleanups.add(cleanup)
            cleanup.add_done_callback(self._cleanups.discard)
            await asyncio.shield(cleanup)
        assert tab.snapshot
        return tab.snapshot

    def _scrapy_request(self, url: str, context: str, tab: Tab) -> Request:
        meta = {
            "playwright": True,
            "playwright_context": context,
            "playwright_context_kwargs": {
                "user_agent": self._settings["USER_AGENT"],
                "locale": "ru-RU",
                "service_workers": "block",
                "accept_downloads": False,
                "reduced_motion": "reduce",
            },
            "playwright_include_page": True,  # We close it, with its context.
            "playwright_page_init_callback": tab.prepare,
            "playwright_page_goto_kwargs": {"wait_until": "commit"},
            "playwright_page_methods": [PageMethod(tab.draw)],
        }
        return Request(url, meta=meta)


def _outcome_of(error: Exception, limit: asyncio.Timeout) -> Outcome:
    if isinstance(error, NotFetched):
        return error.outcome
    if limit.expired():
        return Outcome.RENDER_TIMEOUT
    return Outcome.BROWSER_FAILED


async def _close_context(chromium: Chromium, name: str) -> None:
    try:
        async with asyncio.timeout(CLOSING_TIME):
            await chromium.close_context(name)
    except Exception as error:
        logger.warning("Chromium is stuck, and will be replaced: %r", error)
        await chromium.close()
