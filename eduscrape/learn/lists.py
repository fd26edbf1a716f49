"""From the chosen columns to XPaths for whole lists, including their records that no known value is in."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from itertools import product

from eduscrape.learn.candidate_columns import listing_of, step_to
from eduscrape.learn.dom import Element, tag_of
from eduscrape.learn.extraction import heading_over, path_parts
from eduscrape.learn.field_names import says_name
from eduscrape.learn.grid import DomGrid
from eduscrape.learn.repetition import LIST_ITEMS
from eduscrape.learn.selection import ColumnAssignment
from eduscrape.learn.signatures import Node, Nodes
from eduscrape.learn.xpaths import class_test, literal, name_test, normalized_text, xpaths_selecting


@dataclass(eq=False)
class RecordList:
    #: The records that hold known values.
    examples: list[Node]
    containers: list[Node]
    paths: dict[str, str]
    values: dict[str, set[str]]
    conflicts: list[list[str]] = field(default_factory=list)
    #: The predicates that leave out a header which is built like a record.
    header_test: str = ""

    @property
    def tags(self) -> tuple[str, ...]:
        return self.examples[0].tags

    def add_values_of(self, other: "RecordList") -> None:
        for name, values in other.values.items():
            self.values.setdefault(name, set()).update(values)

    def place_if_free(self, name: str, path: str) -> None:
        """Give the path to a field that has no known value here, unless another field has it."""
        if path not in self.paths.values():
            self.paths[name] = path
            self.values[name] = set()


def build_record_lists(assignments: Sequence[ColumnAssignment], nodes: Nodes) -> list[RecordList]:
    """Return the assignments' lists, with those joined that have the same paths or lie in one another."""
    built = [_build_record_list(assignment, nodes) for assignment in assignments]
    _share_headings(built, nodes)
    lists: list[RecordList] = []
    for made in built:
        twin = next((other for other in lists if (other.tags, other.paths) == (made.tags, made.paths)), None)
        if twin is None:
            lists.append(made)
            continue
        twin.examples += made.examples
        twin.containers += made.containers
        twin.conflicts += made.conflicts
        twin.add_values_of(made)
    return _join_nested(lists, nodes)


def _build_record_list(assignment: ColumnAssignment, nodes: Nodes) -> RecordList:
    columns = assignment.columns
    examples = list(dict.fromkeys(record for column in columns.values() for record in column.records))
    listing = next(iter(columns.values())).listing
    return RecordList(
        examples=examples,
        containers=_containers(examples, listing, nodes),
        paths={name: column.path for name, column in columns.items()},
        values={name: set(column.values) for name, column in columns.items()},
        conflicts=assignment.conflicts,
    )


def _containers(examples: Sequence[Node], listing: Hashable, nodes: Nodes) -> list[Node]:
    """Return the parents of the examples, and those of like lists in which no known value is."""
    first = examples[0]
    containers = dict.fromkeys(record.parent for record in examples if record.parent)
    if first.parent:
        for container in nodes.at(first.tags[:-1]):
            if any(listing_of(record, nodes) == listing for record in nodes.children(container, first.tag)[:3]):
                containers[container] = None
    return list(containers)


def _share_headings(lists: list[RecordList], nodes: Nodes) -> None:
    """Give a column with no known value in it the field that has its heading in another table."""
    columns = {found: _paths_by_heading(found, nodes) for found in lists}
    field_by_heading = {}
    for found in lists:
        for heading, column_path in columns[found].items():
            for name, path in found.paths.items():
                if path == column_path:
                    field_by_heading[heading] = name
    for found in lists:
        for heading, path in columns[found].items():
            field_name = field_by_heading.get(heading)
            if field_name is not None and field_name not in found.paths:
                found.place_if_free(field_name, path)


def place_by_headings(lists: Sequence[RecordList], names: Sequence[str], nodes: Nodes) -> None:
    """Give a field with no known value on the pages the free column that is headed with its name."""
    unplaced = [name for name in names if not any(name in found.paths for found in lists)]
    for found, name in product(lists, unplaced):
        named = [path for heading, path in _paths_by_heading(found, nodes).items() if says_name(name, heading)]
        if len(named) == 1:
            found.place_if_free(name, named[0])


def _paths_by_heading(found: RecordList, nodes: Nodes) -> dict[str, str]:
    """Return the path of each heading's column in the list's first table."""
    grids = grids_of(found, nodes)
    if not grids or not grids[0].data_rows:
        return {}
    grid = grids[0]
    paths = {}
    for number in range(1, grid.width + 1):
        path = f"td[{number}]"
        if heading := heading_over(grid, grid.data_rows[0], path):
            paths[heading] = path
    return paths


