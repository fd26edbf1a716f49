"""Where a range of a page's text stands in its source.

The parser keeps no offsets. So each run of text and each start tag of the source is stamped with its offset, and the
page is read again to see where the stamps end up. A stamp changes neither the tree nor the text, and that is checked.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping
from html import unescape
from typing import NamedTuple

from eduscrape.files.cleaning import CONTEXT, clean_text, in_raised_characters
from eduscrape.files.decoding import Decoded
from eduscrape.files.offsets import SourceOffsets
from eduscrape.layout.cells import Block
from eduscrape.layout.document import Document
from eduscrape.layout.html.search import SourceSearch
from eduscrape.layout.html.tokens import START_TAG, TOKEN
from eduscrape.layout.html.visibility import FORMATTING_ELEMENTS
from eduscrape.layout.text import ICON, Place

STAMP = re.compile("\U000f0000(\\d+)\U000f0001")  # Private-use characters.
_TEXT_STAMP = "\U000f0000%d\U000f0001".encode()
_TAG_STAMP = "data-source-offset"
_TAG_STAMP_WRITTEN = f' {_TAG_STAMP}="%d"'.encode()
# An attribute would change how many of a run of like formatting elements the parser reopens.
_NEVER_STAMPED = frozenset(name.encode() for name in FORMATTING_ELEMENTS)
_FIRST_PORTION = 128 * 1024

# Spaces and plain end tags, which get no stamp, and then whatever follows them.
_NEXT_TOKEN = re.compile(rb"(?:[\s\0]++|&#0*(?:9|10|13|32);|</[a-z]\w*>)*+(?:%s|\Z)" % TOKEN.pattern, TOKEN.flags)
_UNIT = re.compile(rb"&(?:#[xX][0-9a-fA-F]+|#\d+|[a-zA-Z][a-zA-Z0-9]{1,31});?|[\xc0-\xff][\x80-\xbf]*|.", re.DOTALL)
_MAY_START_AN_ACCENT = (b"\xcc", b"\xcd", b"&#")


class StampedReading(NamedTuple):
    document: Document
    #: For each run of text: the length of the text before it, and its offset in the source.
    anchors: list[tuple[int, int]]


class SourceLocator:
    """Stamps only as much of the source as the question needs, since most questions are about a page's first rows."""

    def __init__(self, source: Decoded, read: Callable[[bytes], StampedReading], document: Document) -> None:
        self._source = source.utf_8
        self._offsets = SourceOffsets(source)
        self._search = SourceSearch(source.utf_8, document.text)
        self._read = read
        self._document = document
        self._portion = 0
        self._reading = StampedReading(Document("", "", ""), [])
        #: How much of the stamped reading's text is that of the document.
        self._verified = 0

    def place_of(self, start: int, end: int) -> Place | None:
        text = self._document.text
        letters = text[start:end].strip(f" \n{ICON}")
        if not letters or not self._covers(end):
            return None
        first = text.index(letters[0], start)
        opening, closing = self._unit_at(first), self._unit_at(first + len(letters) - 1)
        if opening is None or closing is None or closing[1] <= opening[0]:  # The parser moved one of them.
            return None
        return self._offsets.place(Place, opening[0], closing[1])

    def line_of(self, start: int, end: int) -> int | None:
        if start >= self._verified and (offset := self._search.offset_of(start)) is not None:
            return self._offsets.line(offset)
        place = self.place_of(start, min(end, start + 1))
        return place.line if place else None

    def start_tag_of(self, block: Block) -> Place | None:
        """None for an element that the source only implies, such as most ``tbody``."""
        tag = self._start_tag(block)
        return self._offsets.place(Place, tag.start(), tag.end()) if tag else None

    def with_attributes(self, attributes: Mapping[Block, str]) -> bytes | None:
        """The source in UTF-8, as far as these blocks reach at least, with an attribute added to each."""
        insertions = []
        for block, attribute in attributes.items():
            if (tag := self._start_tag(block)) is None:
                return None
            insertions.append((tag.start() + 1 + len(block.element.encode()), f" {attribute}".encode()))
        pieces, start = [], 0
        for offset, inserted in sorted(insertions):
            pieces += [self._source[start:offset], inserted]
            start = offset
        return b"".join([*pieces, self._source[start : self._portion]])

    def _start_tag(self, block: Block) -> re.Match[bytes] | None:
        if block.index < 0 or not self._covers(block.end + 1):
            return None
        twins = self._reading.document.blocks
        twin = twins[block.index] if block.index < len(twins) else None
        if twin is None or (twin.element, twin.start) != (block.element, block.start):
            return None
        return START_TAG.match(self._source, int(offset)) if (offset := twin.attributes.get(_TAG_STAMP)) else None

    def _covers(self, position: int) -> bool:
        text = self._document.text
        position = min(position, len(text))
        while self._verified < position and self._portion < len(self._source):
            self._portion = self._portion * 8 or _FIRST_PORTION
            self._reading = self._read(b"".join(_stamped(self._source, self._portion)))
            stamped = self._reading.document.text
            self._verified = len(stamped) if text.startswith(stamped) else 0
        return self._verified >= position

    def _unit_at(self, position: int) -> tuple[int, int] | None:
        """The bytes that give one letter of the text: a character or an entity."""
        anchors, text = self._reading.anchors, self._document.text
        if not (index := bisect_right(anchors, position, key=lambda anchor: anchor[0])):
            return None
        run_start, offset = anchors[index - 1]
        written = text[run_start : position + 1].lstrip().encode()
        written_end = offset + len(written)
        is_verbatim = b"&" not in written and b"<" not in written and self._source.startswith(written, offset)
        if is_verbatim and not self._source.startswith(_MAY_START_AN_ACCENT, written_end):  # Most text.
            return written_end - len(text[position].encode()), written_end
        letters_before = _letters(text[run_start:position])
        for start, end, shown in _cleaned_units(self._source, offset):
            letters_before -= _letters(shown)
            if letters_before < 0:
                return (start, end) if text[position] in shown + in_raised_characters(shown) else None
        return None


