"""The labelled lines among an element's children, and the line in which a known value stands."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from eduscrape.learn.candidate_columns import step_to
from eduscrape.learn.dom import Element, tag_of, text_of
from eduscrape.learn.extraction import select, value_of
from eduscrape.learn.groups import Match
from eduscrape.learn.known import comparison_key
from eduscrape.learn.signatures import Node, Nodes
from eduscrape.learn.text_slots import is_labelled, own_label, starts_with, text_slots, without_label
from eduscrape.learn.xpaths import literal, name_test, normalized_text

HEADINGS = frozenset({"h2", "h3", "h4", "h5", "h6"})
_LONGEST_LABEL = 200
_DEEPEST_VALUE = 4


class Line(NamedTuple):
    """Where a value stands. The lines with one label have the same place."""

    #: From the element that holds the lines to each line with this label.
    step: str
    #: From the line to the value.
    rest: str


class Lines:
    def __init__(self, nodes: Nodes) -> None:
        self._nodes = nodes
        self._counts: dict[Element, Counter[str]] = {}
        self._step_of = cache(_element_step)  # All the matches in a list ask about the same ancestors.

    def counts(self, holder: Element) -> Counter[str]:
        """Return how many of the element's children each line's step selects."""
        if holder not in self._counts:
            counts = Counter(slot for slot, _ in text_slots(holder) if is_labelled(slot))
            for child in holder.iterchildren("*"):
                if step := _element_step(child)[0]:
                    counts[step] += 1
            self._counts[holder] = counts
        return self._counts[holder]

    def of(self, match: Match) -> tuple[Node, Line] | None:
        """Return the match's line and the node that holds it, or None unless the line's label recurs there."""
        if is_labelled(match.slot) and self.counts(match.node.element)[match.slot] > 1:
            return match.node, Line(match.slot, "")
        path = match.node.path
        for depth in range(len(path) - 1, max(len(path) - 1 - _DEEPEST_VALUE, 1), -1):
            step, label = self._step_of(path[depth].element)
            if not step or self.counts(path[depth - 1].element)[step] < 2:
                continue
            if comparison_key(text_of(path[depth].element)) == comparison_key(label + _text_at(match)):
                down = [step_to(node, self._nodes) for node in path[depth + 1 :]]
                return path[depth - 1], Line(step, "/".join(filter(None, [*down, match.slot])))
        return None


def _element_step(element: Element) -> tuple[str, str]:
    """Return the step to the element and those labelled like it, and the label if it is inside. Both may be ""."""
    tag = tag_of(element)
    if tag in HEADINGS:
        return tag, ""
    if tag == "br" or tag == "hr":
        return "", ""
    if tag == "tr":
        cells = list(element.iterchildren("*"))
        if len(cells) == 2 and _is_label(cells[0]):
            label = normalized_text(cells[0])
            return f"tr[normalize-space(*[1])={literal(label)}]", label
        return "", ""
    if label := own_label(normalized_text(element)):
        return name_test(tag) + starts_with(label), label
    previous = next(element.itersiblings("*", preceding=True), None)
    if previous is not None and _is_label(previous) and (previous.tail or "").strip() in ("", ":"):
        return f"{name_test(tag)}[normalize-space(preceding-sibling::*[1])={literal(normalized_text(previous))}]", ""
    return "", ""


def _is_label(element: Element) -> bool:
    text = normalized_text(element)
    if not text or len(text) > _LONGEST_LABEL:
        return False
    return element.tag in ("th", "dt") or text.rstrip().endswith(":") or (element.tail or "").strip() == ":"


def _text_at(match: Match) -> str:
    """Return what a visitor reads where the match is."""
    if not match.slot.startswith("text()"):
        return text_of(match.node.element)
    return " ".join(map(value_of, select(match.node.element, without_label(match.slot))))
