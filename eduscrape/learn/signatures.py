"""The paper's steps 1 and 2: each node's path and signature."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache

from eduscrape.learn.dom import Element, tag_of
from eduscrape.learn.grid import Grids

# Classes that tell one item of a list from the next, rather than one kind of thing from another.
_INCIDENTAL_CLASS = re.compile(
    r"(^|[_-])(odd|even|alt|first|last|active|current|selected)($|[_-])|\d\d|['\"]"
    r"|(text|align)[\w-]*(left|right|center|justify|start|end)$",
    re.IGNORECASE,
)


@lru_cache(maxsize=4096)
def distinguishing_classes(class_attribute: str | None) -> tuple[str, ...]:
    return tuple(name for name in (class_attribute or "").split() if not _INCIDENTAL_CLASS.search(name))


@dataclass(eq=False)
class Node:
    element: Element
    parent: "Node | None"
    tag: str
    #: Among the siblings with the same tag, from 1 as in XPath.
    position: int
    #: The tags from the root down to this node.
    tags: tuple[str, ...]

    @cached_property
    def path(self) -> tuple["Node", ...]:
        nodes = [self]
        while nodes[-1].parent:
            nodes.append(nodes[-1].parent)
        return tuple(reversed(nodes))

    @property
    def classes(self) -> tuple[str, ...]:
        return distinguishing_classes(self.element.get("class"))

    @cached_property
    def signature(self) -> tuple[tuple[str, ...], ...]:
        """The tags and classes of the node and its ancestors. The root's classes name the page, so are left out."""
        return tuple((node.tag, *node.classes) for node in self.path[2:])


def _structure(parent: Node, but: Node) -> object:
    """Return the classes of the parent and the tags and classes of its children, without the class of one child."""
    children = parent.element.iterchildren("*")
    return parent.classes, [(child.tag, child is but.element or child.get("class")) for child in children]


class Nodes:
    """The nodes of some pages, made only for the elements that are asked about."""

    def __init__(self, roots: list[Element]) -> None:
        self.roots = roots
        self.grids = Grids()
        self._nodes: dict[Element, Node] = {root: Node(root, None, tag_of(root), 1, (tag_of(root),)) for root in roots}
        self._children: dict[Node, dict[str, list[Node]]] = {}
        self._substitutes: dict[object, list[str]] = {}

    def of(self, element: Element) -> Node:
        if element not in self._nodes:
            ancestors = []
            for ancestor in element.iterancestors():
                ancestors.append(ancestor)
                if ancestor in self._nodes:
                    break
            for ancestor in reversed(ancestors):
                self._add_children(self._nodes[ancestor])
        return self._nodes[element]

    def children(self, parent: Node, tag: str) -> list[Node]:
        if parent not in self._children:
            self._add_children(parent)
        return self._children[parent].get(tag, [])

    def _add_children(self, parent: Node) -> None:
        by_tag: dict[str, list[Node]] = {}
        for element in parent.element.iterchildren("*"):
            tag = tag_of(element)
            siblings = by_tag.setdefault(tag, [])
            tags = siblings[0].tags if siblings else (*parent.tags, tag)  # One tuple serves all the siblings.
            node = Node(element, parent, tag, len(siblings) + 1, tags)
            siblings.append(node)
            self._nodes[element] = node
        self._children[parent] = by_tag

    def same_tag_siblings(self, node: Node) -> list[Node]:
        """Return the node and its siblings with the same tag."""
        return self.children(node.parent, node.tag) if node.parent else [node]

    def below(self, nodes: list[Node], tags: tuple[str, ...]) -> list[Node]:
        """Return the nodes that these tags lead down to."""
        for tag in tags:
            nodes = [child for node in nodes for child in self.children(node, tag)]
        return nodes

    def substitute_classes(self, node: Node, name: str) -> list[str]:
        """Return the rare classes that take the place of this one in records that are otherwise built the same."""
        key = (node.tags, node.position, name)
        if key not in self._substitutes:
            self._substitutes[key] = self._find_substitutes(node, name)
        return self._substitutes[key]

    def _find_substitutes(self, node: Node, name: str) -> list[str]:
        if node.parent is None:
            return []
        structure = _structure(node.parent, node)
        with_name = 0
        beside: set[str] = set()
        instead: Counter[str] = Counter()
        for parent in self.at(node.tags[:-1]):
            children = self.children(parent, node.tag)
            classes = {other for child in children for other in child.classes}
            if name in classes:
                with_name += 1
                beside |= classes
            elif len(children) >= node.position:
                twin = children[node.position - 1]
                if _structure(parent, twin) == structure:
                    instead.update(twin.classes[:1])
        return [other for other, count in instead.items() if other not in beside and count * 3 <= with_name]

    def at(self, tags: tuple[str, ...]) -> list[Node]:
        """Return the nodes of all the pages that have these tags from the root down."""
        return self.below([self._nodes[root] for root in self.roots], tags[1:])
