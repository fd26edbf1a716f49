"""Which bytes of a changed page are a section's own content: what to show, and what to paste into a CMS."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from eduscrape.audit.section_pages import Fetched
from eduscrape.catalogue.addresses import place_key
from eduscrape.fix.site_pages import FetchedSite, link_key
from eduscrape.fix.source_elements import BLANK, SourceElement
from eduscrape.layout.cells import Block, Cell
from eduscrape.layout.document import Document
from eduscrape.layout.frame import frame_of, without
from eduscrape.layout.html.tokens import TOKEN

#: What stands in these can stand in an empty page too, unlike a table's rows or a part of a paragraph.
_CONTAINERS = frozenset({"html", "body", "main", "article", "section", "div", "td", "form", "center"})
_MEDIA = re.compile(rb"<(?:img|iframe|object|embed|video)\b", re.IGNORECASE)
# More changes than this in what looks like a menu or a footer mean that it is none.
_MOST_OUTSIDE = 3
_LINES_TRIED = 20
_FEWEST_MENU_LINKS = 3
#: The least share of a menu's text that its links have.
_MENU_SHARE = 0.75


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


def overlaps_any(spans: Iterable[Span], element: SourceElement) -> bool:
    return any(span.overlaps(element) for span in spans)


def own_spans(fetched: Fetched, site: FetchedSite) -> list[Span]:
    """Return the ranges of the source that hold the section's own text, each from its first letter to its last."""
    document = fetched.layout()
    assert document
    whole: list[Cell] = [document.blocks[0]]
    if fetched.parts:
        whole = [Cell(document, start, end) for start, end in fetched.parts]
    left_out = [*frame_of(document, site.template), *_section_menus(document, site)]
    if site.is_live and not fetched.parts:
        left_out += _page_title(document, left_out)
    spans = []
    for cell in without(whole, left_out):
        if span := _span_of(document, cell):
            spans.append(span)
    return sorted(spans)


def find_own_content(
    source: bytes,
    root: SourceElement,
    own: Sequence[Span],
    changed: Sequence[SourceElement],
    marked: Collection[SourceElement],
    *,
    is_part: bool,
) -> OwnContent:
    """Return what to show and to paste.

    ``changed`` is the elements that were changed for the section, and ``marked`` all those that have its tags.
    ``is_part`` says that the section shares its page with others.
    """
    strays = _outermost(element for element in changed if not overlaps_any(own, element))
    if len(strays) > _MOST_OUTSIDE:
        own = [*own, *strays]
        strays = []
    tagged = [element for element in (*changed, *marked) if overlaps_any(own, element)]
    if not tagged or _hold_all(strays, changed):
        return OwnContent(None, strays, strays)
    fragment = _fragment(source, root, own, tagged, is_part=is_part)
    outside = [stray for stray in strays if not fragment.holds(stray)]
    shown = _clipped(own, fragment) + strays
    inside = [span for span in shown if fragment.holds(span)]
    return OwnContent(fragment, outside, shown + _blank_edges(source, fragment, _hull(inside or tagged)))


def _fragment(
    source: bytes, root: SourceElement, own: Sequence[Span], tagged: Sequence[SourceElement], *, is_part: bool
) -> Span:
    """Return the run of whole elements that holds the tagged ones and the section's own text round them."""
    core = _hull(tagged)
    if is_part:
        content = _hull([core, *own])
    else:
        touching = [span for span in own if span.overlaps(core)]
        content = _narrowed(source, root, _hull([core, *touching]), core)
    container = _container_of(root, content, tagged)
    fragment = _whole_children(container, content)
    before = [child for child in reversed(container.children) if child.end <= fragment.start]
    after = [child for child in container.children if child.start >= fragment.end]
    if not is_part:  # A picture above a part's heading belongs to the part before.
        fragment = _with_pictures(source, fragment, before)
    return _with_pictures(source, fragment, after)


def _clipped(spans: Iterable[Span], fragment: Span) -> list[Span]:
    overlapping = filter(fragment.overlaps, spans)
    return [Span(max(span.start, fragment.start), min(span.end, fragment.end)) for span in overlapping]


def _blank_edges(source: bytes, fragment: Span, text: Span) -> list[Span]:
    """Return the fragment's ends beyond the text, if they have only tags and pictures."""
    edges = [Span(fragment.start, text.start), Span(text.end, fragment.end)]
    return [edge for edge in edges if not _has_text(source, edge)]


