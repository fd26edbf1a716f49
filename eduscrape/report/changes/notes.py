"""A site's change in words."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from eduscrape.audit.wording import messages, word_finding
from eduscrape.results.diff import SectionFinding, SiteChange

_SHOWN_FINDINGS = 10


class Note(NamedTuple):
    kind: Literal["plain", "not_compared", "new", "fixed"]
    text: str
    #: Of a finding.
    section: str = ""
    code: str = ""


def is_quiet(change: SiteChange) -> bool:
    """Return whether there is nothing to say of the site."""
    return change["change"] == "unchanged" and not change["not_compared"]


def notes_on(change: SiteChange, lang: str) -> Iterator[Note]:
    texts = messages(lang)["diff"]
    if change["change"] in ("added", "removed", "incomparable"):
        yield Note("plain", texts[change["change"]])
    if change["scoring_changed"]:
        yield Note("plain", texts["scoring_changed"])
    if change["not_compared"]:
        yield Note("not_compared", texts["not_compared"].format(sections=", ".join(change["not_compared"])))
    yield from _finding_notes("new", change["new_findings"], lang)
    yield from _finding_notes("fixed", change["fixed_findings"], lang)
    if change["added_records"] or change["removed_records"]:
        added, removed = len(change["added_records"]), len(change["removed_records"])
        yield Note("plain", texts["records"].format(added=added, removed=removed))


def _finding_notes(kind: Literal["new", "fixed"], findings: list[SectionFinding], lang: str) -> Iterator[Note]:
    """Yield the findings that cost most, and the number of the rest."""
    for finding in sorted(findings, key=lambda finding: -finding["points"])[:_SHOWN_FINDINGS]:
        yield Note(kind, word_finding(finding, lang)[0], finding["section"], finding["code"])
    if len(findings) > _SHOWN_FINDINGS:
        yield Note(kind, messages(lang)["diff"]["more"].format(count=len(findings) - _SHOWN_FINDINGS))
