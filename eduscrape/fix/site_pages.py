"""The pages being fixed, and a section as the checker would see it on them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from eduscrape.audit.context import AuditContext
from eduscrape.audit.reading import learn_pages
from eduscrape.audit.requirements import check_requirements
from eduscrape.audit.score import credit
from eduscrape.audit.section import AuditResult, audit_section
from eduscrape.audit.section_pages import Fetched, SectionPages
from eduscrape.catalogue.addresses import place_key
from eduscrape.catalogue.model import Catalogue, Pair, Section
from eduscrape.catalogue.phrases import phrase
from eduscrape.catalogue.profiles import Profile
from eduscrape.corrections.file import Correction, in_section
from eduscrape.extract.marks import read_marks
from eduscrape.files.decoding import UTF_8, Decoded, decode
from eduscrape.files.offsets import SourceOffsets
from eduscrape.files.server_code import as_served, find_server_code
from eduscrape.layout.frame import Template
from eduscrape.layout.html.page_source import PageSource
from eduscrape.layout.text import PageText
from eduscrape.markup.page import Page
from eduscrape.markup.reader import read_page
from eduscrape.markup.tree import build_tree
from eduscrape.unmarked.learned import Learned


@dataclass(eq=False)
class PageFile:
    """One version of a page's bytes."""

    #: Under the site's root, with forward slashes.
    path: str
    body: bytes
    encoding: str
    #: True for what a server sent, and False for a file of the site itself.
    is_live: bool = False
    #: The text of each style sheet that it links to.
    style_sheets: tuple[str, ...] = ()
    _pages: dict[str, Page] = field(default_factory=dict, init=False)

    @cached_property
    def source(self) -> Decoded:
        """The page as a visitor gets it, with each byte at the offset that it has in ``body``."""
        return self._decode(self.body if self.is_live else as_served(self.body, self.path))

    @cached_property
    def server_code(self) -> list[tuple[int, int]]:
        """The ranges of ``body`` that are server code."""
        whole = self._decode(self.body)
        offsets = SourceOffsets(whole)
        return [(offsets.original(start), offsets.original(end)) for start, end in find_server_code(whole.utf_8)]

    @property
    def utf_8(self) -> Decoded:
        """The page as if it were in UTF-8, so that each place read from it is a range of ``source.utf_8``."""
        return Decoded(self.source.utf_8, UTF_8)

    def page(self, url: str, known: Page | None = None) -> Page:
        """Return the page as the robot reads it at this address. ``known`` is that, if it was read already."""
        if url not in self._pages:
            self._pages[url] = known or read_page(self.source, url)
        return self._pages[url]

    def _decode(self, body: bytes) -> Decoded:
        return decode(body, f"text/html; charset={self.encoding}")


@dataclass(frozen=True)
class FetchedSite:
    """All that ``fix`` needs of a crawl."""

    address: str
    catalogue: Catalogue
    profile: Profile
    template: Template
    lang: str
    sections: Mapping[Section, SectionPages]
    #: By address. Two addresses may have one file.
    files: Mapping[str, PageFile]
    corrections: Sequence[Correction] = ()

    @property
    def is_live(self) -> bool:
        return any(file.is_live for file in self.files.values())


class CheckedSection:
    """A section read from the given version of each file, which is by path."""

    def __init__(self, site: FetchedSite, section: Section, versions: Mapping[str, PageFile]) -> None:
        self.site = site
        self.section = section
        crawled = site.sections[section]
        #: By address, the version of each page that was read.
        self.files: dict[str, PageFile] = {}
        for fetched in (*crawled.fetched, *crawled.subpages):
            if fetched.page:
                self.files[fetched.url] = versions[site.files[fetched.url].path]
        self.pages = self._with_linked_subpages(crawled)
        self.marks = read_marks(build_tree(self.pages.read), section, site.catalogue)

    def context(self) -> AuditContext:
        return AuditContext(self.section, self.site.catalogue, self.site.profile, self.pages, self.marks)

    @cached_property
    def learned(self) -> Learned:
        return learn_pages(self.context(), self.site.template, in_section(self.site.corrections, self.section.id))

    @cached_property
    def credits(self) -> Mapping[str, float]:
        """The credit of each stand-alone tag, and of each row tag with its fields, even if there is no score."""
        found: dict[str, float] = defaultdict(float)
        for entry in self.context().scored:
            found[entry.parent or entry.tag] += credit(entry, self.marks)
        return found

    @cached_property
    def audit(self) -> AuditResult:
        context = self.context()
        check_requirements(context, self.learned, self.site.template)
        return audit_section(context, self.site.lang, self.learned, {})

    def sample(self, pair: Pair) -> str | None:
        """Return the HTML that shows how to write a tag, or None if the section does not list it."""
        entry = self.section.entries.get(pair)
        return self.context().sample(entry) if entry else None

    def is_current(self, versions: Mapping[str, PageFile]) -> bool:
        return all(versions[file.path] is file for file in self.files.values())

    def _with_linked_subpages(self, crawled: SectionPages) -> SectionPages:
        """Return the pages in their current versions. A sub-page whose link is marked is one of the section's own."""
        own = [self._current(fetched) for fetched in crawled.fetched]
        linked = _continuations(own) if crawled.subpages else set()
        subpages = []
        for subpage in map(self._current, crawled.subpages):
            if subpage.page and place_key(subpage.url) in linked:
                own.append(replace(subpage, via=phrase("markup.continuation_tag")))
            else:
                subpages.append(subpage)
        return replace(crawled, fetched=own, subpages=subpages)

    def _current(self, fetched: Fetched) -> Fetched:
        if fetched.page is None:
            return fetched
        file = self.files[fetched.url]
        known = fetched.page if file is self.site.files[fetched.url] else None
        return replace(fetched, page=file.page(fetched.url, known), body=PageSource(file.utf_8, fetched.url))


def _continuations(pages: list[Fetched]) -> set[str | None]:
    """Return the keys of the pages that these link to with the continuation tag."""
    continuation = phrase("markup.continuation_tag")
    linked: set[str | None] = set()
    for fetched in pages:
        if fetched.page is None:
            continue
        for tag in fetched.page.tags:
            if continuation in tag.signatures:
                linked.update(link_key(tag.content, href) for href in tag.hrefs)
    return linked


def link_key(page: PageText, href: str) -> str | None:
    """Return the ``place_key`` of the page to which a link leads, or None if the link is malformed."""
    url = page.absolute(href)
    try:
        return place_key(url) if url else None
    except ValueError:  # Only web addresses have been checked, and not such as «ftp://host:port/».
        return None
