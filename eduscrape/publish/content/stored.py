"""A post's content as WordPress stores it, and the places in it that can carry a class through its editors."""

import re
from bisect import bisect_right
from functools import cached_property
from typing import NamedTuple

from eduscrape.fix.source_elements import SourceElement, balanced_range
from eduscrape.layout.html.tokens import TOKEN
from eduscrape.layout.html.visibility import INLINE_ELEMENTS
from eduscrape.publish.content.blocks import Block, Blocks, has_blocks
from eduscrape.publish.content.source import Source, descendants
from eduscrape.publish.content.text import SHORTCODE, Range, breaks_line, tag_name

_BLANK_LINE = re.compile(rb"\n\s*\n")
_SHORTCODE = re.compile(SHORTCODE)
# WordPress would take a quote that follows a tag for an opening one.
_QUOTES = (b'"', b"'")


class NewElement(NamedTuple):
    """A ``<span>`` to add, or the ``<p>`` that WordPress prints round a bare paragraph anyway."""

    name: str
    start: int
    end: int
    #: Of two round the same bytes, the lesser is outside.
    depth: int = 0


Carrier = SourceElement | NewElement


class StoredContent(Source):
    def __init__(self, html: bytes) -> None:
        self.is_classic = not has_blocks(html)
        super().__init__(html, breaks_at_line_ends=self.is_classic)
        self._blocks = Blocks(html)

    def is_free(self, offset: int) -> bool:
        """Return whether the editor keeps any element's classes here."""
        block = self._blocks.at(offset)
        return block is None or block.is_free

    def block_of_root(self, element: SourceElement) -> Block | None:
        """Return the block whose outermost element this is, if that block takes classes."""
        block = self._blocks.at(element.start)
        if block and block.takes_classes and not self.html[block.end : element.start].strip():
            return block
        return None

    def can_carry(self, element: SourceElement) -> bool:
        if self.is_free(element.start) or self.block_of_root(element):
            return True
        return element.name in INLINE_ELEMENTS and element.name != "cite" and self._is_in_text(element.start)

    def classes(self, element: SourceElement) -> list[str]:
        return self.attribute(element, "class").split()

    def root_round(self, element: SourceElement) -> SourceElement | None:
        """Return the outermost element of the block that the element is in, if that block takes classes."""
        block = self._blocks.at(element.start)
        for outer in self.ancestors(element):
            if block and outer is not self.root and self.block_of_root(outer) is block:
                return outer
        return None

    def root_for_link(self, link: SourceElement) -> SourceElement | None:
        """Return the root of a block that links to nothing else. A class there outlives a change of the address."""
        root = self.root_round(link)
        if root is None or any(element.name == "table" for element in root.children):
            return None
        addresses = {self.attribute(element, "href") for element in descendants(root) if element.name == "a"}
        return root if len(addresses) == 1 else None

    def new_span(self, start: int, end: int, depth: int) -> NewElement | None:
        """Return a span round these bytes, or None where the editor would lose it or the page would change."""
        balanced = balanced_range(self.html, start, end)
        if balanced is None:
            return None
        start, end = balanced
        if not self._is_in_text(start) or not self._is_inline(start, end) or self.html.startswith(_QUOTES, end):
            return None
        return NewElement("span", start, end, depth)

    def new_paragraph(self, letters: Range) -> NewElement | None:
        """Return the ``<p>`` for a bare paragraph of classic content that has just these letters."""
        paragraph = self.paragraph_at(letters.start)
        if paragraph and self.text.range_of(paragraph.start, paragraph.end) == letters:
            return paragraph
        return None

    def paragraph_at(self, letter: int) -> NewElement | None:
        """Return the ``<p>`` for the bare paragraph of classic content in which a letter stands."""
        offset = self.text.starts[letter]
        if not self.is_classic:
            return None
        for element in self.root.children:
            if element.name not in INLINE_ELEMENTS and element.start <= offset < element.end:
                return None
        after = bisect_right(self._paragraph_breaks, (offset, len(self.html)))
        start, end = self._paragraph_breaks[after - 1][1], self._paragraph_breaks[after][0]
        text = self.html[start:end]
        start, end = start + len(text) - len(text.lstrip()), start + len(text.rstrip())
        if balanced_range(self.html, start, end) != (start, end) or not self._is_inline(start, end):
            return None
        return NewElement("p", start, end, -1)

    @cached_property
    def _paragraph_breaks(self) -> list[tuple[int, int]]:
        found = [(0, 0)]
        for token in TOKEN.finditer(self.html):
            if token["text"]:
                found += [blank.span() for blank in _BLANK_LINE.finditer(self.html, *token.span())]
            elif _breaks_paragraph(token):
                found.append(token.span())
        return [*found, (len(self.html), len(self.html))]

    def _is_in_text(self, offset: int) -> bool:
        block = self._blocks.at(offset)
        return block is None or block.is_free or block.has_rich_text

    def _is_inline(self, start: int, end: int) -> bool:
        html = self.html[start:end]
        if _SHORTCODE.search(html) or (self.is_classic and _BLANK_LINE.search(html)):
            return False
        return not any(token["comment"] or _breaks_paragraph(token) for token in TOKEN.finditer(html))


def _breaks_paragraph(token: re.Match[bytes]) -> bool:
    return breaks_line(token) and tag_name(token) != "br"
