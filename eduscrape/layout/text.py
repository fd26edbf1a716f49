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


_SMALL_NUMBERS = tuple(range(1 << 15))


def shared_number(number: int) -> int:
    """Return one object for all equal small numbers. A run holds a million positions, and each would take 32 bytes."""
    return _SMALL_NUMBERS[number] if number < len(_SMALL_NUMBERS) else number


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

    def set_base(self, href: str) -> None:
        """Obey a ``<base>``, unless it gives no usable address."""
        address = self.absolute(href) or ""
        if "://" in address:
            self.base_url = address

    def absolute(self, href: str) -> str | None:
        return resolve_url(href, self.base_url, self.encoding)

    def all_text(self, start: int = 0, end: int | None = None) -> str:
        return " ".join(self.text[start:end].split())

    def links_in(self, start: int, end: int) -> Sequence[Link]:
        """Return the links that overlap the range."""
        stop = bisect_left(self.link_starts, end)
        if not stop or self.links[stop - 1].end <= start:
            return ()
        first = bisect_left(self.link_starts, start, hi=stop)
        if first and self.links[first - 1].end > start:
            first -= 1
        return self.links[first:stop]

    @cached_property
    def link_starts(self) -> list[int]:
        return [link.start for link in self.links]

    def place_of(self, start: int, end: int) -> Place | None:
        """Return where a range stands in the source, or None if that cannot be told for certain."""
        return None

    def line_of(self, start: int, end: int) -> int | None:
        """Return the source line on which a range starts."""
        return None

    def file_place_of(self, start: int) -> FilePlace:
        """Return where a position stands in a linked file. It is empty for a page."""
        return {}
