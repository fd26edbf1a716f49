"""One page in the browser: waiting until it is drawn, and pressing what a visitor would press."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any

from playwright.async_api import Error, Page

from eduscrape.audit.outcomes import Outcome
from eduscrape.catalogue.phrases import fold, pattern
from eduscrape.crawling.browser.gateway import Gateway
from eduscrape.crawling.browser.snapshot import DrawRequest, Snapshot
from eduscrape.crawling.fetching.download_errors import NotFetched
from eduscrape.crawling.fetching.visit import Visit

_POLL = 0.1
_QUIET_POLLS = 4  # Counted in polls and not in seconds, so that a busy machine waits longer.
# Seconds for which a quiet page's timers are awaited, and the same for a page that is still blank.
_PATIENCE = 5
_PATIENCE_IF_BLANK = 12


class Tab:
    """A page being drawn. ``limit`` is moved on by ``RENDER_TIMEOUT`` when the page opens, and at each press."""

    def __init__(self, visit: Visit, request: DrawRequest, limit: asyncio.Timeout) -> None:
        self._request = request
        self._limit = limit
        self._settings = visit.crawler.settings
        self._now = asyncio.get_running_loop().time
        self.gateway = Gateway(visit, request, self._allow_time)
        #: The last state in which the page was at rest.
        self.snapshot: Snapshot | None = None

    async def prepare(self, page: Page, _request: object) -> None:
        self._page = page
        await self.gateway.attach(page)
        await page.context.add_init_script(_watcher())
        page.on("popup", _close)
        self._begin_step()

    async def draw(self, _page: Page) -> None:
        """Bring the page to the view that was asked for, and leave the result in ``snapshot``."""
        await self._settle()
        for label in self._request.presses:
            labels = [control["label"] for control in await self._ask("controls")]
            if label not in labels:
                raise NotFetched(Outcome.SCRIPT_DRAWN)
            self._begin_step()
            await self._ask("press", labels.index(label))
            await self._settle()
        await self.gateway.cookies.take_from_browser()  # The site's other pages may ask for them.
        self.snapshot = await self._take_snapshot()
        if self._request.unfolds:
            await self._unfold(self.snapshot)

    async def _unfold(self, whole: Snapshot) -> None:
        """Press «Показать ещё», or scroll down where there is none, for as long as the page grows."""
        for presses_left in range(self._settings.getint("RENDER_MAX_PRESSES"), -1, -1):
            controls = await self._ask("controls")
            size = await self._size()
            index = _find_show_more(controls)
            # This stands if the limit is reached, or if the time runs out.
            self.snapshot = replace(whole, more_left="" if index is None else controls[index]["label"])
            self._begin_step()
            if index is None and not await self._ask("scroll"):
                break
            if not presses_left:
                return
            if index is not None:
                await self._ask("press", index)
            await self._settle()
            if self.gateway.document_url != whole.document_url:  # It led to another page.
                return
            if index is None and await self._ask("scrollingReplacedRows"):  # No snapshot can hold such a list whole.
                return
            if await self._size() > size:
                whole = await self._take_snapshot()
            elif index is None:
                break
            else:
                await self._ask("giveUp", index)
        self.snapshot = replace(whole, failed=tuple(self.gateway.failed), refused=tuple(self.gateway.refused))

    async def _settle(self) -> None:
        """Wait until the page asks for nothing new and shows nothing new. A slider's return to a slide is not new."""
        seen = set()
        quiet_polls = 0
        busy_at = self._now()
        while True:
            await asyncio.sleep(_POLL)
            state = await self._ask("state")
            progress = (state["hash"], self.gateway.made)
            if progress in seen and not self.gateway.pending and state["isLoaded"]:
                quiet_polls += 1
            else:
                quiet_polls = 0
                busy_at = self._now()
            seen.add(progress)
            if quiet_polls < _QUIET_POLLS or (state["awaited"] and self._now() < busy_at + _PATIENCE):
                continue
            if not state["timers"] or self._now() > busy_at + _PATIENCE_IF_BLANK:
                return
            if not self._request.is_blank(self._page.url, await self._html()):
                return
            quiet_polls = 0

    async def _take_snapshot(self) -> Snapshot:
        controls = tuple((control["label"], control["isLink"]) for control in await self._ask("controls"))
        html = await self._html()
        return Snapshot(
            url=self._page.url,
            html=html,
            document_url=self.gateway.document_url,
            controls=controls,
            failed=tuple(self.gateway.failed),
            refused=tuple(self.gateway.refused),
        )

    async def _size(self) -> Any:
        state = await self._ask("state")
        return state["size"]

    async def _html(self) -> bytes:
        html = await self._ask("html", self._settings.getint("DOWNLOAD_MAXSIZE"))
        if html is None:
            raise NotFetched(Outcome.TOO_LARGE)
        return f"<!DOCTYPE html>{html}".encode(errors="replace")

    async def _ask(self, name: str, argument: int | None = None) -> Any:
        """Return the result of a function of ``watcher.js``."""
        while True:
            try:
                return await self._page.evaluate(f"argument => __eduscrape.{name}(argument)", argument)
            except Error as error:
                if "context was destroyed" not in error.message:  # The page is being replaced by another.
                    raise
                if name == "press":
                    return None
                await asyncio.sleep(_POLL)

    def _begin_step(self) -> None:
        self.gateway.begin_step()
        self._limit.reschedule(self._now() + self._settings.getfloat("RENDER_TIMEOUT"))

    def _allow_time(self, seconds: float) -> None:
        with suppress(RuntimeError):  # The time has run out already.
            self._limit.reschedule((self._limit.when() or self._now()) + seconds)


def _find_show_more(controls: list[dict[str, Any]]) -> int | None:
    """Return the index of the last «Показать ещё»: the list's own control comes after any that unfold its rows."""
    for index in reversed(range(len(controls))):
        if _offers_more(controls[index]):
            return index
    return None


def _offers_more(control: dict[str, Any]) -> bool:
    # A link to a further page is a pager's, which the walker follows.
    if control["isLink"] or not control["isOffered"] or pattern("navigation.news").search(control["heading"]):
        return False
    return pattern("navigation.show_more").fullmatch(fold(control["label"])) is not None


async def _close(page: Page) -> None:
    with suppress(Error):
        await page.close()


@cache
def _watcher() -> str:
    return (files("eduscrape.crawling.browser") / "watcher.js").read_text("utf-8")
