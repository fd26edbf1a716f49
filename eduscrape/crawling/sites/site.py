"""A site as the user named it, and its identity."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote, urlsplit

import idna

from eduscrape.catalogue.phrases import phrase
from eduscrape.catalogue.profiles import Profile
from eduscrape.exceptions import InputError, not_one_of
from eduscrape.files.urls import resolve_url, without_www

DEMO = "demo"
#: The invented sites, each with its folder in ``eduscrape.demo``.
DEMOS = {DEMO: "site", "demo-school": "school"}
# Reserved names, which no resolver answers. A folder's pages need addresses for their links to resolve against.
_DEMO_URL, _FOLDER_URL = "https://{}.example", "http://folder.invalid"
HTML_SUFFIXES = (".html", ".htm", ".shtml", ".xhtml")
# None of them is a top-level domain.
_OTHER_SUFFIXES = (".php", ".txt", ".csv", ".json", ".xml", ".pdf", ".doc", ".docx", ".xls", ".xlsx", ".mht", ".mhtml")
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
    """Understand ``-a site=``: a demo, a local folder or file, or a web address."""
    text = text.strip()
    if text in DEMOS:
        return Site(text, (_DEMO_URL.format(text),), folder=files("eduscrape.demo") / DEMOS[text])
    if (
        text.startswith((".", "~"))
        or (Path(text).is_absolute() and text[:2] != "//")
        or PureWindowsPath(text).drive[1:] == ":"
        or _names_a_file(text)
    ):
        path = Path(text).expanduser().resolve()
        if path.is_file():
            return Site(path.as_posix(), (_FOLDER_URL,), folder=path.parent, page=path.name)
        if not path.is_dir():
            raise InputError(f"{text}: no such {'file' if path.suffix.lower() in HTML_SUFFIXES else 'folder'}")
        return Site(path.as_posix(), (_FOLDER_URL,), folder=path)
    if Path(text).is_dir() and "." not in text.partition("/")[0] and text:
        raise InputError(f"{text!r} is not a site's address: for the folder, write ./{text}")
    if re.fullmatch(r"[a-zA-Z]+", text) and text != "localhost":
        raise InputError(not_one_of("site", text, [DEMO]).replace(f"choose from {DEMO}", "give an address or a folder"))
    return parse_web_site(text)


def _names_a_file(text: str) -> bool:
    """«page.html» and «saved/page.html» do, but «uni.example/page.html» is an address."""
    first, slash, _ = text.partition("/")
    if not first or first == "localhost" or ":" in first or (slash and "." in first):
        return False
    return text.lower().endswith(HTML_SUFFIXES) or (text.lower().endswith(_OTHER_SUFFIXES) and Path(text).is_file())


@lru_cache(maxsize=4096)
def parse_web_site(text: str) -> Site:
    scheme, separator, rest = text.partition("://")
    schemes = (scheme.lower(),) if separator else ("https", "http")
    rest = rest if separator else text.removeprefix("//")
    if not set(schemes) <= {"http", "https"}:
        raise InputError(f"{text!r}: only http and https sites can be checked")
    url = resolve_url(f"{schemes[0]}://{rest}", "") if re.fullmatch(r"[^\s@/,;]+(/\S*)?", rest) else None
    parts = urlsplit(url or "")
    if url and not parts.port and (usual_port := re.match(r"[^/]*(:80|:443)(/|$)", rest)):  # The standard drops it.
        parts = parts._replace(netloc=parts.netloc + usual_port[1])
    host = parts.hostname or ""
    # The URL standard reads «12» and «09.03.01» as IP addresses too, which nobody who types them means.
    is_host = host == "localhost" or re.search(r"\.[a-z]|:", host) or rest.startswith(host)
    if not url or not (separator or parts.port or (is_host and re.search(r"[.:]|^localhost$", host))):
        raise InputError(f"{text!r} is not a site's address")

    prefix = re.split(rf"/{phrase('markup.root')}(?:/|\.|$)", parts.path, maxsplit=1, flags=re.IGNORECASE)[0]
    prefix = _PAGE_FILE.sub("", prefix).rstrip("/")
    port = "" if parts.port in (None, 80, 443) else f":{parts.port}"
    name = f"[{host}]" if ":" in host else _readable(without_www(host))
    if not separator and parts.port in (80, 443):
        schemes = ("http" if parts.port == 80 else "https",)
    return Site(name + port + unquote(prefix), tuple(f"{scheme}://{parts.netloc}{prefix}" for scheme in schemes))


def _readable(host: str) -> str:
    with suppress(ValueError):
        return ".".join(idna.decode(label) if label.startswith("xn--") else label for label in host.split("."))
    return host
