"""The XPaths that lead to a location: from its label, from an id or a class near it, and from the root."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from eduscrape.learn.dom import Element, tag_of, with_ancestors
from eduscrape.learn.signatures import distinguishing_classes
from eduscrape.learn.single_record.locations import HEADINGS, Location, Page, TextNode
from eduscrape.learn.text_slots import own_label, starts_with
from eduscrape.learn.xpaths import class_test, literal, name_test, normalized, normalized_text

_NAMING_ATTRIBUTES = ("itemprop", "property", "id", "name")
_STYLING_ATTRIBUTES = ("size", "color", "bgcolor", "style")
_SERIAL_NUMBER = re.compile(r"\d{3}")
_POSITION = re.compile(r"\[\d+\]")
_FIRST_TEXT = "/descendant::text()[normalize-space()][1]"
_MAX_STEPS = 5
_MAX_ANCHORS = 3
_MAX_SIBLINGS = 6


class Path(NamedTuple):
    xpath: str
    #: How easily another page could make it select something else. Each position adds to it.
    fragility: float


#: A path up to this fragility names its value, rather than counting its way to it.
NAMED = 1.0
BY_FIRST_WORD = 1.45


class _LabelNode(NamedTuple):
    """The child of an element that holds a label."""

    xpath: str
    #: For the label's own text node, the element that it follows, or None if it comes first.
    element: Element | None


class PathFinder:
    def __init__(self, page: Page, has_template: bool) -> None:
        self.page = page
        #: Whether other pages will show if a text always starts with the same word.
        self.has_template = has_template
        self._number = {text_node: number for number, text_node in enumerate(page.text_nodes)}
        self._steps: dict[Element, str] = {}
        self._absolute = {page.root: f"/{name_test(tag_of(page.root))}"}
        self._to_element: dict[Element, list[Path]] = {}
        self._anchors: dict[Element, list[Path]] = {}
        for element in page.extents:
            seen: Counter[str] = Counter()
            for child in element.iterchildren("*"):
                tag = tag_of(child)
                seen[tag] += 1
                self._steps[child] = f"/{name_test(tag)}[{seen[tag]}]"
                self._absolute[child] = self._absolute[element] + self._steps[child]
            self._anchors[element] = list(_anchors(element))

    def paths(self, location: Location) -> Iterator[Path]:
        """Yield the paths that lead to the location on this page."""
        if location.text_node:
            yield from self._to_text_node(location, location.text_node)
            return
        last = f"/@{location.attribute}" if location.attribute else ""
        for xpath, fragility in (*self._anchored(location.element), *self._by_label(location, location.element)):
            yield Path(xpath + last, fragility)
        if not last and location.end > location.start + 1 and own_label(location.text):
            yield Path(f"//{name_test(tag_of(location.element))}{_starts_with(normalized_text(location.element))}", 0.6)

    def _to_text_node(self, location: Location, text_node: TextNode) -> Iterator[Path]:
        step = f"/text()[normalize-space()][{text_node.position}]"
        by_position = 0.3 if text_node.position == 1 else 1.3
        for xpath, fragility in (*self._anchored(text_node.parent), *self._by_label(location, text_node.parent)):
            yield Path(xpath + step, fragility + by_position)
        beside = None if location.is_under_label else location.label
        if beside and (path := self._from_label_to_text(beside, text_node)):
            yield path
        has_label = bool(own_label(text_node.text))
        if has_label or (self.has_template and " " in text_node.text):
            xpath = f"//{name_test(tag_of(text_node.parent))}/text(){_starts_with(normalized(text_node.raw))}"
            yield Path(xpath, 0.2 if has_label else BY_FIRST_WORD)
        yield from self._as_first_text(location, text_node, beside)

    def _as_first_text(self, location: Location, text_node: TextNode, label: TextNode | None) -> Iterator[Path]:
        """Yield paths to the first text of an ancestor, since on another page the value may be inside a link."""
        for element in with_ancestors(text_node.parent)[:_MAX_STEPS]:
            start, end = self.page.extents[element]
            if start != location.start:
                return
            by_size = 0.4 if end - start <= _MAX_STEPS else 3
            for xpath, fragility in (*self._anchors[element], *self._from_label(label, element)):
                yield Path(xpath + _FIRST_TEXT, fragility + by_size)

    def _anchored(self, element: Element) -> list[Path]:
        """Return the paths to the element that need no label."""
        if element not in self._to_element:
            absolute = self._absolute[element]
            from_root = [Path(absolute, 7), Path(_POSITION.sub("", absolute), 4)]
            self._to_element[element] = from_root + self._from_anchors(element)
        return self._to_element[element]

    def _from_anchors(self, element: Element) -> list[Path]:
        """Return the paths to the element from its own ids and classes, and from those of its nearest ancestors."""
        paths: list[Path] = []
        nearest: list[Path] = []
        down = ""
        anchored_ancestors = 0
        for distance, ancestor in enumerate(with_ancestors(element)[: 4 * _MAX_STEPS]):
            anchors = self._anchors[ancestor]
            if anchors:
                anchored_ancestors += 1
                paths += [Path(anchors[0].xpath + inner.xpath, inner.fragility + 0.3) for inner in nearest]
                from_here = [Path(anchor.xpath + down, anchor.fragility + min(distance, 5)) for anchor in anchors]
                paths += from_here
                nearest = nearest or from_here[:2]
            if anchored_ancestors > _MAX_ANCHORS or ancestor not in self._steps:
                break
            down = self._steps[ancestor] + down
        return paths

    def _by_label(self, location: Location, element: Element) -> Iterator[Path]:
        if location.label and location.is_under_label:
            return self._under_label(location.label, element)
        return self._from_label(location.label, element)

    def _from_label(self, label: TextNode | None, element: Element) -> Iterator[Path]:
        """Yield the paths that go from the label to a following sibling, and down from that to the element."""
        if label is None:
            return
        label_nodes = self._label_nodes(label)
        down = ""
        for distance, ancestor in enumerate(with_ancestors(element)[:_MAX_STEPS]):
            parent = ancestor.getparent()
            if parent is None or ancestor in label_nodes:
                return
            if parent not in label_nodes:
                down = self._steps[ancestor] + down
                continue
            if path := self._to_sibling(label, label_nodes[parent], parent, ancestor):
                yield Path(path.xpath + down, path.fragility + 0.3 * distance)
                if distance and self._anchors[element]:
                    yield Path(path.xpath + self._anchors[element][0].xpath, path.fragility + 0.3)
            return

    def _to_sibling(self, label: TextNode, start: _LabelNode, parent: Element, sibling: Element) -> Path | None:
        """Return the path from the label's node to a sibling that follows it closely."""
        following = parent.iterchildren("*") if start.element is None else start.element.itersiblings("*")
        near = list(islice(following, _MAX_SIBLINGS))
        if sibling not in near:
            return None
        fragility = _label_fragility(label)
        if start.element is not None and self.page.extents.get(start.element, (0, 0))[0] < self._number[label]:
            fragility += 1.5  # Other text stands before the label.
        step = f"following-sibling::*[{near.index(sibling) + 1}][self::{name_test(tag_of(sibling))}]"
        return Path(f"{start.xpath}/{step}", fragility)

    def _from_label_to_text(self, label: TextNode, text_node: TextNode) -> Path | None:
        """Return the path from the label to a text node among its following siblings."""
        start = self._label_nodes(label).get(text_node.parent)
        if start is None or text_node.after is None:
            return None
        between = 0
        for sibling in (text_node.after, *islice(text_node.after.itersiblings(preceding=True), 7)):
            tail_is_an_end = sibling is text_node.after or (
                sibling is start.element and label.parent is text_node.parent
            )
            if not tail_is_an_end and normalized(sibling.tail or ""):
                between += 1
            if sibling is start.element:
                break
            if normalized(sibling.text or "") or (len(sibling) and normalized_text(sibling)):
                between += 1
        step = f"following-sibling::node()[normalize-space()][{between + 1}][self::text()]"
        return Path(f"{start.xpath}/{step}", _label_fragility(label) + 0.1)

    def _under_label(self, label: TextNode, element: Element) -> Iterator[Path]:
        """Yield the path from a column's heading to the element in the cell below it."""
        down = ""
        for ancestor in (element, *element.iterancestors()):
            if ancestor.tag == "td":
                break
            down = self._steps[ancestor] + down
        for parent, (cell, _) in self._label_nodes(label).items():
            if parent.tag == "tr":
                yield Path(f"{cell}/following::tr[1]/*[count(({cell})[1]/preceding-sibling::*) + 1]{down}", 0.3)
                return

    def _label_nodes(self, label: TextNode) -> dict[Element, _LabelNode]:
        """Return, for each near ancestor of the label, its child that holds the label."""
        xpath = f"//{name_test(tag_of(label.parent))}/text()[normalize-space()={literal(normalized(label.raw))}]"
        found = {label.parent: _LabelNode(xpath, label.after)}
        for element in with_ancestors(label.parent)[: _MAX_STEPS - 1]:
            parent = element.getparent()
            if parent is None:
                break
            start, end = self.page.extents[element]
            if end - start == 1:
                xpath = f"//{name_test(tag_of(element))}[normalize-space()={literal(normalized_text(element))}]"
            else:
                xpath += "/.."
            found[parent] = _LabelNode(xpath, element)
        return found


