"""Step 2: every marked tag of a page, in one pass of lxml's parser.

The parser feeds a target instead of building a DOM. That takes less memory, and unlike the DOM it loses nothing that
stands after ``</html>`` or thousands of elements deep.
"""

from collections.abc import Mapping
from functools import lru_cache
from io import StringIO
from sys import intern
from typing import NamedTuple

from eduscrape.catalogue.phrases import words
from eduscrape.files.cleaning import one_line
from eduscrape.files.decoding import Decoded, decode
from eduscrape.layout.grid import MAX_ROWSPAN, row_span
from eduscrape.layout.html.nesting import ROW_GROUPS, TABLE_CELLS
from eduscrape.layout.html.parsing import TooManyTagsError, UnreadablePageError, feed_target, parser_input
from eduscrape.layout.html.visibility import CODE_ELEMENTS, INLINE_ELEMENTS, depends_on_screen, is_hidden, is_raised
from eduscrape.layout.text import Link, shared_number
from eduscrape.markup.clean_content import clean_content
from eduscrape.markup.extents import extend_cut_values
from eduscrape.markup.page import ATTRIBUTE, BLOCK_BREAK, Content, MarkedTag, Page, TablePosition, TagExtras
from eduscrape.markup.signatures import miswritten_mark, resembles_itemprop, signatures_in
from eduscrape.markup.source_places import find_places, lines_at

DEFAULT_MAX_TAGS = 1_000_000
MAX_DEPTH = 20_000
_LONGEST_HEADING = 1000
# With these, an element does more than part words, open a link or mark a tag.
_SPECIAL_ELEMENTS = (
    CODE_ELEMENTS | ROW_GROUPS | {"table", "title", "h1", "base", "meta", "link", "frame", "area", "template", "sup"}
)
_SPECIAL_ATTRIBUTES = frozenset({"hidden", "rowspan", "itemtype", "content", "alt", "src", "datetime"})
# Each page of a site repeats the addresses of its menu. Python 3.12 never frees what `intern` is given.
_shared_string = lru_cache(maxsize=4096)(str)


def read_page(body: bytes | Decoded, url: str = "", *, max_tags: int = DEFAULT_MAX_TAGS) -> Page:
    """Return a page with its marked tags. Raise ``UnreadablePageError`` rather than return a part of them."""
    decoded = decode(body) if isinstance(body, bytes) else body
    source = parser_input(decoded.utf_8)
    content = Content(url, url, decoded.encoding)
    reader = _Reader(content, max_tags)
    feed_target(source, reader)

    places = find_places(source, len(reader.tags), reader.misspelt_attributes)
    content.lines = lines_at(source, places.offsets)
    extend_cut_values(source, reader.tags, places.offsets)
    headings = [one_line(content.text[start:end][:_LONGEST_HEADING]) for start, end in reader.headings]
    clean_content(content, reader.tags, reader.raised)
    return Page(
        content=content,
        tags=reader.tags,
        buried=places.buried,
        wrongly_declared_encoding=decoded.wrongly_declared,
        headings=headings,
        refresh=reader.refresh,
        frames=reader.frames,
        next_href=reader.next_href,
    )


class _SpecialElement(NamedTuple):
    """What an open element must finish when it ends, and the state outside it, which it must restore."""

    tag: MarkedTag | None
    start: int
    hidden_range: list[int] | None
    is_raised: bool
    outer_hidden: bool
    outer_schema_org: bool
    outer_position: TablePosition | None
    outer_link: Link | None


