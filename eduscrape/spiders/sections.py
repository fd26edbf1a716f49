import asyncio
from collections import deque
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import closing, contextmanager
from functools import cache
from itertools import chain
from typing import TYPE_CHECKING, Any

from scrapy import Request, signals
from scrapy.http import Response
from scrapy.settings import BaseSettings
from twisted.python.failure import Failure

from eduscrape.audit.checks.broken_links import document_links
from eduscrape.audit.context import AuditContext
from eduscrape.audit.outcomes import Outcome
from eduscrape.audit.section_pages import Fetched, SectionPages
from eduscrape.catalogue.model import Section, standard_address
from eduscrape.catalogue.profiles import AUTO_PROFILE, DEFAULT_PROFILE, Profile, load_profile
from eduscrape.crawling.browser.installation import find_chromium
from eduscrape.crawling.documents.file_links import find_file_links
from eduscrape.crawling.documents.inspector import Inspector
from eduscrape.crawling.documents.section_documents import SectionDocuments
from eduscrape.crawling.documents.site_files import SiteFiles
from eduscrape.crawling.fetching.visit import Visit
from eduscrape.crawling.options.run_options import RunOptions, parse_options
from eduscrape.crawling.sections.document_links import check_document_links, read_items
from eduscrape.crawling.sections.finder import SectionFinder
from eduscrape.crawling.sections.home_page import open_site
from eduscrape.crawling.sections.neighbours import SectionWalks
from eduscrape.crawling.sections.single_page import SinglePageFinder, without_additional_pages
from eduscrape.crawling.sections.site_links import find_required_links
from eduscrape.crawling.sections.walker import SectionWalker
from eduscrape.crawling.sites.profile_names import own_names, profile_implied_by
from eduscrape.crawling.sites.site import Site
from eduscrape.extract.learned import Learned
from eduscrape.files.spool import Spool
from eduscrape.items import ItemOptions, SectionItem, VisitedSite
from eduscrape.results.record import SectionRecord
from eduscrape.spiders.base import VisitingSpider

if TYPE_CHECKING:
    from eduscrape.crawling.browser.renderer import Renderer

_built_in_profile = cache(load_profile)


