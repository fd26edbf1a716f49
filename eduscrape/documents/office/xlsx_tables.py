"""A workbook's visible sheets, each as one table."""

from bisect import bisect_left, bisect_right
from pathlib import Path

from openpyxl.utils import get_column_letter
from openpyxl.worksheet.cell_range import CellRange

from eduscrape.documents.file_tables import Attachment, FileCell, FileRow, FileTable, LimitReachedError, tidy
from eduscrape.files.workbooks import Sheet, WorkbookTooLargeError, read_sheets

#: The filled cells, by the numbers of their rows and columns.
_Rows = dict[int, dict[int, FileCell]]


def read_xlsx_tables(path: Path, attachment: Attachment) -> None:
    try:
        sheets = read_sheets(path.read_bytes())
    except WorkbookTooLargeError:
        raise LimitReachedError from None
    for sheet in sheets:
        _add_table(sheet, attachment)


def _add_table(sheet: Sheet, attachment: Attachment) -> None:
    rows: _Rows = {}
    try:
        for number, cells in _shown_rows(sheet).items():
            attachment.count([cell.text for cell in cells.values()])
            rows[number] = cells
    finally:  # What was read before a limit is kept.
        if rows:
            columns = sorted(set().union(*rows.values()) - sheet.hidden_columns)
            grid = _grid(rows, attachment.within_width(columns), sheet.merged)
            attachment.tables.append(FileTable([tidy(sheet.title)], grid, may_continue=False))


def _shown_rows(sheet: Sheet) -> _Rows:
    rows: _Rows = {}
    for cell in sheet.cells:
        text = tidy(cell.text)
        if text and not cell.is_faulty and cell.row not in sheet.hidden_rows:
            address = f"{get_column_letter(cell.column)}{cell.row}"
            row = rows.setdefault(cell.row, {})
            row[cell.column] = FileCell(text, {"sheet": sheet.title, "cell": address}, cell.is_bold)
    return rows


def _grid(rows: _Rows, columns: list[int], merged: list[CellRange]) -> list[FileRow]:
    """Return the rows with each merged cell in every place that it covers."""
    grid: list[FileRow] = [list(map(cells.get, columns)) for cells in rows.values()]
    numbers = list(rows)
    for area in merged:
        cell = rows.get(area.min_row, {}).get(area.min_col)
        first, last = bisect_left(columns, area.min_col), bisect_right(columns, area.max_col)
        for row in grid[bisect_left(numbers, area.min_row) : bisect_right(numbers, area.max_row)]:
            row[first:last] = [cell] * (last - first)
    return grid
