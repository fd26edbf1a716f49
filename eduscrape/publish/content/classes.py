"""The classes that the plugin turns into tags. It must read each as it is written here."""

import re
import zlib

PREFIX = "eduscrape-"
_TABLE_RULE = re.compile(rf"{PREFIX}(?:list|skip|tr|under|except|td)-")
_RECORD = re.compile(rf"{PREFIX}(?:begin|part)-(\d+)-")

# No class has a word such as «col», «row» or «link», which themes match with [class*=…].


def on_element(tag: str) -> str:
    return f"{PREFIX}{tag}"


def on_link(tag: str) -> str:
    """For the first link inside the element, as long as all its links have one address."""
    return f"{PREFIX}a-{tag}"


def record_begins(number: int, tag: str) -> str:
    """For a new ``<div>``, from this element to the last of its neighbours that is a part of the same record."""
    return f"{PREFIX}begin-{number}-{tag}"


def record_part(number: int, tag: str) -> str:
    return f"{PREFIX}part-{number}-{tag}"


def record_number(name: str) -> int:
    """Return the number of the record that a class names, or 0 for any other class."""
    found = _RECORD.match(name)
    return int(found[1]) if found else 0


def on_all_rows(tag: str) -> str:
    """For each row under the table's headings that has text, and one cell for each heading."""
    return f"{PREFIX}list-{tag}"


def not_on_row(row_key: str, tag: str) -> str:
    return f"{PREFIX}skip-{row_key}-{tag}"


def on_row(row_key: str, tag: str) -> str:
    """For the one row that has a cell with this key."""
    return f"{PREFIX}tr-{row_key}-{tag}"


def on_column(heading_key: str, tag: str) -> str:
    """For each cell with text that stands under this heading, in a row that has a tag."""
    return f"{PREFIX}under-{heading_key}-{tag}"


def not_on_cell(heading_key: str, cell_key: str, tag: str) -> str:
    return f"{PREFIX}except-{heading_key}-{cell_key}-{tag}"


def on_cell(row_key: str, column: str, tag: str) -> str:
    """``column`` is a heading's key, or such as ``2of3`` for the second of a row's three cells with text."""
    return f"{PREFIX}td-{row_key}-{column}-{tag}"


def is_table_rule(name: str) -> bool:
    return bool(_TABLE_RULE.match(name))


def standard_address(section_id: str) -> str:
    """For any element of the page that is to answer at the section's standard address."""
    return f"{PREFIX}at-{section_id}-address"


def text_key(text: str) -> str:
    """Return the checksum of a cell's letters and digits."""
    return f"{zlib.crc32(''.join(filter(str.isalnum, text)).encode()):08x}"
