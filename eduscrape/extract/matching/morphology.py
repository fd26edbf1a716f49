"""What a dictionary of Russian word forms tells of a word, where its stem is not enough."""

from functools import cache, lru_cache
from typing import Any

_PREDICATES = frozenset({"VERB", "PRTS"})  # A finite verb, and a short participle such as «оборудован».
_PROPER_NAMES = frozenset({"Name", "Patr", "Surn", "Geox"})


@lru_cache(maxsize=32768)
def is_predicate(word: str) -> bool:
    likeliest = _analyzer().parse(word)[0]
    return likeliest.tag.POS in _PREDICATES and likeliest.is_known and likeliest.tag.mood != "impr"


@lru_cache(maxsize=4096)
def is_first_name(word: str) -> bool:
    return any(parse.is_known and {"Name", "nomn"} in parse.tag for parse in _analyzer().parse(word))


@lru_cache(maxsize=4096)
def may_be_surname(word: str) -> bool:
    """A listed surname, or a word that the dictionary does not have."""
    parses = _analyzer().parse(word)
    return any({"Surn", "nomn"} in parse.tag for parse in parses) or not parses[0].is_known


@lru_cache(maxsize=4096)
def is_proper_name(word: str) -> bool:
    """Return whether it is most likely a part of a person's name, or the name of a place."""
    return not _PROPER_NAMES.isdisjoint(_analyzer().parse(word)[0].tag.grammemes)


@cache
def _analyzer() -> Any:
    from pymorphy3 import MorphAnalyzer  # Slow to import, and a marked site may not need it.

    return MorphAnalyzer()
