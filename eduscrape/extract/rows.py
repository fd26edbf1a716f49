"""Rows of data, kept aligned however the site spread their fields over its HTML."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Generic

from eduscrape.catalogue.phrases import fold, pattern
from eduscrape.extract.filler import is_dummy, is_excuse
from eduscrape.extract.headings import resembles_heading
from eduscrape.extract.values import CellT, State, Value, discount_samples
from eduscrape.markup.page import MarkedTag

#: A field's name and value, in the order in which they stand on the page.
Fields = Sequence[tuple[str, Value]]
_FEWEST_NUMBERED_COLUMNS, _LONGEST_FILLER_ROW = 3, 1000


@dataclass(slots=True, eq=False)
class Row(Generic[CellT]):
    type: str
    #: The row tag, the first field of a marked row that has no tag to itself, or the whole of an unmarked record.
    cell: CellT
    #: Whether the row tag is spelt exactly, without which none of its fields earns anything.
    exact: bool
    fields: dict[str, list[Value[CellT]]] = field(default_factory=dict)
    #: A header, or a pointer to the pages that hold the real rows.
    is_placeholder: bool = False
    #: It holds filler and nothing that earns credit, so its row tag earns none either.
    is_filler: bool = False
    #: From 0 to 1: how sure the matcher is of the kind of row. Markup leaves no doubt.
    confidence: float = 1.0

    @property
    def is_denial(self) -> bool:
        """Whether it only says that there are no such rows."""
        denies = False
        for values in self.fields.values():
            for value in values:
                if value.state is State.FILLED:
                    return False
                denies = denies or value.state in (State.ABSENT, State.CANNOT_BE_ABSENT)
        return denies


def make_row(row_type: str, tag: MarkedTag, exact: bool, fields: Fields) -> Row:
    row = Row(row_type, tag, exact)
    for name, value in fields:
        row.fields.setdefault(name, []).append(value)
    if fields:
        values = [value for _, value in fields]
        row.is_placeholder = _is_header(values) or pattern("values.pointer").search(values[0].text[:200]) is not None
        row.is_filler = not row.is_placeholder and discount_samples(values)
    elif tag.end - tag.start <= _LONGEST_FILLER_ROW:
        row.is_filler = is_dummy(tag.text) or is_excuse(fold(tag.text))
    return row


def _is_header(values: Sequence[Value]) -> bool:
    if len(values) > 1 and all(value.cell.element == "th" for value in values):
        return True
    if any(value.state is State.HEADING for value in values):
        return _is_mostly_headings(values)
    return len(values) >= _FEWEST_NUMBERED_COLUMNS and values[0].text.isdecimal() and _numbers_columns(values)


def _is_mostly_headings(values: Sequence[Value]) -> bool:
    headings = sum(value.state is State.HEADING for value in values)
    others = [value for value in values if value.state is not State.HEADING and value.text]
    if any(value.hrefs for value in others):
        return False
    # Sites word some headings in their own way, but a phone, a date or a count is never one.
    unlike = [value.text for value in others if not resembles_heading(value.entry, fold(value.text))]
    if any(letter.isdigit() for letter in "".join(unlike)):
        return False
    total = headings + len(others)
    return headings * 4 >= total and len(unlike) * 4 <= total


def _numbers_columns(values: Sequence[Value]) -> bool:
    """Return whether it is the line «1 2 3 4» under a header. It begins at 2 if the first column has no tag."""
    texts, kinds = [value.text for value in values], {value.entry.kind for value in values}
    return kinds != {"number"} and any(texts == [str(n + first) for n in range(len(texts))] for first in (1, 2))


def split_records(fields: Fields, container: MarkedTag | None) -> list[Fields]:
    """Return the records in the fields of one row tag. A repeated field alone, such as two phones, is one record."""
    if len({name for name, _ in fields}) == len(fields):
        return [fields]
    is_table_row = container is not None and container.element == "tr"
    if not is_table_row:
        by_table_row: list[Fields] = [
            list(group) for _, group in groupby(fields, lambda pair: _table_row(pair[1].cell))
        ]
        if _repeats_across(by_table_row) and any(len(group) > 1 for group in by_table_row):
            return _join_continued(by_table_row)
    if _holds_many_records(fields, is_table_row=is_table_row):
        return _split_at_repeats(fields)
    return [fields]


def _holds_many_records(fields: Fields, *, is_table_row: bool) -> bool:
    runs = Counter(name for name, _ in groupby(name for name, _ in fields))
    first_comes_again = runs[fields[0][0]] > 1
    if is_table_row:  # It is hardly ever several records, so most of its fields must repeat.
        repeated = sum(count > 1 for count in runs.values())
        return first_comes_again and repeated > 1 and repeated * 2 > len(runs)
    is_one_column = len(runs) == 1 and len({_table_row(value.cell) for _, value in fields}) > 1
    return first_comes_again or is_one_column


def carry_spans(rows: Sequence[Row]) -> None:
    """Give a row the fields that span down into it, unless it has its own (often hidden) copies."""
    spanning: dict[tuple[int, str], list[Value]] = {}
    page = None
    for row in rows:
        if row.cell.content is not page:
            page, spanning = row.cell.content, {}
        if (here := row.cell.position) is None:
            continue
        for (table, name), values in list(spanning.items()):
            position = values[0].cell.position
            if table == here.table and position and position.row < here.row < position.row + position.rowspan:
                row.fields.setdefault(name, values)
            elif table != here.table or (position and here.row > position.row):
                del spanning[table, name]
        for name, values in row.fields.items():
            if (position := values[0].cell.position) and position.rowspan > 1:
                spanning[position.table, name] = values


def _table_row(tag: MarkedTag) -> tuple[int, int, int] | None:
    return (id(tag.content), tag.position.table, tag.position.row) if tag.position else None


def _repeats_across(groups: Sequence[Fields]) -> bool:
    """Return whether the first table row's fields come again, as against a table nested in one record's cell."""
    first = {name for name, _ in groups[0]}
    return any(name in first for group in groups[1:] for name, _ in group)


def _join_continued(groups: Sequence[Fields]) -> list[Fields]:
    """Return the records. A table row that only adds new fields, or lies in a nested table, continues the last."""
    names_by_group = [{name for name, _ in group} for group in groups]
    leading = names_by_group[0]
    # Where one table row holds most of the fields, a row with few has lost some, and continues nothing.
    takes_one_row = max(map(len, names_by_group)) * 3 > len(set().union(*names_by_group)) * 2
    records, seen = [list(groups[0])], set(leading)
    for group, names in zip(groups[1:], names_by_group[1:], strict=True):
        is_next_row = _are_in_one_table(group[0][1].cell, records[-1][0][1].cell) and (takes_one_row or names & seen)
        if is_next_row or names & leading & seen:
            records.append([])
            seen = set()
        records[-1] += group
        seen |= names
    return list(records)


def _are_in_one_table(one: MarkedTag, other: MarkedTag) -> bool:
    return one.position is not None and other.position is not None and one.position.table == other.position.table


def _split_at_repeats(fields: Fields) -> list[Fields]:
    records: list[list[tuple[str, Value]]] = [[]]
    seen: set[str] = set()
    leading = previous = fields[0][0]
    for name, value in fields:
        if name in seen and (name == leading or name != previous):
            records.append([])
            seen = set()
        records[-1].append((name, value))
        seen.add(name)
        previous = name
    return list(records)
