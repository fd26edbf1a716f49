"""Which step of a path repeats from record to record, and which steps lead from a record to its field.

The paper drops the last position of a path. That is right for a list, but would merge the columns of a table.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from eduscrape.learn.grid import CELLS
from eduscrape.learn.groups import Match
from eduscrape.learn.label_predicates import label_of
from eduscrape.learn.signatures import Node, Nodes
from eduscrape.learn.xpaths import name_test

LIST_ITEMS = frozenset({"li", "option", "tr"})
#: The depth of the root, which is the record of a page that holds only one.
WHOLE_PAGE = 0
_SAMPLE = 200


@dataclass(frozen=True)
class Repetition:
    record_depth: int
    #: The depths at which the field is told from its siblings by a label.
    labelled: frozenset[int]


def find_repeating_step(field: str, group: Sequence[Match], nodes: Nodes, is_only_field: bool) -> Repetition:
    """Return which ancestor of the field's matches in this group is their record."""
    by_field: dict[str, list[Match]] = defaultdict(list)
    for match in group:
        if len(by_field[match.field]) < _SAMPLE:
            by_field[match.field].append(match)
    return _RecordSearch(by_field.pop(field), list(by_field.values()), nodes, is_only_field).run()


class _Role(Enum):
    """What a step on the way to a field's values is."""

    RECORD = auto()
    #: Told from its siblings by a label.
    LABELLED = auto()
    #: In the same place in every record.
    FIXED = auto()
    UNDECIDED = auto()


