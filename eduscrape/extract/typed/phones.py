"""Phones in E.164.

Russian numbers are told by their groups of digits. The library's own search also takes one number's end and the next
one's start for a number, and «+8 (495)» for a code in Vietnam.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from eduscrape.catalogue.phrases import pattern

_NATIONAL_DIGITS = 10
_LOCAL_DIGITS = 5
_MOST_DIGITS = 15
_AREA_CODE_DIGITS = range(3, 6)
_PREFIXES = ("7", "8")
_CALL_ABROAD = ["8", "10"]
_BETWEEN = r" ().+\u2010-\u2015\u2212-"
_RUN = re.compile(rf"[+(]*(?:[{_BETWEEN}]{{0,5}}[0-9]+)+")
_GROUP = re.compile(r"([^0-9]*)([0-9]+)")


class _Group(NamedTuple):
    before: str
    digits: str

    @property
    def may_start_a_number(self) -> bool:
        return any(sign in self.before for sign in " (+")


def parse_phones(text: str) -> list[str]:
    """Return each whole number once. A local number with no area code is left out, since its code cannot be known."""
    phones = []
    for run in _RUN.findall(pattern("terms.other_number").sub(";", text)):
        phones += _phones_in([_Group(*group) for group in _GROUP.findall(f" {run}")])
    return list(dict.fromkeys(phones))


def _phones_in(groups: Sequence[_Group]) -> list[str]:
    phones = []
    start = 0
    while start < len(groups):
        phone, size = _first_phone(groups[start:])
        if phone:
            phones.append(phone)
        start += size
    return phones


def _first_phone(groups: Sequence[_Group]) -> tuple[str | None, int]:
    """Return the number that the groups start with, if any, and how many of them to pass over."""
    first = groups[0]
    if not first.may_start_a_number:
        return None, 1
    if [group.digits for group in groups[:2]] == _CALL_ABROAD and len(groups) > 2:
        phone, size = _foreign(groups[2:])
        return phone, size + 2
    if first.before.rstrip().endswith("+") and first.digits[0] != "7" and first.digits != "8":
        return _foreign(groups)
    return _russian(groups)


def _russian(groups: Sequence[_Group]) -> tuple[str | None, int]:
    """Return the Russian number that the groups start with, if any, and how many of them to pass over."""
    first = groups[0]
    digits = ""
    for size, group in enumerate(groups[: _NATIONAL_DIGITS + 1], 1):
        digits += group.digits
        rest = groups[size:]
        if rest and not rest[0].may_start_a_number:
            continue
        if len(digits) == _NATIONAL_DIGITS + 1 and digits.startswith(_PREFIXES) and _opens_with_prefix(first):
            return f"+7{digits[1:]}", size
        if len(digits) == _NATIONAL_DIGITS and _is_national(first, digits, rest):
            return f"+7{digits}", size
    return None, 1


def _opens_with_prefix(first: _Group) -> bool:
    """Return whether the first digit is a prefix. «(8722) 123-45-67» is a code and one digit too many."""
    return len(first.digits) == 1 or "(" not in first.before or len(first.digits) > _NATIONAL_DIGITS


def _is_national(first: _Group, digits: str, rest: Sequence[_Group]) -> bool:
    """Return whether ten digits with no prefix are a number, and not two local ones or an ИНН."""
    if first.before.endswith("+") or len(first.digits) not in (*_AREA_CODE_DIGITS, _NATIONAL_DIGITS):
        return False
    if "(" in first.before and len(first.digits) in _AREA_CODE_DIGITS:
        return True
    if 0 < _count_digits(rest) < _LOCAL_DIGITS or digits[0] == "7":
        return False
    return _country_code(f"+7{digits}") is not None


def _foreign(groups: Sequence[_Group]) -> tuple[str | None, int]:
    """Return a valid number whose country's code is written apart, or which is written all in one."""
    digits = ""
    for size, group in enumerate(groups[:_MOST_DIGITS], 1):
        digits += group.digits
        rest = groups[size:]
        if rest and (not rest[0].may_start_a_number or _count_digits(rest) < _LOCAL_DIGITS):
            continue
        code = _country_code(f"+{digits}")
        is_like_russian = len(digits) == _NATIONAL_DIGITS + 1 and digits.startswith("8")
        if code == groups[0].digits or (code and size == 1 and not is_like_russian):
            return f"+{digits}", size
    return None, _until_next_plus(groups)  # The rest of it must not pass for a Russian number.


def _until_next_plus(groups: Sequence[_Group]) -> int:
    for index in range(1, len(groups)):
        if "+" in groups[index].before:
            return index
    return len(groups)


def _count_digits(groups: Sequence[_Group]) -> int:
    return sum(len(group.digits) for group in groups)


def _country_code(phone: str) -> str | None:
    """Return the country's code, or None unless the number is valid, and in E.164 as it stands."""
    import phonenumbers  # Slow to import.

    try:
        number = phonenumbers.parse(phone)
    except phonenumbers.NumberParseException:
        return None
    is_as_written = phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164) == phone
    return str(number.country_code) if is_as_written and phonenumbers.is_valid_number(number) else None
