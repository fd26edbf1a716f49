"""What the reader looks for: stand-alone items, kinds of row and their fields, as ``config/vocabulary`` has them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Any

from eduscrape.catalogue.loading import built_in_versions, load_catalogue
from eduscrape.catalogue.model import Entry, Section
from eduscrape.catalogue.phrases import fold, words
from eduscrape.unmarked.text.shapes import has_shape
from eduscrape.unmarked.text.words import vocabulary

#: Stands for the things that no tag is for, so that they are not taken for the nearest tag.
OTHER = "other"
_LONGEST_VALUE = 150
_SHAPED_KINDS = frozenset({"date", "year", "number", "phone", "email", "address", "code"})


def any_of(patterns: Sequence[str], template: str = r"\b{0}") -> re.Pattern[str]:
    """Return one expression for these alternatives. With none, it matches nothing."""
    return re.compile(template.format(f"(?:{'|'.join(patterns) or '(?!)'})"))


@dataclass(frozen=True, eq=False, kw_only=True)
class Target:
    """The top of each vocabulary file explains these attributes."""

    tag: str
    labels: Sequence[str] = ()
    topic: Sequence[str] = ()
    says: Sequence[str] = ()
    things: Sequence[str] = ()
    related: Sequence[str] = ()
    names: Sequence[str] = ()
    shape: str | None = None
    bare: bool = False
    strict: bool = False
    main: bool = False

    @cached_property
    def name_pattern(self) -> re.Pattern[str]:
        return any_of(self.names)


@dataclass(frozen=True, eq=False, kw_only=True)
class Item(Target):
    #: The forms of candidate that can give it. A denial always can.
    forms: frozenset[str] = frozenset()
    unit: str | None = None
    as_text: bool = False
    as_table: str | None = None
    inline: bool = False
    one_sentence: bool = False
    many: bool = False
    adapted_of: str | None = None
    rather_than: Sequence[str] = ()
    collects: bool = False
    outside: bool = False
    law: bool = False
    pattern: str | None = None
    #: Whether a link to a page of the site gives it. Any other item has to be read there.
    is_given_by_page: bool = False


@dataclass(frozen=True, eq=False, kw_only=True)
class Field(Target):
    #: The field that this one is like, or its own tag.
    like: str
    values: Sequence[str] = ()
    links: Sequence[str] = ()
    inline_pattern: str = "(?!)"
    trace_pattern: str = "(?!)"
    beside: str | None = None
    runs_on: bool = False
    shared: bool = False
    in_prose: bool = False

    @cached_property
    def value_pattern(self) -> re.Pattern[str]:
        return any_of(self.values)

    @cached_property
    def inline(self) -> re.Pattern[str]:
        return re.compile(self.inline_pattern, re.IGNORECASE)

    @cached_property
    def trace(self) -> re.Pattern[str]:
        return re.compile(self.trace_pattern, re.IGNORECASE)

    @property
    def knows_values(self) -> bool:
        return bool(self.values or self.shape)

    def recognises(self, text: str) -> bool:
        return _recognises(self, text[:_LONGEST_VALUE])


@dataclass(frozen=True, eq=False, kw_only=True)
class Kind(Target):
    keys: Sequence[str] = ()
    needs: Sequence[Sequence[str]] = ()
    telling: Sequence[str] = ()
    signs: Sequence[str] = ()
    known_by: str | None = None
    excludes: Sequence[str] = ()
    despite: str | None = None
    anchors: Sequence[str] = ()
    alone: bool = False
    listed: bool = False
    any_name: bool = False
    loose: bool = False
    once: Sequence[str] = ()
    may_be_alike: bool = False
    linked_as: str | None = None
    sole_is: str | None = None
    takes_names_of: str | None = None
    mention: str | None = None

    @cached_property
    def fields(self) -> tuple[Field, ...]:
        """Its fields in any version: the heading of an obsolete field must not be taken for a current one."""
        tags = []
        for version in built_in_versions():
            for section in load_catalogue(version).sections.values():
                tags += [entry.tag for entry in section.rows.get(self.tag, ())]
        tags += vocabulary("rows")["helpers"].get(self.tag, ())
        return tuple(map(field, dict.fromkeys(tags)))

    @cached_property
    def exclusion_pattern(self) -> re.Pattern[str]:
        return any_of(self.excludes)

    @property
    def is_of_people(self) -> bool:
        return role("person").tag in self.keys

    @property
    def is_of_managers(self) -> bool:
        return self.is_of_people and self.strict

    def has_telling_field(self, tags: Iterable[str]) -> bool:
        return any(tag in self.telling for tag in tags)

    def is_told_by(self, tags: Iterable[str]) -> bool:
        """Return False for a programme with no field of its own kind, since many a table names the programmes."""
        return self.strict or self.alone or self.has_telling_field(tags)


@cache
def field(tag: str) -> Field:
    own = vocabulary("fields").get(tag, {})
    rule = _with_flags({"like": tag} | vocabulary("fields").get(own.get("like"), {}) | own)
    if rule.get("links") is True:
        rule["links"] = rule["labels"]
    rule.setdefault("strict", rule.get("shape") not in (None, "address", "url"))
    return Field(tag=tag, **rule)


@cache
def role(name: str) -> Field:
    """Return the field that plays a part in the code, such as ``person`` or ``post``."""
    return field(vocabulary("rows")["roles"][name])


@cache
def all_fields() -> tuple[Field, ...]:
    return tuple(field(tag) for tag in vocabulary("fields") if tag != OTHER)


@cache
def all_kinds() -> Mapping[str, Kind]:
    return {tag: Kind(tag=tag, **_with_flags(rule)) for tag, rule in vocabulary("rows")["kinds"].items()}


@lru_cache(maxsize=64)
def kinds_of(section: Section) -> tuple[Kind, ...]:
    """Return the section's row tags that the vocabulary knows."""
    return tuple(kind for tag, kind in all_kinds().items() if tag in section.rows)


