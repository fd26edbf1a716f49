import asyncio
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Self
from urllib.parse import urlsplit
from weakref import WeakValueDictionary

from scrapy import Request, signals
from scrapy.crawler import Crawler
from scrapy.http import Response

from eduscrape.crawling.failures import NotFetched
from eduscrape.crawling.visit import Visit
from eduscrape.results.outcomes import Outcome


class KeepPace:
    """Limit requests per site and per server address, and honour ``Crawl-delay`` and ``Retry-After``.

    Scrapy does none of the last three, and does not keep its per-domain limit when the delay is 0.
    """

    def __init__(self, crawler: Crawler) -> None:
        self.per_server = crawler.settings.getint("CONCURRENT_REQUESTS_PER_SERVER")
        self.longest_pause = crawler.settings.getfloat("RETRY_AFTER_MAX")
        self.backoff = crawler.settings.getfloat("RETRY_BACKOFF")
        self._servers: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self._held: dict[Request, list[asyncio.Semaphore]] = {}
        # By host and not by site, because sites under one host share its robots.txt.
        self._next_start: dict[str, float] = {}

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        middleware = cls(crawler)
        # Unlike process_response, these come before the next request's turn, and also after a cancelled wait.
        crawler.signals.connect(middleware.note_pause, signals.response_downloaded)
        crawler.signals.connect(middleware.release, signals.request_left_downloader)
        return middleware

    async def process_request(self, request: Request) -> None:
        visit: Visit | None = request.meta.get("visit")
        if visit is None:
            return
        if retries := request.meta.get("retry_times"):
            await asyncio.sleep(self.backoff * retries)
        server = self._servers.setdefault(request.meta["server_address"], asyncio.Semaphore(self.per_server))
        held = self._held[request] = []
        try:
            await visit.turns.acquire()
            held.append(visit.turns)
            await self._wait_out_pauses(request, visit)
            await server.acquire()
            held.append(server)
        except BaseException:
            self.release(request)
            raise
        # A download that outlived its site's deadline would keep the server's turn from other sites.
        time_left = max(visit.deadline - asyncio.get_running_loop().time(), 0) + 1
        request.meta["download_timeout"] = min(request.meta.get("download_timeout", time_left), time_left)

    def note_pause(self, request: Request, response: Response) -> None:
        visit: Visit | None = request.meta.get("visit")
        if visit and response.status in (429, 503) and (pause := _retry_after(response)):
            if pause > self.longest_pause:
                request.meta["dont_retry"] = True
            else:
                visit.paused_until = max(visit.paused_until, asyncio.get_running_loop().time() + pause)

    def release(self, request: Request) -> None:
        for semaphore in self._held.pop(request, ()):
            semaphore.release()

    async def _wait_out_pauses(self, request: Request, visit: Visit) -> None:
        now = asyncio.get_running_loop().time
        host, delay = urlsplit(request.url).netloc, request.meta.get("crawl_delay")
        if delay:
            self._next_start.setdefault(host, now() + delay)
        while (start := max(visit.paused_until, self._next_start[host] if delay else 0)) > now():
            if start > visit.deadline:
                raise NotFetched(Outcome.DEADLINE)
            await asyncio.sleep(start - now())
        if delay:
            self._next_start[host] = now() + delay


def _retry_after(response: Response) -> float | None:
    value = (response.headers.get("Retry-After") or b"").decode("latin-1").strip()
    if value.isascii() and value.isdigit():
        return float(value)
    with suppress(ValueError, TypeError):
        return (parsedate_to_datetime(value) - datetime.now(UTC)).total_seconds()
    return None
