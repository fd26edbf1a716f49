"""The browser's only way out. Its requests are made by Scrapy, and so keep to scope, robots.txt and pace."""

import asyncio
import json
import mimetypes
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any
from urllib.parse import urldefrag, urlsplit

from playwright.async_api import Error, Page, Request, Route
from scrapy.http import Response

from eduscrape.audit.outcomes import Outcome
from eduscrape.catalogue.phrases import pattern
from eduscrape.crawling.browser.script_redirects import ScriptRedirects
from eduscrape.crawling.browser.shared_cookies import SharedCookies
from eduscrape.crawling.browser.snapshot import DrawRequest
from eduscrape.crawling.fetching.download_errors import NotFetched
from eduscrape.crawling.fetching.visit import Visit
from eduscrape.files.decoding import decode

_DATA = ("xhr", "fetch")
# All else is refused: pictures, fonts, frames, beacons, streams, prefetches, and any kind that browsers add later.
_METHODS = {
    "document": ("GET",),
    "script": ("GET",),
    "stylesheet": ("GET",),
    "xhr": ("GET", "POST"),
    "fetch": ("GET", "POST"),
}
_FILE_TYPES = {"script": "text/javascript", "stylesheet": "text/css"}
_OUR_HEADERS = ("host", "user-agent", "accept-encoding", "accept-language", "content-length", "connection", "cookie")
_TRANSPORT_HEADERS = ("content-encoding", "content-length", "transfer-encoding", "connection")
_CACHE_BUSTER = re.compile(r"\d{10,}|0\.\d{6,}")
_HTML = "text/html; charset=utf-8"


