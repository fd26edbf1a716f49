"""Access to ``config/phrases``, and the folding under which prose is compared."""

import re
import unicodedata
from functools import cache
from typing import Any

from eduscrape.files.packaged import packaged_yaml

_INVISIBLE = re.compile("[\u00ad\u200b-\u200d\u2060\ufeff\u0301]")
_WORDS = re.compile(r"\w+")


def fold(text: str) -> str:
    """Remove what makes no difference to a reader: case, «ё», spacing and punctuation."""
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return " ".join(_WORDS.findall(text.lower().replace("ё", "е").replace("_", " ")))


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


def is_said_in(key: str, lines: str) -> bool:
    """Whether ``pattern(key)`` is found in text that is in lower case. ``^`` and ``$`` match at each line.

    On a long text this is several times faster, since ``re`` can skip ahead only to one alternative's exact letters.
    """
    return any(alternative.search(lines) for alternative in _alternatives(key))


@cache
def _alternatives(key: str) -> list[re.Pattern[str]]:
    lowered = (re.sub(r"(?<!\\)\w", lambda letter: letter[0].lower(), written) for written in phrase(f"{key}_pattern"))
    return [re.compile(written, re.MULTILINE) for written in lowered]
