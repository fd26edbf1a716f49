"""The parser keeps no offsets. So each run of text and each start tag of a source is stamped with its own."""

import re

from eduscrape.layout.html.tokens import TOKEN
from eduscrape.layout.html.visibility import FORMATTING_ELEMENTS

#: The attribute that stamps a start tag.
TAG_STAMP = "data-source-offset"
#: What stands before a run of text: its offset between two private-use characters.
TEXT_STAMP = re.compile("\U000f0000(\\d{1,12})\U000f0001")

_TAG_STAMP_WRITTEN = f' {TAG_STAMP}="%d"'.encode()
_TEXT_STAMP_WRITTEN = "\U000f0000%d\U000f0001".encode()
# An attribute would change how many of a run of like formatting elements the parser reopens.
_NEVER_STAMPED = frozenset(name.encode() for name in FORMATTING_ELEMENTS)
# Spaces and plain end tags, which get no stamp, and then whatever follows them.
_NEXT_TOKEN = re.compile(rb"(?:[\s\0]++|&#0*(?:9|10|13|32);|</[a-z]\w*>)*+(?:%s|\Z)" % TOKEN.pattern, TOKEN.flags)


def stamped(source: bytes) -> bytes:
    """Return the source with its stamps, which change neither its tree nor, once they are removed, its text."""
    pieces: list[bytes] = []
    copied = 0
    for token in _NEXT_TOKEN.finditer(source):
        if token.lastgroup == "text":
            at = token.start("text")
            stamp = _TEXT_STAMP_WRITTEN % at
        elif token.lastgroup == "name" and token["name"].lower() not in _NEVER_STAMPED:
            at = token.end("name")
            stamp = _TAG_STAMP_WRITTEN % (token.start("name") - 1)
        else:
            continue
        pieces += (source[copied:at], stamp)
        copied = at
    return b"".join([*pieces, source[copied:]])


def without_stamps(text: str) -> str:
    return TEXT_STAMP.sub("", text)
