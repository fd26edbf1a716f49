"""Russian word forms: a word's stem, and what a dictionary tells of it where the stem is not enough."""

from functools import cache, lru_cache
from typing import Any

from Stemmer import Stemmer

_PREDICATES = frozenset({"VERB", "PRTS"})  # A finite verb, and a short participle such as «оборудован».
_PROPER_NAMES = frozenset({"Name", "Patr", "Surn", "Geox"})
_STEMMER = Stemmer("russian")


def stem(word: str) -> str:
    """Return the stem of a word in lower case."""
    return str(_STEMMER.stemWord(word))


def is_known_word(word: str) -> bool:
    return bool(_analyzer().word_is_known(word.lower()))


@lru_cache(maxsize=4096)
def has_name_ending(word: str) -> bool:
    """Return whether it could be a surname or a patronymic. Most surnames are in no dictionary."""
    return any({"Surn", "Patr"} & parse.tag.grammemes for parse in _analyzer().parse(word))


@lru_cache(maxsize=32768)
def is_predicate(word: str) -> bool:
    likeliest = _analyzer().parse(word)[0]
    return likeliest.tag.POS in _PREDICATES and likeliest.is_known and likeliest.tag.mood != "impr"


@lru_cache(maxsize=4096)
def is_first_name(word: str) -> bool:
    return any(parse.is_known and {"Name", "nomn"} in parse.tag for parse in _analyzer().parse(word))


@lru_cache(maxsize=4096)
def may_be_surname(word: str) -> bool:
    """Return whether it is a listed surname, or a word that the dictionary does not have."""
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
