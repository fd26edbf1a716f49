"""Where the attributes belong on a page whose data was learned."""

from collections.abc import Mapping, Sequence

from eduscrape.audit.context import AuditContext
from eduscrape.audit.published import Published, evidence_of
from eduscrape.catalogue.model import Entry
from eduscrape.extract.learned import Learned
from eduscrape.extract.suggestion import suggest
from eduscrape.extract.values import Value
from eduscrape.layout.cells import Cell


def check_unmarked(context: AuditContext, learned: Learned, published: Mapping[Entry, Published]) -> None:
    used = {tag: values for tag, values in learned.standalone.items() if context.profile.uses(values[0].entry)}
    if used and context.findings.get("no-markup"):
        first = min((values[0].cell for values in used.values()), key=lambda cell: cell.start)
        _report(context, None, first, used, count=1, confidence=1.0)
    for entry, said in published.items():
        if said.share and isinstance(said.place, Cell):
            _add_evidence(context, entry, said.place, learned)
    for kind, rows in learned.rows.items():
        # Bare names amid marked text are too little to build a row on, and the tag's own finding shows them.
        marked_fields = max((len(row.fields) for row in context.marks.rows.get(kind, ())[:1]), default=0)
        is_worth_showing = context.findings.get("no-markup") or len(rows[0].fields) > max(1, marked_fields / 3)
        entry = context.row_entry(kind)
        missing = context.findings.get("tag-missing", entry.pair)
        if missing and missing.params.get("variant") == "unmarked":  # It already says so, and only lacks the example.
            html, xpath, placements = suggest(kind, rows[0].cell, rows[0].fields)
            missing.params.update(html=html, xpath=xpath, fields=placements)
        elif context.profile.uses(entry) and is_worth_showing:
            _report(context, entry, rows[0].cell, rows[0].fields, count=len(rows), confidence=rows[0].confidence)


def _add_evidence(context: AuditContext, entry: Entry, cell: Cell, learned: Learned) -> None:
    """Where a section has some markup, a tag that it lacks has a finding, which only has to say what was read."""
    finding = context.findings.get("tag-missing", entry.pair)
    if finding and finding.params.get("variant") in (None, "required", "row"):
        evidence = evidence_of(cell)
        finding.params["variant"] = "in_document" if cell.file_place else "unmarked"
        finding.examples = [{"url": evidence["url"], "line": evidence["line"], "snippet": evidence["text"]}]
        if values := learned.standalone.get(entry.tag):
            finding.params["html"] = suggest(None, cell, {entry.tag: values}).html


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