class _Reader:
    """An lxml parser target. Nearly all elements are ordinary, and those change none of the reader's state."""

    def __init__(self, content: Content, max_tags: int) -> None:
        self.content = content
        self.max_tags = max_tags
        self.tags: list[MarkedTag] = []
        self.misspelt_attributes: set[str] = set()
        self.headings: list[tuple[int, int]] = []
        self.raised: list[tuple[int, int]] = []
        self.frames: list[str] = []
        self.refresh: str | None = None
        self.next_href: str | None = None

        self._text = StringIO()
        self.data = self._text.write  # lxml calls `data` with each run of text.
        self._open: list[_SpecialElement | MarkedTag | Link | None] = []
        self._depth = 0
        self._hidden = False
        self._schema_org = False
        self._has_base = False
        self._position: TablePosition | None = None
        self._link: Link | None = None
        self._table_count = 0
        self._tags_before_hidden = 0
        # What has been seen to be ordinary: attributes, pairs of `class` and `style`, and values of `itemprop`.
        self._ordinary_attributes = {ATTRIBUTE, "class", "style"}
        self._ordinary_looks: set[tuple[str | None, str | None]] = set()
        self._ordinary_marks: dict[str, tuple[str, ...]] = {}

    def start(self, element: str, attributes: Mapping[str, str]) -> None:
        if len(self._open) > MAX_DEPTH:  # The parser's work for each end tag grows with the depth.
            raise UnreadablePageError(f"elements nested over {MAX_DEPTH:,} deep")
        if element not in INLINE_ELEMENTS:
            self._text.write(BLOCK_BREAK)
        if element == "tr" and self._position:
            self._position = TablePosition(self._position.table, self._position.row + 1, 1)

        if element in _SPECIAL_ELEMENTS or (attributes and not self._is_ordinary(element, attributes)):
            self._open.append(self._start_special(element, attributes))
        elif ATTRIBUTE in attributes:
            self._open.append(self._add_tag(element, self._ordinary_marks[attributes[ATTRIBUTE]]))
        elif element == "a" and "href" in attributes:
            self._link = self._add_link(attributes)
            self._open.append(self._link)
        else:
            self._open.append(None)

    def end(self, element: str) -> None:
        opened = self._open.pop()
        if opened is not None:
            self._finish(element, opened)
        if element not in INLINE_ELEMENTS:
            self._text.write(BLOCK_BREAK)

    def close(self) -> None:
        while self._open:
            self.end("")
        self.content.text = self._text.getvalue()
        self._text.close()

    def _is_ordinary(self, element: str, attributes: Mapping[str, str]) -> bool:
        if ATTRIBUTE in attributes:
            if element == "a" or self._link or attributes[ATTRIBUTE] not in self._ordinary_marks:
                return False
        elif element == "a" and self._link:
            return False
        if not self._ordinary_attributes.issuperset(attributes):
            if any(name in _SPECIAL_ATTRIBUTES or resembles_itemprop(name) for name in attributes):
                return False
            self._ordinary_attributes.update(attributes)
        names, style = attributes.get("class"), attributes.get("style")
        if (names, style) not in self._ordinary_looks:
            if is_hidden(element, attributes) or is_raised(element, style):
                return False
            self._ordinary_looks.add((names, style))
            self.content.varies_by_screen |= depends_on_screen(names or "")
        return True

    def _add_tag(self, element: str, signatures: tuple[str, ...]) -> MarkedTag:
        if len(self.tags) >= self.max_tags:
            raise TooManyTagsError(f"over {self.max_tags:,} marked tags")
        start, link_count = self._text.tell(), len(self.content.links)
        tag = MarkedTag(
            self.content,
            start,
            start,
            len(self.tags),
            signatures,
            intern(element),
            self._depth,
            self._hidden,
            self._schema_org,
            self._position,
            link_count,
            link_count,
        )
        self.tags.append(tag)
        self._depth += 1
        return tag

    def _add_link(self, attributes: Mapping[str, str]) -> Link:
        start = shared_number(self._text.tell())
        link = Link(_shared_string(attributes["href"]), start, start, attributes.get("rel", ""))
        self.content.links.append(link)
        return link

    def _finish(self, element: str, opened: _SpecialElement | MarkedTag | Link) -> None:
        if isinstance(opened, MarkedTag):
            self._end_tag(opened)
        elif isinstance(opened, Link):
            opened.end, self._link = shared_number(self._text.tell()), None
        else:
            self._end_special(element, opened)

    def _end_tag(self, tag: MarkedTag) -> None:
        tag.end = self._text.tell()
        tag.end_link = len(self.content.links)
        tag.has_hidden_parts = self._tags_before_hidden > tag.index
        self._depth = tag.depth

    def _start_special(self, element: str, attributes: Mapping[str, str]) -> _SpecialElement:
        outer = self._hidden, self._schema_org, self._position, self._link
        hidden_range = None
        if is_hidden(element, attributes):
            hidden_range = [self._text.tell(), 0]
            self.content.hidden.append(hidden_range)
            self._hidden, self._tags_before_hidden = True, len(self.tags)
        item_type = attributes.get("itemtype", "")
        if "schema.org" in item_type or "data-vocabulary" in item_type:
            self._schema_org = True
        self._follow_tables(element, attributes)
        tag = self._add_tag_if_marked(element, attributes)
        if element in ("a", "area") and "href" in attributes:
            self._link = self._add_link(attributes)
        self._note_navigation(element, attributes, tag)
        raised = is_raised(element, attributes.get("style"))
        return _SpecialElement(tag, self._text.tell(), hidden_range, raised, *outer)

    def _end_special(self, element: str, opened: _SpecialElement) -> None:
        if opened.is_raised:
            self.raised.append((opened.start, self._text.tell()))
        if element in CODE_ELEMENTS:
            self._text.truncate(self._text.seek(opened.start))
        elif element in ("title", "h1"):
            self.headings.append((opened.start, self._text.tell()))
        if self._link and self._link is not opened.outer_link:
            self._link.end = self._text.tell()
        if element == "table" or (element in TABLE_CELLS and self._position):
            self._position = opened.outer_position
        elif element in ROW_GROUPS:
            self._end_row_group()
        if opened.hidden_range:
            opened.hidden_range[1] = self._text.tell()
        self._hidden, self._schema_org, self._link = opened.outer_hidden, opened.outer_schema_org, opened.outer_link
        if opened.tag:
            self._end_tag(opened.tag)

    def _follow_tables(self, element: str, attributes: Mapping[str, str]) -> None:
        if element == "table":
            self._table_count += 1
            self._position = TablePosition(self._table_count, 0, 1)
            self.content.varies_by_screen |= depends_on_screen(attributes.get("class", ""))
        elif element in ROW_GROUPS:
            self._end_row_group()
        elif self._position and "rowspan" in attributes and element in TABLE_CELLS:
            self._position = TablePosition(self._position.table, self._position.row, row_span(attributes["rowspan"]))

    def _end_row_group(self) -> None:
        """Number the next group of rows out of reach, since no cell spans out of its group."""
        if self._position:
            self._position = TablePosition(self._position.table, self._position.row + MAX_ROWSPAN, 1)

    def _add_tag_if_marked(self, element: str, attributes: Mapping[str, str]) -> MarkedTag | None:
        miswritten = miswritten_mark(attributes)
        if ATTRIBUTE not in attributes and not miswritten:
            return None
        written = attributes.get(ATTRIBUTE, "")
        signatures = self._ordinary_marks.get(written) or signatures_in(written)
        tag = self._add_tag(element, signatures)
        if miswritten and ATTRIBUTE not in attributes:
            self.misspelt_attributes.add(miswritten[0])
        elif not words("markup.breadcrumb_tags").isdisjoint(signatures):
            self._schema_org = True
        elif not miswritten:
            self._ordinary_marks[written] = signatures

        value = attributes.get("content") or attributes.get("alt") or attributes.get("datetime") or ""
        href = self._link.href if self._link else attributes.get("src")
        if value or href or miswritten:
            tag.extras = TagExtras(one_line(value), href, miswritten)
        return tag

    def _note_navigation(self, element: str, attributes: Mapping[str, str], tag: MarkedTag | None) -> None:
        if element == "base" and "href" in attributes and not self._has_base:
            self._has_base = True
            self.content.set_base(attributes["href"])
        elif element == "meta" and attributes.get("http-equiv", "").lower() == "refresh":
            self.refresh = self.refresh or attributes.get("content")
        elif element == "link" and "href" in attributes:
            if "next" in attributes.get("rel", "").lower().split():
                self.next_href = attributes["href"]
            if tag:
                self._add_link(attributes)
        elif element in ("iframe", "frame") and attributes.get("src"):
            self.frames.append(attributes["src"])
