"""Blank pages that forward the visitor, by a ``Refresh`` header, a meta refresh or a line of script."""

import re

from eduscrape.catalogue.phrases import fold, pattern
from eduscrape.crawling.fetching.outline import Outline
from eduscrape.markup.page import Page

_ALMOST_NO_TEXT, _NO_CONTENT = 200, 20
_LONGEST_RELOAD_DELAY = 10
# The HTML standard's "shared declarative refresh steps".
_REFRESH = re.compile(r"""\s*(\d{0,9})[\d.]*\s*[;,]?\s*(?:url\s*=\s*)?(?:"([^"]*)|'([^']*)|(.*))""", re.I | re.DOTALL)
_SCRIPT_REDIRECT = re.compile(
    r"""\blocation(?:(?:\.href)?\s*=|\.(?:replace|assign)\s*\()\s*(["'`])([^"'`]+)\1(?!\s*\+)"""
)


def client_redirect_target(page: Page, outline: Outline | None, refresh_header: str | None) -> str | None:
    """Return where a stub sends its visitors, which may be to itself. A page with content is read, whatever it asks."""
    if outline is None or page.tags or len(page.content.all_text()) >= _ALMOST_NO_TEXT:
        return None
    is_blank = _is_blank(outline)
    target = _refresh_target(page, refresh_header or page.refresh, is_blank=is_blank)
    if target is None and is_blank:
        return _script_target(page, outline.inline_code)
    return target


def _is_blank(outline: Outline) -> bool:
    """Return whether the page says nothing but that it is loading or forwarding."""
    size = 0
    for sentence in outline.sentences:
        folded = fold(sentence)
        if not pattern("disguises.forwarding").search(folded) and not pattern("disguises.loading").search(folded):
            size += len(sentence)
    return size < _NO_CONTENT


def _refresh_target(page: Page, refresh: str | None, *, is_blank: bool) -> str | None:
    match = _REFRESH.match(refresh) if refresh else None
    if not match:
        return None
    target = page.content.absolute(match[2] or match[3] or match[4] or page.url)
    reloads_soon = is_blank and int(match[1] or 0) <= _LONGEST_RELOAD_DELAY
    return target if target != page.url or reloads_soon else None


def _script_target(page: Page, code: str) -> str | None:
    if "document.cookie" in code:  # A script that sets a cookie first is a challenge, which we do not solve.
        return None
    targets = {match[2] for match in _SCRIPT_REDIRECT.finditer(code)}
    if len(targets) != 1:
        return None
    return page.content.absolute(targets.pop().replace("\\/", "/"))