class SectionsSpider(VisitingSpider[RunOptions]):
    """Check the sections of one site or a list of sites. Yields exactly one item for each site and section.

    Each of ``CONCURRENT_SITES`` callbacks takes the next site when it is done with its last, so a slow site
    holds up only itself and memory does not grow with the list.
    """

    name = "sections"
    input_arguments = ("sites", "resume", "catalogue", "profile")

    @classmethod
    def parse_options(cls, arguments: Mapping[str, str], settings: BaseSettings) -> RunOptions:
        options = parse_options(arguments, settings)
        if options.render != "off":  # Checked here, since the machine that runs `schedule` needs no browser.
            find_chromium(settings)
        return options

    @classmethod
    def feed_parameters(cls, options: RunOptions) -> dict[str, str]:
        return {"run_id": options.run_id, "site_slug": options.site_slug}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._spool = Spool()
        self._inspector: Inspector | None = None
        self._renderer: Renderer | None = None

    async def closed(self, reason: str) -> None:
        self._spool.close()
        if self._inspector:
            self._inspector.close()
        if self._renderer:
            await self._renderer.close()

    def _interrupt_visits(self) -> None:
        super()._interrupt_visits()
        if self._inspector:
            self._inspector.stop()

    async def start(self) -> AsyncIterator[Request]:
        self.crawler.signals.connect(self._item_dropped, signals.item_dropped)
        options = self.options
        self._item_options = ItemOptions(
            options.catalogue,
            options.section_ids,
            options.lang,
            options.links,
            options.with_records,
            options.run_id,
            options.catalogue_file,
            run_list=options.run_list,
            render=options.render,
        )
        if options.render != "off":
            from eduscrape.crawling.browser.renderer import Renderer  # Playwright is an extra, and slow to import.

            self._renderer = Renderer(self.crawler)
        self._inspector = Inspector(self.settings) if options.with_documents else None
        self._waiting = deque(self.options.sites)
        self._carried = self.options.earlier.records(options.run_list) if self.options.earlier else iter(())
        for _ in range(max(1, min(len(self._waiting), self.settings.getint("CONCURRENT_SITES")))):
            yield self.placeholder_request()

    async def parse(self, response: Response, **kwargs: Any) -> AsyncIterator[SectionItem | SectionRecord]:
        for record in self._carried:
            yield record
        while self._waiting:
            async for item in self._check_site(self._waiting.popleft()):
                yield item

    async def _check_site(self, site: Site) -> AsyncIterator[SectionItem]:
        visit = self.visit(site)
        visit.renderer = self._renderer
        items = self._read_sections(visit)
        if self._inspector:
            items = self._with_documents(SiteFiles(visit, self._inspector), items)
        async for item in items:
            if self.options.links != "off":
                await self._check_links(visit, item)
            yield item
        visit.finish()

    async def _read_sections(self, visit: Visit) -> AsyncIterator[SectionItem]:
        catalogue, site = self.options.catalogue, visit.site
        sections = [catalogue.sections[section_id] for section_id in self.options.section_ids]
        finder, implied = None, None
        try:
            opened = await open_site(visit, catalogue)
            finder = (SinglePageFinder if site.page else SectionFinder)(visit, catalogue, opened)
            front = (await finder.find(sections[0])).layout() if site.page else opened.layout
            implied = profile_implied_by(chain([site.name or ""], own_names(front) if front else ()))
        except Exception:
            self._report_error(f"Failed to open {site.id}")
        is_auto = site.profile.source == AUTO_PROFILE
        profile = _built_in_profile(implied or DEFAULT_PROFILE) if is_auto else site.profile
        address = finder.site.address if finder and not site.folder else site.address
        template = finder.site.template if finder else frozenset()
        visited = VisitedSite(site.id, address, profile, site.name, site.group, template, is_auto, dict(site.extra))
        # All at once, so that one endless section cannot use up the time of those after it.
        walks = SectionWalks(
            {s.id: asyncio.ensure_future(self._walk(visit, finder, s, profile)) for s in sections}, catalogue
        )
        for section in sections:
            item = SectionItem(self._item_options, visited, section, await walks.take(section.id))
            if item.pages.read and not site.profile.source and implied != profile.name:
                item.pages.implied_profile, implied = implied, None  # Once for the site.
            if finder and not site.page and section.id == next(iter(catalogue.sections)):
                await self._find_required_links(finder, item)
            yield item

    async def _find_required_links(self, finder: SectionFinder, item: SectionItem) -> None:
        try:
            item.pages.required_links = await find_required_links(finder, item.pages)
        except Exception:
            self._report_error(f"Failed to look for the required links of {item.site.id}")
            item.failed = True

    async def _with_documents(self, files: SiteFiles, items: AsyncIterator[SectionItem]) -> AsyncIterator[SectionItem]:
        """Files wait for all the pages, whose time they must not use up. Then the sections share the limits."""
        readers: dict[SectionItem, SectionDocuments | None] = {}
        with closing(files):
            async for item in items:
                item.pages.documents, readers[item] = [], None
                with self._failing(item, "find the documents"):
                    links = find_file_links(*_read_items(item), item.site.template, files.is_file)
                    readers[item] = SectionDocuments(files, item.section, links)
            await asyncio.gather(*(self._read_documents(item, reader) for item, reader in readers.items() if reader))
        for item in readers:
            yield item

    async def _read_documents(self, item: SectionItem, reader: SectionDocuments) -> None:
        with self._failing(item, "read the documents"):
            item.pages.documents, item.links = await reader.read(), reader.link_results

    async def _check_links(self, visit: Visit, item: SectionItem) -> None:
        with self._failing(item, "check the links"):
            found = dict.fromkeys(url for _, _, url in document_links(*_read_items(item)) if url not in item.links)
            urls = [url for url in found if not (visit.site.page and visit.scope.contains(url))]
            item.links |= await check_document_links(visit, urls, any_host=self.options.links == "all")

    @contextmanager
    def _failing(self, item: SectionItem, task: str) -> Iterator[None]:
        """An error fails this item alone."""
        try:
            yield
        except Exception:
            self._report_error(f"Failed to {task} of {item.section.id} of {item.site.id}")
            item.failed = True

    async def _walk(
        self, visit: Visit, finder: SectionFinder | None, section: Section, profile: Profile
    ) -> SectionPages:
        if not profile.applies(section):
            return SectionPages()
        try:
            if finder:
                pages = await SectionWalker(finder, section, self._spool).walk()
                return without_additional_pages(pages, section) if visit.site.page else pages
        except Exception:
            self._report_error(f"Failed to read {section.id} of {visit.site.id}")
        return SectionPages([Fetched(standard_address(visit.site.bases[0], section.id), Outcome.INTERNAL_ERROR)])

    def _report_error(self, message: str) -> None:
        """Report the exception being handled as Scrapy would, had it escaped and taken the site's records with it."""
        self.logger.exception(message)
        failure = Failure()  # type: ignore[no-untyped-call]
        self.crawler.signals.send_catch_log(signals.spider_error, failure=failure, response=None, spider=self)

    def _item_dropped(self, item: Any) -> None:
        if isinstance(item, SectionItem):
            item.pages.discard_sources()


def _read_items(item: SectionItem) -> tuple[AuditContext, Learned]:
    return read_items(item.pages, item.section, item.options.catalogue, item.site.profile, item.site.template)
