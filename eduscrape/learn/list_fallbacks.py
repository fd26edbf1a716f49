"""Paths for a list that hold where its records, or their values, stand deeper than the examples did."""

import re
from collections.abc import Iterable, Iterator, Sequence

from eduscrape.learn.dom import Element
from eduscrape.learn.extraction import select, select_in_all
from eduscrape.learn.lists import RecordList, record_step, record_xpaths
from eduscrape.learn.signatures import Node, Nodes
from eduscrape.learn.xpaths import class_test, heading_test, literal, name_test

_NAMED_LAST_STEP = re.compile(r"(?:^|/)(?P<step>\w+\[contains\([^/]*\]|h\d(?=\[1\]$))(?:\[1\])?$")
_MAX_STEPS = 4


def fallback_xpath(found: RecordList, lists: Sequence[RecordList], nodes: Nodes) -> str | None:
    """Return an XPath that finds the records by a class, an id or a heading wherever they stand, and nothing else."""
    if not found.containers:
        return None
    alike = [other for other in lists if other.paths == found.paths]
    own = " | ".join(xpath for other in alike for xpath in record_xpaths(other, nodes))
    expected = [select(root, own) for root in nodes.roots]
    for xpath in _anchored(found, nodes):
        pairs = zip(nodes.roots, expected, strict=True)
        if all(not records or select(root, xpath) == records for root, records in pairs):
            return xpath
    return None


def _anchored(found: RecordList, nodes: Nodes) -> Iterator[str]:
    """Yield XPaths to the records from their own classes, and then from each near ancestor."""
    record = found.examples[0]
    if record.tag != "tr":
        for name in record.classes:
            yield f"//{name_test(record.tag)}{class_test(name)}"
    down = record_step(found, nodes)
    for node in reversed(record.path[2:-1][-_MAX_STEPS:]):
        for test in _tests(node, nodes):
            yield f"//{name_test(node.tag)}{test}/{down}"
        down = f"{name_test(node.tag)}/{down}"


def _tests(node: Node, nodes: Nodes) -> Iterator[str]:
    """Yield the predicates that may find the node anywhere."""
    if node.tag == "table" and (test := heading_test(node, nodes)):
        yield test
        return
    for name in ("id", "name"):
        if value := node.element.get(name):
            yield f"[@{name}={literal(value)}]"
    yield from map(class_test, node.classes)


def widen_to_descendants(found: RecordList, nodes: Nodes) -> None:
    """Seek a named value at any depth of its record, if that finds it in more records and changes it in none."""
    for name, path in found.paths.items():
        last = _NAMED_LAST_STEP.search(path)
        if not last or path.startswith(("..", "td[", "th[", "following")):
            continue
        deeper = f"descendant::{last['step']}"
        records = select_in_all(nodes.roots, record_xpaths(found, nodes))
        if _only_fills_gaps(records, path, deeper):
            found.paths[name] = deeper


def _only_fills_gaps(records: Iterable[Element], path: str, deeper: str) -> bool:
    """Return whether the paths differ, and only where the first selects nothing and the second one node."""
    fills_a_gap = False
    for record in records:
        old, new = select(record, path), select(record, deeper)
        if new == old:
            continue
        if old or len(new) != 1:
            return False
        fills_a_gap = True
    return fills_a_gap
