"""A workbook's visible sheets, each as one table."""

from bisect import bisect_left, bisect_right
from contextlib import closing
from pathlib import Path
from typing import Any
from warnings import catch_warnings

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._reader import WorkSheetParser

from eduscrape.layout.attachments.file_tables import (
    MAX_CELLS,
    MAX_COLUMNS,
    Attachment,
    FileCell,
    FileRow,
    FileTable,
    LimitReachedError,
    tidy,
)
from eduscrape.layout.attachments.number_formats import as_shown

_TRUE = ("1", "true")


def read_tables(path: Path, attachment: Attachment) -> None:
    # Given a path, openpyxl would judge the file by its extension. It warns of every feature that it drops.
    with (
        path.open("rb") as file,
        catch_warnings(action="ignore"),
        closing(load_workbook(file, read_only=True, data_only=True, keep_links=False)) as book,
    ):
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                _read_sheet(sheet, attachment)


def _read_sheet(sheet: Any, attachment: Attachment) -> None:
    """openpyxl's public readers either lose merged cells or make an object for each place that a range declares."""
    book = sheet.parent
    rows: dict[int, dict[int, FileCell]] = {}
    with sheet._get_source() as source:
        parser: Any = WorkSheetParser(source, sheet._shared_strings, True, book.epoch, book._date_formats)
        try:
            for number, found in parser.parse():
                if parser.row_dimensions.pop(str(number), {}).get("hidden") in _TRUE:
                    continue
                cells = (ReadOnlyCell(sheet, **cell) for cell in found if cell["value"] is not None)
                if row := {cell.column: read for cell in cells if (read := _cell(cell, sheet.title)).text}:
                    attachment.count([cell.text for cell in row.values()])
                    rows[number] = row
        finally:  # What was read before a limit is kept.
            columns = _shown_columns(rows, parser)
            attachment.is_cut |= len(columns) > MAX_COLUMNS
            del columns[MAX_COLUMNS:]
            grid: list[FileRow] = [[row.get(column) for column in columns] for row in rows.values()]
            if grid:
                attachment.tables.append(FileTable([sheet.title], grid, may_continue=False))
    _merge(grid, list(rows), columns, parser.merged_cells.mergeCell if parser.merged_cells else [], rows)


def _cell(cell: Any, sheet: str) -> FileCell:
    text = "" if cell.data_type == "e" else tidy(as_shown(cell.value, cell.number_format or ""))
    return FileCell(text, {"sheet": sheet, "cell": f"{get_column_letter(cell.column)}{cell.row}"}, bool(cell.font.b))


def _shown_columns(rows: dict[int, dict[int, FileCell]], parser: Any) -> list[int]:
    hidden = [(int(c["min"]), int(c["max"])) for c in parser.column_dimensions.values() if c.get("hidden") in _TRUE]
    used = {column for row in rows.values() for column in row}
    return sorted(column for column in used if not any(first <= column <= last for first, last in hidden))


def _merge(
    grid: list[FileRow], numbers: list[int], columns: list[int], ranges: list[Any], rows: dict[int, dict[int, FileCell]]
) -> None:
    covered = 0
    for merged in ranges:
        cell = rows.get(merged.min_row, {}).get(merged.min_col)
        first, last = bisect_left(columns, merged.min_col), bisect_right(columns, merged.max_col)
        for row in grid[bisect_left(numbers, merged.min_row) : bisect_right(numbers, merged.max_row)]:
            row[first:last] = [cell] * (last - first)
            covered += last - first + 1
        if covered > MAX_CELLS * 10:
            raise LimitReachedError
