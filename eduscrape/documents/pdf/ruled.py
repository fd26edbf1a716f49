"""Tables whose cells are drawn."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from eduscrape.documents.file_tables import MAX_COLUMNS
from eduscrape.documents.pdf.pieces import DrawnCell, DrawnRow, Piece
from eduscrape.documents.pdf.words import Box, Word
from eduscrape.documents.pdf.wrapping import cell_lines

#: Lines nearer than this, in points, are one: a double border, or the ends of a dashed one.
TOLERANCE = 3.0
_FEWEST_BORDERS, _FEWEST_NUMBERS = 3, 3
_MOST_LINES = 6  # That every cell of one row may have.


class Rule(NamedTuple):
    at: float
    start: float
    end: float


def ruled_pieces(rules: Sequence[Box], words: Sequence[Word], page: int) -> tuple[list[Piece], list[Word]]:
    """The tables from the top down, and the words outside them."""
    across = _joined(Rule((r.top + r.bottom) / 2, r.left, r.right) for r in rules if _is_level(r))
    down = _joined(Rule((r.left + r.right) / 2, r.top, r.bottom) for r in rules if not _is_level(r))
    pieces, outside = [], list(words)
    # The widest first, so that a table inside a cell is a part of the cell's text.
    for level, upright in sorted(_grids(across, down), key=lambda grid: grid[0][0].start - grid[0][0].end):
        xs = _borders(upright, level)
        ys = _borders(level, upright)
        if not _FEWEST_BORDERS <= len(xs) <= MAX_COLUMNS + 1 or len(ys) < 2:
            continue
        rows = _cells(xs, ys, level, upright, page)
        rest = _fill(rows, xs, ys, outside)
        uses = Counter(cell for row in rows for cell in row)
        rows = [
            part for row in rows for part in (_unruled_rows(row) if max(map(uses.__getitem__, row)) == 1 else [row])
        ]
        if len(rest) < len(outside) and not any(_holds_many_rows(row[0]) for row in rows):
            pieces.append(Piece(page, xs, ys, rows))
            outside = rest
    return sorted(pieces, key=lambda piece: piece.ys[0]), outside


def _is_level(box: Box) -> bool:
    return box.right - box.left > box.bottom - box.top


def _joined(rules: Iterable[Rule]) -> list[Rule]:
    groups: list[list[Rule]] = []
    for rule in sorted(rules):
        if groups and rule.at - groups[-1][0].at <= TOLERANCE:
            groups[-1].append(rule)
        else:
            groups.append([rule])
    joined: list[Rule] = []
    for group in groups:
        at = group[0].at
        for _, start, end in sorted(group, key=lambda rule: rule.start):
            if joined and joined[-1].at == at and start <= joined[-1].end + TOLERANCE:
                joined[-1] = Rule(at, joined[-1].start, max(end, joined[-1].end))
            else:
                joined.append(Rule(at, start, end))
    return joined


def _grids(across: list[Rule], down: list[Rule]) -> Iterator[tuple[list[Rule], list[Rule]]]:
    """The sets of rules that touch one another."""
    places = [rule.at for rule in down]
    touching: dict[int, list[int]] = defaultdict(list)  # A level rule goes by the complement of its index.
    for index, rule in enumerate(across):
        for other in range(bisect_left(places, rule.start - TOLERANCE), bisect_right(places, rule.end + TOLERANCE)):
            if down[other].start - TOLERANCE <= rule.at <= down[other].end + TOLERANCE:
                touching[~index].append(other)
                touching[other].append(~index)
    while touching:
        found, waiting = set(), [next(iter(touching))]
        while waiting:
            found.add(index := waiting.pop())
            waiting += touching.pop(index, ())
        yield [across[~n] for n in sorted(found, reverse=True) if n < 0], [down[n] for n in sorted(found) if n >= 0]


def _borders(parallel: Sequence[Rule], crossing: Sequence[Rule]) -> list[float]:
    """Where the rules end, there is a border even if none is drawn, as under a row that the page cuts."""
    borders = sorted({rule.at for rule in parallel})
    first, last = min(rule.start for rule in crossing), max(rule.end for rule in crossing)
    return [first] * (first < borders[0] - TOLERANCE * 2) + borders + [last] * (last > borders[-1] + TOLERANCE * 2)


def _cells(xs: list[float], ys: list[float], level: list[Rule], upright: list[Rule], page: int) -> list[DrawnRow]:
    has_top, has_left = _drawn(level, xs), _drawn(upright, ys)
    rows: list[DrawnRow] = []
    for number, y in enumerate(ys[:-1]):
        row: DrawnRow = []
        for column, (x, next_x) in enumerate(pairwise(xs)):
            if column and (x, number) not in has_left:
                row.append(row[-1])
            elif number and (y, column) not in has_top:
                row.append(rows[-1][column])
            else:
                row.append(DrawnCell(page, next_x - x))
        rows.append(row)
    return rows


def _drawn(rules: Sequence[Rule], borders: Sequence[float]) -> set[tuple[float, int]]:
    """Each rule's position with each stretch between two borders that it runs along."""
    # An underline may touch a border, but seldom both.
    starts = [min(a + TOLERANCE * 2, (a + b) / 2) for a, b in pairwise(borders)]
    ends = [max(b - TOLERANCE * 2, (a + b) / 2) for a, b in pairwise(borders)]
    return {(r.at, n) for r in rules for n in range(bisect_left(starts, r.start), bisect_right(ends, r.end))}


