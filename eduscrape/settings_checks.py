"""Checking settings that Scrapy would silently ignore here, or answer with a traceback."""

import json
from contextlib import suppress
from typing import Any

from scrapy.settings import BaseSettings, default_settings
from scrapy.utils.misc import load_object

from eduscrape.addon import NAMED_SETTINGS, PRIORITY_SETTINGS
from eduscrape.exceptions import InputError

_NOT_SCHEDULED = "pages do not go through Scrapy's scheduler"
# Only Scrapy's default will do for these.
_UNSUPPORTED = {
    "JOBDIR": "it saves requests, not half-read sections; finish a stopped run with -a resume=RESULT.jsonl",
    "DEPTH_LIMIT": f"{_NOT_SCHEDULED}; limit a section with SECTION_MAX_PAGES",
    "DEPTH_PRIORITY": _NOT_SCHEDULED,
    "URLLENGTH_LIMIT": _NOT_SCHEDULED,
    "TWISTED_REACTOR": "the spiders need the asyncio reactor",
}


def check_supported(settings: BaseSettings) -> None:
    for name, reason in _UNSUPPORTED.items():
        if str(settings[name] or "") not in ("", str(getattr(default_settings, name))):
            raise InputError(f"{name} cannot be used with eduscrape: {reason}")


def dictionary_mistake(assignment: str, settings: BaseSettings) -> str | None:
    """Return what is wrong with a ``-s NAME=VALUE`` whose setting is a dictionary."""
    name, _, value = assignment.partition("=")
    with suppress(ValueError):
        if not isinstance(settings[name], BaseSettings) or isinstance(json.loads(value), dict):
            return None
    example = '{"result.jsonl": {"format": "jsonl"}}' if name == "FEEDS" else '{"name": value}'
    return f"{name} must be JSON, such as {example}"


def check_components(settings: BaseSettings) -> None:
    for name in PRIORITY_SETTINGS:
        for component, order in settings.getdict(name).items():
            if not isinstance(order, int | float | None):
                raise InputError(f"{name}: the order of {component} must be a number or null, not {order!r}")
            # A misspelt path with None would leave the component running. Scrapy's consoles are slow to import.
            if order is not None or not str(component).startswith("scrapy."):
                load_component(component)
    for name in NAMED_SETTINGS:
        for component in filter(None, settings.getdict(name).values()):
            load_component(component)


def load_component(path: Any) -> Any:
    try:
        return load_object(path)
    except (ImportError, NameError, TypeError, ValueError) as error:
        raise InputError(f"the component {path} cannot be loaded: {error}") from None
