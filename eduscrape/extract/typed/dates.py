"""Dates in ISO form."""

import re
from contextlib import suppress
from datetime import date
from functools import cache

from eduscrape.extract.matching.stems import vocabulary

_DAY_FIRST = re.compile(r"(?<![\d.])(\d{1,2}) ?[./-] ?(\d{1,2}) ?[./-] ?(\d{4})(?!\d)", re.ASCII)
_YEAR_FIRST = re.compile(r"(?<![\d.])(\d{4})-(\d\d)-(\d\d)(?!\d)", re.ASCII)


def parse_date(text: str) -> str | None:
    """The one whole date in the text. A year alone, or one of two digits, is not enough."""
    months = vocabulary("words")["months"]
    found = {(int(year), int(month), int(day)) for day, month, year in _DAY_FIRST.findall(text)}
    found |= {(int(year), int(month), int(day)) for year, month, day in _YEAR_FIRST.findall(text)}
    found |= {(int(year), months.index(stem) + 1, int(day)) for day, stem, year in _in_words().findall(text.lower())}
    with suppress(ValueError):
        return date(*found.pop()).isoformat() if len(found) == 1 else None
    return None


@cache
def _in_words() -> re.Pattern[str]:
    stems = "|".join(vocabulary("words")["months"])
    return re.compile(rf"(?<!\d)([0-9]{{1,2}})\W{{1,3}}({stems})[^\W\d]{{1,2}} ?([0-9]{{4}})(?!\d)")
