"""The label that names a value: the first cell of its row, the term before it, or «Должность:» in front of it."""

from typing import NamedTuple

from eduscrape.learn.dom import Element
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
    """Return the label of ``node``, a step on the way to the match."""
    element = node.element
    if node is match.node and holds_label(match.slot) and not len(element):
        own = own_label(normalized_text(element))
        if own:
            return Label(own, starts_with(own), is_evident=True)
    grid = nodes.grids.of_row(element)
    if grid and grid.width > 2:
        return None
    first = next(element.iterchildren("*"), None)
    if first is not None and not (element.text or "").strip() and not _holds_match(first, match):
        return _label_in(first, "*[1]")
    previous = next(element.itersiblings("*", preceding=True), None)
    if previous is None:
        return None
    label = _label_in(previous, "preceding-sibling::*[1]")
    return label if label and label.is_evident else None


def _holds_match(element: Element, match: Match) -> bool:
    return any(step.element is element for step in match.node.path)


def _label_in(source: Element, step: str) -> Label | None:
    """Return the element's text as a label, if it can be one. ``step`` leads to it from the labelled node."""
    text = normalized_text(source)
    if not any(map(str.isalpha, text)) or len(text) > _LONGEST_LABEL:
        return None
    is_evident = text.endswith(":") or (source.tail or "").lstrip().startswith(":") or source.tag in ("th", "dt")
    return Label(text, f"[normalize-space({step})={literal(text)}]", is_evident)