def _label_fragility(label: TextNode) -> float:
    """Return how weak an anchor the label is. A link or a count may only happen to come before a value."""
    is_incidental = label.parent.tag in ("a", "li") or label.text[0].isdigit()
    return 2 if is_incidental and not label.text.endswith(":") else 0


def _starts_with(text: str) -> str:
    return starts_with(own_label(text) or f"{text.partition(' ')[0]} ")


def _anchors(element: Element) -> Iterator[Path]:
    """Yield the XPaths that find the element wherever it stands."""
    tag = tag_of(element)
    if tag in ("html", "body"):  # Their names tell one page from another.
        return
    start = f"//{name_test(tag)}"
    for name in _NAMING_ATTRIBUTES:
        value = element.get(name)
        if value and not _SERIAL_NUMBER.search(value):
            yield Path(f"{start}[@{name}={literal(value)}]", 0.2)
    for name in distinguishing_classes(element.get("class"))[:3]:
        yield Path(start + class_test(name), 0.5)
    if "class" not in element.attrib and "id" not in element.attrib:
        for name in _STYLING_ATTRIBUTES:  # All that names a place in a layout of tables.
            value = element.get(name)
            if value and len(value) < 80:
                yield Path(f"{start}[@{name}={literal(value)}]", 1.3)
    if tag in ("h1", "title"):
        yield Path(start, 0.6)
    elif tag in HEADINGS:
        yield Path(start, 1.1)
