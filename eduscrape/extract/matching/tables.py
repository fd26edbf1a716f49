"""The records of a table without markup."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from statistics import fmean, median

from eduscrape.catalogue.absence import declares_absence
from eduscrape.catalogue.phrases import fold
from eduscrape.extract.matching.columns import Columns, Placement
from eduscrape.extract.matching.fields import OTHER, all_fields, field_hint, fields_headed, fields_of, role
from eduscrape.extract.matching.item_rules import Items
from eduscrape.extract.matching.row_kinds import (
    FoundRow,
    family,
    fits,
    fits_plainly,
    is_teaching_post,
    kind_by_post,
    manager_kinds,
    names_of,
    row_rules,
    topics,
    with_lookalikes,
)
from eduscrape.extract.matching.shapes import has_shape, value_in
from eduscrape.extract.matching.stems import vocabulary, word_pattern
from eduscrape.layout.cells import Block, Cell
from eduscrape.layout.document import Document, Table
from eduscrape.layout.implied_tables import implied_tables

_Placed = dict[str, dict[str, Placement]]


@dataclass
class TableRows:
    rows: list[FoundRow] = field(default_factory=list)
    #: The kinds whose table only says «отсутствует», and where.
    denied: dict[str, Cell] = field(default_factory=dict)
    #: The tables that gave these, and those that did not.
    taken: list[Block] = field(default_factory=list)
    left: list[Table] = field(default_factory=list)


@dataclass
class _Records:
    """A table's records, whether they are its rows or its columns."""

    headings: Sequence[tuple[str, ...]]
    cells: list[Sequence[Cell]]
    extents: list[Cell]
    #: The subheading across the table that each record stands under.
    groups: list[Cell | None]
    title: str


def tables_in(document: Document, content: Sequence[Cell], items: Items) -> list[Table]:
    test = partial(_looks_like_header, items)
    tables = [*(Table(document, block, None, test) for block in document.tables), *implied_tables(document, test)]
    own = (table for table in tables if any(part.holds(table.block) for part in content))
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
            rows = list(_read(_by_rows(table, headings, title), wanted, min_confidence))
        if not rows and (transposed := _by_columns(table, title)):
            rows = list(_read(transposed, wanted, min_confidence))
        for row in rows:
            if _says_none(row):
                found.denied.setdefault(row.kind, row.cell)
            else:
                found.rows.append(row)
        if rows:
            found.taken.append(block)
        else:
            found.left.append(table)
    return found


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


def _looks_like_header(items: Items, texts: list[str]) -> bool:
    filled = [text for text in texts if len(text) > 1]
    named = {text for text in filled if not text[0].isdigit() and fields_headed(text, all_fields())}
    if len(filled) > 2:
        named.update(text for text in filled if not any(map(str.isdigit, text)) and items.labels.matches(text))
    if len(filled) > 2 and any(word_pattern("name_heading").fullmatch(fold(text)) for text in filled[:2]):
        return not any(has_shape(text, "person") for text in texts)
    return len(named) >= max(2, len(filled) / 2) and not any(has_shape(text, "person") for text in texts)


def _by_rows(table: Table, headings: Sequence[tuple[str, ...]], title: str) -> _Records:
    records = _Records(headings, [], [], [], title)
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
        return _Records(
            headings, [[Cell(group.content, group.start, group.end) for _ in width]], [group], [None], title
        )
    return records


def _by_columns(table: Table, title: str) -> _Records | None:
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
    return _Records([(cells[0].text,) for cells in rows], columns, extents, [None] * len(columns), title)


def _is_total(row: Block) -> bool:
    start = row.content.text[row.start : min(row.end, row.start + 20)].lower()
    return word_pattern("total").match(start) is not None


def _says_none(row: FoundRow) -> bool:
    cells = [cell for cells in row.fields.values() for cell in cells]
    if cells and len(cells[0].text) > 1 and not declares_absence(cells[0].text[:250]):  # Nearly every row.
        return False
    return all(not cell.hrefs and declares_absence(cell.text[:250]) for cell in cells if cell.text)


def _read(records: _Records, wanted: Collection[str], min_confidence: float) -> Iterator[FoundRow]:
    if not records.cells:
        return
    records = _with_whole_names(records)
    columns = Columns(records.headings, records.cells, min_confidence)
    placed = {row: columns.place(fields_of(row), _name_field(row)) for row in with_lookalikes(wanted)}
    readers = {}
    for index, kinds in enumerate(_kinds_of_rows(records, columns, placed, wanted)):
        for kind, placed_as in kinds:
            if placed_as not in readers:
                readers[placed_as] = _RowReader(records, columns, placed_as, placed[placed_as])
            if row := readers[placed_as].row(index, kind):
                yield row


