from typing import Any, Self

from scrapy import signals
from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured

from eduscrape.results.summary import RunTotals, SiteGrouper
from eduscrape.signals import fail_run


class CollectTotals:
    """Keep the totals of a ``sections`` run, for the table at its end and for its pass marks."""

    def __init__(self, crawler: Crawler) -> None:
        self.crawler = crawler
        self.totals = RunTotals()
        self._grouper = SiteGrouper()

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        if crawler.spidercls.name != "sections":
            raise NotConfigured
        extension = cls(crawler)
        crawler.signals.connect(extension.item_scraped, signals.item_scraped)
        crawler.signals.connect(extension.spider_closed, signals.spider_closed)
        return extension

    def item_scraped(self, item: Any) -> None:
        try:
            self.crawler.stats.inc_value(f"eduscrape/sections/{item['status']}")
            if site := self._grouper.add(item):
                self.totals.add(site)
        except Exception as error:  # Scrapy would only log it, and min_score would be judged without this site.
            fail_run(self.crawler, f"an item is not a section record: {error!r}")

    def spider_closed(self) -> None:
        for site in self._grouper.unfinished():  # A pipeline dropped some of their sections.
            self.totals.add(site)
