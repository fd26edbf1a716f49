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
    text = NOT_IN_XML.sub("\ufffd", text)
    if "'" not in text:
        return f"'{text}'"
    return f'"{text}"' if '"' not in text else "concat('" + "', \"'\", '".join(text.split("'")) + "')"


def normalized(text: str) -> str:
    """The text as XPath compares it, which leaves no-break spaces alone."""
    return _XML_SPACE.sub(" ", text).strip(" ")


def normalized_text(element: Element) -> str:
    return str(_NORMALIZE(element))


def name_test(tag: str) -> str:
    return tag if _PLAIN_NAME.fullmatch(tag) else f"*[name()={literal(tag)}]"


def class_test(name: str) -> str:
    return f"[contains(concat(' ', normalize-space(@class), ' '), ' {name} ')]"


def xpaths_selecting(wanted: Collection[Node], nodes: Nodes) -> list[str]:
    """XPaths that select the nodes, which have the same tags all the way up, and not the others with those tags."""
    return _xpaths_from_depth(list(wanted), nodes, 0, "")


def _xpaths_from_depth(wanted: list[Node], nodes: Nodes, start: int, xpath: str) -> list[str]:
    tags = wanted[0].tags
    for depth in range(start, len(tags)):
        steps = list(dict.fromkeys(node.path[depth] for node in wanted))
        one_per_parent = {step.parent: step for step in steps}.values()
        chosen = set(steps)
        rivals = [
            sibling for step in one_per_parent for sibling in nodes.same_tag_siblings(step) if sibling not in chosen
        ]
        harmful = [rival for rival in rivals if nodes.below([rival], tags[depth + 1 :])]
        xpath += f"/{name_test(tags[depth])}"
        predicate = _by_class(steps, rivals) or _by_heading(steps, harmful, nodes) if rivals else ""
        positions = {step.position for step in steps}
        if not predicate and harmful and len(positions) > 1:
            by_position = defaultdict(list)
            for node in wanted:
                by_position[node.path[depth].position].append(node)
            return [
                found
                for position, part in sorted(by_position.items())
                for found in _xpaths_from_depth(part, nodes, depth + 1, f"{xpath}[{position}]")
            ]
        # A position is the last resort, since a banner on the next page would shift it.
        xpath += predicate or (f"[{positions.pop()}]" if harmful else "")
    return [xpath]


def _by_class(steps: list[Node], rivals: list[Node]) -> str:
    taken = {name for rival in rivals for name in rival.classes}
    shared = [name for name in steps[0].classes if name not in taken and all(name in step.classes for step in steps)]
    if shared and all(step.element.get("class") == shared[0] for step in steps):
        return f"[@class='{shared[0]}']"  # Easier on whoever edits the wrapper.
    return class_test(shared[0]) if shared else ""


def _by_heading(steps: list[Node], rivals: list[Node], nodes: Nodes) -> str:
    """Tables keep their headings when their order changes."""
    if steps[0].tag != "table" or not rivals:
        return ""
    own = [_header_texts(step, nodes) for step in steps]
    taken = {text for rival in rivals for text in _header_texts(rival, nodes)}
    shared = [text for text in own[0] if text and text not in taken and all(text in texts for texts in own)]
    return _has_heading(min(shared, key=len)) if shared else ""


def heading_test(table: Node, nodes: Nodes) -> str:
    """The predicate for a table with the same first headings."""
    return "".join(map(_has_heading, list(filter(None, _header_texts(table, nodes)))[:3]))


def _has_heading(text: str) -> str:
    return f"[(tr|*/tr)[position()<4]/*[normalize-space()={literal(text)}]]"


def _header_texts(table: Node, nodes: Nodes) -> list[str]:
    grid = nodes.grids[table.element]
    rows = [row for row in list(grid.own_cells)[:3] if row in grid.header_rows]
    return [normalized_text(cell) for row in rows for cell in grid.own_cells[row]]
