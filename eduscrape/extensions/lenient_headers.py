from contextlib import suppress
from typing import Any, Self

from scrapy.crawler import Crawler

_MAX_HEADER_LINE = 256 * 1024  # Chromium's limit. Twisted's is 16 KiB.


class LenientHeaders:
    """Accept the response headers that browsers accept: very long ones, and ones with a space in the name.

    Twisted drops the connection at either, and has no public way to change that, so its parser is patched.
    """

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        from twisted.web._newclient import HTTPClientParser, HTTPParser
        from twisted.web.http_headers import InvalidHeaderName

        def header_received(parser: Any, name: bytes, value: bytes) -> None:
            with suppress(InvalidHeaderName):
                HTTPParser.headerReceived(parser, name.strip(), value)  # type: ignore[no-untyped-call]

        HTTPClientParser.MAX_LENGTH = _MAX_HEADER_LINE
        HTTPClientParser.headerReceived = header_received  # type: ignore[method-assign]
        return cls()
