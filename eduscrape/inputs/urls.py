"""Links as a browser resolves them."""

import re
from functools import lru_cache
from urllib.parse import urljoin, urlsplit, urlunsplit

import idna
from w3lib.url import safe_url_string

_HOST = re.compile(r"[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*|[0-9a-f:.]+:[0-9a-f:.]*")
_LINE_BREAKS = re.compile(r"[\t\r\n]")
_OTHER_SCHEME = re.compile(r"(?!https?:)[a-z][a-z0-9+.-]*:", re.IGNORECASE)


def is_web_url(url: str) -> bool:
    return url.startswith(("http://", "https://"))


def ascii_host(host: str) -> str:
    """The host in lower case and Punycode. Raise ``ValueError`` if it can be no host."""
    labels = re.split(r"[.。]", host.lower().removesuffix("."))
    # Label by label, because IDNA forbids the underscores that real hosts have.
    encoded = ".".join(label if label.isascii() else idna.encode(label, uts46=True).decode() for label in labels)
    if not _HOST.fullmatch(encoded):
        raise ValueError(f"{host!r} is not a host name")
    return encoded


@lru_cache(maxsize=4096)
def resolve_url(href: str, base_url: str, encoding: str = "utf-8") -> str | None:
    """The absolute address, or None if it is malformed. The query is encoded as the page was, the path in UTF-8."""
    href = _LINE_BREAKS.sub("", href.strip())
    if _OTHER_SCHEME.match(href):
        return href
    path, mark, query = href.partition("?")
    try:
        parts = urlsplit(urljoin(base_url, path.replace("\\", "/") + mark + query))
        if not parts.scheme:  # The page has no address of its own.
            return href
        host = ascii_host(parts.hostname or "")
        netloc = (f"[{host}]" if ":" in host else host) + (f":{parts.port}" if parts.port else "")
        url = urlunsplit((parts.scheme, netloc, parts.path or "/", parts.query, parts.fragment))
        return _quoted(url, encoding)
    except ValueError:
        return None


def _quoted(url: str, encoding: str) -> str:
    try:
        return safe_url_string(url, "utf-8" if encoding.startswith("utf") else encoding)
    except UnicodeEncodeError:  # The link was written with entities that the page's encoding lacks.
        return safe_url_string(url)
