"""A page's tables as lists, whether their records are rows or columns."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from statistics import median

from eduscrape.catalogue.phrases import fold
from eduscrape.extract.filler import is_dummy, is_dummy_link
from eduscrape.layout.cells import Block, Cell
from eduscrape.layout.document import Document, Table
from eduscrape.layout.frame import without
from eduscrape.layout.grid import heads_row_numbers
from eduscrape.layout.implied_tables import implied_tables
from eduscrape.layout.ranges import Ranges
from eduscrape.unmarked.lexicon import Lexicon, field_linked_by, fields_headed
from eduscrape.unmarked.records.record_list import Record, RecordList, Slot
from eduscrape.unmarked.targets import OTHER, Item, Kind, all_fields, field, role
from eduscrape.unmarked.text.sentences import answers_none, has_digit, has_verb, is_link
from eduscrape.unmarked.text.shapes import has_shape, is_person
from eduscrape.unmarked.text.words import vocabulary, word_pattern

_Headings = Sequence[tuple[str, ...]]
_MOST_TRANSPOSED_ROWS, _TITLE_REACH, _LINES_OF_A_TITLE, _LONGEST_SUBHEADING = 30, 600, 3, 150


def tables_in(document: Document, content: Sequence[Cell], lexicon: Lexicon) -> list[Table]:
    test, ranges = partial(looks_like_header, lexicon), Ranges(content)
    own = [Table(document, block, None, test) for block in document.tables if ranges.holds(block.start, block.end)]
    implied = implied_tables(document, content, test) if content else ()
    own += (table for table in implied if ranges.holds(table.block.start, table.block.end))
    return sorted(own, key=lambda table: table.block.start)


def looks_like_header(lexicon: Lexicon, texts: list[str]) -> bool:
    filled = [text for text in texts if len(text) > 1]
    named = {text for text in filled if _may_head_a_column(text) and fields_headed(text, all_fields())}
    has_figure = any(text[0].isdigit() for text in filled)  # Then it takes more than half to make it a header.
    enough = max(2, (len(filled) + has_figure) / 2)
    is_header = len(named) >= enough
    if len(filled) > 2 and not is_header:
        named.update(text for text in filled if not has_digit(text) and _names_item(text, lexicon))
        has_names = any(word_pattern("name_heading").fullmatch(fold(text)) for text in filled[:2])
        is_header = has_names or len(named) >= enough
    opens_with_year = bool(filled) and len(filled[0]) == 4 and filled[0].isdigit()
    return is_header and not opens_with_year and not any(has_shape(text, "person") for text in texts)


def with_headings(tables: Iterable[Table]) -> Iterator[tuple[Table, _Headings]]:
    """Yield each table with its headings. A long list is often cut into tables of which only the first has any."""
    headings: _Headings = ()
    previous = None
    for table in tables:
        if table.header_rows or table.width != len(headings) or not _continues(previous, table):
            headings = _trusted_headings(table)
        previous = table
        yield table, headings


def lists_in(table: Table, headings: _Headings) -> Iterator[RecordList]:
    """Yield the ways in which a table may be a list, the likelier first."""
    if people := _people_side_by_side(table):
        yield people
    by_columns = _by_columns(table)
    # The first row of a transposed table opens with a heading too, but goes on with names.
    if by_columns and not any(fields_headed(part, all_fields()) for parts in headings[1:] for part in parts):
        yield by_columns
        by_columns = None
    if table.width > 1 and (by_rows := _by_rows(table, headings)).records:
        yield by_rows
    if by_columns:
        yield by_columns


def with_link_slots(found: RecordList, kinds: Sequence[Kind]) -> RecordList:
    """Return the list with a slot for each kind of document that a column of mixed links has."""
    fields = tuple(target for kind in kinds for target in kind.fields if target.links)
    by_field: dict[str, Slot] = {}
    for slot in found.slots if fields else ():
        if any(fields_headed(label, fields) not in ((), (OTHER,)) for label in slot.labels):
            continue
        for index, cell in slot.cells.items():
            for link in cell.content.links_in(cell.start, cell.end):
                title = Cell(cell.content, link.start, link.end)
                if tag := field_linked_by(title.text, fields):
                    by_field.setdefault(tag, Slot(slot.place, found_as=field(tag))).cells.setdefault(index, title)
    return replace(found, slots=[*found.slots, *by_field.values()])


def is_of_labels(table: Table, lexicon: Lexicon) -> bool:
    """Return whether most rows of a table of two columns are a label and its value."""
    if table.width != 2:
        return False
    firsts = [cells[0].text for cells in islice(table.places.values(), _MOST_TRANSPOSED_ROWS) if cells]
    labels = {text for text in firsts[1:] if fields_headed(text, all_fields()) or _names_item(text, lexicon)}
    return len(labels) >= max(2, len(firsts) / 2) and not any(map(has_digit, labels))


def listed_parts(table: Table) -> list[Cell]:
    """Return what a list takes of its table. A row across it that is too long for a subheading is plain text."""
    notes = [row for row in table.places if row.end - row.start > _LONGEST_SUBHEADING and table.is_band(row)]
    return without([table.block], notes)


def is_unfilled(table: Table) -> bool:
    """Return whether it has only a template's prompts, which could pass for a record if they were read as lines."""
    filled = [cells for row, cells in table.places.items() if cells and row.end > row.start]
    if len(filled) == 1 and heads_row_numbers(filled[0][0].text):  # A header with nothing under it.
        return True
    rows = table.data_rows or list(table.places)[-1:]  # Prompts name the fields, so their row is taken for a header.
    cells = (cell for row in rows for cell in table.places[row])
    return bool(rows) and all(is_dummy(cell.text) and all(map(is_dummy_link, cell.hrefs)) for cell in cells)


