"""A page's content rebuilt for showing, with its tags named.

Nothing of the site is copied but its text, escaped, and the spans of table cells, as numbers. The only elements written
are ``div``, ``span``, ``br`` and a table's own, which a browser nests just as they are written.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from html import escape
from typing import NamedTuple

from markupsafe import Markup
from selectolax.lexbor import LexborHTMLParser, LexborNode

from eduscrape.fix.review.own_content import Span
from eduscrape.fix.review.tag_changes import TagChange
from eduscrape.layout.grid import column_span, row_span
from eduscrape.layout.html.parsing import collection_paused, without_runaway_formatting
from eduscrape.layout.html.visibility import CODE_ELEMENTS, INLINE_ELEMENTS
from eduscrape.markup.page import ATTRIBUTE

_MEDIA = frozenset({"img", "iframe", "object", "embed", "video", "audio"})
_UNSHOWN = CODE_ELEMENTS | _MEDIA | {"head", "title", "svg", "math", "select", "textarea", "template", "noscript"}
_TABLE_PARTS = frozenset({"caption", "tr", "td", "th"})
_ROW_GROUPS = frozenset({"thead", "tbody", "tfoot", "colgroup", "col"})
_LOOKS = {
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6", "summary"), "heading"),
    **dict.fromkeys(("b", "strong", "dt"), "bold"),
    **dict.fromkeys(("p", "dd"), "paragraph"),
    "li": "item",
    "a": "link",
}
_ELEMENT_NAME = re.compile(rb"<[^\s/>]+")
#: How many of a table's rows are in view, and how many more are folded: of those without changes, and of those with.
_IN_VIEW, _FOLDED = {False: 4, True: 8}, {False: 40, True: 300}


class Left(NamedTuple):
    rows: int
    changes: int


class Wording(NamedTuple):
    """Each gives HTML of our own."""

    #: For a change or a tag that was there before, inside these tags.
    badge: Callable[[TagChange | str, tuple[str, ...]], str]
    media: Callable[[str], str]
    #: For the rows of a table that are folded, and those that are left out.
    more_rows: Callable[[Left, Left], str]


@dataclass(slots=True)
class _Row:
    start: int
    #: How many rows its cells reach over.
    height: int = 1
    changes: int = 0


@dataclass(slots=True)
class _Open:
    node: LexborNode
    #: The number of pieces written before it.
    start: int
    end_tag: str
    #: The tags on it and round it.
    tags: tuple[str, ...]
    #: The rows of the table that it is in. None outside tables, and in one that only lays the page out.
    rows: list[_Row] | None
    is_shown: bool
    changes: int = 0
    #: Badges of a row, which wait for its first cell.
    waiting: list[str] = field(default_factory=list)


def preview_html(
    source: bytes, shown: Sequence[Span], changes: Mapping[int, Sequence[TagChange]], wording: Wording
) -> Markup:
    # A page cannot hold its own checksum, so it cannot forge these.
    stamp = f"data-{sha256(source).hexdigest()[:16]}"
    names = filter(None, (_ELEMENT_NAME.match(source, offset) for offset in changes))
    insertions = [(name.end(), f' {stamp}="{name.start()}" ') for name in names]
    insertions += [(at, f"<!--{stamp}{sign}-->") for span in shown for at, sign in zip(span, "+-", strict=True)]
    source, pieces, done = without_runaway_formatting(source), [], 0
    for offset, text in sorted(insertions):
        pieces += [source[done:offset], text.encode()]
        done = offset
    root = LexborHTMLParser(b"".join([*pieces, source[done:]])).root
    assert root
    with collection_paused():
        return Markup(_Writer(stamp, changes, wording).write(root.parent or root))


class _Writer:
    def __init__(self, stamp: str, changes: Mapping[int, Sequence[TagChange]], wording: Wording) -> None:
        self._stamp = stamp
        self._changes = changes
        self._wording = wording
        self._edges = {f"<!--{stamp}+-->": 1, f"<!--{stamp}--->": -1}
        self._open_spans = 0
        self._pieces: list[str] = []

    def write(self, root: LexborNode) -> str:
        """Without recursion, since unclosed elements nest thousands deep."""
        stack, node = [_Open(root, 0, "", (), None, True)], root.first_child
        while node is not None or len(stack) > 1:
            if node is None:
                node = self._close(stack.pop(), stack[-1])
            elif opened := self._take(node, stack[-1]):
                stack.append(opened)
                node = node.first_child
            else:
                node = node.next
        return "".join(self._pieces)

    def _take(self, node: LexborNode, outer: _Open) -> _Open | None:
        element = node.tag or "-"
        if element == "-comment":
            self._open_spans += self._edges.get(node.html or "", 0)
        elif element in _UNSHOWN:
            self._stand_in(node, outer)
        elif element not in ("-text", "br"):
            return None if element.startswith("-") else self._open(node, element, outer)
        elif self._open_spans > 0:
            text = "<br>" if element == "br" else escape(node.text_content or "", quote=False)
            self._pieces.append(text if text.strip() else " ")
            outer.is_shown |= element != "br" and not text.isspace()
        return None

    def _stand_in(self, node: LexborNode, outer: _Open) -> None:
        changes = [change for own in node.css(f"[{self._stamp}]") for change in self._changes_of(own.attributes)]
        written = [self._wording.badge(change, outer.tags) for change in changes]
        if node.tag in _MEDIA and self._open_spans > 0:
            written.append(self._wording.media(node.attributes.get("alt") or ""))
        self._pieces += written
        outer.changes += len(changes)
        outer.is_shown |= bool(written)

    def _open(self, node: LexborNode, element: str, outer: _Open) -> _Open:
        attributes, rows = node.attributes, outer.rows
        changes, tags = self._changes_of(attributes), (attributes.get(ATTRIBUTE) or "").split()
        badges = [self._wording.badge(change, outer.tags) for change in changes]
        if tags and self._open_spans > 0:
            badges += (self._wording.badge(tag, outer.tags) for tag in tags if all(tag != c.tag for c in changes))
        if element == "table":
            rows = [] if self._open_spans > 0 else None
        is_of_table = rows is not None and (element in _TABLE_PARTS or element in _ROW_GROUPS)
        opened = _Open(node, len(self._pieces), "", (*outer.tags, *tags), rows, bool(changes), len(changes))
        look = (_LOOKS.get(element, "") + " changed" * bool(changes)).strip()
        classes = f' class="{look}"' if look else ""
        if rows is not None and is_of_table:
            self._open_table_part(opened, element, classes, [*outer.waiting, *badges], rows)
            outer.waiting.clear()
        elif element == "table" and rows is not None:
            self._pieces += [f"<div{classes}>", *badges, '<div class="grid" tabindex="0"><table>']
            opened.end_tag = "</div>"
        elif look or any(badges) or element not in INLINE_ELEMENTS:
            name = "span" if element in INLINE_ELEMENTS else "div"
            self._pieces += [f"<{name}{classes}>", *badges]
            opened.end_tag = f"</{name}>"
        return opened

    def _open_table_part(self, opened: _Open, element: str, classes: str, badges: list[str], rows: list[_Row]) -> None:
        if element in _ROW_GROUPS:
            opened.waiting = badges
            return
        opened.end_tag, opened.is_shown = f"</{element}>", any(badges) or self._open_spans > 0
        if element == "tr":
            rows.append(_Row(opened.start))
            self._pieces.append(f"<tr{classes}>")
            opened.waiting = badges
            return
        attributes = opened.node.attributes
        height, width = row_span(attributes.get("rowspan")), column_span(attributes.get("colspan"))
        spans = f' rowspan="{height}"' * (height != 1) + f' colspan="{width}"' * (width != 1)
        self._pieces += [f"<{element}{classes}{spans}>", *badges]
        if rows:
            rows[-1].height = max(rows[-1].height, height)

    def _close(self, opened: _Open, outer: _Open) -> LexborNode | None:
        element, rows = opened.node.tag, opened.rows
        if element == "tr" and rows:
            rows[-1].changes = opened.changes
            if opened.waiting:
                self._pieces += ["<td>", *opened.waiting, "</td>"]
            if not opened.is_shown:
                rows.pop()
        elif element == "table" and rows is not None:
            self._end_table(rows)
        if opened.is_shown:
            self._pieces.append(opened.end_tag)
        elif opened.end_tag:
            self._pieces[opened.start :] = [" "]
        outer.is_shown |= opened.is_shown
        outer.changes += opened.changes
        return opened.node.next

    def _end_table(self, rows: Sequence[_Row]) -> None:
        pieces, taken = self._pieces, Counter[bool]()
        folded, left_out = Left(0, 0), Left(0, 0)
        ends = dict(zip((row.start for row in rows), [*(row.start for row in rows[1:]), len(pieces)], strict=False))
        for group in _joined(rows) if len(rows) > sum(_IN_VIEW.values()) else ():
            changes = sum(row.changes for row in group)
            before = taken[changes > 0]
            taken[changes > 0] += len(group)
            if before >= _IN_VIEW[changes > 0] + _FOLDED[changes > 0]:
                left_out = Left(left_out.rows + len(group), left_out.changes + changes)
                start, end = group[0].start, ends[group[-1].start]
                pieces[start:end] = [""] * (end - start)
            elif before >= _IN_VIEW[changes > 0]:
                folded = Left(folded.rows + len(group), folded.changes + changes)
                for row in group:
                    pieces[row.start] = pieces[row.start].replace("<tr", "<tr hidden")
        pieces += ["</table></div>", self._wording.more_rows(folded, left_out) if folded.rows or left_out.rows else ""]

    def _changes_of(self, attributes: Mapping[str, str | None]) -> Sequence[TagChange]:
        return self._changes[int(offset)] if (offset := attributes.get(self._stamp)) else ()


def _joined(rows: Sequence[_Row]) -> Iterator[Sequence[_Row]]:
    """Rows that share a cell are folded together, or the columns of the others would shift."""
    start = reach = 0
    for index, row in enumerate(rows):
        reach = max(reach, index + row.height)
        if reach == index + 1 or index + 1 == len(rows):
            yield rows[start : index + 1]
            start = index + 1
