"""Which of the columns that hold known values are the fields, and (the paper's step 6) which are in conflict."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from eduscrape.learn.candidate_columns import Column
from eduscrape.learn.dom import Element
from eduscrape.learn.extraction import heading_over
from eduscrape.learn.grid import DomGrid
from eduscrape.learn.signatures import Nodes


@dataclass(eq=False)
class ColumnAssignment:
    """A list of records and the column of each of its fields."""

    columns: dict[str, Column]
    #: Fields whose values do not tell them apart, the one that holds the disputed column first.
    conflicts: list[list[str]] = field(default_factory=list)
    #: For a field, another column that matches it just as well.
    ties: dict[str, str] = field(default_factory=dict)

    @property
    def evidence(self) -> float:
        return sum(column.evidence for column in self.columns.values())


def assign_columns(columns: Sequence[Column], nodes: Nodes) -> list[ColumnAssignment]:
    by_list: dict[Hashable, list[Column]] = defaultdict(list)
    for column in columns:
        by_list[column.listing].append(column)
    assignments = [_assign_greedily(candidates) for candidates in by_list.values()]
    for assignment, candidates in zip(assignments, by_list.values(), strict=True):
        _add_columns_under_same_heading(assignment, candidates, nodes)
    # Tie-break: a list goes before a lone mention in a title or a footer.
    assignments.sort(
        key=lambda assignment: (-assignment.evidence, all(c.record.parent is None for c in assignment.columns.values()))
    )

    best = {name: max(c.evidence for c in columns if c.field == name) for name in {c.field for c in columns}}
    kept: list[ColumnAssignment] = []
    for assignment in assignments:
        # One convincing column vouches for the weaker ones in the same records.
        if any(_is_convincing(column, best[column.field], kept) for column in assignment.columns.values()):
            kept.append(assignment)
    return kept


def _is_convincing(column: Column, best: float, kept: Sequence[ColumnAssignment]) -> bool:
    earlier = [assignment.columns[column.field] for assignment in kept if column.field in assignment.columns]
    if not earlier:
        return column.evidence * 2 >= best
    adds_values = bool(column.values.difference(*(other.values for other in earlier)))
    is_twin = any((other.record.tags, other.path) == (column.record.tags, column.path) for other in earlier)
    if is_twin and column.record.tag != "tr":  # The paper's two lists, which differ only by position.
        return column.evidence >= 1 and (adds_values or column.evidence * 2 >= best)
    if adds_values:
        return column.evidence >= 2 or (column.evidence >= 1 and column.evidence * 2 >= best)
    return column.evidence >= 2 and column.evidence * 2 >= best


def _assign_greedily(columns: list[Column]) -> ColumnAssignment:
    """Greedy matching: the best-supported field chooses first, and a column is shared only for lack of another."""
    # The records that the most particular field points to should hold the other known values too.
    anchors = max(columns, key=lambda column: (column.evidence / len(column.records), column.evidence)).records
    support = {column: (column.evidence, sum(record in column.records for record in anchors)) for column in columns}
    fields = list(dict.fromkeys(column.field for column in columns))
    ranked = sorted(
        columns,
        key=lambda c: (-support[c][0], -support[c][1], "@" in c.path.rpartition("/")[2][:1], len(c.path), c.path),
    )
    options = {name: [column for column in ranked if column.field == name] for name in fields}

    assignment = ColumnAssignment({})
    owners: dict[str, Column] = {}
    # A field with no second choice goes before one that has an equally good one.
    for name in sorted(
        fields, key=lambda n: (len(_tied_for_best(options[n], support)) > 1, ranked.index(options[n][0]))
    ):
        best = options[name][0]
        free = (c for c in options[name] if c.path not in owners and c.evidence * 2 >= best.evidence)
        column = assignment.columns[name] = next(free, best)
        owner = owners.get(best.path)
        if owner and column is best:
            assignment.conflicts.append([owner.field, name])
        owners.setdefault(column.path, column)
    for one, other in combinations(assignment.columns.values(), 2):
        if one.path != other.path and _could_take(one, other, options) and _could_take(other, one, options):
            assignment.conflicts.append([one.field, other.field])
    for name in assignment.columns:
        if others := [
            c.path for c in _tied_for_best(options[name], support) if c.path not in owners and "@" not in c.path
        ]:
            assignment.ties[name] = others[0]
    return assignment


def _add_columns_under_same_heading(assignment: ColumnAssignment, candidates: list[Column], nodes: Nodes) -> None:
    """A field may fill several columns under one heading, such as a term of study for each form."""
    taken = {column.path for column in assignment.columns.values()}
    for name, column in assignment.columns.items():
        row = column.record.element
        if (grid := nodes.grids.of_row(row)) is None or not (top := _top_heading(grid, row, column.path)):
            continue
        under = [path for n in range(1, grid.width + 1) if _top_heading(grid, row, path := f"td[{n}]") == top]
        fellows = [other for other in candidates if other.field == name and other.path in under]
        adds_words = any(any(map(str.isalpha, value)) for other in fellows for value in other.values - column.values)
        if adds_words and taken.intersection(under) == {column.path}:
            column.path = " | ".join(under)
            column.values.update(*(other.values for other in fellows))


def _top_heading(grid: DomGrid, row: Element, path: str) -> str | None:
    top, separator, _ = (heading_over(grid, row, path) or "").partition(" / ")
    return top if separator else None


def _tied_for_best(options: list[Column], support: dict[Column, tuple[float, int]]) -> list[Column]:
    return [column for column in options if support[column] == support[options[0]]]


def _could_take(own: Column, other: Column, options: dict[str, list[Column]]) -> bool:
    """Whether a field's known values speak as well for another field's column. They need not be of the same records."""
    return any(column.path == other.path and column.evidence >= own.evidence for column in options[own.field])
