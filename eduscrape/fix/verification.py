"""Trying proposals on the pages, and keeping only those that do what they were meant to and nothing else."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from eduscrape.catalogue.model import Pair
from eduscrape.catalogue.phrases import fold
from eduscrape.extract.values import CREDITED
from eduscrape.fix.change_list import Reason
from eduscrape.fix.edits import Proposal, Wrap, apply_edits
from eduscrape.fix.protection import ProtectedCode
from eduscrape.fix.site_pages import CheckedSection, PageFile
from eduscrape.fix.styles import PageStyles
from eduscrape.layout.html.parsing import UnreadablePageError
from eduscrape.layout.html.reader import read_html

_MOST_TRIALS_OF_A_PAGE, _COMPARED_TEXT = 40, 80
_ROUNDING = 1e-9


@dataclass
class Verified:
    kept: list[Proposal]
    versions: Mapping[str, PageFile]
    #: The sections that were read again.
    sections: list[CheckedSection]
    dropped: dict[Proposal, Reason] = field(default_factory=dict)


def verify(
    proposals: Sequence[Proposal], sections: Sequence[CheckedSection], versions: Mapping[str, PageFile]
) -> Verified:
    """The first section is the proposals' own, and the others may share its pages."""
    return _Verifier(sections, versions).verify(proposals)


