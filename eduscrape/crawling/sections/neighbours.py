"""Telling each section what the site's other sections hold of its items."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from eduscrape.audit.migration import movable_tags, neighbours_of
from eduscrape.audit.record_parts import Example
from eduscrape.audit.section_pages import SectionPages
from eduscrape.catalogue.model import Catalogue
from eduscrape.crawling.fetching.site_clock import SiteClock

_LONGEST_LAG = 5.0  # Seconds.


class SectionWalks:
    """The walks of one site's sections. Of a section that was taken, only a few examples are kept."""

    def __init__(self, walks: Mapping[str, asyncio.Future[SectionPages]], catalogue: Catalogue) -> None:
        self._walks = dict(walks)
        self._catalogue = catalogue
        self._movable: dict[str, dict[str, Example]] = {}
        self._misplaced: dict[str, Example] = {}

    @property
    def have_ended(self) -> bool:
        return all(walk.done() for walk in self._walks.values())

    async def wait(self, clock: SiteClock) -> None:
        """Let the walks end, so that each section can learn of the others, but not one that lags behind the rest."""
        _, running = await asyncio.wait(self._walks.values(), return_when=asyncio.FIRST_COMPLETED)
        with suppress(TimeoutError):
            while running:
                async with clock.timeout_at(partial(float, clock.now() + _LONGEST_LAG)):
                    _, running = await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)

    async def take(self, section_id: str) -> SectionPages:
        """Return the section's pages, once those that it has exchanged tags with have been walked too."""
        neighbours = neighbours_of(section_id, self._catalogue)
        for name in ({section_id, *neighbours} & self._walks.keys()) - self._movable.keys():
            self._movable[name] = movable_tags((await self._walks[name]).read, self._catalogue)
        for walk in self._walks.values():
            if walk.done():
                self._misplaced = walk.result().misplaced | self._misplaced
        pages = await self._walks.pop(section_id)
        pages.neighbours = {name: self._movable[name] for name in sorted(neighbours & self._movable.keys())}
        names = self._catalogue.sections[section_id].names
        pages.elsewhere = {tag: place for tag, place in self._misplaced.items() if tag in names}
        return pages
