"""A site's change in words."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from eduscrape.audit.wording import messages, word_finding
from eduscrape.results.diff import SiteChange

_SHOWN_FINDINGS = 10


class Note(NamedTuple):
    kind: Literal["plain", "not_compared", "new", "fixed"]
    text: str
    #: Of a finding.
    section: str = ""
    code: str = ""


def is_quiet(change: SiteChange) -> bool:
    """Whether there is nothing to say of the site."""
    return change["change"] == "unchanged" and not change["not_compared"]


def notes_on(change: SiteChange, lang: str) -> Iterator[Note]:
    texts = messages(lang)["diff"]
    if change["change"] in ("added", "removed", "incomparable"):
        yield Note("plain", texts[change["change"]])
    if change["scoring_changed"]:
        yield Note("plain", texts["scoring_changed"])
    if change["not_compared"]:
        yield Note("not_compared", texts["not_compared"].format(sections=", ".join(change["not_compared"])))
    kind: Literal["new", "fixed"]
    for kind in ("new", "fixed"):
        findings = change["new_findings"] if kind == "new" else change["fixed_findings"]
        for finding in sorted(findings, key=lambda finding: -finding["points"])[:_SHOWN_FINDINGS]:
            yield Note(kind, word_finding(finding, lang)[0], finding["section"], finding["code"])
        if len(findings) > _SHOWN_FINDINGS:
            yield Note(kind, texts["more"].format(count=len(findings) - _SHOWN_FINDINGS))
    if change["added_records"] or change["removed_records"]:
        added, removed = len(change["added_records"]), len(change["removed_records"])
        yield Note("plain", texts["records"].format(added=added, removed=removed))
