import asyncio
from contextlib import suppress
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


class _Pause(NamedTuple):
    #: On the event loop's clock.
    until: float
    #: Of a request that cannot wait so long.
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
        crawler.signals.connect(middleware.note_pause, signals.response_downloaded)
        crawler.signals.connect(middleware.release, signals.request_left_downloader)
        return middleware

    async def process_request(self, request: Request) -> None:
        visit: Visit | None = request.meta.get("visit")
        if visit is None:
            return
        if retries := request.meta.get("retry_times"):
            await asyncio.sleep(self.backoff * retries)
        if (server := self._servers.get(address := request.meta["server_address"])) is None:
            server = self._servers[address] = asyncio.Semaphore(self.per_server)
        held = self._held[request] = []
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

    def note_pause(self, request: Request, response: Response) -> None:
        """RFC 9110: with a redirect, ``Retry-After`` holds back the next step. Otherwise it holds back the host."""
        is_redirect = 300 <= response.status < 400
        if not (is_redirect or response.status in (429, 503)) or (seconds := _retry_after(response)) <= 0:
            return
        outcome = Outcome.OUTAGE if response.status == 503 else Outcome.RATE_LIMITED
        pause = _Pause(asyncio.get_running_loop().time() + seconds, outcome)
        if is_redirect:
            request.meta["redirect_pause"] = pause
            return
        self._pauses[_host(request)] = max(pause, self._pauses.get(_host(request), _NO_PAUSE))
        if seconds > self.longest_pause:
            request.meta["dont_retry"] = True

    def release(self, request: Request) -> None:
        for semaphore in self._held.pop(request, ()):
            semaphore.release()

    async def _wait_out_pauses(self, request: Request, visit: Visit) -> None:
        await self._wait_out_retry_after(request, visit)
        if not (delay := request.meta.get("crawl_delay")):
            return
        now, host = asyncio.get_running_loop().time, urlsplit(request.url).netloc
        while (start := self._next_start.setdefault(host, now() + delay)) > now():
            await _sleep_until(start, visit)
            await self._wait_out_retry_after(request, visit)
        self._next_start[host] = now() + delay

    async def _wait_out_retry_after(self, request: Request, visit: Visit) -> None:
        if not self._pauses and "redirect_pause" not in request.meta:
            return
        now = asyncio.get_running_loop().time
        host, own_pause = _host(request), request.meta.get("redirect_pause", _NO_PAUSE)
        while (pause := max(self._pauses.get(host, _NO_PAUSE), own_pause)).until > now():
            if pause.until - now() > self.longest_pause:
                raise NotFetched(pause.outcome)
            await _sleep_until(pause.until, visit)


async def _sleep_until(moment: float, visit: Visit) -> None:
    seconds = moment - asyncio.get_running_loop().time()
    if seconds > visit.time_left():
        raise NotFetched(Outcome.DEADLINE)
    await asyncio.sleep(seconds)


def _host(request: Request) -> str:
    return urlsplit(request.url).netloc.lower().removeprefix("www.")


def _retry_after(response: Response) -> float:
    """The seconds to wait. A date is compared with the server's own clock, which may differ from ours."""
    value = _header(response, "Retry-After")
    if value.isascii() and value.isdigit():
        return float(value)
    if (date := _http_date(value)) is None:
        return 0
    return (date - (_http_date(_header(response, "Date")) or datetime.now(UTC))).total_seconds()


def _header(response: Response, name: str) -> str:
    return (response.headers.get(name) or b"").decode("latin-1").strip()


def _http_date(value: str) -> datetime | None:
    with suppress(ValueError, OverflowError):
        date = parsedate_to_datetime(value)
        return date if date.tzinfo else date.replace(tzinfo=UTC)  # The asctime form names no zone.
    return None
