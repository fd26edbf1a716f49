"""Placing a table's columns: each is told by its heading, its values, or both."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from eduscrape.catalogue.absence import declares_absence
from eduscrape.extract.matching.fields import OTHER, all_fields, field_hint, fields_headed
from eduscrape.extract.matching.shapes import is_person
from eduscrape.layout.cells import Cell

_SAMPLE_ROWS = 60
_LONGEST_BARE_VALUE = 120
# A heading alone, a heading that the values bear out, and values alone at their best.
_BY_HEADING, _BY_BOTH, _BY_VALUES = 0.8, 1.0, 0.9
_BY_NEIGHBOUR = 0.7


@dataclass(frozen=True)
class Placement:
    columns: tuple[int, ...]
    confidence: float


class Columns:
    def __init__(
        self, headings: Sequence[tuple[str, ...]], rows: Sequence[Sequence[Cell]], min_confidence: float
    ) -> None:
        self.headings = headings
        self.rows = rows
        self.min_confidence = min_confidence

    def place(self, fields: tuple[str, ...], name_field: str | None = None) -> dict[str, Placement]:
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
        first = next((column for column, texts in enumerate(self.samples) if not _are_numbers(texts)), None)
        if name_field and placed and name_field not in placed and first in unexplained and self.headings[first]:
            placed[name_field] = Placement((first,), _BY_NEIGHBOUR)
        return {name: place for name, place in placed.items() if place.confidence >= self.min_confidence}

    def unexplained_numbers(self, placed: dict[str, Placement]) -> int:
        """How many columns of numbers no field accounts for, the first column aside."""
        used = {column for place in placed.values() for column in place.columns}
        others = [texts for column, texts in enumerate(self.samples) if column and column not in used]
        return sum(bool(texts) and all(text[0].isdigit() for text in texts) for texts in others)

    def cells(self, column: int, rows: Sequence[Sequence[Cell]] | None = None) -> list[Cell | None]:
        """A cell that spans columns counts in the first of them."""
        return [
            line[column] if column < len(line) and (not column or line[column - 1] is not line[column]) else None
            for line in rows or self.rows
        ]

    @cached_property
    def samples(self) -> list[list[str]]:
        rows = self.rows[:: len(self.rows) // _SAMPLE_ROWS + 1]
        columns = ([cell.text for cell in self.cells(column, rows) if cell] for column in range(len(self.headings)))
        return [[text for text in texts if text and not declares_absence(text[:250])] for texts in columns]

    def _by_heading(self, column: int, parts: tuple[str, ...], fields: tuple[str, ...]) -> dict[str, float] | None:
        """The fields that the column's headings name, the lowest heading first. None if they name nothing we know."""
        # «Стаж» over «общий» names a field only when they are read together.
        joined = [" ".join(parts[-2:])] if len(parts) > 1 else []
        lowest = [*joined, parts[-1]] if joined and parts[-1][0].islower() else [*parts[-1:], *joined]
        for part in (*lowest, *reversed(parts[:-1])):
            names = fields_headed(part, fields)
            if names == (OTHER,):
                return {}
            if found := {name: c for name in names if (c := self._confidence_under_heading(column, name))}:
                return found
        return {} if any(fields_headed(part, all_fields()) for part in parts) else None

    def _confidence_under_heading(self, column: int, name: str) -> float:
        hint, texts = field_hint(name), self.samples[column]
        if not hint.knows_values or not texts:
            return _BY_HEADING
        share = fmean(map(hint.recognises, texts))
        return 0.0 if hint.is_strict and share < 0.3 else _BY_HEADING + (_BY_BOTH - _BY_HEADING) * share

    def _by_values(self, column: int, name: str) -> float:
        hint, texts = field_hint(name), self.samples[column]
        if not hint.is_telling or not texts:
            return 0.0
        recognised = sum(len(text) <= _LONGEST_BARE_VALUE and _is_only(name, text) for text in texts)
        # Additive smoothing keeps a column of two or three cells from looking certain.
        return _BY_VALUES * recognised / (len(texts) + 0.5)

    def _suits_as_neighbour(self, column: int, name: str) -> bool:
        hint, texts = field_hint(name), self.samples[column]
        test = hint.recognises if hint.knows_values else lambda text: len(text) > 3 and text[0].isalpha()
        return not self.headings[column] and bool(texts) and fmean(map(test, texts)) >= 0.8

    def _best(self, claims: list[tuple[float, int]]) -> Placement:
        """The surest column, with its fellows under one heading: a term of study for each form, say."""
        confidence, column = max(claims, key=lambda claim: (round(claim[0], 1), -claim[1]))
        top = self.headings[column][0]
        name_is_in_top = all(len(self.headings[c]) > 1 for _, c in claims)
        fellows = [c for _, c in claims if self.headings[c][0] == top] if name_is_in_top else [column]
        is_numeric = all(text[0].isdigit() and text[-1].isdigit() for text in self.samples[column])
        return Placement((column,) if is_numeric else tuple(fellows), confidence)


def _are_numbers(texts: Sequence[str]) -> bool:
    return not any(sum(map(str.isalpha, text)) > 2 for text in texts)


def _is_only(name: str, text: str) -> bool:
    """Without a heading, a cell must be the value and not a card that has it among other things."""
    hint = field_hint(name)
    if hint.shape == "person":
        return hint.recognises(text) and len(text.split()) <= 4
    if hint.shape == "phone":
        return hint.recognises(text) and sum(map(str.isdigit, text)) * 2 > len(text) and "." not in text[:6]
    if hint.shape == "code":
        return hint.recognises(text) and len(text) <= 10 and "." in text
    return hint.recognises(text) and not is_person(text) and ":" not in text
