"""The links from a list of people that lacks their details to a page about each."""

import re
from collections.abc import Iterator, Sequence

from eduscrape.audit.section_pages import Fetched
from eduscrape.crawling.sections.menus import LONGEST_TEASER, pieces_of, says_nothing
from eduscrape.layout.cells import Block
from eduscrape.layout.document import Document
from eduscrape.layout.frame import Template
from eduscrape.layout.ranges import Ranges
from eduscrape.unmarked.text.shapes import is_person

_ENOUGH_DETAILS, _CARD_DEPTH = 2, 4


def person_links(fetched: Fetched, details: Sequence[str], template: Template) -> Iterator[tuple[str, str]]:
    """Yield the address and the name of each person who has a link, unless the list gives the details itself."""
    layout = fetched.layout()
    if not layout:
        return
    cells = fetched.own_content(layout, template)
    text = " ".join(cell.text for cell in cells).lower()
    if sum(bool(re.search(detail, text)) for detail in details) >= _ENOUGH_DETAILS:
        return
    own = Ranges(cells)
    for link in layout.blocks:
        name = _name_of(link, layout) if link.element == "a" and own.holds(link.start, link.end) else None
        if name and (url := layout.absolute(link.get("href"))):
            yield url, name


def _name_of(link: Block, layout: Document) -> str | None:
    """Return the name in a link's text or, for a «Подробнее», the only name in the card round it."""
    for block in link.ancestors()[: _CARD_DEPTH if says_nothing(link.text) else 1]:
        if block.end - block.start > LONGEST_TEASER:
            break
        texts = {block.text, *pieces_of(block, layout)}
        if names := sorted(filter(is_person, texts), key=len):
            return names[-1] if all(name in names[-1] for name in names) else None
    return None
