"""Marked values that are there for the robot alone: a visitor sees neither them nor a copy of them."""

from collections.abc import Iterator

from eduscrape.audit.context import AuditContext
from eduscrape.audit.section_pages import Fetched
from eduscrape.extract.values import CREDITED, State, Value
from eduscrape.layout.cells import Cell
from eduscrape.layout.frame import without
from eduscrape.layout.html.looks import is_hidden_block
from eduscrape.markup.page import ATTRIBUTE, MarkedTag

_COMPARED_TEXT = 80


def concealed_marks(context: AuditContext) -> set[Cell]:
    """Return the tags of the stand-alone values and the rows that are hidden, and that no control shows."""
    hidden = list(_hidden_tags(context))
    concealed: set[Cell] = set()
    for fetched in context.pages.fetched:
        on_page = [(tag, value) for tag, value in hidden if fetched.page and tag.content is fetched.page.content]
        if on_page:
            text, hrefs = _what_visitors_see(fetched)
            for tag, value in on_page:
                if hrefs.isdisjoint(value.hrefs) and not _is_in(value, text):
                    concealed.add(tag)
    return concealed


def tags_shown_on_demand(fetched: Fetched) -> set[str]:
    """Return the names that the page has in hidden blocks, if a tab or a button shows every one of those blocks."""
    if not (layout := fetched.layout()):
        return set()
    concealed = set(fetched.concealed(layout))
    opened: set[str] = set()
    closed: set[str] = set()
    for block in layout.blocks:
        names = (block.attributes.get(ATTRIBUTE) or "").split()
        if names and any(map(is_hidden_block, block.ancestors())):
            is_opened = concealed.isdisjoint(block.ancestors())
            (opened if is_opened else closed).update(names)
    return opened - closed


def _hidden_tags(context: AuditContext) -> Iterator[tuple[MarkedTag, Value]]:
    """Yield each hidden tag with the value by which to look for it."""
    for values in context.marks.standalone.values():
        yield from ((value.cell, value) for value in values if value.is_hidden and value.state in CREDITED)
    for kind in context.section.rows:
        for row in context.marks.all_rows(kind):
            if row.cell.hidden and row.fields:
                values = [value for values in row.fields.values() for value in values]
                yield row.cell, next((value for value in values if value.state is State.FILLED), values[0])


def _what_visitors_see(fetched: Fetched) -> tuple[str, set[str]]:
    """Return the page's text without white space, and its links."""
    layout = fetched.layout()
    visible = without([layout.blocks[0]], fetched.concealed(layout)) if layout else []
    text = "".join(word for cell in visible for word in cell.text.split())
    return text, {href for cell in visible for href in cell.hrefs}


def _is_in(value: Value, text: str) -> bool:
    if value.hrefs and value.entry.kind == "document":  # Its title is no document.
        return False
    return "".join(value.text.split())[:_COMPARED_TEXT] in text
