"""Telling when two addresses gave one page, as on a site that answers every address with its home page."""

import re
from urllib.parse import unquote

from eduscrape.catalogue.addresses import page_key, without_look_parameters
from eduscrape.catalogue.phrases import fold, pattern
from eduscrape.crawling.fetching.evidence import links_into_site
from eduscrape.markup.page import Page


def is_home_address(url: str, home_url: str) -> bool:
    return page_key(without_look_parameters(url)) == page_key(without_look_parameters(home_url))


def are_same_page(first: Page, second: Page) -> bool:
    """Return whether they differ only in a clock, a counter or the address that is echoed in them."""
    echoes = set(fold(unquote(f"{first.url} {second.url}")).split())
    if _heading_words(first, echoes) != _heading_words(second, echoes):
        return False
    one, other = _words(first) - echoes, _words(second) - echoes
    return len(one ^ other) <= len(one | other) // 100


def is_parking_page(home: Page, unknown_address: Page) -> bool:
    """Return whether every address gives one page that leads nowhere and does not speak as an institution."""
    if not are_same_page(home, unknown_address) or links_into_site(home):
        return False
    prose = re.sub(r"\S+\.\w{2,}\S*", " ", home.content.all_text())  # Such a page often names the domain.
    return not pattern("disguises.own_site").search(fold(prose))


def _heading_words(page: Page, left_out: set[str]) -> list[str]:
    return [word for word in fold(" ".join(page.headings)).split() if word not in left_out]


def _words(page: Page) -> set[str]:
    return {word for word in fold(page.content.text).split() if word.isalpha()}
