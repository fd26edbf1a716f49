"""The places on a page where a section may start: headings, tabs, accordions and pop-ups, each with its features."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from eduscrape.catalogue.phrases import fold, pattern
from eduscrape.crawling.sections.menus import LONGEST_TEASER, is_in_news
from eduscrape.crawling.sections.naming import EXTENDED, INDEX, LONGEST_NAME, LOOSE, SectionNames
from eduscrape.crawling.sections.page_titles import (
    BOLD,
    CONTROL,
    ICON_SIZE,
    PLAIN,
    Title,
    find_bars,
    find_titles,
    look,
    rank_of,
)
from eduscrape.crawling.sections.panels import Panels, is_scripted
from eduscrape.crawling.sections.scoring import (
    FOUND,
    FULL_MENU,
    SHORT_MENU,
    Features,
    count_sections,
    name_features,
    score,
)
from eduscrape.layout.cells import Block, Cell
from eduscrape.layout.document import Document

# How many sections must be named in one style for that style to be the headings of sections.
_FEWEST_IN_STYLE = {BOLD: 2, PLAIN: 3}
_FEWEST_FORMAL, _MOST_CARDS = 2, 50
_STRAY: Features = {"stray": 1, "company": 0}


@dataclass(eq=False)
class Opening:
    start: int
    sections: Mapping[str, float]
    block: Block
    title: Title | None = None
    #: The tab's panel or the pop-up, beyond which it cannot run.
    panel: Block | None = None
    features: Features = field(default_factory=dict)

    @property
    def score(self) -> float:
        return score(self.features)

    @property
    def is_formal(self) -> bool:
        return not self.title or self.title.is_formal


class Openings:
    def __init__(self, document: Document, names: SectionNames, frame: Sequence[Cell]) -> None:
        self._document = document
        self._names = names
        self._frame = frame
        self._titles = list(find_titles(document, names))
        self.panels = Panels(document)
        #: The titles that tell a script what to show.
        self.scripted: list[Title] = []

    def find(self, fragments: Mapping[str, Mapping[str, float]], *, is_index: bool) -> list[Opening]:
        """Return every candidate, with its features."""
        opened = self._opened_panels()
        own, buttons = [], []
        for title in self._titles:
            if title in opened or title.leads_to_page:
                continue
            if not self.is_in_frame(title.cell):
                own.append(title)
            elif title.line.block.element == "button":
                buttons.append(title)
        bars = find_bars(own, self._document) + find_bars(buttons, self._document)
        in_bars = {title for bar in bars for title in bar}
        self.scripted = [title for title in (*in_bars, *opened) if is_scripted(title.blocks)]

        pointed = self._pointed_at(opened, fragments)
        openings = pointed + _headings([title for title in own if title not in in_bars], pointed)
        for bar in bars:  # A bar whose sections have headings is only a table of contents.
            if len(sections_of(_likely(openings))) * 2 < len(sections_of(bar)):
                openings += _as_list(list(self._open_bar(bar)))
        for opening in openings:  # Some systems draw every list with their news template.
            opening.features["news"] = not opening.features["company"] and is_in_news(opening.block)
        if not is_index:
            self._judge_surroundings(openings)
        return self._without_announced(openings)

    @cached_property
    def index_blocks(self) -> list[Cell]:
        """What stands under each «Сведения» heading."""
        document, blocks = self._document, []
        for line in document.lines():
            is_named = self._names.named_by(line.text).get(INDEX, 0) >= LOOSE
            if is_named and rank_of(line) < BOLD and not line.hrefs and not self.is_in_frame(line):
                peers = (other for other in document.lines(line.end) if rank_of(other) <= rank_of(line))
                ends = (other.start for other in peers if not self._names.sections_named_by(other.text))
                blocks.append(Cell(document, line.start, next(ends, len(document.text))))
        return blocks

    def is_in_frame(self, cell: Cell) -> bool:
        return any(frame.holds(cell) for frame in self._frame)

    def _opened_panels(self) -> dict[Title, Block]:
        opened, by_cards = {}, {}
        controls = [title for title in self._titles if not title.leads_to]
        for title in controls:
            panel = self.panels.opened_by(title.blocks) if title.blocks else None
            if panel and not self._is_submenu(title, panel):
                opened[title] = panel
        for title in [title for title in controls if title not in opened][:_MOST_CARDS]:
            if (card := self._card_of(title)) and (panel := self.panels.opened_by_card(card)):
                by_cards[title] = panel
        # A few cards may be short sections that refer to others, and all may open one form.
        return opened | by_cards if len(set(by_cards.values())) == len(by_cards) >= SHORT_MENU else opened

    def _is_submenu(self, title: Title, panel: Block) -> bool:
        if panel.end == panel.start or not self.is_in_frame(title.cell) or not self.is_in_frame(panel):
            return False
        in_links = sum(link.end - link.start for link in self._document.links_in(panel.start, panel.end))
        return in_links * 2 >= panel.end - panel.start

    def _card_of(self, title: Title) -> Block | None:
        for block in reversed(title.line.block.ancestors()[:3]):
            others = (other for other in self._titles if other is not title)
            if block.end - block.start <= LONGEST_TEASER and not any(block.holds(other.cell) for other in others):
                return block
        return None

    def _pointed_at(self, opened: Mapping[Title, Block], fragments: Mapping[str, Mapping[str, float]]) -> list[Opening]:
        openings = [self._opening(panel, title.sections, title) for title, panel in opened.items()]
        for fragment, sections in fragments.items():
            if block := self.panels.at_fragment(fragment):
                openings.append(self._opening(block, sections))
        return _as_list([opening for opening in openings if not opening.panel or self._shows_anything(opening.block)])

    def _shows_anything(self, panel: Block) -> bool:
        return bool(panel.raw_text) or any(panel in block.ancestors() for block in self._document.media)

    def _opening(self, block: Block, sections: Mapping[str, float], title: Title | None = None) -> Opening:
        """Return the opening at a block. A plain anchor only marks a start, while a panel holds the whole section."""
        looks = f"{block.get('class')} {block.get('role')} {block.element}"
        is_panel = pattern("navigation.panel_class").search(looks) or (title and is_scripted(title.blocks))
        is_short = block.end - block.start <= LONGEST_NAME
        is_heading = block.heading_level or (is_short and self._names.sections_named_by(block.text))
        start = title.cell.start if title and self._heads(title, block) else block.start
        return Opening(start, sections, block, title, block if is_panel and not is_heading else None)

    def _heads(self, title: Title, block: Block) -> bool:
        """Return whether the title stands right above the block, and not as the last of a bar of tabs."""
        position = self._titles.index(title)
        is_tab = position > 0 and title.cell.start - self._titles[position - 1].cell.end <= 1
        return not is_tab and self._shows_anything(block) and 0 <= block.start - title.cell.end <= ICON_SIZE + 1

    def _open_bar(self, bar: Sequence[Title]) -> Iterator[Opening]:
        if any(title.leads_to for title in bar):  # Each section is a file.
            for title in bar:
                if title.leads_to and title.is_sure:
                    cell = title.cell
                    line = Block(self._document, cell.start, cell.end, "", title.line.block, -1, None, 0, {})
                    yield Opening(cell.start, title.sections, line, title, line)
        elif all(title.blocks for title in bar):
            panels = self.panels.in_order([title.blocks[-1] for title in bar])
            for title in bar:
                if (panel := panels.get(title.blocks[-1])) and panel.end > panel.start:
                    yield Opening(panel.start, title.sections, panel, title, panel)

    def _judge_surroundings(self, openings: Sequence[Opening]) -> None:
        """Add the features by which a landing page's own «Преподаватели» and «Документы» differ from the sections."""
        likely = _likely(openings)
        formal = [opening for opening in likely if opening.is_formal]
        areas = [area for area in self.index_blocks if any(_stands_in(area, opening) for opening in likely)]
        is_list = len(sections_of(likely)) >= SHORT_MENU and len(formal) >= _FEWEST_FORMAL
        for opening in openings:
            if any(_stands_in(area, opening) for area in areas):
                continue
            opening.features["everyday"] = not opening.is_formal
            if opening.is_formal and (areas or is_list):
                continue
            if is_list and not areas:
                opening.features |= _among(formal, opening)
            else:
                opening.features |= _STRAY

    def _without_announced(self, openings: list[Opening]) -> list[Opening]:
        """Return the openings but those that only say what the pages of the menu beside them are for."""
        links = [title for title in self._titles if title.leads_to_page and title.is_sure]
        pages = min(len({title.leads_to for title in links}), len(sections_of(links)))
        if pages < FULL_MENU or pages * 3 < len(sections_of(openings)) * 2:
            return openings
        return [opening for opening in openings if not sections_of(links).issuperset(opening.sections)]


