"""What ``config/known_values.yaml`` says of each field and each kind of row."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, cast

from eduscrape.catalogue.kinds import fits_kind
from eduscrape.catalogue.loading import built_in_versions, load_catalogue
from eduscrape.catalogue.model import Kind
from eduscrape.catalogue.phrases import fold
from eduscrape.files.packaged import packaged_yaml

#: Stands for a heading that no tag is for.
OTHER = ""
_LONGEST_VALUE = 150
_LATIN_AS_CYRILLIC = str.maketrans("aceopxy", "асеорху")
_HYPHENATION = re.compile(r"(?<=\w)- ?(?=[а-я])")
_MIXED_WORD = re.compile(r"\b[aceopxy](?=[а-я])")


def setting(key: str) -> Any:
    return packaged_yaml("known_values.yaml")[key]


def _any_of(patterns: Iterable[str], template: str = "{0}") -> re.Pattern[str] | None:
    return re.compile(template.format(f"(?:{'|'.join(patterns)})")) if patterns else None


@dataclass(frozen=True, eq=False)
class FieldHint:
    headings: tuple[re.Pattern[str], ...]
    values: re.Pattern[str] | None
    shape: str | None
    is_strict: bool
    is_telling: bool
    follows: str | None

    @property
    def knows_values(self) -> bool:
        return bool(self.values or self.shape)

    def recognises(self, text: str) -> bool:
        if self.shape == "person":
            return person_pattern().search(text[:_LONGEST_VALUE]) is not None
        if self.shape:
            return fits_kind(cast(Kind, self.shape), text[:_LONGEST_VALUE], [])
        return self.values is not None and self.values.search(fold(text[:_LONGEST_VALUE])) is not None


@cache
def person_pattern() -> re.Pattern[str]:
    return re.compile("|".join(setting("person_pattern")))


@cache
def field_hint(name: str) -> FieldHint:
    data = setting("fields").get(name, {}) if name != OTHER else {"heading": setting("other_headings")}
    if "like" in data:
        return field_hint(data["like"])
    return FieldHint(
        headings=tuple(map(re.compile, data.get("heading", ()))),
        values=_any_of(data.get("values", ()), r"\b{0}"),
        shape=data.get("shape"),
        is_strict="strict" in data or "shape" in data,
        is_telling="telling" in data,
        follows=data.get("follows"),
    )


@cache
def all_fields() -> tuple[str, ...]:
    return tuple(setting("fields"))


@cache
def fields_of(row: str) -> tuple[str, ...]:
    """The row's fields in any version: a heading of an obsolete field must not be taken for a current one."""
    sections = (section for version in built_in_versions() for section in load_catalogue(version).sections.values())
    return tuple(dict.fromkeys(entry.tag for section in sections for entry in section.rows.get(row, ())))


@lru_cache(maxsize=4096)
def fields_headed(heading: str, candidates: tuple[str, ...]) -> tuple[str, ...]:
    """The field that a heading names, or the joint fields if it names both."""
    # Narrow columns have their headings hyphenated by hand, and Latin letters slip in at the start of words.
    readings = {fold(text) for text in (heading[:400], _HYPHENATION.sub("", heading[:400]))}
    readings = {_MIXED_WORD.sub(lambda letter: letter[0].translate(_LATIN_AS_CYRILLIC), text) for text in readings}
    found = [
        (match.start(), -len(match[0]), rank, name)
        for rank, name in enumerate((*candidates, OTHER))
        for pattern in field_hint(name).headings
        for match in filter(None, map(pattern.search, readings))
    ]
    if not found:
        return ()
    winner, joint = min(found)[-1], setting("joint_fields")
    return tuple(name for name in joint if any(hit[-1] == name for hit in found)) if winner in joint else (winner,)
