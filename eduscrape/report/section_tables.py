"""The tables of a section in a site's report: its items, and the data that was read."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from eduscrape.audit.record_parts import ChecklistItem
from eduscrape.extract.records import STANDALONE_TYPE, DataRow
from eduscrape.results.record import SectionRecord


class ItemLine(NamedTuple):
    parent: str | None
    tag: str
    #: How many tags the robot records.
    found: int
    #: None for a tag that is not scored.
    item: ChecklistItem | None


class DataTable(NamedTuple):
    type: str
    #: The fields that any row has.
    fields: list[str]
    rows: list[DataRow]

    @property
    def is_standalone(self) -> bool:
        return self.type == STANDALONE_TYPE


def item_lines(record: SectionRecord) -> Iterator[ItemLine]:
    """Yield the recorded tags and those that were sought in vain, each row tag followed by its fields."""
    counts = {(tag["parent"], tag["tag"]): tag["count"] for tag in record["tags"]}
    items = {(item["parent"], item["tag"]): item for item in record.get("checklist", ())}
    pairs = list(dict.fromkeys([*items, *counts]))
    for root in dict.fromkeys(parent or tag for parent, tag in pairs):
        for pair in [(None, root), *(pair for pair in pairs if pair[0] == root)]:
            yield ItemLine(*pair, counts.get(pair, 0), items.get(pair))


def data_tables(record: SectionRecord) -> Iterator[DataTable]:
    by_type: dict[str, list[DataRow]] = {}
    for row in record["records"]:
        if not row.get("placeholder"):
            by_type.setdefault(row["type"], []).append(row)
    for kind, rows in by_type.items():
        names = dict.fromkeys(chain.from_iterable(row["fields"] for row in rows))
        fields = [name for name in names if _is_in_any_row(name, rows)]
        if fields:
            yield DataTable(kind, fields, rows)


def _is_in_any_row(field: str, rows: list[DataRow]) -> bool:
    return any(row["fields"].get(field) is not None for row in rows)
