"""The ``scrapy`` command, made to forget every text and word that it has met each time that it finishes a site."""

import functools
import sys

from scrapy import cmdline, signals

_LARGEST_CACHE_OF_RULES = 64  # Caches as small as this are keyed by a catalogue or a section, and not by a text.
_caches = []


def _listed_lru_cache(maxsize=128, typed=False, lru_cache=functools.lru_cache):
    if not isinstance(maxsize, int) or maxsize <= _LARGEST_CACHE_OF_RULES:
        return lru_cache(maxsize, typed)

    def decorate(function):
        _caches.append(lru_cache(maxsize, typed)(function))
        return _caches[-1]

    return decorate


class EmptyCaches:
    @classmethod
    def from_crawler(cls, crawler):
        extension = cls()
        crawler.signals.connect(extension.item_scraped, signals.item_scraped)
        return extension

    def item_scraped(self, item, spider):
        if item["section"] == spider.options.section_ids[-1]:
            for cache in _caches:
                cache.cache_clear()


if __name__ == "__main__":
    functools.lru_cache = _listed_lru_cache
    cmdline.execute([*sys.argv, "-s", 'EXTENSIONS={"__main__.EmptyCaches": 0}'])
