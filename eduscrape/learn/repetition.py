"""Which step of a path repeats from record to record, and which steps lead from a record to its field.

The paper drops the last position of a path. That is right for a list, but would merge the columns of a table.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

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
    by_field: dict[str, list[Match]] = defaultdict(list)
    for match in group:
        if len(by_field[match.field]) < _SAMPLE:
            by_field[match.field].append(match)
    return _Search(by_field.pop(field), list(by_field.values()), nodes, is_only_field).run()


class _Search:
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
            tag = self.leaf.tags[depth]
            runs_down = self._runs_down(depth)
            if tag in CELLS and not self._is_gallery(depth):
                pass
            elif not runs_down and self._is_labelled(depth):
                labelled.add(depth)
            elif runs_down and not (tag != "tr" and self._keeps_its_place(depth, strictly=False)):
                return Repetition(depth, frozenset(labelled))
            elif self._keeps_its_place(depth) or self._parts_fields(depth):
                pass
            elif self._repeats_by_nature(depth):
                return Repetition(depth, frozenset(labelled))
            else:
                undecided.append(depth)
            self.rivals = [rival for rival in self.rivals if not self._are_apart(rival, depth)]
        # Too few values to show what repeats, so go by the page: a card, or failing that the node itself.
        inner = [depth for depth in undecided if depth < len(self.leaf.tags) - 1 and self.leaf.path[depth].classes]
        depth = next(filter(self._has_likes, [*inner, *undecided]), WHOLE_PAGE)
        return Repetition(depth, frozenset(labelled))

    def _runs_down(self, depth: int) -> bool:
        """Whether different known values stand in sibling nodes at this depth."""
        seen: dict[Node, Match] = {}
        for match in self.own:
            first = seen.setdefault(match.node.path[depth - 1], match)
            if first.value != match.value and first.node.path[depth] is not match.node.path[depth]:
                return True
        return False

    def _is_gallery(self, depth: int) -> bool:
        """Cells that each hold a whole card, rather than one column of a row."""
        grid = self.nodes.grids.of_row(self.leaf.path[depth - 1].element)
        is_inside = depth < len(self.leaf.tags) - 1 and bool(self.leaf.classes)
        return is_inside and grid is not None and not grid.header_rows and self._runs_down(depth)

    def _is_labelled(self, depth: int) -> bool:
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
        parents = self.nodes.at(self.leaf.tags[:depth])[:_SAMPLE]
        having = sum(bool(parent.element.xpath(step)) for parent in parents)
        has_rival = any(self._are_apart(rival, depth) for rival in self.rivals)
        return len(self.nodes.same_tag_siblings(node)) > 1 and (
            has_rival or (having > 1 and having * 4 >= len(parents) * 3)
        )

    def _keeps_its_place(self, depth: int, *, strictly: bool = True) -> bool:
        """Whether the value has one position under several parents, as a card's second line does."""
        tag = self.leaf.tags[depth]
        if tag == "tr" or self._is_card(depth):
            return False
        parents_at: dict[int, set[Node]] = defaultdict(set)
        for match in self.own:
            parents_at[match.node.path[depth].position].add(match.node.path[depth - 1])
        counts = sorted(map(len, parents_at.values()))
        if not strictly:  # A post may recur further down a card as a rank. Another field's place shows it is a card.
            return counts[-1] > 1 and any(self._are_apart(rival, depth) for rival in self.rivals)
        if len(counts) > 1 or tag not in LIST_ITEMS:
            return len(counts) == 1 and counts[0] > 1
        # Lists of one length in card after card are not lists of values, but a line for each field.
        lengths = [len(self.nodes.children(parent, tag)) for parent in self.nodes.at(self.leaf.tags[:depth])[:_SAMPLE]]
        return counts[0] > 2 or (
            not self.is_only_field and (counts[0] > 1 or (len(lengths) > 2 and len(set(lengths)) == 1))
        )

    def _repeats_by_nature(self, depth: int) -> bool:
        tag = self.leaf.tags[depth]
        if (grid := self.nodes.grids.of_row(self.leaf.path[depth].element)) and grid.header_rows:
            return True
        varies = len(self._positions(self.own, depth)) > 1
        return self._is_card(depth) or ((tag in LIST_ITEMS or varies) and self._has_likes(depth))

    def _is_card(self, depth: int) -> bool:
        node = self.leaf.path[depth]
        return node is not self.leaf and bool(node.classes) and len(node.element) > 1 and self._has_likes(depth)

    def _parts_fields(self, depth: int) -> bool:
        """Whether another field stands in a sibling. In a lone list that is a conflict rather than a record."""
        if not any(self._are_apart(rival, depth) for rival in self.rivals):
            return False
        tag = self.leaf.tags[depth]
        return tag not in LIST_ITEMS or (tag == "li" and any(map(self._has_likes, range(2, depth))))

    def _are_apart(self, rival: list[Match], depth: int) -> bool:
        return self._positions(self.own, depth).isdisjoint(self._positions(rival, depth))

    @staticmethod
    def _positions(matches: list[Match], depth: int) -> set[int]:
        return {match.node.path[depth].position for match in matches}

    def _has_likes(self, depth: int) -> bool:
        """Whether some sibling at this depth has the same build, down to the leaf."""
        return any(self._has_like_sibling(match.node, depth) for match in self.own[:3])

    def _has_like_sibling(self, leaf: Node, depth: int) -> bool:
        node = leaf.path[depth]
        for sibling in self.nodes.same_tag_siblings(node)[:_SAMPLE]:
            shares_class = sibling.classes == node.classes or not set(sibling.classes).isdisjoint(node.classes)
            if sibling is not node and (node.tag in LIST_ITEMS or shares_class):
                others = self.nodes.below([sibling], leaf.tags[depth + 1 :])
                if any(node is leaf or other.tag in CELLS or other.classes == leaf.classes for other in others):
                    return True
        return False
