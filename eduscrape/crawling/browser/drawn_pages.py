"""From a page as it was sent to the page that a visitor sees. Without the browser, nothing here changes a page."""

from dataclasses import replace
from functools import partial
from urllib.parse import urldefrag

from eduscrape.audit.outcomes import NO_SUCH_PAGE, Outcome
from eduscrape.audit.section_pages import Drawing
from eduscrape.catalogue.addresses import route_of
from eduscrape.crawling.browser.routes import split_presses
from eduscrape.crawling.browser.signs import offers_more_rows, says_loading, seems_drawn
from eduscrape.crawling.browser.snapshot import DrawRequest, Snapshot
from eduscrape.crawling.fetching.attempt import Attempt
from eduscrape.crawling.fetching.download_errors import GIVEN_UP, NotFetched
from eduscrape.crawling.fetching.evidence import Expected, has_title
from eduscrape.crawling.fetching.fetch import SCRIPT_COOKIE, as_unread, fetch_page
from eduscrape.crawling.fetching.page_check import check_page, outline_if_in_doubt
from eduscrape.crawling.fetching.visit import Visit
from eduscrape.files.decoding import UTF_8, Decoded
from eduscrape.layout.html.page_source import PageSource
from eduscrape.layout.html.parsing import UnreadablePageError
from eduscrape.markup.page import Page
from eduscrape.markup.presence import has_markup
from eduscrape.markup.reader import read_page


async def fetch_drawn(visit: Visit, url: str, expected: Expected) -> Attempt:
    """Return the page at the address, drawn in the browser if it needs that."""
    fetched = await fetch_page(visit, url, expected)
    return await draw_if_needed(visit, fetched, expected, url)


async def draw_if_needed(
    visit: Visit, fetched: Attempt, expected: Expected, asked_url: str = "", *, unfolds: bool = True
) -> Attempt:
    """Return the page after its scripts have run if it shows signs of needing them, and otherwise as it is.

    ``unfolds`` says whether the rows behind «Показать ещё» are wanted.
    """
    page = (fetched.shell or fetched).page
    if not visit.renderer or not page:
        return fetched
    route = route_of(asked_url)
    is_needed = fetched.shell or route or seems_drawn(fetched, expected) or (unfolds and offers_more_rows(fetched))
    if not is_needed:
        return fetched
    return await draw_page(visit, fetched, expected, route, unfolds=unfolds)


async def draw_page(visit: Visit, fetched: Attempt, expected: Expected, route: str = "", *, unfolds: bool) -> Attempt:
    """Return the page after its scripts have run. If the browser fails, one that was readable as sent is kept."""
    sent = fetched.shell or fetched
    if not visit.renderer or not (source := sent.source()):
        return fetched
    url, presses = split_presses(sent.url + route)
    request = DrawRequest(url, source, presses, unfolds, partial(_is_blank, visit, expected))
    key = ("drawn", url, presses, unfolds, hash(source.utf_8))
    try:
        snapshot = await visit.once(key, partial(visit.renderer.draw, visit, request))
    except NotFetched as failure:
        return _not_drawn(fetched, Drawing(failure.outcome), route)

    # A script has gone on to another page, or got this one with a cookie, and the page that it got is the robot's.
    needed_cookie = fetched.shell is not None and not route and SCRIPT_COOKIE in source.utf_8
    if snapshot.document_url != sent.url or needed_cookie:
        fetched = await fetch_page(visit, snapshot.document_url, expected)
        if not (fetched.shell or fetched).page:
            return fetched
    elif presses and _address(snapshot.url) == url:  # The view has no address of its own.
        snapshot = replace(snapshot, url=sent.url + route)
    return _sent_or_drawn(visit, fetched, request, snapshot, expected, route)


