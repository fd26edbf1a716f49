"""Typed values for stored records, which lack them if release 1.0 stored them."""

from eduscrape.catalogue.loading import load_catalogue
from eduscrape.extract.records import DataRow
from eduscrape.extract.typed.row_types import add_types, has_type


def with_types(rows: list[DataRow], section_id: str) -> list[DataRow]:
    if section := load_catalogue().sections.get(section_id):
        add_types([row for row in rows if "typed" not in row], section)
    return rows


def typed_fields(row: DataRow, section_id: str) -> list[str]:
    """The fields that may have a typed value in rows like this one."""
    section = load_catalogue().sections.get(section_id)
    return [field for field in row["fields"] if section and has_type(section, row["type"], field)]
