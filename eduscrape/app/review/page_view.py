"""A page rebuilt from its layout, with places highlighted.

Nothing of the site is copied but its text, escaped, and the spans of table cells, as numbers. Each run of text says
where it starts in the layout, so that a selection can be turned into a place.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from html import escape
from itertools import pairwise
from typing import NamedTuple

from markupsafe import Markup

from eduscrape.corrections.pieces import ShownPage, line_round
from eduscrape.files.urls import is_web_url, readable_url
from eduscrape.layout.cells import Block, Cell
from eduscrape.layout.document import Document
from eduscrape.layout.grid import column_span, row_span
from eduscrape.layout.html.nesting import TABLE_CELLS
from eduscrape.layout.text import ICON

_TABLE_PARTS = TABLE_CELLS | {"table", "tr"}
#: How many characters are shown, unless the whole page is asked for, and how many of them before the highlight.
_WINDOW, _LEAD = 40_000, 10_000
_LONG_CELL = 150
_ICON_SIGN = "↗"


class Highlight(NamedTuple):
    cell: Cell
    #: What is written before it. A row has none, and is only tinted.
    label: str | None = None


class PageView(NamedTuple):
    html: Markup
    is_whole: bool


def page_view(page: ShownPage, highlights: Sequence[Highlight], picture_word: str, *, is_whole: bool) -> PageView:
    """Return the section's own part of the page, or as much of it as lies round the first highlight."""
    document = page.document
    own = [highlight for highlight in highlights if highlight.cell.content is document]
    everything = [Cell(document, 0, len(document.text))]
    ranges = list(page.content)
    if is_whole or not ranges or (own and not _touches(ranges, own[0].cell)):
        ranges = everything
    if not is_whole:
        ranges = _in_window(ranges, own[0].cell.start if own else 0)
    shown = sum(part.end - part.start for part in ranges)
    return PageView(Markup(_Writer(document, ranges, own, picture_word).write()), shown >= len(document.text))


def _touches(ranges: Sequence[Cell], cell: Cell) -> bool:
    return any(part.start <= cell.end and cell.start <= part.end for part in ranges)


def _in_window(ranges: Sequence[Cell], position: int) -> list[Cell]:
    start = max(position - _LEAD, ranges[0].start) if ranges[-1].end - ranges[0].start > _WINDOW else ranges[0].start
    window = line_round(Cell(ranges[0].content, start, min(start + _WINDOW, ranges[-1].end)))
    parts = [Cell(part.content, max(part.start, window.start), min(part.end, window.end)) for part in ranges]
    return [part for part in parts if part.start <= part.end]


