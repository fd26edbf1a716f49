"""Each section's changed pages, as the review shows them."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from html import unescape

from markupsafe import Markup

from eduscrape.audit.section_pages import Fetched
from eduscrape.catalogue.model import Section
from eduscrape.fix.change_list import Change
from eduscrape.fix.fixer import FixedSite
from eduscrape.fix.review.own_content import OwnContent, Span, find_own_content, overlaps_any, own_spans
from eduscrape.fix.review.pasting import pieces_to_paste
from eduscrape.fix.review.preview import Wording, preview_html
from eduscrape.fix.review.tag_changes import TagChange, find_tag_changes, names_in
from eduscrape.fix.site_pages import CheckedSection, FetchedSite, PageFile
from eduscrape.fix.source_elements import SourceElement, source_elements
from eduscrape.layout.html.tokens import TOKEN

_TELLING_WORDS = 6
_LINE_END = re.compile(rb"\r\n?|\n")


@dataclass(frozen=True)
class Fragment:
    code: str
    first_line: int
    last_line: int

    @cached_property
    def _words(self) -> list[str]:
        texts = (token["text"].decode() for token in TOKEN.finditer(self.code.encode()) if token["text"])
        return unescape(" ".join(texts)).split()

    @property
    def first_words(self) -> str:
        """What it starts with on the page, by which it is found in an editor that shows no lines."""
        return " ".join(self._words[:_TELLING_WORDS])

    @property
    def last_words(self) -> str:
        return " ".join(self._words[-_TELLING_WORDS:])


@dataclass(frozen=True)
class ChangedPage:
    path: str
    #: How many changes of each action.
    actions: Counter[str]
    is_shared: bool
    preview: Markup
    #: The code to paste. It comes in several pieces if a form or a script stands between the changes.
    content: list[Fragment]
    outside: list[Fragment]
    #: Whether a form or a script was left out of the content.
    is_cut: bool
    #: Such a file is for copying whole, and has no code to paste.
    has_server_code: bool


def changed_pages(fixed: FixedSite, wording: Callable[[Section], Wording]) -> dict[Section, list[ChangedPage]]:
    """Return each section's changed pages, its own page first."""
    by_path: dict[str, list[Change]] = defaultdict(list)
    for change in fixed.changes:
        by_path[change.path].append(change)
    files = {path: _ChangedFile(old, new, by_path[path]) for path, (old, new) in fixed.files.items()}
    found: dict[Section, list[ChangedPage]] = {}
    for section, checked in fixed.after.items():
        found[section] = []
        for path, fetched in _pages_by_path(checked).items():
            if path in files and files[path].actions_for(section):
                found[section].append(files[path].page(section, fetched, fixed.site, wording(section)))
    return found


def _pages_by_path(checked: CheckedSection) -> dict[str, Fetched]:
    pages: dict[str, Fetched] = {}
    for fetched in (*checked.pages.fetched, *checked.pages.subpages):
        if fetched.page:
            pages.setdefault(checked.files[fetched.url].path, fetched)
    return pages


@dataclass
class _ChangedFile:
    """A changed page, which several sections may share."""

    before: PageFile
    after: PageFile
    changes: list[Change]

    @property
    def source(self) -> bytes:
        return self.after.source.utf_8

    @cached_property
    def elements(self) -> list[SourceElement]:
        return source_elements(self.source)

    @cached_property
    def tag_changes(self) -> dict[int, list[TagChange]]:
        return find_tag_changes(self.before.source.utf_8, self.source, self.changes)

    @cached_property
    def tags(self) -> dict[SourceElement, list[str]]:
        """The tags of each element that has any."""
        found = {}
        for element in self.elements:
            if names := names_in(self.source[element.start : element.inner_start]):
                found[element] = names
        return found

    def actions_for(self, section: Section) -> Counter[str]:
        return Counter(change.action for change in self.changes if change.section == section.id)

    def page(self, section: Section, fetched: Fetched, site: FetchedSite, wording: Wording) -> ChangedPage:
        is_shared = bool(fetched.parts)
        own = own_spans(fetched, site)
        changed = list(self._changed_for(section, own))
        marked = [element for element, tags in self.tags.items() if not section.names.isdisjoint(tags)]
        content = find_own_content(self.source, self.elements[0], own, changed, marked, is_part=is_shared)

        has_server_code = not self.after.is_live and bool(self.after.server_code)
        if has_server_code:
            pieces, outside = [], []
        else:
            pieces, outside = self._pieces(content, changed), content.outside
        return ChangedPage(
            path=self.after.path,
            actions=self.actions_for(section),
            is_shared=is_shared,
            preview=preview_html(self.source, content.shown, self._changes_in_view(content, changed), wording),
            content=[self._fragment(span) for span in pieces],
            outside=[self._fragment(span) for span in outside],
            is_cut=content.fragment not in pieces,
            has_server_code=has_server_code,
        )

    def _changed_for(self, section: Section, own: list[Span]) -> Iterator[SourceElement]:
        """Yield the elements changed for this section. A tag that others got too counts only in its own content."""
        ours = {change.tag for change in self.changes if change.section == section.id}
        theirs = {change.tag for change in self.changes if change.section != section.id}
        for element in self.elements[1:]:
            changes = self.tag_changes.get(element.start, ())
            # A tag that was respelt before it was moved is known here only by its misspelling.
            tags = {change.tag for change in changes if change.tag in ours or change.kind == "move"}
            if tags - theirs or (tags and overlaps_any(own, element)):
                yield element

    def _changes_in_view(self, content: OwnContent, changed: list[SourceElement]) -> dict[int, list[TagChange]]:
        starts = {element.start for element in changed}
        in_view = {}
        for offset, changes in self.tag_changes.items():
            if offset in starts or any(span.start <= offset < span.end for span in content.shown):
                in_view[offset] = changes
        return in_view

    def _pieces(self, content: OwnContent, changed: list[SourceElement]) -> list[Span]:
        if content.fragment is None:
            return []
        if self.after.is_live:
            return pieces_to_paste(self.source, self.elements, content.fragment, changed)
        return [content.fragment]

    def _fragment(self, span: Span) -> Fragment:
        return Fragment(self.source[span.start : span.end].decode(), self._line_at(span.start), self._line_at(span.end))

    def _line_at(self, offset: int) -> int:
        return 1 + len(_LINE_END.findall(self.source, 0, offset))
