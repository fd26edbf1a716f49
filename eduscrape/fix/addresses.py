"""Rules for Apache and nginx that lead from ``/sveden/<id>`` to a section that stands elsewhere."""

import re
from collections.abc import Iterable, Iterator
from textwrap import wrap
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit

from eduscrape.audit.wording import messages
from eduscrape.catalogue.addresses import without_session
from eduscrape.catalogue.model import standard_address
from eduscrape.files.urls import is_same_host, is_web_url
from eduscrape.fix.site_pages import FetchedSite

#: Not «.htaccess», which file managers hide, and which would replace the site's own if it were copied.
APACHE_FILE = "addresses/apache.htaccess"
NGINX_FILE = "addresses/nginx.conf"

# All that a URL may hold but «$», which nginx has no way to escape.
_KEPT = "/?:@!&'()*+,;=%[]"
_LONE_PERCENT = re.compile(r"%(?![0-9A-Fa-f]{2})")
_NOT_LITERAL = re.compile(r"[^A-Za-z0-9/_%-]")
# nginx refuses its whole configuration over one word of 4,096 bytes.
_LONGEST_WORD = 4000


class Redirect(NamedTuple):
    """Two addresses, in characters that mean nothing to a server's configuration."""

    #: A regular expression for the request as it is sent. It matches no query, since the target may differ from the
    #: standard address by its query alone.
    source: str
    #: Percent-encoded, with no space, double quote, backslash, brace, «$» or «#».
    target: str


def address_files(site: FetchedSite) -> dict[str, bytes]:
    """Return the files by their paths in the output folder, or none if every section found is at its address."""
    redirects = list(_redirects(site))
    if not redirects:
        return {}
    texts = messages(site.lang)["addresses"]
    apache_rules = ["RewriteEngine On", *map(_apache_rule, redirects)]
    return {
        APACHE_FILE: _file(f"{texts['purpose']} {texts['apache']}", apache_rules),
        NGINX_FILE: _file(f"{texts['purpose']} {texts['nginx']}", map(_nginx_rule, redirects)),
    }


def _redirects(site: FetchedSite) -> Iterator[Redirect]:
    """Yield one for each section whose page was found away from its standard address."""
    prefix = urlsplit(site.address).path if is_web_url(site.address) else ""
    in_use = {unquote(_target(url, site.address)).rstrip("/") for url in site.files}
    for section, pages in site.sections.items():
        if not pages.fetched:
            continue
        own = pages.fetched[0]
        if not own.page or own.via == "standard":
            continue
        if unquote(standard_address(prefix, section.id)) in in_use:  # A rule would hide that page, or loop.
            continue
        redirect = Redirect(_source(prefix, section.id), _target(own.url, site.address))
        if max(len(redirect.source), len(redirect.target)) <= _LONGEST_WORD:
            yield redirect


def _source(prefix: str, section_id: str) -> str:
    start = _literal(prefix)
    if "%" in start:  # Clients write %D0 or %d0.
        start = f"(?i:{start})"
    return f"{start}{_literal(standard_address('', section_id))}/?"


def _literal(path: str) -> str:
    """Return a regular expression for the path. Hexadecimal escapes pass through the quoting of both servers."""
    return _NOT_LITERAL.sub(lambda found: rf"\x{ord(found[0]):02x}", quote(path, safe=f"{_KEPT}$"))


def _target(url: str, site_address: str) -> str:
    """Return the address, without its host if that is the site's own, so that the rule also works on a test copy."""
    parts = urlsplit(without_session(url))
    if not is_web_url(site_address):
        target = f"/{parts.path.lstrip('/')}"
    # Alone, a path that starts with two slashes would name another host.
    elif is_same_host(url, site_address) and not parts.path.startswith("//"):
        target = parts.path or "/"
    else:
        target = f"{parts.scheme}://{parts.netloc}{parts.path or '/'}"
    if parts.query:
        target += f"?{parts.query}"
    return quote(_LONE_PERCENT.sub("%25", target), safe=_KEPT)


# Both rules test the request as the client sent it, which the site's own internal rewrites do not alter.
def _apache_rule(redirect: Redirect) -> str:
    target = redirect.target.replace("%", r"\%")  # Or %2 would be a back-reference.
    return f'RewriteCond %{{THE_REQUEST}} "^[A-Z]+ {redirect.source} HTTP/"\nRewriteRule ^ "{target}" [R=302,NE,L]'


def _nginx_rule(redirect: Redirect) -> str:
    return f'if ($request_uri ~ "^{redirect.source}$") {{\n    return 302 "{redirect.target}";\n}}'


def _file(comment: str, rules: Iterable[str]) -> bytes:
    heading = "\n".join(wrap(comment, 100, initial_indent="# ", subsequent_indent="# "))
    return ("\n\n".join([heading, *rules]) + "\n").encode()
