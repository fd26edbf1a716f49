"""The rows and fields of a page's tables that have no markup."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from statistics import fmean, median

from eduscrape.catalogue.absence import declares_absence
from eduscrape.catalogue.phrases import fold
from eduscrape.extract.filler import is_dummy, is_dummy_link
from eduscrape.extract.matching.columns import Columns, Placement
from eduscrape.extract.matching.fields import all_fields, field_hint, fields_headed, fields_of, role
from eduscrape.extract.matching.item_rules import Items
from eduscrape.extract.matching.row_kinds import (
    FoundRow,
    row_rules,
    with_lookalikes,
)
from eduscrape.extract.matching.shapes import has_shape, value_in
from eduscrape.extract.matching.stems import vocabulary, word_pattern
from eduscrape.extract.matching.table_kinds import kinds_of_rows
from eduscrape.extract.matching.table_records import TableRecords, records_by_columns, records_by_rows, with_whole_names
from eduscrape.layout.cells import Block, Cell
from eduscrape.layout.document import Document, Table
from eduscrape.layout.implied_tables import implied_tables
from eduscrape.layout.ranges import Ranges


@dataclass
class TableRows:
    rows: list[FoundRow] = field(default_factory=list)
    #: The kinds whose table only says «отсутствует», and where.
    denied: dict[str, Cell] = field(default_factory=dict)
    absent_rows: list[FoundRow] = field(default_factory=list)
    #: The tables that gave these, and those that did not.
    taken: list[Block] = field(default_factory=list)
    left: list[Table] = field(default_factory=list)


def tables_in(document: Document, content: Sequence[Cell], items: Items) -> list[Table]:
    test = partial(looks_like_header, items)
    tables = [*(Table(document, block, None, test) for block in document.tables), *implied_tables(document, test)]
    ranges = Ranges(content)
    own = (table for table in tables if ranges.holds(table.block.start, table.block.end))
    return sorted(own, key=lambda table: table.block.start)


def read_tables(tables: Iterable[Table], wanted: tuple[str, ...], min_confidence: float) -> TableRows:
    """The rows of each table that lists one of the ``wanted`` kinds, or a kind that looks like them."""
    found = TableRows()
    headings: Sequence[tuple[str, ...]] = ()
    previous: Block | None = None
    for table in tables:
        document, block = table.document, table.block
        # A long list is often cut into tables of which only the first has the header.
        if table.header_rows or table.width != len(headings) or not _continues(document, previous, block):
            headings = _trusted_headings(table)
        previous = block
        title = table.title
        rows = []
        if table.width > 1:
            rows = list(_read(records_by_rows(table, headings, title), wanted, min_confidence))
        if not rows and (transposed := records_by_columns(table, title)):
            rows = list(_read(transposed, wanted, min_confidence))
        for row in rows:
            if _says_none(row):
                found.denied.setdefault(row.kind, row.cell)
                found.absent_rows.append(row)
            else:
                found.rows.append(row)
        if rows or _is_unfilled(table):
            found.taken.append(block)
        else:
            found.left.append(table)
    return found


def _is_unfilled(table: Table) -> bool:
    """A template's headings and prompts, read as loose lines, could pass for a record."""
    rows = table.data_rows or list(table.places)[-1:]  # Prompts name the fields, so their row is taken for a header.
    cells = (cell for row in rows for cell in table.places[row])
    return bool(rows) and all(is_dummy(cell.text) and all(map(is_dummy_link, cell.hrefs)) for cell in cells)


def _continues(document: Document, previous: Block | None, block: Block) -> bool:
    """Under a title of its own, a table without a header may list something else, unless the title names a unit."""
    between = list(document.lines(previous.end, block.start)) if previous and previous.end <= block.start else []
    titles = [line.text for line in between if line.block.heading_level or line.bold_end >= line.end]
    units = (field_hint(role(name)) for name in ("unit", "post", "level"))
    return previous is not None and (not titles or any(hint.recognises(titles[-1]) for hint in units))