class Gateway:
    """Answer the requests of one tab.

    ``allow_time`` is called with the seconds for which the site's pace holds a request back.
    """

    def __init__(self, visit: Visit, draw_request: DrawRequest, allow_time: Callable[[float], None]) -> None:
        self._visit = visit
        self._allow_time = allow_time
        self._settings = visit.crawler.settings
        self.document_url = urldefrag(draw_request.url).url
        self._documents = {self.document_url: draw_request.source.utf_8}
        self._tasks: set[asyncio.Task[None]] = set()
        self._script_redirects = ScriptRedirects()
        self._bytes_left = self._settings.getint("SECTION_MAX_BYTES")
        #: How many requests the page is waiting for, and how many it has made. Neither counts those of polling.
        self.pending = 0
        self.made = 0
        #: Scripts and data that it did not get: the site's own, and other hosts'.
        self.failed: dict[str, None] = {}
        self.refused: dict[str, None] = {}
        self.begin_step()

    def begin_step(self) -> None:
        """Renew the allowance of requests, and forget those made: after a press, a repeated one is not polling."""
        self._asked: set[tuple[str, bytes | None]] = set()
        self._requests_left = self._settings.getint("RENDER_MAX_REQUESTS")

    async def attach(self, page: Page) -> None:
        self._page = page
        self.cookies = SharedCookies(self._visit.cookies, page.context)
        await self.cookies.give_to_browser(self.document_url)
        await self._script_redirects.attach(page)
        await page.unroute_all()  # scrapy-playwright's own route hands requests to Chromium.
        await page.context.route("**/*", self._on_route)

    def close(self) -> None:
        self._requests_left = 0
        for task in self._tasks:
            task.cancel()

    def _on_route(self, route: Route) -> None:
        task = asyncio.ensure_future(self._answer(route))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _answer(self, route: Route) -> None:
        request = route.request
        with suppress(Error):  # The tab was closed meanwhile.
            if not self._is_wanted(request):
                await route.abort("aborted")  # Unlike other errors, this leaves the page in place of an error page.
                return
            key = _key_of(request)
            is_new = key not in self._asked
            if is_new:
                self._asked.add(key)
                self.pending += 1
                self.made += 1
            try:
                await self._serve(route, is_new)
            except NotFetched as failure:
                if is_new:
                    self._record_failure(request, failure.outcome)
                await _refuse(route)
            finally:
                if is_new:
                    self.pending -= 1

    def _is_wanted(self, request: Request) -> bool:
        if request.method not in _METHODS.get(request.resource_type, ()):
            return False
        try:
            return request.frame is self._page.main_frame
        except Error:  # A pop-up's first request has no frame yet.
            return False

    async def _serve(self, route: Route, is_new: bool) -> None:
        """Give the browser what it asked for, or raise ``NotFetched``."""
        request = route.request
        if request.resource_type == "document" and request.url in self._documents:
            self.document_url = request.url
            await route.fulfill(content_type=_HTML, body=self._documents.pop(request.url))
            return
        response = await self._fetch(request, is_new)
        if request.resource_type == "document":
            await self._serve_document(route, response)
            return
        headers = _headers_for_browser(response, _FILE_TYPES.get(request.resource_type))
        url = urldefrag(response.url).url
        first_url = response.meta.get("redirect_urls", [url])[0]
        if request.resource_type == "script" and first_url != url:
            await self._script_redirects.redirect(route, url, response.status, headers, response.body)
        else:
            await route.fulfill(status=response.status, headers=headers, body=response.body)

    async def _fetch(self, request: Request, is_new: bool) -> Response:
        """Return the site's response. Raise ``NotFetched`` for a request outside the site or over the limits."""
        if not self._visit.scope.contains(request.url):
            raise NotFetched(Outcome.OFFSITE)
        if self._requests_left <= 0 or self._bytes_left <= 0:
            raise NotFetched(Outcome.SECTION_LIMIT)
        self._requests_left -= 1
        await self.cookies.take_from_browser()
        download = partial(self._download, request, is_new)
        if request.resource_type in _FILE_TYPES:  # The site's pages share their scripts and styles.
            response = await self._visit.once(("file", request.url), download)
        else:
            response = await download()
        self._bytes_left -= len(response.body)
        if 300 <= response.status < 400:  # Scrapy has followed every redirect that may be followed.
            raise NotFetched(Outcome.OFFSITE)
        if response.status >= 400 and response.status not in (401, 404, 410):
            self._record_failure(request, Outcome.HTTP_ERROR)
        return response

    async def _download(self, request: Request, is_new: bool) -> Response:
        headers = {name: value for name, value in request.headers.items() if name not in _OUR_HEADERS}
        if is_new:
            self._allow_time(max(self._settings.getfloat("DOWNLOAD_DELAY"), self._visit.crawl_delay))
        meta: dict[str, Any] = {}
        if request.resource_type in _DATA:
            # A chat's long poll never answers. It must hold up neither this page nor, by taking a turn, the others.
            longest = min(self._settings.getfloat("DOWNLOAD_TIMEOUT"), self._settings.getfloat("RENDER_TIMEOUT") / 2)
            meta = {"download_timeout": longest, "dont_retry": True}
        if _key_of(request) in self._visit.unanswered:
            raise NotFetched(Outcome.TIMEOUT)
        try:
            response = await self._visit.download(
                request.url, method=request.method, headers=headers, body=request.post_data_buffer, **meta
            )
        except NotFetched as failure:
            if failure.outcome == Outcome.TIMEOUT:
                self._visit.unanswered.add(_key_of(request))
            raise
        if "truncated" in response.flags:
            raise NotFetched(Outcome.CUT_OFF)
        return response

    async def _serve_document(self, route: Route, response: Response) -> None:
        html = decode(response.body, _content_type(response)).utf_8
        if "redirect_urls" in response.meta:  # Chromium would follow a real redirect by itself, and get nowhere.
            url = urldefrag(response.url).url
            self._documents[url] = html
            html = f"<script>location.replace({json.dumps(url)})</script>".encode()
        self.document_url = route.request.url
        await route.fulfill(content_type=_HTML, body=html)

    def _record_failure(self, request: Request, outcome: Outcome) -> None:
        """Record a request that the page made in vain, unless it cannot have held any content."""
        if request.resource_type == "stylesheet" or pattern("disguises.bystander").search(request.url):
            return
        if outcome == Outcome.OFFSITE:
            self.refused[request.url] = None
        else:
            self.failed[request.url] = None


async def _refuse(route: Route) -> None:
    if route.request.resource_type == "stylesheet":  # A bundler gives up a whole page whose style sheet does not load.
        await route.fulfill(content_type="text/css", body="")
    else:
        await route.abort("aborted")


def _key_of(request: Request) -> tuple[str, bytes | None]:
    """Return what is the same in a request and in its repetitions by polling."""
    return _CACHE_BUSTER.sub("", request.url), request.post_data_buffer


def _headers_for_browser(response: Response, file_type: str | None) -> dict[str, str]:
    """Return the headers that still hold of the unpacked body. ``file_type`` is given for a script or a style sheet."""
    headers = {}
    for raw_name, values in response.headers.items():
        name = raw_name.decode("latin-1").lower()
        if name not in _TRANSPORT_HEADERS:
            headers[name] = b"\n".join(values).decode("latin-1")
    # A local folder states no types.
    stated = _content_type(response) or file_type or mimetypes.guess_type(urlsplit(response.url).path)[0] or ""
    if not file_type:
        return headers | {"content-type": stated}
    # The browser gets the page in UTF-8, and would read the page's files in the same. Their bytes must stay as they
    # are, or they would fail a check of their integrity.
    encoding = decode(response.body, stated).encoding
    return headers | {"content-type": f"{stated.partition(';')[0]}; charset={encoding}"}


def _content_type(response: Response) -> str:
    return (response.headers.get("Content-Type") or b"").decode("latin-1")
