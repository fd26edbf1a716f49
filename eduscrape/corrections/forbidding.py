"""The verdict ``wrong``: taking back a reading, whether it came from a page's text, its markup or a linked file."""

from collections.abc import Collection, Iterable, Iterator, Mapping, MutableMapping, Sequence
from itertools import chain
from typing import TypeVar

from eduscrape.catalogue.model import Entry
from eduscrape.corrections.file import Correction
from eduscrape.corrections.pieces import ShownPage, is_all_of, is_quoted, is_whole, overlap, places_of, with_its_link
from eduscrape.corrections.quoting import is_opening_of
from eduscrape.extract.marks import SectionMarks
from eduscrape.extract.rows import Row
from eduscrape.extract.values import Value
from eduscrape.layout.cells import Cell
from eduscrape.unmarked.learned import Learned, Unread

Reading = TypeVar("Reading", Row[Cell], Value[Cell], Unread)


class Ban:
    """Tells which of an item's readings one correction forbids."""

    def __init__(self, correction: Correction, entry: Entry, pages: Sequence[ShownPage]) -> None:
        self._correction = correction
        self._entry = entry
        firsts = [next(iter(row.values())) for row in correction.rows]
        places = {piece: places_of(piece, pages) for piece in (*correction.values, *firsts)}
        #: Whether what it quotes is still there, on a page or in what was read.
        self.holds = any(places.values())
        #: For a piece that is all of a line or a link, those places. It then means no other that merely holds it.
        self._wholes = {piece: list(filter(is_whole, own)) for piece, own in places.items()}
        # A title may stand beside its link, which then says only «Скачать».
        meant = chain.from_iterable(self._wholes[piece] or own for piece, own in places.items())
        titles = [place for place in meant if entry.kind == "document" and not place.hrefs]
        self._links = list(filter(None, map(with_its_link, titles)))
        self._documents = {page.document for page in pages}

    def forbidden_marks(self, marks: SectionMarks) -> set[tuple[Cell, str]]:
        """Return each marked value or row that is forbidden, with its tag."""
        entry = self._entry
        if entry.kind == "row":
            cells = [row.cell for row in self._forbidden_rows(marks.all_rows(entry.tag))]
        elif entry.parent:
            cells = self._forbidden(_cells_of(marks.all_rows(entry.parent), entry.tag))
        else:
            cells = self._forbidden(value.cell for value in marks.values(entry))
        return {(cell, entry.tag) for cell in cells}

    def apply(self, learned: Learned) -> None:
        entry = self._entry
        lists = (learned.rows, learned.marked_rows, learned.covered_rows, learned.absent_rows)
        if entry.parent:
            rows = [row for by_kind in lists for row in by_kind.get(entry.parent, ())]
            self._take_field([*rows, *chain.from_iterable(learned.repeats.get(row, ()) for row in rows)], learned)
        else:
            self._take_item(learned, lists)
        doubt = learned.unsure.get(entry.pair)
        if doubt and self._forbidden([doubt.cell]):
            del learned.unsure[entry.pair]

    def apply_to_files(self, learned: Learned) -> None:
        entry = self._entry
        if entry.parent:
            self._take_field(learned.file_rows.get(entry.parent, []), learned)
        else:
            self._take_rows(learned.file_rows)

    def _take_item(self, learned: Learned, lists: Iterable[dict[str, list[Row[Cell]]]]) -> None:
        tag = self._entry.tag
        for by_kind in lists:
            self._take_rows(by_kind)
        for by_tag in (learned.standalone, learned.covered_values):
            _remove(by_tag, tag, self._forbidden(value.cell for value in by_tag.get(tag, ())))
        leads = (unread.cell for unread in learned.unreadable.get(tag, ()) if unread.cell)
        _remove(learned.unreadable, tag, self._forbidden(leads))
        for denials in (learned.denied_rows, learned.doubtful_denials):
            if tag in denials and self._forbidden([denials[tag]]):
                del denials[tag]
                learned.absent_rows.pop(tag, None)

    def _take_rows(self, by_kind: dict[str, list[Row[Cell]]]) -> None:
        tag = self._entry.tag
        forbidden = self._forbidden_rows(by_kind.get(tag, []))
        _keep(by_kind, tag, [row for row in by_kind.get(tag, ()) if row not in forbidden])

    def _take_field(self, rows: Sequence[Row[Cell]], learned: Learned) -> None:
        tag = self._entry.tag
        forbidden = set(self._forbidden(_cells_of(rows, tag)))
        for row in rows:
            _remove(row.fields, tag, forbidden)
            if tag not in row.fields:
                learned.untagged.get(row, {}).pop(tag, None)

    def _forbidden(self, cells: Iterable[Cell]) -> list[Cell]:
        cells = list(cells)
        found = [cell for cell in cells if any(overlap(cell, link) for link in self._links)]
        for piece in self._correction.values:
            in_full = [cell for cell in cells if is_opening_of(piece, cell) or is_all_of(piece, cell)]
            found += in_full or [
                cell for cell in cells if is_quoted(piece, cell) and self._is_in_its_place(piece, cell)
            ]
        self.holds |= bool(found)
        return found

    def _is_in_its_place(self, piece: str, cell: Cell) -> bool:
        """Return True also for a marked value or a file's row, whose places are counted in another text."""
        wholes = self._wholes[piece]
        return not wholes or cell.content not in self._documents or any(overlap(cell, whole) for whole in wholes)

    def _forbidden_rows(self, rows: Sequence[Row[Cell]]) -> list[Row[Cell]]:
        cells = set(self._forbidden(row.cell for row in rows))
        found = [row for row in rows if row.cell in cells or any(_is_row(one, row) for one in self._correction.rows)]
        self.holds |= bool(found)
        return found


def _is_row(quoted: Mapping[str, str], row: Row[Cell]) -> bool:
    return all(any(is_quoted(piece, cell) for cell in _cells_of([row], name)) for name, piece in quoted.items())


def _cells_of(rows: Iterable[Row[Cell]], field: str) -> Iterator[Cell]:
    return (value.cell for row in rows for value in row.fields.get(field, ()))


def _remove(by_tag: MutableMapping[str, list[Reading]], tag: str, cells: Collection[Cell]) -> None:
    _keep(by_tag, tag, [reading for reading in by_tag.get(tag, ()) if reading.cell not in cells])


def _keep(by_tag: MutableMapping[str, list[Reading]], tag: str, kept: list[Reading]) -> None:
    """Leave a tag with these readings, or take it out if it has lost all that it had."""
    if kept:
        by_tag[tag] = kept
    elif by_tag.get(tag):
        del by_tag[tag]
