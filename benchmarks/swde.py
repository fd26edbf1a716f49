"""Learning on pages with one record each, from the SWDE data set. Run as ``python -m benchmarks.swde [SITE...]``.

The folder that ``EDUSCRAPE_SWDE`` names has a folder for each site: its pages, ``truth.json`` with
``{page: {field: [values]}}``, and ``others.json`` with ``{field: [values]}`` from the other sites of its kind.
"""

import json
import os
import sys
from pathlib import Path
from statistics import fmean

from benchmarks.single_records import measure

VARIABLE = "EDUSCRAPE_SWDE"


def site_figures(folder, source):
    truth = json.loads((folder / "truth.json").read_text("utf-8"))
    others = json.loads((folder / "others.json").read_text("utf-8")) if source == "others" else None
    return measure([((folder / name).read_bytes(), record) for name, record in truth.items()], others)


if __name__ == "__main__":
    if not os.environ.get(VARIABLE):
        sys.exit(f"Set {VARIABLE} to the folder of SWDE sites.")
    sites = [file.parent for file in sorted(Path(os.environ[VARIABLE]).glob("*/truth.json"))]
    for source in ("own", "others"):
        measured = {
            site.name: site_figures(site, source) for site in sites if site.name in (sys.argv[1:] or [site.name])
        }
        f1 = fmean(score for figures in measured.values() for score in figures.f1.values())
        single = fmean(figures.one_row for figures in measured.values())
        print(f"Known values: {source}. F1 {f1:.3f}; exactly one row on {single:.1%} of the pages")
        for name, figures in measured.items():
            print(f"    {name}: {figures}")
