"""What only a person can do: one task for each kind of work, with the points that it would gain."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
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
from eduscrape.results.readiness import is_obstacle

Kind = Literal["unread", "address", "law", "publish", "by_hand", "skipped", "finding"]

_KINDS: dict[str, Kind] = {"section-unreachable": "unread", "page-failed": "unread", "nonstandard-address": "address"}
#: These lump together what is not published and what is not marked, which the checklist tells apart.
_TOLD_BY_CHECKLIST = frozenset(
    {"section-missing", "no-markup", "not-published", "tag-missing", "field-missing", "unmarked-data"}
)
#: For these the page lacks the value itself, or may lack it, so what it publishes is no limit to the gain.
_NEEDS_WRITING = frozenset({"unsure", "unreadable", "needs_link", "not_a_value"})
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
        others = []
        for left in self.skipped:
            if left.reason == "interleaved" and left.tag in self.section.rows:
                records[left.tag].append(left.html or "")
            elif left.html:
                others.append(left.html)
        tables = [_as_table(self.section, tag, own) for tag, own in records.items()]
        return "\n".join([*tables, *dict.fromkeys(others)])

    @property
    def lines(self) -> dict[str, list[int]]:
        """The lines of what was skipped, by the page's path."""
        found: dict[str, set[int]] = {}
        for left in self.skipped:
            if not left.path:
                continue
            lines = found.setdefault(left.path, set())
            if left.line:
                lines.add(left.line)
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


def tasks_left(fixed: FixedSite, moved: Collection[Section] = ()) -> list[Task]:
    """Return the tasks, those that gain most first. The ``moved`` sections get their standard addresses anyway."""
    scored_sections = sum(checked.audit.score is not None for checked in fixed.after.values()) or 1
    steps: dict[tuple[Kind, str], list[Step]] = defaultdict(list)
    for section, checked in fixed.after.items():
        skipped = [left for left in fixed.skipped if left.section == section.id]
        for kind, cause, step in _steps(checked, _sites_own_findings(fixed, section), skipped):
            if kind == "address" and section in moved:
                continue
            step.gain /= scored_sections
            steps[kind, cause].append(step)
    tasks = [Task(kind, cause, sorted(own, key=lambda step: -step.gain)) for (kind, cause), own in steps.items()]
    return sorted(tasks, key=lambda task: (-round(task.gain, 6), task.kind not in _KINDS.values()))


def _sites_own_findings(fixed: FixedSite, section: Section) -> list[Finding]:
    """Return the findings that remain, without those that only our new tags have raised."""
    earlier = {(finding["code"], finding["parent"], finding["tag"]) for finding in fixed.before[section].audit.findings}
    # A tag that was misspelt or misplaced is the site's own, and its faults show once it is repaired.
    repaired = {change.tag for change in fixed.changes if change.action not in ("add", "wrap")}
    own = []
    for finding in fixed.after[section].audit.findings:
        subject = finding["parent"], finding["tag"]
        if (finding["code"], *subject) in earlier or not repaired.isdisjoint(subject) or finding["code"] in _KINDS:
            own.append(finding)
    return own


def _steps(
    checked: CheckedSection, left_findings: Iterable[Finding], skipped: Iterable[Skipped]
) -> Iterator[tuple[Kind, str, Step]]:
    """Yield each step of a section with its task's kind and cause. An earlier step has first call on the points."""
    section = checked.section
    lost = _LostPoints(checked.audit.checklist)
    for (kind, code), findings in _findings_by_task(left_findings).items():
        gain = 0.0
        for finding in findings:
            gain += lost.take(lost.under((finding["parent"], finding["tag"] or "")), most=finding["points"])
        yield kind, code, Step(section, gain, findings=findings)

    for reason, own in _skipped_by_task(skipped).items():
        pairs = list(dict.fromkeys((left.parent, left.tag) for left in own))
        gain = sum(lost.take(lost.under(pair), if_published=reason not in _NEEDS_WRITING) for pair in pairs)
        yield "skipped", reason, Step(section, gain, pairs, skipped=own)

    if step := _step_for_the_rest(section, lost, if_published=True):
        yield "by_hand", "", step
    if step := _step_for_the_rest(section, lost, if_published=False):
        yield "publish", "", step


