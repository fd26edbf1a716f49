"""The site's header, menus and footer, whose names, phones and links are not a section's data."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from weakref import WeakKeyDictionary
from zlib import crc32

from eduscrape.catalogue.phrases import pattern
from eduscrape.files.urls import is_file_link
from eduscrape.layout.cells import Block, Cell
from eduscrape.layout.document import Document
from eduscrape.layout.ranges import Ranges

FRAME_ELEMENTS = frozenset({"header", "footer", "nav", "aside"})
_CONTENT_ELEMENTS = frozenset({"main", "article"})
_LANDMARKS = FRAME_ELEMENTS | _CONTENT_ELEMENTS
_MOST_REPEATS = 2
_FEWEST_TEMPLATE_LINES = 3

#: A checksum of each line of the home page: what a page shares with it at its top and bottom is the template.
Template = frozenset[int]

# Several sections may ask about one page. Blocks are kept by index, since a block would keep its page alive.
_named_frames: WeakKeyDictionary[Document, list[int]] = WeakKeyDictionary()


def template_of(home: Document) -> Template:
    return frozenset(crc32(line.text.encode()) for line in home.lines())


def frame_of(document: Document, template: Template = frozenset()) -> list[Cell]:
    """The ranges that are not the page's own content."""
    if (indexes := _named_frames.get(document)) is None:
        indexes = _named_frames[document] = [block.index for block in _named_frame(document)]
    return [*(document.blocks[index] for index in indexes), *_shared_edges(document, template)]


def _named_frame(document: Document) -> Iterator[Block]:
    # One pass over a long table's blocks leaves only a few.
    blocks = [b for b in document.blocks if (b.attributes or b.element in _LANDMARKS) and b.end > b.start]
    named = {block: name for block in blocks if (name := _frame_name(block))}
    repeats = Counter(named.values())
    content = [block for block in blocks if block.element in _CONTENT_ELEMENTS][:3]
    for block, name in named.items():
        is_title = "header" in name or "footer" in name
        # A card or an article may have a header of its own.
        if is_title and (repeats[name] > _MOST_REPEATS or any(c.holds(block) for c in content)):
            continue
        if not any(map(block.holds, content)) and not _holds_the_page(block, document):
            yield block


@lru_cache(maxsize=1024)
def frame_name_in(class_attribute: str, id_attribute: str) -> str:
    """The class or id that calls an element a header, a menu or the like, if it has one."""
    return next(filter(pattern("layout.page_frame").fullmatch, [*class_attribute.split(), id_attribute]), "").lower()


def is_page_content(size: int, menu_size: int, page_size: int) -> bool:
    """Whether a block is the content, whatever its name: it has most of the page's text, and not as links to pages."""
    return size * 2 >= page_size and menu_size * 2 < size


def without(whole: Iterable[Cell], left_out: Iterable[Cell]) -> list[Cell]:
    """What remains of some ranges when others are cut from them."""
    cuts, remaining = Ranges(left_out), []
    for cell in whole:
        start = cell.start
        for cut_start, cut_end in cuts.overlapping(cell):
            remaining.append(Cell(cell.content, start, cut_start))
            start = cut_end
        remaining.append(Cell(cell.content, start, max(start, cell.end)))
    return [cell for cell in remaining if cell.end > cell.start]


def _frame_name(block: Block) -> str:
    if block.element in FRAME_ELEMENTS:
        return block.element
    names, own_name = block.attributes.get("class"), block.attributes.get("id")
    return frame_name_in(names or "", own_name or "") if names or own_name else ""


def _holds_the_page(block: Block, document: Document) -> bool:
    """A header that was never closed, or a wrapper whose class only says that the page has a sidebar."""
    links = document.links_in(block.start, block.end)
    menu_size = sum(link.end - link.start for link in links if not is_file_link(link.href))
    size, page_size = block.end - block.start, len(document.text)
    is_unclosed = block.element == "header" and block.end == page_size and size * 2 >= page_size
    return block.element != "footer" and (is_unclosed or is_page_content(size, menu_size, page_size))


def _shared_edges(document: Document, template: Template) -> list[Cell]:
    if not template:
        return []
    starts = document.line_starts
    top = _shared_lines(document, template, range(len(starts)))
    if top == len(starts):  # It is the home page itself.
        return []
    bottom = _shared_lines(document, template, range(len(starts) - 1, top, -1))
    edges = [Cell(document, 0, starts[top] - 1)] if top >= _FEWEST_TEMPLATE_LINES else []
    return [*edges, Cell(document, starts[-bottom], len(document.text))] if bottom >= _FEWEST_TEMPLATE_LINES else edges


def _shared_lines(document: Document, template: Template, order: Sequence[int]) -> int:
    starts = document.line_starts
    for count, index in enumerate(order):
        end = starts[index + 1] - 1 if index + 1 < len(starts) else len(document.text)
        if crc32(Cell(document, starts[index], end).text.encode()) not in template:
            return count
    return len(order)
