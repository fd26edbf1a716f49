"""Which of a page's style rules apply to what, so that a change which alters that can be dropped."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from selectolax.lexbor import LexborHTMLParser, SelectolaxError

from eduscrape.layout.html.parsing import without_runaway_formatting
from eduscrape.markup.page import ATTRIBUTE

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_FOR_PRINT = re.compile(r"@media\s+(?:only\s+)?print\s*\{(?:[^{}]*+\{[^{}]*+\})*+[^{}]*+\}", re.IGNORECASE)
_RULE = re.compile(r"(?<![^{};])([^{};]++)\{([^{}]*+)\}")
_IMPORT = re.compile(r"""@import\s*(?:url\(\s*)?["']?([^"')\s;]+)""", re.IGNORECASE)
_SELECTOR = re.compile(r"(?:[^,(\[]|\([^)]*\)|\[[^\]]*\])+")
_DECORATION = re.compile(r"::?(?:before|after|first-letter|first-line)\b")
_NAME = re.compile(r"[.#]([\w-]+)")
_ARGUMENTS = re.compile(r"\([^)]*\)|\[[^\]]*\]")
# These tell an element by its neighbours, which a wrapper changes.
_BY_POSITION = re.compile(r"[>+~]|:(?:first|last|only|nth|has)\b")
_MAY_BE_WRAPPER = re.compile(r"(?:^|\s)(?:span|div|\*|(?=:))(?::[\w-]+)*$", re.IGNORECASE)
_VISIBLE = re.compile(
    r"color|background|font|display|float|position|margin|padding|border(?:-(?:top|right|bottom|left))?(?:-width)?$"
    r"|(?:min-|max-)?(?:width|height)|line-height|text-(?:align|decoration|transform|indent)|letter-spacing|content"
    r"|visibility|opacity|white-space|vertical-align"
)
# What a reset gives every element, which a bare wrapper has anyway.
_NEUTRAL = re.compile(r"(?:0(?:px)?\b(?!\.)\s*)+(?:none|solid.*)?|inherit|baseline|transparent|100%|none|relative")
# These do nothing to an inline element.
_SIZE_LIMITS = frozenset({"max-width", "max-height"})
_INHERITED = ("color", "font", "line-height", "text-align", "letter-spacing")

Matches = list[list[tuple[str | None, str]]]


def linked_sheets(html: bytes) -> list[str]:
    """Return the addresses of a page's style sheets, as it writes them."""
    tree = _parse(html)
    hrefs = [node.attributes.get("href") for node in tree.css("link[rel~=stylesheet i]:not([media=print])")]
    for node in tree.css("style"):
        hrefs += imported_sheets(node.text())
    return [href for href in hrefs if href]


def imported_sheets(css: str) -> list[str]:
    return _IMPORT.findall(_COMMENT.sub("", css))


class PageStyles:
    """The selectors of a page that a new wrapper or tag could make match otherwise."""

    def __init__(self, html: bytes, sheets: Iterable[str]) -> None:
        tree = _parse(html)
        names: set[str] = set()
        for node in tree.css("[class], [id]"):
            names.update(f"{node.attributes.get('class') or ''} {node.id or ''}".split())
        self.selectors: set[str] = set()
        own_styles = [node.text() for node in tree.css("style:not([media=print])")]
        for css in (*sheets, *own_styles):
            for selector in _sensitive_selectors(css):
                if names.issuperset(_NAME.findall(_ARGUMENTS.sub("", selector))):  # Most are for other pages.
                    self.selectors.add(selector)

    def matches(self, html: bytes) -> Matches:
        """Return, for each selector, the name and the text of each element that it matches in this version."""
        tree = _parse(html)
        found = []
        for selector in self.selectors:
            try:
                found.append([(node.tag, node.text()) for node in tree.css(selector)])
            except SelectolaxError:  # A browser ignores a selector that it does not know, too.
                continue
        return found


def _parse(html: bytes) -> LexborHTMLParser:
    return LexborHTMLParser(without_runaway_formatting(html))


@lru_cache(maxsize=64)
def _sensitive_selectors(css: str) -> frozenset[str]:
    """Return the selectors of the rules that change how things look, and that an edit could make match otherwise."""
    found = set()
    for selectors, block in _RULE.findall(_FOR_PRINT.sub("", _COMMENT.sub("", css))):
        declarations = dict(_visible_declarations(block))
        if not declarations:
            continue
        for written in _SELECTOR.findall(selectors):
            selector = _DECORATION.sub("", written).strip() or "*"
            if _is_sensitive(selector, declarations):
                found.add(f"{selector}:not(span)" if _SIZE_LIMITS.issuperset(declarations) else selector)
    return frozenset(found)


def _visible_declarations(block: str) -> Iterator[tuple[str, str]]:
    for declaration in block.lower().split(";"):
        name, _, value = declaration.partition(":")
        if _VISIBLE.match(name.strip()):
            yield name.strip(), value.replace("!important", "").strip()


def _is_sensitive(selector: str, declarations: Mapping[str, str]) -> bool:
    outline = _ARGUMENTS.sub(lambda argument: "" if argument[0][0] == "(" else "[]", selector)
    if ATTRIBUTE in selector or _BY_POSITION.search(outline):
        return True
    if not _MAY_BE_WRAPPER.search(outline):
        return False
    for name, value in declarations.items():
        is_reset = _NEUTRAL.fullmatch(value) and name != "display"
        is_as_its_parent = selector == "*" and name.startswith(_INHERITED) and not value.endswith(("em", "%"))
        if not (is_reset or is_as_its_parent):
            return True
    return False
