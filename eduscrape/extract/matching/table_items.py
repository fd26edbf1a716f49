"""Stand-alone items that a table gives: under its title, under a column's heading, or as numbers in a matrix."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from eduscrape.catalogue.absence import declares_absence
from eduscrape.extract.matching.denials import named_by
from eduscrape.extract.matching.item_rules import Items, item_rule, mentions_disability
from eduscrape.extract.matching.shapes import unlabelled_value_in, value_in
from eduscrape.extract.matching.stems import words_of
from eduscrape.layout.cells import Block, Cell
from eduscrape.layout.document import Table

_MOST_ROWS_OF_NUMBERS = 40


@dataclass
class TableItems:
    values: dict[str, Cell] = field(default_factory=dict)
    denied: dict[str, Cell] = field(default_factory=dict)
    #: The tables that gave these, which are not to be read again as lines.
    taken: list[Block] = field(default_factory=list)
    #: The heading over each cell that holds a link.
    link_headings: dict[Block, str] = field(default_factory=dict)


def read_item_tables(tables: Iterable[Table], items: Items, kinds: tuple[str, ...]) -> TableItems:
    found = TableItems()
    for table in (table for table in tables if table.header_rows):
        values, denied = _by_columns(table, items, found.link_headings)
        if items.numbers and len(table.data_rows) <= _MOST_ROWS_OF_NUMBERS:
            values |= _numbers(table, items)
        if not values and not denied and not _has_own_labels(table, items):
            values, denied = _by_title(table, items, kinds)
        if values or denied:
            found.values, found.denied = values | found.values, denied | found.denied
            found.taken.append(table.block)
    return found


def counted_in_columns(tables: Iterable[Table], items: Items) -> dict[str, Cell]:
    """A table of programmes may have a column for the number of students or for the language."""
    found: dict[str, Cell] = {}
    for table in tables:
        found = _by_columns(table, items, {})[0] | found
    return found


def _has_own_labels(table: Table, items: Items) -> bool:
    """A table of «Показатель» and «Значение» is a list of labelled values."""
    firsts = (cell.text for row in table.data_rows[:10] for cell in table.places[row][: table.width - 1][:2])
    return table.width <= 3 and any(
        items.labels.matches(text) for text in firsts if len(text) < 300 and not _digits(text)
    )


def _by_title(table: Table, items: Items, kinds: tuple[str, ...]) -> tuple[dict[str, Cell], dict[str, Cell]]:
    rows = [row for row in table.places if row not in table.other_rows[:5] and row.end > row.start]
    cells = [cell for row in rows for cell in table.own_cells[row] if cell.text and not _numbers_a_row(cell)]
    if not cells:
        return {}, {}
    if all(declares_absence(cell.text[:250]) for cell in cells):
        return {}, dict.fromkeys(named_by(table.title, items, kinds), cells[-1])
    values: dict[str, Cell] = {}
    for tag in items.labelled(table.title):
        kind = items.entries[tag].kind
        if kind == "address":
            addresses = [cell for cell in cells if unlabelled_value_in(cell, kind)] or cells
            values[tag] = addresses[0].through(addresses[-1]) if item_rule(tag).get("many") else addresses[0]
        elif kind in ("text", "text_or_link", "url") or item_rule(tag).get("as_text"):
            values[tag] = cells[0].through(cells[-1])
    return values, {}


def _by_columns(table: Table, items: Items, link_headings: dict[Block, str]) -> tuple[dict[str, Cell], dict[str, Cell]]:
    values: dict[str, Cell] = {}
    denied: dict[str, Cell] = {}
    for column, parts in enumerate(table.headings):
        tags = items.labelled(parts[-1]) if parts else []
        cells = [
            row[column] for row in map(table.places.__getitem__, table.data_rows if tags else ()) if column < len(row)
        ]
        link_headings |= {cell: parts[-1] for cell in cells if cell.hrefs}
        filled = [cell for cell in cells if cell.text]
        for tag in (
            tag for tag in tags if filled and tag not in items.numbers and items.entries[tag].kind != "address"
        ):
            said = [cell for cell in filled if cell.hrefs or not declares_absence(cell.text[:250])]
            if not said:
                denied[tag] = filled[0]
            elif (item_rule(tag).get("as_text") or items.entries[tag].kind == "text_or_link") and not said[0].hrefs:
                values[tag] = said[0] if item_rule(tag).get("as_text") else said[0].through(table.data_rows[-1])
    return values, denied


def _numbers(table: Table, items: Items) -> dict[str, Cell]:
    headings = [" ".join(parts[-1:]) for parts in table.headings]
    found: dict[str, Cell] = {}
    for row in sorted(table.data_rows, key=lambda row: _year(table.places[row][0]), reverse=True):
        cells = table.places[row][: len(headings)]
        label = next((cell for cell in cells[:2] if sum(map(str.isalpha, cell.text)) > 8), None)
        for column in sorted(range(len(cells)), key=lambda n: _year_in(headings[n]), reverse=True):
            cell = cells[column]
            if cell is label or not cell.text or (label and cell.start < label.start):
                continue
            others = [text for number, text in enumerate(headings) if number != column and cells[number] is not label]
            # The label's further lines may only name the lines of its values.
            row_labels = (label.text, label.raw_text.partition("\n")[0]) if label else ("",)
            readings = (
                f"{_without_words_of(text, others, headings[column])} {heading}"
                for text in row_labels
                for heading in (headings[column], " ".join(table.headings[column]))
            )
            tag = next(filter(None, map(items.labels.best, readings)), None)
            if tag in items.numbers and (declares_absence(cell.text[:250]) or value_in(cell, "number")):
                # One cell may hold the total, and under it how many of these are adapted.
                total, _, adapted = cell.raw_text.partition("\n")
                variants = items.general_and_adapted(str(tag)) if label and mentions_disability(label.text) else ()
                if variants and adapted:
                    found.setdefault(variants[0], cell.part(0, len(total)))
                    found.setdefault(variants[1], cell.part(len(total)))
                found.setdefault(str(tag), cell.part(0, len(total)))
    return found


def _without_words_of(label: str, other_headings: list[str], own_heading: str) -> str:
    """In «Количество общежитий/интернатов», the column tells which of the two a cell is about."""
    others = {key for heading in other_headings for key in words_of(heading).positions}
    others -= words_of(own_heading).positions.keys()
    return " ".join(label[word.start : word.end] for word in words_of(label).words if others.isdisjoint(word.keys))


def _numbers_a_row(cell: Block) -> bool:
    return cell.parent is not None and cell.start == cell.parent.start and cell.text.rstrip(".").isdigit()


def _digits(text: str) -> bool:
    return any(map(str.isdigit, text[3:]))


def _year(cell: Block) -> str:
    return _year_in(cell.text) if len(cell.text) < 20 else ""


def _year_in(text: str) -> str:
    return max((word for word in text.replace("-", " ").split() if len(word) == 4 and word.isdigit()), default="")
