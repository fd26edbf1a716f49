"""Phones in E.164."""

import re

_NATIONAL_DIGITS = 10
_SEPARATOR = re.compile(r"[;,/\n]")


def parse_phones(text: str) -> list[str]:
    """A local number with no area code is left out, since its code cannot be known."""
    from phonenumbers import Leniency, PhoneNumberFormat, PhoneNumberMatcher, format_number  # Slow to import.

    numbers = (
        match.number
        for part in _SEPARATOR.split(text)  # The library would take a comma for the start of an extension.
        for match in PhoneNumberMatcher(part, "RU", leniency=Leniency.POSSIBLE)
    )
    whole = (n for n in numbers if n.country_code != 7 or len(str(n.national_number)) == _NATIONAL_DIGITS)
    return list(dict.fromkeys(format_number(number, PhoneNumberFormat.E164) for number in whole))
