"""The sheets of an XLSX workbook as a person sees them: formatted values, merged cells and links."""

import io
import re
import warnings
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from zipfile import ZipFile

from lxml import etree
from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.reader.excel import ExcelReader
from openpyxl.worksheet.cell_range import CellRange

from eduscrape.exceptions import InputError
from eduscrape.files.cell_formats import format_cell
from eduscrape.files.input_file import InputFile

_MAX_UNPACKED = 400 * 1024 * 1024
_MAX_COLUMNS = 200
_HYPERLINK = re.compile(r'\s*HYPERLINK\(\s*"([^"]*)"\s*(?:\)|[,;]\s*(?:"((?:[^"]|"")*)")?)', re.IGNORECASE)
_RELATION_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"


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
    """The visible sheets."""
    try:
        with warnings.catch_warnings(action="ignore"):  # It warns of styles and extensions that we do not need.
            return list(_sheets(ExcelReader(io.BytesIO(file.content), read_only=True, data_only=True)))
    except Exception as error:  # openpyxl has no error type of its own for a damaged file.
        raise InputError(f"{file.name}: not a readable XLSX workbook: {error}") from None


def _sheets(reader: ExcelReader) -> Iterator[Sheet]:
    if sum(member.file_size for member in reader.archive.infolist()) > _MAX_UNPACKED:
        raise ValueError(f"it unpacks to over {_MAX_UNPACKED:,} bytes")
    reader.read()
    paths = {sheet.name: relation.target for sheet, relation in reader.parser.find_sheets()}
    for source in reader.wb.worksheets:
        if source.sheet_state == "visible":
            source.reset_dimensions()  # Some programs write wrong ones.
            rows = (
                [format_cell(c.value, c.number_format or "") for c in row[:_MAX_COLUMNS]] for row in source.iter_rows()
            )
            sheet = Sheet(source.title, {line: cells for line, cells in enumerate(rows, 1) if any(cells)})
            _add_links_and_merges(sheet, reader.archive, paths[source.title])
            yield sheet


def _add_links_and_merges(sheet: Sheet, archive: ZipFile, path: str) -> None:
    """openpyxl gives these only in its full mode, where one merged column becomes a million objects."""
    relations = get_rels_path(path)  # type: ignore[no-untyped-call]
    targets = {r.Id: r.Target for r in get_dependents(archive, relations)} if relations in archive.namelist() else {}
    merged, linked = [], []
    with archive.open(path) as xml:
        tags = ("{*}row", "{*}f", "{*}mergeCell", "{*}hyperlink")
        for _, element in etree.iterparse(xml, tag=tags, resolve_entities=False):
            if (name := etree.QName(element).localname) == "f":
                _add_formula(sheet, element)
            elif name == "mergeCell":
                merged.append(CellRange(element.attrib["ref"]))
            elif target := targets.get(element.get(_RELATION_ID)):
                linked.append((CellRange(element.attrib["ref"]), target))
            element.clear()
    lines = sorted(sheet.rows)

    def lines_of(area: CellRange) -> list[int]:
        return lines[bisect_left(lines, area.min_row) : bisect_right(lines, area.max_row)]

    for area, target in linked:
        for line in lines_of(area):
            sheet.put(line, area.min_col - 1, link=target)
    # Downwards only: a title that is merged across the table stays one cell.
    for area in merged:
        column, top = area.min_col - 1, sheet.rows.get(area.min_row, [])
        for line in lines_of(area) if column < len(top) else ():
            sheet.put(line, column, top[column], sheet.links.get(area.min_row, {}).get(column, ""))


def _add_formula(sheet: Sheet, formula: etree._Element) -> None:
    cell = formula.getparent()
    if cell is None or not formula.text or not cell.get("r"):
        return
    place = CellRange(cell.attrib["r"])
    if link := _HYPERLINK.match(formula.text):
        sheet.put(place.min_row, place.min_col - 1, (link[2] or link[1]).replace('""', '"'), link[1])
    elif cell.get("t") != "str":  # A formula that was never calculated must not pass for an empty cell.
        sheet.put(place.min_row, place.min_col - 1, f"={formula.text}")