def _stamped(source: bytes, portion: int) -> Iterator[bytes]:
    copied, end = 0, len(source)
    for token in _NEXT_TOKEN.finditer(source):
        if token.start() >= portion:
            end = token.start()
            break
        if (at := token.start("text")) >= 0:
            yield source[copied:at] + _TEXT_STAMP % at
            copied = at
        elif (name := token["name"]) and name.lower() not in _NEVER_STAMPED:
            first, at = token.span("name")
            yield source[copied:at] + _TAG_STAMP_WRITTEN % (first - 1)
            copied = at
    yield source[copied:end]


def _cleaned_units(source: bytes, offset: int) -> Iterator[tuple[int, int, str]]:
    """Yield each unit with what it gives to the clean text. An accent or an unseen sign is a part of the one before."""
    held_start, held_end, held = offset, offset, ""
    before = ""
    for start, end, shown in _units(source, offset):
        if start == end:
            continue
        cleaned = clean_text(before + shown)
        if held and len(cleaned) == len(before):
            held_end, held = end, held[:-1] + cleaned[-1]
        else:
            yield held_start, held_end, held
            held_start, held_end, held = start, end, cleaned[len(before) :]
        before = cleaned[-CONTEXT:]
    yield held_start, held_end, held


def _units(source: bytes, offset: int) -> Iterator[tuple[int, int, str]]:
    for unit in _UNIT.finditer(source, offset):
        written = unit[0].decode(errors="replace")
        shown = unescape(written)
        # An entity may be only a prefix of the letters after the ampersand, as in «&nbspтекст».
        rest = next((n for n in range(len(shown) - 1, 0, -1) if written.endswith(shown[-n:]) and len(written) > 1), 0)
        yield unit.start(), unit.end() - rest, shown[: len(shown) - rest]
        for index in range(unit.end() - rest, unit.end()):
            yield index, index + 1, chr(source[index])


def _letters(text: str) -> int:
    return len("".join(text.replace(ICON, "").replace("\0", "").split()))