def _join_nested(lists: list[RecordList], nodes: Nodes) -> list[RecordList]:
    """Return the lists, with two made one where the records of one lie in those of the other and add fields."""
    for inner in sorted(lists, key=lambda found: -len(found.tags)):
        outers = [outer for outer in lists if _holds(outer, inner) and outer.paths.keys().isdisjoint(inner.paths)]
        if not outers or inner not in lists:
            continue
        outer = max(outers, key=lambda found: len(found.tags))
        between = inner.examples[0].path[len(outer.tags) : -1]
        if len(inner.paths) == 1 and (outer.containers or len(outer.paths) > 1):  # A teacher's several subjects.
            down = [*(step_to(node, nodes) for node in between), record_step(inner, nodes)]
            _move_fields(inner, outer, down)
            lists.remove(inner)
        else:  # The name of the department over its staff.
            _move_fields(outer, inner, [".."] * (len(between) + 1))
            lists.remove(outer)
    return lists


def _move_fields(source: RecordList, target: RecordList, steps: list[str]) -> None:
    """Add the source's fields to the target. ``steps`` lead from a record of the target to one of the source."""
    for name, path in source.paths.items():
        target.paths[name] = joined("/".join(steps), path)
    target.add_values_of(source)


def _holds(outer: RecordList, inner: RecordList) -> bool:
    depth = len(outer.tags)
    if depth >= len(inner.tags) or inner.tags[:depth] != outer.tags:
        return False
    return not outer.containers or any(record.path[depth - 2] in outer.containers for record in inner.examples)


def joined(start: str, path: str) -> str:
    return " | ".join(start if part == "." else f"{start}/{part}" for part in path_parts(path))


def record_xpaths(found: RecordList, nodes: Nodes) -> list[str]:
    if not found.containers:
        return [f"/{found.tags[0]}"]
    step = record_step(found, nodes)
    return [f"{container}/{step}" for container in xpaths_selecting(dict.fromkeys(found.containers), nodes)]


def record_step(found: RecordList, nodes: Nodes) -> str:
    """Return the step from a container to its records."""
    tag = found.examples[0].tag
    if tag != "tr":
        return name_test(tag) + _record_class_test(found, nodes) + found.header_test
    tests = []
    for grid in grids_of(found, nodes):
        tests += _data_row_tests(grid, found)
    return "tr" + "".join(dict.fromkeys(tests))


def _record_class_test(found: RecordList, nodes: Nodes) -> str:
    """Return the predicate for a class that tells the records from siblings of another kind, or ""."""
    example = found.examples[0]
    siblings = nodes.below(found.containers, (example.tag,))
    structures = {_structure(node.element) for node in found.examples}

    def is_like_a_record(node: Node) -> bool:
        # Zebra-striped rows differ in class but not in structure. List items are alike whatever their class.
        return _structure(node.element) in structures and (len(node.element) > 0 or node.tag in LIST_ITEMS)

    for name in example.classes:
        others = [node for node in siblings if name not in node.classes]
        if others and not any(map(is_like_a_record, others)) and all(name in node.classes for node in found.examples):
            return class_test(name)
    return ""


def grids_of(found: RecordList, nodes: Nodes) -> list[DomGrid]:
    """Return the grids of the tables whose rows are the list's records."""
    grids = []
    for container in found.containers:
        rows = nodes.children(container, found.tags[-1])
        if rows and (grid := nodes.grids.of_row(rows[0].element)):
            grids.append(grid)
    return list(dict.fromkeys(grids))


def _data_row_tests(grid: DomGrid, found: RecordList) -> list[str]:
    """Return the predicates that leave out headers and subheadings."""
    containers = {container.element for container in found.containers}
    examples = {record.element for record in found.examples}

    def may_be_left_out(row: Element) -> bool:
        return row.getparent() in containers and row not in examples

    tests = []
    if any(may_be_left_out(row) and grid.is_band(row) for row in grid.own_cells):
        tests.append("[count(td|th)>1 or not(*/@colspan>1)]" if grid.has_spans else "[*[2]]")
    for row in filter(may_be_left_out, grid.other_rows):
        tests.append(_test_against(grid.own_cells[row]))
    return tests


def _test_against(cells: Sequence[Element]) -> str:
    """Return a predicate that a row of these cells fails. It uses no position, since the next page may lack the row."""
    if all(cell.tag == "th" for cell in cells):
        return "[td]"
    conditions = []
    for number, cell in enumerate(cells, 1):
        if text := normalized_text(cell):
            conditions.append(f"normalize-space(*[{number}])={literal(text)}")
    return f"[not({' and '.join(conditions[:3]) or 'false()'})]"


def _structure(element: Element) -> frozenset[tuple[str, str | None]]:
    return frozenset((tag_of(child), child.get("class")) for child in element.iterchildren("*"))
