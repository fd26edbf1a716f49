"""The parts of the section record that the audit makes. docs/output.md describes each field."""

from collections.abc import Iterable
from statistics import fmean
from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict  # Pydantic cannot check the standard one before Python 3.12.

from eduscrape.documents.inspection import Signature
from eduscrape.layout.text import FilePlace

Status = Literal["checked", "incomplete", "missing", "unreachable", "not_applicable"]
ItemState = Literal["marked", "unmarked", "absent", "not_found", "unknown"]
#: Why an item is lacking, unknown and due, or unknown and left out. docs/scores.md explains each.
Reason = Literal[
    "nothing", "no_section", "dead_link", "cannot_be_absent", "elsewhere",
    "unsure", "picture", "frame", "file", "script", "hidden", "unread",
    "conditional", "not_due",
]  # fmt: skip
#: The reasons of the items that count in neither figure of disclosure.
LEFT_OUT = ("conditional", "not_due")
Severity = Literal["error", "warning", "notice"]
SEVERITY_ORDER = ("error", "warning", "notice")


class PageEntry(TypedDict):
    url: str
    via: str
    outcome: str
    http_status: int | None


class Evidence(FilePlace):
    url: str
    line: int | None
    text: str


class Correction(TypedDict):
    verdict: str
    by: str | None
    note: str | None


class ChecklistItem(TypedDict):
    tag: str
    parent: str | None
    credit: float
    published: NotRequired[float | None]
    state: NotRequired[ItemState]
    reason: NotRequired[Reason]
    clause: NotRequired[str]
    evidence: NotRequired[Evidence]
    confidence: NotRequired[float]
    correction: NotRequired[Correction]


class ValueCounts(TypedDict):
    total: int
    absent: int
    hidden: int


class Example(TypedDict):
    url: str
    line: int | None
    snippet: str | None


class Finding(TypedDict):
    code: str
    severity: Severity
    tag: str | None
    parent: str | None
    count: int
    points: float
    params: dict[str, Any]
    message: str
    fix: str
    examples: list[Example]
    more_places: NotRequired[dict[str, list[int]]]


def round_score(score: float) -> float:
    """Return the score to one decimal, but never rounded up to a perfect 100."""
    return min(round(score, 1), 99.9) if score < 100 - 1e-9 else 100.0


def mean_share(shares: Iterable[tuple[str, float]]) -> float | None:
    """Return a figure from 0 to 100 for items under their stand-alone or row tags, each of which counts once."""
    by_tag: dict[str, list[float]] = {}
    for tag, share in shares:
        by_tag.setdefault(tag, []).append(share)
    return round_score(100 * fmean(map(fmean, by_tag.values()))) if by_tag else None


class DocumentEntry(TypedDict):
    url: str
    tag: str | None
    outcome: str
    format: str | None
    bytes: int | None
    sha256: str | None
    text: bool | None
    signature: Signature | None
