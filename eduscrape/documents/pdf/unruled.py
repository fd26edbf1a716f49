"""Tables with no lines between their columns. White gutters part the columns, and the order of painting the rows."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, groupby, pairwise
from math import inf

from eduscrape.documents.file_tables import MAX_COLUMNS
from eduscrape.documents.pdf.pieces import PdfCell, PdfRow, Piece, has_merged_cells
from eduscrape.documents.pdf.words import Box, Word, united
from eduscrape.documents.pdf.wrapping import cell_lines

_PHRASE_GAP = 0.45  # Of a line's height: about two spaces.
_TITLE_GAP = 0.5  # Of a line's height too.
_FEWEST_LINES, _NARROWEST_GUTTER, _WIDEST_PAGE = 3, 2, 15_000
#: A gutter is open in at least so many lines for each one, such as a title, that runs across it.
_OPEN_PER_CROSSING = 4

#: Where a white strip between two columns starts and ends.
Gutter = tuple[float, float]
#: The first and the last column that a phrase stands in.
_Span = tuple[int, int]


@dataclass(slots=True, eq=False)
class Phrase:
    """Words of one line with no more than a space between them."""

    words: list[Word]
    box: Box


Line = list[Phrase]


def justified_words(lines: Sequence[Sequence[Word]]) -> set[int]:
    """Return the numbers of the words that follow a stretched space, which is as wide as a gutter but is none."""
    by_order = {word.order: word for word in chain.from_iterable(lines)}
    by_edges: dict[tuple[int, int], list[Sequence[Word]]] = defaultdict(list)
    for line in lines:
        for end, last in enumerate(line):
            below = by_order.get(last.order + 1)
            if below and 0 < below.box.top - last.box.top < 2 * last.box.height:
                run = _evenly_spaced_run(line[: end + 1], below.box.left)
                if run:
                    by_edges[round(below.box.left / 2), round(last.box.right / 2)].append(run)
    # Rows of one line may also end flush and return to the left, but they span the table.
    widest = max(map(_width, lines), default=0)
    justified: set[int] = set()
    for runs in by_edges.values():
        if len(runs) > 1 and _width(runs[0]) < widest / 2:
            for run in runs:
                justified.update(word.order for word in run[1:])
    return justified


def _evenly_spaced_run(words: Sequence[Word], left: float) -> Sequence[Word]:
    """Return the words from the one that starts at ``left``, if there are several with equal gaps. Else none."""
    for start, word in enumerate(words[:-1]):
        if abs(word.box.left - left) < 1:
            gaps = [b.box.left - a.box.right for a, b in pairwise(words[start:])]
            return words[start:] if max(gaps) - min(gaps) < 1 else []
    return []


def _width(words: Sequence[Word]) -> float:
    return words[-1].box.right - words[0].box.left


def phrases_of(words: Sequence[Word], justified: Collection[int]) -> Line:
    line: Line = []
    for word in words:
        gap = word.box.left - line[-1].box.right if line else inf
        if gap < _PHRASE_GAP * word.box.height or word.order in justified:
            line[-1].words.append(word)
            line[-1].box = united(line[-1].box, word.box)
        else:
            line.append(Phrase([word], word.box))
    return line


def line_text(line: Line) -> str:
    return " ".join(word.text for word in chain.from_iterable(phrase.words for phrase in line))


def find_gutters(lines: Sequence[Line]) -> list[Gutter]:
    """Return the gutters of the table that the lines make, or none if they make no table."""
    parted = [line for line in lines if len(line) > 1]
    if len(parted) < _FEWEST_LINES:
        return []
    origin = min(line[0].box.left for line in parted)
    size = int(max(phrase.box.right for phrase in chain.from_iterable(parted)) - origin) + 2
    if size > _WIDEST_PAGE:
        return []
    covered, opened = _coverage(parted, origin, size)
    gutters: list[Gutter] = []
    for is_open, stretch in groupby(range(size), lambda x: opened[x] >= max(2, covered[x] * _OPEN_PER_CROSSING)):
        if is_open:
            gutters += [(origin + start, origin + end) for start, end in _clearest_runs(list(stretch), covered)]
    return gutters if len(gutters) < MAX_COLUMNS else []


def _coverage(lines: Sequence[Line], origin: float, size: int) -> tuple[list[int], list[int]]:
    """Return, for each point from ``origin`` on, how many lines have a phrase there and how many a gap between two."""
    phrases, gaps = [], []
    for line in lines:
        spans = [(int(phrase.box.left - origin), int(phrase.box.right - origin) + 1) for phrase in line]
        phrases += spans
        gaps += [(left[1], right[0]) for left, right in pairwise(spans)]
    return _depths(phrases, size), _depths(gaps, size)


def _depths(ranges: list[tuple[int, int]], size: int) -> list[int]:
    """Return the number of ranges that hold each point."""
    steps = [0] * size
    for start, end in ranges:
        steps[start] += 1
        steps[max(start, end)] -= 1
    return list(accumulate(steps))


def _clearest_runs(stretch: list[int], covered: list[int]) -> Iterator[tuple[int, int]]:
    """Yield the parts of an open stretch that the fewest phrases cross. A nearly empty column lies between two."""
    least = min(covered[x] for x in stretch)
    for count, group in groupby(stretch, covered.__getitem__):
        run = list(group)
        if count == least and len(run) >= _NARROWEST_GUTTER:
            yield run[0], run[-1] + 1


def gutters_fit(gutters: Sequence[Gutter], lines: Sequence[Line], least_apart: float = 0.75) -> bool:
    """Return whether the columns fit the lines, with that share of a line's phrases in columns of their own."""
    parted = [line for line in lines if len(line) > 1]
    if not gutters or not parted:
        return False
    fitting = 0
    for line in parted:
        spans = [_span(phrase, gutters) for phrase in line]
        if all(first == last for first, last in spans) and len(set(spans)) >= len(spans) * least_apart:
            fitting += 1
    return fitting >= 0.8 * len(parted)


