"""The labelled sites as other authors would have written them.

Run as ``python -m benchmarks.restyled [-v] [STYLE...]``. Each style rewrites every page and keeps what it says, so the
labels still hold. The weights are fitted on none of the rewritten pages.
"""

import json
import shutil
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from lxml import html
from selectolax.lexbor import LexborHTMLParser

from benchmarks.corpus import corpus_folder, labelled_sites
from benchmarks.disclosure import against_labels
from benchmarks.restyled import arrangements, looks
from eduscrape.files.decoding import decode


def unchanged(body):
    pass


STYLES = {style.__name__: style for style in (unchanged, *looks.STYLES, *arrangements.STYLES)}


def parse_page(path):
    """Return the page nested as a browser nests it."""
    tree = LexborHTMLParser(decode(path.read_bytes()).utf_8)
    for declaration in tree.css("meta[charset], meta[http-equiv='content-type' i]"):
        declaration.decompose()
    return html.document_fromstring(tree.html, html.HTMLParser(huge_tree=True))


def write_restyled(site, folder, style):
    shutil.copytree(site, folder, copy_function=shutil.copyfile)
    for path in folder.rglob("*.html"):
        page = parse_page(path)
        for body in page.iterchildren("body"):
            style(body)
        path.write_bytes(html.tostring(page, encoding="utf-8", doctype="<!DOCTYPE html>"))


def check_sites(folder):
    """Return the section records of each site in the folder, from one run of the real command."""
    (listed := folder / "sites.txt").write_text("\n".join(str(folder / name) for name in labelled_sites()), "utf-8")
    words = ["-a", f"sites={listed}", "-a", "profile=university", "-a", "links=off", "-o", "-:jsonl"]
    run = subprocess.run(
        [sys.executable, "-m", "eduscrape", "crawl", "sections", *words], capture_output=True, check=True
    )
    results = defaultdict(list)
    for record in map(json.loads, run.stdout.splitlines()):
        results[Path(record["site_id"]).name].append(record)
    return results


if __name__ == "__main__":
    for name in [argument for argument in sys.argv[1:] if argument != "-v"] or STYLES:
        with TemporaryDirectory() as temporary:
            for site in labelled_sites():
                write_restyled(corpus_folder() / site, Path(temporary, site), STYLES[name])
            against_labels(check_sites(Path(temporary)), name)
