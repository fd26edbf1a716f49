"""Finding a section by the text of a link to it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz.distance import OSA

from eduscrape.catalogue.phrases import fold
from eduscrape.files.urls import is_web_url, names_a_document
from eduscrape.layout.html.parsing import parse_dom
from eduscrape.markup.page import Content

_NUMBERING = re.compile(r"^(\d+ )+")
_LONGEST_TITLE = 200
# A title with words added counts only among other sections' links: «Основные сведения о ЕГЭ» is no section.
_EXTENDED_TITLE = 0.5
_NEIGHBOURHOOD, _ENOUGH_NEIGHBOURS = 6, 3


@dataclass(frozen=True)
class MenuLink:
    url: str
    #: What the text names: a key of the titles that were sought.
    target: str
    #: Whether links to other targets stand near it, as they do in the menu of the sections.
    in_menu: bool
    quality: float


def find_menu_links(html: bytes, content: Content, titles: Mapping[str, Sequence[str]]) -> list[MenuLink]:
    """The links whose text is one of ``titles``, in document order."""
    links = []
    for anchor in parse_dom(html).xpath("//a[@href] | //area[@href]"):
        text = " ".join(anchor.root.itertext()).strip() or anchor.xpath("string(@title | @alt | .//img/@alt)").get("")
        joined = "".join(anchor.root.itertext())
        matches = _best_targets(text, titles) or (_best_targets(joined, titles) if joined.strip() != text else {})
        links.append((anchor.attrib["href"].strip(), matches))

    found = []
    for position, (href, matches) in enumerate(links):
        url = content.absolute(href) if matches and href not in ("", "#") else None
        if not url or not is_web_url(url) or names_a_document(url):
            continue
        nearby = links[max(0, position - _NEIGHBOURHOOD) : position + _NEIGHBOURHOOD + 1]
        in_menu = len({target for _, named in nearby for target in named}) >= _ENOUGH_NEIGHBOURS
        for target, quality in matches.items():
            if in_menu or quality > _EXTENDED_TITLE:
                found.append(MenuLink(url, target, in_menu, quality))
    return found


def title_quality(text: str, titles: Iterable[str]) -> float:
    """From 1 for the first title itself, down through later titles and typos, to 0 for no match."""
    if len(text) > 2 * _LONGEST_TITLE:
        return 0.0
    text = _NUMBERING.sub("", fold(text))
    return max((_similarity(text, _folded(title)) - rank / 1000 for rank, title in enumerate(titles)), default=0.0)


def _best_targets(text: str, titles: Mapping[str, Sequence[str]]) -> dict[str, float]:
    qualities = {target: title_quality(text, names) for target, names in titles.items()}
    best = max(qualities.values())
    # A joint title such as «Руководство. Педагогический состав» names two sections about equally well.
    return {target: quality for target, quality in qualities.items() if quality > 0 and quality > best - 0.02}


_folded = lru_cache(maxsize=1024)(fold)


def _similarity(text: str, title: str) -> float:
    allowed = len(title) // 8
    typos = OSA.distance(text, title, score_cutoff=allowed)
    # In a single word the ending is grammar, not a typo: «Преподавателю» is not «Преподаватели».
    if typos <= allowed and (" " in title or text[-1:] == title[-1:]):
        return 1 - typos / len(title)
    return _EXTENDED_TITLE if " " in title and text.startswith(f"{title} ") else 0.0
