"""The saved pages of real institutions, which are not a part of the project."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

VARIABLE = "EDUSCRAPE_CORPUS"
_ITEMPROP = re.compile(rb"""\s*\bitemprop\s*=\s*("[^"]*"|'[^']*'|[^\s>]+)""", re.IGNORECASE)


def corpus_folder() -> Path:
    if not os.environ.get(VARIABLE):
        sys.exit(f"Set {VARIABLE} to the folder of saved sites.")
    return Path(os.environ[VARIABLE])


def labelled_sites():
    """What each unmarked site publishes, by the site's name."""
    files = sorted(corpus_folder().with_name("labels").glob("*.json"))
    return {file.stem: json.loads(file.read_text("utf-8")) for file in files}


def marked_sites():
    return sorted(
        site.name for site in corpus_folder().iterdir() if site.is_dir() and site.name not in labelled_sites()
    )


def write_stripped(site, folder):
    """Copy a site's pages without any ``itemprop`` but ``addRef``."""
    for page in site.rglob("*.html"):
        copy = folder / page.relative_to(site)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(_ITEMPROP.sub(lambda found: found[0] if b"addRef" in found[1] else b"", page.read_bytes()))


def check_site(folder, **arguments):
    """The section records that the real command gives. The labels take every item as due, and no document is saved."""
    arguments = {"site": folder, "profile": "university", "links": "off"} | arguments
    words = [word for name, value in arguments.items() for word in ("-a", f"{name}={value}")]
    command = [sys.executable, "-m", "eduscrape", "crawl", "sections", *words, "-o", "-:jsonl"]
    return [json.loads(line) for line in subprocess.run(command, capture_output=True, check=True).stdout.splitlines()]
