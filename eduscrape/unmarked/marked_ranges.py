"""Where a page's layout is already marked up, so that nothing is extracted twice."""

from bisect import bisect_left
from collections.abc import Collection
from functools import cached_property
from operator import attrgetter

from eduscrape.catalogue.model import Section
from eduscrape.catalogue.phrases import words
from eduscrape.layout.cells import Block, Cell
from eduscrape.layout.document import Document
from eduscrape.layout.ranges import Ranges
from eduscrape.markup.page import ATTRIBUTE

# A longer marked text may speak of other items too, as one about access often does of the hostel.
_LONGEST_SINGLE_VALUE = 300


class MarkedRanges:
    def __init__(self, document: Document, section: Section) -> None:
        self._document = document
        self._section = section

    def starts_of_rows(self, names: Collection[str]) -> set[int]:
        """Return the start of each block that has one of these tags, and of the row or card round it."""
        starts = set()
        for block, tags in self._blocks:
            if not tags.isdisjoint(names):
                row = block.table_cell.parent if block.table_cell else block.parent
                starts |= {block.start, row.start if row else block.start}
        return starts

    def is_in_a_former_table(self, cell: Cell) -> bool:
        """Return whether it is in a row that is marked as of a table which the rules no longer have."""
        return self._former_rows.holds(cell.start, cell.end)

    def is_taken(self, cell: Cell) -> bool:
        """Return whether most of a cell is the value of some stand-alone tag."""
        if not self._blocks:
            return False
        overlap = sum(end - start for start, end in self._single_values.overlapping(cell))
        return overlap * 2 > cell.end - cell.start

    def is_in_a_field(self, cell: Cell) -> bool:
        return self._fields.holds(cell.start, cell.end)

    def is_in_a_value(self, cell: Cell) -> bool:
        """Return whether it is in a short element with any tag, known or not."""
        return any(block.holds(cell) and block.end - block.start <= _LONGEST_SINGLE_VALUE for block in self._tagged)

    def has_tag(self, cell: Cell, row: Cell) -> bool:
        """Return whether any tag, known or not, is on a part of the row that has some of this cell."""
        tagged = self._tagged
        for index in reversed(range(bisect_left(tagged, cell.end, key=attrgetter("start")))):
            if tagged[index].start < row.start:
                break
            if tagged[index].end > cell.start and not tagged[index].holds(row):
                return True
        return False

    @cached_property
    def _tagged(self) -> list[Block]:
        return [block for block in self._document.blocks if ATTRIBUTE in block.attributes]

    @cached_property
    def _former_rows(self) -> Ranges:
        return Ranges(block for block in self._tagged if block.get(ATTRIBUTE) in words("markup.former_table_tags"))

    @cached_property
    def _fields(self) -> Ranges:
        return self._short_values({tag for parent, tag in self._section.entries if parent})

    @cached_property
    def _blocks(self) -> list[tuple[Block, frozenset[str]]]:
        named = ((block, self._section.names.intersection(block.get(ATTRIBUTE).split())) for block in self._tagged)
        return [(block, tags) for block, tags in named if tags]

    @cached_property
    def _single_values(self) -> Ranges:
        return self._short_values(
            {tag for parent, tag in self._section.entries if not parent} - self._section.rows.keys()
        )

    def _short_values(self, names: Collection[str]) -> Ranges:
        marked = (block for block, tags in self._blocks if not tags.isdisjoint(names))
        return Ranges(block for block in marked if block.end - block.start <= _LONGEST_SINGLE_VALUE)
