"""Dividing a page that holds several sections, by its headings, tabs, accordions and pop-ups."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from eduscrape.catalogue.phrases import fold, pattern
from eduscrape.crawling.sections.menus import FULL_MENU, LONGEST_TEASER
from eduscrape.crawling.sections.naming import ANNEX, INDEX, LONGEST_NAME, LOOSE, SectionNames
from eduscrape.crawling.sections.page_titles import BOLD, CONTROL, PLAIN, Title, find_titles, rank_of
from eduscrape.crawling.sections.panels import Panels, is_scripted
from eduscrape.layout.cells import Block, Cell
from eduscrape.layout.document import Document
from eduscrape.layout.frame import Template, frame_of, without

Range = tuple[int, int]

# How many sections must be named in one style for that style to be the headings of sections.
_FEWEST_IN_STYLE = {BOLD: 2, PLAIN: 3}
_FEWEST_AMONG_OTHER_BLOCKS, _FEWEST_FORMAL = 3, 2
_FEWEST_TABS, _MOST_CARDS = 2, 50


@dataclass
class PageParts:
    """Ranges of the text of the page's layout."""

    by_section: dict[str, list[Range]] = field(default_factory=dict)
    #: How many sections the page is divided into. Those under a lesser heading inside another do not count.
    size: int = 0
    #: The page's own content before its first section.
    lead_in: list[Range] = field(default_factory=list)
    #: What stands under the «Сведения» title and under no section's.
    untitled: list[Range] = field(default_factory=list)
    #: The sections whose tabs or buttons open nothing that is on the page.
    left_to_script: set[str] = field(default_factory=set)
    #: Sections under their exact title on a page that is not otherwise divided.
    stray: dict[str, list[Range]] = field(default_factory=dict)


@dataclass(eq=False)
class _Opening:
    """Where a section starts."""

    start: int
    sections: Mapping[str, float]
    block: Block
    title: Title | None = None
    #: The tab's panel or the pop-up, beyond which it cannot run.
    panel: Block | None = None


def divide_page(
    document: Document,
    names: SectionNames,
    template: Template = frozenset(),
    *,
    is_index: bool,
    fragments: Mapping[str, Mapping[str, float]] | None = None,
) -> PageParts:
    """``is_index`` says that the page is there to hold the sections. Any other page must show that it holds some.

    ``fragments`` gives the sections that other pages' menus expect at each fragment of this page's address.
    """
    return _Divider(document, names, template, is_index).divide(fragments or {})


def headed_sections(document: Document, names: SectionNames, template: Template) -> set[str]:
    """The sections that the headings of the page's own content name."""
    frame = frame_of(document, template)
    titles = (t for t in find_titles(document, names) if t.rank <= BOLD and t.is_sure and not t.leads_to)
    return _sections(title for title in titles if not any(cell.holds(title.cell) for cell in frame))


