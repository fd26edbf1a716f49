"""Telling that a row of a file is a person or a programme that was read already."""

import re
from collections import defaultdict
from collections.abc import Iterator

from eduscrape.catalogue.people import has_initials, name_key, name_words, shortened_keys, without_remarks
from eduscrape.catalogue.phrases import fold
from eduscrape.extract.rows import Row
from eduscrape.extract.values import State
from eduscrape.layout.cells import Cell
from eduscrape.unmarked.files.lists import list_rules
from eduscrape.unmarked.targets import all_kinds, role

_Key = tuple[str, ...]
_AFTER_NAME = re.compile(r"[,;].*")
_NAME_WORDS, _MOST_SAME = 3, 50


class KnownRows:
    def __init__(self) -> None:
        self._people: dict[_Key, list[Row[Cell]]] = defaultdict(list)
        #: The other rows by their kind and by the identifying fields that they have.
        self._shapes: dict[str, dict[_Key, list[Row[Cell]]]] = defaultdict(lambda: defaultdict(list))
        self._indexes: dict[tuple[str, _Key, _Key], dict[_Key, list[Row[Cell]]]] = {}

    def add(self, row: Row[Cell]) -> None:
        if "same_by" in list_rules()[row.type]:
            self._shapes[row.type][_shape(row)].append(row)
            self._indexes.clear()
        else:
            for key in _name_keys(row, is_sought=False):
                self._people[key].append(row)

    def find(self, row: Row[Cell]) -> list[Row[Cell]]:
        if "same_by" not in list_rules()[row.type]:
            return [
                known for key in _name_keys(row, is_sought=True) for known in self._people.get(key, ())[:_MOST_SAME]
            ]
        return list(self._agreeing(row))

    def _agreeing(self, row: Row[Cell]) -> Iterator[Row[Cell]]:
        """Two lists seldom have the same columns, so rows are compared by those that both have."""
        own = _shape(row)
        for shape, rows in self._shapes[row.type].items():
            shared = tuple(name for name in shape if name in own)
            if role("code").tag in shared:  # A name is spelt in many ways, and a code in one.
                shared = tuple(name for name in shared if name != role("programme").tag)
            if set(shared) <= {role("level").tag, role("form").tag} and not (shared and shape == own):
                continue
            if (index := self._indexes.get((row.type, shape, shared))) is None:
                index = self._indexes[row.type, shape, shared] = defaultdict(list)
                for known in rows:
                    index[_texts(known, shared)].append(known)
            yield from index.get(_texts(row, shared), ())[:_MOST_SAME]


def _shape(row: Row[Cell]) -> _Key:
    names = list_rules()[row.type]["same_by"]
    return tuple(name for name in names if name in row.fields and row.fields[name][0].state is State.FILLED)


def _texts(row: Row[Cell], names: _Key) -> _Key:
    return tuple(fold(row.fields[name][0].text).replace(" ", "") for name in names)


def _name_keys(row: Row[Cell], *, is_sought: bool) -> set[_Key]:
    """Return the keys under which a row is kept or sought.

    A full name finds itself in any order, and «Иванов И. И.», but no other full name with those initials.
    """
    values = row.fields.get(role("person").tag)
    if not values:
        return set()
    name = _AFTER_NAME.sub("", without_remarks(values[0].text))
    words = name_words(name.replace("-", ""))[:_NAME_WORDS]
    if not words:
        return set()
    group = "" if all_kinds()[row.type].is_of_managers else row.type
    if has_initials(words):
        forms = ("short", "shortened") if is_sought else ("short",)
        return {(group, form, *name_key(words)) for form in forms}
    form = "short" if is_sought else "shortened"
    keys = {(group, form, *key) for key in shortened_keys(words)}
    keys.add((group, "full", *name_key(words)))
    return keys
