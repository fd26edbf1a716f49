"""Links to files of which neither their own text nor the text round them says what the file is."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, partial

from eduscrape.catalogue.model import Section
from eduscrape.catalogue.phrases import fold
from eduscrape.extract.filler import is_dummy_link
from eduscrape.files.urls import is_file_link, names_a_document
from eduscrape.layout.cells import Block, Cell, Line
from eduscrape.layout.document import Document
from eduscrape.layout.text import Link, PageText
from eduscrape.unmarked.candidates.links import line_at, lines_above
from eduscrape.unmarked.text.words import word_pattern

_WORD = re.compile(r"[^\W\d_]+")
_LONGEST_BLANK, _LONGEST_ENTRY = 80, 600
_RangeTells = Callable[[int, int], bool]


def may_be_unexplained(content: PageText, link: Link) -> bool:
    """Whether it leads to a file, and its own text says nothing."""
    if link.end - link.start > _LONGEST_BLANK or "." not in link.href[-6:] + link.href.partition("?")[0][-6:]:
        return False
    if _tells(content.text[link.start : link.end]) or _tells(link.title) or is_dummy_link(link.href):
        return False
    url = content.absolute(link.href) or ""
    return names_a_document(url) and not word_pattern("signature_link").search(url)


def unexplained_links(document: Document, content: Sequence[Cell], section: Section) -> Iterator[Link]:
    # Thousands of links may share one line or row, which must be read only once.
    range_tells = cache(lambda start, end: _tells(Cell(document, start, end).text))
    for part in content:
        is_under_title = cache(partial(_is_under_title, document, part, section, range_tells))
        links = document.links_in(part.start, part.end)
        blank = [link for link in links if may_be_unexplained(document, link)]
        # An icon beside a titled link to the same file needs no title.
        seen = {link.href for link in set(links).difference(blank)}
        for link in blank:
            if link.href in seen:
                continue
            seen.add(link.href)
            line = line_at(document, link.start)
            if range_tells(line.start, line.end) or is_under_title(line.start):
                continue
            if not any(_is_titled_entry(block, link, section, range_tells) for block in line.block.ancestors()):
                yield link


def _is_under_title(document: Document, part: Cell, section: Section, range_tells: _RangeTells, start: int) -> bool:
    """A title over several bare links, such as the pages of one scan, stands for them all. The page's own does not."""
    above = [line for line in lines_above(document, start) if line.start >= part.start]
    title = next((line for line in above if range_tells(line.start, line.end)), None)
    return title is not None and not _heads_page(title, section) and not any(map(is_file_link, title.hrefs))


def _is_titled_entry(block: Block, link: Link, section: Section, range_tells: _RangeTells) -> bool:
    """A table's row, or a small card with this one link."""
    if block.element == "tr":
        return range_tells(block.start, block.end)
    if block.end - block.start > _LONGEST_ENTRY or set(filter(is_file_link, block.hrefs)) != {link.href}:
        return False
    assert isinstance(block.content, Document)
    return any(
        _tells(line.text) and not _heads_page(line, section) for line in block.content.lines(block.start, block.end)
    )


def _heads_page(line: Line, section: Section) -> bool:
    return line.block.heading_level == 1 or fold(line.text) in section.folded_names


def _tells(text: str) -> bool:
    """«Скачать (PDF)» and «scan_0012.jpg» do not."""
    return not all(_is_blank(word[0]) for word in _WORD.finditer(text))


@lru_cache(maxsize=4096)
def _is_blank(word: str) -> bool:
    return any(word_pattern(key).fullmatch(fold(word)) for key in ("blank_title", "blank_name"))
