"""A table cut into records, whether they are its rows or its columns."""

from collections.abc import Sequence
from dataclasses import dataclass

from eduscrape.catalogue.absence import declares_absence
from eduscrape.catalogue.phrases import fold
from eduscrape.extract.matching.fields import OTHER, all_fields, fields_headed
from eduscrape.extract.matching.stems import vocabulary, word_pattern
from eduscrape.layout.cells import Block, Cell
from eduscrape.layout.document import Table


@dataclass
class TableRecords:
    """A table's records, whether they are its rows or its columns."""

    headings: Sequence[tuple[str, ...]]
    cells: list[Sequence[Cell]]
    extents: list[Cell]
    #: The subheading across the table that each record stands under.
    groups: list[Cell | None]
    title: str


def records_by_rows(table: Table, headings: Sequence[tuple[str, ...]], title: str) -> TableRecords:
    records = TableRecords(headings, [], [], [], title)
    data, group = set(table.data_rows), None
    for row, cells in table.places.items():
        if row in data and not _is_total(row):
            records.cells.append(cells)
            records.extents.append(row)
            records.groups.append(group)
        elif table.is_band(row) and row.end > row.start:
            group = row
    if not records.cells and group and declares_absence(group.text[:250]):  # One «нет» across the whole table.
        width = range(table.width)
        return TableRecords(
            headings, [[Cell(group.content, group.start, group.end) for _ in width]], [group], [None], title
        )
    return records


def records_by_columns(table: Table, title: str) -> TableRecords | None:
    """A transposed table has its headings down the first column. One of two columns is read as labelled lines."""
    rows = [cells for row, cells in table.places.items() if not table.is_band(row) and len(cells) == table.width]
    if table.width < 3 or not 2 <= len(rows) <= 30:
        return None
    named = {fields_headed(cells[0].text, all_fields()) for cells in rows} - {(), (OTHER,)}
    if len(named) < max(2, len(rows) / 2):
        return None
    columns: list[Sequence[Cell]] = [*zip(*rows, strict=True)]
    del columns[0]
    extents = [column[0].through(column[-1]) for column in columns]
    return TableRecords([(cells[0].text,) for cells in rows], columns, extents, [None] * len(columns), title)


def _is_total(row: Block) -> bool:
    start = row.content.text[row.start : min(row.end, row.start + 20)].lower()
    return word_pattern("total").match(start) is not None


def with_whole_names(records: TableRecords) -> TableRecords:
    """Join the columns of a surname, a name and a patronymic."""
    lowest = [fold(parts[-1]) if parts else "" for parts in records.headings]
    parts = vocabulary("words")["name_parts"]
    first = next(
        (n for n in range(len(lowest)) if [text.partition(" ")[0] for text in lowest[n : n + 3]] == parts), None
    )
    if first is None:
        return records
    joined: list[Sequence[Cell]] = [
        [*row[:first], row[first].through(row[first + 2]), *row[first + 3 :]] if len(row) > first + 2 else row
        for row in records.cells
    ]
    headings = [*records.headings[: first + 1], *records.headings[first + 3 :]]
    return TableRecords(headings, joined, records.extents, records.groups, records.title)
