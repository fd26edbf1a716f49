"""What a section publishes without markup. It never counts towards the tags or the score."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from eduscrape.extract.rows import Row
from eduscrape.extract.values import Value
from eduscrape.layout.cells import Block, Cell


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
    #: The rows of linked files. They are kept apart, since no tag can be put on them.
    file_rows: dict[str, list[Row[Cell]]] = field(default_factory=dict)
    #: For a row, the rows of files that repeat it and may say more. They give no records of their own.
    repeats: dict[Row[Cell], list[Row[Cell]]] = field(default_factory=dict)
    #: The tags that it gives only as a picture, a frame, a file or a page that was not read, and the address of each.
    unreadable: dict[str, set[str]] = field(default_factory=dict)
    #: Those of them that it gives as a picture, and that picture.
    pictured: dict[str, Block] = field(default_factory=dict)
    #: Whether it has any text of its own besides titles and filler.
    has_content: bool = False

    def add_unreadable(self, tags: Iterable[str], url: str) -> None:
        for tag in tags:
            self.unreadable.setdefault(tag, set()).add(url)

    def mark_read(self, tag: str, url: str) -> None:
        if left := self.unreadable.pop(tag, set()) - {url}:
            self.unreadable[tag] = left
