"""The crawl of ``eduscrape fix``. It is not among the spiders that ``crawl`` can name."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urldefrag

from scrapy import Request, signals
from scrapy.http import Response
from scrapy.utils.defer import deferred_from_coro

from eduscrape.crawling.fetching.stopping import is_stopping
from eduscrape.crawling.fetching.visit import Visit
from eduscrape.crawling.sites.site import Site
from eduscrape.fix.paths import path_of_address
from eduscrape.fix.site_pages import FetchedSite, PageFile
from eduscrape.items import SectionItem
from eduscrape.middlewares.folder import FILE_PATH
from eduscrape.spiders.sections import SectionsSpider


@dataclass
class Collected:
    items: list[SectionItem] = field(default_factory=list)
    #: By address: the bytes as they were sent, and the path of a local file.
    answers: dict[str, tuple[bytes, str | None]] = field(default_factory=dict)
    #: The visit's own: for each host whose certificate does not verify, the cause.
    unverified_certificates: dict[str, str] = field(default_factory=dict)

    def site(self) -> FetchedSite:
        first = self.items[0]
        by_path: dict[str, PageFile] = {}
        files = {}
        for fetched in (one for item in self.items for one in (*item.pages.fetched, *item.pages.subpages)):
            if fetched.page and fetched.url not in files:
                body, local = self.answers[fetched.url]
                # «/a» and «/a/» are one page if their bytes are the same.
                path = local or path_of_address(fetched.url, first.site.address, ())
                key = path if local else path.lower()
                if not local and key in by_path and by_path[key].body != body:
                    key = (path := path_of_address(fetched.url, first.site.address, by_path)).lower()
                files[fetched.url] = by_path.setdefault(key, PageFile(path, body, fetched.page.content.encoding))
        sections = {item.section: item.pages for item in self.items}
        options, site = first.options, first.site
        return FetchedSite(site.address, options.catalogue, site.profile, site.template, options.lang, sections, files)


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
                item.pages.discard_sources()
                self.collected.items.append(item)
            else:
                yield item

    def visit(self, site: Site) -> Visit:
        visit = super().visit(site)
        self.collected.unverified_certificates = visit.unverified_certificates
        return visit

    def _stop_if_unverified(self) -> None:
        """Nothing will be written, so the rest of the site need not be read."""
        if self.collected.unverified_certificates and not is_stopping(self.crawler):
            deferred_from_coro(self.crawler.engine.close_spider_async(reason="certificate_unverified"))

    def _keep_answer(self, response: Response, request: Request) -> None:
        if 200 <= response.status < 300:
            self.collected.answers.setdefault(urldefrag(response.url).url, (response.body, request.meta.get(FILE_PATH)))
