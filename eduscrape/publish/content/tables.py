"""The classes on a table that say which of its rows and cells have which tags.

Gutenberg writes a table's rows and cells anew on each save, so they can carry no class of their own. They are known by
their headings and their text, and never by their position alone, which an inserted row or column would shift.
"""

from collections import Counter
from dataclasses import dataclass, field

from eduscrape.catalogue.model import Catalogue
from eduscrape.fix.source_elements import SourceElement
from eduscrape.layout.html.nesting import ROW_GROUPS, TABLE_CELLS
from eduscrape.publish.content import classes
from eduscrape.publish.content.source import Source

_NO_LETTERS = classes.text_key("")


@dataclass(eq=False)
class _Cell:
    element: SourceElement
    text: str
    key: str
    tags: list[str]
    is_merged: bool


@dataclass(eq=False)
class _Row:
    element: SourceElement
    cells: list[_Cell]
    tags: list[str]
    is_footer: bool

    @property
    def filled(self) -> list[_Cell]:
        return [cell for cell in self.cells if cell.text]


@dataclass
class TableRules:
    #: The rules for all rows and for whole columns, with their exceptions.
    general: list[str] = field(default_factory=list)
    #: For each other tag of a row or a cell, its rule, or None if the row has no text to be known by.
    single: dict[tuple[SourceElement, str], str | None] = field(default_factory=dict)


def table_rules(page: Source, table: SourceElement, catalogue: Catalogue) -> TableRules:
    """Return the rules from which the plugin makes just the tags that this table's rows and cells have."""
    return _Table(_rows_of(page, table, catalogue), catalogue).rules()


def _rows_of(page: Source, table: SourceElement, catalogue: Catalogue) -> list[_Row]:
    def tags(element: SourceElement) -> list[str]:
        return [tag for tag in page.tags(element) if tag in catalogue.entries_by_name]

    def cell(element: SourceElement) -> _Cell:
        text = page.text.of(page.range_of(element))
        is_merged = any(page.attribute(element, name) not in ("", "1") for name in ("colspan", "rowspan"))
        return _Cell(element, text, classes.text_key(text), tags(element), is_merged)

    rows = []
    for child in table.children:
        for element in child.children if child.name in ROW_GROUPS else [child]:
            if element.name == "tr":
                cells = [cell(inner) for inner in element.children if inner.name in TABLE_CELLS]
                rows.append(_Row(element, cells, tags(element), child.name == "tfoot"))
    return rows


class _Table:
    def __init__(self, rows: list[_Row], catalogue: Catalogue) -> None:
        self.rows = rows
        self.catalogue = catalogue
        self.result = TableRules()
        self._covered: set[tuple[SourceElement, str]] = set()
        self._rows_with_key: Counter[str] = Counter()
        for row in rows:
            self._rows_with_key.update({cell.key for cell in row.cells})
        heading = self._heading_row()
        self.headings = [cell.key for cell in heading.cells] if heading else []
        #: The rows that have one cell under each heading.
        self.regular = list(filter(self._is_regular, rows[rows.index(heading) + 1 :])) if heading else []
        self.records = [row for row in self.regular if row.tags]
        self.has_one_kind = len({frozenset(row.tags) for row in self.records}) == 1

    def rules(self) -> TableRules:
        self._add_rule_for_all_rows()
        for index, heading in enumerate(self.headings):
            if self._names_one_column(heading):
                self._add_rule_for_column(index)
        for row in self.rows:
            self._add_single_rules(row)
        return self.result

    def _heading_row(self) -> _Row | None:
        """Return the first row of several cells, unless it holds data."""
        first = next((row for row in self.rows if len(row.cells) > 1), None)
        if first is None or first.tags or any(cell.tags or cell.is_merged for cell in first.cells):
            return None
        is_list = any(row.tags for row in self.rows)
        return first if is_list or all(cell.element.name == "th" for cell in first.cells) else None

    def _is_regular(self, row: _Row) -> bool:
        if row.is_footer or not row.filled or len(row.cells) != len(self.headings):
            return False
        return not any(cell.is_merged for cell in row.cells)

    def _names_one_column(self, heading: str) -> bool:
        return heading != _NO_LETTERS and self.headings.count(heading) == 1

    def _row_key(self, row: _Row, avoided: _Cell | None = None) -> str | None:
        """Return the key of a cell that no other row has. A number will not do, since rows get renumbered."""
        for cell in sorted(row.cells, key=lambda cell: cell is avoided):
            if self._rows_with_key[cell.key] == 1 and any(map(str.isalpha, cell.text)):
                return cell.key
        return None

    def _add_rule_for_all_rows(self) -> None:
        others = [self._row_key(row) for row in self.regular if not row.tags]
        if not self.has_one_kind or len(others) >= len(self.records) or None in others:
            return
        for tag in self.records[0].tags:
            self.result.general.append(classes.on_all_rows(tag))
            self.result.general += [classes.not_on_row(key, tag) for key in others if key]
            self._covered.update((row.element, tag) for row in self.records)

    def _add_rule_for_column(self, index: int) -> None:
        fields = {row.cells[index]: self._only_field(row, row.cells[index]) for row in self.records}
        counts = Counter(filter(None, fields.values()))
        if not counts:
            return
        [(tag, count)] = counts.most_common(1)
        tagged = [cell for cell in fields if tag in cell.tags]
        others = [cell.key for cell in fields if cell.text and tag not in cell.tags]
        if len(others) >= count or (others and not self.has_one_kind) or {cell.key for cell in tagged} & set(others):
            return
        heading = self.headings[index]
        self.result.general.append(classes.on_column(heading, tag))
        self.result.general += [classes.not_on_cell(heading, key, tag) for key in others]
        self._covered.update((cell.element, tag) for cell in tagged)

    def _only_field(self, row: _Row, cell: _Cell) -> str | None:
        """Return the cell's field, unless it has several, as the words that there are no records have."""
        parents = self.catalogue.possible_parents
        fields = [tag for tag in cell.tags if not parents.get(tag, frozenset()).isdisjoint(row.tags)]
        return fields[0] if len(fields) == 1 else None

    def _add_single_rules(self, row: _Row) -> None:
        key = self._row_key(row)
        for tag in row.tags:
            if (row.element, tag) not in self._covered:
                self.result.single[row.element, tag] = key and classes.on_row(key, tag)
        for cell in row.filled:
            for tag in cell.tags:
                if (cell.element, tag) not in self._covered:
                    key = self._row_key(row, avoided=cell)
                    self.result.single[cell.element, tag] = key and classes.on_cell(key, self._column(row, cell), tag)

    def _column(self, row: _Row, cell: _Cell) -> str:
        if row in self.regular and self._names_one_column(heading := self.headings[row.cells.index(cell)]):
            return heading
        return f"{row.filled.index(cell) + 1}of{len(row.filled)}"
