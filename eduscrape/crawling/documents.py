"""Checking a link to a document by its first bytes."""

from functools import partial

from scrapy.http import Response

from eduscrape.audit.checks.links import LinkVerdict
from eduscrape.crawling.failures import NotFetched, outcome_of_status
from eduscrape.crawling.visit import Visit
from eduscrape.markup.reader import read_page
from eduscrape.navigation.addresses import names_a_document
from eduscrape.navigation.disguises import unmask
from eduscrape.results.outcomes import NO_SUCH_PAGE, Outcome

# GET and not HEAD: many servers refuse HEAD, and only the bytes tell an error page from the file.
_HEADERS = {"Range": "bytes=0-4095", "Accept": "*/*", "Accept-Encoding": "identity"}
_HTML_STARTS = (b"<!doctype html", b"<html", b"<head", b"<body", b"<!--", b"<h1", b"<meta", b"<title", b"<div", b"<p>")
_BROKEN = NO_SUCH_PAGE | {Outcome.DNS, Outcome.REFUSED, Outcome.REDIRECT_LOOP, Outcome.HTTP_ERROR, Outcome.EMPTY}


async def check_link(visit: Visit, url: str, *, any_host: bool) -> LinkVerdict:
    return await visit.once(("link", url), partial(_check, visit, url, any_host))


async def _check(visit: Visit, url: str, any_host: bool) -> LinkVerdict:
    try:
        response = await visit.download(url, headers=_HEADERS, any_host=any_host, peek=True, download_maxsize=0)
        outcome = _outcome(url, response)
    except NotFetched as failure:
        outcome = failure.outcome
    # Another host's refusal is more likely aimed at robots than at visitors.
    return LinkVerdict(outcome, outcome in _BROKEN or (outcome == Outcome.FORBIDDEN and visit.scope.contains(url)))


def _outcome(url: str, response: Response) -> Outcome:
    if response.status == 416 or (response.status in (200, 206) and not response.body):
        return Outcome.EMPTY
    if (outcome := outcome_of_status(response.status)) != Outcome.OK:
        return outcome
    start = response.body[:4096]
    if not start.lstrip(b"\xef\xbb\xbf \t\r\n").lower().startswith(_HTML_STARTS):
        return Outcome.OK
    if b"urn:schemas-microsoft-com:office" in start:  # Word and Excel save HTML under their own suffixes.
        return Outcome.OK
    disguise = unmask(read_page(start), b"")
    content_type = response.headers.get("Content-Type") or b""
    promises_a_file = names_a_document(url) or content_type.startswith(b"application/pdf")
    return disguise or (Outcome.DISGUISED_NOT_FOUND if promises_a_file else Outcome.OK)
