"""A page written anew, in markup so plain that every libxml2 cuts it into the same tokens.

libxml2 follows the HTML standard's tokenizer only since 2.14, and lxml's wheels for Windows bundle 2.11. That one loses
the mark of ``<div @click="a>b" itemprop="a">``, finds tags in a ``<textarea>``, and knows few character references.
The nesting is still left to libxml2.
"""

import re
from html import escape, unescape
from html.entities import html5

from eduscrape.layout.html.stand_ins import StandIns, without_controls, wrapped

_SPACE = r"\t\n\f "
_ATTRIBUTE = re.compile(
    rf"""([^{_SPACE}/>][^{_SPACE}/>=]*+)(?:[{_SPACE}]*+=[{_SPACE}]*+(?:"([^"]*+)"?|'([^']*+)'?|([^{_SPACE}>]*+)))?+"""
)
_MARKUP = re.compile(
    rf"<(?P<slash>/?)(?P<name>[a-zA-Z][^{_SPACE}/>]*+)"
    rf"(?P<attributes>(?:[{_SPACE}/]*+{_ATTRIBUTE.pattern})*+)(?P<end>[{_SPACE}/]*+>?)"
    r"|<!--(?:-?>|.*?(?:--!?>|\Z))"
    r"|<(?:[!?]|/(?!\Z))[^>]*+>?",
    re.DOTALL,
)
_PLAIN_ATTRIBUTES = re.compile(r'(?: [a-z][a-z-]{0,90}="[^"&]*+")*+')
_REFERENCE = re.compile(r"&(?:#0*(?P<decimal>[0-9]+);?|#[xX]0*(?P<hex>[0-9a-fA-F]+);?|[a-zA-Z0-9]+[;=]?)")
_TOO_MANY_DIGITS = 8  # For any character.
_SCRIPT_MARK = re.compile(rf"<!(?=--)|-->|</?script(?=[{_SPACE}/>])", re.IGNORECASE | re.ASCII)
#: The elements that hold text and no tags, and whether character references are read in it.
_TEXT_ELEMENTS = {"title": True, "textarea": True, "iframe": False, "noembed": False, "noframes": False, "xmp": False}
_ASCII_LOWER = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "abcdefghijklmnopqrstuvwxyz")


def plain_markup(source: bytes, stand_ins: StandIns) -> bytes:
    """Return a page of UTF-8 written anew. ``stand_ins`` learns what to put back once it is parsed."""
    page = source.decode("utf-8-sig", "replace").replace("\r\n", "\n")
    return without_controls(_Writer(page, stand_ins).write()).encode()


class _Writer:
    def __init__(self, page: str, stand_ins: StandIns) -> None:
        self._page = page
        self._stand_ins = stand_ins
        self._pieces: list[str] = []
        self._may_be_outside_body = True
        self._has_left_body = False

    def write(self) -> str:
        position = 0
        while markup := _MARKUP.search(self._page, position):
            self._add_text(self._page[position : markup.start()])
            position = self._add_markup(markup)
        self._add_text(self._page[position:])
        return "".join(self._pieces)

    def _add_text(self, written: str) -> None:
        text = escape(_REFERENCE.sub(_in_text, written), quote=False)
        if self._may_be_outside_body:
            words = text.lstrip("\t\n\f\r ")
            space = text.removesuffix(words).replace("\f", " ").replace("\r", " ")
            text = space + wrapped(words) if words else space
        self._pieces.append(text)

    def _add_markup(self, markup: re.Match[str]) -> int:
        """Add a tag, with its element's text if that holds no tags, or a comment. Return where the page goes on."""
        if not markup["name"]:
            if markup[0] != "</>" and markup[0][:9].lower() != "<!doctype":
                self._pieces.append("<!---->")
            return markup.end()
        if not markup["end"].endswith(">"):  # The page ends inside the tag.
            return markup.end()
        name = self._plain_name(markup["name"])
        if name in ("html", "body"):
            self._has_left_body |= bool(markup["slash"]) or markup["end"].endswith("/>")
            self._may_be_outside_body = name == "html" or self._has_left_body
        if markup["slash"]:
            self._pieces.append(f"</{name}>")
            return markup.end()
        attributes = markup["attributes"]
        if not _PLAIN_ATTRIBUTES.fullmatch(attributes):
            attributes = self._plain_attributes(attributes)
        if markup["end"].endswith("/>"):  # Unlike a browser, libxml2 takes any such element for an empty one.
            # The older one gives up the page after <html/>.
            self._pieces.append(f"<html{attributes}></html>" if name == "html" else f"<{name}{attributes}/>")
            return markup.end()
        self._pieces.append(f"<{name}{attributes}>")
        return self._add_content(name, markup.end())

    def _add_content(self, name: str, start: int) -> int:
        """Add the text of an element that holds no tags, and return its end. Any other element's is left."""
        if name in ("script", "style"):
            end = _end_of_script(self._page, start) if name == "script" else _end_of_text(self._page, name, start)
            code = self._page[start:end].replace("</", r"<\/")
            self._pieces.append(f" {code}" if code.startswith("<") else code)
        elif name in _TEXT_ELEMENTS or name == "plaintext":
            end = len(self._page) if name == "plaintext" else _end_of_text(self._page, name, start)
            text = self._page[start:end]
            if _TEXT_ELEMENTS.get(name):
                text = _REFERENCE.sub(_in_text, text)
            self._pieces.append(escape(text, quote=False))
        else:
            end = start
        return end

    def _plain_attributes(self, written: str) -> str:
        attributes: dict[str, str] = {}
        for name, double_quoted, single_quoted, bare in _ATTRIBUTE.findall(written):
            value = _REFERENCE.sub(_in_attribute, double_quoted or single_quoted or bare)
            attributes.setdefault(self._plain_name(name), value)
        return "".join(f' {name}="{escape(value)}"' for name, value in attributes.items())

    def _plain_name(self, written: str) -> str:
        return self._stand_ins.for_name(written.translate(_ASCII_LOWER))


def _in_text(reference: re.Match[str]) -> str:
    return _numbered_character(reference) or unescape(reference[0])


def _in_attribute(reference: re.Match[str]) -> str:
    """Return the character. Without its semicolon a name must stand alone, so that ``?a=1&copy=2`` is kept."""
    return _numbered_character(reference) or html5.get(reference[0][1:], reference[0])


def _numbered_character(reference: re.Match[str]) -> str | None:
    digits = reference["decimal"] or reference["hex"]
    if not digits:
        return None
    number = int(digits[:_TOO_MANY_DIGITS], 10 if reference["decimal"] else 16)
    return unescape(f"&#{number};") or chr(number)  # Python drops the control characters, which libxml2 keeps.


def _end_of_text(page: str, name: str, start: int) -> int:
    end_tag = re.compile(rf"</{name}[{_SPACE}/>]", re.IGNORECASE | re.ASCII).search(page, start)
    return end_tag.start() if end_tag else len(page)


def _end_of_script(page: str, start: int) -> int:
    """Return where a script's end tag stands. After ``<!--``, it may write a whole script of its own."""
    in_comment = in_inner_script = False
    for mark in _SCRIPT_MARK.finditer(page, start):
        word = mark[0].lower()
        if word == "<!":
            in_comment = True
        elif word == "-->":
            in_comment = in_inner_script = False
        elif word == "<script":
            in_inner_script = in_comment
        elif in_inner_script:
            in_inner_script = False
        else:
            return mark.start()
    return len(page)
