"""One visit to one site: the state that its requests share, and the only way in which they are made."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.http import Response
from scrapy.http.cookies import CookieJar

from eduscrape.audit.outcomes import Outcome
from eduscrape.crawling.fetching.download_errors import NotFetched, outcome_of_error
from eduscrape.crawling.fetching.stopping import drop_queued_requests, is_stopping
from eduscrape.crawling.sites.scope import Scope
from eduscrape.crawling.sites.site import Site

logger = logging.getLogger(__name__)
T = TypeVar("T")


class Visit:
    """Requests are awaited, not scheduled, because a scheduled request can vanish with neither callback nor errback.

    Each carries its visit in ``meta["visit"]``, from which the middlewares learn its site.
    """

    def __init__(self, crawler: Crawler, site: Site) -> None:
        self.crawler = crawler
        self.site = site
        self.scope = Scope(site.bases[0], site.profile.hosts)
        self.cookies = CookieJar()
        self.turns = asyncio.Semaphore(crawler.settings.getint("CONCURRENT_REQUESTS_PER_DOMAIN"))
        #: Under ``documents=yes`` a page's download goes through this, which keeps one that turns out to be a file.
        self.keep_files: Callable[[str, Callable[[], Awaitable[Response]]], Awaitable[Response]] | None = None
        self.renew_deadline()
        self._waiting: set[asyncio.Timeout] = set()
        self._shared: dict[object, asyncio.Future[Any]] = {}

    def renew_deadline(self) -> None:
        self.deadline = asyncio.get_running_loop().time() + self.crawler.settings.getfloat("SITE_DEADLINE")

    async def download(self, url: str, *, headers: dict[str, str] | None = None, **meta: Any) -> Response:
        """Return the final response, whatever its status, or raise ``NotFetched``."""
        time_left = self.deadline - asyncio.get_running_loop().time()
        if time_left <= 0 or is_stopping(self.crawler):
            raise NotFetched(self._why_stopped())
        meta |= {"visit": self, "download_slot": self.site.id}
        try:
            async with asyncio.timeout_at(self.deadline) as timeout:
                self._waiting.add(timeout)
                try:
                    return await self.crawler.engine.download_async(Request(url, headers=headers, meta=meta))
                finally:
                    self._waiting.discard(timeout)
        except Exception as error:  # Twisted has many ways to fail, and none of them may lose a section.
            outcome = self._why_stopped() if timeout.expired() else outcome_of_error(error)
            logger.info("Not fetched (%s): %s: %r", outcome, url, error)
            raise NotFetched(outcome, error.url if isinstance(error, NotFetched) else url) from None

    async def once(self, key: object, work: Callable[[], Awaitable[T]]) -> T:
        """Do ``work`` once for the site, however many of its sections ask for it."""
        if key not in self._shared:
            self._shared[key] = asyncio.ensure_future(work())
        result: T = await asyncio.shield(self._shared[key])
        return result

    def interrupt(self) -> None:
        """Give up the downloads under way."""
        drop_queued_requests(self.crawler, self.site.id)
        for timeout in self._waiting:
            if not timeout.expired():
                timeout.reschedule(0)

    def _why_stopped(self) -> Outcome:
        return Outcome.INTERRUPTED if is_stopping(self.crawler) else Outcome.DEADLINE
