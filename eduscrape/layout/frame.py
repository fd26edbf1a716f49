"""The site's header, menus and footer, whose names, phones and links are not a section's data."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from zlib import crc32

from eduscrape.catalogue.phrases import pattern
from eduscrape.files.urls import is_file_link
from eduscrape.layout.cells import Block, Cell
from eduscrape.layout.document import Document
from eduscrape.layout.ranges import Ranges

_FRAME_ELEMENTS = frozenset({"header", "footer", "nav", "aside"})
_CONTENT_ELEMENTS = frozenset({"main", "article"})
_MOST_REPEATS, _FEWEST_TEMPLATE_LINES = 2, 3

#: A checksum of each line of the home page: what a page shares with it at its top and bottom is the template.
Template = frozenset[int]


def template_of(home: Document) -> Template:
    return frozenset(_checksum(line) for line in home.lines())


def frame_of(document: Document, template: Template = frozenset()) -> list[Cell]:
    """Return the ranges that are not the page's own content."""
    return [*frame_blocks(document), *_shared_edges(document, template)]


def frame_blocks(document: Document) -> list[Block]:
    """Return the blocks with text that their element, class or id shows to be a header, a menu or the like."""
    names = {block: name for block in document.blocks if block.end > block.start and (name := frame_name(block))}
    repeats = Counter(names.values())
    content = [block for block in document.blocks if block.element in _CONTENT_ELEMENTS and block.end > block.start][:3]
    frame = []
    for block, name in names.items():
        is_title = "header" in name or "footer" in name
        # A card or an article may have a header of its own.
        if is_title and (repeats[name] > _MOST_REPEATS or any(part.holds(block) for part in content)):
            continue
        if not any(block.holds(part) for part in content) and not _holds_the_page(block, document):
            frame.append(block)
    return frame


def frame_name(block: Block) -> str:
    """Return the element, class or id that calls a block a header, a menu or the like, or an empty string."""
    if block.element in _FRAME_ELEMENTS:
        return block.element
    if not block.attributes:
        return ""
    return _frame_name_in(block.get("class"), block.get("id"))


def without(whole: Iterable[Cell], left_out: Iterable[Cell]) -> list[Cell]:
    """Return what remains of some ranges when others are cut from them."""
    cuts, remaining = Ranges(left_out), []
    for cell in whole:
        start = cell.start
        for cut_start, cut_end in cuts.overlapping(cell):
            remaining.append(Cell(cell.content, start, cut_start))
            start = cut_end
        remaining.append(Cell(cell.content, start, max(start, cell.end)))
    return [cell for cell in remaining if cell.end > cell.start]


@lru_cache(maxsize=1024)
def _frame_name_in(class_attribute: str, id_attribute: str) -> str:
    for name in (*class_attribute.split(), id_attribute):
        if pattern("layout.page_frame").fullmatch(name):
            return name.lower()
    return ""


def _holds_the_page(block: Block, document: Document) -> bool:
    """Return whether it is a header that was never closed, or a wrapper whose class only mentions a sidebar."""
    size = block.end - block.start
    if block.element == "footer" or size * 2 < len(document.text):
        return False
    if block.element == "header" and block.end == len(document.text):
        return True
    links = document.links_in(block.start, block.end)
    menu_size = sum(link.end - link.start for link in links if not is_file_link(link.href))
    return menu_size * 2 < size


def _shared_edges(document: Document, template: Template) -> list[Cell]:
    """Return the lines at the top and at the bottom that the home page has too."""
    starts = document.line_starts
    top = _count_shared(document, template, starts)
    if not template or top == len(starts):  # It is the home page itself.
        return []
    bottom = _count_shared(document, template, reversed(starts[top + 1 :]))
    edges = []
    if top >= _FEWEST_TEMPLATE_LINES:
        edges.append(Cell(document, 0, starts[top] - 1))
    if bottom >= _FEWEST_TEMPLATE_LINES:
        edges.append(Cell(document, starts[-bottom], len(document.text)))
    return edges


def _count_shared(document: Document, template: Template, line_starts: Iterable[int]) -> int:
    count = 0
    for start in line_starts:
        if _checksum(next(document.lines(start))) not in template:
            break
        count += 1
    return count


def _checksum(line: Cell) -> int:
    return crc32(line.text.encode())
