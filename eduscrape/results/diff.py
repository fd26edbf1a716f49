"""What changed on a site between two runs. Only what was read both times is compared."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean
from typing import Literal, NamedTuple, TypedDict

from eduscrape.audit.record_parts import round_score
from eduscrape.extract.records import STANDALONE_TYPE, DataRow
from eduscrape.results.comparability import (
    both_have_records,
    has_dead_links_in_one,
    has_documents_in_one,
    is_drawn_in_one,
    is_found_by_browser_in_one,
    lost_markup,
)
from eduscrape.results.finding_changes import SectionFinding, fixed_findings, new_findings
from eduscrape.results.history.history_run import HistoryRun
from eduscrape.results.item_changes import (
    OUT_OF_REACH,
    ItemChange,
    corrected_tags,
    item_changes,
    lost_only_tags,
    with_later_corrections,
)
from eduscrape.results.record import SectionRecord, checklist_of, rules_of, scoring_of
from eduscrape.results.run import Run
from eduscrape.results.summary import SiteResult

#: The earlier and the later result of a section.
_Pair = tuple[SectionRecord, SectionRecord]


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
    improvement: bool
    not_compared: list[str]
    items: list[ItemChange]
    new_findings: list[SectionFinding]
    fixed_findings: list[SectionFinding]
    added_records: list[SectionRow]
    removed_records: list[SectionRow]
    extra: dict[str, str]
    old_checked_at: str | None
    new_checked_at: str | None
    #: Whether the two results are of releases that score differently.
    scoring_changed: bool
    #: The sections in which tags vanished while their text stayed.
    untagged: list[str]


class _Figures(NamedTuple):
    score: float | None = None
    disclosure: float | None = None
    disclosure_max: float | None = None
    checked_at: str | None = None


def diff_runs(old: Run, new: Run) -> Iterator[SiteChange]:
    for site_id in sorted({*old.site_ids(), *new.site_ids()}):
        yield diff_site(old.site(site_id, with_data=True), new.site(site_id, with_data=True))


def diff_history(run: HistoryRun) -> Iterator[SiteChange]:
    """Yield each site's change from its baseline. A site is called removed once, in the first run that lacks it."""
    for site_id in sorted({*run.previous_site_ids(), *run.site_ids()}):
        yield diff_site(run.baseline(site_id, with_data=True), run.site(site_id, with_data=True))


def change_of(run: Run, site: SiteResult) -> SiteChange | None:
    """Return a site's change without that in its records, or None if it has no earlier result."""
    site_id = site.first["site_id"]
    baseline = run.baseline(site_id)
    if not baseline:
        return None
    if scoring_of(baseline.first) != scoring_of(site.first):  # Then only the records can show a fall.
        return diff_site(run.baseline(site_id, with_data=True), run.site(site_id, with_data=True))
    return diff_site(baseline, SiteResult([{**record, "records": []} for record in site.records]))


def diff_site(old: SiteResult | None, new: SiteResult | None) -> SiteChange:
    latest = new or old
    assert latest
    old_figures, new_figures = _figures_of(old), _figures_of(new)
    change: SiteChange = {
        "site_id": latest.first["site_id"],
        "site": latest.first["site"],
        "name": latest.first["name"],
        "group": latest.first["group"],
        "change": "incomparable",
        "old_score": old_figures.score,
        "new_score": new_figures.score,
        "score_change": None,
        "old_disclosure": old_figures.disclosure,
        "new_disclosure": new_figures.disclosure,
        "old_disclosure_max": old_figures.disclosure_max,
        "new_disclosure_max": new_figures.disclosure_max,
        "disclosure_change": None,
        "provisional": any(site.provisional for site in (old, new) if site),
        "regression": False,
        "improvement": False,
        "not_compared": [],
        "items": [],
        "new_findings": [],
        "fixed_findings": [],
        "added_records": [],
        "removed_records": [],
        "extra": latest.first.get("extra", {}),
        "old_checked_at": old_figures.checked_at,
        "new_checked_at": new_figures.checked_at,
        "scoring_changed": False,
        "untagged": [],
    }
    if old is None:
        change["change"] = "added"
    elif new is None:
        change["change"] = "removed"
    elif rules_of(old.first) == rules_of(new.first):
        _compare(old, new, change)
    return change


