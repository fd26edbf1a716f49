"""Whether a value says that the thing does not exist: «отсутствует», «нет», a dash."""

import re
from functools import cache, lru_cache

from eduscrape.catalogue.phrases import fold, is_said_in, pattern, words

_DASHES = "-‐‑‒–—―−_ "


@lru_cache(maxsize=8192)
def declares_absence(text: str) -> bool:
    return says_none(text, fold(text))


def says_none(text: str, folded: str) -> bool:
    if not text.strip(_DASHES):
        return True
    if folded in words("values.absent_alone"):
        return True
    return is_said_in("values.absent", folded) and (
        pattern("values.absent", r"{0}\b").match(folded) is not None
        or pattern("values.absent", r"(\w+ )?{0}").fullmatch(" ".join(folded.split()[-2:])) is not None
        or _institution_has_none().fullmatch(folded) is not None
    )


@cache
def _institution_has_none() -> re.Pattern[str]:
    institution, absent = pattern("values.institution").pattern, pattern("values.absent").pattern
    return re.compile(rf"(\w+ ){{0,3}}{institution} {absent}( \w+){{1,3}}")
