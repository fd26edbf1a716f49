"""Answers with status 200 that are not the page that was asked for. Only pages without markup are asked about."""

import re
from urllib.parse import unquote

from eduscrape.catalogue.phrases import fold, pattern
from eduscrape.markup.page import Page
from eduscrape.results.outcomes import Outcome

_ALMOST_NO_TEXT = 200
_SHORT_TEXT = 600
_FEW_LINKS = 8
_BINARY_STARTS = (
    b"%PDF",
    b"PK\x03\x04",
    b"\xd0\xcf\x11\xe0",
    b"{\\rtf",
    b"\x89PNG",
    b"GIF8",
    b"\xff\xd8\xff",
    b"\x1f\x8b",
)
_UTF_16_STARTS = (b"\xff\xfe", b"\xfe\xff")
_ELEMENT = re.compile(rb"<[a-zA-Z!]")
_REFRESH = re.compile(r"""\s*[\d.]*\s*[;,]\s*(?:url\s*=\s*)?["']?([^"']+)""", re.IGNORECASE)


def looks_like_html(body: bytes) -> bool:
    """Judge by the body, since Content-Type is often wrong in both directions."""
    if body.startswith(_UTF_16_STARTS):
        return True
    return not body[:1024].lstrip().startswith((*_BINARY_STARTS, b'{"', b'[{"')) and bool(_ELEMENT.search(body))


def has_almost_no_text(page: Page) -> bool:
    return len(page.content.all_text()) < _ALMOST_NO_TEXT


def refresh_target(page: Page) -> str | None:
    """Where an empty stub forwards its visitors. A page with content of its own is read, whatever it asks."""
    if page.refresh and not page.tags and (match := _REFRESH.match(page.refresh)) and has_almost_no_text(page):
        return page.content.absolute(match[1])
    return None


def unmask(page: Page, html: bytes) -> Outcome | None:
    """What the page says it is: an error or a challenge."""
    text = page.content.all_text()
    is_bare = len(text) < _SHORT_TEXT and len(page.content.links) < _FEW_LINKS
    headings = [fold(heading) for heading in page.headings]
    said = [*headings, fold(text)] if len(text) < _SHORT_TEXT else headings
    if any(map(pattern("disguises.not_found").search, said)):
        return Outcome.DISGUISED_NOT_FOUND
    # On a full page these words belong to a feedback form or to the news.
    said = said if is_bare else headings
    if any(map(pattern("disguises.challenge").search, said)):
        return Outcome.CAPTCHA
    if any(map(pattern("disguises.outage").search, said)):
        return Outcome.OUTAGE
    if is_bare and pattern("disguises.challenge_source").search(html.decode()):
        return Outcome.CAPTCHA
    return None


def are_same_page(first: Page, second: Page) -> bool:
    """Whether two addresses gave one page, but for a clock, a counter or the address echoed in it."""
    echoes = set(fold(unquote(f"{first.url} {second.url}")).split())
    one, other = ({w for w in fold(page.content.text).split() if w.isalpha()} - echoes for page in (first, second))
    headings = [
        [word for word in fold(" ".join(page.headings)).split() if word not in echoes] for page in (first, second)
    ]
    return headings[0] == headings[1] and len(one ^ other) <= len(one | other) // 100
