"""Where the attributes belong on a page whose data was learned."""

from collections.abc import Mapping, Sequence

from eduscrape.audit.context import AuditContext
from eduscrape.catalogue.model import Entry
from eduscrape.extract.matcher import Learned
from eduscrape.extract.suggestion import suggest
from eduscrape.extract.values import Value
from eduscrape.layout.cells import Cell


def check_unmarked(context: AuditContext, learned: Learned) -> None:
    if used := {tag: values for tag, values in learned.standalone.items() if context.profile.uses(values[0].entry)}:
        first = min((values[0].cell for values in used.values()), key=lambda cell: cell.start)
        _report(context, None, first, used, count=1, confidence=1.0)
    for kind, rows in learned.rows.items():
        if context.profile.uses(entry := context.row_entry(kind)):
            _report(context, entry, rows[0].cell, rows[0].fields, count=len(rows), confidence=rows[0].confidence)


def _report(
    context: AuditContext,
    row_entry: Entry | None,
    record: Cell,
    fields: Mapping[str, Sequence[Value[Cell]]],
    *,
    count: int,
    confidence: float,
) -> None:
    kind = row_entry.tag if row_entry else None
    suggestion = suggest(kind, record, fields)
    finding = context.findings.get_or_create(
        "unmarked-data",
        (None, kind),
        variant="standalone" if kind is None else "element" if suggestion.xpath else "bare",
        label=dict(row_entry.label if row_entry else context.section.title),
        confidence=round(confidence, 2),
        xpath=suggestion.xpath,
        fields=suggestion.placements,
        placements=[f"{place} → {name}" for place, name in suggestion.placements.items()],
        html=suggestion.html,
    )
    finding.add_occurrence({"url": record.content.url, "line": record.line, "snippet": suggestion.html}, count)
