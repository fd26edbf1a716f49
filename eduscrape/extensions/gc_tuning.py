import atexit
import gc
from typing import Self

from scrapy import signals
from scrapy.crawler import Crawler

_YOUNG_OBJECTS = 60_000  # Python's default is 700 or 2,000.
# A layout has reference cycles and outlives the young passes, so full ones must not become as much rarer.
_MIDDLE_PASSES, _PASSES_BEFORE_FULL = 4, 1  # Python's defaults are 10 and 10.


class GcTuning:
    """Keep the garbage collector off the loaded modules, and off each page's many tags until most of them are gone."""

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        extension = cls()
        crawler.signals.connect(extension.spider_opened, signals.spider_opened)
        atexit.register(gc.freeze)  # The pass at exit would only free what the system is about to.
        return extension

    def spider_opened(self) -> None:
        gc.freeze()
        gc.set_threshold(_YOUNG_OBJECTS, _MIDDLE_PASSES, _PASSES_BEFORE_FULL)
