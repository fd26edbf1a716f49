"""Tables as people save them: text, CSV with any usual separator and encoding, or XLSX."""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from eduscrape.exceptions import InputError
from eduscrape.files.cleaning import one_line
from eduscrape.files.input_file import InputFile

if TYPE_CHECKING:
    from eduscrape.files.workbooks import Sheet, SheetCell

_SEPARATORS = "\t;,|"
_SEPARATOR_HINT = re.compile(r'"?sep=(.)"?\W*')  # Excel's own first line.
_SAMPLE_LINES = 200
_MAX_COLUMNS = 200
_CONTROL = re.compile("[\0-\x08]")
_CODE_FENCE = re.compile(r"```\w*\s*")  # Around a table that was copied from a chat.


class TableRow(NamedTuple):
    line: int
    cells: list[str]
    #: The row as it was typed, in a text file.
    text: str = ""
    #: The targets of a workbook's links, by column.
    links: Mapping[int, str] = {}
    #: The sheet's name, in a workbook of several.
    sheet: str = ""

    @property
    def place(self) -> str:
        return f"line {self.line} of sheet {self.sheet!r}" if self.sheet else f"line {self.line}"

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def read_tables(file: InputFile) -> list[list[TableRow]]:
    """Return the rows that are not blank, in one table or in one for each visible sheet."""
    if file.content.startswith(b"PK\x03\x04"):
        return _read_workbook(file)
    if file.content.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError(f"{file.name}: an old .xls or a protected workbook; save it as .xlsx or CSV")
    text = file.text
    if len(_CONTROL.findall(text)) * 4 > len(text):  # As in UTF-16 without a BOM.
        raise InputError(f"{file.name}: neither XLSX nor text in a known encoding; save it as CSV in UTF-8")
    # Fixed-width exports pad with NUL, and DOS programs end a file with Ctrl-Z.
    return [_without_blanks(_read_text(text.replace("\0", "").replace("\x1a", "")))]


def _read_text(text: str) -> list[TableRow]:
    lines = ["" if _CODE_FENCE.fullmatch(line) else line for line in re.split(r"\r\n|\r|\n", text)]
    hint = _SEPARATOR_HINT.fullmatch(lines[0])
    if hint:
        separator = hint[1]
        lines[0] = ""
    else:
        separator = _likeliest_separator(lines)
    try:
        return list(_rows(lines, separator))
    except csv.Error:  # A stray quote would swallow the lines after it.
        return [TableRow(number, _cells(line, separator), line) for number, line in enumerate(lines, 1)]


def _likeliest_separator(lines: list[str]) -> str:
    sample = [line for line in lines[:_SAMPLE_LINES] if not line.startswith("#")]

    def lines_parted_by(separator: str) -> int:
        return sum(len(_cells(line, separator)) > 1 for line in sample)

    return max(_SEPARATORS, key=lines_parted_by)


def _rows(lines: list[str], separator: str) -> Iterator[TableRow]:
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True, strict=True)
    start = 1
    for cells in reader:
        yield TableRow(start, cells, " ".join(lines[start - 1 : reader.line_num]))
        start = reader.line_num + 1


def _cells(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True, strict=True), [])
    except csv.Error:
        return line.split(separator)


def _read_workbook(file: InputFile) -> list[list[TableRow]]:
    from eduscrape.files.workbooks import read_sheets  # Slow to import, and most runs need no workbook.

    try:
        sheets = [sheet for sheet in read_sheets(file.content) if sheet.cells]
    except Exception as error:
        cause = error.__cause__ or error  # openpyxl hides a flaw behind three lines that do not name it.
        raise InputError(f"{file.name}: not a readable XLSX workbook: {cause}; save it as CSV") from None
    tables = []
    for sheet in sheets:
        title = sheet.title if len(sheets) > 1 else ""
        tables.append(_without_blanks(_sheet_row(line, cells, title) for line, cells in _cells_by_line(sheet).items()))
    return tables


def _cells_by_line(sheet: "Sheet") -> dict[int, dict[int, "SheetCell"]]:
    """Return the cells by the number of their line and the index of their column."""
    lines: dict[int, dict[int, SheetCell]] = {}
    for cell in sheet.cells:
        if cell.column <= _MAX_COLUMNS:
            lines.setdefault(cell.row, {})[cell.column - 1] = cell
    # A merged cell is repeated only downwards: a title that is merged across the table stays one cell.
    for area in sheet.merged:
        column = area.min_col - 1
        top = lines.get(area.min_row, {}).get(column)
        for line in range(area.min_row, area.max_row + 1):
            if top and line in lines:
                lines[line].setdefault(column, top)
    return lines


def _sheet_row(line: int, cells: Mapping[int, "SheetCell"], title: str) -> TableRow:
    texts = [cells[column].text if column in cells else "" for column in range(max(cells) + 1)]
    links = {column: cell.link for column, cell in cells.items() if cell.link}
    return TableRow(line, texts, links=links, sheet=title)


def _without_blanks(rows: Iterable[TableRow]) -> list[TableRow]:
    tidied = (row._replace(cells=list(map(one_line, row.cells)), text=one_line(row.text)) for row in rows)
    return [row for row in tidied if any(row.cells) and not row.cells[0].startswith("# ")]
