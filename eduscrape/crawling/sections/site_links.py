"""Looking for the links that every site must have: to «Сведения» on its home page, and to both ministries."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from urllib.parse import unquote

from eduscrape.audit.clauses import requirements
from eduscrape.audit.outcomes import NO_SUCH_PAGE
from eduscrape.audit.section_pages import RequiredLinks, SectionPages
from eduscrape.catalogue.addresses import place_key
from eduscrape.catalogue.model import standard_address
from eduscrape.catalogue.phrases import fold, pattern
from eduscrape.crawling.fetching.fetch import fetch_page
from eduscrape.crawling.fetching.page_check import awaits_menu
from eduscrape.crawling.sections.finder import SectionFinder
from eduscrape.crawling.sections.menus import anchors_in
from eduscrape.crawling.sections.naming import ABOUT, INDEX, LOOSE, names_of
from eduscrape.crawling.sections.scoring import FOUND, SHORT_MENU
from eduscrape.crawling.sections.script_menus import anchors_in_code, inline_code
from eduscrape.crawling.sections.site_map import SiteMap
from eduscrape.files.urls import ascii_host
from eduscrape.markup.page import Page


async def find_required_links(finder: SectionFinder, first: SectionPages) -> RequiredLinks | None:
    """None if no home page was read. ``first`` is the first section, where the ministries' links may stand too."""
    home = finder.site.home
    if not home.page or any(map(pattern("disguises.folder_listing").match, home.page.headings)):
        return None
    if home.outline and not home.drawing and awaits_menu(home.page, home.outline):
        return None  # The links may be in what a script adds.
    is_linked = await _leads_to_index(finder, home.page, first)
    return RequiredLinks(home.url, not is_linked, await _lacking_ministries(finder, home.page, first))


async def _leads_to_index(finder: SectionFinder, home: Page, section: SectionPages) -> bool:
    names, content = names_of(finder.catalogue), home.content
    index = place_key(standard_address(finder.site.bases[0], ""))
    for link in content.links:
        url = content.absolute(link.href) if "sveden" in link.href.lower() else None
        if url and f"{place_key(url)}/".startswith(f"{index}/"):
            return True
    if any(names.named_by(text).get(INDEX, 0) >= LOOSE for text in finder.site.link_texts):
        return True
    # Then the map is drawn already, and it has read the menus that scripts load.
    is_mapped = section.status == "missing" or (section.read and section.fetched[0].via not in ("standard", "fallback"))
    if is_mapped and _is_list_within_reach(await finder.site_map()):
        return True
    layout = finder.site.layout
    if not layout:
        return True
    anchors = [*anchors_in(layout, names), *anchors_in_code(inline_code(layout), names)]
    return _names_index({name for anchor in anchors for name, quality in anchor.named.items() if quality >= LOOSE})


def _is_list_within_reach(site_map: SiteMap) -> bool:
    """Return whether the home page, or a page that it names, lists the sections or holds them."""
    home = site_map.pages[0]
    linked = [site_map.page_at(link.url) for link in home.links if link.score >= FOUND or link.target == INDEX]
    return any(page and (page.parts.size >= SHORT_MENU or _names_index(page.targets)) for page in (home, *linked))


def _names_index(targets: set[str]) -> bool:
    """A menu of the sections themselves is as good as a link to their list."""
    return INDEX in targets or len(targets - {ABOUT}) >= SHORT_MENU


async def _lacking_ministries(finder: SectionFinder, home: Page, section: SectionPages) -> tuple[str, ...]:
    """A page of links that cannot be read may hold them, so then none is called lacking."""
    lacking = _not_linked(requirements("ministries"), [home, *section.read])
    if lacking and (url := _page_of_links(finder, home)):
        listing = await fetch_page(finder.visit, url, dont_retry=True)
        if listing.outcome not in NO_SUCH_PAGE:
            lacking = _not_linked(lacking, [listing.page]) if listing.page else []
    return tuple(hosts[0] for hosts in lacking)


def _not_linked(ministries: Iterable[Sequence[str]], pages: Iterable[Page]) -> list[Sequence[str]]:
    # The host is sought anywhere in the address, since some systems pass outside links through a counter.
    hrefs = unquote("\n".join(link.href for page in pages for link in page.content.links)).lower()
    return [hosts for hosts in ministries if not _link_to(*hosts).search(hrefs)]


@cache
def _link_to(*hosts: str) -> re.Pattern[str]:
    spellings = "|".join(re.escape(spelling) for host in hosts for spelling in {host, ascii_host(host)})
    return re.compile(rf"//(?:www\.|m\.)?(?:{spellings})(?![\w-]|\.\w)")


def _page_of_links(finder: SectionFinder, home: Page) -> str | None:
    content = home.content
    for link in content.links:
        if link.end - link.start < 60 and pattern("navigation.links_page").fullmatch(
            fold(content.text[link.start : link.end])
        ):
            url = content.absolute(link.href)
            if url and finder.visit.scope.contains(url) and place_key(url) != place_key(home.url):
                return url
    return None
