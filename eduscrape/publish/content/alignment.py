"""Which letters of a live page come from its stored content."""

from bisect import bisect_right
from difflib import SequenceMatcher

from rapidfuzz.distance import Levenshtein

from eduscrape.publish.content.text import Range, SourceText


class Alignment:
    """Lines are paired by the longest runs that are equal, so a menu that repeats one of them misleads nothing."""

    def __init__(self, live: SourceText, stored: SourceText) -> None:
        self._live, self._stored = live, stored
        live_lines, stored_lines = live.lines(), stored.lines()
        matcher = SequenceMatcher(None, [line.key for line in live_lines], [line.key for line in stored_lines])
        self._pairs: list[tuple[Range, Range]] = []
        for live_index, stored_index, size in matcher.get_matching_blocks():
            for step in range(size):
                self._pairs.append((live_lines[live_index + step].range, stored_lines[stored_index + step].range))
        self._starts = [line.start for line, _ in self._pairs]

    def stored_range(self, live: Range) -> Range | None:
        """Return the same letters in the stored content, or None if the first or the last does not come from there."""
        start = self._stored_position(live.start, letter=live.start)
        end = self._stored_position(live.end, letter=live.end - 1)
        if start is None or end is None or start >= end:
            return None
        return Range(start, end)

    def _stored_position(self, position: int, letter: int) -> int | None:
        """Return the stored counterpart of a position at one side of a letter."""
        index = bisect_right(self._starts, letter) - 1
        if index < 0 or letter >= self._pairs[index][0].end:
            return None
        live, stored = self._pairs[index]
        if position == live.start:
            return stored.start
        if position == live.end:
            return stored.end
        offset = position - live.start
        for step in Levenshtein.opcodes(self._live.of(live), self._stored.of(stored)):
            if step.src_start <= offset < step.src_end:
                return stored.start + min(step.dest_start + offset - step.src_start, step.dest_end)
        return None
