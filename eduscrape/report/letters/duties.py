"""A section's unmet duties, in the words of the order."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from eduscrape.audit.clauses import requirements
from eduscrape.audit.record_parts import ChecklistItem
from eduscrape.files.packaged import packaged_yaml
from eduscrape.files.urls import readable_url
from eduscrape.report.formatting import section_title
from eduscrape.results.record import SectionRecord

Kind = Literal["lacking", "misplaced", "to_confirm"]

_SECTIONS_CLAUSE = "6"
_MISPLACED = ("elsewhere", "dead_link")


class Duty(NamedTuple):
    #: Such as «подпункт «а» пункта 9».
    clause: str
    text: str
    #: What was seen, unless that is simply nothing.
    remark: str


def wording() -> Any:
    return packaged_yaml("glossary", "letter.yaml")


def unmet_duties(record: SectionRecord) -> Iterator[tuple[Kind, Duty]]:
    """Yield a duty for each clause and remark. What has no clause is only recommended, and is left out."""
    items = list(_unmet_items(record))
    if record["status"] == "missing":
        yield from _missing_section(record, items)
        items = [item for item in items if item.get("reason") == "elsewhere"]
    groups: dict[tuple[Kind, str, str], list[ChecklistItem]] = {}
    stale = _once_confirmed(record)
    for item in items:
        kind, remark = _kind_of(item), _remark(item)
        if (item["parent"], item["tag"]) in stale:
            kind, remark = "to_confirm", wording()["remarks"]["changed"]
        groups.setdefault((kind, item["clause"], remark), []).append(item)
    for (kind, clause, remark), own in groups.items():
        yield kind, Duty(clause_title(clause), _text(clause, own, record), remark)
    yield from _from_findings(record)


def clause_title(clause: str) -> str:
    """Return «подпункт «а» подпункта 1 пункта 13» for ``13(1)(а)``."""
    parts = re.findall(r"[^()]+", clause)
    words: list[str] = []
    for depth, part in reversed(list(enumerate(parts))):
        name = ("подпункт" if depth else "пункт") + ("а" if words else "")
        words.append(f"{name}\xa0{part if part.isdigit() else f'«{part}»'}")
    return " ".join(words)


def _unmet_items(record: SectionRecord) -> Iterator[ChecklistItem]:
    """Yield the items of the law that are not confirmed in full. A list that is not there stands for its fields."""
    unmet_rows = set()
    for item in record.get("checklist", ()):
        if item.get("published") == 1 or item["parent"] in unmet_rows:
            continue
        if item["parent"] is None:
            unmet_rows.add(item["tag"])
        is_optional_field = item["parent"] and item.get("reason") == "conditional"
        if item.get("clause") in _clauses() and item.get("reason") != "not_due" and not is_optional_field:
            yield item


def _once_confirmed(record: SectionRecord) -> set[tuple[str | None, str | None]]:
    """Return the items that a person had pointed at, in words that are gone. They may only have been reworded."""
    stale = (finding for finding in record["findings"] if finding["code"] == "correction-stale")
    return {(finding["parent"], finding["tag"]) for finding in stale if finding["params"]["verdict"] == "published"}


def _missing_section(record: SectionRecord, items: Sequence[ChecklistItem]) -> Iterator[tuple[Kind, Duty]]:
    if not items:
        return
    text = wording()["section"].format(title=section_title(record["section"], "ru", record["catalogue"]))
    if any(item.get("published") == 0 for item in items):
        yield "lacking", Duty(clause_title(_SECTIONS_CLAUSE), text, "")
    else:
        yield "to_confirm", Duty(clause_title(_SECTIONS_CLAUSE), text, wording()["remarks"]["conditional"])


def _from_findings(record: SectionRecord) -> Iterator[tuple[Kind, Duty]]:
    """Yield the duties that have no tag: a school's meals, and keeping a yearly document up to date."""
    meals = requirements("school_meals")["clauses"]
    clauses = {item["tag"]: item.get("clause") for item in record.get("checklist", ())}
    for finding in record["findings"]:
        if clause := meals.get(finding["code"]):
            is_certain = finding["severity"] != "notice"
            remark = "" if is_certain else wording()["remarks"]["conditional"]
            yield "lacking" if is_certain else "to_confirm", Duty(clause_title(clause), _clauses()[clause], remark)
        elif finding["code"] == "out-of-date" and (clause := clauses.get(finding["tag"] or "")) in _clauses():
            yield "to_confirm", Duty(clause_title(clause), _clauses()[clause], wording()["remarks"]["out_of_date"])


def _kind_of(item: ChecklistItem) -> Kind:
    if item.get("published") is None:
        return "to_confirm"
    return "misplaced" if item.get("reason") in _MISPLACED else "lacking"


def _remark(item: ChecklistItem) -> str:
    remarks: dict[str, str] = wording()["remarks"]
    if item.get("published"):
        return remarks["in_part"]
    page = readable_url(item["evidence"]["url"]) if "evidence" in item else ""
    return remarks.get(item.get("reason", ""), "").format(page=page)


def _text(clause: str, items: Sequence[ChecklistItem], record: SectionRecord) -> str:
    """Return the clause's words, and which parts of it are meant unless it is all of them."""
    text: str = _clauses()[clause]
    sharing = [item for item in record.get("checklist", ()) if item.get("clause") == clause]
    roots = {item["tag"] for item in items if item["parent"] is None}
    others = [item for item in sharing if item not in items and item["parent"] not in roots]
    if not others:
        return text
    parts = dict.fromkeys(_part(item, others) for item in items)
    if "" in parts:
        return text
    return str(wording()["part"].format(duty=text, parts="; ".join(parts)))


def _part(item: ChecklistItem, others: Sequence[ChecklistItem]) -> str:
    """Return the words that tell an item from the others of its clause: its own, its row's, or both."""
    parts: dict[str, str] = packaged_yaml("glossary", "duties.yaml")["parts"]
    own = parts.get(item["tag"], "")
    if item["parent"] is None:
        return own
    of_row = parts.get(item["parent"], "")
    if not any(other["parent"] and other["tag"] == item["tag"] for other in others):
        return own or of_row
    if all(other["tag"] == item["tag"] for other in others):
        return of_row
    return f"{own} ({wording()['of_row'].format(row=of_row)})" if own and of_row else own or of_row


def _clauses() -> Any:
    return packaged_yaml("glossary", "duties.yaml")["clauses"]
