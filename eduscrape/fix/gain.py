"""How many points ``fix`` would gain, told from its plan alone, which is cheap enough for every crawl."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from eduscrape.audit.context import AuditContext
from eduscrape.catalogue.model import Entry, Pair
from eduscrape.extract.marks import SectionMarks, read_marks
from eduscrape.extract.rows import Row
from eduscrape.extract.values import CREDITED, Value
from eduscrape.fix.placement import Plan, is_unmarked, plan_markup
from eduscrape.fix.repairs import renamable_tags
from eduscrape.layout.cells import Cell
from eduscrape.markup.tree import build_tree
from eduscrape.unmarked.learned import Learned


@dataclass
class _Tally:
    """What the robot would count after the fix."""

    #: The rows of each kind.
    rows: Counter[str] = field(default_factory=Counter)
    #: For each tag, how many rows have it. For a stand-alone tag, any number above zero means that it is there.
    having: Counter[Pair] = field(default_factory=Counter)

    def share_of(self, entry: Entry) -> float:
        whole = self.rows[entry.parent] if entry.parent else 1
        return min(1.0, self.having[entry.pair] / whole) if whole else 0.0

    def add_values(self, tag: str, values: Sequence[Value[Cell]]) -> None:
        if any(value.state in CREDITED and not is_unmarked(value) for value in values):
            self.having[None, tag] += 1

    def add_rows(self, kind: str, rows: Sequence[Row[Cell]]) -> None:
        for row in rows:
            if is_unmarked(row):
                continue
            if not row.is_filler:
                self.having[None, kind] += 1
            if not row.is_placeholder:
                self.rows[kind] += 1
                self._add_fields(kind, row)

    def add_plan(self, plan: Plan) -> None:
        for marking in plan.markings:
            self.having[marking.entry.pair] += 1
            if marking.is_new:
                self.rows[marking.entry.tag] += 1
            self.having.update({own.entry.pair for own in marking.fields})

    def _add_fields(self, kind: str, row: Row[Cell]) -> None:
        for tag, values in row.fields.items():
            for value in values:
                if value.state in CREDITED:
                    self.having[kind, tag] += 1
                    break


def estimate_gain(context: AuditContext, learned: Learned) -> float:
    """Return what would be added to the section's score. The real changes are also checked, and may be dropped."""
    if not context.pages.can_be_scored or not context.pages.read:
        return 0.0
    tally = _tally_after_repairs(_marks_after_renaming(context), learned)
    tally.add_plan(plan_markup(context, learned))
    by_item: dict[str, float] = defaultdict(float)
    for entry in context.scored:
        gained_share = tally.share_of(entry) - context.credits[entry]
        by_item[entry.parent or entry.tag] += gained_share * context.max_points(entry)
    return float(sum(max(0, points) for points in by_item.values()))  # What would lower the score is not done.


def _marks_after_renaming(context: AuditContext) -> SectionMarks:
    new_names = renamable_tags(context.catalogue, context.section)
    if not any(mark.meaning.name in new_names for mark in context.marks.unlisted):
        return context.marks
    tree = build_tree(context.pages.read)
    tags = []
    for tag in tree.tags:
        signatures = tuple(new_names.get(name, name) for name in tag.signatures)
        tags.append(tag if signatures == tag.signatures else replace(tag, signatures=signatures))
    return read_marks(replace(tree, tags=tags), context.section, context.catalogue)


def _tally_after_repairs(marks: SectionMarks, learned: Learned) -> _Tally:
    """Return the count of the site's own markup, were every tag spelt right and every sub-page linked."""
    tally = _Tally()
    for source in (marks, learned):
        for tag, values in source.standalone.items():
            tally.add_values(tag, values)
        for kind, rows in source.rows.items():
            tally.add_rows(kind, rows)
    for row in marks.stray_rows:
        tally.add_rows(row.type, [row])
    return tally
