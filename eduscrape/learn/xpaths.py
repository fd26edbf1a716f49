"""The paper's step 5: one XPath for nodes that differ only by position, and several for those that do not."""

import re
from collections import defaultdict
from collections.abc import Collection

from lxml import etree

from eduscrape.learn.dom import Element
from eduscrape.learn.signatures import Node, Nodes

_PLAIN_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_.-]*")
#: HTML may hold these characters, but XPath may not.
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_XML_SPACE = re.compile(r"[ \t\r\n]+")
_NORMALIZE = etree.XPath("normalize-space()")


def literal(text: str) -> str:
    """Return the text as an XPath string, in which no quote can be escaped."""
    text = NOT_IN_XML.sub("\ufffd", text)
    if "'" not in text:
        return f"'{text}'"
    if '"' not in text:
        return f'"{text}"'
    return "concat('" + "', \"'\", '".join(text.split("'")) + "')"


def normalized(text: str) -> str:
    """Return the text as XPath compares it, which leaves no-break spaces alone."""
    return _XML_SPACE.sub(" ", text).strip(" ")


def normalized_text(element: Element) -> str:
    return str(_NORMALIZE(element))


def name_test(tag: str) -> str:
    return tag if _PLAIN_NAME.fullmatch(tag) else f"*[name()={literal(tag)}]"


def class_test(name: str) -> str:
    return f"[contains(concat(' ', normalize-space(@class), ' '), ' {name} ')]"


def xpaths_selecting(wanted: Collection[Node], nodes: Nodes) -> list[str]:
    """Return XPaths that select the nodes, which have the same tags all the way up, and no others with those tags."""
    return _xpaths_from_depth(list(wanted), nodes, 0, "")


def _xpaths_from_depth(wanted: list[Node], nodes: Nodes, start: int, xpath: str) -> list[str]:
    """Return ``xpath`` continued from the depth ``start`` down to the wanted nodes."""
    tags = wanted[0].tags
    for depth in range(start, len(tags)):
        steps = list(dict.fromkeys(node.path[depth] for node in wanted))
        rivals = _other_siblings(steps, nodes)
        xpath += f"/{name_test(tags[depth])}"
        if not rivals:
            continue
        # Only these would lead to nodes that are not wanted.
        harmful = [rival for rival in rivals if nodes.below([rival], tags[depth + 1 :])]
        predicate = _by_class(steps, rivals) or _by_heading(steps, harmful, nodes)
        if predicate or not harmful:
            xpath += predicate
            continue
        # A position is the last resort, since a banner on the next page would shift it.
        positions = sorted({step.position for step in steps})
        if len(positions) > 1:
            return _xpaths_by_position(wanted, nodes, depth, xpath)
        xpath += f"[{positions[0]}]"
    return [xpath]


def _xpaths_by_position(wanted: list[Node], nodes: Nodes, depth: int, xpath: str) -> list[str]:
    by_position = defaultdict(list)
    for node in wanted:
        by_position[node.path[depth].position].append(node)
    xpaths = []
    for position, part in sorted(by_position.items()):
        xpaths += _xpaths_from_depth(part, nodes, depth + 1, f"{xpath}[{position}]")
    return xpaths


def _other_siblings(steps: list[Node], nodes: Nodes) -> list[Node]:
    """Return the siblings of these nodes that have their tag and are not among them."""
    chosen = set(steps)
    one_per_parent = {step.parent: step for step in steps}
    others = []
    for step in one_per_parent.values():
        others += [sibling for sibling in nodes.same_tag_siblings(step) if sibling not in chosen]
    return others


def _by_class(steps: list[Node], rivals: list[Node]) -> str:
    """Return the predicate for a class that all the steps have and no rival has, or ""."""
    taken = {name for rival in rivals for name in rival.classes}
    for name in steps[0].classes:
        if name in taken or not all(name in step.classes for step in steps):
            continue
        if all(step.element.get("class") == name for step in steps):
            return f"[@class='{name}']"  # Easier on whoever edits the wrapper.
        return class_test(name)
    return ""


def _by_heading(steps: list[Node], rivals: list[Node], nodes: Nodes) -> str:
    """Return the predicate for a heading that only these tables have, or "". It holds when their order changes."""
    if steps[0].tag != "table" or not rivals:
        return ""
    own = [_header_texts(step, nodes) for step in steps]
    taken = {text for rival in rivals for text in _header_texts(rival, nodes)}
    shared = [text for text in own[0] if text and text not in taken and all(text in texts for texts in own)]
    return _has_heading(min(shared, key=len)) if shared else ""


def heading_test(table: Node, nodes: Nodes) -> str:
    """Return the predicate for a table with the same first headings."""
    headings = [text for text in _header_texts(table, nodes) if text]
    return "".join(map(_has_heading, headings[:3]))


def _has_heading(text: str) -> str:
    return f"[(tr|*/tr)[position()<4]/*[normalize-space()={literal(text)}]]"


def _header_texts(table: Node, nodes: Nodes) -> list[str]:
    grid = nodes.grids[table.element]
    rows = [row for row in list(grid.own_cells)[:3] if row in grid.header_rows]
    return [normalized_text(cell) for row in rows for cell in grid.own_cells[row]]
