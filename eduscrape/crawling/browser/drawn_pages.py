"""From a page as it was sent to the page that a visitor sees. Without the browser, nothing here changes a page."""

from dataclasses import replace
from functools import partial
from urllib.parse import urldefrag

from eduscrape.audit.outcomes import NO_SUCH_PAGE, Outcome
from eduscrape.audit.section_pages import Drawing
from eduscrape.catalogue.addresses import route_of
from eduscrape.crawling.browser.routes import split_presses
from eduscrape.crawling.browser.signs import offers_more_rows, says_loading, seems_drawn
from eduscrape.crawling.browser.snapshot import Order, Snapshot
from eduscrape.crawling.fetching.attempt import Attempt
from eduscrape.crawling.fetching.download_errors import GIVEN_UP, NotFetched
from eduscrape.crawling.fetching.fetch import SCRIPT_COOKIE, as_unread, fetch_page
from eduscrape.crawling.fetching.page_check import Expected, check_page, has_title, outline_if_in_doubt
from eduscrape.crawling.fetching.visit import Visit
from eduscrape.files.decoding import UTF_8, Decoded
from eduscrape.layout.html.parsing import UnreadablePageError
from eduscrape.markup.presence import has_markup
from eduscrape.markup.reader import read_page


async def fetch_drawn(visit: Visit, url: str, expected: Expected) -> Attempt:
    return await drawn_if_needed(visit, await fetch_page(visit, url, expected), expected, url)


async def drawn_if_needed(
    visit: Visit, fetched: Attempt, expected: Expected, asked_url: str = "", *, unfolds: bool = True
) -> Attempt:
    """``unfolds`` says whether the rows behind «Показать ещё» are wanted."""
    if not visit.renderer or not (page := (fetched.shell or fetched).page):
        return fetched
    route = route_of(asked_url)
    is_needed = (
        fetched.shell
        or route
        or seems_drawn(page, fetched.html, fetched.outline, expected)
        or (unfolds and offers_more_rows(page, fetched.html))
    )
    return await drawn(visit, fetched, expected, route, unfolds=unfolds) if is_needed else fetched


async def drawn(visit: Visit, fetched: Attempt, expected: Expected, route: str = "", *, unfolds: bool) -> Attempt:
    """The page after its scripts have run. One that could be read as it was sent is not lost if the browser fails."""
    sent = fetched.shell or fetched
    if not visit.renderer or not (source := sent.source()):
        return fetched
    url, presses = split_presses(sent.url + route)
    order = Order(url, source, presses, unfolds, partial(_is_blank, visit, expected))
    try:
        snapshot = await visit.once(
            ("drawn", url, presses, unfolds, hash(source.utf_8)), partial(visit.renderer.draw, visit, order)
        )
    except NotFetched as failure:
        return _not_drawn(fetched, Drawing(failure.outcome), route)
    is_shell = fetched.shell is not None
    # A script has gone on to another page, or got this one with a cookie, and the page that it got is the robot's.
    if snapshot.document_url != sent.url or (is_shell and not route and SCRIPT_COOKIE in source.utf_8):
        fetched = await fetch_page(visit, snapshot.document_url, expected)
        sent, is_shell = fetched.shell or fetched, fetched.shell is not None
        if not sent.page:
            return fetched
    elif presses and _address(snapshot.url) == url:  # The view has no address of its own.
        snapshot = replace(snapshot, url=sent.url + route)
    shown = _judged(_read(visit, snapshot.url, snapshot.html, expected), snapshot)
    drawing = Drawing(shown.outcome, None, snapshot.failed, snapshot.refused, snapshot.more_left)
    if shown.outcome in NO_SUCH_PAGE and not (sent.page and has_markup(sent.page, expected.tag_names)):
        return replace(as_unread(sent, shown.outcome), drawing=drawing)
    if not shown.page:
        return _not_drawn(fetched, drawing, route)
    way_in = fetched.url + route if presses and snapshot.document_url == urldefrag(url).url else snapshot.url
    if _says_the_same(sent, shown):
        if is_shell or (presses and sent.url == urldefrag(url).url and not has_title(shown.page, expected.titles)):
            is_held_back = snapshot.failed or snapshot.refused
            outcome = Outcome.RENDER_BLOCKED if is_held_back else Outcome.SCRIPT_DRAWN
            return _not_drawn(fetched, replace(drawing, outcome=outcome), route)
        return replace(sent, drawing=drawing, controls=snapshot.controls, way_in=way_in)
    as_sent = sent.result()
    if urldefrag(shown.url).url == sent.url:
        as_sent.url = shown.url
    drawing = replace(drawing, sent=as_sent)
    return replace(shown, http_status=sent.http_status, drawing=drawing, controls=snapshot.controls, way_in=way_in)


def _not_drawn(fetched: Attempt, drawing: Drawing, route: str) -> Attempt:
    if fetched.page and not route and drawing.outcome not in GIVEN_UP:
        return replace(fetched, drawing=drawing)
    return replace(as_unread(fetched, drawing.outcome), url=fetched.url + route, drawing=drawing)


def _address(url: str) -> str:
    return urldefrag(url).url + route_of(url)


def _read(visit: Visit, url: str, html: bytes, expected: Expected) -> Attempt:
    source, url = Decoded(html, UTF_8), _address(url)
    try:
        page = read_page(source, url, max_tags=visit.crawler.settings.getint("PAGE_MAX_TAGS"))
    except UnreadablePageError:
        return Attempt(url, Outcome.UNPARSABLE)
    page.content.find_lines = tuple  # No file has these lines.
    outline = outline_if_in_doubt(page, html, expected)
    outcome = check_page(page, html.replace(SCRIPT_COOKIE, b""), outline, expected)  # Setting one is no captcha.
    # Once the scripts have run, an empty page is just empty, unless it says that it is still loading.
    if outcome == Outcome.SCRIPT_DRAWN and outline and page.content.all_text() and not says_loading(outline, expected):
        outcome = Outcome.OK
    return Attempt(url, outcome, page=page, body=source, size=len(html), outline=outline)


def _judged(shown: Attempt, snapshot: Snapshot) -> Attempt:
    """An error on a page that did not get what it asked for may be of our making."""
    if shown.outcome == Outcome.OK:
        return shown
    is_held_back = snapshot.failed or (snapshot.refused and shown.outcome not in NO_SUCH_PAGE)
    return as_unread(shown, Outcome.RENDER_BLOCKED if is_held_back else shown.outcome)


def _is_blank(visit: Visit, expected: Expected, url: str, html: bytes) -> bool:
    shown = _read(visit, url, html, expected)
    return shown.outcome == Outcome.SCRIPT_DRAWN or bool(shown.outline and says_loading(shown.outline, expected))


def _says_the_same(sent: Attempt, shown: Attempt) -> bool:
    """Whether the scripts changed no word, link or tag."""
    one, other = (
        (
            "".join(page.content.all_text().split()),
            [link.href for link in page.content.links],
            [tag.signatures for tag in page.tags],
        )
        for page in (sent.page, shown.page)
        if page
    )
    return one == other
