"""Numbers, sums of money and lengths of service."""

import re

from eduscrape.catalogue.phrases import fold, phrase

Number = int | float

_GROUPED = r"\d{1,3}(?: \d{3}){1,5}(?:[.,]\d{1,9})?|\d{1,3}(?:\.\d{3}){1,5},\d{1,9}|\d{1,3}(?:\.\d{3}){2,5}"
_NUMBER = rf"{_GROUPED}|\d{{1,15}}(?:[.,]\d{{1,9}})?"
# A label may come before it and a unit after it. «Более 10» and «за 2024 год» are not the value.
_LONE_NUMBER = re.compile(rf"(?:\D*(?::| [-–—]) ?)?({_NUMBER})(?!\d)(\D{{0,40}})", re.ASCII)
_PART = re.compile(r"(\d{1,2}(?:[.,]\d{1,2})?)(?!\d)(\D*)", re.ASCII)
_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)", re.ASCII)


def parse_number(text: str) -> Number | None:
    found = _number_and_unit(text)
    return found[0] if found else None


def parse_money(text: str) -> Number | None:
    """In thousands of roubles, as the rules ask. A bare number is taken to be in them."""
    if not (found := _number_and_unit(text)):
        return None
    number, unit = found
    factor = next(
        (float(factor) for name, factor in phrase("terms.money_units").items() if unit.startswith(name)), None
    )
    return None if unit and factor is None else _plain(round(number * (factor or 1), 5))


def parse_duration(text: str) -> Number | None:
    """In years. «7 лет 6 месяцев» is 7.5."""
    parts = _PART.findall(text) if text[:1].isdigit() else []
    if "".join(number + rest for number, rest in parts) != text or not parts:
        return None
    units = phrase("terms.duration_units")
    per_year = [next((int(units[name]) for name in units if fold(rest).startswith(name)), 1) for _, rest in parts]
    if per_year != sorted(set(per_year)):  # Two figures, as in «12/7» or «5-7 лет».
        return None
    return _plain(round(sum(_value(number) / share for (number, _), share in zip(parts, per_year, strict=True)), 2))


def parse_year(text: str) -> int | None:
    years = set(_YEAR.findall(text))
    return int(years.pop()) if len(years) == 1 else None


def _number_and_unit(text: str) -> tuple[Number, str] | None:
    """A repeated tag may hold a heading on a line of its own."""
    lines = {line for line in text.split("\n") if any(map(str.isdigit, line))}
    found = _LONE_NUMBER.fullmatch(lines.pop()) if len(lines) == 1 else None
    return (_value(found[1]), fold(found[2])) if found else None


def _value(written: str) -> Number:
    digits = "".join(written.split())
    if "," in digits or digits.count(".") > 1:
        digits = digits.replace(".", "")
    return _plain(float(digits.replace(",", ".")))


def _plain(number: float) -> Number:
    return int(number) if number == int(number) else number
