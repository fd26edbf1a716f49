"""Is this the page that we asked for? Every answer is judged here, by its status, its bytes and its words."""

import re

from eduscrape.audit.outcomes import Outcome
from eduscrape.catalogue.phrases import fold, pattern
from eduscrape.crawling.fetching.evidence import (
    ENOUGH,
    LITTLE_CONTENT,
    LONGEST_MESSAGE,
    Evidence,
    Expected,
    error_named_by,
    links_into_site,
)
from eduscrape.crawling.fetching.outline import Outline, outline_of
from eduscrape.files.decoding import decode
from eduscrape.layout.html.page_source import PageSource
from eduscrape.layout.html.reader import read_html
from eduscrape.markup.page import Page
from eduscrape.markup.presence import has_markup
from eduscrape.markup.reader import read_page

_SURELY_CONTENT = 20_000
_TAIL = 16 * 1024
_BY_STATUS = {
    401: Outcome.FORBIDDEN,
    403: Outcome.FORBIDDEN,
    404: Outcome.NOT_FOUND,
    410: Outcome.NOT_FOUND,
    429: Outcome.RATE_LIMITED,
    503: Outcome.OUTAGE,
}
_BINARY_STARTS = (
    b"%PDF", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"\x89PNG", b"GIF8", b"\xff\xd8\xff", b"\x1f\x8b",
    b'{"', b'[{"',
)  # fmt: skip
_ELEMENT = re.compile(rb"<[a-zA-Z!]")
_OPENS_DOCUMENT = re.compile(rb"<(html|body)\b", re.IGNORECASE)
_CLOSES_DOCUMENT = re.compile(rb"</(html|body)\b", re.IGNORECASE)
_ENDS_CONTENT = re.compile(r"</(html|body|main)\b|<footer\b", re.IGNORECASE)


def check_status(status: int) -> Outcome:
    return Outcome.OK if 200 <= status < 300 else _BY_STATUS.get(status, Outcome.HTTP_ERROR)


def check_body(body: bytes, html: bytes, *, is_truncated: bool = False, is_unmeasured: bool = False) -> Outcome:
    """Judge by the bytes, since Content-Type is often wrong in both directions. ``html`` is the body in UTF-8."""
    if is_truncated and not _CLOSES_DOCUMENT.search(html[-30:]):
        return Outcome.CUT_OFF
    if not html or html.isspace():
        return Outcome.EMPTY
    if body[:1024].lstrip().startswith(_BINARY_STARTS):
        return Outcome.NOT_HTML
    if not _ELEMENT.search(html):  # A server's own messages often come as plain text.
        return error_named_by([fold(html[:_TAIL].decode(errors="ignore"))[:LONGEST_MESSAGE]]) or Outcome.NOT_HTML
    # With no stated length, only the document itself can show that the connection broke.
    if is_unmeasured and _OPENS_DOCUMENT.search(html) and not _CLOSES_DOCUMENT.search(html):
        return Outcome.CUT_OFF
    return Outcome.OK


def outline_if_in_doubt(page: Page, source: PageSource, expected: Expected) -> Outline | None:
    """Return None for a page that its tags or its length show to be real, whose layout may never be needed."""
    if has_markup(page, expected.tag_names) or _is_surely_content(page):
        return None
    return outline_of(source.layout)


def check_page(page: Page, html: bytes, outline: Outline | None, expected: Expected, asked_url: str = "") -> Outcome:
    """Judge a page that arrived whole with a good status."""
    if _ends_in_crash(html):
        return Outcome.SERVER_ERROR
    if outline is None:
        return Outcome.OK
    evidence = Evidence(page, outline, expected)
    if stated := evidence.stated_error():
        return stated
    if evidence.is_login_wall(asked_url):
        return Outcome.LOGIN
    if evidence.is_bare and pattern("disguises.challenge_source").search(html.decode()):
        return Outcome.CAPTCHA
    if any(buried.name in expected.tag_names for buried in page.buried):
        return Outcome.OK  # We can see what its script would write, and a finding says so.
    return Outcome.SCRIPT_DRAWN if evidence.is_drawn_by_script() else Outcome.OK


def check_stated_error(body: bytes) -> Outcome | None:
    """Return the error that the start of an HTML page names, for an answer of which we ask no more."""
    source = decode(body)
    return Evidence(read_page(source), outline_of(read_html(source)), Expected()).stated_error()


def content_frames(page: Page, outline: Outline, expected: Expected) -> list[str]:
    """Return the frames that stand in place of the page's content."""
    shared = expected.template.frames if expected.template else ()
    frames = [f for f in outline.frames if f not in shared and not pattern("disguises.widget_frame").search(f)]
    if frames and has_little_content(page, outline, expected, LITTLE_CONTENT):
        return frames
    return []


def may_have_script_menu(page: Page, outline: Outline, expected: Expected) -> bool:
    """Return whether a script may add the links, to a page that should list the sections and links to none."""
    return bool(outline.scripts) and has_little_content(page, outline, expected)


def awaits_menu(page: Page, outline: Outline) -> bool:
    """Return whether a page that runs scripts has an empty menu, or asks for scripts and leads nowhere without them."""
    if not outline.scripts:
        return False
    if links_into_site(page):
        return outline.has_empty_menu and outline.asks_for_scripts
    return outline.has_empty_menu or outline.asks_for_scripts


def has_little_content(page: Page, outline: Outline, expected: Expected, enough: int = ENOUGH) -> bool:
    return not Evidence(page, outline, expected).has_content(enough)


def _is_surely_content(page: Page) -> bool:
    enough = _SURELY_CONTENT + sum(link.end - link.start for link in page.content.links)
    return len(page.content.text) > enough and len(page.content.all_text()) > enough


def _ends_in_crash(html: bytes) -> bool:
    """Return whether the site's program died before it had sent all the content. Its last words then end the page."""
    tail = html[-_TAIL:].decode(errors="ignore")
    end = _ENDS_CONTENT.search(tail)
    last_words = pattern("disguises.crash_source", "(?-i:{0})")
    crash = last_words.search(tail, 0, end.end() + LONGEST_MESSAGE if end else len(tail))
    if crash is None or (end and end.end() <= crash.start()):
        return False
    after = tail[crash.end() :]
    # A page that quotes such a message goes on to its end, and has no bold or styled copy of the program's own.
    return not _ENDS_CONTENT.search(after) or ("<" in crash[0] and "itemprop" not in after) or "class=" in crash[0]
