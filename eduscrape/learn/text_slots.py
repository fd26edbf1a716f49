"""Values that share their element with a label or with other lines, and the steps that select them in a list."""

import re
from collections.abc import Iterator

from eduscrape.learn.dom import Element, tag_of
from eduscrape.learn.xpaths import literal, normalized, normalized_text

_OWN_LABEL = re.compile(r"[^\W\d_][^:]{0,39}(?<!\d\d\d):(?!//)(?=\s*\S)")
_ENDS_AT_LABEL = re.compile(r"text\(\)\[starts-with\(normalize-space\(\), ['\"][^:]*:['\"]\)\](\[preceding.*\])?$")
_CUT_START, _CUT_END = "normalize-space(substring-after(", ", ':'))"
_LONGEST_LABEL = 60
_AFTER_LABEL = "[preceding-sibling::node()[1]/self::node()"


def own_label(text: str) -> str:
    """Return the «Price:» of «Price: $5», or "" if the text starts with no label."""
    if ":" in text and (found := _OWN_LABEL.match(text)):
        return found[0]
    return ""


def starts_with(text: str) -> str:
    return f"[starts-with(normalize-space(), {literal(text)})]"


def after_label(label: str) -> str:
    # With a second predicate in the same step, libxml2 would collect all the preceding siblings of every node.
    return f"{_AFTER_LABEL}[normalize-space()={literal(label)}]]"


def label_test(slot: str) -> str:
    """Return the predicate for the element that labels the slot, or "" if no element does."""
    return slot.partition(_AFTER_LABEL)[2].removesuffix("]")


def is_labelled(slot: str) -> bool:
    return _AFTER_LABEL in slot or holds_label(slot)


def text_slots(element: Element) -> Iterator[tuple[str, str]]:
    """Yield the step and the value of each of the element's text nodes that needs a step of its own."""
    lines = _text_nodes(element)
    has_line_breaks = len(lines) > 1 and element.find("br") is not None
    for number, (previous, text) in enumerate(lines, 1):
        label = _as_label(previous)
        if text[0] == ":":
            yield f"text(){starts_with(':')}{after_label(label) if label else ''}", text[1:]
        elif len(lines) > 1 and label.rstrip().endswith(":"):
            yield f"text()[normalize-space()]{after_label(label)}", text
        else:
            if own := own_label(text):
                yield f"text(){starts_with(own)}", text[len(own) :]
            if has_line_breaks:
                yield f"text()[normalize-space()][{number}]", text


def _text_nodes(element: Element) -> list[tuple[Element | None, str]]:
    """Return each text node that is not blank, with the child that it follows."""
    found: list[tuple[Element | None, str]] = []
    if element.text and (text := normalized(element.text)):
        found.append((None, text))
    for child in element:
        if child.tail and (text := normalized(child.tail)):
            found.append((child, text))
    return found


def _as_label(element: Element | None) -> str:
    """Return the element's text if it is short enough for a label, and otherwise ""."""
    if element is None or not tag_of(element):
        return ""
    text = normalized_text(element)
    return text if len(text) <= _LONGEST_LABEL else ""


def holds_label(path: str) -> bool:
    """Return whether the path selects a text that starts with a label or with a label's colon."""
    return _ENDS_AT_LABEL.search(path) is not None


def without_label(path: str) -> str:
    """Return a path that cuts the label off the selected text, if that has one."""
    return _CUT_START + path + _CUT_END if holds_label(path) else path


def with_label(path: str) -> str:
    """Return the path as it was before ``without_label``."""
    if path.startswith(_CUT_START) and path.endswith(_CUT_END):
        return path[len(_CUT_START) : -len(_CUT_END)]
    return path
