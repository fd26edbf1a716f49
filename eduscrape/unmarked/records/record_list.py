"""The one form of a list, whether it is a table or cards: records, and slots that hold a cell of each."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from eduscrape.layout.cells import Cell
from eduscrape.unmarked.targets import Field
from eduscrape.unmarked.text.sentences import answers_none

_MOST_SAMPLES = 60


@dataclass(eq=False)
class Slot:
    """A table's column, or the cells of cards that have the same label, shape or place."""

    #: Its column, or its distance from the name that opens its card.
    place: int
    #: The headings over it from the top down, or its label.
    labels: Sequence[str] = ()
    #: By the record's index.
    cells: dict[int, Cell] = field(default_factory=dict)
    #: The field by whose values or pattern its cells were picked out.
    found_as: Field | None = None
    #: Whether its cells are the names that open cards.
    is_name: bool = False
    #: The cell of its lowest heading, if it is a column.
    heading: Cell | None = None

    @cached_property
    def samples(self) -> list[str]:
        """Some of its texts, without those that say «нет»."""
        cells = list(self.cells.values())
        texts = (cell.text for cell in cells[:: len(cells) // _MOST_SAMPLES + 1])
        return [text for text in texts if text and not answers_none(text)]

    @cached_property
    def is_numeric(self) -> bool:
        return bool(self.samples) and all(sum(map(str.isalpha, text)) <= 2 for text in self.samples)


class Record(NamedTuple):
    extent: Cell
    #: The heading or the table's subheading that it stands under.
    group: Cell | None = None
    #: Whether it is one of several like entries.
    is_entry: bool = True
    #: Whether it is a heading with nothing under it.
    is_title: bool = False


@dataclass(eq=False)
class RecordList:
    records: list[Record]
    slots: list[Slot]
    is_table: bool = False
    #: The texts above it, the nearest first.
    titles: Sequence[str] = ()
