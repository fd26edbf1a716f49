"""Step 3: the lightweight tree, in which only marked tags remain."""

from collections.abc import Iterable
from dataclasses import dataclass

from eduscrape.markup.page import MarkedTag, Page

ROOT = -1


@dataclass(frozen=True, slots=True)
class TagTree:
    """The tags of a section's pages in document order, so a parent always comes before its children."""

    tags: list[MarkedTag]
    #: For each tag, the index of its nearest marked ancestor, or ``ROOT``.
    parents: list[int]

    def children(self, parent: int) -> list[int]:
        return [index for index, found in enumerate(self.parents) if found == parent]


def build_tree(pages: Iterable[Page]) -> TagTree:
    """Link each tag to its nearest marked ancestor (3.1), and put the tags of all pages in one list (3.2)."""
    tags = [tag for page in pages for tag in page.tags]
    parents = []
    parent_at_depth = [ROOT] * (len(tags) + 1)
    for index, tag in enumerate(tags):
        parents.append(parent_at_depth[tag.depth])
        parent_at_depth[tag.depth + 1] = index
    return TagTree(tags, parents)
