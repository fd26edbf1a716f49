"""The text of a page as one string, of which every value is a range."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from typing_extensions import TypedDict

from eduscrape.files.urls import resolve_url

#: Stands in the text for a link that shows only an icon, so that the link has a line.
ICON = "\ufffc"


class Place(NamedTuple):
    """A range of the source's original bytes, and the line on which it starts."""

    start: int
    end: int
    line: int


class FilePlace(TypedDict, total=False):
    """A PDF's page, a Word file's table and row, or a workbook's sheet and cell. Numbers start at 1."""

    page: int
    table: int
    row: int
    sheet: str
    cell: str


@dataclass(slots=True, eq=False)
class Link:
    href: str
    start: int
    end: int = 0
    rel: str = ""
    #: Its ``title``, or the ``alt`` of its picture.
    title: str = ""


@dataclass(eq=False)
class PageText:
    url: str
    base_url: str
    encoding: str
    text: str = ""
    #: By start.
    links: list[Link] = field(default_factory=list)

    def absolute(self, href: str) -> str | None:
        return resolve_url(href, self.base_url, self.encoding)

    def all_text(self, start: int = 0, end: int | None = None) -> str:
        return " ".join(self.text[start:end].split())

    def links_in(self, start: int, end: int) -> Sequence[Link]:
        """The links that overlap the range."""
        stop = bisect_left(self.link_starts, end)
        if not stop or self.links[stop - 1].end <= start:
            return ()
        first = bisect_left(self.link_starts, start, hi=stop)
        return self.links[first - bool(first and self.links[first - 1].end > start) : stop]

    @cached_property
    def link_starts(self) -> list[int]:
        return [link.start for link in self.links]

    @cached_property
    def link_mask(self) -> bytearray:
        """A byte for each character, which is 1 in a link and where an empty link stands."""
        mask, marked_to = bytearray(len(self.text) + 1), 0
        for link in self.links:
            start, end = max(link.start, marked_to), max(link.end, link.start + 1)
            if start < end:
                mask[start:end], marked_to = b"\1" * (end - start), end
        return mask

    def place_of(self, start: int, end: int) -> Place | None:
        """Where a range stands in the source, or None if that cannot be told for certain."""
        return None

    def line_of(self, start: int, end: int) -> int | None:
        """The source line on which a range starts."""
        return None

    def file_place_of(self, start: int) -> FilePlace:
        """Empty unless the text is a linked file's."""
        return {}
