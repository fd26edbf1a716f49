"""The section record, format 1: the public shape of every result. docs/output.md describes each field."""

from typing import NotRequired

from typing_extensions import TypedDict  # Pydantic cannot check the standard one before Python 3.12.

from eduscrape.audit.record_parts import ChecklistItem, DocumentEntry, Finding, PageEntry, Status, ValueCounts
from eduscrape.catalogue.model import Pair
from eduscrape.extract.records import DataRow

FORMAT = 1
#: Raise it in a release that gives an unchanged site another score or disclosure. Records without it have 1.
SCORING = 3


class RunList(TypedDict):
    id: str
    sites: int


class TagCount(TypedDict):
    tag: str
    parent: str | None
    count: int


class SkippedCount(TagCount):
    reason: str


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
    subpages: NotRequired[list[PageEntry]]
    disclosure: NotRequired[float | None]
    disclosure_max: NotRequired[float | None]
    profile_detected: NotRequired[bool]
    profile_unknown: NotRequired[bool]
    profile_file: NotRequired[str]
    catalogue_file: NotRequired[str]
    corrections_file: NotRequired[str]
    corrected: NotRequired[dict[str, str]]
    fixable: NotRequired[float | None]
    links: NotRequired[str]
    with_records: NotRequired[bool]
    checklist: NotRequired[list[ChecklistItem]]
    values: NotRequired[ValueCounts]
    run_sections: NotRequired[list[str]]
    site_checked: NotRequired[bool]
    run_list: NotRequired[RunList]
    scoring: NotRequired[int]
    extra: NotRequired[dict[str, str]]
    drawn_pages: NotRequired[list[PageEntry]]
    documents: NotRequired[list[DocumentEntry]]


def is_section_record(item: object) -> bool:
    return isinstance(item, dict) and isinstance(item.get("pages"), list) and item.keys() >= {"site_id", "section"}


def checklist_of(record: SectionRecord) -> dict[Pair, ChecklistItem]:
    return {(item["parent"], item["tag"]): item for item in record.get("checklist", ())}


def rules_of(record: SectionRecord) -> tuple[str, str]:
    """Return the catalogue and the profile."""
    return record["catalogue"], record["profile"]


def scoring_of(record: SectionRecord) -> int:
    return record.get("scoring", 1)


def was_cut_short(record: SectionRecord) -> bool:
    """Return whether the run, rather than the site, kept the section from being checked."""
    attempts: list[PageEntry | DocumentEntry] = [*record["pages"], *record.get("documents", ())]
    if any(attempt["outcome"] in ("interrupted", "internal_error") for attempt in attempts):
        return True
    return any(finding["params"].get("outcome") == "interrupted" for finding in record["findings"])
