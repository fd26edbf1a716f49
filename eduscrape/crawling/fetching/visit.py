"""One visit to one site: the state that its requests share, and the only way in which they are made."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Any, TypeVar

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.http import Response
from scrapy.http.cookies import CookieJar

from eduscrape.audit.outcomes import Outcome
from eduscrape.crawling.fetching.download_errors import NotFetched, outcome_of_error
from eduscrape.crawling.fetching.site_clock import site_clock
from eduscrape.crawling.fetching.stopping import drop_queued_requests, is_stopping
from eduscrape.crawling.sites.scope import Scope
from eduscrape.crawling.sites.site import Site

if TYPE_CHECKING:
    from eduscrape.crawling.browser.renderer import Renderer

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
        #: None unless ``render=auto``.
        self.renderer: Renderer | None = None
        #: The pause between requests that robots.txt asks for.
        self.crawl_delay = 0.0
        #: What the site's scripts asked for and got no answer to in time.
        self.unanswered: set[object] = set()
        #: For each host that was read although its certificate does not verify, the cause:
        #: ``untrusted``, ``expired``, ``not_yet_valid`` or ``wrong_host``.
        self.unverified_certificates: dict[str, str] = {}
        self.clock = site_clock()
        self.renew_deadline()
        self._waiting: set[asyncio.Timeout] = set()
        self._shared: dict[object, asyncio.Future[Any]] = {}
        self._page_keys: set[object] = set()

    def renew_deadline(self) -> None:
        self.deadline = self.clock.now() + self.crawler.settings.getfloat("SITE_DEADLINE")

    def time_left(self) -> float:
        """Return the seconds for which the site may still be waited for."""
        return max(self.deadline - self.clock.now(), 0)

    async def download(
        self,
        url: str,
        *,
        method: str = "GET",
        headers: dict[str, str] | None = None,
        body: bytes | None = None,
        **meta: Any,
    ) -> Response:
        """Return the final response, whatever its status, or raise ``NotFetched``."""
        meta |= {"visit": self, "download_slot": self.site.id}
        try:
            async with self.within_deadline():
                request = Request(url, method=method, headers=headers, body=body, meta=meta)
                return await self.crawler.engine.download_async(request)
        except Exception as error:  # Twisted has many ways to fail, and none of them may lose a section.
            outcome = outcome_of_error(error)
            logger.info("Not fetched (%s): %s: %r", outcome, url, error)
            raise NotFetched(outcome, error.url if isinstance(error, NotFetched) else url) from None

    @asynccontextmanager
    async def within_deadline(self) -> AsyncIterator[None]:
        """Give the work up with ``NotFetched`` when the site's time runs out or the run is stopped."""
        if not self.time_left() or is_stopping(self.crawler):
            raise NotFetched(self._why_stopped())
        try:
            async with self.clock.timeout_at(lambda: self.deadline) as timeout:
                self._waiting.add(timeout)
                try:
                    yield
                finally:
                    self._waiting.discard(timeout)
        except Exception:
            if timeout.expired():
                raise NotFetched(self._why_stopped()) from None
            raise

    async def once(self, key: object, work: Callable[[], Awaitable[T]]) -> T:
        """Do ``work`` once for the site, however many of its sections ask for it."""
        if key not in self._shared:
            self._shared[key] = asyncio.ensure_future(work())
            self._shared[key].add_done_callback(take_error)
        result: T = await asyncio.shield(self._shared[key])
        return result

    async def once_for_pages(self, key: object, work: Callable[[], Awaitable[T]]) -> T:
        """Do as ``once`` does, for work whose result holds pages and is only needed while sections are sought."""
        self._page_keys.add(key)
        return await self.once(key, work)

    def forget_pages(self) -> None:
        """Drop those results, so that a site which only waits for its links takes little memory."""
        while self._page_keys:
            self._shared.pop(self._page_keys.pop(), None)

    def finish(self) -> None:
        """Drop the shared results. They refer to the visit, so only the garbage collector would free them."""
        self._shared.clear()

    def interrupt(self) -> None:
        """Give up the downloads under way."""
        drop_queued_requests(self.crawler, self.site.id)
        for timeout in self._waiting:
            if not timeout.expired():
                timeout.reschedule(0)

    def _why_stopped(self) -> Outcome:
        return Outcome.INTERRUPTED if is_stopping(self.crawler) else Outcome.DEADLINE


def take_error(shared: asyncio.Future[Any]) -> None:
    """Take the error of shared work, which asyncio would log if all who waited for it have given up."""
    if not shared.cancelled():
        shared.exception()
