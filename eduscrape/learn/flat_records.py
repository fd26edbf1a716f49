"""Records that follow one another as labelled lines, with no element round each. A label that recurs opens one."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from statistics import median_high

from eduscrape.learn.extraction import count_selected, select, select_in_all, select_in_record
from eduscrape.learn.groups import Match
from eduscrape.learn.labelled_lines import HEADINGS, Line, Lines
from eduscrape.learn.signatures import Node, Nodes
from eduscrape.learn.text_slots import label_test, without_label
from eduscrape.learn.wrapper import FieldRule, RecordRule, Wrapper
from eduscrape.learn.xpaths import xpaths_selecting

_MOST_LABELS = 50
_LEAST_SHARE_OF_OPENER = 2 / 3
#: For each field, the known values that stand in each line.
_Placed = dict[str, dict[Line, set[str]]]


@dataclass
class FlatRecords:
    nodes: Nodes
    #: The elements that hold the lines.
    holders: list[Node]
    #: The step to the line that opens a record.
    opener: str
    #: The steps to the lines that stand over several records, as a department's name does.
    group_steps: list[str]
    lines: dict[str, Line]
    #: For each field, the known values in its lines, and those anywhere on the pages.
    matched: dict[str, set[str]]
    found: dict[str, set[str]]

    def wrapper(self, names: Sequence[str]) -> Wrapper:
        placed = [name for name in names if name in self.lines]
        holders = xpaths_selecting(self.holders, self.nodes)
        labelled = next(line.step for line in self.lines.values() if line.step not in HEADINGS)
        records: list[RecordRule] = []
        fallbacks = {}
        for ending, start in self._record_starts():
            paths = {name: self._path(name, start) for name in placed}
            records += (RecordRule(xpath=holder + ending, fields=paths) for holder in holders)
            fallbacks[holders[0] + ending] = f"//*[{labelled}]{ending}"
        fields = {name: self._field_rule(name, holders) for name in placed}
        unmatched = [name for name in names if name not in fields]
        return Wrapper(fields=fields, records=records, fallbacks=fallbacks, unmatched=unmatched)

    def notes(self, wrapper: Wrapper) -> dict[str, str]:
        """Return what the user should check, for each field that has something."""
        notes = {}
        for name, rule in wrapper.fields.items():
            left_out = rule.selected - self._count_in_records(wrapper, name)
            if self.lines[name].step in self.group_steps:
                notes[name] = "it is rarer than the records, so each takes the nearest value above it"
            elif left_out > 0:
                notes[name] = f"lines left out, since they repeat in a record or stand before the first: {left_out}"
            elif elsewhere := self.found[name] - self.matched[name]:
                notes[name] = f"{min(elsewhere)!r} stands outside these lines, and is not extracted"
        return notes

    def _count_in_records(self, wrapper: Wrapper, name: str) -> int:
        count = 0
        for rule in wrapper.records:
            for record in select_in_all(self.nodes.roots, [rule.xpath]):
                count += len(select_in_record(record, rule.fields[name]))
        return count

    def _record_starts(self) -> list[tuple[str, str]]:
        """Return the paths from a holder to the elements that stand for records, and from those to their openers."""
        if not self.opener.startswith("text()"):
            return [(f"/{self.opener}", "")]
        # A text cannot stand for a record, so the element before it does, or the holder if the text comes first.
        return [
            (f"[node()[1]/self::{self.opener}]", "node()[1]/"),
            (f"/*[following-sibling::node()[1]/self::{self.opener}]", "following-sibling::node()[1]/"),
        ]

    def _path(self, name: str, start: str) -> str:
        step, rest = self.lines[name]
        if step == self.opener:
            path = f"self::{step}"
        elif step in self.group_steps and step in HEADINGS:
            path = f"preceding-sibling::{step}[1]"
        elif step in self.group_steps:
            path = f"preceding-sibling::node()[self::{step}][1]/self::{step}"
        else:  # The first such line, unless the next record opens before it.
            path = f"following-sibling::node()[self::{step} or self::{self.opener}][1]/self::{step}"
        return without_label(_joined(start + path, rest))

    def _field_rule(self, name: str, holders: Sequence[str]) -> FieldRule:
        step, rest = self.lines[name]
        xpaths = [_joined(f"{holder}/{step}", rest) for holder in holders]
        selected = count_selected(self.nodes.roots, xpaths)
        return FieldRule(xpaths=xpaths, matched=len(self.matched[name]), selected=selected, evidence=["known values"])


def find_flat_records(groups: Sequence[Sequence[Match]], nodes: Nodes) -> FlatRecords | None:
    """Return the run of labelled lines that holds most of each field's known values, if there is one."""
    lines = Lines(nodes)
    found: dict[str, set[str]] = defaultdict(set)
    placed: dict[tuple[str, ...], _Placed] = defaultdict(lambda: defaultdict(lambda: defaultdict(set)))
    examples: dict[tuple[str, ...], Node] = {}
    for match in chain.from_iterable(groups):
        found[match.field].add(match.value)
        if place := lines.of(match):
            holder, line = place
            examples.setdefault(holder.tags, holder)
            placed[holder.tags][match.field][line].add(match.value)
    for tags, example in examples.items():
        chosen = _choose_lines(placed[tags], found)
        if not chosen:
            continue
        if len(nodes.roots) > 1 and len(_recurring_steps(example, lines)) < 2:
            continue  # On pages of one record each, a lone label may recur, as for a book's authors.
        steps = {line.step for line in chosen.values()}
        line_counts = _count_lines(nodes.at(tags), steps - HEADINGS, lines)
        fullest = max(line_counts, key=line_counts.__getitem__)
        *group_steps, opener = _steps_down_to_opener(fullest, lines, steps)
        matched = {name: placed[tags][name][line] for name, line in chosen.items()}
        return FlatRecords(nodes, list(line_counts), opener, group_steps, chosen, matched, found)
    return None


