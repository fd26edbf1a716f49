"""Finding the pages that continue a list, and not those of the news beside it."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, pairwise, takewhile
from urllib.parse import parse_qsl, urlsplit

from eduscrape.audit.section_pages import Fetched
from eduscrape.catalogue.addresses import page_key, without_session
from eduscrape.catalogue.phrases import fold, pattern, phrase, words
from eduscrape.crawling.sections.menus import pieces_of
from eduscrape.files.urls import is_web_url, names_a_document, without_www
from eduscrape.layout.cells import Block
from eduscrape.layout.document import Document
from eduscrape.layout.html.nesting import HEADINGS
from eduscrape.markup.page import ATTRIBUTE, Page
from eduscrape.unmarked.text.shapes import is_person

_MOST_TAGS_IN_RECORD, _FEWEST_PEOPLE = 30, 3
_VALUE_ATTRIBUTE = re.compile(rb"""value\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>]*)""")
_INDEX_FILE = re.compile(r"(/index)?\.(html?|php|aspx?)$|/$")
_NUMBERED_TAIL = re.compile(r"[/_-]?(p|page|str)?[/_-]?\d+$")
_HINT = re.compile(r"\d")
_LONG_WORD = re.compile(r"[^\W\d]{3}")
_CONTROL_ATTRIBUTES = frozenset({"onclick", "data-url", "data-page"})

#: Given a page's layout, the blocks of the list that is being read.
ListFinder = Callable[[Document], Iterable[Block]]


@dataclass(frozen=True)
class _Place:
    """An address, taken apart into the list that it shows and the page of that list."""

    listing: str
    filters: frozenset[tuple[str, str]]
    numbers: tuple[int, ...]

    @classmethod
    def of(cls, url: str) -> "_Place":
        parts = urlsplit(without_session(url))
        filters, numbers = set(), []
        for name, value in parse_qsl(parts.query, encoding="latin-1"):
            number = re.fullmatch(r"(?:page-)?([0-9]{1,9})", value)
            if number and (pattern("navigation.page_parameter").fullmatch(name) or value.startswith("page")):
                numbers.append(int(number[1]))
            else:
                filters.add((name, value))
        path = parts.path
        if in_path := pattern("navigation.page_path").search(path):
            numbers.append(int(re.findall(r"\d{1,9}", in_path[0])[0]))
            path = path[: in_path.start()]
        listing = without_www(parts.netloc) + _INDEX_FILE.sub("", path)
        return cls(listing, frozenset(filters), tuple(numbers))


def find_pager_links(fetched: Fetched, find_list: ListFinder) -> list[str]:
    """Return the addresses of the list's other pages. The layout is read only if some link looks like a pager's."""
    if not fetched.page:
        return []
    here = _Place.of(fetched.page.url)
    candidates = _candidates(fetched.page, here)
    has_button = any(name.encode() in fetched.html for name in words("navigation.more_rows_attributes"))
    layout = fetched.layout() if candidates or has_button else None
    if not layout:
        return []

    around_list = _with_ancestors(find_list(layout))
    anchors = defaultdict(list)
    for block in layout.blocks:
        if block.element == "a":
            anchors[block.get("href")].append(block)
    urls = []
    for href, url in candidates.items():
        if not anchors[href] or not all(_belongs_to_news(anchor, layout, around_list) for anchor in anchors[href]):
            urls.append(url)
    buttons = list(_behind_buttons(layout, around_list)) if has_button and not urls else []
    return buttons or _of_one_order(urls, here)


def _behind_buttons(layout: Document, around_list: set[Block]) -> Iterator[str]:
    """Yield the address from which each «Показать ещё» of the list loads its rows."""
    for block in layout.blocks:
        url = layout.absolute(address) if (address := _loaded_address(block)) else None
        if url and is_web_url(url) and _offers_more(block.text) and _continues_the_list(block, layout, around_list):
            yield url


def _loaded_address(block: Block) -> str:
    return next(filter(None, map(block.get, words("navigation.more_rows_attributes"))), "")


def _offers_more(label: str) -> bool:
    return pattern("navigation.more_rows").fullmatch(fold(label)) is not None


def _of_one_order(urls: list[str], here: _Place) -> list[str]:
    """Return the addresses but those that also sort or filter, which would show the same rows in other portions."""
    uses = Counter(place.filters for place in map(_Place.of, urls) if place.numbers)
    filters = here.filters if here.filters in uses else max(uses, key=lambda found: uses[found], default=None)
    return [url for url in urls if not (place := _Place.of(url)).numbers or place.filters == filters]


def find_script_pager(fetched: Fetched, find_list: ListFinder) -> str | None:
    """Return the text of a control that continues the list only by a script, if the page has one."""
    if not fetched.page:
        return None
    by_number = _has_scripted_page_number(fetched.page)
    layout = fetched.layout() if by_number or _mentions_more_rows(fetched.page, fetched.html) else None
    if not layout:
        return None
    around_list = _with_ancestors(find_list(layout))
    for control in filter(_is_scripted_control, layout.blocks):
        label = " ".join((control.get("value") or control.text)[:100].split())
        offers_more = _offers_more(label) or (label == "2" and by_number)
        if offers_more and _continues_the_list(control, layout, around_list):
            return label
    return None


def _has_scripted_page_number(page: Page) -> bool:
    content = page.content
    links = (link for link in content.links if content.text[link.start : link.end].strip() in ("2", "»", "›"))
    return any(_leads_nowhere(link.href) for link in links)


def _is_scripted_control(block: Block) -> bool:
    is_button = block.element in ("a", "button") or (block.element == "input" and "value" in block.attributes)
    if not is_button and _CONTROL_ATTRIBUTES.isdisjoint(block.attributes):
        return False
    return _leads_nowhere(block.get("href")) and not _loaded_address(block) and "disabled" not in block.attributes


def _continues_the_list(control: Block, layout: Document, around_list: set[Block]) -> bool:
    """Return False for a button that only unfolds a row's text, turns a slider or loads more news."""
    own_blocks = list(takewhile(lambda block: block not in around_list, control.ancestors()))
    names = " ".join(f"{block.get('class')} {block.get('id')}" for block in own_blocks[:4])
    if pattern("navigation.slider").search(names) or any(_is_record(b, layout) for b in control.ancestors()[1:]):
        return False
    return not _belongs_to_news(control, layout, around_list)


