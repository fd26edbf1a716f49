"""From an address to a page that was read whole, or to the reason why not."""

import re
from collections.abc import Container
from dataclasses import replace
from typing import Any
from urllib.parse import urldefrag

from scrapy.http import Response

from eduscrape.crawling.failures import NotFetched, outcome_of_status
from eduscrape.crawling.visit import Visit
from eduscrape.inputs.decoding import decode
from eduscrape.markup.parsing import TooManyTagsError, UnreadablePageError
from eduscrape.markup.presence import has_markup
from eduscrape.markup.reader import read_page
from eduscrape.navigation.addresses import page_key
from eduscrape.navigation.disguises import looks_like_html, refresh_target, unmask
from eduscrape.results.outcomes import Outcome
from eduscrape.results.pages import Fetched

_MAX_REFRESHES = 3
_OPENS_DOCUMENT = re.compile(rb"<(html|body)\b", re.IGNORECASE)
_CLOSES_DOCUMENT = re.compile(rb"</(html|body)\b", re.IGNORECASE)


async def fetch_page(visit: Visit, url: str, tag_names: Container[str] = (), **meta: Any) -> Fetched:
    """A page that holds any of ``tag_names`` is never taken for an error page in disguise."""
    for _ in range(_MAX_REFRESHES + 1):
        fetched = await _fetch(visit, urldefrag(url).url, meta)
        if not fetched.page or has_markup(fetched.page, tag_names):
            return fetched
        target = refresh_target(fetched.page)
        if not target or page_key(target) == page_key(fetched.url):
            disguise = unmask(fetched.page, fetched.html)
            return unread(fetched, disguise) if disguise else fetched
        url, meta = target, {}  # Only a redirect over HTTP may move a site to another host.
    return unread(fetched, Outcome.REDIRECT_LOOP)


def unread(fetched: Fetched, outcome: Outcome) -> Fetched:
    return replace(fetched, outcome=outcome, page=None, html=b"")


async def _fetch(visit: Visit, url: str, meta: dict[str, Any]) -> Fetched:
    if not visit.scope.contains(url):
        return Fetched(url, Outcome.OFFSITE)
    try:
        response = await visit.download(url, **meta)
    except NotFetched as failure:
        return Fetched(url, failure.outcome)
    fetched = Fetched(urldefrag(response.url).url, _outcome(response), response.status, size=len(response.body))
    if fetched.outcome != Outcome.OK:
        return fetched
    decoded = decode(response.body, (response.headers.get("Content-Type") or b"").decode("latin-1"))
    try:
        page = read_page(decoded, fetched.url, max_tags=visit.crawler.settings.getint("PAGE_MAX_TAGS"))
    except UnreadablePageError as error:
        return unread(fetched, Outcome.TOO_MANY_TAGS if isinstance(error, TooManyTagsError) else Outcome.UNPARSABLE)
    return replace(fetched, page=page, html=decoded.utf_8)


def _outcome(response: Response) -> Outcome:
    body = response.body
    if 300 <= response.status < 400 and response.headers.get("Location"):
        return Outcome.OFFSITE  # Scrapy follows every other redirect, so this one leads to file: or the like.
    if (outcome := outcome_of_status(response.status)) != Outcome.OK:
        return outcome
    if not body or body.isspace():
        return Outcome.EMPTY
    if not looks_like_html(body):
        return Outcome.NOT_HTML
    # With no stated length, only the document itself can show that the connection broke.
    if "partial" in response.flags and _OPENS_DOCUMENT.search(body) and not _CLOSES_DOCUMENT.search(body):
        return Outcome.CUT_OFF
    return Outcome.OK
