"""Gutenberg's blocks, and where a class may stand without making one invalid."""

import json
import re
from bisect import bisect_right
from dataclasses import dataclass
from typing import Any

from eduscrape.layout.html.tokens import TOKEN

_DELIMITER = re.compile(
    rb"\s+(?P<closes>/)?wp:(?:core/)?(?P<name>[a-z][\w/-]*)\s+(?:(?P<attributes>\{.*\})\s+)?(?P<void>/)?", re.DOTALL
)
#: The editor keeps their HTML as it is.
_FREE = frozenset({"html", "freeform"})
#: The editor keeps the classes of the inline elements in their text.
_WITH_RICH_TEXT = frozenset(
    {"paragraph", "heading", "list", "list-item", "table", "quote", "pullquote", "preformatted", "verse", "details"}
)
#: The editor writes their other elements anew from their attributes, but keeps the classes of the root.
_WITH_CLASSES = _WITH_RICH_TEXT | {
    "group", "columns", "column", "media-text", "cover", "file", "buttons", "button", "image", "gallery"
}  # fmt: skip
# As WordPress writes a block's attributes, so that nothing in them can end the comment.
_ESCAPES = {"--": r"\u002d\u002d", "<": r"\u003c", ">": r"\u003e", "&": r"\u0026", r"\"": r"\u0022", "\\\\": r"\u005c"}
_ESCAPED = re.compile(r"\\.|--|[<>&]")


@dataclass(eq=False)
class Block:
    name: str
    #: Of its opening comment.
    start: int
    end: int
    #: None if they cannot be read.
    attributes: dict[str, Any] | None

    @property
    def is_free(self) -> bool:
        return self.name in _FREE

    @property
    def has_rich_text(self) -> bool:
        return self.name in _WITH_RICH_TEXT

    @property
    def takes_classes(self) -> bool:
        if self.name not in _WITH_CLASSES or self.attributes is None:
            return False
        return isinstance(self.attributes.get("className", ""), str)

    @property
    def classes(self) -> list[str]:
        return str((self.attributes or {}).get("className", "")).split()

    def opening_with(self, classes: list[str]) -> bytes:
        """Return its opening comment with these classes in place of its own."""
        attributes = (self.attributes or {}) | {"className": " ".join(classes)}
        written = json.dumps(attributes, ensure_ascii=False, separators=(",", ":"))
        escaped = _ESCAPED.sub(lambda found: _ESCAPES.get(found[0], found[0]), written)
        return f"<!-- wp:{self.name} {escaped} -->".encode(errors="backslashreplace")


class Blocks:
    """The blocks of one post's content."""

    def __init__(self, html: bytes) -> None:
        self._offsets = [0]
        #: The innermost block that is open from each offset on.
        self._innermost: list[Block | None] = [None]
        open_blocks: list[Block] = []
        for token in TOKEN.finditer(html):
            delimiter = _DELIMITER.fullmatch(token["comment"] or b"")
            if delimiter is None or delimiter["void"]:
                continue
            if delimiter["closes"]:
                del open_blocks[-1:]
            else:
                open_blocks.append(Block(delimiter["name"].decode(), *token.span(), _attributes(delimiter)))
            self._offsets.append(token.end())
            self._innermost.append(open_blocks[-1] if open_blocks else None)

    def at(self, offset: int) -> Block | None:
        return self._innermost[bisect_right(self._offsets, offset) - 1]


def has_blocks(html: bytes) -> bool:
    """Return whether WordPress takes it for blocks. It makes paragraphs and line breaks of any other's line ends."""
    return b"<!-- wp:" in html


def meaning_of_comment(comment: bytes) -> object:
    """Return a value that is equal for two comments which mean the same to the editor."""
    delimiter = _DELIMITER.fullmatch(comment)
    if delimiter is None or (attributes := _attributes(delimiter)) is None:
        return comment.strip()
    return delimiter["closes"], delimiter["name"], attributes, delimiter["void"]


def _attributes(delimiter: re.Match[bytes]) -> dict[str, Any] | None:
    try:
        attributes: dict[str, Any] = json.loads(delimiter["attributes"] or b"{}")
    except ValueError:
        return None
    return attributes
