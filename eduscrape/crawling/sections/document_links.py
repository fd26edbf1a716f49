"""Trying the links by which a site gives its items: a sample of them, or all."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence

from eduscrape.audit.item_links import NOT_TRIED, LinkResult
from eduscrape.audit.outcomes import Outcome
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


async def sample_document_links(
    visit: Visit, items: Sequence[Sequence[str]], known: Mapping[str, LinkResult]
) -> dict[str, LinkResult]:
    """The results of trying each item's links until one answers. Every item has a turn before any has another."""
    items = [[url for url in urls if visit.scope.contains(url)] for urls in items]
    results, tries_left = dict(known), _TRIES_FOR_A_SITE
    for _ in range(_TRIES_FOR_AN_ITEM):
        untried = (_next_to_try(urls, results) for urls in items)
        turn = list(dict.fromkeys(filter(None, untried)))[:tries_left]
        results |= await check_document_links(visit, turn, any_host=False)
        tries_left -= len(turn)
    in_doubt = [urls for urls in items if _seem_broken(urls, results)]
    return {url: NOT_TRIED for urls in in_doubt for url in urls} | results


def _next_to_try(urls: Sequence[str], results: Mapping[str, LinkResult]) -> str | None:
    if any(url in results and results[url].outcome == Outcome.OK for url in urls):
        return None
    return next((url for url in urls if url not in results), None)


def _seem_broken(urls: Sequence[str], results: Mapping[str, LinkResult]) -> bool:
    tried = [results[url] for url in urls if url in results]
    return bool(tried) and all(result.is_broken for result in tried)
