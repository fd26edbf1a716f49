"""Telling each section what the sections that it has exchanged tags with hold."""

from collections.abc import Awaitable, Mapping

from eduscrape.audit.migration import movable_tags, neighbours_of
from eduscrape.audit.record_parts import Example
from eduscrape.audit.section_pages import SectionPages
from eduscrape.catalogue.model import Catalogue


class SectionWalks:
    """The walks of one site's sections. Of a section that was taken, only a few examples are kept."""

    def __init__(self, walks: Mapping[str, Awaitable[SectionPages]], catalogue: Catalogue) -> None:
        self._walks = dict(walks)
        self._catalogue = catalogue
        self._movable: dict[str, dict[str, Example]] = {}

    async def take(self, section_id: str) -> SectionPages:
        """The section's pages, once its neighbours have been walked too."""
        neighbours = neighbours_of(section_id, self._catalogue)
        for name in ({section_id, *neighbours} & self._walks.keys()) - self._movable.keys():
            self._movable[name] = movable_tags((await self._walks[name]).read, self._catalogue)
        pages = await self._walks.pop(section_id)
        pages.neighbours = {name: self._movable[name] for name in sorted(neighbours & self._movable.keys())}
        return pages
