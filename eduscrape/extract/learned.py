"""What a section publishes without markup. It never counts towards the tags or the score."""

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
    #: The row tags that the section says it has none of, and the words that say so.
    denied_rows: dict[str, Cell] = field(default_factory=dict)
    #: The rows of a table that say so in each cell. They give no records.
    absent_rows: dict[str, list[Row[Cell]]] = field(default_factory=dict)
    #: The tags that it gives only as a picture, a frame, a file or a page that was not read.
    unreadable: set[str] = field(default_factory=set)
    #: Those of them that it gives as a picture, and that picture.
    pictured: dict[str, Block] = field(default_factory=dict)
    #: Whether it has any text of its own besides titles and filler.
    has_content: bool = False
