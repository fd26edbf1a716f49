"""Elements as a visitor reads them, by the same rules as marked tags."""

from collections.abc import Iterator

from lxml import etree
from lxml.etree import _Element as Element

from eduscrape.layout.html.visibility import CODE_ELEMENTS, INLINE_ELEMENTS, is_hidden

__all__ = ["Element", "is_shown", "tag_of", "text_of", "with_ancestors"]


def tag_of(element: Element) -> str:
    """Return the element's name, or "" for a comment."""
    return element.tag if isinstance(element.tag, str) else ""


def with_ancestors(element: Element) -> list[Element]:
    """Return the element and its ancestors, the nearest first."""
    return [element, *element.iterancestors()]


def is_shown(element: Element) -> bool:
    tag = tag_of(element)
    return bool(tag) and tag not in CODE_ELEMENTS and not is_hidden(tag, element.attrib)  # type: ignore[arg-type]


def text_of(element: Element) -> str:
    """Return the visible text, or the hidden text if there is no other. Only runs of spaces are changed."""
    if not len(element):
        return " ".join((element.text or "").split())
    for with_hidden in (False, True):
        text = " ".join("".join(_text_pieces(element, with_hidden=with_hidden)).split())
        if text:
            return text
    return ""


def _text_pieces(root: Element, *, with_hidden: bool) -> Iterator[str]:
    """Yield each text node, and a space at the edges of blocks."""
    walk = etree.iterwalk(root, events=("start", "end", "comment", "pi"))
    skipped = None
    for event, element in walk:
        is_block = element.tag not in INLINE_ELEMENTS
        if event == "start":
            if element is not root and not _is_read(element, with_hidden=with_hidden):
                walk.skip_subtree()
                skipped = element
                continue
            if is_block:
                yield " "
            yield element.text or ""
            continue
        if event == "end" and is_block and element is not skipped:
            yield " "
        if element is not root:
            yield element.tail or ""


def _is_read(element: Element, *, with_hidden: bool) -> bool:
    return element.tag not in CODE_ELEMENTS and (with_hidden or is_shown(element))
