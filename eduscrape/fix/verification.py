"""Trying proposals on the pages, and keeping only those that do what they were meant to and nothing else."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import TypeVar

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
from eduscrape.unmarked.targets import all_kinds

_MOST_TRIALS_OF_A_PAGE = 40
_COMPARED_TEXT = 80
_ROUNDING = 1e-9
_Key = TypeVar("_Key")
#: Returns why a change cannot be made where the page is really kept, or None if it can.
Obstacle = Callable[[PageFile, Proposal], Reason | None]


@dataclass
class Verified:
    kept: list[Proposal]
    versions: Mapping[str, PageFile]
    #: The sections that were read again.
    sections: list[CheckedSection]
    dropped: dict[Proposal, Reason] = field(default_factory=dict)


def verify(
    proposals: Sequence[Proposal],
    sections: Sequence[CheckedSection],
    versions: Mapping[str, PageFile],
    obstacle: Obstacle | None = None,
) -> Verified:
    """Return the result of the harmless proposals. The first section is their own, and others may share its pages."""
    verifier = _Verifier(sections, versions)
    if obstacle:
        verifier.drop_what_meets(obstacle, proposals)
    return verifier.verify(proposals)


class _Verifier:
    def __init__(self, sections: Sequence[CheckedSection], versions: Mapping[str, PageFile]) -> None:
        self.sections = sections
        self.versions = versions
        self.dropped: dict[Proposal, Reason] = {}
        self._patched: dict[tuple[Proposal, ...], PageFile] = {}

    def drop_what_meets(self, obstacle: Obstacle, proposals: Sequence[Proposal]) -> None:
        for proposal in proposals:
            if reason := obstacle(self.versions[proposal.change.path], proposal):
                self.dropped[proposal] = reason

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
            self._drop([*misread, *_rows_named_by(misread)], "misread")
            trial = self._try(proposals)
        if _lowers_a_score(trial.sections, self.sections):
            trial = self._try_group_by_group(trial.kept)
        trial.dropped = self.dropped
        return trial

    def _try_group_by_group(self, proposals: Sequence[Proposal]) -> Verified:
        """Add one group at a time, and drop each that lowers a score."""
        best = self._try([])
        links = {proposal.needs for proposal in proposals if proposal.needs and proposal.needs.group != proposal.group}
        for own in _grouped(proposals, lambda proposal: proposal.group).values():
            if links.issuperset(own):  # A link to a sub-page is tried with the tags that it leads to.
                continue
            wanted = {*best.kept, *own, *(proposal.needs for proposal in own)}
            trial = self._try([proposal for proposal in proposals if proposal in wanted])
            if _lowers_a_score(trial.sections, [*self.sections, *best.sections]):
                self._drop(own, "lowers_score")
            else:
                best = trial
        return best

    def _try(self, proposals: Sequence[Proposal]) -> Verified:
        """Return the pages with these proposals made, and the sections read anew from them."""
        kept = self._without_dropped(proposals)
        versions = dict(self.versions)
        for path, own in _by_path(kept).items():
            versions[path] = self._patch(self.versions[path], own)
        stale = [old for old in self.sections if not old.is_current(versions)]
        return Verified(kept, versions, [CheckedSection(old.site, old.section, versions) for old in stale])

    def _drop(self, proposals: Iterable[Proposal], reason: Reason) -> None:
        for proposal in proposals:
            self.dropped[proposal] = reason

    def _without_dropped(self, proposals: Sequence[Proposal]) -> list[Proposal]:
        """Return those left. A field goes with its row, and a row or a link with the last of what it is for."""
        kept: dict[Proposal, None] = {}
        for proposal in proposals:
            if proposal not in self.dropped and (proposal.needs is None or proposal.needs in kept):
                kept[proposal] = None
        needed = {proposal.needs for proposal in proposals}
        in_use: set[Proposal | None] = set()
        for proposal in reversed(kept):
            if proposal in in_use or proposal not in needed:
                in_use |= {proposal, proposal.needs}
        return [proposal for proposal in kept if proposal in in_use]

    def _patch(self, file: PageFile, proposals: Sequence[Proposal]) -> PageFile:
        """Return the page with the proposals made. Each version is kept, so that it is parsed only once."""
        key = tuple(proposals)
        if key not in self._patched:
            edits = chain.from_iterable(proposal.edits for proposal in proposals)
            self._patched[key] = replace(file, body=apply_edits(file.body, file.source, edits))
        return self._patched[key]

    def _drop_what_touches_server_code(self, file: PageFile, proposals: list[Proposal]) -> None:
        code = ProtectedCode(file)
        for proposal in proposals:
            if any(map(code.is_touched_by, proposal.edits)):
                self.dropped[proposal] = "server_code"

    def _drop_what_changes_the_look(self, file: PageFile, proposals: list[Proposal]) -> None:
        """Try all at once, or else kind by kind, since a style rule treats a list's records alike."""
        styles = PageStyles(file.source.utf_8, file.style_sheets)
        if not styles.selectors:
            return
        before = styles.matches(file.source.utf_8)
        if styles.matches(self._patch(file, proposals).source.utf_8) == before:
            return
        kinds = _grouped(proposals, lambda own: (own.change.action, own.change.parent, own.change.tag))
        passed: list[Proposal] = []
        for kind in kinds.values():
            if styles.matches(self._patch(file, [*passed, *kind]).source.utf_8) == before:
                passed += kind
            else:
                self._drop(kind, "changes_look")

    def _drop_what_changes_the_text(self, file: PageFile, proposals: list[Proposal]) -> None:
        """Find the culprits by bisection, adding each part that passes to those that passed before it."""
        url = next(url for url, own in self.sections[0].files.items() if own is file)
        edits = chain.from_iterable(proposal.edits for proposal in proposals)
        has_wrappers = any(isinstance(edit, Wrap) for edit in edits)
        before = _visible_text(file, url, with_layout=has_wrappers)
        passed: list[Proposal] = []
        untried = [proposals]
        for _ in range(_MOST_TRIALS_OF_A_PAGE):
            if not untried:
                break
            part = untried.pop()
            if _visible_text(self._patch(file, [*passed, *part]), url, with_layout=has_wrappers) == before:
                passed += part
            elif len(part) > 1:
                middle = len(part) // 2
                untried += [part[middle:], part[:middle]]
            else:
                self._drop(part, "changes_text")
        for part in reversed(untried):
            self._drop(part, "changes_text")


