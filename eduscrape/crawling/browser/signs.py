"""Whether a page that has some content of its own is still worth opening in the browser."""

import re
from contextlib import suppress

from eduscrape.catalogue.phrases import fold, pattern
from eduscrape.crawling.fetching.outline import Outline, outline_of
from eduscrape.crawling.fetching.page_check import Expected, has_little_content
from eduscrape.crawling.sections.pagers import find_script_pager
from eduscrape.layout.html.parsing import UnreadablePageError
from eduscrape.markup.page import Page
from eduscrape.markup.presence import has_markup

_EMPTY_LIST = re.compile(rb"<(tbody|table)\b[^<>]*>(?:\s|<!--[^<>]*-->)*</\1>", re.IGNORECASE)
_BARE_HEADER = re.compile(rb"</th>(?:\s|</t(?:r|head|body)>)*</table>", re.IGNORECASE)
_EMPTY_BLOCK = re.compile(
    rb"<(div|section|main|article|nav|header|aside|[uod]l|\w+-[\w-]+)\b[^<>]*>(?:\s|<!--[^<>]*-->)*</\1>", re.IGNORECASE
)
_CELL = re.compile(rb"<td\b", re.IGNORECASE)
_ONE_SENTENCE, _MANY_LINKS = 60, 8
_INTRODUCTION = 1500  # The most characters of prose that may stand over a list that is drawn.
_TEMPLATE = re.compile(rb"<[a-z][^<>]*\s(?:v-for|x-for|ng-repeat|hx-get)=", re.IGNORECASE)


def seems_drawn(page: Page, html: bytes, outline: Outline | None, expected: Expected) -> bool:
    """It needs a script that may draw. The more a page says, the plainer must be the place that the script fills."""
    if b"<script" not in html and b"<SCRIPT" not in html:
        return False
    if _hides_an_address(page):
        return True
    with suppress(UnreadablePageError):
        outline = outline or outline_of(html)
        if not outline.scripts:
            return False
        if says_loading(outline, expected) or _EMPTY_LIST.search(html) or _TEMPLATE.search(html):
            return True
        template = expected.template or Outline()
        own_blocks = set(outline.empty_blocks).difference(template.empty_blocks)
        if any(map(pattern("disguises.mount_point").fullmatch, own_blocks)):
            return True
        if any(re.search(rf"""["'#]{re.escape(block)}["']""", outline.inline_code) for block in own_blocks):
            return True
        if has_markup(page, expected.tag_names):
            return False
        if (
            own_blocks
            and expected.template
            and not _CELL.search(html)
            and has_little_content(page, outline, expected, _INTRODUCTION)
        ):
            return True
        links = len(set(outline.links).difference(template.links))
        if outline.empty_blocks or _EMPTY_BLOCK.search(html) or _BARE_HEADER.search(html):
            return links < _MANY_LINKS and has_little_content(page, outline, expected)
        return not links and has_little_content(page, outline, expected, _ONE_SENTENCE)
    return False


def has_room_for_menu(html: bytes) -> bool:
    """For a page that should name the sections and does not, any empty block is sign enough, in its header too."""
    with suppress(UnreadablePageError):
        return bool(_EMPTY_BLOCK.search(html) and outline_of(html).scripts)
    return False


def says_loading(outline: Outline, expected: Expected) -> bool:
    shared = set(expected.template.sentences if expected.template else ())
    short = (
        fold(sentence) for sentence in outline.sentences if len(sentence) < _ONE_SENTENCE and sentence not in shared
    )
    return any(map(pattern("disguises.loading").match, short))


def offers_more_rows(page: Page, html: bytes) -> bool:
    with suppress(UnreadablePageError):
        label = find_script_pager(page, html, lambda dom: dom.root.xpath("//*[@itemprop]"))
        return pattern("navigation.show_more").fullmatch(fold(label or "")) is not None
    return False


def _hides_an_address(page: Page) -> bool:
    """Whether a notice stands where a script writes an e-mail address."""
    return pattern("values.cloak").search(fold(page.content.text)) is not None
