"""Links as a browser resolves them, by the WHATWG URL standard."""

import codecs
import re
from contextlib import suppress
from functools import lru_cache
from urllib.parse import quote, unquote, urlsplit

import idna
from ada_url import URL
from w3lib.url import safe_url_string

_HOST = re.compile(r"[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*|\[[0-9a-f:.]+\]")
_ORIGIN = re.compile(r"^(https?://|)([a-z0-9_.-]+)")
_LINE_BREAKS = re.compile(r"[\t\r\n]")
_SCHEME = re.compile(r"([a-z][a-z0-9+.-]*):", re.IGNORECASE)
_QUERY = re.compile(r"^([^?#]*\?)([^#]*)")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")
SIGNATURE_SUFFIXES = (".sig", ".p7s", ".sgn", ".sign")
_DOCUMENT_SUFFIXES = (
    ".pdf", ".doc", ".docx", ".xls", ".xlsx", ".odt", ".ods", ".rtf", ".ppt", ".pptx",
    ".zip", ".rar", ".7z", ".sig", ".jpg", ".jpeg", ".png", ".tif", ".tiff",
)  # fmt: skip
#: A reserved name, which no resolver answers. A folder's pages need addresses for their links to resolve against.
FOLDER_URL = "http://folder.invalid"


def readable_url(url: str) -> str:
    """Return an address as a person is shown it: decoded, and for a page of a folder only its path."""
    url = _ORIGIN.sub(lambda origin: origin[1] + readable_host(origin[2]), without_folder_url(url))
    return unquote(url)


def readable_host(host: str) -> str:
    """Return such as «школа.рф» for a host in Punycode."""
    with suppress(ValueError):
        return ".".join(idna.decode(label) if label.startswith("xn--") else label for label in host.split("."))
    return host


def without_folder_url(text: str) -> str:
    return text.replace(f"{FOLDER_URL}/", "/")


def is_web_url(url: str) -> bool:
    return url.startswith(("http://", "https://"))


def without_www(host: str) -> str:
    return host.removeprefix("www.")


def bare_host(url: str) -> str:
    """Return an address's host and port in lower case, the same for a site and its ``www`` twin."""
    return without_www(urlsplit(url).netloc.lower())


def is_same_host(url: str, other: str) -> bool:
    return bare_host(url) == bare_host(other)


def ascii_host(host: str) -> str:
    """Return the host in lower case and Punycode. Raise ``ValueError`` if it can be no host."""
    encoded = URL(f"http://{host}/").hostname.removesuffix(".")
    if not _HOST.fullmatch(encoded):
        raise ValueError(f"{host!r} is not a host name")
    return encoded


@lru_cache(maxsize=4096)
def resolve_url(href: str, base_url: str, encoding: str = "utf-8") -> str | None:
    """Return the absolute address, or None if it is malformed.

    The query is encoded as the page was, and the path in UTF-8. A link such as ``mailto:`` is returned as it is.
    """
    href = _LINE_BREAKS.sub("", href.strip())
    if not _leads_to_web(href, base_url):
        return href
    if not href.isascii() and not codecs.lookup(encoding).name.startswith("utf"):
        href = _QUERY.sub(lambda found: found[1] + _encode_query(found[2], encoding), href)
    try:
        url = URL(href, base_url if is_web_url(base_url) else None)
        port = f":{url.port}" if url.port else ""
        origin = f"{url.protocol}//{ascii_host(url.hostname)}{port}"
        # Scrapy escapes a few more characters than a browser, and a link must equal its response's address.
        return safe_url_string(origin + url.pathname + url.search + url.hash)
    except ValueError:
        return None


def _leads_to_web(href: str, base_url: str) -> bool:
    if scheme := _SCHEME.match(href):
        return scheme[1].lower() in ("http", "https")
    return is_web_url(base_url)


def _encode_query(query: str, encoding: str) -> str:
    return _NOT_ASCII.sub(lambda run: quote(run[0].encode(encoding, "xmlcharrefreplace"), safe=""), query)


def names_a_document(url: str) -> bool:
    return unquote(urlsplit(url).path).lower().endswith(_DOCUMENT_SUFFIXES)


def is_file_link(href: str) -> bool:
    """Return whether a link, as it is written, names a document."""
    name = href.partition("?")[0].rpartition("/")[2]
    return names_a_document(f"/{name}")
