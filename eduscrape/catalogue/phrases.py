"""Access to ``config/phrases``, and the folding under which prose is compared."""

import re
import unicodedata
from codecs import charmap_decode, charmap_encode
from encodings.cp1251 import decoding_table, encoding_table
from functools import cache
from typing import Any

from eduscrape.files.packaged import packaged_yaml

_INVISIBLE = re.compile("[\u00ad\u200b-\u200d\u2060\ufeff\u0301]")
_WORDS = re.compile(r"\w+")
_SOFT_HYPHEN = b"\xad"
_LOWER_CASE = decoding_table.lower().encode("cp1251", "replace")
# The parts of a regular expression.
_INNER_GROUP = re.compile(r"(?<!\\)\([^()]*\)")
_OPENING_GROUP = re.compile(r"\((?!\?)([^()\[]*)\)(?![?*{])")
_PLAIN_LETTERS = re.compile(r"[\w ]+(?![?*{])")


def fold(text: str) -> str:
    """Remove what makes no difference to a reader: case, «ё», spacing and punctuation."""
    try:  # Nearly any text fits in a byte for each letter, and bytes are folded several times faster.
        letters, _ = charmap_encode(text, "strict", encoding_table)
    except UnicodeEncodeError:
        return _fold_unicode(text)
    folded = b" ".join(letters.translate(_folded_bytes(), _SOFT_HYPHEN).split())
    return charmap_decode(folded, "strict", decoding_table)[0]


def lowered(text: str) -> bytes:
    """In lower case and windows-1251, for seeking plain words. ``str.lower`` is ten times slower on Cyrillic."""
    return charmap_encode(text, "replace", encoding_table)[0].translate(_LOWER_CASE)


@cache
def _folded_bytes() -> bytes:
    return "".join(_fold_unicode(character) or " " for character in decoding_table).encode("cp1251")


def _fold_unicode(text: str) -> str:
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return " ".join(_WORDS.findall(text.lower().replace("ё", "е").replace("_", " ")))


@cache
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

    This is several times faster, since an alternative is tried only if its first letters are there.
    """
    for opening, written in _alternatives(key):  # noqa: SIM110 (a generator is twice as slow)
        if opening in lines and _compiled(written).search(lines):
            return True
    return False


@cache
def _alternatives(key: str) -> list[tuple[str, str]]:
    lowered = (re.sub(r"(?<!\\)\w", lambda letter: letter[0].lower(), written) for written in phrase(f"{key}_pattern"))
    return [(opening, written) for written in lowered for opening in _openings(written)]


@cache
def _compiled(written: str) -> re.Pattern[str]:
    return re.compile(written, re.MULTILINE)


def _openings(written: str) -> list[str]:
    """Texts with one of which every match of an expression starts. An empty one stands for any."""
    if "|" in _INNER_GROUP.sub("", _INNER_GROUP.sub("", written)):
        return [""]
    written = written.removeprefix("^").removeprefix(r"\b")
    choices = group[1].split("|") if (group := _OPENING_GROUP.match(written)) else [written]
    return [letters[0] if (letters := _PLAIN_LETTERS.match(choice)) else "" for choice in choices]
