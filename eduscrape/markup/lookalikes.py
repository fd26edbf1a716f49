"""Names as the eye reads them."""

import re

_CYRILLIC_AS_LATIN = str.maketrans("авекмнорстухіѕ", "abekmhopctyxis")
_NOT_A_LETTER = re.compile(r"[\W_]+")


def skeleton(name: str) -> str:
    """The name without case, quotes or punctuation, and with Cyrillic look-alikes read as Latin."""
    return _NOT_A_LETTER.sub("", name.lower().translate(_CYRILLIC_AS_LATIN))
