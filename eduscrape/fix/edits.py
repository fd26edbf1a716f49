"""Proposed changes to a page's source, and the bytes that they come to."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from eduscrape.files.decoding import Decoded
from eduscrape.files.offsets import SourceOffsets
from eduscrape.fix.change_list import Change
from eduscrape.markup.page import ATTRIBUTE

_NAME = re.compile(rb"<[^\s/>]+")
_ATTRIBUTE = re.compile(rb"""[\s/]*+(?P<name>[^\s/>=]++)(?:\s*+=\s*+(?P<value>"[^"]*+"|'[^']*+'|[^\s>]*+))?""")


class AddTag(NamedTuple):
    #: Of the element's start tag. Every offset is in the source as UTF-8.
    offset: int
    tag: str


class Wrap(NamedTuple):
    start: int
    end: int
    element: str
    #: Of two wrappers round the same bytes, the lesser is outside.
    depth: int
    #: Empty for a wrapper that only keeps the layout as it was.
    tag: str


class Rewrite(NamedTuple):
    #: Of the attribute's name.
    offset: int
    old: str
    #: None removes the name.
    new: str | None


Edit = AddTag | Wrap | Rewrite


@dataclass(eq=False)
class Proposal:
    change: Change
    edits: list[Edit]
    #: Proposals of one group are kept or dropped together when they lower a score.
    group: str
    #: The row's proposal, without which a field's makes no sense.
    needs: "Proposal | None" = None
    #: The text that the robot must then read in the tag.
    expected: str | None = None


class _Splice(NamedTuple):
    start: int
    #: At one offset, wrappers close from the inside out and then open from the outside in.
    order: tuple[int, ...]
    end: int
    text: bytes


def apply_edits(body: bytes, source: Decoded, edits: Iterable[Edit]) -> bytes:
    """The original bytes with the edits made, and with every other byte as it was."""
    offsets, pieces, done = SourceOffsets(source), [], 0
    for splice in sorted(_splices(source.utf_8, list(dict.fromkeys(edits)))):
        start, text = offsets.original(splice.start), splice.text.decode().encode(source.encoding)
        pieces += [body[done:start], text]
        done = offsets.original(splice.end) if splice.end > splice.start else start
    return b"".join([*pieces, body[done:]])


def _splices(source: bytes, edits: list[Edit]) -> Iterator[_Splice]:
    added: dict[int, list[str]] = defaultdict(list)
    wrapped: dict[tuple[int, int, str, int], list[str]] = defaultdict(list)
    rewritten: dict[int, dict[str, str | None]] = defaultdict(dict)
    for edit in edits:
        if isinstance(edit, AddTag):
            added[edit.offset].append(edit.tag)
        elif isinstance(edit, Wrap):
            wrapped[edit[:4]].append(edit.tag)
        else:
            rewritten[edit.offset][edit.old] = edit.new
    for offset, tags in added.items():
        yield from _adding(source, offset, " ".join(tags).encode())
    for (start, end, element, depth), tags in wrapped.items():
        attribute = f' {ATTRIBUTE}="{" ".join(tags)}"' if any(tags) else ""
        yield _Splice(start, (1, -end, depth), start, f"<{element}{attribute}>".encode())
        yield _Splice(end, (0, -start, -depth), end, f"</{element}>".encode())
    for offset, names in rewritten.items():
        yield _rewriting(source, offset, names)


def tags_attribute(source: bytes, offset: int) -> re.Match[bytes] | None:
    """The attribute that holds the tags of the element that starts here."""
    name = _NAME.match(source, offset)
    assert name
    position = name.end()
    while (attribute := _ATTRIBUTE.match(source, position)) and attribute["name"].lower() != ATTRIBUTE.encode():
        position = attribute.end()
    return attribute


def _adding(source: bytes, offset: int, tags: bytes) -> Iterator[_Splice]:
    name, attribute = _NAME.match(source, offset), tags_attribute(source, offset)
    assert name
    if attribute is None or attribute["value"] is None:  # Of two equal attributes, the first counts.
        yield _insertion(name.end(), b' %s="%s"' % (ATTRIBUTE.encode(), tags))
    elif attribute["value"][:1] in (b'"', b"'"):
        yield _insertion(attribute.end() - 1, b" " + tags)
    else:
        yield from (_insertion(attribute.start("value"), b'"'), _insertion(attribute.end(), b' %s"' % tags))


def _rewriting(source: bytes, offset: int, names: dict[str, str | None]) -> _Splice:
    attribute = _ATTRIBUTE.match(source, offset)
    assert attribute
    value = (attribute["value"] or b"").decode()
    quote = value[0] if value[:1] in ('"', "'") else ""
    written = value.strip(quote)
    words = [written] if written in names else written.split()
    kept = dict.fromkeys(filter(None, (names.get(word, word) for word in words)))
    if not kept:
        return _Splice(offset - source[offset - 1 : offset].count(b" "), (2,), attribute.end(), b"")
    quote = quote or '"'
    return _Splice(offset, (2,), attribute.end(), f"{ATTRIBUTE}={quote}{' '.join(kept)}{quote}".encode())


def _insertion(offset: int, text: bytes) -> _Splice:
    return _Splice(offset, (2,), offset, text)
