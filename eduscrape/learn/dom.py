"""Elements as a visitor reads them, by the same rules as marked tags."""

from collections.abc import Iterator

from lxml import etree
from lxml.etree import _Element as Element

from eduscrape.layout.html.visibility import CODE_ELEMENTS, INLINE_ELEMENTS, is_hidden

__all__ = ["Element", "is_shown", "tag_of", "text_of", "text_runs"]


def tag_of(element: Element) -> str:
    """The element's name, or "" for a comment."""
    return element.tag if isinstance(element.tag, str) else ""


def is_shown(element: Element) -> bool:
    tag = tag_of(element)
    return bool(tag) and tag not in CODE_ELEMENTS and not is_hidden(tag, element.attrib)  # type: ignore[arg-type]


def text_of(element: Element) -> str:
    """The visible text, or the hidden text if there is no other. Only runs of spaces are changed."""
    if not len(element):
        return " ".join((element.text or "").split())
    shown = " ".join("".join(text or " " for text, _ in text_runs(element)).split())
    return shown or " ".join("".join(text or " " for text, _ in text_runs(element, with_hidden=True)).split())


def text_runs(root: Element, *, with_hidden: bool = False) -> Iterator[tuple[str | None, Element]]:
    """Each run of text with the element that holds it, and None at the edges of blocks."""
    walk = etree.iterwalk(root, events=("start", "end", "comment", "pi"))
    skipped = None
    for event, element in walk:
        if event == "start":
            if element is not root and (element.tag in CODE_ELEMENTS or not (with_hidden or is_shown(element))):
                walk.skip_subtree()
                skipped = element
                continue
            if element.tag not in INLINE_ELEMENTS:
                yield None, element
            if element.text:
                yield element.text, element
            continue
        if event == "end" and element.tag not in INLINE_ELEMENTS and element is not skipped:
            yield None, element
        if element.tail and element is not root and (parent := element.getparent()) is not None:
            yield element.tail, parent
