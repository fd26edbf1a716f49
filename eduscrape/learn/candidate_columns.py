"""A column: the nodes that stand in one place of each record of a list, and the known values found among them."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from eduscrape.catalogue.absence import declares_absence
from eduscrape.learn.dom import text_of
from eduscrape.learn.grid import CELLS, table_of
from eduscrape.learn.groups import Match
from eduscrape.learn.label_predicates import label_of
from eduscrape.learn.repetition import Repetition, find_repeating_step
from eduscrape.learn.signatures import Node, Nodes
from eduscrape.learn.xpaths import class_test, name_test

_RECORD_OPENERS = frozenset({"h2", "h3", "h4", "h5", "h6", "dt"})
_LONGEST_RECORD = 30
_MANY_SIBLINGS = 100


@dataclass(eq=False)
class Column:
    field: str
    #: Equal for the columns of one list, or of lists that are built alike.
    listing: Hashable
    #: From a record to the value.
    path: str
    values: set[str]
    records: dict[Node, None]

    @cached_property
    def evidence(self) -> float:
        """The number of known values in it. Values such as «нет» and 0 count little, since any column has them."""
        return sum(0.125 if len(value) < 2 or declares_absence(value) else 1 for value in self.values)

    @property
    def record(self) -> Node:
        return next(iter(self.records))


def find_columns(groups: Sequence[Sequence[Match]], nodes: Nodes) -> list[Column]:
    """Return a column for each field, list and place in a record where a known value stands."""
    placed = _with_repetitions(groups, nodes)
    openers = _record_openers(placed)
    columns: dict[Hashable, Column] = {}
    listings: dict[Hashable, Hashable] = {}
    for match, repetition in placed:
        record, steps = _locate(match, repetition, openers, nodes)
        if _is_in_header(record, nodes):
            continue
        kind = (record.parent, record.tag, record.classes)
        if kind not in listings:
            listings[kind] = listing_of(record, nodes)
        key = (match.field, listings[kind], "/".join(steps) or ".")
        if key not in columns:
            columns[key] = Column(*key, values=set(), records={})
        columns[key].values.add(match.value)
        columns[key].records[record] = None
    return _separate_unlike_lists(list(columns.values()))


def _with_repetitions(groups: Sequence[Sequence[Match]], nodes: Nodes) -> list[tuple[Match, Repetition]]:
    """Return each match with the way in which its field repeats in its group."""
    fields = {match.field for group in groups for match in group}
    placed = []
    for group in groups:
        for name in dict.fromkeys(match.field for match in group):
            repetition = find_repeating_step(name, group, nodes, is_only_field=len(fields) == 1)
            placed += [(match, repetition) for match in group if match.field == name]
    return placed


def _record_openers(placed: Sequence[tuple[Match, Repetition]]) -> dict[Node | None, str]:
    """Return, for each list with no element round its records, the tag of the headings that open them."""
    openers = {}
    for match, repetition in placed:
        record = match.node.path[repetition.record_depth]
        if record.tag in _RECORD_OPENERS:
            openers[record.parent] = record.tag
    return openers


def _is_in_header(record: Node, nodes: Nodes) -> bool:
    """Return whether the row is surely a header. If it only looks like one, its known value shows that it is data."""
    grid = nodes.grids.of_row(record.element)
    if grid is None or record.element not in grid.header_rows:
        return False
    texts = [text_of(cell) for cell in grid.own_cells[record.element]]
    return all(cell.tag == "th" for cell in grid.own_cells[record.element]) or all(map(str.isdigit, texts))


def listing_of(record: Node, nodes: Nodes) -> Hashable:
    """Return a key that is equal for the records of like lists.

    Tables are alike if their headings are, and other lists if their classes are. Any other list stands alone.
    """
    container = record.parent or record
    grid = nodes.grids.of_row(record.element)
    if grid is not None:
        if any(grid.headings):
            return record.tags, tuple(grid.headings)
        return record.tags, grid.width, _place(nodes.of(grid.table))
    if record.classes or any(node.classes for node in container.path[-2:]):
        return record.tags, container.signature, container.element.get("name")
    return record.tags, _place(container)


def _place(node: Node) -> Hashable:
    """Return where the node is, in a way that holds from page to page."""
    return node.signature if node.classes else tuple(step.position for step in node.path)


def _separate_unlike_lists(columns: list[Column]) -> list[Column]:
    """Return the columns, with like lists told apart if one place holds one field here and another there."""
    by_place = defaultdict(list)
    for column in columns:
        by_place[column.listing, column.path].append(column)
    for rivals in by_place.values():
        is_table = table_of(rivals[0].record.element) is not None
        if len(rivals) > 1 and not is_table and not _share_a_container(rivals):
            for column in rivals:
                column.listing = (column.listing, column.field)
    return columns


def _share_a_container(columns: Sequence[Column]) -> bool:
    seen: set[Node | None] = set()
    for column in columns:
        containers = {record.parent for record in column.records}
        if containers & seen:
            return True
        seen |= containers
    return False


def _locate(
    match: Match, repetition: Repetition, openers: Mapping[Node | None, str], nodes: Nodes
) -> tuple[Node, list[str]]:
    """Return the match's record, and the steps from it to the match."""
    for depth in range(max(repetition.record_depth, 1), len(match.node.tags)):
        node = match.node.path[depth]
        opener = openers.get(node.parent, node.tag)
        if opener == node.tag:
            continue
        if found := _from_opener(node, opener, nodes):
            record, onward = found
            return record, [*onward, *_steps(match, replace(repetition, record_depth=depth), nodes)]
    return match.node.path[repetition.record_depth], list(_steps(match, repetition, nodes))