class _Divider:
    def __init__(self, document: Document, names: SectionNames, template: Template, is_index: bool) -> None:
        self.document = document
        self.names = names
        self.is_index = is_index
        self.panels = Panels(document)
        self.frame = frame_of(document, template)
        self.titles = [title for title in find_titles(document, names) if not _is_news(title.line.block)]

    def divide(self, fragments: Mapping[str, Mapping[str, float]]) -> PageParts:
        opened = {t: panel for t in self.titles if t.blocks and not t.leads_to and (panel := self._panel_of(t))}
        opened |= self._opened_by_cards([t for t in self.titles if t not in opened and not t.leads_to][:_MOST_CARDS])
        rest = [title for title in self.titles if title not in opened and not title.leads_to_page]
        own = [title for title in rest if not self._is_in_frame(title.cell)]
        bars = self._bars(own) + self._bars([t for t in rest if t not in own and t.line.block.element == "button"])
        in_bars = [title for bar in bars for title in bar]
        others = [title for title in own if title not in in_bars]

        openings = [self._opening(panel, title.sections, title) for title, panel in opened.items()]
        for fragment, sections in fragments.items():
            if block := self.panels.at_fragment(fragment):
                openings.append(self._opening(block, sections))
        pointed = [opening for opening in openings if opening.block.end > opening.start or not opening.panel]
        headings = self._headings(others, pointed)
        openings = [*pointed, *(_Opening(t.cell.start, t.sections, t.line.block, t) for t in headings)]
        for bar in bars:
            if len(_sections(openings)) * 2 < len(_sections(bar)):
                openings += self._open_bar(bar)
        if not self.is_index:
            openings = self._among_other_blocks(openings)
        announced = self._only_announced(len(_sections(openings)))
        openings = [opening for opening in openings if not announced.issuperset(opening.sections)]
        others = [title for title in others if announced.isdisjoint(title.sections)]

        parts = self._parts(sorted(openings, key=lambda opening: opening.start))
        for title in self._lesser_headings([t for t in others if t not in headings or not openings]):
            is_inside = any(s <= title.cell.start < e for ranges in parts.by_section.values() for s, e in ranges)
            for section, quality in title.sections.items():
                if (self.is_index or is_inside) and title.is_formal:
                    parts.by_section.setdefault(section, self._under(title))
                elif quality == 1 and title.rank < CONTROL:
                    parts.stray.setdefault(section, self._under(title))
        parts.untitled = parts.lead_in if self.is_index else self._under_index_heading(openings)
        scripted = [title for title in (*in_bars, *opened) if is_scripted(title.blocks)]
        if len(unopened := _sections(scripted) - parts.by_section.keys()) >= _FEWEST_AMONG_OTHER_BLOCKS:
            parts.left_to_script = unopened
        return parts

    def _only_announced(self, headed: int) -> set[str]:
        """Beside a menu that gives each section a page, the headings only say what those pages are for."""
        links = [title for title in self.titles if title.leads_to_page and title.is_sure]
        pages = min(len({title.leads_to for title in links}), len(_sections(links)))
        return _sections(links) if pages >= FULL_MENU and pages * 3 >= headed * 2 else set()

    def _panel_of(self, title: Title) -> Block | None:
        panel = self.panels.opened_by(title.blocks)
        # In the site's menu, a title may open a further list of links.
        if panel and self._is_in_frame(title.cell) and panel.end > panel.start and self._is_in_frame(panel):
            in_links = sum(link.end - link.start for link in self.document.links_in(panel.start, panel.end))
            return panel if in_links * 2 < panel.end - panel.start else None
        return panel

    def _opened_by_cards(self, titles: Sequence[Title]) -> dict[Title, Block]:
        opened = {}
        for title in titles:
            small = [block for block in title.line.block.ancestors()[:3] if block.end - block.start <= LONGEST_TEASER]
            cards = [b for b in small if not any(b.holds(other.cell) for other in self.titles if other is not title)]
            if cards and (panel := self.panels.opened_by_card(cards[-1])):
                opened[title] = panel
        # A few may be short sections that refer to others, and all may open one form.
        return opened if len(set(opened.values())) == len(opened) >= _FEWEST_AMONG_OTHER_BLOCKS else {}

    def _opening(self, block: Block, sections: Mapping[str, float], title: Title | None = None) -> _Opening:
        """A plain anchor only marks a start, while a panel holds the whole section."""
        looks = f"{block.attributes.get('class')} {block.attributes.get('role')} {block.element}"
        is_panel = pattern("navigation.panel_class").search(looks) or (title and is_scripted(title.blocks))
        is_heading = block.heading_level or (0 < block.end - block.start <= LONGEST_NAME and self._names(block))
        follows_title = title and 0 <= block.start - title.blocks[-1].end <= 1 and block.end > block.start
        start = title.cell.start if title and follows_title and not self._is_tab(title) else block.start
        return _Opening(start, sections, block, title, block if is_panel and not is_heading else None)

    def _names(self, cell: Cell) -> bool:
        return bool(self.names.sections_named_by(cell.text))

    def _is_tab(self, title: Title) -> bool:
        """Whether another title stands right before it, so that it is the last of a bar and heads nothing."""
        position = self.titles.index(title)
        return position > 0 and title.cell.start - self.titles[position - 1].cell.end <= 1

    def _bars(self, titles: Sequence[Title]) -> list[list[Title]]:
        """The lists of titles with nothing under them: tabs, buttons or a table of contents."""
        runs: list[list[Title]] = []
        for title in titles:
            if runs and runs[-1][-1].style == title.style and self._is_next_in_list(runs[-1][-1], title):
                runs[-1].append(title)
            else:
                runs.append([title])
        # Among headings with text under them, a few that follow one another are sections left empty.
        in_style = Counter(title.style for title in titles)
        headed = Counter(run[0].style for run in runs if len(run) == 1)
        return [
            run
            for run in runs
            if len(run) >= _FEWEST_TABS
            and (run[0].rank >= CONTROL or len(run) == in_style[run[0].style] > _FEWEST_TABS)
            and (headed[run[0].style] < _FEWEST_TABS or len(run) * 3 > in_style[run[0].style])
        ]

    def _is_next_in_list(self, before: Title, title: Title) -> bool:
        between = [line for line in self.document.lines(before.line.end, title.line.start) if len(line.text) > 3]
        look = _look(title.line.block)
        is_item = title.line.block.element in ("li", "button") or bool(look[1]) or bool(title.cell.hrefs)
        return before.cell.end >= before.line.end * (before.line is not title.line) and (
            not between
            or (is_item and all(_look(line.block) == look and rank_of(line) == title.rank for line in between))
        )

    def _open_bar(self, bar: Sequence[Title]) -> Iterator[_Opening]:
        if any(title.leads_to for title in bar):  # Each section is a file.
            for title in (title for title in bar if title.leads_to and title.is_sure):
                cell = title.cell
                line = Block(self.document, cell.start, cell.end, "", title.line.block, -1, None, 0, {})
                yield _Opening(cell.start, title.sections, line, title, line)
        elif all(title.blocks for title in bar):
            panels = self.panels.in_order([title.blocks[-1] for title in bar])
            for title in bar:
                if (panel := panels.get(title.blocks[-1])) and panel.end > panel.start:
                    yield _Opening(panel.start, title.sections, panel, title, panel)

    def _headings(self, titles: Sequence[Title], pointed: Sequence[_Opening]) -> list[Title]:
        """Those in the style that names most sections, and the formal ones that are as prominent."""
        starts = {opening.start for opening in pointed} | {opening.block.start for opening in pointed}
        by_style = defaultdict(list)
        for title in titles:
            by_style[title.style].append(title)
        sizes = {style: len(_sections(t for t in found if t.is_sure)) for style, found in by_style.items()}
        styles = [style for style in by_style if sizes[style] >= _FEWEST_IN_STYLE.get(style[0], 1)]
        if not styles:
            return []
        main = max(styles, key=lambda style: (sizes[style], -style[0]))
        heads_a_panel = any(0 <= title.cell.start - start <= 3 for title in by_style[main] for start in starts)
        if len(_sections(pointed)) > sizes[main] and not heads_a_panel:
            return []
        taken = _sections(by_style[main]) | _sections(pointed)
        chosen = [t for t in by_style[main] if t.is_sure or sizes[main] >= _FEWEST_AMONG_OTHER_BLOCKS]
        chosen += [
            title
            for title in titles
            if title.style != main and title.is_sure and title.rank <= min(main[0], BOLD) and title.is_formal
            if not taken.issuperset(title.sections) or ANNEX in title.sections.values()
        ]
        # In a hand-made page one heading may be a size off.
        depths = {_look(title.line.block)[2] for title in by_style[main]}
        chosen += [
            title
            for title in self._lesser_headings(titles)
            if title.rank < CONTROL and abs(title.rank - main[0]) == 1 and _look(title.line.block)[2] in depths
            if 1 in title.sections.values() and taken.isdisjoint(title.sections) and sizes[main] > _FEWEST_TABS
        ]
        # Of the titles with one text, such as «Образование» in each teacher's card, one at most heads a section.
        looks = Counter(look for look, _ in {(_look(t.line.block), fold(t.cell.text)) for t in chosen})
        by_text: dict[str, Title] = {}
        for title in sorted(chosen, key=lambda title: -looks[_look(title.line.block)]):
            by_text.setdefault(fold(title.cell.text), title)
        panels = [opening.panel for opening in pointed if opening.panel]
        return [
            title
            for title in by_text.values()
            if not (_sections(pointed).issuperset(title.sections) and any(p.holds(title.cell) for p in panels))
            and (title.is_sure or not _sections(t for t in chosen if t.is_sure).issuperset(title.sections))
        ]

    def _among_other_blocks(self, openings: list[_Opening]) -> list[_Opening]:
        """A landing page has its own «Преподаватели» and «Документы», which are not the sections."""
        formal = [opening for opening in openings if not opening.title or opening.title.is_formal]
        for block in self._index_blocks():
            if inside := [o for o in openings if block.start <= (o.title.cell if o.title else o).start < block.end]:
                return [*inside, *(o for o in formal if o not in inside)]
        if len(_sections(openings)) < _FEWEST_AMONG_OTHER_BLOCKS or len(_sections(formal)) < _FEWEST_FORMAL:
            return []
        # The everyday names that stand among the formal ones, or open the same kind of panel.
        first, last = min(o.start for o in formal), max(o.start for o in formal)
        bounds = [o.block for o in formal if o.start in (first, last)]
        around = next((b for b in bounds[0].ancestors() if b.start <= first and last < b.end), self.document.blocks[0])
        others = [o for o in openings if o not in formal and around.start <= o.start < around.end]
        is_inside = [o for o in others if first < o.start < last]
        outside = [o for o in others if not _sections([*formal, *is_inside]).issuperset(o.sections)]
        return [*formal, *is_inside, *(o for o in outside if o.title and o.title.is_sure)]

    def _index_blocks(self) -> Iterator[Cell]:
        """What stands under a «Сведения» heading."""
        for line in self.document.lines():
            is_named = self.names.named_by(line.text).get(INDEX, 0) >= LOOSE
            if is_named and rank_of(line) < BOLD and not line.hrefs and not self._is_in_frame(line):
                peers = (other for other in self.document.lines(line.end) if rank_of(other) <= rank_of(line))
                end = next((other.start for other in peers if not self._names(other)), len(self.document.text))
                yield Cell(self.document, line.start, end)

    def _under_index_heading(self, openings: Sequence[_Opening]) -> list[Range]:
        for block in self._index_blocks():
            starts = (opening.start for opening in openings if block.start < opening.start < block.end)
            return self._content(block.start, min(starts, default=block.end))
        return []

    def _parts(self, openings: Sequence[_Opening]) -> PageParts:
        by_section: dict[str, list[Range]] = defaultdict(list)
        # A former section that stands first must not be taken for its heir's heading.
        for opening in sorted(openings, key=lambda opening: ANNEX in opening.sections.values()):
            ranges = self._content(opening.start, self._end_of(opening, openings), opening.panel)
            for section in opening.sections:
                by_section[section] += ranges
        found = {section: _merged(ranges) for section, ranges in by_section.items() if ranges}
        first = openings[0].start if openings else len(self.document.text)
        return PageParts(found, len(found), self._content(0, first))

    def _end_of(self, opening: _Opening, openings: Sequence[_Opening]) -> int:
        others = [other for other in openings if other.sections.keys() != opening.sections.keys()]
        end = min((other.start for other in others if other.start > opening.start), default=len(self.document.text))
        if opening.panel:
            return min(end, opening.panel.end)
        # It ends with the block that it shares with other sections, or with its own if that is a pop-up.
        own = None
        for block in opening.block.ancestors():
            if any(block.start <= other.start < block.end for other in others):
                is_last = end >= block.end
                has_content = own is not None and "\n" in own.raw_text and (is_last or not self.is_index)
                end = min(end, own.end if own and has_content and _is_one_of_a_row(own, others) else block.end)
                break
            if "\n" in block.raw_text and pattern("navigation.pop_up_class").search(str(block.attributes.get("class"))):
                end = min(end, block.end)
            own = block
        if not self.is_index and (heading := next(self.document.lines(opening.start), None)):
            rank = min(rank_of(heading), CONTROL - 1)
            after = heading.block.end if heading.block.heading_level else heading.end
            peers = (line for line in self.document.lines(after, end) if rank_of(line) <= rank)
            end = next((line.start for line in peers), end)
        return end

    def _lesser_headings(self, titles: Sequence[Title]) -> list[Title]:
        repeats = Counter(fold(title.cell.text) for title in titles)
        return [
            t for t in titles if t.rank <= BOLD and t.is_sure and repeats[fold(t.cell.text)] == 1 and t.cell is t.line
        ]

    def _under(self, title: Title) -> list[Range]:
        around = next((b for b in title.line.block.ancestors() if b.end > title.line.end), self.document.blocks[0])
        peers = (line for line in self.document.lines(title.line.end, around.end) if rank_of(line) <= title.rank)
        return self._content(title.cell.start, next((line.start for line in peers), around.end))

    def _content(self, start: int, end: int, panel: Block | None = None) -> list[Range]:
        frame = [cell for cell in self.frame if not panel or not (cell.holds(panel) or panel.holds(cell))]
        cells = (cell.part(0) for cell in without([Cell(self.document, start, end)], frame))
        return [(cell.start, cell.end) for cell in cells if cell.end > cell.start]

    def _is_in_frame(self, cell: Cell) -> bool:
        return any(frame.holds(cell) for frame in self.frame)


