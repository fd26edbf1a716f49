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
    """Where a stub sends its visitors, which may be to itself. A page with content is read, whatever it asks."""
    if outline is None or page.tags or len(page.content.all_text()) >= _ALMOST_NO_TEXT:
        return None
    says_only_so = pattern("disguises.forwarding").search, pattern("disguises.loading").search
    is_blank = sum(len(s) for s in outline.sentences if not any(says(fold(s)) for says in says_only_so)) < _NO_CONTENT
    if (refresh := refresh_header or page.refresh) and (match := _REFRESH.match(refresh)):
        target = page.content.absolute(match[2] or match[3] or match[4] or page.url)
        if target != page.url or (is_blank and int(match[1] or 0) <= _LONGEST_RELOAD_DELAY):
            return target
    # A script that sets a cookie first is a challenge, which we do not solve.
    if is_blank and "document.cookie" not in outline.inline_code:
        targets = {match[2] for match in _SCRIPT_REDIRECT.finditer(outline.inline_code)}
        if len(targets) == 1:
            return page.content.absolute(targets.pop().replace("\\/", "/"))
    return None
