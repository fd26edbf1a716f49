"""The add-on that keeps our components beside a user's own."""

from pathlib import Path
from typing import Any

from scrapy.settings import BaseSettings
from scrapy.utils.conf import closest_scrapy_cfg
from scrapy.utils.python import global_object_name

from eduscrape import settings as project_settings
from eduscrape.aliases import ALIASES

#: Settings that map a component to its order.
PRIORITY_SETTINGS = ("ADDONS", "DOWNLOADER_MIDDLEWARES", "EXTENSIONS", "ITEM_PIPELINES", "SPIDER_MIDDLEWARES")
#: Settings that map a format or a scheme to a component.
NAMED_SETTINGS = ("DOWNLOAD_HANDLERS", "FEED_EXPORTERS", "FEED_STORAGES")


class Addon:
    """Scrapy replaces a whole dictionary when a user sets it. This puts back the entries of ``eduscrape.settings``
    that the user did not name, so theirs are added to ours, and ``None`` switches one of ours off.
    """

    def update_settings(self, settings: BaseSettings) -> None:
        for name, default in vars(project_settings).items():
            if name in (*PRIORITY_SETTINGS, *NAMED_SETTINGS, "DEFAULT_REQUEST_HEADERS"):
                _add_missing(settings[name], default)
            elif name.isupper() and name not in settings:  # A settings module that was copied from an earlier release.
                settings.set(name, default, priority="addon")
        for name in ("DOWNLOADER_MIDDLEWARES", "EXTENSIONS"):
            _forget_disabled(settings[name], settings[f"{name}_BASE"], getattr(project_settings, name))
        if not closest_scrapy_cfg():  # Scrapy would find no folder for its HTTP cache, and switch the cache off.
            folder = Path(".scrapy", settings["HTTPCACHE_DIR"]).absolute()
            settings.set("HTTPCACHE_DIR", str(folder), settings.getpriority("HTTPCACHE_DIR") or 0)


def _add_missing(entries: BaseSettings, defaults: dict[str, Any]) -> None:
    # Under its old path and its new one, a component would run twice, or run although one of them is None.
    for old in ALIASES.keys() & entries.keys():
        if ALIASES[old] in entries:
            del entries[ALIASES[old]]
        entries.set(ALIASES[old], entries[old], entries.getpriority(old) or 0)
        del entries[old]
    named = {key if isinstance(key, str) else global_object_name(key) for key in entries}
    for key, value in defaults.items():
        if ALIASES.get(key, key) not in named:
            entries.set(key, value, priority="addon")


def _forget_disabled(entries: BaseSettings, built_in: BaseSettings, defaults: dict[str, Any]) -> None:
    """Scrapy imports even a component that is set to ``None``. Its consoles and its cookies are slow to import."""
    for path, order in defaults.items():
        if order is None and entries[path] is None:
            entries.pop(path, None)
            built_in.pop(path, None)
