"""Comparing the results of releases that score differently. All of them count the tags alike."""

from collections import Counter

from eduscrape.catalogue.phrases import fold
from eduscrape.extract.filler import is_cloak
from eduscrape.results.record import SectionRecord


def lost_markup(before: SectionRecord, after: SectionRecord) -> bool:
    """Whether the score fell, and the site itself gave cause: a tag is gone, or fewer rows have it or a value in it."""
    if (after["score"] or 0) >= (before["score"] or 0):
        return False
    earlier, later = _tag_shares(before), _tag_shares(after)
    if before.get("with_records", True) and after.get("with_records", True):
        earlier, later = earlier | _value_shares(before), later | _value_shares(after)
    return any(later.get(key, 0) < share for key, share in earlier.items())


def _tag_shares(record: SectionRecord) -> dict[object, float]:
    """A tag counts even if the profile does not use it, since a release may change what a profile uses."""
    tags = [*record["tags"], *(tag for tag in record["skipped"] if tag["reason"] == "not_used")]
    counts = {(tag["parent"], tag["tag"]): tag["count"] for tag in tags}
    return {pair: min(1, count / counts.get((None, pair[0] or ""), 1)) for pair, count in counts.items()}


def _value_shares(record: SectionRecord) -> dict[object, float]:
    """Of the values that are marked up, the share that have any text or link."""
    marked, filled = Counter[object](), Counter[object]()
    for row in (row for row in record["records"] if row["source"] == "markup"):
        for name, text in row["fields"].items():
            if text and is_cloak(fold(text)):  # Earlier releases took the notice for the address.
                text = ""
            marked["value", row["type"], name] += text is not None
            filled["value", row["type"], name] += bool(text or name in row["links"])
    return {key: filled[key] / count for key, count in marked.items() if count}
