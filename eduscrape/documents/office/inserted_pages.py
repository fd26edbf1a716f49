"""The web pages that a Word file holds in place of its own text, as a site's «export to Word» makes it."""

import re
from email import message_from_bytes

from eduscrape.documents.file_tables import TITLE_LINES, Attachment, FileCell, FileRow, FileTable
from eduscrape.files.decoding import decode
from eduscrape.layout.cells import Block
from eduscrape.layout.document import Document, Table
from eduscrape.layout.html.reader import read_html
from eduscrape.layout.text import ICON

_WEB_ARCHIVE = re.compile(rb"\s*(?:[\w-]+:[^\n]*\n\s*)*?(?:MIME-Version|Content-Type):", re.IGNORECASE)
_HEADER_SIZE = 2000


def read_inserted_page(content: bytes) -> Document:
    """Return the layout of HTML, which may be packed as MHT."""
    if _WEB_ARCHIVE.match(content, 0, _HEADER_SIZE):
        for part in message_from_bytes(content.lstrip()).walk():
            body = part.get_payload(decode=True)
            if part.get_content_type() == "text/html" and isinstance(body, bytes):
                return read_html(decode(body, str(part["Content-Type"])))
    return read_html(decode(content))


def add_page_tables(page: Document, lines_above: list[str], attachment: Attachment) -> list[str]:
    """Add the page's tables, and return the lines after the last of them."""
    position = 0
    for block in page.tables:
        if block.start < position or _is_frame(page, block):
            continue
        title = [*lines_above, *_lines(page, position, block.start)][-TITLE_LINES:]
        attachment.tables.append(FileTable(title))
        _add_rows(Table(page, block), attachment)
        lines_above = []
        position = block.end
    return [*lines_above, *_lines(page, position, len(page.text))][-TITLE_LINES:]


def _lines(page: Document, start: int, end: int) -> list[str]:
    return [line.text for line in page.lines(start, end)]


def _is_frame(page: Document, table: Block) -> bool:
    """Return whether a table only lays out the page, round one that has most of its text."""
    inner = (other for other in page.tables if other.index > table.index and table.holds(other))
    return any((other.end - other.start) * 2 > table.end - table.start for other in inner)


def _add_rows(table: Table, attachment: Attachment) -> None:
    cells: dict[Block, FileCell] = {}
    for number, blocks in enumerate(table.places.values(), 1):
        for block in blocks:
            if block not in cells:
                text = block.raw_text.replace(ICON, "").strip()
                is_bold = table.is_heading_cell(block) or table.is_bold(block)
                cells[block] = FileCell(text, {"table": len(attachment.tables), "row": number}, is_bold)
        row: FileRow = [cells[block] for block in blocks]
        attachment.count([cells[block].text for block in blocks])
        attachment.tables[-1].rows.append(attachment.within_width(row))
