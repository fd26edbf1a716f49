"""From an offset in a decoded page back to one in its original bytes, whatever the encoding, BOM or line ends."""

import re
from bisect import bisect_right
from collections.abc import Callable
from functools import cached_property
from itertools import accumulate
from typing import TypeVar

from eduscrape.files.decoding import UTF_8, Decoded

T = TypeVar("T")
_CONTINUATION_BYTES = bytes(range(0x80, 0xC0))
_FOUR_BYTE_STARTS = re.compile(rb"[\xf0-\xf7]")
_STEP = 4096


class SourceOffsets:
    def __init__(self, source: Decoded) -> None:
        self._source = source

    def place(self, make: Callable[[int, int, int], T], start: int, end: int) -> T:
        """Make a place from the original start and end, and the line."""
        return make(self.original(start), self.original(end), self.line(start))

    def line(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def original(self, offset: int) -> int:
        source = self._source
        if source.encoding == UTF_8:
            repairs = source.repairs[: bisect_right(source.repairs, offset, key=lambda repair: repair[0])]
            return source.bom_size + offset - sum(added for _, added in repairs)
        step = offset // _STEP
        return source.bom_size + self._sizes_before[step] + self._size(source.utf_8[step * _STEP : offset])

    def _size(self, utf_8: bytes) -> int:
        """Return the size in the original encoding, counting each character at its first byte."""
        characters = len(utf_8.translate(None, _CONTINUATION_BYTES))
        if self._source.encoding.startswith("utf-16"):
            return 2 * (characters + len(_FOUR_BYTE_STARTS.findall(utf_8)))
        return 4 * characters if self._source.encoding.startswith("utf-32") else characters

    @cached_property
    def _sizes_before(self) -> list[int]:
        utf_8 = self._source.utf_8
        return list(accumulate((self._size(utf_8[at : at + _STEP]) for at in range(0, len(utf_8), _STEP)), initial=0))

    @cached_property
    def _line_starts(self) -> list[int]:
        # Unlike a string, bytes are split only at LF, CR and CRLF. The added byte keeps a last line that is empty.
        lines = (self._source.utf_8 + b" ").splitlines(keepends=True)
        return list(accumulate(map(len, lines[:-1]), initial=0))
