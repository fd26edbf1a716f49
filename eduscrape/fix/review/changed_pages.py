"""Each section's changed pages, as the review shows them."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup

from eduscrape.audit.section_pages import Fetched
from eduscrape.catalogue.model import Section
from eduscrape.fix.change_list import Change
from eduscrape.fix.fixer import FixedSite
from eduscrape.fix.review.own_content import Span, find_own_content, own_spans
from eduscrape.fix.review.pasting import pieces_to_paste
from eduscrape.fix.review.preview import Wording, preview_html
from eduscrape.fix.review.tag_changes import TagChange, find_tag_changes, names_in
from eduscrape.fix.source_elements import SourceElement, source_elements
from eduscrape.markup.page import ATTRIBUTE

_MARKED = re.compile(ATTRIBUTE.encode(), re.IGNORECASE)
_LINE_END = re.compile(rb"\r\n?|\n")


@dataclass(frozen=True)
class Fragment:
    code: str
    first_line: int
    last_line: int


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
    """The section's own page first."""
    by_path: dict[str, list[Change]] = defaultdict(list)
    for change in fixed.changes:
        by_path[change.path].append(change)
    files = {
        path: _ChangedFile(path, old.source.utf_8, new.source.utf_8, by_path[path])
        for path, (old, new) in fixed.files.items()
    }
    found: dict[Section, list[ChangedPage]] = {}
    for section, checked in fixed.after.items():
        read: dict[str, Fetched] = {}
        for fetched in (fetched for fetched in (*checked.pages.fetched, *checked.pages.subpages) if fetched.page):
            read.setdefault(checked.files[fetched.url].path, fetched)
        found[section] = [
            files[path].page(section, fetched, fixed, wording(section))
            for path, fetched in read.items()
            if path in files and any(change.section == section.id for change in by_path[path])
        ]
    return found


@dataclass
class _ChangedFile:
    """What the sections that share a page need only once."""

    path: str
    before: bytes
    source: bytes
    changes: list[Change]

    @cached_property
    def elements(self) -> list[SourceElement]:
        return source_elements(self.source)

    @cached_property
    def tag_changes(self) -> dict[int, list[TagChange]]:
        return find_tag_changes(self.before, self.source, self.changes)

    @cached_property
    def tags(self) -> dict[SourceElement, list[str]]:
        marked = (
            element for element in self.elements if _MARKED.search(self.source, element.start, element.inner_start)
        )
        return {element: names_in(self.source[element.start : element.inner_start]) for element in marked}

    def page(self, section: Section, fetched: Fetched, fixed: FixedSite, wording: Wording) -> ChangedPage:
        own = own_spans(fetched, fixed.site)
        changed = list(self._changed_for(section, own))
        marked = [element for element, tags in self.tags.items() if not section.names.isdisjoint(tags)]
        content = find_own_content(self.source, self.elements[0], own, changed, marked, is_part=bool(fetched.parts))
        starts = {element.start for element in changed}
        in_view = {
            offset: changes
            for offset, changes in self.tag_changes.items()
            if offset in starts or any(span.start <= offset < span.end for span in content.shown)
        }
        file = fixed.files[self.path][1]
        has_server_code = not file.is_live and bool(file.server_code)
        pieces = [content.fragment] if content.fragment else []
        outside = content.outside
        if has_server_code:
            pieces, outside = [], []
        elif file.is_live and content.fragment:
            pieces = pieces_to_paste(self.source, self.elements, content.fragment, changed)
        return ChangedPage(
            self.path,
            Counter(change.action for change in self.changes if change.section == section.id),
            bool(fetched.parts),
            preview_html(self.source, content.shown, in_view, wording),
            list(map(self._fragment, pieces)),
            list(map(self._fragment, outside)),
            content.fragment not in pieces,
            has_server_code,
        )

    def _changed_for(self, section: Section, own: list[Span]) -> Iterator[SourceElement]:
        """A tag that other sections of the page were given too is this one's only within its own content."""
        ours = {change.tag for change in self.changes if change.section == section.id}
        theirs = {change.tag for change in self.changes if change.section != section.id}
        for element in (element for element in self.elements[1:] if element.start in self.tag_changes):
            changes = self.tag_changes[element.start]
            # A tag that was respelt before it was moved is known here only by its misspelling.
            tags = {change.tag for change in changes if change.tag in ours or change.kind == "move"}
            if tags - theirs or (tags and any(span.overlaps(element) for span in own)):
                yield element

    def _fragment(self, span: Span) -> Fragment:
        first, last = (1 + len(_LINE_END.findall(self.source, 0, offset)) for offset in span)
        return Fragment(self.source[span.start : span.end].decode(), first, last)
