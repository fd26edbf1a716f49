"""Dates in ISO form."""

import re
from datetime import date
from functools import cache

from eduscrape.catalogue.phrases import phrase

_DAY_FIRST = re.compile(r"(?<![\d.])(\d{1,2}) ?[./-] ?(\d{1,2}) ?[./-] ?(\d{4})(?!\d)", re.ASCII)
_YEAR_FIRST = re.compile(r"(?<![\d.])(\d{4})-(\d\d)-(\d\d)(?!\d)", re.ASCII)


def parse_date(text: str) -> str | None:
    """Return the one whole date in the text. A year alone, or one of two digits, is not enough."""
    found = set()
    for day, month, year in _DAY_FIRST.findall(text):
        found.add((int(year), int(month), int(day)))
    for year, month, day in _YEAR_FIRST.findall(text):
        found.add((int(year), int(month), int(day)))
    for written in date_in_words().finditer(text):
        if written["day"]:
            found.add((int(written["year"]), _month_number(written["month"]), int(written["day"])))
    if len(found) != 1:
        return None
    try:
        return date(*found.pop()).isoformat()
    except ValueError:
        return None


@cache
def date_in_words() -> re.Pattern[str]:
    """Return the pattern of a ``month`` by its whole or shortened name, its ``year``, and perhaps a ``day``."""
    day = rf"[«\"“]?(?<!\d)(?P<day>[0-9]{{1,2}})(?:{phrase('terms.day_ending')})?\W{{0,3}}"
    month = rf"(?<![^\W\d])(?P<month>{'|'.join(phrase('terms.months'))})"
    return re.compile(rf"(?:{day})?{month}[\s.,/-]{{0,3}}(?P<year>[0-9]{{4}})(?!\d)", re.IGNORECASE)


def _month_number(name: str) -> int:
    months = enumerate(phrase("terms.months"), 1)
    return next(number for number, forms in months if re.fullmatch(forms, name, re.IGNORECASE))
