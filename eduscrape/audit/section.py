"""The audit of one section: every check in order, then the score."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import chain

from eduscrape.audit.case import Case
from eduscrape.audit.checks.links import LinkVerdict, check_links
from eduscrape.audit.checks.migration import check_former_places, check_migration
from eduscrape.audit.checks.missing import check_missing
from eduscrape.audit.checks.pages import check_pages
from eduscrape.audit.checks.repeats import check_repeats
from eduscrape.audit.checks.spelling import check_spelling
from eduscrape.audit.checks.structure import check_structure
from eduscrape.audit.checks.unmarked import check_unmarked
from eduscrape.audit.checks.values import check_values
from eduscrape.audit.checks.visibility import check_visibility
from eduscrape.audit.record_parts import ChecklistItem, Finding, ValueCounts, round_score
from eduscrape.audit.score import count_values, credit
from eduscrape.extract.matcher import Learned


@dataclass(frozen=True)
class Verdict:
    score: float | None = None
    findings: list[Finding] = field(default_factory=list)
    checklist: list[ChecklistItem] = field(default_factory=list)
    values: ValueCounts = field(default_factory=lambda: count_values(()))


def audit_section(case: Case, lang: str, learned: Learned, links: Mapping[str, LinkVerdict]) -> Verdict:
    if case.pages.status == "not_applicable":
        return Verdict()
    check_pages(case)
    if case.pages.read:
        for check in (check_spelling, check_structure, check_visibility, check_values, check_missing):
            check(case)
        check_migration(case)
        check_repeats(case)
        check_unmarked(case, learned)
        check_links(case, links)
    check_former_places(case)
    findings, values = case.findings.worded(lang), count_values(chain.from_iterable(case.values.values()))
    if not case.pages.can_be_scored:
        return Verdict(findings=findings, values=values)

    earnings = {entry: credit(entry, case.marks) for entry in case.scored}
    # A section that the profile asks nothing of has only to exist.
    score = 100 * sum(earnings.values()) / len(earnings) if earnings else 100.0 * bool(case.pages.read)
    return Verdict(
        score=round_score(score),
        findings=findings,
        checklist=[{"tag": e.tag, "parent": e.parent, "credit": round(earned, 4)} for e, earned in earnings.items()],
        values=values,
    )
