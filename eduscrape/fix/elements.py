"""Which of a page's elements can carry a tag for a range of its text."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from eduscrape.layout.cells import Block, Cell, LabelledCell
from eduscrape.layout.document import Document
from eduscrape.layout.html.looks import is_flex
from eduscrape.layout.html.visibility import INLINE_ELEMENTS
from eduscrape.layout.text import ICON
from eduscrape.markup.page import ATTRIBUTE

_TABLE_CELLS = frozenset({"td", "th", "dd"})
_LISTS = frozenset({"table", "thead", "tbody", "tfoot", "ul", "ol", "dl"})
# Their start tag is often implied, and a tag on the page's root says nothing of where a value is.
_NEVER_MARKED = frozenset({"body", "main", "tbody", "thead", "tfoot"})
_MAY_HOLD_DIV = frozenset(
    {"div", "section", "article", "main", "body", "td", "th", "li", "dd", "blockquote", "details", "center", "form"}
)
_MOST_ANCESTORS = 32
_PUNCTUATION = f" .,;:{ICON}"


class Wrapper(NamedTuple):
    """An element to add, where a value or a record has none of its own."""

    name: str
    #: For a div, the element before which it opens.
    first_child: Block | None = None
    #: A flex container, all of whose text needs one more span round it.
    shield: Block | None = None


def tags_of(block: Block) -> list[str]:
    return (block.attributes.get(ATTRIBUTE) or "").split()


class Elements:
    def __init__(self, document: Document) -> None:
        self.document = document
        self._blocks = [block for block in document.blocks if block.end > block.start]
        self._starts = [block.start for block in self._blocks]

    def of_value(self, cell: Cell, inside: Block | None = None) -> Block | None:
        """The link, the table cell or else the innermost element that holds the value and nothing else."""
        same = [b for b in self._same(cell) if b.element not in _LISTS - {"ul", "ol", "table"} and _is_below(b, inside)]
        preferred = (block for names in (_TABLE_CELLS, ("a",)) for block in same if block.element in names)
        return next(preferred, same[-1] if same else None)

    def of_link(self, cell: Cell) -> Block | None:
        return next((b for b in self.within(cell) if b.element == "a" and b.start == cell.start), None)

    def of_record(self, cell: Cell) -> Block | None:
        """The outermost element that holds the record and nothing else, but not a list of that one entry."""
        if isinstance(cell, Block) and cell.index > 0 and cell.element not in _NEVER_MARKED:
            return cell
        same = self._same(cell)
        return next((block for block in same if block.element not in _LISTS), same[0] if same else None)

    def round(self, cell: Cell) -> list[Block]:
        """The nearest elements that hold the range, the innermost first. Unclosed cards nest without end."""
        index = bisect_left(self._starts, cell.start + 1) - 1
        found: list[Block] = []
        block = self._blocks[index] if index >= 0 else None
        while block and len(found) < _MOST_ANCESTORS:
            found += [block] if block.holds(cell) else []
            block = block.parent
        return found

    def within(self, cell: Cell) -> Iterator[Block]:
        for index in range(bisect_left(self._starts, cell.start), bisect_left(self._starts, cell.end)):
            if self._blocks[index].end <= cell.end:
                yield self._blocks[index]

    def pieces(self, cell: Cell, inside: Block | None = None) -> list[Cell]:
        """A value that has no one element, as the largest elements within it and the lines that are left."""
        if self.is_inline(cell):
            return [cell]
        blocks: dict[int, Block] = {}
        for block in self.within(cell):
            if block.element not in INLINE_ELEMENTS and block.element not in _NEVER_MARKED and _is_below(block, inside):
                blocks.setdefault(block.start, block)
        found: list[Cell] = []
        start = cell.start
        while start < cell.end:
            line_end = self.document.text.find("\n", start, cell.end)
            found.append(blocks.get(start) or Cell(self.document, start, cell.end if line_end < 0 else line_end))
            start = found[-1].end + 1
        return found

    def is_inline(self, cell: Cell) -> bool:
        """Whether all its lines are of one element, so that a span can hold it."""
        first = bisect_left(self.document.line_starts, cell.start + 1) - 1
        blocks = self.document.line_blocks[first : bisect_left(self.document.line_starts, cell.end)]
        return all(block is blocks[0] for block in blocks)

    def span_for(self, cell: Cell) -> Wrapper | None:
        if not self.is_inline(cell):
            return None
        parent = self.round(cell)[0]
        if not is_flex(parent):
            return Wrapper("span")
        # A flex container lays out each child as a block. Its text is one such child, and must stay one.
        has_only_text = (
            all(block.index <= parent.index for block in self.within(parent)) and "\n" not in parent.raw_text
        )
        return Wrapper("span", shield=parent) if has_only_text else None

    def line_round(self, cell: Cell) -> Cell | None:
        """The value together with its label, if they are all of a line."""
        whole = cell.whole if isinstance(cell, LabelledCell) else cell
        text = self.document.text
        start, end = text.rfind("\n", 0, cell.start) + 1, (text.find("\n", cell.end) + 1 or len(text) + 1) - 1
        has_label = start <= whole.start < cell.start or (
            start < cell.start and text[start : cell.start].rstrip().endswith(":")
        )
        is_all = not text[cell.end : end].strip(_PUNCTUATION) and text.count(":", start, cell.start) <= 1
        return Cell(self.document, start, end) if has_label and is_all else None

    def siblings_round(self, cell: Cell) -> tuple[Cell, Wrapper] | None:
        """What a div round the range would hold. None where no div may stand."""
        parent = self.round(cell)[0]
        if parent.element not in _MAY_HOLD_DIV or is_flex(parent):
            return None
        first, last = (self._child_at(parent, position) for position in (cell.start, cell.end - 1))
        text = self.document.text
        # A div starts and ends a line, so it must take whole lines.
        start = first.start if first else text.rfind("\n", 0, cell.start) + 1
        end = last.end if last else min(parent.end, (text.find("\n", cell.end) + 1 or len(text) + 1) - 1)
        return Cell(self.document, start, end), Wrapper("div", first_child=first)

    def _child_at(self, parent: Block, position: int) -> Block | None:
        chain = self.round(Cell(self.document, position, position + 1))
        return next((b for b in chain if b.parent is parent and b.element not in INLINE_ELEMENTS), None)

    def _same(self, cell: Cell) -> list[Block]:
        """The elements that hold the range and nothing else, the outermost first."""
        start, end = self._trimmed(cell)
        index = bisect_left(self._starts, start + 1) - 1
        found = []
        block = self._blocks[index] if index >= 0 else None
        while block and (block.end < end or self._trimmed(block) == (start, end)):
            if block.end >= end and block.element not in _NEVER_MARKED:
                found.append(block)
            block = block.parent
        return found[::-1]

    def _trimmed(self, cell: Cell) -> tuple[int, int]:
        """A full stop or an icon at an element's edge does not keep it from being the value's own."""
        text, start, end = self.document.text, cell.start, cell.end
        while start < end - 1 and text[start] in _PUNCTUATION:
            start += 1
        while start < end - 1 and text[end - 1] in _PUNCTUATION:
            end -= 1
        return start, end


def _is_below(block: Block, outer: Block | None) -> bool:
    return outer is None or block.index > outer.index
