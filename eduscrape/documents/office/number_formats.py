"""A sheet's dates and numbers as a Russian spreadsheet shows them."""

import re
from datetime import date, datetime, time
from decimal import ROUND_HALF_UP, Context, Decimal

_LOCAL_DATE = "mm-dd-yy"  # The built-in format that follows the reader's locale.
_NOT_SHOWN = re.compile(r"\[[^]]*]|[_*].")
_LITERAL = re.compile(r'"([^"]*)"|\\(.)')
_DATE_PART = re.compile(r'"[^"]*"|\\.|y+|m+|d+|.', re.IGNORECASE)
_DIGITS = re.compile(r"[#0][#0,]*(?:\.([#0]+))?")
_EXACT = Context(prec=400, rounding=ROUND_HALF_UP)


def as_shown(value: object, number_format: str) -> str:
    pattern = _NOT_SHOWN.sub("", number_format.partition(";")[0])
    if isinstance(value, date):
        return _date(value, pattern)
    if isinstance(value, time):
        return f"{value:%H:%M}"
    if isinstance(value, int | float) and not isinstance(value, bool):
        return _number(value, pattern)
    return str(value)


def _date(value: date, pattern: str) -> str:
    """A programme's code, such as 09.02.07, is often stored as a date, so the format matters."""
    parts = {"d": "%-d", "dd": "%d", "m": "%-m", "mm": "%m", "yy": "%y", "yyyy": "%Y"}
    tokens = _DATE_PART.findall(pattern)
    if pattern == _LOCAL_DATE or not tokens or re.search("mmm|ddd|h", _LITERAL.sub("", pattern), re.IGNORECASE):
        has_time = isinstance(value, datetime) and value.time() != time()
        return f"{value:%d.%m.%Y %H:%M}" if has_time else f"{value:%d.%m.%Y}"
    shown = []
    for token in tokens:
        if code := parts.get(token.lower()):
            text = value.strftime(code.replace("-", ""))
            shown.append(text.lstrip("0") if "-" in code else text)
        else:
            shown.append("." if token == "/" else _unquoted(token))
    return "".join(shown)


def _number(value: float, pattern: str) -> str:
    bare = _LITERAL.sub(lambda literal: "\0" * len(literal[0]), pattern)
    groups = list(_DIGITS.finditer(bare))
    if not groups or re.search("[eE/]", bare):
        return str(value) if isinstance(value, int) else f"{value:.15g}".replace(".", ",")
    if len(groups) > 1:
        return _in_mask(str(round(value)), pattern, bare)
    digits, decimals = groups[0], groups[0][1] or ""
    number = _EXACT.quantize(Decimal(str(value)) * (100 if "%" in bare else 1), Decimal(10) ** -len(decimals))
    whole, _, fraction = format(number, ",f" if "," in digits[0] else "f").partition(".")
    whole = whole.replace(",", " ").zfill(digits[0].partition(".")[0].count("0"))
    fraction = fraction.rstrip("0").ljust(decimals.count("0"), "0")
    text = f"{whole},{fraction}" if fraction else whole
    return _unquoted(pattern[: digits.start()]) + text + _unquoted(pattern[digits.end() :])


def _in_mask(digits: str, pattern: str, bare: str) -> str:
    """A phone or a code, whose digits fill a mask from the right."""
    places = [index for index, sign in enumerate(bare) if sign in "#0"]
    shown = list(pattern)
    for index in reversed(places):
        taken = digits if index == places[0] else digits[-1:]
        shown[index], digits = taken or pattern[index].strip("#"), digits[:-1]
    return _unquoted("".join(shown))


def _unquoted(text: str) -> str:
    return _LITERAL.sub(lambda literal: literal[1] or literal[2] or "", text)
