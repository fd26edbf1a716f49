"""One walk over a page's HTML5 tree, which nests broken markup as a browser does."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache, partial
from sys import intern
from weakref import WeakValueDictionary

from selectolax.lexbor import LexborHTMLParser, LexborNode

from eduscrape.files.cleaning import as_raised, clean_text, cleaned_after, is_mark, one_line
from eduscrape.files.decoding import Decoded
from eduscrape.layout.cells import Block
from eduscrape.layout.document import Document
from eduscrape.layout.html.parsing import collection_paused, without_runaway_formatting
from eduscrape.layout.html.places import STAMP, SourceLocator, StampedReading
from eduscrape.layout.html.raised import is_raised
from eduscrape.layout.html.visibility import CODE_ELEMENTS, FORMATTING_ELEMENTS, INLINE_ELEMENTS, is_hidden
from eduscrape.layout.text import ICON, Link

_UNREAD = CODE_ELEMENTS | {
    "-text",
    "-comment",
    "svg",
    "select",
    "textarea",
    "template",
    "noscript",
    "title",
    "object",
    "embed",
}
_MEDIA = frozenset({"img", "iframe", "object", "embed"})
_INLINE = INLINE_ELEMENTS | {"img"}
_INLINE_OR_MEDIA = _INLINE | _MEDIA
_HEADING_LEVELS = {f"h{level}": level for level in range(1, 7)} | dict.fromkeys(("summary", "legend", "caption"), 7)
_TABLE_CELLS = frozenset({"td", "th", "dt", "dd"})
_BOLD_STYLE = re.compile(r"font-weight\s*:\s*(bold|[6-9]00)", re.IGNORECASE)
_BLOCK_STYLE = re.compile(r"display\s*:\s*(block|flex|grid)", re.IGNORECASE)
_FLEX_STYLE = re.compile(r"display\s*:\s*(flex|grid)", re.IGNORECASE)
_FLEX_CLASS = re.compile(r"(?:^| )(?:d-)?(?:flex|grid)(?: |$)")
_ICON_FONT = re.compile(r"\bmaterial-(icons|symbols)")  # It draws an icon in place of the word.
_SIBLINGS_ASKED = 20

_Attributes = Mapping[str, str | None]
_NO_ATTRIBUTES: _Attributes = {}
# Whether an element is inline, bold, set in a font of icons, and hidden.
_Looks = tuple[bool, bool, bool, bool]
# What an open element must finish or restore when it ends: its block, its link, boldness, the outer line block.
_Open = tuple[LexborNode, Block | None, Link | None, bool, Block | None]

_in_use: WeakValueDictionary[tuple[Decoded, str], Document] = WeakValueDictionary()


def shared_layout(source: Decoded, url: str) -> Document:
    """As ``read_html``, but a page that many sections share is not read again while anyone still holds its layout."""
    if (document := _in_use.get((source, url))) is None:
        document = _in_use[source, url] = read_html(source, url)
    return document


def read_html(source: Decoded, url: str = "") -> Document:
    source = replace(source, utf_8=without_runaway_formatting(source.utf_8))
    document = _Reader(Document(url, url, source.encoding)).read(source.utf_8)
    document.make_locator = partial(SourceLocator, source, _read_stamped)
    return document


def _read_stamped(html: bytes) -> StampedReading:
    reader = _Reader(Document("", "", "utf-8"), anchors=[])
    return StampedReading(reader.read(html), reader.anchors or [])


class _Reader:
    """Ranges are tight: a separator is written only when more text comes, and a block starts at its first letter."""

    def __init__(self, document: Document, anchors: list[tuple[int, int]] | None = None) -> None:
        self.document = document
        #: For a stamped source, the position in the text and the offset in the source of each run.
        self.anchors = anchors
        self._pieces: list[str] = []
        self._size = 0
        self._separator = "\n"
        self._is_at_edge = False
        self._unstarted: list[Block | Link] = []
        self._bold_depth = self._pre_depth = 0
        self._block = self._line_block = Block(document, 0, 0, "body", None, 0, None, 0, _NO_ATTRIBUTES)
        self._tables: list[dict[Block, list[Block]]] = []
        # A page repeats a few start tags throughout. Like blocks share their attributes, which are half their size.
        self._start_tags: dict[tuple[object, ...], tuple[_Attributes, _Looks]] = {}

    def read(self, html: bytes) -> Document:
        tree, document = LexborHTMLParser(html), self.document
        if base := tree.css_first("base[href]"):
            address = document.absolute(base.attributes["href"] or "") or ""
            document.base_url = address if "://" in address else document.url
        if title := tree.css_first("title"):
            document.title = one_line(title.text())
        document.blocks.append(self._block)
        if tree.body:
            with collection_paused():
                self._walk(tree.body)
        document.text, document.blocks[0].end = "".join(self._pieces), self._size
        return document

    def _walk(self, body: LexborNode) -> None:
        stack: list[_Open] = []
        node, write = body.first_child, self._write if self.anchors is None else self._write_stamped
        while True:  # This runs for every node, so it closes elements itself.
            while node is None:
                if not stack:
                    return
                node, block, link, is_bold, outer = stack.pop()
                if link:
                    self._close_link(node, link)
                if is_bold:
                    self._bold_depth -= 1
                if block:
                    self._close_block(block, outer)
                node = node.next
            if (text := node.text_content) is not None:
                if not (text.isspace() and self._separator == "\n"):  # Indentation.
                    write(text)
                node = node.next
            elif (element := node.tag or "") == "td" and self._read_plain_cell(node):
                node = node.next
            elif opened := self._open(node, intern(element)):  # One string for each name, not for each block.
                stack.append(opened)
                node = node.first_child
            else:
                node = node.next

    def _read_plain_cell(self, node: LexborNode) -> bool:
        """Open, write and close in one step a cell that holds only text, as most of a long table's do."""
        if self._unstarted or self._bold_depth or self._pre_depth or self.anchors is not None or node.attributes:
            return False
        child = node.first_child
        if (
            not self._size
            or child is None
            or child.next is not None
            or not (text := clean_text(child.text_content or "").strip())
        ):
            return False
        if "  " in text or not text.isprintable():
            text = " ".join(text.split())
        document, parent, start = self.document, self._block, self._size + 1
        self._size = end = start + len(text)
        block = Block(document, start, end, "td", parent, len(document.blocks), None, 0, _NO_ATTRIBUTES)
        block.table_cell = block
        document.blocks.append(block)
        document.line_starts.append(start)
        document.line_blocks.append(block)
        if self._tables and (row := self._tables[-1].get(parent)) is not None:
            row.append(block)
        self._pieces += "\n", text
        self._separator, self._is_at_edge = "\n", True
        return True

    def _write(self, text: str) -> None:
        text = clean_text(text)
        if self._pre_depth and "\n" in text:
            first, *others = text.split("\n")
            self._write(first)
            for line in others:
                self._separator = "\n"
                self._write(line)
            return
        if not (folded := text.strip()):
            self._separator = self._separator or (text[:1] and " ")
            return
        if "  " in folded or not folded.isprintable():  # Of all the spaces, only the plain one is printable.
            folded = " ".join(folded.split())
        separator = self._separator or (" " if text[0] != folded[0] else "")
        if self._is_at_edge:
            self._is_at_edge = False
            # Style sheets set such neighbours apart: <span>Телефон</span><span>8 800…</span>.
            if not separator and self._pieces and self._pieces[-1][-1].islower() and not folded[0].islower():
                separator = " " * folded[0].isalnum()
        if separator and self._size:
            self._pieces.append(separator)
            self._size += 1
        start, document = self._size, self.document
        if separator == "\n":
            document.line_starts.append(start)
            document.line_blocks.append(self._line_block)
        if self._unstarted:
            for opened in self._unstarted:
                opened.start = start
            self._unstarted.clear()
        self._pieces.append(folded)
        self._size += len(folded)
        self._separator = " " if text[-1] != folded[-1] else ""
        if self._bold_depth:
            if document.bold_ends and document.bold_ends[-1] >= start - 1:
                document.bold_ends[-1] = self._size
            else:
                document.bold_starts.append(start)
                document.bold_ends.append(self._size)

    def _write_stamped(self, text: str) -> None:
        assert self.anchors is not None
        pieces = STAMP.split(text)
        if pieces[0]:
            self._write(pieces[0])
        for index in range(1, len(pieces), 2):
            self.anchors.append((self._size, int(pieces[index])))
            self._write(pieces[index + 1])

    def _open(self, node: LexborNode, element: str) -> _Open | None:
        """Return None for an element whose content is not read."""
        if element == "br":
            self._separator = "\n"
            return None
        if element in _UNREAD and element not in _MEDIA:
            return None
        attributes = node.attributes or _NO_ATTRIBUTES
        if not attributes and element not in _INLINE_OR_MEDIA:  # A plain block.
            line_block, self._line_block = self._line_block, self._add_block(element, attributes)
            self._separator = "\n"
            return node, self._line_block, None, False, line_block
        if (known := self._start_tags.get(key := (element, *attributes.items()))) is None:
            looks = _looks(element, attributes.get("class"), attributes.get("style"), "hidden" in attributes)
            known = self._start_tags[key] = attributes, looks
        attributes, (is_inline, is_bold, is_icon, is_unseen) = known
        if is_inline and self._block.attributes and element in ("span", "a", "label") and is_flex(self._block):
            is_inline = False
        if (is_icon and is_inline) or (is_unseen and self._is_hidden_twin(node, element, is_inline)):
            return None
        if is_raised(element, attributes.get("style")) and is_inline and self._read_mark(node):
            return None
        self._bold_depth += is_bold
        if element in FORMATTING_ELEMENTS:  # The parser copies these freely, so they are no part of the structure.
            return node, None, None, is_bold, None
        block, outer = self._add_block(element, attributes), None
        self._is_at_edge = True
        if not is_inline:
            self._separator, outer, self._line_block = "\n", self._line_block, block
        if element in _MEDIA:
            self.document.media.append(block)
            self._bold_depth -= is_bold
            self._close_block(block, outer)
            return None
        return node, block, self._add_link(node, attributes) if element == "a" else None, is_bold, outer

    def _read_mark(self, node: LexborNode) -> bool:
        """Write a raised element if it is a mark on the text before it, and return whether it was."""
        written = node.text()
        text = STAMP.sub("", written)
        if self._separator == "\n" or not is_mark(text):
            return False
        before = "".join(self._pieces[-2:]) + self._separator
        mark = as_raised(text, before)
        if mark == text:
            return False
        stamp = STAMP.search(written)
        if stamp and self.anchors is not None:
            self.anchors.append((self._size, int(stamp[1])))
        self._is_at_edge = False
        self._write(cleaned_after(before, mark))
        return True

    def _add_block(self, element: str, attributes: _Attributes) -> Block:
        parent, blocks = self._block, self.document.blocks
        level = _HEADING_LEVELS.get(element, parent.heading_level)
        block = self._block = Block(
            self.document, -1, -1, element, parent, len(blocks), parent.table_cell, level, attributes
        )
        blocks.append(block)
        self._unstarted.append(block)
        if element in _TABLE_CELLS:
            block.table_cell, block.heading_level = block, 0
            if self._tables and (row := self._tables[-1].get(parent)) is not None:
                row.append(block)
        elif element == "tr" and self._tables:
            self._tables[-1][block] = []
        elif element == "table":
            self._tables.append(self.document.tables.setdefault(block, {}))
        elif element == "pre":
            self._pre_depth += 1
        return block

    def _add_link(self, node: LexborNode, attributes: _Attributes) -> Link | None:
        if "href" not in attributes:
            return None
        title = clean_text(attributes.get("title") or "")
        link = Link(attributes["href"] or "", -1, -1, attributes.get("rel") or "", title)
        self._unstarted.append(link)
        self.document.links.append(link)
        return link

    def _close_block(self, block: Block, outer: Block | None) -> None:
        if block.start < 0:
            block.start = self._unstarted.pop().start = self._size
        self._is_at_edge = True
        block.end, self._block = self._size, block.parent or block
        if block.element == "table":
            self._tables.pop()
        elif block.element == "pre":
            self._pre_depth -= 1
        if outer:
            self._separator, self._line_block = "\n", outer

    def _close_link(self, node: LexborNode, link: Link) -> None:
        if link.start < 0 and (
            "class" in node.attributes or (node.first_child and node.css_first("img, svg, i, span"))
        ):
            picture = None if link.title or not node.first_child else node.css_first("img[alt]")
            link.title = link.title or clean_text((picture and picture.attributes["alt"]) or "")
            self._write(ICON)
        if link.start < 0:  # Nobody can click it.
            self._unstarted.pop()
            self.document.links.remove(link)
        link.end = self._size

    def _is_hidden_twin(self, node: LexborNode, element: str, is_inline: bool) -> bool:
        """Hidden text beside shown text is a copy for robots. A hidden block elsewhere is a tab or a pop-up."""
        cell = self._block.table_cell
        if element in ("td", "th"):
            return True
        if not is_inline and not (cell and cell.element == "td" and cell in (self._block, self._block.parent)):
            return False
        if (self._line_block if is_inline or not cell else cell).start >= 0 and (
            not is_inline or self._separator != "\n"
        ):
            return True
        sibling = node.next
        for _ in range(_SIBLINGS_ASKED):
            if sibling is None:
                break
            is_shown = sibling.tag == "-text" or not (sibling.tag in _UNREAD or _is_hidden(sibling.attributes))
            if is_shown and sibling.text(strip=True):
                return True
            sibling = sibling.next
        return False


def is_flex(block: Block) -> bool:
    """Whether its children are laid out as blocks, by a style or by the class of a common CSS framework."""
    return _is_flex(block.attributes.get("class"), block.attributes.get("style"))


@lru_cache(maxsize=4096)
def _is_flex(names: str | None, style: str | None) -> bool:
    return bool((style and _FLEX_STYLE.search(style)) or (names and _FLEX_CLASS.search(names)))


@lru_cache(maxsize=4096)
def _looks(element: str, names: str | None, style: str | None, has_hidden: bool) -> _Looks:
    return (
        element in _INLINE and not (style and _BLOCK_STYLE.search(style)),
        element in ("b", "strong") or bool(style and _BOLD_STYLE.search(style)),
        bool(names and _ICON_FONT.search(names)),
        has_hidden or (bool(names or style) and is_hidden(element, {"class": names or "", "style": style or ""})),
    )


def _is_hidden(attributes: _Attributes) -> bool:
    return is_hidden("", {name: value or "" for name, value in attributes.items()})
