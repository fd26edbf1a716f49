"""The unit that a page states for a sum outside the sum's own text: in its label, its column or a title above it."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from eduscrape.catalogue.phrases import pattern
from eduscrape.extract.typed.money import opening_unit, unit_named_in
from eduscrape.extract.typed.numbers import lone_number
from eduscrape.files.cleaning import without_marks
from eduscrape.files.packaged import packaged_yaml
from eduscrape.layout.cells import Block, Cell, Line
from eduscrape.layout.document import Document, Table
from eduscrape.markup.page import ATTRIBUTE

_HEADER_ROWS = 6
#: How many characters from a sum, or from its table, a unit is sought.
_REACH = 1500
_MOST_PLACES = 20
_YEAR = re.compile(r"20\d\d")
_BELOW_ALL_HEADINGS = 8


@cache
def money_tags() -> frozenset[str]:
    return frozenset(packaged_yaml("glossary", "types.yaml")["money"])


def is_bare_sum(text: str) -> bool:
    """Return whether a text is a number with no word after it."""
    found = lone_number(without_marks(text))
    return found is not None and not re.search(r"[^\s.,;:()*]", found.after)


class UnitFinder:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._tables: dict[Block, Table] = {}
        self._marked: dict[tuple[str, str], list[Cell]] = {}
        for block in document.blocks:
            for tag in money_tags().intersection((block.attributes.get(ATTRIBUTE) or "").split()):
                self._marked.setdefault((tag, block.text), []).append(block)

    def unit_of(self, cell: Cell) -> str | None:
        """Return the unit that stands nearest to a sum, as it is written."""
        after = self._document.text[cell.end : cell.end + _REACH].partition("\n")[0]
        return opening_unit(after) or _first_unit(self._labels(cell))

    def unit_of_marked(self, tag: str, text: str) -> str | None:
        """Return the unit of a marked sum, or all of them if the page has the same sum in different units."""
        places = self._marked.get((tag, text)) or self._places_of(text)
        units = [self.unit_of(place) for place in places[:_MOST_PLACES]]
        return "; ".join(dict.fromkeys(filter(None, units))) or None

    def _places_of(self, text: str) -> list[Cell]:
        """Find a value whose element the layout lacks, such as a hidden copy of what is shown."""
        found = re.finditer(rf"(?<![\d.,])(?<!\d ){re.escape(text)}(?![ .,]?\d)", self._document.text)
        return [Cell(self._document, *place.span()) for place in found]

    def _labels(self, cell: Cell) -> Iterator[str]:
        """Yield the texts that may state the unit, the nearest first."""
        lines = list(self._document.lines(max(0, cell.start - _REACH), cell.start + 1))
        if not lines:
            return
        own = lines.pop()
        yield self._document.text[own.start : cell.start]
        table = _table_of(own)
        if table and own.block.table_cell:
            yield from self._labels_in_table(table, own.block.table_cell)
            lines = list(self._document.lines(max(0, table.start - _REACH), table.start))
        yield from _titles(lines)
        end = (table or own).end
        for line in self._document.lines(end, end + _REACH):
            if line.block.heading_level:
                break
            if pattern("terms.note_on_sums").search(line.text):
                yield line.text

    def _labels_in_table(self, block: Block, cell: Block) -> Iterator[str]:
        if block not in self._tables:
            self._tables[block] = Table(self._document, block)
        table = self._tables[block]
        row = table.places.get(cell.parent or cell, [])
        if cell not in row:
            return
        column = row.index(cell)
        yield cell.text
        following = [other.text for other in row[column:] if other is not cell][:1]
        yield from (text for text in following if opening_unit(text) == text)
        yield from (other.text for other in reversed(row[:column]))
        above = _rows_above(table, cell)
        yield from (cells[column].text for cells in above if column < len(cells))
        # A subheading speaks for the whole table, and so does a header's corner unless it heads sums of its own.
        has_corner = not is_bare_sum(row[0].text) or _YEAR.fullmatch(row[0].text)
        yield from (cells[0].text for cells in above if cells and (has_corner or cells[0] is cells[-1]))


def _first_unit(labels: Iterable[str]) -> str | None:
    return next(filter(None, map(unit_named_in, labels)), None)


def _table_of(line: Line) -> Block | None:
    return next((block for block in line.block.ancestors() if block.element == "table"), None)


def _rows_above(table: Table, cell: Block) -> list[list[Block]]:
    """Return the table's first rows above a cell, the lowest first."""
    rows: list[list[Block]] = []
    for row, cells in table.places.items():
        if row is cell.parent or len(rows) == _HEADER_ROWS:
            break
        rows.append(cells)
    return rows[::-1]


def _titles(lines: list[Line]) -> Iterator[str]:
    """Yield the lines upwards. Beyond a heading or another table, only the headings that govern the place count."""
    level = None
    for line in reversed(lines):
        own_level = line.block.heading_level
        if own_level and (level is None or own_level < level):
            level = own_level
            yield line.text
        elif level is None and _is_in_data_table(line):
            level = _BELOW_ALL_HEADINGS
        elif level is None:
            yield line.text


def _is_in_data_table(line: Line) -> bool:
    cell = line.block.table_cell
    return cell is not None and cell.element in ("td", "th") and cell.end - cell.start < _REACH // 5
