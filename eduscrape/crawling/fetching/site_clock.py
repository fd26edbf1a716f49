"""The clock by which sites are timed. It stands still while this process is too busy to hear from them."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import cache

from scrapy import Request
from scrapy.exceptions import DownloadTimeoutError
from scrapy.http import Response

_TICK = 0.02
# A tick that comes later than this was held up by our own work. Windows' timers may be 16 ms late.
_LONGEST_TICK = 0.04
_ONE_YEAR = 365 * 24 * 3600


class SiteClock:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._counted = 0.0
        self._ticked_at = loop.time()
        self._tick()

    def now(self) -> float:
        """Return the seconds since the clock was made, less those in which the event loop was blocked."""
        return self._counted + min(self._loop.time() - self._ticked_at, _LONGEST_TICK)

    @asynccontextmanager
    async def timeout_at(self, moment: Callable[[], float]) -> AsyncIterator[asyncio.Timeout]:
        """``asyncio.timeout_at`` by this clock. The moment may be put off while the work goes on."""

        timer: asyncio.TimerHandle

        def expire_if_due() -> None:
            nonlocal timer
            left = moment() - self.now()
            if left > 0:
                timer = self._loop.call_later(left, expire_if_due)
            elif not timeout.expired():
                timeout.reschedule(0)

        async with asyncio.timeout(None) as timeout:
            timer = self._loop.call_later(moment() - self.now(), expire_if_due)
            try:
                yield timeout
            finally:
                timer.cancel()

    def _tick(self) -> None:
        self._counted, self._ticked_at = self.now(), self._loop.time()
        self._loop.call_later(_TICK, self._tick)


def site_clock() -> SiteClock:
    """Return the running event loop's clock."""
    return _clock_of(asyncio.get_running_loop())


@cache
def _clock_of(loop: asyncio.AbstractEventLoop) -> SiteClock:
    return SiteClock(loop)


async def download_in_time(request: Request, download: Callable[[Request], Awaitable[Response]]) -> Response:
    """Return the response, within ``download_timeout`` by the site clock. Scrapy would count our own time."""
    clock, seconds = site_clock(), request.meta["download_timeout"]
    due = clock.now() + seconds
    request.meta["download_timeout"] = _ONE_YEAR  # Scrapy's own timer cannot be switched off.
    try:
        async with clock.timeout_at(lambda: due):
            return await download(request)
    except TimeoutError:
        raise DownloadTimeoutError(f"Getting {request.url} took longer than {seconds} seconds.") from None
    finally:
        request.meta["download_timeout"] = seconds
