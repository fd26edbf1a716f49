"""How right and how cheap ``fix`` is on real sites.

Run as ``python -m benchmarks.fixing [-v] [--keep FOLDER] [SITE...]``. ``--keep`` saves what ``fix`` wrote for each
labelled site, from which ``benchmarks.fix_sample`` draws changes to judge.
"""

import json
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory

from lxml import html

from benchmarks.corpus import check_site, corpus_folder, labelled_sites, marked_sites, write_stripped
from benchmarks.disclosure import against_labels, note
from benchmarks.measuring import run_measured
from benchmarks.screenshots import compare_demos
from eduscrape.files.decoding import decode

COMMAND = [sys.executable, "-m", "eduscrape"]


class Harm:
    """What must never happen, counted over every run."""

    def __init__(self):
        self.pages = self.texts_changed = self.second_changes = self.scores_fallen = 0
        self.misestimates, self.disclosure_shifts = [], []

    def report(self):
        print(f"Changed pages: {self.pages}; with another visible text: {self.texts_changed}")
        print(f"Changes made by a second run: {self.second_changes}; sections whose score fell: {self.scores_fallen}")
        print(f"A section's disclosure moves by {max(self.disclosure_shifts):.1f} points at most")
        errors = self.misestimates
        print(f"The promised gain is off by {fmean(errors):.1f} points on average, and {max(errors):.1f} at most")


def visible_text(body):
    """By lxml's DOM, which ``fix`` does not use."""
    root = html.document_fromstring(decode(body).utf_8, html.HTMLParser(encoding="utf-8", huge_tree=True))
    return "".join(root.text_content().split())


def run_fix(site, output):
    subprocess.run([*COMMAND, "fix", site, "-o", output, "--profile", "university"], check=True, capture_output=True)
    return json.loads((output / "fix.json").read_bytes())


def site_score(records, field="score"):
    return fmean(record.get(field) or 0 for record in records if record["score"] is not None)


def fixed_copy(name, site, harm, keep=None):
    """Fix a site, copy the result over a copy of it, and return the records of a check of that copy."""
    with TemporaryDirectory() as temporary:
        copy, output = Path(temporary, "copy"), Path(temporary, "output")
        shutil.copytree(site, copy, copy_function=shutil.copyfile)
        before = check_site(copy, records="no")
        run_fix(copy, output)
        if keep:
            shutil.copytree(output, keep / name, dirs_exist_ok=True)
        for page in (page for page in (output / "site").rglob("*") if page.is_file()):
            original = copy / page.relative_to(output / "site")
            harm.pages += 1
            harm.texts_changed += visible_text(original.read_bytes()) != visible_text(page.read_bytes())
            original.write_bytes(page.read_bytes())
        for change in run_fix(copy, output)["changes"]:
            harm.second_changes += 1
            note(name, "second run:", change)
        after = check_site(copy)
    for old, new in zip(before, after, strict=True):
        if old["score"] is not None and (new["score"] or 0) < old["score"]:
            harm.scores_fallen += 1
            note(name, old["section"], "fell from", old["score"], "to", new["score"])
        harm.disclosure_shifts.append(shift := abs((new["disclosure"] or 0) - (old["disclosure"] or 0)))
        if shift:
            note(name, old["section"], "disclosure went from", old["disclosure"], "to", new["disclosure"])
    gain, promised = site_score(after) - site_score(before), site_score(before, "fixable")
    harm.misestimates.append(abs(gain - promised))
    note(name, f"{site_score(before):.1f} to {site_score(after):.1f}; promised {promised:+.1f}")
    return after


def by_markup_alone(records):
    """As if nothing were read but tags."""
    return [
        record
        | {
            "checklist": [entry | {"published": entry["credit"]} for entry in record["checklist"]],
            "records": [row for row in record["records"] if row["source"] == "markup"],
        }
        for record in records
    ]


def marked(sites, harm):
    had = regained = 0
    for name in sites:
        site = corpus_folder() / name
        fixed_copy(name, site, harm)
        with TemporaryDirectory() as folder:
            write_stripped(site, Path(folder))
            again = site_score(fixed_copy(f"{name}, stripped", Path(folder), harm))
        original = site_score(check_site(site, records="no"))
        # What is gained beyond the site's own markup is not its score coming back.
        had, regained = had + original, regained + min(again, original)
        note(name, f"had {original:.1f}, and has {again:.1f} when stripped and fixed")
    print(f"{len(sites)} marked sites, stripped and fixed: {regained / had:.1%} of their score comes back")


def cost(site, rounds=3):
    times = {"check": [], "fix": []}
    for _ in range(rounds):
        with TemporaryDirectory() as folder:
            check = ["crawl", "sections", "-a", f"site={site}", "-O", Path(folder, "result.jsonl")]
            times["check"].append(run_measured([*COMMAND, *check])[0])
            times["fix"].append(run_measured([*COMMAND, "fix", site, "-o", Path(folder, "output")])[0])
    print(f"fix on {site.name} takes {median(times['fix']) / median(times['check']):.2f} times the CPU of a check")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("sites", nargs="*")
    parser.add_argument("-v", action="store_true")
    parser.add_argument("--keep", type=Path)
    options = parser.parse_args()
    chosen, harm = options.sites, Harm()
    if labelled := [name for name in labelled_sites() if name in chosen or not chosen]:
        results = {}
        for name in labelled:
            results[name] = by_markup_alone(fixed_copy(name, corpus_folder() / name, harm, options.keep))
        against_labels(
            results,
            f"{len(results)} labelled sites, fixed and checked by markup alone",
            ("precision", "recall", "values"),
        )
    if with_markup := [name for name in marked_sites() if name in chosen or not chosen]:
        marked(with_markup, harm)
    harm.report()
    if not chosen:
        compare_demos()
        cost(corpus_folder() / "dgu-2026")
