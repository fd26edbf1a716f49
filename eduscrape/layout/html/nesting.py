"""HTML's nesting rules, for code that must know them where no parser can be asked.

Neither of our parsers tells where an element stands in the source, and libxml2 nests some markup otherwise than a
browser does. Where a browser's tree is all that is needed, ask lexbor.
"""

HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
TABLE_CELLS = frozenset({"td", "th"})
ROW_GROUPS = frozenset({"thead", "tbody", "tfoot"})
LISTS = frozenset({"ul", "ol", "dl"})

#: Elements that have no content and no end tag.
VOID_ELEMENTS = frozenset(
    {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
)

#: The common elements in which a ``<div>`` may stand.
MAY_HOLD_DIV = frozenset(
    {"div", "section", "article", "main", "body", "td", "th", "li", "dd", "blockquote", "details", "center", "form"}
)

#: The blocks that cannot stand in a paragraph, and so end it.
NEVER_IN_PARAGRAPH = HEADINGS | LISTS | {"blockquote", "center", "div", "p", "pre", "section", "table"}

#: For each element whose end tag may be left out, the start tags that end it.
IMPLIED_ENDS = {
    "p": NEVER_IN_PARAGRAPH | {"li"},
    "li": frozenset({"li"}),
    "dt": frozenset({"dt", "dd"}),
    "dd": frozenset({"dt", "dd"}),
    "td": TABLE_CELLS | {"tr", "tbody", "tfoot"},
    "th": TABLE_CELLS | {"tr", "tbody", "tfoot"},
    "tr": frozenset({"tr", "tbody", "tfoot"}),
}

#: For each item of a list or a table, the elements beyond which its start tag ends no open item.
ITEM_SCOPES = {
    "li": frozenset({"ul", "ol", "menu", "table"}),
    "dt": frozenset({"dl", "table"}),
    "dd": frozenset({"dl", "table"}),
    "td": frozenset({"tr", "table"}),
    "th": frozenset({"tr", "table"}),
    "tr": frozenset({"table"}),
}

#: libxml2 may end one of these elements at the start of one of these blocks, where a browser keeps it open.
ENDED_EARLY_BY_LIBXML2 = HEADINGS | {"a", "address", "b", "big", "font", "i", "pre", "s", "small", "strike", "tt", "u"}
BLOCKS_THAT_END_EARLY = frozenset({"center", "dd", "dl", "dt", "fieldset", "form", "li", "p", "table", "ul"})


def is_ended_by(element: str, start_tag: str) -> bool:
    """Return whether a start tag ends this element, if it is the innermost that is open."""
    return start_tag in IMPLIED_ENDS.get(element, ())


def are_like_items(one: str, other: str) -> bool:
    """Return whether the two follow each other in one list or row, as ``td`` and ``th`` do, and never nest."""
    return is_ended_by(one, other) and is_ended_by(other, one)
