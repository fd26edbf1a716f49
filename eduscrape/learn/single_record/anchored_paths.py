"""The XPaths that lead to a spot: from its label, from an id or a class near it, and from the root."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from lxml import etree

from eduscrape.learn.dom import Element, tag_of
from eduscrape.learn.signatures import distinguishing_classes
from eduscrape.learn.single_record.spots import HEADINGS, Page, Run, Spot
from eduscrape.learn.text_slots import own_label, starts_with
from eduscrape.learn.xpaths import class_test, literal, name_test, normalized, normalized_text

_NAMING_ATTRIBUTES = ("itemprop", "property", "id", "name")
_STYLING_ATTRIBUTES = ("size", "color", "bgcolor", "style")
_SERIAL_NUMBER = re.compile(r"\d{3}")
_POSITION = re.compile(r"\[\d+\]")
_FIRST_TEXT = "/descendant::text()[normalize-space()][1]"
_MAX_STEPS = 5
_MAX_ANCHORS = 3


class Path(NamedTuple):
    xpath: str
    #: How easily another page could make it select something else. Each position adds to it.
    frailty: float


#: A path up to this frailty names its value, rather than counting its way to it.
NAMED = 1.0
BY_FIRST_WORD = 1.45


class PathFinder:
    def __init__(self, page: Page, has_template: bool) -> None:
        self.page = page
        #: Whether other pages will show if a text always starts with the same word.
        self.has_template = has_template
        self._number = {run: number for number, run in enumerate(page.runs)}
        self._steps: dict[Element, str] = {}
        self._absolute = {page.root: f"/{name_test(tag_of(page.root))}"}
        self._to_element: dict[Element, list[Path]] = {}
        self._anchors: dict[Element, list[Path]] = {}
        for element in page.extents:
            seen: Counter[str] = Counter()
            for child in element.iterchildren("*"):
                seen[tag := tag_of(child)] += 1
                self._steps[child] = f"/{name_test(tag)}[{seen[tag]}]"
                self._absolute[child] = self._absolute[element] + self._steps[child]
            self._anchors[element] = list(_anchors(element))

    def paths(self, spot: Spot) -> Iterator[Path]:
        if spot.run:
            yield from self._to_run(spot, spot.run)
            return
        last = f"/@{spot.attribute}" if spot.attribute else ""
        for xpath, frailty in (*self._anchored(spot.element), *self._by_label(spot, spot.element)):
            yield Path(xpath + last, frailty)
        if not last and spot.end > spot.start + 1 and own_label(spot.text):
            yield Path(f"//{name_test(tag_of(spot.element))}{_starts_with(normalized_text(spot.element))}", 0.6)

    def _to_run(self, spot: Spot, run: Run) -> Iterator[Path]:
        step = f"/text()[normalize-space()][{run.position}]"
        for xpath, frailty in (*self._anchored(run.parent), *self._by_label(spot, run.parent)):
            yield Path(xpath + step, frailty + (0.3 if run.position == 1 else 1.3))
        beside = None if spot.is_under_label else spot.label
        if beside and (path := self._from_label_to_text(beside, run)):
            yield path
        if (self.has_template and " " in run.text) or own_label(run.text):
            test = _starts_with(normalized(run.raw))
            yield Path(f"//{name_test(tag_of(run.parent))}/text(){test}", 0.2 if own_label(run.text) else BY_FIRST_WORD)
        # A value may be a link on one page and plain text on another, or have a remark after it.
        for element in islice((run.parent, *run.parent.iterancestors()), _MAX_STEPS):
            start, end = self.page.extents[element]
            if start != spot.start:
                break
            for xpath, frailty in (*self._anchors[element], *self._from_label(beside, element)):
                yield Path(xpath + _FIRST_TEXT, frailty + (0.4 if end - start <= _MAX_STEPS else 3))

    def _anchored(self, element: Element) -> list[Path]:
        if element not in self._to_element:
            absolute = self._absolute[element]
            paths = self._to_element[element] = [Path(absolute, 7), Path(_POSITION.sub("", absolute), 4)]
            nearest: list[Path] = []
            down, found = "", 0
            for distance, up in enumerate(islice((element, *element.iterancestors()), 4 * _MAX_STEPS)):
                if anchors := self._anchors[up]:
                    found += 1
                    paths += (Path(a.xpath + n.xpath, n.frailty + 0.3) for a in anchors[:1] for n in nearest)
                    here = [Path(a.xpath + down, a.frailty + min(distance, 5)) for a in anchors]
                    paths += here
                    nearest = nearest or here[:2]
                if found > _MAX_ANCHORS or up not in self._steps:
                    break
                down = self._steps[up] + down
        return self._to_element[element]

    def _by_label(self, spot: Spot, element: Element) -> Iterator[Path]:
        if spot.label and spot.is_under_label:
            return self._under_label(spot.label, element)
        return self._from_label(spot.label, element)

    def _from_label(self, label: Run | None, element: Element) -> Iterator[Path]:
        if label is None:
            return
        starts, doubt = self._label_nodes(label), self._doubt(label)
        down = ""
        for distance, up in enumerate(islice((element, *element.iterancestors()), _MAX_STEPS)):
            if (parent := up.getparent()) is None or up in starts:
                return
            if parent in starts:
                xpath, node = starts[parent]
                siblings = parent.iterchildren("*") if node is None else node.itersiblings("*")
                if number := next((n for n, other in enumerate(islice(siblings, 6), 1) if other is up), 0):
                    xpath += f"/following-sibling::*[{number}][self::{name_test(tag_of(up))}]"
                    doubt += 1.5 * (node is not None and self.page.extents.get(node, (0, 0))[0] < self._number[label])
                    yield Path(xpath + down, doubt + 0.3 * distance)
                    if distance:
                        yield from (Path(xpath + anchor.xpath, doubt + 0.3) for anchor in self._anchors[element][:1])
                return
            down = self._steps[up] + down

    def _from_label_to_text(self, label: Run, run: Run) -> Path | None:
        if (start := self._label_nodes(label).get(run.parent)) is None or run.after is None:
            return None
        xpath, node = start
        between = 0
        for sibling in (run.after, *islice(run.after.itersiblings(preceding=True), 7)):
            is_own_tail = sibling is run.after or (sibling is node and label.parent is run.parent)
            between += not is_own_tail and bool(normalized(sibling.tail or ""))
            if sibling is node:
                break
            between += bool(normalized(sibling.text or "") or (len(sibling) and normalized_text(sibling)))
        return Path(
            f"{xpath}/following-sibling::node()[normalize-space()][{between + 1}][self::text()]",
            self._doubt(label) + 0.1,
        )

    @staticmethod
    def _doubt(label: Run) -> float:
        """A link or a count that happens to come before a value is no firm anchor."""
        is_incidental = label.parent.tag in ("a", "li") or label.text[0].isdigit()
        return 2 if is_incidental and not label.text.endswith(":") else 0

    def _under_label(self, label: Run, element: Element) -> Iterator[Path]:
        down = ""
        for up in (element, *element.iterancestors()):
            if up.tag == "td":
                break
            down = self._steps[up] + down
        for parent, (cell, _) in self._label_nodes(label).items():
            if parent.tag == "tr":
                yield Path(f"{cell}/following::tr[1]/*[count(({cell})[1]/preceding-sibling::*) + 1]{down}", 0.3)
                return

    def _label_nodes(self, label: Run) -> dict[Element, tuple[str, etree._Element | None]]:
        """For each near ancestor of the label: the XPath of its child that holds the label, and that child."""
        xpath = f"//{name_test(tag_of(label.parent))}/text()[normalize-space()={literal(normalized(label.raw))}]"
        found: dict[Element, tuple[str, etree._Element | None]] = {label.parent: (xpath, label.after)}
        for element in islice((label.parent, *label.parent.iterancestors()), _MAX_STEPS - 1):
            if (parent := element.getparent()) is None:
                break
            start, end = self.page.extents[element]
            if end - start == 1:
                xpath = f"//{name_test(tag_of(element))}[normalize-space()={literal(normalized_text(element))}]"
            else:
                xpath += "/.."
            found[parent] = xpath, element
        return found


def _starts_with(text: str) -> str:
    return starts_with(own_label(text) or f"{text.partition(' ')[0]} ")


def _anchors(element: Element) -> Iterator[Path]:
    """The XPaths that find the element wherever it stands."""
    start = f"//{name_test(tag := tag_of(element))}"
    if tag in ("html", "body"):  # Their names tell one page from another.
        return
    for name in _NAMING_ATTRIBUTES:
        if (value := element.get(name)) and not _SERIAL_NUMBER.search(value):
            yield Path(f"{start}[@{name}={literal(value)}]", 0.2)
    for name in distinguishing_classes(element.get("class"))[:3]:
        yield Path(start + class_test(name), 0.5)
    for name in () if "class" in element.attrib or "id" in element.attrib else _STYLING_ATTRIBUTES:
        if (value := element.get(name)) and len(value) < 80:  # All that names a place in a layout of tables.
            yield Path(f"{start}[@{name}={literal(value)}]", 1.3)
    if tag in HEADINGS or tag == "title":
        yield Path(start, 0.6 if tag in ("h1", "title") else 1.1)
