"""Step 2: every marked tag of a page, in one pass of lxml's parser.

The parser feeds a target instead of building a DOM. That takes less memory, and unlike the DOM it loses nothing that
stands after ``</html>`` or thousands of elements deep.
"""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from io import StringIO
from sys import intern

from rapidfuzz.distance import OSA

from eduscrape.catalogue.phrases import words
from eduscrape.files.cleaning import one_line
from eduscrape.files.decoding import Decoded, decode
from eduscrape.layout.grid import MAX_ROWSPAN, row_span
from eduscrape.layout.html.parsing import TooManyTagsError, UnreadablePageError, feed_target, parser_input
from eduscrape.layout.html.raised import is_raised
from eduscrape.layout.html.visibility import CODE_ELEMENTS, INLINE_ELEMENTS, depends_on_screen, is_hidden
from eduscrape.layout.text import Link
from eduscrape.markup.cell_runs import PLACEHOLDER, attributes_of, cells_of, without_runs
from eduscrape.markup.clean_content import RaisedRange, clean_content
from eduscrape.markup.extents import extend_cut_values
from eduscrape.markup.lines import locate_tags
from eduscrape.markup.lookalikes import skeleton
from eduscrape.markup.page import ATTRIBUTE, Content, MarkedTag, Page, TablePosition, TagExtras

DEFAULT_MAX_TAGS = 1_000_000
MAX_DEPTH, MAX_NAMES_IN_ATTRIBUTE = 20_000, 1000
_HTML_SPACE = re.compile(r"[ \t\n\r\f]+")
_ROW_GROUPS = frozenset({"thead", "tbody", "tfoot"})
# Elements that need care whatever their attributes, and those before which no space is needed.
_SPECIAL = CODE_ELEMENTS | _ROW_GROUPS
_SPECIAL |= {"table", "title", "h1", "base", "meta", "link", "frame", "area", "template", "sup"}
# Each name maps to itself, so that the tags share one string.
_UNSPACED = {name: name for name in (INLINE_ELEMENTS - {"a", "sup"}) | {"td", "th"}}
_SPECIAL_ATTRIBUTES = frozenset({"hidden", "rowspan", "itemtype", "content", "alt", "src", "datetime"})
_new = object.__new__
# Each page of a site repeats the addresses of its menu. Python 3.12 never frees what `intern` is given.
_shared = lru_cache(maxsize=4096)(str)

# What an open element must undo when it ends.
_State = tuple[bool, bool, TablePosition | None, Link | None]
_Frame = tuple[MarkedTag | None, _State, list[int] | None, int, int | None]


def read_page(body: bytes | Decoded, url: str = "", *, max_tags: int = DEFAULT_MAX_TAGS) -> Page:
    """Read a page's marked tags. Raise ``UnreadablePageError`` rather than return a part of them."""
    decoded = decode(body) if isinstance(body, bytes) else body
    source = parser_input(decoded.utf_8)
    shortened, runs = without_runs(source)
    feed_target(shortened, reader := _Reader(Content(url, url, decoded.encoding), max_tags, runs))
    if next(runs, None):  # What looked like a run was in a comment, a script or another tag.
        feed_target(source, reader := _Reader(Content(url, url, decoded.encoding), max_tags, iter(())))
    content = reader.content
    extend_cut_values(source, reader.tags, reader.parsed_tags, reader.misspelt_attributes)
    headings = [one_line(content.text[start : min(end, start + 1000)]) for start, end in reader.headings]
    clean_content(content, reader.tags, reader.raised)
    content.find_lines, buried = locate_tags(source, len(reader.tags), reader.misspelt_attributes)
    return Page(
        content=content,
        tags=reader.tags,
        buried=buried,
        wrongly_declared_encoding=decoded.wrongly_declared,
        headings=headings,
        refresh=reader.refresh,
        frames=reader.frames,
        next_href=reader.next_href,
    )


