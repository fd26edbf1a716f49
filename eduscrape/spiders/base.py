from collections.abc import Mapping
from typing import Any, ClassVar, Generic, Self, TypeVar
from weakref import WeakSet

from scrapy import Request, Spider
from scrapy.crawler import Crawler
from scrapy.settings import BaseSettings

from eduscrape.crawling.fetching.stopping import StopListener
from eduscrape.crawling.fetching.visit import Visit
from eduscrape.crawling.sites.site import Site

OptionsT = TypeVar("OptionsT")


class VisitingSpider(Spider, Generic[OptionsT]):
    """A spider whose arguments are checked before it starts, and whose callbacks await their pages."""

    #: The arguments that name files which the run reads, and so must not write.
    input_arguments: ClassVar[tuple[str, ...]] = ()
    options: OptionsT
    _visits: WeakSet[Visit]
    _stop_listener: StopListener

    @classmethod
    def parse_options(cls, arguments: Mapping[str, str], settings: BaseSettings) -> OptionsT:
        """Return the run's options. Raise ``InputError`` if an argument cannot be used."""
        raise NotImplementedError

    @classmethod
    def feed_parameters(cls, options: OptionsT) -> dict[str, str]:
        """Return what a feed's address may hold besides the arguments, as ``%(name)s``."""
        return {}

    @classmethod
    def from_crawler(cls, crawler: Crawler, *args: Any, **arguments: Any) -> Self:
        options = arguments.pop("options", None) or cls.parse_options(arguments, crawler.settings)
        spider = super().from_crawler(crawler, *args, **(arguments | cls.feed_parameters(options)), options=options)
        spider._visits = WeakSet()
        spider._stop_listener = StopListener(crawler, spider._interrupt_visits)
        return spider

    def placeholder_request(self) -> Request:
        """Return what ``start()`` yields to have the callback called once."""
        return self._stop_listener.placeholder_request()

    def visit(self, site: Site) -> Visit:
        visit = Visit(self.crawler, site)
        self._visits.add(visit)
        return visit

    def _interrupt_visits(self) -> None:
        for visit in self._visits:
            visit.interrupt()
