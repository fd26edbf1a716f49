"""Fixing a whole site: section by section, until a further pass would change nothing."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from statistics import fmean

from eduscrape.audit.record_parts import round_score
from eduscrape.catalogue.model import Section
from eduscrape.fix.change_list import Change, Skipped
from eduscrape.fix.edits import Proposal
from eduscrape.fix.insertions import propose_insertions
from eduscrape.fix.repairs import propose_repairs
from eduscrape.fix.site_pages import CheckedSection, FetchedSite, PageFile
from eduscrape.fix.verification import verify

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


def fix_site(site: FetchedSite) -> FixedSite:
    return _Fixer(site).fix()


class _Fixer:
    def __init__(self, site: FetchedSite) -> None:
        self.site = site
        self.originals = {file.path: file for file in site.files.values()}
        self.versions: Mapping[str, PageFile] = self.originals
        self.sections = {section: CheckedSection(site, section, self.versions) for section in site.sections}
        self.changes: list[Change] = []
        self.dropped: dict[Change, Skipped] = {}

    def fix(self) -> FixedSite:
        before = dict(self.sections)
        #: For each section, the version in which nothing more was found to change, and what was left there.
        settled: dict[Section, tuple[CheckedSection, list[Skipped]]] = {}
        for _ in range(_MOST_PASSES):
            for section in self.sections:
                if section not in settled or settled[section][0] is not self.sections[section]:
                    checked = self.sections[section]
                    settled[section] = (
                        checked,
                        [*self._step(section, propose_repairs), *self._step(section, propose_insertions)],
                    )
        files = {
            path: (old, self.versions[path]) for path, old in self.originals.items() if self.versions[path] is not old
        }
        changes = sorted(self.changes, key=lambda change: (change.path, change.line or 0))
        skipped = list(dict.fromkeys(left for _, own in settled.values() for left in own))
        made = set(changes)  # A later pass may have made what an earlier one dropped.
        skipped += (left for change, left in self.dropped.items() if change not in made)
        return FixedSite(self.site, before, self.sections, changes, skipped, dict(sorted(files.items())))

    def _step(self, section: Section, propose: _Proposer) -> list[Skipped]:
        checked = self.sections[section]
        proposals, skipped = propose(checked) if checked.pages.read else ([], [])
        if not proposals:
            return skipped
        others = (other for other in self.sections.values() if other is not checked)
        verified = verify(proposals, [checked, *others], self.versions)
        self.versions = verified.versions
        self.sections |= {again.section: again for again in verified.sections}
        self.changes += (proposal.change for proposal in verified.kept)
        for proposal, reason in verified.dropped.items():
            if proposal.needs in verified.dropped and proposal.change.parent:  # Its row stands for it.
                continue
            change = proposal.change
            entry = section.entries.get((change.parent, change.tag))
            html = checked.context().sample(entry) if entry else None
            self.dropped[change] = Skipped(
                change.path, change.line, reason, change.tag, change.parent, change.text, section.id, html
            )
        return skipped


def _site_score(sections: Mapping[Section, CheckedSection]) -> float | None:
    scores = [score for checked in sections.values() if (score := checked.audit.score) is not None]
    return round_score(fmean(scores)) if scores else None
