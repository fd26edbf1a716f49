"""Checking a link to a document by its first bytes."""

from functools import partial

from scrapy.http import Response

from eduscrape.audit.item_links import LinkResult
from eduscrape.audit.outcomes import NO_SUCH_PAGE, Outcome
from eduscrape.catalogue.addresses import place_key
from eduscrape.crawling.fetching.download_errors import NotFetched
from eduscrape.crawling.fetching.page_check import check_stated_error, check_status
from eduscrape.crawling.fetching.visit import Visit
from eduscrape.documents.formats import START_SIZE, format_of
from eduscrape.files.urls import names_a_document

# GET and not HEAD: many servers refuse HEAD, and only the bytes tell an error page from the file.
FILE_HEADERS = {"Accept": "*/*", "Accept-Encoding": "identity"}
_RANGE = {"Range": "bytes=0-4095"}
# No other status proves that the file is gone: 502 is a passing fault, and 406 is aimed at robots.
_BROKEN = NO_SUCH_PAGE | {Outcome.DNS, Outcome.REFUSED, Outcome.REDIRECT_LOOP, Outcome.EMPTY}


async def check_link(visit: Visit, url: str, *, any_host: bool) -> LinkResult:
    return await visit.once(("link", url), partial(_check, visit, url, any_host))


async def _check(visit: Visit, url: str, any_host: bool) -> LinkResult:
    peek = partial(visit.download, url, any_host=any_host, peek=True, download_maxsize=0)
    try:
        response = await peek(headers=FILE_HEADERS | _RANGE)
        if response.status == 416:  # The file is empty, or the server refuses ranges.
            response = await peek(headers=FILE_HEADERS)
    except NotFetched as failure:
        return link_result(visit, url, failure.outcome)
    if any(place_key(response.url) == place_key(f"{base}/") for base in visit.site.bases):
        return link_result(visit, url, Outcome.DISGUISED_NOT_FOUND)  # Many sites send every dead link home.
    return link_result(visit, url, outcome_of_file(url, response), format_of(response.body[:START_SIZE]))


def link_result(visit: Visit, url: str, outcome: Outcome, format_name: str | None = None) -> LinkResult:
    # Another host's refusal is more likely aimed at robots than at visitors.
    is_broken = outcome in _BROKEN or (outcome == Outcome.FORBIDDEN and visit.scope.contains(url))
    return LinkResult(outcome, is_broken, format_name)


def outcome_of_file(url: str, response: Response) -> Outcome:
    if response.status in (200, 204, 206) and not response.body:
        return Outcome.EMPTY
    if (outcome := check_status(response.status)) != Outcome.OK:
        return outcome
    start = response.body[:START_SIZE]
    if format_of(start) != "html":
        return Outcome.OK
    if b"urn:schemas-microsoft-com:office" in start:  # Word and Excel save HTML under their own suffixes.
        return Outcome.OK
    if error := check_stated_error(start):
        return error
    content_type = response.headers.get("Content-Type") or b""
    if names_a_document(url) or content_type.startswith(b"application/pdf"):
        return Outcome.DISGUISED_NOT_FOUND
    return Outcome.OK
