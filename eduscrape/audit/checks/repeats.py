"""A table that a page sends twice, usually once for wide screens and once for phones."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from eduscrape.audit.context import AuditContext
from eduscrape.audit.score import real_rows
from eduscrape.extract.rows import Row
from eduscrape.extract.values import State


def check_repeats(context: AuditContext) -> None:
    for name in context.marks.rows:
        label = context.row_entry(name).label
        for _, on_page in groupby(real_rows(context.marks, name), key=lambda row: row.cell.content):
            for row in _repeated_rows(list(on_page)):
                finding = context.findings.get_or_create("repeated-rows", (None, name), label=dict(label))
                finding.add_occurrence(row.cell)


def _repeated_rows(rows: list[Row]) -> list[Row]:
    """Return those of a page's rows that belong to a copy."""
    repeated: list[Row] = []
    for first, second in _candidates(rows):
        if _is_copy(first, second):
            repeated += second
    return list(dict.fromkeys(repeated))


def _candidates(rows: list[Row]) -> Iterator[tuple[Sequence[Row], Sequence[Row]]]:
    """Yield each table or list of cards with the next, and then the two halves of the page's rows."""
    tables = [list(run) for _, run in groupby(rows, key=lambda row: row.cell.position and row.cell.position.table)]
    yield from pairwise(tables)
    middle = len(rows) // 2
    yield rows[:middle], rows[middle:]


def _is_copy(first: Sequence[Row], second: Sequence[Row]) -> bool:
    if not first or len(first) != len(second) or not all(map(_agree, first, second)):
        return False
    # One record may well come twice, so alone it is a copy only if it is shown in another way.
    one, other = first[0].cell, second[0].cell
    looks_differ = (one.element, one.hidden) != (other.element, other.hidden)
    return looks_differ or one.content.varies_by_screen or not all(_agree(first[0], row) for row in first)


def _agree(one: Row, other: Row) -> bool:
    """Return whether the fields that both have are equal and not all blank. A copy for phones may lack columns."""
    has_filled = False
    for name in one.fields.keys() & other.fields.keys():
        own, copied = one.fields[name][0], other.fields[name][0]
        if (own.text, own.hrefs) != (copied.text, copied.hrefs):
            return False
        if own.state is State.FILLED:
            has_filled = True
    return has_filled
