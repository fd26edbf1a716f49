"""Whether a value says that the thing does not exist: «отсутствует», «нет», a dash."""

import re
from functools import cache, lru_cache

from eduscrape.catalogue.phrases import fold, pattern, words

_DASHES = "-‐‑‒–—―−_ "


@lru_cache(maxsize=8192)
def declares_absence(text: str) -> bool:
    return says_none(text, fold(text))


def says_none(text: str, folded: str) -> bool:
    """Return whether the text declares absence. It is ``declares_absence`` for a caller that has folded the text."""
    if not text.strip(_DASHES):
        return True
    if folded in words("values.absent_alone"):
        return True
    if pattern("values.absent", r"{0}\b").match(folded):
        return True
    last_two_words = " ".join(folded.split()[-2:])
    if pattern("values.absent", r"(\w+ )?{0}").fullmatch(last_two_words):
        return True
    return _institution_has_none().fullmatch(folded) is not None


@cache
def _institution_has_none() -> re.Pattern[str]:
    """Return the pattern of a sentence such as «в школе нет общежития»."""
    institution = pattern("values.institution").pattern
    absent = pattern("values.absent").pattern
    return re.compile(rf"(\w+ ){{0,3}}{institution} {absent}( \w+){{1,3}}")
