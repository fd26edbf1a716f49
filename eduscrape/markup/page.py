"""A page as plain data. No DOM is kept: tags and links are ranges of the page's one string of text."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from eduscrape.layout.cells import Cell
from eduscrape.layout.text import PageText

ATTRIBUTE = "itemprop"
#: The white space that parts the blocks of a page's text.
BLOCK_BREAK = "\f"


@dataclass(slots=True)
class TablePosition:
    """Where an element stands in its innermost table."""

    table: int
    row: int
    rowspan: int


@dataclass(eq=False)
class Content(PageText):
    """What the tags of one page share. Its text includes what is hidden."""

    #: The ``[start, end]`` of each hidden element, by start.
    hidden: list[list[int]] = field(default_factory=list)
    #: The source line of each marked tag, or none if they cannot be told for certain.
    lines: Sequence[int] = ()
    #: Whether the class of some table or block shows it on some screens only.
    varies_by_screen: bool = False

    def shown_text(self, start: int, end: int) -> str:
        """Return the range without the hidden elements inside it. An element hidden as a whole is not "inside"."""
        parts, position = [], start
        for index in range(bisect_left(self.hidden, [start]), len(self.hidden)):
            hidden_start, hidden_end = self.hidden[index]
            if hidden_start >= end:
                break
            if hidden_start >= position and (hidden_start > start or hidden_end < end):
                parts.append(self.text[position:hidden_start])
                position = hidden_end
        parts.append(self.text[position:end])
        return " ".join("".join(parts).split())


@dataclass(slots=True, eq=False)
class MarkedTag(Cell):
    """An element with ``itemprop``, or with an attribute that was meant to be ``itemprop``."""

    content: Content
    #: Its place among the page's marked tags.
    index: int
    #: The attribute's distinct words. None of them if the attribute's own name is misspelt.
    signatures: tuple[str, ...]
    element: str
    #: How many marked tags enclose it.
    depth: int
    hidden: bool
    #: Inside a schema.org item or a breadcrumb trail.
    schema_org: bool
    position: TablePosition | None
    first_link: int
    end_link: int
    has_hidden_parts: bool = False
    #: Rare details, kept apart so that the common tag is cheap to make.
    extras: "TagExtras | None" = None

    @property
    def text(self) -> str:
        """The visible text, or the hidden text if there is no other, on one line."""
        if self.has_hidden_parts and (shown := self.content.shown_text(self.start, self.end)):
            return shown
        text = " ".join(self.content.text[self.start : self.end].split())
        if not text and self.extras:
            return self.extras.value
        return text

    @property
    def hrefs(self) -> Sequence[str]:
        """The links on or inside the tag, as written."""
        if self.first_link == self.end_link:
            return ()
        return [link.href for link in self.content.links[self.first_link : self.end_link]]

    @property
    def line(self) -> int | None:
        return self.content.lines[self.index] if self.content.lines else None


@dataclass(slots=True)
class TagExtras:
    #: The value of an element that has no text: ``content`` of a meta, ``alt`` of an image.
    value: str = ""
    #: The address of an image, or of the link that wraps the tag.
    href: str | None = None
    #: The attribute's name and value where they give no usable signature.
    miswritten: tuple[str, str] | None = None
    #: The block that was written inside this paragraph, and so ended it.
    closed_by: str | None = None


class BuriedTag(NamedTuple):
    """Markup that is in the source but not in the document."""

    name: str
    place: Literal["comment", "script", "script_data"]
    line: int
    snippet: str


@dataclass(slots=True, eq=False)
class Page:
    content: Content
    tags: list[MarkedTag]
    buried: list[BuriedTag]
    wrongly_declared_encoding: str | None
    #: The texts of ``title`` and each ``h1``.
    headings: list[str]
    #: The ``content`` of a meta refresh.
    refresh: str | None
    frames: list[str]
    #: The target of ``<link rel=next>``.
    next_href: str | None

    @property
    def url(self) -> str:
        return self.content.url
