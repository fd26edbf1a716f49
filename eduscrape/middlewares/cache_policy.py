from scrapy import Request
from scrapy.extensions.httpcache import DummyPolicy
from scrapy.http import Response

from eduscrape.handlers.certificates import UNVERIFIED


class CacheWholeAnswers(DummyPolicy):
    """A policy for Scrapy's HTTP cache that stores only what would be read the same way again."""

    def should_cache_request(self, request: Request) -> bool:
        # The first bytes of a document have the same fingerprint as the whole of it.
        is_whole_page = request.url.startswith("http") and not request.meta.get("peek")
        return is_whole_page and super().should_cache_request(request)

    def should_cache_response(self, response: Response, request: Request) -> bool:
        is_flagged = bool({"dataloss", "partial", UNVERIFIED} & set(response.flags))  # The cache does not keep flags.
        is_retried = response.status >= 500 or response.status in (408, 429)
        sets_cookie_first = "Location" in response.headers and "Set-Cookie" in response.headers  # It would loop.
        return not (is_flagged or is_retried or sets_cookie_first) and super().should_cache_response(response, request)
