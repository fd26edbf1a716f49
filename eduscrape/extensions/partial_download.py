from typing import Self

from scrapy import Request, signals
from scrapy.crawler import Crawler
from scrapy.exceptions import StopDownload


class StopAtFirstBytes:
    """End the download of a request with ``meta["peek"]`` early, for servers that ignore ``Range``."""

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        extension = cls()
        crawler.signals.connect(extension.bytes_received, signals.bytes_received)
        return extension

    def bytes_received(self, data: bytes, request: Request) -> None:
        if request.meta.get("peek") and data.strip():
            raise StopDownload(fail=False)
