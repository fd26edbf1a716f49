"""What a sentence does: state something, deny it, or retell the law."""

import re
from collections.abc import Iterator
from functools import lru_cache

from eduscrape.catalogue.phrases import fold, pattern
from eduscrape.extract.matching.stems import word_pattern
from eduscrape.layout.cells import Cell

_SENTENCE_END = re.compile(r"\n|(?<=[^\s.]{4}[.!?]) (?=[А-ЯЁ])|(?<=[»)\"][.!?]) (?=[А-ЯЁ])")
_CLAUSE_END = re.compile(rf"{_SENTENCE_END.pattern}|; |, (?:а|но|однако|поэтому) ")
_LONGEST_SENTENCE = 700


def sentences(cell: Cell) -> Iterator[Cell]:
    return _split(cell, _SENTENCE_END)


def clauses(cell: Cell) -> Iterator[Cell]:
    return _split(cell, _CLAUSE_END)


def has_verb(text: str) -> bool:
    return word_pattern("verb", r"\b{0}\b").search(fold(text[:_LONGEST_SENTENCE])) is not None


@lru_cache(maxsize=2048)
def denies(text: str) -> bool:
    """Whether a clause says outright that something does not exist."""
    folded = fold(text) if len(text) <= _LONGEST_SENTENCE else ""
    has_denial = pattern("values.absent", r"\b{0}\b").search(folded) or word_pattern("denial", r"\b{0}").search(folded)
    return bool(has_denial) and not word_pattern("condition", r"\b{0}").search(folded)


def quotes_law(text: str) -> bool:
    return word_pattern("quotation", r"\b{0}").search(fold(text[:_LONGEST_SENTENCE])) is not None


def _split(cell: Cell, boundary: re.Pattern[str]) -> Iterator[Cell]:
    start = 0
    for end in boundary.finditer(cell.raw_text):
        yield Cell(cell.content, cell.start + start, cell.start + end.start())
        start = end.end()
    yield Cell(cell.content, cell.start + start, cell.end)
