import logging
import sqlite3
from typing import Any, Self

from scrapy import Spider
from scrapy.crawler import Crawler
from scrapy.http import Response
from scrapy.logformatter import LogFormatter, LogFormatterResult
from twisted.python.failure import Failure

from eduscrape.exceptions import EduscrapeError
from eduscrape.results.record import is_section_record

# Those that log the errors of exporters, storages, pipelines and callbacks.
_LOGGERS = ("eduscrape.exporters.base", "scrapy.core.scraper", "scrapy.extensions.feedexport", "scrapy.utils.signal")


class BriefLogFormatter(LogFormatter):
    """Name a section record in the log instead of printing its megabytes, and keep tracebacks for bugs."""

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        for name in _LOGGERS:
            logging.getLogger(name).addFilter(_shorten_expected_error)
        return cls()

    def scraped(self, item: Any, response: Response | Failure | None, spider: Spider) -> LogFormatterResult:
        return super().scraped(_brief(item), response, spider)

    def dropped(
        self, item: Any, exception: BaseException, response: Response | Failure | None, spider: Spider
    ) -> LogFormatterResult:
        return super().dropped(_brief(item), exception, response, spider)

    def item_error(
        self, item: Any, exception: BaseException, response: Response | Failure | None, spider: Spider
    ) -> LogFormatterResult:
        return super().item_error(_brief(item), exception, response, spider)


def _brief(item: Any) -> Any:
    if is_section_record(item):
        return {key: item.get(key) for key in ("site_id", "section", "status", "score")}
    return item


def _shorten_expected_error(record: logging.LogRecord) -> bool:
    """Drop the traceback of what is no bug, such as a full disk or a refused upload, and keep the record."""
    error = record.exc_info[1] if record.exc_info else None
    if isinstance(error, EduscrapeError | OSError | sqlite3.OperationalError):
        record.msg, record.args, record.exc_info = f"{record.getMessage()}: {error}", None, None
    return True
