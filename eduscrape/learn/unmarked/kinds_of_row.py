"""Telling what kind of row a set of recognised fields makes."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from eduscrape.catalogue.phrases import fold
from eduscrape.learn.unmarked.hints import setting


def row_rules() -> Mapping[str, Mapping[str, Any]]:
    rules: Mapping[str, Mapping[str, Any]] = setting("rows")
    return rules


def fits(row: str, fields: Collection[str], headings: str = "", title: Callable[[], str] = str) -> bool:
    rule = row_rules()[row]
    return (
        len(fields) > 1
        and all(name in fields for name in rule["needs"])
        and any(name in fields for name in rule.get("any_of", fields))
        and re.search(rule.get("heading", ""), headings) is not None
        and ("about" not in rule or re.search(rule["about"], title()) is not None)
    )


def fits_plainly(row: str, fields: Collection[str]) -> bool:
    """For a list with nothing to say what it is, but for the section that it stands in."""
    rule = row_rules()[row]
    plain = [name for name in rule.get("or_plain", ()) if name in fields]
    return all(name in fields for name in rule["needs"]) and len(plain) + len(rule["needs"]) >= (
        2 if rule["needs"] else 3
    )


def kinds_by_post(posts: Sequence[str]) -> list[str | None]:
    """For each person, the kind of manager that the post makes them."""
    patterns = {row: rule["posts"] for row, rule in row_rules().items() if "posts" in rule}
    return [next((row for row, pattern in patterns.items() if re.search(pattern, fold(post))), None) for post in posts]


def manager_kinds() -> list[str]:
    return [row for row, rule in row_rules().items() if "posts" in rule]


def with_lookalikes(wanted: Collection[str]) -> list[str]:
    """The wanted kinds and the others of their families, in the order in which they are tried."""
    related = {row for family in setting("families") if not set(family).isdisjoint(wanted) for row in family}
    return [row for row in row_rules() if row in wanted or row in related]
