"""Links as a browser resolves them, by the WHATWG URL standard."""

import codecs
import re
from functools import lru_cache
from urllib.parse import quote, unquote, urlsplit

from ada_url import URL
from w3lib.url import safe_url_string

_HOST = re.compile(r"[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*|\[[0-9a-f:.]+\]")
_LINE_BREAKS = re.compile(r"[\t\r\n]")
_SCHEME = re.compile(r"([a-z][a-z0-9+.-]*):", re.IGNORECASE)
_QUERY = re.compile(r"^([^?#]*\?)([^#]*)")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")
_PLAIN_PATH = re.compile(r"(?:/[\w-][\w.-]*)+/?", re.ASCII)
_RELATIVE_PATH = re.compile(r"[\w.][^:]*\Z")
_FROM_ANY_PAGE = ("/", "http://", "https://")
_NEVER_ESCAPED = re.compile(r"[\w./%?=&+,-]*", re.ASCII)


def is_web_url(url: str) -> bool:
    return url.startswith(("http://", "https://"))


@lru_cache(maxsize=1024)
def ascii_host(host: str) -> str:
    """The host in lower case and Punycode. Raise ``ValueError`` if it can be no host."""
    encoded = URL(f"http://{host}/").hostname.removesuffix(".")
    if not _HOST.fullmatch(encoded):
        raise ValueError(f"{host!r} is not a host name")
    return encoded


@lru_cache(maxsize=4096)
def resolve_url(href: str, base_url: str, encoding: str = "utf-8") -> str | None:
    """The absolute address, or None if it is malformed. The query is encoded as the page was, the path in UTF-8."""
    if _PLAIN_PATH.fullmatch(href) and (root := _root_of(base_url)):  # Most links, and nothing to escape.
        return root + href[1:]
    if (
        href.startswith(_FROM_ANY_PAGE)
        and is_web_url(base_url)
        and (root := _root_of(base_url)) not in (None, base_url)
    ):
        return resolve_url(href, root, encoding)  # A menu's links are then worked out once for all of a site's pages.
    if _RELATIVE_PATH.match(href) and is_web_url(base_url) and (folder := _folder_of(base_url)):
        if _PLAIN_PATH.fullmatch(f"/{href}"):
            return folder + href
        if folder != base_url:
            return resolve_url(href, folder, encoding)
    return _resolve(href, base_url, encoding)


def _resolve(href: str, base_url: str, encoding: str) -> str | None:
    href = _LINE_BREAKS.sub("", href.strip())
    scheme = _SCHEME.match(href)
    if scheme[1].lower() not in ("http", "https") if scheme else not is_web_url(base_url):
        return href  # It is no web address, or the page has no address of its own.
    if not href.isascii() and not codecs.lookup(encoding).name.startswith("utf"):
        href = _QUERY.sub(lambda found: found[1] + _encode_query(found[2], encoding), href)
    try:
        url = URL(href, base_url if is_web_url(base_url) else None)
        port = f":{url.port}" if url.port else ""
        origin, rest = f"{url.protocol}//{ascii_host(url.hostname)}{port}", url.pathname + url.search + url.hash
        # Scrapy escapes a few more characters than a browser, and a link must equal its response's address.
        return origin + rest if _NEVER_ESCAPED.fullmatch(rest) else safe_url_string(origin + rest)
    except ValueError:
        return None


@lru_cache(maxsize=1024)
def _root_of(base_url: str) -> str | None:
    return _resolve("/", base_url, "utf-8")


@lru_cache(maxsize=1024)
def _folder_of(base_url: str) -> str | None:
    return _resolve(".", base_url, "utf-8")


def _encode_query(query: str, encoding: str) -> str:
    return _NOT_ASCII.sub(lambda run: quote(run[0].encode(encoding, "xmlcharrefreplace"), safe=""), query)


SIGNATURE_SUFFIXES = (".sig", ".p7s", ".sgn", ".sign")
_DOCUMENT_SUFFIXES = (
    ".pdf", ".doc", ".docx", ".xls", ".xlsx", ".odt", ".ods", ".rtf", ".ppt", ".pptx",
    ".zip", ".rar", ".7z", ".sig", ".jpg", ".jpeg", ".png", ".tif", ".tiff",
)  # fmt: skip
_LONGEST_ESCAPED_SUFFIX = len("%2E") * max(map(len, _DOCUMENT_SUFFIXES))


@lru_cache(maxsize=1024)
def names_a_document(url: str) -> bool:
    return unquote(urlsplit(url).path[-_LONGEST_ESCAPED_SUFFIX:]).lower().endswith(_DOCUMENT_SUFFIXES)


def is_file_link(href: str) -> bool:
    """As ``names_a_document``, for a link as it is written."""
    return names_a_document(f"/{href.partition('?')[0].rpartition('/')[2]}")
