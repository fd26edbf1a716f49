"""The table grid over lxml's elements, which wrappers select."""

from collections.abc import Iterator

from eduscrape.layout.grid import Grid, column_span, row_span
from eduscrape.learn.dom import Element, is_shown, text_of

CELLS = ("td", "th")


def table_of(row: Element) -> Element | None:
    return next(row.iterancestors("table"), None)


class DomGrid(Grid[Element, Element]):
    def __init__(self, table: Element) -> None:
        super().__init__({row: list(row.iterchildren(*CELLS)) for row in _rows_of(table)})
        self.table = table

    def cell(self, row: Element, tag: str, number: int) -> Element | None:
        """Return what ``td[number]`` would select if nothing spanned. A cell that spans stands in its first column."""
        places = [cell for cell in self.places.get(row, ()) if cell.tag == tag]
        if not 0 < number <= len(places):
            return None
        cell = places[number - 1]
        if number > 1 and places[number - 2] is cell:
            return None
        return cell

    def number_of(self, cell: Element, row: Element) -> int | None:
        places = [other for other in self.places.get(row, ()) if other.tag == cell.tag]
        return places.index(cell) + 1 if cell in places else None

    def text_of(self, cell: Element) -> str:
        return text_of(cell)

    def spans(self, cell: Element) -> tuple[int, int]:
        rows, columns = cell.get("rowspan"), cell.get("colspan")
        return (row_span(rows), column_span(columns)) if rows or columns else (1, 1)

    def blank_cell(self, row: Element) -> Element:
        return row.makeelement("td")

    def is_heading_cell(self, cell: Element) -> bool:
        return cell.tag == "th"

    def is_bold(self, cell: Element) -> bool:
        bold_text = "".join(map(text_of, cell.iter("b", "strong")))
        return text_of(cell).replace(" ", "") == bold_text.replace(" ", "")

    def group_of(self, row: Element) -> object:
        return row.getparent()

    def is_in_head(self, row: Element) -> bool:
        return (parent := row.getparent()) is not None and parent.tag == "thead"

    def is_shown(self, cell: Element) -> bool:
        return is_shown(cell)


class Grids(dict[Element, DomGrid]):
    """The grid of each table, made when it is first asked for."""

    def __missing__(self, table: Element) -> DomGrid:
        self[table] = DomGrid(table)
        return self[table]

    def of_row(self, row: Element) -> DomGrid | None:
        """Return the grid that has this row, or None if the element is no table's row."""
        if row.tag != "tr":
            return None
        table = table_of(row)
        if table is None or row not in self[table].places:
            return None
        return self[table]


def _rows_of(table: Element) -> Iterator[Element]:
    """Yield the table's own rows, even if a form or a div stands between, but not those of tables in its cells."""
    stack = [iter(table)]
    while stack:
        if (child := next(stack[-1], None)) is None:
            stack.pop()
        elif child.tag == "tr":
            yield child
        elif child.tag != "table":
            stack.append(iter(child))
