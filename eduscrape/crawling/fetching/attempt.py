"""An attempt to read a page, with what only the crawl needs to know of it."""

from dataclasses import dataclass, fields

from eduscrape.audit.section_pages import Fetched
from eduscrape.crawling.fetching.outline import Outline


@dataclass
class Attempt(Fetched):
    #: The number of bytes that were downloaded.
    size: int = 0
    #: What the page holds besides the site's template, if that had to be asked.
    outline: Outline | None = None
    #: For a page that a script draws, the page as it was sent, whose scripts may hold a menu.
    shell: "Attempt | None" = None
    #: For a page that was in the browser, the texts of what can be pressed, and the address that opens it again.
    controls: tuple[tuple[str, bool], ...] = ()
    way_in: str = ""

    def result(self) -> Fetched:
        """Return the part that goes into the item."""
        return Fetched(**{field.name: getattr(self, field.name) for field in fields(Fetched)})
