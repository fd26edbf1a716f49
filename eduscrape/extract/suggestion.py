"""A page's own first record, with the attributes that it lacks."""

import re
from collections.abc import Iterable, Mapping, Sequence
from html import escape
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
_LONGEST_HTML, _LONGEST_TEXT = 6000, 200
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
    """``row_type`` is None for a section's stand-alone values."""
    if row_type and isinstance(record.content, Document) and (found := _in_place(row_type, record, fields)):
        return found
    placements = {_label(values[0].cell) or _tidy(values[0].text, 30): name for name, values in fields.items()}
    sample = _record_html(row_type, ((name, values[0], _LONGEST_TEXT) for name, values in fields.items()))
    return Suggestion(sample, None, placements)


def _in_place(row_type: str, record: Cell, fields: Mapping[str, Sequence[Value[Cell]]]) -> Suggestion | None:
    document = record.content
    assert isinstance(document, Document)
    names: dict[Block | None, list[str]] = {}
    for name, values in fields.items():
        for value in values:
            names.setdefault(document.own_block(value.cell), []).append(name)
    own = document.own_block(record)
    if own is None or None in names or own in names or own.end - own.start > _LONGEST_HTML or not document.locator:
        return None
    marks = {block: f'{_MARK}="{" ".join(found)}"' for block, found in names.items() if block}
    source = document.locator.with_attributes({own: f'{_MARK}="{row_type}"'} | marks)
    try:
        row, *parts = parse_dom(source or b"").root.xpath(f"//*[@{_MARK}]") or [None]
    except UnreadablePageError:
        return None
    if row is None or len(parts) != len(marks) or not all(row in part.iterancestors() for part in parts):
        return None
    xpath = _path(row)
    placements = {_path(part).removeprefix(f"{xpath}/"): part.get(_MARK) for part in parts}
    return Suggestion(html, xpath, placements) if len(html := _annotated(row)) <= _LONGEST_HTML else None


def _path(element: _Element) -> str:
    """Each step has its position, since only the start of the page was parsed."""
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
        for name in (name for name in reversed(kept) if name in _KEPT_ATTRIBUTES):
            element.set(name, _tidy(kept[name]))
        element.text, element.tail = _tidy(element.text), _tidy(element.tail)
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
    if ":" not in before[-5:] or not (before := before.rstrip()).endswith(":"):
        return ""
    return _tidy(_LABEL_START.split(before[:-1])[-1]).strip()


def rebuilt_html(row_type: str | None, fields: Mapping[str, Sequence[Value[Cell]]]) -> str:
    """Every value whole and in an element of its own, so that it can replace the record."""
    return _record_html(row_type, ((name, value, None) for name, values in fields.items() for value in values))


def _record_html(row_type: str | None, values: Iterable[tuple[str, Value[Cell], int | None]]) -> str:
    """Each value comes with the length at which to cut it, if any."""
    lines = []
    for name, value, length in values:
        label, text = _label(value.cell), escape(_tidy(value.text, length or len(value.text)))
        if value.entry.kind == "document" and value.hrefs and (length or len(value.hrefs) == 1):
            marked = f'<a href="{escape(value.hrefs[0])}" {ATTRIBUTE}="{name}">{text}</a>'
        else:
            marked = f'<span {ATTRIBUTE}="{name}">{text if length else _with_links(value)}</span>'
        lines.append(f"<p>{escape(label)}: {marked}</p>" if label else f"<p>{marked}</p>")
    if row_type is None:
        return "\n".join(lines)
    return "\n".join([f'<div {ATTRIBUTE}="{row_type}">', *(f"  {line}" for line in lines), "</div>"])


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
