import atexit
import gc
import sys
from typing import Self

from scrapy import signals
from scrapy.crawler import Crawler

from eduscrape.results.record import is_section_record

# A page's layout has reference cycles. Most layouts die with their item, and those of a site's menus with the site.
_OBJECTS_BEFORE_YOUNG, _RECORDS_BEFORE_FULL = 10_000, 20
# A full pass is slow, and saves memory only when the process is about to need more than it ever has.
_BLOCKS_OF_GARBAGE = 150_000
# Python's own passes would only walk the live tags of a large section. Its default is 700 or 2,000.
_OBJECTS_BEFORE_AUTOMATIC = 400_000


class GcTuning:
    """Collect garbage between items, when there is most of it, and never among the loaded modules."""

    _records = 0
    _most_blocks_kept = 0

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        extension = cls()
        crawler.signals.connect(extension.spider_opened, signals.spider_opened)
        crawler.signals.connect(extension.item_scraped, signals.item_scraped)
        atexit.register(gc.freeze)  # The pass at exit would only free what the system is about to.
        return extension

    def spider_opened(self) -> None:
        gc.freeze()
        gc.set_threshold(_OBJECTS_BEFORE_AUTOMATIC)

    def item_scraped(self, item: object) -> None:
        self._records += is_section_record(item)
        is_near_peak = sys.getallocatedblocks() > self._most_blocks_kept + _BLOCKS_OF_GARBAGE
        if self._records >= _RECORDS_BEFORE_FULL and is_near_peak:
            gc.collect()
            self._records, self._most_blocks_kept = 0, max(self._most_blocks_kept, sys.getallocatedblocks())
        elif gc.get_count()[0] > _OBJECTS_BEFORE_YOUNG:
            gc.collect(0)
