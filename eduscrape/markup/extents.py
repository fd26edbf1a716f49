"""Values that libxml2 cuts short.

It ends ``<h3>`` or ``<b>`` at a ``<p>``, ``<a>`` at a ``<table>``, and ``<div/>`` at once, where a browser keeps them
open. A page with such a tag is also parsed as a browser does, to see how far the tag's text runs. The nesting of the
tags, and so the counts, stay libxml2's.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from operator import attrgetter

from selectolax.lexbor import LexborHTMLParser, LexborNode

from eduscrape.layout.html.nesting import (
    BLOCKS_THAT_END_EARLY,
    ENDED_EARLY_BY_LIBXML2,
    NEVER_IN_PARAGRAPH,
    VOID_ELEMENTS,
)
from eduscrape.layout.html.parsing import without_runaway_formatting
from eduscrape.layout.html.visibility import CODE_ELEMENTS
from eduscrape.markup.page import ATTRIBUTE, MarkedTag, TagExtras


def _one_of(elements: Iterable[str]) -> bytes:
    return rb"(?:%s)\b" % "|".join(sorted(elements)).encode()


_BLOCK = _one_of(BLOCKS_THAT_END_EARLY)
# A start tag, if a block begins before its end tag.
_HOLDS_BLOCK = re.compile(rb"<(\w+)[^<>]*+>(?:[^<]*+<(?!/\1\b|%s)){0,50}+[^<]*+<%s" % (_BLOCK, _BLOCK), re.IGNORECASE)
_SELF_CLOSED = re.compile(rb"<[^<>]*+>(?<=/>)")
# Inline elements may stand between. A block with a mark of its own is the next value, not this one's.
_PARAGRAPH_HOLDS_BLOCK = re.compile(
    rb"<p[^<>]*+>(?:\s|&nbsp;|<!--[^>]*+>|<(?:b|br|em|font|i|span|strong)\b[^<>]*+>)*+<(%s)(?![^<>]*%s)"
    % (_one_of(NEVER_IN_PARAGRAPH), ATTRIBUTE.encode()),
    re.IGNORECASE,
)
_SUSPECTS = ENDED_EARLY_BY_LIBXML2 | {"p"}
_CUT_TAG = "data-cut-tag"
_MAX_SELF_CLOSED = 20_000  # A browser nests them all, and its parser slows down with the depth.


def extend_cut_values(source: bytes, tags: Sequence[MarkedTag], offsets: Sequence[int]) -> None:
    """Move the end of each tag that libxml2 cut short. ``offsets`` gives each tag's attribute in the source."""
    cut: dict[int, MarkedTag] = {}
    for tag, offset in zip(tags, offsets, strict=False):
        if tag.element not in _SUSPECTS and tag.start < tag.end:
            continue
        start = source.rfind(b"<", 0, offset)
        if _is_cut(tag, source, start):
            cut[offset] = tag
        elif tag.element == "p" and (block := _PARAGRAPH_HOLDS_BLOCK.match(source, start)):
            tag.extras = tag.extras or TagExtras()
            tag.extras.closed_by = block[1].decode().lower()
    if cut and source.count(b"/>") <= _MAX_SELF_CLOSED:
        for offset, letters in _letters_in_browser(source, cut).items():
            _extend(cut[offset], letters)


def _is_cut(tag: MarkedTag, source: bytes, start: int) -> bool:
    if tag.element in ENDED_EARLY_BY_LIBXML2 and _HOLDS_BLOCK.match(source, start):
        return True
    return tag.element not in VOID_ELEMENTS and _SELF_CLOSED.match(source, start) is not None


def _letters_in_browser(source: bytes, cut: Mapping[int, MarkedTag]) -> dict[int, str]:
    """Return, by offset, the text that a browser gives each of these tags, without its spaces."""
    pieces, copied = [], 0
    for offset in cut:
        pieces += [source[copied:offset], f' {_CUT_TAG}="{offset}" '.encode()]
        copied = offset
    tree = LexborHTMLParser(without_runaway_formatting(b"".join([*pieces, source[copied:]])))
    found: dict[str, str] = {}
    for node in tree.css(f"[{_CUT_TAG}]"):
        mark = node.attributes[_CUT_TAG] or ""
        # A formatting element is cloned when a block ends it, and the first of the clones may be empty.
        if not found.get(mark):
            found[mark] = "".join("".join(_own_text(node)).split())
    return {offset: found.get(str(offset), "") for offset in cut}


def _own_text(element: LexborNode) -> Iterator[str]:
    """Yield the text up to the next marked tag, which an element that was left open would swallow."""
    pending = [element.iter(include_text=True)]
    while pending:
        node = next(pending[-1], None)
        if node is None:
            pending.pop()
        elif node.is_text_node:
            yield node.text_content or ""
        elif node.is_element_node and node.tag not in CODE_ELEMENTS:
            if ATTRIBUTE in node.attributes:
                return
            pending.append(node.iter(include_text=True))


def _extend(tag: MarkedTag, letters: str) -> None:
    """Move the tag's end past these letters, if they are what follows its start, spaces aside."""
    content, end = tag.content, tag.start
    for letter in letters:
        while content.text[end : end + 1].isspace():
            end += 1
        if content.text[end : end + 1] != letter:
            return
        end += 1
    if end > tag.end:
        tag.end = end
        tag.end_link = max(tag.end_link, bisect_left(content.links, end, key=attrgetter("start")))
        tag.has_hidden_parts = bisect_left(content.hidden, [tag.start]) < bisect_left(content.hidden, [end])
