"""What happened to each element's tags, told by laying a page's two versions side by side.

``fix`` changes attributes and adds bare wrappers, so both versions have the same text, and the same start tags between
two runs of it but for the wrappers. A ``Change`` has only a line, which says little on a page that is one line long.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from html import unescape
from typing import Literal, NamedTuple

from eduscrape.fix.change_list import Change
from eduscrape.fix.edits import tags_attribute
from eduscrape.layout.html.tokens import TOKEN
from eduscrape.markup.page import ATTRIBUTE

_WRAPPER = re.compile(rb'<(?:span|div) %s="[^"]*">' % ATTRIBUTE.encode())


class TagChange(NamedTuple):
    #: ``move`` is on the element that lost the tag. Its rows have it as new.
    kind: Literal["new", "respell", "rename", "move"]
    tag: str
    old: str | None = None


def find_tag_changes(before: bytes, after: bytes, changes: Iterable[Change]) -> dict[int, list[TagChange]]:
    """By the offset in ``after`` of the element's start tag."""
    rewrites = {(change.old, change.tag): change for change in changes if change.old}
    earlier, found = _start_tags(before), {}
    for position, tags in _start_tags(after).items():
        for offset, old, new in _paired([tag for _, tag in earlier[position]], tags, rewrites):
            if old != new and (own := list(_compared(old, new, rewrites))):
                found[offset] = own
    return found


def names_in(start_tag: bytes) -> list[str]:
    attribute = tags_attribute(start_tag, 0) if start_tag else None
    return unescape((attribute["value"] or b"").decode()).strip("\"'").split() if attribute else []


def _start_tags(source: bytes) -> dict[int, list[tuple[int, bytes]]]:
    """With their offsets, by how much text comes before them."""
    found, position = defaultdict(list), 0
    for token in TOKEN.finditer(source):
        if (kind := token.lastgroup) == "text":
            position += token.end() - token.start()
        elif kind:
            found[position].append((token.start(), token[0]))
    return found


def _paired(
    earlier: list[bytes], later: list[tuple[int, bytes]], rewrites: Mapping[tuple[str, str], Change]
) -> Iterator[tuple[int, bytes, bytes]]:
    """Each start tag with what it was, which is nothing for a wrapper."""
    wrappers, index = len(later) - len(earlier), 0
    for offset, tag in later:
        old = earlier[index] if index < len(earlier) else b""
        if wrappers and _WRAPPER.fullmatch(tag) and not _may_have_become(old, tag, rewrites):
            wrappers -= 1
            yield offset, b"", tag
        else:
            index += 1
            yield offset, old, tag


def _may_have_become(old: bytes, new: bytes, rewrites: Mapping[tuple[str, str], Change]) -> bool:
    pairs = ((was, now) for was in names_in(old) for now in names_in(new))
    return old[:4].lower() == new[:4] and any(was == now or (was, now) in rewrites for was, now in pairs)


def _compared(old: bytes, new: bytes, rewrites: Mapping[tuple[str, str], Change]) -> Iterator[TagChange]:
    had, has = names_in(old), names_in(new)
    # A misspelling may be in a misspelt attribute, so it is looked for in the whole start tag.
    gone = set(_words(old)) - set(_words(new))
    lost = [name for name in had if name not in has]
    for name in (name for name in has if name not in had):
        made = (change for (was, now), change in rewrites.items() if now == name and not gone.isdisjoint(_words(was)))
        if change := next(made, None):
            lost = [other for other in lost if other not in (change.old or "").split()]
            yield TagChange("rename" if change.action == "rename" else "respell", name, change.old)
        elif lost:  # It was respelt, and then renamed.
            yield TagChange("rename", name, lost.pop(0))
        elif gone and (name, name) in rewrites:  # The name was right, and its attribute was not.
            yield TagChange("respell", name, " ".join(sorted(gone)))
        else:
            yield TagChange("new", name)
    for name in lost:
        # An element that had the right name beside the wrong one only loses the wrong one.
        change = next((rewrites[name, now] for now in has if (name, now) in rewrites), None)
        if change:
            yield TagChange("rename" if change.action == "rename" else "respell", change.tag, name)
        else:
            yield TagChange("move", name)


def _words(text: str | bytes) -> list[str]:
    return re.findall(r"""[^\s<>="']+""", unescape(text if isinstance(text, str) else text.decode()))
