"""A page's own first record, with the attributes that it lacks."""

import re
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from itertools import islice
from typing import NamedTuple

from lxml import etree
from lxml.etree import _Element

from eduscrape.extract.values import Value
from eduscrape.layout.cells import Block, Cell, LabelledCell
from eduscrape.layout.document import Document
from eduscrape.layout.html.parsing import UnreadablePageError, parse_dom
from eduscrape.layout.text import ICON
from eduscrape.markup.page import ATTRIBUTE

_KEPT_ATTRIBUTES = frozenset({ATTRIBUTE, "class", "href", "rowspan", "colspan"})
_LONGEST_HTML, _LONGEST_VALUE, _LONGEST_TEXT = 6000, 1000, 200
_LABEL_START = re.compile(r"[\n,;:]")
_SPACES = re.compile("[\\s\x00-\x1f\ufffe\uffff]+")
_MARK = "data-suggested"


class Suggestion(NamedTuple):
    #: The record with the attributes added.
    html: str
    #: Where its element is, for parsel. None if it has no element of its own, or its values have none.
    xpath: str | None
    #: The attribute for each part: by its path from the record, or else by its label or its text.
    placements: dict[str, str]


def suggest(row_type: str | None, record: Cell, fields: Mapping[str, Sequence[Value[Cell]]]) -> Suggestion:
    """Return how to mark a record up. ``row_type`` is None for a section's stand-alone values."""
    if row_type and isinstance(record.content, Document):
        in_place = _in_place(record.content, row_type, record, fields)
        if in_place:
            return in_place
    placements = {_label(values[0].cell) or _tidy(values[0].text, 30): name for name, values in fields.items()}
    lines = _own_lines({name: values[0] for name, values in fields.items()})
    return Suggestion(_record_html(row_type, lines), None, placements)


def _own_lines(values: Mapping[str, Value[Cell]]) -> list[str]:
    """Return the page's own lines that hold the values, in its order, with each value tagged where it stands."""
    in_order = sorted(values.items(), key=lambda one: (one[1].cell.content.url, one[1].cell.start, -one[1].cell.end))
    lines: list[list[tuple[str, Value[Cell]]]] = []
    for name, value in in_order:
        if lines and any(_continues(earlier.cell, value.cell) for _, earlier in lines[-1]):
            lines[-1].append((name, value))
        else:
            lines.append([(name, value)])
    html = []
    for line in lines:
        first = line[0][1].cell
        before = first.content.text[max(0, first.start - _LONGEST_TEXT) : first.start].rpartition("\n")[2]
        whole = Cell(first.content, first.start - len(before), max(value.cell.end for _, value in line))
        html.append(f"<p>{_with_tags(whole, line).strip()}</p>")
    return html


def _continues(earlier: Cell, later: Cell) -> bool:
    return earlier.content is later.content and "\n" not in later.content.text[earlier.end : later.start]


def _with_tags(cell: Cell, values: Sequence[tuple[str, Value[Cell]]]) -> str:
    """Return a cell's text with a tag round each value in it. The values are in order, and may hold one another."""
    text, position, parts = cell.content.text, cell.start, []
    for number, (name, value) in enumerate(values):
        if value.cell.start < position:
            continue
        inner = _with_tags(value.cell, [one for one in values[number + 1 :] if value.cell.holds(one[1].cell)])
        parts.append(_shown(text[position : value.cell.start]))
        if value.entry.kind == "document" and value.hrefs:
            parts.append(_marked_link(name, value.hrefs[0], inner))
        else:
            parts.append(f'<span {ATTRIBUTE}="{name}">{inner}</span>')
        position = value.cell.end
    return "".join([*parts, _shown(text[position : cell.end])])


def _shown(text: str) -> str:
    return escape(_tidy(text.replace(ICON, ""), _LONGEST_VALUE))


def _in_place(
    document: Document, row_type: str, record: Cell, fields: Mapping[str, Sequence[Value[Cell]]]
) -> Suggestion | None:
    """Return the record's own HTML with the attributes, or None unless it and each value have an element."""
    own = document.own_block(record)
    if own is None or own.end - own.start > _LONGEST_HTML or not document.locator:
        return None
    names: dict[Block, list[str]] = {own: [row_type]}
    for name, values in fields.items():
        for value in values:
            if value.cell.content is not document or not own.holds(value.cell):  # Such as the heading of its group.
                continue
            block = document.own_block(value.cell)
            if block is None or block is own:
                return None
            names.setdefault(block, []).append(name)
    marks = {block: f'{_MARK}="{" ".join(found)}"' for block, found in names.items()}
    elements = _marked_elements(document.locator.source_with(marks, _offset_after(own, document)))
    if len(elements) != len(marks):
        return None
    row, *parts = elements
    if not all(row in part.iterancestors() for part in parts):
        return None
    xpath = _path(row)
    placements = {_path(part).removeprefix(f"{xpath}/"): part.get(_MARK, "") for part in parts}
    html = _annotated(row)
    return Suggestion(html, xpath, placements) if len(html) <= _LONGEST_HTML else None


