"""Tables with no lines between their columns. White gutters part the columns, and the order of drawing the rows."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise
from math import inf

from eduscrape.documents.file_tables import MAX_COLUMNS
from eduscrape.documents.pdf.pieces import DrawnCell, DrawnRow, Piece
from eduscrape.documents.pdf.words import Box, Word, united
from eduscrape.documents.pdf.wrapping import cell_lines

_PHRASE_GAP = 0.45  # Of a line's height: about two spaces.
_TITLE_GAP = 0.5  # Of a line's height too.
_FEWEST_LINES, _NARROWEST_GUTTER, _WIDEST_PAGE = 3, 2, 15_000
#: A gutter is open in at least so many lines for each one, such as a title, that runs across it.
_OPEN_PER_CROSSING = 4

Gutter = tuple[float, float]


@dataclass(slots=True)
class Phrase:
    """Words of one line with no more than a space between them."""

    words: list[Word]
    box: Box


Line = list[Phrase]


def justified_words(lines: Sequence[Sequence[Word]]) -> set[int]:
    """The numbers of the words whose gap on the left is a stretched space, as wide as a gutter though it is none."""
    by_order = {word.order: word for line in lines for word in line}
    by_edges: dict[tuple[int, int], list[list[Word]]] = defaultdict(list)
    for line in lines:
        for end, last in enumerate(line):
            below = by_order.get(last.order + 1)
            if not below or not 0 < below.box.top - last.box.top < 2 * (last.box.bottom - last.box.top):
                continue
            start = next((n for n in range(end) if abs(line[n].box.left - below.box.left) < 1), end)
            run = list(line[start : end + 1])
            gaps = [b.box.left - a.box.right for a, b in pairwise(run)]
            if gaps and max(gaps) - min(gaps) < 1:
                by_edges[round(below.box.left / 2), round(last.box.right / 2)].append(run)
    # Rows of one line may also end flush and return to the left, but they span the table.
    width = max((line[-1].box.right - line[0].box.left for line in lines), default=0)
    return {
        word.order
        for runs in by_edges.values()
        if len(runs) > 1 and runs[0][-1].box.right - runs[0][0].box.left < width / 2
        for run in runs
        for word in run[1:]
    }


def phrases_of(words: Sequence[Word], justified: Collection[int]) -> Line:
    line: Line = []
    for word in words:
        gap = word.box.left - line[-1].box.right if line else inf
        if gap < _PHRASE_GAP * (word.box.bottom - word.box.top) or word.order in justified:
            line[-1].words.append(word)
            line[-1].box = united(line[-1].box, word.box)
        else:
            line.append(Phrase([word], word.box))
    return line


def line_text(line: Line) -> str:
    return " ".join(word.text for phrase in line for word in phrase.words)


def find_gutters(lines: Sequence[Line]) -> list[Gutter]:
    parted = [line for line in lines if len(line) > 1]
    if len(parted) < _FEWEST_LINES:
        return []
    origin = min(line[0].box.left for line in parted)
    size = int(max(phrase.box.right for line in parted for phrase in line) - origin) + 2
    if size > _WIDEST_PAGE:
        return []
    covered, opened = [0] * size, [0] * size
    for line in parted:
        spans = [(int(phrase.box.left - origin), int(phrase.box.right - origin) + 1) for phrase in line]
        for counts, ranges in ((covered, spans), (opened, [(a[1], b[0]) for a, b in pairwise(spans)])):
            for start, end in ranges:
                counts[start] += 1
                counts[max(start, end)] -= 1
    covered, opened = list(accumulate(covered)), list(accumulate(opened))
    gutters: list[Gutter] = []
    for is_open, group in groupby(range(size), lambda x: opened[x] >= max(2, covered[x] * _OPEN_PER_CROSSING)):
        if is_open:  # A column that is nearly empty lies between two of the clearest runs.
            stretch = list(group)
            least = min(covered[x] for x in stretch)
            runs = [list(run) for is_least, run in groupby(stretch, lambda x: covered[x] == least) if is_least]  # noqa: B023
            gutters += [(origin + run[0], origin + run[-1] + 1) for run in runs if len(run) >= _NARROWEST_GUTTER]
    return gutters if len(gutters) < MAX_COLUMNS else []


def suit(gutters: Sequence[Gutter], lines: Sequence[Line], least_apart: float = 0.75) -> bool:
    """Whether these columns fit the lines, with at least that share of a line's phrases in columns of their own."""
    spans = [[_columns(phrase, gutters) for phrase in line] for line in lines if len(line) > 1]
    fitting = sum(all(a == b for a, b in line) and len(set(line)) >= len(line) * least_apart for line in spans)
    return bool(gutters and spans) and fitting >= 0.8 * len(spans)


