"""The pages behind a section's links that name its items. A reader follows them, and the regulator's robot does not."""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple
from urllib.parse import urldefrag

from eduscrape.audit.examples import page_example
from eduscrape.audit.outcomes import Outcome
from eduscrape.audit.record_parts import Example
from eduscrape.audit.section_pages import Fetched, SectionPages
from eduscrape.catalogue.addresses import leads_to_file, place_key, route_of
from eduscrape.catalogue.model import Section, standard_address
from eduscrape.catalogue.phrases import phrase
from eduscrape.crawling.sections.finder import SectionFinder
from eduscrape.crawling.sections.fingerprints import fingerprint
from eduscrape.crawling.sections.menus import says_nothing
from eduscrape.crawling.sections.naming import ABOUT, ANNEX, EXTENDED, names_of
from eduscrape.crawling.sections.pagers import find_pager_links
from eduscrape.crawling.sections.person_pages import person_links
from eduscrape.crawling.sections.scoring import FOUND, SHORT_MENU
from eduscrape.files.spool import Spool
from eduscrape.layout.ranges import Ranges
from eduscrape.layout.text import Link, PageText
from eduscrape.markup.presence import has_markup
from eduscrape.unmarked.lexicon import tags_named

_MAX_LISTED_BEYOND_LIMIT, _TEXT_OF_A_HUB = 100, 300
_INDEX_FILE = re.compile(r"(/index)?\.(html?|php|aspx?)$")


class _Lead(NamedTuple):
    url: str
    tags: tuple[str, ...]
    referrer: Example
    is_pager: bool = False


