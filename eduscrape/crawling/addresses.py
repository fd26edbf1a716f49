"""The addresses at which a section is sought, and when two addresses are one page."""

import re
from collections.abc import Iterator
from functools import lru_cache
from urllib.parse import urlsplit

from w3lib.url import canonicalize_url

from eduscrape.catalogue.model import standard_address
from eduscrape.catalogue.phrases import pattern

_PLAIN_ADDRESS = re.compile(r"https?://(?:www\.)?([a-z0-9.-]+(?::[1-9]\d{3,4})?(?:/[\w-][\w.-]*)+/?)", re.ASCII)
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
    """Equal for addresses that differ only in scheme, ``www``, anchor, session, escaping or parameter order."""
    if plain := _PLAIN_ADDRESS.fullmatch(url):  # Most are, and have nothing to normalise.
        return plain[1]
    key = canonicalize_url(without_session(url)).partition("://")[2].removeprefix("www.")
    return key + route_of(url) if key else url


def route_of(url: str) -> str:
    """A fragment that names a view of an application and not a place in the page, such as ``#/sveden/common``."""
    return route[0] if "#" in url and (route := _ROUTE.search(url)) else ""


def place_key(url: str) -> str:
    """As ``page_key``, and also equal for a folder with or without its slash or its index file."""
    return _FOLDER_END.sub("", page_key(url))


def with_html_extension(url: str) -> str | None:
    """For an address that only some hosts would serve from a file of that name."""
    parts = urlsplit(url)
    is_bare = parts.path.strip("/") and "." not in parts.path.rpartition("/")[2] and not parts.query
    return parts._replace(path=f"{parts.path.rstrip('/')}.html").geturl() if is_bare else None


def without_session(url: str) -> str:
    return pattern("navigation.session").sub("", url).rstrip("?&") if "=" in url else url


def without_look_parameters(url: str) -> str:
    """The address of the usual version of a page, given that of its low-vision or mobile one."""
    parts = urlsplit(url)
    kept = (pair for pair in parts.query.split("&") if not _look_parameter(pair.partition("=")[0]))
    return parts._replace(query="&".join(kept)).geturl()


def _look_parameter(name: str) -> bool:
    return pattern("navigation.look_parameter").fullmatch(name) is not None
