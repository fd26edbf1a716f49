"""Stored records as an analyst wants them: whole and typed, even if release 1.0 stored them."""

from collections.abc import Iterable, Mapping

from eduscrape.catalogue.loading import load_catalogue
from eduscrape.extract.records import DataRow
from eduscrape.extract.typed.row_types import add_types, has_type


def with_types(rows: list[DataRow], section_id: str) -> list[DataRow]:
    """Return the rows, after typing those that were stored without types."""
    section = load_catalogue().sections.get(section_id)
    if section:
        add_types([row for row in rows if "typed" not in row], section)
    return rows


def as_shown(rows: Iterable[DataRow], section_id: str) -> list[DataRow]:
    """Return typed rows with all that a visitor reads in them, whether it is marked up or not."""
    whole = [_with(row, row["unmarked"]) if "unmarked" in row else row for row in _joined(rows)]
    return with_types(whole, section_id)


def _joined(rows: Iterable[DataRow]) -> list[DataRow]:
    """Return the rows, with the lines of a table of labels and values as one, if each line has the row tag."""
    joined: list[DataRow] = []
    follows_a_line = False
    for row in rows:
        given = {name: text for name, text in row["fields"].items() if text is not None}
        is_line = row["source"] == "markup" and len(given) <= 1 and "unmarked" not in row and not row.get("placeholder")
        if is_line and follows_a_line and _has_room_for(joined[-1], row, given):
            last = joined[-1]
            joined[-1] = _with({**last, "links": last["links"] | row["links"]}, given)
        else:
            joined.append(row)
        follows_a_line = is_line
    return joined


def _has_room_for(last: DataRow, row: DataRow, names: Iterable[str]) -> bool:
    """Return whether the last row is of the same table as this one, and lacks these fields."""
    is_same_table = (last["type"], last["url"]) == (row["type"], row["url"])
    return is_same_table and all(last["fields"].get(name) is None for name in names)


def _with(row: DataRow, fields: Mapping[str, str]) -> DataRow:
    """Return the row with these fields, and without its typed values, which are then out of date."""
    whole: DataRow = {**row, "fields": {**row["fields"], **fields}}
    whole.pop("typed", None)
    return whole


def typed_fields(row: DataRow, section_id: str) -> list[str]:
    """Return the fields that may have a typed value in rows like this one."""
    section = load_catalogue().sections.get(section_id)
    return [field for field in row["fields"] if section and has_type(section, row["type"], field)]


def typed_value(row: DataRow, field: str) -> str | float | None:
    """Return a field's typed value as one cell of a table."""
    value = row.get("typed", {}).get(field)
    return ", ".join(value) if isinstance(value, list) else value
