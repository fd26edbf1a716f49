"""Which of a page's elements can carry a tag for a range of its text."""

from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from eduscrape.layout.cells import Block, Cell, LabelledCell
from eduscrape.layout.document import Document
from eduscrape.layout.html.looks import is_flex
from eduscrape.layout.html.nesting import LISTS, MAY_HOLD_DIV, ROW_GROUPS, TABLE_CELLS
from eduscrape.layout.html.visibility import INLINE_ELEMENTS
from eduscrape.layout.text import ICON
from eduscrape.markup.page import ATTRIBUTE

LISTS_AND_TABLES = LISTS | {"table"}
_VALUE_CELLS = TABLE_CELLS | {"dd"}
# A row group's start tag is often implied, and a tag on the page's root says nothing of where a value is.
_NEVER_MARKED = ROW_GROUPS | {"body", "main"}
_MOST_ANCESTORS = 32
_PUNCTUATION = f" .,;:{ICON}"


class NewElement(NamedTuple):
    """A wrapper to add, where a value or a record has no element of its own."""

    name: str
    #: For a div, the element before which it opens.
    first_child: Block | None = None
    #: A flex container, all of whose text needs one more span round it.
    flex_parent: Block | None = None


def tags_of(block: Block) -> list[str]:
    return (block.attributes.get(ATTRIBUTE) or "").split()


def first_named(blocks: Iterable[Block], names: Container[str]) -> Block | None:
    """Return the first of the elements that has one of these names."""
    for block in blocks:
        if block.element in names:
            return block
    return None


def is_below(block: Block, outer: Block | None) -> bool:
    """Return whether an element in the range of ``outer`` is inside it, rather than round it or the same."""
    return outer is None or block.index > outer.index


class Elements:
    """The elements of one page that have text."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self._blocks = [block for block in document.blocks if block.end > block.start]
        self._starts = [block.start for block in self._blocks]

    def of_value(self, cell: Cell, inside: Block | None = None) -> Block | None:
        """Return the table cell, the link or else the innermost element that holds the value and nothing else."""
        exact = [block for block in self._holding_only(cell) if block.element != "dl" and is_below(block, inside)]
        if not exact:
            return None
        return first_named(exact, _VALUE_CELLS) or first_named(exact, {"a"}) or exact[-1]

    def of_link(self, cell: Cell) -> Block | None:
        """Return the link with which the range starts."""
        for block in self.within(cell):
            if block.element == "a" and block.start == cell.start:
                return block
        return None

    def of_record(self, cell: Cell) -> Block | None:
        """Return the outermost element that holds the record and nothing else. A list of that one entry comes last."""
        if isinstance(cell, Block) and cell.index > 0 and cell.element not in _NEVER_MARKED:
            return cell
        exact = self._holding_only(cell)
        for block in exact:
            if block.element not in LISTS_AND_TABLES:
                return block
        return exact[0] if exact else None

    def holding(self, cell: Cell) -> list[Block]:
        """Return the nearest elements that hold the range, the innermost first."""
        found: list[Block] = []
        block = self._last_started_at(cell.start)
        while block and len(found) < _MOST_ANCESTORS:  # Unclosed cards nest without end.
            if block.holds(cell):
                found.append(block)
            block = block.parent
        return found

    def within(self, cell: Cell) -> Iterator[Block]:
        for index in range(bisect_left(self._starts, cell.start), bisect_left(self._starts, cell.end)):
            if self._blocks[index].end <= cell.end:
                yield self._blocks[index]

    def pieces(self, cell: Cell, inside: Block | None = None) -> list[Cell]:
        """Return a value that has no one element as the largest elements within it and the lines that are left."""
        if self.is_inline(cell):
            return [cell]
        largest_at: dict[int, Block] = {}
        for block in self.within(cell):
            if block.element not in INLINE_ELEMENTS and block.element not in _NEVER_MARKED and is_below(block, inside):
                largest_at.setdefault(block.start, block)
        found = []
        start = cell.start
        while start < cell.end:
            piece = largest_at.get(start) or Cell(self.document, start, min(self._line_end(start), cell.end))
            found.append(piece)
            start = piece.end + 1
        return found

    def is_inline(self, cell: Cell) -> bool:
        """Return whether all its lines are of one element, so that a span can hold it."""
        first = bisect_right(self.document.line_starts, cell.start) - 1
        blocks = self.document.line_blocks[first : bisect_left(self.document.line_starts, cell.end)]
        return all(block is blocks[0] for block in blocks)

    def span_for(self, cell: Cell) -> NewElement | None:
        """Return a span for the range, or None if a span cannot hold it or would change the layout."""
        if not self.is_inline(cell):
            return None
        parent = self.holding(cell)[0]
        if not is_flex(parent):
            return NewElement("span")
        # A flex container lays out each child as a block. Its text is one such child, and must stay one.
        if "\n" in parent.raw_text or any(is_below(block, parent) for block in self.within(parent)):
            return None
        return NewElement("span", flex_parent=parent)

    def div_for(self, cell: Cell) -> tuple[Cell, NewElement] | None:
        """Return what a div round the range would hold, and that div, or None where no div may stand."""
        parent = self.holding(cell)[0]
        if parent.element not in MAY_HOLD_DIV or is_flex(parent):
            return None
        first = self._child_at(parent, cell.start)
        last = self._child_at(parent, cell.end - 1)
        # A div starts and ends a line, so it must take whole lines.
        start = first.start if first else self._line_start(cell.start)
        end = last.end if last else min(parent.end, self._line_end(cell.end))
        return Cell(self.document, start, end), NewElement("div", first_child=first)

    def labelled_line(self, cell: Cell) -> Cell | None:
        """Return the value's line, if that has the value's label and nothing else."""
        start, end = self._line_start(cell.start), self._line_end(cell.end)
        before, after = self.document.text[start : cell.start], self.document.text[cell.end : end]
        if after.strip(_PUNCTUATION) or before.count(":") > 1:
            return None
        has_known_label = isinstance(cell, LabelledCell) and start <= cell.whole.start < cell.start
        if has_known_label or before.rstrip().endswith(":"):
            return Cell(self.document, start, end)
        return None

    def _child_at(self, parent: Block, position: int) -> Block | None:
        for block in self.holding(Cell(self.document, position, position + 1)):
            if block.parent is parent and block.element not in INLINE_ELEMENTS:
                return block
        return None

    def _holding_only(self, cell: Cell) -> list[Block]:
        """Return the elements that hold the range and nothing else, the outermost first."""
        start, end = self._trimmed(cell)
        found = []
        block = self._last_started_at(start)
        while block and (block.end < end or self._trimmed(block) == (start, end)):
            if block.end >= end and block.element not in _NEVER_MARKED:
                found.append(block)
            block = block.parent
        return found[::-1]

    def _trimmed(self, cell: Cell) -> tuple[int, int]:
        """Return the range without a full stop or an icon at its edge, which any value's own element may have."""
        text, start, end = self.document.text, cell.start, cell.end
        while start < end - 1 and text[start] in _PUNCTUATION:
            start += 1
        while start < end - 1 and text[end - 1] in _PUNCTUATION:
            end -= 1
        return start, end

    def _last_started_at(self, position: int) -> Block | None:
        count = bisect_right(self._starts, position)
        return self._blocks[count - 1] if count else None

    def _line_start(self, position: int) -> int:
        return self.document.text.rfind("\n", 0, position) + 1

    def _line_end(self, position: int) -> int:
        end = self.document.text.find("\n", position)
        return len(self.document.text) if end < 0 else end
