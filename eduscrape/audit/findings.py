"""Collecting findings, one for each (code, parent, tag)."""

from dataclasses import dataclass, field
from typing import Any

from eduscrape.audit.examples import example_of
from eduscrape.audit.record_parts import SEVERITY_ORDER, Example, Finding, Severity
from eduscrape.audit.wording import word_finding
from eduscrape.markup.page import MarkedTag

#: The ``(parent, tag)`` that a finding is about. Either may be None.
Subject = tuple[str | None, str | None]

MAX_EXAMPLES = 5

SEVERITIES: dict[str, Severity] = {
    "section-missing": "error",
    "section-unreachable": "error",
    "nonstandard-address": "warning",
    "profile-mismatch": "notice",  # Only stored results have it.
    "certificate-unverified": "warning",
    "page-failed": "error",
    "page-not-addref": "warning",
    "script-pager": "notice",
    "script-drawn": "warning",
    "drawn-in-part": "notice",
    "too-many-addref": "notice",
    "encoding-mismatch": "warning",
    "no-markup": "error",
    "unmarked-data": "warning",
    "not-published": "error",
    "cannot-be-absent": "error",
    "tag-missing": "error",
    "field-missing": "error",
    "value-empty": "warning",
    "value-invalid": "warning",
    "outside-parent": "warning",
    "many-records-in-one-parent": "warning",
    "one-record-in-many-parents": "warning",
    "repeated-rows": "notice",
    "wrong-section": "notice",
    "obsolete-tag": "notice",
    "unknown-tag": "notice",
    "misspelt-tag": "error",
    "hidden-markup": "warning",
    "commented-out": "notice",
    "script-markup": "notice",
    "link-broken": "error",
    "link-unchecked": "notice",
    "sveden-not-linked": "warning",
    "ministry-not-linked": "warning",
    "link-text-unclear": "warning",
    "picture-only": "warning",
    "out-of-date": "warning",
    "no-daily-menu": "warning",
    "no-diet-menu": "warning",
    "no-caterers": "warning",
    "no-suppliers": "warning",
    "no-catering-feedback": "warning",
    "document-no-text": "warning",
    "document-copying-forbidden": "warning",
    "document-unsigned": "notice",
    "document-unread": "notice",
    "correction-stale": "warning",
}


@dataclass
class FindingDraft:
    code: str
    pair: Subject
    severity: Severity
    params: dict[str, Any]
    count: int = 0
    points: float = 0.0
    examples: list[Example] = field(default_factory=list)
    #: The lines of the occurrences beyond the examples, by page.
    more_places: dict[str, list[int]] = field(default_factory=dict)

    def add_occurrence(self, where: MarkedTag | Example, count: int = 1) -> "FindingDraft":
        self.count += count
        if len(self.examples) < MAX_EXAMPLES:
            example = example_of(where) if isinstance(where, MarkedTag) else where
            if example not in self.examples:
                self.examples.append(example)
        elif isinstance(where, MarkedTag):
            self._add_place(where.content.url, where.line)
        else:
            self._add_place(where["url"], where["line"])
        return self

    def _add_place(self, url: str, line: int | None) -> None:
        lines = self.more_places.setdefault(url, [])
        if line:
            lines.append(line)

    def add_points(self, points: float) -> "FindingDraft":
        """Add what mending it would gain. Whatever costs points is an error."""
        if points:
            self.points += points
            self.severity = "error"
        return self


class Findings:
    def __init__(self) -> None:
        self._drafts: dict[tuple[str, str | None, str | None], FindingDraft] = {}

    def get_or_create(self, code: str, pair: Subject = (None, None), **params: Any) -> FindingDraft:
        """Return the finding with this key, begun with these ``params`` if it is new."""
        parent, tag = pair
        if (code, parent, tag) not in self._drafts:
            self._drafts[code, parent, tag] = FindingDraft(code, (parent, tag), SEVERITIES[code], params)
        return self._drafts[code, parent, tag]

    def get(self, code: str, pair: Subject = (None, None)) -> FindingDraft | None:
        return self._drafts.get((code, *pair))

    def worded(self, lang: str) -> list[Finding]:
        """Return the findings, those that gain most first."""
        findings = []
        for draft in sorted(self._drafts.values(), key=lambda d: (-d.points, SEVERITY_ORDER.index(d.severity))):
            finding: Finding = {
                "code": draft.code,
                "severity": draft.severity,
                "tag": draft.pair[1],
                "parent": draft.pair[0],
                "count": draft.count,
                "points": round(draft.points, 3),
                "params": draft.params,
                "message": "",
                "fix": "",
                "examples": draft.examples,
            }
            if draft.more_places:
                finding["more_places"] = {url: sorted(set(lines)) for url, lines in draft.more_places.items()}
            finding["message"], finding["fix"] = word_finding(finding, lang)
            findings.append(finding)
        return findings
