"""Step 4: counting tags by (parent, tag)."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from eduscrape.catalogue.model import Catalogue, Pair
from eduscrape.markup.tree import ROOT, TagTree

#: The nearest enclosing tag of each name that can be a parent: its index and, negated, its place in the attribute.
_Enclosing = Mapping[str, tuple[int, int]]


def count_tags(tree: TagTree, catalogue: Catalogue) -> Counter[Pair]:
    counts: Counter[Pair] = Counter()
    roots = set()
    for _, name, parent, _ in find_parents(tree, [tag.signatures for tag in tree.tags], catalogue):
        if parent in roots:  # 4.2.2
            counts[parent, name] += 1
        else:  # 4.2.1, and the remark: there is only one level, so the child of a child is counted as a root.
            counts[None, name] += 1
            roots.add(name)
    return counts


def find_parents(
    tree: TagTree, names: Sequence[Sequence[str]], catalogue: Catalogue
) -> Iterator[tuple[int, str, str | None, int]]:
    """Step 4.1.1. For each name of each tag, yield ``(index, name, parent's name, parent's index)``."""
    possible_parents, row_names = catalogue.possible_parents, catalogue.row_names
    # Handing this down from parent to child spares a walk up the tree, which deep nesting would make quadratic.
    inside: list[_Enclosing] = []
    nothing: _Enclosing = {}
    for index, ancestor in enumerate(tree.parents):
        enclosing = handed_down = nothing if ancestor == ROOT else inside[ancestor]
        for name in names[index]:
            parent = None
            if enclosing and (candidates := possible_parents.get(name)):
                for row in enclosing:
                    if row in candidates and (parent is None or enclosing[row] > enclosing[parent]):
                        parent = row
            yield index, name, parent, ROOT if parent is None else enclosing[parent][0]
            if name in row_names:
                handed_down = {**handed_down, name: (index, -names[index].index(name))}
        inside.append(handed_down)