def sections_of(named: Iterable[Title | Opening]) -> set[str]:
    return {section for one in named for section in one.sections}


def _likely(openings: Iterable[Opening]) -> list[Opening]:
    return [opening for opening in openings if opening.score >= FOUND]


def _as_list(openings: list[Opening]) -> list[Opening]:
    """Return the openings that tabs or links point at, with the features of one list."""
    size = count_sections(opening.sections for opening in openings)
    for opening in openings:
        quality = max(opening.sections.values())
        opening.features = name_features(quality, size) | {"in_style": quality <= EXTENDED}
    return openings


def _headings(titles: Sequence[Title], pointed: Sequence[Opening]) -> list[Opening]:
    """Return the titles as openings, judged against the style in which most sections are named."""
    by_style = defaultdict(list)
    for title in titles:
        by_style[title.style].append(title)
    sizes = {style: count_sections(title.sections for title in found) for style, found in by_style.items()}
    styles = [style for style in by_style if sizes[style] >= _FEWEST_IN_STYLE.get(style[0], 0)]
    main = by_style[max(styles, key=lambda style: (sizes[style], -style[0]))] if styles else []
    if main and len(sections_of(pointed)) > sizes[main[0].style] and not _head_panels(main, pointed):
        main = []

    repeats = Counter(fold(title.cell.text) for title in titles)
    openings = []
    for title in _one_for_each_text(titles, main):
        is_main = bool(main) and title.style == main[0].style
        features = name_features(max(title.sections.values()), sizes[title.style] if is_main else 0)
        if is_main:
            features["in_style"] = not title.is_sure
        elif not _is_as_prominent(title, main):
            features["off_style"] = 1
            features["everyday"] = title.rank >= CONTROL and not title.is_formal
            features["plain"] = title.rank == PLAIN or title.cell is not title.line
            features["repeated"] = repeats[fold(title.cell.text)] > 1
        openings.append(Opening(title.cell.start, title.sections, title.line.block, title, features=features))
    return openings