def stretches(lines: Sequence[Line]) -> list[list[Line]]:
    """Part the lines where a title opens a table with other columns than the one above it."""
    blocks: list[list[Line]] = []
    bottom = 0.0
    for line in lines:
        box = line[0].box
        if not blocks or (len(line) == 1 and box.top - bottom > (box.bottom - box.top) * _TITLE_GAP):
            blocks.append([])
        blocks[-1].append(line)
        bottom = box.bottom
    found: list[list[Line]] = []
    waiting: list[Line] = []
    gutters: list[Gutter] = []
    for block in blocks:
        waiting += block
        if own := find_gutters(block):
            # Two tables with different columns close some of each other's gutters.
            shared = find_gutters([*found[-1], *block]) if found else []
            keeps_all = len(shared) >= max(len(own), len(gutters)) and suit(shared, block)
            if keeps_all or suit(gutters, block, least_apart=1):
                found[-1] += waiting
                gutters = shared
            else:
                found.append(waiting)
                gutters = own
            waiting = []
    return [*found[:-1], [*found[-1], *waiting]] if found else [waiting]


def unruled_piece(lines: Sequence[Line], gutters: Sequence[Gutter], page: int) -> Piece:
    phrases = [phrase for line in lines for phrase in line]
    rows: list[dict[tuple[int, int], list[Word]]] = []
    tops: list[float] = []
    last, bottom = (0, 0), 0.0
    for phrase in sorted(phrases, key=lambda phrase: phrase.words[0].order):
        span, box = _columns(phrase, gutters), phrase.box
        height = box.bottom - box.top
        is_near = box.top < bottom + height if span == last else span[0] > last[1] and box.top < bottom
        if not rows or not is_near or (box.bottom < tops[-1] - height * 20):
            rows.append({})
            tops.append(box.top)
            bottom = box.bottom
        rows[-1].setdefault(span, []).extend(phrase.words)
        # The first cell may be centred beside several rows.
        last, tops[-1], bottom = span, min(tops[-1], box.top), max(bottom, box.bottom)
    xs = [min(p.box.left for p in phrases), *(end for _, end in gutters), max(p.box.right for p in phrases)]
    ordered = [row for _, row in sorted(zip(tops, rows, strict=True), key=lambda pair: pair[0])]
    drawn = _with_lines_joined([_row(row, xs, page) for row in ordered])
    for above, row in pairwise(drawn):
        _merge_down(above, row)
    return Piece(page, xs, [], drawn)


def _columns(phrase: Phrase, gutters: Sequence[Gutter]) -> tuple[int, int]:
    """The first and the last that it stands in."""
    left, _, right, _ = phrase.box
    if crossed := [index for index, (start, end) in enumerate(gutters) if left < start and end < right]:
        return crossed[0], crossed[-1] + 1
    column = bisect_left(gutters, (left + right) / 2, key=lambda gutter: (gutter[0] + gutter[1]) / 2)
    return column, column


def _row(words: dict[tuple[int, int], list[Word]], xs: Sequence[float], page: int) -> DrawnRow:
    row = [DrawnCell(page, right - left) for left, right in pairwise(xs)]
    for (first, last), own in words.items():
        row[first : last + 1] = [DrawnCell(page, xs[last + 1] - xs[first], cell_lines(own))] * (last + 1 - first)
    return row


def _with_lines_joined(rows: list[DrawnRow]) -> list[DrawnRow]:
    """Some programs draw line by line across the page. Then a line whose first column is empty runs on."""
    if any(len(cell.lines) > 1 for row in rows for cell in row if row.count(cell) == 1 and _filled(row) > 1):
        return rows
    joined: list[DrawnRow] = []
    for row in rows:
        if joined and not row[0].lines and _runs_on(joined[-1], row):
            for above, cell in zip(joined[-1], row, strict=True):
                above.lines += cell.lines
        else:
            joined.append(row)
    return joined


def _merge_down(above: DrawnRow, row: DrawnRow) -> None:
    """With no lines to show a merged cell, the blank cells that open a row stand for those above them."""
    blank = next(index for index, cell in enumerate(row) if cell.lines)
    if len(set(above)) < len(above) or len(set(row)) < len(row) or _filled(above) < 2:  # A title or a subheading.
        return
    is_only_a_code = blank == 1 and not any(map(str.isalpha, above[0].text))  # Not every programme has one.
    if not is_only_a_code:
        row[:blank] = above[:blank]


def _runs_on(above: DrawnRow, row: DrawnRow) -> bool:
    pairs = [(a.lines, b.lines[0][0]) for a, b in zip(above, row, strict=True) if b.lines]
    is_plain = len(set(row)) == len(set(above)) == len(row) and _filled(above) > 1
    is_close = all(lines and word.box.top * 3 - word.box.bottom < lines[-1][0].box.bottom * 2 for lines, word in pairs)
    return is_plain and is_close and not all(word.text.isdecimal() for _, word in pairs[-1:] if len(pairs) > 1)


def _filled(row: DrawnRow) -> int:
    return sum(bool(cell.lines) for cell in set(row))
