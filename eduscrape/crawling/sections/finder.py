"""Step 1: finding a section's page, or telling a page that is missing from one that we could not reach."""

from collections.abc import AsyncIterator, Iterator, Sequence
from dataclasses import replace
from functools import partial
from urllib.parse import urldefrag

from eduscrape.audit.outcomes import NO_SUCH_PAGE, Outcome
from eduscrape.catalogue.addresses import candidate_addresses, page_key, place_key, route_of, with_html_extension
from eduscrape.catalogue.model import Catalogue, Section, standard_address
from eduscrape.catalogue.phrases import phrase
from eduscrape.crawling.browser.drawn_pages import draw_if_needed
from eduscrape.crawling.browser.routes import is_pressed
from eduscrape.crawling.fetching.attempt import Attempt
from eduscrape.crawling.fetching.download_errors import GIVEN_UP
from eduscrape.crawling.fetching.evidence import Expected, has_title
from eduscrape.crawling.fetching.fetch import as_unread, fetch_page
from eduscrape.crawling.fetching.likeness import are_same_page, is_home_address, is_parking_page
from eduscrape.crawling.fetching.visit import Visit
from eduscrape.crawling.sections.home_page import OpenedSite
from eduscrape.crawling.sections.menus import FULL_MENU, LONGEST_TEASER, SHORT_MENU, MenuLink
from eduscrape.crawling.sections.naming import ANNEX, EXTENDED, names_of
from eduscrape.crawling.sections.parts import Range, headed_sections
from eduscrape.crawling.sections.site_map import ABOUT_ONE_ADDRESS, SURELY_NO_MENU, MenuPage, SiteMap, site_map_of
from eduscrape.extract.matching.titles import tags_named
from eduscrape.markup.presence import has_markup

_MAX_MENU_ATTEMPTS = 3
# As after those about one address, the search goes on after these. But something stands at that address, so it may be
# the menu that we could not read. After any other failure the search ends.
_NOT_DRAWN = frozenset({Outcome.RENDER_BLOCKED, Outcome.RENDER_TIMEOUT, Outcome.BROWSER_FAILED})
_BARS_ONE_ADDRESS = _NOT_DRAWN | frozenset(
    {Outcome.LOGIN, Outcome.SCRIPT_DRAWN, Outcome.SERVER_ERROR, Outcome.PARKED, Outcome.BAD_RESPONSE}
)
_BY_ADDRESS = ("standard", "fallback")
# A section's own page may have a few subheadings that sound like other sections.
_FEWEST_ON_SHARED_PAGE = 4
_FEWEST_ITEMS_WITHOUT_TITLE = 2
_LONGEST_LABEL = 120


