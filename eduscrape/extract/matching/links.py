"""Links by their titles, whether the title is the link's text or stands beside «Скачать» or an icon."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import filterfalse
from urllib.parse import unquote

from eduscrape.catalogue.phrases import fold
from eduscrape.extract.matching.item_rules import Items, item_rule
from eduscrape.extract.matching.sentences import has_verb, is_link
from eduscrape.extract.matching.shapes import is_person
from eduscrape.extract.matching.stems import transliterated, word_pattern
from eduscrape.extract.values import is_stub
from eduscrape.files.urls import is_web_url, names_a_document, without_www
from eduscrape.layout.cells import Block, Cell, LabelledCell, Line
from eduscrape.layout.document import Document
from eduscrape.layout.labels import LABEL_LEVEL
from eduscrape.layout.text import ICON, Link

_LONGEST_TITLE = 600
_LINES_ABOVE, _MOST_TITLES_OF_AN_ENTRY, _ANCESTORS = 10, 3, 6
_NUMBERING = re.compile(r"^(\d+ )+")


@dataclass(slots=True, eq=False)
class TitledLink(Cell):
    """Its range is the link's own, and its text the title."""

    href: str
    url: str
    #: Its own text and the text beside it, where they say anything.
    titles: list[str]
    #: The label, heading or line that it stands under.
    above: str
    #: Whether that is its own label or its column's heading, and not a heading over many things.
    is_labelled: bool

    @property
    def text(self) -> str:
        return self.titles[0] if self.titles else self.above

    @property
    def hrefs(self) -> Sequence[str]:
        return (self.href,)

    @property
    def is_file(self) -> bool:
        return names_a_document(self.url)

    @property
    def is_on_site(self) -> bool:
        hosts = (without_www(url.split("/")[2]) for url in (self.url, self.content.url) if "://" in url)
        return len(set(hosts)) == 1


def titled_links(
    document: Document, cells: Sequence[LabelledCell], column_headings: Mapping[Block, str]
) -> list[TitledLink]:
    """The links of these cells that lead somewhere."""
    found: list[TitledLink] = []
    for cell in cells:
        for link in _joined(document.links_in(cell.whole.start, cell.whole.end)):
            url = None if is_stub(link.href) else document.absolute(link.href)
            if not url or (found and found[-1].end > link.start) or word_pattern("signature_link").search(url):
                continue
            is_navigation = word_pattern("navigation").fullmatch(fold(document.all_text(link.start, link.end)))
            if is_web_url(url) and url.partition("#")[0] != document.url and not is_navigation:
                titled = _titled(document, link, url, cell)
                is_banner = not (
                    titled.titles
                    or titled.is_file
                    or titled.is_on_site
                    or document.all_text(link.start, link.end).strip(ICON)
                )
                found += [] if is_banner else [titled]
                if heading := _column_heading(document, link, column_headings):
                    titled.above, titled.is_labelled = heading, True
    return found


def items_linked(link: TitledLink, items: Items) -> list[str]:
    """The stand-alone items that a link's title names."""
    is_law = any(word_pattern("law").search(_NUMBERING.sub("", fold(title))) for title in link.titles[:1])
    names = next(filter(None, map(items.labelled, link.titles)), [])
    if not names:
        is_own = not link.titles or (link.is_labelled and not word_pattern("other_document").match(fold(link.text)))
        names = [tag for tag in items.labelled(link.above) if is_own or item_rule(tag).get("collects")]
    if not names and link.is_file and (not link.titles or _telling_words(link.text).isascii()):
        names = items.labelled(transliterated(link.text if link.titles else unquote(link.url.rpartition("/")[2])))
    names = names or [tag for tag in items.entries if _has_pattern(link, tag)]
    return [tag for tag in names if not is_law or item_rule(tag).get("law")]


@lru_cache(maxsize=1024)
def is_blank(title: str) -> bool:
    """«Скачать (PDF, 2 Мб)», or a line of a signature's stamp."""
    folded = fold(title)
    is_detail = word_pattern("file_detail").match(folded) is not None or is_person(title)
    return is_detail or all(map(word_pattern("blank_title").fullmatch, folded.split()))


def _telling_words(title: str) -> str:
    return " ".join(filterfalse(word_pattern("blank_title").fullmatch, fold(title).split()))


def _surely_labels(cell: LabelledCell) -> bool:
    """A plain line may be the title of a document that has no link, in a list of those that have."""
    has_colon = ":" in cell.content.text[cell.whole.start : cell.start]
    return cell.heading_level != LABEL_LEVEL or has_colon or _is_in_next_cell(cell)


def _is_in_next_cell(cell: LabelledCell) -> bool:
    return cell.block.table_cell is not None and cell.block.table_cell.end < cell.start


