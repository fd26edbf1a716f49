"""One HTML file that the user gave as a section's page. Nothing that it links to is read."""

from dataclasses import replace
from urllib.parse import quote

from eduscrape.audit.outcomes import Outcome
from eduscrape.audit.section_pages import SectionPages
from eduscrape.catalogue.model import Section
from eduscrape.crawling.browser.drawn_pages import fetch_drawn
from eduscrape.crawling.fetching.attempt import Attempt
from eduscrape.crawling.sections.finder import SectionFinder


class SinglePageFinder(SectionFinder):
    async def find(self, section: Section) -> Attempt:
        site = self.visit.site
        url = f"{site.bases[0]}/{quote(site.page or '')}"
        return await fetch_drawn(self.visit, url, self.expected(section.menu_names))


def without_additional_pages(pages: SectionPages, section: Section) -> SectionPages:
    """Score the page alone. Its additional pages become unread sub-pages, on which any item may be published."""
    own, *others = pages.fetched
    unread = [
        other for other in others if other.outcome in (Outcome.NOT_FOLLOWED, Outcome.OFFSITE, Outcome.SECTION_LIMIT)
    ]
    tags = tuple(entry.tag for entry in section.entries.values() if entry.parent is None)
    moved = [replace(other, via="subpage", outcome=Outcome.NOT_FOLLOWED, named_tags=tags) for other in unread]
    kept = [other for other in others if other not in unread]
    drawn = pages.drawn and pages.drawn[:1]
    return replace(pages, fetched=[own, *kept], drawn=drawn, subpages=[*moved, *pages.subpages])
