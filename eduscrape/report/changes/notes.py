"""A site's change in words."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, get_args

from eduscrape.audit.wording import messages, word_finding
from eduscrape.report.formatting import item_title, percent, short_title
from eduscrape.results.diff import SiteChange
from eduscrape.results.finding_changes import SectionFinding
from eduscrape.results.item_changes import Change, ItemChange

_SHOWN_FINDINGS, _SHOWN_ITEMS = 10, 6


class Note(NamedTuple):
    kind: Literal["plain", "not_compared", "new", "fixed"] | Change
    text: str
    #: Of a finding, or of some items.
    section: str = ""


def is_quiet(change: SiteChange) -> bool:
    """Return whether there is nothing to say of the site."""
    return change["change"] == "unchanged" and not change["not_compared"]


def notes_on(change: SiteChange, lang: str) -> Iterator[Note]:
    texts = messages(lang)["diff"]
    if change["change"] in ("added", "removed", "incomparable"):
        yield Note("plain", texts[change["change"]])
    if change["scoring_changed"]:
        yield Note("plain", texts["scoring_changed"])
    if change["not_compared"]:
        yield Note(
            "not_compared",
            texts["not_compared"].format(
                sections=", ".join(short_title(section, lang) for section in change["not_compared"])
            ),
        )
    if change["untagged"]:
        sections = ", ".join(short_title(section, lang) for section in change["untagged"])
        yield Note("plain", texts["untagged"].format(sections=sections))
    yield from item_notes(change["items"], lang)
    yield from _finding_notes("new", change["new_findings"], lang)
    yield from _finding_notes("fixed", change["fixed_findings"], lang)
    if change["added_records"] or change["removed_records"]:
        added, removed = len(change["added_records"]), len(change["removed_records"])
        yield Note("plain", texts["records"].format(added=added, removed=removed))


def item_notes(items: Sequence[ItemChange], lang: str, kinds: Sequence[Change] = get_args(Change)) -> Iterator[Note]:
    """Yield a note for each section's lost items, then for its gained ones, and so on."""
    texts = messages(lang)["diff"]
    for kind in kinds:
        by_section: dict[str, list[ItemChange]] = {}
        for item in items:
            if item["change"] == kind:
                by_section.setdefault(item["section"], []).append(item)
        for section, own in by_section.items():
            words = [word_item(item, lang) for item in own[:_SHOWN_ITEMS]]
            if len(own) > _SHOWN_ITEMS:
                words.append(texts["more"].format(count=len(own) - _SHOWN_ITEMS))
            is_gone = kind == "lost" and any(item["reason"] == "no_section" for item in own)
            yield Note(kind, texts["whole_section"] if is_gone else "; ".join(words), section)


def word_item(item: ItemChange, lang: str) -> str:
    """Return the item's name, with the share of rows or the reason where the name alone would mislead."""
    texts, title = messages(lang), item_title(item["parent"], item["tag"], lang)
    old, new = item["old_published"], item["new_published"]
    if old and new:
        return str(texts["diff"]["in_rows"].format(item=title, old=percent(old, lang), new=percent(new, lang)))
    if item["change"] == "corrected" and new:
        return f"{title} — {texts['columns']['published'].lower()}"
    is_plain = item["reason"] in ("nothing", "conditional") and item["change"] != "corrected"
    if is_plain or item["reason"] not in texts["reasons"]:
        return title
    return f"{title} — {texts['reasons'][item['reason']]['title']}"


def word_note(note: Note, lang: str) -> str:
    """Return a note as one line of text."""
    if not note.section:
        return note.text
    return f"{messages(lang)['diff'][note.kind]}  {short_title(note.section, lang)}: {note.text}"


def _finding_notes(kind: Literal["new", "fixed"], findings: list[SectionFinding], lang: str) -> Iterator[Note]:
    """Yield the findings that cost most, and the number of the rest."""
    for finding in sorted(findings, key=lambda finding: -finding["points"])[:_SHOWN_FINDINGS]:
        yield Note(kind, word_finding(finding, lang)[0], finding["section"])
    if len(findings) > _SHOWN_FINDINGS:
        yield Note(kind, messages(lang)["diff"]["more"].format(count=len(findings) - _SHOWN_FINDINGS))
