import asyncio
from collections import deque
from collections.abc import AsyncIterator, Mapping
from typing import Any

from scrapy import Request
from scrapy.http import Response
from scrapy.settings import BaseSettings

from eduscrape.audit.outcomes import Outcome
from eduscrape.audit.section_pages import Fetched, SectionPages
from eduscrape.catalogue.model import Section, standard_address
from eduscrape.crawling.fetching.visit import Visit
from eduscrape.crawling.options.run_options import RunOptions, parse_options
from eduscrape.crawling.sections.document_links import check_document_links, find_document_links
from eduscrape.crawling.sections.entrance import open_site
from eduscrape.crawling.sections.finder import SectionFinder
from eduscrape.crawling.sections.neighbours import SiteWalks
from eduscrape.crawling.sections.walker import SectionWalker
from eduscrape.crawling.sites.site import Site
from eduscrape.items import ItemOptions, SectionItem, VisitedSite
from eduscrape.results.record import SectionRecord
from eduscrape.spiders.base import VisitingSpider


class SectionsSpider(VisitingSpider[RunOptions]):
    """Check the sections of one site or a list of sites. Yields exactly one item for each site and section.

    Each of ``CONCURRENT_SITES`` callbacks takes the next site when it is done with its last, so a slow site
    holds up only itself and memory does not grow with the list.
    """

    name = "sections"
    input_arguments = ("sites", "resume", "catalogue", "profile")

    @classmethod
    def parse_options(cls, arguments: Mapping[str, str], settings: BaseSettings) -> RunOptions:
        return parse_options(arguments, settings)

    @classmethod
    def feed_parameters(cls, options: RunOptions) -> dict[str, str]:
        return {"run_id": options.run_id, "site_slug": options.site_slug}

    async def start(self) -> AsyncIterator[Request]:
        options = self.options
        self._item_options = ItemOptions(
            options.catalogue, options.section_ids, options.lang, options.links, options.with_records, options.run_id
        )
        self._waiting = deque(self.options.sites)
        self._carried = self.options.earlier.records() if self.options.earlier else iter(())
        for _ in range(max(1, min(len(self._waiting), self.settings.getint("CONCURRENT_SITES")))):
            yield self.lane()

    async def parse(self, response: Response, **kwargs: Any) -> AsyncIterator[SectionItem | SectionRecord]:
        for record in self._carried:
            yield record
        while self._waiting:
            async for item in self._check_site(self._waiting.popleft()):
                yield item

    async def _check_site(self, site: Site) -> AsyncIterator[SectionItem]:
        catalogue, visit = self.options.catalogue, self.visit(site)
        try:
            finder = SectionFinder(visit, catalogue, await open_site(visit, catalogue))
        except Exception:
            self.logger.exception("Failed to open %s", site.id)
            finder = None
        address = finder.entrance.address if finder and not site.folder else site.address
        sections = [catalogue.sections[section_id] for section_id in self.options.section_ids]
        # All at once, so that one endless section cannot use up the time of those after it.
        walks = SiteWalks({s.id: asyncio.ensure_future(self._walk(visit, finder, s)) for s in sections}, catalogue)
        visited = VisitedSite(site.id, address, site.profile, site.name, site.group)
        for section in sections:
            item = SectionItem(self._item_options, visited, section, await walks.take(section.id))
            if self.options.links != "off":
                await self._check_links(visit, item)
            yield item

    async def _check_links(self, visit: Visit, item: SectionItem) -> None:
        try:
            urls = find_document_links(item.pages, item.section, item.options.catalogue, item.site.profile)
            item.links = await check_document_links(visit, urls, any_host=self.options.links == "all")
        except Exception:
            self.logger.exception("Failed to check the links of %r", item)
            item.failed = True

    async def _walk(self, visit: Visit, finder: SectionFinder | None, section: Section) -> SectionPages:
        if not visit.site.profile.applies(section):
            return SectionPages()
        try:
            if finder:
                return await SectionWalker(finder, section).walk()
        except Exception:
            self.logger.exception("Failed to read %s of %s", section.id, visit.site.id)
        return SectionPages([Fetched(standard_address(visit.site.bases[0], section.id), Outcome.INTERNAL_ERROR)])
