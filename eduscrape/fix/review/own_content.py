"""Which bytes of a changed page are a section's own content: what to show, and what to paste into a CMS."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from eduscrape.audit.section_pages import Fetched
from eduscrape.fix.site_pages import FetchedSite, same_page
from eduscrape.fix.source_elements import SourceElement
from eduscrape.layout.cells import Block, Cell
from eduscrape.layout.document import Document
from eduscrape.layout.frame import frame_of, without
from eduscrape.layout.html.tokens import TOKEN

#: What stands in these can stand in an empty page too, unlike a table's rows or a part of a paragraph.
_CONTAINERS = frozenset({"", "html", "body", "main", "article", "section", "div", "td", "form", "center"})
_MEDIA = re.compile(rb"<(?:img|iframe|object|embed|video)\b", re.IGNORECASE)
_BLANK = re.compile(rb"(?:\s|&nbsp;|&#160;|\xc2\xa0)*")
# More changes than this in what looks like a menu or a footer mean that it is none.
_MOST_OUTSIDE = 3
_LINES_TRIED = 20
#: The fewest links of a menu, and the least share of its text that they have.
_SHORTEST_MENU, _MENU_SHARE = 3, 0.75


class Span(NamedTuple):
    start: int
    end: int

    def overlaps(self, other: "Span | SourceElement") -> bool:
        return self.start < other.end and other.start < self.end

    def holds(self, other: "Span | SourceElement") -> bool:
        return self.start <= other.start and other.end <= self.end


@dataclass(frozen=True)
class OwnContent:
    #: Whole elements. None if all the changes are outside.
    fragment: Span | None
    #: Changed elements in the site's template, such as a menu's link.
    outside: list[Span]
    #: The fragment without the menus and other sections' parts that it cannot help holding, and what is outside.
    shown: list[Span]


def own_spans(fetched: Fetched, site: FetchedSite) -> list[Span]:
    """Each from its first letter to its last."""
    document = fetched.layout()
    assert document
    whole: list[Cell] = [Cell(document, *part) for part in fetched.parts] if fetched.parts else [document.blocks[0]]
    cells = without(whole, [*frame_of(document, site.template), *_menus(document, site)])
    return sorted(filter(None, (_span_of(document, cell) for cell in cells)))


def find_own_content(
    source: bytes,
    root: SourceElement,
    own: Sequence[Span],
    changed: Sequence[SourceElement],
    marked: Collection[SourceElement],
    *,
    is_part: bool,
) -> OwnContent:
    """``changed`` is the elements that were changed for the section, and ``marked`` all those that have its tags."""
    strays = _outermost(element for element in changed if not any(span.overlaps(element) for span in own))
    if len(strays) > _MOST_OUTSIDE:
        own, strays = [*own, *strays], []
    tagged = [element for element in (*changed, *marked) if any(span.overlaps(element) for span in own)]
    if not tagged or all(any(stray.holds(element) for stray in strays) for element in changed):
        return OwnContent(None, strays, strays)
    core = _hull(tagged)
    content = _hull([core, *(own if is_part else (span for span in own if span.overlaps(core)))])
    parent, fragment = _whole_elements(root, content if is_part else _narrowed(source, root, content, core), tagged)
    # A picture above a part's heading belongs to the part before.
    before = [] if is_part else [child for child in reversed(parent.children) if child.end <= fragment.start]
    for neighbours in (before, [child for child in parent.children if child.start >= fragment.end]):
        fragment = _with_pictures(source, fragment, neighbours)
    outside = [stray for stray in strays if not fragment.holds(stray)]
    shown = [Span(max(s.start, fragment.start), min(s.end, fragment.end)) for s in own if s.overlaps(fragment)]
    shown += strays
    # Start tags and pictures come before the first letter.
    first, last = _hull([span for span in shown if fragment.holds(span)] or [core])
    edges = Span(fragment.start, first), Span(last, fragment.end)
    return OwnContent(fragment, outside, [*shown, *(edge for edge in edges if not _has_text(source, edge))])


def _path_to(root: SourceElement, span: Span) -> list[SourceElement]:
    """The elements that hold the span between their tags, the outermost first."""
    path = [root]
    while children := path[-1].children:
        child = children[max(0, bisect_right(children, span.start, key=lambda child: child.start) - 1)]
        if not (child.start < span.start and span.end <= child.end):
            break
        path.append(child)
    return path


def _menus(document: Document, site: FetchedSite) -> set[Block]:
    """Lists of links to the sections. Such a menu may have no telling name, and the home page may not have it."""
    pages = {same_page(pages.fetched[0].url) for pages in site.sections.values() if pages.fetched}
    found = set()
    for link in (block for block in document.blocks if block.element == "a"):
        href = link.attributes.get("href") or "#"
        if "#" in href or same_page(document.absolute(href) or "") not in pages:
            continue
        for block in link.ancestors()[1:-1]:
            links = document.links_in(block.start, block.end)
            if block in found or sum(own.end - own.start for own in links) < _MENU_SHARE * (block.end - block.start):
                break
            if len(links) >= _SHORTEST_MENU:
                found.add(block)
                if block.parent is None or block.parent.element not in ("li", "ul"):
                    break
    return found


def _span_of(document: Document, cell: Cell) -> Span | None:
    if place := cell.place:
        return Span(place.start, place.end)
    # The parser has moved the text at an edge, as it does with what stands loose in a table.
    lines = list(document.lines(cell.start, cell.end))
    places = [place for line in (*lines[:_LINES_TRIED], *lines[-_LINES_TRIED:]) if (place := line.place)]
    return _hull(Span(place.start, place.end) for place in places) if places else None


def _narrowed(source: bytes, root: SourceElement, content: Span, core: Span) -> Span:
    """An element that holds both the tags and a menu is the page's body, and what is beside it is the template's."""
    for element in _path_to(root, core):
        sides = Span(element.start, content.start), Span(content.end, element.end)
        if element.name in ("main", "article") or any(_has_text(source, side) for side in sides):
            content = Span(max(content.start, element.start + 1), min(content.end, element.end))
    return content


def _whole_elements(root: SourceElement, content: Span, tagged: Iterable[SourceElement]) -> tuple[SourceElement, Span]:
    """The least run of one container's children that holds the content, and that container."""
    path, kept_whole = _path_to(root, content), set(tagged)
    parent = next(
        (outer for outer, inner in pairwise(path) if inner in kept_whole),
        path[-1],
    )
    parent = next(outer for outer in reversed(path[: path.index(parent) + 1]) if outer.name in _CONTAINERS)
    children = parent.children
    first = bisect_right(children, content.start, key=lambda child: child.end)
    last = bisect_left(children, content.end, key=lambda child: child.start)
    inner = Span(max(content.start, parent.inner_start), min(content.end, parent.inner_end))
    return parent, _hull([inner, *children[first:last]])


def _with_pictures(source: bytes, span: Span, neighbours: Iterable[SourceElement]) -> Span:
    """A picture beside the text has no letters, but pasting must not lose it."""
    for child in neighbours:
        added = Span(child.start, span.start) if child.start < span.start else Span(span.end, child.end)
        if _has_text(source, added):
            break
        if _MEDIA.search(source, *added):
            span = _hull([span, child])
    return span


def _has_text(source: bytes, span: Span) -> bool:
    return any(token["text"] and not _BLANK.fullmatch(token["text"]) for token in TOKEN.finditer(source, *span))


def _hull(spans: Iterable[Span | SourceElement]) -> Span:
    starts, ends = zip(*((span.start, span.end) for span in spans), strict=True)
    return Span(min(starts), max(ends))


def _outermost(elements: Iterable[SourceElement]) -> list[Span]:
    found: list[Span] = []
    for element in sorted(elements, key=lambda element: element.start):
        if not found or not found[-1].holds(element):
            found.append(Span(element.start, element.end))
    return found