def _visible_text(file: PageFile, url: str, *, with_layout: bool) -> tuple[str, str] | None:
    """Return the letters as the robot's parser has them and the lines as a browser's does, or None if unreadable."""
    try:
        letters = "".join(file.page(url).content.text.split())
    except UnreadablePageError:
        return None
    lines = read_html(file.utf_8, url).text if with_layout else ""
    return letters, lines


def _lowers_a_score(after: Iterable[CheckedSection], before: Iterable[CheckedSection]) -> bool:
    """Return whether any one item earns less. Of a section's versions in ``before``, the last counts."""
    earlier = {checked.section: checked for checked in before}
    for checked in after:
        for tag, earned in checked.credits.items():
            if earned < earlier[checked.section].credits[tag] - _ROUNDING:
                return True
    return False


def _misread(trial: Verified) -> list[Proposal]:
    """Return the proposals whose value the robot does not find, with its text and under its row tag."""
    expecting = [proposal for proposal in trial.kept if proposal.expected is not None]
    if not expecting:
        return []
    checked = next(found for found in trial.sections if found.section.id == expecting[0].change.section)
    read: dict[Pair, set[str]] = {}
    misread = []
    for proposal in expecting:
        pair = (proposal.change.parent, proposal.change.tag)
        if pair not in read:
            read[pair] = _credited_texts(checked, pair)
        expected = _letters(proposal.expected or "")
        # A link that shows only an icon has no text to compare.
        is_found = expected in read[pair] if expected else bool(read[pair])
        if not is_found:
            misread.append(proposal)
    return misread


def _rows_named_by(proposals: Iterable[Proposal]) -> list[Proposal]:
    """Return the rows whose names these are. With no name a row would pass for unmarked, and be tagged once more."""
    rows = []
    for proposal in proposals:
        kind, row = all_kinds().get(proposal.change.parent or ""), proposal.needs
        if kind and row and row.change.tag == kind.tag and proposal.change.tag in kind.keys[-1:]:
            rows.append(row)
    return rows


def _credited_texts(checked: CheckedSection, pair: Pair) -> set[str]:
    values = checked.marks.values(checked.section.entries[pair])
    return {_letters(value.text) for value in values if value.exact and value.state in CREDITED}


def _letters(text: str) -> str:
    return fold(text[: 3 * _COMPARED_TEXT]).replace(" ", "")[:_COMPARED_TEXT]


def _by_path(proposals: Iterable[Proposal]) -> dict[str, list[Proposal]]:
    return _grouped(proposals, lambda proposal: proposal.change.path)


def _grouped(proposals: Iterable[Proposal], key: Callable[[Proposal], _Key]) -> dict[_Key, list[Proposal]]:
    groups = defaultdict(list)
    for proposal in proposals:
        groups[key(proposal)].append(proposal)
    return groups
