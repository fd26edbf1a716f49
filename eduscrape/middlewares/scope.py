from contextlib import suppress
from ipaddress import ip_address
from typing import Any, cast

from scrapy import Request
from scrapy.utils.defer import maybe_deferred_to_future
from scrapy.utils.httpobj import urlparse_cached

from eduscrape.audit.outcomes import Outcome
from eduscrape.crawling.fetching.download_errors import NotFetched
from eduscrape.crawling.fetching.visit import Visit
from eduscrape.crawling.sites.scope import is_public
from eduscrape.files.urls import is_web_url


class KeepToScope:
    """Refuse other schemes, other hosts and private addresses, at every step of a redirect too.

    Scrapy's ``allowed_domains`` is one list for all sites, and passes ``file://<allowed host>/``.
    """

    async def process_request(self, request: Request) -> None:
        visit: Visit | None = request.meta.get("visit")
        if visit is None:
            return
        url = request.url
        if not is_web_url(url):
            raise NotFetched(Outcome.OFFSITE, url)
        is_in_scope = visit.scope.contains(url)
        if is_in_scope and visit.site.folder:
            return
        moves_site = request.meta.get("adopt_redirects", False) and not visit.site.folder
        if not (is_in_scope or moves_site or request.meta.get("any_host")):
            raise NotFetched(Outcome.OFFSITE, url)

        address = await _server_address(request)
        request.meta["server_address"] = address
        if moves_site and (is_public(address) or visit.scope.contains(url)):
            visit.scope.adopt(url)
        if not is_public(address) and not visit.scope.was_named(url):
            raise NotFetched(Outcome.OFFSITE, url)


async def _server_address(request: Request) -> str:
    """Return the IP address that the request would connect to. Raise ``NotFetched`` if its host has none."""
    host = urlparse_cached(request).hostname or ""
    with suppress(ValueError):
        return str(ip_address(host))
    # The reactor's resolver caches, so the address that we judge is the one that the download connects to.
    from twisted.internet import reactor  # Importing it any earlier would install the default reactor.

    try:
        return str(await maybe_deferred_to_future(cast(Any, reactor).resolve(host)))
    except Exception as error:
        raise NotFetched(Outcome.DNS) from error
