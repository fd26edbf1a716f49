"""Running the real ``fix`` command on invented folders and sites."""

import json

from selectolax.lexbor import LexborHTMLParser

from tests.support.commands import scrapy


def write_site(folder, files, encoding="utf-8"):
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(text.encode(encoding))
    return folder


def run_fix(site, output, sections="common"):
    """Return the contents of ``fix.json``."""
    options = ("--sections", sections, "--profile", "school", "--lang", "en", "-s", "DOWNLOAD_DELAY=0")
    run = scrapy("fix", site, "-o", output, *options)
    assert run.status == 0, run.err
    return json.loads((output / "fix.json").read_bytes())


def code_to_paste(output):
    review = LexborHTMLParser((output / "review.html").read_bytes())
    return [area.text() for area in review.css(".page textarea")]
