"""Checking the settings that are limits, where a slip would otherwise surface in the middle of a crawl."""

import logging

from scrapy.settings import BaseSettings

from eduscrape.exceptions import InputError, not_one_of

#: The least value of each setting. An int stands for a whole number, and a float for seconds.
_LEAST: dict[str, float] = {
    "CONCURRENT_SITES": 1,
    "CONCURRENT_REQUESTS_PER_DOMAIN": 1,
    "CONCURRENT_REQUESTS_PER_SERVER": 1,
    "DOWNLOAD_DELAY": 0.0,
    "DOWNLOAD_MAXSIZE": 0,
    "DOWNLOAD_TIMEOUT": 0.001,
    "KEEPALIVE_TIMEOUT": 0,
    "RETRY_TIMES": 0,
    "RETRY_BACKOFF": 0.0,
    "RETRY_AFTER_MAX": 0.0,
    "PAGE_MAX_TAGS": 1,
    "SECTION_MAX_PAGES": 1,
    "SECTION_MAX_SUBPAGES": 0,
    "SECTION_MAX_PERSON_PAGES": 0,
    "SECTION_MAX_BYTES": 1,
    "SITE_DEADLINE": 0.001,
    "YAML_MAXSIZE": 1,
    "LIST_MAXSIZE": 1,
    "SECTION_MAX_DOCUMENTS": 1,
    "SECTION_MAX_TABLE_DOCUMENTS": 0,
    "SITE_MAX_DOCUMENTS": 1,
    "SITE_MAX_DOCUMENT_BYTES": 1,
    "CONCURRENT_DOCUMENTS": 1,
    "DOCUMENT_WORKERS": 1,
    "DOCUMENT_WORKER_MEMORY": 1,
    "DOCUMENT_PARSE_TIMEOUT": 0.001,
    "RENDER_CONCURRENT_PAGES": 1,
    "RENDER_MAX_REQUESTS": 1,
    "RENDER_MAX_PRESSES": 0,
    "RENDER_TIMEOUT": 0.001,
}


def check_limits(settings: BaseSettings) -> None:
    """Raise ``InputError`` for a limit, a log level or a ``FEEDS`` that cannot be used."""
    for name, least in _LEAST.items():
        try:
            is_usable = type(least)(settings[name]) >= least
        except (TypeError, ValueError):
            is_usable = False
        if not is_usable:
            kind = "a whole number" if isinstance(least, int) else "a number of seconds"
            raise InputError(f"{name} must be {kind}, at least {least:g}, not {settings[name]!r}")
    level = settings["LOG_LEVEL"]
    if isinstance(level, str) and level not in logging.getLevelNamesMapping():
        raise InputError(not_one_of("log level", level, logging.getLevelNamesMapping()))
    try:
        settings.getdict("FEEDS")
    except (TypeError, ValueError):
        raise InputError('FEEDS must be JSON, such as {"result.jsonl": {"format": "jsonl"}}') from None
