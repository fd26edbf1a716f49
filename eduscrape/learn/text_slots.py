"""Values that share their element with a label or with other lines, and the steps that select them in a list."""

import re
from collections.abc import Iterator

from eduscrape.learn.dom import Element
from eduscrape.learn.xpaths import literal, normalized, normalized_text

_OWN_LABEL = re.compile(r"[^\W\d_][^:]{0,39}(?<!\d\d\d):(?!//)(?=\s*\S)")
_ENDS_AT_LABEL = re.compile(r"text\(\)\[starts-with\(normalize-space\(\), ['\"][^:]*:['\"]\)\](\[preceding.*\])?$")
_CUT = "normalize-space(substring-after(", ", ':'))"
_LONGEST_LABEL = 60
_AFTER_LABEL = "[preceding-sibling::node()[1]/self::node()"


def own_label(text: str) -> str:
    """The «Price:» of «Price: $5»."""
    return found[0] if ":" in text and (found := _OWN_LABEL.match(text)) else ""


def starts_with(text: str) -> str:
    return f"[starts-with(normalize-space(), {literal(text)})]"


def after_label(label: str) -> str:
    # With a second predicate in the same step, libxml2 would collect all the preceding siblings of every node.
    return f"{_AFTER_LABEL}[normalize-space()={literal(label)}]]"


def label_test(slot: str) -> str:
    """The predicate for the element that labels the slot, or "" if no element does."""
    return slot.partition(_AFTER_LABEL)[2].removesuffix("]")


def is_labelled(slot: str) -> bool:
    return _AFTER_LABEL in slot or holds_label(slot)


def text_slots(element: Element) -> Iterator[tuple[str, str]]:
    """The element's text nodes that need a step of their own: the step, and the value."""
    texts = [(None, element.text), *((child, child.tail) for child in element)]
    lines = [(child, text) for child, raw in texts if raw and (text := normalized(raw))]
    is_parted = len(lines) > 1 and element.find("br") is not None
    for number, (child, text) in enumerate(lines, 1):
        label = normalized_text(child) if child is not None and isinstance(child.tag, str) else ""
        label = label if len(label) <= _LONGEST_LABEL else ""
        if text[0] == ":":
            yield f"text(){starts_with(':')}{after_label(label) if label else ''}", text[1:]
        elif len(lines) > 1 and label.rstrip().endswith(":"):
            yield f"text()[normalize-space()]{after_label(label)}", text
        else:
            if own := own_label(text):
                yield f"text(){starts_with(own)}", text[len(own) :]
            if is_parted:
                yield f"text()[normalize-space()][{number}]", text


def holds_label(path: str) -> bool:
    """Whether the path selects a text that starts with a label or with a label's colon."""
    return _ENDS_AT_LABEL.search(path) is not None


def without_label(path: str) -> str:
    return path.join(_CUT) if holds_label(path) else path


def with_label(path: str) -> str:
    """The inverse of ``without_label``."""
    return path[len(_CUT[0]) : -len(_CUT[1])] if path.startswith(_CUT[0]) and path.endswith(_CUT[1]) else path
