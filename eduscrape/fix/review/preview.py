"""A page's content rebuilt for showing, with its tags named.

Nothing of the site is copied but its text, escaped, and the spans of table cells, as numbers. The only elements written
are ``div``, ``span``, ``br`` and a table's own, which a browser nests just as they are written.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from html import escape
from itertools import pairwise
from typing import NamedTuple

from markupsafe import Markup
from selectolax.lexbor import LexborHTMLParser, LexborNode

from eduscrape.fix.edits import TAG_OPENING
from eduscrape.fix.review.own_content import Span
from eduscrape.fix.review.tag_changes import TagChange
from eduscrape.layout.grid import column_span, row_span
from eduscrape.layout.html.nesting import HEADINGS, ROW_GROUPS, TABLE_CELLS
from eduscrape.layout.html.parsing import without_runaway_formatting
from eduscrape.layout.html.visibility import CODE_ELEMENTS, INLINE_ELEMENTS
from eduscrape.markup.page import ATTRIBUTE

_MEDIA = frozenset({"img", "iframe", "object", "embed", "video", "audio"})
_UNSHOWN = CODE_ELEMENTS | _MEDIA | {"head", "title", "svg", "math", "select", "textarea", "template", "noscript"}
_HOLDS_ROWS = ROW_GROUPS | {"colgroup", "col"}
_TABLE_PARTS = _HOLDS_ROWS | TABLE_CELLS | {"caption", "tr"}
_LOOKS = {
    **dict.fromkeys((*HEADINGS, "summary"), "heading"),
    **dict.fromkeys(("b", "strong", "dt"), "bold"),
    **dict.fromkeys(("p", "dd"), "paragraph"),
    "li": "item",
    "a": "link",
}


@dataclass
class RowCount:
    rows: int = 0
    changes: int = 0


class _RowLimits(NamedTuple):
    """How many of a long table's rows are in view, and how many more are folded. The rest are left out."""

    in_view: int
    folded: int


_UNCHANGED_ROWS = _RowLimits(in_view=4, folded=40)
_CHANGED_ROWS = _RowLimits(in_view=8, folded=300)


class Wording(NamedTuple):
    """Functions that give HTML of our own."""

    #: For a change or a tag that was there before, inside these tags.
    badge: Callable[[TagChange | str, tuple[str, ...]], str]
    media: Callable[[str], str]
    #: For the rows of a table that are folded, and those that are left out.
    more_rows: Callable[[RowCount, RowCount], str]


@dataclass(slots=True)
class _Row:
    #: The indexes of its first piece, and of the first piece of what follows it.
    start: int
    end: int = 0
    #: How many rows its cells reach over.
    height: int = 1
    changes: int = 0


@dataclass(slots=True)
class _OpenNode:
    node: LexborNode
    #: The number of pieces written before it.
    start: int
    #: The tags on it and round it.
    tags: tuple[str, ...] = ()
    #: The rows of the table that it is in. None outside tables, and in one that only lays the page out.
    rows: list[_Row] | None = None
    end_tag: str = ""
    is_shown: bool = False
    changes: int = 0
    #: Badges of a row, which wait for its first cell.
    waiting: list[str] = field(default_factory=list)


def preview_html(
    source: bytes, shown: Sequence[Span], changes: Mapping[int, Sequence[TagChange]], wording: Wording
) -> Markup:
    """Return the shown spans of a page, with a badge for each tag. ``changes`` is by the offsets of start tags."""
    # A page cannot hold its own checksum, so it cannot forge what is stamped with it.
    stamp = f"data-{sha256(source).hexdigest()[:16]}"
    root = LexborHTMLParser(_stamped(source, stamp, shown, changes)).root
    assert root
    return Markup(_Writer(stamp, changes, wording).write(root.parent or root))


