"""The candidates of a table that is no list of records: under its title, under a column's heading, or in a matrix."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from eduscrape.extract.filler import is_dummy
from eduscrape.layout.cells import Block, Cell
from eduscrape.layout.document import Table
from eduscrape.layout.ranges import Ranges
from eduscrape.unmarked.candidates.candidate import Candidate, Heading
from eduscrape.unmarked.lexicon import Lexicon
from eduscrape.unmarked.targets import OTHER, Item
from eduscrape.unmarked.text.sentences import answers_none, denies, has_digit
from eduscrape.unmarked.text.shapes import evident_value_in, is_person, value_in
from eduscrape.unmarked.text.words import vocabulary, word_pattern, words_of

_MOST_ROWS_OF_NUMBERS, _MOST_VALUES, _SHORTEST_ROW_LABEL, _LONGEST_ROW_LABEL = 40, 200, 8, 300
_SHARES = re.compile(r"(?:[\d,. ]+%)+")


def table_candidates(table: Table, lexicon: Lexicon) -> list[Candidate]:
    """Return none for a table that is better read as labelled lines."""
    has_own_labels = _has_own_labels(table, lexicon)
    if has_own_labels and table.width == 2 and not any(_columns(table, lexicon)):
        return []
    found = candidates_in_list(table, lexicon)
    if not found and not has_own_labels:
        found += _under_title(table, lexicon)
    return [*found, *_other_columns(table, found, lexicon)] if found else []


def candidates_in_list(table: Table, lexicon: Lexicon) -> list[Candidate]:
    """Return what the columns and the numbers of a table give, even if it is a list of records."""
    found = list(_columns(table, lexicon))
    if len(table.data_rows) <= _MOST_ROWS_OF_NUMBERS:
        found += _numbers(table, lexicon)
    return found


def candidates_in_rows(table: Table, lexicon: Lexicon) -> Iterator[Candidate]:
    """Yield what each row gives whose first cell names an item, as in a list whose records are its columns."""
    for row in table.data_rows[:_MOST_ROWS_OF_NUMBERS] if table.width > 2 else ():
        label, *values = table.places[row]
        if len(label.text) < _LONGEST_ROW_LABEL and any(item.as_text for item in _items_named(label.text, lexicon)):
            yield from _under_heading(label.text, values, lexicon)


def _columns(table: Table, lexicon: Lexicon) -> Iterator[Candidate]:
    """Yield what each column gives whose heading names an item, such as the number of students or the language."""
    for column, parts in enumerate(table.headings):
        if parts and _items_named(parts[-1], lexicon):
            yield from _under_heading(parts[-1], _column(table, column), lexicon)


def _under_heading(heading: str, cells: Sequence[Block], lexicon: Lexicon) -> Iterator[Candidate]:
    items = [item for item in _items_named(heading, lexicon) if item.shape != "number"]
    filled = [cell for cell in cells if cell.text] if items else []
    said = [cell for cell in filled if cell.hrefs or not answers_none(cell.text)]
    if filled and not said:
        yield Candidate("denial", filled[:1], lexicon, [heading])
    elif said and _SHARES.fullmatch(said[0].text):  # «100%» under «Оснащённость» only hints at what there is.
        yield Candidate("text", said[:1], lexicon, [], [Heading(heading, 1)], said[0].text)
    elif said and not said[0].hrefs and not _numbers_row(said[0]) and any("text" in item.forms for item in items):
        # A language is the same in every row, and a number of students is not.
        values = said[:_MOST_VALUES] if said[0].text.isdecimal() else said[:1]
        yield Candidate("text", values, lexicon, [heading], words=said[0].text)


def link_headings(tables: Sequence[Table]) -> dict[int, str]:
    """Return the heading of each link's column, by the link's start."""
    found: dict[int, str] = {}
    for table in tables:
        for column, parts in enumerate(table.headings):
            for cell in _column(table, column) if parts and len(parts[-1]) < _LONGEST_ROW_LABEL else ():
                found |= {link.start: parts[-1] for link in cell.content.links_in(cell.start, cell.end)}
    return found


def _other_columns(table: Table, found: Sequence[Candidate], lexicon: Lexicon) -> Iterator[Candidate]:
    """Yield the texts of the columns that gave nothing, so that they stay among what is unexplained."""
    taken = Ranges(cell for candidate in found for cell in candidate.cells)
    for column in range(table.width):
        cells = [cell for cell in _column(table, column)[:_MOST_ROWS_OF_NUMBERS] if " " in cell.text]
        if any(taken.holds(cell.start, cell.start + 1) for cell in cells):
            continue
        for cell in dict.fromkeys(cells):
            if not denies(cell.text) and (has_digit(cell.text) or not lexicon.named_by(cell.text)):
                yield Candidate("text", [cell], lexicon, words=cell.text)


def _column(table: Table, column: int) -> list[Block]:
    return [table.places[row][column] for row in table.data_rows if column < len(table.places[row])]


def _items_named(label: str, lexicon: Lexicon) -> list[Item]:
    targets = (lexicon.targets.get(tag) for tag in lexicon.named_by(label))
    return [target for target in targets if isinstance(target, Item)]


def _has_own_labels(table: Table, lexicon: Lexicon) -> bool:
    """Return whether it is a list of labelled values, as a table of «Показатель» and «Значение» is."""
    if table.width > 3:
        return False
    firsts = (cell.text for row in table.data_rows[:10] for cell in table.places[row][: table.width - 1])
    labels = (text for text in firsts if len(text) < _LONGEST_ROW_LABEL and not has_digit(text[3:]))
    return any(lexicon.named_by(text).keys() - {OTHER} for text in labels) or _is_a_card(table)


def _is_a_card(table: Table) -> bool:
    """Return whether a row has a label and its value, under a row that has only a name."""
    rows = [[cell.text for cell in cells if cell.text] for cells in islice(table.own_cells.values(), 10)]
    return any(len(above) == 1 and is_person(above[0]) and len(row) == 2 for above, row in pairwise(rows))


def _under_title(table: Table, lexicon: Lexicon) -> Iterator[Candidate]:
    """Yield the table's addresses, and its column of names, as what its title names."""
    if not lexicon.named_by(table.title).keys() - {OTHER}:
        return
    cells = _filled_cells(table)
    if sum(is_dummy(cell.text) for cell in cells) * 2 >= len(cells):  # A template that was never filled in.
        return
    if all(answers_none(cell.text) for cell in cells):
        yield Candidate("denial", cells[-1:], lexicon, [table.title])
        return
    if addresses := [cell for cell in cells if evident_value_in(cell, "address")]:
        yield Candidate("value", addresses, lexicon, [table.title], shape="address", evidence_of_shape=1)
    columns = (_column(table, column)[:_MOST_VALUES] for column in range(table.width))
    names = max(columns, key=lambda cells: sum(len(text) for text in {cell.text for cell in cells}), default=[])
    if names := [cell for cell in dict.fromkeys(names) if cell.text]:
        # Prices and counts stand beside the names, and are the point of the table.
        whole = [cells[0].through(cells[-1])]
        is_of_figures = any(item.strict for item in _items_named(table.title, lexicon))
        yield Candidate("text", whole if is_of_figures else names, lexicon, [table.title], words=names[0].text)