def _is_record(block: Block, layout: Document) -> bool:
    """Return whether it is a cell beside other cells, or a marked element that is too small for a whole list."""
    if block.element == "td" and sum(cell.element == "td" for cell in layout.children(block.parent)) > 1:
        return True
    if ATTRIBUTE not in block.attributes:
        return False
    return sum(ATTRIBUTE in inner.attributes for inner in layout.descendants(block)) < _MOST_TAGS_IN_RECORD


def _mentions_more_rows(page: Page, html: bytes) -> bool:
    """A quick look that spares most pages their layout. A label is a ``value``, or text outside the records."""
    labels, start = list(map(bytes.decode, _VALUE_ATTRIBUTE.findall(html))), 0
    roots = [tag for tag in page.tags if not tag.depth]
    for tag, following in pairwise(roots):
        if following.index - tag.index <= _MOST_TAGS_IN_RECORD:
            labels.append(page.content.text[start : tag.start])
            start = tag.end
    text = "".join([*labels, page.content.text[start:]])
    return any(re.search(piece, text) for piece in phrase("navigation.more_rows_pieces"))


def _leads_nowhere(href: str) -> bool:
    return not href.strip() or href.strip().lower().startswith(("#", "javascript:"))


def _with_ancestors(blocks: Iterable[Block]) -> set[Block]:
    found: set[Block] = set()
    for block in blocks:
        outer: Block | None = block
        while outer and outer not in found:
            found.add(outer)
            outer = outer.parent
    return found


