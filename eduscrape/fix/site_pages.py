"""The pages being fixed, and a section as the checker would see it on them."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from urllib.parse import urldefrag

from eduscrape.audit.context import AuditContext
from eduscrape.audit.reading import learn_pages
from eduscrape.audit.score import credit
from eduscrape.audit.section import AuditResult, audit_section
from eduscrape.audit.section_pages import Fetched, SectionPages
from eduscrape.catalogue.model import Catalogue, Section
from eduscrape.catalogue.phrases import phrase
from eduscrape.catalogue.profiles import Profile
from eduscrape.extract.learned import Learned
from eduscrape.extract.marks import read_marks
from eduscrape.files.decoding import UTF_8, Decoded, decode
from eduscrape.files.offsets import SourceOffsets
from eduscrape.files.server_code import as_served, find_server_code
from eduscrape.layout.frame import Template
from eduscrape.layout.html.page_source import PageSource
from eduscrape.markup.page import Page
from eduscrape.markup.reader import read_page
from eduscrape.markup.tree import build_tree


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
        """Its ranges in ``body``."""
        whole = self._decode(self.body)
        offsets = SourceOffsets(whole)
        return [(offsets.original(start), offsets.original(end)) for start, end in find_server_code(whole.utf_8)]

    @property
    def utf_8(self) -> Decoded:
        """Read from this, a place is a range of ``source.utf_8``, which edits are made in."""
        return Decoded(self.source.utf_8, UTF_8)

    def page(self, url: str, known: Page | None = None) -> Page:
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

    @property
    def is_live(self) -> bool:
        return any(file.is_live for file in self.files.values())


class CheckedSection:
    """A section read from the given version of each file, which is by path."""

    def __init__(self, site: FetchedSite, section: Section, versions: Mapping[str, PageFile]) -> None:
        self.site = site
        self.section = section
        crawled = site.sections[section]
        read = (fetched for fetched in (*crawled.fetched, *crawled.subpages) if fetched.page)
        self.files = {fetched.url: versions[site.files[fetched.url].path] for fetched in read}
        self.pages = self._with_linked_subpages(crawled)
        self.marks = read_marks(build_tree(self.pages.read), section, site.catalogue)

    def context(self) -> AuditContext:
        return AuditContext(self.section, self.site.catalogue, self.site.profile, self.pages, self.marks)

    @cached_property
    def learned(self) -> Learned:
        return learn_pages(self.context(), self.site.template)

    @cached_property
    def credits(self) -> Mapping[str, float]:
        """For each stand-alone tag, and each row tag with its fields. Known even where the section has no score."""
        found: dict[str, float] = defaultdict(float)
        for entry in self.context().scored:
            found[entry.parent or entry.tag] += credit(entry, self.marks)
        return found

    @cached_property
    def audit(self) -> AuditResult:
        return audit_section(self.context(), self.site.lang, self.learned, {})

    def is_current(self, versions: Mapping[str, PageFile]) -> bool:
        return all(versions[file.path] is file for file in self.files.values())

    def _with_linked_subpages(self, crawled: SectionPages) -> SectionPages:
        """Once its link is marked, a sub-page is one of the section's own pages."""
        fetched, subpages = list(map(self._current, crawled.fetched)), list(map(self._current, crawled.subpages))
        continuation = phrase("markup.continuation_tag")
        tags = (
            tag for own in fetched if own.page and subpages for tag in own.page.tags if continuation in tag.signatures
        )
        linked = {same_page(tag.content.absolute(href) or "") for tag in tags for href in tag.hrefs}
        reached = [sub for sub in subpages if sub.page and same_page(sub.url) in linked]
        return replace(
            crawled,
            fetched=[*fetched, *(replace(sub, via=continuation) for sub in reached)],
            subpages=[sub for sub in subpages if not sub.page or same_page(sub.url) not in linked],
        )

    def _current(self, fetched: Fetched) -> Fetched:
        if fetched.page is None:
            return fetched
        file = self.files[fetched.url]
        known = fetched.page if file is self.site.files[fetched.url] else None
        return replace(fetched, page=file.page(fetched.url, known), body=PageSource(file.utf_8, fetched.url))


def same_page(url: str) -> str:
    """An address without what a server commonly redirects over."""
    address = urldefrag(url).url.partition("://")[2].removeprefix("www.")
    return address.removesuffix("index.html").removesuffix("index.htm").removesuffix("index.php").rstrip("/")
