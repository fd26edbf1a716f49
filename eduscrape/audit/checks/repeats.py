"""A table that a page sends twice, usually once for wide screens and once for phones."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from eduscrape.audit.context import AuditContext
from eduscrape.audit.score import real_rows
from eduscrape.extract.rows import Row
from eduscrape.extract.values import State


def check_repeats(context: AuditContext) -> None:
    for name in context.marks.rows:
        for _, rows in groupby(real_rows(context.marks, name), key=lambda row: row.cell.content):
            copies = (second for first, second in _candidates(list(rows)) if _is_copy(first, second))
            for row in dict.fromkeys(row for copy in copies for row in copy):
                label = dict(context.row_entry(name).label)
                context.findings.get_or_create("repeated-rows", (None, name), label=label).add_occurrence(row.cell)


def _candidates(rows: list[Row]) -> Iterator[tuple[Sequence[Row], Sequence[Row]]]:
    """Each table or list of cards with the next, and the two halves of the page's rows."""
    yield from pairwise(
        list(run) for _, run in groupby(rows, key=lambda row: row.cell.position and row.cell.position.table)
    )
    yield rows[: len(rows) // 2], rows[len(rows) // 2 :]


def _is_copy(first: Sequence[Row], second: Sequence[Row]) -> bool:
    if not first or len(first) != len(second) or not all(map(_agree, first, second)):
        return False
    # One record may well come twice, so alone it is a copy only if it is shown in another way.
    one, other = first[0].cell, second[0].cell
    looks_differ = (one.element, one.hidden) != (other.element, other.hidden)
    return looks_differ or one.content.varies_by_screen or not all(_agree(first[0], row) for row in first)


def _agree(one: Row, other: Row) -> bool:
    """The copy for phones may leave columns out."""
    pairs = [(values[0], other.fields[name][0]) for name, values in one.fields.items() if name in other.fields]
    return all((a.text, a.hrefs) == (b.text, b.hrefs) for a, b in pairs) and any(
        a.state is State.FILLED for a, _ in pairs
    )
