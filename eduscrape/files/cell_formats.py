"""A workbook's value as Excel shows it. Where that depends on the reader's locale, it is the Russian one."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal

from eduscrape.files.packaged import packaged_yaml

_TOKEN = re.compile(r'"[^"]*"|\[[^]]*\]|[\\_*].|general|am/pm|y+|m+|d+|h+|s+|.', re.IGNORECASE)
_SECTION_END = re.compile(r';(?=(?:[^"]*"[^"]*")*[^"]*$)')
_DIGITS = ("0", "#", "?")
_DAY_ZERO = datetime(1899, 12, 30)  # noqa: DTZ001  A workbook has no time zones.


def format_cell(value: object, number_format: str) -> str:
    if value is None or isinstance(value, str | bool):
        return "" if value is None else str(value)
    local = packaged_yaml("phrases", "cell_formats.yaml")["system_formats"]
    number_format = next((own for mark, own in local.items() if number_format.startswith(mark)), number_format)
    sections = [_TOKEN.findall(section) for section in _SECTION_END.split(number_format)]
    if isinstance(value, int | float):
        limit = re.search(r"\[<=(\d+)\]", "".join(sections[0]))  # The format of telephone numbers has one.
        if sections[1:] and (value > int(limit[1]) if limit else value < 0):
            return _number(Decimal(f"{abs(value):.15g}"), sections[1])
        return _number(Decimal(f"{value:.15g}"), sections[0])  # Excel keeps 15 digits.
    if isinstance(value, timedelta):
        value = _DAY_ZERO + value
    elif isinstance(value, time):
        value = datetime.combine(_DAY_ZERO, value)
    elif isinstance(value, date) and not isinstance(value, datetime):
        value = datetime.combine(value, time())
    return _moment(value, sections[0]) if isinstance(value, datetime) else str(value)


def _literal(token: str) -> str:
    if token.startswith("["):  # A colour, a condition, or a currency with its locale.
        return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
    return " " if token[0] in "_*" else token.removeprefix("\\").strip('"')


def _number(value: Decimal, tokens: list[str]) -> str:
    places = [index for index, token in enumerate(tokens) if token in _DIGITS]
    if not places or {"E", "e", "/"} & set(tokens[places[0] : places[-1]]):  # General, scientific or a fraction.
        return f"{value:f}"
    before, body, after = tokens[: places[0]], tokens[places[0] : places[-1] + 1], tokens[places[-1] + 1 :]
    whole, fraction = (body[: body.index(".")], body[body.index(".") + 1 :]) if "." in body else (body, [])
    rounded = abs(value).scaleb(2 * tokens.count("%") + len(fraction)).to_integral_value(ROUND_HALF_UP)
    digits, _, decimals = f"{rounded.scaleb(-len(fraction)):.{len(fraction)}f}".partition(".")
    decimals = decimals.rstrip("0").ljust(fraction.count("0"), "0")
    digits = f"{int(digits):,}".replace(",", " ") if "," in whole else _fill(digits, whole)
    number = f"{digits}.{decimals}" if decimals else digits
    return "".join(["-" * (value < 0), *map(_literal, before), number, *map(_literal, after)])


def _fill(digits: str, mask: list[str]) -> str:
    """Set the digits into a mask such as 000-00-00, from the right."""
    left, filled = list(digits), []
    for token in reversed(mask):
        filled.append(_literal(token) if token not in _DIGITS else left.pop() if left else "0" * (token == "0"))
    return "".join([*left, *reversed(filled)])


def _moment(moment: datetime, tokens: list[str]) -> str:
    codes = [token.lower() for token in tokens]
    units = {index: code.strip("[")[0] for index, code in enumerate(codes) if re.fullmatch(r"[ymdhs]+|\[h+\]", code)}
    names = packaged_yaml("phrases", "cell_formats.yaml")["en" if "409]" in "".join(codes) else "ru"]
    month = names["months_in_date" if "d" in units.values() else "months"][moment.month - 1]
    weekday = names["weekdays"][moment.weekday()]
    hours = (moment - _DAY_ZERO) // timedelta(hours=1)
    hour = (moment.hour % 12 or 12) if "am/pm" in codes else moment.hour
    numbers = {"y": moment.year % 100, "m": moment.month, "d": moment.day, "h": hour, "s": moment.second}
    words = {"yyyy": moment.year, "mmm": month[:3], "mmmm": month, "ddd": weekday[:3], "dddd": weekday}
    words |= {"[h]": hours, "[hh]": f"{hours:02}", "am/pm": "AM" if moment.hour < 12 else "PM"}
    parts = [str(words[code]) if code in words else _literal(token) for code, token in zip(codes, tokens, strict=True)]
    order = ["", *units.values(), ""]
    for position, (index, unit) in enumerate(units.items(), 1):
        if codes[index] not in words:
            is_minute = unit == "m" and (order[position - 1] == "h" or order[position + 1] == "s")
            parts[index] = f"{moment.minute if is_minute else numbers[unit]:0{len(codes[index])}}"
    return "".join(parts)
