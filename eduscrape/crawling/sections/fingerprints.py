"""Telling when a pager shows again what it has already shown."""

from eduscrape.markup.page import Page
from eduscrape.markup.presence import is_furniture


def fingerprint(page: Page, *, by_tags: bool) -> int:
    """Equal for pages with the same values, whatever their order and the numbering of their rows."""
    if not by_tags:
        return hash(_text_outside_links(page))
    depths = [tag.depth for tag in page.tags[1:]]
    values = [
        # An enclosing tag's text is only that of its parts, plus things such as a row number.
        (tag.signatures, "" if next_depth > tag.depth else tag.text)
        for tag, next_depth in zip(page.tags, [*depths, 0], strict=False)
        if not all(is_furniture(tag, name) for name in tag.signatures)
    ]
    return hash(tuple(sorted(values)))


def _text_outside_links(page: Page) -> tuple[str, ...]:
    """Without numbers and short links, since the pager itself differs from one page to the next."""
    parts, position = [], 0
    for link in page.content.links:
        if link.start >= position and len(page.content.text[link.start : link.end].split()) < 2:
            parts.append(page.content.text[position : link.start])
            position = link.end
    words = " ".join([*parts, page.content.text[position:]]).split()
    return tuple(word for word in words if not word.isdecimal())
