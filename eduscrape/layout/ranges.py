"""Ranges of a page's text, kept in order so that asking about each of many cells does not take quadratic time."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator

from eduscrape.layout.cells import Cell


class Ranges:
    def __init__(self, cells: Iterable[Cell]) -> None:
        self._starts: list[int] = []
        self._ends: list[int] = []
        for start, end in sorted((cell.start, cell.end) for cell in cells):
            if self._ends and start < self._ends[-1]:
                self._ends[-1] = max(self._ends[-1], end)
            else:
                self._starts.append(start)
                self._ends.append(end)

    def holds(self, start: int, end: int) -> bool:
        index = bisect_right(self._starts, start) - 1
        return index >= 0 and end <= self._ends[index]

    def overlapping(self, cell: Cell) -> Iterator[tuple[int, int]]:
        """Yield the parts of a cell that lie in the ranges."""
        for index in range(bisect_right(self._ends, cell.start), bisect_left(self._starts, cell.end)):
            yield max(cell.start, self._starts[index]), min(cell.end, self._ends[index])
