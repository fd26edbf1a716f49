"""The browser of most tests."""

import os
import shutil

from benchmarks.screenshots import chromium_path


def lean_chromium():
    """Return Chromium's headless shell if it is installed, and otherwise Chromium itself, or None.

    The shell has the same engine and no window of its own, so a page takes a fifth of the CPU time.
    """
    if "CHROMIUM" in os.environ:
        return chromium_path()
    return shutil.which("chromium-headless-shell") or chromium_path()
