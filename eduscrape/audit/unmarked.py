"""Data that was learned from a page with no markup. It never counts towards the tags or the score."""

from dataclasses import dataclass
from typing import NamedTuple

from eduscrape.extract.records import DataRow


class Suggestion(NamedTuple):
    #: The first record with the attributes added.
    html: str
    line: int | None
    #: Where that record's element is. None if it has no element of its own, or its values have none.
    xpath: str | None
    #: The attribute for each part: by its path from the record, or else by its label.
    placements: dict[str, str]


@dataclass
class UnmarkedData:
    type: str
    records: list[DataRow]
    suggestion: Suggestion
    confidence: float
