"""What a page holds besides the site's header, menus and footer: the evidence on which it is judged."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from lxml import etree
from lxml.etree import _Element

from eduscrape.catalogue.phrases import pattern
from eduscrape.files.urls import is_file_link
from eduscrape.layout.frame import FRAME_ELEMENTS, frame_name_in, is_page_content
from eduscrape.layout.html.parsing import shared_dom
from eduscrape.layout.html.visibility import CODE_ELEMENTS, INLINE_ELEMENTS, is_hidden

_NOT_PROSE = CODE_ELEMENTS | {"head", "svg", "select", "button", "label", "textarea", "template", "noscript"}
_NOTABLE = _NOT_PROSE | FRAME_ELEMENTS | {"h1"}  # Even with no attribute.
_SENTENCE_END = re.compile(r" (?<=[.!?…] )(?=[A-ZА-ЯЁ])")
_DRAWS = re.compile(
    r"innerHTML|insertAdjacentHTML|document\.write|append(Child)?\(|\.(html|load|ajax|mount)\(|fetch\(|XMLHttpRequest"
    r"|createApp|createRoot|new Vue|\bimport\b"
)
_SHOWS_SOMETHING = etree.XPath(
    "boolean(.//img | .//text()[normalize-space()][not(ancestor::script | ancestor::noscript)])"
)
_LENGTH = etree.XPath("string-length(normalize-space())")


@dataclass
class Outline:
    #: The prose of the content area, without its links and its first-level headings.
    sentences: list[str] = field(default_factory=list)
    #: The addresses in the content area, as written.
    links: list[str] = field(default_factory=list)
    frames: list[str] = field(default_factory=list)
    has_password_form: bool = False
    #: Whether a menu has no links, and whether the page says that it needs scripts.
    has_empty_menu: bool = False
    asks_for_scripts: bool = False
    #: The ids and custom element names of the empty blocks in the content area.
    empty_blocks: list[str] = field(default_factory=list)
    #: The address and the code of each script.
    all_scripts: list[tuple[str | None, str]] = field(default_factory=list)
    #: The code that runs as the page loads.
    inline_code: str = ""

    @cached_property
    def scripts(self) -> list[str]:
        """The address or the code of each script that may draw something."""
        inert = pattern("disguises.inert_script")
        return [
            address or code
            for address, code in self.all_scripts
            if (address or _DRAWS.search(code)) and not inert.search(address or code[:2000])
        ]


def outline_of(html: bytes) -> Outline:
    """Raise ``UnreadablePageError`` for a page that is too deep for a DOM."""
    root, outline = shared_dom(html), Outline()
    _read_scripts(root, outline)
    page_size = sum(map(_text_size, root.iter("body")))
    parts: list[str] = []
    walk = etree.iterwalk(root, events=("start", "end", "comment", "pi"))
    for event, element in walk:
        tag: str = element.tag  # type: ignore[assignment]
        if tag not in INLINE_ELEMENTS and event in ("start", "end"):
            parts.append("\0")
        if event != "start":
            text = element.tail
        elif (tag in _NOTABLE or "-" in tag or element.keys()) and not _is_prose(element, outline, page_size):
            text = None
            walk.skip_subtree()
        else:
            text = element.text
        if text:
            parts.append(text)
    lines = (" ".join(line.split()) for line in "".join(parts).split("\0") if line.strip() and "©" not in line)
    outline.sentences = [part for line in lines for part in _SENTENCE_END.split(line) if any(map(str.isalnum, part))]
    return outline


def _read_scripts(root: _Element, outline: Outline) -> None:
    outline.all_scripts = [(s.get("src"), s.text or "") for s in root.iter("script") if "json" not in s.get("type", "")]
    handlers = (body.get("onload", "") for body in root.iter("body"))
    outline.inline_code = "\n".join([*handlers, *(code for _, code in outline.all_scripts)])


def _is_prose(element: _Element, outline: Outline, page_size: int) -> bool:
    """Note what an element of the content area shows, and return whether its text is the area's prose."""
    tag, own_name = str(element.tag), element.get("id", "")
    if _is_frame(element, page_size):
        outline.has_empty_menu |= _is_menu(element) and not element.xpath(".//a[@href]")
        return False
    if tag == "noscript":
        outline.asks_for_scripts |= bool(pattern("disguises.needs_scripts").search(element.xpath("string()")))
    elif tag == "input" and element.get("type", "").lower() == "password":
        outline.has_password_form |= not any(is_hidden(str(e.tag), e.attrib) for e in element.iterancestors())  # type: ignore[arg-type]
    elif tag == "label" and element.xpath(".//input[@type='password']"):
        outline.has_password_form = True
    elif tag in ("iframe", "frame") and (address := element.get("src") or element.get("data-src")):
        is_shown = not is_hidden(tag, element.attrib)  # type: ignore[arg-type]
        if is_shown and not {element.get("width"), element.get("height")} & {"0", "1"}:
            outline.frames.append(address)
    elif tag == "a" and "href" in element.attrib:
        outline.links.append(element.attrib["href"])
        return False
    elif tag not in _NOT_PROSE and (name := own_name or ("-" in tag and tag)) and _is_empty(element):
        outline.empty_blocks.append(name)
    return tag not in _NOT_PROSE and tag != "h1"


def _is_frame(element: _Element, page_size: int) -> bool:
    """Whether it is the site's header, a menu or the like. A class is only a hint, which the content may overrule."""
    tag = str(element.tag)
    is_named = tag in FRAME_ELEMENTS or frame_name_in(element.get("class", ""), element.get("id", ""))
    # A header that was never closed holds the whole page.
    if not is_named or tag in ("html", "body") or next(element.iter("main", "article"), None) is not None:
        return False
    size = _text_size(element)
    if tag in FRAME_ELEMENTS or not is_page_content(size, 0, page_size) or element.xpath(".//input[@type='password']"):
        return True
    menu_size = sum(_text_size(link) for link in element.iter("a") if not is_file_link(link.get("href", "")))
    return not is_page_content(size, menu_size, page_size)


def _is_menu(element: _Element) -> bool:
    name = frame_name_in(element.get("class", ""), element.get("id", ""))
    return element.tag == "nav" or pattern("layout.menu").search(name) is not None


def _text_size(element: _Element) -> int:
    return int(_LENGTH(element) - sum(map(_LENGTH, element.iter("script", "style"))))


def _is_empty(element: _Element) -> bool:
    if element.tag in ("a", "img", "input", "br", "hr") or len(element) > 3 or (element.text or "").strip():
        return False
    return not _SHOWS_SOMETHING(element)
