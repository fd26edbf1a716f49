"""Where the elements of a page start and end in its source, which no parser of ours tells."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from eduscrape.layout.html.nesting import IMPLIED_ENDS, VOID_ELEMENTS, is_ended_by
from eduscrape.layout.html.tokens import TOKEN

#: Text in which a visitor sees nothing.
BLANK = re.compile(rb"(?:\s|&nbsp;|&#160;|\xc2\xa0)*")
_END_TAG_NAME = re.compile(rb"</([^\s/>]+)")
_START_TAG_BEFORE = re.compile(
    rb"<([a-zA-Z][^\s/>]*)[^<>]*>(?:\s|&nbsp;|\xc2\xa0|<(?:img|br)\b[^<>]*>|<!--[^<>]*-->)*\Z"
)
_LONGEST_START_TAG = 3000
_MOST_EXPANSIONS = 12


class OpenElement(NamedTuple):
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


class _UnopenedElementError(Exception):
    """Raised when a range has the end tag of an element that starts before it."""


def source_elements(source: bytes) -> list[SourceElement]:
    """Return the elements in the order in which they start, after a nameless one that holds them all."""
    size = len(source)
    root = SourceElement("", 0, 0, size, size)
    found = [root]
    stack: list[OpenElement] = []
    # The root, and then the element for each entry of the stack.
    ancestors = [root]
    for token in TOKEN.finditer(source):
        if token["text"]:
            continue
        start, end = token.span()
        _update_stack(stack, token)
        opens_element = bool(stack) and stack[-1].offset == start
        still_open = len(stack) if opens_element else len(stack) + 1
        ended = ancestors[still_open:]
        del ancestors[still_open:]
        for element in ended:
            element.inner_end = element.end = start

        name = token["name"] or token["raw"]
        if name:
            element = SourceElement(name.decode(errors="replace").lower(), start, end, end, end)
            found.append(element)
            ancestors[-1].children.append(element)
            if opens_element:
                element.inner_end = element.end = size
                ancestors.append(element)
        elif ended:
            ended[0].end = end  # The token is its own end tag.
    return found


def enclosing_elements(source: bytes, start: int, offsets: Iterable[int]) -> Iterator[list[OpenElement]]:
    """Yield, for each of these rising offsets, the elements that opened since ``start`` and are still open there."""
    stack: list[OpenElement] = []
    tokens = TOKEN.finditer(source, start)
    position = start
    for offset in offsets:
        while position <= offset and (token := next(tokens, None)):
            _update_stack(stack, token)
            position = token.end()
        yield stack.copy()


def balanced_range(source: bytes, start: int, end: int) -> tuple[int, int] | None:
    """Return the least range round this one in which every element both starts and ends, and no more text stands."""
    for _ in range(_MOST_EXPANSIONS):
        try:
            balanced_end = _balanced_end(source, start, end)
        except _UnopenedElementError:
            start_tag = _START_TAG_BEFORE.search(source, max(0, start - _LONGEST_START_TAG), start)
            if start_tag is None:
                return None
            start = start_tag.start()
            continue
        if balanced_end is None:
            return None
        return start, balanced_end
    return None


def _balanced_end(source: bytes, start: int, end: int) -> int | None:
    """Return where the elements that start in the range have all ended, or None if more text comes first."""
    stack: list[OpenElement] = []
    balanced_end = end
    for token in TOKEN.finditer(source, start):
        if token.end() > end:
            if not stack or _stops_the_search(stack, token, end):
                break
        elif _ends_outer_element(stack, token):
            raise _UnopenedElementError
        depth = len(stack)
        _update_stack(stack, token)
        if len(stack) < depth:
            balanced_end = max(balanced_end, token.end())
    # A wrapper's own end tag will end what may be left open, such as a paragraph.
    if all(element.name in IMPLIED_ENDS for element in stack):
        return balanced_end
    return None


def _stops_the_search(stack: list[OpenElement], token: re.Match[bytes], end: int) -> bool:
    """Return whether a token after the range's ``end`` belongs to something else."""
    if token["text"]:
        return not BLANK.fullmatch(token.string, max(token.start(), end), token.end())
    starts_next_block = len(stack) == 1 and is_ended_by(stack[0].name, _start_tag_name(token))
    return starts_next_block or _ends_outer_element(stack, token)


def _ends_outer_element(stack: list[OpenElement], token: re.Match[bytes]) -> bool:
    name = _end_tag_name(token)
    if not name or name in VOID_ELEMENTS:
        return False
    return all(element.name != name for element in reversed(stack))


def _update_stack(stack: list[OpenElement], token: re.Match[bytes]) -> None:
    if name := _start_tag_name(token):
        while stack and is_ended_by(stack[-1].name, name):
            stack.pop()
        if name not in VOID_ELEMENTS:
            stack.append(OpenElement(name, token.start()))
    elif name := _end_tag_name(token):
        for index in reversed(range(len(stack))):
            if stack[index].name == name:
                del stack[index:]
                break


def _start_tag_name(token: re.Match[bytes]) -> str:
    return (token["name"] or b"").decode(errors="replace").lower()


def _end_tag_name(token: re.Match[bytes]) -> str:
    found = _END_TAG_NAME.match(token[0])
    return found[1].decode(errors="replace").lower() if found else ""
