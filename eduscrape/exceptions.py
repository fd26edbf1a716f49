"""The errors that a user is told about in one line, without a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class EduscrapeError(Exception):
    """The base of every error that eduscrape raises on purpose."""


class InputError(EduscrapeError):
    """Raised before any request when an argument or a file that the user gave cannot be used. Exit status 2."""


class StorageError(EduscrapeError):
    """Raised when S3 refuses or fails a read or a write."""


def not_one_of(what: str, given: str, choices: Iterable[str]) -> str:
    """Return a message that ``given`` is no known ``what``, with the nearest choice or else all of them."""
    by_lower_case = {choice.lower(): choice for choice in choices}
    if nearest := get_close_matches(given.lower(), by_lower_case, n=1):
        return f"unknown {what} {given!r}: did you mean {by_lower_case[nearest[0]]!r}?"
    return f"unknown {what} {given!r}: choose from {', '.join(by_lower_case.values())}"
