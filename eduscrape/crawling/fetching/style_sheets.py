"""Downloading the style sheets of the pages that ``fix`` may change."""

from functools import partial

from eduscrape.audit.section_pages import Fetched
from eduscrape.crawling.fetching.download_errors import NotFetched
from eduscrape.crawling.fetching.visit import Visit
from eduscrape.files.decoding import decode
from eduscrape.files.urls import resolve_url
from eduscrape.fix.styles import imported_sheets, linked_sheets

_MOST_SHEETS = 50


async def fetch_style_sheets(visit: Visit, fetched: Fetched) -> dict[str, str]:
    """Return, by address, the text of each of the site's own sheets that a page links to or that those import."""
    source = fetched.source()
    if not source or not fetched.page:
        return {}
    waiting = [fetched.page.content.absolute(href) for href in linked_sheets(source.utf_8)]
    sheets: dict[str, str] = {}
    while waiting and len(sheets) < _MOST_SHEETS:
        url = waiting.pop(0)
        if url and url not in sheets and visit.scope.contains(url):
            final_url, sheets[url] = await visit.once(("style sheet", url), partial(_download, visit, url))
            waiting += (resolve_url(href, final_url) for href in imported_sheets(sheets[url]))
    return sheets


async def _download(visit: Visit, url: str) -> tuple[str, str]:
    """Return the sheet's final address, and its text, which is empty if it cannot be had."""
    try:
        response = await visit.download(url)
    except NotFetched:
        return url, ""
    if response.status != 200:
        return url, ""
    return response.url, decode(response.body).utf_8.decode()
