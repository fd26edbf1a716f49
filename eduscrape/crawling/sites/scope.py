"""Which addresses belong to a site."""

from collections.abc import Iterable
from functools import lru_cache
from ipaddress import IPv6Address, ip_address
from urllib.parse import urlsplit

from eduscrape.files.urls import ascii_host, is_web_url, without_www

_DEFAULT_PORTS = (None, 80, 443)


@lru_cache(maxsize=1024)
def is_public(address: str) -> bool:
    parsed = ip_address(address)
    if isinstance(parsed, IPv6Address) and parsed.ipv4_mapped:
        parsed = parsed.ipv4_mapped
    return parsed.is_global and not parsed.is_multicast


class Scope:
    """The hosts that a visit may ask: the one given, those of the profile, their subdomains, and a new home."""

    def __init__(self, url: str, extra_hosts: Iterable[str] = ()) -> None:
        self._named = {_endpoint(url)}
        self._named_on_any_port: set[str] = set()
        for extra in extra_hosts:
            host, _, port = extra.partition(":")
            endpoint = _endpoint(f"//{ascii_host(host)}:{port}")
            self._named.add(endpoint)
            if not port:
                self._named_on_any_port.add(endpoint[0])
        self._domains = {host for host, _ in self._named}

    def contains(self, url: str) -> bool:
        if not is_web_url(url):
            return False
        host = _endpoint(url)[0]
        return host in self._domains or any(host.endswith(f".{domain}") for domain in self._domains)

    def was_named(self, url: str) -> bool:
        """Return whether the user gave this very host, which alone permits a private address."""
        endpoint = _endpoint(url)
        return endpoint in self._named or endpoint[0] in self._named_on_any_port

    def adopt(self, url: str) -> None:
        """Take in a host to which the site's own address redirects. That does not make it a named host."""
        host, port = _endpoint(url)
        self._domains.add(host)
        if any(host == named for named, _ in self._named):
            self._named.add((host, port))


def _endpoint(url: str) -> tuple[str, int | None]:
    """Return the host without «www», and the port unless it is a usual one."""
    parts = urlsplit(url)
    host = without_www((parts.hostname or "").removesuffix("."))
    return host, None if parts.port in _DEFAULT_PORTS else parts.port
