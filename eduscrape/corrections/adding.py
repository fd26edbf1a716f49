"""The verdict ``published``: adding what a person has pointed at to what the reader found."""

from collections.abc import Mapping, Sequence

from eduscrape.catalogue.model import Entry, Section
from eduscrape.catalogue.phrases import fold, words
from eduscrape.corrections.file import Correction
from eduscrape.corrections.lists import SoughtList, find_records
from eduscrape.corrections.pieces import ShownPage, overlap, places_of
from eduscrape.corrections.quoting import addresses_of, is_opening_of
from eduscrape.corrections.selecting import Record
from eduscrape.corrections.single_values import find_values
from eduscrape.extract.marks import SectionMarks
from eduscrape.extract.rows import Row
from eduscrape.extract.values import CREDITED, State, Value
from eduscrape.layout.cells import Block, Cell
from eduscrape.layout.text import PageText
from eduscrape.unmarked.learned import Learned

#: How far after a row that has no element of its own a further field of it may stand.
_WIDEST_GAP = 300


class Adder:
    def __init__(self, learned: Learned, section: Section, marks: SectionMarks, pages: Sequence[ShownPage]) -> None:
        self._learned = learned
        self._section = section
        self._marks = marks
        self._pages = pages

    def add(self, correction: Correction) -> Cell | None:
        """Return the first place that the correction points at, or None if it matches nothing."""
        entry = self._section.entries[correction.pair]
        if entry.parent:
            return self._add_field(correction, entry, entry.parent) or self._quoted_candidate(correction, entry)
        if entry.kind == "row":
            return self._add_rows(correction, entry) or self._add_stand_in(correction, entry)
        return self._add_values(correction, entry)

    def _add_values(self, correction: Correction, entry: Entry) -> Cell | None:
        learned = self._learned
        cells = find_values(correction, entry, self._pages, learned)
        earlier = learned.standalone.get(entry.tag, [])
        read = {value.cell: value for value in earlier}
        values = [read.get(cell) or _value(cell, entry) for cell in cells if cell.text or cell.hrefs]
        if values and not self._marks.gives(entry):
            # Documents add up, and any other item is where the person says.
            kept = [one for one in earlier if entry.kind == "document" or one.cell in learned.vouched]
            kept = [one for one in kept if not any(overlap(one.cell, cell) for cell in cells)]
            learned.standalone[entry.tag] = [*values, *kept]
            learned.confidence.pop(entry.tag, None)
        # Only the opening of a passage is quoted, so `fix` still chooses among its paragraphs.
        learned.vouched.update(cell for cell in cells if cell not in read or "\n" not in cell.raw_text)
        return cells[0] if cells else None

    def _add_rows(self, correction: Correction, entry: Entry) -> Cell | None:
        fields = {field.tag: field for field in self._section.rows.get(entry.tag, ())}
        records = find_records(correction, correction.rows, self._sought(entry.tag, fields), self._pages)
        if not records:
            return None
        learned, rows = self._learned, [_row(record, entry.tag, fields) for record in records]
        marked_texts = set(map(fold, self._marks.texts_in_rows(entry.tag)))
        marked = [row for row in rows if fold(next(iter(row.fields.values()))[0].text) in marked_texts]
        unmarked = [row for row in rows if row not in marked] if marked else rows
        for by_kind, own in ((learned.rows, unmarked), (learned.marked_rows, marked)):
            if own:
                by_kind[entry.tag] = self._merged(own, by_kind.get(entry.tag, []))
        for denials in (learned.denied_rows, learned.doubtful_denials, learned.absent_rows, learned.confidence):
            denials.pop(entry.tag, None)
        learned.vouched.update(row.cell for row in rows)
        return rows[0].cell

    def _add_stand_in(self, correction: Correction, entry: Entry) -> Cell | None:
        """Return the place of what stands for a list's rows: a file, a picture, a passage or a denial."""
        learned = self._learned
        denial = learned.denied_rows.get(entry.tag)
        if denial and any(is_opening_of(piece, denial) for piece in correction.values):
            return denial  # The same word may deny other lists on the page.
        places = (place for piece in correction.values for place in places_of(piece, self._pages))
        place = self._quoted_candidate(correction, entry) or next(places, None)
        if place is None:
            return None
        is_denial = Value.of(place, entry).state is State.ABSENT
        if is_denial and not (entry.tag in learned.rows or self._marks.gives(entry)):
            learned.denied_rows[entry.tag] = place
        return place

    def _quoted_candidate(self, correction: Correction, entry: Entry) -> Cell | None:
        """Return the reader's own candidate, such as a linked file, if the correction quotes its text or address."""
        for cell in self._learned.candidates_for(entry.pair):
            if any(is_opening_of(piece, cell) or piece in addresses_of(cell) for piece in correction.values):
                return cell
        return None

    def _add_field(self, correction: Correction, entry: Entry, kind: str) -> Cell | None:
        learned = self._learned
        examples = [{entry.tag: piece} for piece in correction.values]
        records = find_records(correction, examples, self._sought(kind, {entry.tag: entry}), self._pages)
        rows = [*learned.rows.get(kind, ()), *learned.marked_rows.get(kind, ())]
        if not rows and records:
            by_kind = learned.marked_rows if self._marks.gives(self._section.entries[None, kind]) else learned.rows
            by_kind[kind] = [_row(record, kind, {entry.tag: entry}) for record in records]
            return records[0].cell
        added = []
        for record in records:
            cells = record.fields[entry.tag]
            if row := _row_round(cells[0], rows):
                _set_field(row, entry, cells)
                if row in learned.untagged:
                    learned.untagged[row][entry.tag] = "\n".join(cell.text for cell in cells)
                added.append(cells[0])
        return added[0] if added else None

    def _sought(self, kind: str, fields: Mapping[str, Entry]) -> SoughtList:
        learned = self._learned
        taken = [value.cell for values in learned.standalone.values() for value in values]
        taken += [row.cell for other, rows in learned.rows.items() if other != kind for row in rows]
        others = self._section.names - {kind, *(field.tag for field in self._section.rows.get(kind, ()))}
        return SoughtList(fields, others.issubset(words("markup.furniture_tags")), taken)

    def _merged(self, taught: Sequence[Row[Cell]], read: Sequence[Row[Cell]]) -> list[Row[Cell]]:
        """Return the taught rows in place of those that were read there, with the fields that only the reader found."""
        by_page: dict[PageText, list[Row[Cell]]] = {page.document: [] for page in self._pages}
        for row in taught:
            by_page[row.cell.content].append(row)
        rows = list(taught)
        for row in read:
            same = [own for own in by_page.get(row.cell.content, ()) if overlap(own.cell, row.cell)]
            if not same:
                rows.append(row)
            elif len(same) == 1:
                _add_other_fields(same[0], row)
                self._learned.repeats.setdefault(same[0], []).extend(self._learned.repeats.pop(row, ()))
        order = {content: number for number, content in enumerate(by_page)}
        return sorted(rows, key=lambda row: (order.get(row.cell.content, len(order)), row.cell.start))


