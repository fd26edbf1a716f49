import sys
from typing import Self

from scrapy import signals
from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured

from eduscrape.audit.wording import messages
from eduscrape.report.console import progress_bar
from eduscrape.spiders.sections import SectionsSpider


class ShowProgress:
    """Show a progress bar, unless standard error is no terminal or the log is writing to it."""

    def __init__(self) -> None:
        self._bar = progress_bar()
        self._pages = 0

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        log_is_quiet = crawler.settings["LOG_FILE"] or crawler.settings["LOG_LEVEL"] in ("ERROR", "CRITICAL")
        if not issubclass(crawler.spidercls, SectionsSpider) or not sys.stderr.isatty() or not log_is_quiet:
            raise NotConfigured
        extension = cls()
        crawler.signals.connect(extension.spider_opened, signals.spider_opened)
        crawler.signals.connect(extension.response_received, signals.response_received)
        crawler.signals.connect(extension.item_scraped, signals.item_scraped)
        crawler.signals.connect(extension.spider_closed, signals.spider_closed)
        return extension

    def spider_opened(self, spider: SectionsSpider) -> None:
        options = spider.options
        self._texts = messages(options.lang)
        sites = len(options.sites)
        if options.earlier:
            sites += len(options.earlier.finished)
        sections = sites * len(options.section_ids)
        self._task = self._bar.add_task(self._texts["terminal"]["checking"], total=sections, note="")
        self._bar.start()

    def response_received(self) -> None:
        self._pages += 1
        self._bar.update(self._task, note=f"{self._texts['columns']['pages']}: {self._pages}")

    def item_scraped(self) -> None:
        self._bar.advance(self._task)

    def spider_closed(self) -> None:
        self._bar.stop()
