"""The cells of an XLSX workbook, as they are stored.

openpyxl's own reader refuses a whole file for a flaw in a style that nobody needs, and cannot open the strict form.
calamine opens such files, but tells neither a cell's number format nor that its row is hidden.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from lxml import etree
from lxml.etree import _Element as Element
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format, is_timedelta_format
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel, from_ISO8601
from openpyxl.worksheet.cell_range import CellRange

from eduscrape.files.cleaning import as_raised
from eduscrape.files.office_package import OfficePackage, parse_xml, relation_id

_TRUE = ("1", "true")
_ESCAPE = re.compile(r"_x((?![dD][89a-fA-F])[0-9a-fA-F]{4})_")


class CellStyle(NamedTuple):
    number_format: str = "General"
    is_bold: bool = False


@dataclass(slots=True)
class SheetCell:
    row: int
    column: int
    #: A text, a number, a date or a time. None if the cell is empty, or its formula was never calculated.
    value: object
    style: CellStyle
    is_error: bool
    formula: str | None


class SheetRow(NamedTuple):
    number: int
    is_hidden: bool
    cells: list[SheetCell]


class Workbook:
    def __init__(self, package: OfficePackage) -> None:
        self.package = package
        self._part = package.main_part()
        self._root = parse_xml(package.read(self._part))
        properties = self._root.find("{*}workbookPr")
        is_mac = properties is not None and properties.get("date1904") in _TRUE
        self._epoch = MAC_EPOCH if is_mac else WINDOWS_EPOCH
        self._strings: list[str] = []
        for part in package.related(self._part, "sharedStrings"):
            self._strings = list(_shared_strings(package, part))
        self._styles: dict[str, CellStyle] = {}
        for part in package.related(self._part, "styles"):
            self._styles = _cell_styles(parse_xml(package.read(part)))

    def visible_sheets(self) -> Iterator["SheetReader"]:
        relations = self.package.relations(self._part)
        for sheet in self._root.iterfind("{*}sheets/{*}sheet"):
            relation = relations.get(relation_id(sheet))
            if relation and relation.kind == "worksheet" and sheet.get("state", "visible") == "visible":
                yield SheetReader(self, unescaped(sheet.get("name", "")), relation.target)

    def cell(self, element: Element, row: int, column: int) -> SheetCell:
        kind, style = element.get("t", "n"), self._styles.get(element.get("s", "0"), CellStyle())
        value: object = None
        formula = None
        for child in element.iterchildren("{*}v", "{*}is", "{*}f"):
            name = etree.QName(child).localname
            if name == "f":
                formula = child.text
            elif name == "is":
                value = _rich_text(child)
            elif child.text or kind == "str":
                value = self._value(child.text or "", kind, style.number_format)
        return SheetCell(row, column, value, style, kind == "e", formula)

    def _value(self, stored: str, kind: str, number_format: str) -> object:
        if kind == "s":
            return self._strings[int(stored)]
        if kind == "b":
            return stored in _TRUE
        if kind not in ("n", "d"):
            return unescaped(stored)
        try:
            if kind == "d":
                return from_ISO8601(stored)
            number = int(stored) if stored.lstrip("-").isdecimal() else float(stored)
            if is_date_format(number_format):
                return from_excel(number, self._epoch, is_timedelta_format(number_format))
        except (ValueError, OverflowError):
            return stored
        return number


class SheetReader:
    """A sheet, read as a stream. Its merged cells and links are known once its rows have been read."""

    def __init__(self, workbook: Workbook, title: str, part: str) -> None:
        self.title = title
        #: The first and the last of each run.
        self.hidden_columns: list[tuple[int, int]] = []
        self.merged: list[CellRange] = []
        self.links: list[tuple[CellRange, str]] = []
        self._workbook = workbook
        self._part = part

    def rows(self) -> Iterator[SheetRow]:
        package, number = self._workbook.package, 0
        relations = package.relations(self._part)
        tags = ("{*}col", "{*}row", "{*}mergeCell", "{*}hyperlink")
        with package.open(self._part) as xml:
            for _, element in etree.iterparse(xml, tag=tags, resolve_entities=False):
                name, is_hidden = etree.QName(element).localname, element.get("hidden") in _TRUE
                if name == "row" and _is_in_sheet_data(element):
                    number = int(float(element.get("r", number + 1)))
                    yield SheetRow(number, is_hidden, self._cells(element, number))
                elif name == "col" and is_hidden:
                    self.hidden_columns.append((int(element.attrib["min"]), int(element.attrib["max"])))
                elif name == "mergeCell":
                    self.merged.append(CellRange(element.attrib["ref"]))
                elif name == "hyperlink" and relation_id(element) in relations:
                    self.links.append((CellRange(element.attrib["ref"]), relations[relation_id(element)].target))
                element.clear()

    def _cells(self, row: Element, number: int) -> list[SheetCell]:
        cells, column = [], 0
        for element in row.iterchildren("{*}c"):
            address = element.get("r")
            column = coordinate_to_tuple(address)[1] if address else column + 1
            if len(element):
                cells.append(self._workbook.cell(element, number, column))
        return cells


def unescaped(text: str) -> str:
    """Return the text with the characters that the format stores as ``_x000D_``."""
    return _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)


def _is_in_sheet_data(row: Element) -> bool:
    """Return False for the row at which a button or a picture is anchored."""
    parent = row.getparent()
    return parent is not None and etree.QName(parent).localname == "sheetData"


def _shared_strings(package: OfficePackage, part: str) -> Iterator[str]:
    with package.open(part) as xml:
        for _, element in etree.iterparse(xml, tag="{*}si", resolve_entities=False):
            yield _rich_text(element)
            element.clear()


def _rich_text(element: Element) -> str:
    text = unescaped(element.findtext("{*}t") or "")
    for run in element.iterchildren("{*}r"):
        piece = unescaped(run.findtext("{*}t") or "")
        is_raised = run.find("{*}rPr/{*}vertAlign[@val='superscript']") is not None
        text += as_raised(piece, text) if is_raised else piece
    return text


def _cell_styles(styles: Element) -> dict[str, CellStyle]:
    """Return each style by its number."""
    formats = {str(number): code for number, code in BUILTIN_FORMATS.items()}
    for own in styles.iterfind("{*}numFmts/{*}numFmt"):
        formats[own.get("numFmtId", "")] = own.get("formatCode", "General")
    bold_fonts = set()
    for number, font in enumerate(styles.iterfind("{*}fonts/{*}font")):
        bold = font.find("{*}b")
        if bold is not None and bold.get("val", "1") in _TRUE:
            bold_fonts.add(str(number))
    return {
        str(number): CellStyle(formats.get(style.get("numFmtId", ""), "General"), style.get("fontId") in bold_fonts)
        for number, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
    }
