"""How the tags of a source nest, so that a wrapper closes in the element in which it opens."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from eduscrape.layout.html.tokens import TOKEN

_VOID = frozenset(
    {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
)
#: For each element whose end tag may be left out, the start tags that end it.
_ENDED_BY = {
    "p": {"p", "div", "ul", "ol", "dl", "table", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "section", "li"},
    "li": {"li"},
    "dt": {"dt", "dd"},
    "dd": {"dt", "dd"},
    "td": {"td", "th", "tr", "tbody", "tfoot"},
    "th": {"td", "th", "tr", "tbody", "tfoot"},
    "tr": {"tr", "tbody", "tfoot"},
}
_END_TAG_NAME = re.compile(rb"</([^\s/>]+)")
_BLANK = re.compile(rb"(?:\s|&nbsp;|&#160;|\xc2\xa0)*")
_START_TAG_BEFORE = re.compile(
    rb"<([a-zA-Z][^\s/>]*)[^<>]*>(?:\s|&nbsp;|\xc2\xa0|<(?:img|br)\b[^<>]*>|<!--[^<>]*-->)*\Z"
)
_LONGEST_START_TAG, _MOST_EXPANSIONS = 3000, 12


class Opened(NamedTuple):
    name: str
    offset: int


@dataclass(slots=True, eq=False)
class SourceElement:
    name: str
    start: int
    #: After its start tag, and before its end tag if it has one.
    inner_start: int
    inner_end: int
    end: int
    children: "list[SourceElement]" = field(default_factory=list)


class _Unopened(Exception):  # noqa: N818
    """The range has the end tag of an element that starts before it."""


def balanced_range(source: bytes, start: int, end: int) -> tuple[int, int] | None:
    """The least range round this one in which every element both starts and ends, with no more text in it."""
    for _ in range(_MOST_EXPANSIONS):
        try:
            closed = _closing_offset(source, start, end)
        except _Unopened:
            if (before := _START_TAG_BEFORE.search(source, max(0, start - _LONGEST_START_TAG), start)) is None:
                return None
            start = before.start()
        else:
            return None if closed is None else (start, closed)
    return None


def enclosing_elements(source: bytes, start: int, offsets: Iterable[int]) -> Iterator[list[Opened]]:
    """For each of these rising offsets of attributes, the elements that opened since ``start`` and are still open."""
    stack: list[Opened] = []
    tokens = TOKEN.finditer(source, start)
    position = start
    for offset in offsets:
        while position <= offset and (token := next(tokens, None)):
            _take(stack, token)
            position = token.end()
        yield stack.copy()


def source_elements(source: bytes) -> list[SourceElement]:
    """In the order in which they start, after a nameless one that holds them all."""
    size = len(source)
    found = [SourceElement("", 0, 0, size, size)]
    stack: list[Opened] = []
    elements = found.copy()
    for token in (token for token in TOKEN.finditer(source) if token.lastgroup != "text"):
        start, end = token.span()
        _take(stack, token)
        opens = bool(stack) and stack[-1].offset == start
        ended = elements[len(stack) + 1 - opens :]
        del elements[len(stack) + 1 - opens :]
        for element in ended:
            element.inner_end = element.end = start
        if name := token["name"] or token["raw"]:
            reach = size if opens else end
            found.append(SourceElement(name.decode(errors="replace").lower(), start, end, reach, reach))
            elements[-1].children.append(found[-1])
            elements += found[-1:] * opens
        elif ended:
            ended[0].end = end
    return found


def _closing_offset(source: bytes, start: int, end: int) -> int | None:
    stack: list[Opened] = []
    closed = end
    for token in TOKEN.finditer(source, start):
        if token.start() >= end or token.end() > end:
            if not stack:
                break
            is_text = token["text"] and not _BLANK.fullmatch(source, max(token.start(), end), token.end())
            if is_text or _is_foreign_end(stack, token) or _starts_next_block(stack, token):
                # The wrapper's own end tag will end what may be left open, such as a paragraph.
                return closed if all(opened.name in _ENDED_BY for opened in stack) else None
        elif _is_foreign_end(stack, token):
            raise _Unopened
        depth = len(stack)
        _take(stack, token)
        if len(stack) < depth:
            closed = max(closed, token.end())
    return closed if all(opened.name in _ENDED_BY for opened in stack) else None


def _take(stack: list[Opened], token: re.Match[bytes]) -> None:
    if name := _start_name(token):
        while stack and name in _ENDED_BY.get(stack[-1].name, ()):
            stack.pop()
        if name not in _VOID:
            stack.append(Opened(name, token.start()))
    elif name := _end_name(token):
        index = next((n for n in reversed(range(len(stack))) if stack[n].name == name), len(stack))
        del stack[index:]


def _is_foreign_end(stack: list[Opened], token: re.Match[bytes]) -> bool:
    name = _end_name(token)
    return bool(name) and name not in _VOID and all(opened.name != name for opened in reversed(stack))


def _starts_next_block(stack: list[Opened], token: re.Match[bytes]) -> bool:
    return _start_name(token) in _ENDED_BY.get(stack[0].name, ()) and len(stack) == 1


def _start_name(token: re.Match[bytes]) -> str:
    return (token["name"] or b"").decode(errors="replace").lower()


def _end_name(token: re.Match[bytes]) -> str:
    found = _END_TAG_NAME.match(token[0])
    return found[1].decode(errors="replace").lower() if found else ""
