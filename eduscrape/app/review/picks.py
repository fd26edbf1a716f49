"""What a person has pointed at on a page, or typed in its place."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from eduscrape.app.refusal import RefusalError
from eduscrape.corrections.pieces import ShownPage, places_of
from eduscrape.corrections.quoting import is_quotable
from eduscrape.files.cleaning import one_line
from eduscrape.layout.cells import Cell

_LONGEST_TYPED = 2000
#: The number of a page, and then a range of its text or the number of a picture's block. The page's script writes it.
_PLACE = re.compile(r"(\d{1,5}):(?:(\d{1,9})-(\d{1,9})|b(\d{1,9}))", re.ASCII)


class Pick(NamedTuple):
    text: str
    #: Empty if the text was typed.
    place: str


def cell_of(pick: Pick, pages: Sequence[ShownPage]) -> Cell:
    """Return the place that was selected, or else the likeliest one that has the typed words."""
    if cell := _selected(pick.place, pages):
        return cell
    text = one_line(pick.text)[:_LONGEST_TYPED]
    places = places_of(text, pages) if is_quotable(text) else []
    if not places:
        raise RefusalError("words_not_found", words=text[:100])
    return places[0]


def _selected(place: str, pages: Sequence[ShownPage]) -> Cell | None:
    found = _PLACE.fullmatch(place)
    if not found or int(found[1]) >= len(pages):
        return None
    document = pages[int(found[1])].document
    if found[4]:
        return next((block for block in document.media if block.index == int(found[4])), None)
    start, end = int(found[2]), int(found[3])
    if not start < end <= len(document.text):
        return None
    # A drag seldom starts and ends just at the edges of words.
    while start and document.text[start - 1 : start + 1].isalnum():
        start -= 1
    while end < len(document.text) and document.text[end - 1 : end + 1].isalnum():
        end += 1
    return Cell(document, start, end).part(0)