def _may_head_a_column(text: str) -> bool:
    """Return False for a figure, a label with its value, and a paper's date, as in «Договор от 12.10.2018»."""
    return not text[0].isdigit() and ": " not in text and not word_pattern("papers_date").search(text)


def _names_item(text: str, lexicon: Lexicon) -> bool:
    return any(isinstance(lexicon.targets.get(tag), Item) for tag in lexicon.named_by(text))


def _continues(previous: Table | None, table: Table) -> bool:
    """Return False under a title of its own, where it may list something else, unless the title names a unit."""
    if previous is None:
        return False
    between = table.document.lines(previous.block.end, table.block.start)
    titles = [line.text for line in between if line.block.heading_level or line.bold_end >= line.end]
    return not titles or any(role(name).recognises(titles[-1]) for name in ("unit", "post", "level"))


def _trusted_headings(table: Table) -> _Headings:
    """Return none at all if the header has lost a cell, for then we cannot know which columns it is shifted over."""
    header_width = max((len(table.places[row]) for row in table.header_rows), default=0)
    is_short = table.data_rows and header_width < median(len(table.places[row]) for row in table.data_rows)
    if not is_short:
        return table.headings
    firsts = (table.places[row][0].text.rstrip(".") for row in table.data_rows)
    lacks_number_sign = (
        header_width == table.width - 1 and all(map(str.isdecimal, firsts)) and table.headings[0][:1] != ("№",)
    )
    return [(), *table.headings[:-1]] if lacks_number_sign else [()] * table.width


def _by_rows(table: Table, headings: _Headings) -> RecordList:
    records: list[Record] = []
    lines: list[Sequence[Cell]] = []
    data, group = set(table.data_rows), _heading_above(table)
    for row, cells in table.places.items():
        if row in data and _is_subheading(row, cells):
            group = row
        elif row in data and not _is_total(row) and (records or not _numbers_columns(cells)):
            records.append(Record(row, group))
            lines.append(cells)
        elif table.is_band(row) and row.end > row.start:
            group = row
    if (
        not records and group in table.places and group and answers_none(group.text)
    ):  # One «нет» across the whole table.
        records, lines = [Record(group)], [[group.part(0) for _ in range(table.width)]]
    found = _list_of(records, lines, headings, table)
    lowest = {cell.text: cell for row in table.header_rows for cell in table.own_cells[row]}
    for slot in found.slots:
        slot.heading = lowest.get(slot.labels[-1]) if slot.labels else None
    return found


