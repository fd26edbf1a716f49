"""The values of a stand-alone tag that a person has called published."""

import re
from collections.abc import Sequence

from eduscrape.catalogue.kinds import CHECKED_KINDS, LINK_KINDS, fits_kind
from eduscrape.catalogue.model import Entry
from eduscrape.corrections.file import Correction
from eduscrape.corrections.pieces import ShownPage, line_round, overlap, places_of, with_its_link
from eduscrape.corrections.quoting import is_opening_of
from eduscrape.corrections.selecting import select_records
from eduscrape.corrections.shapes import has_shape, has_telling_shape, knows_its_place, resembles
from eduscrape.layout.cells import Block, Cell
from eduscrape.unmarked.learned import Learned

_LABEL = re.compile(r".*:(?!//|\d)")


def find_values(correction: Correction, entry: Entry, pages: Sequence[ShownPage], learned: Learned) -> list[Cell]:
    """Return the quoted values that are on the pages, or if none is, what the wrapper finds in their place."""
    taken = [value.cell for tag, own in learned.standalone.items() if tag != entry.tag for value in own]
    cells = []
    for piece in correction.values:
        if read := _read_as(piece, entry, learned):
            cells += read
            continue
        wholes = [_whole_value(place, entry, taken) for place in places_of(piece, pages)]
        if entry.kind == "document":
            wholes.sort(key=lambda cell: not cell.hrefs)
        cells += wholes[:1]
    if correction.is_shared:
        cells = [cell for cell in cells if has_shape(cell, entry)]
    if cells:
        return cells
    selected = _selected(correction, entry, pages)
    return [cell for cell in selected if has_shape(cell, entry) and not any(overlap(cell, other) for other in taken)]


def _read_as(piece: str, entry: Entry, learned: Learned) -> list[Cell]:
    """Return the reader's own values or candidates that the piece quotes in full. Their edges need no guessing."""
    values = [value.cell for value in learned.standalone.get(entry.tag, ()) if is_opening_of(piece, value.cell)]
    if values:
        return values
    candidates = [cell for cell in learned.candidates_for(entry.pair) if is_opening_of(piece, cell)][:1]
    if entry.kind == "document":
        return [with_its_link(cell) or cell for cell in candidates]
    return candidates


def _whole_value(piece: Cell, entry: Entry, taken: Sequence[Cell]) -> Cell:
    """Return the value of which a piece was quoted: its link, or its line without the label."""
    if isinstance(piece, Block):  # A picture or a frame.
        return piece
    if entry.kind == "document" or (entry.kind in LINK_KINDS and piece.hrefs):
        return with_its_link(piece) or piece
    if entry.kind in CHECKED_KINDS and fits_kind(entry.kind, piece.text, piece.hrefs):
        return piece
    line = line_round(piece)
    label = _LABEL.match(line.raw_text, 0, piece.start - line.start)
    whole = line.part(label.end() if label else 0)
    return piece if any(overlap(whole, other) for other in taken) else whole


def _selected(correction: Correction, entry: Entry, pages: Sequence[ShownPage]) -> list[Cell]:
    wrapper = correction.wrapper
    if wrapper is None:
        return []
    name = entry.tag if entry.tag in wrapper.fields else next(iter(wrapper.fields))
    cells: list[Cell] = []
    for page in pages:
        for record in select_records(wrapper, page):
            cells += filter(page.holds, record.fields.get(name, ()))
    if entry.kind == "document":
        cells = [with_its_link(cell) or cell for cell in cells]
    is_only_guide = not correction.is_shared and not correction.values
    if is_only_guide or has_telling_shape(entry) or knows_its_place(wrapper):
        return cells
    # The third link of a list is another document once one is put before it.
    return [cell for cell in cells if resembles(cell, correction.values)]
