"""A catalogue: one version of the regulator's list of sections and tags."""

import copyreg
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType
from typing import Any, Literal

from eduscrape.catalogue.phrases import fold, phrase

Kind = Literal[
    "row", "text", "text_or_link", "document", "date", "year", "number", "phone", "email", "url", "address", "code"
]
#: ``(parent, tag)``. The parent of a stand-alone tag or a row tag is None.
Pair = tuple[str | None, str]
#: A text by language.
Label = Mapping[str, str]


def _read_only(items: dict[Any, Any]) -> MappingProxyType[Any, Any]:
    return MappingProxyType(items)


# Items hold their catalogue, and Python cannot pickle a read-only mapping by itself.
copyreg.pickle(MappingProxyType, lambda mapping: (_read_only, (dict(mapping),)))


def pair_name(pair: Pair) -> str:
    """Return ``parent/tag``, or the tag alone if it has no parent."""
    return "/".join(filter(None, pair))


@dataclass(frozen=True, eq=False)
class Entry:
    """One tag in one place of a section."""

    tag: str
    parent: str | None
    kind: Kind
    label: Label
    #: All must hold for the tag to be in use: its own condition and its parents'.
    conditions: frozenset[str]
    optional: bool
    never_absent: bool
    unconfirmed: bool
    needs_signature: bool
    #: Where the order asks for the information. None if it does not, or if the catalogue does not say.
    clause: str | None
    #: All must hold for the law to ask for it. A field's are its own: a row that exists has met its row tag's.
    due_if: frozenset[str]
    #: The other fields of its row that may be given in its place.
    alternatives: frozenset[str]

    @property
    def pair(self) -> Pair:
        return self.parent, self.tag


@dataclass(frozen=True, eq=False)
class Section:
    id: str
    title: Label
    menu_names: tuple[str, ...]
    condition: str | None
    entries: Mapping[Pair, Entry]

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(tag for _, tag in self.entries)

    @cached_property
    def folded_names(self) -> frozenset[str]:
        return frozenset(map(fold, self.menu_names))

    @cached_property
    def rows(self) -> Mapping[str, tuple[Entry, ...]]:
        """Return the fields of each row tag."""
        fields: dict[str, list[Entry]] = {}
        for entry in self.entries.values():
            if entry.parent:
                fields.setdefault(entry.parent, []).append(entry)
        return {row: tuple(entries) for row, entries in fields.items()}


@dataclass(frozen=True, eq=False)
class Catalogue:
    version: str
    sections: Mapping[str, Section]
    conditions: frozenset[str]
    #: The built-in version that this one is or extends, which places it in the history of the rules.
    base_version: str | None

    @cached_property
    def entries_by_name(self) -> Mapping[str, tuple[Entry, ...]]:
        found: dict[str, list[Entry]] = {}
        for section in self.sections.values():
            for entry in section.entries.values():
                found.setdefault(entry.tag, []).append(entry)
        return {name: tuple(entries) for name, entries in found.items()}

    @cached_property
    def possible_parents(self) -> Mapping[str, frozenset[str]]:
        """Return the parents that any section gives each name. Names that only stand alone are left out."""
        parents_by_name = {}
        for name, entries in self.entries_by_name.items():
            parents = frozenset(entry.parent for entry in entries if entry.parent)
            if parents:
                parents_by_name[name] = parents
        return parents_by_name

    @cached_property
    def row_names(self) -> frozenset[str]:
        return frozenset().union(*self.possible_parents.values())

    def sections_listing(self, pair: Pair) -> list[str]:
        return [section.id for section in self.sections.values() if pair in section.entries]


def labels_of(entries: Sequence[Entry]) -> dict[str, str]:
    """Return the entries' labels as one text in each language."""
    return {lang: "; ".join(entry.label[lang] for entry in entries) for lang in entries[0].label}


def standard_address(base: str, section_id: str) -> str:
    return f"{base}/{phrase('markup.root')}/{section_id}"
