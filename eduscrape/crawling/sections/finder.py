"""Step 1: finding a section's page, or telling a page that is missing from one that we could not reach."""

from collections.abc import AsyncIterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from eduscrape.audit.outcomes import NO_SUCH_PAGE, SITES_OWN_FAULT, Outcome
from eduscrape.catalogue.model import Catalogue, Section, standard_address
from eduscrape.catalogue.phrases import phrase
from eduscrape.crawling.addresses import candidate_addresses, page_key
from eduscrape.crawling.fetching.attempt import Attempt
from eduscrape.crawling.fetching.download_errors import GIVEN_UP
from eduscrape.crawling.fetching.fetch import as_unread, fetch_page
from eduscrape.crawling.fetching.page_check import (
    Expected,
    are_same_page,
    has_title,
    is_home_address,
    is_parking_page,
    may_have_script_menu,
)
from eduscrape.crawling.fetching.visit import Visit
from eduscrape.crawling.sections.home_page import OpenedSite
from eduscrape.crawling.sections.menus import MenuLink, find_menu_links
from eduscrape.layout.html.parsing import UnreadablePageError
from eduscrape.markup.presence import has_markup

_INDEX = "/"  # Stands for the «Сведения» page among the section ids, none of which can be this.
_MAX_MENU_ATTEMPTS = 3
# After these, another spelling of the address may still work. After any other failure the search ends.
_ABOUT_ONE_ADDRESS = SITES_OWN_FAULT | {
    Outcome.ROBOTS, Outcome.FORBIDDEN, Outcome.HTTP_ERROR, Outcome.REDIRECT_LOOP, Outcome.NOT_HTML, Outcome.EMPTY,
}  # fmt: skip
# The same, but something stands at that address, so it may be the menu that we could not read.
_BARS_ONE_ADDRESS = frozenset(
    {Outcome.LOGIN, Outcome.SCRIPT_DRAWN, Outcome.SERVER_ERROR, Outcome.PARKED, Outcome.BAD_RESPONSE}
)
_SURELY_NO_MENU = NO_SUCH_PAGE | {Outcome.NOT_HTML, Outcome.BAD_ADDRESS}


class SectionFinder:
    def __init__(self, visit: Visit, catalogue: Catalogue, site: OpenedSite) -> None:
        self.visit = visit
        self.catalogue = catalogue
        self.site = site

    async def find(self, section: Section) -> Attempt:
        address = standard_address(self.site.bases[0], section.id)
        if not self.site.answers:
            return Attempt(address, self.site.home.outcome)
        first_miss = failure = fallback = None
        async for found in self._attempts(section):
            if found.page and self._is_marked_home_page(found, section):
                fallback = fallback or found
            elif found.page:
                # Behind a failure at the section's own address, a page without markup may be some other page.
                if not failure or found.via != "menu" or has_markup(found.page, section.names):
                    return found
            elif found.outcome in NO_SUCH_PAGE or (found.via == "menu" and found.outcome in _SURELY_NO_MENU):
                first_miss = first_miss or found
            else:
                failure = failure or found
                if found.outcome not in _ABOUT_ONE_ADDRESS | _BARS_ONE_ADDRESS:
                    return found if found.outcome == Outcome.INTERRUPTED else failure
        return failure or fallback or replace(first_miss or Attempt(address, Outcome.NOT_FOUND), url=address)

    def expected(self, titles: Sequence[str]) -> Expected:
        return Expected(self.catalogue.entries_by_name, titles, self.site.home.outline)

    async def fetch(self, url: str, section: Section) -> Attempt:
        """Fetch a page, seeing through sites that answer every unknown address with some page."""
        fetched = await fetch_page(self.visit, url, self.expected(section.menu_names))
        page, home = fetched.page, self.site.home
        if not page or has_markup(page, self.catalogue.entries_by_name) or has_title(page, section.menu_names):
            return fetched
        nowhere = standard_address(self.site.bases[0], "no-such-page")
        probe = await self.visit.once("probe", partial(fetch_page, self.visit, nowhere, dont_retry=True))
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
        tried = set()
        for base in self.site.bases:
            for url, via in candidate_addresses(base, section.id):
                tried.add(page_key(url))
                yield replace(await self.fetch(url, section), via=via)

        links, unread_menus = await self.visit.once("menus", self._read_menus)
        urls = {page_key(link.url): link.url for link in links if link.target == section.id}
        for url in [url for key, url in urls.items() if key not in tried][:_MAX_MENU_ATTEMPTS]:
            yield replace(await self.fetch(url, section), via="menu")
        for menu in unread_menus:  # It may name the section, so we cannot call the section missing.
            yield replace(menu, via="menu")

    async def _read_menus(self) -> tuple[list[MenuLink], list[Attempt]]:
        """The links that name sections, best first, and the menu pages that could not be read."""
        titles = {section.id: section.menu_names for section in self.catalogue.sections.values()}
        titles[_INDEX] = phrase("navigation.index_titles")
        home = self.site.home
        home_links = self._links_on(home, titles)
        linked = _best_first([link for link in home_links if link.target == _INDEX])[:2]
        index_urls = {page_key(link.url): link.url for link in linked}
        guessed = standard_address(self.site.bases[0], "")

        menus, links = [home], []
        for url in (index_urls | {page_key(guessed): guessed}).values():
            index = await fetch_page(self.visit, url, self.expected(titles[_INDEX]))
            links += (found := self._links_on(index, titles))
            if all(link.target == _INDEX for link in (*found, *home_links)) and self._has_script_menu(index):
                index = as_unread(index, Outcome.SCRIPT_DRAWN)
            # Servers refuse to list a folder that has no index page.
            if url != guessed or index.outcome not in _ABOUT_ONE_ADDRESS:
                menus.append(index)
        links += home_links
        # Under a path prefix, the links that leave it are the host's own unless the site has no others.
        prefix = page_key(f"{self.site.bases[0]}/")
        links = [link for link in links if page_key(link.url).startswith(prefix) or prefix.count("/") == 1] or links
        return _best_first(links), [menu for menu in menus if not menu.page and menu.outcome not in _SURELY_NO_MENU]

    def _has_script_menu(self, index: Attempt) -> bool:
        expected = self.expected(phrase("navigation.index_titles"))
        if not index.page or not index.outline or not has_title(index.page, expected.titles):
            return False
        return may_have_script_menu(index.page, index.outline, expected)

    def _links_on(self, fetched: Attempt, titles: Mapping[str, Sequence[str]]) -> list[MenuLink]:
        if not fetched.page:
            return []
        try:
            links = find_menu_links(fetched.html, fetched.page.content, titles)
        except UnreadablePageError:
            fetched.outcome, fetched.page = Outcome.UNPARSABLE, None
            return []
        home = page_key(self.site.home.url)
        return [link for link in links if self.visit.scope.contains(link.url) and page_key(link.url) != home]

    def _is_home_page(self, fetched: Attempt) -> bool:
        home = self.site.home
        if not fetched.page or not home.page:
            return False
        return is_home_address(fetched.url, home.url) or are_same_page(fetched.page, home.page)

    def _is_marked_home_page(self, fetched: Attempt, section: Section) -> bool:
        """A catch-all home page with a marked footer is a real page, but the menu may know a better one."""
        return fetched.page is not None and not has_markup(fetched.page, section.names) and self._is_home_page(fetched)


def _best_first(links: list[MenuLink]) -> list[MenuLink]:
    return sorted(links, key=lambda link: (link.in_menu, link.quality), reverse=True)
