"""The rows of a list that a person has shown by a few examples, or by the wrapper that was learned from them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from eduscrape.catalogue.model import Entry
from eduscrape.corrections.extent import in_quoted_part
from eduscrape.corrections.file import Correction
from eduscrape.corrections.pieces import ShownPage, element_round, line_round, overlap, places_of
from eduscrape.corrections.selecting import Record, select_records
from eduscrape.corrections.shapes import has_shape, has_telling_shape, knows_its_template
from eduscrape.exceptions import EduscrapeError
from eduscrape.layout.cells import Cell
from eduscrape.learn.learner import learn
from eduscrape.learn.wrapper import Wrapper

#: The most characters between two fields of one quoted row.
_WIDEST_GAP = 5000
#: The least share of a wrapper's records that must have the right shape, for any of them to be believed.
_WELL_SHAPED = 0.6


@dataclass(frozen=True)
class SoughtList:
    #: The entries of the fields that may be taught, by their tags.
    fields: Mapping[str, Entry]
    #: Whether the section is about nothing else, so that all its pages and parts belong to the list.
    is_whole_section: bool
    #: What the reader has confirmed as something else.
    taken: Sequence[Cell]


def find_records(
    correction: Correction, rows: Sequence[Mapping[str, str]], sought: SoughtList, pages: Sequence[ShownPage]
) -> list[Record]:
    """Return the whole list of which ``rows`` are examples. If no rule fits them, return just those."""
    examples = [record for row in rows if (record := _quoted_record(row, pages))]
    if correction.wrapper:
        records = _own(_by_stored_wrapper(correction, correction.wrapper, sought.fields, pages), examples, sought)
        if records and _covers(records, examples):
            return records
    if correction.is_shared:  # One site's names are on another's page only by chance.
        return []
    if len(rows) < 2:  # One row shows no repetition, and its neighbours may be anything.
        return examples
    for wrapper in _learned_wrappers(examples, pages):
        records = _own(_like(examples, _on_pages(wrapper, pages, examples), sought.fields), examples, sought)
        if _covers(records, examples):
            return records
    return examples


def _own(records: Sequence[Record], examples: Sequence[Record], sought: SoughtList) -> list[Record]:
    """Return the records without those of the other lists and items that are built in the same way."""
    if examples and not sought.is_whole_section:
        records = in_quoted_part(records, examples)
    # If the examples too were read as something else, it is the reader that is wrong about this list.
    if examples and all(any(overlap(example.cell, cell) for cell in sought.taken) for example in examples):
        return list(records)
    quoted = [example.cell for example in examples]
    taken = [cell for cell in sought.taken if not any(overlap(cell, own) for own in quoted)]
    return [record for record in records if not any(overlap(record.cell, cell) for cell in taken)]


def _quoted_record(row: Mapping[str, str], pages: Sequence[ShownPage]) -> Record | None:
    """Return the places of a row's pieces that lie closest together, or None if its first piece is not found."""
    places = {name: places_of(piece, pages) for name, piece in row.items()}
    if not next(iter(places.values())):
        return None
    anchors = min(filter(None, places.values()), key=len)
    records = []
    for anchor in anchors:
        nearest = {name: _nearest(anchor, cells) for name, cells in places.items()}
        records.append(Record.of({name: [cell] for name, cell in nearest.items() if cell}))
    return min(records, key=lambda record: (-len(record.fields), record.cell.end - record.cell.start))


def _nearest(anchor: Cell, cells: Sequence[Cell]) -> Cell | None:
    """Return the cell that shares the smallest element with the anchor. The nearest may be in the row before."""
    near = [cell for cell in cells if cell.content is anchor.content and abs(cell.start - anchor.start) < _WIDEST_GAP]
    return min(near, key=lambda cell: (_size_of_element(anchor, cell), _gap(anchor, cell)), default=None)


