"""Tables that only place a page's parts, as older site builders make them. What is in them is in no table's cell."""

from collections.abc import Sequence

from eduscrape.layout.cells import Block
from eduscrape.layout.document import Document


def drop_layout_tables(document: Document) -> None:
    """Take them out of the page's tables, so that their content is read as it would be without them."""
    wrappers: set[Block] = set()
    for table, rows in list(document.tables.items()):
        cells = [cell for own in rows.values() for cell in own]
        if len(cells) == 1 or _holds_the_page(table, cells, document):
            del document.tables[table]
            wrappers.update(cells)
    if not wrappers:
        return
    for block in document.blocks:  # A parent comes before its children.
        if block.table_cell in wrappers and block.parent:
            block.table_cell = block.parent.table_cell


def _holds_the_page(table: Block, cells: Sequence[Block], document: Document) -> bool:
    """Return whether one cell has the page's title, or most of its text with a heading or a table in it."""
    largest = max(cells, key=lambda cell: cell.end - cell.start, default=None)
    if largest is None or (largest.end - largest.start) * 4 < table.end - table.start:
        return False
    inside = {block.element for block in document.descendants(largest)}
    is_most = (largest.end - largest.start) * 2 > len(document.text)
    return "h1" in inside or (is_most and not inside.isdisjoint(("h2", "h3", "table")))
