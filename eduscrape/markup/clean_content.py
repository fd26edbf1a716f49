"""Cleaning a page's text after it is read, since the parser hands it over in pieces that may part a letter."""

from bisect import bisect_left
from collections.abc import Sequence

from eduscrape.files.cleaning import CONTEXT, as_raised, clean_text, corrections
from eduscrape.markup.page import BLOCK_BREAK, Content, MarkedTag


def clean_content(content: Content, tags: Sequence[MarkedTag], raised: Sequence[tuple[int, int]]) -> None:
    """Clean the text, and move the ranges of its tags, links and hidden parts with it."""
    if raised:
        content.text = _with_raised_marks(content.text, raised)
    cleaned = clean_text(content.text)
    if cleaned == content.text:
        return
    shifts, content.text = _Shifts(content.text), cleaned
    for tag in tags:
        tag.start, tag.end = shifts.moved(tag.start), shifts.moved(tag.end)
    for link in content.links:
        link.start, link.end = shifts.moved(link.start), shifts.moved(link.end)
    for hidden in content.hidden:
        hidden[:] = map(shifts.moved, hidden)


def _with_raised_marks(text: str, raised: Sequence[tuple[int, int]]) -> str:
    pieces: list[str] = []
    copied = 0
    for start, end in sorted(raised):
        if start >= copied:
            # A mark belongs only to the text of its own block.
            before = text[max(0, start - CONTEXT) : start].rpartition(BLOCK_BREAK)[2]
            pieces += text[copied:start], as_raised(text[start:end], before)
            copied = end
    return "".join([*pieces, text[copied:]])


class _Shifts:
    """How far cleaning moves each position of a text."""

    def __init__(self, text: str) -> None:
        self._starts: list[int] = []
        #: For each piece that is replaced: where it ends, and where its replacement ends.
        self._ends: list[tuple[int, int]] = []
        removed = 0
        for start, end, replacement in corrections(text):
            removed += end - start - len(replacement)
            self._starts.append(start)
            self._ends.append((end, end - removed))

    def moved(self, position: int) -> int:
        index = bisect_left(self._starts, position)
        if index == 0:
            return position
        old_end, new_end = self._ends[index - 1]
        return new_end + max(0, position - old_end)