def split_at_titles(lines: Sequence[Line]) -> list[list[Line]]:
    """Return the lines, parted where a title opens a table with other columns than the one above it."""
    parts: list[list[Line]] = []
    waiting: list[Line] = []
    gutters: list[Gutter] = []
    for block in _blocks(lines):
        waiting += block
        own = find_gutters(block)
        if not own:
            continue
        # Two tables with different columns close some of each other's gutters.
        shared = find_gutters([*parts[-1], *block]) if parts else []
        keeps_all = len(shared) >= max(len(own), len(gutters)) and gutters_fit(shared, block)
        if keeps_all or gutters_fit(gutters, block, least_apart=1):
            parts[-1] += waiting
            gutters = shared
        else:
            parts.append(waiting)
            gutters = own
        waiting = []
    if not parts:
        return [waiting]
    parts[-1] += waiting
    return parts


def _blocks(lines: Sequence[Line]) -> list[list[Line]]:
    """Return the lines, parted before each one that may be a title: a single phrase with a space above it."""
    blocks: list[list[Line]] = []
    bottom = 0.0
    for line in lines:
        box = line[0].box
        if not blocks or (len(line) == 1 and box.top - bottom > box.height * _TITLE_GAP):
            blocks.append([])
        blocks[-1].append(line)
        bottom = box.bottom
    return blocks


def unruled_piece(lines: Sequence[Line], gutters: Sequence[Gutter], page: int) -> Piece:
    phrases = list(chain.from_iterable(lines))
    left = min(phrase.box.left for phrase in phrases)
    right = max(phrase.box.right for phrase in phrases)
    xs = [left, *(end for _, end in gutters), right]
    rows = _with_lines_joined([_row(words, xs, page) for words in _words_by_row(phrases, gutters)])
    for above, row in pairwise(rows):
        _merge_down(above, row)
    return Piece(page, xs, [], rows)


