"""The places of a page that could hold a value, and what stands round each."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from lxml import etree

from eduscrape.layout.html.visibility import CODE_ELEMENTS
from eduscrape.learn.dom import Element, is_shown, text_of, with_ancestors
from eduscrape.learn.field_names import says_name
from eduscrape.learn.known import comparison_key
from eduscrape.learn.signatures import distinguishing_classes
from eduscrape.learn.text_slots import own_label

HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
_STRUCK_OUT = frozenset({"del", "s", "strike"})
_STRUCK_STYLE = re.compile(r"line-?through|strike", re.IGNORECASE)
_STRESSED_STYLE = re.compile(r"bold|large|big", re.IGNORECASE)
_LONGEST_LABEL = 60
#: A title often cuts a long name short.
_TITLE_START = 30
#: A text on this share of the pages belongs to their template. Optional rows keep it well below a half.
_TEMPLATE_SHARE = 0.25


@dataclass(eq=False)
class TextNode:
    """A text node that is not blank."""

    raw: str
    parent: Element
    #: The child that it follows, or None if it opens its parent.
    after: etree._Element | None
    #: Among its parent's text nodes that XPath does not hold blank, from 1.
    position: int
    text: str = field(init=False)
    is_label: bool = False

    def __post_init__(self) -> None:
        self.text = " ".join(self.raw.split())


@dataclass(frozen=True)
class Context:
    """What an element has from its ancestors."""

    #: Equal for elements with the same tags and classes all the way up.
    signature: int = 0
    is_hidden: bool = False
    is_struck_out: bool = False
    is_heading: bool = False
    is_in_head: bool = False
    is_stressed: bool = False


@dataclass(eq=False)
class Location:
    """An element, one of its text nodes or one of its attributes."""

    element: Element
    text: str
    #: The text nodes that it covers, as a slice of the page's.
    start: int
    end: int
    context: Context
    text_node: TextNode | None = None
    attribute: str = ""
    label: TextNode | None = None
    is_under_label: bool = False
    #: Whether its page has others like it that no label tells from it.
    is_in_list: bool = False


class Page:
    def __init__(self, root: Element, signatures: dict[object, int]) -> None:
        self.root = root
        self.text_nodes: list[TextNode] = []
        self.locations: list[Location] = []
        #: The text nodes that each element covers, as a slice.
        self.extents: dict[Element, tuple[int, int]] = {}
        self.contexts: dict[Element, Context] = {}
        self._headings: dict[Element, dict[Element, TextNode]] = {}
        self._walk(signatures)
        #: What the page tells machines, in scripts and forms. Its own record is often there again.
        self.machine_text = " ".join(
            map(comparison_key, root.xpath("//script/text() | //input/@value | //meta/@content"))
        )
        self.title = comparison_key(root.findtext(".//title") or "")
        #: The number of the text node that says what the page is about, and its comparison key.
        self.subject: int | None = None
        self.subject_key = ""

    def _walk(self, signatures: dict[object, int]) -> None:
        positions: Counter[Element] = Counter()

        def add_text(raw: str | None, parent: Element, after: Element | None) -> None:
            if not raw or not raw.strip(" \t\r\n"):
                return
            positions[parent] += 1  # XPath counts a text of no-break spaces too.
            if not raw.isspace():
                self.text_nodes.append(TextNode(raw, parent, after, positions[parent]))

        for event, element in etree.iterwalk(self.root, events=("start", "end", "comment", "pi")):
            parent = element.getparent()
            if event == "start":
                outer = Context() if parent is None else self.contexts[parent]
                self.contexts[element] = _context(element, outer, signatures)
                self.extents[element] = len(self.text_nodes), 0
                if element.tag not in CODE_ELEMENTS:
                    add_text(element.text, element, None)
                continue
            if parent is None:
                break
            if event == "end":
                self.extents[element] = self.extents[element][0], len(self.text_nodes)
            add_text(element.tail, parent, element)

    def find_subject(self, template: Collection[str]) -> None:
        """Take for the subject the text that best repeats the page's title, or else its first heading."""
        best = 0
        for number, text_node in enumerate(self.text_nodes):
            context = self.contexts[text_node.parent]
            if context.is_in_head or text_node.text in template:
                continue
            key = comparison_key(text_node.text)
            if len(key) <= 3:
                continue
            score = min(len(key), _TITLE_START) if self.is_in_title(key) else 0
            if context.is_heading:
                score = 2 * score + 1
            if text_node.parent.tag == "h1":
                score += 6
            if score > best:
                best, self.subject, self.subject_key = score, number, key

    def is_in_title(self, key: str) -> bool:
        return len(key) > 2 and key[:_TITLE_START] in self.title

    def find_locations(self, longest: int, attributes: Collection[tuple[str, str]]) -> None:
        """Collect the elements and text nodes up to this length, and these attributes, each with its label."""
        offsets = list(accumulate((len(text_node.text) for text_node in self.text_nodes), initial=0))
        for element, (start, end) in self.extents.items():
            context = self.contexts[element]
            if start < end and offsets[end] - offsets[start] <= longest and element.tag not in ("head", "body"):
                self.locations.append(Location(element, text_of(element), start, end, context))
            for name, value in element.items():
                if (element.tag, name) in attributes and value.strip():
                    self.locations.append(
                        Location(element, " ".join(value.split()), start, start, context, attribute=name)
                    )
        for number, text_node in enumerate(self.text_nodes):
            if len(text_node.text) <= longest:
                self.locations.append(
                    Location(
                        text_node.parent, text_node.text, number, number + 1, self.contexts[text_node.parent], text_node
                    )
                )
        self.locations.sort(key=lambda location: location.start)
        for location in self.locations:
            heading = None if location.attribute else self._heading_above(location.element)
            location.label = heading or self._label_before(location.start)
            location.is_under_label = heading is not None

    def _label_before(self, number: int) -> TextNode | None:
        for text_node in reversed(self.text_nodes[max(number - 3, 0) : number]):
            if any(map(str.isalnum, text_node.text)):  # A colon or a currency sign may stand between.
                return text_node if text_node.is_label else None
        return None

    def _heading_above(self, element: Element) -> TextNode | None:
        """Return the label of a cell in a table that has one row of labels over one row of values."""
        cell = next((outer for outer in with_ancestors(element)[:4] if outer.tag == "td"), None)
        if cell is None:
            return None
        row = cell.getparent()
        if row is None or len(row) < 2 or row.getnext() is not None:
            return None
        if row not in self._headings:
            self._headings[row] = self._headings_of(row)
        return self._headings[row].get(cell)

    def _headings_of(self, row: Element) -> dict[Element, TextNode]:
        """Return the label above each cell, or nothing unless just one row is above and it is all labels."""
        above = row.xpath("(../../thead/tr | preceding-sibling::tr)[position()<3]")
        if len(above) != 1:
            return {}
        labels = []
        for heading in above[0].iterchildren("*"):
            start, end = self.extents[heading]
            if end == start + 1 and self.text_nodes[start].is_label:
                labels.append(self.text_nodes[start])
        cells = list(row.iterchildren("*"))
        first = self.text_nodes[self.extents[row][0]]
        is_pair = first.text.endswith(":") or (first.is_label and len(cells) == 2)
        if is_pair or len(labels) != len(cells):
            return {}
        return dict(zip(cells, labels, strict=True))


