"""Telling what kind of row a set of recognised fields makes, by ``config/vocabulary/rows.yaml``."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from eduscrape.catalogue.phrases import fold
from eduscrape.extract.matching.fields import any_of, field_hint
from eduscrape.extract.matching.stems import Phrases, vocabulary
from eduscrape.layout.cells import Cell


@dataclass
class FoundRow:
    """Cells that make one record, before they are judged as values."""

    kind: str
    #: All of the record.
    cell: Cell
    fields: dict[str, list[Cell]]
    confidence: float


@cache
def row_rules() -> Mapping[str, Mapping[str, Any]]:
    rules: Mapping[str, Mapping[str, Any]] = vocabulary("rows")["kinds"]
    return rules


def family(name: str) -> list[str]:
    return list(vocabulary("rows")["families"][name])


def with_lookalikes(wanted: Collection[str]) -> list[str]:
    """The wanted kinds and the others of their families, in the order in which they are tried."""
    families = vocabulary("rows")["families"].values()
    related = {row for members in families if not set(members).isdisjoint(wanted) for row in members}
    return [row for row in row_rules() if row in wanted or row in related]


def fits(row: str, fields: Collection[str], headings: Sequence[str] = (), title: str | None = None) -> bool:
    """``title`` is the text above a table, and None for a record that is in no table."""
    rule = row_rules()[row]
    is_titled = "or_titled" in rule and not headings and bool(_phrases(row, "or_titled").matches(title or ""))
    return (
        len(fields) > 1
        and all(name in fields for name in rule["needs"])
        and (is_titled or any(name in fields for name in rule.get("any_of", fields)))
        and ("heading" not in rule or any(map(_phrases(row, "heading").matches, headings or [title or ""])))
        and (title is None or is_about(row, *headings, title))
    )


def is_about(row: str, *texts: str) -> bool:
    """For a kind whose fields are labelled as another's are, whether some text says which of the two is meant."""
    return "about" not in row_rules()[row] or any(map(_phrases(row, "about").matches, texts))


def fits_plainly(row: str, fields: Collection[str]) -> bool:
    """For a list with nothing to say what it is, but for the section that it stands in."""
    rule = row_rules()[row]
    plain = [name for name in rule.get("or_plain", ()) if name in fields]
    enough = 2 if rule["needs"] else 3
    return bool(plain) and all(name in fields for name in rule["needs"]) and len(plain) + len(rule["needs"]) >= enough


@lru_cache(maxsize=4096)
def kind_by_post(post: str) -> str | None:
    """The kind of manager that a post makes a person. Of several posts in one text, any may."""
    posts = [fold(part) for part in re.split(r"[,;/]", post[:300])]
    return next((row for row in manager_kinds() if any(re.search(row_rules()[row]["posts"], p) for p in posts)), None)


def is_teaching_post(post: str) -> bool:
    return re.search(vocabulary("rows")["teaching_post_pattern"], fold(post[:300])) is not None


@cache
def manager_kinds() -> tuple[str, ...]:
    return tuple(row for row, rule in row_rules().items() if "posts" in rule)


@cache
def names_of(row: str) -> re.Pattern[str] | None:
    """How the name of a record of this kind begins."""
    rule = row_rules()[row]
    return any_of(rule["names"]) if "names" in rule else field_hint(rule.get("key", "")).names


@cache
def topics(rows: tuple[str, ...]) -> Phrases:
    return Phrases({row: row_rules()[row].get("topic", ()) for row in rows})


@cache
def _phrases(row: str, key: str) -> Phrases:
    return Phrases({row: row_rules()[row][key]})


@cache
def section_topics(section_id: str) -> Phrases:
    """The titles of a link that may hold any of a section's items."""
    return Phrases({section_id: vocabulary("rows")["whole_sections"].get(section_id, ())})
