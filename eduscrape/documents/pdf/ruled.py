"""Tables whose cells are painted."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from eduscrape.documents.file_tables import MAX_COLUMNS
from eduscrape.documents.pdf.pieces import PdfCell, PdfRow, Piece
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
    """Return the tables from the top down, and the words outside them."""
    across = _joined(Rule(box.middle_y, box.left, box.right) for box in rules if _is_level(box))
    down = _joined(Rule(box.middle_x, box.top, box.bottom) for box in rules if not _is_level(box))
    pieces = []
    outside = list(words)
    # The widest first, so that a table inside a cell is a part of the cell's text.
    for level, upright in sorted(_grids(across, down), key=lambda grid: grid[0][0].start - grid[0][0].end):
        found = _piece_in_grid(level, upright, outside, page)
        if found:
            piece, outside = found
            pieces.append(piece)
    return sorted(pieces, key=lambda piece: piece.ys[0]), outside


def _piece_in_grid(
    level: list[Rule], upright: list[Rule], words: list[Word], page: int
) -> tuple[Piece, list[Word]] | None:
    """Return the table that these rules make and the words outside it, or None if they make no table."""
    xs = _borders(upright, level)
    ys = _borders(level, upright)
    if not _FEWEST_BORDERS <= len(xs) <= MAX_COLUMNS + 1 or len(ys) < 2:
        return None
    grid = _empty_cells(xs, ys, level, upright, page)
    outside = _fill(grid, xs, ys, words)
    uses = Counter(chain.from_iterable(grid))
    rows = []
    for row in grid:
        if any(uses[cell] > 1 for cell in row):
            rows.append(row)
        else:
            rows += _unruled_rows(row)
    if len(outside) == len(words) or any(_holds_many_rows(row[0]) for row in rows):
        return None
    return Piece(page, xs, ys, rows), outside


def _is_level(box: Box) -> bool:
    return box.width > box.height


def _joined(rules: Iterable[Rule]) -> list[Rule]:
    """Return parallel rules with those that lie together or follow one another as one."""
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
    """Yield each set of rules that touch one another, as its level and its upright ones."""
    places = [rule.at for rule in down]
    touching: dict[int, list[int]] = defaultdict(list)  # A level rule goes by the complement of its index.
    for index, rule in enumerate(across):
        for other in range(bisect_left(places, rule.start - TOLERANCE), bisect_right(places, rule.end + TOLERANCE)):
            if down[other].start - TOLERANCE <= rule.at <= down[other].end + TOLERANCE:
                touching[~index].append(other)
                touching[other].append(~index)
    while touching:
        found = _take_connected(touching)
        level = sorted(~index for index in found if index < 0)
        upright = sorted(index for index in found if index >= 0)
        yield [across[index] for index in level], [down[index] for index in upright]


def _take_connected(touching: dict[int, list[int]]) -> set[int]:
    """Remove the first rule and all that can be reached from it, and return them."""
    found = set()
    waiting = [next(iter(touching))]
    while waiting:
        index = waiting.pop()
        found.add(index)
        waiting += touching.pop(index, ())
    return found


def _borders(parallel: Sequence[Rule], crossing: Sequence[Rule]) -> list[float]:
    """Return the places of the borders. There is one where the crossing rules end too, as under a cut row."""
    borders = sorted({rule.at for rule in parallel})
    first = min(rule.start for rule in crossing)
    last = max(rule.end for rule in crossing)
    if first < borders[0] - TOLERANCE * 2:
        borders.insert(0, first)
    if last > borders[-1] + TOLERANCE * 2:
        borders.append(last)
    return borders


def _empty_cells(xs: list[float], ys: list[float], level: list[Rule], upright: list[Rule], page: int) -> list[PdfRow]:
    has_top, has_left = _ruled_sides(level, xs), _ruled_sides(upright, ys)
    rows: list[PdfRow] = []
    for number, y in enumerate(ys[:-1]):
        row: PdfRow = []
        for column, (x, next_x) in enumerate(pairwise(xs)):
            if column and (x, number) not in has_left:
                row.append(row[-1])
            elif number and (y, column) not in has_top:
                row.append(rows[-1][column])
            else:
                row.append(PdfCell(page, next_x - x))
        rows.append(row)
    return rows


def _ruled_sides(rules: Sequence[Rule], borders: Sequence[float]) -> set[tuple[float, int]]:
    """Return each rule's position with each stretch between two borders that it runs along."""
    # An underline may touch a border, but seldom both.
    starts = [min(a + TOLERANCE * 2, (a + b) / 2) for a, b in pairwise(borders)]
    ends = [max(b - TOLERANCE * 2, (a + b) / 2) for a, b in pairwise(borders)]
    sides = set()
    for rule in rules:
        for stretch in range(bisect_left(starts, rule.start), bisect_right(ends, rule.end)):
            sides.add((rule.at, stretch))
    return sides