class _Verifier:
    def __init__(self, sections: Sequence[CheckedSection], versions: Mapping[str, PageFile]) -> None:
        self.sections = sections
        self.versions = versions
        self.dropped: dict[Proposal, Reason] = {}
        self._patched: dict[tuple[Proposal, ...], PageFile] = {}

    def verify(self, proposals: Sequence[Proposal]) -> Verified:
        for path, own in _by_path(proposals).items():
            self._drop_what_touches_server_code(self.versions[path], own)
        for path, own in _by_path(self._without_dropped(proposals)).items():
            self._drop_what_changes_the_text(self.versions[path], own)
        for path, own in _by_path(self._without_dropped(proposals)).items():
            self._drop_what_changes_the_look(self.versions[path], own)
        trial = self._try(proposals)
        # Each pass drops something, and a dropped tag may have been what another was read under.
        while misread := _misread(trial):
            self.dropped |= dict.fromkeys(misread, "misread")
            trial = self._try(proposals)
        if self._lowers_a_score(trial, None):
            trial = self._group_by_group(trial.kept)
        trial.dropped = self.dropped
        return trial

    def _group_by_group(self, proposals: Sequence[Proposal]) -> Verified:
        best = self._try(())
        links = [p.needs for p in proposals if p.needs and p.needs.group != p.group]
        for group in dict.fromkeys(proposal.group for proposal in proposals):
            own = [proposal for proposal in proposals if proposal.group == group]
            if set(own) <= set(links):  # A link to a sub-page is tried with the tags that it leads to.
                continue
            wanted = {*best.kept, *own, *(proposal.needs for proposal in own)}
            trial = self._try([proposal for proposal in proposals if proposal in wanted])
            if self._lowers_a_score(trial, best):
                self.dropped |= dict.fromkeys(own, "lowers_score")
            else:
                best = trial
        return best

    def _try(self, proposals: Iterable[Proposal]) -> Verified:
        kept = self._without_dropped(proposals)
        changed = {path: self._patch(self.versions[path], own) for path, own in _by_path(kept).items()}
        versions = {**self.versions, **changed}
        stale = (old for old in self.sections if not old.is_current(versions))
        return Verified(kept, versions, [CheckedSection(old.site, old.section, versions) for old in stale])

    def _without_dropped(self, proposals: Iterable[Proposal]) -> list[Proposal]:
        """A field goes with its row, and a row or a link with the last of what it was added for."""
        given = list(proposals)
        kept: dict[Proposal, None] = {}
        for proposal in given:
            if proposal not in self.dropped and (proposal.needs is None or proposal.needs in kept):
                kept[proposal] = None
        needed = {proposal.needs for proposal in given}
        in_use: set[Proposal | None] = set()
        for proposal in reversed(kept):
            if proposal in in_use or proposal not in needed:
                in_use |= {proposal, proposal.needs}
        return [proposal for proposal in kept if proposal in in_use]

    def _lowers_a_score(self, trial: Verified, best: Verified | None) -> bool:
        """Item by item, so that a gain in one does not hide a loss in another."""
        before = {checked.section: checked for checked in (*self.sections, *(best.sections if best else ()))}
        return any(
            earned < before[checked.section].credits[tag] - _ROUNDING
            for checked in trial.sections
            for tag, earned in checked.credits.items()
        )

    def _patch(self, file: PageFile, proposals: Sequence[Proposal]) -> PageFile:
        if (key := tuple(proposals)) not in self._patched:
            body = apply_edits(file.body, file.source, (edit for proposal in proposals for edit in proposal.edits))
            self._patched[key] = replace(file, body=body)
        return self._patched[key]

    def _drop_what_touches_server_code(self, file: PageFile, proposals: list[Proposal]) -> None:
        code = ProtectedCode(file)
        for proposal in proposals:
            if any(map(code.is_touched_by, proposal.edits)):
                self.dropped[proposal] = "server_code"

    def _drop_what_changes_the_look(self, file: PageFile, proposals: list[Proposal]) -> None:
        """All at once, or else kind by kind, since a style rule treats a list's records alike."""
        styles = PageStyles(file.source.utf_8, file.style_sheets)
        if not styles.selectors:
            return
        before = styles.matches(file.source.utf_8)
        if styles.matches(self._patch(file, proposals).source.utf_8) == before:
            return
        kinds = defaultdict(list)
        for proposal in proposals:
            kinds[proposal.change.action, proposal.change.parent, proposal.change.tag].append(proposal)
        passed: list[Proposal] = []
        for kind in kinds.values():
            if styles.matches(self._patch(file, [*passed, *kind]).source.utf_8) == before:
                passed += kind
            else:
                self.dropped |= dict.fromkeys(kind, "changes_look")

    def _drop_what_changes_the_text(self, file: PageFile, proposals: list[Proposal]) -> None:
        """By bisection, adding each part that passes to those that passed before it."""
        url = next(url for url, own in self.sections[0].files.items() if own is file)
        has_wrappers = any(isinstance(edit, Wrap) for proposal in proposals for edit in proposal.edits)
        before = _visible(file, url, with_layout=has_wrappers)
        passed: list[Proposal] = []
        parts, trials = [proposals], 0
        while parts:
            part, trials = parts.pop(), trials + 1
            is_tried = trials <= _MOST_TRIALS_OF_A_PAGE
            if is_tried and _visible(self._patch(file, [*passed, *part]), url, with_layout=has_wrappers) == before:
                passed += part
            elif is_tried and len(part) > 1:
                parts += [part[len(part) // 2 :], part[: len(part) // 2]]
            else:
                self.dropped |= dict.fromkeys(part, "changes_text")


def _visible(file: PageFile, url: str, *, with_layout: bool) -> tuple[str, ...]:
    """The text as the robot's parser has it, and its lines as a browser's does."""
    try:
        letters = "".join(file.page(url).content.text.split())
    except UnreadablePageError:
        return ()
    return letters, read_html(file.utf_8, url).text if with_layout else ""


def _misread(trial: Verified) -> list[Proposal]:
    """The proposals whose value the robot does not find, with its text and under its row tag."""
    expecting = [proposal for proposal in trial.kept if proposal.expected is not None]
    if not expecting:
        return []
    checked = next(found for found in trial.sections if found.section.id == expecting[0].change.section)
    read: dict[Pair, set[str]] = {}
    misread = []
    for proposal in expecting:
        if (pair := (proposal.change.parent, proposal.change.tag)) not in read:
            values = checked.marks.values(checked.section.entries[pair])
            read[pair] = {_letters(value.text) for value in values if value.exact and value.state in CREDITED}
        expected = _letters(proposal.expected or "")
        # A link that shows only an icon has no text to compare.
        if expected not in read[pair] and (expected or not read[pair]):
            misread.append(proposal)
    return misread


def _letters(text: str) -> str:
    return fold(text[: 3 * _COMPARED_TEXT]).replace(" ", "")[:_COMPARED_TEXT]


def _by_path(proposals: Iterable[Proposal]) -> dict[str, list[Proposal]]:
    by_path = defaultdict(list)
    for proposal in proposals:
        by_path[proposal.change.path].append(proposal)
    return by_path
