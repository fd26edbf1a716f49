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
        """Values such as «нет» and 0 could be in any column."""
        return sum(0.125 if len(value) < 2 or declares_absence(value) else 1 for value in self.values)

    @property
    def record(self) -> Node:
        return next(iter(self.records))


def find_columns(groups: Sequence[Sequence[Match]], nodes: Nodes) -> list[Column]:
    fields = {match.field for group in groups for match in group}
    placed = []
    for group in groups:
        for name in dict.fromkeys(match.field for match in group):
            repetition = find_repeating_step(name, group, nodes, len(fields) == 1)
            placed += [(match, repetition) for match in group if match.field == name]
    # In a list with no element round each record, a heading that holds a field opens the record.
    openers = {
        record.parent: record.tag
        for match, repetition in placed
        if (record := match.node.path[repetition.record_depth]).tag in _RECORD_OPENERS
    }

    columns: dict[Hashable, Column] = {}
    listings: dict[Hashable, Hashable] = {}
    for match, repetition in placed:
        record, steps = _locate(match, repetition, openers, nodes)
        if _is_in_header(record, nodes):
            continue
        if (kind := (record.parent, record.tag, record.classes)) not in listings:
            listings[kind] = listing_of(record, nodes)
        key = (match.field, listings[kind], "/".join(steps) or ".")
        column = columns.get(key) or columns.setdefault(key, Column(*key, values=set(), records={}))
        column.values.add(match.value)
        column.records[record] = None
    return _part_unlike_lists(list(columns.values()))


def _is_in_header(record: Node, nodes: Nodes) -> bool:
    """A heading can equal a known value. But where it only looks like a header, the value shows that it is data."""
    grid = nodes.grids.of_row(record.element)
    if grid is None or record.element not in grid.header_rows:
        return False
    texts = [text_of(cell) for cell in grid.own_cells[record.element]]
    return all(cell.tag == "th" for cell in grid.own_cells[record.element]) or all(map(str.isdigit, texts))


def listing_of(record: Node, nodes: Nodes) -> Hashable:
    """Tables are alike if their headings are, and other lists if their classes are. Any other stands alone."""
    container = record.parent or record
    if (grid := nodes.grids.of_row(record.element)) is not None:
        if any(grid.headings):
            return record.tags, tuple(grid.headings)
        return record.tags, grid.width, _place(nodes.of(grid.table))
    if record.classes or any(node.classes for node in container.path[-2:]):
        return record.tags, container.signature, container.element.get("name")
    return record.tags, _place(container)


def _place(node: Node) -> Hashable:
    """Where the node is, in a way that holds from page to page."""
    return node.signature if node.classes else tuple(step.position for step in node.path)


def _part_unlike_lists(columns: list[Column]) -> list[Column]:
    """Two lists of one class are not alike after all if the same place holds one field here and another there."""
    rivals = defaultdict(list)
    for column in columns:
        rivals[column.listing, column.path].append(column)
    for same_place in rivals.values():
        containers = [{record.parent for record in column.records} for column in same_place]
        is_table = table_of(same_place[0].record.element) is not None
        if len(same_place) > 1 and not is_table and sum(map(len, containers)) == len(set().union(*containers)):
            for column in same_place:
                column.listing = (column.listing, column.field)
    return columns


def _locate(
    match: Match, repetition: Repetition, openers: Mapping[Node | None, str], nodes: Nodes
) -> tuple[Node, list[str]]:
    """The match's record, and the steps from it to the match."""
    for depth in range(max(repetition.record_depth, 1), len(match.node.tags)) if openers else ():
        node = match.node.path[depth]
        if (opener := openers.get(node.parent, node.tag)) != node.tag and (found := _from_opener(node, opener, nodes)):
            return found[0], [*found[1], *_steps(match, replace(repetition, record_depth=depth), nodes)]
    return match.node.path[repetition.record_depth], list(_steps(match, repetition, nodes))


def _steps(match: Match, repetition: Repetition, nodes: Nodes) -> Iterator[str]:
    for depth in range(repetition.record_depth + 1, len(match.node.tags)):
        node = match.node.path[depth]
        if depth in repetition.labelled and (label := label_of(node, match, nodes)):
            yield name_test(node.tag) + label.predicate
        elif node.tag in CELLS and node.parent and depth == repetition.record_depth + 1:
            grid = nodes.grids.of_row(node.parent.element)
            number = grid.number_of(node.element, node.parent.element) if grid and grid.has_spans else None
            yield f"{node.tag}[{number or node.position}]"
        else:
            yield step_to(node, nodes)
    if match.slot:
        yield match.slot


def step_to(node: Node, nodes: Nodes) -> str:
    """By a class if one singles the node out, since a card that lacks a line shifts the positions after it."""
    if node.tag in ("head", "body"):
        return node.tag
    siblings = nodes.same_tag_siblings(node)
    for name in node.classes if len(siblings) < 100 else ():
        if not any(name in sibling.classes for sibling in siblings if sibling is not node):
            tests = (class_test(other)[1:-1] for other in (name, *nodes.stand_ins(node, name)))
            return f"{name_test(node.tag)}[{' or '.join(tests)}]"
    return f"{name_test(node.tag)}[{node.position}]"


def _from_opener(node: Node, opener: str, nodes: Nodes) -> tuple[Node, list[str]] | None:
    for distance, previous in enumerate(islice(node.element.itersiblings("*", preceding=True), _LONGEST_RECORD)):
        if previous.tag == opener:
            # One sibling at a time, so that a short record never borrows from the next.
            # The test is a step of its own, or libxml2 would collect all the siblings first.
            onward = [f"following-sibling::*[1]/self::*[not(self::{opener})]"] * distance
            return nodes.of(previous), [*onward, f"following-sibling::*[1]/self::{name_test(node.tag)}"]
    return None
