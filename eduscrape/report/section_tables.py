"""The tables of a section in a site's report: its items, and the data that was read."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from eduscrape.audit.record_parts import ChecklistItem
from eduscrape.extract.records import STANDALONE_TYPE, DataRow
from eduscrape.results.record import SectionRecord, checklist_of
from eduscrape.results.teachers import rows_by_person, staff_section
from eduscrape.results.typed_rows import with_types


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
    #: How many rows the site has, which is more where it repeats a teacher.
    rows_on_site: int

    @property
    def is_standalone(self) -> bool:
        return self.type == STANDALONE_TYPE


def item_lines(record: SectionRecord) -> Iterator[ItemLine]:
    """Yield the recorded tags and those that were sought in vain, each row tag followed by its fields."""
    counts = {(tag["parent"], tag["tag"]): tag["count"] for tag in record["tags"]}
    items = checklist_of(record)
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
        if not fields:
            continue
        shown = _each_teacher_once(rows) if record["section"] == staff_section() else rows
        yield DataTable(kind, fields, shown, len(rows))


def _each_teacher_once(rows: list[DataRow]) -> list[DataRow]:
    """Return the rows, with those of one teacher as one. A university lists a teacher again under every programme."""
    firsts = {number: own[0] for own in rows_by_person(with_types(rows, staff_section())) for number in own}
    by_person: dict[tuple[int, str], list[DataRow]] = {}
    for number, row in enumerate(rows):
        by_person.setdefault((firsts.get(number, number), row["source"]), []).append(row)
    return [_joined(own) for own in by_person.values()]


def _joined(rows: list[DataRow]) -> DataRow:
    """Return the first row, with each distinct text and link that the others have."""
    fields, links = dict(rows[0]["fields"]), {}
    for name in fields:
        texts = dict.fromkeys(text for row in rows if (text := row["fields"].get(name)))
        fields[name] = "\n".join(texts) or fields[name]
        links[name] = list(dict.fromkeys(url for row in rows for url in row["links"].get(name, ())))
    return {**rows[0], "fields": fields, "links": links}


def _is_in_any_row(field: str, rows: list[DataRow]) -> bool:
    return any(row["fields"].get(field) is not None for row in rows)
