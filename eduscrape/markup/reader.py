"""Step 2: every marked tag of a page, in one pass of lxml's parser.

The parser feeds a target instead of building a DOM. That is faster, and unlike the DOM it loses nothing that
stands after ``</html>`` or thousands of elements deep.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from io import StringIO

from rapidfuzz.distance import OSA

from eduscrape.catalogue.phrases import words
from eduscrape.inputs.decoding import Decoded, decode
from eduscrape.markup.lines import locate_tags
from eduscrape.markup.lookalikes import skeleton
from eduscrape.markup.page import ATTRIBUTE, Cell, Content, Link, MarkedTag, Page, Rarities
from eduscrape.markup.parsing import TooManyTagsError, feed_target, parser_input
from eduscrape.markup.visibility import CODE_ELEMENTS, INLINE_ELEMENTS, is_hidden

DEFAULT_MAX_TAGS = 1_000_000
_HTML_SPACE = re.compile(r"[ \t\n\r\f]+")
_PLAIN_BLOCKS = frozenset({"td", "th", "div", "p", "li", "br", "tbody", "ul"})
_MAX_ROWSPAN = 65534

# What an open element must undo when it ends.
_State = tuple[bool, bool, Cell | None, Link | None]
_Frame = tuple[MarkedTag | None, _State, list[int] | None, int]


def read_page(body: bytes | Decoded, url: str = "", *, max_tags: int = DEFAULT_MAX_TAGS) -> Page:
    """Read a page's marked tags. Raise ``UnreadablePageError`` rather than return a part of them."""
    decoded = decode(body) if isinstance(body, bytes) else body
    source = parser_input(decoded.text)
    content = Content(url, url, decoded.encoding)
    reader = _Reader(content, max_tags)
    feed_target(source, reader)
    content.lines, buried = locate_tags(source, len(reader.tags), reader.misspelt_attributes)
    return Page(
        content=content,
        tags=reader.tags,
        buried=buried,
        wrongly_declared_encoding=decoded.wrongly_declared,
        headings=[content.all_text(start, min(end, start + 1000)) for start, end in reader.headings],
        refresh=reader.refresh,
        frames=reader.frames,
        next_href=reader.next_href,
    )


