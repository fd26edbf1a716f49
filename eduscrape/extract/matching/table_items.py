"""Stand-alone numbers that a table gives under its column headings, such as funding by source or hostel places."""

from collections.abc import Iterable

from eduscrape.catalogue.absence import declares_absence
from eduscrape.extract.matching.item_rules import Items
from eduscrape.extract.matching.shapes import value_in
from eduscrape.extract.matching.stems import words_of
from eduscrape.layout.cells import Block, Cell
from eduscrape.layout.document import Table

_MOST_ROWS = 40


def numbers_in(tables: Iterable[Table], items: Items) -> dict[str, Cell]:
    found: dict[str, Cell] = {}
    if any(entry.kind == "number" for entry in items.entries.values()):
        for table in tables:
            if table.header_rows and len(table.data_rows) <= _MOST_ROWS:
                found = _read(table, items) | found
    return found


def _read(table: Table, items: Items) -> dict[str, Cell]:
    headings = [" ".join(parts[-1:]) for parts in table.headings]
    found: dict[str, Cell] = {}
    for row in sorted(table.data_rows, key=lambda row: _year(table.places[row][0]), reverse=True):
        cells = table.places[row][: len(headings)]
        label = next((cell for cell in cells[:2] if sum(map(str.isalpha, cell.text)) > 8), None)
        for column in sorted(range(len(cells)), key=lambda n: _year_in(headings[n]), reverse=True):
            cell = cells[column]
            if cell is label or not cell.text or (label and cell.start < label.start):
                continue
            others = [
                heading for number, heading in enumerate(headings) if number != column and cells[number] is not label
            ]
            text = f"{_without_words_of(label.text, others, headings[column]) if label else ''} {headings[column]}"
            tag = items.labels.best(text)
            is_value = declares_absence(cell.text[:250]) or value_in(cell, "number")
            if tag and items.entries[tag].kind == "number" and is_value:
                found.setdefault(tag, cell)
    return found


def _without_words_of(label: str, other_headings: list[str], own_heading: str) -> str:
    """In «Количество общежитий/интернатов», the column tells which of the two a cell is about."""
    others = {key for heading in other_headings for key in words_of(heading).positions}
    others -= words_of(own_heading).positions.keys()
    return " ".join(label[word.start : word.end] for word in words_of(label).words if others.isdisjoint(word.keys))


def _year(cell: Block) -> str:
    return _year_in(cell.text) if len(cell.text) < 20 else ""


def _year_in(text: str) -> str:
    return max((word for word in text.replace("-", " ").split() if len(word) == 4 and word.isdigit()), default="")
