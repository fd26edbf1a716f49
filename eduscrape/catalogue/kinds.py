"""Whether a text can be a value of its kind. Generous on purpose: people type these in many ways."""

import re
from collections.abc import Callable, Sequence
from datetime import date

from eduscrape.catalogue.model import Kind
from eduscrape.catalogue.phrases import fold, pattern

#: The kinds whose value may be a link.
LINK_KINDS = ("document", "text_or_link", "url")
_NUMERIC_DATE = re.compile(r"(?<!\d)(\d{1,4}) ?[./-] ?(\d{1,2}) ?[./-] ?(\d{1,4})(?!\d)", re.ASCII)
_ANY_YEAR = re.compile(r"(?<!\d)(1[5-9]|20)\d\d(?!\d)")
_RECENT_YEAR = re.compile(r"(?<!\d)(19|20)\d\d(?!\d)")
_DIGIT = re.compile(r"\d")
PHONE = re.compile(r"\d(?:[\s().\u2010-\u2015\u2212-]{0,3}\d){4}")
EMAIL = re.compile(r"[\w.+-] ?(?:@|\[at\]|\(at\)) ?[\w-]{1,63}(?:\.[\w-]{1,63}){0,8}\.[^\W\d]{2}")
DOMAIN = re.compile(r"https?://\w|(?<![\w@.-])[\w-]{1,63}(?:\.[\w-]{1,63}){0,8}\.(?:[a-zA-Z]{2,12}|рф|рус|дети)\b(?!@)")
# 09.03.01, a scientific 5.8.7 or its group 5.8, and the older 080100.62 and worker's 19601.
CODE = re.compile(r"(?<![\d.])(\d{1,2}\. ?\d{1,2}\. ?\d{1,2}|[1-5]\.\d{1,2}|\d{5,6}(\.\d\d)?)(?!\.?\d)")


def _is_date(text: str) -> bool:
    if found := _NUMERIC_DATE.findall(text):
        return any(_date_exists(*parts) or _date_exists(*reversed(parts)) for parts in found)
    return _ANY_YEAR.search(text) is not None


def _date_exists(day: str, month: str, year: str) -> bool:
    century = 2000 if len(year) == 2 else 0
    try:
        date(century + int(year), int(month), int(day))
    except ValueError:
        return False
    return len(year) == 2 or _ANY_YEAR.fullmatch(year) is not None


def _is_number(text: str) -> bool:
    return bool(_DIGIT.search(text) or pattern("values.number_word", r"\b{0}\b").search(fold(text)))


_TESTS: dict[Kind, Callable[[str], object]] = {
    "date": _is_date,
    "year": _RECENT_YEAR.search,
    "number": _is_number,
    "phone": PHONE.search,
    "email": EMAIL.search,
    "url": DOMAIN.search,
    "code": CODE.search,
}
_LINK_SCHEMES = {"phone": "tel:", "email": "mailto:"}
CHECKED_KINDS = frozenset(_TESTS)


def fits_kind(kind: Kind, text: str, hrefs: Sequence[str]) -> bool:
    """Return whether the text, or one of its links, can be a value of this kind."""
    if kind not in _TESTS or _TESTS[kind](text):
        return True
    if kind == "url":
        return bool(hrefs)
    if kind not in _LINK_SCHEMES:
        return False
    return any(href.strip().lower().startswith(_LINK_SCHEMES[kind]) and _TESTS[kind](href) for href in hrefs)
