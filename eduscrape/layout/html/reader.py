"""One walk over a page's HTML5 tree, which nests broken markup as a browser does."""

from collections.abc import Mapping
from dataclasses import replace
from sys import intern
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from eduscrape.catalogue.phrases import pattern
from eduscrape.files.cleaning import clean_text, one_line
from eduscrape.files.decoding import Decoded
from eduscrape.layout.cells import Block
from eduscrape.layout.document import Document, Script, Unshown
from eduscrape.layout.html.implied_terms import mark_implied_terms
from eduscrape.layout.html.layout_tables import drop_layout_tables
from eduscrape.layout.html.looks import Looks, looks_of
from eduscrape.layout.html.nesting import TABLE_CELLS
from eduscrape.layout.html.parsing import without_runaway_formatting
from eduscrape.layout.html.places import SourceLocator
from eduscrape.layout.html.stamps import TAG_STAMP, stamped, without_stamps
from eduscrape.layout.html.text_writer import TextWriter
from eduscrape.layout.html.visibility import CODE_ELEMENTS, FORMATTING_ELEMENTS
from eduscrape.layout.text import ICON, Link

_MEDIA = frozenset({"img", "iframe", "object", "embed"})
_MAY_HOLD_LINKS = frozenset({"select", "template", "noscript"})
_UNREAD = (CODE_ELEMENTS - _MEDIA) | _MAY_HOLD_LINKS | {"-comment", "svg", "textarea", "title"}
_HEADING_LEVELS = {f"h{level}": level for level in range(1, 7)} | dict.fromkeys(("summary", "legend", "caption"), 7)
_CELLS_AND_DEFINITIONS = TABLE_CELLS | {"dt", "dd"}
_BOLD = frozenset({"b", "strong"})
_SIBLINGS_ASKED, _SHORTEST_POST = 20, 5

_Attributes = Mapping[str, str | None]
_NO_ATTRIBUTES: _Attributes = {}
_CARDS, _PARTS = frozenset({"a", "article", "div", "li", "p", "section"}), frozenset({"a", "span", "time"})
#: An editor gives these to the runs of typed text, which may end in the middle of a word.
_TYPED = frozenset({"lang", "style"})
#: An empty link with any other attribute may get its icon from a style sheet or a script.
_PLAIN_LINK_ATTRIBUTES = frozenset({"href", "id", "itemprop", "name", "rel", "style", "target", "title"})


def read_html(source: Decoded, url: str = "") -> Document:
    """Return the layout of a page."""
    source = replace(source, utf_8=without_runaway_formatting(source.utf_8))
    tree = LexborHTMLParser(stamped(source.utf_8))
    document = Document(url, url, source.encoding)
    document.blocks.append(Block(document, 0, 0, "body", None, 0, None, 0, _NO_ATTRIBUTES))
    if base := tree.css_first("base[href]"):
        document.set_base(base.attributes["href"] or "")
    if title := tree.css_first("title"):
        document.title = one_line(title.text())
    document.scripts = _scripts_in(tree)

    writer = TextWriter(document)
    reader = _Reader(document, writer)
    if tree.body:
        reader.walk(tree.body)
    elif tree.root:
        reader.note_unshown(tree.root, "frame")
    document.text, document.blocks[0].end = writer.text, writer.size
    drop_layout_tables(document)
    mark_implied_terms(document)
    document.locator = SourceLocator(source, document.text, writer.runs)
    return document


def _scripts_in(tree: LexborHTMLParser) -> list[Script]:
    """Return the code that runs as the page loads, and the data that it may read."""
    scripts = []
    if tree.body and (handler := tree.body.attributes.get("onload")):
        scripts.append(Script(None, handler, is_data=False))
    for node in tree.css("script"):
        attributes = node.attributes
        scripts.append(Script(attributes.get("src"), node.text(), is_data="json" in (attributes.get("type") or "")))
    return scripts


class _OpenElement(NamedTuple):
    """What an element must finish when it ends."""

    node: LexborNode
    block: Block | None
    link: Link | None
    is_bold: bool
    #: For an element that starts a line, the block whose line it interrupts.
    outer_line_block: Block | None


