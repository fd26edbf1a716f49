"""Degrees, titles, levels and forms of study, from the lists in ``config/phrases/terms.yaml``."""

import re
from collections.abc import Iterator

from eduscrape.catalogue.phrases import fold, pattern, phrase

_CLAUSE = re.compile(r"[;,\n]")
_WHOLE_WORDS = r"\b{0}\b"


def parse_rank(text: str, kind: str) -> str | None:
    """Return the highest ``degree`` or ``title`` that the text says its person holds."""
    held: set[str] = set()
    for clause in map(fold, _CLAUSE.split(text)):
        if not pattern("terms.not_held").search(clause):
            held.update(_terms_in(clause, kind))
    for term in _terms(kind):
        if term in held:
            return term
    return None


def parse_terms(text: str, kind: str) -> list[str]:
    """Return each ``level`` or ``form`` that the text names."""
    found: list[str] = []
    for clause in map(fold, _CLAUSE.split(text)):
        found += _terms_in(pattern("terms.entry_level").sub("", clause), kind)
    return list(dict.fromkeys(found))


def _terms(kind: str) -> list[str]:
    return [key.removesuffix("_pattern") for key in phrase(f"terms.{kind}")]


def _terms_in(folded: str, kind: str) -> Iterator[str]:
    for term in _terms(kind):
        folded, count = pattern(f"terms.{kind}.{term}", _WHOLE_WORDS).subn("|", folded)
        if count:
            yield term
