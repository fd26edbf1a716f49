"""What changed on a site between two runs. Only what was read both times is compared."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean
from typing import Literal, TypedDict

from eduscrape.audit.record_parts import Finding, round_score
from eduscrape.extract.records import DataRow
from eduscrape.results.history.history_run import HistoryRun
from eduscrape.results.reach import (
    has_dead_links_in_one,
    has_documents_in_one,
    is_drawn_in_one,
    is_found_by_browser_in_one,
)
from eduscrape.results.record import SectionRecord, scoring_of
from eduscrape.results.run import Run
from eduscrape.results.summary import SiteResult
from eduscrape.results.upgrades import lost_markup

_LINK_CODES = ("link-broken", "link-unchecked")
_DOCUMENT_CODES = ("document-no-text", "document-copying-forbidden", "document-unsigned", "document-unread")
# Where a site may move what it had given as text.
_OUT_OF_REACH = ("picture", "hidden")
_FindingKey = tuple[str, str | None, str | None]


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
    old_disclosure: float | None
    new_disclosure: float | None
    old_disclosure_max: float | None
    new_disclosure_max: float | None
    #: Over the sections that have a disclosure in both runs.
    disclosure_change: float | None
    provisional: bool
    regression: bool
    not_compared: list[str]
    new_findings: list[SectionFinding]
    fixed_findings: list[SectionFinding]
    added_records: list[SectionRow]
    removed_records: list[SectionRow]
    extra: dict[str, str]
    old_checked_at: str | None
    new_checked_at: str | None
    #: Whether the two results are of releases that score differently.
    scoring_changed: bool


def diff_runs(old: Run, new: Run) -> Iterator[SiteChange]:
    for site_id in sorted({*old.site_ids(), *new.site_ids()}):
        yield diff_site(old.site(site_id, with_data=True), new.site(site_id, with_data=True))


def diff_history(run: HistoryRun) -> Iterator[SiteChange]:
    """Each site against its baseline. A site is called removed once, in the first run that lacks it."""
    for site_id in sorted({*run.previous_site_ids(), *run.site_ids()}):
        yield diff_site(run.baseline(site_id, with_data=True), run.site(site_id, with_data=True))


def change_of(run: Run, site: SiteResult) -> SiteChange | None:
    """A site's change without that in its records, or None if it has no earlier result."""
    site_id = site.first["site_id"]
    if not (baseline := run.baseline(site_id)):
        return None
    if scoring_of(baseline.first) != scoring_of(site.first):  # Then only the records can show a fall.
        return diff_site(run.baseline(site_id, with_data=True), run.site(site_id, with_data=True))
    return diff_site(baseline, SiteResult([{**record, "records": []} for record in site.records]))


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
        "old_disclosure": old.disclosure if old else None,
        "new_disclosure": new.disclosure if new else None,
        "old_disclosure_max": old.disclosure_max if old else None,
        "new_disclosure_max": new.disclosure_max if new else None,
        "disclosure_change": None,
        "provisional": any(site.provisional for site in (old, new) if site),
        "regression": False,
        "not_compared": [],
        "new_findings": [],
        "fixed_findings": [],
        "added_records": [],
        "removed_records": [],
        "extra": latest.first.get("extra", {}),
        "old_checked_at": old.checked_at if old else None,
        "new_checked_at": new.checked_at if new else None,
        "scoring_changed": False,
    }
    if old and new and all(old.first[key] == new.first[key] for key in ("catalogue", "profile")):
        _compare(old, new, change)
    return change


def _compare(old: SiteResult, new: SiteResult, change: SiteChange) -> None:
    pairs = []
    for section in old.by_section | new.by_section:
        before, after = old.by_section.get(section), new.by_section.get(section)
        if not before or not after or not _have_comparable_scores(before, after):
            if (after or old.by_section[section])["status"] != "not_applicable":
                change["not_compared"].append(section)
            continue
        if scoring_of(before) != scoring_of(after):
            # The findings and the records of two such releases differ on any site, so only a plain loss is told.
            change["scoring_changed"] = True
            pairs.append((_with_score_alone(before if lost_markup(before, after) else after), _with_score_alone(after)))
            continue
        if is_drawn_in_one(before, after):  # All but the score is then of two different pages.
            pairs.append((_with_score_alone(before), after))
            continue
        saw_the_same = not has_documents_in_one(before, after) and not has_dead_links_in_one(before, after)
        pairs.append((before if saw_the_same else _with_score_alone(before), after))
        change["new_findings"] += _findings_only_in(after, before)
        change["fixed_findings"] += [] if after["status"] == "missing" else _findings_only_in(before, after, fixed=True)
        if before.get("with_records", True) and after.get("with_records", True):
            change["added_records"] += _rows_only_in(after, before)
            change["removed_records"] += _rows_only_in(before, after)
    change["score_change"] = _change_in_mean((before["score"], after["score"]) for before, after in pairs)
    change["disclosure_change"] = _change_in_mean((b.get("disclosure"), a.get("disclosure")) for b, a in pairs)
    publishes_less = (change["disclosure_change"] or 0) < 0 and any(_publishes_less(*pair) for pair in pairs)
    change["regression"] = not change["provisional"] and ((change["score_change"] or 0) < 0 or publishes_less)
    differences: Sequence[object] = [
        change["score_change"],
        change["disclosure_change"],
        change["new_findings"],
        change["fixed_findings"],
        change["added_records"],
        change["removed_records"],
    ]
    change["change"] = "changed" if any(differences) else "unchanged"


