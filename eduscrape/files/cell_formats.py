"""A workbook's number or date as a Russian Excel shows it.

The format matters: an ИНН keeps its leading zero only there, and the code 09.03.01 is often stored as a date.
"""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal

from eduscrape.files.packaged import packaged_yaml

_TOKEN = re.compile(r'"[^"]*"|\[[^]]*\]|[\\_*].|general|am/pm|y+|m+|d+|h+|s+|.', re.IGNORECASE)
_SECTION_END = re.compile(r';(?=(?:[^"]*"[^"]*")*[^"]*$)')
_UPPER_LIMIT = re.compile(r"\[<=(\d+)\]")  # The format of telephone numbers has one.
_DATE_UNIT = re.compile(r"[ymdhs]+|\[h+\]")
_ENGLISH = "409]"
_DIGITS = ("0", "#", "?")
_DAY_ZERO = datetime(1899, 12, 30)  # noqa: DTZ001  A workbook has no time zones.


def format_cell(value: object, number_format: str) -> str:
    if value is None:
        return ""
    sections = [_TOKEN.findall(section) for section in _SECTION_END.split(_local_format(number_format))]
    if isinstance(value, date | time | timedelta):
        return _format_moment(_as_datetime(value), sections[0])
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    number = Decimal(f"{value:.15g}")  # Excel keeps 15 digits.
    limit = _UPPER_LIMIT.search("".join(sections[0]))
    takes_second_section = value > int(limit[1]) if limit else value < 0
    if takes_second_section and len(sections) > 1:
        return _format_number(abs(number), sections[1])
    return _format_number(number, sections[0])


def _local_format(number_format: str) -> str:
    """Return the Russian form of a format that follows the system's settings, and any other as it is."""
    local_formats: dict[str, str] = packaged_yaml("phrases", "cell_formats.yaml")["system_formats"]
    for start, local in local_formats.items():
        if number_format.startswith(start):
            return local
    return number_format


def _literal(token: str) -> str:
    """Return what is shown for a token that stands for no part of the value."""
    if token.startswith("[$"):  # A currency with its locale.
        return token[2:-1].partition("-")[0]
    if token.startswith("["):  # A colour or a condition.
        return ""
    if token[0] in "_*":  # Padding.
        return " "
    return token.removeprefix("\\").strip('"')


def _format_number(value: Decimal, tokens: list[str]) -> str:
    places = [index for index, token in enumerate(tokens) if token in _DIGITS]
    if not places or {"E", "e", "/"} & set(tokens[places[0] : places[-1]]):  # General, scientific or a fraction.
        return f"{value:f}".replace(".", ",")
    first, end = places[0], places[-1] + 1
    number = _digits_in_mask(abs(value).scaleb(2 * tokens.count("%")), tokens[first:end])
    sign = "-" if value < 0 else ""
    return "".join([sign, *map(_literal, tokens[:first]), number, *map(_literal, tokens[end:])])


def _digits_in_mask(value: Decimal, mask: list[str]) -> str:
    point = mask.index(".") if "." in mask else len(mask)
    whole_mask, fraction_mask = mask[:point], mask[point + 1 :]
    places = len(fraction_mask)
    rounded = value.scaleb(places).to_integral_value(ROUND_HALF_UP).scaleb(-places)
    whole, _, fraction = f"{rounded:.{places}f}".partition(".")
    whole = f"{int(whole):,}".replace(",", " ") if "," in whole_mask else _filled_from_the_right(whole, whole_mask)
    fraction = fraction.rstrip("0").ljust(fraction_mask.count("0"), "0")
    return f"{whole},{fraction}" if fraction else whole


def _filled_from_the_right(digits: str, mask: list[str]) -> str:
    """Return the digits set into a mask such as 000-00-00."""
    left = list(digits)
    filled = []
    for token in reversed(mask):
        if token not in _DIGITS:
            filled.append(_literal(token))
        elif left:
            filled.append(left.pop())
        elif token == "0":
            filled.append("0")
    return "".join([*left, *reversed(filled)])


def _as_datetime(value: date | time | timedelta) -> datetime:
    if isinstance(value, datetime):
        return value
    if isinstance(value, date):
        return datetime.combine(value, time())
    if isinstance(value, time):
        return datetime.combine(_DAY_ZERO, value)
    return _DAY_ZERO + value


def _format_moment(moment: datetime, tokens: list[str]) -> str:
    codes = [token.lower() for token in tokens]
    if not any(map(_DATE_UNIT.fullmatch, codes)):
        return f"{moment:%d.%m.%Y}"
    texts = _moment_texts(moment, codes)
    minutes = _places_of_minutes(codes)
    parts = []
    for index, code in enumerate(codes):
        if index in minutes:
            parts.append(str(moment.minute).zfill(len(code)))
        else:
            parts.append(texts.get(code) or _literal(tokens[index]))
    return "".join(parts)


def _places_of_minutes(codes: list[str]) -> set[int]:
    """Return the places at which «m» is no month: after hours, or before seconds."""
    places = [index for index, code in enumerate(codes) if _DATE_UNIT.fullmatch(code)]
    units = ["", *(codes[index].strip("[")[0] for index in places), ""]
    minutes = set()
    for index, before, after in zip(places, units, units[2:], strict=False):
        if codes[index] in ("m", "mm") and (before == "h" or after == "s"):
            minutes.add(index)
    return minutes


def _moment_texts(moment: datetime, codes: list[str]) -> dict[str, str]:
    """Return what each code of a date's format stands for."""
    language = "en" if _ENGLISH in "".join(codes) else "ru"
    names = packaged_yaml("phrases", "cell_formats.yaml")[language]
    has_day = "d" in codes or "dd" in codes
    month = names["months_in_date" if has_day else "months"][moment.month - 1]
    weekday = names["weekdays"][moment.weekday()]
    elapsed_hours = (moment - _DAY_ZERO) // timedelta(hours=1)
    hour = (moment.hour % 12 or 12) if "am/pm" in codes else moment.hour
    texts = {
        "yyyy": str(moment.year),
        "mmm": month[:3],
        "mmmm": month,
        "ddd": weekday[:3],
        "dddd": weekday,
        "[h]": str(elapsed_hours),
        "[hh]": f"{elapsed_hours:02}",
        "am/pm": "AM" if moment.hour < 12 else "PM",
        "/": ".",  # It stands for the locale's separator.
    }
    numbers = {"y": moment.year % 100, "m": moment.month, "d": moment.day, "h": hour, "s": moment.second}
    for unit, number in numbers.items():
        texts[unit] = str(number)
        texts[unit * 2] = f"{number:02}"
    return texts
