"""Step 1: finding a section's page, or telling a page that is missing from one that we could not reach."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import replace
from functools import partial
from operator import itemgetter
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
from eduscrape.crawling.sections.candidates import Candidate, rank_candidates
from eduscrape.crawling.sections.content import content_features
from eduscrape.crawling.sections.home_page import OpenedSite
from eduscrape.crawling.sections.menus import MenuLink
from eduscrape.crawling.sections.naming import ANY, names_of
from eduscrape.crawling.sections.scoring import FOUND, SURE, score
from eduscrape.crawling.sections.site_map import ABOUT_ONE_ADDRESS, SURELY_NO_MENU, MenuPage, SiteMap, site_map_of
from eduscrape.markup.presence import has_markup

# As after those about one address, the search goes on after these. But something stands at that address, so it may be
# the menu that we could not read. After any other failure the search ends.
_NOT_DRAWN = frozenset({Outcome.RENDER_BLOCKED, Outcome.RENDER_TIMEOUT, Outcome.BROWSER_FAILED})
_BARS_ONE_ADDRESS = _NOT_DRAWN | frozenset(
    {Outcome.LOGIN, Outcome.SCRIPT_DRAWN, Outcome.SERVER_ERROR, Outcome.PARKED, Outcome.BAD_RESPONSE}
)
_BY_ADDRESS = ("standard", "fallback")
# A section's own page may have a few subheadings that sound like other sections.
_FEWEST_ON_SHARED_PAGE, _FEWEST_ON_PROMISED_PAGE = 4, 2


class SectionFinder:
    def __init__(self, visit: Visit, catalogue: Catalogue, site: OpenedSite) -> None:
        self.visit = visit
        self.catalogue = catalogue
        self.site = site
        self._first_section = next(iter(catalogue.sections.values()))

    async def find(self, section: Section) -> Attempt:
        """Return the section's page or its part of one, or else the attempt that tells why there is none."""
        twin = self._twin_of(section)
        if not twin:
            return await self._find_own(section)
        found = await self.visit.once_for_pages(("own page", section.id), partial(self._find_own, section))
        if found.outcome in NO_SUCH_PAGE:
            shared = await self.visit.once_for_pages(("own page", twin.id), partial(self._find_own, twin))
            if shared.page and self._score_when_read(Candidate({"twin": 1}), shared, section) >= FOUND:
                return replace(shared, via="part")
        return replace(found)

    def _twin_of(self, section: Section) -> Section | None:
        return self.catalogue.sections.get(phrase("section_names.once_joined").get(section.id))

    async def _find_own(self, section: Section) -> Attempt:
        address = standard_address(self.site.bases[0], section.id)
        if not self.site.answers:
            return Attempt(address, self.site.home.outcome)
        failure: Attempt | None = None
        fallback: Attempt | None = None
        misses: list[Attempt] = []
        async for found in self._attempts(section):
            if self._is_marked_home_page(found, section):
                fallback = fallback or found
            elif found.page:
                if not failure or _stands_in_for(failure, found, section):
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

    async def fetch(self, url: str, titles: Sequence[str]) -> Attempt:
        """Fetch a page, seeing through sites that answer every unknown address with some page."""
        return await self._as_shown(await fetch_page(self.visit, url, self.expected(titles)), url, titles)

    async def _as_shown(self, sent: Attempt, url: str, titles: Sequence[str]) -> Attempt:
        shown = await self._without_disguise(sent, url, titles)
        return replace(shown, dead_link=url) if shown.outcome in NO_SUCH_PAGE else shown

    async def _without_disguise(self, sent: Attempt, url: str, titles: Sequence[str]) -> Attempt:
        fetched = await draw_if_needed(self.visit, sent, self.expected(titles), url)
        url = url if fetched.sent else urldefrag(url).url
        page, home = fetched.page, self.site.home
        if not page or has_markup(page, self.catalogue.entries_by_name) or has_title(page, titles):
            return fetched
        nowhere = standard_address(self.site.bases[0], "no-such-page")
        probe = await self.visit.once_for_pages("probe", partial(fetch_page, self.visit, nowhere, dont_retry=True))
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
            yield await self._at_own_address(sent, url, via, section)
        # An application answers every spelling with its shell. If it knows only another one, its menu will say so.
        for sent, url, via in shells[:1]:
            tried.add(page_key(url))
            yield await self._at_own_address(sent, url, via, section)

        site_map = await self.site_map()
        async for found in self._best_candidates(section, site_map, tried):
            yield found
        for menu in site_map.unread:  # It may name the section, so we cannot call the section missing.
            yield replace(menu, via="menu")
        for page in site_map.pages:
            if section.id in page.parts.left_to_script and not any(section.id in p.targets for p in site_map.pages):
                yield replace(as_unread(page.fetched, Outcome.SCRIPT_DRAWN), via="menu")

    def _addresses(self, section: Section) -> list[tuple[str, str]]:
        return [address for base in self.site.bases for address in candidate_addresses(base, section.id)]

    async def _fetch_address(self, url: str, section: Section) -> Attempt:
        fetch = partial(fetch_page, self.visit, url, self.expected(section.menu_names))
        if section is self._first_section:  # Every other section asks about these answers.
            return await self.visit.once_for_pages(("address", url), fetch)
        return await fetch()

    async def _is_found_by_menu_alone(self, section: Section) -> bool:
        """Return whether a menu leads to the section, on a site that has shown that it has no standard addresses."""
        if not await self.visit.once_for_pages("standard addresses", self._lacks_standard_addresses):
            return False
        return any(candidate.score >= FOUND for candidate in rank_candidates(section.id, await self.site_map()))

    async def _lacks_standard_addresses(self) -> bool:
        """Return whether the first section is at none of its addresses, and no menu links to any section's."""
        first = self._first_section
        for url, _ in self._addresses(first):
            shown = await self._as_shown(await self._fetch_address(url, first), url, first.menu_names)
            if shown.outcome not in NO_SUCH_PAGE:
                return False
        sections = self.catalogue.sections.values()
        standard = {place_key(url) for section in sections for url, _ in self._addresses(section)}
        return standard.isdisjoint(place_key(link.url) for link in (await self.site_map()).links)

    async def _best_candidates(self, section: Section, site_map: SiteMap, tried: set[str]) -> AsyncIterator[Attempt]:
        """Yield each sure candidate as it is read, and then the others that score enough, the best first."""
        likely: list[tuple[float, Attempt]] = []
        for candidate in rank_candidates(section.id, site_map):
            link = candidate.link
            if link and (page_key(link.url) in tried or (likely and link.target == ANY)):
                continue
            found = await self._read(candidate, section, site_map)
            points = self._score_when_read(candidate, found, section)
            # A likely page that cannot be read keeps us from calling the section missing. A mere guess does not.
            if points >= (SURE if found.page else FOUND) or found.outcome in GIVEN_UP:
                yield found
            elif points >= FOUND:
                likely.append((points, found))
        for _, found in sorted(likely, key=itemgetter(0), reverse=True):
            yield found

    def _score_when_read(self, candidate: Candidate, found: Attempt, section: Section) -> float:
        if candidate.score >= SURE or not found.page:
            return candidate.score
        content = content_features(found, section.id, names_of(self.catalogue), self.site.template)
        if candidate.part:  # Its title has been counted.
            content["title"] = 0
        # A page at an address of its own must stay both sections' once it has their tags.
        twin = self._twin_of(section)
        if twin and place_key(found.url) in {place_key(url) for url, _ in self._addresses(twin)}:
            content["twins_markup"] = has_markup(found.page, twin.names - section.names)
        return score(candidate.features | content)

    async def _read(self, candidate: Candidate, section: Section, site_map: SiteMap) -> Attempt:
        link = candidate.link
        if not link:
            return candidate.part or replace(await self.fetch(candidate.url, section.menu_names), via="platform")
        page = site_map.page_at(link.url)
        if page and page.is_index and page.parts.size:
            fetched = page.fetched
        elif page and page.fetched.page and not self.visit.renderer:  # The browser has not unfolded the map's pages.
            fetched = await self._as_shown(page.fetched, link.url, section.menu_names)
        elif link.score < FOUND:  # Every section that is not found may ask for it.
            fetched = await self.visit.once_for_pages(
                ("guess", page_key(link.url)), partial(self._fetch_link, link, ())
            )
        else:
            fetched = await self._fetch_link(link, section.menu_names)
        found = await self._behind_link(replace(fetched, via="menu"), link, section, site_map)
        # An application may have the section at its standard address, under a spelling that was not drawn.
        via = dict(candidate_addresses(self.site.bases[0], section.id)).get(link.url) if found.sent else None
        return replace(found, via=via) if via else replace(found, is_in_drawn_menu=link.is_drawn)

    async def _fetch_link(self, link: MenuLink, titles: Sequence[str]) -> Attempt:
        fetched = await self.fetch(link.url, titles)
        if fetched.outcome == Outcome.NOT_FOUND and link.score >= FOUND and (file := with_html_extension(link.url)):
            other = await self.fetch(file, titles)
            return other if other.page else fetched
        return fetched

    async def _at_own_address(self, sent: Attempt, url: str, via: str, section: Section) -> Attempt:
        """Return what the address shows. The first section's may hold them all, and others may redirect to it."""
        fetched = replace(await self._as_shown(sent, url, section.menu_names), via=via)
        is_own = section is not self._first_section and section.id.lower() in fetched.url.lower()
        if not fetched.page or is_own or has_markup(fetched.page, section.names):
            return fetched
        page = await self._divided(fetched, SiteMap(self.visit, self.catalogue, self.site), is_index=False)
        if page.parts.size < _FEWEST_ON_SHARED_PAGE:
            return fetched
        return replace(fetched, parts=self._ranges_of(section, page))

    async def _behind_link(self, fetched: Attempt, link: MenuLink, section: Section, site_map: SiteMap) -> Attempt:
        """Return the section's part of the page that a link leads to, or the whole page if it is not divided."""
        if not fetched.page:
            return fetched
        page, is_shared = site_map.page_at(link.url), site_map.is_shared(link)
        is_promised = is_shared or (bool(urldefrag(link.url).fragment) and not (fetched.sent and route_of(link.url)))
        if is_promised and not (page and page.is_index):
            page = await self._divided(fetched, site_map, is_index=True)
        elif not page and (section is self._first_section or is_pressed(link.url) or link.score < FOUND):
            page = await self._divided(fetched, site_map, is_index=False)
        if not page:
            return fetched
        fewest = _FEWEST_ON_PROMISED_PAGE if is_promised else _FEWEST_ON_SHARED_PAGE
        is_divided = page.parts.size >= (1 if self._is_home_page(fetched) else fewest)
        if is_divided and (ranges := self._ranges_of(section, page)):
            return replace(page.fetched, via="part", parts=ranges)
        # The menu may promise a part that the page does not have.
        is_left_out = is_shared and page.parts.size >= _FEWEST_ON_SHARED_PAGE
        return as_unread(fetched, Outcome.NOT_FOUND) if is_left_out else fetched

    async def _divided(self, fetched: Attempt, site_map: SiteMap, *, is_index: bool) -> MenuPage:
        async def divide() -> MenuPage:
            return site_map.divided(fetched, is_index=is_index)

        return await self.visit.once_for_pages(("parts", page_key(fetched.url), is_index), divide)

    def _ranges_of(self, section: Section, page: MenuPage) -> list[tuple[int, int]] | None:
        """Return the section's part of a page. The first section often has no heading but the page's own."""
        if section is self._first_section and section.id not in page.parts.by_section and page.parts.lead_in:
            return page.parts.lead_in
        return next((part.ranges for part in page.parts.candidates if part.target == section.id), None)

    def _is_home_page(self, fetched: Attempt) -> bool:
        home = self.site.home
        if not fetched.page or not home.page:
            return False
        return is_home_address(fetched.url, home.url) or are_same_page(fetched.page, home.page)

    def _is_marked_home_page(self, fetched: Attempt, section: Section) -> bool:
        """A catch-all home page with a marked footer is a real page, but the menu may know a better one."""
        if not fetched.page or fetched.parts:
            return False
        return not has_markup(fetched.page, section.names) and self._is_home_page(fetched)


def _stands_in_for(failure: Attempt, found: Attempt, section: Section) -> bool:
    """Return whether a page is the section although a likelier one failed. Without markup it may be some other."""
    # An application that is blank at an address does not have the section there.
    if found.via in _BY_ADDRESS or (failure.outcome == Outcome.SCRIPT_DRAWN and found.sent):
        return True
    return found.page is not None and has_markup(found.page, section.names)