class _Reader:
    """An lxml parser target. ``start`` and ``end`` run for every element, so the common cases come first."""

    def __init__(self, content: Content, max_tags: int, runs: Iterator[bytes]) -> None:
        self.content = content
        self.max_tags = max_tags
        self.tags: list[MarkedTag] = []
        #: Those that were not in a run.
        self.parsed_tags: list[MarkedTag] = []
        self.misspelt_attributes: set[str] = set()
        self.headings: list[tuple[int, int]] = []
        self.raised: list[RaisedRange] = []
        self.frames: list[str] = []
        self.refresh: str | None = None
        self.next_href: str | None = None

        self._runs = runs
        self._text = StringIO()
        self.data = self._text.write  # lxml calls `data` with each run of text.
        self._link_count = self._line_start = 0
        self._open: list[_Frame | MarkedTag | Link | None] = []
        self._depth = 0
        self._hidden = self._schema_org = self._has_base = False
        self._position: TablePosition | None = None
        self._link: Link | None = None
        self._tables = 0
        self._tags_before_hidden = 0
        # What has been seen to change nothing: attributes, and pairs of `class` and `style`.
        self._inert = {ATTRIBUTE, "class", "style"}
        self._shown: set[tuple[str | None, str | None]] = set()
        self._signatures: dict[str, tuple[str, ...]] = {}
        # For a run's start tags that need no care, the white space before them and their signatures.
        self._plain_cells: dict[str, tuple[str, tuple[str, ...]]] = {}

    def start(self, element: str, attributes: Mapping[str, str]) -> None:
        if len(self._open) > MAX_DEPTH:  # The parser's work for each end tag grows with the depth.
            raise UnreadablePageError(f"elements nested over {MAX_DEPTH:,} deep")
        if (name := _UNSPACED.get(element)) is None:
            if element == "tr":
                if cell := self._position:
                    self._position = TablePosition(cell.table, cell.row + 1, 1)
            elif element == "a":
                return self._start_link(attributes)
            elif element in _SPECIAL:
                return self._start_with_care(element, attributes)
            name = intern(element)
            self._part_blocks()
        if ATTRIBUTE not in attributes:
            if PLACEHOLDER in attributes and name == "td" and len(attributes) == 1:
                self._read_run(next(self._runs))
            elif attributes and not self._is_ordinary(name, attributes):
                return self._start_with_care(name, attributes)
            return self._open.append(None)
        signatures = self._signatures.get(attributes[ATTRIBUTE])
        if signatures is None or self._link or (len(attributes) > 1 and not self._is_ordinary(name, attributes)):
            return self._start_with_care(name, attributes)
        return self._open.append(self._mark(name, signatures))

    def end(self, element: str) -> None:
        if (opened := self._open.pop()) is None:
            if element not in INLINE_ELEMENTS:
                self._part_blocks()
            return
        if type(opened) is tuple:
            opened = self._end_with_care(element, opened)
        if type(opened) is MarkedTag:
            opened.end = self._text.tell()
            opened.end_link = self._link_count
            opened.has_hidden_parts = self._tags_before_hidden > opened.index
            self._depth = opened.depth
            element = opened.element
        elif type(opened) is Link:
            opened.end, self._link = self._text.tell(), None
        if element not in INLINE_ELEMENTS:
            self._part_blocks()

    def close(self) -> None:
        while self._open:
            self.end("")
        self.content.text = self._text.getvalue()
        self._text.close()

    def _part_blocks(self) -> None:
        self._text.write(" ")
        self._line_start = self._text.tell()

    def _read_run(self, run: bytes) -> None:
        """Do what ``start``, ``data`` and ``end`` would do for each cell. All its plain cells stand alike."""
        tags, plain = self.tags, {} if self._link else self._plain_cells
        unwritten: list[str] = []
        size = self._text.tell()
        for cell in cells_of(run):
            start_tag, _, text = cell.partition(">")
            if (known := plain.get(start_tag)) is None:
                self.data("".join(unwritten))
                unwritten.clear()
                self._read_cell_with_care(start_tag, text)
                size = self._text.tell()
                continue
            tag = _new(MarkedTag)
            gap, tag.signatures = known
            tag.content = self.content
            tag.index = len(tags)
            tag.element = "td"
            tag.depth = self._depth
            tag.hidden = self._hidden
            tag.schema_org = self._schema_org
            tag.position = self._position
            tag.start = size = size + len(gap) if gap else size
            tag.end = size = size + len(text)
            size += 1
            unwritten += gap, text, " "
            tag.first_link = tag.end_link = self._link_count
            tag.has_hidden_parts = False
            tag.extras = None
            tags.append(tag)
        self.data("".join(unwritten))
        if len(tags) > self.max_tags:
            raise TooManyTagsError(f"over {self.max_tags:,} marked tags")

    def _read_cell_with_care(self, start_tag: str, text: str) -> None:
        gap, attributes = start_tag.partition("<")[0], attributes_of(start_tag)
        self.data(gap)
        self.start("td", attributes)
        self.data(text)
        self.end("td")
        if (signatures := self._signatures.get(attributes[ATTRIBUTE])) and self._is_ordinary("td", attributes):
            self._plain_cells[start_tag] = gap, signatures

    def _mark(self, element: str, signatures: tuple[str, ...]) -> MarkedTag:
        tag = _new(MarkedTag)  # Calling the class would cost a tenth of the whole reading.
        tag.content = self.content
        tag.index = index = len(self.tags)
        tag.signatures = signatures
        tag.element = element
        tag.depth = self._depth
        tag.hidden = self._hidden
        tag.schema_org = self._schema_org
        tag.position = self._position
        tag.start = self._text.tell()
        tag.first_link = self._link_count
        tag.extras = None
        if index >= self.max_tags:
            raise TooManyTagsError(f"over {self.max_tags:,} marked tags")
        self.tags.append(tag)
        self.parsed_tags.append(tag)
        self._depth += 1
        return tag

    def _is_ordinary(self, element: str, attributes: Mapping[str, str]) -> bool:
        if not self._inert.issuperset(attributes):
            if any(name in _SPECIAL_ATTRIBUTES or _resembles_itemprop(name) for name in attributes):
                return False
            self._inert.update(attributes)
        looks = attributes.get("class"), attributes.get("style")
        if looks not in self._shown:
            if is_hidden(element, attributes) or is_raised(element, looks[1]):
                return False
            self._shown.add(looks)
            self.content.varies_by_screen |= depends_on_screen(looks[0] or "")
        return True

    def _start_link(self, attributes: Mapping[str, str]) -> None:
        if self._link or ATTRIBUTE in attributes or "href" not in attributes or not self._is_ordinary("a", attributes):
            return self._start_with_care("a", attributes)
        self._link = self._add_link(attributes)
        return self._open.append(self._link)

    def _add_link(self, attributes: Mapping[str, str]) -> Link:
        start = self._text.tell()
        self.content.links.append(link := Link(_shared(attributes["href"]), start, start, attributes.get("rel", "")))
        self._link_count += 1
        return link

    def _start_with_care(self, element: str, attributes: Mapping[str, str]) -> None:
        state = (self._hidden, self._schema_org, self._position, self._link)
        if element not in INLINE_ELEMENTS:
            self._part_blocks()
        hidden_range = None
        if is_hidden(element, attributes):
            self._hidden = True
            self.content.hidden.append(hidden_range := [self._text.tell(), 0])
            self._tags_before_hidden = len(self.tags)
        if "schema.org" in attributes.get("itemtype", "") or "data-vocabulary" in attributes.get("itemtype", ""):
            self._schema_org = True
        self._follow_tables(element, attributes)
        tag = self._mark_with_care(element, attributes)
        if element in ("a", "area"):
            if "href" in attributes:
                self._link = self._add_link(attributes)
        else:
            self._note_navigation(element, attributes, tag)
        raised_in = self._line_start if is_raised(element, attributes.get("style")) else None
        self._open.append((tag, state, hidden_range, self._text.tell(), raised_in))

    def _end_with_care(self, element: str, frame: _Frame) -> MarkedTag | None:
        tag, (self._hidden, self._schema_org, cell, link), hidden_range, start, raised_in = frame
        if raised_in is not None:
            self.raised.append(RaisedRange(start, self._text.tell(), raised_in))
        if element in CODE_ELEMENTS:
            self._text.truncate(self._text.seek(start))
        elif element in ("title", "h1"):
            self.headings.append((start, self._text.tell()))
        if self._link is not link and self._link:
            self._link.end = self._text.tell()
        self._link = link
        if element == "table" or (element in ("td", "th") and self._position):
            self._position = cell
        elif element in _ROW_GROUPS:
            self._end_row_group()
        if hidden_range:
            hidden_range[1] = self._text.tell()
        return tag

    def _follow_tables(self, element: str, attributes: Mapping[str, str]) -> None:
        if element == "table":
            self._tables += 1
            self._position = TablePosition(self._tables, 0, 1)
            self.content.varies_by_screen |= depends_on_screen(attributes.get("class", ""))
        elif element in _ROW_GROUPS:
            self._end_row_group()
        elif self._position and "rowspan" in attributes and element in ("td", "th"):
            self._position = TablePosition(self._position.table, self._position.row, row_span(attributes["rowspan"]))

    def _end_row_group(self) -> None:
        """No cell spans out of its group of rows, so the next group is numbered out of reach."""
        if self._position:
            self._position = TablePosition(self._position.table, self._position.row + MAX_ROWSPAN, 1)

    def _mark_with_care(self, element: str, attributes: Mapping[str, str]) -> MarkedTag | None:
        if ATTRIBUTE in attributes:
            value = attributes[ATTRIBUTE]
            signatures = tuple(dict.fromkeys(filter(None, _HTML_SPACE.split(value))))
            if len(signatures) > MAX_NAMES_IN_ATTRIBUTE:
                raise TooManyTagsError(f"over {MAX_NAMES_IN_ATTRIBUTE:,} names in one attribute")
            tag = self._mark(element, signatures)
            if value and not skeleton(value):
                # An unquoted `itemprop=” fio”` ends at the space, and the name becomes the next attribute.
                following = list(attributes)[list(attributes).index(ATTRIBUTE) + 1 :]
                tag.extras = TagExtras(miswritten=(ATTRIBUTE, " ".join([value, *following[:1]])))
            elif not words("markup.breadcrumb_tags").isdisjoint(signatures):
                self._schema_org = True
            else:
                self._signatures[value] = signatures
        elif attribute := next(filter(_resembles_itemprop, attributes), None):
            self.misspelt_attributes.add(attribute)
            tag = self._mark(element, ())
            tag.extras = TagExtras(miswritten=(attribute, attributes[attribute][:1000]))
        else:
            return None
        value = attributes.get("content") or attributes.get("alt") or attributes.get("datetime") or ""
        href = self._link.href if self._link else attributes.get("src")
        if value or href:
            tag.extras = TagExtras(one_line(value), href, tag.extras.miswritten if tag.extras else None)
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
                self._add_link(attributes)
        elif element in ("iframe", "frame") and attributes.get("src"):
            self.frames.append(attributes["src"])


@lru_cache(maxsize=4096)
def _resembles_itemprop(attribute: str) -> bool:
    return attribute != ATTRIBUTE and OSA.distance(skeleton(attribute), ATTRIBUTE, score_cutoff=2) <= 2
