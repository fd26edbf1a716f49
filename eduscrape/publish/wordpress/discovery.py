"""Finding a site's REST API, and the post behind each of its pages. A page cannot send either to another site."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from selectolax.lexbor import LexborHTMLParser

from eduscrape.catalogue.phrases import phrase
from eduscrape.files.urls import is_same_host, resolve_url
from eduscrape.fix.systems import WORDPRESS, system_of
from eduscrape.layout.html.parsing import without_runaway_formatting
from eduscrape.publish.errors import PublishError
from eduscrape.publish.wordpress.connection import Connection, is_safe_for_password, json_of

_MOST_REDIRECTS = 5
_ROUTE = re.compile(r"/wp/v2/([\w-]+/\d+)/?$")
_BODY_CLASS = re.compile(r"(?<!\S)(page-id|postid)-(\d+)(?!\S)")
_BASES = {"page-id": "pages", "postid": "posts"}


class Api(NamedTuple):
    #: The address under which all its pages are, with a final slash.
    home: str
    #: What a route such as ``wp/v2/pages`` is appended to.
    root: str

    def serves(self, url: str) -> bool:
        """Return whether the page is one of this WordPress's own."""
        return is_same_host(url, self.home) and f"{urlsplit(url).path}/".startswith(urlsplit(self.home).path)


def find_api(connection: Connection, addresses: Sequence[str]) -> Api:
    """Return the API of the WordPress at the first of a site's addresses that has one. No password is sent yet."""
    *first, last = list(filter(is_safe_for_password, addresses)) or addresses
    for address in first:
        with suppress(PublishError):
            return _api_of(connection, address)
    return _api_of(connection, last)


def _api_of(connection: Connection, address: str) -> Api:
    url, html = _home_page(connection, address)
    if not is_safe_for_password(url):
        raise PublishError("needs_https", site=address)
    link = _parse(html).css_first('link[rel="https://api.w.org/"]')
    advertised = resolve_url(link.attributes.get("href") or "", url) if link else None
    named = _api_at(advertised, url) if advertised else None
    system = system_of(html)
    # The second address works whatever the permalinks are, and a security plugin may have removed the link.
    home = _on_origin_of(url, f"{urlsplit(address).path}/")
    for api in filter(None, (named, Api(home, f"{home}?rest_route=/"))):
        if _answers_as_wordpress(connection, api, may_refuse=system == WORDPRESS):
            return api
    if advertised and not named:
        raise PublishError("api_elsewhere", site=address, api=advertised)
    if system == WORDPRESS:
        raise PublishError("api_closed", site=address)
    raise PublishError("other_system" if system else "not_wordpress", site=address, system=system)


def route_of(html: bytes) -> str | None:
    """Return such as ``pages/12`` for the post that a page shows."""
    tree = _parse(html)
    for link in tree.css('link[rel=alternate][type="application/json"]'):
        if found := _ROUTE.search(unquote(link.attributes.get("href") or "")):
            return found[1]
    body = tree.css_first("body")
    found = _BODY_CLASS.search(body.attributes.get("class") or "") if body else None
    return f"{_BASES[found[1]]}/{found[2]}" if found else None


def is_drawn_by_builder(html: bytes, route: str) -> bool:
    """Return whether a page builder prints this post from its own data, of which the content is only a copy."""
    post_id = route.rpartition("/")[2]
    return any(re.search(sign.replace("ID", post_id).encode(), html) for sign in phrase("systems.page_builders"))


def _parse(html: bytes) -> LexborHTMLParser:
    return LexborHTMLParser(without_runaway_formatting(html.decode(errors="replace").encode()))


def _home_page(connection: Connection, address: str) -> tuple[str, bytes]:
    """Return the home page's final address and its HTML."""
    url = f"{address}/"
    for _ in range(_MOST_REDIRECTS):
        response = connection.send("GET", url)
        if not response.is_redirect:
            if not response.ok:
                raise PublishError("home_page", site=address, status=response.status_code)
            return url, response.content
        target = resolve_url(response.headers["Location"], url)
        if not target or not is_same_host(target, address):
            raise PublishError("site_moved", site=address, target=target or response.headers["Location"])
        url = target
    raise PublishError("no_answer", host=urlsplit(address).netloc)


def _api_at(advertised: str, page_url: str) -> Api | None:
    """Return the API that a page names, or None if it is on another host or in another site's folder."""
    parts = urlsplit(advertised)
    if parts.query:
        folder = parts.path.rpartition("/")[0]
        root = f"{parts.path}?rest_route=/"
    else:
        folder = parts.path.rstrip("/").rpartition("/")[0].removesuffix("/index.php")
        root = f"{parts.path.rstrip('/')}/"
    api = Api(_on_origin_of(page_url, f"{folder}/"), _on_origin_of(page_url, root))
    return api if is_same_host(advertised, page_url) and api.serves(page_url) else None


def _on_origin_of(url: str, path: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc}{path}"


def _answers_as_wordpress(connection: Connection, api: Api, *, may_refuse: bool) -> bool:
    """With ``may_refuse``, it may also say that it answers only those who have logged in."""
    answer = json_of(connection.send("GET", api.root, params={"_fields": "namespaces"}))
    if not isinstance(answer, dict):
        return False
    return "namespaces" in answer or (may_refuse and "code" in answer)
