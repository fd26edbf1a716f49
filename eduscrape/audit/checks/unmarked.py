"""Where the attributes belong on a page whose data was read without tags."""

from collections.abc import Mapping, Sequence

from eduscrape.audit.context import AuditContext
from eduscrape.audit.verdict import Published, evidence_of
from eduscrape.catalogue.model import Entry
from eduscrape.extract.rows import Row
from eduscrape.extract.suggestion import suggest
from eduscrape.extract.values import Value
from eduscrape.layout.cells import Cell
from eduscrape.unmarked.learned import Learned


def check_unmarked(context: AuditContext, learned: Learned, published: Mapping[Entry, Published]) -> None:
    _check_standalone(context, learned)
    for entry, said in published.items():
        if said.share and isinstance(said.place, Cell):
            _add_evidence(context, entry, said.place, learned)
    for kind, rows in learned.rows.items():
        _check_rows(context, context.row_entry(kind), rows)


def _check_standalone(context: AuditContext, learned: Learned) -> None:
    used = {tag: values for tag, values in learned.standalone.items() if context.profile.uses(values[0].entry)}
    if used and context.findings.get("no-markup"):
        first = min((values[0].cell for values in used.values()), key=lambda cell: cell.start)
        _report(context, None, first, used, count=1, confidence=1.0)


def _check_rows(context: AuditContext, entry: Entry, rows: Sequence[Row[Cell]]) -> None:
    first = rows[0]
    missing = context.findings.get("tag-missing", entry.pair)
    if missing and missing.params.get("variant") == "unmarked":  # It already says so, and only lacks the example.
        html, xpath, placements = suggest(entry.tag, first.cell, first.fields)
        missing.params.update(html=html, xpath=xpath, fields=placements)
    elif context.profile.uses(entry) and _is_worth_showing(context, entry, first):
        _report(context, entry, first.cell, first.fields, count=len(rows), confidence=first.confidence)


def _is_worth_showing(context: AuditContext, entry: Entry, row: Row[Cell]) -> bool:
    if context.findings.get("no-markup"):
        return True
    # Bare names amid marked text are too little to build a row on, and the tag's own finding shows them.
    marked_rows = context.marks.rows.get(entry.tag)
    marked_fields = len(marked_rows[0].fields) if marked_rows else 0
    return len(row.fields) > max(1, marked_fields / 3)


def _add_evidence(context: AuditContext, entry: Entry, cell: Cell, learned: Learned) -> None:
    """Say what was read without a tag, in the finding that a partly marked section already has for that tag."""
    finding = context.findings.get("tag-missing", entry.pair)
    if not finding or finding.params.get("variant") not in (None, "required", "row"):
        return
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
    if kind is None:
        variant = "standalone"
    elif suggestion.xpath:
        variant = "element"
    else:
        variant = "bare"
    finding = context.findings.get_or_create(
        "unmarked-data",
        (None, kind),
        variant=variant,
        label=dict(row_entry.label if row_entry else context.section.title),
        confidence=round(confidence, 2),
        xpath=suggestion.xpath,
        fields=suggestion.placements,
        placements=[f"{place} → {name}" for place, name in suggestion.placements.items()],
        html=suggestion.html,
    )
    finding.add_occurrence({"url": record.content.url, "line": record.line, "snippet": suggestion.html}, count)
