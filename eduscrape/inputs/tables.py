"""Tables as people save them: text, CSV with any usual separator and encoding, or XLSX."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from eduscrape.exceptions import InputError
from eduscrape.inputs.files import InputFile

_SEPARATORS = "\t;,|"
_SAMPLE_LINES = 200
_MAX_UNPACKED = 400 * 1024 * 1024
_MAX_COLUMNS = 200
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufeff\x1a]")


class TableRow(NamedTuple):
    line: int
    cells: list[str]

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


def _read_text(text: str) -> list[tuple[int, list[str]]]:
    lines = re.split(r"\r\n|\r|\n", text)
    if hint := re.fullmatch(r'"?sep=(.)"?\W*', lines[0]):  # Excel's own first line.
        separator, lines[0] = hint[1], ""
    else:
        sample = [line for line in lines[:_SAMPLE_LINES] if not line.startswith("#")]
        separator = max(_SEPARATORS, key=lambda candidate: sum(len(_cells(line, candidate)) > 1 for line in sample))
    try:
        return list(_rows(lines, separator))
    except csv.Error:  # A stray quote would swallow the lines after it.
        return [(number, _cells(line, separator)) for number, line in enumerate(lines, 1)]


def _rows(lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True, strict=True)
    start = 1
    for cells in reader:
        yield start, cells
        start = reader.line_num + 1


def _cells(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True, strict=True), [])
    except csv.Error:
        return line.split(separator)


def _read_workbook(file: InputFile) -> list[list[TableRow]]:
    from openpyxl import load_workbook  # Slow to import, and most runs need no workbook.

    try:
        with zipfile.ZipFile(io.BytesIO(file.content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > _MAX_UNPACKED:
                raise ValueError(f"it unpacks to over {_MAX_UNPACKED:,} bytes")
        with warnings.catch_warnings(action="ignore"):  # It warns of styles and extensions that we do not need.
            workbook = load_workbook(io.BytesIO(file.content), read_only=True, data_only=True)
            tables = []
            for sheet in workbook.worksheets:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()  # Some programs write wrong ones.
                    rows = (row[:_MAX_COLUMNS] for row in sheet.iter_rows(values_only=True))
                    texts = (["" if cell is None else str(cell) for cell in row] for row in rows)
                    tables.append(_without_blanks(enumerate(texts, 1)))
    except Exception as error:  # openpyxl has no error type of its own for a damaged file.
        raise InputError(f"{file.name}: not a readable XLSX workbook: {error}") from None
    return tables


def _without_blanks(rows: Iterable[tuple[int, list[str]]]) -> list[TableRow]:
    tidied = (TableRow(line, [" ".join(_INVISIBLE.sub("", cell).split()) for cell in cells]) for line, cells in rows)
    return [row for row in tidied if any(row.cells) and not row.cells[0].startswith("# ")]
