"""Fixing a whole site: section by section, until a further pass would change nothing."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import chain
from statistics import fmean

from eduscrape.audit.record_parts import round_score
from eduscrape.catalogue.model import Section
from eduscrape.fix.change_list import Change, Skipped
from eduscrape.fix.edits import Proposal
from eduscrape.fix.insertions import propose_insertions
from eduscrape.fix.repairs import propose_repairs
from eduscrape.fix.site_pages import CheckedSection, FetchedSite, PageFile
from eduscrape.fix.unsure import unsure_places
from eduscrape.fix.verification import Obstacle, verify

# New tags change what is read beside them, so one pass is not always the last. Two or three are usual.
_MOST_PASSES = 8
_Proposer = Callable[[CheckedSection], tuple[list[Proposal], list[Skipped]]]


@dataclass
class FixedSite:
    site: FetchedSite
    before: Mapping[Section, CheckedSection]
    after: Mapping[Section, CheckedSection]
    changes: list[Change]
    skipped: list[Skipped]
    #: By path, each changed page as it was and as it is.
    files: Mapping[str, tuple[PageFile, PageFile]]

    @property
    def scores(self) -> tuple[float | None, float | None]:
        return _site_score(self.before), _site_score(self.after)


def fix_site(site: FetchedSite, obstacle: Obstacle | None = None) -> FixedSite:
    return _Fixer(site, obstacle).fix()


class _Fixer:
    def __init__(self, site: FetchedSite, obstacle: Obstacle | None) -> None:
        self.site = site
        self.obstacle = obstacle
        self.originals = {file.path: file for file in site.files.values()}
        self.versions: Mapping[str, PageFile] = self.originals
        self.sections = {section: CheckedSection(site, section, self.versions) for section in site.sections}
        self.changes: list[Change] = []
        self.dropped: dict[Change, Skipped] = {}
        #: For each section, what its latest pass left to a person.
        self.left: dict[Section, list[Skipped]] = {}

    def fix(self) -> FixedSite:
        before = dict(self.sections)
        last_tried: dict[Section, CheckedSection] = {}
        for _ in range(_MOST_PASSES):
            for section in self.site.sections:
                if last_tried.get(section) is self.sections[section]:  # Its pages have not changed since.
                    continue
                last_tried[section] = self.sections[section]
                self.left[section] = self._apply(section, propose_repairs)
                self.left[section] += self._apply(section, propose_insertions)
        changes = sorted(self.changes, key=lambda change: (change.path, change.line or 0))
        return FixedSite(self.site, before, self.sections, changes, self._skipped(), self._changed_files())

    def _apply(self, section: Section, propose: _Proposer) -> list[Skipped]:
        """Make those of the proposed changes that do no harm. Return what could not even be proposed."""
        checked = self.sections[section]
        if not checked.pages.read:
            return []
        proposals, skipped = propose(checked)
        if not proposals:
            return skipped
        others = [other for other in self.sections.values() if other is not checked]
        verified = verify(proposals, [checked, *others], self.versions, self.obstacle)
        self.versions = verified.versions
        for again in verified.sections:
            self.sections[again.section] = again
        self.changes += [proposal.change for proposal in verified.kept]
        for proposal, reason in verified.dropped.items():
            change = proposal.change
            if change.parent and proposal.needs in verified.dropped:  # Its row stands for it.
                continue
            self.dropped[change] = change.skipped(reason, checked.sample((change.parent, change.tag)))
        return skipped

    def _skipped(self) -> list[Skipped]:
        skipped = list(dict.fromkeys(chain.from_iterable(self.left.values())))
        made = set(self.changes)  # A later pass may have made what an earlier one dropped.
        skipped += [left for change, left in self.dropped.items() if change not in made]
        for checked in self.sections.values():
            skipped += unsure_places(checked)
        return skipped

    def _changed_files(self) -> dict[str, tuple[PageFile, PageFile]]:
        files = {}
        for path in sorted(self.originals):
            if self.versions[path] is not self.originals[path]:
                files[path] = self.originals[path], self.versions[path]
        return files


def _site_score(sections: Mapping[Section, CheckedSection]) -> float | None:
    scores = [checked.audit.score for checked in sections.values() if checked.audit.score is not None]
    return round_score(fmean(scores)) if scores else None