def _line_at(document: Document, position: int) -> Line:
    start = document.line_starts[bisect_right(document.line_starts, position) - 1]
    return next(document.lines(start, start + 1))


def _joined(links: Sequence[Link]) -> list[Link]:
    """Editors often cut one link into several, even in the middle of a word."""
    joined: list[Link] = []
    for link in links:
        if joined and joined[-1].href == link.href and link.start - joined[-1].end <= 1:
            joined[-1] = replace(joined[-1], end=link.end)
        else:
            joined.append(link)
    return joined


def _column_heading(document: Document, link: Link, headings: Mapping[Block, str]) -> str | None:
    cell = _line_at(document, link.start).block.table_cell if headings else None
    return headings.get(cell) if cell else None


def _has_pattern(link: TitledLink, tag: str) -> bool:
    rule = item_rule(tag)
    return ("link_pattern" in rule and re.search(rule["link_pattern"], link.url.lower()) is not None) or (
        "title_pattern" in rule and re.search(rule["title_pattern"], fold(link.text)) is not None
    )


def _titled(document: Document, link: Link, url: str, cell: LabelledCell) -> TitledLink:
    own = Cell(document, link.start, link.end).text
    index = bisect_right(document.line_starts, link.start) - 1
    beside = next((text for text in _texts_beside(document, link) if not is_blank(text)), "")
    # Beside a link with a title of its own, a sentence is about something else.
    if own[:1].islower() and not is_blank(own):  # «Стоимость утверждена [приказом № 14]»
        beside = beside.rpartition(". ")[2]
    elif not is_blank(own) and (len(beside) > _LONGEST_TITLE / 2 or has_verb(beside)):
        beside = ""
    titles = [text for text in (own, beside, link.title) if not is_blank(text)]
    above = cell.label_text if cell.label and not cell.label.holds(Cell(document, link.start, link.end)) else ""
    # Under a label that stands alone, only the first link is surely the label's.
    is_labelled = bool(above) and _is_first_from(document, cell.start, link) and _surely_labels(cell)
    if not titles and (not above or is_blank(above) or cell.start < document.line_starts[index]):
        above = _line_above(document, index)
    if not above and cell.headings:
        heading = cell.headings[-1]
        is_first = _is_first_from(document, heading.start, link) and link.start - heading.end < _LONGEST_TITLE / 2
        above, is_labelled = heading.text, is_first and _line_at(document, heading.start).block.heading_level > 1
    return TitledLink(document, link.start, link.end, link.href, url, titles, above, is_labelled)


def _is_first_from(document: Document, start: int, link: Link) -> bool:
    before = bisect_left(document.link_starts, link.start)
    return not before or document.links[before - 1].end <= start


def _texts_beside(document: Document, link: Link) -> Iterator[str]:
    line = _line_at(document, link.start)
    others = document.links_in(max(line.start, link.start - _LONGEST_TITLE), min(line.end, link.end + _LONGEST_TITLE))
    earlier = (other for other in reversed(others) if other.end <= link.start)
    before = next((other for other in earlier if not is_blank(document.all_text(other.start, other.end))), None)
    after = next((other.start for other in others if other.start >= link.end), line.end)
    own_is_blank = is_blank(document.all_text(link.start, link.end))
    start = (before.start if own_is_blank else before.end) if before else line.start
    yield Cell(document, max(start, link.start - _LONGEST_TITLE), link.start).text.strip(" :–—-(")
    yield Cell(document, min(link.end, line.end), min(after, link.end + _LONGEST_TITLE)).text.strip(" :–—-)")
    # A table's row or a small card has one title for all of its links.
    block: Block | None = line.block
    for _ in range(_ANCESTORS):
        if block is None or block.end - block.start > 2 * _LONGEST_TITLE:
            return
        lines = [other.text for other in document.lines(block.start, block.end) if other.start != line.start]
        if titles := [text for text in lines if not is_blank(text)]:
            links = {other.href for other in document.links_in(block.start, block.end) if _is_document(other)}
            is_entry = len(links) == 1 and len(titles) <= _MOST_TITLES_OF_AN_ENTRY and own_is_blank
            if block.element == "tr" or is_entry:
                yield titles[0]
            return
        block = block.parent


def _is_document(link: Link) -> bool:
    return not is_stub(link.href) and not word_pattern("signature_link").search(link.href)


def _line_above(document: Document, index: int) -> str:
    starts = document.line_starts
    lines = document.lines(starts[max(0, index - _LINES_ABOVE)], starts[index])
    nearest = next((line for line in reversed(list(lines)) if not is_blank(line.text[:_LONGEST_TITLE])), None)
    # A title that is a link itself has its own document.
    return nearest.text if nearest and not (is_link(nearest) and not all(map(is_stub, nearest.hrefs))) else ""
