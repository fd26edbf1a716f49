"""Applying a wrapper to a page. What it selects comes back as cells, as all that the reader finds does."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from lxml import etree

from eduscrape.corrections.pieces import ShownPage, is_all_of, pattern_of
from eduscrape.exceptions import EduscrapeError
from eduscrape.layout.cells import Block, Cell
from eduscrape.layout.document import Document
from eduscrape.learn.dom import Element
from eduscrape.learn.extraction import Selected, extract, value_of
from eduscrape.learn.page_trees import read_trees
from eduscrape.learn.wrapper import Wrapper

_BLOCK_NUMBER = "data-eduscrape-block"
_SOUGHT_TEXT = 2000


class Record(NamedTuple):
    #: Its own element, or the range from its first value to its last.
    cell: Cell
    fields: dict[str, list[Cell]]

    @staticmethod
    def of(fields: dict[str, list[Cell]], element: Block | None = None) -> "Record":
        cells = [cell for own in fields.values() for cell in own]
        hull = Cell(cells[0].content, min(cell.start for cell in cells), max(cell.end for cell in cells))
        return Record(element if element and element.holds(hull) else hull, fields)


def select_records(wrapper: Wrapper, page: ShownPage) -> list[Record]:
    """Return the records that the wrapper finds. There are none on a page that it no longer fits."""
    with suppress(EduscrapeError):
        return list(_records(extract(wrapper, read_trees(_numbered(page))).selected, page))
    return []


def _numbered(page: ShownPage) -> str:
    """Return the page's source with each block's number on its start tag, which leads from a node to its text."""
    document = page.document
    numbers = {block: f'{_BLOCK_NUMBER}="{block.index}"' for block in document.blocks if block.offset is not None}
    source = document.locator.source_with(numbers, None) if document.locator else None
    return (source or page.html).decode("utf-8", "replace")


def _records(selected: Sequence[Selected], page: ShownPage) -> Iterator[Record]:
    document = page.document
    position = page.content[0].start if page.content else 0
    for element, nodes_by_field in selected:
        block = _block_of(element, document)
        start = block.start if block else position
        fields: dict[str, list[Cell]] = {}
        for name, nodes in nodes_by_field.items():
            for node in nodes:
                if cell := _cell_of(node, document, start):
                    fields.setdefault(name, []).append(cell)
        if fields:
            record = Record.of(fields, block)
            position = record.cell.end
            yield record


def _block_of(element: Element | None, document: Document) -> Block | None:
    number = "" if element is None else element.get(_BLOCK_NUMBER, "")
    if number.isdecimal() and int(number) < len(document.blocks):
        return document.blocks[int(number)]
    return None


def _cell_of(node: object, document: Document, start: int) -> Cell | None:
    """Return an element's own block, or else the first place of the node's text or address from ``start`` on."""
    text = value_of(node)
    block = _block_of(node, document) if etree.iselement(node) else None
    if block and block.end > block.start and is_all_of(text, block):
        return block
    if not text:
        return None
    if "/" in text or "." in text:
        for link in document.links_in(start, len(document.text)):
            if link.href.strip() == text:
                return Cell(document, link.start, link.end)
    found = pattern_of(text[:_SOUGHT_TEXT]).search(document.text, start)
    return Cell(document, *found.span()) if found else None