def _findings_by_task(findings: Iterable[Finding]) -> dict[tuple[Kind, str], list[Finding]]:
    found: dict[tuple[Kind, str], list[Finding]] = defaultdict(list)
    for finding in findings:
        code = finding["code"]
        if code in _TOLD_BY_CHECKLIST or finding["severity"] == "notice":
            continue
        if code in _KINDS:
            found[_KINDS[code], ""].append(finding)
        elif is_obstacle(code):
            found["law", ""].append(finding)
        else:
            found["finding", code].append(finding)
    return found


def _skipped_by_task(skipped: Iterable[Skipped]) -> dict[str, list[Skipped]]:
    found: dict[str, list[Skipped]] = defaultdict(list)
    for left in skipped:
        found[_SAME_WORK.get(left.reason, left.reason)].append(left)
    return found


def _step_for_the_rest(section: Section, lost: "_LostPoints", *, if_published: bool) -> Step | None:
    """Return a step for the points that no earlier one has taken, if any are left."""
    gains = {}
    for pair in lost.items:
        if gain := lost.take([pair], if_published=if_published):
            gains[pair] = gain
    pairs = [(parent, tag) for parent, tag in gains if (None, parent) not in gains]  # A row stands for its fields.
    return Step(section, sum(gains.values()), pairs) if pairs else None


def _as_table(section: Section, row_tag: str, records: Iterable[str]) -> str:
    """Return the records as a table with a heading over each column, since their values have lost their own."""
    rows = [_marked_elements(record) for record in records]
    columns = [entry for entry in section.rows[row_tag] if any(entry.tag in row for row in rows)]
    lines = ["<table>", "  <tr>"]
    lines += [f"    <th>{escape(entry.label['ru'])}</th>" for entry in columns]
    lines.append("  </tr>")
    for row in rows:
        lines.append(f'  <tr {ATTRIBUTE}="{row_tag}">')
        lines += [f"    <td>{'<br>'.join(row.get(entry.tag, ()))}</td>" for entry in columns]
        lines.append("  </tr>")
    lines.append("</table>")
    return "\n".join(lines)


def _marked_elements(html: str) -> dict[str | None, list[str]]:
    """Return the HTML of the marked elements, by their tag."""
    found = defaultdict(list)
    for node in LexborHTMLParser(html).css(f"[{ATTRIBUTE}]"):
        found[node.attributes[ATTRIBUTE]].append(node.html or "")
    return found


class _LostPoints:
    """The points that a section lacks. Each is given to one task, so that the gains add up."""

    # The checklist's shares are rounded.
    _LEAST_SHARE = 0.001

    def __init__(self, checklist: Iterable[ChecklistItem]) -> None:
        self.items = {(item["parent"], item["tag"]): item for item in checklist}
        self._reached = {pair: item["credit"] for pair, item in self.items.items()}

    def under(self, pair: Pair) -> list[Pair]:
        """Return the item itself, and its fields if it is a row."""
        _, own_tag = pair
        return [(parent, tag) for parent, tag in self.items if (parent, tag) == pair or parent == own_tag]

    def take(self, pairs: Iterable[Pair], *, most: float = 100, if_published: bool = False) -> float:
        """Return the points that these items still lack, up to ``most``, and count them as given.

        With ``if_published``, an item can reach only the share of it that the page publishes.
        """
        taken = 0.0
        for pair in pairs:
            worth = 100 / len(self.items)
            limit = 1.0
            if if_published:
                limit = self.items[pair].get("published") or 0
            share = min(limit - self._reached[pair], (most - taken) / worth)
            if share > self._LEAST_SHARE:
                self._reached[pair] += share
                taken += share * worth
        return taken
