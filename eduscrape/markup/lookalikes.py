"""Names as the eye reads them."""

import re
from functools import lru_cache

_CYRILLIC_AS_LATIN = str.maketrans("авекмнорстухіѕ", "abekmhopctyxis")
_LATIN, _CYRILLIC = "ABCEHKMOPTXYaceëkopxy", "АВСЕНКМОРТХУасеёкорху"
_LATIN_AS_CYRILLIC = str.maketrans(_LATIN, _CYRILLIC)
_LATIN_LOOKALIKE = re.compile(f"[{_LATIN}]")
_WORD_OR_INITIAL = re.compile(r"(?P<initial>[A-Z](?=\.))|[^\W\d_]+")
_NOT_A_LETTER = re.compile(r"[\W_]+")


@lru_cache(maxsize=4096)
def skeleton(name: str) -> str:
    """Return the name without case, quotes or punctuation, and with Cyrillic look-alikes read as Latin."""
    return _NOT_A_LETTER.sub("", name.lower().translate(_CYRILLIC_AS_LATIN))


def as_cyrillic(text: str) -> str:
    """Return a text of the same length, without the Latin look-alikes that slip into Russian words and initials."""
    if not _LATIN_LOOKALIKE.search(text) or text.isascii():
        return text
    return _WORD_OR_INITIAL.sub(_respelt, text)


def _respelt(found: re.Match[str]) -> str:
    is_latin_word = found[0].isascii() and not found["initial"]
    return found[0] if is_latin_word else found[0].translate(_LATIN_AS_CYRILLIC)
