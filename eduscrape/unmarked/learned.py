"""What a section publishes without markup. It never counts towards the tags or the score."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from eduscrape.catalogue.model import Pair
from eduscrape.extract.rows import Row
from eduscrape.extract.values import Value
from eduscrape.layout.cells import Cell

Obstacle = Literal["file", "unread", "script", "hidden", "frame", "picture"]
Verdict = Literal["published", "wrong", "not_due", "lacking"]


class Unread(NamedTuple):
    """Something that may give an item, and that we did not read."""

    obstacle: Obstacle
    #: The address of a file or a page. It is empty for what stands on the section's own page.
    url: str = ""
    #: The link, the picture, the frame or the hidden text.
    cell: Cell | None = None


class Doubt(NamedTuple):
    """The best candidate for an item that is neither confirmed nor surely lacking."""

    cell: Cell
    confidence: float


class Decision(NamedTuple):
    """What became of one correction."""

    pair: Pair
    verdict: Verdict
    by: str | None
    note: str | None
    quoted: list[str]
    #: Whether it is meant for every site, so that it is no fault of it to match nothing on this one.
    is_shared: bool
    #: False if what it quotes is no longer there.
    holds: bool
    #: Where it shows the item to be.
    place: Cell | None


@dataclass
class Learned:
    standalone: dict[str, list[Value[Cell]]] = field(default_factory=dict)
    rows: dict[str, list[Row[Cell]]] = field(default_factory=dict)
    #: Rows that have some markup, read again for their unmarked fields. They give no records of their own.
    marked_rows: dict[str, list[Row[Cell]]] = field(default_factory=dict)
    #: For each of those, in the page's order, the texts of the fields that have no tag of any edition.
    untagged: dict[Row[Cell], dict[str, str]] = field(default_factory=dict)
    #: The row tags that the section says it has none of, and the words that say so.
    denied_rows: dict[str, Cell] = field(default_factory=dict)
    #: The rows of a table that say so in each cell. They give no records.
    absent_rows: dict[str, list[Row[Cell]]] = field(default_factory=dict)
    #: Likewise the words that deny what cannot be absent. They give no records, and get no tags.
    doubtful_denials: dict[str, Cell] = field(default_factory=dict)
    #: What is read in a text that is marked as another item. It counts for disclosure, as it would with no markup.
    #: It gives no records, and gets no tags.
    covered_values: dict[str, list[Value[Cell]]] = field(default_factory=dict)
    covered_rows: dict[str, list[Row[Cell]]] = field(default_factory=dict)
    #: The rows of linked files. They are kept apart, since no tag can be put on them.
    file_rows: dict[str, list[Row[Cell]]] = field(default_factory=dict)
    #: For a row, the rows of files and pages that repeat it and may say more. They give no records of their own.
    repeats: dict[Row[Cell], list[Row[Cell]]] = field(default_factory=dict)
    #: By stand-alone tag or row tag, where else it may be.
    unreadable: dict[str, list[Unread]] = field(default_factory=dict)
    #: By stand-alone tag or row tag, the chance that what was confirmed is read rightly.
    confidence: dict[str, float] = field(default_factory=dict)
    unsure: dict[Pair, Doubt] = field(default_factory=dict)
    #: A notice that stands in place of an e-mail address until a script writes it.
    cloaked_email: Cell | None = None
    #: The marked values and rows that a visitor has no way to see.
    concealed: set[Cell] = field(default_factory=set)
    #: By the number of each correction among the section's.
    decisions: dict[int, Decision] = field(default_factory=dict)
    #: The values and rows that a person has pointed at.
    vouched: set[Cell] = field(default_factory=set)
    #: The marked values and rows that a person has called something else, each with its tag.
    forbidden_marks: set[tuple[Cell, str]] = field(default_factory=set)

    def add_unreadable(self, tags: Iterable[str], unread: Unread) -> None:
        for tag in tags:
            self.unreadable.setdefault(tag, []).append(unread)

    def candidates_for(self, pair: Pair) -> list[Cell]:
        """Return the places that may give an item, though they were not confirmed or not read."""
        parent, tag = pair
        doubt = self.unsure.get(pair)
        leads = [unread.cell for unread in self.unreadable.get(parent or tag, ()) if unread.cell]
        return [doubt.cell, *leads] if doubt else leads

    def mark_read(self, tag: str, url: str) -> None:
        if left := [unread for unread in self.unreadable.pop(tag, ()) if unread.url != url]:
            self.unreadable[tag] = left
