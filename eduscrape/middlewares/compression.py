import zlib
from typing import Self

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.http import Response

from eduscrape.audit.outcomes import Outcome
from eduscrape.crawling.fetching.download_errors import NotFetched

_GZIP_MAGIC = b"\x1f\x8b"
_CHUNK = 1024 * 1024
_LEAST_TO_UNPACK = 200  # Bytes. Scrapy raises an error on a shorter stream that is cut.


class CheckCompression:
    """Flag a compressed body that ends early, and take a false ``Content-Encoding`` off one that is not compressed.

    Scrapy's middleware, which comes next, returns the half of a cut stream as if it were whole.
    """

    def __init__(self, maxsize: int) -> None:
        self.maxsize = maxsize

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler.settings.getint("DOWNLOAD_MAXSIZE"))

    def process_response(self, request: Request, response: Response) -> Response:
        encoding = (response.headers.get("Content-Encoding") or b"").strip().lower()
        if not encoding or "visit" not in request.meta:
            return response
        body = response.body
        is_gzip = encoding in (b"gzip", b"x-gzip")
        if (
            not _seems_compressed(body, is_gzip) or not 200 <= response.status < 300
        ):  # An error's status is all that we need of it.
            del response.headers["Content-Encoding"]
        elif not is_gzip and encoding != b"deflate":
            response.flags.append("partial")  # We ask for no other encoding. The document must show that it is whole.
        elif not self._reaches_its_end(body, is_gzip):
            if len(body) < _LEAST_TO_UNPACK:
                raise NotFetched(Outcome.CUT_OFF)
            response.flags.append("truncated")
        return response

    def _reaches_its_end(self, body: bytes, is_gzip: bool) -> bool:
        """Return whether the compressed stream is whole. Raise ``NotFetched`` if it is corrupt."""
        window = _window_bits(body, is_gzip)
        stream = zlib.decompressobj(window)
        size = 0
        try:
            while not self.maxsize or size <= self.maxsize:  # Scrapy refuses a larger one.
                chunk = stream.decompress(body, _CHUNK)
                size += len(chunk)
                body = stream.unconsumed_tail
                if stream.eof and is_gzip and stream.unused_data.startswith(_GZIP_MAGIC):  # Another member follows.
                    body = stream.unused_data
                    stream = zlib.decompressobj(window)
                elif stream.eof or not (chunk or body):
                    return stream.eof
        except zlib.error:
            raise NotFetched(Outcome.BAD_RESPONSE) from None
        return True


def _seems_compressed(body: bytes, is_gzip: bool) -> bool:
    if is_gzip:
        return body.startswith(_GZIP_MAGIC)
    return body.lstrip()[:1] not in (b"", b"<")


def _window_bits(body: bytes, is_gzip: bool) -> int:
    """Return zlib's ``wbits`` for the stream. Servers send "deflate" both with zlib's header and without it."""
    if is_gzip:
        return zlib.MAX_WBITS | 16
    has_zlib_header = body[0] & 0x0F == zlib.DEFLATED and int.from_bytes(body[:2]) % 31 == 0
    return zlib.MAX_WBITS if has_zlib_header else -zlib.MAX_WBITS
