import asyncio
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, Self, TypeVar
from weakref import WeakSet

from scrapy import Request, Spider, signals
from scrapy.crawler import Crawler
from scrapy.settings import BaseSettings

from eduscrape.crawling.fetching.visit import Visit
from eduscrape.crawling.sites.site import Site

OptionsT = TypeVar("OptionsT")


class VisitingSpider(Spider, Generic[OptionsT]):
    """A spider whose arguments are checked before it starts, and whose callbacks await their pages."""

    #: The arguments that name files which the run reads, and so must not write.
    input_arguments: ClassVar[tuple[str, ...]] = ()
    options: OptionsT
    _visits: WeakSet[Visit]

    @classmethod
    def parse_options(cls, arguments: Mapping[str, str], settings: BaseSettings) -> OptionsT:
        """Raise ``InputError`` if an argument cannot be used."""
        raise NotImplementedError

    @classmethod
    def feed_parameters(cls, options: OptionsT) -> dict[str, str]:
        """What a feed's address may hold besides the arguments, as ``%(name)s``."""
        return {}

    @classmethod
    def from_crawler(cls, crawler: Crawler, *args: Any, **arguments: Any) -> Self:
        options = arguments.pop("options", None) or cls.parse_options(arguments, crawler.settings)
        spider = super().from_crawler(crawler, *args, **(arguments | cls.feed_parameters(options)), options=options)
        spider._visits = WeakSet()
        crawler.signals.connect(spider._watch_for_stop, signals.spider_opened)
        return spider

    def lane(self) -> Request:
        """A request that only serves to start the callback. After Ctrl-C Scrapy drops whatever is still scheduled,
        but lets a running callback finish, so a callback can account for the work that it will not do.
        """
        return Request("data:,", dont_filter=True)

    def visit(self, site: Site) -> Visit:
        self._visits.add(visit := Visit(self.crawler, site))
        return visit

    def _watch_for_stop(self) -> None:
        async def watch() -> None:
            while self.crawler.crawling:  # noqa: ASYNC110 (Scrapy sends no signal when a stop begins)
                await asyncio.sleep(0.2)
            for visit in self._visits:
                visit.interrupt()

        self._watcher = asyncio.ensure_future(watch())

    def closed(self, reason: str) -> None:
        self._watcher.cancel()
