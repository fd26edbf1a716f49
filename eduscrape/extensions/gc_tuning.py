import atexit
import gc
from typing import Self

from scrapy import signals
from scrapy.crawler import Crawler

from eduscrape.results.record import is_section_record

_YOUNG_OBJECTS = 60_000  # Python's default is 700 or 2,000.
_MIDDLE_PASSES, _PASSES_BEFORE_FULL = 4, 1  # Python's defaults are 10 and 10.
# A layout has reference cycles and outlives the young passes. Python alone would let those of 150 sites pile up.
_ITEMS_BEFORE_FULL = 500


class GcTuning:
    """Keep the garbage collector off the loaded modules, and off each page's many tags until most of them are gone."""

    _items = 0

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        extension = cls()
        crawler.signals.connect(extension.spider_opened, signals.spider_opened)
        crawler.signals.connect(extension.item_scraped, signals.item_scraped)
        atexit.register(gc.freeze)  # The pass at exit would only free what the system is about to.
        return extension

    def spider_opened(self) -> None:
        gc.freeze()
        gc.set_threshold(_YOUNG_OBJECTS, _MIDDLE_PASSES, _PASSES_BEFORE_FULL)

    def item_scraped(self, item: object) -> None:
        self._items += is_section_record(item)
        if self._items == _ITEMS_BEFORE_FULL:
            self._items = 0
            gc.collect()
