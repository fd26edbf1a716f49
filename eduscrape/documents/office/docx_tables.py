"""A Word file's tables. The XML is walked here, since python-docx skips content controls, insertions and text boxes."""

from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from lxml.etree import _Element as Element

from eduscrape.catalogue.phrases import pattern
from eduscrape.documents.file_tables import MAX_COLUMNS, TITLE_LINES, Attachment, FileCell, FileRow, FileTable
from eduscrape.documents.formats import format_of
from eduscrape.documents.office.inserted_pages import add_page_tables, read_inserted_page
from eduscrape.documents.office.word_text import PARAGRAPH, W, WordText, children, text_boxes
from eduscrape.files.office_package import OfficePackage

_TABLE, _ROW, _CELL, _INSERTED_FILE = (f"{W}{name}" for name in ("tbl", "tr", "tc", "altChunk"))
_RELATION_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
_ROWS_OF_LIST = 3


def read_docx_tables(path: Path, attachment: Attachment) -> None:
    with ZipFile(path) as archive:
        _Reader(OfficePackage(archive), attachment, []).read()


class _Reader:
    def __init__(self, package: OfficePackage, attachment: Attachment, lines: list[str]) -> None:
        self._package = package
        self._part = package.main_part()
        self._relations = package.relations(self._part)
        self._text = WordText(package, self._part)
        self._attachment = attachment
        #: The last lines since the table before.
        self._lines = lines

    def read(self) -> list[str]:
        """Add the file's tables, and return the lines after the last of them."""
        self._read_blocks(self._package.parse(self._part))
        return self._lines

    def _read_blocks(self, container: Element) -> None:
        for block in children(container, PARAGRAPH, _TABLE, _INSERTED_FILE):
            if block.tag == PARAGRAPH:
                self._read_paragraph(block)
            elif block.tag == _INSERTED_FILE:
                self._read_inserted_file(block)
            elif _is_frame(block):
                for row in children(block, _ROW):
                    for cell in children(row, _CELL):
                        self._read_blocks(cell)
            else:
                self._read_table(block)

    def _read_paragraph(self, paragraph: Element) -> None:
        self._lines = [*self._lines, *self._text.of(paragraph).splitlines()][-TITLE_LINES:]
        for box in text_boxes(paragraph):
            if _holds_table(box) or not pattern("documents.stamp").search(self._text.of(box)):
                self._read_blocks(box)

    def _read_inserted_file(self, element: Element) -> None:
        content = self._package.read(self._relations[element.get(_RELATION_ID, "")].target)
        format_name = format_of(content)
        if format_name == "zip":
            with ZipFile(BytesIO(content)) as archive:
                self._lines = _Reader(OfficePackage(archive), self._attachment, self._lines).read()
        elif format_name == "rtf":
            self._attachment.is_cut = True
        else:
            self._lines = add_page_tables(read_inserted_page(content), self._lines, self._attachment)

    def _read_table(self, element: Element) -> None:
        table = FileTable(self._lines)
        self._lines = []
        self._attachment.tables.append(table)
        row: FileRow = []
        for number, source in enumerate(children(element, _ROW), 1):
            # A deleted row is read too, since a merged cell that starts in it goes on below.
            row = self._row(source, number, above=row)
            if not _is_deleted(source):
                self._attachment.count([cell.text for cell in row if cell and cell.place["row"] == number])
                table.rows.append(self._attachment.within_width(row))
        for box in filter(_holds_table, text_boxes(element)):
            self._read_blocks(box)

    def _row(self, source: Element, number: int, above: FileRow) -> FileRow:
        row: FileRow = [None] * _count(source, "trPr", "gridBefore", 0)
        for own in children(source, _CELL):
            place = len(row)
            cell = FileCell(self._cell_text(own), {"table": len(self._attachment.tables), "row": number})
            cell.is_bold = self._text.is_bold(own)
            cell.is_deleted = _is_deleted(source) and not cell.text
            if _continues(own, "vMerge") and place < len(above):
                merged = above[place] or cell
                if not (merged.is_deleted and cell.text):
                    cell = merged
            elif _continues(own, "hMerge") and row:
                cell = row[-1] or cell
            row += [cell] * _count(own, "tcPr", "gridSpan", 1)
            if place > MAX_COLUMNS:
                break
        return row

    def _cell_text(self, cell: Element) -> str:
        """Return the text of its text boxes only if it has none of its own: a box may merely float over it."""
        own_text = self._text.of(cell)
        if own_text:
            return own_text
        texts = [self._text.of(box) for box in text_boxes(cell) if not _holds_table(box)]
        return "\n".join(text for text in texts if text and not pattern("documents.stamp").search(text))


def _holds_table(box: Element) -> bool:
    return box.find(f".//{_TABLE}") is not None


def _is_deleted(row: Element) -> bool:
    return row.find(f"{W}trPr/{W}del") is not None


def _is_frame(table: Element) -> bool:
    """Return whether a table only lays out the page, round a longer one or an inserted file."""
    rows = [len(list(children(row, _CELL))) for row in children(table, _ROW)]
    width = max(rows, default=0)
    inner = max((len(list(children(other, _ROW))) for other in table.iterdescendants(_TABLE)), default=0)
    if width < 2:
        return inner > 0 or table.find(f".//{_INSERTED_FILE}") is not None
    return len(rows) <= _ROWS_OF_LIST <= inner and width < 3


def _continues(cell: Element, merge: str) -> bool:
    found = cell.find(f"{W}tcPr/{W}{merge}")
    return found is not None and found.get(f"{W}val") != "restart"


def _count(element: Element, properties: str, name: str, least: int) -> int:
    """Return the number of columns that a property of a row or a cell states."""
    found = element.find(f"{W}{properties}/{W}{name}")
    if found is None:
        return least
    value = found.get(f"{W}val", "")
    if not value.isdecimal():
        return least
    return max(least, min(int(value[:9]), MAX_COLUMNS))