def _name_field(kind: str) -> str | None:
    """The field that a column of names under an unknown heading may be."""
    rule = row_rules()[kind]
    return (rule.get("opened_by") or rule["key"]) if rule.get("any_name") else None


def _with_whole_names(records: _Records) -> _Records:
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
    return _Records(headings, joined, records.extents, records.groups, records.title)


def _kinds_of_rows(
    records: _Records, columns: Columns, placed: _Placed, wanted: Collection[str]
) -> Iterable[Sequence[tuple[str, str]]]:
    """For each row, its kinds, each with the kind whose placing of the columns it uses."""
    headings = [part for parts in records.headings for part in parts]
    fitting = [row for row in placed if fits(row, placed[row], headings, records.title)]
    if facilities := [row for row in family("facilities") if row in placed and row_rules()[row]["key"] in placed[row]]:
        return _kinds_of_facilities(records, columns, {row: placed[row] for row in facilities})
    others = [row for row in fitting if row not in manager_kinds()]
    managers = [row for row in fitting if row in manager_kinds()]
    if managers and (kinds := _kinds_of_people(columns, placed, managers[0], others[0] if others else None, wanted)):
        return kinds
    plain = [
        row
        for row in wanted
        if row in placed
        and fits_plainly(row, placed[row])
        and columns.unexplained_numbers(placed[row]) <= (len(placed[row]) > 3)
    ]
    staff = family("people")[0]
    if staff in wanted and role("person") in placed[staff] and topics((staff,)).matches(records.title):
        plain += [staff] if not columns.unexplained_numbers(placed[staff]) or any(records.headings) else []
    chosen = (others or plain)[:1]
    compatible = vocabulary("rows")["compatible"]
    if chosen and chosen[0] in compatible:
        chosen = [row for row in others if row in compatible] or chosen
    return [[(row, row) for row in chosen]] * len(records.cells)


def _kinds_of_people(
    columns: Columns, placed: _Placed, manager: str, other: str | None, wanted: Collection[str]
) -> list[list[tuple[str, str]]] | None:
    if manager not in family("people"):  # The heads of branches, with a column for the branch.
        return None if other else [[(manager, manager)]] * len(columns.rows)
    posts = [cell.text if cell else "" for cell in columns.cells(placed[manager][role("post")].columns[0])]
    by_post = list(map(kind_by_post, posts))
    share, staff = fmean(map(bool, by_post)), family("people")[0]
    if other and other != staff:
        return None
    if manager in wanted and not (staff in wanted and other and share < 0.8):
        # In a table of managers the rest are deputies of some kind, and in one of staff they are no managers.
        rest = (
            family("people")[-1] if share >= (0.8 if other else 0.5) and not any(map(_only_teaches, posts)) else staff
        )
        return [[(kind or rest, manager if kind or rest != staff else staff)] for kind in by_post]
    if share < 0.5 and not other:
        return None
    subjects = placed[staff].get(row_rules()[staff]["despite_post"])
    taught = columns.cells(subjects.columns[0]) if subjects else [None] * len(posts)
    is_mixed = other and share < 0.8
    return [
        [(staff, staff) if is_mixed or is_teaching_post(post) or (cell and cell.text) else (kind or manager, manager)]
        for kind, post, cell in zip(by_post, posts, taught, strict=True)
    ]


def _only_teaches(post: str) -> bool:
    return not kind_by_post(post) and is_teaching_post(post)


def _kinds_of_facilities(records: _Records, columns: Columns, placed: _Placed) -> Iterator[list[tuple[str, str]]]:
    """The title tells what a table lists. Under a title that names several kinds or none, each row's name does."""
    kinds = tuple(placed)
    key_column = placed[kinds[0]][row_rules()[kinds[0]]["key"]].columns[0]
    titled = topics(kinds).names(" ".join(records.headings[key_column])) or topics(kinds).names(records.title)
    for cell, group in zip(columns.cells(key_column), records.groups, strict=True):
        named = topics(kinds).names(group.text) if group else []
        named = named or titled
        name = fold(cell.text[:200]) if cell else ""
        by_name = next((row for row in named or kinds if (names := names_of(row)) and names.search(name)), None)
        kind = named[0] if len(named) == 1 or (named and not by_name) else by_name
        yield [(kind, kind)] if kind else []


class _RowReader:
    def __init__(self, records: _Records, columns: Columns, kind: str, placed: dict[str, Placement]) -> None:
        self.records = records
        self.fields = fields_of(kind)
        self.columns = {name: [columns.cells(column) for column in place.columns] for name, place in placed.items()}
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
        fields = {
            name: [cell for cells in found if (cell := cells[index]) is not None]
            for name, found in self.columns.items()
        }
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
    if re.search(r"\w{3}", rest.text) and (second in fields or not hint.values or hint.recognises(rest.text)):
        fields[first], fields[second] = [value], [rest]
