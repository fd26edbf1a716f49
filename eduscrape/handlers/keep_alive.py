from scrapy import Request
from scrapy.core.downloader.handlers.http11 import HTTP11DownloadHandler
from scrapy.crawler import Crawler
from scrapy.http import Response

from eduscrape.crawling.fetching.site_clock import download_in_time


class BriefKeepAliveHandler(HTTP11DownloadHandler):
    """Reuse a site's connections, which spares both sides a handshake for each page, and close idle ones soon.

    Scrapy keeps them for four minutes, so the sockets of finished sites would use up the limit of open files.
    """

    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        self._pool.cachedConnectionTimeout = crawler.settings.getint("KEEPALIVE_TIMEOUT")

    async def download_request(self, request: Request) -> Response:
        if request.meta.get("retry_times"):  # A server that states no length may have been waiting for us to hang up.
            request.headers["Connection"] = "close"
        return await download_in_time(request, super().download_request)
