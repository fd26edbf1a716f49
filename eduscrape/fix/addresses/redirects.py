"""Which addresses to redirect and where, in characters that mean nothing to a server's configuration."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit

from eduscrape.catalogue.model import standard_address
from eduscrape.catalogue.phrases import pattern
from eduscrape.files.urls import is_web_url
from eduscrape.fix.site_pages import FetchedSite

# All that a URL may hold but «$», which nginx has no way to escape.
_KEPT = "/?:@!&'()*+,;=%[]"
_LONE_PERCENT = re.compile(r"%(?![0-9A-Fa-f]{2})")
_NOT_LITERAL = re.compile(r"[^A-Za-z0-9/_%-]")
# nginx refuses its whole configuration over one word of 4,096 bytes.
_LONGEST = 4000


class Redirect(NamedTuple):
    #: A regular expression for the request as it is sent. It matches no query, since the target may differ from the
    #: standard address by its query alone.
    source: str
    #: Percent-encoded, with no space, double quote, backslash, brace, «$» or «#».
    target: str


def redirects(site: FetchedSite) -> Iterator[Redirect]:
    """One for each section whose page was found away from its standard address."""
    prefix = urlsplit(site.address).path if is_web_url(site.address) else ""
    in_use = {unquote(_target(url, site.address)).rstrip("/") for url in site.files}
    for section, pages in site.sections.items():
        own = pages.fetched[0] if pages.fetched else None
        if not own or not own.page or own.via == "standard":
            continue
        if unquote(standard_address(prefix, section.id)) in in_use:  # A rule would hide that page, or loop.
            continue
        source = _literal(prefix)
        source = f"(?i:{source})" if "%" in source else source  # Clients write %D0 or %d0.
        source += f"{_literal(standard_address('', section.id))}/?"
        redirect = Redirect(source, _target(own.url, site.address))
        if max(map(len, redirect)) <= _LONGEST:
            yield redirect


def _target(url: str, site_address: str) -> str:
    """Without the host where that is the site's own, so that the rule also works on a test copy."""
    parts = urlsplit(pattern("navigation.session").sub("", url).rstrip("?&"))
    is_live = is_web_url(site_address)
    path = parts.path if is_live else f"/{parts.path.lstrip('/')}"
    is_elsewhere = is_live and parts.netloc.removeprefix("www.") != urlsplit(site_address).netloc.removeprefix("www.")
    # Alone, a path that starts with two slashes would name another host.
    origin = f"{parts.scheme}://{parts.netloc}" if is_elsewhere or path.startswith("//") else ""
    return _encoded(f"{origin}{path or '/'}{'?' if parts.query else ''}{parts.query}")


def _encoded(address: str) -> str:
    return quote(_LONE_PERCENT.sub("%25", address), safe=_KEPT)


def _literal(path: str) -> str:
    """Hexadecimal escapes pass unchanged through the quoting of both servers."""
    return _NOT_LITERAL.sub(lambda found: rf"\x{ord(found[0]):02x}", quote(path, safe=f"{_KEPT}$"))
