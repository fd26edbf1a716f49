"""Which system a site is made with, since that decides how tags can be put on it and kept there."""

import re
from collections import Counter
from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser

from eduscrape.catalogue.phrases import phrase
from eduscrape.fix.site_pages import FetchedSite
from eduscrape.layout.html.parsing import without_runaway_formatting

WORDPRESS = "WordPress"


def system_of(html: bytes | str) -> str | None:
    """Return the name of the system that made a page, such as «WordPress» or «Joomla», or None if it is not known."""
    text = html if isinstance(html, str) else html.decode(errors="replace")
    facts = list(_facts(LexborHTMLParser(without_runaway_formatting(text.encode(errors="replace")))))
    for name, signs in phrase("systems.signs").items():
        if any(re.search(sign, fact) for sign in signs for fact in facts):
            return str(name)
    return None


def site_system(site: FetchedSite) -> str | None:
    """Return the system that made most of the pages, of those whose system is known."""
    names = Counter(filter(None, (system_of(file.source.utf_8) for file in site.files.values())))
    return max(names, key=names.__getitem__, default=None)


def _facts(tree: LexborHTMLParser) -> Iterator[str]:
    """Yield a line for each thing that the page loads or says of itself. Its text and its links say nothing."""
    for meta in tree.css("meta[name=generator i]"):
        yield f"generator {meta.attributes.get('content') or ''}".lower()
    for node in tree.css("link[rel][href], script[src]"):
        kind = node.attributes.get("rel") or node.tag
        address = node.attributes.get("href") or node.attributes.get("src") or ""
        yield f"{kind} {address}".lower()
