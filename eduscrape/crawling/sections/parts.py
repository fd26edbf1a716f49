"""Dividing a page that holds several sections: the openings that score best cut it into parts."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from eduscrape.catalogue.phrases import pattern, phrase
from eduscrape.crawling.sections.naming import ANNEX, ANY, SectionNames
from eduscrape.crawling.sections.openings import Opening, Openings, sections_of
from eduscrape.crawling.sections.page_titles import CONTROL, Title, blocks_like, rank_of
from eduscrape.crawling.sections.scoring import FOUND, FULL_MENU, SHORT_MENU, WORTH_READING, Features, name_features
from eduscrape.layout.cells import Block, Cell
from eduscrape.layout.document import Document
from eduscrape.layout.frame import Template, frame_of, without

Range = tuple[int, int]

_MOST_UNEXPLAINED = 40


class Part(NamedTuple):
    #: A section's id, or ``ANY``.
    target: str
    ranges: list[Range]
    features: Features


@dataclass
class PageParts:
    """Ranges of the text of the page's layout."""

    #: The sections that the page is divided into.
    by_section: dict[str, list[Range]] = field(default_factory=dict)
    #: The same, and what stands under lesser or unexplained titles, which only its content can show to be a section.
    candidates: list[Part] = field(default_factory=list)
    #: The page's own content before its first section.
    lead_in: list[Range] = field(default_factory=list)
    #: What stands under the «Сведения» title and under no section's.
    untitled: list[Range] = field(default_factory=list)
    #: The sections whose tabs or buttons open nothing that is on the page.
    left_to_script: set[str] = field(default_factory=set)

    @property
    def size(self) -> int:
        return len(self.by_section)


def divide_page(
    document: Document,
    names: SectionNames,
    template: Template = frozenset(),
    *,
    is_index: bool,
    fragments: Mapping[str, Mapping[str, float]] | None = None,
) -> PageParts:
    """Return the page's parts. Unless it is the «Сведения» page, it must show that it holds sections.

    ``fragments`` gives the sections that other pages' menus expect at each fragment of this page's address.
    """
    return _Divider(document, names, template, is_index).divide(fragments or {})


