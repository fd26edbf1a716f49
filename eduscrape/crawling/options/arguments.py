"""Checking ``-a`` arguments, so that a slip gets one line and no request is made."""

from collections.abc import Mapping, Sequence

from eduscrape.exceptions import InputError, not_one_of


def check_names(arguments: Mapping[str, object], known: Sequence[str]) -> None:
    for name in arguments:
        if name not in known and not name.startswith("_"):  # Scrapyd adds _job and _version.
            raise InputError(not_one_of("argument", name, known))


def choice(arguments: Mapping[str, str], name: str, choices: Sequence[str], default: str) -> str:
    value = arguments.get(name, default).strip()
    if value.lower() not in choices:
        raise InputError(not_one_of(f"{name} value", value, choices))
    return value.lower()