def _offset_after(block: Block, document: Document) -> int | None:
    """Return the offset in the source of the first element after a block, if there is any."""
    following = block.index + 1 + sum(1 for _ in document.descendants(block))
    for other in islice(document.blocks, following, None):
        if other.offset is not None:
            return other.offset
    return None


def _marked_elements(source: bytes | None) -> list[_Element]:
    """Return the marked elements of a page's start. lxml parses it, since the XPath must work in parsel."""
    try:
        return list(parse_dom(source or b"").root.xpath(f"//*[@{_MARK}]"))
    except UnreadablePageError:
        return []


def _path(element: _Element) -> str:
    """Return an XPath in which each step has its position, since only the start of the page was parsed."""
    steps = []
    for node in (element, *element.iterancestors()):
        position = 1 + sum(other.tag == node.tag for other in node.itersiblings(preceding=True))
        steps.append(str(node.tag) if node.tag in ("html", "body") else f"{node.tag!s}[{position}]")
    return "/" + "/".join(reversed(steps))


def _annotated(row: _Element) -> str:
    etree.strip_elements(row, etree.Comment, "script", "style", "svg", with_tail=False)
    for element in row.iter("*"):
        kept = {ATTRIBUTE if name == _MARK else name: value for name, value in reversed(element.items())}
        element.attrib.clear()
        for name in reversed(kept):
            if name in _KEPT_ATTRIBUTES:
                element.set(name, _tidy(kept[name], _LONGEST_HTML))
        element.text, element.tail = _tidy(element.text, _LONGEST_VALUE), _tidy(element.tail, _LONGEST_VALUE)
    row.text = (row.text or "").strip() + "\n  "
    for child in row:
        child.tail = (child.tail or "").strip() + ("\n" if child.getnext() is None else "\n  ")
    return etree.tostring(row, method="html", encoding="unicode", with_tail=False)


def _tidy(text: str | None, length: int = _LONGEST_TEXT) -> str:
    # lxml reads control characters but refuses to be given them.
    text = _SPACES.sub(" ", text or "")
    return text if len(text) <= length else f"{text[:length]}…"


def _label(cell: Cell) -> str:
    if isinstance(cell, LabelledCell):
        return _tidy(cell.label_text)
    # A phone or a date is cut out of its labelled cell, and its label stands just before it.
    before = cell.content.text[max(0, cell.start - _LONGEST_TEXT) : cell.start]
    if ":" not in before[-5:] or not before.rstrip().endswith(":"):
        return ""
    return _tidy(_LABEL_START.split(before.rstrip()[:-1])[-1]).strip()


def rebuilt_html(row_type: str | None, fields: Mapping[str, Sequence[Value[Cell]]]) -> str:
    """Return HTML that can replace the record, with every value whole and in an element of its own."""
    lines = []
    for name, values in fields.items():
        for value in values:
            lines.append(_marked_line(value, _whole_html(name, value)))
    return _record_html(row_type, lines)


def _record_html(row_type: str | None, lines: Iterable[str]) -> str:
    if row_type is None:
        return "\n".join(lines)
    return "\n".join([f'<div {ATTRIBUTE}="{row_type}">', *(f"  {line}" for line in lines), "</div>"])


def _marked_line(value: Value[Cell], html: str) -> str:
    label = _label(value.cell)
    return f"<p>{escape(label)}: {html}</p>" if label else f"<p>{html}</p>"


def _whole_html(name: str, value: Value[Cell]) -> str:
    if value.entry.kind == "document" and len(value.hrefs) == 1:
        return _marked_link(name, value.hrefs[0], escape(_tidy(value.text, len(value.text))))
    return f'<span {ATTRIBUTE}="{name}">{_with_links(value)}</span>'


def _marked_link(name: str, href: str, html: str) -> str:
    return f'<a href="{escape(href)}" {ATTRIBUTE}="{name}">{html}</a>'


def _with_links(value: Value[Cell]) -> str:
    cell, parts = value.cell, []
    text, position = cell.content.text, cell.start
    for link in cell.content.links_in(cell.start, cell.end):
        start, end = max(link.start, position), min(link.end, cell.end)
        if link.href in value.hrefs and start < end:
            title = text[start:end].replace(ICON, "").strip() or link.title or link.href
            parts += [escape(text[position:start]), f'<a href="{escape(link.href)}">{escape(title)}</a>']
            position = end
    return "".join([*parts, escape(text[position : cell.end])]).replace(ICON, "").replace("\n", "<br>")
