"""Whether a page is marked up. Having an ``itemprop`` is not enough: breadcrumbs and ``copy`` are everywhere."""

from collections.abc import Container

from eduscrape.catalogue.phrases import words
from eduscrape.markup.page import MarkedTag, Page


def is_furniture(tag: MarkedTag, name: str) -> bool:
    return name in words("markup.furniture_tags") or (tag.schema_org and name in words("markup.schema_org_tags"))


def has_markup(page: Page, names: Container[str]) -> bool:
    return any(name in names and not is_furniture(tag, name) for tag in page.tags for name in tag.signatures)
