"""Choosing the words by which a correction will find a place again."""

from collections.abc import Sequence

from eduscrape.corrections.pieces import ShownPage, line_round, overlap, places_of
from eduscrape.layout.cells import Block, Cell
from eduscrape.learn.known import comparison_key

# The more is quoted, the sooner an edit of the page makes the correction stale.
_LONGEST_OPENING = 300
_LONGEST_ADDRESS = 2000


def opening_of(cell: Cell) -> str:
    """Return the cell's text, or the first words of a long one."""
    text = cell.text
    if len(text) <= _LONGEST_OPENING:
        return text
    return text[:_LONGEST_OPENING].rsplit(" ", 1)[0]


def is_opening_of(piece: str, cell: Cell) -> bool:
    return comparison_key(piece) == comparison_key(opening_of(cell))


def is_quotable(text: str) -> bool:
    return any(letter.isalnum() for letter in text)


def addresses_of(cell: Cell) -> list[str]:
    """Return the address of its first link, and that of the picture or the frame that it is, as they are written."""
    addresses = list(cell.hrefs[:1])
    if isinstance(cell, Block):
        addresses.append(cell.get("src") or cell.get("data"))
    return list(filter(None, addresses))


def quotation_of(cell: Cell, pages: Sequence[ShownPage]) -> str | None:
    """Return a piece that leads to this cell, if possible to no other, or None if every piece leads elsewhere."""
    places = {piece: places_of(piece, pages) for piece in _pieces_of(cell)}
    for piece, own in places.items():
        if own and all(_is_same_place(place, cell) for place in own):
            return piece
    for piece, own in places.items():
        if own and _is_same_place(own[0], cell):
            return piece
    return None


def _pieces_of(cell: Cell) -> list[str]:
    """Return what could be quoted, the most lasting first. A file is replaced more often than its title."""
    pieces = [opening_of(cell), *(address for address in addresses_of(cell) if len(address) <= _LONGEST_ADDRESS)]
    if cell.text:
        pieces.append(opening_of(line_round(cell)))
    return list(filter(is_quotable, pieces))


def _is_same_place(place: Cell, cell: Cell) -> bool:
    return place is cell or overlap(place, cell)