def _words_by_row(phrases: list[Phrase], gutters: Sequence[Gutter]) -> list[dict[_Span, list[Word]]]:
    """Return each row's words by their columns, from the top down."""
    rows: list[dict[_Span, list[Word]]] = []
    tops: list[float] = []
    last = (0, 0)
    bottom = 0.0
    for phrase in sorted(phrases, key=lambda phrase: phrase.words[0].order):
        span, box = _span(phrase, gutters), phrase.box
        goes_on_below = span == last and box.top < bottom + box.height
        goes_on_beside = span[0] > last[1] and box.top < bottom
        if not rows or not (goes_on_below or goes_on_beside) or box.bottom < tops[-1] - box.height * 20:
            rows.append({})
            tops.append(box.top)
            bottom = box.bottom
        rows[-1].setdefault(span, []).extend(phrase.words)
        last = span
        tops[-1] = min(tops[-1], box.top)  # The first cell may be centred beside several rows.
        bottom = max(bottom, box.bottom)
    return [row for _, row in sorted(zip(tops, rows, strict=True), key=lambda pair: pair[0])]


def _span(phrase: Phrase, gutters: Sequence[Gutter]) -> _Span:
    box = phrase.box
    crossed = [index for index, (start, end) in enumerate(gutters) if box.left < start and end < box.right]
    if crossed:
        return crossed[0], crossed[-1] + 1
    column = bisect_left(gutters, box.middle_x, key=lambda gutter: (gutter[0] + gutter[1]) / 2)
    return column, column


def _row(words: dict[_Span, list[Word]], xs: Sequence[float], page: int) -> PdfRow:
    row = [PdfCell(page, right - left) for left, right in pairwise(xs)]
    for (first, last), own in words.items():
        row[first : last + 1] = [PdfCell(page, xs[last + 1] - xs[first], cell_lines(own))] * (last + 1 - first)
    return row


def _with_lines_joined(rows: list[PdfRow]) -> list[PdfRow]:
    """Return the rows whole, if a program painted them line by line across the page, so that no cell seems to wrap."""
    if any(map(_has_wrapped_cell, rows)):
        return rows
    joined: list[PdfRow] = []
    for row in rows:
        if joined and not row[0].lines and _runs_on(joined[-1], row):
            for above, cell in zip(joined[-1], row, strict=True):
                above.lines += cell.lines
        else:
            joined.append(row)
    return joined


def _has_wrapped_cell(row: PdfRow) -> bool:
    return _filled(row) > 1 and any(len(cell.lines) > 1 and row.count(cell) == 1 for cell in row)


def _runs_on(above: PdfRow, row: PdfRow) -> bool:
    """Return whether a row is only the next line of the one above."""
    if has_merged_cells(above) or has_merged_cells(row) or _filled(above) < 2:
        return False
    first_words = []
    for upper, cell in zip(above, row, strict=True):
        if not cell.lines:
            continue
        word = cell.lines[0][0]
        if not upper.lines or word.box.top - upper.lines[-1][0].box.bottom >= word.box.height / 2:
            return False
        first_words.append(word)
    return len(first_words) > 1 and not first_words[-1].text.isdecimal()


def _merge_down(above: PdfRow, row: PdfRow) -> None:
    """Replace the blank cells that open a row with those above them, since no rules show a merged cell."""
    if has_merged_cells(above) or has_merged_cells(row) or _filled(above) < 2:  # A title or a subheading.
        return
    blank = next(index for index, cell in enumerate(row) if cell.lines)
    is_only_a_code = blank == 1 and not any(map(str.isalpha, above[0].text))  # Not every programme has one.
    if not is_only_a_code:
        row[:blank] = above[:blank]


def _filled(row: PdfRow) -> int:
    return sum(bool(cell.lines) for cell in set(row))
