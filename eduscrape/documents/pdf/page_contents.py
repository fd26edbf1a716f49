"""Pages as pieces of tables and the lines between them, without page numbers and running heads."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from eduscrape.documents.file_tables import TITLE_LINES
from eduscrape.documents.pdf.graphics import Graphics
from eduscrape.documents.pdf.pieces import Piece
from eduscrape.documents.pdf.ruled import ruled_pieces
from eduscrape.documents.pdf.unruled import (
    Gutter,
    Line,
    find_gutters,
    gutters_fit,
    justified_words,
    line_text,
    phrases_of,
    split_at_titles,
    unruled_piece,
)
from eduscrape.documents.pdf.words import Box
from eduscrape.documents.pdf.wrapping import lines_of

_MARGIN = 0.15  # Of the page's height.
_EDGE_LINES, _MOST_PHRASES = 2, 3
_NUMBER = re.compile(r"\d+")
_PAGE_NUMBER = re.compile(r"\W*(?:[^\W\d]+\W+)?(\d{1,3})(?:\W+(?:[^\W\d]+\W+)?\d{1,3})?\W*")


@dataclass
class Page:
    number: int
    box: Box
    ruled: list[Piece]
    #: The text outside the ruled tables.
    lines: list[Line]


def read_page(graphics: Graphics, number: int) -> Page:
    ruled, outside = ruled_pieces(graphics.rules, graphics.words, number)
    lines = lines_of(word for word in outside if not word.turn)
    justified = justified_words(lines)
    return Page(number, graphics.box, ruled, [phrases_of(line, justified) for line in lines])


def pieces_of(pages: Sequence[Page]) -> Iterator[Piece]:
    """Yield the pieces of tables in the order of reading, each with the lines above it as its title."""
    repeats: Counter[tuple[str, int]] = Counter()
    for page in pages:
        repeats.update(set(map(_key, _edge_lines(page))))
    reader = _PieceReader()
    for page in pages:
        running = [line for line in _edge_lines(page) if _is_running(line, page, repeats[_key(line)], len(pages))]
        if page is pages[0]:  # What heads every page may be the only title that the table has.
            reader.title += [line_text(line) for line in running if line[0].box.top < page.box.middle_y]
        yield from reader.read(page, [line for line in page.lines if line not in running])


class _PieceReader:
    """Carries the title, and the columns of a table without rules, from one page to the next."""

    def __init__(self) -> None:
        self.title: list[str] = []
        self._gutters: list[Gutter] = []

    def read(self, page: Page, lines: list[Line]) -> Iterator[Piece]:
        for piece in page.ruled:
            above = [line for line in lines if line[0].box.top < piece.ys[0]]
            lines = lines[len(above) :]
            yield from self._unruled_pieces(page, above)
            self._gutters = []
            yield self._titled(piece)
        yield from self._unruled_pieces(page, lines)

    def _unruled_pieces(self, page: Page, lines: list[Line]) -> Iterator[Piece]:
        for index, part in enumerate(split_at_titles(lines)):
            goes_on = index == 0 and not self.title and gutters_fit(self._gutters, part)
            if not goes_on:
                self._gutters = find_gutters(part)
            # A few parted lines beside a ruled table are its approval block or its signatures.
            if self._gutters and (not page.ruled or len(part) > TITLE_LINES * 2):
                yield self._titled(unruled_piece(part, self._gutters, page.number))
            else:
                self.title += map(line_text, part)

    def _titled(self, piece: Piece) -> Piece:
        piece.title = self.title[-TITLE_LINES:]
        self.title = []
        return piece


def _edge_lines(page: Page) -> list[Line]:
    """Return the short lines in the top and bottom margins that stand apart from the rest of the page."""
    margin = page.box.height * _MARGIN
    found = []
    for lines, edge in ((page.lines, page.box.top), (page.lines[::-1], page.box.bottom)):
        for index, line in enumerate(lines[:_EDGE_LINES]):
            box = line[0].box
            if abs(box.middle_y - edge) > margin or len(line) > _MOST_PHRASES:
                break
            is_apart = index + 1 == len(lines) or abs(lines[index + 1][0].box.top - box.top) > 1.25 * box.height
            if is_apart or _PAGE_NUMBER.fullmatch(line_text(line)):
                found += lines[: index + 1]
    return found


def _key(line: Line) -> tuple[str, int]:
    """Return what a running head has in common with its copies on other pages."""
    return _NUMBER.sub("0", line_text(line)), round(line[0].box.top)


def _is_running(line: Line, page: Page, repeats: int, pages: int) -> bool:
    """Return whether a line at the edge is the page's number or a running head."""
    number = _PAGE_NUMBER.fullmatch(line_text(line))
    return (number is not None and int(number[1]) == page.number) or repeats >= max(2, pages // 2)
