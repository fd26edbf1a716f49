"""Every place outside the standard addresses where a section may be, in one list by score."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from eduscrape.catalogue.addresses import page_key
from eduscrape.catalogue.phrases import phrase
from eduscrape.crawling.fetching.attempt import Attempt
from eduscrape.crawling.sections.menus import LONGEST_TEASER, MenuLink, says_nothing
from eduscrape.crawling.sections.naming import ABOUT, ANNEX, ANY
from eduscrape.crawling.sections.panels import is_scripted
from eduscrape.crawling.sections.parts import Range
from eduscrape.crawling.sections.scoring import FOUND, FULL_MENU, WORTH_READING, Features, score
from eduscrape.crawling.sections.site_map import MenuPage, SiteMap

# How many pages are read for one section by their names, and for the whole site by their company alone.
_MOST_NAMED_LINKS, _MOST_UNEXPLAINED_LINKS = 3, 6


@dataclass
class Candidate:
    features: Features
    #: A link to follow, or else a part of a page that has been read, or else an address to try.
    link: MenuLink | None = None
    part: Attempt | None = None
    url: str = ""

    @property
    def score(self) -> float:
        return score(self.features)


def rank_candidates(section_id: str, site_map: SiteMap) -> list[Candidate]:
    """Return the candidates that are worth reading, the best first."""
    links = [link for link in site_map.links if link.target == section_id]
    candidates = [*_linked(section_id, links, site_map), *_parts(section_id, links, site_map)]
    is_listed = any(link.menu_size >= FULL_MENU and link.quality > ANNEX for link in links)
    has_present_name = any(link.quality != ANNEX for link in links)
    for candidate in candidates:
        features = candidate.features
        is_in_list = features.get("company") and not features.get("teaser")
        is_rival = features.get("named") and (candidate.link or is_in_list)
        features["listed_elsewhere"] = is_listed and not is_rival
        features["superseded"] = has_present_name and features.get("former", 0)

    linked = {page_key(link.url) for link in links}
    for url in site_map.platform_addresses.get(section_id, ()):
        if page_key(url) not in linked:
            candidates.append(Candidate({"platform": 1}, url=url))
    candidates.sort(key=lambda candidate: candidate.score, reverse=True)
    return [candidate for candidate in candidates if candidate.score >= WORTH_READING]


def _linked(section_id: str, links: Sequence[MenuLink], site_map: SiteMap) -> Iterator[Candidate]:
    own = (section_id, ABOUT, phrase("section_names.once_joined").get(section_id))
    likely = [link for link in site_map.links if link.score >= FOUND]
    explained = {page_key(link.url) for link in likely if link.target != ABOUT}
    taken = {page_key(link.url) for link in likely if link.target not in own}
    named = _one_for_each_page(links)[:_MOST_NAMED_LINKS]
    unexplained = [link for link in site_map.links if link.target == ANY and page_key(link.url) not in explained]
    for link in _one_for_each_page([*named, *_one_for_each_page(unexplained)[:_MOST_UNEXPLAINED_LINKS]]):
        features = link.features | {
            "outside_list": site_map.has_list and not link.features["company"],
            "other_sections": link.score < FOUND and page_key(link.url) in taken,
        }
        yield Candidate(features, link=link)


def _one_for_each_page(links: Sequence[MenuLink]) -> list[MenuLink]:
    by_page: dict[str, MenuLink] = {}
    for link in links:
        by_page.setdefault(page_key(link.url), link)
    return list(by_page.values())


def _parts(section_id: str, links: Sequence[MenuLink], site_map: SiteMap) -> Iterator[Candidate]:
    about_pages = [site_map.page_at(link.url) for link in site_map.links if link.target == ABOUT]
    for page in sorted(site_map.pages, key=lambda page: not page.is_index):
        is_outside = site_map.has_list and not page.is_index and not page.parts.size
        for part in page.parts.candidates:
            if part.target in (section_id, ANY) and not _is_dead_card(page, part.ranges):
                features = {"outside_list": is_outside, "teaser": _is_teaser(page, part.ranges, links)}
                yield _part(page, part.ranges, part.features | features)
        if page.parts.untitled and section_id in phrase("navigation.untitled_sections"):
            yield _part(page, page.parts.untitled, {"untitled": 1})
        elif page.parts.lead_in and page in about_pages and section_id == phrase("navigation.about_section"):
            yield _part(page, page.parts.lead_in, {"about_page": 1})


def _part(page: MenuPage, ranges: list[Range], features: Features) -> Candidate:
    return Candidate(features, part=replace(page.fetched, via="part", parts=ranges))


def _is_dead_card(page: MenuPage, ranges: Sequence[Range]) -> bool:
    """Return whether a part is only a title and a «Перейти» that leads nowhere, which is an entry of a menu."""
    layout = page.layout
    if not layout or len(ranges) > 1:
        return False
    lines = list(islice(layout.lines(*ranges[0]), 3))
    if len(lines) != 2 or not says_nothing(lines[1].text):
        return False
    button = layout.own_block(lines[1])
    if button is None or button.element != "a" or is_scripted([button]):
        return False
    return button.get("href") in ("", "#")


def _is_teaser(page: MenuPage, ranges: Sequence[Range], links: Sequence[MenuLink]) -> bool:
    """Return whether a part only announces a page of its own."""
    layout = page.layout
    if not layout or sum(end - start for start, end in ranges) > LONGEST_TEASER:
        return False
    inside = {layout.absolute(link.href) for start, end in ranges for link in layout.links_in(start, end)}
    return any(link.url in inside and page_key(link.url) != page_key(layout.url) for link in links)
