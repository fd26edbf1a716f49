"""A page as the lines that a visitor reads, each a value with or without a label."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass

from eduscrape.learn.dom import Element, text_of, text_runs
from eduscrape.learn.unmarked.candidates import Slot
from eduscrape.learn.unmarked.hints import field_hint, fields_headed, person_pattern, setting

_FRAME_ELEMENTS = ("header", "footer", "nav", "aside")
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6", "summary")
_FRAME_CLASS = re.compile(r"(^|\s)(site-|page-|main-)?(header|footer|sidebar|menu)($|\s)", re.IGNORECASE)
_LABELLED = re.compile(r"([^:]{2,250}):(?!//)\s*(.*)")
_TWO_HALVES = re.compile(r"([^:]+?)(?: [-–—]|:) ([^:]+?)[.;]?")
_LONGEST_NAME_AND_POST = 150
_LONGEST_BARE_LABEL = 14  # Words.


@dataclass(frozen=True, slots=True)
class Line:
    slot: Slot
    #: The innermost element that holds all of the line.
    holder: Element

    @property
    def heading(self) -> str | None:
        return _heading_of(self.holder)

    def is_inside(self, element: Element) -> bool:
        return _common_ancestor(element, self.holder) is element


def read_lines(root: Element, skipped: Container[Element]) -> list[Line]:
    """The lines outside the site's frame and the ``skipped`` elements, with each label joined to its value."""
    lines: list[Line] = []
    label = ""
    label_holders: list[Element] = []
    for text, holders in _raw_lines(root, skipped):
        holder, hrefs = _common_ancestor(holders[0], holders[-1]), _hrefs(holders)
        if (
            label and person_pattern().fullmatch(text) and _is_post_before_name(label)
        ):  # «Директор:», and the name below.
            lines.append(Line(Slot(label, (), None), label_holders[-1]))
            label = ""
        if label and _has_no_value(label, label_holders, text, holder):
            label = ""
        if not label and (halves := _name_and_post(text)):
            lines += [Line(Slot(half, hrefs, None), holder) for half in halves]
            continue
        head, value = match.groups() if (match := _LABELLED.fullmatch(text)) else ("", text)
        if head and person_pattern().fullmatch(head):  # «Иванова Анна Петровна: воспитатель»
            lines.append(Line(Slot(head, hrefs, None), holder))
            head, text = "", ""
        elif head and not _is_label(head) and (label or head[-1].isdigit()):  # The colon of a time or a title.
            head, value = "", text
        if (head and not value) or (
            not head and not label and len(holders) == 1 and _is_label(text) and _stands_alone(text)
        ):
            label = head or text
            label_holders.append(holder)
        elif value:
            element = holder if not head and len(holder) < 20 and text_of(holder) == text else None
            lines.append(Line(Slot(value, hrefs, element, head or label), holder))
            label, label_holders = "", []
    return lines


def _has_no_value(label: str, label_holders: list[Element], text: str, holder: Element) -> bool:
    """Whether the line after a label starts something else: the label was left empty, or ends a header row."""
    if person_pattern().fullmatch(text):
        fields = fields_headed(label, tuple(setting("fields")))
        if "fio" not in fields and (fields or _heading_of(holder)):
            return True
    if len(label_holders) < 2:
        return False
    header = _common_ancestor(*label_holders[-2:])
    return _common_ancestor(header, holder) is not header and not _is_label(text)


def _heading_of(holder: Element) -> str | None:
    return next(
        (element.tag for element in (holder, *holder.iterancestors(*_HEADINGS)) if element.tag in _HEADINGS), None
    )


def _name_and_post(text: str) -> tuple[str, str] | None:
    """The two halves of «Иванова Анна Петровна — воспитатель», or of the same the other way round."""
    if len(text) <= _LONGEST_NAME_AND_POST and (match := _TWO_HALVES.fullmatch(text)):
        first, second = match.groups()
        if (person_pattern().fullmatch(first) and field_hint("post").recognises(second)) or (
            person_pattern().fullmatch(second) and _is_post_before_name(first)
        ):
            return first, second
    return None


def _is_post_before_name(text: str) -> bool:
    """Not «Руководитель», which labels the name of a unit's head."""
    return field_hint("post").recognises(text) and "fio" not in fields_headed(text, ("fio",))


def _is_label(text: str) -> bool:
    return bool(fields_headed(text, tuple(setting("fields"))))


def _stands_alone(text: str) -> bool:
    """A label with no colon, as in the first column of a table, rather than a sentence or a post such as «Педагог»."""
    is_value = any(field_hint(name).recognises(text) for name in setting("never_labels"))
    return len(text.split()) <= _LONGEST_BARE_LABEL and not re.search(r"[\d@«\"]", text) and not is_value


def _raw_lines(root: Element, skipped: Container[Element]) -> Iterator[tuple[str, list[Element]]]:
    """Each line's text, and the element that holds each of its runs."""
    outside = _outside(root, skipped)
    parts: list[str] = []
    holders: list[Element] = []
    for text, element in text_runs(root):
        # Styles often set labelled spans on lines of their own.
        if text is None or (holders and ":" in text[:100] and _starts_with_label(text)):
            if holders:
                yield " ".join("".join(parts).split()), holders
            parts, holders = [], []
        if text is not None and element not in outside:
            parts.append(text)
            if text.strip():
                holders.append(element)


def _outside(root: Element, skipped: Container[Element]) -> set[Element]:
    outside: set[Element] = set()
    half_of_page = _text_length(root) / 2
    for element in root.iter("*"):
        is_frame = element.tag in _FRAME_ELEMENTS or _FRAME_CLASS.search(element.get("class", "")) is not None
        if (
            element in skipped
            or element.tag == "head"
            or element.getparent() in outside
            # A header that was never closed holds the whole page.
            or (is_frame and element.find(".//main") is None and _text_length(element) < half_of_page)
        ):
            outside.add(element)
    return outside


def _text_length(element: Element) -> float:
    return float(element.xpath("string-length(normalize-space())"))


def _hrefs(holders: list[Element]) -> tuple[str, ...]:
    anchors = (a for holder in holders for a in (holder, *holder.iterancestors("a")) if a.tag == "a")
    return tuple(dict.fromkeys(filter(None, (anchor.get("href") for anchor in anchors))))


def _starts_with_label(text: str) -> bool:
    head, _, rest = text.strip().partition(":")
    return (
        not rest.startswith("//")
        and (head[:1].isupper() or head.isascii() or head.isalpha())
        and (_is_label(head) or not rest)
    )


def _common_ancestor(first: Element, last: Element) -> Element:
    if first is last:
        return first
    above = {first, *first.iterancestors()}
    return next(element for element in (last, *last.iterancestors()) if element in above)
