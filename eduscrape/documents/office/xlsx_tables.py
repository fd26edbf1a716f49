"""A workbook's visible sheets, each as one table."""

from bisect import bisect_left, bisect_right
from pathlib import Path
from zipfile import ZipFile

from openpyxl.utils import get_column_letter
from openpyxl.worksheet.cell_range import CellRange

from eduscrape.documents.file_tables import (
    MAX_CELLS,
    MAX_COLUMNS,
    Attachment,
    FileCell,
    FileRow,
    FileTable,
    LimitReachedError,
    tidy,
)
from eduscrape.documents.office.number_formats import as_shown
from eduscrape.files.office_package import OfficePackage
from eduscrape.files.sheet_reader import SheetCell, SheetReader, Workbook

#: The filled cells, by the numbers of their rows and columns.
_Rows = dict[int, dict[int, FileCell]]


def read_xlsx_tables(path: Path, attachment: Attachment) -> None:
    with ZipFile(path) as archive:
        for sheet in Workbook(OfficePackage(archive)).visible_sheets():
            _read_sheet(sheet, attachment)


def _read_sheet(sheet: SheetReader, attachment: Attachment) -> None:
    rows: _Rows = {}
    try:
        for row in sheet.rows():
            cells = {} if row.is_hidden else _filled_cells(row.cells, sheet.title)
            if cells:
                attachment.count([cell.text for cell in cells.values()])
                rows[row.number] = cells
    finally:  # What was read before a limit is kept.
        columns = _shown_columns(rows, sheet.hidden_columns)
        attachment.is_cut |= len(columns) > MAX_COLUMNS
        del columns[MAX_COLUMNS:]
        grid: list[FileRow] = [[cells.get(column) for column in columns] for cells in rows.values()]
        if grid:
            attachment.tables.append(FileTable([tidy(sheet.title)], grid, may_continue=False))
    _merge(grid, rows, columns, sheet.merged)


def _filled_cells(cells: list[SheetCell], sheet: str) -> dict[int, FileCell]:
    filled = {}
    for cell in cells:
        if cell.value is None or cell.is_error:
            continue
        if text := tidy(as_shown(cell.value, cell.style.number_format)):
            address = f"{get_column_letter(cell.column)}{cell.row}"
            filled[cell.column] = FileCell(text, {"sheet": sheet, "cell": address}, cell.style.is_bold)
    return filled


def _shown_columns(rows: _Rows, hidden: list[tuple[int, int]]) -> list[int]:
    used = {column for row in rows.values() for column in row}
    return sorted(column for column in used if not any(first <= column <= last for first, last in hidden))


def _merge(grid: list[FileRow], rows: _Rows, columns: list[int], ranges: list[CellRange]) -> None:
    numbers, covered = list(rows), 0
    for merged in ranges:
        cell = rows.get(merged.min_row, {}).get(merged.min_col)
        first, last = bisect_left(columns, merged.min_col), bisect_right(columns, merged.max_col)
        for row in grid[bisect_left(numbers, merged.min_row) : bisect_right(numbers, merged.max_row)]:
            row[first:last] = [cell] * (last - first)
            covered += last - first + 1
        if covered > MAX_CELLS * 10:
            raise LimitReachedError
