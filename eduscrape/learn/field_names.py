"""Whether a label, an id or a class says the same as a field's name."""

import re
from functools import lru_cache

_WORD = re.compile(r"\d+|[^\W\d_]+")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


@lru_cache(maxsize=1 << 16)
def name_likeness(name: str, text: str) -> float:
    """Return from 0 to 1. Words of the name that the text lacks count against it, and so, less, do added words."""
    wanted, words = _words(name), _words(text)
    if not wanted or not words:
        return 0
    if "".join(wanted) == "".join(words):
        return 1
    found = sum(_best_likeness(word, words) for word in wanted)
    if not found:
        return 0
    added = sum(len(word) > 2 and not _best_likeness(word, wanted) for word in words)
    return float(found / len(wanted) * (found / (found + added)) ** 0.5)


def says_name(name: str, text: str) -> bool:
    """Return whether the text is the field's name, or nearly so."""
    return name_likeness(name, text) > 0.9


def _best_likeness(word: str, others: list[str]) -> float:
    return max(_word_likeness(word, other) for other in others)


def _words(text: str) -> list[str]:
    return _WORD.findall(_CAMEL_HUMP.sub(" ", text).lower())


def _word_likeness(one: str, other: str) -> float:
    if one == other:
        return 1
    shorter, longer = sorted((one, other), key=len)
    if len(shorter) >= 3 and longer.startswith(shorter):  # A plural or an abbreviation.
        return 0.95 if len(longer) == len(shorter) + 1 else 0.8
    if len(shorter) >= 4 and shorter in longer:  # Words run together, as in ids.
        return 0.7
    return 0.6 if len(shorter) >= 5 and one[:5] == other[:5] else 0
