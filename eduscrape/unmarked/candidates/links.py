"""Links with their titles, whether the title is the link's text or stands beside «Скачать» or an icon."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from eduscrape.catalogue.phrases import fold
from eduscrape.extract.values import is_stub
from eduscrape.files.urls import is_file_link, is_same_host, is_web_url, names_a_document
from eduscrape.layout.cells import Block, Cell, LabelledCell, Line
from eduscrape.layout.document import Document
from eduscrape.layout.text import ICON, Link, PageText
from eduscrape.unmarked.text.sentences import has_verb, is_link
from eduscrape.unmarked.text.shapes import is_person
from eduscrape.unmarked.text.words import word_pattern

_LONGEST_TITLE, _LONGEST_ENDING = 600, 4
_LINES_ABOVE, _MOST_TITLES_OF_AN_ENTRY, _ANCESTORS = 10, 3, 6
_BEFORE_LINK, _AFTER_LINK = " :–—-([", " ,;)]"
_YEAR = re.compile(r"20\d\d(?: ?[-–/] ?\d{2,4})?(?: ?г[а-я.]*)?")
_NUMBERING = re.compile(r"^(\d+ )+")


@dataclass(slots=True, eq=False)
class TitledLink(Cell):
    """Its range is the link's own, and its text the title."""

    href: str
    url: str
    is_file: bool
    #: Its own text and the text beside it, where they say anything.
    titles: list[str]
    stands_in: LabelledCell
    #: The label, heading or line that it stands under.
    above: str = ""
    #: Whether that is its own label or its column's heading, and not a heading over many things.
    is_labelled: bool = False
    #: Whether it opens the line that follows a heading of any kind but the page's title.
    is_first_under_title: bool = False

    @property
    def text(self) -> str:
        return self.titles[0] if self.titles else self.above

    @property
    def hrefs(self) -> Sequence[str]:
        return (self.href,)

    @property
    def is_page_of_site(self) -> bool:
        return not self.is_file and is_same_host(self.url, self.content.url)

    @property
    def is_law(self) -> bool:
        return _is_law(self.text)


def titled_links(document: Document, cells: Sequence[LabelledCell]) -> list[TitledLink]:
    """Return the links of these cells that lead somewhere."""
    found: list[TitledLink] = []
    for cell in cells:
        whole = cell.whole
        for link in _joined(document, document.links_in(whole.start, whole.end)):
            url = _destination(document, link)
            if not url or (found and found[-1].end > link.start):
                continue
            titled = _titled(document, link, url, cell)
            if found and _is_card_of(found[-1], titled):
                found.pop()
            if titled.titles or titled.is_file or titled.is_page_of_site or titled.raw_text.strip(ICON):
                found.append(titled)  # Any other is a banner.
    return found


@lru_cache(maxsize=1024)
def is_blank(title: str) -> bool:
    """Return whether it is like «Скачать (PDF, 2 Мб)», or a line of a signature's stamp."""
    folded = fold(title)
    if all(map(word_pattern("blank_title").fullmatch, folded.split())):
        return True
    return word_pattern("file_detail").match(folded) is not None or is_person(title)


@lru_cache(maxsize=1024)
def _is_law(title: str) -> bool:
    return word_pattern("law").search(_NUMBERING.sub("", fold(title))) is not None


def _destination(document: Document, link: Link) -> str | None:
    """Return a link's address, or None for a stub, a signature or a link that only moves about the site."""
    url = None if is_stub(link.href) else document.absolute(link.href)
    if not url or not is_web_url(url) or url.partition("#")[0] == document.url:
        return None
    if word_pattern("signature_link").search(url):
        return None
    return None if word_pattern("navigation").fullmatch(fold(document.all_text(link.start, link.end))) else url


def _joined(document: Document, links: Sequence[Link]) -> list[Link]:
    """Return the links made whole. Editors often cut one into several, even in the middle of a word."""
    joined: list[Link] = []
    for link in links:
        if not joined or joined[-1].href != link.href or link.start - joined[-1].end > 1:
            joined.append(link)
        elif is_rest_of_link(document, joined[-1], link):
            joined[-1] = replace(joined[-1], end=link.end)
    return joined


def is_rest_of_link(content: PageText, previous: Link, link: Link) -> bool:
    """Return whether a link goes on with the title of the one before, which a «Скачать» after that title does not."""
    text = Cell(content, link.start, link.end).text
    is_button = text.istitle() and len(text) > _LONGEST_ENDING and is_blank(text)
    return link.href == previous.href and not is_button


def _is_card_of(previous: TitledLink, link: TitledLink) -> bool:
    """Return whether a title leads to a page about the document, and the «Скачать» after it to the file itself."""
    return not previous.is_file and link.is_file and is_blank(link.raw_text) and link.text.startswith(previous.text)


def _titled(document: Document, link: Link, url: str, cell: LabelledCell) -> TitledLink:
    own = Cell(document, link.start, link.end)
    titles = [text for text in (own.text, _title_beside(document, link, own.text), link.title) if not is_blank(text)]
    titled = TitledLink(document, link.start, link.end, link.href, url, names_a_document(url), titles, cell)
    if cell.label and not cell.label.holds(own):
        titled.above = cell.label_text
        titled.is_labelled = _is_first_from(document, cell.start, link)
    line = line_at(document, link.start)
    if titles and titles[0][:1].islower() and (outer := _outer_entry(line)):
        titles.insert(1, f"{outer} {titles[0]}")
    if not titles and (is_blank(titled.above) or cell.start < line.start):
        titled.above = _title_above(document, line)
    if not titled.above and cell.headings:
        heading = cell.headings[-1]
        is_first = _is_first_from(document, heading.start, link) and link.start - heading.end < _LONGEST_TITLE / 2
        titled.above = heading.text
        title = line_at(document, heading.start)
        titled.is_first_under_title = is_first and title.end + 1 == line.start and title.block.heading_level != 1
        titled.is_labelled = is_first and title.block.heading_level > 1
    return titled


