"""Under ``links=site`` or ``links=all``: finding a section's links to documents, and trying each of them."""

import asyncio
from collections.abc import Iterable

from eduscrape.audit.checks.broken_links import LinkResult
from eduscrape.audit.context import AuditContext
from eduscrape.audit.section_pages import SectionPages
from eduscrape.audit.unmarked_pages import learn_pages
from eduscrape.catalogue.model import Catalogue, Section
from eduscrape.catalogue.profiles import Profile
from eduscrape.crawling.fetching.link_check import check_link
from eduscrape.crawling.fetching.visit import Visit
from eduscrape.extract.learned import Learned
from eduscrape.extract.marks import read_marks
from eduscrape.layout.frame import Template
from eduscrape.markup.tree import build_tree


def read_items(
    pages: SectionPages, section: Section, catalogue: Catalogue, profile: Profile, template: Template
) -> tuple[AuditContext, Learned]:
    """The values as the pipelines will read them, so that links are found by the audit's own rule."""
    context = AuditContext(section, catalogue, profile, pages, read_marks(build_tree(pages.read), section, catalogue))
    return context.shown, learn_pages(context, template)


async def check_document_links(visit: Visit, urls: Iterable[str], *, any_host: bool) -> dict[str, LinkResult]:
    waiting = (url for url in urls if any_host or visit.scope.contains(url))
    results: dict[str, LinkResult] = {}

    async def check_waiting() -> None:
        for url in waiting:
            results[url] = await check_link(visit, url, any_host=any_host)

    workers = visit.crawler.settings.getint("CONCURRENT_REQUESTS_PER_DOMAIN")
    await asyncio.gather(*(check_waiting() for _ in range(workers)))
    return results
