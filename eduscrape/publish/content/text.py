"""The letters of an HTML source, by which one place is known in a live page, its fixed copy and its stored content."""

import re
from bisect import bisect_left
from html import unescape
from typing import NamedTuple

from eduscrape.layout.html.tokens import TOKEN
from eduscrape.layout.html.visibility import INLINE_ELEMENTS

#: The letter that stands for a link's start tag, so that a link which shows only an icon has a place too.
LINK = "\ufffc"
SHORTCODE = rb"\[/?[a-zA-Z][\w-]*+(?:\s[^\[\]]*+)?/?\]"
_PIECE = re.compile(rb"(?P<shortcode>" + SHORTCODE + rb")|&#?\w+;|[\xc0-\xff][\x80-\xbf]*|.", re.DOTALL)
_TAG_NAME = re.compile(rb"</?([a-zA-Z][^\s/>]*)")
_WITHIN_A_LINE = INLINE_ELEMENTS | {"img", "noscript", "picture", "source"}
# WordPress prints «3x4» with a multiplication sign, and changes quotes, dashes and dots.
_NOT_COMPARED = re.compile(r"[\W_x]")


class Range(NamedTuple):
    """From one letter up to another."""

    start: int
    end: int


class Line(NamedTuple):
    range: Range
    #: What is left of the line when all that WordPress may print otherwise is taken out.
    key: str


class SourceText:
    """Every character that a visitor reads but the spaces, each with its bytes in the source."""

    def __init__(self, source: bytes, *, breaks_at_line_ends: bool = False) -> None:
        self.starts: list[int] = []
        self.ends: list[int] = []
        self._letters: list[str] = []
        self._breaks = {0}
        for token in TOKEN.finditer(source):
            if token["text"]:
                self._add_text(token, breaks_at_line_ends)
            elif (token["name"] or b"").lower() == b"a":
                self._add(LINK, *token.span())
            elif breaks_line(token):
                self._breaks.add(len(self.starts))
        self.letters = "".join(self._letters)

    def range_of(self, start: int, end: int) -> Range:
        """Return the letters that stand between two offsets of the source."""
        return Range(bisect_left(self.starts, start), bisect_left(self.starts, end))

    def of(self, letters: Range) -> str:
        return self.letters[letters.start : letters.end]

    def lines(self) -> list[Line]:
        found = []
        start = 0
        for end in sorted({*self._breaks, len(self.letters)} - {0}):
            found.append(Line(Range(start, end), _NOT_COMPARED.sub("", self.letters[start:end].lower())))
            start = end
        return found

    def _add_text(self, token: re.Match[bytes], breaks_at_line_ends: bool) -> None:
        for piece in _PIECE.finditer(token.string, *token.span()):
            if piece["shortcode"] or (breaks_at_line_ends and piece[0] == b"\n"):
                self._breaks.add(len(self.starts))
                continue
            for letter in unescape(piece[0].decode(errors="replace")):
                if not letter.isspace():
                    self._add(letter, *piece.span())

    def _add(self, letter: str, start: int, end: int) -> None:
        self._letters.append(letter)
        self.starts.append(start)
        self.ends.append(end)


def tag_name(token: re.Match[bytes]) -> str:
    """Return the element's name if the token is a start tag or an end tag, and else an empty string."""
    found = _TAG_NAME.match(token[0])
    return found[1].decode(errors="replace").lower() if found else ""


def breaks_line(token: re.Match[bytes]) -> bool:
    name = tag_name(token)
    return bool(name) and not token["raw"] and name not in _WITHIN_A_LINE
