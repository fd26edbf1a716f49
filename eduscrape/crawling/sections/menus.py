"""Finding a section by the text of a link to it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice, pairwise
from operator import itemgetter
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from eduscrape.catalogue.phrases import fold, pattern
from eduscrape.crawling.browser.routes import is_pressed, split_presses
from eduscrape.crawling.sections.naming import ABOUT, ANNEX, ANY, HINT, INDEX, LOOSE, VAGUE, SectionNames
from eduscrape.crawling.sections.scoring import (
    FULL_MENU,
    SHORT_MENU,
    WORTH_READING,
    Features,
    count_sections,
    name_features,
    score,
)
from eduscrape.files.urls import is_web_url, names_a_document
from eduscrape.layout.cells import Block, Cell
from eduscrape.layout.document import Document, Unshown
from eduscrape.layout.text import PageText

#: The most characters in a card that only announces a page.
LONGEST_TEASER = 300

_WIDEST_GAP = 6  # How many other links may stand between two of one menu.
_WIDEST_MARGIN = 3  # And how many before or after them may belong to it.
_CARD_DEPTH, _NEWS_DEPTH = 3, 5
_LEADING_ATTRIBUTES = frozenset({"onclick", "data-href", "data-url", "data-link", "data-page"})
_MOST_PIECES = 40
_ADDRESS_ATTRIBUTES = ("data-href", "data-url", "data-link", "data-page", "value")
_PAGE_ADDRESS = re.compile(r"(?:https?:|\.{0,2})/\S*|[^\s'\"]+(?:\.(?:s?html?|php|aspx?)(?:[?#]\S*)?|/)", re.IGNORECASE)
_QUOTED = re.compile(r"""['"`]([^'"`\s]+)['"`]""")
_LOCATION = re.compile(r"""\b(?:location(?:\.href)?\s*=|(?:location\.\w+|window\.open)\()\s*['"`]([^'"`]+)""")


class Anchor(NamedTuple):
    """Something to click, wherever it was found."""

    href: str
    text: str
    named: Mapping[str, float]
    #: The element that it is, if it was found on a page.
    block: Block | None = None


@dataclass(frozen=True)
class MenuLink:
    url: str
    text: str
    #: What the text names: a section's id, ``INDEX``, ``ABOUT`` or ``ANY``.
    target: str
    quality: float
    #: How many sections are named by the run of links that it stands in.
    menu_size: float
    features: Features
    #: Whether only a script puts it on the page.
    is_drawn: bool = False

    @cached_property
    def score(self) -> float:
        return score(self.features)


def is_page_address(text: str) -> bool:
    """Whether a string in a script or an attribute looks like the address of a page."""
    return _PAGE_ADDRESS.fullmatch(text) is not None


def anchors_in(layout: Document, names: SectionNames) -> list[Anchor]:
    """Return the links of a page or a fragment, in document order."""
    placed: list[tuple[float, Anchor]] = []
    for block in layout.blocks:
        is_link = block.element in ("a", "area") or not _LEADING_ATTRIBUTES.isdisjoint(block.attributes)
        href = _address_of(block) if is_link else ""
        if href or block.element == "a":
            text, named = _name_of(block, layout, names)
            placed.append((block.index, Anchor(href, text, named, block)))
    for unshown in layout.unshown:
        if href := _address_of(unshown):
            anchor = Anchor(href, unshown.text, names.named_by(unshown.text), unshown.parent)
            placed.append((unshown.position - 0.5, anchor))
    return [anchor for _, anchor in sorted(placed, key=itemgetter(0))]


def menu_links(
    anchors: Sequence[Anchor], page: PageText, names: SectionNames, under_index: Sequence[tuple[int, int]] = ()
) -> list[MenuLink]:
    """Return each reading of each link that is worth following. ``under_index`` is the text under «Сведения»."""
    sizes, drop_downs = _menu_sizes(anchors), list(_index_drop_downs(anchors))
    found = []
    for position, anchor in enumerate(anchors):
        is_listed = _stands_in([*under_index, *drop_downs], anchor)
        # Where «Сведения» has a list of its own, the unnamed links beside that list are about something else.
        size = sizes.get(position, 0) if anchor.named or is_listed or not drop_downs else 0
        url = _page_behind(anchor, page) if anchor.named or is_listed or size >= SHORT_MENU else None
        if not url:
            continue
        neighbours = count_sections(other.named for other in anchors[max(0, position - 2) : position + 3])
        for link in _readings(anchor, url, size, names):
            link.features["neighbours"] = neighbours / FULL_MENU
            link.features["company"] = max(is_listed, link.features["company"])
            if link.score >= WORTH_READING:
                found.append(link)
    return [*found, *_index_links_by_address(anchors, page)]


def _readings(anchor: Anchor, url: str, size: float, names: SectionNames) -> Iterator[MenuLink]:
    """Yield a link for each thing that the text names and, unless it is sure, for each that it hints at."""
    named, slugs = anchor.named, names.named_by_address(url)
    is_open = all(quality <= VAGUE or target in (INDEX, ABOUT) for target, quality in named.items())
    if is_open and not is_pressed(url) and (guessed := names.guess(anchor.text)):
        named = {ANY: 0, **dict.fromkeys(slugs, 0), **guessed, **named}
    is_news = is_in_news(anchor.block) or pattern("navigation.news_address").search(urlsplit(url).path) is not None
    for target, quality in named.items():
        features = name_features(quality, size) | {
            "slug": target in slugs and quality < ANNEX,
            "news": is_news and (size < FULL_MENU or quality <= HINT),
            "own_page": 1,
            "pressed": len(split_presses(url)[1]),
        }
        yield MenuLink(url, anchor.text, target, quality, size, features)


def _stands_in(ranges: Sequence[tuple[int, int]], anchor: Anchor) -> bool:
    return anchor.block is not None and any(start <= anchor.block.start < end for start, end in ranges)


def _page_behind(anchor: Anchor, page: PageText) -> str | None:
    url = page.absolute(anchor.href) if anchor.href not in ("", "#") else None
    return url if url and is_web_url(url) and not names_a_document(url) else None


def _menu_sizes(anchors: Sequence[Anchor]) -> dict[int, float]:
    """Return, by the position of each link that stands in a run of named links, how many sections the run names."""
    sizes: dict[int, float] = {}
    for run in _runs(anchors):
        size = count_sections(anchors[position].named for position in run)
        sizes |= dict.fromkeys(range(run[0], run[-1] + 1), size)
        for edge in (run[0], run[-1]):
            for position in range(max(0, edge - _WIDEST_MARGIN), min(len(anchors), edge + _WIDEST_MARGIN + 1)):
                if _list_of(anchors[position]) is _list_of(anchors[edge]):
                    sizes.setdefault(position, size)
    return sizes


def _index_drop_downs(anchors: Sequence[Anchor]) -> Iterator[tuple[int, int]]:
    """Yield the range of each list that hangs on a «Сведения» item of a menu."""
    for anchor in anchors:
        item = _list_of(anchor) if anchor.named.get(INDEX, 0) >= LOOSE else None
        is_drop_down = item and (item.element == "li" or anchor.href in ("", "#"))
        if item and is_drop_down and anchor.block and item.start == anchor.block.start:
            yield anchor.block.end, item.end


def _list_of(anchor: Anchor) -> Block | None:
    """Return the nearest block that holds more than the link and an icon."""
    link = anchor.block
    return link and next((b for b in link.ancestors() if b.end - b.start > link.end - link.start + 3), None)


def _index_links_by_address(anchors: Sequence[Anchor], page: PageText) -> Iterator[MenuLink]:
    """A picture or «Подробнее» may lead to the «Сведения» page, and then only its address tells."""
    for anchor in anchors:
        says_so = not anchor.named and pattern("navigation.index_address").search(unquote(anchor.href))
        if says_so and (url := _page_behind(anchor, page)):
            yield MenuLink(url, anchor.text, INDEX, VAGUE, 0, name_features(VAGUE, 0))


def _runs(anchors: Sequence[Anchor]) -> list[list[int]]:
    runs: list[list[int]] = []
    for position in (position for position, anchor in enumerate(anchors) if anchor.named):
        if not runs or position - runs[-1][-1] > _WIDEST_GAP + 1:
            runs.append([])
        runs[-1].append(position)
    return runs


def _address_of(element: Block | Unshown) -> str:
    attributes = {name: value or "" for name, value in element.attributes.items()}
    href = attributes.get("href", "").strip()
    if href not in ("", "#") and not href.lower().startswith("javascript:"):
        return href
    code = f"{href} {attributes.get('onclick', '')}"
    if goes_to := _LOCATION.search(code):
        return goes_to[1]
    written = [*_QUOTED.findall(code), *(attributes.get(name, "") for name in _ADDRESS_ATTRIBUTES)]
    return next(filter(is_page_address, written), "")


def _name_of(link: Block, layout: Document, names: SectionNames) -> tuple[str, Mapping[str, float]]:
    """Return the text that best names a link's target, and what it names."""
    readings = ((text, names.named_by(text)) for text in _texts(link, layout))
    return max(readings, key=lambda reading: min(LOOSE, max(reading[1].values(), default=0)))


def _texts(link: Block, layout: Document) -> Iterator[str]:
    """Yield what may name the link's target, the likeliest first."""
    pieces = pieces_of(link, layout)
    text = " ".join(pieces)
    yield text
    if len(pieces) > 1:
        yield link.text
        # A card: an icon or a number, the title, and a line about it. A title may also be just broken in two.
        worded = _worded(pieces)
        if len(worded) == 1 or (worded and not worded[1][0].islower()):
            yield worded[0]
    if says_nothing(text):
        yield link.get("title") or link.get("alt") or link.get("aria-label")
        for inner in layout.descendants(link):
            if inner.element == "img":
                yield inner.get("alt") or inner.get("title")
        yield _card_title(link, layout, len(pieces))


@lru_cache(maxsize=2048)  # Every page repeats the site's menu.
def says_nothing(text: str) -> bool:
    """Whether a link's text is a sign or a «Подробнее», so that something else must name its target."""
    return not any(map(str.isalpha, text)) or pattern("navigation.read_more").fullmatch(fold(text)) is not None


def _card_title(link: Block, layout: Document, own_pieces: int) -> str:
    card = link.parent
    for _ in range(_CARD_DEPTH):
        if card is None or card.end - card.start > LONGEST_TEASER:
            break
        if any(href != link.get("href") for href in card.hrefs):
            break
        pieces = pieces_of(card, layout)
        if len(pieces) > own_pieces:
            return next(iter(_worded(pieces)), "")
        card = card.parent
    return ""


def pieces_of(block: Block, layout: Document) -> list[str]:
    """Return a block's text, cut where an element inside it, its opening bold text or a line starts or ends."""
    cuts = {block.start, block.end, min(block.end, layout.bold_end(block.start))}
    for inner in islice(layout.descendants(block), _MOST_PIECES):
        cuts |= {max(inner.start, block.start), max(inner.end, block.start)}
    cuts.update(line.start for line in islice(layout.lines(block.start, block.end), _MOST_PIECES))
    texts = (Cell(layout, start, end).text.strip() for start, end in pairwise(sorted(cuts)))
    return [text for text in texts if text]


def _worded(pieces: list[str]) -> list[str]:
    """Without numbers, signs and the English names of icons."""
    return [piece for piece in pieces if not piece.isascii() and any(map(str.isalpha, piece))]


def is_in_news(block: Block | None) -> bool:
    """Return whether one of the nearest blocks is named like the news, and is not most of the page."""
    if not block:
        return False
    for outer in block.ancestors()[:_NEWS_DEPTH]:
        is_small = (outer.end - outer.start) * 2 < len(outer.content.text)
        if is_small and pattern("navigation.news").search(f"{outer.get('class')} {outer.get('id')}"):
            return True
    return False
