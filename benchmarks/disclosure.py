"""How much of what sites publish is read without markup. Run as ``python -m benchmarks.disclosure [-v] [SITE...]``.

The labels and their scorer are in ``labels``, beside the folder of saved sites.
"""

import json
import runpy
import sys
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote, urlsplit

from benchmarks.corpus import check_site, corpus_folder, labelled_sites, marked_sites, write_stripped

VERBOSE = "-v" in sys.argv and "pytest" not in sys.modules


def note(*parts):
    if VERBOSE:
        print("   ", *parts)


def page_name(path):
    return unquote(path).strip("/").removesuffix(".html").removesuffix("index").strip("/")


def sections_found(site, labels, records):
    """For each section that the site has, whether the record's page is the label's. Also those that it has not."""
    right, invented = [], 0
    for record in records:
        label = labels[record["section"]]
        if isinstance(label, dict):
            right.append(
                bool(record["url"]) and page_name(urlsplit(record["url"]).path) == page_name(label["pages"][0])
            )
            if not right[-1]:
                note(site, record["section"], f"is at {label['pages'][0]}, not {record['url']}")
        elif label is None and record["url"]:
            invented += 1
            note(site, record["section"], f"does not exist, but was found at {record['url']}")
    return right, invented


@cache
def load_scorer():
    """Return the names that the labels' ``score.py`` defines."""
    return runpy.run_path(str(corpus_folder().with_name("labels") / "score.py"))


def figures_of(results, labels=None):
    """Return the scorer's figures for the section records of each labelled site."""
    scorer, labels = load_scorer(), labels or labelled_sites()
    counts = [scorer["compare"](labels[site], records, partial(note, site)) for site, records in results.items()]
    return scorer["figures"](counts)


def against_labels(results, title, names=("precision", "recall", "values", "accused", "caught", "clean"), labels=None):
    figures = figures_of(results, labels)
    print(f"{title}:", ", ".join(f"{name} {figures[name]:.3f}" for name in names))


def labelled(names):
    labels = labelled_sites()
    results = {site: check_site(corpus_folder() / site) for site in labels if site in names or not names}
    found = [sections_found(site, labels[site], records) for site, records in results.items()]
    right = [is_right for site, _ in found for is_right in site]
    print(f"Sections found: {sum(right)} of {len(right)}, and {sum(n for _, n in found)} that do not exist")
    against_labels(results, f"{len(results)} labelled sites")


def stripped(names):
    """The markup is the truth: whatever had credit is published, and must still be read once the markup is gone."""
    had = kept = 0
    for site in (site for site in marked_sites() if site in names or not names):
        with TemporaryDirectory() as folder:
            write_stripped(corpus_folder() / site, Path(folder))
            after = {record["section"]: record for record in check_site(folder, records="no")}
        for record in check_site(corpus_folder() / site, records="no"):
            published = {(e["parent"], e["tag"]) for e in after[record["section"]]["checklist"] if e["published"]}
            credited = [(e["parent"], e["tag"]) for e in record["checklist"] if e["credit"]]
            had, kept = had + len(credited), kept + len(published.intersection(credited))
            if lost := ["/".join(filter(None, pair)) for pair in credited if pair not in published]:
                note(site, record["section"], json.dumps(lost))
    if had:
        print(f"Marked sites, stripped: {kept} of {had} items with credit are published ({kept / had:.1%})")


if __name__ == "__main__":
    chosen = [argument for argument in sys.argv[1:] if argument != "-v"]
    if not chosen or not labelled_sites().keys().isdisjoint(chosen):
        labelled(chosen)
    stripped(chosen)