def _filled_cells(table: Table) -> list[Block]:
    rows = table.data_rows or [row for row in table.places if row not in table.header_rows]
    cells = (cell for row in rows[:_MOST_VALUES] for cell in table.own_cells[row])
    return [cell for cell in cells if cell.text and not _numbers_row(cell)]


def _numbers(table: Table, lexicon: Lexicon) -> Iterator[Candidate]:
    """Yield each number whose row and column together name an item, those of the latest year first."""
    if not any(isinstance(target, Item) and target.shape == "number" for target in lexicon.targets.values()):
        return
    headings = [" ".join(parts[-1:]) for parts in table.headings]
    for row in sorted(table.data_rows, key=lambda row: _year_in(table.places[row][0].text[:20]), reverse=True):
        cells = table.places[row][: len(headings)]
        label = next((cell for cell in cells[:2] if sum(map(str.isalpha, cell.text)) > _SHORTEST_ROW_LABEL), None)
        first = cells.index(label) + 1 if label else 0
        for column in sorted(range(first, len(cells)), key=lambda n: _year_in(headings[n]), reverse=True):
            others = headings[first:column] + headings[column + 1 :]
            own = _without_words_of(label.text, others, headings[column]) if label else ""
            yield from _number(cells[column], own, table.headings[column], table.title, lexicon)


def _number(cell: Cell, row_label: str, headings: Sequence[str], title: str, lexicon: Lexicon) -> Iterator[Candidate]:
    # One cell may hold the total, and under it how many of these are adapted.
    total, _, adapted = cell.raw_text.partition("\n")
    parts = [(cell.part(0, len(total)), row_label)]
    if word_pattern("disability").search(row_label.lower()) and adapted:
        general = re.split(
            f"{word_pattern('including_adapted').pattern}|{word_pattern('disability').pattern}", row_label.lower()
        )[0]
        parts = [(parts[0][0], general), (cell.part(len(total)), f"{general} {vocabulary('words')['disability_word']}")]
    above = [Heading(title, 1)] if len(parts) == 1 else []
    for value, own in parts:
        readings = (f"{own} {' '.join(headings[-1:])}", f"{own} {' '.join(headings)}")
        labels = [text for text in readings if any(item.shape == "number" for item in _items_named(text, lexicon))]
        if labels and answers_none(value.text):
            yield Candidate("denial", [value], lexicon, labels, above)
        elif labels and value.text and value_in(value, "number"):
            yield Candidate("value", [value], lexicon, labels, above, shape="number", evidence_of_shape=1)


def _without_words_of(label: str, other_headings: Sequence[str], own_heading: str) -> str:
    """Return a row's label for one column: in «Количество общежитий/интернатов», the column tells which is meant."""
    others = {key for heading in other_headings for key in words_of(heading).keys} - words_of(own_heading).keys
    for word in reversed(words_of(label).words):
        if not others.isdisjoint(word.keys):
            label = label[: word.start] + label[word.end :]
    return label


def _numbers_row(cell: Block) -> bool:
    return cell.parent is not None and cell.start == cell.parent.start and cell.text.rstrip(".").isdigit()


def _year_in(text: str) -> str:
    return max((word for word in text.replace("-", " ").split() if len(word) == 4 and word.isdigit()), default="")