def _sent_or_drawn(
    visit: Visit, fetched: Attempt, request: DrawRequest, snapshot: Snapshot, expected: Expected, route: str
) -> Attempt:
    """Return the drawn page if it is readable and says something new, and otherwise what became of the sent one."""
    sent = fetched.shell or fetched
    shown = _read_snapshot(visit, snapshot, expected)
    drawing = Drawing(shown.outcome, None, snapshot.failed, snapshot.refused, snapshot.more_left)
    if shown.outcome in NO_SUCH_PAGE and not (sent.page and has_markup(sent.page, expected.tag_names)):
        return replace(as_unread(sent, shown.outcome), drawing=drawing)
    if not shown.page:
        return _not_drawn(fetched, drawing, route)

    opened_url = urldefrag(request.url).url
    way_in = snapshot.url
    if request.presses and snapshot.document_url == opened_url:
        way_in = fetched.url + route

    if not sent.page or _words_links_and_tags(sent.page) != _words_links_and_tags(shown.page):
        as_sent = sent.result()
        if urldefrag(shown.url).url == sent.url:
            as_sent.url = shown.url
        drawing = replace(drawing, sent=as_sent)
        return replace(shown, http_status=sent.http_status, drawing=drawing, controls=snapshot.controls, way_in=way_in)

    pressed_in_vain = request.presses and sent.url == opened_url and not has_title(shown.page, expected.titles)
    if fetched.shell or pressed_in_vain:
        outcome = Outcome.RENDER_BLOCKED if snapshot.failed or snapshot.refused else Outcome.SCRIPT_DRAWN
        return _not_drawn(fetched, replace(drawing, outcome=outcome), route)
    return replace(sent, drawing=drawing, controls=snapshot.controls, way_in=way_in)


def _not_drawn(fetched: Attempt, drawing: Drawing, route: str) -> Attempt:
    """Return the page as it was sent if that can stand in for the drawn one, and otherwise an unread page."""
    if fetched.page and not route and drawing.outcome not in GIVEN_UP:
        return replace(fetched, drawing=drawing)
    return replace(as_unread(fetched, drawing.outcome), url=fetched.url + route, drawing=drawing)


def _address(url: str) -> str:
    """Return the address without its fragment, unless that is an application's route."""
    return urldefrag(url).url + route_of(url)


def _read_html(visit: Visit, url: str, html: bytes, expected: Expected) -> Attempt:
    """Return the page that the browser's HTML makes, with its outcome."""
    source = Decoded(html, UTF_8)
    url = _address(url)
    try:
        page = read_page(source, url, max_tags=visit.crawler.settings.getint("PAGE_MAX_TAGS"))
    except UnreadablePageError:
        return Attempt(url, Outcome.UNPARSABLE)
    page.content.lines = ()  # No file has these lines.
    body = PageSource(source, url)
    outline = outline_if_in_doubt(page, body, expected)
    outcome = check_page(page, html.replace(SCRIPT_COOKIE, b""), outline, expected)  # Setting one is no captcha.
    # Once the scripts have run, an empty page is just empty, unless it says that it is still loading.
    if outcome == Outcome.SCRIPT_DRAWN and outline and page.content.all_text() and not says_loading(outline, expected):
        outcome = Outcome.OK
    return Attempt(url, outcome, page=page, body=body, size=len(html), outline=outline)


def _read_snapshot(visit: Visit, snapshot: Snapshot, expected: Expected) -> Attempt:
    """Return the page that the snapshot shows, or an unread one if it shows an error."""
    shown = _read_html(visit, snapshot.url, snapshot.html, expected)
    if shown.outcome == Outcome.OK:
        return shown
    # An error on a page that did not get what it asked for may be of our making.
    if snapshot.failed or (snapshot.refused and shown.outcome not in NO_SUCH_PAGE):
        return as_unread(shown, Outcome.RENDER_BLOCKED)
    return as_unread(shown, shown.outcome)


def _is_blank(visit: Visit, expected: Expected, url: str, html: bytes) -> bool:
    """Return whether the page still waits for its content."""
    shown = _read_html(visit, url, html, expected)
    if shown.outcome == Outcome.SCRIPT_DRAWN:
        return True
    return shown.outline is not None and says_loading(shown.outline, expected)


def _words_links_and_tags(page: Page) -> tuple[object, ...]:
    """Return what must change for a page to count as changed by its scripts."""
    text = "".join(page.content.all_text().split())
    links = [link.href for link in page.content.links]
    tags = [tag.signatures for tag in page.tags]
    return text, links, tags