class _Reader:
    def __init__(self, document: Document, writer: TextWriter) -> None:
        self._document = document
        self._writer = writer
        self._block = document.blocks[0]
        self._tables: list[dict[Block, list[Block]]] = []
        self._headed_cells: set[Block | None] = set()
        # A page repeats a few start tags throughout. Like blocks share their attributes, which are half their size.
        self._start_tags: dict[tuple[object, ...], tuple[_Attributes, Looks]] = {}

    def walk(self, body: LexborNode) -> None:
        stack: list[_OpenElement] = []
        node = body.first_child
        while node is not None or stack:
            if node is None:
                node = self._close(stack.pop())
            elif (text := node.text_content) is not None:
                self._writer.write_stamped(text)
                node = node.next
            elif opened := self._open(node):
                stack.append(opened)
                node = node.first_child
            else:
                node = node.next

    def note_unshown(self, node: LexborNode, selector: str = "a, option, noscript") -> None:
        """Keep what navigation needs of an element whose text is not the page's."""
        for root in (node, *node.template_fragments()):
            for found in root.css(selector):
                text = one_line(without_stamps(found.text(separator=" ")))
                position = len(self._document.blocks)
                self._document.unshown.append(Unshown(found.tag or "", found.attributes, text, self._block, position))

    def _open(self, node: LexborNode) -> _OpenElement | None:
        """Open an element. Return None if its content is not to be read."""
        element = intern(node.tag or "")  # One string for each name, not for each block.
        if element == "br":
            self._writer.break_line()
            return None
        if element in _UNREAD:
            if element in _MAY_HOLD_LINKS:
                self.note_unshown(node)
            return None
        attributes, looks, offset = self._start_tag(node, element)
        is_inline = looks.is_inline and not self._is_flex_item(element) and not self._is_styled_part(node, attributes)
        if looks.is_icon and is_inline:
            return None
        if looks.is_hidden and self._is_hidden_twin(node, element, is_inline):
            self.note_unshown(node)
            return None
        if looks.is_raised and is_inline and self._writer.write_mark(node.text()):
            return None
        self._part_from_bold_words(node, attributes)
        if element in FORMATTING_ELEMENTS:  # The parser copies these freely, so they are no part of the structure.
            self._writer.bold_depth += looks.is_bold
            return _OpenElement(node, None, None, looks.is_bold, None)

        block = self._open_block(element, attributes, offset)
        outer_line_block = None if is_inline else self._start_line(block)
        if element in _MEDIA:
            self._document.media.append(block)
            self._close_block(block, outer_line_block)
            return None
        self._writer.bold_depth += looks.is_bold
        link = self._open_link(block) if element == "a" and "href" in attributes else None
        return _OpenElement(node, block, link, looks.is_bold, outer_line_block)

    def _close(self, opened: _OpenElement) -> LexborNode | None:
        """Close an element, and return the node after it."""
        if opened.link:
            self._close_link(opened.node, opened.link)
        self._writer.bold_depth -= opened.is_bold
        if opened.block:
            self._close_block(opened.block, opened.outer_line_block)
        return opened.node.next

    def _start_tag(self, node: LexborNode, element: str) -> tuple[_Attributes, Looks, int | None]:
        """Return an element's own attributes, its looks and its offset in the source."""
        attributes = node.attributes
        stamp = attributes.pop(TAG_STAMP, None)
        key = (element, *attributes.items())
        if key not in self._start_tags:
            self._start_tags[key] = attributes, looks_of(element, attributes)
        return *self._start_tags[key], int(stamp) if stamp and stamp.isdecimal() else None

    def _is_flex_item(self, element: str) -> bool:
        parent = self._block
        return element in ("span", "a", "label") and looks_of(parent.element, parent.attributes).is_flex

    def _is_styled_part(self, node: LexborNode, attributes: _Attributes) -> bool:
        """Return whether an inline element is a part of a card, which a style sheet must set apart.

        No text runs into it, and either its class says so, as ``person__post`` does, or it touches the next part.
        """
        has_name = "__" in (attributes.get("class") or "")
        if not has_name and not (node.tag in _PARTS and _TYPED.isdisjoint(attributes) and _is_card(self._block)):
            return False
        neighbours = [other for other in (node.prev, node.next) if other is not None]
        texts = [without_stamps(other.text()) for other in neighbours if other.is_text_node]
        if any(text.strip() for text in texts) or _shares_its_address(attributes, neighbours):
            return False
        if has_name:
            return True
        parts = [other for other in neighbours if other.tag in _PARTS | FORMATTING_ELEMENTS]
        texts = [without_stamps(part.text()) for part in (node, *parts)]
        return bool(parts) and all(text == text.strip() for text in texts)

    def _part_from_bold_words(self, node: LexborNode, attributes: _Attributes) -> None:
        """Write a space before the post in ``<b>Анна Белова</b><i>директор</i>``, which styles must set apart."""
        before = None if self._writer.is_at_line_start else node.prev
        if before is None or before.tag not in _BOLD or node.tag in _BOLD or not _TYPED.isdisjoint(attributes):
            return
        bold, opening = without_stamps(before.text()), without_stamps(node.text())[:_SHORTEST_POST]
        if (
            " " in bold
            and bold[-1].isalpha()
            and opening.replace("-", "", 1).isalpha()
            and opening[0] != "-"
            and len(opening) == _SHORTEST_POST
        ):
            self._writer.write(" ")

    def _open_block(self, element: str, attributes: _Attributes, offset: int | None) -> Block:
        parent, blocks = self._block, self._document.blocks
        level = _HEADING_LEVELS.get(element, parent.heading_level)
        block = Block(
            self._document, -1, -1, element, parent, len(blocks), parent.table_cell, level, attributes, offset
        )
        blocks.append(block)
        self._block = block
        self._writer.unstarted.append(block)
        self._writer.is_at_edge = True
        if element in _CELLS_AND_DEFINITIONS:
            block.table_cell, block.heading_level = block, 0
            if self._tables and parent in self._tables[-1]:
                self._tables[-1][parent].append(block)
        elif element == "tr" and self._tables:
            self._tables[-1][block] = []
        elif element == "table":
            self._tables.append(self._document.tables.setdefault(block, {}))
        elif element == "pre":
            self._writer.pre_depth += 1
        elif element in _HEADING_LEVELS:
            self._headed_cells.add(block.table_cell)
        return block

    def _start_line(self, block: Block) -> Block:
        """Start a block's own line, and return the block whose line it interrupts."""
        outer, self._writer.line_block = self._writer.line_block, block
        self._writer.break_line()
        return outer

    def _close_block(self, block: Block, outer_line_block: Block | None) -> None:
        writer = self._writer
        if block.start < 0:
            writer.unstarted.pop()
            block.start = writer.size
        block.end, writer.is_at_edge = writer.size, True
        self._block = block.parent or block
        if block.element == "table":
            self._tables.pop()
        elif block.element == "pre":
            writer.pre_depth -= 1
        if outer_line_block:
            self._start_line(outer_line_block)

    def _open_link(self, block: Block) -> Link:
        link = Link(block.get("href"), -1, -1, block.get("rel"), clean_text(block.get("title")))
        self._writer.unstarted.append(link)
        self._document.links.append(link)
        return link

    def _close_link(self, node: LexborNode, link: Link) -> None:
        is_styled = not _PLAIN_LINK_ATTRIBUTES.issuperset(self._block.attributes)
        if link.start < 0 and (is_styled or node.css_first("img, svg, i, span")):
            if not link.title and (picture := node.css_first("img[alt]")):
                link.title = clean_text(picture.attributes["alt"] or "")
            self._writer.write(ICON)
        if link.start < 0:  # Nobody can click it.
            self._writer.unstarted.pop()
            self._document.links.remove(link)
        link.end = self._writer.size

    def _is_hidden_twin(self, node: LexborNode, element: str, is_inline: bool) -> bool:
        """Return whether a hidden element is a copy for robots, beside shown text, and not a tab or a pop-up."""
        if element in TABLE_CELLS:
            return True
        cell = self._block.table_cell
        if is_inline:
            follows_text = self._writer.line_block.start >= 0 and not self._writer.is_at_line_start
        elif cell and cell in (self._block, self._block.parent) and self._holds_a_value(cell):
            follows_text = cell.start >= 0
        else:
            return False
        return follows_text or _precedes_shown_text(node)

    def _holds_a_value(self, cell: Block) -> bool:
        """Return False for a cell that may hold a part of the page: it has a heading, or no row stands above it."""
        has_row_above = bool(self._tables) and len(self._tables[-1]) > 1
        return cell.element == "td" and has_row_above and cell not in self._headed_cells


def _is_card(block: Block) -> bool:
    """Return whether a block has a class that a designer gave it, and not a word processor."""
    if block.element not in _CARDS or "class" not in block.attributes:
        return False
    return not pattern("layout.editors_class").search(block.get("class"))


def _shares_its_address(attributes: _Attributes, neighbours: list[LexborNode]) -> bool:
    """Return whether a link touches another to the same place, as a title does its «Скачать»."""
    href = attributes.get("href")
    return bool(href) and any(other.tag == "a" and other.attributes.get("href") == href for other in neighbours)


def _precedes_shown_text(node: LexborNode) -> bool:
    sibling = node.next
    for _ in range(_SIBLINGS_ASKED):
        if sibling is None:
            break
        if _is_shown(sibling) and without_stamps(sibling.text()).strip():
            return True
        sibling = sibling.next
    return False


def _is_shown(node: LexborNode) -> bool:
    if node.is_text_node:
        return True
    element = node.tag or ""
    return element not in _UNREAD | _MEDIA and not looks_of(element, node.attributes).is_hidden
