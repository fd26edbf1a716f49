"""The ``records`` of a section: its data as rows, however it was read."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from eduscrape.catalogue.model import Section
from eduscrape.catalogue.phrases import words
from eduscrape.extract.marks import SectionMarks
from eduscrape.extract.money_units import UnitFinder, is_bare_sum, money_tags
from eduscrape.extract.rows import Row
from eduscrape.extract.values import CellT, Value
from eduscrape.layout.document import Document

Source = Literal["markup", "learned", "document"]
Typed = int | float | str | list[str]
STANDALONE_TYPE = "section"


class DataRow(TypedDict):
    type: str
    url: str
    source: Source
    fields: dict[str, str | None]
    links: dict[str, list[str]]
    placeholder: NotRequired[bool]
    absent: NotRequired[list[str]]
    typed: NotRequired[dict[str, Typed]]
    #: The texts that a marked row shows for fields that it does not mark.
    unmarked: NotRequired[dict[str, str]]
    #: For a sum that is a bare number, the unit that its label, column or title states.
    units: NotRequired[dict[str, str]]


def extract_records(marks: SectionMarks, section: Section) -> list[DataRow]:
    rows = {kind: marks.all_rows(kind) for kind in section.rows}
    return list(build_records(section, "markup", marks.standalone, rows))


def add_marked_units(records: Iterable[DataRow], layouts: Mapping[str, Callable[[], Document | None]]) -> None:
    """Give marked sums their units. ``layouts`` reads the page at each address, since markup knows no columns."""

    @cache
    def finder_of(url: str) -> UnitFinder | None:
        document = layouts[url]() if url in layouts else None
        return UnitFinder(document) if document else None

    for record in records:
        for name, text in _bare_sums(record):
            finder = finder_of(record["url"])
            unit = finder.unit_of_marked(name, text) if finder else None
            if unit:
                record.setdefault("units", {})[name] = unit


def build_records(
    section: Section,
    source: Source,
    standalone: Mapping[str, Sequence[Value[CellT]]],
    rows: Mapping[str, Sequence[Row[CellT]]],
) -> Iterator[DataRow]:
    names = [
        entry.tag
        for entry in section.entries.values()
        if entry.parent is None and entry.kind != "row" and entry.tag not in words("markup.furniture_tags")
    ]
    finder_of = cache(UnitFinder)
    if first := next((standalone[name][0] for name in names if name in standalone), None):
        record = _record(STANDALONE_TYPE, first.cell.content.url, source, names, standalone)
        _add_units(record, standalone, finder_of)
        yield record
    for row_type, entries in section.rows.items():
        names = [entry.tag for entry in entries if entry.kind != "row"]
        has_sums = not money_tags().isdisjoint(names)
        for row in rows.get(row_type, ()):
            record = _record(row_type, row.cell.content.url, source, names, row.fields)
            if row.is_placeholder:
                record["placeholder"] = True
            if has_sums:
                _add_units(record, row.fields, finder_of)
            yield record


def _add_units(
    record: DataRow, found: Mapping[str, Sequence[Value[CellT]]], finder_of: Callable[[Document], UnitFinder]
) -> None:
    for name, _ in _bare_sums(record):
        cell = found[name][0].cell
        unit = finder_of(cell.content).unit_of(cell) if isinstance(cell.content, Document) else None
        if unit:
            record.setdefault("units", {})[name] = unit


def _bare_sums(record: DataRow) -> Iterator[tuple[str, str]]:
    for name in sorted(money_tags().intersection(record["fields"])):
        text = record["fields"][name]
        if text and is_bare_sum(text):
            yield name, text


def _record(
    row_type: str, url: str, source: Source, names: Iterable[str], found: Mapping[str, Sequence[Value[CellT]]]
) -> DataRow:
    fields: dict[str, str | None] = {}
    links = {}
    for name in names:
        if name not in found:
            fields[name] = None
            continue
        fields[name] = "\n".join([value.text for value in found[name] if value.text])
        urls = [url for value in found[name] if value.hrefs for url in value.urls]
        if urls:
            links[name] = list(dict.fromkeys(urls))
    return {"type": row_type, "url": url, "source": source, "fields": fields, "links": links}
