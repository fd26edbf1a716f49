"""Checking the settings that are limits, where a slip would otherwise surface in the middle of a crawl."""

import logging

from scrapy.settings import BaseSettings

from eduscrape.exceptions import InputError, not_one_of

_COUNTS = (
    "CONCURRENT_SITES", "CONCURRENT_REQUESTS_PER_DOMAIN", "CONCURRENT_REQUESTS_PER_SERVER",
    "PAGE_MAX_TAGS", "SECTION_MAX_PAGES", "SECTION_MAX_BYTES", "YAML_MAXSIZE", "LIST_MAXSIZE",
    "SECTION_MAX_DOCUMENTS", "SITE_MAX_DOCUMENTS", "SITE_MAX_DOCUMENT_BYTES", "CONCURRENT_DOCUMENTS",
    "DOCUMENT_WORKERS", "DOCUMENT_WORKER_MEMORY",
)  # fmt: skip
_LEAST = (
    dict.fromkeys(_COUNTS, 1)
    | {"RENDER_CONCURRENT_PAGES": 1, "RENDER_MAX_REQUESTS": 1, "RENDER_MAX_PRESSES": 0, "RENDER_TIMEOUT": 0.001}
    | dict.fromkeys(("DOWNLOAD_MAXSIZE", "RETRY_TIMES", "SECTION_MAX_SUBPAGES", "KEEPALIVE_TIMEOUT"), 0)
    | dict.fromkeys(("DOWNLOAD_DELAY", "RETRY_BACKOFF", "RETRY_AFTER_MAX"), 0.0)
    | dict.fromkeys(("SITE_DEADLINE", "DOWNLOAD_TIMEOUT", "DOCUMENT_PARSE_TIMEOUT"), 0.001)
    | {"SECTION_MAX_TABLE_DOCUMENTS": 0}
)


def check_limits(settings: BaseSettings) -> None:
    for name, least in _LEAST.items():
        try:
            is_usable = type(least)(settings[name]) >= least
        except (TypeError, ValueError):
            is_usable = False
        if not is_usable:
            kind = "a whole number" if isinstance(least, int) else "a number of seconds"
            raise InputError(f"{name} must be {kind}, at least {least:g}, not {settings[name]!r}")
    if isinstance(level := settings["LOG_LEVEL"], str) and level not in logging.getLevelNamesMapping():
        raise InputError(not_one_of("log level", level, logging.getLevelNamesMapping()))
    try:
        settings.getdict("FEEDS")
    except (TypeError, ValueError):
        raise InputError('FEEDS must be JSON, such as {"result.jsonl": {"format": "jsonl"}}') from None
