"""Finding a page's words in its source by a plain search, which spares most pages a second reading."""

import re
from bisect import bisect_right
from functools import cached_property

_LONGEST_SOUGHT, _MOST_REPEATS, _NEIGHBOURHOOD = 60, 100, 40
#: Each search runs through the whole source, so after this many bytes a second reading is the cheaper way.
_MOST_SEARCHED = 32 * 1024 * 1024
_NOT_TEXT = re.compile(
    rb"<!--.*?(?:-->|\Z)"
    rb"|<(script|style|title|textarea|select|svg|template|noscript|iframe)(?=[\s/>])(?:[^<]++|<(?!/\1))*+",
    re.IGNORECASE | re.DOTALL,
)
_WORD = re.compile(r"\w+")


class SourceSearch:
    def __init__(self, source: bytes, text: str) -> None:
        self._source = source
        self._text = text
        self._searched = 0

    def offset_of(self, start: int) -> int | None:
        """Where the text from ``start`` stands, if its first words come as often in the source's text as in ours."""
        words = self._text[start : start + _LONGEST_SOUGHT].partition("\n")[0].split(" ")
        for count in range(len(words), 0, -1):
            sought = " ".join(words[:count])
            self._searched += len(self._source)
            if not sought or self._searched > _MOST_SEARCHED or (repeats := self._text.count(sought)) > _MOST_REPEATS:
                break
            offsets, rank = self._offsets(sought.encode()), self._text.count(sought, 0, start)
            if rank < len(offsets) == repeats and self._has_same_neighbours(start, start + len(sought), offsets, rank):
                return offsets[rank]
        return None

    def _offsets(self, written: bytes) -> list[int]:
        """Empty for letters that are too common to go through."""
        found: list[int] = []
        offset = -len(written)
        for _ in range(2 * _MOST_REPEATS):
            if (offset := self._source.find(written, offset + len(written))) < 0:
                return found
            if self._is_text(offset):
                found.append(offset)
        return []

    def _is_text(self, offset: int) -> bool:
        tag_start = self._source.rfind(b"<", 0, offset)
        return self._source.find(b">", max(0, tag_start), offset) >= 0 and bisect_right(self._cuts, offset) % 2 == 0

    def _has_same_neighbours(self, start: int, end: int, offsets: list[int], rank: int) -> bool:
        """The counts may agree by chance, as when one repeat is hidden and a tag splits another."""
        before = _WORD.findall(self._text, max(0, start - _NEIGHBOURHOOD), start)[-1:]
        after = _WORD.findall(self._text, end, end + _NEIGHBOURHOOD)[:1]
        previous, offset, following = [0, *offsets, len(self._source)][rank : rank + 3]
        return all(self._source.rfind(word.encode(), previous, offset) >= 0 for word in before) and all(
            self._source.find(word.encode(), offset, following + len(word.encode())) >= 0 for word in after
        )

    @cached_property
    def _cuts(self) -> list[int]:
        """The start and the end of each comment, and of each element whose content is not read."""
        return [edge for found in _NOT_TEXT.finditer(self._source) for edge in found.span()]
