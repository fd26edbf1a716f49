"""Joining the pieces of a table that runs over pages, and the halves of a row that a page break cut."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from statistics import fmean

from eduscrape.documents.file_tables import MAX_COLUMNS, Attachment, FileCell, FileTable, tidy
from eduscrape.documents.pdf.pieces import DrawnCell, DrawnRow, Piece
from eduscrape.documents.pdf.ruled import TOLERANCE

_HEADER_ROWS, _SAMPLE_ROWS = 15, 200
_NEARLY_ALL = 0.85


def join_pieces(pieces: Iterable[Piece], attachment: Attachment) -> None:
    runs: list[list[Piece]] = []
    for piece in pieces:
        if runs and _continues(runs[-1], piece):
            runs[-1].append(piece)
        else:
            runs.append([piece])
    for run in _side_by_side(runs):
        attachment.tables.append(table := FileTable(list(map(tidy, run[0].title))))
        cells: dict[DrawnCell, FileCell] = {}
        for row in _rows(run):
            own = {cell: FileCell(tidy(cell.text), {"page": cell.page}) for cell in row if cell not in cells}
            attachment.count([cell.text for cell in own.values()])
            cells |= own
            table.rows.append([cells[cell] for cell in row])


def _continues(run: Sequence[Piece], piece: Piece) -> bool:
    """If so, the piece is given the columns of the run, of which it may lack some that only the header parts."""
    xs = run[0].xs
    if piece.title or piece.page != run[-1].page + 1 or bool(piece.ys) != bool(run[0].ys):
        return False
    if not piece.ys:
        return piece.xs[1:-1] == xs[1:-1]
    own = [x - piece.xs[0] + xs[0] for x in piece.xs]  # Facing pages have different margins.
    if abs(own[-1] - xs[-1]) > TOLERANCE or not all(any(abs(x - y) <= TOLERANCE for y in xs) for x in own):
        return False
    columns = [min(max(bisect_left(own, (a + b) / 2), 1), len(own) - 1) - 1 for a, b in pairwise(xs)]
    piece.rows = [[row[column] for column in columns] for row in piece.rows]
    return True


def _side_by_side(runs: list[list[Piece]]) -> list[list[Piece]]:
    """A sheet that is too wide for the paper prints its further columns on later pages, in rows of the same heights."""
    joined: list[list[Piece]] = []
    for run in runs:
        left = joined[-1] if joined else []
        fits = len(left) == len(run) and len(left[0].rows[0]) + len(run[0].rows[0]) <= MAX_COLUMNS
        if fits and run[0].page > left[-1].page and all(map(_has_same_rows, left, run)):
            for first, second in zip(left, run, strict=True):
                first.rows = [a + b for a, b in zip(first.rows, second.rows, strict=True)]
        else:
            joined.append(run)
    return joined


def _has_same_rows(a: Piece, b: Piece) -> bool:
    is_same_table = [cell.text for cell in a.rows[0]] == [cell.text for cell in b.rows[0]]
    return (
        len(a.ys) == len(b.ys) > 1
        and all(abs(x - y) < 1 for x, y in zip(a.ys, b.ys, strict=True))
        and not is_same_table
    )


def _rows(run: Sequence[Piece]) -> list[DrawnRow]:
    top = {_texts(row) for row in run[0].rows[:_HEADER_ROWS]}
    bodies = [run[0].rows]
    for piece in run[1:]:
        is_repeat = [_texts(row) in top and not _is_data(row) for row in piece.rows[:_HEADER_ROWS]]
        bodies.append(_without_first_rows(piece.rows, [*is_repeat, False].index(False)))
    columns = _Columns([row for body in bodies for row in body[1:-1]][-_SAMPLE_ROWS:])
    rows: list[DrawnRow] = []
    for body in filter(None, bodies):
        if rows and _is_parted(rows[-1]) and _is_parted(body[0]):
            is_cut = columns.is_cut(rows[-1], body[0])
            goes_on = columns.is_merged_cut(rows[-1], body[0])
            same = {}
            for column, (above, cell) in enumerate(zip(rows[-1], body[0], strict=True)):
                is_merged = column in columns.merged and (goes_on or not (cell.lines and above.lines))
                if (is_cut or is_merged) and cell not in same:
                    above.page = above.page if above.lines else cell.page
                    above.lines += cell.lines
                    same[cell] = above
            body = [[same.get(cell, cell) for cell in row] for row in body[is_cut:]]
        rows += body
    return [row for index, row in enumerate(rows) if not index or row != rows[index - 1]]


def _without_first_rows(rows: Sequence[DrawnRow], count: int) -> list[DrawnRow]:
    """Return the rows under a repeated header, with blanks where its cells were taken to reach down into them."""
    blanks = {cell: DrawnCell(cell.page, cell.width) for row in rows[:count] for cell in row}
    return [[blanks.get(cell, cell) for cell in row] for row in rows[count:]]


def _texts(row: DrawnRow) -> str:
    return "".join(word.text for cell in dict.fromkeys(row) for line in cell.lines for word in line)


def _is_data(row: DrawnRow) -> bool:
    """A header has words in two cells at least, or numbers the columns."""
    texts = [cell.text for cell in dict.fromkeys(row) if cell.lines]
    numbers_columns = texts == [str(number) for number in range(1, len(texts) + 1)]
    return not numbers_columns and any(text.isdecimal() for text in texts[-1:])


def _is_parted(row: DrawnRow) -> bool:
    """Not a subheading across the table."""
    return len(set(row)) * 2 > len(row)


def _word_count(cell: DrawnCell) -> int:
    return len(cell.text.split())


def _usual_words(cells: Sequence[DrawnCell]) -> int:
    words, count = Counter(map(_word_count, cells)).most_common(1)[0]
    return words if words > 1 and count >= len(cells) * _NEARLY_ALL else 0


class _Columns:
    """What the rows that no page break touches show of each column."""

    def __init__(self, rows: Sequence[DrawnRow]) -> None:
        rows = [row for row in rows if len(set(row)) > 1]
        columns = list(zip(*rows, strict=True))
        self.merged = {n for n, cells in enumerate(columns) if len(set(cells)) < len(cells) * _NEARLY_ALL}
        own = {n: cells for n, cells in enumerate(columns) if n not in self.merged}
        self.filled = [n for n, cells in own.items() if fmean(bool(c.lines) for c in cells) >= _NEARLY_ALL]
        self.is_numbered = 0 in self.filled and fmean(c.text.rstrip(".").isdecimal() for c in own[0]) >= _NEARLY_ALL
        #: How many words nearly every cell of the first filled column has, as names have three. Else 0.
        self.words = _usual_words(own[self.filled[0]]) if self.filled else 0
        self._merged_words = _usual_words(list(dict.fromkeys(columns[0]))) if 0 in self.merged else 0
        self.has_capitals = bool(self.filled) and not any(cell.text[:1].islower() for cell in own[self.filled[0]])

    def is_merged_cut(self, above: DrawnRow, row: DrawnRow) -> bool:
        """Whether the page broke a record of several rows, with text of its merged cells on both sides."""
        if 0 not in self.merged:
            return False
        if not row[0].lines:
            return True
        if above[0].text.rstrip(".").isdecimal():
            return False
        words = _word_count(above[0]) + _word_count(row[0])
        return row[0].text[:1].islower() or words <= self._merged_words

    def is_cut(self, above: DrawnRow, row: DrawnRow) -> bool:
        has_numbers = any(a.text.isdecimal() and b.text.isdecimal() for a, b in zip(above, row, strict=True))
        if has_numbers and not self.is_numbered:  # A number is not cut in two.
            return False
        if self.is_numbered or not self.filled:
            return not self.merged & {0} and not (above[0].lines and row[0].lines)
        upper, lower = above[self.filled[0]], row[self.filled[0]]
        if self.has_capitals and lower.text[:1].islower():
            return True
        if self.words:
            return _word_count(upper) + _word_count(lower) <= self.words
        gaps = [n for n in self.filled if not (above[n].lines and row[n].lines)]
        return self.filled[0] in gaps or len(gaps) * 2 >= len(self.filled)
