"""A page's tree as a visitor sees it, where tags that were left open made libxml2 nest one record in another."""

import re
from collections import Counter
from dataclasses import dataclass, field

from lxml import etree

from eduscrape.layout.html.parsing import feed_target
from eduscrape.learn.dom import Element
from eduscrape.learn.grid import CELLS
from eduscrape.learn.signatures import distinguishing_classes
from eduscrape.learn.xpaths import NOT_IN_XML

#: For an item, the items that it ends, and the elements beyond which it ends none.
_ENDS = {
    "tr": ({"tr"}, {"table"}),
    "td": (set(CELLS), {"tr", "table"}),
    "th": (set(CELLS), {"tr", "table"}),
    "li": ({"li"}, {"ul", "ol", "menu", "table"}),
    "dt": ({"dt", "dd"}, {"dl", "table"}),
    "dd": ({"dt", "dd"}, {"dl", "table"}),
}
_CARDS = ("div", "article", "section", "figure", "blockquote", "span", "center")
_TAG = re.compile(
    rb"<(/?(?:%s))[\s>]" % "|".join((*_CARDS, "dd", "dt", "font", "b", "i", "a", "strong", "em", "u")).encode()
)
_ROW_HOLDERS = ("table", "thead", "tbody", "tfoot")
#: How far up a card looks for an open card like itself, and an item for an open item.
_CARD_DEPTH, _ITEM_DEPTH = 6, 30
_MAX_DEPTH = 2000
_NAME = re.compile(r"[A-Za-z_][\w.-]*")


def mended_tree(source: bytes, root: Element | None) -> Element | None:
    """The mended tree, or None if ``root`` needs no mending. ``root`` is None if the page was too deep to parse."""
    counts = Counter(_TAG.findall(source.lower()))
    unclosed = {tag.decode() for tag, count in counts.items() if tag[:1] != b"/" and count > counts[b"/" + tag]}
    if root is not None and not unclosed and not _loose_cells(root):
        return None
    feed_target(source, events := _Events())
    builder = _Builder(unclosed.intersection(_CARDS))
    mended = builder.build(events.found)
    if mended is None or not (loose := _loose_cells(mended)):
        return mended if builder.has_mended else None
    for holder in dict.fromkeys(cell.getparent() for cell in loose):
        assert holder is not None
        _wrap_in_rows(holder)
    return mended


@dataclass(eq=False)
class _Tag:
    name: str
    attributes: dict[str, str]
    #: The first element inside it, which tells a card from the box round the cards.
    first: "_Tag | None" = None
    is_opened: bool = False
    has_text: bool = False

    @property
    def kind(self) -> tuple[object, ...]:
        return self.name, distinguishing_classes(self.attributes.get("class")), self.first and self.first.name


@dataclass
class _Events:
    """A parser target, since only such a parse has no limit of depth. A tag occurs when it opens and when it closes."""

    found: list[_Tag | str] = field(default_factory=list)
    stack: list[_Tag] = field(default_factory=list)

    def start(self, name: str, attributes: dict[str, str]) -> None:
        tag = _Tag(name if _NAME.fullmatch(name) else "span", dict(attributes))
        if self.stack and self.stack[-1].first is None:
            self.stack[-1].first = tag
        self.stack.append(tag)
        self.found.append(tag)

    def end(self, name: str) -> None:
        self.found.append(self.stack.pop())

    def data(self, text: str) -> None:
        self.found.append(text)

    def close(self) -> None:
        """Required of a target."""


class _Builder:
    def __init__(self, unclosed: set[str]) -> None:
        self.unclosed = unclosed
        self.has_mended = False
        self.stack: list[_Tag] = []
        self.tree = etree.TreeBuilder(parser=etree.HTMLParser())

    def build(self, events: list[_Tag | str]) -> Element | None:
        self.tree.start("html", {})
        for event in events:
            if isinstance(event, str):
                self.tree.data(NOT_IN_XML.sub(" ", event))
                for tag in self.stack[-_CARD_DEPTH:] if not event.isspace() else ():
                    tag.has_text = True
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

    def _open(self, tag: _Tag) -> None:
        if count := self._ended_by(tag):
            self.has_mended = True
            self._close(count)
        attributes = {
            name: NOT_IN_XML.sub(" ", value) for name, value in tag.attributes.items() if _NAME.fullmatch(name)
        }
        self.tree.start(tag.name, attributes)
        tag.is_opened = True
        self.stack.append(tag)

    def _close(self, count: int) -> None:
        for _ in range(count):
            self.tree.end(self.stack.pop().name)

    def _ended_by(self, tag: _Tag) -> int:
        """How many open elements the tag ends."""
        if tag.name in _ENDS:
            ended, bounds = _ENDS[tag.name]
            for count, outer in enumerate(reversed(self.stack[-_ITEM_DEPTH:]), 1):
                if outer.name in ended or outer.name in bounds:
                    return count if outer.name in ended else 0
        elif tag.name in self.unclosed and (tag.first or "class" in tag.attributes):
            for count, outer in enumerate(reversed(self.stack[-_CARD_DEPTH:]), 1):
                if outer.name in ("td", "li"):
                    break
                if outer.has_text and outer.kind == tag.kind:
                    return count
        return 0


def _loose_cells(root: Element) -> list[Element]:
    return [cell for holder in root.iter(*_ROW_HOLDERS) for cell in holder.iterchildren(*CELLS)]


def _wrap_in_rows(holder: Element) -> None:
    """libxml2 forgets the ``</tr>`` of a row that lacks its ``<tr>``, so a row ends at the table's usual width."""
    widths = Counter(len(row) for row in holder.xpath("(. | ../thead)/tr"))
    width = widths.most_common(1)[0][0] if widths else 0
    row = None
    for child in list(holder):
        if child.tag not in CELLS:
            row = None
            continue
        if row is None or len(row) == width:
            child.addprevious(row := holder.makeelement("tr"))
        row.append(child)
