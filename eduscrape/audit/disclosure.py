"""A section's disclosure: what was confirmed, and the most that it can be. docs/scores.md gives the rule."""

from collections.abc import Mapping

from eduscrape.audit.context import AuditContext
from eduscrape.audit.record_parts import LEFT_OUT, mean_share
from eduscrape.audit.verdict import Published
from eduscrape.catalogue.model import Entry


def disclosure_of(context: AuditContext, published: Mapping[Entry, Published], *, unknown_as: float) -> float | None:
    """Return a figure from 0 to 100, or None if nothing is due. ``unknown_as`` is the worth of an unknown item."""
    due = {entry: said for entry, said in published.items() if said.reason not in LEFT_OUT}
    if context.pages.status == "missing":
        is_excused = not due and any(said.reason == "not_due" for said in published.values())
        return 0.0 if context.profile.owes_section(context.section) and not is_excused else None
    return mean_share(
        (entry.parent or entry.tag, unknown_as if said.share is None else said.share) for entry, said in due.items()
    )
