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

#: The opening of a start tag, up to where an attribute can be put.
TAG_OPENING = re.compile(rb"<[^\s/>]+")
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


# At one offset, wrappers close, then wrappers open, and then attributes are edited.
_CLOSING, _OPENING = 0, 1
IN_ATTRIBUTE = (2,)


class Splice(NamedTuple):
    """Bytes to put in place of a range of the source."""

    start: int
    #: Sorts the splices that start at one offset.
    order: tuple[int, ...]
    end: int
    text: bytes


def apply_edits(body: bytes, source: Decoded, edits: Iterable[Edit], splices: Iterable[Splice] = ()) -> bytes:
    """Return the original bytes with the edits and splices made, and with every other byte as it was."""
    offsets = SourceOffsets(source)
    pieces = []
    copied = 0
    for splice in sorted([*_splices(source.utf_8, dict.fromkeys(edits)), *splices]):
        start = offsets.original(splice.start)
        pieces.append(body[copied:start])
        pieces.append(splice.text.decode().encode(source.encoding))
        copied = offsets.original(splice.end) if splice.end > splice.start else start
    pieces.append(body[copied:])
    return b"".join(pieces)


def find_attribute(source: bytes, offset: int, name: str) -> re.Match[bytes] | None:
    """Return an attribute of the element that starts here."""
    position = end_of_name(source, offset)
    while attribute := _ATTRIBUTE.match(source, position):
        if attribute["name"].lower() == name.encode():
            return attribute
        position = attribute.end()
    return None


def _splices(source: bytes, edits: Iterable[Edit]) -> Iterator[Splice]:
    """Yield the splices for the edits. Those that go to one place are made together."""
    added: dict[int, list[str]] = defaultdict(list)
    wrapped: dict[Wrap, list[str]] = defaultdict(list)
    rewritten: dict[int, dict[str, str | None]] = defaultdict(dict)
    for edit in edits:
        if isinstance(edit, AddTag):
            added[edit.offset].append(edit.tag)
        elif isinstance(edit, Wrap):
            wrapped[edit._replace(tag="")].append(edit.tag)
        else:
            rewritten[edit.offset][edit.old] = edit.new
    for offset, tags in added.items():
        yield from _add_tags(source, offset, " ".join(tags).encode())
    for wrap, tags in wrapped.items():
        attribute = f' {ATTRIBUTE}="{" ".join(tags)}"' if any(tags) else ""
        yield from wrapping(wrap.start, wrap.end, wrap.depth, wrap.element, attribute)
    for offset, names in rewritten.items():
        yield _rewrite_attribute(source, offset, names)


def _add_tags(source: bytes, offset: int, tags: bytes) -> Iterator[Splice]:
    attribute = find_attribute(source, offset, ATTRIBUTE)
    if attribute is None or attribute["value"] is None:  # Of two equal attributes, the first counts.
        yield _insertion(end_of_name(source, offset), b' %s="%s"' % (ATTRIBUTE.encode(), tags))
    elif attribute["value"].startswith((b'"', b"'")):
        yield _insertion(attribute.end() - 1, b" " + tags)
    else:
        yield _insertion(attribute.start("value"), b'"')
        yield _insertion(attribute.end(), b' %s"' % tags)


def wrapping(start: int, end: int, depth: int, element: str, attributes: str) -> Iterator[Splice]:
    """Yield the two tags of a new element. Wrappers open from the outside in, and close from the inside out."""
    yield Splice(start, (_OPENING, -end, depth), start, f"<{element}{attributes}>".encode())
    yield Splice(end, (_CLOSING, -start, -depth), end, f"</{element}>".encode())


def _rewrite_attribute(source: bytes, offset: int, new_names: dict[str, str | None]) -> Splice:
    attribute = _ATTRIBUTE.match(source, offset)
    assert attribute
    value = (attribute["value"] or b"").decode()
    quote = value[0] if value.startswith(('"', "'")) else ""
    written = value.strip(quote)
    # A misspelling may have a space in it.
    old_names = [written] if written in new_names else written.split()
    kept = []
    for old in old_names:
        name = new_names.get(old, old)
        if name and name not in kept:
            kept.append(name)
    if not kept:
        start = offset - 1 if source[offset - 1 : offset] == b" " else offset
        return Splice(start, IN_ATTRIBUTE, attribute.end(), b"")
    quote = quote or '"'
    return Splice(offset, IN_ATTRIBUTE, attribute.end(), f"{ATTRIBUTE}={quote}{' '.join(kept)}{quote}".encode())


def end_of_name(source: bytes, offset: int) -> int:
    opening = TAG_OPENING.match(source, offset)
    assert opening
    return opening.end()


def _insertion(offset: int, text: bytes) -> Splice:
    return Splice(offset, IN_ATTRIBUTE, offset, text)
