"""The sheets of an XLSX workbook as a person sees them: formatted values, merged cells and links."""

import io
import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from zipfile import ZipFile

from openpyxl.worksheet.cell_range import CellRange

from eduscrape.exceptions import InputError
from eduscrape.files.cell_formats import format_cell
from eduscrape.files.input_file import InputFile
from eduscrape.files.office_package import OfficePackage
from eduscrape.files.sheet_reader import SheetCell, SheetReader, Workbook

_MAX_UNPACKED = 400 * 1024 * 1024
_MAX_COLUMNS = 200
_HYPERLINK = re.compile(r'\s*HYPERLINK\(\s*"([^"]*)"\s*(?:\)|[,;]\s*(?:"((?:[^"]|"")*)")?)', re.IGNORECASE)


@dataclass
class Sheet:
    title: str
    #: By the row's number, for rows that are not blank.
    rows: dict[int, list[str]]
    #: By the row's number and the column's index.
    links: dict[int, dict[int, str]] = field(default_factory=dict)

    def put(self, line: int, column: int, text: str = "", link: str = "") -> None:
        """Give the cell a link, and a text unless it has one."""
        if column < _MAX_COLUMNS:
            cells = self.rows.setdefault(line, [])
            cells += [""] * (column + 1 - len(cells))
            cells[column] = cells[column] or text
            if link:
                self.links.setdefault(line, {})[column] = link


def read_sheets(file: InputFile) -> list[Sheet]:
    """Return the visible sheets."""
    try:
        with ZipFile(io.BytesIO(file.content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > _MAX_UNPACKED:
                raise ValueError(f"it unpacks to over {_MAX_UNPACKED:,} bytes")
            return [_read_sheet(source) for source in Workbook(OfficePackage(archive)).visible_sheets()]
    except Exception as error:  # Damage shows as an error of the archive, of the XML, or of any value in it.
        raise InputError(f"{file.name}: not a readable XLSX workbook: {error}") from None


def _read_sheet(source: SheetReader) -> Sheet:
    sheet = Sheet(source.title, {})
    for row in source.rows():
        for cell in row.cells:
            text, link = _text_and_link(cell)
            if text or link:
                sheet.put(cell.row, cell.column - 1, text, link)
    _add_links_and_merges(sheet, source)
    return sheet


def _text_and_link(cell: SheetCell) -> tuple[str, str]:
    text = format_cell(cell.value, cell.style.number_format)
    if not cell.formula:
        return text, ""
    if link := _HYPERLINK.match(cell.formula):
        return text or (link[2] or link[1]).replace('""', '"'), link[1]
    if cell.value is None:  # A formula that was never calculated must not pass for an empty cell.
        return f"={cell.formula}", ""
    return text, ""


def _add_links_and_merges(sheet: Sheet, source: SheetReader) -> None:
    lines = sorted(sheet.rows)

    def lines_of(area: CellRange) -> list[int]:
        return lines[bisect_left(lines, area.min_row) : bisect_right(lines, area.max_row)]

    for area, target in source.links:
        for line in lines_of(area):
            sheet.put(line, area.min_col - 1, link=target)
    # Downwards only: a title that is merged across the table stays one cell.
    for area in source.merged:
        column, top = area.min_col - 1, sheet.rows.get(area.min_row, [])
        if column < len(top):
            link = sheet.links.get(area.min_row, {}).get(column, "")
            for line in lines_of(area):
                sheet.put(line, column, top[column], link)
