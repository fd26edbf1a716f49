"""Joining the pieces of a table that runs over pages, and the halves of a row that a page break cut."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, groupby, pairwise, takewhile
from statistics import fmean

from eduscrape.documents.file_tables import MAX_COLUMNS, Attachment, FileCell, FileTable, tidy
from eduscrape.documents.pdf.pieces import PdfCell, PdfRow, Piece
from eduscrape.documents.pdf.ruled import TOLERANCE

_HEADER_ROWS, _SAMPLE_ROWS = 15, 200
_NEARLY_ALL = 0.85


def join_pieces(pieces: Iterable[Piece], attachment: Attachment) -> None:
    """Add the tables that the pieces make."""
    runs: list[list[Piece]] = []
    for piece in pieces:
        if runs and _continues(runs[-1], piece):
            _fit_to_columns(piece, runs[-1][0].xs)
            runs[-1].append(piece)
        else:
            runs.append([piece])
    for run in _side_by_side(runs):
        _add_table(run, attachment)


def _add_table(run: Sequence[Piece], attachment: Attachment) -> None:
    table = FileTable(list(map(tidy, run[0].title)))
    attachment.tables.append(table)
    cells: dict[PdfCell, FileCell] = {}
    for row in _joined_rows(run):
        new = {cell: FileCell(tidy(cell.text), {"page": cell.page}) for cell in row if cell not in cells}
        attachment.count([cell.text for cell in new.values()])
        cells |= new
        table.rows.append([cells[cell] for cell in row])


def _continues(run: Sequence[Piece], piece: Piece) -> bool:
    """Return whether the piece is the next page of the run. It may lack columns that only the header parts."""
    xs = run[0].xs
    if piece.title or piece.page != run[-1].page + 1 or bool(piece.ys) != bool(run[0].ys):
        return False
    if not piece.ys:
        return piece.xs[1:-1] == xs[1:-1]
    own = _shifted_borders(piece, xs)
    return abs(own[-1] - xs[-1]) <= TOLERANCE and all(_is_near_any(x, xs) for x in own)


def _shifted_borders(piece: Piece, xs: list[float]) -> list[float]:
    """Return the piece's borders, moved to start where ``xs`` do. Facing pages have different margins."""
    return [x - piece.xs[0] + xs[0] for x in piece.xs]


def _is_near_any(x: float, borders: list[float]) -> bool:
    return any(abs(x - border) <= TOLERANCE for border in borders)


def _fit_to_columns(piece: Piece, xs: list[float]) -> None:
    """Give a ruled piece the columns between these borders, by repeating each cell that covers several."""
    if not piece.ys:
        return
    own = _shifted_borders(piece, xs)
    columns = [bisect_left(own, (left + right) / 2, 1, len(own) - 1) - 1 for left, right in pairwise(xs)]
    piece.rows = [[row[column] for column in columns] for row in piece.rows]


def _side_by_side(runs: list[list[Piece]]) -> list[list[Piece]]:
    """Return the runs with the further columns of a wide sheet, which it prints on later pages, joined to the first."""
    joined: list[list[Piece]] = []
    for run in runs:
        if joined and _is_right_part(joined[-1], run):
            for left, right in zip(joined[-1], run, strict=True):
                left.rows = [a + b for a, b in zip(left.rows, right.rows, strict=True)]
        else:
            joined.append(run)
    return joined


def _is_right_part(left: list[Piece], right: list[Piece]) -> bool:
    if len(left) != len(right) or right[0].page <= left[-1].page:
        return False
    return len(left[0].rows[0]) + len(right[0].rows[0]) <= MAX_COLUMNS and all(map(_has_same_rows, left, right))


def _has_same_rows(a: Piece, b: Piece) -> bool:
    """Return whether two pieces have rows of the same heights, under different headings."""
    if len(a.ys) != len(b.ys) or len(a.ys) < 2:
        return False
    if [cell.text for cell in a.rows[0]] == [cell.text for cell in b.rows[0]]:
        return False
    return all(abs(x - y) < 1 for x, y in zip(a.ys, b.ys, strict=True))


def _joined_rows(run: Sequence[Piece]) -> list[PdfRow]:
    """Return the rows of all the pieces, without repeated headers, and whole where a page break cut one."""
    top = set(map(_letters, run[0].rows[:_HEADER_ROWS]))
    bodies = [run[0].rows, *(_under_header(piece.rows, top) for piece in run[1:])]
    untouched: list[PdfRow] = []
    for body in bodies:
        untouched += body[1:-1]
    columns = _Columns(untouched[-_SAMPLE_ROWS:])
    rows: list[PdfRow] = []
    for body in filter(None, bodies):
        if rows and not _is_subheading(rows[-1]) and not _is_subheading(body[0]):
            body = _join_over_break(rows[-1], body, columns)
        rows += body
    return [row for row, _ in groupby(rows)]


