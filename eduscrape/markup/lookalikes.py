"""Names as the eye reads them."""

import re
from functools import lru_cache

_CYRILLIC_AS_LATIN = str.maketrans("авекмнорстухіѕ", "abekmhopctyxis")
_NOT_A_LETTER = re.compile(r"[\W_]+")


@lru_cache(maxsize=4096)
def skeleton(name: str) -> str:
    """The name without case, quotes or punctuation, and with Cyrillic look-alikes read as Latin."""
    return _NOT_A_LETTER.sub("", name.lower().translate(_CYRILLIC_AS_LATIN))
