"""How many points ``fix`` would gain, told from its plan alone, which is cheap enough for every crawl."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from eduscrape.audit.context import AuditContext
from eduscrape.audit.migration import successors
from eduscrape.catalogue.model import Pair
from eduscrape.extract.learned import Learned
from eduscrape.extract.marks import SectionMarks, read_marks
from eduscrape.extract.rows import Row
from eduscrape.extract.values import CREDITED, Value
from eduscrape.fix.placement import Plan, plan_markup
from eduscrape.layout.cells import Cell
from eduscrape.layout.document import Document
from eduscrape.markup.tree import build_tree


def estimate_gain(context: AuditContext, learned: Learned) -> float:
    """What would be added to the section's score. The real changes are also checked, and some may be dropped."""
    if not context.pages.can_be_scored or not context.pages.read:
        return 0.0
    rows, having = _after_repairs(_renamed(context), learned)
    _add_plan(plan_markup(context, learned), rows, having)
    by_item: dict[str, float] = defaultdict(float)
    for entry in context.scored:
        whole = rows[entry.parent] if entry.parent else 1
        share = min(1.0, having[entry.pair] / whole) if whole else 0.0
        by_item[entry.parent or entry.tag] += (share - context.credits[entry]) * context.max_points(entry)
    return float(sum(max(0, points) for points in by_item.values()))  # What would lower the score is not done.


def _renamed(context: AuditContext) -> SectionMarks:
    names = {old: new for old, new in successors(context.catalogue).items() if new in context.section.names}
    if not any(mark.meaning.name in names for mark in context.marks.unlisted):
        return context.marks
    tree = build_tree(context.pages.read)
    tags = [
        tag
        if names.keys().isdisjoint(tag.signatures)
        else replace(tag, signatures=tuple(names.get(n, n) for n in tag.signatures))
        for tag in tree.tags
    ]
    return read_marks(replace(tree, tags=tags), context.section, context.catalogue)


def _after_repairs(marks: SectionMarks, learned: Learned) -> tuple[Counter[str], Counter[Pair]]:
    """The rows of each kind, and how many have each tag, were every tag spelt right and every sub-page linked."""
    rows: Counter[str] = Counter()
    having: Counter[Pair] = Counter()
    standalone: list[tuple[str, Sequence[Value[Cell]]]] = [*marks.standalone.items(), *learned.standalone.items()]
    kinds: list[tuple[str, Sequence[Row[Cell]]]] = [*marks.rows.items(), *learned.rows.items()]
    kinds += ((row.type, [row]) for row in marks.stray_rows)
    for tag, values in standalone:
        marked = (value for value in values if not isinstance(value.cell.content, Document))
        having[None, tag] += any(value.state in CREDITED for value in marked)
    for kind, found in kinds:
        marked_rows = [row for row in found if not isinstance(row.cell.content, Document)]
        real = [row for row in marked_rows if not row.is_placeholder]
        having[None, kind] += sum(not row.is_filler for row in marked_rows)
        rows[kind] += len(real)
        tags = Counter(
            tag
            for row in real
            for tag, values in row.fields.items()
            if values[0].state in CREDITED or any(value.state in CREDITED for value in values)
        )
        having.update({(kind, tag): count for tag, count in tags.items()})
    return rows, having


def _add_plan(plan: Plan, rows: Counter[str], having: Counter[Pair]) -> None:
    for marking in plan.markings:
        having[marking.entry.pair] += 1
        rows[marking.entry.tag] += marking.is_new
        having.update({own.entry.pair for own in marking.fields})