def _value(cell: Cell, entry: Entry) -> Value[Cell]:
    """Return the value of a cell that a person has vouched for, whatever it looks like."""
    value = Value.of(cell, entry)
    if value.state not in CREDITED:
        value.state = State.FILLED
    return value


def _row(record: Record, kind: str, fields: Mapping[str, Entry]) -> Row[Cell]:
    values = {name: [Value.of(cell, fields[name]) for cell in cells] for name, cells in record.fields.items()}
    return Row(kind, record.cell, False, values)


def _add_other_fields(taught: Row[Cell], read: Row[Cell]) -> None:
    used = [value.cell for values in taught.fields.values() for value in values]
    for name, values in read.fields.items():
        if name not in taught.fields and not any(overlap(value.cell, cell) for value in values for cell in used):
            taught.fields[name] = values
    if read.cell.holds(taught.cell) and not isinstance(taught.cell, Block):
        taught.cell = read.cell


def _row_round(cell: Cell, rows: Sequence[Row[Cell]]) -> Row[Cell] | None:
    """Return the row that a field's cell is in, or that it follows closely."""
    earlier = [row for row in rows if row.cell.content is cell.content and row.cell.start <= cell.start]
    row = max(earlier, key=lambda row: row.cell.start, default=None)
    if row is None or row.cell.holds(cell):
        return row
    if isinstance(row.cell, Block) or cell.start - row.cell.end > _WIDEST_GAP:
        return None
    row.cell = row.cell.through(cell)
    return row


def _set_field(row: Row[Cell], entry: Entry, cells: Sequence[Cell]) -> None:
    """Give the cells to this field, and take them from any other that the reader gave just them to."""
    spans = {(cell.start, cell.end) for cell in cells}
    for name, values in list(row.fields.items()):
        if all((value.cell.start, value.cell.end) in spans for value in values):
            del row.fields[name]
    row.fields[entry.tag] = [Value.of(cell, entry) for cell in cells]
