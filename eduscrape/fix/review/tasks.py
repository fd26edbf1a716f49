"""What only a person can do: one task for each kind of work, with the points that it would gain."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from html import escape
from typing import Literal

from selectolax.lexbor import LexborHTMLParser

from eduscrape.audit.record_parts import ChecklistItem, Finding
from eduscrape.catalogue.model import Pair, Section
from eduscrape.fix.change_list import Skipped
from eduscrape.fix.fixer import FixedSite
from eduscrape.fix.site_pages import CheckedSection
from eduscrape.markup.page import ATTRIBUTE

Kind = Literal["unread", "address", "publish", "by_hand", "skipped", "finding"]

_KINDS: dict[str, Kind] = {"section-unreachable": "unread", "page-failed": "unread", "nonstandard-address": "address"}
#: These lump together what is not published and what is not marked, which the checklist tells apart.
_TOLD_BY_CHECKLIST = frozenset(
    {"section-missing", "no-markup", "not-published", "tag-missing", "field-missing", "unmarked-data"}
)
#: For these the page lacks the value itself, so what it publishes is no limit to the gain.
_NEEDS_WRITING = frozenset({"unreadable", "needs_link", "not_a_value"})
#: The reasons that ask the same of a person.
_SAME_WORK = dict.fromkeys(("changes_text", "changes_look", "misread", "lowers_score"), "no_element")


@dataclass
class Step:
    """A task's part in one section."""

    section: Section
    #: To the site's score.
    gain: float
    pairs: list[Pair] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)

    @property
    def html(self) -> str:
        """What to write instead, with all the records of a table together."""
        records: dict[str, list[str]] = defaultdict(list)
        others: list[str] = []
        for left in self.skipped:
            is_record = left.reason == "interleaved" and left.tag in self.section.rows
            (records[left.tag] if is_record else others).append(left.html or "")
        tables = (_as_table(self.section, tag, own) for tag, own in records.items())
        return "\n".join(filter(None, (*tables, *dict.fromkeys(others))))

    @property
    def lines(self) -> dict[str, list[int]]:
        found: dict[str, set[int]] = defaultdict(set)
        for left in self.skipped:
            if left.path:
                found[left.path].update(filter(None, [left.line]))
        return {path: sorted(lines) for path, lines in found.items()}


@dataclass
class Task:
    kind: Kind
    #: The reason of what was skipped, or the code of a finding.
    cause: str
    steps: list[Step]

    @property
    def gain(self) -> float:
        return sum(step.gain for step in self.steps)


def tasks_left(fixed: FixedSite) -> list[Task]:
    """Those that gain most first."""
    scored = sum(checked.audit.score is not None for checked in fixed.after.values()) or 1
    steps: dict[tuple[Kind, str], list[Step]] = defaultdict(list)
    for section, checked in fixed.after.items():
        skipped = [left for left in fixed.skipped if left.section == section.id]
        for kind, cause, step in _steps(checked, skipped):
            step.gain /= scored
            steps[kind, cause].append(step)
    tasks = [Task(*key, sorted(own, key=lambda step: -step.gain)) for key, own in steps.items()]
    return sorted(tasks, key=lambda task: (-round(task.gain, 6), task.kind not in _KINDS.values()))


def _steps(checked: CheckedSection, skipped: Iterable[Skipped]) -> Iterator[tuple[Kind, str, Step]]:
    section, lost = checked.section, _LostPoints(checked.audit.checklist)
    by_reason: dict[str, list[Skipped]] = defaultdict(list)
    for left in skipped:
        by_reason[_SAME_WORK.get(left.reason, left.reason)].append(left)
    by_code: dict[tuple[Kind, str], list[Finding]] = defaultdict(list)
    for finding in checked.audit.findings:
        if (code := finding["code"]) not in _TOLD_BY_CHECKLIST and finding["severity"] != "notice":
            by_code[(_KINDS[code], "") if code in _KINDS else ("finding", code)].append(finding)

    for (kind, code), findings in by_code.items():
        gain = sum(lost.take(lost.under((f["parent"], f["tag"] or "")), most=f["points"]) for f in findings)
        yield kind, code, Step(section, gain, findings=findings)
    for reason, own in by_reason.items():
        pairs = list(dict.fromkeys((left.parent, left.tag) for left in own))
        gain = sum(lost.take(lost.under(pair), if_published=reason not in _NEEDS_WRITING) for pair in pairs)
        yield "skipped", reason, Step(section, gain, pairs, skipped=own)
    rest: tuple[Kind, Kind] = "by_hand", "publish"
    for kind in rest:
        gains = {pair: gain for pair in lost.items if (gain := lost.take([pair], if_published=kind == "by_hand"))}
        if pairs := [pair for pair in gains if (None, pair[0]) not in gains]:  # A row stands for its fields.
            yield kind, "", Step(section, sum(gains.values()), pairs)


def _as_table(section: Section, row_tag: str, records: Iterable[str]) -> str:
    """A record's values lose their headings when it is taken out of its table, so each column is given one."""
    rows: list[dict[str | None, list[str]]] = []
    for record in records:
        rows.append(defaultdict(list))
        for node in LexborHTMLParser(record).css(f"[{ATTRIBUTE}]"):
            rows[-1][node.attributes[ATTRIBUTE]].append(node.html or "")
    columns = [entry for entry in section.rows[row_tag] if any(entry.tag in row for row in rows)]
    lines = ["<table>", "  <tr>", *(f"    <th>{escape(entry.label['ru'])}</th>" for entry in columns), "  </tr>"]
    for row in rows:
        cells = (f"    <td>{'<br>'.join(row[entry.tag])}</td>" for entry in columns)
        lines += [f'  <tr {ATTRIBUTE}="{row_tag}">', *cells, "  </tr>"]
    return "\n".join([*lines, "</table>"])


class _LostPoints:
    """Each point that a section lacks is given to one task, so that the gains add up."""

    # The checklist's shares are rounded.
    _LEAST = 0.001

    def __init__(self, checklist: Iterable[ChecklistItem]) -> None:
        self.items = {(item["parent"], item["tag"]): item for item in checklist}
        self._reached = {pair: item["credit"] for pair, item in self.items.items()}

    def under(self, pair: Pair) -> list[Pair]:
        """Itself, and its fields if it is a row."""
        return [own for own in self.items if own == pair or own[0] == pair[1]]

    def take(self, pairs: Iterable[Pair], *, most: float = 100, if_published: bool = False) -> float:
        taken = 0.0
        for pair in pairs:
            worth, limit = 100 / len(self.items), (self.items[pair].get("published") or 0) if if_published else 1
            if (share := min(limit - self._reached[pair], (most - taken) / worth)) > self._LEAST:
                self._reached[pair] += share
                taken += share * worth
        return taken
