"""Keeping edits away from a page's server code."""

import re
from bisect import bisect_left
from functools import cached_property
from itertools import accumulate

from eduscrape.files.offsets import SourceOffsets
from eduscrape.fix.edits import AddTag, Edit, Rewrite
from eduscrape.fix.site_pages import PageFile
from eduscrape.fix.source_elements import source_elements
from eduscrape.layout.html.tokens import START_TAG

_TEXT = re.compile(rb"[^<]*")


class ProtectedCode:
    """The code of one version of a page."""

    def __init__(self, file: PageFile) -> None:
        self._source = file.source.utf_8
        self._offsets = SourceOffsets(file.source)
        self._starts = [start for start, _ in file.server_code]
        #: The furthest that any piece up to each reaches.
        self._ends = list(accumulate((end for _, end in file.server_code), max))

    def is_touched_by(self, edit: Edit) -> bool:
        """Return whether the edit would stand in code, or put a tag round code or on a value that code adds to."""
        if not self._starts:
            return False
        start, end = map(self._offsets.original, self._reach_of(edit))
        before_end = bisect_left(self._starts, end)
        return before_end > 0 and self._ends[before_end - 1] > start

    def _reach_of(self, edit: Edit) -> tuple[int, int]:
        """Return the range of the source that must be free of code."""
        source = self._source
        if isinstance(edit, AddTag):
            return edit.offset, self._element_ends.get(edit.offset, len(source))
        if isinstance(edit, Rewrite):
            start = source.rfind(b"<", 0, edit.offset)
            start_tag = START_TAG.match(source, start)
            return start, start_tag.end() if start_tag else len(source)
        if edit.element == "div":
            return edit.start, edit.end
        # A span reaches over its whole run of text, and into the tag at each end, which may itself be code.
        text_after = _TEXT.match(source, edit.end)
        assert text_after
        return max(source.rfind(b">", 0, edit.start), 0), min(text_after.end() + 1, len(source))

    @cached_property
    def _element_ends(self) -> dict[int, int]:
        return {element.start: element.end for element in source_elements(self._source)[1:]}
