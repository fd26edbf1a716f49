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
        if not self.line_places:
            return {}
        return self.line_places[max(0, bisect_right(self.line_starts, start) - 1)]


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
    """Return each list of the file under its own header. One that was cut into several tables is whole again."""
    lists: list[FileTable] = []
    for table in attachment.tables:
        for part, has_header in _lists_in(table, looks_like_header):
            if lists and not has_header and _continues(lists[-1], part):
                lists[-1].rows += part.rows
            else:
                lists.append(part)
    writer = _Writer(FileDocument(url, url, "utf-8"))
    grids = []
    for part in lists:
        block, places = writer.add_table(_without_idle_columns(part.rows))
        grids.append(FileGrid(block, places, part.title, looks_like_header))
    writer.finish()
    return grids


def _continues(last: FileTable, part: FileTable) -> bool:
    if not part.may_continue or _width(last) != _width(part):
        return False
    if not part.title:
        return True
    # With text between them, only the numbers of the rows can show that a list goes on.
    before = _row_numbers(last.rows[-5:])
    after = _row_numbers(part.rows[:5])
    return bool(before and after) and after[0] == before[-1] + 1


def _width(table: FileTable) -> int:
    return len(_without_idle_columns(table.rows[-20:])[0])


def _row_numbers(rows: Sequence[FileRow]) -> list[int]:
    """Return the numbers that open the rows."""
    numbers = []
    for row in rows:
        text = row[0].text.rstrip(".") if row and row[0] else ""
        if text.isdecimal() and len(text) < 6 and int(text):
            numbers.append(int(text))
    return numbers


def _lists_in(table: FileTable, looks_like_header: HeaderTest) -> Iterator[tuple[FileTable, bool]]:
    """Yield each list of a table, and whether it has a header. One grid may hold titles and several lists."""
    part = replace(table, rows=[])
    header: list[str] | None = None
    for row in table.rows:
        texts = [cell.text for cell in filled_cells(row)]
        if not texts:
            continue
        is_lower_tier = header is not None and _is_lower_tier(part.rows, row)
        if not is_lower_tier and _may_be_headings(texts) and looks_like_header(texts):
            following = _start_list(part, row, is_first=header is None, is_repeat=texts == header)
            if part.rows:
                yield part, header is not None
            part = following
            header = texts
        part.rows.append(row)
    if part.rows:
        yield part, header is not None


def _start_list(last: FileTable, header: FileRow, *, is_first: bool, is_repeat: bool) -> FileTable:
    """Return the list that a header opens. Its title and its upper tier are taken off the end of ``last``."""
    upper_tier = []
    if is_first and last.rows and _is_upper_tier(last.rows[-1], header):
        upper_tier.append(last.rows.pop())
    title = _take_title(last, everything=is_first and not _row_numbers(last.rows))
    if is_repeat or not last.rows:
        title = last.title + title
    return FileTable(title[-TITLE_LINES:], upper_tier)


def _may_be_headings(texts: Sequence[str]) -> bool:
    return len(texts) > 1 and not _is_number(texts[0]) and not _is_number(texts[-1])


def _is_number(text: str) -> bool:
    return text[0].isdigit() and sum(map(str.isalpha, text)) < 4


def _shares_cells(above: FileRow, row: FileRow) -> bool:
    return not set(filled_cells(above)).isdisjoint(row)


def _is_lower_tier(header: Sequence[FileRow], row: FileRow) -> bool:
    if len(header) >= _HEADER_ROWS:
        return False
    # Where nothing is merged, a lower tier is blank under the headings that have one tier.
    return _shares_cells(header[-1], row) or not (row[0] and row[0].text)


def _is_upper_tier(above: FileRow, header: FileRow) -> bool:
    return len(filled_cells(above)) > 1 and _shares_cells(above, header)


def _take_title(part: FileTable, *, everything: bool) -> list[str]:
    """Remove the last rows if they are lines of text, and return them."""
    if part.rows and len(filled_cells(part.rows[-1])) >= 4:
        return []
    lines: list[str] = []
    while part.rows and (everything or len(filled_cells(part.rows[-1])) == 1):
        text = " ".join(cell.text for cell in filled_cells(part.rows.pop()))
        lines.append(" ".join(text.split()))
    return lines[::-1]


def _without_idle_columns(rows: Sequence[FileRow]) -> list[FileRow]:
    """Return the rows without the columns that have no cell to themselves, as uneven borders leave them."""
    width = max(map(len, rows))
    rows = [row + [None] * (width - len(row)) for row in rows]
    kept: list[int] = []
    for column in range(width):
        beside = [*kept[-1:], *range(column + 1, width)[:1]]
        if any(row[column] and all(row[other] is not row[column] for other in beside) for row in rows):
            kept.append(column)
    return [_as_band([row[column] for column in kept]) for row in rows]


def _as_band(row: FileRow) -> FileRow:
    """Return a subheading as one cell across the row. In a sheet it is often in the first column, or partly merged."""
    filled = filled_cells(row)
    is_band = len(row) > 2 and len(filled) == 1 and (row[0] is filled[0] or row.count(filled[0]) > 1)
    return [filled[0]] * len(row) if is_band else row


class _Writer:
    """Fills a document with the blocks and the text of tables."""

    def __init__(self, document: FileDocument) -> None:
        self.document = document
        self._texts: list[str] = []
        self._size = 0
        self._body = self._block("body", None)

    def add_table(self, rows: Sequence[FileRow]) -> tuple[Block, dict[Block, list[Block]]]:
        """Return the table's block, and for each row's block the cell in each of its places."""
        table = self._block("table", self._body)
        places = {}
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
        document = self.document
        block = self._block(DELETED_CELL if cell.is_deleted else "td", row)
        block.table_cell = block
        block.end = block.start + len(cell.text)
        if not cell.text:
            return block
        for line in cell.text.split("\n"):
            document.line_starts.append(self._size)
            document.line_blocks.append(block)
            document.line_places.append(cell.place)
            self._texts.append(line)
            self._size += len(line) + 1
        if cell.is_bold:
            document.bold_starts.append(block.start)
            document.bold_ends.append(block.end)
        return block
