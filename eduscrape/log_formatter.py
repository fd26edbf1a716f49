from typing import Any

from scrapy import Spider
from scrapy.http import Response
from scrapy.logformatter import LogFormatter, LogFormatterResult
from twisted.python.failure import Failure


class BriefLogFormatter(LogFormatter):
    """Name a section record in the log instead of printing its megabytes."""

    def scraped(self, item: Any, response: Response | Failure | None, spider: Spider) -> LogFormatterResult:
        if isinstance(item, dict) and "site_id" in item and "pages" in item:
            item = {key: item[key] for key in ("site_id", "section", "status", "score")}
        return super().scraped(item, response, spider)
