"""Pages as pieces of tables and the lines between them, without page numbers and running heads."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from eduscrape.documents.file_tables import TITLE_LINES
from eduscrape.documents.pdf.drawing import Drawing
from eduscrape.documents.pdf.pieces import Piece
from eduscrape.documents.pdf.ruled import ruled_pieces
from eduscrape.documents.pdf.unruled import (
    Gutter,
    Line,
    find_gutters,
    justified_words,
    line_text,
    phrases_of,
    stretches,
    suit,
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


def read_page(drawing: Drawing, number: int) -> Page:
    ruled, outside = ruled_pieces(drawing.rules, drawing.words, number)
    lines = lines_of(word for word in outside if not word.turn)
    justified = justified_words(lines)
    return Page(number, drawing.box, ruled, [phrases_of(line, justified) for line in lines])


def pieces_of(pages: Sequence[Page]) -> Iterator[Piece]:
    repeats = Counter(key for page in pages for key in {_key(line) for line in _edge_lines(page)})
    title: list[str] = []
    gutters: list[Gutter] = []
    for page in pages:
        running = [line for line in _edge_lines(page) if _is_running(line, page, repeats[_key(line)], len(pages))]
        # What heads every page may be the only title that the table has.
        title += [line_text(line) for line in running if page is pages[0] and _is_at_top(line, page)]
        lines = [line for line in page.lines if not any(line is other for other in running)]
        for piece in (*page.ruled, None):
            above = [line for line in lines if piece is None or line[0].box.top < piece.ys[0]]
            lines = lines[len(above) :]
            for index, own in enumerate(stretches(above)):
                gutters = gutters if not (title or index) and suit(gutters, own) else find_gutters(own)
                # A few parted lines beside a ruled table are its approval block or its signatures.
                if gutters and (not page.ruled or len(own) > TITLE_LINES * 2):
                    loose = unruled_piece(own, gutters, page.number)
                    loose.title, title = title[-TITLE_LINES:], []
                    yield loose
                else:
                    title += map(line_text, own)
            if piece:
                piece.title, title, gutters = title[-TITLE_LINES:], [], []
                yield piece


def _edge_lines(page: Page) -> list[Line]:
    """The short lines in the top and bottom margins that stand apart from the rest of the page."""
    margin, found = (page.box.bottom - page.box.top) * _MARGIN, []
    for lines, edge in ((page.lines, page.box.top), (page.lines[::-1], page.box.bottom)):
        for index, line in enumerate(lines[:_EDGE_LINES]):
            box = line[0].box
            if abs((box.top + box.bottom) / 2 - edge) > margin or len(line) > _MOST_PHRASES:
                break
            following = lines[index + 1][0].box if index + 1 < len(lines) else None
            is_apart = not following or abs(following.top - box.top) > 1.25 * (box.bottom - box.top)
            if is_apart or _PAGE_NUMBER.fullmatch(line_text(line)):
                found += lines[: index + 1]
    return found


def _key(line: Line) -> tuple[str, int]:
    return _NUMBER.sub("0", line_text(line)), round(line[0].box.top)


def _is_running(line: Line, page: Page, repeats: int, pages: int) -> bool:
    number = _PAGE_NUMBER.fullmatch(line_text(line))
    return (number is not None and int(number[1]) == page.number) or repeats >= max(2, pages // 2)


def _is_at_top(line: Line, page: Page) -> bool:
    return line[0].box.top < (page.box.top + page.box.bottom) / 2
