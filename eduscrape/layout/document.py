"""A page's layout: its text, blocks, lines and tables."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Protocol

from eduscrape.files.urls import is_file_link
from eduscrape.layout.cells import Block, Cell, Line
from eduscrape.layout.grid import Grid, HeaderTest, column_span, row_span
from eduscrape.layout.text import PageText, Place

_LONGEST_TITLE = 600


class Locator(Protocol):
    """Finds the places of a page's text and blocks in its source."""

    def place_of(self, start: int, end: int) -> Place | None: ...

    def start_tag_of(self, block: Block) -> Place | None: ...

    def source_with(self, attributes: Mapping[Block, str], end: int | None) -> bytes | None: ...


class Script(NamedTuple):
    address: str | None
    code: str
    #: Whether it is JSON, which does not run.
    is_data: bool


class Unshown(NamedTuple):
    """An element that is no part of the text, and may yet lead somewhere: a hidden link, an option, a frame."""

    element: str
    attributes: Mapping[str, str | None]
    text: str
    parent: Block
    #: The index of the first block that opens after it.
    position: int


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
    unshown: list[Unshown] = field(default_factory=list)
    scripts: list[Script] = field(default_factory=list)
    #: None for a text that stands in no file.
    locator: Locator | None = None

    def place_of(self, start: int, end: int) -> Place | None:
        if not self.locator or end <= start:
            return None
        return self.locator.place_of(start, end)

    def line_of(self, start: int, end: int) -> int | None:
        place = self.place_of(start, min(end, start + 1))
        return place.line if place else None

    @property
    def elements(self) -> list[Block | Unshown]:
        """The blocks, and the elements that are not shown."""
        return [*self.blocks, *self.unshown]

    def children(self, block: Block | None) -> Sequence[Block]:
        return self._children.get(block, ())

    def descendants(self, block: Block) -> Iterator[Block]:
        """Yield the blocks inside a block, in the order in which they open."""
        for index in range(block.index + 1, len(self.blocks)):
            inner = self.blocks[index]
            if inner.parent is None or inner.parent.index < block.index:
                return
            yield inner

    @cached_property
    def _children(self) -> dict[Block | None, list[Block]]:
        children: dict[Block | None, list[Block]] = {}
        for block in self.blocks:
            children.setdefault(block.parent, []).append(block)
        return children

    def lines(self, start: int = 0, end: int | None = None) -> Iterator[Line]:
        """Yield the lines that start in the range."""
        starts = self.line_starts
        if end is None:
            end = len(self.text)
        for index in range(bisect_left(starts, start), bisect_left(starts, end)):
            line_end = starts[index + 1] - 1 if index + 1 < len(starts) else len(self.text)
            bold_end = min(self.bold_end(starts[index]), line_end)
            yield Line(self, starts[index], line_end, self.line_blocks[index], bold_end)

    def bold_end(self, position: int) -> int:
        """Return where the bold text at a position ends, or the position itself if it is not bold."""
        index = bisect_right(self.bold_starts, position) - 1
        return max(position, self.bold_ends[index]) if index >= 0 else position

    def own_block(self, cell: Cell) -> Block | None:
        """Return the outermost table cell, or else the innermost block, that holds just this cell's text."""
        if isinstance(cell, Block):
            return cell
        first = bisect_left(self.blocks, cell.start, key=lambda block: block.start)
        last = bisect_right(self.blocks, cell.start, lo=first, key=lambda block: block.start)
        same = [block for block in self.blocks[first:last] if block.end == cell.end and block.parent]
        for block in same:
            if block.element in ("td", "th", "dd"):
                return block
        return same[-1] if same else None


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

    def links_to_a_file(self, cell: Block) -> bool:
        return any(map(is_file_link, cell.hrefs))

    def group_of(self, row: Block) -> object:
        return row.parent

    def is_in_head(self, row: Block) -> bool:
        return row.parent is not None and row.parent.element == "thead"
