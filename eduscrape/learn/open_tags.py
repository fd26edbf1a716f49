"""A page's tree as a visitor sees it, where tags that were left open made libxml2 nest one record in another.

A browser's tree will not do. It nests unclosed cards too, and it adds elements that XPaths for parsel must not name.
"""

import re
from collections import Counter
from dataclasses import dataclass, field

from lxml import etree

from eduscrape.layout.html.nesting import ITEM_SCOPES, ROW_GROUPS, TABLE_CELLS, are_like_items
from eduscrape.layout.html.parsing import feed_target
from eduscrape.learn.dom import Element
from eduscrape.learn.signatures import distinguishing_classes
from eduscrape.learn.xpaths import NOT_IN_XML

_CARDS = ("div", "article", "section", "figure", "blockquote", "span", "center")
_OFTEN_LEFT_OPEN = (*_CARDS, "dd", "dt", "font", "b", "i", "a", "strong", "em", "u")
_TAG = re.compile(rb"<(/?(?:%s))[\s>]" % "|".join(_OFTEN_LEFT_OPEN).encode())
_XML_NAME = re.compile(r"[A-Za-z_][\w.-]*")
#: How far up a card looks for an open card like itself.
_CARD_DEPTH = 6
#: How far up an item looks for an open item.
_ITEM_DEPTH = 30
_MAX_DEPTH = 2000


def mended_tree(source: bytes, root: Element | None) -> Element | None:
    """Return the mended tree, or None if ``root`` needs no mending. ``root`` is None for a page too deep to parse."""
    unclosed = _unclosed_elements(source)
    if root is not None and not unclosed and not _holders_of_loose_cells(root):
        return None
    recorder = _EventRecorder()
    feed_target(source, recorder)
    builder = _TreeBuilder(unclosed.intersection(_CARDS))
    mended = builder.build(recorder.events)
    if mended is None:
        return None
    holders = _holders_of_loose_cells(mended)
    for holder in holders:
        _wrap_cells_in_rows(holder)
    return mended if holders or builder.has_mended else None


def _unclosed_elements(source: bytes) -> set[str]:
    """Return the names of the elements that have more start tags than end tags."""
    counts = Counter(tag.decode() for tag in _TAG.findall(source.lower()))
    return {name for name in _OFTEN_LEFT_OPEN if counts[name] > counts[f"/{name}"]}


@dataclass(eq=False)
class _Tag:
    name: str
    attributes: dict[str, str]
    #: The name of the first element inside it, which tells a card from the box round the cards.
    first_child: str | None = None
    is_opened: bool = False
    has_text: bool = False

    @property
    def kind(self) -> tuple[object, ...]:
        return self.name, distinguishing_classes(self.attributes.get("class")), self.first_child


@dataclass
class _EventRecorder:
    """A parser target, since only such a parse has no limit of depth."""

    #: Texts and tags. A tag is here once when it opens and once when it closes.
    events: list[_Tag | str] = field(default_factory=list)
    stack: list[_Tag] = field(default_factory=list)

    def start(self, name: str, attributes: dict[str, str]) -> None:
        tag = _Tag(name if _XML_NAME.fullmatch(name) else "span", dict(attributes))
        if self.stack and self.stack[-1].first_child is None:
            self.stack[-1].first_child = tag.name
        self.stack.append(tag)
        self.events.append(tag)

    def end(self, name: str) -> None:
        self.events.append(self.stack.pop())

    def data(self, text: str) -> None:
        self.events.append(text)

    def close(self) -> None:
        """Do nothing. lxml requires this method of a target."""


class _TreeBuilder:
    def __init__(self, unclosed_cards: set[str]) -> None:
        self.unclosed_cards = unclosed_cards
        self.has_mended = False
        self.stack: list[_Tag] = []
        self.tree = etree.TreeBuilder(parser=etree.HTMLParser())

    def build(self, events: list[_Tag | str]) -> Element | None:
        """Return the root, or None if the tree is too deep even when it is mended."""
        self.tree.start("html", {})
        for event in events:
            if isinstance(event, str):
                self._add_text(event)
            elif event.name == "html":
                continue
            elif not event.is_opened:
                self._open(event)
            elif self.stack and self.stack[-1] is event:
                self._close(1)
            if len(self.stack) > _MAX_DEPTH:
                return None
        self._close(len(self.stack))
        self.tree.end("html")
        return self.tree.close()

    def _add_text(self, text: str) -> None:
        self.tree.data(NOT_IN_XML.sub(" ", text))
        if not text.isspace():
            for tag in self.stack[-_CARD_DEPTH:]:
                tag.has_text = True

    def _open(self, tag: _Tag) -> None:
        ended = self._ended_by_item(tag) if tag.name in ITEM_SCOPES else self._ended_by_card(tag)
        if ended:
            self.has_mended = True
            self._close(ended)
        attributes = {}
        for name, value in tag.attributes.items():
            if _XML_NAME.fullmatch(name):
                attributes[name] = NOT_IN_XML.sub(" ", value)
        self.tree.start(tag.name, attributes)
        tag.is_opened = True
        self.stack.append(tag)

    def _close(self, count: int) -> None:
        for _ in range(count):
            self.tree.end(self.stack.pop().name)

    def _ended_by_item(self, item: _Tag) -> int:
        """Return how many open elements must end for the item to follow the one before it."""
        for count, outer in enumerate(reversed(self.stack[-_ITEM_DEPTH:]), 1):
            if are_like_items(outer.name, item.name):
                return count
            if outer.name in ITEM_SCOPES[item.name]:
                break
        return 0

    def _ended_by_card(self, tag: _Tag) -> int:
        """Return how many open elements must end for a card to follow the like card before it."""
        may_be_card = tag.first_child or "class" in tag.attributes
        if tag.name not in self.unclosed_cards or not may_be_card:
            return 0
        for count, outer in enumerate(reversed(self.stack[-_CARD_DEPTH:]), 1):
            if outer.name in ("td", "li"):
                break
            if outer.has_text and outer.kind == tag.kind:
                return count
        return 0


def _holders_of_loose_cells(root: Element) -> list[Element]:
    """Return the tables and row groups that have a cell in no row."""
    holders = []
    for holder in root.iter("table", *ROW_GROUPS):
        if any(child.tag in TABLE_CELLS for child in holder):
            holders.append(holder)
    return holders


def _wrap_cells_in_rows(holder: Element) -> None:
    # libxml2 forgets the </tr> of a row that lacks its <tr>, so a row ends at the table's usual width.
    widths = Counter(len(row) for row in holder.xpath("(. | ../thead)/tr"))
    width = widths.most_common(1)[0][0] if widths else 0
    row = None
    for child in list(holder):
        if child.tag not in TABLE_CELLS:
            row = None
            continue
        if row is None or len(row) == width:
            row = holder.makeelement("tr")
            child.addprevious(row)
        row.append(child)
