from dataclasses import dataclass
from functools import partial
from typing import Any, Self

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured
from scrapy.robotstxt import ProtegoRobotParser, RobotParser
from scrapy.utils.httpobj import urlparse_cached

from eduscrape.audit.outcomes import Outcome
from eduscrape.crawling.fetching.download_errors import NotFetched
from eduscrape.crawling.fetching.visit import Visit

_MAXSIZE = 512 * 1024  # What RFC 9309 asks a crawler to read.
# The server answered, but with no file that we may read. RFC 9309 treats that as it does a 404.
_NO_FILE = frozenset({Outcome.OFFSITE, Outcome.REDIRECT_LOOP, Outcome.TOO_LARGE, Outcome.BAD_RESPONSE})


@dataclass(frozen=True)
class _RobotsTxt:
    rules: RobotParser | None = None
    #: The outcome of every page, if the file is unreachable (RFC 9309, section 2.3.1.4).
    failure: Outcome | None = None
    status: int | None = None


class ObeyRobots:
    """Obey robots.txt as RFC 9309 says, and pass its ``Crawl-delay`` on to the pacing.

    Scrapy's own middleware fetches the file outside the site's scope and pace, obeys the body of a 404, allows
    everything after a server error, and keeps the rules of every host for the whole run.
    """

    def __init__(self, crawler: Crawler) -> None:
        self.crawler = crawler
        self.agent: str = crawler.settings["ROBOTSTXT_USER_AGENT"]
        self.retries = crawler.settings.getbool("RETRY_ENABLED") and crawler.settings.getint("RETRY_TIMES") > 0

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        if not crawler.settings.getbool("ROBOTSTXT_OBEY"):
            raise NotConfigured
        return cls(crawler)

    async def process_request(self, request: Request) -> None:
        visit: Visit | None = request.meta.get("visit")
        if visit is None or request.meta.get("dont_obey_robotstxt"):
            return
        parts = urlparse_cached(request)
        url = f"{parts.scheme}://{parts.netloc}/robots.txt"
        robots = await visit.once(url, partial(self._fetch, visit, url, dont_retry=True))
        if self._is_worth_retrying(robots, request):
            robots = await visit.once(("retry", url), partial(self._fetch, visit, url, retry_times=1))
        if robots.failure:
            raise NotFetched(robots.failure)
        if robots.rules and not robots.rules.allowed(request.url, self.agent):
            raise NotFetched(Outcome.ROBOTS)
        request.meta["crawl_delay"] = robots.rules.crawl_delay(self.agent) if robots.rules else None
        visit.crawl_delay = request.meta["crawl_delay"] or 0.0

    def _is_worth_retrying(self, robots: _RobotsTxt, request: Request) -> bool:
        if not self.retries or not (robots.failure or robots.status == 429):
            return False
        # A request that only tries whether HTTPS answers must not wait three times to find that it does not.
        return robots.status is not None or not request.meta.get("dont_retry")

    async def _fetch(self, visit: Visit, url: str, **meta: Any) -> _RobotsTxt:
        try:
            # A redirect is followed to any public host, and the rules found there apply to the first one.
            response = await visit.download(url, dont_obey_robotstxt=True, any_host=True, **meta)
        except NotFetched as error:
            if error.outcome in _NO_FILE:
                return _RobotsTxt()
            return _RobotsTxt(failure=error.outcome)
        if response.status >= 500:
            return _RobotsTxt(failure=Outcome.ROBOTS_UNAVAILABLE, status=response.status)
        if response.status >= 300:
            return _RobotsTxt(status=response.status)
        body = _cut_to_size(response.body).decode("utf-8", "replace").encode()
        return _RobotsTxt(ProtegoRobotParser.from_crawler(self.crawler, body))


def _cut_to_size(body: bytes) -> bytes:
    """Return the whole lines that fit in the limit, since half of a rule would match more than the whole."""
    if len(body) <= _MAXSIZE:
        return body
    last_break = max(body.rfind(b"\n", 0, _MAXSIZE), body.rfind(b"\r", 0, _MAXSIZE), 0)
    return body[:last_break]
