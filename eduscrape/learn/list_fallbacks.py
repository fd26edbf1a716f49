"""Paths for a list that hold where its records, or their values, stand deeper than the examples did."""

import re
from collections.abc import Iterator, Sequence

from eduscrape.learn.extraction import select
from eduscrape.learn.lists import RecordList, record_step, record_xpaths
from eduscrape.learn.signatures import Node, Nodes
from eduscrape.learn.xpaths import class_test, heading_test, literal, name_test

_NAMED_LAST_STEP = re.compile(r"(?:^|/)(?P<step>\w+\[contains\([^/]*\]|h\d(?=\[1\]$))(?:\[1\])?$")
_MAX_STEPS = 4


def fallback_xpath(found: RecordList, lists: Sequence[RecordList], nodes: Nodes) -> str | None:
    """An XPath that finds the records by a class, an id or a heading wherever they stand, and finds nothing else."""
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
    record, down = found.examples[0], record_step(found, nodes)
    for name in record.classes if record.tag != "tr" else ():
        yield f"//{name_test(record.tag)}{class_test(name)}"
    for node in reversed(record.path[2:-1][-_MAX_STEPS:]):
        yield from (f"//{name_test(node.tag)}{test}/{down}" for test in _tests(node, nodes))
        down = f"{name_test(node.tag)}/{down}"


def _tests(node: Node, nodes: Nodes) -> Iterator[str]:
    if node.tag == "table" and (test := heading_test(node, nodes)):
        yield test
        return
    yield from (f"[@{name}={literal(value)}]" for name in ("id", "name") if (value := node.element.get(name)))
    yield from map(class_test, node.classes)


def reach_deeper(found: RecordList, nodes: Nodes) -> None:
    """Seek a named value at any depth of its record, if that finds it in more records and changes it in none."""
    for name, path in found.paths.items():
        if not (last := _NAMED_LAST_STEP.search(path)) or path.startswith(("..", "td[", "th[", "following")):
            continue
        records = [r for xpath in record_xpaths(found, nodes) for root in nodes.roots for r in select(root, xpath)]
        deeper = f"descendant::{last['step']}"
        pairs = [(select(record, path), select(record, deeper)) for record in records]
        if any(len(new) > len(old) for old, new in pairs) and all(
            new == old or (not old and len(new) == 1) for old, new in pairs
        ):
            found.paths[name] = deeper
