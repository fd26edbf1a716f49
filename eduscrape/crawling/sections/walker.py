"""Step 3.2: a section's additional pages, each read once."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from eduscrape.audit.elsewhere import misplaced_items
from eduscrape.audit.examples import example_of
from eduscrape.audit.outcomes import NO_SUCH_PAGE, Outcome
from eduscrape.audit.record_parts import Example
from eduscrape.audit.section_pages import Fetched, SectionPages
from eduscrape.catalogue.addresses import page_key
from eduscrape.catalogue.model import Section
from eduscrape.catalogue.phrases import phrase, words
from eduscrape.crawling.fetching.attempt import Attempt
from eduscrape.crawling.fetching.download_errors import GIVEN_UP
from eduscrape.crawling.fetching.evidence import Expected
from eduscrape.crawling.fetching.fetch import fetch_page
from eduscrape.crawling.fetching.page_check import content_frames
from eduscrape.crawling.sections.finder import SectionFinder
from eduscrape.crawling.sections.fingerprints import fingerprint
from eduscrape.crawling.sections.pagers import find_pager_links, find_script_pager
from eduscrape.crawling.sections.subpages import SubpageReader
from eduscrape.files.spool import Spool
from eduscrape.files.urls import names_a_document
from eduscrape.layout.cells import Block
from eduscrape.layout.document import Document
from eduscrape.markup.page import ATTRIBUTE, Page
from eduscrape.markup.presence import has_markup

_NOT_ADDRESSES = ("#", "javascript:", "mailto:", "tel:")
_MAX_FRAMES = 3
_MAX_LISTED_BEYOND_LIMIT = 1000


class SectionWalker:
    def __init__(self, finder: SectionFinder, section: Section, spool: Spool) -> None:
        self.finder = finder
        self.spool = spool
        self.section = section
        self.continuation: str = phrase("markup.continuation_tag")
        self.pages = SectionPages()
        settings = finder.visit.crawler.settings
        self._requests_left = settings.getint("SECTION_MAX_PAGES")
        self._bytes_left = settings.getint("SECTION_MAX_BYTES")
        self._queue: deque[tuple[str, str, Example]] = deque()
        self._queued: set[str] = set()
        self._listed: dict[str, Fetched] = {}
        self._marked_targets: set[str] = set()
        self._fingerprints: set[int] = set()
        self._shown: list[Page] = []
        self._fingerprinted = 0
        #: By the id of a listed page as it was sent, what scripts drew on it.
        self._drawn: dict[int, Attempt] = {}
        self._is_robot = True

    async def walk(self) -> SectionPages:
        await self._add_page(await self.finder.find(self.section))
        await self._follow_queue()
        if self._drawn:
            await self._add_drawn_pages()
        self.pages.subpages = await SubpageReader(self.finder, self.section, self.pages, self.spool).read()
        self.pages.misplaced = misplaced_items(
            self.pages, self.section, self.finder.catalogue, self.finder.site.template
        )
        for fetched in self.pages.attempts:
            fetched.put_away(self.spool)
        return self.pages

    async def _add_drawn_pages(self) -> None:
        """The robot's walk is over. Go on from the pages as they were drawn, which may have further links."""
        robots, self._is_robot = self.pages.fetched, False
        # Copies, so that a drawn link cannot change how the robot came to a page.
        self.pages.fetched, self._listed = [], {key: replace(listed) for key, listed in self._listed.items()}
        for sent in robots:
            drawn = self._drawn.get(id(sent))
            self.pages.fetched.append(replace(drawn.result(), via=sent.via) if drawn else sent)
        for drawn in self._drawn.values():
            self._queue_links(drawn)
        await self._follow_queue()
        self.pages.fetched, self.pages.drawn = robots, self.pages.fetched

    async def _follow_queue(self) -> None:
        while self._queue and self._requests_left > 0 and self._bytes_left > 0:
            url, via, referrer = self._queue.popleft()
            if page_key(url) not in self._listed:
                fetched = await self.finder.fetch(url, self.section.menu_names)
                await self._add_page(replace(fetched, via=via, referrer=referrer), url)
        beyond = [entry for entry in self._queue if page_key(entry[0]) not in self._listed]
        self._queue.clear()
        for url, via, referrer in beyond[:_MAX_LISTED_BEYOND_LIMIT]:
            self.pages.fetched.append(Fetched(url, Outcome.SECTION_LIMIT, via=via, referrer=referrer))

        for key, listed in self._listed.items():
            if listed.via == "pager" and key in self._marked_targets:
                listed.via = self.continuation

    async def _add_page(self, fetched: Attempt, requested: str | None = None) -> None:
        if fetched.outcome != Outcome.OFFSITE:
            self._requests_left -= 1
        self._bytes_left -= fetched.size
        if requested and not fetched.page:
            fetched.url = requested  # The link to mend, rather than the error page that it leads to.
        key = page_key(fetched.url)
        if requested and page_key(requested) in self._marked_targets:
            self._marked_targets.add(key)
        if key in self._listed:
            return
        if fetched.page and fetched.via == "pager" and key not in self._marked_targets and self._repeats(fetched.page):
            return
        self._shown += filter(None, [fetched.page])
        shown = fetched
        if self._is_robot and (sent := shown.sent):
            fetched = Attempt(sent.url, sent.outcome, sent.http_status, sent.page, sent.body, shown.via, shown.referrer)
            fetched.is_in_drawn_menu = shown.is_in_drawn_menu
        self._listed[key] = result = fetched.result()
        self.pages.fetched.append(result)
        self._queue_links(fetched)
        result.script_pager = fetched.script_pager
        if requested:  # The section's own page waits until its sub-pages are known.
            result.put_away(self.spool)
        if shown is not fetched:
            self._drawn[id(result)] = shown
        if shown.page and not shown.parts:  # A shared page's frames may be any section's.
            await self._check_frames(shown.page, shown)

    def _queue_links(self, fetched: Attempt) -> None:
        if fetched.page and not fetched.parts:
            self._queue_marked_links(fetched.page)
            self._queue_pager(fetched.page, fetched)
        elif fetched.page and has_markup(fetched.page, self.section.names):  # Its pager may be any section's.
            self._queue_marked_links(fetched.page)

    def _queue_marked_links(self, page: Page) -> None:
        seen_links = 0  # Nested tags hold the same links.
        for tag in page.tags:
            if self.continuation not in tag.signatures:
                continue
            for link in page.content.links[max(tag.first_link, seen_links) : tag.end_link]:
                href = link.href.strip()
                if not href or href.lower().startswith(_NOT_ADDRESSES):
                    continue
                if url := page.content.absolute(href):
                    self._marked_targets.add(page_key(url))
                    self._enqueue(url, self.continuation, example_of(tag))
                else:
                    bad = Fetched(href, Outcome.BAD_ADDRESS, via=self.continuation, referrer=example_of(tag))
                    self.pages.fetched.append(bad)
            seen_links = max(seen_links, tag.end_link)

    def _queue_pager(self, page: Page, fetched: Attempt) -> None:
        find_list = partial(_marked_list, self.section)
        urls = find_pager_links(fetched, find_list)
        if not urls and fetched.via != "pager":
            fetched.script_pager = find_script_pager(fetched, find_list)
        for url in urls:
            self._enqueue(url, "pager", {"url": page.url, "line": None, "snippet": url})

    def _enqueue(self, url: str, via: str, referrer: Example) -> None:
        if (key := page_key(url)) not in self._queued:
            self._queued.add(key)
            self._queue.append((url, via, referrer))

    def _repeats(self, page: Page) -> bool:
        read = self._shown
        is_marked = has_markup(read[0], self.section.names)
        self._fingerprints.update(fingerprint(earlier, by_tags=is_marked) for earlier in read[self._fingerprinted :])
        self._fingerprinted = len(read)
        return fingerprint(page, by_tags=is_marked) in self._fingerprints

    async def _check_frames(self, page: Page, fetched: Attempt) -> None:
        """A frame is no part of the page, but one that holds the content must not pass for missing tags."""
        if has_markup(page, self.section.names):
            return
        expected = self.finder.expected(self.section.menu_names)
        instead = content_frames(page, fetched.outline, expected) if fetched.outline else []
        for address in list(dict.fromkeys([*instead, *page.frames]))[:_MAX_FRAMES]:
            url = page.content.absolute(address)
            if not url or names_a_document(url) or "://" not in url:
                continue
            frame = await fetch_page(self.finder.visit, url, Expected(self.section.names))
            holds_content = (frame.page and has_markup(frame.page, self.section.names)) or (
                address in instead and frame.outcome not in NO_SUCH_PAGE
            )
            if holds_content or frame.outcome in GIVEN_UP:
                outcome = frame.outcome if frame.outcome in GIVEN_UP else Outcome.FRAMED
                referrer: Example = {"url": page.url, "line": None, "snippet": f'<iframe src="{url}">'}
                self.pages.fetched.append(
                    Fetched(frame.url, outcome, frame.http_status, via="frame", referrer=referrer)
                )


def _marked_list(section: Section, layout: Document) -> Iterator[Block]:
    names = (section.rows.keys() or section.names) - words("markup.furniture_tags")
    return (block for block in layout.blocks if not names.isdisjoint(block.get(ATTRIBUTE).split()))
