"""The extension by which a child process tells the local page how far it has come."""

import json
import os
import sys
from typing import Self

from scrapy import Request, signals
from scrapy.crawler import Crawler
from scrapy.utils.asyncio import create_looping_call
from scrapy.utils.defer import deferred_from_coro

from eduscrape.files.urls import is_web_url, readable_url

PROGRESS_PREFIX = "\x1eprogress "
_INTERVAL = 0.3


class PrintProgress:
    """Print a line at short intervals. When nobody reads them any more, stop the crawl."""

    def __init__(self, crawler: Crawler) -> None:
        self._crawler = crawler
        self._timer = create_looping_call(self._print)
        self._pages = 0
        self._sections = 0
        self._url = ""

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        extension = cls(crawler)
        crawler.signals.connect(extension.spider_opened, signals.spider_opened)
        crawler.signals.connect(extension.response_received, signals.response_received)
        crawler.signals.connect(extension.item_scraped, signals.item_scraped)
        crawler.signals.connect(extension.spider_closed, signals.spider_closed)
        return extension

    def spider_opened(self) -> None:
        self._timer.start(_INTERVAL)

    def response_received(self, request: Request) -> None:
        if is_web_url(request.url):
            self._pages += 1
            self._url = readable_url(request.url)

    def item_scraped(self) -> None:
        self._sections += 1

    def spider_closed(self) -> None:
        if self._timer.running:
            self._timer.stop()

    def _print(self) -> None:
        progress = {"pages": self._pages, "sections": self._sections, "url": self._url}
        try:
            os.write(sys.stdout.fileno(), f"{PROGRESS_PREFIX}{json.dumps(progress)}\n".encode())
        except OSError:
            self._timer.stop()
            deferred_from_coro(self._crawler.engine.close_spider_async(reason="shutdown"))
