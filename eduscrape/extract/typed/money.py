"""Sums of money, in thousands of roubles as the rules ask."""

import re
from functools import cache

from eduscrape.catalogue.phrases import pattern, phrase
from eduscrape.extract.typed.numbers import Number, lone_number, plain

_ROUBLE = 0.001
# Roubles have two decimals at most, so this may be a number of thousands in English style.
_THREE_DECIMALS = re.compile(r"\d{1,3}[.,]\d{3}")
_YEAR_AT_END = re.compile(r"[^\W\d] 20\d\d$")
_PUNCTUATION = " .,;:()*"


def parse_money(text: str, unit: str | None = None) -> Number | None:
    """Return the sum by its own unit, else by that of its label, else by ``unit``, else as it stands."""
    found = lone_number(text)
    if found is None:
        return None
    own = _own_unit(found.after.strip(_PUNCTUATION))
    stated = own or unit_named_in(found.label) or unit
    if not stated:
        return found.value
    factor = _factor(stated)
    if factor is None or (factor == _ROUBLE and _THREE_DECIMALS.fullmatch(found.written)):
        return None
    return plain(round(found.value * factor, 5))


def unit_named_in(label: str) -> str | None:
    """Return the last unit that a label names. One that follows a number is only that number's."""
    for found in reversed(list(_unit().finditer(label))):
        before = label[: found.start()].rstrip()
        is_an_initial = len(found[0].rstrip(".")) == 1 and found[0].isupper()
        if not is_an_initial and (not before[-1:].isdigit() or _YEAR_AT_END.search(before)):
            return found[0]
    return None


def opening_unit(text: str) -> str | None:
    """Return the unit with which a text starts."""
    found = _unit().match(text.lstrip(" ("))
    return found[0] if found else None


def _own_unit(after: str) -> str:
    """Return the text after a sum, without the words that follow its currency, as in «руб. в год»."""
    found = _unit().match(after)
    if found and (found["currency"] or found["alone"] or found["thousands"]):
        return found[0]
    return after


def _factor(unit: str) -> float | None:
    """Return the unit's worth in thousands of roubles, or None unless the whole text is a unit of roubles."""
    found = _unit().fullmatch(unit)
    if found is None or pattern("terms.foreign_currency").fullmatch(found["currency"] or found["alone"] or ""):
        return None
    if found["thousands"]:
        return 1
    for forms, factor in phrase("terms.multipliers").items():
        if re.fullmatch(forms, found["multiplier"] or "", re.IGNORECASE):
            return float(factor) * _ROUBLE
    return _ROUBLE


@cache
def _unit() -> re.Pattern[str]:
    currency = f"{pattern('terms.roubles').pattern}|{pattern('terms.foreign_currency').pattern}"
    alternatives = [
        rf"(?P<thousands>{pattern('terms.thousand_roubles').pattern})",
        rf"(?P<multiplier>{'|'.join(phrase('terms.multipliers'))})(?:[. ]{{0,2}}(?P<currency>{currency}))?",
        rf"(?P<alone>{currency})",
    ]
    return re.compile(rf"(?<![^\W\d])(?<!-)(?:{'|'.join(alternatives)})(?![^\W\d]|-)\.?", re.IGNORECASE)