def _trusted_headings(table: Table) -> list[tuple[str, ...]]:
    """None at all if the header has lost a cell, for then we cannot know which columns it is shifted over."""
    header_width = max((len(table.places[row]) for row in table.header_rows), default=0)
    is_short = table.data_rows and header_width < median(len(table.places[row]) for row in table.data_rows)
    return [()] * table.width if is_short else table.headings


def looks_like_header(items: Items, texts: list[str]) -> bool:
    filled = [text for text in texts if len(text) > 1]
    named = {text for text in filled if not text[0].isdigit() and fields_headed(text, all_fields())}
    if len(filled) > 2:
        named.update(text for text in filled if not any(map(str.isdigit, text)) and items.labels.matches(text))
    if len(filled) > 2 and any(word_pattern("name_heading").fullmatch(fold(text)) for text in filled[:2]):
        return not any(has_shape(text, "person") for text in texts)
    return len(named) >= max(2, len(filled) / 2) and not any(has_shape(text, "person") for text in texts)


def _says_none(row: FoundRow) -> bool:
    cells = chain.from_iterable(row.fields.values())
    return all(not cell.hrefs and declares_absence(text[:250]) for cell in cells if (text := cell.text))


def _read(records: TableRecords, wanted: Collection[str], min_confidence: float) -> Iterator[FoundRow]:
    if not records.cells:
        return
    records = with_whole_names(records)
    columns = Columns(records.headings, records.cells, min_confidence)
    placed = {row: columns.place(fields_of(row), _name_field(row)) for row in with_lookalikes(wanted)}
    readers = {}
    for index, kinds in enumerate(kinds_of_rows(records, columns, placed, wanted)):
        for kind, placed_as in kinds:
            if placed_as not in readers:
                readers[placed_as] = _RowReader(records, placed_as, placed[placed_as])
            if row := readers[placed_as].row(index, kind):
                yield row


def _name_field(kind: str) -> str | None:
    """The field that a column of names under an unknown heading may be."""
    rule = row_rules()[kind]
    return (rule.get("opened_by") or rule["key"]) if rule.get("any_name") else None


class _RowReader:
    def __init__(self, records: TableRecords, kind: str, placed: dict[str, Placement]) -> None:
        self.records = records
        self.fields = fields_of(kind)
        self.names = list(placed)
        self.columns = [(name, column) for name, place in placed.items() for column in place.columns]
        self.confidence = fmean(place.confidence for place in placed.values())
        # A shaped value that shares its column with another field is cut out of the cell.
        self.shared = [
            (first, second)
            for first, second in vocabulary("rows")["joint_fields"]
            if field_hint(first).shape
            and first in placed
            and second in self.fields
            and placed.get(second, placed[first]).columns == placed[first].columns
        ]

    def row(self, index: int, kind: str) -> FoundRow | None:
        fields: dict[str, list[Cell]] = {name: [] for name in self.names}
        line = self.records.cells[index]
        for name, column in self.columns:
            # A cell that spans columns counts in the first of them.
            if column < len(line) and (not column or line[column - 1] is not line[column]):
                fields[name].append(line[column])
        if not any(cell.end > cell.start for cells in fields.values() for cell in cells):
            return None
        for first, second in self.shared:
            _split_cell(fields, first, second)
        if group := self.records.groups[index]:
            for name in (name for name in self.fields if name not in fields and field_hint(name).is_telling):
                if field_hint(name).values and name != role("post") and field_hint(name).recognises(group.text):
                    fields[name] = [group]
        return FoundRow(kind, self.records.extents[index], fields, self.confidence)


def _split_cell(fields: dict[str, list[Cell]], first: str, second: str) -> None:
    cell = fields[first][0] if fields[first] else None
    if cell is None or (value := value_in(cell, field_hint(first).shape)) is None:
        return
    edges = " \n,;:–—-()"
    sides = cell.part(0, value.start - cell.start, edges), cell.part(value.end - cell.start, None, edges)
    rest = max(sides, key=lambda side: side.end - side.start)
    hint = field_hint(second)
    if re.search(r"\w{3}", rest.text) and (second in fields or not hint.knows_values or hint.recognises(rest.text)):
        fields[first], fields[second] = [value], [value_in(rest, hint.shape) or rest]