def _by_columns(table: Table) -> RecordList | None:
    """Return a transposed table, which has its headings down the first column. One of two columns is read as lines."""
    rows = [cells for row, cells in table.places.items() if not table.is_band(row) and len(cells) == table.width]
    if table.width < 3 or not 2 <= len(rows) <= _MOST_TRANSPOSED_ROWS:
        return None
    named = {fields_headed(cells[0].text, all_fields()) for cells in rows} - {(), (OTHER,)}
    if len(named) < max(2, len(rows) / 2):
        return None
    columns: list[Sequence[Cell]] = [*zip(*rows, strict=True)]
    records = [Record(column[0].through(column[-1])) for column in columns[1:]]
    return _list_of(records, columns[1:], [(cell.text,) for cell in columns[0]], table)


def _people_side_by_side(table: Table) -> RecordList | None:
    """Return a table that has a row of names, with each person's details in the rows under it and no headings."""
    if table.width < 2 or not 2 <= len(table.places) <= _MOST_TRANSPOSED_ROWS:
        return None
    rows = [cells for cells in table.places.values() if len(cells) == table.width and any(cell.text for cell in cells)]
    are_names = [all(is_person(cell.text) for cell in cells) and cells[0] is not cells[1] for cells in rows]
    if sum(are_names) != 1 or len(rows) < 2:
        return None
    columns: list[Sequence[Cell]] = [*zip(*rows, strict=True)]
    records = [Record(column[0].through(column[-1])) for column in columns]
    return _list_of(records, columns, [()] * len(rows), table)


def _list_of(records: list[Record], lines: Sequence[Sequence[Cell]], headings: _Headings, table: Table) -> RecordList:
    slots = [Slot(column, parts) for column, parts in enumerate(headings)]
    for index, line in enumerate(lines):
        previous = None
        for slot, cell in zip(slots, line, strict=False):
            if cell is not previous:  # A cell that spans columns counts in the first of them.
                slot.cells[index] = previous = cell
    return RecordList(records, _with_whole_names(slots), is_table=True, titles=_titles(table))


def _titles(table: Table) -> list[str]:
    """Return a table's own title, and the nearest heading if that is just above it."""
    start = table.block.start
    above = list(table.document.lines(max(0, start - _TITLE_REACH), start))[-_LINES_OF_A_TITLE:]
    has_link = any(line.hrefs for line in above[-1:])
    headings = [line.text for line in above[:-1] if line.block.heading_level > 1 or line.bold_end >= line.end]
    is_menu = has_link and len(above[-1].hrefs) > 1 and is_link(above[-1])
    is_about_something_else = is_menu or (table.title.endswith(".") and has_verb(table.title) and has_link)
    return ["" if is_about_something_else else table.title, *headings[-1:]]


def _heading_above(table: Table) -> Cell | None:
    above = list(table.document.lines(max(0, table.block.start - _TITLE_REACH), table.block.start))[-1:]
    return next((line for line in above if line.block.heading_level > 1 or line.bold_end >= line.end), None)


def _is_subheading(row: Block, cells: Sequence[Block]) -> bool:
    return len(cells) > 2 and row.raw_text.endswith(":") and any(cell.holds(row) for cell in cells)


def _numbers_columns(cells: Sequence[Block]) -> bool:
    """Return whether a first row numbers the columns, even after some were moved or removed."""
    texts = {cell.text for cell in cells}
    return len(texts) == len(cells) > 4 and texts <= {str(number) for number in range(1, 2 * len(cells))}


def _is_total(row: Block) -> bool:
    return word_pattern("total").match(row.content.text[row.start : min(row.end, row.start + 20)].lower()) is not None


def _with_whole_names(slots: list[Slot]) -> list[Slot]:
    """Return the slots with the columns of a surname, a name and a patronymic joined."""
    surname, name, patronymic = vocabulary("words")["name_parts"]
    words = [fold(" ".join(slot.labels[-1:]).replace("- ", "")).partition(" ")[0] for slot in slots]
    for first, slot in enumerate(slots):
        if words[first : first + 2] == [surname, name]:
            end = first + (3 if words[first + 2 : first + 3] == [patronymic] else 2)
            last = slots[end - 1].cells
            slot.cells = {index: cell.through(last.get(index, cell)) for index, cell in slot.cells.items()}
            return [*slots[: first + 1], *slots[end:]]
    return slots
