from functools import partial
from typing import Self
from urllib.parse import urlsplit

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured
from scrapy.robotstxt import ProtegoRobotParser, RobotParser

from eduscrape.crawling.failures import NotFetched
from eduscrape.crawling.visit import Visit
from eduscrape.results.outcomes import Outcome

_MAXSIZE = 512 * 1024  # What RFC 9309 asks a crawler to read.


class ObeyRobots:
    """Obey robots.txt, and pass its ``Crawl-delay`` on to the pacing.

    Scrapy's own middleware fetches the file outside the site's scope and pace, obeys the body of a 404, and keeps
    the rules of every host for the whole run.
    """

    def __init__(self, crawler: Crawler) -> None:
        self.crawler = crawler
        self.agent: str = crawler.settings["ROBOTSTXT_USER_AGENT"]

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        if not crawler.settings.getbool("ROBOTSTXT_OBEY"):
            raise NotConfigured
        return cls(crawler)

    async def process_request(self, request: Request) -> None:
        visit: Visit | None = request.meta.get("visit")
        if visit is None or request.meta.get("dont_obey_robotstxt"):
            return
        parts = urlsplit(request.url)
        url = f"{parts.scheme}://{parts.netloc}/robots.txt"
        rules = await visit.once(url, partial(self._fetch_rules, visit, url, request.meta.get("any_host", False)))
        if rules and not rules.allowed(request.url, self.agent):
            raise NotFetched(Outcome.ROBOTS)
        request.meta["crawl_delay"] = rules.crawl_delay(self.agent) if rules else None

    async def _fetch_rules(self, visit: Visit, url: str, any_host: bool) -> RobotParser | None:
        try:
            response = await visit.download(url, dont_obey_robotstxt=True, max_retry_times=0, any_host=any_host)
        except NotFetched:
            return None
        if response.status != 200:
            return None
        return ProtegoRobotParser.from_crawler(
            self.crawler, response.body[:_MAXSIZE].decode("utf-8", "replace").encode()
        )
