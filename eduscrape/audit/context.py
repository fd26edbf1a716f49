"""What the checks of one section share: its pages and values, the rules, and the findings so far."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from eduscrape.audit.findings import FindingDraft, Findings
from eduscrape.audit.samples import sample_html, section_html
from eduscrape.audit.score import credit, judge_denials, real_rows, scored_entries
from eduscrape.audit.section_pages import SectionPages
from eduscrape.catalogue.model import Catalogue, Entry, Section
from eduscrape.catalogue.profiles import Profile
from eduscrape.extract.marks import SectionMarks, read_marks
from eduscrape.extract.values import State, Value
from eduscrape.markup.tree import build_tree


@dataclass
class AuditContext:
    section: Section
    catalogue: Catalogue
    profile: Profile
    pages: SectionPages
    marks: SectionMarks
    findings: Findings = field(default_factory=Findings)

    def __post_init__(self) -> None:
        judge_denials(self.marks, self.section, self.profile)

    @property
    def shown(self) -> "AuditContext":
        """The section as a visitor sees it, with the same findings. It is this one unless scripts drew something."""
        return self._drawn if self.pages.drawn else self

    @cached_property
    def _drawn(self) -> "AuditContext":
        pages = replace(self.pages, fetched=self.pages.shown, drawn=None)
        return replace(self, pages=pages, marks=read_marks(build_tree(pages.read), self.section, self.catalogue))

    @cached_property
    def scored(self) -> list[Entry]:
        return scored_entries(self.section, self.profile)

    @cached_property
    def credits(self) -> dict[Entry, float]:
        return {entry: credit(entry, self.marks) for entry in self.scored}

    @cached_property
    def values(self) -> dict[Entry, list[Value]]:
        """The values of each entry that the profile uses."""
        used = filter(self.profile.uses, self.section.entries.values())
        return {entry: self.marks.values(entry) for entry in used if entry.kind != "row"}

    @cached_property
    def denied(self) -> list[Entry]:
        """What is marked as absent though it cannot be. A row tag with only denials stands for its fields."""
        found = []
        for entry, values in self.values.items():
            if any(value.state is State.CANNOT_BE_ABSENT for value in values):
                is_whole_row = entry.parent and all(row.is_denial for row in real_rows(self.marks, entry.parent))
                found.append(self.row_entry(entry.parent) if entry.parent and is_whole_row else entry)
        return list(dict.fromkeys(found))

    @property
    def template(self) -> str:
        return section_html(self.section, self.profile)

    def row_entry(self, name: str) -> Entry:
        return next(entry for entry in self.section.entries.values() if entry.tag == name and entry.kind == "row")

    def max_points(self, entry: Entry) -> float:
        """Return the points that an entry can earn."""
        return self._points.get(entry, 0.0)

    @cached_property
    def _points(self) -> dict[Entry, float]:
        return {entry: 100 / len(self.scored) for entry in self.scored} if self.pages.can_be_scored else {}

    def sample(self, entry: Entry) -> str:
        return sample_html(entry, self.section, self.profile)

    def get_or_create_finding(self, code: str, entry: Entry, **params: Any) -> FindingDraft:
        """Return the finding about an entry, which carries the entry's label and the HTML to write."""
        return self.findings.get(code, entry.pair) or self.findings.get_or_create(
            code, entry.pair, **{"label": dict(entry.label), "html": self.sample(entry), **params}
        )