def _stamped(source: bytes, stamp: str, shown: Sequence[Span], changed_offsets: Iterable[int]) -> bytes:
    """Return the source with an attribute on each changed element, and a comment at each edge of a shown span."""
    insertions = []
    for offset in changed_offsets:
        if opening := TAG_OPENING.match(source, offset):
            insertions.append((opening.end(), f' {stamp}="{offset}" '))
    for span in shown:
        insertions.append((span.start, f"<!--{stamp}+-->"))
        insertions.append((span.end, f"<!--{stamp}--->"))

    source = without_runaway_formatting(source)
    pieces = []
    copied = 0
    for offset, text in sorted(insertions):
        pieces += [source[copied:offset], text.encode()]
        copied = offset
    pieces.append(source[copied:])
    return b"".join(pieces)


class _Writer:
    def __init__(self, stamp: str, changes: Mapping[int, Sequence[TagChange]], wording: Wording) -> None:
        self._stamp = stamp
        self._changes = changes
        self._wording = wording
        self._span_edges = {f"<!--{stamp}+-->": 1, f"<!--{stamp}--->": -1}
        self._open_spans = 0
        self._pieces: list[str] = []

    @property
    def _is_in_shown_span(self) -> bool:
        return self._open_spans > 0

    def write(self, root: LexborNode) -> str:
        # No recursion, since unclosed elements nest thousands deep.
        stack = [_OpenNode(root, 0)]
        node = root.first_child
        while node is not None or len(stack) > 1:
            if node is None:
                finished = stack.pop()
                self._close(finished, stack[-1])
                node = finished.node.next
            elif _is_written_with_content(node):
                stack.append(self._open(node, stack[-1]))
                node = node.first_child
            else:
                self._write_leaf(node, stack[-1])
                node = node.next
        return "".join(self._pieces)

    def _write_leaf(self, node: LexborNode, outer: _OpenNode) -> None:
        if node.tag == "-comment":
            self._open_spans += self._span_edges.get(node.html or "", 0)
        elif node.tag in _UNSHOWN:
            self._write_placeholder(node, outer)
        elif node.tag == "br" and self._is_in_shown_span:
            self._pieces.append("<br>")
        elif node.tag == "-text" and self._is_in_shown_span:
            text = node.text_content or ""
            if text.strip():
                self._pieces.append(escape(text, quote=False))
                outer.is_shown = True
            else:
                self._pieces.append(" ")

    def _write_placeholder(self, node: LexborNode, outer: _OpenNode) -> None:
        """Write the badges of an element whose content is never copied, and a word in place of a picture."""
        changes: list[TagChange] = []
        for changed in node.css(f"[{self._stamp}]"):
            changes += self._changes_of(changed)
        written = [self._wording.badge(change, outer.tags) for change in changes]
        if node.tag in _MEDIA and self._is_in_shown_span:
            written.append(self._wording.media(node.attributes.get("alt") or ""))
        self._pieces += written
        outer.changes += len(changes)
        if written:
            outer.is_shown = True

    def _open(self, node: LexborNode, outer: _OpenNode) -> _OpenNode:
        element = node.tag or ""
        changes = self._changes_of(node)
        tags = (node.attributes.get(ATTRIBUTE) or "").split()
        opened = _OpenNode(
            node, len(self._pieces), (*outer.tags, *tags), outer.rows, is_shown=bool(changes), changes=len(changes)
        )
        if element == "table":
            opened.rows = [] if self._is_in_shown_span else None
        badges = self._badges(changes, tags, outer.tags)
        classes = _class_attribute(element, is_changed=bool(changes))

        if opened.rows is not None and element in _TABLE_PARTS:
            self._open_table_part(opened, element, classes, [*outer.waiting, *badges], opened.rows)
            outer.waiting.clear()
        elif opened.rows is not None and element == "table":
            self._pieces += [f"<div{classes}>", *badges, '<div class="grid" tabindex="0"><table>']
            opened.end_tag = "</div>"
        elif element not in INLINE_ELEMENTS:
            self._pieces += [f"<div{classes}>", *badges]
            opened.end_tag = "</div>"
        elif classes or any(badges):
            self._pieces += [f"<span{classes}>", *badges]
            opened.end_tag = "</span>"
        return opened

    def _badges(self, changes: Sequence[TagChange], tags: list[str], outer_tags: tuple[str, ...]) -> list[str]:
        """Return a badge for each of an element's changes, and for each tag that it had before."""
        badges = [self._wording.badge(change, outer_tags) for change in changes]
        if self._is_in_shown_span:
            changed_tags = {change.tag for change in changes}
            badges += [self._wording.badge(tag, outer_tags) for tag in tags if tag not in changed_tags]
        return badges

    def _open_table_part(
        self, opened: _OpenNode, element: str, classes: str, badges: list[str], rows: list[_Row]
    ) -> None:
        if element in _HOLDS_ROWS:
            opened.waiting = badges
            return
        opened.end_tag = f"</{element}>"
        opened.is_shown = any(badges) or self._is_in_shown_span
        if element == "tr":
            rows.append(_Row(opened.start))
            self._pieces.append(f"<tr{classes}>")
            opened.waiting = badges
            return
        height = row_span(opened.node.attributes.get("rowspan"))
        width = column_span(opened.node.attributes.get("colspan"))
        attributes = classes
        if height != 1:
            attributes += f' rowspan="{height}"'
        if width != 1:
            attributes += f' colspan="{width}"'
        self._pieces += [f"<{element}{attributes}>", *badges]
        if rows:
            rows[-1].height = max(rows[-1].height, height)

    def _close(self, opened: _OpenNode, outer: _OpenNode) -> None:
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
            outer.is_shown = True
        elif opened.end_tag:
            self._pieces[opened.start :] = [" "]
        outer.changes += opened.changes

    def _end_table(self, rows: Sequence[_Row]) -> None:
        more_rows = ""
        if len(rows) > _UNCHANGED_ROWS.in_view + _CHANGED_ROWS.in_view:
            folded, left_out = self._shorten_table(rows)
            if folded.rows or left_out.rows:
                more_rows = self._wording.more_rows(folded, left_out)
        self._pieces += ["</table></div>", more_rows]

    def _shorten_table(self, rows: Sequence[_Row]) -> tuple[RowCount, RowCount]:
        """Fold or take out the later rows. Return how many were folded, and how many were taken out."""
        pieces = self._pieces
        for row, following in pairwise(rows):
            row.end = following.start
        rows[-1].end = len(pieces)
        folded, left_out = RowCount(), RowCount()
        seen: Counter[_RowLimits] = Counter()
        for group in _joined_rows(rows):
            changes = sum(row.changes for row in group)
            limits = _CHANGED_ROWS if changes else _UNCHANGED_ROWS
            if seen[limits] >= limits.in_view + limits.folded:
                left_out.rows += len(group)
                left_out.changes += changes
                start, end = group[0].start, group[-1].end
                pieces[start:end] = [""] * (end - start)
            elif seen[limits] >= limits.in_view:
                folded.rows += len(group)
                folded.changes += changes
                for row in group:
                    pieces[row.start] = pieces[row.start].replace("<tr", "<tr hidden")
            seen[limits] += len(group)
        return folded, left_out

    def _changes_of(self, node: LexborNode) -> Sequence[TagChange]:
        offset = node.attributes.get(self._stamp)
        return self._changes[int(offset)] if offset else ()


def _is_written_with_content(node: LexborNode) -> bool:
    return node.is_element_node and node.tag != "br" and node.tag not in _UNSHOWN


def _class_attribute(element: str, *, is_changed: bool) -> str:
    names = []
    if element in _LOOKS:
        names.append(_LOOKS[element])
    if is_changed:
        names.append("changed")
    return f' class="{" ".join(names)}"' if names else ""


def _joined_rows(rows: Sequence[_Row]) -> Iterator[Sequence[_Row]]:
    """Yield the runs of rows that share a cell. They are folded together, or the others' columns would shift."""
    start = reach = 0
    for index, row in enumerate(rows):
        reach = max(reach, index + row.height)
        if reach == index + 1 or index + 1 == len(rows):
            yield rows[start : index + 1]
            start = index + 1
