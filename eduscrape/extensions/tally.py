from typing import Any, Self

from scrapy import signals
from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured

from eduscrape.results.summary import RunTotals, SiteGrouper


class Tally:
    """Keep the totals of a ``sections`` run."""

    def __init__(self, crawler: Crawler) -> None:
        self.crawler = crawler
        self.totals = RunTotals()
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
            self.totals.add(site)
