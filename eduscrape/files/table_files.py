"""Tables as people save them: text, CSV with any usual separator and encoding, or XLSX."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from eduscrape.exceptions import InputError
from eduscrape.files.input_file import InputFile

_SEPARATORS = "\t;,|"
_SAMPLE_LINES = 200
_CODE_FENCE = re.compile(r"```\w*\s*")  # Around a table that was copied from a chat.
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff\x1a]")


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
    """The rows that are not blank, in one table or one for each visible sheet."""
    if file.content.startswith(b"PK\x03\x04"):
        return _read_workbook(file)
    if file.content.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError(f"{file.name}: an old .xls or a protected workbook; save it as .xlsx or CSV")
    text = file.text
    if text.count("\0") * 4 > len(text):
        raise InputError(f"{file.name}: neither text nor XLSX; save it as CSV in UTF-8")
    return [_without_blanks(_read_text(text.replace("\0", "")))]  # Fixed-width exports pad with NUL.


def _read_text(text: str) -> list[TableRow]:
    lines = ["" if _CODE_FENCE.fullmatch(line) else line for line in re.split(r"\r\n|\r|\n", text)]
    if hint := re.fullmatch(r'"?sep=(.)"?\W*', lines[0]):  # Excel's own first line.
        separator, lines[0] = hint[1], ""
    else:
        sample = [line for line in lines[:_SAMPLE_LINES] if not line.startswith("#")]
        separator = max(_SEPARATORS, key=lambda candidate: sum(len(_cells(line, candidate)) > 1 for line in sample))
    try:
        return list(_rows(lines, separator))
    except csv.Error:  # A stray quote would swallow the lines after it.
        return [TableRow(number, _cells(line, separator), line) for number, line in enumerate(lines, 1)]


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

    sheets = [sheet for sheet in read_sheets(file) if sheet.rows]
    return [
        _without_blanks(
            TableRow(line, cells, links=sheet.links.get(line, {}), sheet=sheet.title if sheets[1:] else "")
            for line, cells in sorted(sheet.rows.items())
        )
        for sheet in sheets
    ]


def _without_blanks(rows: Iterable[TableRow]) -> list[TableRow]:
    tidied = (row._replace(cells=list(map(_tidy, row.cells)), text=_tidy(row.text)) for row in rows)
    return [row for row in tidied if any(row.cells) and not row.cells[0].startswith("# ")]


def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())
