"""Known values in a table, whose headings name the fields."""

import re
from collections.abc import Callable, Iterator

from eduscrape.files.input_file import InputFile
from eduscrape.files.table_files import TableRow, read_tables
from eduscrape.learn.known_headers import field_names, split_header

_TITLE_ROWS = 10
_WHOLE_NUMBER = re.compile(r"^(\d+)[.,]0$")  # As a spreadsheet may export 12.
_SPACED = re.compile(r"[,;] ")  # As in prose. Programs write no space after a separator.
Remark = Callable[[TableRow, str], None]


def read_columns(file: InputFile, remark: Callable[[str], None]) -> Iterator[tuple[str, str]]:
    """Yield each field with each of its values."""

    def remark_on(row: TableRow, text: str) -> None:
        remark(f"{file.name}, {row.place}: {text}")

    for rows in filter(None, read_tables(file)):
        header_rows, body = split_header(_from_header_down(rows, remark_on), file.name)
        fields = field_names(header_rows)
        header_cells = [row.cells for row in header_rows]
        for row in body:
            if row.text and any(row.cells[len(fields) :]):
                remark_on(row, "more cells than headings, so the row is left out; put a value with a comma in quotes")
                continue
            if row.cells in header_cells:
                continue
            for column, field in enumerate(fields):
                if field:
                    yield field, _WHOLE_NUMBER.sub(r"\1", row.cell(column))


def _from_header_down(rows: list[TableRow], remark: Remark) -> list[TableRow]:
    """Return the rows below any title. A lone first cell may instead head one column, whose values have commas."""
    rows = _without_title(rows, remark)
    start = _first_wide_row(rows)
    if len(rows[0].cells) > 1 or not rows[0].text:
        return rows[start:]
    header, *body = rows[start:]
    if start and _could_head(header, body):
        is_prose = len(_SPACED.findall(header.text)) >= len(header.cells) - 1
        if not is_prose:
            return rows[start:]
        remark(rows[0], f"read as one column, {rows[0].cells[0]!r}; if this line is a title, delete it")
    return [row._replace(cells=[row.text]) if len(row.cells) > 1 else row for row in rows]


def _first_wide_row(rows: list[TableRow]) -> int:
    """Return the index of the first row near the top that has several filled cells, or 0."""
    for index, row in enumerate(rows[:_TITLE_ROWS]):
        if len(row.filled) > 1:
            return index
    return 0


def _could_head(header: TableRow, body: list[TableRow]) -> bool:
    is_worded = all(any(map(str.isalpha, cell)) for cell in header.filled)
    wide_rows = sum(len(row.cells) > 1 for row in body)
    return is_worded and wide_rows * 2 > len(body)


def _row_after_blank_line(rows: list[TableRow]) -> int:
    """Return the index of the first row near the top that follows a blank line, or 0."""
    for index in range(1, min(len(rows) - 1, _TITLE_ROWS)):
        if rows[index].line > rows[index - 1].line + 1:
            return index
    return 0


def _without_title(rows: list[TableRow], remark: Remark) -> list[TableRow]:
    """Return the rows below a title, which is set off by a blank line and is prose or narrower than the table."""
    gap = _row_after_blank_line(rows)
    if not gap or rows[gap + 1].line > rows[gap].line + 1:
        return rows
    above, header = rows[:gap], rows[gap]
    if len(header.filled) > 1 and not _SPACED.search(header.text):
        is_title = all(len(row.filled) == 1 for row in above) or (gap == 1 and bool(_SPACED.search(above[0].text)))
        return rows[gap:] if is_title else rows
    if gap == 1 and len(above[0].filled) == 1:
        if len(above[0].filled[0].split()) <= len(header.filled[0].split()):
            remark(above[0], f"{above[0].filled[0]!r} is taken for the header; if it is a title, delete it")
            return rows
        remark(header, f"taken for the header, below the title {above[0].filled[0]!r}; if not, delete the blank line")
        return rows[gap:]
    return rows
