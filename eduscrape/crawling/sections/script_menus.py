"""Menus that a script puts on the page. No script is run: its strings are read as they stand."""

import html
import re
from collections.abc import Iterator

from eduscrape.catalogue.phrases import pattern
from eduscrape.crawling.sections.menus import Anchor, anchors_in, is_page_address
from eduscrape.crawling.sections.naming import SectionNames
from eduscrape.files.decoding import UTF_8, Decoded
from eduscrape.layout.document import Document
from eduscrape.layout.html.reader import read_html

_ESCAPE = re.compile(r"""\\(?:u([0-9a-fA-F]{4})|(["'/])|[nrt\n])""")
# `${root}page.html`, or "…" + root + "page.html": what a shared menu puts before each address.
_VARIABLE = re.compile(r"""\$\{[^{}`]{0,80}\}|(['"])\s*\+\s*(?:[\w.]{1,40}(?:\([^()]{0,80}\))?\s*\+\s*)?\1""")
_LINK = re.compile(r"<(a|button)\s[^<>]{0,1000}>.{0,1000}?</\1>", re.IGNORECASE | re.DOTALL)
_TOKEN = re.compile(r"""(['"`])((?:(?!\1)[^\n<>]){0,300})\1|[\[\]{}()]""")
_FRAGMENT = re.compile(r"""['"`]([^'"`\s<>]{1,200}\.(?:s?html?|php|inc|tpl))(?:[?\s][^'"`\n]{0,80})?['"`]""")
_LOADS = re.compile(r"fetch\(|\.(load|get|ajax)\(|XMLHttpRequest")
_HREF = re.compile(r"""href\s*[=:]\s*$""")
_SOURCE_ATTRIBUTES = frozenset({("frame", "src"), ("iframe", "src"), ("object", "data")})
_CYRILLIC = re.compile("[\u0400-\u04ff]")


def inline_code(layout: Document) -> str:
    return "\n".join(script.code for script in layout.scripts)


def script_files(layout: Document) -> list[str]:
    """Return the addresses of the scripts that may draw something, those named like a menu first."""
    addresses = (script.address for script in layout.scripts)
    own = [address for address in addresses if address and not pattern("disguises.inert_script").search(address)]
    return _menus_first([address for address in own if not pattern("navigation.library_script").search(address)])


def included_files(layout: Document) -> list[str]:
    """Return the fragments and frames that the page's elements ask for."""
    addresses = []
    for element in layout.elements:
        for name, value in element.attributes.items():
            is_source = "include" in name or name == "hx-get" or (element.element, name) in _SOURCE_ATTRIBUTES
            if is_source and value and is_page_address(value):
                addresses.append(value)
    return _menus_first(addresses)


def anchors_in_fragment(html: str, names: SectionNames) -> list[Anchor]:
    return anchors_in(read_html(Decoded(html.encode(errors="replace"), UTF_8)), names)


def loaded_files(code: str) -> list[str]:
    """The fragments that a script fetches, or that it names and may fetch for the template."""
    if not _LOADS.search(code):
        return []
    code = _plain(code)
    found = []
    for match in _FRAGMENT.finditer(code):
        before = code[max(0, match.start() - 9) : match.start()]
        if _LOADS.search(before) or (pattern("navigation.menu_file").search(match[1]) and not _HREF.search(before)):
            found.append(match[1])
    return _menus_first(found)


def anchors_in_code(code: str, names: SectionNames) -> list[Anchor]:
    """Links that are written as HTML in the script's strings, or as pairs of a title and an address."""
    code = _plain(code)
    if not _CYRILLIC.search(code):
        return []
    written = "".join(f"<p>{link[0]}</p>" for link in _LINK.finditer(code))
    return [*anchors_in_fragment(written, names), *_pairs(code, names)]


def _plain(code: str) -> str:
    return _ESCAPE.sub(lambda m: chr(int(m[1], 16)) if m[1] else m[2] or " ", _VARIABLE.sub("", code))


def _pairs(code: str, names: SectionNames) -> Iterator[Anchor]:
    """In each object, array or call, the titles go with the addresses in their order."""
    for strings in _groups(code):
        addresses = [text for text in strings if is_page_address(text) and not pattern("navigation.asset").search(text)]
        titles = [html.unescape(text) for text in strings if _CYRILLIC.search(text) and text not in addresses]
        if len(addresses) in (1, len(titles)):
            yield from (Anchor(href, t, names.named_by(t)) for href, t in zip(addresses, titles, strict=False))


def _groups(code: str) -> Iterator[list[str]]:
    """The strings that stand together between two brackets."""
    strings: list[str] = []
    for token in _TOKEN.finditer(code):
        if token[1]:
            strings.append(token[2])
        elif strings:
            yield strings
            strings = []


def _menus_first(addresses: list[str]) -> list[str]:
    return sorted(addresses, key=lambda address: not pattern("navigation.menu_file").search(address))
