"""The site's header, menus and footer, whose names, phones and links are not a section's data."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import pairwise, starmap, takewhile
from weakref import WeakKeyDictionary
from zlib import crc32

from eduscrape.catalogue.loading import load_catalogue
from eduscrape.catalogue.phrases import fold, pattern
from eduscrape.files.urls import is_file_link
from eduscrape.layout.cells import Block, Cell, Line
from eduscrape.layout.document import Document
from eduscrape.layout.ranges import Ranges

_FRAME_ELEMENTS = frozenset({"header", "footer", "nav", "aside"})
_CONTENT_ELEMENTS = frozenset({"main", "article"})
_MOST_REPEATS, _FEWEST_TEMPLATE_LINES, _FEWEST_MENU_SECTIONS = 2, 3, 5
#: The least share of a menu's text that its links have.
_MENU_SHARE = 0.75

#: Checksums of the home page, its lines, their pairs and its pictures. What a page shares with it is the template.
Template = frozenset[int]

# The finder, the search for sub-pages and the reader all ask for a page's frame. Blocks would keep their page alive.
_unshared_frames: WeakKeyDictionary[Document, list[int]] = WeakKeyDictionary()


def template_of(home: Document) -> Template:
    lines = list(home.lines())
    pairs = starmap(_pair_checksum, pairwise(lines))
    return frozenset((_page_checksum(home), *map(_checksum, lines), *pairs, *map(_checksum, home.media)))


def frame_of(document: Document, template: Template = frozenset()) -> list[Cell]:
    """Return the ranges that are not the page's own content."""
    if document not in _unshared_frames:
        blocks = (*frame_blocks(document), *_section_menus(document))
        _unshared_frames[document] = [block.index for block in blocks]
    return [*(document.blocks[index] for index in _unshared_frames[document]), *_shared_edges(document, template)]


def is_on_home_page(part: Line | Block, document: Document, template: Template) -> bool:
    """Return whether a page that is not the home page has a line or a picture in common with it."""
    return _checksum(part) in template and _page_checksum(document) not in template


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
    shared = _shared_lines(document, template, starts)
    if not template or len(shared) == len(starts):  # It is the home page itself.
        return []
    top = _count_in_frame(shared, template)
    bottom = _count_in_frame(_shared_lines(document, template, reversed(starts[len(shared) + 1 :])), template)
    edges = []
    header = Cell(document, 0, max(0, starts[top] - 1))
    # A line or two may be shared by chance, but not with a logo's or a menu's link in them, or a copyright.
    if top >= _FEWEST_TEMPLATE_LINES or not all(map(is_file_link, header.hrefs)):
        edges.append(header)
    footer = Cell(document, starts[-bottom] if bottom else len(document.text), len(document.text))
    if bottom >= _FEWEST_TEMPLATE_LINES or "©" in footer.raw_text:
        edges.append(footer)
    return edges


def _shared_lines(document: Document, template: Template, line_starts: Iterable[int]) -> list[Line]:
    lines = (next(document.lines(start)) for start in line_starts)
    return list(takewhile(lambda line: _checksum(line) in template, lines))


def _count_in_frame(shared: Sequence[Line], template: Template) -> int:
    """Return how many of the shared lines, from the page's edge on, are its frame.

    A home page often repeats a section's own text. So past the lines that follow one another there too, the frame
    goes on only as far as a menu does.
    """
    count, is_in_step = 0, True
    for number, line in enumerate(shared):
        if number and _pair_checksum(shared[number - 1], line) not in template:
            is_in_step = False
        if is_in_step or any(map(_is_page_link, line.hrefs)):
            count = number + 1
    return count


def _is_page_link(href: str) -> bool:
    return not is_file_link(href) and not href.startswith(("mailto:", "tel:"))


def _section_menus(document: Document) -> list[Block]:
    """Return the entries of the lists that link to many sections. A submenu may hold a section's data, and stays."""
    entries: dict[Block, list[Block]] = defaultdict(list)
    for link in document.blocks:
        href = link.get("href") if link.element == "a" else ""
        if href and "#" not in href and (menu := _list_round(link)):
            entries[menu].append(link)
    found = []
    for menu, links in entries.items():
        if len(links) >= _FEWEST_MENU_SECTIONS and _is_menu_of_sections(menu, links):
            found += [link for link in links if not is_file_link(link.get("href"))]
    return found


def _list_round(link: Block) -> Block | None:
    """Return the block that holds a link and its fellows, past the wrappers that hold the link alone."""
    block = link.parent
    while block and (block.element == "li" or (block.start, block.end) == (link.start, link.end)):
        block = block.parent
    return block


def _is_menu_of_sections(menu: Block, links: Sequence[Block]) -> bool:
    linked = sum(link.end - link.start for link in menu.content.links_in(menu.start, menu.end))
    if linked < _MENU_SHARE * (menu.end - menu.start):
        return False
    return len(section_names().intersection(fold(link.text) for link in links)) >= _FEWEST_MENU_SECTIONS


@cache
def section_names() -> frozenset[str]:
    """Return the folded names by which menus call any section."""
    return frozenset().union(*(section.folded_names for section in load_catalogue().sections.values()))


def _checksum(part: Line | Block) -> int:
    if isinstance(part, Line):  # Only its file tells one icon or «Скачать» from another.
        files = (href.rpartition("/")[2] for href in part.hrefs if is_file_link(href))
        return crc32(" ".join((part.text, *files)).encode())
    # A picture that is loaded late has one blank `src` for all, and its own address in some other attribute.
    addresses = (part.content.absolute(value or "") or "" for name, value in part.attributes.items() if "src" in name)
    return crc32(" ".join(addresses).encode())


def _pair_checksum(one: Line, other: Line) -> int:
    """Return the same for two neighbouring lines, whichever is given first."""
    upper, lower = sorted((one, other), key=lambda line: line.start)
    return crc32(f"{upper.text}\n{lower.text}".encode())


def _page_checksum(document: Document) -> int:
    return crc32(f"{len(document.text)} {document.title}".encode())