class _Divider:
    def __init__(self, document: Document, names: SectionNames, template: Template, is_index: bool) -> None:
        self.document = document
        self.names = names
        self.is_index = is_index
        self.frame = frame_of(document, template)
        self.openings = Openings(document, names, self.frame)

    def divide(self, fragments: Mapping[str, Mapping[str, float]]) -> PageParts:
        found = self.openings.find(fragments, is_index=self.is_index)
        chosen = _choose(found)
        parts = PageParts(candidates=self._parts(chosen))
        parts.by_section = {part.target: part.ranges for part in parts.candidates}
        for opening in found:
            if opening not in chosen and opening.score >= WORTH_READING and (ranges := self._lesser(opening, found)):
                parts.candidates += (Part(section, ranges, opening.features) for section in opening.sections)
        if self.is_index or parts.size >= SHORT_MENU:
            parts.candidates += islice(self._unexplained(found, chosen), _MOST_UNEXPLAINED)

        starts = [opening.start for opening in chosen]
        parts.lead_in = self._content(0, min(starts, default=len(self.document.text)))
        if self.is_index:
            parts.untitled = parts.lead_in
        elif blocks := self.openings.index_blocks:
            end = min([blocks[0].end, *(start for start in starts if start > blocks[0].start)])
            parts.untitled = self._content(blocks[0].start, end)
        unopened = sections_of(self.openings.scripted) - parts.by_section.keys()
        parts.left_to_script = unopened if len(unopened) >= SHORT_MENU else set()
        return parts

    def _parts(self, chosen: Sequence[Opening]) -> list[Part]:
        """Return a part for each section, with the features of the best of its openings."""
        ranges: dict[str, list[Range]] = defaultdict(list)
        # A former section that stands first must not be taken for its heir's heading.
        for opening in sorted(chosen, key=lambda opening: (ANNEX in opening.sections.values(), opening.start)):
            for section in opening.sections:
                ranges[section] += self._content(opening.start, self._end_of(opening, chosen), opening.panel)
        features = {section: opening.features for opening in reversed(chosen) for section in opening.sections}
        return [Part(section, _merged(found), features[section]) for section, found in ranges.items() if found]

    def _lesser(self, opening: Opening, found: Sequence[Opening]) -> list[Range]:
        """Return what stands behind an opening that does not cut the part that it is in."""
        if opening.title and opening.block is opening.title.line.block:
            return self._under(opening.title.cell, opening.title)
        return self._content(opening.start, self._end_of(opening, found), opening.panel)

    def _unexplained(self, found: Sequence[Opening], chosen: Sequence[Opening]) -> Iterator[Part]:
        """Yield what stands behind the titles that look like the sections' and name none."""
        models = [o.title for o in found if o.title and (o in chosen or o.features.get("in_style"))]
        for blocks, model in blocks_like(models, self.document):
            guessed = self.names.guess(blocks[-1].text)
            if not guessed or self.names.named_by(blocks[-1].text):
                continue
            ranges = []
            if panel := self.openings.panels.opened_by(blocks):
                ranges = self._content(panel.start, panel.end, panel)
            elif not self.openings.is_in_frame(blocks[-1]):
                ranges = self._under(blocks[-1], model)
            if not ranges:
                continue
            for target, quality in (guessed | {ANY: 0}).items():
                yield Part(target, ranges, name_features(quality, FULL_MENU))

    def _end_of(self, opening: Opening, openings: Sequence[Opening]) -> int:
        others = [other for other in openings if other.sections.keys() != opening.sections.keys()]
        others = [other for other in others if not _is_rest_of_title(other, opening)]
        end = min((other.start for other in others if other.start > opening.start), default=len(self.document.text))
        if opening.panel:
            return min(end, opening.panel.end)
        end = self._end_of_block(opening.block, others, end)
        if not self.is_index and (heading := next(self.document.lines(opening.start), None)):
            rank = min(rank_of(heading), CONTROL - 1)
            after = heading.block.end if heading.block.heading_level else heading.end
            return next((line.start for line in self.document.lines(after, end) if rank_of(line) <= rank), end)
        return end

    def _end_of_block(self, start: Block, others: Sequence[Opening], end: int) -> int:
        """Return the end of the section's own block or pop-up, or else of the block that it shares with others."""
        own = None
        for block in start.ancestors():
            if any(block.start <= other.start < block.end for other in others):
                may_stop_early = end >= block.end or not self.is_index
                return min(end, own.end if own and may_stop_early and _is_one_of_a_row(own, others) else block.end)
            if "\n" in block.raw_text and pattern("navigation.pop_up_class").search(block.get("class")):
                end = min(end, block.end)
            own = block
        return end

    def _under(self, heading: Cell, like: Title) -> list[Range]:
        """Return a heading with what follows it, up to the next line that is as prominent."""
        lines = self.document.lines(heading.end)
        end = next((line.start for line in lines if rank_of(line) <= like.rank), len(self.document.text))
        block = heading if isinstance(heading, Block) else like.line.block
        around = next((b for b in block.ancestors() if b.end > heading.end + 1), self.document.blocks[0])
        return self._content(heading.start, min(end, around.end))

    def _content(self, start: int, end: int, panel: Block | None = None) -> list[Range]:
        frame = [cell for cell in self.frame if not panel or not (cell.holds(panel) or panel.holds(cell))]
        cells = (cell.part(0) for cell in without([Cell(self.document, start, end)], frame))
        return [(cell.start, cell.end) for cell in cells if cell.end > cell.start]


def _choose(openings: Sequence[Opening]) -> list[Opening]:
    """Return the openings that divide the page, the best first."""
    chosen: list[Opening] = []
    with_panels = [opening for opening in openings if opening.panel]
    for opening in sorted(openings, key=lambda opening: opening.score, reverse=True):
        same = (other for other in with_panels if other.sections.keys() >= opening.sections.keys())
        if not opening.panel and any(other.panel and other.panel.holds(opening.block) for other in same):
            opening.features["second"] = 1
            continue  # A panel's own heading would run on beyond the panel, or hold nothing but itself.
        # A former section joins its heir, so neither is the other's second.
        present = [other for other in chosen if ANNEX not in other.sections.values()]
        is_second = sections_of(present).issuperset(opening.sections) and ANNEX not in opening.sections.values()
        opening.features["second"] = is_second
        if opening.score >= FOUND:
            chosen.append(opening)
    return chosen


def _is_rest_of_title(other: Opening, opening: Opening) -> bool:
    """Return whether two sections that were once joined have their titles one under the other, over one list."""
    if not opening.title or opening.panel or not 0 <= other.start - opening.title.cell.end <= 1:
        return False
    return any(phrase("section_names.once_joined").get(section) in other.sections for section in opening.sections)


def _is_one_of_a_row(own: Block, others: Sequence[Opening]) -> bool:
    """Return whether each section has a block of its own, so that what follows the last block is no section's."""
    beside = (block for other in others for block in other.block.ancestors() if block.parent is own.parent)
    return all("\n" in block.raw_text for block in (own, *beside))


def _merged(ranges: Sequence[Range]) -> list[Range]:
    """Return the ranges without overlaps, and otherwise in the order given."""
    merged: list[Range] = []
    for start, end in ranges:
        touching = next((n for n, (s, e) in enumerate(merged) if s <= start <= e + 1), None)
        if touching is None:
            merged.append((start, end))
        else:
            merged[touching] = merged[touching][0], max(end, merged[touching][1])
    return merged
