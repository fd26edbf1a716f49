"""Step 4: counting tags by (parent, tag)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from eduscrape.catalogue.model import Catalogue, Pair
from eduscrape.markup.tree import ROOT, TagTree


def count_tags(tree: TagTree, catalogue: Catalogue) -> Counter[Pair]:
    """Return how many tags each ``(parent, tag)`` has. The parent of a root is None."""
    counts: Counter[Pair] = Counter()
    for _, name, parent, _ in find_parents(tree, [tag.signatures for tag in tree.tags], catalogue):
        if parent is not None and (None, parent) in counts:  # 4.2.2
            counts[parent, name] += 1
        else:  # 4.2.1, and the remark: there is only one level, so the child of a child counts as a root.
            counts[None, name] += 1
    return counts


def find_parents(
    tree: TagTree, names: Sequence[Sequence[str]], catalogue: Catalogue
) -> Iterator[tuple[int, str, str | None, int]]:
    """Yield ``(index, name, parent's name, parent's index)`` for each name of each tag."""
    # Each tag hands the enclosing row tags down, nearest first, since a walk up a deep tree would be slow.
    rows_inside: dict[int, dict[str, int]] = {ROOT: {}}
    for index, ancestor in enumerate(tree.parents):
        enclosing = rows_inside[index] = rows_inside[ancestor]
        for name in names[index]:
            parent = _nearest_parent(name, enclosing, catalogue)
            yield index, name, parent, ROOT if parent is None else enclosing[parent]
        if not catalogue.row_names.isdisjoint(names[index]):
            own = {name: index for name in names[index] if name in catalogue.row_names}
            rows_inside[index] = own | {row: at for row, at in enclosing.items() if row not in own}


def _nearest_parent(name: str, enclosing_rows: Iterable[str], catalogue: Catalogue) -> str | None:
    """Step 4.1.1. Return the first of the enclosing row tags that some section gives as this name's parent."""
    possible = catalogue.possible_parents.get(name, ())
    for row in enclosing_rows:
        if row in possible:
            return row
    return None
