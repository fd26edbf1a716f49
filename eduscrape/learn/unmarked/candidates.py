"""Rows that may be data, before it is known what they are."""

from collections.abc import Mapping
from dataclasses import dataclass

from eduscrape.learn.dom import Element


@dataclass(frozen=True, slots=True)
class Slot:
    text: str
    hrefs: tuple[str, ...]
    #: The element that holds the value and nothing else, if there is one.
    element: Element | None
    label: str = ""


@dataclass
class FoundRow:
    type: str
    #: The element that holds the record and nothing else, if there is one.
    element: Element | None
    slots: Mapping[str, list[Slot]]
    confidence: float
    line: int | None = None


def hrefs_in(element: Element) -> tuple[str, ...]:
    return tuple(href for anchor in element.iter("a") if (href := anchor.get("href")))
