"""The source line of each marked tag, and the markup that lies buried in comments and scripts.

A parser target is told no lines, and a DOM's stop at 65,535. So lines come from where the word ``itemprop``
stands in the source. Usually it stands once for each tag, and that settles it. Otherwise each occurrence is
stamped with its line and the page is parsed again, to see where the stamps end up.
"""

import re
from array import array
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from itertools import accumulate, repeat
from typing import Literal

from eduscrape.layout.html.parsing import feed_target
from eduscrape.markup.page import ATTRIBUTE, BuriedTag, Lines

_WORD = ATTRIBUTE.encode()
_LOWER_CASE = bytes(range(256)).lower()
_NOT_IN_OUTLINE = bytes(set(range(256)) - set(_WORD + _WORD.upper() + b"\n<"))
STAMP = re.compile(r"@@(\d+)@@")
# An attribute, a call such as setAttribute("itemprop", "fio"), or a key in JSON. Not a selector: [itemprop=fio].
_BURIED = re.compile(
    rf"""(?<![\[\w-]){ATTRIBUTE}@@(\d+)@@(?:\\*["'])?\s*([=,:])\s*(?:\\*["'”“]|\\u0022)?\s*([^\W\d]\w*)""",
    re.IGNORECASE,
)


def locate_tags(source: bytes, tag_count: int, misspellings: Collection[str]) -> tuple[Lines, list[BuriedTag]]:
    if not misspellings:
        # Dropping all other bytes can only add occurrences, so equal numbers still mean one for each tag.
        outline = source.translate(_LOWER_CASE, _NOT_IN_OUTLINE)
        if outline.count(_WORD) == tag_count:
            return partial(_lines_in, outline), []

    target = _StampReader({ATTRIBUTE, *misspellings})
    feed_target(_stamped(source, target.spellings), target)
    return partial(tuple, target.stamps if len(target.stamps) == tag_count else ()), target.buried


def stamp_offsets(source: bytes, misspellings: Collection[str]) -> tuple[bytes, list[int]]:
    """The source with each occurrence stamped with its offset, and the offset of each tag's attribute."""
    target = _StampReader({ATTRIBUTE, *misspellings})
    stamped = _occurrences(target.spellings).sub(lambda match: b"%s@@%d@@" % (match[0], match.start()), source)
    feed_target(stamped, target)
    return stamped, target.stamps


def _lines_in(outline: bytes) -> Sequence[int]:
    return array("L", accumulate(map(bytes.count, outline.split(_WORD), repeat(b"\n")), initial=1))[1:]


def _stamped(source: bytes, spellings: Collection[str]) -> bytes:
    line, counted_to = 1, 0

    def stamp(match: re.Match[bytes]) -> bytes:
        nonlocal line, counted_to
        line += source.count(b"\n", counted_to, match.start())
        counted_to = match.start()
        return b"%s@@%d@@" % (match[0], line)

    return _occurrences(spellings).sub(stamp, source)


def _occurrences(spellings: Collection[str]) -> re.Pattern[bytes]:
    longest_first = sorted(spellings, key=len, reverse=True)
    return re.compile(b"|".join(re.escape(spelling.encode()) for spelling in longest_first), re.IGNORECASE)


class _StampReader:
    def __init__(self, spellings: Collection[str]) -> None:
        self.spellings = spellings
        self.stamps: list[int] = []
        self.buried: list[BuriedTag] = []
        self._script: list[str] | None = None

    def start(self, element: str, attributes: Mapping[str, str]) -> None:
        self._script = [] if element == "script" else None
        for attribute in attributes:
            if (stamp := STAMP.search(attribute)) and STAMP.sub("", attribute) in self.spellings:
                self.stamps.append(int(stamp[1]))
                break

    def data(self, text: str) -> None:
        if self._script is not None:
            self._script.append(text)

    def end(self, element: str) -> None:
        if self._script:
            self._dig("".join(self._script), "script")
        self._script = None

    def comment(self, text: str) -> None:
        self._dig(text, "comment")

    def close(self) -> None:
        """lxml requires this of a target."""

    def _dig(self, text: str, place: Literal["comment", "script"]) -> None:
        for match in _BURIED.finditer(text):
            before = text[max(0, match.start() - 40) : match.start()].rpartition("@@")[2]
            around = before[max(0, before.rfind("<")) :] + text[match.start() : match.end() + 160]
            snippet = " ".join(STAMP.sub("", around).partition("@@")[0].partition("\n")[0].split())
            is_data = place == "script" and match[2] == ":"
            self.buried.append(BuriedTag(match[3], "script_data" if is_data else place, int(match[1]), snippet))
