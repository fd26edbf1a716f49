"""Finding on a page the text or the link that a person has quoted."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from urllib.parse import unquote

from eduscrape.layout.cells import Block, Cell
from eduscrape.layout.document import Document
from eduscrape.layout.html.nesting import TABLE_CELLS
from eduscrape.learn.known import comparison_key

# A longer piece may have been cut in the middle of a word.
_LONGEST_WHOLE_PIECE = 20
_MOST_PLACES = 200
_LIKE_AN_ADDRESS = re.compile(r"[./=]|^[A-Za-z0-9_-]{10,}$")
_RUN = re.compile(r"\d+|[^\W\d_]+")


@dataclass(frozen=True)
class ShownPage:
    """One of a section's pages, as a visitor sees it."""

    document: Document
    #: The ranges that belong to the section, without the site's frame.
    content: Sequence[Cell]
    html: bytes

    def holds(self, cell: Cell) -> bool:
        return cell.content is self.document and any(overlap(part, cell) for part in self.content)


def overlap(one: Cell, other: Cell) -> bool:
    return one.content is other.content and one.start < other.end and other.start < one.end


def places_of(piece: str, pages: Sequence[ShownPage]) -> list[Cell]:
    """Return where a piece stands, the likeliest place first.

    It counts outside the section's own content only as a whole line or link, since a menu has many stray words.
    """
    own, outside = [], []
    for page in pages:
        for cell in _on_page(piece, page.document):
            if page.holds(cell):
                own.append(cell)
            elif is_whole(cell):
                outside.append(cell)
    return sorted(own, key=lambda cell: not is_whole(cell)) or outside


def is_quoted(piece: str, cell: Cell) -> bool:
    """Return whether the cell's text or one of its links has the piece."""
    return bool(pattern_of(piece).search(cell.text)) or any(_is_address(piece, cell, href) for href in cell.hrefs)


def is_all_of(piece: str, cell: Cell) -> bool:
    return comparison_key(piece) == comparison_key(cell.text)


def line_round(cell: Cell) -> Cell:
    """Return the whole lines in which a cell stands."""
    text = cell.content.text
    end = text.find("\n", cell.end)
    return Cell(cell.content, text.rfind("\n", 0, cell.start) + 1, len(text) if end < 0 else end)


def element_round(cell: Cell) -> Block:
    """Return the smallest element that holds a cell and starts a line of its own."""
    document = cell.content
    assert isinstance(document, Document)
    line = next(document.lines(line_round(cell).start, cell.end), None)
    blocks = line.block.ancestors() if line else []
    return next((block for block in blocks if block.holds(cell)), document.blocks[0])


def with_its_link(title: Cell) -> Cell | None:
    """Return the link that a title is a part of, or else the only one in its line, list item or table row."""
    for scope in (title, line_round(title), *_records_round(title)):
        links = title.content.links_in(scope.start, scope.end)
        if links and (scope is title or len({link.href for link in links}) == 1):
            start, end = links[0].start, links[-1].end
            if scope is title:
                start, end = min(start, title.start), max(end, title.end)
            return Cell(title.content, start, end)
    return None


@lru_cache(maxsize=1024)
def pattern_of(piece: str) -> re.Pattern[str]:
    """Return a pattern that forgives case, «ё», spacing and punctuation, but takes «№ 7» for no «№ 71»."""
    runs = list(_RUN.finditer(piece))
    if not runs:
        return re.compile(re.escape(piece))
    parts = [_optional(piece[: runs[0].start()]), _edge(runs[0][0], piece, "(?<!{})")]
    for number, run in enumerate(runs):
        if number:
            are_two_numbers = run[0].isdigit() and runs[number - 1][0].isdigit()
            parts.append(r"[\W_]+" if are_two_numbers else r"[\W_]*")
        parts.append(re.sub("[её]", "[её]", run[0].lower()))
    parts += [_edge(runs[-1][0], piece, "(?!{})"), _optional(piece[runs[-1].end() :])]
    return re.compile("".join(parts), re.IGNORECASE)


def _optional(text: str) -> str:
    return f"(?:{re.escape(text)})?" if text else ""


def _edge(run: str, piece: str, assertion: str) -> str:
    if run.isdigit():
        return assertion.format(r"\d")
    return assertion.format(r"[^\W\d_]") if len(piece) <= _LONGEST_WHOLE_PIECE else ""


def _on_page(piece: str, document: Document) -> Iterator[Cell]:
    """Yield the links and the pictures that have the piece for their address, and then its places in the text."""
    for link in document.links:
        cell = Cell(document, link.start, link.end)
        if _is_address(piece, cell, link.href):
            yield cell
    for block in document.media:
        if _is_address(piece, block, block.get("src") or block.get("data")):
            yield block
    for found in islice(pattern_of(piece).finditer(document.text), _MOST_PLACES):
        yield Cell(document, *found.span())


def _is_address(piece: str, cell: Cell, href: str) -> bool:
    """Return whether the piece is the link's address, or a telling part of it, such as its file's name."""
    part = _address_pattern(piece)
    if not href or part is None:
        return False
    return any(part.search(unquote(address)) for address in (href, cell.content.absolute(href) or ""))


@lru_cache(maxsize=1024)
def _address_pattern(piece: str) -> re.Pattern[str] | None:
    """Return None for plain words. «Устав» means the link that says so, and not every link to a folder of that name."""
    part = unquote(piece).lstrip("./")
    if not _LIKE_AN_ADDRESS.search(part):
        return None
    start = r"(?<![^\W_])" if part[0].isalnum() and len(part) <= _LONGEST_WHOLE_PIECE else ""
    end = r"(?![^\W_])" if part[-1].isalnum() else ""
    return re.compile(start + r"\s*".join(map(re.escape, part.split())) + end)


def is_whole(cell: Cell) -> bool:
    """Return whether it is all of a line, a link or a picture."""
    links = cell.content.links_in(cell.start, cell.end)
    wholes = [line_round(cell), *(Cell(cell.content, link.start, link.end) for link in links)]
    return isinstance(cell, Block) or any(is_all_of(cell.text, whole) for whole in wholes)


def _records_round(cell: Cell) -> Iterable[Cell]:
    return [block for block in element_round(cell).ancestors() if block.element in ("li", "tr", *TABLE_CELLS)][:2]
