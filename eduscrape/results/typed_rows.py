"""Typed values for stored records, which lack them if release 1.0 stored them."""

from collections.abc import Iterable

from eduscrape.catalogue.loading import load_catalogue
from eduscrape.extract.records import DataRow
from eduscrape.extract.typed.row_types import add_types, has_type


def with_types(rows: list[DataRow], section_id: str) -> list[DataRow]:
    if section := load_catalogue().sections.get(section_id):
        add_types([row for row in rows if "typed" not in row], section)
    return rows


def as_shown(rows: Iterable[DataRow], section_id: str) -> list[DataRow]:
    """Typed rows with all that a visitor reads in them, whether it is marked up or not."""
    return with_types([_with_unmarked(row) if "unmarked" in row else row for row in rows], section_id)


def _with_unmarked(row: DataRow) -> DataRow:
    whole: DataRow = {**row, "fields": {**row["fields"], **row["unmarked"]}}
    whole.pop("typed", None)
    return whole


def typed_fields(row: DataRow, section_id: str) -> list[str]:
    """The fields that may have a typed value in rows like this one."""
    section = load_catalogue().sections.get(section_id)
    return [field for field in row["fields"] if section and has_type(section, row["type"], field)]
