"""Values that libxml2 cuts short.

It ends ``<h3>`` or ``<b>`` at a ``<p>``, ``<a>`` at a ``<table>``, and ``<div/>`` at once, where a browser keeps them
open. A page with such a tag is parsed again by the HTML standard's rules, to learn how far the tag's text runs. The
nesting of the tags, and so the counts, stay libxml2's.
"""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from operator import attrgetter

from selectolax.lexbor import LexborHTMLParser, LexborNode

from eduscrape.layout.html.parsing import without_runaway_formatting
from eduscrape.layout.html.visibility import CODE_ELEMENTS
from eduscrape.markup.lines import STAMP, stamp_offsets
from eduscrape.markup.page import ATTRIBUTE, MarkedTag, TagExtras

_ENDED_EARLY = frozenset("a address b big font h1 h2 h3 h4 h5 h6 i pre s small strike tt u".split())  # noqa: SIM905
_VOID = rb"(?:area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)\b"
_BLOCK = rb"(?:center|d[dlt]|fieldset|form|li|p|table|ul)\b"
_ATTRIBUTES = rb"\s[^<>]*?%s[^<>]*+>" % ATTRIBUTE.encode()
_SELF_CLOSED = re.compile(rb"<(?!%s)\w++\s[^<>]*+>(?<=/>)" % _VOID, re.IGNORECASE)
# Inline elements may stand between. A block with a mark of its own is the next value, not this one's.
_PARAGRAPH_HOLDS_BLOCK = re.compile(
    rb"<p%s(?:\s|&nbsp;|<!--[^>]*+>|<(?:b|br|em|font|i|span|strong)\b[^<>]*+>)*+"
    rb"<(blockquote|center|div|dl|h[1-6]|ol|p|pre|table|ul)\b(?![^<>]*%s)" % (_ATTRIBUTES, ATTRIBUTE.encode()),
    re.IGNORECASE,
)
_MAX_SELF_CLOSED = 20_000


def extend_cut_values(
    source: bytes, tags: Sequence[MarkedTag], suspects: Sequence[MarkedTag], misspellings: Collection[str]
) -> None:
    """``suspects`` is the tags that may have been cut."""
    # This runs for every page, so the source is searched only for what the tags make possible.
    elements = {tag.element for tag in suspects}
    cut: list[re.Match[bytes]] = []
    if ended_early := _ENDED_EARLY & elements:
        cut += filter(_is_marked, _holds_block(ended_early).finditer(source))
    if any(tag.start == tag.end for tag in suspects) and b"/>" in source:
        cut += filter(_is_marked, _self_closed(source))
    has_empty_paragraph = "p" in elements and any(tag.element == "p" and not tag.text for tag in suspects)
    closed = [*_PARAGRAPH_HOLDS_BLOCK.finditer(source)] if has_empty_paragraph else []
    if not cut and not closed:
        return
    stamped, offsets = stamp_offsets(source, misspellings)
    if len(offsets) != len(tags):
        return
    for index, match in _tags_at(closed, offsets):
        extras = tags[index].extras = tags[index].extras or TagExtras()
        extras.closed_by = match[1].decode().lower()
    if cut and source.count(b"/>") <= _MAX_SELF_CLOSED:
        marks = {f"{ATTRIBUTE}@@{offsets[index]}@@": index for index, _ in _tags_at(cut, offsets)}
        for index, text in _browser_texts(stamped, marks):
            _extend(tags[index], text)


@lru_cache(maxsize=256)
def _holds_block(elements: frozenset[str]) -> re.Pattern[bytes]:
    """The start tag of one of these elements, if a block begins before its end tag."""
    names = "|".join(sorted(elements)).encode()
    until_block = rb"(?:[^<]*+<(?!/\1\b|%s)){0,50}+[^<]*+<%s" % (_BLOCK, _BLOCK)
    return re.compile(rb"<(%s)\s[^<>]*+>(?=%s)" % (names, until_block), re.IGNORECASE)


def _self_closed(source: bytes) -> Iterator[re.Match[bytes]]:
    """Sought from their ends, which are much rarer than start tags."""
    searched = 0
    for slash in re.finditer(rb"/>", source):
        if match := _SELF_CLOSED.match(source, max(searched, source.rfind(b"<", searched, slash.start())), slash.end()):
            yield match
        searched = slash.end()


def _is_marked(start_tag: re.Match[bytes]) -> bool:
    return ATTRIBUTE.encode() in start_tag[0].lower()


def _tags_at(matches: Sequence[re.Match[bytes]], offsets: Sequence[int]) -> Iterator[tuple[int, re.Match[bytes]]]:
    """The tag that each match begins with. A match in a comment or a script has none."""
    for match in matches:
        index = bisect_left(offsets, match.start())
        if index < len(offsets) and offsets[index] < match.string.index(b">", match.start()):
            yield index, match


def _browser_texts(stamped: bytes, marks: dict[str, int]) -> Iterator[tuple[int, str]]:
    root = LexborHTMLParser(without_runaway_formatting(stamped)).root
    for node in root.traverse() if root else ():
        for mark in marks.keys() & node.attributes.keys():
            # A formatting element is cloned when a block ends it, and the first of the clones may be empty.
            if text := "".join(STAMP.sub("", "".join(_own_text(node))).split()):
                yield marks.pop(mark), text


def _own_text(element: LexborNode) -> Iterator[str]:
    """The text up to the next marked tag, which an element that was left open would swallow."""
    pending = [element.iter(include_text=True)]
    while pending:
        if (node := next(pending[-1], None)) is None:
            pending.pop()
        elif node.is_text_node:
            yield node.text_content or ""
        elif node.is_element_node and node.tag not in CODE_ELEMENTS:
            if any(name.startswith(f"{ATTRIBUTE}@@") for name in node.attributes):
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
