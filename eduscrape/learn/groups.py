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


class _Place(NamedTuple):
    """Where a text stands whose comparison key is that of a known value."""

    element: Element
    slot: str
    key: str
    text: str


def find_groups(nodes: Nodes, known: KnownValues) -> list[list[Match]]:
    """Return the matches of each list that has any.

    A group is looser than the paper's signature: the classes of ancestors are weighed later, when it is known
    which ancestor is the record, because rows are often striped by class.
    """
    groups: dict[object, list[Match]] = defaultdict(list)
    for root in nodes.roots:
        for place in _known_places(root, known.index):
            for field, value in known.fields_of(place.key, place.text).items():
                node = nodes.of(place.element)
                classes = () if node.tag in CELLS else node.classes
                groups[node.tags, classes, place.slot].append(Match(field, value, node, place.slot))
    return list(groups.values())


def is_data_attribute(name: str) -> bool:
    return name not in _PRESENTATION and name.replace("-", "").isalnum()


def _known_places(root: Element, index: Mapping[str, object]) -> Iterator[_Place]:
    """Yield the attributes, the text nodes and the whole elements whose comparison keys are in the index."""
    longest = max(map(len, index), default=0)
    # Bottom-up: a parent's comparison key is built from its children's. None stands for "longer than any value".
    keys: dict[Element, str | None] = {}
    # For the outermost of nested elements with one known text, the one that is taken to hold it.
    holders: dict[Element, Element] = {}
    for element in reversed(list(root.iter("*"))):
        yield from _known_attributes(element, index)
        parts = _known_text_nodes(element, index)
        yield from parts
        part_keys = {part.key for part in parts}
        whole, own = _text_keys(element, keys, longest)
        keys[element] = whole
        if own != whole and own in index and own not in part_keys:
            yield _Place(element, OWN_TEXT, own, " ".join(element.xpath("text()")))
        if whole in index and whole not in part_keys and element.tag not in _NEVER_A_VALUE:
            _add_holder(element, holders, keys)
    for outer, holder in holders.items():
        yield _Place(holder, TEXT, keys[outer] or "", text_of(holder))


def _known_attributes(element: Element, index: Mapping[str, object]) -> Iterator[_Place]:
    for name, value in element.items():
        if is_data_attribute(name) and (key := comparison_key(value)) in index:
            yield _Place(element, f"@{name}", key, value)


def _known_text_nodes(element: Element, index: Mapping[str, object]) -> list[_Place]:
    """Return the known values that share the element with a label or with other lines."""
    if element.tag in CODE_ELEMENTS or element.tag in _NO_TEXT:
        return []
    if not len(element) and ":" not in (element.text or ""):
        return []
    places = []
    for slot, text in text_slots(element):
        key = comparison_key(text)
        if key in index:
            places.append(_Place(element, slot, key, text))
    return places


def _text_keys(element: Element, keys: Mapping[Element, str | None], longest: int) -> tuple[str | None, str]:
    """Return the comparison key of the element's whole text, or None if it is too long, and that of its own text."""
    start = ""
    if element.text and element.tag not in CODE_ELEMENTS:
        start = comparison_key(element.text)
    if not len(element):
        return start, start
    shown, everything, own = [start], [start], [start]
    has_long_child = False
    for child in element:
        key = keys.get(child, "")
        if key is None:
            has_long_child = has_long_child or is_shown(child)
        elif key:
            everything.append(key)
            if is_shown(child):
                shown.append(key)
        if child.tail and not child.tail.isspace():
            tail = comparison_key(child.tail)
            for parts in (shown, everything, own):
                parts.append(tail)
    whole = "".join(shown) or "".join(everything)
    if has_long_child or len(whole) > longest:
        return None, "".join(own)
    return whole, "".join(own)


def _add_holder(element: Element, holders: dict[Element, Element], keys: Mapping[Element, str | None]) -> None:
    """Note that the element's text is known, in place of a child that has the same text."""
    for child in element:
        if child in holders and keys[child] == keys[element]:
            inner = holders.pop(child)
            holders[element] = element if _is_better_holder(element, inner) else inner
            return
    holders[element] = element


def _is_better_holder(outer: Element, holder: Element) -> bool:
    """Return whether to take the outer one. A cell is best, and then the innermost that is no mere link or emphasis."""
    if holder.tag in CELLS:
        return False
    return outer.tag in CELLS or (tag_of(holder) in INLINE_ELEMENTS and not holder.get("class"))
