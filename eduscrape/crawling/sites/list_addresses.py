"""Finding the sites' addresses in a cell or a typed line, among numbers, names and places."""

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urlsplit

from eduscrape.catalogue.phrases import fold, words
from eduscrape.crawling.sites.site import parse_web_site
from eduscrape.exceptions import InputError
from eduscrape.files.table_files import TableRow

if TYPE_CHECKING:
    from tldextract import TLDExtract

_RESERVED = (".example", ".test", ".invalid", ".localhost", ".local")
_FOLDER = re.compile(r"(?:\.\.?|~)?[/\\](?!/)|[A-Za-z]:[/\\]|\.\.?$")
_EXPLICIT = re.compile(r"https?://|www\.|\[|localhost\b|(\d{1,3}\.){3}\d{1,3}\b|[^/]*[a-z]:\d+", re.IGNORECASE)
_MARKER = re.compile(r"^(?:\d+(?:\.\d+)*(?:\.\s|\s?\)|\s[-–—]\s)|[-–—•*·])\s*")
_COMMENT = re.compile(r"(?:^|\s)#(?!\s?\d).*")
_WORD = re.compile(r"""[^\s,;|()<>\[\]«»"“”„—–]+""")
_LOST_END = re.compile(r" \.\w")
_LOST_START = re.compile(r"(?:^|\s)[a-z][a-z0-9:/.-]*[./@] $")
_EMPTY_BRACKETS = re.compile(r'\(\s*\)|<>|«»|""')
_ENCLOSED = re.compile(r"[(\[]([^()]*)[)\]]")
_PUNCTUATION = " -–—:,;|"


class Mention(NamedTuple):
    addresses: list[str]
    #: The words around the addresses, or the label of their link.
    rest: str = ""
    is_link: bool = False


def mention_in(row: TableRow, column: int) -> Mention:
    """Return the addresses that the cell shows, or else the one that it links to."""
    text = row.cell(column)
    found = _find(text)
    link = row.links.get(column, "")
    if found.addresses or not is_address(link) or is_folder(link):
        return found
    is_bare_label = fold(text) in words("site_list.link_labels")
    return Mention([link], "" if is_bare_label else text, is_link=True)


def is_folder(text: str) -> bool:
    return bool(_FOLDER.match(text)) and not text.endswith((".yaml", ".yml"))


def is_address(text: str) -> bool:
    return is_folder(text) or is_surely_address(text) or _host(text).rpartition(".")[2].isalpha()


@lru_cache(maxsize=4096)
def is_surely_address(text: str) -> bool:
    """Return False for ``school.lan``, which may be a host, but so may ``St.Petersburg`` and ``own.yaml``."""
    host = _host(text)
    if not host or _EXPLICIT.match(text):
        return bool(host)
    first = text.partition(".")[0].lower()
    if not first.isascii() and (len(first) == 1 or first in words("site_list.abbreviations")):
        return False
    parts = _host_splitter()(host)
    return host.endswith(_RESERVED) or bool(parts.suffix and "." in host)


def _host(text: str) -> str:
    if "." not in text and ":" not in text and not text.startswith("localhost"):
        return ""
    try:
        return urlsplit(parse_web_site(text).bases[0]).hostname or ""
    except InputError:
        return ""


@lru_cache(maxsize=4096)
def _find(text: str) -> Mention:
    text = _MARKER.sub("", text)
    whole = text.strip("\"'<>«»“”").rstrip(",;")
    if is_folder(whole):
        return Mention([whole])
    text = _COMMENT.sub("", text)
    found = [word for word in _WORD.finditer(text) if _is_address_among_words(_bare(word[0]), word.start())]
    if len(found) < 2 and " " not in whole and is_address(whole.rstrip(".")):
        return Mention([whole.rstrip(".")])
    around = _texts_around(text, found)
    # What a stray space leaves of an address would be another site.
    if any(map(_LOST_START.search, around[:-1])) or any(map(_LOST_END.match, around[1:])):
        return Mention([], text)
    return Mention([_bare(word[0]) for word in found], _as_name("".join(around)))


def _texts_around(text: str, found: list[re.Match[str]]) -> list[str]:
    """Return the texts before, between and after the matches."""
    starts = [0, *(word.end() for word in found)]
    ends = [*(word.start() for word in found), len(text)]
    return [text[start:end] for start, end in zip(starts, ends, strict=True)]


def _as_name(rest: str) -> str:
    """Return what is left of a line without the punctuation that stood round its addresses, if it has words."""
    rest = " ".join(_EMPTY_BRACKETS.sub("", rest).split()).strip(_PUNCTUATION)
    enclosed = _ENCLOSED.fullmatch(rest)
    if enclosed:
        rest = enclosed[1]
    return rest if any(map(str.isalpha, rest)) else ""


def _is_address_among_words(word: str, start: int) -> bool:
    return is_surely_address(word) or (start == 0 and word.islower() and is_address(word))


def _bare(word: str) -> str:
    return word.strip("'").rstrip(".:")


@cache
def _host_splitter() -> "TLDExtract":
    from tldextract import TLDExtract  # Slow to import, and needed only for a list.

    return TLDExtract(suffix_list_urls=(), cache_dir=None)  # The bundled list: it must fetch nothing.
