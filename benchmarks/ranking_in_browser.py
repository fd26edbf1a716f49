"""How long a reader waits for a ranking of 40,000 sites. Run as ``python -m benchmarks.ranking_in_browser [SITES]``."""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.invented_run import InventedRun
from benchmarks.screenshots import offline_chromium
from eduscrape.catalogue.loading import load_catalogue
from eduscrape.report.html import write_html

REPEATS = 3
PAINTED = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


def waits(browser, path):
    tab = browser.new_page()
    actions = {
        "open": lambda: tab.goto(path.as_uri()),
        "first search": lambda: tab.fill("#search", "школа 12"),
        "next search": lambda: tab.fill("#search", ""),
        "sort": lambda: tab.click("#ranked th:has-text('Change in score')"),
        "choose a group": lambda: tab.click("#groups .choice"),
    }
    seconds = {}
    for name, act in actions.items():
        start = perf_counter()
        act()
        tab.evaluate(PAINTED)
        seconds[name] = perf_counter() - start
    tab.close()
    return seconds


if __name__ == "__main__":
    with TemporaryDirectory() as folder, offline_chromium() as browser:
        for sites in (400, int(sys.argv[1]) if sys.argv[1:] else 40_000):
            path = Path(folder, f"{sites}.html")
            with path.open("wb") as stream:
                write_html(InventedRun(sites, load_catalogue().sections), stream, "en", pages_folder="sites")
            repeats = [waits(browser, path) for _ in range(REPEATS)]
            medians = ", ".join(f"{name} {median(r[name] for r in repeats):.2f} s" for name in repeats[0])
            print(f"{sites:,} sites, {path.stat().st_size / 1e6:.1f} MB: {medians}", flush=True)
