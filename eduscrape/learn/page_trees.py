"""The trees of a page: the one that parsel gives, and a mended one where that has lost records."""

from dataclasses import dataclass

from eduscrape.files.decoding import decode
from eduscrape.layout.html.parsing import UnreadablePageError, parse_dom, parser_input
from eduscrape.learn.dom import Element
from eduscrape.learn.open_tags import mended_tree


@dataclass(frozen=True)
class PageTrees:
    #: None if the page nests too deep.
    plain: Element | None
    #: The same as the plain one, unless tags were left open.
    mended: Element

    @property
    def plain_if_any(self) -> Element:
        return self.mended if self.plain is None else self.plain


def read_trees(page: str | bytes) -> PageTrees:
    source = parser_input(decode(page).utf_8 if isinstance(page, bytes) else page)
    try:
        plain = parse_dom(source).root
    except UnreadablePageError:
        if (mended := mended_tree(source, None)) is None:
            raise
        return PageTrees(None, mended)
    mended = mended_tree(source, plain)
    return PageTrees(plain, plain if mended is None else mended)
