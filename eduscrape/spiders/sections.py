import asyncio
from collections import deque
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from scrapy import Request, signals
from scrapy.http import Response
from scrapy.settings import BaseSettings
from twisted.python.failure import Failure

from eduscrape.audit.item_links import LinkResult, item_links
from eduscrape.audit.outcomes import Outcome
from eduscrape.audit.section_pages import Fetched, SectionPages
from eduscrape.catalogue.addresses import leads_home
from eduscrape.catalogue.model import Entry, Section, standard_address
from eduscrape.catalogue.profiles import AUTO_PROFILE
from eduscrape.crawling.browser.installation import find_chromium
from eduscrape.crawling.documents.file_links import find_file_links
from eduscrape.crawling.documents.inspector import Inspector
from eduscrape.crawling.documents.section_documents import SectionDocuments
from eduscrape.crawling.documents.site_files import SiteFiles
from eduscrape.crawling.fetching.visit import Visit
from eduscrape.crawling.options.run_options import RunOptions, parse_options
from eduscrape.crawling.sections.document_links import LinkSample, check_document_links
from eduscrape.crawling.sections.finder import SectionFinder
from eduscrape.crawling.sections.home_page import open_site
from eduscrape.crawling.sections.neighbours import SectionWalks
from eduscrape.crawling.sections.single_page import SinglePageFinder, without_additional_pages
from eduscrape.crawling.sections.site_links import find_required_links
from eduscrape.crawling.sections.walker import SectionWalker
from eduscrape.crawling.sites.own_profile import profile_of, site_names
from eduscrape.crawling.sites.site import Site
from eduscrape.files.spool import Spool
from eduscrape.items import ItemOptions, SectionItem, VisitedSite
from eduscrape.results.record import SectionRecord
from eduscrape.spiders.base import VisitingSpider

if TYPE_CHECKING:
    from eduscrape.crawling.browser.renderer import Renderer


