"""The paper's steps 3 and 4: groups of like nodes, their lists of values, and where those meet the known values."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from eduscrape.layout.html.visibility import CODE_ELEMENTS, INLINE_ELEMENTS
from eduscrape.learn.dom import Element, is_shown, tag_of, text_of
from eduscrape.learn.grid import CELLS
from eduscrape.learn.known import KnownValues, comparison_key
from eduscrape.learn.signatures import Node, Nodes
from eduscrape.learn.text_slots import text_slots

#: The lists of a group. Any other is an attribute's, written as in XPath: ``@href``.
TEXT, OWN_TEXT = "", "text()[normalize-space()]"
_PRESENTATION = frozenset({"class", "style", "rowspan", "colspan", "width", "height", "align", "valign", "border"})
_NO_TEXT = frozenset({"html", "table", "thead", "tbody", "tr", "ul", "ol", "dl", "select"})
_NEVER_A_VALUE = _NO_TEXT | {"body"}


class Match(NamedTuple):
    field: str
    #: The known value.
    value: str
    node: Node
    slot: str


def find_groups(nodes: Nodes, known: KnownValues) -> list[list[Match]]:
    """The matches of each list that has any.

    A group is looser than the paper's signature: the classes of ancestors are weighed later, when it is known
    which ancestor is the record, because rows are often striped by class.
    """
    groups: dict[object, list[Match]] = defaultdict(list)
    for root in nodes.roots:
        for element, slot, form, text in _known_places(root, known.index):
            if fields := known.fields_of(form, text):
                node = nodes.of(element)
                group = groups[node.tags, () if node.tag in CELLS else node.classes, slot]
                group += (Match(field, value, node, slot) for field, value in fields.items())
    return list(groups.values())


def is_data_attribute(name: str) -> bool:
    return name not in _PRESENTATION and name.replace("-", "").isalnum()


def _known_places(root: Element, index: Mapping[str, object]) -> Iterator[tuple[Element, str, str, str]]:
    """Each element with one of its slots, and the comparison key and the text that stand there."""
    longest = max(map(len, index), default=0)
    # Bottom-up: a parent's comparison key is built from its children's. None stands for "longer than any value".
    forms: dict[Element, str | None] = {}
    holders: dict[Element, Element] = {}
    for element in reversed(list(root.iter("*"))):
        for name, value in element.items():
            if is_data_attribute(name) and (form := comparison_key(value)) in index:
                yield element, f"@{name}", form, value
        parts = list(_known_parts(element, index)) if len(element) or ":" in (element.text or "") else []
        yield from parts
        whole = own = comparison_key(element.text) if element.text and element.tag not in CODE_ELEMENTS else ""
        if len(element):
            text, own = _with_children(element, own, forms, longest)
            if own in index and own != text and not any(part[2] == own for part in parts):
                yield element, OWN_TEXT, own, " ".join(element.xpath("text()"))
            if text is None:
                forms[element] = None
                continue
            whole = text
        forms[element] = whole
        if whole in index and element.tag not in _NEVER_A_VALUE and not any(part[2] == whole for part in parts):
            inner = next((child for child in element if child in holders and forms[child] == whole), None)
            holders[element] = (
                element if inner is None or _is_better_holder(element, holders[inner]) else holders[inner]
            )
            if inner is not None:
                del holders[inner]
    yield from ((holder, TEXT, forms[outer] or "", text_of(holder)) for outer, holder in holders.items())


def _known_parts(element: Element, index: Mapping[str, object]) -> Iterator[tuple[Element, str, str, str]]:
    if element.tag not in CODE_ELEMENTS and (element.text or any(child.tail for child in element)):
        for slot, text in text_slots(element) if element.tag not in _NO_TEXT else ():
            if (form := comparison_key(text)) in index:
                yield element, slot, form, text


def _with_children(
    element: Element, start: str, forms: Mapping[Element, str | None], longest: int
) -> tuple[str | None, str]:
    shown, everything, own = [start], [start], [start]
    is_long = False
    for child in element:
        if form := forms.get(child, ""):
            everything.append(form)
            if is_shown(child):
                shown.append(form)
        is_long = is_long or (form is None and is_shown(child))
        if child.tail and not child.tail.isspace():
            tail = comparison_key(child.tail)
            for parts in (shown, everything, own):
                parts.append(tail)
    text = "".join(shown) or "".join(everything)
    return None if is_long or len(text) > longest else text, "".join(own)


def _is_better_holder(outer: Element, holder: Element) -> bool:
    """Of nested elements with one text, take the cell, or else the innermost that is more than a link or emphasis."""
    if holder.tag in CELLS:
        return False
    return outer.tag in CELLS or (tag_of(holder) in INLINE_ELEMENTS and not holder.get("class"))
