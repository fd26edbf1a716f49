"""Which kind of row each of a table's records is."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from statistics import fmean

from eduscrape.catalogue.phrases import fold
from eduscrape.extract.matching.columns import Columns, Placement
from eduscrape.extract.matching.fields import role
from eduscrape.extract.matching.row_kinds import (
    family,
    fits,
    fits_plainly,
    is_teaching_post,
    kind_by_post,
    manager_kinds,
    names_of,
    row_rules,
    topics,
)
from eduscrape.extract.matching.stems import vocabulary
from eduscrape.extract.matching.table_records import TableRecords

_Placed = dict[str, dict[str, Placement]]


def kinds_of_rows(
    records: TableRecords, columns: Columns, placed: _Placed, wanted: Collection[str]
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


def _kinds_of_facilities(records: TableRecords, columns: Columns, placed: _Placed) -> Iterator[list[tuple[str, str]]]:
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
