"""A table as it is drawn: a cell that spans rows or columns stands in every place that it covers."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Generic, TypeVar

from eduscrape.catalogue.phrases import phrase

RowT = TypeVar("RowT")
CellT = TypeVar("CellT")
#: Given the texts of a row, whether they are column headings.
HeaderTest = Callable[[list[str]], bool]

MAX_ROWSPAN = 65534
_MAX_COLUMNS = 200
_SPAN = re.compile(r"\s*\+?(\d{1,9})", re.ASCII)


def column_span(value: str | None, zero: int = 1) -> int:
    """Return a ``colspan``, read as leniently as browsers do."""
    digits = _SPAN.match(value or "")
    return min(int(digits[1]) or zero, MAX_ROWSPAN) if digits else 1


def row_span(value: str | None) -> int:
    """Return a ``rowspan``, in which 0 means all the remaining rows of the group."""
    return column_span(value, zero=MAX_ROWSPAN)


def heads_row_numbers(text: str) -> bool:
    """Return whether it is like «№ п/п»."""
    return text.lower().startswith(tuple(phrase("layout.number_signs"))) and not _has_digit(text)


class Grid(ABC, Generic[RowT, CellT]):
    """The one table model. A subclass says only how its format's rows and cells are asked about."""

    def __init__(self, own_cells: Mapping[RowT, list[CellT]], looks_like_header: HeaderTest | None = None) -> None:
        self.own_cells = own_cells
        self._looks_like_header = looks_like_header

    @abstractmethod
    def text_of(self, cell: CellT) -> str: ...

    @abstractmethod
    def spans(self, cell: CellT) -> tuple[int, int]:
        """Return the rows and the columns that it covers."""

    @abstractmethod
    def blank_cell(self, row: RowT) -> CellT: ...

    @abstractmethod
    def is_heading_cell(self, cell: CellT) -> bool: ...

    @abstractmethod
    def is_bold(self, cell: CellT) -> bool: ...

    @abstractmethod
    def group_of(self, row: RowT) -> object:
        """Return the group of rows out of which no cell spans."""

    @abstractmethod
    def is_in_head(self, row: RowT) -> bool: ...

    def is_shown(self, cell: CellT) -> bool:
        return True

    def links_to_a_file(self, cell: CellT) -> bool:
        return False

    @cached_property
    def has_spans(self) -> bool:
        return any(self.spans(cell) != (1, 1) for cells in self.own_cells.values() for cell in cells)

    @cached_property
    def places(self) -> Mapping[RowT, list[CellT]]:
        """For each row, the cell in each column."""
        return self._lay_out() if self.has_spans else self.own_cells

    @cached_property
    def width(self) -> int:
        return max(map(len, self.places.values()), default=0)

    def is_band(self, row: RowT) -> bool:
        """Return whether it is a subheading or a spacer: one cell across a wider table."""
        cells = self.places[row]
        return self.width > 1 and (not cells or cells[0] is cells[-1]) and (self.width > 2 or len(cells) != 1)

    @cached_property
    def header_rows(self) -> list[RowT]:
        """The rows above the data."""
        found: list[RowT] = []
        rows = [row for row in self.places if not self.is_band(row)]
        for index, row in enumerate(rows):
            is_spanned = bool(found) and not set(self.places[row]).isdisjoint(self.places[found[-1]])
            if not is_spanned and not self._is_header(row, None if found else rows[index + 1 : index + 21]):
                break
            found.append(row)
        return found

    @cached_property
    def headings(self) -> list[tuple[str, ...]]:
        """For each column, the headings over it from the top down."""
        rows = [self.places[row] for row in self.header_rows if not _numbers_columns(self.texts(row))]
        columns = (
            dict.fromkeys(cells[column] for cells in rows if column < len(cells)) for column in range(self.width)
        )
        return [tuple(filter(None, map(self.text_of, cells))) for cells in columns]

    @cached_property
    def other_rows(self) -> list[RowT]:
        """The header, and its repeats further down."""
        headers = {tuple(self.texts(row)) for row in self.header_rows}
        starts = {texts[0] for texts in headers if texts}
        found = []
        for row, cells in self.own_cells.items():
            if not cells or not headers:
                continue
            is_repeat = self.text_of(cells[0]) in starts and tuple(self.texts(row)) in headers
            if is_repeat or all(map(self.is_heading_cell, cells)):
                found.append(row)
        return found

    @cached_property
    def data_rows(self) -> list[RowT]:
        others = set(self.other_rows)
        return [row for row, cells in self.own_cells.items() if cells and row not in others and not self.is_band(row)]

    def texts(self, row: RowT) -> list[str]:
        return list(map(self.text_of, self.own_cells[row]))

    def _is_header(self, row: RowT, below: Sequence[RowT] | None) -> bool:
        cells, texts = self.own_cells[row], self.texts(row)
        if not cells:
            return False
        if self.is_in_head(row) or all(map(self.is_heading_cell, cells)):
            return True
        if any(map(self.links_to_a_file, cells)):  # «Учебный план» is a heading's words, and here a link's.
            return False
        if _numbers_columns(texts) or (self._looks_like_header and self._looks_like_header(texts)):
            return True
        if not below or not any(texts):
            return False
        is_set_apart = self._all_bold(row) and not self._all_bold(below[0])
        opens_with_number_sign = heads_row_numbers(texts[0]) and texts[1:] != ["1"]  # That opens one record's labels.
        return is_set_apart or opens_with_number_sign or self._heads_numbers(row, below)

    def _all_bold(self, row: RowT) -> bool:
        return all(self.is_heading_cell(cell) or self.is_bold(cell) for cell in self.own_cells[row])

    def _heads_numbers(self, header: RowT, below: Sequence[RowT]) -> bool:
        """Return whether words with no digit among them stand over a column in which every cell has digits."""
        texts = self.texts(header)
        if len(below) < 2 or len(texts) < 2 or not all(len(text) > 1 for text in texts) or any(map(_has_digit, texts)):
            return False
        # A header that spans rows has its lower part among these.
        data = [row for row in below if set(self.places[row]).isdisjoint(self.places[header])]
        columns = zip(*(map(self.text_of, self.places[row]) for row in data), strict=False)
        return any(all(map(_has_digit, column)) for column in columns)

    def _lay_out(self) -> dict[RowT, list[CellT]]:
        places: dict[RowT, list[CellT]] = {}
        hanging: dict[int, tuple[CellT, int]] = {}
        group = None
        for row, cells in self.own_cells.items():
            if self.group_of(row) is not group:
                group, hanging = self.group_of(row), {}
            # Generators repeat spanning cells in hidden ones, which take no place on the screen.
            shown = iter([cell for cell in cells if self.is_shown(cell)] or cells)
            line = places[row] = []
            above, hanging = hanging, {}
            while len(line) < _MAX_COLUMNS:
                if len(line) in above:
                    (cell, rows_left), columns = above[len(line)], 1
                elif (own := next(shown, None)) is not None:
                    cell, (rows_left, columns) = own, self.spans(own)
                elif any(column > len(line) for column in above):  # A short row, with a gap before a spanning cell.
                    cell, rows_left, columns = self.blank_cell(row), 1, 1
                else:
                    break
                for _ in range(min(columns, _MAX_COLUMNS)):
                    if rows_left > 1:
                        hanging[len(line)] = (cell, rows_left - 1)
                    line.append(cell)
        return places


def _numbers_columns(texts: list[str]) -> bool:
    return len(texts) > 2 and [text.rstrip(".") for text in texts] == [str(n) for n in range(1, len(texts) + 1)]


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))
