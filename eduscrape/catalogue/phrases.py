"""Access to ``config/phrases``, and the folding under which prose is compared."""

import re
from functools import cache, lru_cache
from typing import Any

from eduscrape.files.cleaning import clean_text
from eduscrape.files.packaged import packaged_yaml

_WORD = re.compile(r"[^\W_]+")
_LONGEST_LABEL = 120


def fold(text: str) -> str:
    """Return the text without what makes no difference to a reader: case, «ё», spacing and punctuation."""
    return _folded_label(text) if len(text) <= _LONGEST_LABEL else _folded(text)


def _folded(text: str) -> str:
    return " ".join(_WORD.findall(clean_text(text).lower().replace("ё", "е")))


_folded_label = lru_cache(maxsize=8192)(_folded)  # Menus and labels recur on every page.


@cache
def phrase(key: str) -> Any:
    """Return the entry at a dotted key, such as ``markup.root``."""
    file, *parts = key.split(".")
    found = packaged_yaml("phrases", f"{file}.yaml")
    for part in parts:
        found = found[part]
    return found


@cache
def words(key: str) -> frozenset[str]:
    return frozenset(phrase(key))


@cache
def pattern(key: str, template: str = "{0}") -> re.Pattern[str]:
    """Return the alternatives under ``<key>_pattern`` as one expression, set into ``template``."""
    return re.compile(template.format(f"(?:{'|'.join(phrase(f'{key}_pattern'))})"), re.IGNORECASE)