def _outer_entry(line: Line) -> str:
    """Return the words that an entry of an inner list goes on from, as «для работников» does from «Правила:»."""
    entries = [block for block in line.block.ancestors() if block.element == "li"]
    title = entries[1].part(0, _LONGEST_TITLE).raw_text.partition("\n")[0] if len(entries) > 1 else ""
    return title[:-1] if title.endswith(":") else ""


def _title_beside(document: Document, link: Link, own: str) -> str:
    after = document.text[link.end : link.end + _LONGEST_TITLE // 2]
    if " " not in own and (subject := word_pattern("subject").match(after)):  # «согласно [Положению] о платных услугах»
        return own + subject[0]
    beside = next((text for text in _texts_beside(document, link, own) if not is_blank(text)), "")
    if is_blank(own):
        return f"{beside} {own}" if beside and _YEAR.fullmatch(own) else beside
    if own[:1].islower() or own.isupper():  # «Стоимость утверждена [приказом № 14]»
        return beside.rpartition(". ")[2]
    # Beside a link with a title of its own, a sentence is about something else.
    return "" if len(beside) > _LONGEST_TITLE / 2 or has_verb(beside) else beside


def _texts_beside(document: Document, link: Link, own: str) -> Iterator[str]:
    """Yield the text before a link on its line, the text after it, and the title of its row or card."""
    line = line_at(document, link.start)
    yield _text_before(Cell(document, max(line.start, link.start - _LONGEST_TITLE), link.start), own)
    end = min(line.end, link.end + _LONGEST_TITLE)
    end = min((other.start for other in document.links_in(link.end, end)), default=end)
    yield Cell(document, min(link.end, end), end).text.strip(" :–—-)]")
    yield _title_of_entry(document, line, has_no_title=is_blank(own))


def _text_before(before: Cell, own: str) -> str:
    """Return the nearest words before a link. Each link of «Отчёты: 2024, 2025» has the same, and not its fellows."""
    document, start, end = before.content, before.start, before.end
    year = ""
    for other in reversed(document.links_in(start, end)):
        if not is_blank(document.all_text(other.start, other.end)):
            start = other.start if is_blank(own) else other.end
            break
        between = document.all_text(other.end, end)
        if not is_blank(between):
            start = other.end
            break
        if end == before.end and _YEAR.search(between):  # «Отчёт за 2024 год [здесь], за 2025 год [здесь]»
            year = between.lstrip(_AFTER_LINK)
        end = max(start, other.start)
    words = Cell(document, start, end).text.strip(_BEFORE_LINK).lstrip(_AFTER_LINK)
    return f"{words} {year}".strip(_BEFORE_LINK)


def _title_of_entry(document: Document, line: Line, *, has_no_title: bool) -> str:
    """Return the one title that a table's row or a small card has for all of its links."""
    for block in line.block.ancestors()[:_ANCESTORS]:
        if block.end - block.start > 2 * _LONGEST_TITLE:
            break
        others = [other for other in document.lines(block.start, block.end) if other.start != line.start]
        if not has_no_title:  # Two links with titles of their own do not name each other.
            others = [other for other in others if not is_link(other)]
        if titles := [other.text for other in others if not is_blank(other.text)]:
            is_card = has_no_title and len(titles) <= _MOST_TITLES_OF_AN_ENTRY and _count_documents(block) == 1
            if is_card:
                return " ".join(titles[:2]) if _goes_on(titles) else titles[0]
            return titles[0] if block.element == "tr" else ""
    return ""


def _goes_on(lines: Sequence[str]) -> bool:
    """Return whether a title takes two lines, as «ПОЛОЖЕНИЕ» over «о порядке приёма» does."""
    return len(lines) > 1 and " " not in lines[0] and (lines[1][0].islower() or lines[1].isupper())


def _count_documents(block: Block) -> int:
    hrefs = {href for href in block.hrefs if not is_stub(href) and not word_pattern("signature_link").search(href)}
    return len(set(filter(is_file_link, hrefs)) or hrefs)


def _title_above(document: Document, line: Line) -> str:
    """Return the nearest line above that says anything, unless it has a file of its own."""
    for above in lines_above(document, line.start):
        if not is_blank(above.text[:_LONGEST_TITLE]):
            return "" if is_link(above) and any(not href or is_file_link(href) for href in above.hrefs) else above.text
    return ""


def _is_first_from(document: Document, start: int, link: Link) -> bool:
    before = bisect_left(document.link_starts, link.start)
    return not before or document.links[before - 1].end <= start


def lines_above(document: Document, start: int) -> list[Line]:
    """Return the few lines above the one that starts here, the nearest first."""
    first = max(0, bisect_left(document.line_starts, start) - _LINES_ABOVE)
    return list(document.lines(document.line_starts[first], start))[::-1]


def line_at(document: Document, position: int) -> Line:
    start = document.line_starts[bisect_right(document.line_starts, position) - 1]
    return next(document.lines(start, start + 1))