class SectionsSpider(VisitingSpider[RunOptions]):
    """Check the sections of one site or a list of sites. Yields exactly one item for each site and section.

    Each of ``CONCURRENT_SITES`` callbacks takes the next site when it is done with its last, so a slow site
    holds up only itself and memory does not grow with the list.
    """

    name = "sections"
    input_arguments = ("sites", "resume", "catalogue", "profile", "corrections")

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
            corrections_file=options.corrections_file,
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
                del item  # It would keep its pages in memory while the next one is awaited.

    async def _check_site(self, site: Site) -> AsyncIterator[SectionItem]:
        visit = self.visit(site)
        visit.renderer = self._renderer
        sections = [self.options.catalogue.sections[section_id] for section_id in self.options.section_ids]
        items = self._read_sections(visit, sections)
        if self._inspector:
            items = self._with_documents(SiteFiles(visit, self._inspector), items)
        sample, reported_hosts = LinkSample(visit, sections), set[str]()
        async for item in items:
            with self._failing(item, "check the links of"):
                item.links |= await self._check_links(visit, item, sample)
            for host in visit.unverified_certificates.keys() - reported_hosts:
                item.pages.unverified_certificates[host] = visit.unverified_certificates[host]
                reported_hosts.add(host)
            yield item
        visit.finish()

    async def _read_sections(self, visit: Visit, sections: Sequence[Section]) -> AsyncIterator[SectionItem]:
        catalogue = self.options.catalogue
        finder = await self._open(visit)
        site = replace(_visited(visit.site, finder), corrections=self.options.corrections.of_site(visit.site.id))
        # All at once, so that one endless section cannot use up the time of those after it.
        walks = SectionWalks({s.id: asyncio.ensure_future(self._walk(visit, finder, s)) for s in sections}, catalogue)
        await walks.wait(visit.clock)
        first = next(iter(catalogue.sections.values()))
        for number, section in enumerate(sections):
            item = SectionItem(self._item_options, site, section, await walks.take(section.id))
            if not number:
                self._choose_profile(item, finder)
                site = item.site
            if finder and not visit.site.page and section is first:
                with self._failing(item, "look for the required links of"):
                    item.pages.required_links = await find_required_links(finder, item.pages)
            if walks.have_ended and first not in sections[number + 1 :]:
                finder = None  # It holds the home page.
                visit.forget_pages()
            yield item

    async def _open(self, visit: Visit) -> SectionFinder | None:
        """Return the finder of the site's sections, or None after an error of ours."""
        finder_class = SinglePageFinder if visit.site.page else SectionFinder
        try:
            return finder_class(visit, self.options.catalogue, await open_site(visit, self.options.catalogue))
        except Exception:
            self._report_error(f"Failed to open {visit.site.id}")
            return None

    def _choose_profile(self, item: SectionItem, finder: SectionFinder | None) -> None:
        """Give the site's first item the profile that fits what the site calls itself."""
        names = [item.site.name or ""]
        if finder:
            with self._failing(item, "read the institution's name in"):
                names += site_names(finder.site, *item.read_values())
        item.site = replace(item.site, profile=profile_of(item.site.profile, names))
        if item.context:
            item.context = replace(item.context, profile=item.site.profile)

    async def _with_documents(self, files: SiteFiles, items: AsyncIterator[SectionItem]) -> AsyncIterator[SectionItem]:
        """Yield the items with their files, which are read after all the pages so as not to use up their time."""
        readers: dict[SectionItem, SectionDocuments | None] = {}
        with closing(files):
            async for item in items:
                item.pages.documents, readers[item] = [], None
                with self._failing(item, "find the documents of"):
                    links = find_file_links(*item.read_values(), item.site.template, files.is_file)
                    readers[item] = SectionDocuments(files, item.section, links)
            await asyncio.gather(*(self._read_documents(item, reader) for item, reader in readers.items() if reader))
        for item in readers:
            yield item

    async def _read_documents(self, item: SectionItem, reader: SectionDocuments) -> None:
        with self._failing(item, "read the documents of"):
            item.pages.documents, item.links = await reader.read(), reader.link_results

    async def _check_links(self, visit: Visit, item: SectionItem, sample: LinkSample) -> dict[str, LinkResult]:
        links = self.options.links
        if links == "off" or (links == "sample" and self._inspector):  # Reading the documents has tried their links.
            return {}
        by_entry = _links_by_entry(visit, item)
        if links == "sample":
            return await sample.take(item.section, by_entry)
        untried = (url for urls in by_entry for url in urls if url not in item.links)
        return await check_document_links(visit, untried, any_host=links == "all")

    @contextmanager
    def _failing(self, item: SectionItem, task: str) -> Iterator[None]:
        """Let an error fail this item alone."""
        try:
            yield
        except Exception:
            self._report_error(f"Failed to {task} {item.section.id} of {item.site.id}")
            item.failed = True

    async def _walk(self, visit: Visit, finder: SectionFinder | None, section: Section) -> SectionPages:
        if not visit.site.profile.applies(section):
            return SectionPages()
        failure = SectionPages([Fetched(standard_address(visit.site.bases[0], section.id), Outcome.INTERNAL_ERROR)])
        if not finder:
            return failure
        try:
            pages = await SectionWalker(finder, section, self._spool).walk()
        except Exception:
            self._report_error(f"Failed to read {section.id} of {visit.site.id}")
            return failure
        return without_additional_pages(pages, section) if visit.site.page else pages

    def _report_error(self, message: str) -> None:
        """Report the exception being handled as Scrapy would, had it escaped and taken the site's records with it."""
        self.logger.exception(message)
        failure = Failure()  # type: ignore[no-untyped-call]
        self.crawler.signals.send_catch_log(signals.spider_error, failure=failure, response=None, spider=self)

    def _item_dropped(self, item: Any) -> None:
        if isinstance(item, SectionItem):
            item.pages.discard_sources()


def _visited(site: Site, finder: SectionFinder | None) -> VisitedSite:
    address = finder.site.address if finder and not site.folder else site.address
    template = finder.site.template if finder else frozenset()
    is_auto = site.profile.source == AUTO_PROFILE
    return VisitedSite(site.id, address, site.profile, site.name, site.group, template, is_auto, dict(site.extra))


def _links_by_entry(visit: Visit, item: SectionItem) -> list[list[str]]:
    """Return, for each of the section's entries, the links that only a request can judge."""
    by_entry: dict[Entry, dict[str, None]] = {}
    for entry, cell, url in item_links(*item.read_values()):
        is_beside_file = visit.site.page and visit.scope.contains(url)
        if not is_beside_file and not leads_home(url, cell.content.url):
            by_entry.setdefault(entry, {})[url] = None
    return [list(urls) for urls in by_entry.values()]
