"""Is this the page that we asked for? Every answer is judged here, from its status, body, words and likeness to others.

No phrase decides alone: a page that has real content beside it is read.
"""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from urllib.parse import unquote, urlsplit

from eduscrape.audit.outcomes import Outcome
from eduscrape.catalogue.addresses import page_key, without_look_parameters
from eduscrape.catalogue.phrases import fold, is_said_in, pattern, phrase
from eduscrape.crawling.fetching.outline import Outline, outline_of
from eduscrape.crawling.sections.naming import folded_title_quality, title_quality
from eduscrape.files.decoding import decode
from eduscrape.files.urls import is_same_host, is_web_url, names_a_document
from eduscrape.layout.html.parsing import UnreadablePageError
from eduscrape.markup.page import Page
from eduscrape.markup.presence import has_markup
from eduscrape.markup.reader import read_page

# How many characters of other prose make a page real in spite of an error's words: under the title that we sought,
# under any other, and under the error's own title.
_ENOUGH_UNDER_RIGHT_TITLE, _ENOUGH, _ENOUGH_UNDER_ERROR_TITLE = 40, 300, 1500
_NO_CONTENT, _LITTLE_CONTENT, _SURELY_CONTENT = 20, 200, 20_000
_LONGEST_MESSAGE = 300
_SHORT_TEXT, _FEW_LINKS = 600, 8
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


@dataclass(frozen=True)
class Expected:
    """What is known of the page before it comes."""

    #: A page with any of these tags is real, whatever it says.
    tag_names: Container[str] = ()
    titles: Sequence[str] = ()
    #: The home page's outline. What a page shares with it is the site's template.
    template: Outline | None = None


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
        return _outcome_named_by([fold(html[:_TAIL].decode(errors="ignore"))[:_LONGEST_MESSAGE]]) or Outcome.NOT_HTML
    # With no stated length, only the document itself can show that the connection broke.
    if is_unmeasured and _OPENS_DOCUMENT.search(html) and not _CLOSES_DOCUMENT.search(html):
        return Outcome.CUT_OFF
    return Outcome.OK


def outline_if_in_doubt(page: Page, html: bytes, expected: Expected) -> Outline | None:
    """None for a page that its tags or its length show to be real, which spares building its DOM."""
    if has_markup(page, expected.tag_names) or _is_surely_content(page):
        return None
    try:
        return outline_of(html)
    except UnreadablePageError:
        return None


def check_page(page: Page, html: bytes, outline: Outline | None, expected: Expected, asked_url: str = "") -> Outcome:
    """Judge a page that arrived whole with a good status."""
    if _ends_in_crash(html):
        return Outcome.SERVER_ERROR
    if outline is None:
        return Outcome.OK
    evidence = _Evidence(page, outline, expected)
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
    """The error that the start of an HTML page names, for an answer of which we ask no more."""
    html = decode(body).utf_8
    return _Evidence(read_page(html), outline_of(html), Expected()).stated_error()


def content_frames(page: Page, outline: Outline, expected: Expected) -> list[str]:
    """The frames that stand in place of the page's content."""
    shared = expected.template.frames if expected.template else ()
    frames = [f for f in outline.frames if f not in shared and not pattern("disguises.widget_frame").search(f)]
    return frames if frames and _Evidence(page, outline, expected).content_size() < _LITTLE_CONTENT else []


def may_have_script_menu(page: Page, outline: Outline, expected: Expected) -> bool:
    """For a page that should list the sections and links to none."""
    return bool(outline.scripts) and has_little_content(page, outline, expected)


def awaits_menu(page: Page, outline: Outline) -> bool:
    """Whether a page that runs scripts has an empty menu, or asks for scripts and leads nowhere without them."""
    if not outline.scripts:
        return False
    if _links_into_site(page):
        return outline.has_empty_menu and outline.asks_for_scripts
    return outline.has_empty_menu or outline.asks_for_scripts


def has_little_content(page: Page, outline: Outline, expected: Expected, enough: int = _ENOUGH) -> bool:
    return _Evidence(page, outline, expected).content_size() < enough


def has_title(page: Page, titles: Sequence[str]) -> bool:
    parts = (part for heading in page.headings for part in (heading, *re.split(r" [-–—|:] ", heading)))
    return any(title_quality(part, titles) > 0 for part in parts)


def is_home_address(url: str, home_url: str) -> bool:
    return page_key(without_look_parameters(url)) == page_key(without_look_parameters(home_url))


def is_login_address(url: str) -> bool:
    return pattern("disguises.login_address").search(url.partition("//")[2]) is not None


def are_same_page(first: Page, second: Page) -> bool:
    """Whether two addresses gave one page, but for a clock, a counter or the address echoed in it."""
    echoes = set(fold(unquote(f"{first.url} {second.url}")).split())
    headings = [
        [word for word in fold(" ".join(page.headings)).split() if word not in echoes] for page in (first, second)
    ]
    if headings[0] != headings[1]:
        return False
    one, other = ({w for w in fold(page.content.text).split() if w.isalpha()} - echoes for page in (first, second))
    return len(one ^ other) <= len(one | other) // 100


def is_parking_page(home: Page, unknown_address: Page) -> bool:
    """Whether every address gives one page that leads nowhere in the site and does not speak as an institution."""
    prose = re.sub(r"\S+\.\w{2,}\S*", " ", home.content.all_text())  # Such a page often names the domain.
    return (
        are_same_page(home, unknown_address)
        and not _links_into_site(home)
        and not pattern("disguises.own_site").search(fold(prose))
    )