def _head_panels(titles: Sequence[Title], pointed: Sequence[Opening]) -> bool:
    starts = {opening.start for opening in pointed} | {opening.block.start for opening in pointed}
    return any(0 <= title.cell.start - start <= 3 for title in titles for start in starts)


def _one_for_each_text(titles: Sequence[Title], main: Sequence[Title]) -> list[Title]:
    """Return the likeliest of the titles with one text, such as «Образование» in each teacher's card."""
    looks = Counter(one for one, _ in {(look(title.line.block), fold(title.cell.text)) for title in main})
    by_text: dict[str, Title] = {}
    in_main = set(main)
    for title in sorted(titles, key=lambda title: (title not in in_main, -looks[look(title.line.block)], title.rank)):
        by_text.setdefault(fold(title.cell.text), title)
    return list(by_text.values())


def _is_as_prominent(title: Title, main: Sequence[Title]) -> bool:
    if not main:
        return False
    if title.is_formal and title.rank <= min(main[0].rank, BOLD):
        return True
    # In a hand-made page one heading may be a size off.
    is_near = title.rank < CONTROL and abs(title.rank - main[0].rank) == 1 and len(main) >= SHORT_MENU
    depth = len(title.line.block.ancestors())
    return is_near and 1 in title.sections.values() and any(len(t.line.block.ancestors()) == depth for t in main)


def _stands_in(area: Cell, opening: Opening) -> bool:
    starts = [opening.start, opening.title.cell.start] if opening.title else [opening.start]
    return any(area.start <= start < area.end for start in starts)


def _among(formal: Sequence[Opening], opening: Opening) -> Features:
    """Return the features of an everyday title by where it stands: between the formal ones, beside them or apart."""
    first, last = min(other.start for other in formal), max(other.start for other in formal)
    blocks = formal[0].block.ancestors()
    around = next((block for block in blocks if block.start <= first and last < block.end), blocks[-1])
    return {"at_the_edge": not first < opening.start < last} if _stands_in(around, opening) else _STRAY