def _fill(rows: list[PdfRow], xs: list[float], ys: list[float], words: Sequence[Word]) -> list[Word]:
    """Give the cells their words and their widths, and return the words that are in no cell."""
    inside: dict[PdfCell, list[Word]] = defaultdict(list)
    outside = []
    for word in words:
        row = bisect_left(ys, word.box.middle_y) - 1
        column = bisect_left(xs, word.box.middle_x) - 1
        if 0 <= row < len(rows) and 0 <= column < len(xs) - 1:
            inside[rows[row][column]].append(word)
        else:
            outside.append(word)
    first: dict[PdfCell, tuple[int, int]] = {}
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            first_row, first_column = first.setdefault(cell, (row, column))
            is_turned = cell in inside and inside[cell][0].turn % 2
            cell.width = ys[row + 1] - ys[first_row] if is_turned else xs[column + 1] - xs[first_column]
    for cell, own in inside.items():
        cell.lines = cell_lines(own)
    return outside


def _unruled_rows(row: PdfRow) -> list[PdfRow]:
    """Return the rows that one ruled row holds, which are several where only the columns are ruled."""
    if len(row[0].lines) < 2 or row[0].lines[0][0].turn:
        return [row]
    passes = _passes(row)
    rows = []
    for words in passes:
        rows.append([PdfCell(cell.page, cell.width, cell_lines(words.get(n, ()))) for n, cell in enumerate(row)])
    # A program that paints line by line across the page also returns to the left, but never wraps within a pass.
    wraps = any(len(cell.lines) > 1 for cell in chain.from_iterable(rows[:-1]))
    is_list = len(rows) > _MOST_LINES and all(len(words) == len(row) for words in passes)
    return rows if wraps or is_list else [row]


def _passes(row: PdfRow) -> list[dict[int, list[Word]]]:
    """Return the words, by column, of each pass from left to right. Return none unless each starts below the last."""
    placed = []
    for column, cell in enumerate(row):
        placed += [(word, column) for word in chain.from_iterable(cell.lines)]
    passes: list[dict[int, list[Word]]] = []
    last_column = len(row)
    bottom = float("-inf")
    for word, column in sorted(placed, key=lambda pair: pair[0].order):
        if column < last_column:
            if (column and passes) or word.box.middle_y < bottom:
                return []
            passes.append({})
        passes[-1].setdefault(column, []).append(word)
        last_column = column
        bottom = max(bottom, word.box.bottom)
    return passes


def _holds_many_rows(first: PdfCell) -> bool:
    """Return whether a cell has only numbers such as 1, 2, 3 under each other, so that no rule parts their rows."""
    numbers = []
    for line in first.lines:
        text = line[0].text.rstrip(".")
        if len(line) > 1 or not text.isdecimal() or len(text) > 5:
            return False
        numbers.append(int(text))
    return len(numbers) >= _FEWEST_NUMBERS and all(b == a + 1 for a, b in pairwise(numbers))
