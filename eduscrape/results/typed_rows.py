"""Stored records as an analyst wants them: whole and typed, even if release 1.0 stored them."""

from collections.abc import Iterable, Mapping

from eduscrape.catalogue.loading import load_catalogue
from eduscrape.extract.records import DataRow
from eduscrape.extract.typed.row_types import add_types, has_type


def with_types(rows: list[DataRow], section_id: str) -> list[DataRow]:
    if section := load_catalogue().sections.get(section_id):
        add_types([row for row in rows if "typed" not in row], section)
    return rows


def as_shown(rows: Iterable[DataRow], section_id: str) -> list[DataRow]:
    """Typed rows with all that a visitor reads in them, whether it is marked up or not."""
    return with_types([_with(row, row["unmarked"]) if "unmarked" in row else row for row in _joined(rows)], section_id)


def _joined(rows: Iterable[DataRow]) -> list[DataRow]:
    """A table of labels and values may have the row tag on each of its lines, which together are one row."""
    joined: list[DataRow] = []
    is_open = False
    for row in rows:
        given = {name: text for name, text in row["fields"].items() if text is not None}
        is_line = row["source"] == "markup" and len(given) <= 1 and "unmarked" not in row and not row.get("placeholder")
        last = joined[-1] if is_open and is_line else None
        is_same_table = last and (last["type"], last["url"]) == (row["type"], row["url"])
        if last and is_same_table and all(last["fields"].get(name) is None for name in given):
            joined[-1] = _with({**last, "links": last["links"] | row["links"]}, given)
        else:
            joined.append(row)
        is_open = is_line
    return joined


def _with(row: DataRow, fields: Mapping[str, str]) -> DataRow:
    whole: DataRow = {**row, "fields": {**row["fields"], **fields}}
    whole.pop("typed", None)
    return whole


def typed_fields(row: DataRow, section_id: str) -> list[str]:
    """The fields that may have a typed value in rows like this one."""
    section = load_catalogue().sections.get(section_id)
    return [field for field in row["fields"] if section and has_type(section, row["type"], field)]
