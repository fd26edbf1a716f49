"""What can be compared in two results of a section.

One run may have seen more than the other, through ``documents=yes``, ``render=auto`` or its ``links``, and two releases
may score differently. Neither is a change in the site.
"""

from collections import Counter

from eduscrape.catalogue.phrases import fold
from eduscrape.extract.filler import is_cloak
from eduscrape.results.record import SectionRecord


def both_have_records(one: SectionRecord, other: SectionRecord) -> bool:
    return one.get("with_records", True) and other.get("with_records", True)


def has_documents_in_one(one: SectionRecord, other: SectionRecord) -> bool:
    return ("documents" in one) != ("documents" in other) and bool(one.get("documents") or other.get("documents"))


def has_dead_links_in_one(one: SectionRecord, other: SectionRecord) -> bool:
    """Return whether the runs checked different links, and some item was lost by that in either."""
    if one.get("links", "off") == other.get("links", "off"):
        return False
    return _has_finding(one, "link-broken") or _has_finding(other, "link-broken")


def is_drawn_in_one(one: SectionRecord, other: SectionRecord) -> bool:
    rendered = _rendered_alone(one, other)
    if rendered is None:
        return False
    return bool(rendered["drawn_pages"]) or _has_finding(rendered, "script-drawn")


def is_found_by_browser_in_one(one: SectionRecord, other: SectionRecord) -> bool:
    """Return whether the browser may be why the two runs took different pages for the section, or one of them none."""
    rendered = _rendered_alone(one, other)
    if rendered is None or one["url"] == other["url"]:
        return False
    if rendered["drawn_pages"]:
        return True
    return bool(rendered["url"] and rendered["pages"]) and rendered["pages"][0]["via"] in ("menu", "part")


def _has_finding(record: SectionRecord, code: str) -> bool:
    return any(finding["code"] == code for finding in record["findings"])


def _rendered_alone(one: SectionRecord, other: SectionRecord) -> SectionRecord | None:
    """Return the result that was made with the browser, if only one was."""
    rendered = [record for record in (one, other) if "drawn_pages" in record]
    return rendered[0] if len(rendered) == 1 else None


def lost_markup(before: SectionRecord, after: SectionRecord) -> bool:
    """Return whether the score fell because a tag is gone, or fewer rows have it or a value in it.

    Releases that score differently still count the tags alike.
    """
    if (after["score"] or 0) >= (before["score"] or 0):
        return False
    earlier, later = _tag_shares(before), _tag_shares(after)
    if both_have_records(before, after):
        earlier |= _value_shares(before)
        later |= _value_shares(after)
    return any(later.get(key, 0) < share for key, share in earlier.items())


def _tag_shares(record: SectionRecord) -> dict[object, float]:
    """Return the share of its rows that have each tag."""
    # A tag counts even if the profile does not use it, since a release may change what a profile uses.
    tags = [*record["tags"], *(tag for tag in record["skipped"] if tag["reason"] == "not_used")]
    counts = {(tag["parent"], tag["tag"]): tag["count"] for tag in tags}
    return {pair: min(1, count / counts.get((None, pair[0] or ""), 1)) for pair, count in counts.items()}


def _value_shares(record: SectionRecord) -> dict[object, float]:
    """Return, for each field, the share of its marked values that have any text or link."""
    marked, filled = Counter[object](), Counter[object]()
    for row in record["records"]:
        if row["source"] != "markup":
            continue
        for name, text in row["fields"].items():
            if text and is_cloak(fold(text)):  # Earlier releases took the notice for the address.
                text = ""
            marked["value", row["type"], name] += text is not None
            filled["value", row["type"], name] += bool(text or name in row["links"])
    return {key: filled[key] / count for key, count in marked.items() if count}
