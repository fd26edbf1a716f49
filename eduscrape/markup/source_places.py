"""Where each marked tag stands in the source, and the markup that lies buried in comments and scripts.

The parser tells neither. Usually the word ``itemprop`` stands once for each tag, and that settles it. Otherwise the
source is cut into tokens, to see which of the occurrences are attributes.
"""

import re
from array import array
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from eduscrape.layout.html.tokens import TOKEN, attribute_names
from eduscrape.markup.page import ATTRIBUTE, BuriedTag

_WORD = re.compile(ATTRIBUTE.encode())
# An attribute, a call such as setAttribute("itemprop", "fio"), or a key in JSON. Not a selector: [itemprop=fio].
_BURIED = re.compile(
    rf"""(?<![\[\w-]){ATTRIBUTE}(?:\\*["'])?\s*(?P<sign>[=,:])\s*(?:\\*["'”“]|\\u0022)?\s*(?P<name>[^\W\d]\w*)""",
    re.IGNORECASE,
)
_SHOWN_BEFORE, _SHOWN_AFTER = 40, 160


class SourcePlaces(NamedTuple):
    #: The offset of each tag's attribute. It is empty if they cannot be told for certain.
    offsets: Sequence[int]
    buried: list[BuriedTag]


def find_places(source: bytes, tag_count: int, misspellings: Collection[str]) -> SourcePlaces:
    """Return the places of a page's marks. ``misspellings`` is the attributes that were meant for ``itemprop``."""
    occurrences = [word.start() for word in _WORD.finditer(source.lower())]
    if len(occurrences) == tag_count and not misspellings:
        return SourcePlaces(occurrences, [])
    offsets, buried = _search_tokens(source, {name.encode() for name in (ATTRIBUTE, *misspellings)})
    return SourcePlaces(offsets if len(offsets) == tag_count else (), buried)


def lines_at(source: bytes, offsets: Iterable[int]) -> Sequence[int]:
    """Return the line of each of these ascending offsets."""
    lines = array("L")
    line, counted_to = 1, 0
    for offset in offsets:
        line += source.count(b"\n", counted_to, offset)
        counted_to = offset
        lines.append(line)
    return lines


def _search_tokens(source: bytes, spellings: Collection[bytes]) -> SourcePlaces:
    mentions = re.compile(b"|".join(map(re.escape, spellings)), re.IGNORECASE)
    offsets: list[int] = []
    buried: list[BuriedTag] = []
    line, counted_to = 1, 0
    for token in TOKEN.finditer(source):
        if token["text"] or not mentions.search(token[0]):
            continue
        offsets += [offset for name, offset in attribute_names(token) if name in spellings][:1]
        line += source.count(b"\n", counted_to, token.start())
        counted_to = token.start()
        buried += _buried_in_token(token, line)
    return SourcePlaces(offsets, buried)


def _buried_in_token(token: re.Match[bytes], line: int) -> Iterable[BuriedTag]:
    if (token["raw"] or b"").lower() == b"script":
        line += token.string.count(b"\n", token.start(), token.start("content"))
        return _buried_in(token["content"].decode(), "script", line)
    comment = token["comment"] or token["declaration"] or b""
    return _buried_in(comment.decode(), "comment", line)


def _buried_in(text: str, place: Literal["comment", "script"], line: int) -> Iterator[BuriedTag]:
    counted_to = 0
    for mark in _BURIED.finditer(text):
        line += text.count("\n", counted_to, mark.start())
        counted_to = mark.start()
        is_data = place == "script" and mark["sign"] == ":"
        yield BuriedTag(mark["name"], "script_data" if is_data else place, line, _snippet(mark))


def _snippet(mark: re.Match[str]) -> str:
    """Return the mark's own line, from the start of its tag."""
    text = mark.string
    before = text[max(0, mark.start() - _SHOWN_BEFORE) : mark.start()].rpartition("\n")[2]
    after = text[mark.start() : mark.end() + _SHOWN_AFTER].partition("\n")[0]
    tag_start = max(0, before.rfind("<"))
    return " ".join((before[tag_start:] + after).split())
