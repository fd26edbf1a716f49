"""What a person should be asked about a site, the most valuable first."""

from typing import NamedTuple

from eduscrape.audit.record_parts import LEFT_OUT, ChecklistItem, Evidence, mean_share
from eduscrape.catalogue.model import Pair, pair_name
from eduscrape.results.record import SectionRecord, checklist_of
from eduscrape.results.summary import SiteResult

#: The reasons for which the place that is shown may be the item itself.
_CONFIRMABLE = ("unsure", "picture", "frame", "file", "script", "hidden", "unread")
_HOPELESS = 0.01


class Question(NamedTuple):
    section: str
    #: None for a section that was not found.
    item: ChecklistItem | None
    #: What the site's disclosure gains if it is published.
    gain: float = 0

    @property
    def pair(self) -> Pair | None:
        return (self.item["parent"], self.item["tag"]) if self.item else None

    @property
    def key(self) -> str:
        return question_key(self.section, self.pair)

    @property
    def reason(self) -> str:
        if self.item is None:
            return "no_section"
        return self.item.get("reason", "in_part")

    @property
    def share(self) -> float:
        """The share of the rows that have it."""
        return (self.item and self.item.get("published")) or 0.0

    @property
    def evidence(self) -> Evidence | None:
        """The place to show. The best of many hopeless candidates would only mislead."""
        if self.item is None or self.item.get("confidence", 1) <= _HOPELESS:
            return None
        return self.item.get("evidence")

    @property
    def may_be_confirmed(self) -> bool:
        return self.evidence is not None and self.reason in _CONFIRMABLE


def question_key(section_id: str, pair: Pair | None) -> str:
    return f"{section_id}/{pair_name(pair)}" if pair else section_id


def open_questions(site: SiteResult) -> list[Question]:
    """Return what is unsure or lacking, and has no answer. Of two as valuable, one with a candidate comes first."""
    questions = []
    for section_id, disclosure in site.section_disclosures.items():
        record = site.by_section[section_id]
        items = [item for item in record.get("checklist", ()) if _is_open(item, record)]
        sections = len(site.section_disclosures)
        if record["status"] != "missing":
            questions += [Question(section_id, item, _gain(item, record) / sections) for item in items]
        elif items:
            questions.append(Question(section_id, None, (100 - disclosure) / sections))
    return sorted(questions, key=lambda question: (-round(question.gain, 1), not question.may_be_confirmed))


def conditional_questions(site: SiteResult) -> list[Question]:
    """Return what the law asks for only of some institutions. It counts in no figure until somebody answers."""
    questions = []
    for section_id, items in site.questions.items():
        if site.by_section[section_id]["status"] != "missing":
            questions += [Question(section_id, item) for item in items if not _is_answered(item)]
    return questions


def _is_open(item: ChecklistItem, record: SectionRecord) -> bool:
    if item.get("published") == 1 or item.get("reason") in LEFT_OUT or _is_answered(item):
        return False
    if item["parent"] is None:
        return True
    # A field can be pointed at only in rows that were read, and not in a file or a picture that stands for them.
    row = checklist_of(record).get((None, item["parent"]))
    is_unreadable = item.get("published") is None and "evidence" not in item
    return bool(row and row.get("published")) and not is_unreadable


def _is_answered(item: ChecklistItem) -> bool:
    correction = item.get("correction")
    if correction is None or correction["verdict"] == "wrong":
        return False
    return correction["verdict"] != "published" or bool(item.get("published"))


def _gain(item: ChecklistItem, record: SectionRecord) -> float:
    """Return what the section's disclosure gains if the item, and a row tag's fields with it, is published."""
    now, then = [], []
    for other in record.get("checklist", ()):
        if other.get("reason") in LEFT_OUT:
            continue
        root, share = other["parent"] or other["tag"], other.get("published") or 0.0
        is_gained = other is item or (item["parent"] is None and root == item["tag"])
        now.append((root, share))
        then.append((root, 1.0 if is_gained else share))
    return (mean_share(then) or 0) - (mean_share(now) or 0)
