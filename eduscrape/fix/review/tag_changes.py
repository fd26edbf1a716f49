"""What happened to each element's tags, told by laying a page's two versions side by side.

``fix`` changes attributes and adds bare wrappers, so both versions have the same text, and the same start tags between
two runs of it but for the wrappers. A ``Change`` has only a line, which says little on a page that is one line long.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from html import unescape
from itertools import product
from typing import Literal, NamedTuple

from eduscrape.fix.change_list import Change
from eduscrape.fix.edits import find_attribute
from eduscrape.layout.html.tokens import TOKEN
from eduscrape.markup.page import ATTRIBUTE

_WRAPPER = re.compile(rb'<(?:span|div) %s="[^"]*">' % ATTRIBUTE.encode())


_WORD = re.compile(r"""[^\s<>="']+""")


class TagChange(NamedTuple):
    #: ``move`` is on the element that lost the tag. Its rows have it as new.
    kind: Literal["new", "respell", "rename", "move"]
    tag: str
    old: str | None = None


class _StartTag(NamedTuple):
    offset: int
    code: bytes


#: Each respelling or renaming, by the old name and the new.
_Rewrites = Mapping[tuple[str, str], Change]


def find_tag_changes(before: bytes, after: bytes, changes: Iterable[Change]) -> dict[int, list[TagChange]]:
    """Return what happened to each changed element, by the offset of its start tag in ``after``."""
    rewrites = {(change.old, change.tag): change for change in changes if change.old}
    earlier = _start_tags(before)
    found = {}
    for position, later in _start_tags(after).items():
        for old, new in _paired(earlier[position], later, rewrites):
            if old != new.code and (own := _compare(old, new.code, rewrites)):
                found[new.offset] = own
    return found


def names_in(start_tag: bytes) -> list[str]:
    """Return the tags that a start tag has."""
    attribute = find_attribute(start_tag, 0, ATTRIBUTE) if start_tag else None
    if attribute is None or attribute["value"] is None:
        return []
    return unescape(attribute["value"].decode()).strip("\"'").split()


def _start_tags(source: bytes) -> dict[int, list[_StartTag]]:
    """Return the start tags by how much text comes before them."""
    found = defaultdict(list)
    position = 0
    for token in TOKEN.finditer(source):
        if token["text"]:
            position += len(token[0])
        elif token["name"] or token["raw"]:
            found[position].append(_StartTag(token.start(), token[0]))
    return found


def _paired(earlier: list[_StartTag], later: list[_StartTag], rewrites: _Rewrites) -> Iterator[tuple[bytes, _StartTag]]:
    """Yield what each later start tag was, which is nothing for a wrapper, and the tag itself."""
    wrappers_left = len(later) - len(earlier)
    index = 0
    for tag in later:
        old = earlier[index].code if index < len(earlier) else b""
        if wrappers_left and _WRAPPER.fullmatch(tag.code) and not _may_have_become(old, tag.code, rewrites):
            wrappers_left -= 1
            yield b"", tag
        else:
            index += 1
            yield old, tag


def _may_have_become(old: bytes, new: bytes, rewrites: _Rewrites) -> bool:
    is_same_element = old[:4].lower() == new[:4]
    pairs = product(names_in(old), names_in(new))
    return is_same_element and any(was == now or (was, now) in rewrites for was, now in pairs)


def _compare(old: bytes, new: bytes, rewrites: _Rewrites) -> list[TagChange]:
    """Return the changes that turn one start tag into the other."""
    had, has = names_in(old), names_in(new)
    # A misspelling may be in a misspelt attribute, so it is looked for in the whole start tag.
    gone_words = _words(old.decode()) - _words(new.decode())
    lost = [name for name in had if name not in has]
    gained = [name for name in has if name not in had]
    found = []
    for name in gained:
        if change := _rewrite_into(name, gone_words, rewrites):
            found.append(_rewritten(change))
            replaced = (change.old or "").split()
            lost = [other for other in lost if other not in replaced]
        elif lost:  # It was respelt, and then renamed.
            found.append(TagChange("rename", name, lost.pop(0)))
        elif gone_words and (name, name) in rewrites:  # The name was right, and its attribute was not.
            found.append(TagChange("respell", name, " ".join(sorted(gone_words))))
        else:
            found.append(TagChange("new", name))
    return found + [_loss_of(name, has, rewrites) for name in lost]


def _rewrite_into(name: str, gone_words: set[str], rewrites: _Rewrites) -> Change | None:
    """Return the change that made this name out of a word that the start tag no longer has."""
    for (was, now), change in rewrites.items():
        if now == name and gone_words & _words(was):
            return change
    return None


def _loss_of(name: str, kept_names: list[str], rewrites: _Rewrites) -> TagChange:
    for kept in kept_names:
        # An element that had the right name beside the wrong one only loses the wrong one.
        if (name, kept) in rewrites:
            return _rewritten(rewrites[name, kept])
    return TagChange("move", name)


def _rewritten(change: Change) -> TagChange:
    return TagChange("rename" if change.action == "rename" else "respell", change.tag, change.old)


def _words(text: str) -> set[str]:
    return set(_WORD.findall(unescape(text)))
