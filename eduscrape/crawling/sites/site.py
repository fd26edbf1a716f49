"""A site as the user named it, and its identity."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path, PureWindowsPath
from urllib.parse import SplitResult, unquote, urlsplit

from eduscrape.catalogue.phrases import phrase
from eduscrape.catalogue.profiles import Profile
from eduscrape.exceptions import InputError, not_one_of
from eduscrape.files.urls import FOLDER_URL, readable_host, resolve_url, without_www

DEMO = "demo"
#: The invented sites, each with its folder in ``eduscrape.demo``.
DEMOS = {DEMO: "site", "demo-school": "school"}
_DEMO_URL = "https://{}.example"  # A reserved name, which no resolver answers.
HTML_SUFFIXES = (".html", ".htm", ".shtml", ".xhtml")
# None of them is a top-level domain.
_OTHER_SUFFIXES = (".php", ".txt", ".csv", ".json", ".xml", ".pdf", ".doc", ".docx", ".xls", ".xlsx", ".mht", ".mhtml")
_SCHEMES_BY_PORT: dict[int | None, tuple[str, ...]] = {80: ("http",), 443: ("https",)}
_PAGE_FILE = re.compile(r"/[^/]*\.(s?html?|php|aspx?|jsp)$", re.IGNORECASE)


@dataclass(frozen=True)
class Site:
    id: str
    #: The addresses to try in turn, each with any path prefix and no final slash.
    bases: tuple[str, ...]
    profile: Profile = field(default_factory=lambda: Profile(""))
    folder: Traversable | None = None
    name: str | None = None
    group: str | None = None
    #: The name of the folder's only file to be read, if the user gave one page in place of a site.
    page: str | None = None
    #: The list's other columns, by their headings.
    extra: Mapping[str, str] = field(default_factory=dict, hash=False)

    @property
    def local_path(self) -> Path | None:
        return Path(str(self.folder), self.page or "") if self.folder else None

    @property
    def address(self) -> str:
        """What to write to name this site again."""
        if self.folder:
            return self.id
        return self.bases[0] if len(self.bases) == 1 else self.bases[0].partition("://")[2]


def parse_site(text: str) -> Site:
    """Return the site that ``-a site=`` names: a demo, a local folder or file, or a web address."""
    text = text.strip()
    if text in DEMOS:
        return Site(text, (_DEMO_URL.format(text),), folder=files("eduscrape.demo") / DEMOS[text])
    if _is_a_path(text) or _names_a_file(text):
        return _local_site(text)
    if Path(text).is_dir() and "." not in text.partition("/")[0] and text:
        raise InputError(f"{text!r} is not a site's address: for the folder, write ./{text}")
    if re.fullmatch(r"[a-zA-Z]+", text) and text != "localhost":
        raise InputError(not_one_of("site", text, [DEMO]).replace(f"choose from {DEMO}", "give an address or a folder"))
    return parse_web_site(text)


def _is_a_path(text: str) -> bool:
    if text.startswith((".", "~")) or PureWindowsPath(text).drive[1:] == ":":
        return True
    return Path(text).is_absolute() and not text.startswith("//")


def _local_site(text: str) -> Site:
    path = Path(text).expanduser().resolve()
    if path.is_file():
        return Site(path.as_posix(), (FOLDER_URL,), folder=path.parent, page=path.name)
    if not path.is_dir():
        raise InputError(f"{text}: no such {'file' if path.suffix.lower() in HTML_SUFFIXES else 'folder'}")
    return Site(path.as_posix(), (FOLDER_URL,), folder=path)


def _names_a_file(text: str) -> bool:
    """Return True for «page.html» and «saved/page.html», but False for «uni.example/page.html»."""
    first, slash, _ = text.partition("/")
    if not first or first == "localhost" or ":" in first or (slash and "." in first):
        return False
    return text.lower().endswith(HTML_SUFFIXES) or (text.lower().endswith(_OTHER_SUFFIXES) and Path(text).is_file())


@lru_cache(maxsize=4096)
def parse_web_site(text: str) -> Site:
    """Return the site at a web address, which may lack its scheme or be that of any page under ``/sveden``."""
    scheme, separator, rest = text.partition("://")
    if not separator:
        scheme, rest = "https", text.removeprefix("//")
    if scheme.lower() not in ("http", "https"):
        raise InputError(f"{text!r}: only http and https sites can be checked")
    parts = _split_address(scheme.lower(), rest)
    if not parts or not (separator or parts.port or _is_meant_as_a_host(parts.hostname or "", rest)):
        raise InputError(f"{text!r} is not a site's address")

    schemes = (scheme.lower(),) if separator else _SCHEMES_BY_PORT.get(parts.port, ("https", "http"))
    prefix = _path_prefix(parts.path)
    bases = tuple(f"{scheme}://{parts.netloc}{prefix}" for scheme in schemes)
    return Site(_host_and_port(parts) + unquote(prefix), bases)


def _split_address(scheme: str, rest: str) -> SplitResult | None:
    """Return the parts of the address in its standard form, or None if it has none."""
    if not re.fullmatch(r"[^\s@/,;]+(/\S*)?", rest):
        return None
    url = resolve_url(f"{scheme}://{rest}", "")
    if not url:
        return None
    parts = urlsplit(url)
    usual_port = re.match(r"[^/]*(:80|:443)(/|$)", rest)
    if usual_port and not parts.port:  # The standard drops it.
        return parts._replace(netloc=parts.netloc + usual_port[1])
    return parts


def _is_meant_as_a_host(host: str, typed: str) -> bool:
    if host == "localhost" or re.search(r"\.[a-z]|:", host):
        return True
    # The URL standard reads «12» and «09.03.01» as IP addresses too, which nobody who types them means.
    return "." in host and typed.startswith(host)


def _path_prefix(path: str) -> str:
    """Return the part of a page's path under which the whole site lives."""
    prefix = re.split(rf"/{phrase('markup.root')}(?:/|\.|$)", path, maxsplit=1, flags=re.IGNORECASE)[0]
    return _PAGE_FILE.sub("", prefix).rstrip("/")


def _host_and_port(parts: SplitResult) -> str:
    """Return them as a site's id has them."""
    host = parts.hostname or ""
    name = f"[{host}]" if ":" in host else readable_host(without_www(host))
    return name if parts.port in (None, 80, 443) else f"{name}:{parts.port}"
