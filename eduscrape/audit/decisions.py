"""What a person's decisions make of the verdicts on a section's items."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from eduscrape.audit.record_parts import Reason
from eduscrape.audit.verdict import Published
from eduscrape.catalogue.model import Entry
from eduscrape.unmarked.learned import Decision


def with_decisions(found: Mapping[Entry, Published], decisions: Collection[Decision]) -> dict[Entry, Published]:
    """Return the verdicts, each with the decision that stands behind it. ``found`` has a row tag before its fields."""
    # Of an item's decisions, `wrong` says least.
    standing = {one.pair: one for one in sorted(decisions, key=lambda one: one.verdict != "wrong") if one.holds}
    decided: dict[Entry, Published] = {}
    rows: dict[str, tuple[Published, Published]] = {}
    for entry, said in found.items():
        if entry.parent in rows:
            said = _following_row(said, *rows[entry.parent])
        decision = standing.get(entry.pair)
        decided[entry] = _decided(said, decision) if decision else said
        if entry.kind == "row":
            rows[entry.tag] = said, decided[entry]
    return decided


def _decided(said: Published, decision: Decision) -> Published:
    if decision.verdict == "published" and not said.share and said.reason != "dead_link":
        if decision.is_shared:  # Nobody has looked at this site, so the reader's doubts stand.
            return said
        said = Published(1.0, "unmarked", place=decision.place)
    elif decision.verdict == "not_due" and said.share != 1:
        said = Published.not_confirmed("not_due")
    elif decision.verdict == "lacking":
        if said.share == 1:
            return said
        if said.share is None:
            said = Published.not_confirmed("nothing")
    return replace(said, decision=decision, confidence=None)


def _following_row(field: Published, row_before: Published, row: Published) -> Published:
    """Return a field's verdict once a person has decided on its row tag."""
    if row.decision is None or field.share == 1 or field.reason == "conditional":
        return field
    reason: Reason | None = None
    if row.decision.verdict == "not_due":
        reason = "not_due"
    elif row.decision.verdict == "lacking":
        reason = row.reason
    elif row.share and not row_before.share:  # The list is there, but in a form whose fields we cannot read.
        reason = row_before.reason if row_before.share is None and row_before.reason != "conditional" else "unsure"
    return Published.not_confirmed(reason) if reason else field
