"""Whether a page that has some content of its own is still worth opening in the browser."""

import re

from eduscrape.catalogue.phrases import fold, pattern
from eduscrape.crawling.fetching.attempt import Attempt
from eduscrape.crawling.fetching.evidence import Expected
from eduscrape.crawling.fetching.outline import Outline, names_block, outline_of
from eduscrape.crawling.fetching.page_check import has_little_content
from eduscrape.crawling.sections.pagers import find_script_pager
from eduscrape.markup.page import ATTRIBUTE, Page
from eduscrape.markup.presence import has_markup

_EMPTY_LIST = re.compile(rb"<(tbody|table)\b[^<>]*>(?:\s|<!--[^<>]*-->)*</\1>", re.IGNORECASE)
_BARE_HEADER = re.compile(rb"</th>(?:\s|</t(?:r|head|body)>)*</table>", re.IGNORECASE)
_EMPTY_BLOCK = re.compile(
    rb"<(div|section|main|article|nav|header|aside|[uod]l|\w+-[\w-]+)\b[^<>]*>(?:\s|<!--[^<>]*-->)*</\1>", re.IGNORECASE
)
_CELL = re.compile(rb"<td\b", re.IGNORECASE)
_MANY_LINKS = 8
_ONE_SENTENCE = 60  # Characters.
_INTRODUCTION = 1500  # The most characters of prose that may stand over a list that is drawn.
_TEMPLATE = re.compile(rb"<[a-z][^<>]*\s(?:v-for|x-for|ng-repeat|hx-get)=", re.IGNORECASE)


def seems_drawn(fetched: Attempt, expected: Expected) -> bool:
    """Return whether a script seems to add to the page.

    The more the page says by itself, the plainer must be the place that the script fills.
    """
    page, html = fetched.page, fetched.html
    if not page or (b"<script" not in html and b"<SCRIPT" not in html):
        return False
    if _hides_an_address(page):
        return True
    outline = _outline(fetched)
    if not outline.scripts:
        return False
    if _has_place_for_script(html, outline, expected):
        return True
    return not has_markup(page, expected.tag_names) and _says_too_little(page, html, outline, expected)


def has_room_for_menu(fetched: Attempt) -> bool:
    """Return whether the page has a script and any empty block, even in its header, where a menu may be drawn."""
    return bool(_EMPTY_BLOCK.search(fetched.html) and _outline(fetched).scripts)


def says_loading(outline: Outline, expected: Expected) -> bool:
    """Return whether a short sentence that is not the site's template's says that the content is loading."""
    shared = set(expected.template.sentences) if expected.template else set()
    loading = pattern("disguises.loading")
    for sentence in outline.sentences:
        if len(sentence) < _ONE_SENTENCE and sentence not in shared and loading.match(fold(sentence)):
            return True
    return False


def offers_more_rows(fetched: Attempt) -> bool:
    """Return whether the page has a «Показать ещё» that a script works."""
    label = find_script_pager(fetched, lambda layout: [block for block in layout.blocks if block.get(ATTRIBUTE)])
    return pattern("navigation.show_more").fullmatch(fold(label or "")) is not None


def _outline(fetched: Attempt) -> Outline:
    if fetched.outline:
        return fetched.outline
    layout = fetched.layout()
    return outline_of(layout) if layout else Outline()


def _hides_an_address(page: Page) -> bool:
    """Return whether a notice stands where a script writes an e-mail address."""
    return pattern("values.cloak").search(fold(page.content.text)) is not None


def _has_place_for_script(html: bytes, outline: Outline, expected: Expected) -> bool:
    """Return whether the page has a place that is plainly left for a script to fill."""
    if says_loading(outline, expected) or _EMPTY_LIST.search(html) or _TEMPLATE.search(html):
        return True
    for block in outline.own_empty_blocks(expected.template):
        if pattern("disguises.mount_point").fullmatch(block):
            return True
        if names_block(outline.inline_code, block):
            return True
    return False


def _says_too_little(page: Page, html: bytes, outline: Outline, expected: Expected) -> bool:
    """Return whether an unmarked page is too short to be whole. One with an empty block may be longer."""
    may_introduce_list = expected.template and outline.own_empty_blocks(expected.template) and not _CELL.search(html)
    if may_introduce_list and has_little_content(page, outline, expected, _INTRODUCTION):
        return True
    template = expected.template or Outline()
    own_links = set(outline.links).difference(template.links)
    if outline.empty_blocks or _EMPTY_BLOCK.search(html) or _BARE_HEADER.search(html):
        return len(own_links) < _MANY_LINKS and has_little_content(page, outline, expected)
    return not own_links and has_little_content(page, outline, expected, _ONE_SENTENCE)
