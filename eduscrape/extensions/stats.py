from scrapy.statscollectors import MemoryStatsCollector


class PlainStatsCollector(MemoryStatsCollector):
    """Scrapy's collector, without its warning about the ``spider`` argument.

    To give that warning, Scrapy intercepts every attribute of the collector, and each request touches some twenty.
    """

    __getattribute__ = object.__getattribute__