class SubpageReader:
    def __init__(self, finder: SectionFinder, section: Section, pages: SectionPages, spool: Spool) -> None:
        self._finder = finder
        self._section = section
        self._pages = pages
        self._spool = spool
        self._names = names_of(finder.catalogue)
        self._people: deque[_Lead] = deque()
        known = (finder.site.home, *pages.fetched, *pages.shown)
        urls = [fetched.url for fetched in known if fetched.outcome != Outcome.BAD_ADDRESS]
        self._seen = {place_key(url) for url in {*urls, *(url.partition("#")[0] for url in urls)}}

    async def read(self) -> list[Fetched]:
        own = [f for n, f in enumerate(self._pages.shown) if f.page and (not n or f.via == "pager")]
        leads = [lead for fetched in own for lead in self._leads_on(fetched)]
        leads += self._child_pages(own[0]) if own else []
        leads += await self._annexes() if own else []
        if leads:
            self._seen |= await self._pages_of_other_sections()
        tags: dict[str, dict[str, None]] = {}
        for lead in leads:
            tags.setdefault(place_key(lead.url), {}).update(dict.fromkeys(lead.tags))
        for fetched in own:
            self._note_people(fetched)
        people = {lead.url for lead in self._people}
        queue = deque(lead._replace(tags=tuple(tags[place_key(lead.url)])) for lead in leads if lead.url not in people)
        found = await self._follow(queue, "SECTION_MAX_SUBPAGES")
        return found + await self._follow(self._people, "SECTION_MAX_PERSON_PAGES")

    async def _follow(self, queue: deque[_Lead], limit: str) -> list[Fetched]:
        settings = self._finder.visit.crawler.settings
        requests_left, bytes_left = settings.getint(limit), settings.getint("SECTION_MAX_BYTES")
        found: list[Fetched] = []
        shown, most_listed = set(), requests_left + _MAX_LISTED_BEYOND_LIMIT
        while queue and len(found) < most_listed:
            url, tags, referrer, is_pager = queue.popleft()
            if place_key(url) in self._seen:
                continue
            self._seen.add(place_key(url))
            if requests_left <= 0 or bytes_left <= 0:
                found.append(Fetched(url, Outcome.SECTION_LIMIT, via="subpage", referrer=referrer, named_tags=tags))
                continue
            fetched = await self._finder.fetch(url, self._section.menu_names)
            requests_left, bytes_left = requests_left - 1, bytes_left - fetched.size
            is_known = (
                fetched.page and place_key(fetched.url) != place_key(url) and place_key(fetched.url) in self._seen
            )
            if is_known or fetched.outcome == Outcome.NOT_HTML:  # The latter is a document with no extension.
                continue
            result = replace(fetched.result(), via="subpage", referrer=referrer, named_tags=tags)
            if page := fetched.page:
                self._seen.add(place_key(page.url))
                if (text := fingerprint(page, by_tags=False)) in shown and is_pager:
                    continue
                shown.add(text)
                if queue is not self._people:
                    self._note_people(fetched)
                    for more in find_pager_links(fetched, lambda layout: ()):
                        queue.append(_Lead(more, tags, page_example(page.url, more), is_pager=True))
                result.put_away(self._spool)
            else:
                result.url = url  # The link to mend, rather than the error page that it leads to.
            found.append(result)
        return found

    def _note_people(self, fetched: Fetched) -> None:
        """Queue the pages of the people in a list, unless most of their fields are marked up."""
        details, rows = phrase("navigation.person_details").get(self._section.id), self._section.rows
        fields = {field.tag for row in rows.values() for field in row}
        if not details or len(fields & self._marked) * 2 > len(fields):
            return
        for url, name in person_links(fetched, details, self._finder.site.template):
            if self._finder.visit.scope.contains(url) and not leads_to_file(url):
                self._people.append(_Lead(urldefrag(url).url, tuple(rows), page_example(fetched.url, name)))

    def _child_pages(self, fetched: Fetched) -> list[_Lead]:
        """Return the links to addresses below an unmarked page's own.

        Any in its content will do if it is little but links or lists programmes. Others must name an item.
        """
        below = _INDEX_FILE.sub("", place_key(fetched.url)).rstrip("/") + "/"
        layout = None if self._marked or fetched.parts else fetched.layout()
        if layout is None:
            return []
        cells = fetched.own_content(layout, self._finder.site.template)
        links = [link for cell in cells for link in layout.links_in(cell.start, cell.end)]
        other_text = sum(cell.end - cell.start for cell in cells) - sum(link.end - link.start for link in links)
        is_hub = other_text <= _TEXT_OF_A_HUB or self._section.id in phrase("navigation.lists_with_child_pages")
        in_hub, leads = set(links if is_hub else ()), []
        for link in layout.links:
            url = (layout.absolute(link.href) or "").partition("#")[0]
            if "?" in url or not place_key(url).startswith(below) or leads_to_file(url):
                continue
            text = layout.all_text(link.start, link.end)
            if self._names.named_by(text).keys() - {self._section.id}:
                continue
            if link in in_hub:
                leads.append(_Lead(url, tuple(self._section.rows), page_example(fetched.url, text)))
            elif tags := tags_named(text, self._section):
                leads.append(_Lead(url, tuple(tags), page_example(fetched.url, text)))
        return leads

    def _leads_on(self, fetched: Fetched) -> list[_Lead]:
        """The layout, which tells the page's own links from the site's, is read only if some link would do."""
        if not fetched.page or not any(self._leads_in(fetched.page.content, fetched.parts is None)):
            return []
        layout = fetched.layout()
        if not layout:
            return []
        site, leads = self._finder.site, []
        own = Ranges(fetched.own_content(layout, site.template))
        for link, lead in self._leads_in(layout, fetched.parts is None):
            # A menu that the home page does not have may be the section's own.
            is_in_submenu = not fetched.parts and layout.all_text(link.start, link.end) not in site.link_texts
            if is_in_submenu or own.holds(link.start, link.start + 1):
                leads.append(lead)
        return leads

    def _leads_in(self, content: PageText, skip_template: bool) -> Iterator[tuple[Link, _Lead]]:
        on_home = self._finder.site.link_texts if skip_template else frozenset()
        texts = [content.all_text(link.start, link.end) for link in content.links]
        for position, (link, text) in enumerate(zip(content.links, texts, strict=True)):
            # The site's menu is a run of links that the home page has too.
            if on_home.issuperset(texts[max(0, position - 1) : position + 2]):
                continue
            if says_nothing(text):
                text = link.title or _words_before(content, position)
            if (tags := self._tags_behind(text)) is None:
                continue
            url = content.absolute(link.href) or ""
            url = url.partition("#")[0] + (route_of(url) if self._pages.drawn else "")
            is_own_page = self._finder.visit.scope.contains(url) and not leads_to_file(url)
            if is_own_page and place_key(url) not in self._seen:
                yield link, _Lead(url, tags, page_example(content.url, text))

    def _tags_behind(self, text: str) -> tuple[str, ...] | None:
        """None if the link is not worth following."""
        sections = {name for name, quality in self._names.named_by(text).items() if quality > EXTENDED}
        if sections and self._section.id not in sections:
            return None
        named = tags_named(text, self._section)
        unmarked = tuple(tag for tag in named if tag not in self._marked)
        return unmarked if unmarked or (sections and not named and not self._marked) else None

    async def _annexes(self) -> list[_Lead]:
        """The page of a former section that is now a part of this one. Only the menu leads to it."""
        merged = phrase("section_names.merged_into")
        former = {name for name, heir in merged.items() if heir == self._section.id}
        if former.issubset(self._marked | self._finder.catalogue.sections.keys()):
            return []
        links = (await self._finder.site_map()).links
        link = next((link for link in links if link.target == self._section.id and link.quality == ANNEX), None)
        if not link:
            return []
        referrer = page_example(self._finder.site.home.url, link.text)
        return [_Lead(urldefrag(link.url).url, tuple(tags_named(link.text, self._section)), referrer)]

    async def _pages_of_other_sections(self) -> set[str]:
        site = self._finder.site
        urls = [standard_address(site.bases[0], name) for name in self._finder.catalogue.sections]
        if self._pages.fetched[0].via not in ("standard", "fallback"):
            links = (await self._finder.site_map()).links
            own = {link.url for link in links if link.target == self._section.id}
            others = (link for link in links if link.url not in own and link.target != ABOUT)
            urls += [link.url for link in others if link.menu_size >= SHORT_MENU and link.score >= FOUND]
        return {place_key(url) + ending for url in urls for ending in ("", ".html")}

    @cached_property
    def _marked(self) -> frozenset[str]:
        pages = [fetched.page for fetched in self._pages.shown if fetched.page]
        written = {name for page in pages for tag in page.tags for name in tag.signatures} & self._section.names
        return frozenset(name for name in written if any(has_markup(page, (name,)) for page in pages))


def _words_before(content: PageText, position: int) -> str:
    """What a «Подробнее» stands after, if that is no longer than a title."""
    start = max(content.links[position - 1].end if position else 0, content.links[position].start - 150)
    return content.text[start : content.links[position].start].strip().rpartition("\n")[2]
