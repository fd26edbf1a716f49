"""The ``records`` of a section: its marked data as rows."""

from collections.abc import Iterable, Mapping
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from eduscrape.catalogue.model import Section
from eduscrape.catalogue.phrases import words
from eduscrape.extract.marks import SectionMarks
from eduscrape.extract.values import Value

STANDALONE_TYPE = "section"


class DataRow(TypedDict):
    type: str
    url: str
    source: Literal["markup", "learned"]
    fields: dict[str, str | None]
    links: dict[str, list[str]]
    placeholder: NotRequired[bool]


def extract_records(marks: SectionMarks, section: Section) -> list[DataRow]:
    records = []
    standalone = [
        entry.tag
        for entry in section.entries.values()
        if entry.parent is None and entry.kind != "row" and entry.tag not in words("markup.furniture_tags")
    ]
    if first := next((marks.standalone[name][0] for name in standalone if name in marks.standalone), None):
        records.append(_record(STANDALONE_TYPE, first.tag.content.url, standalone, marks.standalone))
    for row_type, entries in section.rows.items():
        names = [entry.tag for entry in entries if entry.kind != "row"]
        for row in [*marks.rows.get(row_type, ()), *(row for row in marks.stray_rows if row.type == row_type)]:
            records.append(_record(row_type, row.tag.content.url, names, row.fields))
            if row.is_placeholder:
                records[-1]["placeholder"] = True
    return records


def _record(row_type: str, url: str, names: Iterable[str], found: Mapping[str, list[Value]]) -> DataRow:
    fields: dict[str, str | None] = {}
    links = {}
    for name in names:
        values = found.get(name)
        if values is None:
            fields[name] = None
            continue
        fields[name] = values[0].text if len(values) == 1 else "\n".join(v.text for v in values if v.text)
        if urls := [url for value in values if value.hrefs for url in value.urls]:
            links[name] = list(dict.fromkeys(urls))
    return {"type": row_type, "url": url, "source": "markup", "fields": fields, "links": links}
