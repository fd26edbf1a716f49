"""The entries of ``records`` for what was read without markup."""

from dataclasses import replace

from eduscrape.catalogue.model import Section
from eduscrape.extract.records import DataRow, build_records
from eduscrape.extract.rows import Row
from eduscrape.layout.cells import Cell
from eduscrape.unmarked.learned import Learned


def learned_records(learned: Learned, section: Section) -> list[DataRow]:
    rows = {kind: [_with_repeats(row, learned) for row in rows] for kind, rows in learned.rows.items()}
    return list(build_records(section, "learned", learned.standalone, rows))


def document_records(learned: Learned, section: Section) -> list[DataRow]:
    return list(build_records(section, "document", {}, learned.file_rows))


def _with_repeats(row: Row[Cell], learned: Learned) -> Row[Cell]:
    """Return a row with the fields that only its repeats on other pages have."""
    for repeat in learned.repeats.get(row, ()):
        if not repeat.cell.file_place:
            row = replace(row, fields=repeat.fields | row.fields)
    return row
