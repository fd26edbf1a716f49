"""One site's files, each downloaded once however many links, redirects and sections lead to it."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from string import punctuation
from urllib.parse import quote, urldefrag

from scrapy.http import Response

from eduscrape.audit.outcomes import NO_SUCH_PAGE, Outcome
from eduscrape.audit.section_pages import LinkedDocument
from eduscrape.catalogue.addresses import page_key
from eduscrape.crawling.documents.inspector import Inspector, delete
from eduscrape.crawling.fetching.download_errors import NotFetched
from eduscrape.crawling.fetching.link_check import FILE_HEADERS, outcome_of_file
from eduscrape.crawling.fetching.page_check import check_body, check_status
from eduscrape.crawling.fetching.visit import Visit
from eduscrape.documents.formats import START_SIZE, format_of
from eduscrape.files.decoding import decode
from eduscrape.files.urls import is_web_url, resolve_url

_Stored = tuple[LinkedDocument, Path | None]


class SiteFiles:
    def __init__(self, visit: Visit, inspector: Inspector) -> None:
        self.visit = visit
        self._inspector = inspector
        settings = visit.crawler.settings
        self._files_left = settings.getint("SITE_MAX_DOCUMENTS")
        self._bytes_left = settings.getint("SITE_MAX_DOCUMENT_BYTES")
        self._max_redirects = settings.getint("REDIRECT_MAX_TIMES")
        self._with_tables: set[str] = set()
        #: Files that came when a page was asked for, and the addresses that led to them.
        self._kept: dict[str, _Stored] = {}
        self._leads_to: dict[str, str] = {}
        self._page_turns: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        # One more than may download at once, so that parsing does not leave the connections idle.
        self.at_once = settings.getint("CONCURRENT_REQUESTS_PER_DOMAIN") + 1
        self._turns = asyncio.Semaphore(self.at_once)
        visit.keep_files = self._download_page

    def is_file(self, url: str) -> bool:
        """Return whether the address was asked for as a page, and gave a file."""
        return page_key(url) in self._kept or page_key(url) in self._leads_to

    def want_tables(self, urls: Iterable[str]) -> None:
        self._with_tables.update(map(page_key, urls))

    async def read(self, url: str) -> LinkedDocument:
        """Return the document. Redirects are followed here, a step at a time, since two may lead to one file."""
        seen: set[str] = set()
        step: LinkedDocument | str = url
        while isinstance(step, str):
            key = page_key(step)
            # Scrapy tells a loop from a detour that sets a cookie.
            follows = key in seen or len(seen) > self._max_redirects
            seen.add(key)
            if page_key(url) in self._with_tables:
                self._with_tables.add(key)
            step = await self.visit.once(("file", key, follows), partial(self._step, step, follows))
        return replace(step, url=url)

    def close(self) -> None:
        self.visit.keep_files = None
        for _, path in self._kept.values():
            delete(path)

    async def _download_page(self, url: str, download: Callable[[], Awaitable[Response]]) -> Response:
        async with self._page_turns[page_key(url)]:  # Another section waits to see whether it is a file.
            if self.is_file(url):
                raise NotFetched(Outcome.NOT_HTML)
            response = await download()
            is_a_file = format_of(response.body) not in (None, "html")
            if is_a_file and check_status(response.status) == Outcome.OK:
                await self._keep(url, response)
            return response

    async def _keep(self, url: str, response: Response) -> None:
        key = page_key(response.url)
        if key != page_key(url):
            self._leads_to[page_key(url)] = response.url
        if key not in self._kept:
            stored = await self._store(response.url, response)
            if self._kept.setdefault(key, stored) is not stored:
                delete(stored[1])

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        async with self._turns:
            asked = self.visit.clock.now()
            async with self._inspector.turns:
                # Waiting for other sites' files is not this site's time. Its own turns wait side by side.
                self.visit.deadline += (self.visit.clock.now() - asked) / self.at_once
                yield

    async def _step(self, url: str, follows: bool) -> LinkedDocument | str:
        """Return the document, or the address to which it has moved."""
        key = page_key(url)
        if key in self._leads_to and not follows:
            return self._leads_to[key]
        async with self._turn():
            try:
                stored = self._kept.get(key) or await self._download(url, follows)
            except NotFetched as failure:
                return LinkedDocument(url, failure.outcome)
            if isinstance(stored, str):
                return stored
            document, path = stored
            if path is None:
                return document
            return await self._inspector.inspect(document, path, with_tables=key in self._with_tables)

    async def _download(self, url: str, follows: bool) -> _Stored | str:
        if self._files_left <= 0 or self._bytes_left <= 0:
            raise NotFetched(Outcome.DOCUMENT_LIMIT)
        self._files_left -= 1
        download = partial(self.visit.download, headers=FILE_HEADERS)
        response = await download(url, dont_redirect=not follows)
        target = _redirect_target(response)
        if target and page_key(target) == page_key(url):  # To https, or for a cookie.
            response = await download(target)
        elif target and not follows:
            self._files_left += 1
            return target
        return await self._store(url, response)

    async def _store(self, url: str, response: Response) -> _Stored:
        body = response.body
        self._bytes_left -= len(body)
        if "truncated" in response.flags:
            return LinkedDocument(url, Outcome.CUT_OFF), None
        outcome = outcome_of_file(url, response)
        format_name = format_of(body)
        if not body or check_status(response.status) != Outcome.OK:
            return LinkedDocument(url, outcome), None
        if format_name == "html":
            return LinkedDocument(url, outcome, format_name, len(body)), None
        if format_name is None and len(body) < START_SIZE and check_body(body, decode(body).utf_8) in NO_SUCH_PAGE:
            return LinkedDocument(url, Outcome.DISGUISED_NOT_FOUND), None  # A script's «file not found».
        return await self._inspector.store(url, body)


def _redirect_target(response: Response) -> str | None:
    location = response.headers.get("Location")
    if not location or not 300 <= response.status < 400:
        return None
    target = resolve_url(quote(location, safe=punctuation), response.url)  # The header may be in any encoding.
    if not target or not is_web_url(target):
        raise NotFetched(Outcome.OFFSITE)
    return urldefrag(target).url
