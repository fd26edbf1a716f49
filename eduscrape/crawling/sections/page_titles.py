"""The places on a page where a section is named, and how each of them looks."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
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
ICON_SIZE = 4
_FEWEST_TABS = 2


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


def find_bars(titles: Sequence[Title], document: Document) -> list[list[Title]]:
    """Return the lists of titles with nothing under them: tabs, buttons or a table of contents."""
    runs: list[list[Title]] = []
    for title in titles:
        if runs and runs[-1][-1].style == title.style and _is_next_in_list(runs[-1][-1], title, document):
            runs[-1].append(title)
        else:
            runs.append([title])
    # Among headings with text under them, a few that follow one another are sections left empty.
    in_style = Counter(title.style for title in titles)
    headed = Counter(run[0].style for run in runs if len(run) == 1)
    return [
        run
        for run in runs
        if len(run) >= _FEWEST_TABS
        and (run[0].rank >= CONTROL or len(run) == in_style[run[0].style] > _FEWEST_TABS)
        and (headed[run[0].style] < _FEWEST_TABS or len(run) * 3 > in_style[run[0].style])
    ]


def blocks_like(titles: Sequence[Title], document: Document) -> Iterator[tuple[list[Block], Title]]:
    """Yield the elements of each short text that looks like one of the titles, the innermost first, and that title."""
    models = {look(title.blocks[-1]): title for title in titles if title.blocks}
    elements = {element for element, _, _ in models}
    for block in document.blocks:
        if block.element in elements and block.end - block.start <= LONGEST_NAME and (model := models.get(look(block))):
            line = next(document.lines(block.start, block.end), None)
            is_tab = block.element in _INLINE_CONTROLS or block.element == "li"
            if is_tab or (line and rank_of(line) == model.rank < PLAIN and not line.text.endswith(":")):
                yield [*reversed(list(document.descendants(block))), block], model


def look(block: Block) -> tuple[str, str, int]:
    """Return what is equal for the blocks of one row. The one that is shown may have a class more."""
    first_class = next((name for name in block.get("class").split() if name != "active"), "")
    return block.element, first_class, len(block.ancestors())


def rank_of(line: Line) -> int:
    if line.block.heading_level:
        return line.block.heading_level
    for block in (line.block, line.block.parent):
        if block and block.end - block.start <= line.end - line.start + ICON_SIZE:
            is_title = pattern("navigation.title_class").search(block.attributes.get("class") or "")
            if is_title or block.element in _CONTROLS:
                return CONTROL
    return BOLD if line.bold_end >= line.end - 1 and line.bold_end > line.start else PLAIN


def _is_next_in_list(before: Title, title: Title, document: Document) -> bool:
    if before.line is not title.line and before.cell.end < before.line.end:
        return False
    between = [line for line in document.lines(before.line.end, title.line.start) if len(line.text) > 3]
    block = title.line.block
    is_item = block.element in ("li", "button") or bool(block.get("class") or title.cell.hrefs)
    return all(is_item and look(line.block) == look(block) and rank_of(line) == title.rank for line in between)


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
    outer = [b for b in line.block.ancestors() if b.holds(cell) and b.end - b.start <= size + ICON_SIZE and b.parent]
    return list(dict.fromkeys([*inner, *outer]))


def _target(document: Document, cell: Cell) -> str | None:
    for href in cell.hrefs:
        url = (document.absolute(href) or "").partition("#")[0] if href and not href.startswith("#") else ""
        if is_web_url(url) and place_key(url) != place_key(document.url):
            return url
    return None
