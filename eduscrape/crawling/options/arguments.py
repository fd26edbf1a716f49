"""Checking ``-a`` arguments, so that a slip gets one line and no request is made."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from eduscrape.exceptions import InputError, not_one_of


class Argument(NamedTuple):
    """The one definition of an ``-a`` argument, from which it is both checked and described in ``-h``."""

    description: str
    default: str = ""
    choices: Sequence[str] = ()


def check_names(arguments: Mapping[str, object], known: Collection[str]) -> None:
    for name in arguments:
        if name not in known and not name.startswith("_"):  # Scrapyd adds _job and _version.
            raise InputError(not_one_of("argument", name, known))


def read_choice(arguments: Mapping[str, str], name: str, known: Mapping[str, Argument]) -> str:
    """Return the argument's value in lower case, or its default. Raise ``InputError`` if it is not a choice."""
    _, default, choices = known[name]
    value = arguments.get(name, default).strip()
    if value.lower() not in choices:
        raise InputError(not_one_of(f"{name} value", value, choices))
    return value.lower()
