import asyncio
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import NamedTuple, Self
from urllib.parse import urlsplit
from weakref import WeakValueDictionary

from scrapy import Request, signals
from scrapy.crawler import Crawler
from scrapy.http import Response

from eduscrape.audit.outcomes import Outcome
from eduscrape.crawling.fetching.download_errors import NotFetched
from eduscrape.crawling.fetching.visit import Visit
from eduscrape.files.urls import bare_host


class _Pause(NamedTuple):
    #: On the event loop's clock.
    until: float
    #: The outcome of a request that cannot wait so long.
    outcome: Outcome


_NO_PAUSE = _Pause(0, Outcome.OK)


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
        self._pauses: dict[str, _Pause] = {}

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        middleware = cls(crawler)
        # Unlike process_response, these come before the next request's turn, and also after a cancelled wait.
        crawler.signals.connect(middleware.record_pause, signals.response_downloaded)
        crawler.signals.connect(middleware.release, signals.request_left_downloader)
        return middleware

    async def process_request(self, request: Request) -> None:
        visit: Visit | None = request.meta.get("visit")
        if visit is None:
            return
        if retries := request.meta.get("retry_times"):
            await asyncio.sleep(self.backoff * retries)
        server = self._servers.setdefault(request.meta["server_address"], asyncio.Semaphore(self.per_server))
        held: list[asyncio.Semaphore] = []
        self._held[request] = held
        try:
            await visit.turns.acquire()
            held.append(visit.turns)
            await self._wait_out_pauses(request, visit)
            await server.acquire()
            held.append(server)
            await self._wait_out_retry_after(request, visit)  # It may have come while we waited for the server.
        except BaseException:
            self.release(request)
            raise
        # A download that outlived its site's deadline would keep the server's turn from other sites.
        time_left = visit.time_left() + 1
        request.meta["download_timeout"] = min(request.meta.get("download_timeout", time_left), time_left)

    def record_pause(self, request: Request, response: Response) -> None:
        """Record a ``Retry-After``. By RFC 9110 it holds back a redirect's next step, and otherwise the host."""
        is_redirect = 300 <= response.status < 400
        if not is_redirect and response.status not in (429, 503):
            return
        seconds = _retry_after(response)
        if seconds <= 0:
            return
        outcome = Outcome.OUTAGE if response.status == 503 else Outcome.RATE_LIMITED
        pause = _Pause(asyncio.get_running_loop().time() + seconds, outcome)
        if is_redirect:
            request.meta["redirect_pause"] = pause
            return
        host = bare_host(request.url)
        self._pauses[host] = max(pause, self._pauses.get(host, _NO_PAUSE))
        if seconds > self.longest_pause:
            request.meta["dont_retry"] = True

    def release(self, request: Request) -> None:
        for semaphore in self._held.pop(request, ()):
            semaphore.release()

    async def _wait_out_pauses(self, request: Request, visit: Visit) -> None:
        """Wait until both ``Retry-After`` and ``Crawl-delay`` allow the request."""
        await self._wait_out_retry_after(request, visit)
        delay = request.meta.get("crawl_delay")
        if not delay:
            return
        now = asyncio.get_running_loop().time
        host = urlsplit(request.url).netloc
        self._next_start.setdefault(host, now() + delay)  # The request for robots.txt has just been made.
        while self._next_start[host] > now():
            await _sleep_until(self._next_start[host], visit)
            await self._wait_out_retry_after(request, visit)
        self._next_start[host] = now() + delay

    async def _wait_out_retry_after(self, request: Request, visit: Visit) -> None:
        if not self._pauses and "redirect_pause" not in request.meta:
            return
        now = asyncio.get_running_loop().time
        host = bare_host(request.url)
        own_pause = request.meta.get("redirect_pause", _NO_PAUSE)
        while True:  # Another response may lengthen the host's pause meanwhile.
            pause = max(self._pauses.get(host, _NO_PAUSE), own_pause)
            if pause.until <= now():
                return
            if pause.until - now() > self.longest_pause:
                raise NotFetched(pause.outcome)
            await _sleep_until(pause.until, visit)


async def _sleep_until(moment: float, visit: Visit) -> None:
    seconds = moment - asyncio.get_running_loop().time()
    if seconds > visit.time_left():
        raise NotFetched(Outcome.DEADLINE)
    await asyncio.sleep(seconds)


def _retry_after(response: Response) -> float:
    """Return the seconds to wait. A date is compared with the server's own clock, which may differ from ours."""
    value = _header(response, "Retry-After")
    if value.isascii() and value.isdigit():
        return float(value)
    date = _http_date(value)
    if date is None:
        return 0
    server_time = _http_date(_header(response, "Date")) or datetime.now(UTC)
    return (date - server_time).total_seconds()


def _header(response: Response, name: str) -> str:
    return (response.headers.get(name) or b"").decode("latin-1").strip()


def _http_date(value: str) -> datetime | None:
    try:
        date = parsedate_to_datetime(value)
    except (ValueError, OverflowError):
        return None
    return date if date.tzinfo else date.replace(tzinfo=UTC)  # The asctime form names no zone.