class _Reader:
    """An lxml parser target. ``start`` and ``end`` run for every element, so the common cases come first."""

    def __init__(self, content: Content, max_tags: int) -> None:
        self.content = content
        self.max_tags = max_tags
        self.tags: list[MarkedTag] = []
        self.misspelt_attributes: set[str] = set()
        self.headings: list[tuple[int, int]] = []
        self.frames: list[str] = []
        self.refresh: str | None = None
        self.next_href: str | None = None

        self._text = StringIO()
        self.data = self._write = self._text.write  # lxml calls `data` with each run of text.
        self._tell = self._text.tell
        self._links = content.links
        self._open: list[_Frame | MarkedTag | None] = []
        self._depth = 0
        self._hidden = self._schema_org = self._has_base = False
        self._cell: Cell | None = None
        self._link: Link | None = None
        self._tables = 0
        self._tags_before_hidden = 0
        # Attributes that are known to change nothing, whatever their value.
        self._inert = {ATTRIBUTE}
        self._signatures: dict[str, tuple[str, ...]] = {}

    def start(self, element: str, attributes: Mapping[str, str]) -> None:
        if element in _PLAIN_BLOCKS:
            self._write(" ")
        elif element not in INLINE_ELEMENTS or element == "a":
            return self._start_with_care(element, attributes)
        if not attributes:
            return self._open.append(None)
        if not self._inert.issuperset(attributes) and not self._is_ordinary(element, attributes):
            return self._start_with_care(element, attributes)
        if (value := attributes.get(ATTRIBUTE)) is None:
            return self._open.append(None)
        if (signatures := self._signatures.get(value)) is None or self._link:
            return self._start_with_care(element, attributes)
        return self._open.append(self._mark(element, signatures))

    def end(self, element: str) -> None:
        opened = self._open.pop()
        if opened is not None:
            if isinstance(opened, tuple):
                opened = self._end_with_care(element, opened)
            if opened is not None:
                opened.end = self._tell()
                opened.end_link = len(self._links)
                self._depth -= 1
                if self._tags_before_hidden > opened.index:
                    opened.has_hidden_parts = True
        if element not in INLINE_ELEMENTS:
            self._write(" ")

    def close(self) -> None:
        while self._open:
            self.end("")
        self.content.text = self._text.getvalue()
        self._text.close()

    def _mark(self, element: str, signatures: tuple[str, ...]) -> MarkedTag:
        if (index := len(self.tags)) >= self.max_tags:
            raise TooManyTagsError(f"over {self.max_tags:,} marked tags")
        tag = MarkedTag(
            self.content, index, signatures, element, self._depth, self._hidden, self._schema_org, self._cell,
            self._tell(), len(self._links),
        )  # fmt: skip
        self.tags.append(tag)
        self._depth += 1
        return tag

    def _is_ordinary(self, element: str, attributes: Mapping[str, str]) -> bool:
        for name in attributes:
            if name not in self._inert and name not in ("class", "style"):
                if name in ("hidden", "rowspan", "itemtype", "content") or _resembles_itemprop(name):
                    return False
                self._inert.add(name)
        return not is_hidden(element, attributes)

    def _start_with_care(self, element: str, attributes: Mapping[str, str]) -> None:
        state = (self._hidden, self._schema_org, self._cell, self._link)
        if element not in INLINE_ELEMENTS:
            self._write(" ")
        hidden_range = None
        if is_hidden(element, attributes):
            self._hidden = True
            self.content.hidden.append(hidden_range := [self._tell(), 0])
            self._tags_before_hidden = len(self.tags)
        if "schema.org" in attributes.get("itemtype", "") or "data-vocabulary" in attributes.get("itemtype", ""):
            self._schema_org = True
        self._follow_tables(element, attributes)
        tag = self._mark_with_care(element, attributes)
        if element in ("a", "area"):
            if "href" in attributes:
                self._link = Link(attributes["href"], self._tell(), rel=attributes.get("rel", ""))
                self._links.append(self._link)
        elif element != "tr":
            self._note_navigation(element, attributes, tag)
        self._open.append((tag, state, hidden_range, self._tell()))

    def _end_with_care(self, element: str, frame: _Frame) -> MarkedTag | None:
        tag, (self._hidden, self._schema_org, cell, link), hidden_range, start = frame
        if element in CODE_ELEMENTS:
            self._text.truncate(self._text.seek(start))
        elif element in ("title", "h1"):
            self.headings.append((start, self._tell()))
        if self._link is not link and self._link:
            self._link.end = self._tell()
        self._link = link
        if element == "table" or (element in ("td", "th") and self._cell):
            self._cell = cell
        if hidden_range:
            hidden_range[1] = self._tell()
        return tag

    def _follow_tables(self, element: str, attributes: Mapping[str, str]) -> None:
        if element == "table":
            self._tables += 1
            self._cell = Cell(self._tables, 0, 1)
        elif self._cell and element == "tr":
            self._cell = Cell(self._cell.table, self._cell.row + 1, 1)
        elif self._cell and "rowspan" in attributes and element in ("td", "th"):
            self._cell = Cell(self._cell.table, self._cell.row, cell_span(attributes["rowspan"]))

    def _mark_with_care(self, element: str, attributes: Mapping[str, str]) -> MarkedTag | None:
        if ATTRIBUTE in attributes:
            value = attributes[ATTRIBUTE]
            signatures = tuple(dict.fromkeys(filter(None, _HTML_SPACE.split(value))))
            tag = self._mark(element, signatures)
            if value and not skeleton(value):
                # An unquoted `itemprop=” fio”` ends at the space, and the name becomes the next attribute.
                following = list(attributes)[list(attributes).index(ATTRIBUTE) + 1 :]
                tag.rarities = Rarities(miswritten=(ATTRIBUTE, " ".join([value, *following[:1]])))
            elif not words("markup.breadcrumb_tags").isdisjoint(signatures):
                self._schema_org = True
            else:
                self._signatures[value] = signatures
        elif attribute := next(filter(_resembles_itemprop, attributes), None):
            self.misspelt_attributes.add(attribute)
            tag = self._mark(element, ())
            tag.rarities = Rarities(miswritten=(attribute, attributes[attribute]))
        else:
            return None
        value = attributes.get("content") or attributes.get("alt") or attributes.get("datetime") or ""
        href = self._link.href if self._link else attributes.get("src")
        if value or href:
            tag.rarities = Rarities(" ".join(value.split()), href, tag.rarities.miswritten if tag.rarities else None)
        return tag

    def _note_navigation(self, element: str, attributes: Mapping[str, str], tag: MarkedTag | None) -> None:
        if element == "base" and "href" in attributes and not self._has_base:
            self._has_base = True
            base_url = self.content.absolute(attributes["href"]) or ""
            self.content.base_url = base_url if "://" in base_url else self.content.url
        elif element == "meta" and attributes.get("http-equiv", "").lower() == "refresh":
            self.refresh = self.refresh or attributes.get("content")
        elif element == "link" and "href" in attributes:
            if "next" in attributes.get("rel", "").lower().split():
                self.next_href = attributes["href"]
            if tag:
                self._links.append(Link(attributes["href"], self._tell(), self._tell()))
        elif element in ("iframe", "frame") and attributes.get("src"):
            self.frames.append(attributes["src"])


def cell_span(value: str | None) -> int:
    """A ``rowspan`` or ``colspan``, read as leniently as browsers do."""
    digits = re.match(r"\s*(\d{1,9})", value or "", re.ASCII)
    return min(max(int(digits[1]), 1), _MAX_ROWSPAN) if digits else 1


@lru_cache(maxsize=4096)
def _resembles_itemprop(attribute: str) -> bool:
    return attribute != ATTRIBUTE and OSA.distance(skeleton(attribute), ATTRIBUTE, score_cutoff=2) <= 2
