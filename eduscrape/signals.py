"""Our own signal, which completes Scrapy's ``spider_error`` and ``item_error``."""

import logging

from scrapy.crawler import Crawler

logger = logging.getLogger(__name__)

#: Sent with a ``reason`` when the run's result cannot be trusted. The run goes on, and then exits with status 1.
run_failed = object()


def fail_run(crawler: Crawler, reason: str) -> None:
    logger.error("%s", reason)
    crawler.signals.send_catch_log(run_failed, reason=reason)
