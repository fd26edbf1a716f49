"""Finding the pages that continue a list, and not those of the news beside it."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, takewhile
from urllib.parse import parse_qsl, urlsplit

from lxml.etree import _Element
from parsel import Selector

from eduscrape.catalogue.addresses import page_key, without_session
from eduscrape.catalogue.phrases import fold, pattern, words
from eduscrape.files.urls import is_web_url, names_a_document, without_www
from eduscrape.layout.html.parsing import parse_dom
from eduscrape.markup.page import Page

_MOST_TAGS_IN_RECORD = 30
_VALUE_ATTRIBUTE = re.compile(rb"""value\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>]*)""")
_INDEX_FILE = re.compile(r"(/index)?\.(html?|php|aspx?)$|/$")
_NUMBERED_TAIL = re.compile(r"[/_-]?(p|page|str)?[/_-]?\d+$")
_HINT = re.compile(r"\d")
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")

#: Given a page's DOM, the elements of the list that is being read.
ListFinder = Callable[[Selector], Iterable[_Element]]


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


def find_pager_links(page: Page, html: bytes, find_list: ListFinder) -> list[str]:
    """The addresses of the list's other pages. The DOM is built only if some link looks like a pager's."""
    here = _Place.of(page.url)
    candidates = _candidates(page, here)
    if not candidates:
        return []

    dom = parse_dom(html)
    around_list = _with_ancestors(find_list(dom))
    anchors = defaultdict(list)
    for anchor in dom.root.iter("a"):
        anchors[anchor.get("href")].append(anchor)

    urls = [
        url
        for href, url in candidates.items()
        if not all(_belongs_to_news(a, around_list) for a in anchors[href]) or not anchors[href]
    ]
    # Numbered links that also sort or filter would show the same rows in other portions.
    uses = Counter(place.filters for place in map(_Place.of, urls) if place.numbers)
    filters = here.filters if here.filters in uses else max(uses, key=lambda found: uses[found], default=None)
    return [url for url in urls if not (place := _Place.of(url)).numbers or place.filters == filters]


def find_script_pager(page: Page, html: bytes, find_list: ListFinder) -> str | None:
    """The text of a control that continues the list only by a script, if the page has one."""
    text = page.content.text
    by_number = any(
        text[link.start : link.end].strip() in ("2", "»", "›") and _leads_nowhere(link.href)
        for link in page.content.links
    )
    if not by_number and not _mentions_more_rows(page, html):
        return None
    dom = parse_dom(html)
    around_list = _with_ancestors(find_list(dom))
    for control in dom.root.xpath("//a | //button | //input[@value] | //*[@onclick or @data-url or @data-page]"):
        label = " ".join((control.get("value") or "".join(control.itertext()))[:100].split())
        offers_more = pattern("navigation.more_rows").fullmatch(fold(label)) or (label == "2" and by_number)
        if not offers_more or not _leads_nowhere(control.get("href", "")) or "disabled" in control.attrib:
            continue
        blocks = list(takewhile(lambda block: block not in around_list, [control, *control.iterancestors()]))
        names = " ".join(f"{block.get('class', '')} {block.get('id', '')}" for block in blocks[:4])
        # Inside a row or a value, such a button only unfolds its text.
        is_in_record = bool(
            control.xpath(
                "ancestor::*[@itemprop][count(.//*[@itemprop]) < $most] | ancestor::td[../td[2]]",
                most=_MOST_TAGS_IN_RECORD,
            )
        )
        if not (is_in_record or pattern("navigation.slider").search(names) or _belongs_to_news(control, around_list)):
            return label
    return None


def _mentions_more_rows(page: Page, html: bytes) -> bool:
    """A quick look that spares most pages a DOM. A label is a ``value``, or text outside the records."""
    labels, start = list(map(bytes.decode, _VALUE_ATTRIBUTE.findall(html))), 0
    roots = [tag for tag in page.tags if not tag.depth]
    for tag, following in pairwise(roots):
        if following.index - tag.index <= _MOST_TAGS_IN_RECORD:
            labels.append(page.content.text[start : tag.start])
            start = tag.end
    text = "".join([*labels, page.content.text[start:]])
    return any(word in text for word in words("navigation.more_rows_words"))


def _leads_nowhere(href: str) -> bool:
    return not href.strip() or href.strip().lower().startswith(("#", "javascript:"))


def _with_ancestors(elements: Iterable[_Element]) -> set[_Element]:
    found: set[_Element] = set()
    for element in elements:
        found.update(takewhile(lambda block: block not in found, (element, *element.iterancestors())))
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
        url = content.absolute(href)
        if not url or not is_web_url(url) or names_a_document(url) or page_key(url) == page_key(page.url):
            continue
        if _continues(here, _Place.of(url), says_next, text.strip() if says_number else None):
            found[href] = url
    return found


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


def _belongs_to_news(anchor: _Element, around_list: set[_Element]) -> bool:
    """Look at the blocks that hold the pager but not the list, and at what stands between the two."""
    block = anchor
    while (parent := block.getparent()) is not None and parent not in around_list:
        if parent.tag in ("body", "html"):
            break
        block = parent
        # Without a known list we cannot tell a news block from a wrapper of everything.
        if not around_list and block.find(".//table") is not None:
            return False
        if _is_news(block) and (_holds_items(block) or not _follows_list(block, around_list)):
            return True
    for sibling in block.itersiblings(preceding=True):
        if sibling in around_list or sibling.tag == "table":
            return False
        if isinstance(sibling.tag, str) and (_is_news(sibling) or sibling.tag in _HEADINGS):
            return _is_news(sibling) and not _has_own_pager(sibling)
    return False


def _is_news(block: _Element) -> bool:
    names = f"{block.get('class', '')} {block.get('id', '')}"
    headings: Sequence[_Element] = list(block.iter(*_HEADINGS))[:1]
    text = " ".join(fold("".join(map(str, heading.itertext()))) for heading in headings)
    return block.tag == "aside" or pattern("navigation.news").search(f"{names} {text}") is not None


def _has_own_pager(block: _Element) -> bool:
    return any(_Place.of(f"//host/?{a.get('href', '').partition('?')[2]}").numbers for a in block.iter("a"))


def _holds_items(block: _Element) -> bool:
    """Whether the block is more than a pager. Some CMSs draw every list's pager with their news template."""
    return any(len(text := str(part).strip()) > 3 and not _says_next(text) for part in block.itertext())


def _follows_list(block: _Element, around_list: set[_Element]) -> bool:
    return block.getprevious() in around_list
