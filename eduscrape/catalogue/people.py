"""The forms of a person's name under which two mentions are taken for one person."""

import re
from collections.abc import Sequence

from eduscrape.catalogue.phrases import fold

NameKey = tuple[str, ...]
_REMARK = re.compile(r"\([^)]*\)?|\*")


def without_remarks(name: str) -> str:
    """Return the name without remarks in brackets and marks of footnotes."""
    return " ".join(_REMARK.sub(" ", name).split()).strip(" ,;")


def name_words(name: str) -> list[str]:
    """Return the folded words and initials of the name."""
    return [word for word in fold(name).split() if word.isalpha()]


def has_initials(words: Sequence[str]) -> bool:
    return any(len(word) == 1 for word in words)


def name_key(words: Sequence[str]) -> NameKey:
    """Return the whole words sorted, since the surname may come first or last, and then the initials as they stand."""
    whole = sorted(word for word in words if len(word) > 1)
    initials = [word for word in words if len(word) == 1]
    return (*whole, *initials)


def shortened_keys(words: Sequence[str]) -> set[NameKey]:
    """Return the keys of a full name written with initials, both if the surname comes first and if it comes last."""
    initials = [word[0] for word in words]
    return {(words[0], *initials[1:]), (words[-1], *initials[:-1])}
