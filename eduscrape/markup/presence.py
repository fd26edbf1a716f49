"""Whether a page is marked up. Having an ``itemprop`` is not enough: breadcrumbs and ``copy`` are everywhere."""

from collections.abc import Container

from eduscrape.catalogue.phrases import words
from eduscrape.markup.page import MarkedTag, Page


def is_furniture(tag: MarkedTag, name: str) -> bool:
    """Return whether the name belongs to the site's template, as breadcrumbs do, and so says nothing of the page."""
    return name in words("markup.furniture_tags") or (tag.schema_org and name in words("markup.schema_org_tags"))


def has_markup(page: Page, names: Container[str]) -> bool:
    """Return whether the page has a tag with one of these names, apart from its furniture."""
    for tag in page.tags:
        for name in tag.signatures:
            if name in names and not is_furniture(tag, name):
                return True
    return False
