"""From the chosen columns to XPaths for whole lists, including their records that no known value is in."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product

from eduscrape.learn.candidate_columns import listing_of, step_to
from eduscrape.learn.dom import Element, tag_of
from eduscrape.learn.extraction import heading_over, path_parts
from eduscrape.learn.field_names import name_likeness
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

    def absorb(self, other: "RecordList") -> None:
        for name, values in other.values.items():
            self.values.setdefault(name, set()).update(values)


def build_record_lists(assignments: Sequence[ColumnAssignment], nodes: Nodes) -> list[RecordList]:
    lists: list[RecordList] = []
    for made in _share_headings([_build_record_list(assignment, nodes) for assignment in assignments], nodes):
        if twin := next((other for other in lists if (other.tags, other.paths) == (made.tags, made.paths)), None):
            twin.examples += made.examples
            twin.containers += made.containers
            twin.conflicts += made.conflicts
            twin.absorb(made)
        else:
            lists.append(made)
    return _join_nested(lists, nodes)


def _build_record_list(assignment: ColumnAssignment, nodes: Nodes) -> RecordList:
    columns = assignment.columns
    examples = list(dict.fromkeys(record for column in columns.values() for record in column.records))
    key, first = next(iter(columns.values())).listing, examples[0]
    containers = dict.fromkeys(record.parent for record in examples if record.parent)
    for container in nodes.at(first.tags[:-1]) if first.parent else ():
        if any(listing_of(record, nodes) == key for record in nodes.children(container, first.tag)[:3]):
            containers[container] = None
    paths = {name: column.path for name, column in columns.items()}
    return RecordList(
        examples, list(containers), paths, {n: set(c.values) for n, c in columns.items()}, assignment.conflicts
    )


def _share_headings(lists: list[RecordList], nodes: Nodes) -> list[RecordList]:
    """A column with no known value in it is a field all the same, if that field has its heading in another table."""
    paths_by_heading = {found: _columns(found, nodes) for found in lists}
    fields = {
        h: name
        for found in lists
        for h, at in paths_by_heading[found].items()
        for name, path in found.paths.items()
        if path == at
    }
    for found in lists:
        for heading, path in paths_by_heading[found].items():
            if heading in fields and fields[heading] not in found.paths and path not in found.paths.values():
                found.paths[fields[heading]], found.values[fields[heading]] = path, set()
    return lists


def place_by_headings(lists: Sequence[RecordList], names: Sequence[str], nodes: Nodes) -> None:
    """A field with no known value on the pages takes the free column that is headed with its name."""
    unplaced = [name for name in names if not any(name in found.paths for found in lists)]
    for found, name in product(lists, unplaced):
        named = [path for heading, path in _columns(found, nodes).items() if name_likeness(name, heading) > 0.9]
        if len(named) == 1 and named[0] not in found.paths.values():
            found.paths[name], found.values[name] = named[0], set()


def _columns(found: RecordList, nodes: Nodes) -> dict[str, str]:
    """The path of each heading's column."""
    return {
        heading: path
        for grid in grids_of(found, nodes)[:1]
        for row in grid.data_rows[:1]
        for path in (f"td[{number}]" for number in range(1, grid.width + 1))
        if (heading := heading_over(grid, row, path))
    }


def _join_nested(lists: list[RecordList], nodes: Nodes) -> list[RecordList]:
    """Make one list of two when the records of one lie inside those of the other and bring other fields."""
    for inner in sorted(lists, key=lambda found: -len(found.tags)):
        outers = [outer for outer in lists if _holds(outer, inner) and outer.paths.keys().isdisjoint(inner.paths)]
        if not outers or inner not in lists:
            continue
        outer = max(outers, key=lambda found: len(found.tags))
        between = inner.examples[0].path[len(outer.tags) : -1]
        if len(inner.paths) == 1 and (outer.containers or len(outer.paths) > 1):  # A teacher's several subjects.
            down = [*(step_to(node, nodes) for node in between), record_step(inner, nodes)]
            outer.paths |= {name: joined("/".join(down), path) for name, path in inner.paths.items()}
            outer.absorb(inner)
            lists.remove(inner)
        else:  # The name of the department over its staff.
            inner.paths |= {name: joined("/".join([".."] * (len(between) + 1)), p) for name, p in outer.paths.items()}
            inner.absorb(outer)
            lists.remove(outer)
    return lists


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
    example = found.examples[0]
    if example.tag == "tr":
        return "tr" + "".join(
            dict.fromkeys(test for grid in grids_of(found, nodes) for test in _data_row_tests(grid, found))
        )
    siblings = [node for container in found.containers for node in nodes.children(container, example.tag)]
    builds = {_build(node.element) for node in found.examples}
    for name in example.classes:
        others = [node for node in siblings if name not in node.classes]
        # Zebra-striped rows differ in class but not in structure. List items are alike whatever their class.
        are_unlike = all(
            _build(node.element) not in builds or not (len(node.element) or node.tag in LIST_ITEMS) for node in others
        )
        if others and are_unlike and all(name in node.classes for node in found.examples):
            return name_test(example.tag) + class_test(name) + found.header_test
    return name_test(example.tag) + found.header_test


def grids_of(found: RecordList, nodes: Nodes) -> list[DomGrid]:
    rows = (row for container in found.containers for row in nodes.children(container, found.tags[-1])[:1])
    return list(dict.fromkeys(filter(None, (nodes.grids.of_row(row.element) for row in rows))))


def _data_row_tests(grid: DomGrid, found: RecordList) -> list[str]:
    """Predicates that leave out headers and subheadings. By their text, since the next page may have none."""
    containers = {container.element for container in found.containers}
    examples = {record.element for record in found.examples}
    tests = []
    if any(row.getparent() in containers and row not in examples and grid.is_band(row) for row in grid.own_cells):
        tests.append("[count(td|th)>1 or not(*/@colspan>1)]" if grid.has_spans else "[*[2]]")
    for row in grid.other_rows:
        cells = grid.own_cells[row]
        if row.getparent() not in containers or row in examples:
            continue
        if all(cell.tag == "th" for cell in cells):
            tests.append("[td]")
        else:
            texts = [(number, text) for number, cell in enumerate(cells, 1) if (text := normalized_text(cell))]
            tests.append(
                f"[not({' and '.join(f'normalize-space(*[{n}])={literal(t)}' for n, t in texts[:3]) or 'false()'})]"
            )
    return tests


def _build(element: Element) -> frozenset[tuple[str, str | None]]:
    return frozenset((tag_of(child), child.get("class")) for child in element.iterchildren("*"))