class _RecordSearch:
    """Goes up from a field's matches, a step at a time, until it reaches their record."""

    def __init__(self, own: list[Match], rivals: list[list[Match]], nodes: Nodes, is_only_field: bool) -> None:
        self.own = own
        #: The other fields in the group that no step so far has told from this one.
        self.rivals = rivals
        self.nodes = nodes
        self.is_only_field = is_only_field
        self.leaf = own[0].node

    def run(self) -> Repetition:
        labelled: set[int] = set()
        undecided = []
        for depth in range(len(self.leaf.tags) - 1, 1, -1):
            role = self._role(depth)
            if role is _Role.RECORD:
                return Repetition(depth, frozenset(labelled))
            if role is _Role.LABELLED:
                labelled.add(depth)
            elif role is _Role.UNDECIDED:
                undecided.append(depth)
            self.rivals = [rival for rival in self.rivals if not self._are_apart(rival, depth)]
        return Repetition(self._guess_record_depth(undecided), frozenset(labelled))

    def _role(self, depth: int) -> _Role:
        tag = self.leaf.tags[depth]
        if tag in CELLS and not self._is_gallery(depth):
            return _Role.FIXED
        if self._varies_among_siblings(depth):
            if tag == "tr" or not self._is_line_of_card(depth):
                return _Role.RECORD
        elif self._is_labelled(depth):
            return _Role.LABELLED
        if self._keeps_its_place(depth) or self._separates_fields(depth):
            return _Role.FIXED
        if self._repeats_by_nature(depth):
            return _Role.RECORD
        return _Role.UNDECIDED

    def _guess_record_depth(self, undecided: list[int]) -> int:
        """Return the depth of a card, or failing that of any node that repeats, where too few values show it."""
        cards = [depth for depth in undecided if depth < len(self.leaf.tags) - 1 and self.leaf.path[depth].classes]
        for depth in (*cards, *undecided):
            if self._repeats_on_page(depth):
                return depth
        return WHOLE_PAGE

    def _varies_among_siblings(self, depth: int) -> bool:
        """Return whether different known values stand in sibling nodes at this depth."""
        seen: dict[Node, Match] = {}
        for match in self.own:
            first = seen.setdefault(match.node.path[depth - 1], match)
            if first.value != match.value and first.node.path[depth] is not match.node.path[depth]:
                return True
        return False

    def _is_gallery(self, depth: int) -> bool:
        """Return whether the cells each hold a whole card, rather than one column of a row."""
        grid = self.nodes.grids.of_row(self.leaf.path[depth - 1].element)
        is_inside = depth < len(self.leaf.tags) - 1 and bool(self.leaf.classes)
        return is_inside and grid is not None and not grid.header_rows and self._varies_among_siblings(depth)

    def _is_labelled(self, depth: int) -> bool:
        """Return whether one label names the node at this depth for every match."""
        labels = [label_of(match.node.path[depth], match, self.nodes) for match in self.own]
        label = labels[0]
        if label is None or any(other is None or other.text != label.text for other in labels):
            return False
        node = self.leaf.path[depth]
        step = name_test(node.tag) + label.predicate
        if len(self.leaf.path[depth - 1].element.xpath(step)) > 1:  # The first label of every card names no card.
            return False
        if label.is_evident:
            return True
        # Otherwise it may be a value that happens to stand first. A label has siblings, and is in most records.
        if len(self.nodes.same_tag_siblings(node)) < 2:
            return False
        if self._has_rival_apart(depth):
            return True
        parents = self._parents(depth)
        having = sum(bool(parent.element.xpath(step)) for parent in parents)
        return having > 1 and having * 4 >= len(parents) * 3

    def _keeps_its_place(self, depth: int) -> bool:
        """Return whether the value has one position under several parents, as a card's second line does."""
        tag = self.leaf.tags[depth]
        if tag == "tr" or self._is_card(depth):
            return False
        counts = self._parents_per_position(depth)
        if len(counts) > 1:
            return False
        [count] = counts
        if tag not in LIST_ITEMS:
            return count > 1
        if self.is_only_field:
            return count > 2
        # Lists of one length in card after card are not lists of values, but a line for each field.
        lengths = [len(self.nodes.children(parent, tag)) for parent in self._parents(depth)]
        return count > 1 or (len(lengths) > 2 and len(set(lengths)) == 1)

    def _is_line_of_card(self, depth: int) -> bool:
        """Return whether the value has a usual position, and another field has its own. A post may recur as a rank."""
        return not self._is_card(depth) and max(self._parents_per_position(depth)) > 1 and self._has_rival_apart(depth)

    def _parents_per_position(self, depth: int) -> list[int]:
        """Return, for each position that the matches have at this depth, under how many parents they have it."""
        parents: dict[int, set[Node]] = defaultdict(set)
        for match in self.own:
            parents[match.node.path[depth].position].add(match.node.path[depth - 1])
        return list(map(len, parents.values()))

    def _parents(self, depth: int) -> list[Node]:
        """Return a sample of the nodes that have the tags of the parent at this depth."""
        return self.nodes.at(self.leaf.tags[:depth])[:_SAMPLE]

    def _repeats_by_nature(self, depth: int) -> bool:
        tag = self.leaf.tags[depth]
        if (grid := self.nodes.grids.of_row(self.leaf.path[depth].element)) and grid.header_rows:
            return True
        varies = len(self._positions(self.own, depth)) > 1
        return self._is_card(depth) or ((tag in LIST_ITEMS or varies) and self._repeats_on_page(depth))

    def _is_card(self, depth: int) -> bool:
        node = self.leaf.path[depth]
        return node is not self.leaf and bool(node.classes) and len(node.element) > 1 and self._repeats_on_page(depth)

    def _separates_fields(self, depth: int) -> bool:
        """Return whether another field stands in a sibling. In a lone list that is a conflict rather than a record."""
        if not self._has_rival_apart(depth):
            return False
        tag = self.leaf.tags[depth]
        if tag == "li":
            return any(map(self._repeats_on_page, range(2, depth)))
        return tag not in LIST_ITEMS

    def _has_rival_apart(self, depth: int) -> bool:
        return any(self._are_apart(rival, depth) for rival in self.rivals)

    def _are_apart(self, rival: list[Match], depth: int) -> bool:
        return self._positions(self.own, depth).isdisjoint(self._positions(rival, depth))

    @staticmethod
    def _positions(matches: list[Match], depth: int) -> set[int]:
        return {match.node.path[depth].position for match in matches}

    def _repeats_on_page(self, depth: int) -> bool:
        """Return whether some sibling at this depth has the same build, down to the leaf."""
        return any(self._has_like_sibling(match.node, depth) for match in self.own[:3])

    def _has_like_sibling(self, leaf: Node, depth: int) -> bool:
        node = leaf.path[depth]
        for sibling in self.nodes.same_tag_siblings(node)[:_SAMPLE]:
            shares_class = sibling.classes == node.classes or not set(sibling.classes).isdisjoint(node.classes)
            if sibling is node or not (shares_class or node.tag in LIST_ITEMS):
                continue
            for other in self.nodes.below([sibling], leaf.tags[depth + 1 :]):
                if node is leaf or other.tag in CELLS or other.classes == leaf.classes:
                    return True
        return False
