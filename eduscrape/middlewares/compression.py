import zlib
from typing import Self

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.http import Response

from eduscrape.audit.outcomes import Outcome
from eduscrape.crawling.fetching.download_errors import NotFetched

_GZIP_MAGIC = b"\x1f\x8b"
_CHUNK = 1024 * 1024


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
        is_plain = not body.startswith(_GZIP_MAGIC) if is_gzip else body.lstrip()[:1] in (b"", b"<")
        if is_plain or not 200 <= response.status < 300:  # An error's status is all that we need of it.
            del response.headers["Content-Encoding"]
        elif not is_gzip and encoding != b"deflate":
            response.flags.append("partial")  # We ask for no other encoding. The document must show that it is whole.
        elif not self._reaches_its_end(body, is_gzip):
            if len(body) < 200:  # Too little for Scrapy to unpack without an error.
                raise NotFetched(Outcome.CUT_OFF)
            response.flags.append("truncated")
        return response

    def _reaches_its_end(self, body: bytes, is_gzip: bool) -> bool:
        has_zlib_header = body[0] & 0x0F == zlib.DEFLATED and int.from_bytes(body[:2]) % 31 == 0
        window = zlib.MAX_WBITS | 16 if is_gzip else zlib.MAX_WBITS if has_zlib_header else -zlib.MAX_WBITS
        stream, size = zlib.decompressobj(window), 0
        try:
            while not self.maxsize or size <= self.maxsize:  # Scrapy refuses a larger one.
                chunk = stream.decompress(body, _CHUNK)
                size, body = size + len(chunk), stream.unconsumed_tail
                if stream.eof and is_gzip and stream.unused_data.startswith(_GZIP_MAGIC):  # Another member follows.
                    stream, body = zlib.decompressobj(window), stream.unused_data
                elif stream.eof or not (chunk or body):
                    return stream.eof
        except zlib.error:
            raise NotFetched(Outcome.BAD_RESPONSE) from None
        return True
