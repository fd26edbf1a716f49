"""Which cells belong to each card: those of its own block, or else those up to where a field repeats."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from eduscrape.layout.cells import Block, Cell, LabelledCell
from eduscrape.layout.labels import BOLD_LEVEL
from eduscrape.unmarked.lexicon import fields_headed
from eduscrape.unmarked.records.openers import is_post, style_of
from eduscrape.unmarked.targets import OTHER, Field, role

_LONGEST_CARD, _LONGEST_NUMBERING, _HEADING_REACH = 60, 8, 4


class Card(NamedTuple):
    #: The index of the cell that opens it.
    opener: int
    cells: range
    #: The block that holds it and nothing else, if there is one.
    block: Block | None = None

    def extent(self, cells: Sequence[LabelledCell]) -> Cell:
        return self.block or cells[self.cells[0]].whole.through(cells[self.cells[-1]].whole)


def find_cards(cells: Sequence[LabelledCell], openers: Sequence[int], fields: tuple[Field, ...]) -> list[Card]:
    bounds = _Bounds(cells, fields)
    cards: list[Card] = []
    for number, opener in enumerate(openers):
        following = openers[number + 1] if number + 1 < len(openers) else len(cells)
        previous = openers[number - 1] if number else -1
        own, outer = bounds.blocks_round(opener, previous, following)
        free = range(cards[-1].cells.stop if cards else 0, min(following, bounds.cells_of(outer, opener).stop))
        if own and bounds.is_whole_card(own, opener):
            inside = bounds.cells_of(own, opener)
            if cards and inside.start < free.start and not cards[-1].block:  # The last one ran into this block.
                cards[-1] = cards[-1]._replace(cells=range(cards[-1].cells.start, max(previous + 1, inside.start)))
            cards.append(Card(opener, inside, own))
        else:
            cards.append(bounds.run_round(opener, free, following))
    return cards


class _Bounds:
    def __init__(self, cells: Sequence[LabelledCell], fields: tuple[Field, ...]) -> None:
        self._cells = cells
        self._fields = fields
        self._has_posts = role("post") in fields and role("unit") not in fields

    def blocks_round(self, opener: int, previous: int, following: int) -> tuple[Block | None, Block]:
        """Return the largest block that holds this opener and no other, and the block round that."""
        cells = self._cells
        after = cells[previous].start if previous >= 0 else -1
        before = cells[following].start if following < len(cells) else len(cells[opener].content.text)
        own, outer = None, cells[opener].block
        while outer.parent and outer.start > after and outer.end <= before:
            # What the cells leave out at its start is the section's title, which no record holds.
            if own and cells[self.cells_of(outer, opener).start].whole.start > outer.start + _LONGEST_NUMBERING:
                break
            own, outer = outer, outer.parent
            # Nothing shows where a lone record ends, so take the least that holds more than its name.
            if previous < 0 and following == len(cells) and len(self.cells_of(own, opener)) > 2:
                break
        return own, outer

    def cells_of(self, block: Block, opener: int) -> range:
        cells, limit = self._cells, min(len(self._cells), opener + _LONGEST_CARD)
        first = bisect_left(cells, block.start, max(0, opener - _LONGEST_CARD), opener, key=lambda cell: cell.start)
        return range(first, bisect_left(cells, block.end, opener + 1, limit, key=lambda cell: cell.whole.start))

    def is_whole_card(self, block: Block, opener: int) -> bool:
        """Return False for one line, and for a name with a line or two whose details may follow outside it."""
        inside = self.cells_of(block, opener)
        if not block.holds(self._cells[opener]) or self._share_a_line(inside[0], inside[-1]):
            return False
        if block.element == "p" and self._has_posts and not any(is_post(self._cells[index]) for index in inside):
            return False
        return len(inside) > 2 or not any(self._field_of(index) for index in range(inside.stop, inside.stop + 1))

    def run_round(self, opener: int, free: range, following: int) -> Card:
        """Return the card of an opener among lines that no block sets apart."""
        lead = self._lead(opener, free.start)
        stop = min(free.stop, self._start_of_line(following, opener), self._start_of_table(following, opener))
        led = {self._field_of(index): style_of(self._cells[index]) for index in lead if self._field_of(index)}
        # What stands before this name stands before the next one too.
        leading_next = [n for n in range(opener + 1, stop) if led.get(self._field_of(n)) == style_of(self._cells[n])]
        if leading_next:
            stop = leading_next[-len(led) :][0]
        stop = next((index for index in range(opener + 1, stop) if self._opens_something(opener, index)), stop)
        has_own_post = self._has_posts and any(is_post(self._cells[index]) for index in range(opener + 1, stop))
        is_group = (
            has_own_post
            and bool(lead)
            and not self._cells[lead.start].label
            and "\n" in self._between(lead.start, opener)
        )
        return Card(opener, range(opener if is_group else lead.start, max(stop, opener + 1)))

    def _lead(self, opener: int, floor: int) -> range:
        """Return the cells before an opener that are its card's: on its line, fields just above, or a post."""
        start = self._start_of_line(opener, floor - 1)
        while start > floor and self._cells[start - 1].label and self._field_of(start - 1):
            start -= 1
        if self._has_posts and not any(is_post(cell) for cell in self._cells[start:opener]):
            for index in range(start - 1, max(floor, start - _HEADING_REACH) - 1, -1):
                cell = self._cells[index]
                if is_post(cell) and (index == start - 1 or cell.heading_level):
                    return range(index, opener)
        return range(start, opener)

    def _opens_something(self, opener: int, index: int) -> bool:
        """Return whether a cell is a heading that is not below the opener, or a second «Должность:»."""
        cells = self._cells
        cell = cells[index]
        if self._has_posts and is_post(cell):
            is_first = not any(is_post(other) for other in cells[opener + 1 : index])
            is_set_apart = cell.label is not None or cell.heading_level > 0
            if cell.label or index == opener + 1:
                return not is_first and any(style_of(other) == style_of(cell) for other in cells[opener + 1 : index])
            return is_set_apart
        return not cell.label and 0 < cell.heading_level <= (cells[opener].heading_level or BOLD_LEVEL - 1)

    def _field_of(self, index: int) -> str | None:
        if index >= len(self._cells):
            return None
        cell = self._cells[index]
        if self._has_posts and is_post(cell):
            return role("post").tag
        named = fields_headed(cell.label_text, self._fields) if cell.end > cell.start else ()
        return named[0] if named and named[0] != OTHER else None

    def _start_of_line(self, index: int, floor: int) -> int:
        """Return the first cell on the line of this one, or this one if the cell ``floor`` is on that line too."""
        start = index
        while index < len(self._cells) and start > 0 and self._share_a_line(start - 1, start):
            start -= 1
            if start <= floor:
                return index
        return start

    def _start_of_table(self, index: int, opener: int) -> int:
        """Return the first cell of the table that holds this one and not the opener, or else this one."""
        cells = self._cells
        for block in cells[index].block.ancestors() if index < len(cells) else ():
            if block.element == "table" and block.start > cells[opener].start:
                return bisect_left(cells, block.start, opener + 1, index, key=lambda cell: cell.whole.start)
        return index

    def _share_a_line(self, first: int, second: int) -> bool:
        between = self._between(first, second)
        return "\n" not in between and not between.endswith("; ")

    def _between(self, first: int, second: int) -> str:
        return self._cells[first].content.text[self._cells[first].start : self._cells[second].start]
