"""Numbers, years and lengths of service."""

import re
from typing import NamedTuple

from eduscrape.catalogue.phrases import fold, pattern, phrase

Number = int | float

_GROUPED = r"\d{1,3}(?: \d{3}){1,5}(?:[.,]\d{1,9})?|\d{1,3}(?:\.\d{3}){1,5},\d{1,9}|\d{1,3}(?:\.\d{3}){2,5}"
_NUMBER = rf"{_GROUPED}|\d{{1,15}}(?:[.,]\d{{1,9}})?"
# A label may come before it and a unit after it. «Более 10» and «за 2024 год» are not the value.
_LONE_NUMBER = re.compile(rf"(?:(\D*)(?::| [-–—]) ?)?({_NUMBER})(?!\d)(\D{{0,40}})", re.ASCII)
_PART = re.compile(r"(\d{1,2}(?:[.,]\d{1,2})?)(?!\d)(\D*)", re.ASCII)
_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)", re.ASCII)


class LoneNumber(NamedTuple):
    label: str
    written: str
    value: Number
    after: str


def parse_number(text: str) -> Number | None:
    found = lone_number(text)
    if found is None or _is_inexact(found.after):
        return None
    multipliers = "|".join(phrase("terms.multipliers"))
    if re.match(rf"\W*(?:{multipliers})\b", found.after, re.IGNORECASE):
        return None
    return found.value


def parse_duration(text: str) -> Number | None:
    """Return a number of years. «7 лет 6 месяцев» is 7.5."""
    parts = _PART.findall(text)
    if not parts or "".join(number + rest for number, rest in parts) != text:
        return None
    years, last_share = 0.0, 0.0
    for number, rest in parts:
        share = _units_in_a_year(rest)
        if share is None or share <= last_share or _is_inexact(rest):  # Two figures, as in «12/7» or «5-7 лет».
            return None
        years += _value(number) / share
        last_share = share
    return plain(round(years, 2))


def parse_year(text: str) -> int | None:
    years = set(_YEAR.findall(text))
    return int(years.pop()) if len(years) == 1 else None


def lone_number(text: str) -> LoneNumber | None:
    """Return the one number of a text. A repeated tag may hold its label on a line of its own."""
    lines = list(dict.fromkeys(text.split("\n")))
    numbered = [line for line in lines if any(map(str.isdigit, line))]
    if len(numbered) != 1:
        return None
    found = _LONE_NUMBER.fullmatch(numbered[0])
    if found is None:
        return None
    label, written, after = found.groups("")
    lines.remove(numbered[0])
    return LoneNumber(" ".join([*lines, label]), written, _value(written), after)


def plain(number: float) -> Number:
    """Return a whole number as an integer."""
    return int(number) if number == int(number) else number


def _units_in_a_year(unit: str) -> float | None:
    """Return how many of the unit make a year, or None if it is no unit of time. With no word, the unit is years."""
    first_word = fold(unit).partition(" ")[0]
    for forms, share in phrase("terms.duration_units").items():
        if re.fullmatch(forms, first_word):
            return float(share)
    is_remark = unit.lstrip().startswith("(")
    if not first_word or is_remark:
        return 1
    return None


def _is_inexact(after: str) -> bool:
    return pattern("terms.inexact").search(after) is not None


def _value(written: str) -> Number:
    digits = "".join(written.split())
    if "," in digits or digits.count(".") > 1:
        digits = digits.replace(".", "")
    return plain(float(digits.replace(",", ".")))