class _Writer:
    def __init__(
        self, document: Document, ranges: Sequence[Cell], highlights: Sequence[Highlight], picture_word: str
    ) -> None:
        self._document = document
        self._ranges = ranges
        self._picture_word = picture_word
        self._highlighted_blocks = {highlight.cell for highlight in highlights}
        #: For each character, 2 if it is in a value, 1 if only in a row, and otherwise 0.
        self._depths = bytearray(len(document.text) + 1)
        self._labels: dict[int, list[str]] = {}
        edges = {*document.bold_starts, *document.bold_ends}
        for link in document.links:
            edges |= {link.start, link.end}
        for cell, label in sorted(highlights, key=lambda highlight: highlight.label is not None):
            self._depths[cell.start : cell.end] = bytes([1 if label is None else 2]) * (cell.end - cell.start)
            edges |= {cell.start, cell.end}
            if label and cell.end > cell.start:
                self._labels.setdefault(cell.start, []).append(label)
        self._edges = sorted(edges)
        self._position = 0
        self._open: list[Block] = []
        self._pieces: list[str] = []

    def write(self) -> str:
        media = set(self._document.media)
        # For each block, the nearest part of a table round it. No recursion, since elements nest thousands deep.
        outer: dict[Block | None, Block | None] = {None: None}
        for block in self._document.blocks:
            is_part = block.element in _TABLE_PARTS and self._is_shown(block)
            outer[block] = block if is_part else outer[block.parent]
            if is_part or (block in media and _touches(self._ranges, block)):
                self._close_down_to(outer[block.parent])
                self._write_text(block.start)
                self._pieces.append(self._start_tag(block) if is_part else self._picture(block))
            if is_part:
                self._open.append(block)
        self._close_down_to(None)
        self._write_text(len(self._document.text))
        return "".join(self._pieces)

    def _is_shown(self, block: Block) -> bool:
        """Return False for a table that only lays the page out, and for the rows and cells of one that is not shown."""
        if not _touches(self._ranges, block):
            return False
        if block.element == "table":
            rows = self._document.tables.get(block, {})
            return any(len(cells) > 1 for cells in rows.values()) and not self._holds_the_content(block)
        parent = block.parent
        if block.element == "tr" and parent and parent.element != "table":
            parent = parent.parent
        return parent in self._open

    def _holds_the_content(self, table: Block) -> bool:
        content = Cell(self._document, self._ranges[0].start, self._ranges[-1].end)
        return any(cell.holds(content) for cells in self._document.tables[table].values() for cell in cells)

    def _close_down_to(self, outer: Block | None) -> None:
        while self._open and self._open[-1] is not outer:
            block = self._open.pop()
            self._write_text(block.end)
            self._pieces.append("</td>" if block.element in TABLE_CELLS else f"</{block.element}>")

    def _start_tag(self, block: Block) -> str:
        if block.element not in TABLE_CELLS:
            return f"<{block.element}>"
        height, width = row_span(block.attributes.get("rowspan")), column_span(block.attributes.get("colspan"))
        kind = "long" if block.end - block.start > _LONG_CELL else "short"
        return f'<td class="{kind}" rowspan="{height}" colspan="{width}">'

    def _picture(self, block: Block) -> str:
        address = readable_url(block.get("src") or block.get("data"))
        name = block.get("alt") or ("" if address.startswith("data:") else address.rpartition("/")[2])
        element = "mark" if block in self._highlighted_blocks else "span"
        text = escape(f"{self._picture_word} {name[:80]}".strip())
        return f'<{element} class="picture" data-block="{block.index}">{text}</{element}>'

    def _write_text(self, end: int) -> None:
        """Write what is shown of the text that has not been written, up to a position."""
        for part in self._ranges:
            start, stop = max(part.start, self._position), min(part.end, end)
            while start < stop:
                line_end = self._document.text.find("\n", start, stop)
                line_end = stop if line_end < 0 else line_end
                if self._document.text[start:line_end].strip():
                    self._write_line(start, line_end)
                start = line_end + 1
        self._position = max(self._position, end)

    def _write_line(self, start: int, end: int) -> None:
        document = self._document
        block = document.line_blocks[bisect_right(document.line_starts, start) - 1]
        is_heading = block.heading_level or block.element == "th"
        inner = self._edges[bisect_right(self._edges, start) : bisect_left(self._edges, end)]
        runs = [self._run(*span) for span in pairwise([start, *inner, end])]
        self._pieces += ['<p class="heading">' if is_heading else "<p>", *runs, "</p>"]

    def _run(self, start: int, end: int) -> str:
        document, classes, attributes = self._document, [], f' data-at="{start}"'
        if document.bold_end(start) > start:
            classes.append("bold")
        if self._depths[start] == 1:
            classes.append("in-row")
        if links := document.links_in(start, end):
            classes.append("link")
            address = document.absolute(links[0].href) or ""
            attributes += f' data-link="{links[0].start}-{links[0].end}"'
            if is_web_url(address):
                attributes += f' title="{escape(readable_url(address))}"'
        if start in self._labels:
            attributes += f' data-label="{escape("; ".join(self._labels[start]))}"'
        element = "mark" if self._depths[start] == 2 else "span"
        text = escape(document.text[start:end].replace(ICON, _ICON_SIGN), quote=False)
        return f'<{element} class="{" ".join(classes)}"{attributes}>{text}</{element}>'