def _sections(named: Iterable[Title | _Opening]) -> set[str]:
    return {section for one in named for section in one.sections}


def _look(block: Block) -> tuple[str, str, int]:
    return block.element, (block.attributes.get("class") or "").partition(" ")[0], len(block.ancestors())


def _is_one_of_a_row(own: Block, others: Sequence[_Opening]) -> bool:
    """Whether the other sections also have a block each, so that what follows the last block is no section's."""
    beside = (b for other in others for b in other.block.ancestors() if b.parent is own.parent)
    return all("\n" in block.raw_text for block in beside)


def _is_news(block: Block) -> bool:
    around = (b for b in block.ancestors()[:3] if (b.end - b.start) * 2 < len(b.content.text))
    return any(
        pattern("navigation.news").search(f"{b.attributes.get('class')} {b.attributes.get('id')}") for b in around
    )


def _merged(ranges: Sequence[Range]) -> list[Range]:
    """Without overlaps, and otherwise in the order given."""
    merged: list[Range] = []
    for start, end in ranges:
        touching = next((n for n, (s, e) in enumerate(merged) if start <= e + 1 and s <= end and s <= start), None)
        if touching is None:
            merged.append((start, end))
        else:
            merged[touching] = merged[touching][0], max(end, merged[touching][1])
    return merged
