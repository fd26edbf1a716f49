"""A page as the lines that a visitor reads, each a value with or without a label."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass
from itertools import groupby

from eduscrape.catalogue.phrases import fold
from eduscrape.learn.dom import Element, text_of, text_runs
from eduscrape.learn.unmarked.candidates import Slot, hrefs_in
from eduscrape.learn.unmarked.frame import outside_content
from eduscrape.learn.unmarked.hints import all_fields, field_hint, fields_headed, person_pattern, setting

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6", "summary")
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
        return None if (heading := _nearest(self.holder, _HEADINGS)) is None else str(heading.tag)

    @property
    def is_labelled_post(self) -> bool:
        return fields_headed(self.slot.label, ("post",)) == ("post",)

    def is_inside(self, element: Element) -> bool:
        return _common_ancestor(element, self.holder) is element


def read_lines(root: Element, skipped: Container[Element]) -> list[Line]:
    """The lines outside the site's frame and the ``skipped`` elements, with each label joined to its value."""
    lines: list[Line] = []
    label = ""
    label_holders: list[Element] = []
    for text, holders in _raw_lines(root, skipped):
        holder, hrefs = _common_ancestor(holders[0], holders[-1]), _hrefs(holders)
        # «Директор:», and the name below.
        if label and person_pattern().fullmatch(text) and _is_post_before_name(label):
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
    return _with_whole_cells(lines)


def _with_whole_cells(lines: list[Line]) -> list[Line]:
    """A value that has a cell or a block to itself is all the lines of it."""
    joined: list[Line] = []
    for cell, group in groupby(lines, _value_cell):
        first, *rest = inside = list(group)
        text = " ".join(line.slot.text for line in inside)
        if (
            rest
            and first.slot.label
            and not any(line.slot.label for line in rest)
            and not any(person_pattern().fullmatch(line.slot.text) for line in inside)
            and len(cell) <= 2 * len(inside)  # Spares reading a large block once for each value in it.
            and text_of(cell) == text
        ):
            joined.append(Line(Slot(text, hrefs_in(cell), cell, first.slot.label), cell))
        else:
            joined += inside
    return joined


def _value_cell(line: Line) -> Element:
    cell = _nearest(line.holder, ("td", "dd"))
    return line.holder if cell is None else cell


def _nearest(holder: Element, tags: tuple[str, ...]) -> Element | None:
    return holder if holder.tag in tags else next(holder.iterancestors(*tags), None)


def _has_no_value(label: str, label_holders: list[Element], text: str, holder: Element) -> bool:
    """Whether the line after a label starts something else: the label was left empty, or ends a header row."""
    if person_pattern().fullmatch(text) and not re.search(setting("other_party_pattern"), fold(label)):
        fields = fields_headed(label, all_fields())
        if "fio" not in fields and (fields or _nearest(holder, _HEADINGS) is not None):
            return True
    if len(label_holders) < 2:
        return False
    header = _common_ancestor(*label_holders[-2:])
    is_one_label = header.tag in ("td", "th", "dt", "p")  # Written on two lines.
    return not is_one_label and _common_ancestor(header, holder) is not header and not _is_label(text)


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
    return bool(fields_headed(text, all_fields()))


def _stands_alone(text: str) -> bool:
    """A label with no colon, as in the first column of a table, rather than a sentence or a post such as «Педагог»."""
    is_value = any(field_hint(name).recognises(text) for name in setting("never_labels"))
    return len(text.split()) <= _LONGEST_BARE_LABEL and not re.search(r"[\d@«\"]", text) and not is_value


def _raw_lines(root: Element, skipped: Container[Element]) -> Iterator[tuple[str, list[Element]]]:
    """Each line's text, and the element that holds each of its runs."""
    outside = outside_content(root, skipped)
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
