"""Fits the weights of the reader of unmarked pages, and measures them. Run as ``python -m benchmarks.fitting``.

The truth is the labelled sites, the marked sites, the invented sites and the tests' samples. For the left-out figures
each site is read with weights that were fitted without any of its examples. The vocabulary and the features were still
written with all the sites in view, and the other sites' examples were gathered with weights that had seen it, so a new
site will do worse than these figures.
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.disclosure import against_labels
from benchmarks.fitting.calibration import print_calibration
from benchmarks.fitting.reading import read_site
from benchmarks.fitting.sites import invented_sites, real_sites, sites_with_markup
from benchmarks.fitting.table import WEIGHTS_FILE, fit_without, gather_examples, table_text
from benchmarks.fitting.usual import usual_shares
from eduscrape.unmarked.text.words import vocabulary

FIGURES = ("precision", "recall", "values", "accused", "caught", "clean", "error")


def parse_arguments():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fitting", description=__doc__)
    parser.add_argument("--write", action="store_true", help="rewrite config/vocabulary/weights.yaml")
    parser.add_argument("--cache", type=Path, metavar="FOLDER", help="keep the crawled sites here for the next run")
    parser.add_argument("--unsure", type=float, nargs="+", default=(), help="try these `unsure` thresholds too")
    return parser.parse_args()


def measure(title, sites, tables, **thresholds):
    """Print the figures of the sites, each read with its own table, and return their section records."""
    results = {site.name: read_site(site, tables[site.name] | thresholds) for site in sites}
    against_labels(results, f"  {title}", FIGURES, {site.name: site.labels for site in sites})
    return results


def report(sites, labelled, table, examples, settings, other_thresholds):
    measure("fitted on all", sites, {site.name: table for site in sites})
    left_out = {site.name: fit_without([site.name], examples, settings) for site in sites}
    for name, own in left_out.items():
        own["usual"] = usual_shares(site for site in labelled if site.name != name)
    results = measure("each site left out", sites, left_out)
    for unsure in other_thresholds:
        measure(f"each site left out, unsure from {unsure}", sites, left_out, unsure=unsure)
    print("Their calibration, with each site left out:")
    print_calibration(results, {site.name: site.labels for site in sites})


def main():
    arguments = parse_arguments()
    with TemporaryDirectory() as temporary:
        cache = arguments.cache or Path(temporary)
        real, marked, invented = real_sites(cache), sites_with_markup(cache), invented_sites(cache)
    settings = {name: vocabulary("weights")[name] for name in ("published", "unsure")}
    settings["usual"] = usual_shares([*real, *invented])
    examples = gather_examples([*real, *marked, *invented], settings)
    table = fit_without((), examples, settings)
    if table_text(table) == WEIGHTS_FILE.read_text("utf-8"):
        print("The fit gives the shipped weights.")
    elif arguments.write:
        WEIGHTS_FILE.write_text(table_text(table), "utf-8")
        print(f"Wrote {WEIGHTS_FILE}.")
    else:
        print("The fit differs from the shipped weights. The figures are the fit's, and --write ships it.")
    print("A site is left out of the fitting only: the vocabulary was written with all of them in view.")

    print(f"\n{len(real)} real sites, model-labelled:")
    report(real, [*real, *invented], table, examples, settings, arguments.unsure)
    print(f"\n{len(invented)} invented sites, model-labelled:")
    report(invented, [*real, *invented], table, examples, settings, arguments.unsure)

    print("\nWith no invented site in the fit:")
    names = [site.name for site in invented]
    tables = {site.name: fit_without([site.name, *names], examples, settings) for site in real}
    for name, own in tables.items():
        own["usual"] = usual_shares(site for site in real if site.name != name)
    measure("real sites, each left out", real, tables)
    of_real_sites = fit_without(names, examples, settings) | {"usual": usual_shares(real)}
    measure("invented sites", invented, dict.fromkeys(names, of_real_sites))


if __name__ == "__main__":
    main()
