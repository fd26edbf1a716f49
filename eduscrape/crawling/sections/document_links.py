"""Trying the links by which a site gives its items: a sample of them, or all."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence

from eduscrape.audit.item_links import DOCUMENT_KINDS, NOT_TRIED, LinkResult
from eduscrape.audit.outcomes import Outcome
from eduscrape.catalogue.model import Section
from eduscrape.crawling.fetching.link_check import check_link
from eduscrape.crawling.fetching.visit import Visit

_TRIES_FOR_AN_ITEM, _TRIES_FOR_A_SITE = 3, 60


async def check_document_links(visit: Visit, urls: Iterable[str], *, any_host: bool) -> dict[str, LinkResult]:
    """The result of each link that the visit may ask for."""
    waiting = (url for url in dict.fromkeys(urls) if any_host or visit.scope.contains(url))
    results: dict[str, LinkResult] = {}

    async def check_waiting() -> None:
        for url in waiting:
            results[url] = await check_link(visit, url, any_host=any_host)

    workers = visit.crawler.settings.getint("CONCURRENT_REQUESTS_PER_DOMAIN")
    await asyncio.gather(*(check_waiting() for _ in range(workers)))
    return results


class LinkSample:
    """A site's sample of links, taken section by section within one limit."""

    def __init__(self, visit: Visit, sections: Iterable[Section]) -> None:
        self._visit = visit
        self._results: dict[str, LinkResult] = {}
        #: A try is kept for each document of the sections to come, so that dead links here cannot use them up.
        self._kept_for = {
            section: sum(entry.kind in DOCUMENT_KINDS and not entry.optional for entry in section.entries.values())
            for section in sections
        }

    async def take(self, section: Section, items: Iterable[Sequence[str]]) -> dict[str, LinkResult]:
        """The results of trying each item's links until one answers."""
        del self._kept_for[section]
        own_links = [[url for url in urls if self._visit.scope.contains(url)] for urls in items]
        for turn in range(_TRIES_FOR_AN_ITEM):
            tries_left = _TRIES_FOR_A_SITE - len(self._results) - (sum(self._kept_for.values()) if turn else 0)
            untried = dict.fromkeys(filter(None, (_next_to_try(urls, self._results) for urls in own_links)))
            self._results |= await check_document_links(
                self._visit, list(untried)[: max(0, tries_left)], any_host=False
            )
        found: dict[str, LinkResult] = {}
        for urls in own_links:
            if self._is_in_doubt(urls):
                found |= dict.fromkeys(urls, NOT_TRIED)
        return found | {url: self._results[url] for urls in own_links for url in urls if url in self._results}

    def _is_in_doubt(self, urls: Sequence[str]) -> bool:
        """Whether all that was tried of an item is dead. If none was, any dead link of the site will do."""
        tried = [self._results[url] for url in urls if url in self._results]
        if tried:
            return all(result.is_broken for result in tried)
        return any(result.is_broken for result in self._results.values())


def _next_to_try(urls: Sequence[str], results: Mapping[str, LinkResult]) -> str | None:
    if any(url in results and results[url].outcome == Outcome.OK for url in urls):
        return None
    return next((url for url in urls if url not in results), None)
