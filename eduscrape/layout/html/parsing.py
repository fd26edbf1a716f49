"""Input for the parsers. libxml2 nests the marked tags. lexbor nests as a browser does, and has no say in counts."""

import re
from typing import Any

from lxml import etree
from parsel import Selector

from eduscrape.exceptions import EduscrapeError
from eduscrape.layout.html.plain_markup import plain_markup
from eduscrape.layout.html.stand_ins import RestoringTarget, StandIns
from eduscrape.layout.html.visibility import FORMATTING_ELEMENTS

_LONE_CARRIAGE_RETURN = re.compile(rb"\r(?!\n)")
_FORMATTING_TAG = re.compile(rb"<(/?)(?:%s)[\s>/]" % "|".join(sorted(FORMATTING_ELEMENTS)).encode(), re.IGNORECASE)
_MAX_LEFT_OPEN = 500
_STANDARD_TOKENIZER_SINCE = (2, 14)


class UnreadablePageError(EduscrapeError):
    """Raised when the parser gave up before the end of a page."""


class TooManyTagsError(UnreadablePageError):
    """Raised when a page has more marked tags than the limit."""


def parser_input(page: str | bytes) -> bytes:
    """Return UTF-8 in which every line ends in a line feed. lxml refuses a string that has an XML declaration."""
    if isinstance(page, str):
        page = page.encode("utf-8", "replace")
    return _LONE_CARRIAGE_RETURN.sub(b"\n", page.replace(b"\0", b""))


def without_runaway_formatting(source: bytes) -> bytes:
    """Return the source, with its formatting start tags as comments of the same length if hundreds are left open.

    An HTML5 parser reopens each unclosed ``<font>`` in every later block, which takes quadratic time and memory.
    """
    left_open = 0
    for slash in _FORMATTING_TAG.findall(source):
        left_open = max(0, left_open - 1) if slash else left_open + 1
        if left_open > _MAX_LEFT_OPEN:
            return _FORMATTING_TAG.sub(lambda tag: tag[0] if tag[1] else b"<?" + tag[0][2:], source)
    return source


def feed_target(source: bytes, target: Any) -> None:
    if etree.LIBXML_VERSION < _STANDARD_TOKENIZER_SINCE:
        stand_ins = StandIns()
        source, target = plain_markup(source, stand_ins), RestoringTarget(target, stand_ins)
    parser = etree.HTMLParser(target=target, encoding="utf-8", huge_tree=True)
    etree.fromstring(source or b" ", parser)
    _raise_if_cut_short(parser)


def parse_dom(page: str | bytes) -> Selector:
    """Return a DOM of text or UTF-8, for XPath. What stands after ``</html>`` is moved in."""
    source = parser_input(page)
    if etree.LIBXML_VERSION < _STANDARD_TOKENIZER_SINCE:
        stand_ins = StandIns()
        root = _parse_root(plain_markup(source, stand_ins))
        stand_ins.restore_in_dom(root)
    else:
        root = _parse_root(source)
    return Selector(root=root, type="html")


def _parse_root(source: bytes) -> etree._Element:
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True)
    root = etree.fromstring(source or b"<html>", parser)
    _raise_if_cut_short(parser)
    if root is None:
        root = etree.Element("html")
    root.extend([sibling for sibling in root.itersiblings() if isinstance(sibling.tag, str)])
    return root


def _raise_if_cut_short(parser: Any) -> None:
    for error in parser.error_log.filter_from_fatals():
        raise UnreadablePageError(f"line {error.line}: {error.message}")
