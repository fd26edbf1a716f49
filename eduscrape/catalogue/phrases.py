"""Access to ``config/phrases``, and the folding under which prose is compared."""

import re
import unicodedata
from functools import cache
from typing import Any

from eduscrape.files.packaged import packaged_yaml

_INVISIBLE = re.compile("[\u00ad\u200b-\u200d\u2060\ufeff\u0301]")
_WORDS = re.compile(r"[^\W_]+")


def fold(text: str) -> str:
    """Remove what makes no difference to a reader: case, «ё», spacing and punctuation."""
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return " ".join(_WORDS.findall(text.lower().replace("ё", "е")))


def phrase(key: str) -> Any:
    """The entry at a dotted key, such as ``markup.root``."""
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
    """The alternatives under ``<key>_pattern`` as one expression, set into ``template``."""
    return re.compile(template.format(f"(?:{'|'.join(phrase(f'{key}_pattern'))})"), re.IGNORECASE)