def _candidates(page: Page, here: _Place) -> dict[str, str]:
    content = page.content
    links = [
        (link.href, content.text[link.start : min(link.end, link.start + 200)], link.rel) for link in content.links
    ]
    if page.next_href:
        links.append((page.next_href, "", "next"))
    found = {}
    for href, text, rel in links:
        says_next = "next" in rel.lower().split() or _says_next(text.strip())
        says_number = text.strip().isdecimal() and len(text.strip()) < 4  # Not a year.
        if not says_next and not (_HINT.search(href) and (says_number or "=" in href or "page" in href.lower())):
            continue
        if not says_next and _is_a_title(text):
            continue
        url = content.absolute(href)
        if not url or not is_web_url(url) or names_a_document(url) or page_key(url) == page_key(page.url):
            continue
        if _continues(here, _Place.of(url), says_next, text.strip() if says_number else None):
            found[href] = url
    return found


def _is_a_title(text: str) -> bool:
    """Return whether a link has words of its own. A site may call its pages page1.html to page12.html."""
    folded = fold(text)
    return _LONG_WORD.search(folded) is not None and not pattern("navigation.pager_word", r"\b{0}").search(folded)


@lru_cache(maxsize=2048)  # Every page repeats the site's menu.
def _says_next(text: str) -> bool:
    return len(text) < 30 and (
        text in words("navigation.next_arrows") or pattern("navigation.next").fullmatch(fold(text)) is not None
    )


def _continues(here: _Place, there: _Place, says_next: bool, number: str | None) -> bool:
    if there.listing != here.listing:
        # staff.html goes on in staff-2.html. A "next" that leads anywhere else is the next article or section.
        stem = _NUMBERED_TAIL.sub("", here.listing)
        tail = there.listing.removeprefix(stem) if there.listing.startswith(stem) else ""
        return (says_next and bool(_NUMBERED_TAIL.fullmatch(tail))) or (
            number is not None and bool(re.fullmatch(rf"[_-]?(page)?[_-]?{number}", tail.replace("/page", "page")))
        )
    if there.numbers:
        return there.filters == here.filters or (max(there.numbers) > 1 and here.filters <= there.filters) or says_next
    # Whatever its name, a parameter that alone changes, and to the link's own number, is the page.
    return says_next or [value for _, value in there.filters - here.filters] == [number]


def _belongs_to_news(anchor: Block, layout: Document, around_list: set[Block]) -> bool:
    """Judge by the blocks that hold the pager but not the list, and by what stands between the two."""
    block = anchor
    while block.parent and block.parent.parent and block.parent not in around_list:
        block = block.parent
        # Without a known list we cannot tell a news block from a wrapper of everything.
        if not around_list and _may_be_the_content(block, layout):
            return False
        follows_list = next(_preceding_siblings(block, layout), None) in around_list
        if _is_news(block, layout) and (_holds_items(block, layout) or not follows_list):
            return True
    for sibling in _preceding_siblings(block, layout):
        if sibling in around_list or sibling.element == "table":
            return False
        if _is_news(sibling, layout):
            return not _has_own_pager(sibling)
        if sibling.element in HEADINGS:
            return False
    return False


def _may_be_the_content(block: Block, layout: Document) -> bool:
    """Return whether a block has a table, the page's title or several people. Bitrix calls any list ``news-list``."""
    if any(inner.element in ("table", "h1") for inner in layout.descendants(block)):
        return True
    return sum(is_person(line.text) for line in layout.lines(block.start, block.end)) >= _FEWEST_PEOPLE


def _preceding_siblings(block: Block, layout: Document) -> Iterator[Block]:
    siblings = layout.children(block.parent)
    position = bisect_left(siblings, block.index, key=lambda sibling: sibling.index)
    return (siblings[index] for index in reversed(range(position)))


def _is_news(block: Block, layout: Document) -> bool:
    headings = (inner for inner in chain([block], layout.descendants(block)) if inner.element in HEADINGS)
    title = next((fold(heading.text) for heading in headings), "")
    names = f"{block.get('class')} {block.get('id')} {title}"
    return block.element == "aside" or pattern("navigation.news").search(names) is not None


def _has_own_pager(block: Block) -> bool:
    return any(_Place.of(f"//host/?{href.partition('?')[2]}").numbers for href in block.hrefs)


def _holds_items(block: Block, layout: Document) -> bool:
    """Return whether the block is more than a pager. Some CMSs draw every list's pager with their news template."""
    return any(len(text) > 3 and not _says_next(text) for text in pieces_of(block, layout))
