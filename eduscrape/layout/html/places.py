"""Where a range of a page's text stands in its source."""

import re
from array import array
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from html import unescape

from eduscrape.files.cleaning import CONTEXT, clean_text, in_raised_characters
from eduscrape.files.decoding import Decoded
from eduscrape.files.offsets import SourceOffsets
from eduscrape.layout.cells import Block
from eduscrape.layout.html.tokens import START_TAG
from eduscrape.layout.text import ICON, Place

_UNIT = re.compile(rb"&(?:#[xX][0-9a-fA-F]+|#\d+|[a-zA-Z][a-zA-Z0-9]{1,31});?|[\xc0-\xff][\x80-\xbf]*|.", re.DOTALL)
_MAY_START_AN_ACCENT = (b"\xcc", b"\xcd", b"&#")


class TextRuns:
    """For each run of the source's text: the length of the page's text before it, and its offset in the source."""

    def __init__(self) -> None:
        self.starts = array("L")
        self.offsets = array("L")

    def add(self, start: int, offset: int) -> None:
        self.starts.append(start)
        self.offsets.append(offset % 2**32)  # A page may hold what only looks like a stamp.


class SourceLocator:
    def __init__(self, source: Decoded, text: str, runs: TextRuns) -> None:
        self._source = source.utf_8
        self._offsets = SourceOffsets(source)
        self._text = text
        self._runs = runs

    def place_of(self, start: int, end: int) -> Place | None:
        letters = self._text[start:end].strip(f" \n{ICON}")
        if not letters:
            return None
        first = self._text.index(letters[0], start)
        opening, closing = self._unit_at(first), self._unit_at(first + len(letters) - 1)
        if opening is None or closing is None or closing[1] <= opening[0]:  # The parser moved one of them.
            return None
        return self._offsets.place(Place, opening[0], closing[1])

    def start_tag_of(self, block: Block) -> Place | None:
        """Return None for an element that the source only implies, such as most ``tbody``."""
        tag = None if block.offset is None else START_TAG.match(self._source, block.offset)
        if not tag:
            return None
        return self._offsets.place(Place, tag.start(), tag.end())

    def source_with(self, attributes: Mapping[Block, str], end: int | None) -> bytes | None:
        """Return the source's UTF-8 up to an offset, with an attribute added to each of these blocks."""
        insertions = []
        for block, attribute in attributes.items():
            if block.offset is None:
                return None
            insertions.append((block.offset + len(f"<{block.element}".encode()), f" {attribute}".encode()))
        pieces, copied = [], 0
        for offset, inserted in sorted(insertions):
            pieces += [self._source[copied:offset], inserted]
            copied = offset
        return b"".join([*pieces, self._source[copied:end]])

    def _unit_at(self, position: int) -> tuple[int, int] | None:
        """Return the range of the bytes that give one letter of the text: a character or an entity."""
        index = bisect_right(self._runs.starts, position) - 1
        if index < 0:
            return None
        run_start, offset, letter = self._runs.starts[index], self._runs.offsets[index], self._text[position]
        written = self._text[run_start : position + 1].lstrip().encode()
        written_end = offset + len(written)
        is_verbatim = b"&" not in written and b"<" not in written and self._source.startswith(written, offset)
        if is_verbatim and not self._source.startswith(_MAY_START_AN_ACCENT, written_end):
            return written_end - len(letter.encode()), written_end
        letters_before = _letters(self._text[run_start:position])
        for start, end, shown in _cleaned_units(self._source, offset):
            letters_before -= _letters(shown)
            if letters_before < 0:
                return (start, end) if letter in shown + in_raised_characters(shown) else None
        return None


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
        rest = _letters_after_entity(written, shown)
        yield unit.start(), unit.end() - rest, shown[: len(shown) - rest]
        for index in range(unit.end() - rest, unit.end()):
            yield index, index + 1, chr(source[index])


def _letters_after_entity(written: str, shown: str) -> int:
    """Return how many letters only follow an entity that has no semicolon, as in «&nbspabc»."""
    for count in range(len(shown) - 1, 0, -1):
        if written.endswith(shown[-count:]):
            return count
    return 0


def _letters(text: str) -> int:
    return len("".join(text.replace(ICON, "").replace("\0", "").split()))
