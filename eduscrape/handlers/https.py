from typing import Any, cast

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.http import Response
from scrapy.utils.httpobj import urlparse_cached

from eduscrape.handlers.certificates import UNVERIFIED, RecordingTlsPolicy
from eduscrape.handlers.keep_alive import BriefKeepAliveHandler

_HTTPS_PORT = 443


class VerifyingHandler(BriefKeepAliveHandler):
    """Verify certificates, and tell a visit which of its site's hosts have one that fails.

    Under ``DOWNLOAD_VERIFY_CERTIFICATES`` Scrapy refuses such a host, and there is nothing to tell.
    """

    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        # Scrapy has deprecated its setting for a TLS policy, in favour of subclassing the handler.
        self._policy = RecordingTlsPolicy(cast(Any, self._contextFactory).getContext())
        if not crawler.settings.getbool("DOWNLOAD_VERIFY_CERTIFICATES"):
            self._contextFactory = cast(Any, self._policy)

    async def download_request(self, request: Request) -> Response:
        try:
            response = await super().download_request(request)
        finally:
            cause = self._record_certificate(request)
        if cause:
            response.flags.append(UNVERIFIED)
        return response

    def _record_certificate(self, request: Request) -> str | None:
        """Return why the certificate of the request's host does not verify, if it does not, and tell the visit."""
        url = urlparse_cached(request)
        visit = request.meta.get("visit")
        cause = self._policy.cause_of_failure(url.hostname or "", url.port or _HTTPS_PORT)
        if cause and visit and visit.scope.contains(request.url):  # Another host's certificate is not the site's fault.
            visit.unverified_certificates[url.hostname] = cause
        return cause
