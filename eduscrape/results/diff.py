"""What changed on a site between two runs. Only what was read both times is compared."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Literal, TypedDict

from eduscrape.audit.record_parts import Finding, round_score
from eduscrape.extract.records import DataRow
from eduscrape.results.record import SectionRecord
from eduscrape.results.store import ResultStore
from eduscrape.results.summary import SiteResult

_LINK_CODES = ("link-broken", "link-unchecked")


class SectionFinding(Finding):
    section: str


class SectionRow(DataRow):
    section: str


class SiteChange(TypedDict):
    site_id: str
    site: str
    name: str | None
    group: str | None
    change: Literal["added", "removed", "changed", "unchanged", "incomparable"]
    old_score: float | None
    new_score: float | None
    #: Over the sections that have a score in both runs.
    score_change: float | None
    provisional: bool
    regression: bool
    not_compared: list[str]
    new_findings: list[SectionFinding]
    fixed_findings: list[SectionFinding]
    added_records: list[SectionRow]
    removed_records: list[SectionRow]


def diff_runs(old: ResultStore, new: ResultStore) -> Iterator[SiteChange]:
    for site_id in sorted({*old.site_ids(), *new.site_ids()}):
        yield diff_site(old.site(site_id, with_data=True), new.site(site_id, with_data=True))


def diff_site(old: SiteResult | None, new: SiteResult | None) -> SiteChange:
    latest = new or old
    assert latest
    change: SiteChange = {
        "site_id": latest.first["site_id"],
        "site": latest.first["site"],
        "name": latest.first["name"],
        "group": latest.first["group"],
        "change": "added" if old is None else "removed" if new is None else "incomparable",
        "old_score": old.score if old else None,
        "new_score": new.score if new else None,
        "score_change": None,
        "provisional": any(site.provisional for site in (old, new) if site),
        "regression": False,
        "not_compared": [],
        "new_findings": [],
        "fixed_findings": [],
        "added_records": [],
        "removed_records": [],
    }
    if old and new and all(old.first[key] == new.first[key] for key in ("catalogue", "profile")):
        _compare(old, new, change)
    return change


def _compare(old: SiteResult, new: SiteResult, change: SiteChange) -> None:
    scores = []
    for section in old.by_section | new.by_section:
        before, after = old.by_section.get(section), new.by_section.get(section)
        if not before or not after or before["score"] is None or after["score"] is None:
            if (after or old.by_section[section])["status"] != "not_applicable":
                change["not_compared"].append(section)
            continue
        scores.append((before["score"], after["score"]))
        change["new_findings"] += _findings_only_in(after, before)
        change["fixed_findings"] += [] if after["status"] == "missing" else _findings_only_in(before, after, fixed=True)
        if before.get("with_records", True) and after.get("with_records", True):
            change["added_records"] += _rows_only_in(after, before)
            change["removed_records"] += _rows_only_in(before, after)
    if scores:
        means = [round_score(fmean(column)) for column in zip(*scores, strict=True)]
        change["score_change"] = round(means[1] - means[0], 1)
    change["regression"] = not change["provisional"] and (change["score_change"] or 0) < 0
    lists: Sequence[object] = [
        change["new_findings"],
        change["fixed_findings"],
        change["added_records"],
        change["removed_records"],
    ]
    change["change"] = "changed" if change["score_change"] or any(lists) else "unchanged"


def _findings_only_in(one: SectionRecord, other: SectionRecord, *, fixed: bool = False) -> list[SectionFinding]:
    known = {(finding["code"], finding["parent"], finding["tag"]) for finding in other["findings"]}
    # A run that did not check links says nothing of them.
    compares_links = one.get("links", "off") == other.get("links", "off")
    # Nor is a fault mended by losing all the markup that had it.
    if fixed and ("no-markup", None, None) in known:
        return []
    return [
        {**finding, "section": one["section"]}
        for finding in one["findings"]
        if (finding["code"], finding["parent"], finding["tag"]) not in known
        and (compares_links or finding["code"] not in _LINK_CODES)
    ]


def _rows_only_in(one: SectionRecord, other: SectionRecord) -> list[SectionRow]:
    """Rows have no identity but their values, so an edited row is one removed and one added."""
    unmatched = Counter(map(_row_key, other["records"]))
    rows: list[SectionRow] = []
    for row in one["records"]:
        if unmatched[key := _row_key(row)]:
            unmatched[key] -= 1
        else:
            rows.append({**row, "section": one["section"]})
    return rows


def _row_key(row: DataRow) -> str:
    return json.dumps([row["type"], row["fields"]], sort_keys=True)
