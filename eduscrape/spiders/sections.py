import asyncio
from collections import deque
from collections.abc import AsyncIterator, Mapping
from functools import cache
from itertools import chain
from typing import Any

from scrapy import Request, signals
from scrapy.http import Response
from scrapy.settings import BaseSettings
from twisted.python.failure import Failure

from eduscrape.audit.outcomes import Outcome
from eduscrape.audit.section_pages import Fetched, SectionPages
from eduscrape.catalogue.model import Section, standard_address
from eduscrape.catalogue.profiles import AUTO_PROFILE, DEFAULT_PROFILE, Profile, load_profile
from eduscrape.crawling.fetching.visit import Visit
from eduscrape.crawling.options.run_options import RunOptions, parse_options
from eduscrape.crawling.sections.document_links import check_document_links, find_document_links
from eduscrape.crawling.sections.finder import SectionFinder
from eduscrape.crawling.sections.home_page import open_site
from eduscrape.crawling.sections.neighbours import SectionWalks
from eduscrape.crawling.sections.single_page import SinglePageFinder, without_additional_pages
from eduscrape.crawling.sections.site_links import find_required_links
from eduscrape.crawling.sections.walker import SectionWalker
from eduscrape.crawling.sites.profile_names import own_names, profile_implied_by
from eduscrape.crawling.sites.site import Site
from eduscrape.files.spool import Spool
from eduscrape.items import ItemOptions, SectionItem, VisitedSite
from eduscrape.results.record import SectionRecord
from eduscrape.spiders.base import VisitingSpider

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
        return parse_options(arguments, settings)

    @classmethod
    def feed_parameters(cls, options: RunOptions) -> dict[str, str]:
        return {"run_id": options.run_id, "site_slug": options.site_slug}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._spool = Spool()

    def closed(self, reason: str) -> None:
        self._spool.close()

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
        )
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
        catalogue, visit = self.options.catalogue, self.visit(site)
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
            if self.options.links != "off":
                await self._check_links(visit, item)
            yield item

    async def _find_required_links(self, finder: SectionFinder, item: SectionItem) -> None:
        try:
            item.pages.required_links = await find_required_links(finder, item.pages)
        except Exception:
            self._report_error(f"Failed to look for the required links of {item.site.id}")
            item.failed = True

    async def _check_links(self, visit: Visit, item: SectionItem) -> None:
        try:
            urls = find_document_links(item.pages, item.section, item.options.catalogue, item.site.profile)
            urls = [url for url in urls if not (visit.site.page and visit.scope.contains(url))]
            item.links = await check_document_links(visit, urls, any_host=self.options.links == "all")
        except Exception:
            self._report_error(f"Failed to check the links of {item.section.id} of {item.site.id}")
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
