"""The label that names a value: the first cell of its row, the term before it, or «Должность:» in front of it."""

from typing import NamedTuple

from eduscrape.learn.groups import Match
from eduscrape.learn.signatures import Node, Nodes
from eduscrape.learn.text_slots import holds_label, own_label, starts_with
from eduscrape.learn.xpaths import literal, normalized_text

_LONGEST_LABEL = 200


class Label(NamedTuple):
    text: str
    #: The XPath predicate that finds the node by it.
    predicate: str
    #: Whether it can be nothing but a label, even with no second record to compare.
    is_evident: bool


def label_of(node: Node, match: Match, nodes: Nodes) -> Label | None:
    """The label of ``node``, a step on the way to the match."""
    element, leaf = node.element, match.node
    if node is leaf and holds_label(match.slot) and (own := own_label(normalized_text(element))) and not len(element):
        return Label(own, starts_with(own), is_evident=True)
    if node.tag == "tr" and (grid := nodes.grids.of_row(element)) and grid.width > 2:
        return None
    first = next(element.iterchildren("*"), None)
    if first is not None and not any(step.element is first for step in leaf.path) and not (element.text or "").strip():
        source, axis = first, "*[1]"
    elif (previous := next(element.itersiblings("*", preceding=True), None)) is not None:
        source, axis = previous, "preceding-sibling::*[1]"
    else:
        return None
    text = normalized_text(source)
    is_evident = text.endswith(":") or (source.tail or "").lstrip().startswith(":") or source.tag in ("th", "dt")
    if not any(map(str.isalpha, text)) or len(text) > _LONGEST_LABEL or not (is_evident or source is first):
        return None
    return Label(text, f"[normalize-space({axis})={literal(text)}]", is_evident)
