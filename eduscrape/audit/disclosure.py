"""A section's disclosure: what was confirmed, and the most that it can be. docs/scores.md gives the rule."""

from collections.abc import Mapping
from statistics import fmean

from eduscrape.audit.context import AuditContext
from eduscrape.audit.published import Published
from eduscrape.audit.record_parts import round_score
from eduscrape.catalogue.model import Entry


def disclosure_of(context: AuditContext, published: Mapping[Entry, Published], *, unknown_as: float) -> float | None:
    """Return a figure from 0 to 100, or None if nothing is due. ``unknown_as`` is the worth of an unknown item."""
    if context.pages.status == "missing":
        return 0.0 if context.profile.owes_section(context.section) else None
    # A row tag is worth the mean of itself and its fields.
    shares: dict[str, list[float]] = {}
    for entry, said in published.items():
        if said.reason != "conditional":
            shares.setdefault(entry.parent or entry.tag, []).append(unknown_as if said.share is None else said.share)
    return round_score(100 * fmean(map(fmean, shares.values()))) if shares else None