def _fill(rows: list[DrawnRow], xs: list[float], ys: list[float], words: Sequence[Word]) -> list[Word]:
    inside: dict[DrawnCell, list[Word]] = defaultdict(list)
    outside = []
    for word in words:
        left, top, right, bottom = word.box
        row, column = bisect_left(ys, (top + bottom) / 2) - 1, bisect_left(xs, (left + right) / 2) - 1
        if 0 <= row < len(rows) and 0 <= column < len(xs) - 1:
            inside[rows[row][column]].append(word)
        else:
            outside.append(word)
    first: dict[DrawnCell, tuple[int, int]] = {}
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            first_row, first_column = first.setdefault(cell, (row, column))
            is_turned = cell in inside and inside[cell][0].turn % 2
            cell.width = ys[row + 1] - ys[first_row] if is_turned else xs[column + 1] - xs[first_column]
    for cell, own in inside.items():
        cell.lines = cell_lines(own)
    return outside


def _unruled_rows(row: DrawnRow) -> list[DrawnRow]:
    """Where only the columns are ruled, a row starts each time that the drawing returns to the left."""
    if len(row[0].lines) < 2 or row[0].lines[0][0].turn:
        return [row]
    words = sorted(
        ((w, n) for n, cell in enumerate(row) for line in cell.lines for w in line), key=lambda p: p[0].order
    )
    passes: list[dict[int, list[Word]]] = []
    last, bottom = len(row), float("-inf")
    for word, column in words:
        if column < last:
            if (column and passes) or (word.box.top + word.box.bottom) / 2 < bottom:
                return [row]
            passes.append({})
        passes[-1].setdefault(column, []).append(word)
        last, bottom = column, max(bottom, word.box.bottom)
    rows = [[DrawnCell(c.page, c.width, cell_lines(own.get(n, ()))) for n, c in enumerate(row)] for own in passes]
    # A program that draws line by line across the page also returns to the left, but never wraps within a pass.
    wraps = any(len(cell.lines) > 1 for cells in rows[:-1] for cell in cells)
    is_list = len(rows) > _MOST_LINES and all(len(own) == len(row) for own in passes)
    return rows if wraps or is_list else [row]


def _holds_many_rows(first: DrawnCell) -> bool:
    """One cell with the numbers 1, 2, 3 under each other shows that only the columns are ruled."""
    numbers = [int(text) for line in first.lines if (text := line[0].text.rstrip(".")).isdecimal() and len(text) < 6]
    is_run = all(b == a + 1 for a, b in pairwise(numbers))
    return len(numbers) == len(first.lines) >= _FEWEST_NUMBERS and is_run and all(len(n) == 1 for n in first.lines)