class _Evidence:
    def __init__(self, page: Page, outline: Outline, expected: Expected) -> None:
        self.page = page
        self.outline = outline
        self.template = expected.template or Outline()
        shared = set(self.template.sentences)
        folded = (fold(sentence) for sentence in outline.sentences if sentence not in shared)
        too_long = 2 * max(map(len, expected.titles), default=0)
        self.sentences = [s for s in folded if len(s) > too_long or folded_title_quality(s, expected.titles) <= 0.5]
        self._titles = expected.titles
        self._has_title_in_prose = len(self.sentences) < sum(sentence not in shared for sentence in outline.sentences)
        self.is_bare = len(page.content.links) < _FEW_LINKS and len(page.content.all_text()) < _SHORT_TEXT

    @cached_property
    def has_right_title(self) -> bool:
        return self._has_title_in_prose or has_title(self.page, self._titles)

    @cached_property
    def documents(self) -> int:
        urls = map(self.page.content.absolute, set(self.outline.links).difference(self.template.links))
        return sum(url is not None and names_a_document(url) for url in urls)

    def content_size(self, *left_out: re.Pattern[str]) -> int:
        """In characters of prose. A link to a document counts as a paragraph."""
        kept = (s for s in self.sentences if len(s) > _LONGEST_MESSAGE or not any(p.search(s) for p in left_out))
        return sum(map(len, kept)) + self.documents * _ENOUGH

    def _has_content(self, size: int, left_out: re.Pattern[str]) -> bool:
        """The first few sentences usually settle it."""
        sizes = accumulate(len(s) for s in self.sentences if not left_out.search(s))
        return any(total >= size for total in sizes) or self.content_size(left_out) >= size

    def stated_error(self) -> Outcome | None:
        headings = list(map(fold, self.page.headings))
        in_title = _outcome_named_by(headings)
        outcome = in_title or _outcome_named_by([s for s in self.sentences if len(s) <= _LONGEST_MESSAGE])
        if outcome is None:
            return None
        if outcome == Outcome.PARKED and not self.has_right_title and not _links_into_site(self.page) and in_title:
            return outcome  # A registrar's page is full of its offers.
        enough = _ENOUGH_UNDER_ERROR_TITLE if in_title else _ENOUGH
        if self.has_right_title:
            enough = _ENOUGH if in_title else _ENOUGH_UNDER_RIGHT_TITLE
        return outcome if self.content_size(*map(pattern, _stated_errors().values())) < enough else None

    def is_login_wall(self, asked_url: str) -> bool:
        was_sent_to_login = asked_url and is_login_address(self.page.url) and not is_login_address(asked_url)
        if not was_sent_to_login and not self.outline.has_password_form:
            return False
        size = self.content_size(pattern("disguises.login_words"))
        if was_sent_to_login:
            return size < _ENOUGH_UNDER_ERROR_TITLE
        if not self.has_right_title and pattern("disguises.login_words").search(fold(" ".join(self.page.headings))):
            return size < _ENOUGH
        # A box that the home page has too is a part of the template.
        return not self.template.has_password_form and size < (_NO_CONTENT if self.has_right_title else _LITTLE_CONTENT)

    def is_drawn_by_script(self) -> bool:
        outline, loading = self.outline, pattern("disguises.loading")
        if outline.frames or self._has_content(2 * _NO_CONTENT, loading) or not outline.scripts:
            return False
        if any(map(loading.search, self.sentences)):
            return True
        if any(map(pattern("disguises.mount_point").fullmatch, outline.empty_blocks)):
            return True
        if self.sentences and self.content_size() >= _NO_CONTENT:
            return False
        own_blocks = set(outline.empty_blocks).difference(self.template.empty_blocks)
        is_filled = any(re.search(rf"""["'#]{re.escape(b)}["']""", s) for b in own_blocks for s in outline.scripts)
        return is_filled or not _links_into_site(self.page)


def _is_surely_content(page: Page) -> bool:
    enough = _SURELY_CONTENT + sum(link.end - link.start for link in page.content.links)
    return len(page.content.text) > enough and len(page.content.all_text()) > enough


def _stated_errors() -> dict[Outcome, str]:
    """The key of the phrases that name each."""
    names = (key.removesuffix("_pattern") for key in phrase("disguises.says"))
    return {Outcome(name): f"disguises.says.{name}" for name in names}


def _outcome_named_by(folded: Sequence[str]) -> Outcome | None:
    lines = "\n".join(folded)
    return next((outcome for outcome, key in _stated_errors().items() if is_said_in(key, lines)), None)


def _ends_in_crash(html: bytes) -> bool:
    """Whether the site's program died before it had sent all the content. Its last words then end the page."""
    tail = html[-_TAIL:].decode(errors="ignore")
    end = _ENDS_CONTENT.search(tail)
    if not is_said_in("disguises.crash_source", tail[: end.end() + _LONGEST_MESSAGE if end else None].lower()):
        return False
    crash = pattern("disguises.crash_source").search(tail)
    if crash is None or (end and end.end() <= crash.start()):
        return False
    after = tail[crash.end() :]
    # A page that quotes such a message goes on to its end, and has no bold or styled copy of the program's own.
    return not _ENDS_CONTENT.search(after) or ("<" in crash[0] and "itemprop" not in after) or "class=" in crash[0]


def _links_into_site(page: Page) -> bool:
    own_path = urlsplit(page.url).path
    for link in page.content.links:
        url = page.content.absolute(link.href) or ""
        if not is_web_url(url) or not is_same_host(url, page.url):
            continue
        parts = urlsplit(url)
        if parts.query or parts.path not in ("/", own_path):
            return True
    return False