def _figures_of(site: SiteResult | None) -> _Figures:
    return _Figures(site.score, site.disclosure, site.disclosure_max, site.checked_at) if site else _Figures()


def _compare(old: SiteResult, new: SiteResult, change: SiteChange) -> None:
    """Fill in the change from the sections that both results have."""
    pairs = []
    for section, latest in (old.by_section | new.by_section).items():
        before, after = old.by_section.get(section), new.by_section.get(section)
        if before and after and _have_comparable_scores(before, after):
            pairs.append(_compare_section(before, after, change))
        elif latest["status"] != "not_applicable":
            change["not_compared"].append(section)
    _compare_figures(pairs, change)
    differences: Sequence[object] = [
        change["score_change"],
        change["disclosure_change"],
        change["items"],
        change["new_findings"],
        change["fixed_findings"],
        change["added_records"],
        change["removed_records"],
    ]
    change["change"] = "changed" if any(differences) else "unchanged"


def _compare_section(before: SectionRecord, after: SectionRecord, change: SiteChange) -> _Pair:
    """Add the items, findings and rows that came or went. Return the two records with only the figures that compare."""
    if scoring_of(before) != scoring_of(after):
        # The findings and the records of two such releases differ on any site, so only a plain loss is told.
        change["scoring_changed"] = True
        earlier = before if lost_markup(before, after) else after
        return _with_score_alone(earlier), _with_score_alone(after)
    if is_drawn_in_one(before, after):  # All but the score is then of two different pages.
        return _with_score_alone(before), after

    if lost_only_tags(before, after):
        change["untagged"].append(after["section"])
    change["new_findings"] += new_findings(before, after)
    change["fixed_findings"] += fixed_findings(before, after)
    if both_have_records(before, after):
        change["added_records"] += _rows_only_in(after, before)
        change["removed_records"] += _rows_only_in(before, after)
    if has_documents_in_one(before, after) or has_dead_links_in_one(before, after):
        return _with_score_alone(before), after
    change["items"] += item_changes(before, after)
    return with_later_corrections(before, after)


def _compare_figures(pairs: list[_Pair], change: SiteChange) -> None:
    score = _change_in_mean((before["score"], after["score"]) for before, after in pairs)
    disclosure = _change_in_mean((before.get("disclosure"), after.get("disclosure")) for before, after in pairs)
    publishes_less = (disclosure or 0) < 0 and any(_publishes_less(*pair) for pair in pairs)
    change["score_change"] = score
    change["disclosure_change"] = disclosure
    change["regression"] = not change["provisional"] and ((score or 0) < 0 or publishes_less)
    publishes_more = any(item["change"] == "gained" for item in change["items"])
    has_risen = (score or 0) > 0 or ((disclosure or 0) > 0 and publishes_more)
    change["improvement"] = has_risen and not (change["provisional"] or change["regression"])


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
    """Return whether the site itself lowered an item. One that we could not read this time lowers disclosure too."""
    old, new = before.get("disclosure"), after.get("disclosure")
    if old is None or new is None or new >= old:
        return False
    earlier = {pair: item.get("published") for pair, item in checklist_of(before).items()}
    for pair, item in checklist_of(after).items():
        share = 0 if item.get("reason") in OUT_OF_REACH else item.get("published")
        if share is not None and share < (earlier.get(pair) or 0):
            return True
    return after["status"] == "missing"


def _rows_only_in(one: SectionRecord, other: SectionRecord) -> list[SectionRow]:
    """Return the rows that the other result lacks. An edited row is one removed and one added."""
    corrected = corrected_tags(one, other)
    unmatched = Counter(_row_key(row, corrected) for row in other["records"])
    rows: list[SectionRow] = []
    for row in one["records"]:
        key = _row_key(row, corrected)
        if unmatched[key]:
            unmatched[key] -= 1
        elif key and (row["source"] in ("markup", "learned") or "documents" in other):
            rows.append({**row, "section": one["section"]})
    return rows


def _row_key(row: DataRow, corrected: set[str]) -> str:
    """Return what is compared of a row, which is nothing if it holds only what a correction has changed."""
    fields = row["fields"]
    if corrected and row["type"] == STANDALONE_TYPE:
        fields = {tag: text for tag, text in fields.items() if text is not None and tag not in corrected}
    if row["type"] in corrected or not fields:
        return ""
    return json.dumps([row["type"], fields], sort_keys=True)
