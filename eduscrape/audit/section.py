"""The audit of one section: every check in order, then the score."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import chain

from eduscrape.audit.checks.broken_links import check_links
from eduscrape.audit.checks.documents import check_documents
from eduscrape.audit.checks.drawn import check_drawn
from eduscrape.audit.checks.migration import check_former_places, check_migration
from eduscrape.audit.checks.missing import check_missing
from eduscrape.audit.checks.pages import check_pages
from eduscrape.audit.checks.presentation import check_pictures
from eduscrape.audit.checks.repeats import check_repeats
from eduscrape.audit.checks.spelling import check_spelling
from eduscrape.audit.checks.stale_corrections import check_stale_corrections
from eduscrape.audit.checks.structure import check_structure
from eduscrape.audit.checks.unmarked import check_unmarked
from eduscrape.audit.checks.unpublished import check_unpublished
from eduscrape.audit.checks.values import check_values
from eduscrape.audit.checks.visibility import check_visibility
from eduscrape.audit.context import AuditContext
from eduscrape.audit.disclosure import disclosure_of
from eduscrape.audit.item_links import LinkResult
from eduscrape.audit.published import published_entries
from eduscrape.audit.record_parts import ChecklistItem, Finding, ValueCounts, round_score
from eduscrape.audit.score import count_values
from eduscrape.audit.verdict import Published, evidence_of
from eduscrape.catalogue.model import Entry
from eduscrape.unmarked.learned import Learned


@dataclass(frozen=True)
class AuditResult:
    score: float | None = None
    disclosure: float | None = None
    disclosure_max: float | None = None
    findings: list[Finding] = field(default_factory=list)
    checklist: list[ChecklistItem] = field(default_factory=list)
    values: ValueCounts = field(default_factory=lambda: count_values((), Learned()))


def audit_section(context: AuditContext, lang: str, learned: Learned, links: Mapping[str, LinkResult]) -> AuditResult:
    if context.pages.status == "not_applicable":
        return AuditResult()
    published = published_entries(context, learned, links)
    check_pages(context)
    if context.pages.read:
        for check in (check_spelling, check_structure, check_visibility, check_values, check_missing):
            check(context)
        check_migration(context)
        check_repeats(context)
        if not context.pages.drawn:  # There is no file in which to put an attribute on what a script draws.
            check_unmarked(context, learned, published)
        check_drawn(context)
        check_pictures(context, published)
        check_links(context.shown, learned, links)
        check_documents(context)
    check_former_places(context)
    check_unpublished(context, published)
    check_stale_corrections(context, learned, published)
    findings = context.findings.worded(lang)
    values = count_values(chain.from_iterable(context.values.values()), learned)
    if not context.pages.can_be_scored:
        return AuditResult(findings=findings, values=values)

    earnings = context.credits
    # A section that the profile asks nothing of has only to exist.
    score = 100 * sum(earnings.values()) / len(earnings) if earnings else 100.0 * bool(context.pages.read)
    return AuditResult(
        score=round_score(score),
        disclosure=disclosure_of(context, published, unknown_as=0),
        disclosure_max=disclosure_of(context, published, unknown_as=1),
        findings=findings,
        checklist=[_checklist_item(entry, earned, published[entry]) for entry, earned in earnings.items()],
        values=values,
    )


def _checklist_item(entry: Entry, earned: float, said: Published) -> ChecklistItem:
    item: ChecklistItem = {
        "tag": entry.tag,
        "parent": entry.parent,
        "credit": round(earned, 4),
        "published": None if said.share is None else round(said.share, 4),
        "state": said.state,
    }
    if said.reason:
        item["reason"] = said.reason
    if entry.clause:
        item["clause"] = entry.clause
    if said.place:
        item["evidence"] = evidence_of(said.place)
    if said.confidence is not None:
        item["confidence"] = round(said.confidence, 2)
    if decision := said.decision:
        item["correction"] = {"verdict": decision.verdict, "by": decision.by, "note": decision.note}
    return item
