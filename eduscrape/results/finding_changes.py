"""The findings that are new in a section, and those that were mended."""

from eduscrape.audit.record_parts import Finding
from eduscrape.results.item_changes import corrected_tags
from eduscrape.results.record import SectionRecord, checklist_of

_LINK_CODES = ("link-broken", "link-unchecked")
_DOCUMENT_CODES = ("document-no-text", "document-copying-forbidden", "document-unsigned", "document-unread")
# One lack is told by one or another of these, as the page has more markup or less.
_LACKS_OF_MARKUP = ("no-markup", "unmarked-data", "tag-missing", "field-missing", "value-empty")
_LACKS_OF_INFORMATION = ("not-published", "cannot-be-absent")
_LACKS = (*_LACKS_OF_MARKUP, *_LACKS_OF_INFORMATION)
_FindingKey = tuple[str, str | None, str | None]
_NO_MARKUP: _FindingKey = ("no-markup", None, None)


class SectionFinding(Finding):
    section: str


def new_findings(before: SectionRecord, after: SectionRecord) -> list[SectionFinding]:
    """Return the findings whose faults were not there before, under this code or another."""
    return [finding for finding in _findings_only_in(after, before) if not _is_an_old_lack(finding, before, after)]


def _is_an_old_lack(finding: Finding, before: SectionRecord, after: SectionRecord) -> bool:
    """Return whether another finding told of this lack before, and none of the items that it is about has got worse."""
    if finding["code"] not in _LACKS or not any(_covers(earlier, finding) for earlier in before["findings"]):
        return False
    earlier, subject = checklist_of(before), (finding["parent"], finding["tag"])
    for pair, item in checklist_of(after).items():
        old = earlier.get(pair)
        if old is None or (finding["tag"] and subject not in (pair, (None, pair[0]))):
            continue
        if finding["code"] in _LACKS_OF_MARKUP and item["credit"] < old["credit"]:
            return False
        if finding["code"] in _LACKS_OF_INFORMATION and item.get("published") == 0 != old.get("published"):
            return False
    return bool(earlier)


def _covers(earlier: Finding, later: Finding) -> bool:
    """Return whether the earlier finding told of a lack in the same item or list, or in the whole section."""
    if earlier["code"] not in _LACKS and not earlier["points"]:
        return False
    subjects = {finding["parent"] or finding["tag"] for finding in (earlier, later)}
    return None in subjects or len(subjects) == 1


def _findings_only_in(one: SectionRecord, other: SectionRecord) -> list[SectionFinding]:
    """Return the findings that the other result lacks, though its run looked for them."""
    known = set(map(_finding_key, other["findings"]))
    unchecked = _codes_checked_in_one(one, other)
    unread = {document["url"] for document in other.get("documents", ()) if document["outcome"] != "ok"}
    corrected = corrected_tags(one, other)
    findings: list[SectionFinding] = []
    for finding in one["findings"]:
        if _may_come_of_a_correction(finding, corrected):
            continue
        is_of_unread_file = finding["code"] in _DOCUMENT_CODES and finding["params"].get("link") in unread
        if _finding_key(finding) not in known and finding["code"] not in unchecked and not is_of_unread_file:
            findings.append({**finding, "section": one["section"]})
    return findings


def _may_come_of_a_correction(finding: Finding, corrected: set[str]) -> bool:
    if finding["tag"] is None:
        return bool(corrected) and finding["code"] in ("unmarked-data", *_LACKS_OF_INFORMATION)
    is_of_reading = not finding["points"] and finding["code"] != "correction-stale"
    return is_of_reading and (finding["parent"] or finding["tag"]) in corrected


def _codes_checked_in_one(one: SectionRecord, other: SectionRecord) -> tuple[str, ...]:
    if ("documents" in one) != ("documents" in other):
        return _LINK_CODES + _DOCUMENT_CODES
    if one.get("links", "off") != other.get("links", "off"):
        return _LINK_CODES
    return ()


def fixed_findings(before: SectionRecord, after: SectionRecord) -> list[SectionFinding]:
    """Return the findings that are gone because their faults were mended."""
    if after["status"] == "missing":
        return []
    earlier = set(map(_finding_key, before["findings"]))
    later = set(map(_finding_key, after["findings"]))
    gone = _findings_only_in(before, after)
    if _NO_MARKUP in later:
        # A fault is not mended by losing all the markup that had it, or by removing the data that had none.
        if _NO_MARKUP not in earlier:
            return []
        gone = [finding for finding in gone if finding["code"] != "unmarked-data"]
    # What a page with no markup lacks is told tag by tag once it has some, which mends nothing.
    if any(code == "tag-missing" for code, _, _ in later - earlier):
        gone = [finding for finding in gone if not _is_now_a_missing_tag(finding, later)]
    return gone


def _is_now_a_missing_tag(finding: Finding, known: set[_FindingKey]) -> bool:
    is_still_missing = not finding["tag"] or ("tag-missing", finding["parent"], finding["tag"]) in known
    return finding["code"] in ("unmarked-data", "not-published") and is_still_missing


def _finding_key(finding: Finding) -> _FindingKey:
    return finding["code"], finding["parent"], finding["tag"]
