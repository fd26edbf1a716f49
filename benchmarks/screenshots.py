"""Whether the demos look the same after ``fix``. Real pages link to real hosts, so they are never opened here."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

DEMOS = [Path(str(files("eduscrape.demo") / name)) for name in ("site", "school")]
WIDTHS = (1200, 360)
# Chromium rounds the start of every span to 1/64 of a pixel, which changes the smoothing of a letter here and there.
# With full hinting, it sets letters on whole pixels.
WHOLE_PIXELS = """<fontconfig><include ignore_missing="yes">/etc/fonts/fonts.conf</include><match target="font">
<edit name="hinting"><bool>true</bool></edit><edit name="hintstyle"><const>hintfull</const></edit>
</match></fontconfig>"""


def chromium_path():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome", "chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def offline_chromium(path=None):
    only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    offline = ["--disable-background-networking", "--disable-quic", only_loopback]
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        (fonts := Path(folder, "fonts.conf")).write_text(WHOLE_PIXELS)
        environment = os.environ | {"FONTCONFIG_FILE": str(fonts)}
        yield playwright.chromium.launch(executable_path=path or chromium_path(), args=offline, env=environment)


def screenshots(browser, site, paths):
    """Each page whole, at each width, with nothing loaded from outside the site's folder."""
    found, inside = {path: [] for path in paths}, f"{site.resolve().as_uri()}/"
    with browser.new_page() as tab:
        tab.route("**/*", lambda route: route.continue_() if route.request.url.startswith(inside) else route.abort())
        for path in paths:
            tab.goto((site / path).resolve().as_uri())
            for width in WIDTHS:
                tab.set_viewport_size({"width": width, "height": 600})
                found[path].append(tab.screenshot(full_page=True))
    return found


def looks_the_same(browser, site, output):
    """For each page that ``fix`` wrote to ``output``. PNG is lossless, so equal files have equal pixels."""
    paths = [page.relative_to(output / "site").as_posix() for page in (output / "site").rglob("*.html")]
    with TemporaryDirectory() as temporary:
        fixed = shutil.copytree(site, Path(temporary, "site"))
        shutil.copytree(output / "site", fixed, dirs_exist_ok=True)
        before, after = (screenshots(browser, folder, paths) for folder in (site, fixed))
    return {path: before[path] == after[path] for path in paths}


def compare_demos():
    if not chromium_path():
        print("Screenshots of the demos: not compared, since there is no Chromium on PATH or in CHROMIUM")
        return
    same = []
    with offline_chromium() as browser:
        for site in DEMOS:
            with TemporaryDirectory() as output:
                command = [sys.executable, "-m", "eduscrape", "fix", site, "-o", output]
                subprocess.run(command, check=True, capture_output=True)
                same += looks_the_same(browser, site, Path(output)).values()
    print(f"Changed pages of the demos whose screenshots are identical before and after: {sum(same)} of {len(same)}")