@cache
def with_lookalikes(wanted: tuple[Kind, ...]) -> tuple[Kind, ...]:
    """Return the wanted kinds and the others of their families."""
    tags = {kind.tag for kind in wanted}
    for family in vocabulary("rows")["families"]:
        if not tags.isdisjoint(family):
            tags.update(family)
    return tuple(kind for tag, kind in all_kinds().items() if tag in tags)


@lru_cache(maxsize=64)
def items_of(section: Section) -> tuple[Item, ...]:
    entries = (entry for entry in section.entries.values() if entry.parent is None and entry.kind != "row")
    return tuple(_item(entry) for entry in entries if entry.tag not in words("markup.furniture_tags"))


def _with_flags(rule: Mapping[str, Any]) -> dict[str, Any]:
    """Return a rule with its flags as booleans. Our YAML keeps every scalar as text."""
    return {key: value == "true" if value in ("true", "false") else value for key, value in rule.items()}


def _item(entry: Entry) -> Item:
    rule: dict[str, Any] = {"labels": [entry.label["ru"]]} if entry.tag not in vocabulary("items") else {}
    rule |= _with_flags(vocabulary("items").get(entry.tag, {}))
    if entry.kind in _SHAPED_KINDS:
        rule.setdefault("shape", entry.kind)
    if entry.kind == "document":
        forms = {"link"}
    elif rule.get("shape"):
        forms = {"value"}
    else:
        forms = {"text", "link"}
    if rule.get("as_text"):
        forms.add("text")
    return Item(tag=entry.tag, forms=frozenset(forms), is_given_by_page=entry.kind in ("document", "url"), **rule)


@lru_cache(maxsize=8192)
def _recognises(target: Field, text: str) -> bool:
    if target.shape:
        return has_shape(text, target.shape)
    return target.value_pattern.search(fold(text)) is not None
