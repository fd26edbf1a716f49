"""The paper's steps 1 and 2: each node's path and signature."""

import re
from collections import Counter, defaultdict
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


def _build(parent: Node, but: Node) -> object:
    children = parent.element.iterchildren("*")
    return parent.classes, [(child.tag, child is but.element or child.get("class")) for child in children]


class Nodes:
    """The nodes of some pages, made only for the elements that are asked about."""

    def __init__(self, roots: list[Element]) -> None:
        self.roots = roots
        self.grids = Grids()
        self._nodes: dict[Element, Node] = {root: Node(root, None, tag_of(root), 1, (tag_of(root),)) for root in roots}
        self._children: dict[Node, dict[str, list[Node]]] = {}
        self._stand_ins: dict[object, list[str]] = {}

    def of(self, element: Element) -> Node:
        if element not in self._nodes:
            ancestors = []
            for ancestor in element.iterancestors():
                ancestors.append(ancestor)
                if ancestor in self._nodes:
                    break
            for ancestor in reversed(ancestors):
                self.children(self._nodes[ancestor], "")
        return self._nodes[element]

    def children(self, parent: Node, tag: str) -> list[Node]:
        if parent not in self._children:
            by_tag: dict[str, list[Node]] = defaultdict(list)
            for element in parent.element.iterchildren("*"):
                siblings = by_tag[name := tag_of(element)]
                tags = siblings[0].tags if siblings else (*parent.tags, name)
                siblings.append(node := Node(element, parent, name, len(siblings) + 1, tags))
                self._nodes[element] = node
            self._children[parent] = dict(by_tag)
        return self._children[parent].get(tag, [])

    def same_tag_siblings(self, node: Node) -> list[Node]:
        """The node and its siblings with the same tag."""
        return self.children(node.parent, node.tag) if node.parent else [node]

    def below(self, nodes: list[Node], tags: tuple[str, ...]) -> list[Node]:
        for tag in tags:
            nodes = [child for node in nodes for child in self.children(node, tag)]
        return nodes

    def stand_ins(self, node: Node, name: str) -> list[str]:
        """The rare classes that take the place of this one in records that are otherwise built the same."""
        if (key := (node.tags, node.position, name)) not in self._stand_ins and node.parent:
            build, having = _build(node.parent, node), 0
            found: Counter[str] = Counter()
            beside: set[str] = set()
            for parent in self.at(node.tags[:-1]):
                children = self.children(parent, node.tag)
                if any(name in child.classes for child in children):
                    having += 1
                    beside.update(other for child in children for other in child.classes)
                elif len(children) >= node.position and _build(parent, twin := children[node.position - 1]) == build:
                    found.update(twin.classes[:1])
            self._stand_ins[key] = [other for other, n in found.items() if other not in beside and n * 3 <= having]
        return self._stand_ins.get(key, [])

    def at(self, tags: tuple[str, ...]) -> list[Node]:
        return self.below([self._nodes[root] for root in self.roots], tags[1:])
