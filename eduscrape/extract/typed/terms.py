"""Degrees, titles, levels and forms of study, from the lists in ``config/phrases/terms.yaml``."""

import re
from collections.abc import Iterator

from eduscrape.catalogue.phrases import fold, pattern, phrase

_CLAUSE = re.compile(r"[;,\n]")
_WHOLE_WORDS = r"\b{0}\b"


def parse_rank(text: str, kind: str) -> str | None:
    """The highest ``degree`` or ``title`` that the text says its person holds."""
    clauses = (clause for clause in map(fold, _CLAUSE.split(text)) if not pattern("terms.not_held").search(clause))
    found = {term for clause in clauses for term in _terms_in(clause, kind)}
    return next((term for term in _terms(kind) if term in found), None)


def parse_terms(text: str, kind: str) -> list[str]:
    """Each ``level`` or ``form`` that the text names."""
    clauses = (pattern("terms.entry_level").sub("", fold(clause)) for clause in _CLAUSE.split(text))
    return list(dict.fromkeys(term for clause in clauses for term in _terms_in(clause, kind)))


def _terms(kind: str) -> list[str]:
    return [key.removesuffix("_pattern") for key in phrase(f"terms.{kind}")]


def _terms_in(folded: str, kind: str) -> Iterator[str]:
    for term in _terms(kind):
        folded, count = pattern(f"terms.{kind}.{term}", _WHOLE_WORDS).subn("|", folded)
        if count:
            yield term
