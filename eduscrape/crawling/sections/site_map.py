"""Where a site says that its sections are: its menus, and the pages that hold several sections."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from urllib.parse import urldefrag

from eduscrape.audit.outcomes import NO_SUCH_PAGE, SITES_OWN_FAULT, Outcome
from eduscrape.catalogue.addresses import candidate_addresses, page_key, place_key, route_of, with_html_extension
from eduscrape.catalogue.model import Catalogue, standard_address
from eduscrape.catalogue.phrases import phrase
from eduscrape.crawling.browser.drawn_pages import draw_if_needed, draw_page
from eduscrape.crawling.browser.routes import is_pressed, with_press
from eduscrape.crawling.browser.signs import has_room_for_menu
from eduscrape.crawling.fetching.attempt import Attempt
from eduscrape.crawling.fetching.download_errors import GIVEN_UP
from eduscrape.crawling.fetching.evidence import Expected, has_title
from eduscrape.crawling.fetching.fetch import as_unread, fetch_page, fetch_text
from eduscrape.crawling.fetching.likeness import are_same_page
from eduscrape.crawling.fetching.page_check import awaits_menu, may_have_script_menu
from eduscrape.crawling.fetching.visit import Visit
from eduscrape.crawling.sections.home_page import OpenedSite
from eduscrape.crawling.sections.menus import Anchor, MenuLink, anchors_in, menu_links
from eduscrape.crawling.sections.naming import ABOUT, EXTENDED, INDEX, LOOSE, names_of
from eduscrape.crawling.sections.parts import PageParts, Range, divide_page
from eduscrape.crawling.sections.scoring import FOUND, FULL_MENU, SHORT_MENU
from eduscrape.crawling.sections.script_menus import (
    anchors_in_code,
    anchors_in_fragment,
    included_files,
    inline_code,
    loaded_files,
    script_files,
)
from eduscrape.layout.document import Document
from eduscrape.markup.page import Page

#: After these, another spelling of the address may still work.
ABOUT_ONE_ADDRESS = SITES_OWN_FAULT | {
    Outcome.ROBOTS, Outcome.FORBIDDEN, Outcome.HTTP_ERROR, Outcome.REDIRECT_LOOP, Outcome.NOT_HTML, Outcome.EMPTY,
}  # fmt: skip
SURELY_NO_MENU = NO_SUCH_PAGE | {Outcome.NOT_HTML, Outcome.BAD_ADDRESS}

_MAX_INDEX_PAGES, _MAX_ABOUT_PAGES, _MAX_SCRIPTS, _MAX_FRAGMENTS = 3, 2, 4, 4
_MOST_SECTIONS = 10  # A site that shows so many has shown its whole menu.


@dataclass(eq=False)
class MenuPage:
    """A page that may list the sections, or hold them."""

    fetched: Attempt
    #: Whether it is the «Сведения» page.
    is_index: bool
    links: list[MenuLink] = field(default_factory=list)
    parts: PageParts = field(default_factory=PageParts)
    layout: Document | None = None

    @property
    def targets(self) -> set[str]:
        """What its links are taken to lead to, even before they are followed."""
        return {link.target for link in self.links if link.score >= FOUND or link.target == INDEX}


class SiteMap:
    """It is drawn once for a site, when a section is not at its standard address, and looks no further than it must."""

    def __init__(self, visit: Visit, catalogue: Catalogue, site: OpenedSite) -> None:
        self._visit = visit
        self._catalogue = catalogue
        self._site = site
        self._names = names_of(catalogue)
        self._expected = Expected(catalogue.entries_by_name, phrase("navigation.index_titles"), site.home.outline)
        #: The home page first.
        self.pages: list[MenuPage] = []
        #: The pages that may name a section and could not be read.
        self.unread: list[Attempt] = []
        #: The addresses that each section has on the platform that the site stands on.
        self.platform_addresses: dict[str, list[str]] = defaultdict(list)
        self._asked: dict[str, Attempt] = {}
        self._files: set[str] = set()
        self._searched_scripts: set[MenuPage] = set()

    async def draw(self) -> "SiteMap":
        base = self._site.bases[0]
        self._asked[page_key(self._site.home.url)] = self._site.home
        self.pages.append(self._menu_page(self._site.home, is_index=False))
        await self._open_indexes()
        await self._open(standard_address(base, ""), is_index=True, is_guess=True)
        # If robots.txt bars the sections' usual place, we do not guess at another way to them.
        may_guess = all(attempt.outcome != Outcome.ROBOTS for attempt in self._asked.values())
        steps = self._draw_menus, self._read_scripts, self._open_first_section, self._open_about_pages
        for step in (*steps, self._read_scripts):
            if self.sections_shown < _MOST_SECTIONS:
                await step()
                await self._open_indexes()
        if may_guess:
            await self._guess_index()
            await self._find_platform()
        self._note_unread()
        return self

    @property
    def sections_shown(self) -> int:
        named = {link.target for link in self._links() if link.quality > EXTENDED} - {INDEX, ABOUT}
        return len(named.union(*(page.parts.by_section for page in self.pages)))

    @cached_property
    def links(self) -> list[MenuLink]:
        """The best first. Ask only when the map is drawn."""
        on_home = {link.url for link in self.pages[0].links}
        links = [replace(one, features=one.features | {"on_home_page": one.url in on_home}) for one in self._links()]
        return sorted(links, key=lambda link: link.score, reverse=True)

    @cached_property
    def has_list(self) -> bool:
        """Whether some menu or page lists the sections, or one that may do so could not be read."""
        sizes = [*(link.menu_size for link in self.links), *(page.parts.size for page in self.pages)]
        return bool(self.unread) or max(sizes, default=0) >= FULL_MENU

    def page_at(self, url: str) -> MenuPage | None:
        asked = self._asked.get(page_key(url))
        return next((page for page in self.pages if asked and page_key(page.fetched.url) == page_key(asked.url)), None)

    def is_shared(self, link: MenuLink) -> bool:
        """Return whether another link gives the same page to another section."""
        for other in self.links:
            is_other = other.target != link.target and (other.text, other.url) != (link.text, link.url)
            is_section = other.target in self._catalogue.sections and other.score >= FOUND
            if is_other and is_section and page_key(other.url) == page_key(link.url):
                return True
        return False

    def divided(self, fetched: Attempt, *, is_index: bool) -> MenuPage:
        """A page with its layout and its parts, and without its links."""
        page = MenuPage(fetched, is_index, layout=fetched.layout())
        if page.layout:
            fragments: dict[str, dict[str, float]] = defaultdict(dict)
            for link in self._links():
                url, fragment = urldefrag(link.url)
                is_here = place_key(url) == place_key(fetched.url) and not (link.is_drawn and route_of(link.url))
                if fragment and is_here and link.target in self._catalogue.sections and link.score >= FOUND:
                    fragments[fragment][link.target] = link.quality
            template = self._site.template
            page.parts = divide_page(page.layout, self._names, template, is_index=is_index, fragments=fragments)
        return page

    def _links(self) -> list[MenuLink]:
        links = [link for page in (*self.pages[1:], *self.pages[:1]) for link in page.links]
        # Under a path prefix, the links that leave it are the host's own unless the site has no others.
        prefix = page_key(f"{self._site.bases[0]}/")
        return [link for link in links if prefix.count("/") == 1 or page_key(link.url).startswith(prefix)] or links

    def _urls_of(self, target: str) -> list[str]:
        links = [link for link in self._links() if link.target == target and (link.score >= FOUND or target == INDEX)]
        links.sort(key=lambda link: link.score, reverse=True)
        if target == INDEX:
            links = [link for link in links if link.quality >= LOOSE] or links
        return list({page_key(link.url): link.url for link in links}.values())

    async def _open_indexes(self) -> None:
        for position in range(_MAX_INDEX_PAGES):  # Each may name another.
            urls = self._urls_of(INDEX)[position:]
            if urls and not (is_pressed(urls[0]) and any(page.is_index and page.targets for page in self.pages)):
                await self._open(urls[0], is_index=True)

    async def _draw_menus(self) -> None:
        """A page with content of its own is not opened in the browser until its menu turns out to be lacking."""
        if not self._visit.renderer:
            return
        for position, page in enumerate(self.pages):
            fetched = page.fetched
            is_lacking = self.sections_shown < FULL_MENU and has_room_for_menu(fetched)
            if fetched.page and not fetched.drawing and (is_lacking or page.parts.left_to_script):
                drawn = await draw_page(self._visit, fetched, self._expected, unfolds=False)
                self.pages[position] = self._menu_page(drawn, page.is_index)

    async def _open_about_pages(self) -> None:
        if self.sections_shown < FULL_MENU:
            for url in self._urls_of(ABOUT)[:_MAX_ABOUT_PAGES]:
                await self._open(url, is_index=False, is_guess=True)

    async def _open_first_section(self) -> None:
        """Its page may have the menu of the others, or hold them all. So may the only section that is linked."""
        linked = [section for section in self._catalogue.sections if self._urls_of(section)]
        first = next(iter(self._catalogue.sections))
        urls = self._urls_of(first)[:1] or [url for url, _ in candidate_addresses(self._site.bases[0], first)][:1]
        if len(linked) < SHORT_MENU:
            urls += [self._urls_of(section)[0] for section in linked]
        for url in urls:
            await self._open(url, is_index=False, is_guess=True)

    async def _guess_index(self) -> None:
        for path in phrase("platforms.index_paths"):
            if self.sections_shown < SHORT_MENU and not any(page.is_index for page in self.pages):
                await self._open(self._site.bases[0] + path, is_index=True, is_guess=True)

    async def _open_platform(self, root_url: str, first_section_url: str) -> bool:
        """Return whether the site has a page at a platform's root, or else at its first section's address."""
        if await self._open(root_url, is_index=True, is_guess=True):
            return True
        return await self._open(first_section_url, is_index=False, is_guess=True)

    async def _find_platform(self) -> None:
        if self.sections_shown >= _MOST_SECTIONS:
            return
        base, home = self._site.bases[0], self._site.home.page
        hrefs = [link.href for link in home.content.links] if home else []
        for platform in phrase("platforms.platforms"):
            for root in platform["roots"]:
                addresses = {
                    section: [base + (path if path[0] == "/" else root + path) for path in paths]
                    for section, paths in platform["sections"].items()
                }
                is_found = any(root in href for href in hrefs)
                if not is_found and self.sections_shown < SHORT_MENU:
                    is_found = await self._open_platform(base + root, next(iter(addresses.values()))[0])
                if is_found:
                    self.platform_addresses |= addresses
                    return

    async def _open(self, url: str, *, is_index: bool, is_guess: bool = False) -> bool:
        """Return whether there is a page of its own at the address."""
        if page_key(url) in self._asked:
            return self.page_at(url) not in (None, self.pages[0])
        fetched = await fetch_page(self._visit, url, self._expected)
        if fetched.outcome == Outcome.NOT_FOUND and not is_guess and (file := with_html_extension(url)):
            other = await fetch_page(self._visit, file, self._expected)
            if other.page:
                fetched = other
        fetched = await draw_if_needed(self._visit, fetched, self._expected, url, unfolds=False)
        self._asked[page_key(url)] = fetched
        self._asked.setdefault(page_key(fetched.url), fetched)
        if self.page_at(url):
            return self.page_at(url) is not self.pages[0]
        if self._is_home_page(fetched) and (is_guess or fetched.page):
            return False
        # Servers refuse to list a folder that has no index page, and a wilder guess may meet any answer.
        is_standard = url == standard_address(self._site.bases[0], "") and fetched.outcome not in ABOUT_ONE_ADDRESS
        is_telling = fetched.page or not is_guess or is_standard or fetched.outcome in GIVEN_UP
        if is_telling and fetched.outcome not in SURELY_NO_MENU:
            self.pages.append(self._menu_page(fetched, is_index or self._has_index_title(fetched.page)))
        return fetched.page is not None

    def _is_home_page(self, fetched: Attempt) -> bool:
        shown, home = (fetched.shell or fetched).page, (self._site.home.shell or self._site.home).page
        return shown is not None and home is not None and are_same_page(shown, home)

    def _has_index_title(self, page: Page | None) -> bool:
        return page is not None and any(self._names.named_by(text).get(INDEX, 0) >= LOOSE for text in page.headings)

    def _menu_page(self, fetched: Attempt, is_index: bool) -> MenuPage:
        page = self.divided(fetched, is_index=is_index)
        if layout := (fetched.shell or fetched).layout():
            self._take_links(page, anchors_in(layout, self._names), page.parts.untitled)
        if fetched.page and fetched.controls:
            self._take_controls(page, fetched.page)
        return page

    def _take_controls(self, page: MenuPage, shown: Page) -> None:
        """A button has no address, and an application's link may have one that the server does not know."""
        fetched = page.fetched
        sent = (fetched.sent or fetched).page or shown
        written = {sent.content.absolute(link.href) for link in sent.content.links}
        page.links = [replace(link, is_drawn=link.url not in written) for link in page.links]
        drawn_texts = {link.text for link in page.links if link.is_drawn and not route_of(link.url)}
        labels = dict.fromkeys(label for label, is_link in fetched.controls if not is_link or label in drawn_texts)
        anchors = [Anchor(with_press(fetched.way_in, label), label, self._names.named_by(label)) for label in labels]
        found = menu_links([anchor for anchor in anchors if anchor.named], shown.content, self._names)
        page.links += (replace(link, is_drawn=True) for link in found)

    def _take_links(self, page: MenuPage, anchors: list[Anchor], under_index: Sequence[Range] = ()) -> None:
        shown = (page.fetched.shell or page.fetched).page
        if not shown:
            return
        for link in menu_links(anchors, shown.content, self._names, under_index):
            # Every page of a landing site links to the home page's blocks, which the home page must vouch for itself.
            is_to_part = page.is_index and link.menu_size >= FULL_MENU and "#" in link.url
            url = link.url if page.fetched.drawing else urldefrag(link.url).url
            is_to_home = place_key(url) == place_key(urldefrag(self._site.home.url).url)
            if self._visit.scope.contains(link.url) and (is_to_part or not is_to_home):
                page.links.append(link)

    async def _read_scripts(self) -> None:
        for page in [page for page in self.pages if page not in self._searched_scripts]:
            self._searched_scripts.add(page)
            if page.fetched.sent and page.targets:  # The browser has run them.
                continue
            layout = (page.fetched.shell or page.fetched).layout()
            if layout and self.sections_shown < _MOST_SECTIONS:
                await self._read_scripts_of(page, layout)

    async def _read_scripts_of(self, page: MenuPage, layout: Document) -> None:
        codes = [inline_code(layout)]
        for url in self._new_files(page, script_files(layout), _MAX_SCRIPTS):
            codes.append(await fetch_text(self._visit, url))
        for code in codes:
            self._take_links(page, anchors_in_code(code, self._names))
        fragments = [*(address for code in codes for address in loaded_files(code)), *included_files(layout)]
        for url in self._new_files(page, fragments, _MAX_FRAGMENTS):
            if fragment := await fetch_text(self._visit, url):
                self._take_links(page, anchors_in_fragment(fragment, self._names))

    def _new_files(self, page: MenuPage, addresses: Iterable[str], limit: int) -> Iterator[str]:
        shown = (page.fetched.shell or page.fetched).page
        if not shown:
            return
        for url in map(shown.content.absolute, addresses):
            if limit and url and self._visit.scope.contains(url) and url not in self._files:
                self._files.add(url)
                limit -= 1
                yield url

    def _note_unread(self) -> None:
        for page in self.pages:
            fetched = page.fetched
            if fetched.page and (drawing := fetched.drawing):
                if drawing.outcome != Outcome.OK and self.sections_shown < FULL_MENU:
                    fetched = as_unread(fetched, drawing.outcome)
                elif (drawing.failed or drawing.refused) and not self.sections_shown:
                    fetched = as_unread(fetched, Outcome.RENDER_BLOCKED)
            elif fetched.page and not self.sections_shown and self._has_script_menu(fetched):
                fetched = as_unread(fetched, Outcome.SCRIPT_DRAWN)
            # What the script would draw on the «Сведения» page is its menu, and we have read that.
            is_menu_read = fetched.shell and page.is_index and len(page.targets) >= SHORT_MENU
            if not fetched.page and fetched.outcome not in SURELY_NO_MENU and not is_menu_read:
                self.unread.append(fetched)

    def _has_script_menu(self, fetched: Attempt) -> bool:
        """For a page that names no section, whether a script may give it a menu that does."""
        if not fetched.page or fetched.drawing or not fetched.outline:
            return False
        if awaits_menu(fetched.page, fetched.outline):
            return True
        is_index = fetched is not self._site.home and has_title(fetched.page, self._expected.titles)
        return is_index and may_have_script_menu(fetched.page, fetched.outline, self._expected)


async def site_map_of(visit: Visit, catalogue: Catalogue, site: OpenedSite) -> SiteMap:
    return await visit.once_for_pages(SiteMap, partial(SiteMap.draw, SiteMap(visit, catalogue, site)))
