"""Step 4: counting tags by (parent, tag)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from eduscrape.catalogue.model import Catalogue, Pair
from eduscrape.markup.tree import ROOT, TagTree


@dataclass(slots=True, eq=False)
class _Place:
    """Tags with the same signatures inside the same row tags count alike, so each such case is worked out once."""

    pairs: list[Pair]
    #: The names of the row tags that enclose its children, nearest first.
    rows: tuple[str, ...]
    children: "dict[tuple[str, ...], _Place]"
    count: int = 0


def count_tags(tree: TagTree, catalogue: Catalogue) -> Counter[Pair]:
    roots: set[str] = set()
    places: list[_Place] = []
    place_of = [_Place([], (), {})] * (len(tree.tags) + 1)  # The last stands for ROOT.
    children_by_rows = {place_of[ROOT].rows: place_of[ROOT].children}

    for index, tag in enumerate(tree.tags):
        outer = place_of[tree.parents[index]]
        place = outer.children.get(tag.signatures)
        if place is None:
            pairs: list[Pair] = []
            row_roots = len(roots & catalogue.row_names)
            for name in tag.signatures:
                parent = nearest_parent(name, outer.rows, catalogue)
                if parent in roots:  # 4.2.2
                    pairs.append((parent, name))
                else:  # 4.2.1, and the remark: there is only one level, so the child of a child counts as a root.
                    pairs.append((None, name))
                    roots.add(name)
            rows = tuple(
                dict.fromkeys([*(name for name in tag.signatures if name in catalogue.row_names), *outer.rows])
            )
            places.append(place := _Place(pairs, rows, children_by_rows.setdefault(rows, {})))
            if len(roots & catalogue.row_names) == row_roots:
                outer.children[tag.signatures] = place
            else:  # A new root can change how the tags after it are counted.
                for children in children_by_rows.values():
                    children.clear()
        place.count += 1
        place_of[index] = place

    counts: Counter[Pair] = Counter()
    for place in places:
        counts.update(dict.fromkeys(place.pairs, place.count))
    return counts


def nearest_parent(name: str, enclosing_rows: Iterable[str], catalogue: Catalogue) -> str | None:
    """Step 4.1.1: the first of the enclosing row tags, nearest first, that some section gives as this name's parent."""
    if possible := catalogue.possible_parents.get(name):
        for row in enclosing_rows:
            if row in possible:
                return row
    return None


def find_parents(
    tree: TagTree, names: Sequence[Sequence[str]], catalogue: Catalogue
) -> Iterator[tuple[int, str, str | None, int]]:
    """For each name of each tag, yield ``(index, name, parent's name, parent's index)``."""
    # Handing the enclosing rows down to each child spares a walk up the tree, which deep nesting makes slow.
    inside: list[dict[str, int]] = [{}] * (len(names) + 1)  # The last stands for ROOT.
    for index, ancestor in enumerate(tree.parents):
        enclosing = inside[index] = inside[ancestor]
        for name in names[index]:
            parent = nearest_parent(name, enclosing, catalogue)
            yield index, name, parent, ROOT if parent is None else enclosing[parent]
        if not catalogue.row_names.isdisjoint(names[index]):
            own = {name: index for name in names[index] if name in catalogue.row_names}
            inside[index] = own | {row: at for row, at in enclosing.items() if row not in own}
