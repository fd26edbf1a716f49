"""The add-on that keeps our components beside a user's own."""

from pathlib import Path
from typing import Any

from scrapy.settings import BaseSettings
from scrapy.utils.conf import closest_scrapy_cfg
from scrapy.utils.python import global_object_name

from eduscrape import settings as project_settings

#: Settings that map a component to its order.
PRIORITY_SETTINGS = ("ADDONS", "DOWNLOADER_MIDDLEWARES", "EXTENSIONS", "ITEM_PIPELINES", "SPIDER_MIDDLEWARES")
#: Settings that map a format or a scheme to a component.
NAMED_SETTINGS = ("DOWNLOAD_HANDLERS", "FEED_EXPORTERS", "FEED_STORAGES")


class Addon:
    """Put back the entries of ``eduscrape.settings`` that a user's dictionary does not name.

    Scrapy replaces a whole dictionary when a user sets it. With this, their entries are added to ours, and ``None``
    switches one of ours off.
    """

    def update_settings(self, settings: BaseSettings) -> None:
        for name in (*PRIORITY_SETTINGS, *NAMED_SETTINGS, "DEFAULT_REQUEST_HEADERS"):
            _add_missing(settings[name], getattr(project_settings, name, {}))
        for name in ("DOWNLOADER_MIDDLEWARES", "EXTENSIONS"):
            _forget_disabled(settings[name], settings[f"{name}_BASE"], getattr(project_settings, name))
        if not closest_scrapy_cfg():  # Scrapy would find no folder for its HTTP cache, and switch the cache off.
            folder = Path(".scrapy", settings["HTTPCACHE_DIR"]).absolute()
            settings.set("HTTPCACHE_DIR", str(folder), settings.getpriority("HTTPCACHE_DIR") or 0)


def _add_missing(entries: BaseSettings, defaults: dict[str, Any]) -> None:
    named = {key if isinstance(key, str) else global_object_name(key) for key in entries}
    for key, value in defaults.items():
        if key not in named:
            entries.set(key, value, priority="addon")


def _forget_disabled(entries: BaseSettings, built_in: BaseSettings, defaults: dict[str, Any]) -> None:
    """Remove the components that we switch off, since Scrapy would still import them, and some are slow to import."""
    for path, order in defaults.items():
        if order is None and entries[path] is None:
            entries.pop(path, None)
            built_in.pop(path, None)