def _steps(match: Match, repetition: Repetition, nodes: Nodes) -> Iterator[str]:
    """Yield the steps from the record down to the match."""
    for depth in range(repetition.record_depth + 1, len(match.node.tags)):
        node = match.node.path[depth]
        if depth in repetition.labelled and (label := label_of(node, match, nodes)):
            yield name_test(node.tag) + label.predicate
        elif node.tag in CELLS and node.parent and depth == repetition.record_depth + 1:
            yield f"{node.tag}[{_column_number(node, node.parent, nodes)}]"
        else:
            yield step_to(node, nodes)
    if match.slot:
        yield match.slot


def _column_number(cell: Node, row: Node, nodes: Nodes) -> int:
    grid = nodes.grids.of_row(row.element)
    if grid and grid.has_spans:
        return grid.number_of(cell.element, row.element) or cell.position
    return cell.position


def step_to(node: Node, nodes: Nodes) -> str:
    """Return the step from the node's parent to it.

    It goes by a class if one singles the node out, since a card that lacks a line shifts the positions after it.
    """
    if node.tag in ("head", "body"):
        return node.tag
    name = _unique_class(node, nodes)
    if name is None:
        return f"{name_test(node.tag)}[{node.position}]"
    tests = [class_test(other)[1:-1] for other in (name, *nodes.substitute_classes(node, name))]
    return f"{name_test(node.tag)}[{' or '.join(tests)}]"


def _unique_class(node: Node, nodes: Nodes) -> str | None:
    """Return a class of the node that no sibling with its tag has."""
    siblings = nodes.same_tag_siblings(node)
    if len(siblings) >= _MANY_SIBLINGS:
        return None
    for name in node.classes:
        if not any(name in sibling.classes for sibling in siblings if sibling is not node):
            return name
    return None


def _from_opener(node: Node, opener: str, nodes: Nodes) -> tuple[Node, list[str]] | None:
    """Return the nearest heading before the node that opens a record, and the steps from it to the node."""
    for distance, previous in enumerate(islice(node.element.itersiblings("*", preceding=True), _LONGEST_RECORD)):
        if previous.tag == opener:
            # One sibling at a time, so that a short record never borrows from the next.
            # The test is a step of its own, or libxml2 would collect all the siblings first.
            onward = [f"following-sibling::*[1]/self::*[not(self::{opener})]"] * distance
            return nodes.of(previous), [*onward, f"following-sibling::*[1]/self::{name_test(node.tag)}"]
    return None
