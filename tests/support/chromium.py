"""Chromium without the parts of its own window, which cost more than a test's page does."""

import atexit
import os
import shlex
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.screenshots import chromium_path

# Each window would load the pop-ups of its address bar, and start a renderer for a page that never comes.
_UNUSED_FEATURES = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess"
# Chromium obeys only the last --disable-features, so ours are added to Playwright's.
_SCRIPT = """#!/bin/sh
for word do
    shift
    case $word in --disable-features=*) word=$word,{features} ;; esac
    set -- "$@" "$word"
done
exec {chromium} --disable-gpu "$@"
"""


@cache
def lean_chromium():
    """Return the path of a program that starts it so, or None if there is no Chromium."""
    chromium = chromium_path()
    if not chromium or os.name != "posix":
        return chromium
    folder = TemporaryDirectory()
    atexit.register(folder.cleanup)
    script = Path(folder.name, "chromium")
    script.write_text(_SCRIPT.format(features=_UNUSED_FEATURES, chromium=shlex.quote(chromium)))
    script.chmod(0o755)
    return str(script)
