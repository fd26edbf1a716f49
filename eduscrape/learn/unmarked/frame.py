"""The site's header, menus and footer, whose names and phones are not a section's data."""

import re
from collections.abc import Container

from eduscrape.learn.dom import Element

_FRAME_ELEMENTS = ("header", "footer", "nav", "aside")
_FRAME_CLASS = re.compile(r"(^|\s)(site-|page-|main-)?(header|footer|sidebar|menu)($|\s)", re.IGNORECASE)


def outside_content(root: Element, skipped: Container[Element]) -> set[Element]:
    outside: set[Element] = set()
    half_of_page = _text_length(root) / 2
    for element in root.iter("*"):
        is_frame = element.tag in _FRAME_ELEMENTS or _FRAME_CLASS.search(element.get("class", "")) is not None
        if (
            element in skipped
            or element.tag == "head"
            or element.getparent() in outside
            # A header that was never closed holds the whole page.
            or (is_frame and element.find(".//main") is None and _text_length(element) < half_of_page)
        ):
            outside.add(element)
    return outside


def _text_length(element: Element) -> float:
    return float(element.xpath("string-length(normalize-space())"))
