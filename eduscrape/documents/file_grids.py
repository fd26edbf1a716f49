"""A file's tables as the document, blocks and grid that the matcher reads on a page."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from eduscrape.documents.file_tables import TITLE_LINES, Attachment, FileCell, FileRow, FileTable, filled_cells
from eduscrape.layout.cells import Block
from eduscrape.layout.document import Document, Table
from eduscrape.layout.grid import HeaderTest
from eduscrape.layout.text import FilePlace

#: The element of a cell that lost its text to a tracked deletion.
DELETED_CELL = "del"
_HEADER_ROWS = 4


@dataclass(eq=False)
class FileDocument(Document):
    #: The place of each line.
    line_places: list[FilePlace] = field(default_factory=list)

    def file_place_of(self, start: int) -> FilePlace:
        return self.line_places[max(0, bisect_right(self.line_starts, start) - 1)] if self.line_places else {}


class FileGrid(Table):
    """A file says which places a cell covers, so there are no spans to lay out."""

    def __init__(
        self, block: Block, places: dict[Block, list[Block]], title: Sequence[str], looks_like_header: HeaderTest
    ) -> None:
        assert isinstance(block.content, Document)
        own = {row: [cell for cell in dict.fromkeys(cells) if cell.parent is row] for row, cells in places.items()}
        super().__init__(block.content, block, own, looks_like_header)
        self._places = places
        self.title_lines = title

    @cached_property
    def places(self) -> Mapping[Block, list[Block]]:
        return self._places

    @cached_property
    def title(self) -> str:
        return " ".join(self.title_lines[-3:])


def grids_of(attachment: Attachment, url: str, looks_like_header: HeaderTest) -> list[FileGrid]:
    """Each list of the file under its own header. One that was cut into several tables is whole again."""
    lists: list[FileTable] = []
    for table in attachment.tables:
        for part, has_header in _lists_in(table, looks_like_header):
            last = lists[-1] if lists else None
            if last and not has_header and part.may_continue and _width(last) == _width(part) and _is_rest(last, part):
                last.rows += part.rows
            else:
                lists.append(part)
    writer = _Writer(FileDocument(url, url, "utf-8"))
    grids = [FileGrid(*writer.table(_without_idle_columns(part.rows)), part.title, looks_like_header) for part in lists]
    writer.finish()
    return grids


def _width(table: FileTable) -> int:
    return len(_without_idle_columns(table.rows[-20:])[0])


def _is_rest(last: FileTable, part: FileTable) -> bool:
    """With text between them, only the numbers of the rows can show that a list goes on."""
    before, after = ([_number(row) for row in rows if _number(row)] for rows in (last.rows[-5:], part.rows[:5]))
    return not part.title or bool(before and after and after[0] == before[-1] + 1)


def _number(row: FileRow) -> int:
    text = row[0].text.rstrip(".") if row and row[0] else ""
    return int(text) if text.isdecimal() and len(text) < 6 else 0


def _lists_in(table: FileTable, looks_like_header: HeaderTest) -> Iterator[tuple[FileTable, bool]]:
    """A sheet or a page holds titles, approval blocks and several lists in one grid."""
    part = replace(table, rows=[])
    header: list[str] | None = None
    for row in table.rows:
        if not (texts := [cell.text for cell in filled_cells(row)]):
            continue
        is_in_header = header is not None and len(part.rows) < _HEADER_ROWS and _hangs_from(part.rows[-1], row)
        if len(texts) > 1 and not is_in_header and not _has_numbers(texts) and looks_like_header(texts):
            top = [part.rows.pop()] if header is None and part.rows and _heads(part.rows[-1], row) else []
            title = _take_title(part, everything=header is None and not any(map(_number, part.rows)))
            if part.rows:
                yield part, header is not None
            is_same = texts == header or not part.rows
            part, header = FileTable([*(part.title if is_same else ()), *title][-TITLE_LINES:], top), texts
        part.rows.append(row)
    if part.rows:
        yield part, header is not None


def _has_numbers(texts: Sequence[str]) -> bool:
    return any(text[0].isdigit() and sum(map(str.isalpha, text)) < 4 for text in (texts[0], texts[-1]))


def _shares_cells(above: FileRow, row: FileRow) -> bool:
    return not set(filled_cells(above)).isdisjoint(row)


def _hangs_from(above: FileRow, row: FileRow) -> bool:
    """The lower tier of a header. Where nothing is merged, it is blank under the headings that have one tier."""
    return _shares_cells(above, row) or not (row[0] and row[0].text)


def _heads(above: FileRow, row: FileRow) -> bool:
    return len(filled_cells(above)) > 1 and _shares_cells(above, row)


def _take_title(part: FileTable, *, everything: bool) -> list[str]:
    """Remove the last rows if they are lines of text, and return them."""
    everything = everything and all(len(filled_cells(row)) < 4 for row in part.rows[-1:])
    lines: list[str] = []
    while part.rows and (everything or len(filled_cells(part.rows[-1])) == 1):
        lines.append(" ".join(" ".join(cell.text for cell in filled_cells(part.rows.pop())).split()))
    return lines[::-1]


def _without_idle_columns(rows: Sequence[FileRow]) -> list[FileRow]:
    """Leave out the columns that have no cell to themselves, which uneven borders and merged cells leave behind."""
    width = max(map(len, rows))
    rows = [row + [None] * (width - len(row)) for row in rows]
    kept: list[int] = []
    for column in range(width):
        beside = [*kept[-1:], *range(column + 1, width)[:1]]
        if any(row[column] and all(row[other] is not row[column] for other in beside) for row in rows):
            kept.append(column)
    return [_as_band([row[column] for column in kept]) for row in rows]


def _as_band(row: FileRow) -> FileRow:
    """A subheading in a sheet is often just a text in the first column, or merged over a part of the width."""
    filled = filled_cells(row)
    is_band = len(row) > 2 and len(filled) == 1 and (row[0] is filled[0] or row.count(filled[0]) > 1)
    return [filled[0]] * len(row) if is_band else row


class _Writer:
    def __init__(self, document: FileDocument) -> None:
        self.document = document
        self._texts: list[str] = []
        self._size = 0
        self._body = self._block("body", None)

    def table(self, rows: Sequence[FileRow]) -> tuple[Block, dict[Block, list[Block]]]:
        table, places = self._block("table", self._body), {}
        blocks: dict[FileCell, Block] = {}
        for cells in rows:
            row = self._block("tr", table)
            for cell in cells:
                if cell and cell not in blocks:
                    blocks[cell] = self._cell(cell, row)
            places[row] = [blocks[cell] if cell else self._block("td", row) for cell in cells]
            table.end = row.end = max(row.start, self._size - 1)
        return table, places

    def finish(self) -> None:
        self.document.text = "\n".join(self._texts)
        self._body.end = len(self.document.text)

    def _block(self, element: str, parent: Block | None) -> Block:
        blocks = self.document.blocks
        blocks.append(Block(self.document, self._size, self._size, element, parent, len(blocks), None, 0, {}))
        return blocks[-1]

    def _cell(self, cell: FileCell, row: Block) -> Block:
        block, document = self._block(DELETED_CELL if cell.is_deleted else "td", row), self.document
        block.table_cell, block.end = block, block.start + len(cell.text)
        for line in cell.text.split("\n") if cell.text else ():
            document.line_starts.append(self._size)
            document.line_blocks.append(block)
            document.line_places.append(cell.place)
            self._texts.append(line)
            self._size += len(line) + 1
        if cell.is_bold and cell.text:
            document.bold_starts.append(block.start)
            document.bold_ends.append(block.end)
        return block
