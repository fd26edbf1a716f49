"""Finding a section by the text of a link to it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, pairwise
from operator import itemgetter
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from eduscrape.catalogue.phrases import fold, pattern
from eduscrape.crawling.sections.naming import ABOUT, ANNEX, EXTENDED, INDEX, LOOSE, VAGUE, SectionNames
from eduscrape.files.urls import is_web_url, names_a_document
from eduscrape.layout.cells import Block, Cell
from eduscrape.layout.document import Document, Unshown
from eduscrape.layout.text import PageText

#: How many sections a run of links must name to be a menu of them, and to be surely the menu of the «Сведения».
SHORT_MENU, FULL_MENU = 3, 5
#: The most characters in a card that only announces a page.
LONGEST_TEASER = 300

_WIDEST_GAP = 6  # How many other links may stand between two of one menu.
_CARD_DEPTH = 3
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
    is_news: bool = False


@dataclass(frozen=True)
class MenuLink:
    url: str
    text: str
    #: What the text names: a section's id, ``INDEX`` or ``ABOUT``.
    target: str
    quality: float
    #: How many sections are named by the run of links that it stands in.
    menu_size: int
    #: How many are named right beside it, which tells a drop-down list from the bar that it hangs on.
    neighbours: int
    #: Whether only a script puts it on the page.
    is_drawn: bool = False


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
            placed.append((block.index, Anchor(href, text, named, bool(named) and _is_in_news(block.parent))))
    for unshown in layout.unshown:
        if href := _address_of(unshown):
            named = names.named_by(unshown.text)
            anchor = Anchor(href, unshown.text, named, bool(named) and _is_in_news(unshown.parent))
            placed.append((unshown.position - 0.5, anchor))
    return [anchor for _, anchor in sorted(placed, key=itemgetter(0))]


def menu_links(anchors: Sequence[Anchor], page: PageText) -> list[MenuLink]:
    """Those of a page's anchors that lead to a page and name it well enough for the company that they keep."""
    found = []
    for run in _runs(anchors):
        size = _count_sections(anchors[position] for position in run)
        for position in run:
            href, text, named, is_news = anchors[position]
            url = page.absolute(href) if href not in ("", "#") else None
            if not url or not is_web_url(url) or names_a_document(url):
                continue
            if size < FULL_MENU and (is_news or pattern("navigation.news_address").search(urlsplit(url).path)):
                continue
            neighbours = _count_sections(iter(anchors[max(0, position - 2) : position + 3]))
            for target, quality in named.items():
                if quality >= ANNEX or size >= (SHORT_MENU if quality == EXTENDED else FULL_MENU):
                    found.append(MenuLink(url, text, target, quality, size, neighbours))
    return [*found, *_index_links_by_address(anchors, page)]


def _index_links_by_address(anchors: Sequence[Anchor], page: PageText) -> Iterator[MenuLink]:
    """A picture or «Подробнее» may lead to the «Сведения» page, and then only its address tells."""
    for anchor in anchors:
        says_so = not anchor.named and pattern("navigation.index_address").search(unquote(anchor.href))
        if says_so and is_web_url(url := page.absolute(anchor.href) or "") and not names_a_document(url):
            yield MenuLink(url, anchor.text, INDEX, VAGUE, 0, 0)


def _runs(anchors: Sequence[Anchor]) -> list[list[int]]:
    runs: list[list[int]] = []
    for position in (position for position, anchor in enumerate(anchors) if anchor.named):
        if not runs or position - runs[-1][-1] > _WIDEST_GAP + 1:
            runs.append([])
        runs[-1].append(position)
    return runs


def _count_sections(anchors: Iterator[Anchor]) -> int:
    return len({target for a in anchors for target, quality in a.named.items() if quality > VAGUE} - {ABOUT})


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


def _is_in_news(block: Block | None) -> bool:
    for _ in range(4):
        if block is None:
            break
        if pattern("navigation.news").search(f"{block.get('class')} {block.get('id')}"):
            return True
        block = block.parent
    return False
