"""A Word file's tables. The XML is walked here, since python-docx's tables skip content controls and insertions."""

from collections.abc import Iterator
from pathlib import Path

from docx import Document
from lxml.etree import _Element as Element

from eduscrape.layout.attachments.file_tables import (
    MAX_COLUMNS,
    TITLE_LINES,
    Attachment,
    FileCell,
    FileRow,
    FileTable,
    tidy,
)

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_PARAGRAPH, _TABLE, _ROW, _CELL, _RUN = (f"{_W}{name}" for name in ("p", "tbl", "tr", "tc", "r"))
_UNREAD = {f"{_W}{name}" for name in ("del", "moveFrom", "pPr", "tblPr", "trPr", "tcPr", "sdtPr")}
_SIGNS = {f"{_W}tab": " ", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}noBreakHyphen": "-"}
_OFF = ("0", "false", "off")
_ROWS_OF_LIST = 3


def read_tables(path: Path, attachment: Attachment) -> None:
    with path.open("rb") as file:
        _Reader(attachment).read_blocks(Document(file).element.body)


class _Reader:
    def __init__(self, attachment: Attachment) -> None:
        self.attachment = attachment
        self._lines: list[str] = []
        self._number = 0

    def read_blocks(self, container: Element) -> None:
        for block in _children(container, _PARAGRAPH, _TABLE):
            if block.tag == _PARAGRAPH:
                self._lines = [*self._lines, *_text(block).splitlines()][-TITLE_LINES:]
            elif _is_frame(block):
                for row in _children(block, _ROW):
                    for cell in _children(row, _CELL):
                        self.read_blocks(cell)
            else:
                self._read_table(block)

    def _read_table(self, element: Element) -> None:
        table, self._lines = FileTable(self._lines), []
        self.attachment.tables.append(table)
        self._number += 1
        above: FileRow = []
        for number, source in enumerate(_children(element, _ROW), 1):
            if source.find(f"{_W}trPr/{_W}del") is not None:
                continue
            row: FileRow = [None] * _count(source, "trPr", "gridBefore", 0)
            texts = []
            for own in _children(source, _CELL):
                cell = FileCell(_text(own), {"table": self._number, "row": number}, _is_bold(own))
                texts.append(cell.text)
                if _continues(own, "vMerge") and len(row) < len(above):
                    cell = above[len(row)] or cell
                elif _continues(own, "hMerge") and row:
                    cell = row[-1] or cell
                row += [cell] * _count(own, "tcPr", "gridSpan", 1)
            self.attachment.count(texts)
            self.attachment.is_cut |= len(row) > MAX_COLUMNS
            table.rows.append(above := row[:MAX_COLUMNS])


def _children(parent: Element, *tags: str) -> Iterator[Element]:
    """Also those inside content controls, links, tracked insertions and other wrappers."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNREAD and child.find(f"{_W}sdtPr/{_W}showingPlcHdr") is None:
            yield from _children(child, *tags)


def _is_frame(table: Element) -> bool:
    """A table that only lays out the page, round a longer one."""
    inner = max((len(list(_children(other, _ROW))) for other in table.iterdescendants(_TABLE)), default=0)
    rows = [len(list(_children(row, _CELL))) for row in _children(table, _ROW)] if inner else []
    return inner > 0 and (max(rows, default=0) < 2 or (len(rows) <= _ROWS_OF_LIST <= inner and max(rows) < 3))


def _text(element: Element) -> str:
    """A table inside a cell is a part of the cell's text."""
    paragraphs = [element] if element.tag == _PARAGRAPH else _children(element, _PARAGRAPH)
    return tidy("\n".join("".join(map(_run_text, _children(paragraph, _RUN))) for paragraph in paragraphs))


def _run_text(run: Element) -> str:
    if _is_on(run, "vanish"):
        return ""
    return "".join((part.text or "") if part.tag == f"{_W}t" else _SIGNS.get(str(part.tag), "") for part in run)


def _is_bold(cell: Element) -> bool:
    return all(_is_on(run, "b") for run in cell.iter(_RUN) if _run_text(run).strip())


def _is_on(run: Element, name: str) -> bool:
    found = run.find(f"{_W}rPr/{_W}{name}")
    return found is not None and found.get(f"{_W}val") not in _OFF


def _continues(cell: Element, merge: str) -> bool:
    found = cell.find(f"{_W}tcPr/{_W}{merge}")
    return found is not None and found.get(f"{_W}val") != "restart"


def _count(element: Element, properties: str, name: str, least: int) -> int:
    found = element.find(f"{_W}{properties}/{_W}{name}")
    value = "" if found is None else found.get(f"{_W}val", "")
    return max(least, min(int(value[:9]), MAX_COLUMNS)) if value.isdecimal() else least