def _join_over_break(last: PdfRow, body: list[PdfRow], columns: "_Columns") -> list[PdfRow]:
    """Move the text that goes on from a page's last row into that row. Return what is left of the next page's rows."""
    is_cut = columns.is_cut(last, body[0])
    merged_go_on = columns.is_merged_cut(last, body[0])
    joined_to = {}
    for column, (above, cell) in enumerate(zip(last, body[0], strict=True)):
        is_merged = column in columns.merged and (merged_go_on or not (cell.lines and above.lines))
        if (is_cut or is_merged) and cell not in joined_to:
            if not above.lines:
                above.page = cell.page
            above.lines += cell.lines
            joined_to[cell] = above
    return _with_cells_replaced(body[1:] if is_cut else body, joined_to)


def _under_header(rows: list[PdfRow], top: set[str]) -> list[PdfRow]:
    """Return the rows under a repeated header, with blanks where its cells were taken to reach down into them."""
    header = list(takewhile(lambda row: _letters(row) in top and not _is_data(row), rows[:_HEADER_ROWS]))
    blanks = {cell: PdfCell(cell.page, cell.width) for cell in chain.from_iterable(header)}
    return _with_cells_replaced(rows[len(header) :], blanks)


def _with_cells_replaced(rows: list[PdfRow], replacements: dict[PdfCell, PdfCell]) -> list[PdfRow]:
    return [[replacements.get(cell, cell) for cell in row] for row in rows]


def _letters(row: PdfRow) -> str:
    """Return the row's text without spaces, which is the same however its lines wrap."""
    letters = ""
    for cell in dict.fromkeys(row):
        letters += "".join(word.text for word in chain.from_iterable(cell.lines))
    return letters


def _is_data(row: PdfRow) -> bool:
    """Return whether the row ends with a number, and does not merely number the columns."""
    texts = [cell.text for cell in dict.fromkeys(row) if cell.lines]
    numbers_columns = texts == [str(number) for number in range(1, len(texts) + 1)]
    return not numbers_columns and texts[-1].isdecimal()


def _is_subheading(row: PdfRow) -> bool:
    return len(set(row)) * 2 <= len(row)


def _word_count(cell: PdfCell) -> int:
    return len(cell.text.split())


def _usual_words(cells: Sequence[PdfCell]) -> int:
    """Return how many words nearly every cell has, if that is more than one, as names have three. Else 0."""
    words, count = Counter(map(_word_count, cells)).most_common(1)[0]
    return words if words > 1 and count >= len(cells) * _NEARLY_ALL else 0


def _is_row_number(cell: PdfCell) -> bool:
    return cell.text.rstrip(".").isdecimal()


class _Columns:
    """What the rows that no page break touches show of each column."""

    def __init__(self, rows: Sequence[PdfRow]) -> None:
        rows = [row for row in rows if len(set(row)) > 1]
        columns = list(zip(*rows, strict=True))
        #: The columns whose cells often span several rows.
        self.merged: set[int] = set()
        #: The others that nearly always have text.
        self._filled: list[int] = []
        for index, cells in enumerate(columns):
            if len(set(cells)) < len(cells) * _NEARLY_ALL:
                self.merged.add(index)
            elif fmean(bool(cell.lines) for cell in cells) >= _NEARLY_ALL:
                self._filled.append(index)
        self._is_numbered = 0 in self._filled and fmean(map(_is_row_number, columns[0])) >= _NEARLY_ALL
        self._merged_words = _usual_words(list(dict.fromkeys(columns[0]))) if 0 in self.merged else 0
        # These two are of the first filled column.
        self._words = 0
        self._has_capitals = False
        if self._filled:
            cells = columns[self._filled[0]]
            self._words = _usual_words(cells)
            self._has_capitals = not any(cell.text[:1].islower() for cell in cells)

    def is_merged_cut(self, above: PdfRow, row: PdfRow) -> bool:
        """Return whether the page broke a record of several rows, with text of its merged cells on both sides."""
        if 0 not in self.merged:
            return False
        if not row[0].lines:
            return True
        if _is_row_number(above[0]):
            return False
        words = _word_count(above[0]) + _word_count(row[0])
        return row[0].text[:1].islower() or words <= self._merged_words

    def is_cut(self, above: PdfRow, row: PdfRow) -> bool:
        """Return whether the last row of a page and the first of the next are one row."""
        has_numbers = any(a.text.isdecimal() and b.text.isdecimal() for a, b in zip(above, row, strict=True))
        if has_numbers and not self._is_numbered:  # A number is not cut in two.
            return False
        if self._is_numbered or not self._filled:
            return 0 not in self.merged and not (above[0].lines and row[0].lines)
        return self._is_text_cut(above, row)

    def _is_text_cut(self, above: PdfRow, row: PdfRow) -> bool:
        first = self._filled[0]
        if self._has_capitals and row[first].text[:1].islower():
            return True
        if self._words:
            return _word_count(above[first]) + _word_count(row[first]) <= self._words
        gaps = [column for column in self._filled if not (above[column].lines and row[column].lines)]
        return first in gaps or len(gaps) * 2 >= len(self._filled)
