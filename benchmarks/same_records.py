"""Whether a change to the code leaves the records of the saved sites and the demos as they were.

Run ``python -m benchmarks.same_records save FOLDER`` before the change, and ``... compare FOLDER`` after it. Names of
sites may follow the folder. The comparison prints each value that differs, and exits with status 1 if any does.
"""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.corpus import corpus_folder

DEMOS = ("demo", "demo-school")
CHANGING_FIELDS = ("run_id", "checked_at", "run_list")
SHOWN_FOR_A_SECTION = 5


def crawl(*arguments):
    """Return the records of a run, without the fields that differ from run to run."""
    words = [word for argument in (*arguments, "lang=en") for word in ("-a", argument)]
    command = [sys.executable, "-m", "eduscrape", "crawl", "sections", *words, "-o", "-:jsonl"]
    lines = subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
    return [{name: value for name, value in json.loads(line).items() if name not in CHANGING_FIELDS} for line in lines]


def records_by_site(names):
    """Return each site's records by section. The saved sites get the default arguments, and the demos every check."""
    records = []
    for demo in DEMOS:
        if demo in names:
            records += crawl(f"site={demo}", "links=site", "documents=yes")
    if folders := [str(corpus_folder() / name) for name in names if name not in DEMOS]:
        with TemporaryDirectory() as folder:
            (listed := Path(folder, "sites.txt")).write_text("\n".join(folders), "utf-8")
            records += crawl(f"sites={listed}")
    found = {name: {} for name in names}
    for record in records:
        found[Path(record["site_id"]).name][record["section"]] = record
    return found


def differences(before, after, path=""):
    """Yield a line for each value that differs."""
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from differences(before.get(key), after.get(key), f"{path}.{key}")
    elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        for index, pair in enumerate(zip(before, after, strict=True)):
            yield from differences(*pair, f"{path}[{index}]")
    elif before != after:
        yield f"{path}: {before!r:.150} -> {after!r:.150}"


def save(folder, names):
    folder.mkdir(parents=True, exist_ok=True)
    for name, sections in records_by_site(names).items():
        (folder / f"{name}.json").write_text(json.dumps(sections, ensure_ascii=False), "utf-8")


def compare(folder, names):
    """Print the differences, and return the number of sections that have any."""
    changed = total = 0
    for name, sections in records_by_site(names).items():
        saved = json.loads((folder / f"{name}.json").read_text("utf-8"))
        for section in saved | sections:
            lines = list(differences(saved.get(section), sections.get(section), f"{name} {section} "))
            for line in lines[:SHOWN_FOR_A_SECTION]:
                print(line)
            changed, total = changed + bool(lines), total + 1
    print(f"{changed} of {total} section records differ.")
    return changed


if __name__ == "__main__":
    if len(sys.argv) < 3 or sys.argv[1] not in ("save", "compare"):
        sys.exit(__doc__)
    chosen = sys.argv[3:] or [*DEMOS, *sorted(site.name for site in corpus_folder().iterdir() if site.is_dir())]
    if sys.argv[1] == "save":
        save(Path(sys.argv[2]), chosen)
    elif compare(Path(sys.argv[2]), chosen):
        sys.exit(1)
