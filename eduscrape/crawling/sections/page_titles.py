"""The places on a page where a section is named, and how each of them looks."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from eduscrape.catalogue.addresses import place_key
from eduscrape.catalogue.phrases import pattern
from eduscrape.crawling.sections.naming import EXTENDED, LONGEST_NAME, LOOSE, VAGUE, SectionNames
from eduscrape.files.urls import is_web_url, names_a_document
from eduscrape.layout.cells import Block, Cell, Line
from eduscrape.layout.document import Document

# How prominent a line is. Headings have their own levels, from 1 to 6.
CONTROL, BOLD, PLAIN = 7, 8, 9
_CONTROLS = frozenset({"button", "summary", "dt", "label"})
_INLINE_CONTROLS = frozenset({"a", "label", "span"})
_ICON_SIZE = 4


@dataclass(eq=False)
class Title:
    cell: Cell
    line: Line
    sections: Mapping[str, float]
    rank: int
    #: The elements that hold it and nothing else, the innermost first.
    blocks: list[Block]
    #: The other page or the document that it is a link to.
    leads_to: str | None

    @property
    def style(self) -> tuple[int, str, bool]:
        return self.rank, self.line.block.element, self.line.block.table_cell is not None

    @property
    def is_sure(self) -> bool:
        return max(self.sections.values()) > EXTENDED

    @property
    def is_formal(self) -> bool:
        """Whether it is the wording of the rules, which a landing page has no other use for."""
        is_everyday = pattern("section_names.everyday").fullmatch(" ".join(self.cell.text.lower().split()).strip(".:"))
        return max(self.sections.values()) > VAGUE and not is_everyday

    @property
    def leads_to_page(self) -> bool:
        return self.leads_to is not None and not names_a_document(self.leads_to)


def find_titles(document: Document, names: SectionNames) -> Iterator[Title]:
    starts = [block.start for block in document.blocks]
    read_up_to = 0
    for line in document.lines():
        if line.start < read_up_to:
            continue
        block = line.block
        is_broken_heading = block.heading_level and block.start == line.start and line.end < block.end
        if is_broken_heading and _quality(block, names) >= LOOSE:
            line, read_up_to = replace(line, end=block.end), block.end
        inside = document.blocks[bisect_left(starts, line.start) : bisect_right(starts, line.end - 1)]
        for cell in _named_cells(line, inside, names):
            blocks = _own_blocks(cell, line, inside)
            rank = min(rank_of(line), BOLD if line.bold_end >= cell.end else PLAIN)
            yield Title(cell, line, names.sections_named_by(cell.text), rank, blocks, _target(document, cell))


def rank_of(line: Line) -> int:
    if line.block.heading_level:
        return line.block.heading_level
    for block in (line.block, line.block.parent):
        if block and block.end - block.start <= line.end - line.start + _ICON_SIZE:
            is_title = pattern("navigation.title_class").search(block.attributes.get("class") or "")
            if is_title or block.element in _CONTROLS:
                return CONTROL
    return BOLD if line.bold_end >= line.end - 1 and line.bold_end > line.start else PLAIN


def _named_cells(line: Line, inside: list[Block], names: SectionNames) -> list[Cell]:
    """Tabs that stand side by side in the line, or else the line or the piece of it that is the best name."""
    tabs = [b for b in inside if b.element in _INLINE_CONTROLS and b.parent is line.block and b.end <= line.end]
    named: list[Cell] = [tab for tab in tabs if names.sections_named_by(tab.text)] if len(tabs) > 1 else []
    if len(named) > 1:
        return named
    cells: list[Cell] = [line]
    if line.start < line.bold_end < line.end:
        cells.append(Cell(line.content, line.start, line.bold_end))
    if named and rank_of(line) <= CONTROL:  # A title with a number, an icon or a subtitle beside it.
        cells += [cell for cell in named if not line.content.text[cell.end : line.end].lstrip()[:1].islower()]
    best = max(cells, key=lambda cell: min(LOOSE, _quality(cell, names))) if cells[1:] else line
    return [best] if _quality(best, names) else []


def _quality(cell: Cell, names: SectionNames) -> float:
    is_short = cell.end - cell.start <= LONGEST_NAME
    if not is_short or not names.named_by(text := cell.text):
        return 0
    return max(names.sections_named_by(text).values(), default=0)


def _own_blocks(cell: Cell, line: Line, inside: list[Block]) -> list[Block]:
    size = cell.end - cell.start
    inner = [b for b in reversed(inside) if cell.holds(b) and (b.end - b.start) * 2 > size]
    outer = [b for b in line.block.ancestors() if b.holds(cell) and b.end - b.start <= size + _ICON_SIZE and b.parent]
    return list(dict.fromkeys([*inner, *outer]))


def _target(document: Document, cell: Cell) -> str | None:
    for href in cell.hrefs:
        url = (document.absolute(href) or "").partition("#")[0] if href and not href.startswith("#") else ""
        if is_web_url(url) and place_key(url) != place_key(document.url):
            return url
    return None
