"""The section record, format 1: the public shape of every result. docs/output.md describes each field."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict  # Pydantic cannot check the standard one before Python 3.12.

FORMAT = 1

Status = Literal["checked", "incomplete", "missing", "unreachable", "not_applicable"]
Severity = Literal["error", "warning", "notice"]


class PageEntry(TypedDict):
    url: str
    via: str
    outcome: str
    http_status: int | None


class TagCount(TypedDict):
    tag: str
    parent: str | None
    count: int


class SkippedCount(TagCount):
    reason: str


class ChecklistItem(TypedDict):
    tag: str
    parent: str | None
    credit: float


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


class DataRow(TypedDict):
    type: str
    url: str
    source: Literal["markup", "learned"]
    fields: dict[str, str | None]
    links: dict[str, list[str]]
    placeholder: NotRequired[bool]


class SectionRecord(TypedDict):
    format: int
    site: str
    site_id: str
    name: str | None
    group: str | None
    section: str
    catalogue: str
    profile: str
    run_id: str
    tool_version: str
    checked_at: str
    status: Status
    url: str | None
    score: float | None
    pages: list[PageEntry]
    tags: list[TagCount]
    skipped: list[SkippedCount]
    findings: list[Finding]
    records: list[DataRow]
    links: NotRequired[str]
    with_records: NotRequired[bool]
    checklist: NotRequired[list[ChecklistItem]]
    values: NotRequired[ValueCounts]
    run_sections: NotRequired[list[str]]


def was_cut_short(record: SectionRecord) -> bool:
    """Whether the run, rather than the site, kept the section from being checked."""
    return any(page["outcome"] in ("interrupted", "internal_error") for page in record["pages"]) or any(
        finding["params"].get("outcome") == "interrupted" for finding in record["findings"]
    )
