"""Tables that are built of plain blocks, which only a style sheet draws as rows and columns."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile

from eduscrape.layout.cells import Block
from eduscrape.layout.document import Document, Table
from eduscrape.layout.grid import HeaderTest

_FEWEST_COLUMNS, _MOST_COLUMNS, _LONGEST_HEADER = 2, 20, 2500
_CONTAINERS = frozenset({"div", "li", "section", "header"})


def implied_tables(document: Document, looks_like_header: HeaderTest) -> Iterator[Table]:
    """A block of column headings, and the blocks after it that have as many parts."""
    children: dict[Block, list[Block]] = defaultdict(list)
    for block in document.blocks:
        if not block.table_cell and block.parent and (block.end > block.start or block.element in ("div", "span")):
            children[block.parent].append(block)
    end = 0
    for siblings in list(children.values()):
        for index, header in enumerate(siblings[:-1]):
            if header.element not in _CONTAINERS or header.start < end or header.end - header.start > _LONGEST_HEADER:
                continue
            if not _FEWEST_COLUMNS <= len(cells := _parts(header, children)) <= _MOST_COLUMNS:
                continue
            rest = siblings[index + 1 :]
            # The rows may follow the header, or be wrapped as in a tbody.
            candidates = rest if _is_row(rest[0], len(cells), header, children) else children.get(rest[0], [])
            rows = list(takewhile(lambda row: _is_row(row, len(cells), header, children), candidates))  # noqa: B023
            if rows and looks_like_header([cell.text for cell in cells]):
                end = rows[-1].end
                whole = Block(document, header.start, end, "table", header.parent, -1, None, 0, {})
                yield Table(document, whole, {row: _parts(row, children) for row in (header, *rows)}, looks_like_header)
            break  # Only the first of like siblings can be their header.


def _parts(block: Block, children: dict[Block, list[Block]]) -> list[Block]:
    parts = children.get(block, [])
    while len(parts) == 1 and parts[0].end - parts[0].start == block.end - block.start:
        parts = children.get(parts[0], [])
    return parts


def _is_row(block: Block, width: int, header: Block, children: dict[Block, list[Block]]) -> bool:
    if block.element != header.element or len(parts := _parts(block, children)) != width:
        return False
    is_group = all(len(_parts(part, children)) == width for part in parts)
    return not is_group
