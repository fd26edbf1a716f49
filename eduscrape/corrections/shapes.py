"""Whether what a wrapper selected can be the item. An XPath selects something on many a page that is new to it."""

import re
from collections.abc import Sequence

from rapidfuzz.fuzz import token_set_ratio

from eduscrape.catalogue.kinds import fits_kind
from eduscrape.catalogue.model import Entry
from eduscrape.catalogue.people import without_remarks
from eduscrape.catalogue.phrases import fold
from eduscrape.extract.values import State, Value
from eduscrape.layout.cells import Cell
from eduscrape.learn.wrapper import Wrapper
from eduscrape.unmarked.targets import role

# Hardly any other text has one of these shapes.
_TELLING_KINDS = ("phone", "email", "code")
_LONGEST_NAME = 80
_POSITION = re.compile(r"\[\d+\]")
_ALIKE = 60


def has_shape(cell: Cell, entry: Entry) -> bool:
    value = Value.of(cell, entry)
    if value.state is not State.FILLED:
        return value.state is State.ABSENT
    if _is_of_person(entry):
        return _is_name(without_remarks(value.text))
    return fits_kind(entry.kind, value.text, value.hrefs)


def has_telling_shape(entry: Entry) -> bool:
    return _is_of_person(entry) or entry.kind in _TELLING_KINDS


def knows_its_template(wrapper: Wrapper) -> bool:
    """Return whether a list's wrapper goes by a class, an id, a label or a heading, and not by nesting alone."""
    has_headings = any(rule.headings for rule in wrapper.fields.values())
    return has_headings or any("@" in path or _has_label(path) for path in _paths(wrapper))


def knows_its_place(wrapper: Wrapper) -> bool:
    """Return whether a single value's wrapper goes by a label, or by a class or an id with no counting."""
    return all(_has_label(path) or ("@" in path and not _POSITION.search(path)) for path in _paths(wrapper))


def resembles(cell: Cell, earlier_values: Sequence[str]) -> bool:
    return any(token_set_ratio(fold(cell.text), fold(value)) >= _ALIKE for value in earlier_values)


def _paths(wrapper: Wrapper) -> list[str]:
    if wrapper.records:
        return [f"{rule.xpath}/{path}" for rule in wrapper.records for path in rule.fields.values()]
    return [path for rule in wrapper.fields.values() for path in rule.xpaths]


def _has_label(path: str) -> bool:
    return re.search(r"(?:normalize-space\(\.?\)|text\(\)|\(\.)\s*[=,]\s*['\"]", path) is not None


def _is_of_person(entry: Entry) -> bool:
    return entry.tag.startswith(role("person").tag)


def _is_name(text: str) -> bool:
    words = re.findall(r"[^\W\d_]+", text)
    if len(text) > _LONGEST_NAME or not 2 <= len(words) <= 6 or re.search(r"[^\w\s.'’-]|\d", text):
        return False
    return sum(word[0].isupper() for word in words) >= 2
