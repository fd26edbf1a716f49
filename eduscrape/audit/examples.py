"""Showing where a tag is."""

from eduscrape.audit.record_parts import Example
from eduscrape.layout.cells import Cell
from eduscrape.layout.html.nesting import VOID_ELEMENTS
from eduscrape.markup.page import ATTRIBUTE, MarkedTag

_SHOWN_TEXT = 120
_SEARCHED_TEXT = 4000


def example_of(tag: MarkedTag) -> Example:
    """Return a tag's place, and a snippet rebuilt from its element, mark, first link and the start of its text."""
    content, extras = tag.content, tag.extras
    attribute, value = extras.miswritten if extras and extras.miswritten else (ATTRIBUTE, " ".join(tag.signatures))
    opening = f'{tag.element} {attribute}="{shortened(value)}"'
    text = shortened(content.all_text(tag.start, min(tag.end, tag.start + _SEARCHED_TEXT)))
    if tag.first_link < tag.end_link:
        link = content.links[tag.first_link]
        href = f'href="{shortened(link.href)}"'
        link_text = content.all_text(link.start, min(link.end, link.start + _SEARCHED_TEXT))
        if tag.element in ("a", "link"):
            opening = f"{opening} {href}"
        elif link_text[:_SHOWN_TEXT] == text[:_SHOWN_TEXT]:
            text = f"<a {href}>{text}</a>"
    snippet = f"<{opening}>" if tag.element in VOID_ELEMENTS else f"<{opening}>{text}</{tag.element}>"
    return {"url": content.url, "line": tag.line, "snippet": snippet}


def page_example(url: str, snippet: str | None = None) -> Example:
    return {"url": url, "line": None, "snippet": snippet}


def place_example(place: Cell | Example) -> Example:
    if isinstance(place, Cell):
        return {"url": place.content.url, "line": place.line, "snippet": shortened(place.text)}
    return place


def shortened(text: str, length: int = _SHOWN_TEXT) -> str:
    return text if len(text) <= length else f"{text[:length]}…"
