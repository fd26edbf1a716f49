"""A page's own first record, with the attributes that it lacks."""

import re
from collections import defaultdict
from copy import deepcopy
from html import escape

from lxml import etree

from eduscrape.audit.examples import shortened
from eduscrape.audit.unmarked import Suggestion
from eduscrape.extract.records import STANDALONE_TYPE
from eduscrape.learn.dom import Element, tag_of
from eduscrape.learn.unmarked.candidates import FoundRow
from eduscrape.markup.page import ATTRIBUTE

_KEPT_ATTRIBUTES = frozenset({ATTRIBUTE, "class", "href", "rowspan", "colspan"})
_LONGEST_HTML = 6000
_LAST_SURE_LINE = 65534  # A DOM's line numbers stop there.


def suggest(row: FoundRow) -> Suggestion:
    line = row.line if row.line and row.line <= _LAST_SURE_LINE else None
    names: dict[Element | None, list[str]] = defaultdict(list)
    for name, slots in row.slots.items():
        for slot in slots:
            names[slot.element].append(name)
    if row.element is not None and None not in names:
        parts = {element: " ".join(found) for element, found in names.items() if element is not None}
        placements = {_relative_path(element, row.element): value for element, value in parts.items()}
        if None not in placements and len(html := _annotated(row.element, row.type, parts)) <= _LONGEST_HTML:
            xpath = row.element.getroottree().getpath(row.element)
            return Suggestion(html, line, xpath, {path: value for path, value in placements.items() if path})
    return Suggestion(
        _rebuilt(row),
        line,
        None,
        {slots[0].label or shortened(slots[0].text, 30): name for name, slots in row.slots.items()},
    )


def _relative_path(element: Element, row: Element) -> str | None:
    tree = row.getroottree()
    path, start = tree.getpath(element), f"{tree.getpath(row)}/"
    return path.removeprefix(start) if path.startswith(start) else None


def _annotated(row: Element, row_type: str, parts: dict[Element, str]) -> str:
    copy = deepcopy(row)
    for original, element in zip(row.iter(), copy.iter(), strict=True):
        if tag_of(element):
            kept = {name: value for name, value in element.items() if name in _KEPT_ATTRIBUTES}
            mark = row_type if original is row else parts.get(original)
            element.attrib.clear()
            for name, value in ({**kept, ATTRIBUTE: mark} if mark else kept).items():
                element.set(name, _tidy(value))
            element.text = _tidy(element.text)
        element.tail = _tidy(element.tail)
    etree.strip_elements(copy, etree.Comment, "script", "style", "svg", with_tail=False)
    copy.text = copy.text.strip() + "\n  " if copy.text else "\n  "
    for child in copy:
        child.tail = (child.tail or "").strip() + ("\n" if child.getnext() is None else "\n  ")
    return etree.tostring(copy, method="html", encoding="unicode", with_tail=False)


def _tidy(text: str | None) -> str:
    # lxml reads control characters but refuses to be given them.
    return shortened(re.sub("[\\s\x00-\x1f\ufffe\uffff]+", " ", text or ""), 200)


def _rebuilt(row: FoundRow) -> str:
    """Where the values share elements with their labels, each needs a span of its own."""
    lines = []
    for name, slot in ((name, slot) for name, slots in row.slots.items() for slot in slots):
        label = f"{escape(slot.label)}: " if slot.label else ""
        lines.append(f'<p>{label}<span {ATTRIBUTE}="{name}">{escape(shortened(slot.text))}</span></p>')
    if row.type == STANDALONE_TYPE:
        return "\n".join(lines)
    return "\n".join([f'<div {ATTRIBUTE}="{row.type}">', *(f"  {line}" for line in lines), "</div>"])
