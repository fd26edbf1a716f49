"""Which of the columns that hold known values are the fields, and (the paper's step 6) which are in conflict."""

from collections import defaultdict
from collections.abc import Container, Hashable, Sequence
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

    @property
    def is_whole_page(self) -> bool:
        return all(column.record.parent is None for column in self.columns.values())


def assign_columns(columns: Sequence[Column], nodes: Nodes) -> list[ColumnAssignment]:
    """Return the lists that the known values speak for, the best first."""
    by_list: dict[Hashable, list[Column]] = defaultdict(list)
    best: dict[str, float] = defaultdict(float)
    for column in columns:
        by_list[column.listing].append(column)
        best[column.field] = max(best[column.field], column.evidence)
    assignments = []
    for candidates in by_list.values():
        assignment = _assign_greedily(candidates)
        _add_columns_under_same_heading(assignment, candidates, nodes)
        assignments.append(assignment)
    # In a tie, a list goes before a lone mention in a title or a footer.
    assignments.sort(key=lambda assignment: (-assignment.evidence, assignment.is_whole_page))
    kept: list[ColumnAssignment] = []
    for assignment in assignments:
        # One convincing column vouches for the weaker ones in the same records.
        if any(_is_convincing(column, best[column.field], kept) for column in assignment.columns.values()):
            kept.append(assignment)
    return kept


def _is_convincing(column: Column, best: float, kept: Sequence[ColumnAssignment]) -> bool:
    """Return whether the column is worth keeping beside the lists that are kept already."""
    is_near_best = column.evidence * 2 >= best
    earlier = [assignment.columns[column.field] for assignment in kept if column.field in assignment.columns]
    if not earlier:
        return is_near_best
    adds_values = bool(column.values.difference(*(other.values for other in earlier)))
    is_twin = any((other.record.tags, other.path) == (column.record.tags, column.path) for other in earlier)
    if is_twin and column.record.tag != "tr":  # The paper's two lists, which differ only by position.
        return column.evidence >= 1 and (adds_values or is_near_best)
    if adds_values:
        return column.evidence >= 2 or (column.evidence >= 1 and is_near_best)
    return column.evidence >= 2 and is_near_best


class _Ranking:
    """The columns of one list, ranked by their support."""

    def __init__(self, columns: list[Column]) -> None:
        # The records that the most particular field points to should hold the other known values too.
        anchor = max(columns, key=lambda column: (column.evidence / len(column.records), column.evidence))
        self._support = {}
        for column in columns:
            shared_records = sum(record in column.records for record in anchor.records)
            self._support[column] = (column.evidence, shared_records)
        self._ranked = sorted(columns, key=self._rank)
        #: Each field's columns, the best first.
        self.options: dict[str, list[Column]] = {column.field: [] for column in columns}
        for column in self._ranked:
            self.options[column.field].append(column)

    def _rank(self, column: Column) -> tuple[float, int, bool, int, str]:
        evidence, shared_records = self._support[column]
        is_attribute = column.path.rpartition("/")[2].startswith("@")
        return -evidence, -shared_records, is_attribute, len(column.path), column.path

    def fields_in_turn(self) -> list[str]:
        """Return the fields in the order in which they choose. One with two equally good columns waits."""

        def turn(name: str) -> tuple[bool, int]:
            return len(self.tied_for_best(name)) > 1, self._ranked.index(self.options[name][0])

        return sorted(self.options, key=turn)

    def tied_for_best(self, name: str) -> list[Column]:
        options = self.options[name]
        return [column for column in options if self._support[column] == self._support[options[0]]]

    def could_take(self, own: Column, other: Column) -> bool:
        """Return whether a field's known values speak as well for another field's column, in whatever records."""
        return any(column.path == other.path and column.evidence >= own.evidence for column in self.options[own.field])


def _assign_greedily(columns: list[Column]) -> ColumnAssignment:
    """Return each field's column. The best-supported field chooses first, and shares one only for lack of another."""
    ranking = _Ranking(columns)
    assignment = ColumnAssignment({})
    owners: dict[str, str] = {}
    for name in ranking.fields_in_turn():
        column = _best_free(ranking.options[name], owners)
        assignment.columns[name] = column
        if column.path in owners:
            assignment.conflicts.append([owners[column.path], name])
        else:
            owners[column.path] = name
    for one, other in combinations(assignment.columns.values(), 2):
        if one.path != other.path and ranking.could_take(one, other) and ranking.could_take(other, one):
            assignment.conflicts.append([one.field, other.field])
    for name in assignment.columns:
        for column in ranking.tied_for_best(name):
            if column.path not in owners and "@" not in column.path:
                assignment.ties.setdefault(name, column.path)
    return assignment


def _best_free(options: list[Column], taken: Container[str]) -> Column:
    """Return the best column that is not taken, or the very best if no free one is half as good."""
    best = options[0]
    for column in options:
        if column.path not in taken and column.evidence * 2 >= best.evidence:
            return column
    return best


def _add_columns_under_same_heading(assignment: ColumnAssignment, candidates: list[Column], nodes: Nodes) -> None:
    """Widen a field that fills several columns under one heading, such as a term of study for each form."""
    taken = {column.path for column in assignment.columns.values()}
    for name, column in assignment.columns.items():
        paths = _paths_under_same_heading(column, nodes)
        if taken.intersection(paths) != {column.path}:
            continue
        added: set[str] = set()
        for other in candidates:
            if other.field == name and other.path in paths:
                added |= other.values - column.values
        if any(map(str.isalpha, "".join(added))):
            column.path = " | ".join(paths)
            column.values |= added


def _paths_under_same_heading(column: Column, nodes: Nodes) -> list[str]:
    """Return the paths of the table's columns that share this one's top heading, if its header has several levels."""
    row = column.record.element
    grid = nodes.grids.of_row(row)
    if grid is None:
        return []
    top = _top_heading(grid, row, column.path)
    if not top:
        return []
    paths = (f"td[{number}]" for number in range(1, grid.width + 1))
    return [path for path in paths if _top_heading(grid, row, path) == top]


def _top_heading(grid: DomGrid, row: Element, path: str) -> str | None:
    top, separator, _ = (heading_over(grid, row, path) or "").partition(" / ")
    return top if separator else None