def read_pages(roots: Sequence[Element], field_names: Collection[str]) -> list[Page]:
    """Return the pages, with their subjects found and their labels marked."""
    signatures: dict[object, int] = {}
    pages = [Page(root, signatures) for root in roots]
    page_counts: Counter[str] = Counter()
    for page in pages:
        page_counts.update({text_node.text for text_node in page.text_nodes if text_node.parent.tag != "option"})
    everywhere = {text for text, count in page_counts.items() if count > max(1, len(pages) * 0.8)}
    for page in pages:
        page.find_subject(everywhere)
        for text_node in page.text_nodes:
            text_node.is_label = _is_label(text_node, page_counts[text_node.text], len(pages), field_names)
    return pages


def _is_label(text_node: TextNode, pages_with_it: int, page_count: int, field_names: Collection[str]) -> bool:
    """Return whether a text is a label: it ends in a colon, recurs from page to page, or looks like nothing else."""
    if len(text_node.text) > _LONGEST_LABEL or not any(map(str.isalpha, text_node.text)):
        return False
    if text_node.text.endswith(":"):
        return True
    if page_count == 1:
        return _looks_like_label(text_node, field_names)
    if text_node.parent.tag in ("option", "title", "button") or own_label(text_node.text):
        return False
    return pages_with_it >= max(2, page_count * _TEMPLATE_SHARE)


def _looks_like_label(text_node: TextNode, field_names: Collection[str]) -> bool:
    if text_node.parent.tag in ("th", "dt") or _names_a_field(text_node.text, field_names):
        return True
    if text_node.after is None and (text_node.parent.tail or "").lstrip().startswith(":"):
        return True
    row = text_node.parent.getparent()
    if row is None or row.tag != "tr" or len(row) != 2 or row[0] is not text_node.parent:
        return False
    # In a table of pairs, one row that is named after a field shows that the first column holds labels.
    first_cells = row.xpath("../tr[position()<30]/*[1][not(self::th)]")
    return any(_names_a_field(text_of(cell), field_names) for cell in first_cells)


def _names_a_field(text: str, field_names: Collection[str]) -> bool:
    return any(says_name(name, text) for name in field_names)


def _context(element: Element, outer: Context, signatures: dict[object, int]) -> Context:
    tag = element.tag
    looks = f"{element.get('class')} {element.get('style')}"
    return Context(
        signature=_signature(element, outer.signature, signatures),
        is_hidden=outer.is_hidden or not is_shown(element),
        is_struck_out=outer.is_struck_out or tag in _STRUCK_OUT or bool(_STRUCK_STYLE.search(looks)),
        is_heading=outer.is_heading or tag in HEADINGS,
        is_in_head=outer.is_in_head or tag == "head",
        is_stressed=outer.is_stressed or tag in ("b", "strong", "big") or bool(_STRESSED_STYLE.search(looks)),
    )


def _signature(element: Element, outer: int, signatures: dict[object, int]) -> int:
    """Return the number of the element's kind, adding the kind to ``signatures`` if it is new."""
    tag = element.tag
    if tag in ("dd", "dt", "li") and element.xpath("name(..)") == tag:
        return outer  # libxml2 nests an item in the one before it if that is left open.
    own_id = element.get("id")
    name: object = tag == "meta" and element.get("name")
    if own_id and not any(map(str.isdigit, own_id[-12:])):
        name = own_id
    kind = (outer, tag, distinguishing_classes(element.get("class")), name)
    return signatures.setdefault(kind, len(signatures) + 1)
