"""What ``config/vocabulary/fields.yaml`` says of each field of a row."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

from eduscrape.catalogue.loading import built_in_versions, load_catalogue
from eduscrape.catalogue.phrases import fold
from eduscrape.extract.matching.shapes import has_shape
from eduscrape.extract.matching.stems import Phrases, vocabulary

#: Stands for a heading that no tag is for.
OTHER = "other"
_LONGEST_VALUE = 150


@dataclass(frozen=True, eq=False)
class FieldHint:
    labels: tuple[str, ...]
    #: The phrases of a link's title, if the field is a document.
    link_titles: tuple[str, ...]
    values: re.Pattern[str] | None
    names: re.Pattern[str] | None
    shape: str | None
    is_strict: bool
    is_telling: bool
    inline: re.Pattern[str] | None
    runs_on: bool
    follows: str | None

    @property
    def knows_values(self) -> bool:
        return bool(self.values or self.shape)

    def recognises(self, text: str) -> bool:
        if self.shape:
            return has_shape(text[:_LONGEST_VALUE], self.shape)
        return self.values is not None and self.values.search(fold(text[:_LONGEST_VALUE])) is not None


@cache
def role(name: str) -> str:
    """The field that plays a part in the rules, such as ``person`` or ``post``."""
    return str(vocabulary("rows")["roles"][name])


def any_of(patterns: Iterable[str], template: str = r"\b{0}") -> re.Pattern[str] | None:
    return re.compile(template.format(f"(?:{'|'.join(patterns)})")) if patterns else None


@cache
def field_hint(name: str) -> FieldHint:
    data = vocabulary("fields").get(name, {})
    data = vocabulary("fields").get(data.get("like"), {}) | data
    labels, links = tuple(data.get("labels", ())), data.get("links", ())
    return FieldHint(
        labels=labels,
        link_titles=tuple(links) if isinstance(links, list | tuple) else labels,
        values=any_of(data.get("values", ())),
        names=any_of(data.get("names", ())),
        shape=data.get("shape"),
        is_strict="strict" in data or data.get("shape") not in (None, "address", "url"),
        is_telling="telling" in data,
        inline=re.compile(data["inline_pattern"], re.IGNORECASE) if "inline_pattern" in data else None,
        runs_on="runs_on" in data,
        follows=data.get("follows"),
    )


@cache
def all_fields() -> tuple[str, ...]:
    return tuple(name for name in vocabulary("fields") if name != OTHER)


@cache
def fields_of(row: str) -> tuple[str, ...]:
    """The row's fields in any version: a heading of an obsolete field must not be taken for a current one."""
    sections = (section for version in built_in_versions() for section in load_catalogue(version).sections.values())
    tags = (entry.tag for section in sections for entry in section.rows.get(row, ()))
    return tuple(dict.fromkeys((*tags, *vocabulary("rows")["helpers"].get(row, ()))))


@cache
def field_labels(candidates: tuple[str, ...]) -> Phrases:
    return Phrases({name: field_hint(name).labels for name in (*candidates, OTHER)})


@lru_cache(maxsize=4096)
def fields_headed(heading: str, candidates: tuple[str, ...]) -> tuple[str, ...]:
    """The field that a heading names, or a pair of joint fields if it names both."""
    names = field_labels(candidates).names(heading)
    if len(names) > 1 and names[0] == role("places"):  # «Вакантных мест за счёт местного бюджета»
        names = [name for name in names if name in vocabulary("rows")["funded_places"]] or names
    for pair in vocabulary("rows")["joint_fields"]:
        if names and names[0] in pair and set(pair) <= set(names):
            return tuple(pair)
    return tuple(names[:1])
