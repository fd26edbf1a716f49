"""The addresses at which a section is sought, and when two addresses are one page."""

import re
from collections.abc import Iterator
from functools import lru_cache
from urllib.parse import urlsplit

from w3lib.url import canonicalize_url

from eduscrape.catalogue.model import standard_address
from eduscrape.catalogue.phrases import pattern
from eduscrape.files.urls import is_same_host, names_a_document, without_www

_ROUTE = re.compile(r"#(?:!?/\w|.*:~:text=).*", re.DOTALL)
_FOLDER_END = re.compile(r"/(index\.(html?|php))?$")


def candidate_addresses(base: str, section_id: str) -> Iterator[tuple[str, str]]:
    """Step 1. Yield each address with how it is reached: ``standard`` or ``fallback``."""
    for spelling in dict.fromkeys((section_id, section_id.lower())):
        for ending in ("", "/", ".html"):
            is_standard = spelling == section_id and ending != ".html"
            yield standard_address(base, spelling) + ending, "standard" if is_standard else "fallback"


@lru_cache(maxsize=4096)
def page_key(url: str) -> str:
    """Return a key that ignores the scheme, ``www``, the anchor, a session, escaping and the order of parameters."""
    key = without_www(canonicalize_url(without_session(url)).partition("://")[2])
    if not key:
        return url
    return key + route_of(url)


def route_of(url: str) -> str:
    """Return a fragment that names a view of an application, such as ``#/sveden/common``, or an empty string."""
    route = _ROUTE.search(url)
    return route[0] if route else ""


def place_key(url: str) -> str:
    """Return a ``page_key`` that is also equal for a folder with or without its slash or its index file."""
    return _FOLDER_END.sub("", page_key(url))


def with_html_extension(url: str) -> str | None:
    """Return the address of the file from which some hosts would serve an address that has no extension."""
    parts = urlsplit(url)
    name = parts.path.rpartition("/")[2]
    if not parts.path.strip("/") or "." in name or parts.query:
        return None
    return parts._replace(path=f"{parts.path.rstrip('/')}.html").geturl()


def without_session(url: str) -> str:
    if "=" not in url:
        return url
    return pattern("navigation.session").sub("", url).rstrip("?&")


def without_look_parameters(url: str) -> str:
    """Return the address of the usual version of a page, given that of its low-vision or mobile one."""
    parts = urlsplit(url)
    kept = (pair for pair in parts.query.split("&") if not _is_look_parameter(pair.partition("=")[0]))
    return parts._replace(query="&".join(kept)).geturl()


def _is_look_parameter(name: str) -> bool:
    return pattern("navigation.look_parameter").fullmatch(name) is not None


def leads_to_file(url: str) -> bool:
    """Return whether an address names a document, or is of the kind at which a CMS hands files out."""
    return names_a_document(url) or pattern("navigation.file_address").search(url) is not None


def leads_home(url: str, page_url: str) -> bool:
    """Return whether a link leads only to the home page of its site, or to the page that it is on."""
    link, page = urlsplit(url), urlsplit(page_url)
    if link.fragment or not is_same_host(url, page_url):
        return False
    is_home = not link.query and pattern("values.home_path").fullmatch(link.path) is not None
    return is_home or (link.path.rstrip("/"), link.query) == (page.path.rstrip("/"), page.query)