def _have_comparable_scores(before: SectionRecord, after: SectionRecord) -> bool:
    return before["score"] is not None and after["score"] is not None and not is_found_by_browser_in_one(before, after)


def _change_in_mean(pairs: Iterable[tuple[float | None, float | None]]) -> float | None:
    known = [(before, after) for before, after in pairs if before is not None and after is not None]
    if not known:
        return None
    old_mean, new_mean = (round_score(fmean(column)) for column in zip(*known, strict=True))
    return round(new_mean - old_mean, 1)


def _with_score_alone(record: SectionRecord) -> SectionRecord:
    return {**record, "disclosure": None}


def _publishes_less(before: SectionRecord, after: SectionRecord) -> bool:
    """Whether the site itself lowered an item. One that we could not read this time lowers disclosure too."""
    old, new = before.get("disclosure"), after.get("disclosure")
    if old is None or new is None or new >= old:
        return False
    earlier = {(item["parent"], item["tag"]): item.get("published") for item in before.get("checklist", ())}
    for item in after.get("checklist", ()):
        share = 0 if item.get("reason") in _OUT_OF_REACH else item.get("published")
        if share is not None and share < (earlier.get((item["parent"], item["tag"])) or 0):
            return True
    return after["status"] == "missing"


def _findings_only_in(one: SectionRecord, other: SectionRecord, *, fixed: bool = False) -> list[SectionFinding]:
    known = set(map(_finding_key, other["findings"]))
    # A run that did not check links or documents says nothing of them.
    unknown = set() if one.get("links", "off") == other.get("links", "off") else set(_LINK_CODES)
    if ("documents" in one) != ("documents" in other):
        unknown.update(_LINK_CODES, _DOCUMENT_CODES)
    unread = {document["url"] for document in other.get("documents", ()) if document["outcome"] != "ok"}
    # Nor is a fault mended by losing all the markup that had it, or by removing the data that had none.
    has_no_markup = fixed and ("no-markup", None, None) in known
    if has_no_markup and all(finding["code"] != "no-markup" for finding in one["findings"]):
        return []
    # What a page with no markup lacks is told tag by tag once it has some, which mends nothing.
    is_reworded = fixed and any(code == "tag-missing" for code, _, _ in known - set(map(_finding_key, one["findings"])))
    return [
        {**finding, "section": one["section"]}
        for finding in one["findings"]
        if _finding_key(finding) not in known
        and finding["code"] not in unknown
        and not (finding["code"] in _DOCUMENT_CODES and finding["params"].get("link") in unread)
        and not (has_no_markup and finding["code"] == "unmarked-data")
        and not (is_reworded and _is_now_a_missing_tag(finding, known))
    ]


def _is_now_a_missing_tag(finding: Finding, known: set[_FindingKey]) -> bool:
    is_still_missing = not finding["tag"] or ("tag-missing", finding["parent"], finding["tag"]) in known
    return finding["code"] in ("unmarked-data", "not-published") and is_still_missing


def _finding_key(finding: Finding) -> _FindingKey:
    return finding["code"], finding["parent"], finding["tag"]


def _rows_only_in(one: SectionRecord, other: SectionRecord) -> list[SectionRow]:
    """Rows have no identity but their values, so an edited row is one removed and one added."""
    unmatched = Counter(map(_row_key, other["records"]))
    rows: list[SectionRow] = []
    for row in one["records"]:
        if unmatched[key := _row_key(row)]:
            unmatched[key] -= 1
        elif row["source"] in ("markup", "learned") or "documents" in other:
            rows.append({**row, "section": one["section"]})
    return rows


def _row_key(row: DataRow) -> str:
    return json.dumps([row["type"], row["fields"]], sort_keys=True)