def _count_lines(holders: Sequence[Node], steps: set[str], lines: Lines) -> dict[Node, int]:
    """Return how many lines with these steps each holder has, for those that have any."""
    counts = {}
    for holder in holders:
        count = sum(lines.counts(holder.element)[step] for step in steps)
        if count:
            counts[holder] = count
    return counts


def _choose_lines(placed: _Placed, found: Mapping[str, set[str]]) -> dict[str, Line]:
    """Return each field's line, or nothing unless every field has a label of its own over most of its values."""
    chosen = {}
    for name, values in found.items():
        if name not in placed:
            return {}
        line, in_line = max(placed[name].items(), key=lambda item: len(item[1]))
        if len(in_line) * 2 <= len(values):
            return {}
        # With no second field to go by, a row's heading may be a value, and so may a label that varies.
        if len(found) == 1 and (line.step.startswith("tr[") or in_line != values):
            return {}
        chosen[name] = line
    steps = {line.step for line in chosen.values()}
    return chosen if len(steps) == len(chosen) and not steps <= HEADINGS else {}


def _recurring_steps(holder: Node, lines: Lines) -> list[str]:
    return [step for step, count in lines.counts(holder.element).most_common(_MOST_LABELS) if count > 1]


def _steps_down_to_opener(holder: Node, lines: Lines, field_steps: set[str]) -> list[str]:
    """Return the steps to the lines that stand over several records, and last the step to the line that opens each."""
    counts = lines.counts(holder.element)

    def position(step: str) -> float:
        return float(select(holder.element, f"count({step}[1]/preceding-sibling::node())")[0])

    field_steps = {step for step in field_steps if counts[step]}
    records = median_high(counts[step] for step in field_steps)
    steps: list[str] = []
    for step in sorted({*_recurring_steps(holder, lines), *field_steps}, key=lambda step: (position(step), step)):
        if counts[step] >= records * (1 if step in HEADINGS else _LEAST_SHARE_OF_OPENER):
            label = label_test(step)
            return [*steps, f"*{label}" if label else step]  # A label is there even when its value is not.
        steps.append(step)
    return steps


def _joined(path: str, rest: str) -> str:
    return f"{path}/{rest}" if rest else path
