"""From an address to a page that was read whole, or to the reason why not."""

from dataclasses import replace
from functools import partial
from typing import Any
from urllib.parse import urldefrag

from scrapy.http import Response

from eduscrape.audit.outcomes import Outcome
from eduscrape.catalogue.addresses import page_key
from eduscrape.crawling.fetching.attempt import Attempt
from eduscrape.crawling.fetching.client_redirects import client_redirect_target
from eduscrape.crawling.fetching.download_errors import NotFetched
from eduscrape.crawling.fetching.page_check import (
    Expected,
    check_body,
    check_page,
    check_status,
    is_login_address,
    outline_if_in_doubt,
)
from eduscrape.crawling.fetching.visit import Visit
from eduscrape.files.decoding import decode
from eduscrape.layout.html.parsing import TooManyTagsError, UnreadablePageError
from eduscrape.markup.reader import read_page

SCRIPT_COOKIE = b"document.cookie"
#: The flag of a response that is a local file without its server code.
UNRUN_CODE = "unrun_code"
_MAX_CLIENT_REDIRECTS = 3
_MAX_SCRIPT_BYTES = 512 * 1024
_NOTHING_EXPECTED = Expected()


async def fetch_page(visit: Visit, url: str, expected: Expected = _NOTHING_EXPECTED, **meta: Any) -> Attempt:
    """Follow client-side redirects (a meta refresh or a script), and judge the page that they end at."""
    asked = url
    for _ in range(_MAX_CLIENT_REDIRECTS + 1):
        fetched, refresh = await _fetch(visit, urldefrag(url).url, meta)
        if not (page := fetched.page):
            return fetched
        outline = fetched.outline = outline_if_in_doubt(page, fetched.html, expected)
        outcome = check_page(page, fetched.html, outline, expected, asked)
        target = client_redirect_target(page, outline, refresh)
        if outcome == Outcome.CAPTCHA and visit.renderer and not is_real_challenge(fetched, expected):
            outcome, target = Outcome.SCRIPT_DRAWN, None  # Only the browser can set the cookie.
        if target is None and outcome == Outcome.SCRIPT_DRAWN:
            return replace(as_unread(fetched, outcome), shell=fetched)
        if target is None:
            return fetched if outcome == Outcome.OK else as_unread(fetched, outcome)
        url, meta = target, {}  # Only a redirect over HTTP may move a site to another host.
    return as_unread(fetched, Outcome.REDIRECT_LOOP if outcome in (Outcome.OK, Outcome.SCRIPT_DRAWN) else outcome)


def is_real_challenge(fetched: Attempt, expected: Expected) -> bool:
    """Whether a page that was taken for a captcha shows any other sign of one than a script that sets a cookie."""
    assert fetched.page
    html = fetched.html.replace(SCRIPT_COOKIE, b"")
    return check_page(fetched.page, html, fetched.outline, expected) == Outcome.CAPTCHA


async def fetch_text(visit: Visit, url: str) -> str:
    """A script or a fragment of a page, or nothing if it cannot be had."""
    try:
        response = await visit.download(url, dont_retry=True, download_maxsize=_MAX_SCRIPT_BYTES)
    except NotFetched:
        return ""
    if check_status(response.status) != Outcome.OK or len(response.body) > _MAX_SCRIPT_BYTES:
        return ""
    return decode(response.body, (response.headers.get("Content-Type") or b"").decode("latin-1")).utf_8.decode()


def as_unread(fetched: Attempt, outcome: Outcome) -> Attempt:
    return replace(fetched, outcome=outcome, page=None, body=None, outline=None)


async def _fetch(visit: Visit, url: str, meta: dict[str, Any]) -> tuple[Attempt, str | None]:
    """The page, and its ``Refresh`` header."""
    if not visit.scope.contains(url):
        return Attempt(url, Outcome.OFFSITE), None
    download = partial(_download, visit, url, meta)
    try:
        response = await (visit.keep_files(url, download) if visit.keep_files else download())
    except NotFetched as failure:
        to_login = failure.outcome == Outcome.OFFSITE and is_login_address(failure.url) and not is_login_address(url)
        return Attempt(url, Outcome.LOGIN if to_login else failure.outcome), None
    refresh = (response.headers.get("Refresh") or b"").decode("utf-8", "replace") or None
    return _read(response, visit.crawler.settings.getint("PAGE_MAX_TAGS"), has_refresh=refresh is not None), refresh


async def _download(visit: Visit, url: str, meta: dict[str, Any]) -> Response:
    response = await visit.download(url, **meta)
    return await visit.download(url, **meta) if _was_cookie_redirect(url, response) else response


def _was_cookie_redirect(url: str, response: Response) -> bool:
    """Some sites answer a first visit with a cookie and a redirect to another page, and the next with the page."""
    stays = page_key(response.url).rstrip("/") == page_key(url).rstrip("/")
    return not stays and response.request is not None and response.request.meta.get("redirect_set_cookie", False)


def _read(response: Response, max_tags: int, *, has_refresh: bool) -> Attempt:
    fetched = Attempt(urldefrag(response.url).url, check_status(response.status), response.status)
    fetched.size = len(response.body)
    if 300 <= response.status < 400 and response.headers.get("Location"):
        return as_unread(
            fetched, Outcome.OFFSITE
        )  # Scrapy follows every other redirect: this leads to file: or the like.
    if fetched.outcome != Outcome.OK:
        return fetched
    decoded = decode(response.body, (response.headers.get("Content-Type") or b"").decode("latin-1"))
    outcome = check_body(
        response.body,
        decoded.utf_8,
        is_truncated="truncated" in response.flags,
        is_unmeasured="partial" in response.flags,
    )
    if outcome != Outcome.OK and not (
        has_refresh and outcome in (Outcome.EMPTY, Outcome.NOT_HTML) and fetched.size < 200
    ):
        return as_unread(fetched, outcome)
    try:
        page = read_page(decoded, fetched.url, max_tags=max_tags)
    except UnreadablePageError as error:
        return as_unread(fetched, Outcome.TOO_MANY_TAGS if isinstance(error, TooManyTagsError) else Outcome.UNPARSABLE)
    return replace(fetched, page=page, body=decoded, has_unrun_code=UNRUN_CODE in response.flags)
