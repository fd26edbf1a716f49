"""From an address to a page that was read whole, or to the reason why not."""

from dataclasses import replace
from functools import partial
from typing import Any
from urllib.parse import urldefrag

from scrapy.http import Response

from eduscrape.audit.outcomes import Outcome
from eduscrape.catalogue.addresses import place_key
from eduscrape.crawling.fetching.attempt import Attempt
from eduscrape.crawling.fetching.client_redirects import client_redirect_target
from eduscrape.crawling.fetching.download_errors import NotFetched
from eduscrape.crawling.fetching.evidence import Expected, is_login_address
from eduscrape.crawling.fetching.page_check import check_body, check_page, check_status, outline_if_in_doubt
from eduscrape.crawling.fetching.visit import Visit
from eduscrape.files.decoding import Decoded, decode
from eduscrape.layout.html.page_source import PageSource
from eduscrape.layout.html.parsing import TooManyTagsError, UnreadablePageError
from eduscrape.markup.reader import read_page

SCRIPT_COOKIE = b"document.cookie"
#: The flag of a response that is a local file without its server code.
UNRUN_CODE = "unrun_code"
_MAX_CLIENT_REDIRECTS = 3
_MAX_SCRIPT_BYTES = 512 * 1024
_LONGEST_STUB = 200
_NOTHING_EXPECTED = Expected()


async def fetch_page(visit: Visit, url: str, expected: Expected = _NOTHING_EXPECTED, **meta: Any) -> Attempt:
    """Return the judged page at an address, after any redirects by a meta refresh or a script."""
    asked = url
    for _ in range(_MAX_CLIENT_REDIRECTS + 1):
        fetched, refresh = await _fetch(visit, urldefrag(url).url, meta)
        if not fetched.page or not isinstance(fetched.body, PageSource):
            return fetched
        fetched.outline = outline_if_in_doubt(fetched.page, fetched.body, expected)
        outcome = check_page(fetched.page, fetched.html, fetched.outline, expected, asked)
        if outcome == Outcome.CAPTCHA and visit.renderer and not _is_real_challenge(fetched, expected):
            return _with_outcome(fetched, Outcome.SCRIPT_DRAWN)  # Only the browser can set the cookie.
        target = client_redirect_target(fetched.page, fetched.outline, refresh)
        if target is None:
            return _with_outcome(fetched, outcome)
        url, meta = target, {}  # Only a redirect over HTTP may move a site to another host.
    return as_unread(fetched, Outcome.REDIRECT_LOOP if outcome in (Outcome.OK, Outcome.SCRIPT_DRAWN) else outcome)


def _with_outcome(fetched: Attempt, outcome: Outcome) -> Attempt:
    if outcome == Outcome.OK:
        return fetched
    if outcome == Outcome.SCRIPT_DRAWN:
        return replace(as_unread(fetched, outcome), shell=fetched)
    return as_unread(fetched, outcome)


def _is_real_challenge(fetched: Attempt, expected: Expected) -> bool:
    """Return whether a page that was taken for a captcha shows any sign of one but a script that sets a cookie."""
    assert fetched.page
    html = fetched.html.replace(SCRIPT_COOKIE, b"")
    return check_page(fetched.page, html, fetched.outline, expected) == Outcome.CAPTCHA


async def fetch_text(visit: Visit, url: str) -> str:
    """Return a script or a fragment of a page, or nothing if it cannot be had."""
    try:
        response = await visit.download(url, dont_retry=True, download_maxsize=_MAX_SCRIPT_BYTES)
    except NotFetched:
        return ""
    if check_status(response.status) != Outcome.OK or len(response.body) > _MAX_SCRIPT_BYTES:
        return ""
    return _decoded(response).utf_8.decode()


def as_unread(fetched: Attempt, outcome: Outcome) -> Attempt:
    return replace(fetched, outcome=outcome, page=None, body=None, outline=None)


async def _fetch(visit: Visit, url: str, meta: dict[str, Any]) -> tuple[Attempt, str | None]:
    """Return the page, and its ``Refresh`` header."""
    if not visit.scope.contains(url):
        return Attempt(url, Outcome.OFFSITE), None
    download = partial(_download, visit, url, meta)
    try:
        if visit.keep_files:
            response = await visit.keep_files(url, download)
        else:
            response = await download()
    except NotFetched as failure:
        to_login = failure.outcome == Outcome.OFFSITE and is_login_address(failure.url) and not is_login_address(url)
        return Attempt(url, Outcome.LOGIN if to_login else failure.outcome), None
    refresh = (response.headers.get("Refresh") or b"").decode("utf-8", "replace") or None
    return _read(response, visit.crawler.settings.getint("PAGE_MAX_TAGS"), has_refresh=refresh is not None), refresh


async def _download(visit: Visit, url: str, meta: dict[str, Any]) -> Response:
    response = await visit.download(url, **meta)
    if _was_cookie_redirect(url, response):
        return await visit.download(url, **meta)
    return response


def _was_cookie_redirect(url: str, response: Response) -> bool:
    """Return whether the site sent us to another page with a cookie. The next request then often gets the page."""
    stays = place_key(response.url) == place_key(url)
    return not stays and response.request is not None and response.request.meta.get("redirect_set_cookie", False)


def _read(response: Response, max_tags: int, *, has_refresh: bool) -> Attempt:
    fetched = Attempt(urldefrag(response.url).url, check_status(response.status), response.status)
    fetched.size = len(response.body)
    if 300 <= response.status < 400 and response.headers.get("Location"):
        # Scrapy follows every other redirect, so this one leads to file: or the like.
        return as_unread(fetched, Outcome.OFFSITE)
    if fetched.outcome != Outcome.OK:
        return fetched
    decoded = _decoded(response)
    outcome = check_body(
        response.body,
        decoded.utf_8,
        is_truncated="truncated" in response.flags,
        is_unmeasured="partial" in response.flags,
    )
    only_forwards = has_refresh and outcome in (Outcome.EMPTY, Outcome.NOT_HTML) and fetched.size < _LONGEST_STUB
    if outcome != Outcome.OK and not only_forwards:
        return as_unread(fetched, outcome)
    try:
        page = read_page(decoded, fetched.url, max_tags=max_tags)
    except TooManyTagsError:
        return as_unread(fetched, Outcome.TOO_MANY_TAGS)
    except UnreadablePageError:
        return as_unread(fetched, Outcome.UNPARSABLE)
    source = PageSource(decoded, fetched.url)
    return replace(fetched, page=page, body=source, has_unrun_code=UNRUN_CODE in response.flags)


def _decoded(response: Response) -> Decoded:
    return decode(response.body, (response.headers.get("Content-Type") or b"").decode("latin-1"))
