"""The crawl of ``eduscrape fix``. It is not among the spiders that ``crawl`` can name."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urldefrag

from scrapy import Request, signals
from scrapy.http import Response
from scrapy.utils.defer import deferred_from_coro

from eduscrape.audit.section_pages import Fetched
from eduscrape.crawling.fetching.stopping import is_stopping
from eduscrape.crawling.fetching.style_sheets import fetch_style_sheets
from eduscrape.crawling.fetching.visit import Visit
from eduscrape.crawling.sites.site import Site
from eduscrape.files.decoding import decode
from eduscrape.fix.paths import path_of_address
from eduscrape.fix.session_tokens import SessionTokens
from eduscrape.fix.site_pages import FetchedSite, PageFile
from eduscrape.items import SectionItem
from eduscrape.markup.reader import read_page
from eduscrape.middlewares.folder import FILE_BYTES, FILE_PATH
from eduscrape.spiders.sections import SectionsSpider


@dataclass
class Collected:
    items: list[SectionItem] = field(default_factory=list)
    #: By address: the bytes as they were sent or as a local file has them, and that file's path.
    answers: dict[str, tuple[bytes, str | None]] = field(default_factory=dict)
    #: By a page's address, the texts of its style sheets.
    style_sheets: dict[str, tuple[str, ...]] = field(default_factory=dict)
    #: Every name and value that the site has set.
    cookies: set[tuple[str, str]] = field(default_factory=set)
    #: The visit's own: for each host whose certificate does not verify, the cause.
    unverified_certificates: dict[str, str] = field(default_factory=dict)

    def site(self) -> FetchedSite:
        options, site = self.items[0].options, self.items[0].site
        attempts = [one for item in self.items for one in (*item.pages.fetched, *item.pages.subpages)]
        if not any(path for _, path in self.answers.values()):
            self._remove_session_tokens(attempts)
        files = self._files(attempts, site.address)
        sections = {item.section: item.pages for item in self.items}
        return FetchedSite(
            site.address,
            options.catalogue,
            site.profile,
            site.template,
            options.lang,
            sections,
            files,
            site.corrections,
        )

    def _remove_session_tokens(self, attempts: list[Fetched]) -> None:
        """Remove the tokens before anything is made of a live site's pages, so that no file can hold one."""
        tokens = SessionTokens((self.answers[one.url][0] for one in attempts if one.page), self.cookies)
        for fetched in attempts:
            asked, fetched.url = fetched.url, tokens.remove_from_address(fetched.url)
            if not fetched.page:
                continue
            sent, _ = self.answers[asked]
            body = tokens.remove_from_page(sent)
            self.answers[fetched.url] = body, None
            self.style_sheets[fetched.url] = self.style_sheets[asked]
            if body != sent or fetched.url != asked:
                source = decode(body, f"text/html; charset={fetched.page.content.encoding}")
                fetched.page = read_page(source, fetched.url)

    def _files(self, attempts: list[Fetched], address: str) -> dict[str, PageFile]:
        """Return the file of each page that was read, by the page's address."""
        by_path: dict[str, PageFile] = {}
        files = {}
        for fetched in attempts:
            if not fetched.page or fetched.url in files:
                continue
            body, path = self.answers[fetched.url]
            encoding, sheets = fetched.page.content.encoding, self.style_sheets[fetched.url]
            if path:
                files[fetched.url] = by_path.setdefault(path, PageFile(path, body, encoding, style_sheets=sheets))
                continue
            # «/a» and «/a/» are one page if their bytes are the same.
            path = path_of_address(fetched.url, address, ())
            if path.lower() in by_path and by_path[path.lower()].body != body:
                path = path_of_address(fetched.url, address, by_path)
            file = PageFile(path, body, encoding, is_live=True, style_sheets=sheets)
            files[fetched.url] = by_path.setdefault(path.lower(), file)
        return files


class CollectingSpider(SectionsSpider):
    """Walk the sections as a check does, but keep them, with their pages' original bytes, in place of yielding them."""

    name = None  # type: ignore[assignment]
    collected: Collected

    async def start(self) -> AsyncIterator[Request]:
        self.crawler.signals.connect(self._keep_answer, signals.response_received)
        self.crawler.signals.connect(self._stop_if_unverified, signals.response_received)
        async for request in super().start():
            yield request

    async def parse(self, response: Response, **kwargs: Any) -> AsyncIterator[Any]:
        async for item in super().parse(response, **kwargs):
            if isinstance(item, SectionItem):
                await self._keep_style_sheets(item)
                item.pages.discard_sources()
                self.collected.items.append(item)
            else:
                yield item

    def visit(self, site: Site) -> Visit:
        visit = self._visit = super().visit(site)
        self.collected.unverified_certificates = visit.unverified_certificates
        return visit

    async def _keep_style_sheets(self, item: SectionItem) -> None:
        for fetched in (*item.pages.fetched, *item.pages.subpages):
            if fetched.page and fetched.url not in self.collected.style_sheets:
                sheets = await fetch_style_sheets(self._visit, fetched)
                self.collected.style_sheets[fetched.url] = tuple(sheets.values())

    def _stop_if_unverified(self) -> None:
        """Stop at a certificate that does not verify, since nothing will then be written."""
        if self.collected.unverified_certificates and not is_stopping(self.crawler):
            deferred_from_coro(self.crawler.engine.close_spider_async(reason="certificate_unverified"))

    def _keep_answer(self, response: Response, request: Request) -> None:
        if visit := request.meta.get("visit"):
            self.collected.cookies.update((cookie.name, cookie.value or "") for cookie in visit.cookies)
        if 200 <= response.status < 300:
            answer = request.meta.get(FILE_BYTES, response.body), request.meta.get(FILE_PATH)
            self.collected.answers.setdefault(urldefrag(response.url).url, answer)
