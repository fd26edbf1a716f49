"""A cell is the one form in which a value is read: a range of a page's text, with its links and its place."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from eduscrape.layout.text import ICON, FilePlace, PageText, Place


@dataclass(slots=True, eq=False)
class Cell:
    content: PageText
    start: int
    end: int

    @property
    def text(self) -> str:
        """What a visitor reads, on one line."""
        text = self.content.text[self.start : self.end]
        if ICON in text:
            return " ".join(text.replace(ICON, " ").split())
        return text.replace("\n", " ")

    @property
    def raw_text(self) -> str:
        """The range as it stands, so that a position in it is a position in the page."""
        return self.content.text[self.start : self.end]

    @property
    def hrefs(self) -> Sequence[str]:
        """The links on or inside the cell, as written."""
        if self.start == self.end:
            return ()
        return [link.href for link in self.content.links_in(self.start, self.end)] or ()

    @property
    def place(self) -> Place | None:
        return self.content.place_of(self.start, self.end)

    @property
    def line(self) -> int | None:
        return self.content.line_of(self.start, self.end)

    @property
    def file_place(self) -> FilePlace:
        return self.content.file_place_of(self.start)

    def part(self, start: int, end: int | None = None, strip: str = " \n") -> "Cell":
        """Return the cell of ``raw_text[start:end]``, without these characters at its edges."""
        span = range(self.start, self.end)[start:end]
        text = self.content.text[span.start : span.stop]
        first = self.start + start + len(text) - len(text.lstrip(strip))
        return Cell(self.content, first, first + len(text.strip(strip)))

    def through(self, last: "Cell") -> "Cell":
        return Cell(self.content, self.start, last.end)

    def holds(self, other: "Cell") -> bool:
        return self.start <= other.start and other.end <= self.end


@dataclass(slots=True, eq=False)
class Block(Cell):
    """A part of the page's structure: an element, or a row or cell of a table."""

    element: str
    parent: "Block | None"
    #: Its number among the page's blocks, in the order in which they open.
    index: int
    #: The innermost table cell or definition that it is in, or is.
    table_cell: "Block | None"
    #: From 1 to 6 inside a heading, 7 inside what is used as one, such as an accordion's title, and otherwise 0.
    heading_level: int
    #: Other blocks may hold the same object.
    attributes: Mapping[str, str | None]
    #: Where its start tag is in the source's UTF-8. It is None for one that the source only implies.
    offset: int | None = None

    def get(self, attribute: str) -> str:
        """Return an attribute's value, or an empty string."""
        return self.attributes.get(attribute) or ""

    def ancestors(self) -> "list[Block]":
        """Return itself and the blocks round it, from the inside out."""
        found = [self]
        while parent := found[-1].parent:
            found.append(parent)
        return found


@dataclass(slots=True, eq=False)
class Line(Cell):
    #: The innermost block that starts a line of its own.
    block: Block
    #: Where the bold text that opens it ends. Its start if there is none.
    bold_end: int


@dataclass(slots=True, eq=False)
class LabelledCell(Cell):
    """A value with the labels that govern it. It is empty for a label that has no value."""

    #: Its own label: «label:» before it, a known label on the line above, or the first cell of its row.
    label: Cell | None
    #: The headings above it, the nearest last.
    headings: tuple[Cell, ...]
    block: Block
    #: Above 0 if the cell is itself a heading or a bold line, or if its label is.
    heading_level: int

    @property
    def label_text(self) -> str:
        return self.label.text if self.label else ""

    @property
    def whole(self) -> Cell:
        """The label and the value together."""
        if not self.label:
            return self
        return Cell(self.content, min(self.start, self.label.start), max(self.end, self.label.end))
