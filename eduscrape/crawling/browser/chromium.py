"""One Chromium process, which has no network of its own."""

import asyncio
import os
import signal
from contextlib import suppress
from dataclasses import replace

from scrapy.crawler import Crawler
from scrapy_playwright.handler import ScrapyPlaywrightDownloadHandler

#: Seconds after which a browser that does not close something is taken to be stuck.
CLOSING_TIME = 10

# Whatever the gateway does not answer must go nowhere: sockets, prefetches, workers and Chromium's own services.
_NO_NETWORK = (
    "--host-resolver-rules=MAP * ~NOTFOUND",  # This covers numeric addresses too, and no look-up is sent.
    "--proxy-server=http://no-network.invalid",  # A second lock, which also overrides the system's proxy.
    "--proxy-bypass-list=<-loopback>",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",  # WebRTC would send UDP past both.
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",  # The same, as the headless shell spells it.
    "--disable-quic",
    "--disable-background-networking",
)


class Chromium(ScrapyPlaywrightDownloadHandler):
    """scrapy-playwright's handler with our launch options, which no ``PLAYWRIGHT_`` setting can loosen.

    It is not in ``DOWNLOAD_HANDLERS``, since a handler there may not await the engine, and a page awaits it for each
    of its scripts.
    """

    def __init__(self, crawler: Crawler, path: str) -> None:
        super().__init__(crawler)
        self.config = replace(
            self.config,
            browser_type_name="chromium",
            cdp_url=None,
            connect_url=None,
            startup_context_kwargs={},
            max_pages_per_context=1,
            navigation_timeout_ms=0,  # The tab keeps the time.
            target_closed_max_retries=0,
            restart_disconnected_browser=False,
            launch_options={
                "executable_path": path,
                "args": list(_NO_NETWORK),
                "chromium_sandbox": os.geteuid() != 0,  # Chromium refuses to run its sandbox as root.
                "handle_sigint": False,  # Scrapy stops the run, and we close the browser then.
                "timeout": 60_000,
            },
        )
        self._process_id: int | None = None

    async def start(self) -> None:
        await self._launch()
        await self._maybe_launch_browser()
        session = await self.browser.new_browser_cdp_session()
        processes = (await session.send("SystemInfo.getProcessInfo"))["processInfo"]
        self._process_id = next(process["id"] for process in processes if process["type"] == "browser")

    @property
    def is_alive(self) -> bool:
        return self._process_id is not None and self.browser.is_connected()

    async def close_context(self, name: str) -> None:
        if wrapper := self.context_wrappers.get(name):
            await wrapper.context.close()

    async def close(self) -> None:
        """Close the browser, or kill it if it does not close in time."""
        try:
            async with asyncio.timeout(CLOSING_TIME):
                await super().close()
        except Exception:
            await self._kill()
        self._process_id = None

    async def _kill(self) -> None:
        if self._process_id:
            with suppress(OSError):  # Playwright gives the browser a process group of its own.
                os.killpg(os.getpgid(self._process_id), signal.SIGKILL)
        with suppress(Exception):
            async with asyncio.timeout(CLOSING_TIME):
                await self.browser_provider.close()
