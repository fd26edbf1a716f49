"""The sheets of an XLSX workbook as a person sees them, read with openpyxl."""

import re
import warnings
from functools import cached_property
from io import BytesIO
from typing import Any, NamedTuple
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.cell_range import CellRange

from eduscrape.files.cell_formats import format_cell
from eduscrape.files.cleaning import as_raised
from eduscrape.files.office_package import in_usual_namespaces, is_zip_bomb

MAX_WORKBOOK_CELLS = 1_000_000

_CELL_OR_ROW = re.compile(rb"<(?:\w+:)?(?:c|row)[\s/>]")
_AREA = re.compile(rb"""<(?:\w+:)?(?:mergeCell|hyperlink)\s[^<>]*?\bref=["']([^"']+)""")
_PART_NAME = re.compile(r'PartName="/([^"]+)"')
_COLOUR = re.compile(rb' rgb="\w*"')
_HYPERLINK = re.compile(r'=\s*HYPERLINK\(\s*"([^"]*)"\s*(?:\)|[,;]\s*(?:"((?:[^"]|"")*)")?)', re.IGNORECASE)


class WorkbookTooLargeError(ValueError):
    """Raised before a workbook is loaded, if it would take too much time or memory."""


class SheetCell(NamedTuple):
    #: Both count from 1.
    row: int
    column: int
    text: str
    link: str
    is_bold: bool
    #: Whether the text is no value, but an error such as #N/A or a formula that was never calculated.
    is_faulty: bool


class Sheet(NamedTuple):
    title: str
    #: Those that have a text or a link, row by row.
    cells: list[SheetCell]
    merged: list[CellRange]
    hidden_rows: set[int]
    hidden_columns: set[int]


def read_sheets(content: bytes) -> list[Sheet]:
    """Return the visible sheets. Damage shows as any error of the archive, of the XML or of openpyxl."""
    return _Reader(_prepared(content)).visible_sheets()


def unescaped(text: str) -> str:
    """Return the text with the characters that the format stores as ``_x000D_``, which may be halves of a pair."""
    return unescape(text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _prepared(content: bytes) -> BytesIO:
    """Return a copy of a workbook that is within the limits, in the one spelling of the format that openpyxl opens."""
    copy = BytesIO()
    with ZipFile(BytesIO(content)) as source, ZipFile(copy, "w") as target:
        if is_zip_bomb(source, len(content)):
            raise WorkbookTooLargeError("it unpacks to too many bytes (see docs/settings.md)")
        # 1C lists a part as sharedStrings.xml, and stores it as SharedStrings.xml.
        listed = {name.lower(): name for name in _PART_NAME.findall(source.read("[Content_Types].xml").decode())}
        cells = 0
        for member in source.infolist():
            xml = in_usual_namespaces(source.read(member))
            cells += _count_cells(xml)
            if cells > MAX_WORKBOOK_CELLS:
                raise WorkbookTooLargeError(f"it has over {MAX_WORKBOOK_CELLS:,} cells, with empty and merged ones")
            # Colours and fills are never read, and openpyxl refuses a whole file for a flaw in one.
            xml = _COLOUR.sub(b' rgb="00000000"', xml).replace(b"<fill/>", b"<fill><patternFill/></fill>")
            name = member.filename.replace("\\", "/")
            target.writestr(listed.get(name.lower(), name), xml)
    return copy


def _count_cells(xml: bytes) -> int:
    """Return how many objects openpyxl would make. It makes one for each place of a merged or linked area too."""
    count = sum(1 for _ in _CELL_OR_ROW.finditer(xml))
    for reference in _AREA.findall(xml):
        size = CellRange(reference.decode()).size
        count += size["rows"] * size["columns"]
    return count


class _Reader:
    def __init__(self, file: BytesIO) -> None:
        self._file = file

    def visible_sheets(self) -> list[Sheet]:
        sheets = self._load(data_only=False).worksheets
        return [self._sheet(sheet) for sheet in sheets if sheet.sheet_state == "visible"]

    @cached_property
    def _results(self) -> Workbook:
        """The workbook with the results of its formulas. One load gives either the formulas or these."""
        return self._load(data_only=True)

    def _load(self, *, data_only: bool) -> Workbook:
        with warnings.catch_warnings(action="ignore"):  # Of features that would be lost if the file were saved.
            return load_workbook(self._file, data_only=data_only, keep_links=False, rich_text=True)

    def _sheet(self, source: Any) -> Sheet:
        cells = []
        # iter_rows() would make every cell between the first one and a stray one at the end of the sheet.
        for (row, column), cell in sorted(source._cells.items()):
            if cell.value is None:
                continue
            text, link, is_faulty = self._content(cell)
            if text or link:
                cells.append(SheetCell(row, column, text, link, bool(cell.font.b), is_faulty))
        hidden_rows = {number for number, row in source.row_dimensions.items() if row.hidden}
        merged = list(source.merged_cells.ranges)
        return Sheet(unescaped(source.title), cells, merged, hidden_rows, _hidden_columns(source))

    def _content(self, cell: Any) -> tuple[str, str, bool]:
        """Return a cell's text, its link, and whether it is faulty."""
        link = (cell.hyperlink.target or "") if cell.hyperlink else ""
        if cell.data_type != "f":
            return _shown(cell), link, cell.data_type == "e"
        formula = str(getattr(cell.value, "text", cell.value))  # That of an array is an object.
        result = self._results[cell.parent.title][cell.coordinate]
        hyperlink = _HYPERLINK.match(formula)
        if hyperlink:
            target, label = hyperlink.groups()
            return _shown(result) or (label or target).replace('""', '"'), link or target, False
        if result.value is None and result.data_type != "str":  # It must not pass for an empty cell.
            return formula, link, True
        return _shown(result), link, result.data_type == "e"


def _hidden_columns(sheet: Any) -> set[int]:
    columns: set[int] = set()
    for run in sheet.column_dimensions.values():
        if run.hidden:
            columns.update(range(run.min, min(run.max, sheet.max_column) + 1))
    return columns


def _shown(cell: Any) -> str:
    if isinstance(cell.value, str):
        return unescaped(cell.value)
    if not isinstance(cell.value, CellRichText):
        return format_cell(cell.value, cell.number_format)
    text = ""
    for run in cell.value:
        piece = unescaped(str(run))
        if isinstance(run, TextBlock) and run.font.vertAlign == "superscript":
            piece = as_raised(piece, text)
        text += piece
    return text