class SectionFinder:
    def __init__(self, visit: Visit, catalogue: Catalogue, site: OpenedSite) -> None:
        self.visit = visit
        self.catalogue = catalogue
        self.site = site
        self._first_section = next(iter(catalogue.sections.values()))

    async def find(self, section: Section) -> Attempt:
        found = await self._find_own(section)
        twin = self.catalogue.sections.get(phrase("section_names.once_joined").get(section.id))
        if found.outcome in NO_SUCH_PAGE and twin:
            shared = await self._find_own(twin)
            if (
                shared.page
                and not shared.parts
                and not has_markup(shared.page, twin.names)
                and self._heads(shared, section)
            ):
                return replace(shared, via="part")
        return found

    def _heads(self, fetched: Attempt, section: Section) -> bool:
        layout, names = fetched.layout(), names_of(self.catalogue)
        return layout is not None and section.id in headed_sections(layout, names, self.site.template)

    async def _find_own(self, section: Section) -> Attempt:
        address = standard_address(self.site.bases[0], section.id)
        if not self.site.answers:
            return Attempt(address, self.site.home.outcome)
        failure: Attempt | None = None
        fallback: Attempt | None = None
        misses: list[Attempt] = []
        async for found in self._attempts(section):
            if found.page and not found.parts and self._is_marked_home_page(found, section):
                fallback = fallback or found
            elif found.page:
                # Behind a failure at the section's own address, a page without markup may be some other page.
                # But an application that is blank at an address does not have the section there.
                is_elsewhere = bool(failure and failure.outcome == Outcome.SCRIPT_DRAWN and found.sent)
                if not failure or is_elsewhere or found.via in _BY_ADDRESS or has_markup(found.page, section.names):
                    return found
            elif found.outcome in NO_SUCH_PAGE or (found.via not in _BY_ADDRESS and found.outcome in SURELY_NO_MENU):
                misses.append(found)
            else:
                failure = failure or found
                if found.outcome not in ABOUT_ONE_ADDRESS | _BARS_ONE_ADDRESS:
                    return found if found.outcome == Outcome.INTERRUPTED else failure
        return failure or fallback or await self._missing(section, address, misses)

    async def _missing(self, section: Section, address: str, misses: Sequence[Attempt]) -> Attempt:
        """The first attempt that found nothing, with the menu's best link of those that lead to no page."""
        dead = {page_key(miss.dead_link) for miss in misses if miss.dead_link}
        links = [link.url for link in (await self.site_map()).links if link.target == section.id]
        first = misses[0] if misses else Attempt(address, Outcome.NOT_FOUND)
        return replace(first, url=address, dead_link=next((url for url in links if page_key(url) in dead), None))

    async def site_map(self) -> SiteMap:
        return await site_map_of(self.visit, self.catalogue, self.site)

    def expected(self, titles: Sequence[str]) -> Expected:
        return Expected(self.catalogue.entries_by_name, titles, self.site.home.outline)

    async def fetch(self, url: str, section: Section) -> Attempt:
        """Fetch a page, seeing through sites that answer every unknown address with some page."""
        return await self._as_shown(await fetch_page(self.visit, url, self.expected(section.menu_names)), url, section)

    async def _as_shown(self, sent: Attempt, url: str, section: Section) -> Attempt:
        shown = await self._without_disguise(sent, url, section)
        return replace(shown, dead_link=url) if shown.outcome in NO_SUCH_PAGE else shown

    async def _without_disguise(self, sent: Attempt, url: str, section: Section) -> Attempt:
        fetched = await draw_if_needed(self.visit, sent, self.expected(section.menu_names), url)
        url = url if fetched.sent else urldefrag(url).url
        page, home = fetched.page, self.site.home
        if not page or has_markup(page, self.catalogue.entries_by_name) or has_title(page, section.menu_names):
            return fetched
        nowhere = standard_address(self.site.bases[0], "no-such-page")
        probe = await self.visit.once("probe", partial(fetch_page, self.visit, nowhere, dont_retry=True))
        if fetched.sent:
            probe = await draw_if_needed(self.visit, probe, self.expected(()))
        if probe.outcome in GIVEN_UP:  # Without it we cannot tell a real page from a soft 404.
            return as_unread(fetched, probe.outcome)
        if home.page and probe.page and is_parking_page(home.page, probe.page) and self._is_home_page(fetched):
            return as_unread(fetched, Outcome.PARKED)
        if is_home_address(fetched.url, home.url) and not is_home_address(url, home.url):
            return as_unread(fetched, Outcome.DISGUISED_NOT_FOUND)
        # If unknown addresses redirect to a real page, then that page is still real at its own address.
        if probe.outcome == Outcome.NOT_FOUND or page_key(url) == page_key(probe.url):
            return fetched
        if self._is_home_page(fetched) or (probe.page and are_same_page(page, probe.page)):
            return as_unread(fetched, Outcome.DISGUISED_NOT_FOUND)
        return fetched

    async def _attempts(self, section: Section) -> AsyncIterator[Attempt]:
        tried: set[str] = set()
        shells = []
        for url, via in self._addresses(section):
            if tried and await self._is_found_by_menu_alone(section):
                break
            sent = await self._fetch_address(url, section)
            if sent.shell and self.visit.renderer:  # Another spelling may have a ready page, which the robot takes.
                shells.append((sent, url, via))
                continue
            tried.add(page_key(url))
            yield await self._at_own_address(replace(await self._as_shown(sent, url, section), via=via), section)
        # An application answers every spelling with its shell. If it knows only another one, its menu will say so.
        for sent, url, via in shells[:1]:
            tried.add(page_key(url))
            yield await self._at_own_address(replace(await self._as_shown(sent, url, section), via=via), section)

        async for found in self._attempts_by_map(section, await self.site_map(), tried):
            yield found

    def _addresses(self, section: Section) -> list[tuple[str, str]]:
        return [address for base in self.site.bases for address in candidate_addresses(base, section.id)]

    async def _fetch_address(self, url: str, section: Section) -> Attempt:
        fetch = partial(fetch_page, self.visit, url, self.expected(section.menu_names))
        if section is self._first_section:  # Every other section asks about these answers.
            return await self.visit.once(("address", url), fetch)
        return await fetch()

    async def _is_found_by_menu_alone(self, section: Section) -> bool:
        """Return whether a menu leads to the section, on a site that has shown that it has no standard addresses."""
        if not await self.visit.once("standard addresses", self._lacks_standard_addresses):
            return False
        site_map = await self.site_map()
        is_linked = any(link.target == section.id and link.quality > ANNEX for link in site_map.links)
        return is_linked or any(section.id in page.parts.by_section for page in site_map.pages)

    async def _lacks_standard_addresses(self) -> bool:
        """Return whether the first section is at none of its addresses, and no menu links to any section's."""
        first = self._first_section
        for url, _ in self._addresses(first):
            if (await self._as_shown(await self._fetch_address(url, first), url, first)).outcome not in NO_SUCH_PAGE:
                return False
        sections = self.catalogue.sections.values()
        standard = {place_key(url) for section in sections for url, _ in self._addresses(section)}
        return standard.isdisjoint(place_key(link.url) for link in (await self.site_map()).links)

    async def _attempts_by_map(self, section: Section, site_map: SiteMap, tried: set[str]) -> AsyncIterator[Attempt]:
        links = [link for link in site_map.links if link.target == section.id]
        untried: dict[str, MenuLink] = {}
        for link in (link for link in links if page_key(link.url) not in tried):
            untried.setdefault(page_key(link.url), link)
        shared = [page for page in site_map.pages if section.id in page.parts.by_section]
        shared.sort(key=lambda page: (page.is_index, page.parts.size), reverse=True)
        best = next((page for page in shared if not _is_teaser(page, section, links)), None)
        # The larger list of sections is the real one: a menu of them, or a page that is divided into them.
        for link in list(untried.values())[:_MAX_MENU_ATTEMPTS]:
            if best and (best.parts.size > link.menu_size or link.quality <= ANNEX or is_pressed(link.url)):
                yield _part_of(best, best.parts.by_section[section.id])
            found = await self._behind_link(link, section, site_map)
            # An application may have the section at its standard address, under a spelling that was not drawn.
            via = dict(candidate_addresses(self.site.bases[0], section.id)).get(link.url) if found.sent else None
            yield replace(found, via=via) if via else replace(found, is_in_drawn_menu=link.is_drawn)
        for url in site_map.platform_addresses.get(section.id, ()):
            if page_key(url) not in untried:
                yield replace(await self.fetch(url, section), via="platform")

        # If the menu of the sections has a dead link to it, then a stray heading elsewhere is not the section.
        is_in_menu = any(link.menu_size >= FULL_MENU and link.quality > EXTENDED for link in links)
        for page in shared:
            if not is_in_menu or (page.parts.size >= SHORT_MENU and not _is_teaser(page, section, links)):
                yield _part_of(page, page.parts.by_section[section.id])
        for menu in site_map.unread:  # It may name the section, so we cannot call the section missing.
            yield replace(menu, via="menu")
        for page in site_map.pages:
            if section.id in page.parts.left_to_script and not links:
                yield replace(as_unread(page.fetched, Outcome.SCRIPT_DRAWN), via="menu")
        if not is_in_menu:
            for found in _last_resorts(section, site_map):
                yield found

    async def _at_own_address(self, fetched: Attempt, section: Section) -> Attempt:
        """The first section's address may hold all the sections, and the others' may redirect to such a page."""
        if not fetched.page or has_markup(fetched.page, section.names):
            return fetched
        is_first = section is self._first_section
        if not is_first and section.id.lower() in fetched.url.lower():
            return fetched
        page = await self._divided(fetched, SiteMap(self.visit, self.catalogue, self.site), is_index=False)
        if page.parts.size < _FEWEST_ON_SHARED_PAGE:
            return fetched
        return replace(fetched, parts=_ranges_of(section, page, is_first=is_first))

    async def _behind_link(self, link: MenuLink, section: Section, site_map: SiteMap) -> Attempt:
        page = site_map.page_at(link.url)
        fetched = page.fetched if page and page.is_index and page.parts.size else await self.fetch(link.url, section)
        if fetched.outcome == Outcome.NOT_FOUND and (file := with_html_extension(link.url)):
            fetched = other if (other := await self.fetch(file, section)).page else fetched
        fetched = replace(fetched, via="menu")
        same = [other for other in site_map.links if page_key(other.url) == page_key(link.url)]
        others = [o for o in same if o.target != section.id and o.target in self.catalogue.sections]
        is_shared = any(other.text != link.text or other.url != link.url for other in others)
        is_first = section is self._first_section
        has_fragment = bool(urldefrag(link.url).fragment) and not (fetched.sent and route_of(link.url))
        if not fetched.page or not (page or is_shared or is_first or has_fragment or is_pressed(link.url)):
            return fetched
        if not page or ((is_shared or has_fragment) and not page.is_index):
            page = await self._divided(fetched, site_map, is_index=is_shared or has_fragment)
        fewest = 1 if self._is_home_page(fetched) else 2 if is_shared or has_fragment else _FEWEST_ON_SHARED_PAGE
        if page.parts.size >= fewest and (ranges := _ranges_of(section, page, is_first=is_first)):
            return _part_of(page, ranges)
        # The menu may promise a part that the page does not have.
        is_left_out = is_shared and page.parts.size >= _FEWEST_ON_SHARED_PAGE
        return as_unread(fetched, Outcome.NOT_FOUND) if is_left_out else fetched

    async def _divided(self, fetched: Attempt, site_map: SiteMap, *, is_index: bool) -> MenuPage:
        async def divide() -> MenuPage:
            return site_map.divided(fetched, is_index=is_index)

        return await self.visit.once(("parts", page_key(fetched.url), is_index), divide)

    def _is_home_page(self, fetched: Attempt) -> bool:
        home = self.site.home
        if not fetched.page or not home.page:
            return False
        return is_home_address(fetched.url, home.url) or are_same_page(fetched.page, home.page)

    def _is_marked_home_page(self, fetched: Attempt, section: Section) -> bool:
        """A catch-all home page with a marked footer is a real page, but the menu may know a better one."""
        return fetched.page is not None and not has_markup(fetched.page, section.names) and self._is_home_page(fetched)


