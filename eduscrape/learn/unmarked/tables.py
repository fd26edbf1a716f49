"""Tables without markup: each column is told by its heading, its values, or both."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean, median

from eduscrape.catalogue.absence import declares_absence
from eduscrape.catalogue.phrases import fold
from eduscrape.learn.dom import Element, text_of
from eduscrape.learn.grid import Grid
from eduscrape.learn.unmarked.candidates import FoundRow, Slot, hrefs_in
from eduscrape.learn.unmarked.hints import (
    OTHER,
    all_fields,
    field_hint,
    fields_headed,
    fields_of,
    person_pattern,
)
from eduscrape.learn.unmarked.kinds_of_row import fits, fits_plainly, kinds_by_post, manager_kinds, with_lookalikes

_SAMPLE_ROWS = 60
_LONGEST_BARE_VALUE = 120
# A heading alone, a heading that the values bear out, and values alone at their best.
_BY_HEADING, _BY_BOTH, _BY_VALUES = 0.8, 1.0, 0.9
_BY_NEIGHBOUR = 0.7


@dataclass(frozen=True)
class Placement:
    columns: tuple[int, ...]
    confidence: float


def read_tables(
    tables: Iterable[Element], wanted: Collection[str], min_confidence: float
) -> dict[Element, list[FoundRow]]:
    """The rows of each table that lists one of the ``wanted`` kinds, or a kind that looks like them."""
    found = {}
    headings: list[tuple[str, ...]] = []
    for table in tables:
        grid = Grid(table, _looks_like_header)
        # A long list is often cut into tables of which only the first has the header.
        if grid.header_rows or grid.width != len(headings):
            headings = _trusted_headings(grid)
        if (
            grid.width > 1
            and grid.data_rows
            and (rows := list(_TableReader(grid, headings, min_confidence).rows(wanted)))
        ):
            found[table] = rows
    return found


def _trusted_headings(grid: Grid) -> list[tuple[str, ...]]:
    """None at all if the header has lost a cell, for then we cannot know which columns it is shifted over."""
    header_width = max((len(grid.places[row]) for row in grid.header_rows), default=0)
    is_short = grid.data_rows and header_width < median(len(grid.places[row]) for row in grid.data_rows)
    return [()] * grid.width if is_short else grid.headings


def _looks_like_header(texts: list[str]) -> bool:
    filled = [text for text in texts if len(text) > 1]
    named = [text for text in filled if not text[0].isdigit() and fields_headed(text, all_fields())]
    return len(named) >= max(2, len(filled) / 2) and not any(map(person_pattern().search, texts))


class _TableReader:
    def __init__(self, grid: Grid, headings: list[tuple[str, ...]], min_confidence: float) -> None:
        self.grid = grid
        self.headings = headings
        self.min_confidence = min_confidence

    def rows(self, wanted: Collection[str]) -> Iterator[FoundRow]:
        placed = {row: self._place(fields_of(row)) for row in with_lookalikes(wanted)}
        if not (kinds := self._kinds_of_rows(placed, wanted)):
            return
        placements = placed[kinds[0]]
        columns = {name: [self._cells(column) for column in place.columns] for name, place in placements.items()}
        confidence = fmean(place.confidence for place in placements.values())
        for index, (row, kind) in enumerate(zip(self.grid.data_rows, kinds, strict=True)):
            slots = {
                name: [Slot(text_of(c), hrefs_in(c), c) for cells in found if (c := cells[index]) is not None]
                for name, found in columns.items()
            }
            if any(slot.text or slot.hrefs for found in slots.values() for slot in found):
                yield FoundRow(kind, row, slots, confidence, row.sourceline)

    def _kinds_of_rows(self, placed: dict[str, dict[str, Placement]], wanted: Collection[str]) -> list[str]:
        """The kind of each row, or nothing. Only managers differ from row to row, by their posts."""
        headings = fold(" ".join(part for parts in self.headings for part in parts))
        fitting = [row for row in placed if fits(row, placed[row], headings, self._title)]
        others = [row for row in fitting if row not in manager_kinds()]
        if managers := [row for row in fitting if row in manager_kinds()]:
            posts = self._cells(placed[managers[0]]["post"].columns[0])
            by_post = kinds_by_post(["" if cell is None else text_of(cell) for cell in posts])
            share = fmean(map(bool, by_post))
            # Schools list their managers with all the columns of their staff.
            is_like_staff = bool(others) and others[0] in with_lookalikes(managers)
            if (share >= 0.8 and managers[0] in wanted) if is_like_staff else (share >= 0.5 and not others):
                return [kind or manager_kinds()[-1] for kind in by_post]
        plain = (row for row in wanted if fits_plainly(row, placed[row]) and self._is_plain(placed[row]))
        kind = others[0] if others else next(plain, None)
        return [kind] * len(self.grid.data_rows) if kind else []

    def _place(self, fields: tuple[str, ...]) -> dict[str, Placement]:
        claims: dict[str, list[tuple[float, int]]] = defaultdict(list)
        unexplained = []
        for column, parts in enumerate(self.headings):
            if (named := self._by_heading(column, parts, fields)) is None:
                unexplained.append(column)
            for name, confidence in (named or {}).items():
                claims[name].append((confidence, column))
        placed = {name: self._best(found) for name, found in claims.items()}

        # From the left, as in the templates: a post comes before the rank that has the same words.
        guesses = [(self._by_values(column, name), column, name) for column in unexplained for name in fields]
        for confidence, column, name in sorted(guesses, key=lambda guess: (guess[1], -guess[0])):
            if confidence >= self.min_confidence and name not in placed and column in unexplained:
                placed[name] = Placement((column,), confidence)
                unexplained.remove(column)
        for name in fields:
            before = placed.get(field_hint(name).follows or "")
            column = before.columns[0] + 1 if before else -1
            if name not in placed and column in unexplained and self._suits_as_neighbour(column, name):
                placed[name] = Placement((column,), _BY_NEIGHBOUR)
        return {name: place for name, place in placed.items() if place.confidence >= self.min_confidence}

    def _by_heading(self, column: int, parts: tuple[str, ...], fields: tuple[str, ...]) -> dict[str, float] | None:
        """The fields that the column's headings name, the lowest heading first. None if they name nothing we know."""
        for part in reversed(parts):
            names = fields_headed(part, fields)
            if names == (OTHER,):
                return {}
            if found := {name: c for name in names if (c := self._confidence_under_heading(column, name))}:
                return found
        return {} if any(fields_headed(part, all_fields()) for part in parts) else None

    def _confidence_under_heading(self, column: int, name: str) -> float:
        hint, texts = field_hint(name), self._samples[column]
        if not hint.knows_values or not texts:
            return _BY_HEADING
        share = fmean(map(hint.recognises, texts))
        return 0.0 if hint.is_strict and share < 0.3 else _BY_HEADING + (_BY_BOTH - _BY_HEADING) * share

    def _by_values(self, column: int, name: str) -> float:
        hint, texts = field_hint(name), self._samples[column]
        if not hint.is_telling or not texts:
            return 0.0
        recognised = sum(len(text) <= _LONGEST_BARE_VALUE and _is_only(name, text) for text in texts)
        # One imagined miss keeps a column of two or three cells from looking certain.
        return _BY_VALUES * recognised / (len(texts) + 0.5)

    def _suits_as_neighbour(self, column: int, name: str) -> bool:
        hint, texts = field_hint(name), self._samples[column]
        test = hint.recognises if hint.knows_values else lambda text: len(text) > 3 and text[0].isalpha()
        return not self.headings[column] and bool(texts) and fmean(map(test, texts)) >= 0.8

    def _best(self, claims: list[tuple[float, int]]) -> Placement:
        """The surest column, with its fellows under one heading: a term of study for each form, say."""
        confidence, column = max(claims, key=lambda claim: (round(claim[0], 1), -claim[1]))
        top = self.headings[column][0]
        name_is_in_top = all(len(self.headings[c]) > 1 for _, c in claims)
        fellows = [c for _, c in claims if self.headings[c][0] == top] if name_is_in_top else [column]
        is_numeric = all(text[0].isdigit() and text[-1].isdigit() for text in self._samples[column])
        return Placement((column,) if is_numeric else tuple(fellows), confidence)

    def _is_plain(self, placed: dict[str, Placement]) -> bool:
        used = {column for place in placed.values() for column in place.columns}
        others = [texts for column, texts in enumerate(self._samples) if column and column not in used]
        return not any(texts and all(text[0].isdigit() for text in texts) for texts in others) or len(placed) > 3

    def _cells(self, column: int, rows: list[Element] | None = None) -> list[Element | None]:
        """A cell that spans columns counts in the first of them."""
        lines = (self.grid.places[row] for row in rows or self.grid.data_rows)
        return [
            line[column] if column < len(line) and (not column or line[column - 1] is not line[column]) else None
            for line in lines
        ]

    @cached_property
    def _samples(self) -> list[list[str]]:
        rows = self.grid.data_rows[:: len(self.grid.data_rows) // _SAMPLE_ROWS + 1]
        columns = (
            [text_of(c) for c in self._cells(column, rows) if c is not None] for column in range(self.grid.width)
        )
        return [[text for text in texts if text and not declares_absence(text[:250])] for texts in columns]

    def _title(self) -> str:
        return fold(
            str(self.grid.table.xpath("string((caption | preceding::*[self::h2 or self::h3 or self::h4][1])[last()])"))
        )


def _is_only(name: str, text: str) -> bool:
    """Without a heading, a cell must be the value and not a card that has it among other things."""
    hint = field_hint(name)
    if hint.shape == "person":
        return hint.recognises(text) and len(text.split()) <= 4
    if hint.shape == "phone":
        return hint.recognises(text) and sum(map(str.isdigit, text)) * 2 > len(text) and "." not in text[:6]
    if hint.shape == "code":
        return hint.recognises(text) and len(text) <= 10 and "." in text
    return hint.recognises(text) and not person_pattern().fullmatch(text)
