"""The corrections that no longer match the section's pages."""

from collections.abc import Mapping

from eduscrape.audit.context import AuditContext
from eduscrape.audit.examples import page_example, shortened
from eduscrape.audit.outcomes import NO_SUCH_PAGE
from eduscrape.audit.verdict import Published
from eduscrape.catalogue.model import Entry
from eduscrape.unmarked.learned import Learned


def check_stale_corrections(context: AuditContext, learned: Learned, published: Mapping[Entry, Published]) -> None:
    pages = context.pages
    if not pages.can_be_scored:
        return
    # What a correction quotes may be on a sub-page that failed this time.
    is_all_read = all(subpage.page or subpage.outcome in NO_SUCH_PAGE for subpage in pages.subpages)
    for decision in learned.decisions.values():
        entry = context.section.entries[decision.pair]
        is_met = decision.verdict == "lacking" and entry in published and published[entry].share == 1
        is_gone = not decision.holds and is_all_read and not decision.is_shared
        if is_met or is_gone:
            finding = context.findings.get_or_create(
                "correction-stale",
                entry.pair,
                variant="found" if is_met else "gone",
                label=dict(entry.label),
                verdict=decision.verdict,
                by=decision.by,
            )
            finding.add_occurrence(page_example(pages.fetched[0].url, shortened("; ".join(decision.quoted)) or None))