def _path_to(root: SourceElement, span: Span) -> list[SourceElement]:
    """Return the elements that hold the span between their tags, the outermost first."""
    path = [root]
    while children := path[-1].children:
        child = children[max(0, bisect_right(children, span.start, key=lambda child: child.start) - 1)]
        if not (child.start < span.start and span.end <= child.end):
            break
        path.append(child)
    return path


def _page_title(document: Document, frame: Sequence[Cell]) -> list[Block]:
    """Return the first ``h1`` outside the frame, if there is one. A CMS's theme prints it, and its editor has none."""
    titles = [block for block in document.blocks if block.element == "h1" and block.end > block.start]
    return [title for title in titles if not any(part.holds(title) for part in frame)][:1]


def _section_menus(document: Document, site: FetchedSite) -> set[Block]:
    """Return the lists of links to the sections. These may have no telling name, and not be on the home page."""
    section_pages = {place_key(pages.fetched[0].url) for pages in site.sections.values() if pages.fetched}
    menus: set[Block] = set()
    for block in document.blocks:
        if block.element != "a":
            continue
        href = block.attributes.get("href")
        if href and "#" not in href and link_key(document, href) in section_pages:
            _add_menus_round(block, document, menus)
    return menus


def _add_menus_round(link: Block, document: Document, menus: set[Block]) -> None:
    for block in link.ancestors()[1:-1]:
        if block in menus:
            return
        links = document.links_in(block.start, block.end)
        if sum(own.end - own.start for own in links) < _MENU_SHARE * (block.end - block.start):
            return
        if len(links) >= _FEWEST_MENU_LINKS:
            menus.add(block)
            is_submenu = block.parent is not None and block.parent.element in ("li", "ul")
            if not is_submenu:
                return


def _span_of(document: Document, cell: Cell) -> Span | None:
    if place := cell.place:
        return Span(place.start, place.end)
    # The parser has moved the text at an edge, as it does with what stands loose in a table.
    lines = list(document.lines(cell.start, cell.end))
    spans = []
    for line in (*lines[:_LINES_TRIED], *lines[-_LINES_TRIED:]):
        if place := line.place:
            spans.append(Span(place.start, place.end))
    return _hull(spans) if spans else None


def _narrowed(source: bytes, root: SourceElement, content: Span, core: Span) -> Span:
    """Return the content within the page's body, which is any element that holds both the tags and a menu."""
    for element in _path_to(root, core):
        sides = Span(element.start, content.start), Span(content.end, element.end)
        if element.name in ("main", "article") or any(_has_text(source, side) for side in sides):
            content = Span(max(content.start, element.start + 1), min(content.end, element.end))
    return content


def _container_of(root: SourceElement, content: Span, tagged: Iterable[SourceElement]) -> SourceElement:
    """Return the innermost container that holds the content, and is neither tagged nor inside a tagged element."""
    kept_whole = set(tagged)
    container = root
    for element in _path_to(root, content)[1:]:
        if element in kept_whole:
            break
        if element.name in _CONTAINERS:
            container = element
    return container


def _whole_children(container: SourceElement, content: Span) -> Span:
    """Return the least run of the container's children that holds the content."""
    children = container.children
    first = bisect_right(children, content.start, key=lambda child: child.end)
    last = bisect_left(children, content.end, key=lambda child: child.start)
    inner = Span(max(content.start, container.inner_start), min(content.end, container.inner_end))
    return _hull([inner, *children[first:last]])


def _with_pictures(source: bytes, span: Span, neighbours: Iterable[SourceElement]) -> Span:
    """Return the span with the pictures beside it, which have no letters but must not be lost in pasting."""
    for child in neighbours:
        added = Span(child.start, span.start) if child.start < span.start else Span(span.end, child.end)
        if _has_text(source, added):
            break
        if _MEDIA.search(source, *added):
            span = _hull([span, child])
    return span


def _has_text(source: bytes, span: Span) -> bool:
    return any(token["text"] and not BLANK.fullmatch(token["text"]) for token in TOKEN.finditer(source, *span))


def _hold_all(spans: Sequence[Span], elements: Iterable[SourceElement]) -> bool:
    return all(any(span.holds(element) for span in spans) for element in elements)


def _hull(spans: Sequence[Span | SourceElement]) -> Span:
    """Return the least span that holds them all."""
    return Span(min(span.start for span in spans), max(span.end for span in spans))


def _outermost(elements: Iterable[SourceElement]) -> list[Span]:
    found: list[Span] = []
    for element in sorted(elements, key=lambda element: element.start):
        if not found or not found[-1].holds(element):
            found.append(Span(element.start, element.end))
    return found