def _size_of_element(one: Cell, other: Cell) -> int:
    element = element_round(Cell(one.content, min(one.start, other.start), max(one.end, other.end)))
    return element.end - element.start


def _gap(anchor: Cell, cell: Cell) -> float:
    """Return the distance between two cells. Of two as far, the one that follows the anchor is nearer."""
    return cell.start - anchor.end if cell.start >= anchor.start else anchor.start - cell.end + 0.5


def _by_stored_wrapper(
    correction: Correction, wrapper: Wrapper, fields: Mapping[str, Entry], pages: Sequence[ShownPage]
) -> list[Record]:
    if len(fields) == 1 == len(wrapper.fields):  # Its one field may have any name.
        entries = dict(zip(wrapper.fields, fields.values(), strict=True))
    else:
        entries = {name: fields[name] for name in wrapper.fields if name in fields}
    if correction.is_shared and not (knows_its_template(wrapper) or any(map(has_telling_shape, entries.values()))):
        return []
    records, well_shaped = _on_pages(wrapper, pages, ()), []
    for record in records:
        own = {entries[name].tag: cells for name, cells in record.fields.items() if name in entries}
        if _has_shapes(own, fields, [entry.tag for entry in entries.values() if has_telling_shape(entry)][:1]):
            well_shaped.append(Record(record.cell, own))
    return well_shaped if len(well_shaped) >= _WELL_SHAPED * len(records) else []


def _has_shapes(cells: Mapping[str, list[Cell]], fields: Mapping[str, Entry], required: Sequence[str]) -> bool:
    """Return whether the required fields are there in their right shape, or if none is required, any field is."""
    shaped = {name for name, own in cells.items() if has_shape(own[0], fields[name])}
    return shaped.issuperset(required) and bool(shaped)


def _learned_wrappers(examples: Sequence[Record], pages: Sequence[ShownPage]) -> Iterator[Wrapper]:
    """Yield the wrapper for the pieces as they were quoted, and then for the whole lines that they are parts of."""
    sources = [page.html.decode() for page in pages if any(one.cell.content is page.document for one in examples)]
    tried = []
    for widen in (lambda cell: cell, line_round):
        known = defaultdict(list)
        for example in examples:
            for name, cells in example.fields.items():
                known[name].append(widen(cells[0]).text)
        if known and known not in tried:
            tried.append(known)
            with suppress(EduscrapeError):
                yield learn(sources, known, {}, "many").wrapper


def _on_pages(wrapper: Wrapper, pages: Sequence[ShownPage], examples: Sequence[Record]) -> list[Record]:
    """Return the wrapper's records in the section's own content, or wherever an example shows that content to be."""
    records = []
    for page in pages:
        is_misjudged = any(one.cell.content is page.document and not page.holds(one.cell) for one in examples)
        records += [record for record in select_records(wrapper, page) if is_misjudged or page.holds(record.cell)]
    return records


def _like(examples: Sequence[Record], records: Sequence[Record], fields: Mapping[str, Entry]) -> list[Record]:
    """Return the records without those, such as a header, that lack the shape which all the examples have."""
    telling = [name for name in examples[0].fields if has_telling_shape(fields[name])][:1]
    if not all(_has_shapes(example.fields, fields, telling) for example in examples):
        return list(records)
    return [record for record in records if _has_shapes(record.fields, fields, telling)]


def _covers(records: Sequence[Record], examples: Sequence[Record]) -> bool:
    return all(any(_has_all_of(record, example) for record in records) for example in examples)


def _has_all_of(record: Record, example: Record) -> bool:
    """Return whether each of the example's fields is in the record, in a place of its own."""
    spans = set()
    for name, [quoted] in example.fields.items():
        cells = record.fields.get(name, [])
        if not any(overlap(cell, quoted) or quoted.text in cell.text for cell in cells):
            return False
        spans.add((cells[0].start, cells[0].end))
    return overlap(record.cell, example.cell) and len(spans) == len(example.fields)
