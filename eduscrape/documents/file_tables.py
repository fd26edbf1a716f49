"""A file's tables as plain data, which a worker process can send back."""

from dataclasses import dataclass, field
from typing import TypeVar

from eduscrape.files.cleaning import clean_text
from eduscrape.layout.text import FilePlace

MAX_PAGES = 300
MAX_ROWS = 10_000
MAX_COLUMNS = 100
MAX_CELLS = 150_000
MAX_CHARACTERS = 5_000_000
#: How many of the lines above a table are kept as its title.
TITLE_LINES = 6

_Column = TypeVar("_Column")


class LimitReachedError(Exception):
    """The file holds more than is read."""


@dataclass(slots=True, eq=False)
class FileCell:
    #: A newline parts its paragraphs. Where a line merely wraps, there is a space.
    text: str
    place: FilePlace
    is_bold: bool = False
    #: Whether it is empty because its text was deleted, and not because it is the same as in the row above.
    is_deleted: bool = False


#: A merged cell stands in every place that it covers, and None where there is no cell at all.
FileRow = list[FileCell | None]


@dataclass
class FileTable:
    #: The lines between it and the table before it.
    title: list[str] = field(default_factory=list)
    rows: list[FileRow] = field(default_factory=list)
    #: Whether it may be the rest of the table before it, as on a sheet of its own it may not.
    may_continue: bool = True


@dataclass
class Attachment:
    tables: list[FileTable] = field(default_factory=list)
    #: Whether a part of the file was left unread, so that its lists may be longer.
    is_cut: bool = False
    _rows: int = 0
    _cells: int = 0
    _characters: int = 0

    def count(self, texts: list[str]) -> None:
        """Count a row's cells against the limits."""
        self._rows += 1
        self._cells += len(texts)
        self._characters += sum(map(len, texts))
        if self._rows > MAX_ROWS or self._cells > MAX_CELLS or self._characters > MAX_CHARACTERS:
            raise LimitReachedError

    def within_width(self, columns: list[_Column]) -> list[_Column]:
        """Return as many of a row's places as are read, and note if there are more."""
        if len(columns) > MAX_COLUMNS:
            self.is_cut = True
        return columns[:MAX_COLUMNS]


def own_cells(row: FileRow) -> list[FileCell]:
    """Return each cell once."""
    return [cell for cell in dict.fromkeys(row) if cell]


def filled_cells(row: FileRow) -> list[FileCell]:
    return [cell for cell in own_cells(row) if cell.text]


def tidy(text: str) -> str:
    """Return the clean text, without runs of spaces and empty lines."""
    lines = (" ".join(line.split()) for line in clean_text(text).splitlines())
    return "\n".join(filter(None, lines))
