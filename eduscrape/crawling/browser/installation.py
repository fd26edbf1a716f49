"""What the browser needs, checked before the first request."""

import shutil
import sys
from importlib.util import find_spec

from scrapy.settings import BaseSettings

from eduscrape.exceptions import InputError

_PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "chrome")


def find_chromium(settings: BaseSettings) -> str:
    """Return Chromium's path. Raise ``InputError``, with what to install, if it or the extra is missing."""
    if sys.platform == "win32":  # There Scrapy's event loop cannot start a process.
        raise InputError("render=auto does not work on Windows; run eduscrape under WSL")
    named = settings["CHROMIUM"]
    path = shutil.which(named) if named else _find_on_path()
    lacking = []
    if not (find_spec("scrapy_playwright") and find_spec("playwright")):
        lacking.append('the "browser" extra: pip install ".[browser]" in the folder of eduscrape')
    if not path and named:
        lacking.append(f"Chromium, but CHROMIUM={named} is not a program")
    elif not path:
        lacking.append("Chromium: install it (apt install chromium), or name it with -s CHROMIUM=PATH")
    if lacking or not path:
        raise InputError(f"render=auto needs {'; and '.join(lacking)}")
    return path


def _find_on_path() -> str | None:
    for program in _PROGRAMS:
        if path := shutil.which(program):
            return path
    return None
