from collections import Counter
from typing import Any, Self

from scrapy import signals
from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured

from eduscrape.audit.summary import SiteGrouper, SiteResult
from eduscrape.results.outcomes import Outcome


class Tally:
    """Keep the little that the closing table and the exit status need to know of a ``sections`` run."""

    def __init__(self, crawler: Crawler) -> None:
        self.crawler = crawler
        self.counts: Counter[str] = Counter()
        #: The scores of the sites that are not provisional.
        self.final_scores: list[float] = []
        self.latest: SiteResult | None = None
        self._grouper = SiteGrouper()

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        if crawler.spidercls.name != "sections":
            raise NotConfigured
        tally = cls(crawler)
        crawler.signals.connect(tally.item_scraped, signals.item_scraped)
        return tally

    def item_scraped(self, item: Any) -> None:
        self.crawler.stats.inc_value(f"eduscrape/sections/{item['status']}")
        if site := self._grouper.add(item):
            self.latest = site
            outcomes = {page["outcome"] for record in site.records for page in record["pages"]}
            self.counts.update(
                sites=1,
                provisional=int(site.provisional),
                unreachable=int(site.unreachable),
                robots=int(Outcome.ROBOTS in outcomes),
            )
            if not site.provisional and site.score is not None:
                self.final_scores.append(site.score)
