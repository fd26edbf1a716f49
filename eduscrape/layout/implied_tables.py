"""Tables that are built of plain blocks, which only a style sheet draws as rows and columns."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile

from eduscrape.catalogue.phrases import pattern
from eduscrape.files.urls import is_file_link
from eduscrape.layout.cells import Block, Cell
from eduscrape.layout.document import Document, Table
from eduscrape.layout.grid import HeaderTest, heads_row_numbers

_FEWEST_COLUMNS, _MOST_COLUMNS, _LONGEST_HEADER, _LONGEST_OF_A_PAIR = 2, 20, 2500, 80
_LONGEST_LONE_ROW = 600
_CONTAINERS = frozenset({"div", "li", "section", "header"})


def implied_tables(document: Document, content: Sequence[Cell], looks_like_header: HeaderTest) -> Iterator[Table]:
    """Yield a table for each block of column headings that is followed by blocks with as many parts."""
    children: dict[Block, list[Block]] = defaultdict(list)
    first, last = min(cell.start for cell in content), max(cell.end for cell in content)
    for block in document.blocks:
        if block.start < first or block.end > last:
            continue
        if not block.table_cell and block.parent and (block.end > block.start or block.element in ("div", "span")):
            children[block.parent].append(block)
    end = 0
    for siblings in list(children.values()):
        free = [block for block in siblings if block.start >= end]
        cells = _flat_grid(free) or {row: _parts(row, children) for row in _header_and_rows(free, children)}
        rows = list(cells)
        if (
            _has_data(rows)
            and not any(map(is_file_link, rows[0].hrefs))
            and _is_header(cells[rows[0]], looks_like_header)
        ):
            end = rows[-1].end
            whole = Block(document, rows[0].start, end, "table", rows[0].parent, -1, None, 0, {})
            yield Table(document, whole, cells, looks_like_header)


def _flat_grid(cells: list[Block]) -> dict[Block, list[Block]]:
    """Return the rows of a grid that has no element for each. Its first cells, the headings, share a class."""
    if not cells or not cells[0].parent or not pattern("layout.grid_class").search(cells[0].parent.get("class")):
        return {}
    width = len(list(takewhile(lambda cell: cell.get("class") == cells[0].get("class"), cells)))
    if not _FEWEST_COLUMNS <= width < len(cells) or len(cells) % width:
        return {}
    rows = [cells[start : start + width] for start in range(0, len(cells), width)]
    first = cells[0]
    return {Block(first.content, row[0].start, row[-1].end, "div", first.parent, -1, None, 0, {}): row for row in rows}


def _has_data(rows: Sequence[Block]) -> bool:
    """Return False for a header alone, and for a bar of tabs over one block of their panels."""
    return len(rows) > 2 or (len(rows) == 2 and rows[1].end - rows[1].start <= _LONGEST_LONE_ROW)


def _is_header(cells: list[Block], looks_like_header: HeaderTest) -> bool:
    """Return False for tabs, and for the first of several cards or labelled values, whose texts name fields too."""
    texts = [cell.text for cell in cells]
    if len(cells) == _FEWEST_COLUMNS and len(texts[0]) > _LONGEST_OF_A_PAIR:
        return False
    if all("\n" in cell.raw_text for cell in cells):  # Each is a label over its own value.
        return False
    if any(cell.raw_text.count("\n") > 1 or cell.element == "button" or cell.get("role") == "tab" for cell in cells):
        return False
    return looks_like_header(texts) or (len(cells) > _FEWEST_COLUMNS and heads_row_numbers(texts[0]))


def _header_and_rows(siblings: list[Block], children: dict[Block, list[Block]]) -> list[Block]:
    """Return the first of these blocks that could be a header, and its rows. No later one can be their header."""
    for index, header in enumerate(siblings[:-1]):
        if header.element not in _CONTAINERS or header.end - header.start > _LONGEST_HEADER:
            continue
        width = len(_parts(header, children))
        if _FEWEST_COLUMNS <= width <= _MOST_COLUMNS:
            is_row = partial(_is_row, width=width, header=header, children=children)
            rest = siblings[index + 1 :]
            # The rows may follow the header, or be wrapped as in a tbody.
            candidates = rest if is_row(rest[0]) else children.get(rest[0], [])
            return [header, *takewhile(is_row, candidates)]
    return []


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
