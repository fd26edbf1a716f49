"""An HTML source whose elements are known by the letters that they hold."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from html import unescape

from eduscrape.fix.edits import find_attribute
from eduscrape.fix.source_elements import SourceElement, source_elements
from eduscrape.markup.page import ATTRIBUTE
from eduscrape.publish.content.text import Range, SourceText


class Source:
    def __init__(self, html: bytes, *, breaks_at_line_ends: bool = False) -> None:
        self.html = html
        self.text = SourceText(html, breaks_at_line_ends=breaks_at_line_ends)
        self.root, *self.elements = source_elements(html)
        self.parents: dict[SourceElement, SourceElement] = {}
        self._by_range: dict[Range, list[SourceElement]] = defaultdict(list)
        for element in (self.root, *self.elements):
            self.parents |= dict.fromkeys(element.children, element)
        for element in self.elements:
            self._by_range[self.range_of(element)].append(element)

    def range_of(self, element: SourceElement) -> Range:
        return self.text.range_of(element.start, element.end)

    def element_starting_by(self, offset: int) -> SourceElement:
        """Return the element in whose start tag an offset is."""
        return self.elements[bisect_right(self.elements, offset, key=lambda element: element.start) - 1]

    def has_text(self, element: SourceElement) -> bool:
        start, end = self.range_of(element)
        return start < end

    def holding_only(self, letters: Range) -> list[SourceElement]:
        """Return the elements that hold these letters and no others, the outermost first."""
        return self._by_range.get(letters, [])

    def ancestors(self, element: SourceElement) -> Iterator[SourceElement]:
        while element in self.parents:
            element = self.parents[element]
            yield element

    def attribute(self, element: SourceElement, name: str) -> str:
        found = find_attribute(self.html, element.start, name)
        if found is None or found["value"] is None:
            return ""
        return unescape(found["value"].decode(errors="replace").strip("\"'"))

    def tags(self, element: SourceElement) -> list[str]:
        return self.attribute(element, ATTRIBUTE).split()


def descendants(element: SourceElement) -> Iterator[SourceElement]:
    waiting = element.children[::-1]
    while waiting:
        child = waiting.pop()
        yield child
        waiting += child.children[::-1]
