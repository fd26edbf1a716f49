"""A page's layout: its text, blocks, lines and tables."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol

from eduscrape.layout.cells import Block, Cell, Line
from eduscrape.layout.grid import Grid, HeaderTest, column_span, row_span
from eduscrape.layout.text import PageText, Place

_LONGEST_TITLE = 600


class Locator(Protocol):
    """Finds places in the source. It does its work when it is first asked."""

    def place_of(self, start: int, end: int) -> Place | None: ...

    def line_of(self, start: int, end: int) -> int | None: ...

    def start_tag_of(self, block: Block) -> Place | None: ...

    def with_attributes(self, attributes: Mapping[Block, str]) -> bytes | None: ...


@dataclass(eq=False)
class Document(PageText):
    """In its text, runs of spaces are one space, and a newline parts the lines that a browser would draw."""

    title: str = ""
    blocks: list[Block] = field(default_factory=list)
    #: The start of each line, and the block that it is in.
    line_starts: list[int] = field(default_factory=list)
    line_blocks: list[Block] = field(default_factory=list)
    #: The runs of bold text, in order.
    bold_starts: list[int] = field(default_factory=list)
    bold_ends: list[int] = field(default_factory=list)
    #: For each table, the cells of each of its rows.
    tables: dict[Block, dict[Block, list[Block]]] = field(default_factory=dict)
    #: Pictures, frames and embedded files: what a visitor sees and we cannot read.
    media: list[Block] = field(default_factory=list)
    make_locator: Callable[["Document"], Locator] | None = None
    _locator: Locator | None = None

    @property
    def locator(self) -> Locator | None:
        if self._locator is None and self.make_locator:
            self._locator = self.make_locator(self)
        return self._locator

    def place_of(self, start: int, end: int) -> Place | None:
        return self.locator.place_of(start, end) if self.locator and end > start else None

    def line_of(self, start: int, end: int) -> int | None:
        return self.locator.line_of(start, end) if self.locator and end > start else None

    def lines(self, start: int = 0, end: int | None = None) -> Iterator[Line]:
        """The lines that start in the range."""
        starts, end = self.line_starts, len(self.text) if end is None else end
        for index in range(bisect_left(starts, start), bisect_left(starts, end)):
            line_end = starts[index + 1] - 1 if index + 1 < len(starts) else len(self.text)
            bold_end = min(self.bold_end(starts[index]), line_end)
            yield Line(self, starts[index], line_end, self.line_blocks[index], bold_end)

    def bold_end(self, position: int) -> int:
        """Where the bold text at a position ends, or the position itself if it is not bold."""
        index = bisect_right(self.bold_starts, position) - 1
        return max(position, self.bold_ends[index]) if index >= 0 else position

    def own_block(self, cell: Cell) -> Block | None:
        """The outermost table cell, or else the innermost block, that holds this cell's text and nothing else."""
        if isinstance(cell, Block):
            return cell
        first = bisect_left(self.blocks, cell.start, key=lambda block: block.start)
        last = bisect_right(self.blocks, cell.start, lo=first, key=lambda block: block.start)
        same = [block for block in self.blocks[first:last] if block.end == cell.end and block.parent]
        return next((block for block in same if block.element in ("td", "th", "dd")), same[-1] if same else None)


class Table(Grid[Block, Block]):
    def __init__(
        self,
        document: Document,
        block: Block,
        rows: Mapping[Block, list[Block]] | None = None,
        looks_like_header: HeaderTest | None = None,
    ) -> None:
        super().__init__(rows or document.tables[block], looks_like_header)
        self.document = document
        self.block = block

    @cached_property
    def has_spans(self) -> bool:
        cells = (cell for cells in self.own_cells.values() for cell in cells if cell.attributes)
        return any(self.spans(cell) != (1, 1) for cell in cells)

    @cached_property
    def title(self) -> str:
        """Its caption, or else the line just above it."""
        start = self.block.start
        first = next(self.document.lines(start, self.block.end), None)
        if first and first.block.element == "caption":
            return first.text
        return self.document.text[max(0, start - _LONGEST_TITLE) : start].rstrip("\n").rpartition("\n")[2]

    def text_of(self, cell: Block) -> str:
        return cell.text

    def spans(self, cell: Block) -> tuple[int, int]:
        if not (attributes := cell.attributes):
            return 1, 1
        return row_span(attributes.get("rowspan")), column_span(attributes.get("colspan"))

    def blank_cell(self, row: Block) -> Block:
        return Block(row.content, row.end, row.end, "td", row, -1, None, 0, {})

    def is_heading_cell(self, cell: Block) -> bool:
        return cell.element == "th"

    def is_bold(self, cell: Block) -> bool:
        return self.document.bold_end(cell.start) >= cell.end

    def group_of(self, row: Block) -> object:
        return row.parent

    def is_in_head(self, row: Block) -> bool:
        return row.parent is not None and row.parent.element == "thead"
