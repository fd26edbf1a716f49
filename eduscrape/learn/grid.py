"""A table as it is drawn: cells that span rows or columns stand in every place that they cover."""

from collections.abc import Callable, Iterator
from functools import cached_property

from eduscrape.learn.dom import Element, is_shown, text_of
from eduscrape.markup.reader import cell_span, row_span

CELLS = ("td", "th")
_MAX_COLUMNS = 200
_NUMBER_SIGNS = ("№", "#", "n п/п", "п/п")


def table_of(row: Element) -> Element | None:
    return next(row.iterancestors("table"), None)


class Grid:
    def __init__(self, table: Element, looks_like_header: Callable[[list[str]], bool] = lambda texts: False) -> None:
        self.table = table
        self._looks_like_header = looks_like_header
        self.own_cells = {row: list(row.iterchildren(*CELLS)) for row in _rows_of(table)}
        self.has_spans = any(
            row_span(cell.get("rowspan")) > 1 or cell_span(cell.get("colspan")) > 1
            for cells in self.own_cells.values()
            for cell in cells
            if cell.get("rowspan") or cell.get("colspan")
        )
        self.places = self._lay_out() if self.has_spans else self.own_cells

    def cell(self, row: Element, tag: str, number: int) -> Element | None:
        """What ``td[number]`` would select if nothing spanned. A cell that spans columns stands in its first."""
        places = [cell for cell in self.places.get(row, ()) if cell.tag == tag]
        if not 0 < number <= len(places) or (number > 1 and places[number - 2] is places[number - 1]):
            return None
        return places[number - 1]

    def number_of(self, cell: Element, row: Element) -> int | None:
        places = [other for other in self.places.get(row, ()) if other.tag == cell.tag]
        return places.index(cell) + 1 if cell in places else None

    def is_band(self, row: Element) -> bool:
        """A subheading or a spacer: one cell across a wider table."""
        return self.width > 1 and len(set(self.places[row])) < 2 and (self.width > 2 or len(self.places[row]) != 1)

    @cached_property
    def width(self) -> int:
        return max(map(len, self.places.values()), default=0)

    @cached_property
    def header_rows(self) -> list[Element]:
        """The rows above the data."""
        found: list[Element] = []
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
        rows = [self.places[row] for row in self.header_rows if not _numbers_columns(self._texts(row))]
        columns = (
            dict.fromkeys(cells[column] for cells in rows if column < len(cells)) for column in range(self.width)
        )
        return [tuple(filter(None, map(text_of, cells))) for cells in columns]

    @cached_property
    def other_rows(self) -> list[Element]:
        """The header, and its repeats further down."""
        headers = {tuple(self._texts(row)) for row in self.header_rows}
        starts = {texts[0] for texts in headers if texts}
        return [
            row
            for row, cells in self.own_cells.items()
            if cells
            and (
                (self.header_rows and all(cell.tag == "th" for cell in cells))
                or (starts and text_of(cells[0]) in starts and tuple(self._texts(row)) in headers)
            )
        ]

    @cached_property
    def data_rows(self) -> list[Element]:
        others = set(self.other_rows)
        return [row for row, cells in self.own_cells.items() if cells and row not in others and not self.is_band(row)]

    def _texts(self, row: Element) -> list[str]:
        return [text_of(cell) for cell in self.own_cells[row]]

    def _is_header(self, row: Element, below: list[Element] | None) -> bool:
        cells, texts = self.own_cells[row], self._texts(row)
        if not cells:
            return False
        if row.getparent().tag == "thead" or all(cell.tag == "th" for cell in cells):  # type: ignore[union-attr]
            return True
        if _numbers_columns(texts) or self._looks_like_header(texts):
            return True
        if not below or not any(texts):
            return False
        is_set_apart = _is_bold(cells) and not _is_bold(self.own_cells[below[0]])
        numbers_rows = texts[0].lower().startswith(_NUMBER_SIGNS) and not _has_digit(texts[0])
        return is_set_apart or numbers_rows or self._heads_numbers(texts, below)

    def _heads_numbers(self, texts: list[str], below: list[Element]) -> bool:
        """Words, with no digit among them, over a column in which every cell has digits."""
        if len(below) < 3 or len(texts) < 2 or not all(len(text) > 1 for text in texts) or any(map(_has_digit, texts)):
            return False
        columns = zip(*(map(text_of, self.places[row]) for row in below), strict=False)
        return any(all(map(_has_digit, column)) for column in columns)

    def _lay_out(self) -> dict[Element, list[Element]]:
        places: dict[Element, list[Element]] = {}
        hanging: dict[int, tuple[Element, int]] = {}
        group = None
        for row, cells in self.own_cells.items():
            if row.getparent() is not group:  # No cell spans out of its thead or tbody.
                group, hanging = row.getparent(), {}
            # Generators repeat spanning cells in hidden ones, which take no place on the screen.
            shown = iter([cell for cell in cells if is_shown(cell)] or cells)
            line = places[row] = []
            above, hanging = hanging, {}
            while len(line) < _MAX_COLUMNS:
                if len(line) in above:
                    (cell, rows_left), columns = above[len(line)], 1
                elif (own := next(shown, None)) is not None:
                    cell, rows_left, columns = own, row_span(own.get("rowspan")), cell_span(own.get("colspan"))
                elif any(column > len(line) for column in above):  # A short row, with a gap before a spanning cell.
                    cell, rows_left, columns = row.makeelement("td"), 1, 1
                else:
                    break
                for _ in range(min(columns, _MAX_COLUMNS)):
                    if rows_left > 1:
                        hanging[len(line)] = (cell, rows_left - 1)
                    line.append(cell)
        return places


class Grids(dict[Element, Grid]):
    """The grid of each table, made when it is first asked for."""

    def __missing__(self, table: Element) -> Grid:
        self[table] = Grid(table)
        return self[table]

    def of_row(self, row: Element) -> Grid | None:
        table = table_of(row) if row.tag == "tr" else None
        return None if table is None or row not in self[table].places else self[table]


def _rows_of(table: Element) -> Iterator[Element]:
    """The table's own rows, even if a form or a div stands between, but not those of the tables in its cells."""
    stack = [iter(table)]
    while stack:
        if (child := next(stack[-1], None)) is None:
            stack.pop()
        elif child.tag == "tr":
            yield child
        elif child.tag != "table":
            stack.append(iter(child))


def _numbers_columns(texts: list[str]) -> bool:
    return len(texts) > 2 and texts == [str(number) for number in range(1, len(texts) + 1)]


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _is_bold(cells: list[Element]) -> bool:
    return all(
        cell.tag == "th"
        or "".join(text_of(cell).split()) == "".join("".join(map(text_of, cell.iter("b", "strong"))).split())
        for cell in cells
    )
