"""What a page's own words show it to be: an error in disguise, a login wall, or a shell for a script to fill.

No phrase decides alone: a page that has real content beside it is read.
"""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from urllib.parse import urlsplit

from eduscrape.audit.outcomes import Outcome
from eduscrape.catalogue.phrases import fold, pattern, phrase
from eduscrape.crawling.fetching.outline import Outline, names_block
from eduscrape.crawling.sections.naming import folded_title_quality, title_quality
from eduscrape.files.urls import is_same_host, is_web_url, names_a_document
from eduscrape.markup.page import Page

# How many characters of other prose make a page real in spite of an error's words: under the title that we sought,
# under any other, and under the error's own title.
_ENOUGH_UNDER_RIGHT_TITLE, ENOUGH, _ENOUGH_UNDER_ERROR_TITLE = 40, 300, 1500
_NO_CONTENT, LITTLE_CONTENT = 20, 200
LONGEST_MESSAGE = 300
_SHORT_TEXT, _FEW_LINKS = 600, 8


@dataclass(frozen=True)
class Expected:
    """What is known of the page before it comes."""

    #: A page with any of these tags is real, whatever it says.
    tag_names: Container[str] = ()
    titles: Sequence[str] = ()
    #: The home page's outline. What a page shares with it is the site's template.
    template: Outline | None = None


class Evidence:
    def __init__(self, page: Page, outline: Outline, expected: Expected) -> None:
        self._page = page
        self._outline = outline
        self._template = expected.template or Outline()
        self._titles = expected.titles
        shared = set(self._template.sentences)
        self._own_sentences = [sentence for sentence in outline.sentences if sentence not in shared]

    @property
    def is_bare(self) -> bool:
        content = self._page.content
        return len(content.links) < _FEW_LINKS and len(content.all_text()) < _SHORT_TEXT

    def has_content(self, enough: int, *left_out: re.Pattern[str]) -> bool:
        """Return whether it has so many characters of prose, apart from messages that match these patterns."""
        size = 0
        for sentence in self._prose():
            if len(sentence) > LONGEST_MESSAGE or not any(words.search(sentence) for words in left_out):
                size += len(sentence)
            if size >= enough:
                return True
        return size + self._document_count * ENOUGH >= enough  # A link to a document counts as a paragraph.

    def stated_error(self) -> Outcome | None:
        """Return the error that the page names, unless it has enough else to say."""
        in_title = error_named_by([fold(heading) for heading in self._page.headings])
        if in_title == Outcome.PARKED and not self._has_right_title and not links_into_site(self._page):
            return in_title  # A registrar's page is full of its offers.
        if self.has_content(_ENOUGH_UNDER_ERROR_TITLE if in_title else ENOUGH, *_error_patterns().values()):
            return None
        error = in_title or error_named_by([text for text in self._prose() if len(text) <= LONGEST_MESSAGE])
        if error and self._has_right_title:
            enough = ENOUGH if in_title else _ENOUGH_UNDER_RIGHT_TITLE
            return None if self.has_content(enough, *_error_patterns().values()) else error
        return error

    def is_login_wall(self, asked_url: str) -> bool:
        login_words = pattern("disguises.login_words")
        if asked_url and is_login_address(self._page.url) and not is_login_address(asked_url):
            return not self.has_content(_ENOUGH_UNDER_ERROR_TITLE, login_words)
        if not self._outline.has_password_form:
            return False
        if not self._has_right_title and login_words.search(fold(" ".join(self._page.headings))):
            return not self.has_content(ENOUGH, login_words)
        if self._template.has_password_form:  # A box that the home page has too is a part of the template.
            return False
        return not self.has_content(_NO_CONTENT if self._has_right_title else LITTLE_CONTENT, login_words)

    def is_drawn_by_script(self) -> bool:
        outline, loading = self._outline, pattern("disguises.loading")
        if outline.frames or self.has_content(2 * _NO_CONTENT, loading) or not outline.scripts:
            return False
        if any(loading.search(sentence) for sentence in self._prose()):
            return True
        if any(pattern("disguises.mount_point").fullmatch(name) for name in outline.empty_blocks):
            return True
        if self.has_content(_NO_CONTENT):
            return False
        return self._script_names_an_empty_block() or not links_into_site(self._page)

    def _script_names_an_empty_block(self) -> bool:
        code = "\n".join(self._outline.scripts)
        return any(names_block(code, name) for name in self._outline.own_empty_blocks(self._template))

    def _prose(self) -> Iterator[str]:
        """Yield its own sentences, folded, without the title that we sought."""
        for sentence in self._own_sentences:
            folded = fold(sentence)
            if not self._is_title(folded):
                yield folded

    def _is_title(self, folded: str) -> bool:
        too_long = 2 * max(map(len, self._titles), default=0)
        return len(folded) <= too_long and folded_title_quality(folded, self._titles) > 0.5

    @cached_property
    def _has_right_title(self) -> bool:
        in_prose = any(self._is_title(fold(sentence)) for sentence in self._own_sentences)
        return in_prose or has_title(self._page, self._titles)

    @cached_property
    def _document_count(self) -> int:
        hrefs = set(self._outline.links).difference(self._template.links)
        return sum(names_a_document(self._page.content.absolute(href) or "") for href in hrefs)


def error_named_by(folded: Sequence[str]) -> Outcome | None:
    """Return the first kind of error that any of these texts speaks of."""
    for outcome, words in _error_patterns().items():
        if any(words.search(text) for text in folded):
            return outcome
    return None


def has_title(page: Page, titles: Sequence[str]) -> bool:
    for heading in page.headings:
        parts = [heading, *re.split(r" [-–—|:] ", heading)]
        if any(title_quality(part, titles) > 0 for part in parts):
            return True
    return False


def is_login_address(url: str) -> bool:
    return pattern("disguises.login_address").search(url.partition("//")[2]) is not None


def links_into_site(page: Page) -> bool:
    """Return whether the page links to any page of its site but itself and the home page."""
    own_path = urlsplit(page.url).path
    for link in page.content.links:
        url = page.content.absolute(link.href) or ""
        if not is_web_url(url) or not is_same_host(url, page.url):
            continue
        parts = urlsplit(url)
        if parts.query or parts.path not in ("/", own_path):
            return True
    return False


@cache
def _error_patterns() -> dict[Outcome, re.Pattern[str]]:
    names = [key.removesuffix("_pattern") for key in phrase("disguises.says")]
    return {Outcome(name): pattern(f"disguises.says.{name}") for name in names}