def _part_of(page: MenuPage, ranges: list[Range]) -> Attempt:
    return replace(page.fetched, via="part", parts=ranges)


def _ranges_of(section: Section, page: MenuPage, *, is_first: bool) -> list[Range] | None:
    """The first section often has no heading but the page's own."""
    return page.parts.by_section.get(section.id) or (page.parts.lead_in if is_first else None) or None


def _is_teaser(page: MenuPage, section: Section, links: Sequence[MenuLink]) -> bool:
    """Whether the section's part only announces a page of its own."""
    ranges, layout = page.parts.by_section[section.id], page.layout
    if not layout or sum(end - start for start, end in ranges) > LONGEST_TEASER:
        return False
    inside = {layout.absolute(link.href) for start, end in ranges for link in layout.links_in(start, end)}
    return any(link.url in inside and page_key(link.url) != page_key(layout.url) for link in links)


def _last_resorts(section: Section, site_map: SiteMap) -> Iterator[Attempt]:
    """What opens the «Сведения» page under no title, if it gives the section's items; then a lone heading."""
    for page in site_map.pages:
        if page.layout and section.id in phrase("navigation.untitled_sections"):
            lines = (line for start, end in page.parts.untitled for line in page.layout.lines(start, end))
            labels = (line.text.partition(":")[0][:_LONGEST_LABEL] for line in lines)
            if len({tag for label in labels for tag in tags_named(label, section)[:1]}) >= _FEWEST_ITEMS_WITHOUT_TITLE:
                yield _part_of(page, page.parts.untitled)
    for page in site_map.pages:
        if section.id in page.parts.stray and (page.is_index or site_map.sections_shown < SHORT_MENU):
            yield _part_of(page, page.parts.stray[section.id])
