"""The items that a section lost or gained between two results, apart from those that a correction changed."""

from collections.abc import Iterable, Mapping
from typing import Literal, TypedDict

from eduscrape.audit.record_parts import LEFT_OUT, ChecklistItem, mean_share
from eduscrape.catalogue.model import pair_name
from eduscrape.results.record import SectionRecord, checklist_of

Change = Literal["lost", "gained", "doubted", "corrected"]

#: Where a site may move what it had given as text.
OUT_OF_REACH = ("picture", "hidden")
# These tell of the check, and not of the site.
_UNREAD = ("unread", "script")


class ItemChange(TypedDict):
    section: str
    parent: str | None
    tag: str
    change: Change
    old_published: float | None
    new_published: float | None
    #: Why it is now lacking or unknown.
    reason: str | None


def corrected_tags(before: SectionRecord, after: SectionRecord) -> set[str]:
    """Return the stand-alone tags and row tags whose corrections, or whose fields', differ between the results."""
    differing = before.get("corrected", {}).items() ^ after.get("corrected", {}).items()
    return {name.partition("/")[0] for name, _ in differing}


def item_changes(before: SectionRecord, after: SectionRecord) -> list[ItemChange]:
    """Return what became of each item. A row tag that came or went stands for its fields."""
    earlier, corrected = checklist_of(before), corrected_tags(before, after)
    changes: dict[str, ItemChange] = {}
    for (parent, tag), new in checklist_of(after).items():
        old = earlier.get((parent, tag))
        if old is None or parent in changes:
            continue
        change = _change(old, new, is_corrected=(parent or tag) in corrected)
        if change:
            changes[pair_name((parent, tag))] = {
                "section": after["section"],
                "parent": parent,
                "tag": tag,
                "change": change,
                "old_published": old.get("published"),
                "new_published": new.get("published"),
                "reason": new.get("reason"),
            }
    return list(changes.values())


def _change(old: ChecklistItem, new: ChecklistItem, *, is_corrected: bool) -> Change | None:
    was, now = old.get("published"), new.get("published")
    if is_corrected:
        return "corrected" if (was, old.get("reason")) != (now, new.get("reason")) else None
    if now is not None and now > (was or 0):
        return None if old.get("reason") in _UNREAD else "gained"
    if not was or now == was or new.get("reason") in _UNREAD:
        return None
    return "lost" if now is not None or new.get("reason") in (*OUT_OF_REACH, "conditional") else "doubted"


def lost_only_tags(before: SectionRecord, after: SectionRecord) -> bool:
    """Return whether some tag is gone from the page, and not misspelt or misplaced, while its text is still there."""
    if before["url"] != after["url"] or _names(after["skipped"]) - _names(before["skipped"]):
        return False
    gone, earlier = _names(before["tags"]) - _names(after["tags"]), checklist_of(before)
    for pair, item in checklist_of(after).items():
        if item["tag"] in gone and item.get("published") and pair in earlier and earlier[pair]["credit"]:
            return True
    return False


def _names(tags: Iterable[Mapping[str, object]]) -> set[object]:
    return {tag["tag"] for tag in tags}


def with_later_corrections(before: SectionRecord, after: SectionRecord) -> tuple[SectionRecord, SectionRecord]:
    """Return the two results with the same verdict on each item whose corrections differ, which is the later one."""
    corrected = corrected_tags(before, after)
    if not corrected:
        return before, after
    later, checklist = checklist_of(after), []
    for (parent, tag), item in checklist_of(before).items():
        is_replaced = (parent or tag) in corrected and (parent, tag) in later
        checklist.append({**later[parent, tag], "credit": item["credit"]} if is_replaced else item)
    return _with_checklist(before, checklist), _with_checklist(after, later.values())


def _with_checklist(record: SectionRecord, items: Iterable[ChecklistItem]) -> SectionRecord:
    items = list(items)
    due = (item for item in items if item.get("reason") not in LEFT_OUT)
    disclosure = mean_share((item["parent"] or item["tag"], item.get("published") or 0) for item in due)
    return {**record, "checklist": items, "disclosure": disclosure}
