"""Writing files of corrections."""

import yaml

from tests.support.commands import scrapy


def write_corrections(path, *entries):
    path.write_text(yaml.safe_dump({"format": 1, "corrections": list(entries)}, allow_unicode=True), "utf-8")
    return path


def entry(site, section, tag, verdict, **more):
    return {"site": site, "section": section, "tag": tag, "verdict": verdict, **more}


def learned_wrapper(folder, html, known):
    """Return the wrapper that the real command learns on a page, as it is pasted into a correction."""
    (folder / "page.html").write_text(html, "utf-8")
    (folder / "known.yaml").write_text(yaml.safe_dump(known, allow_unicode=True), "utf-8")
    run = scrapy("learn", folder / "page.html", "--known", folder / "known.yaml", "-o", folder / "wrapper.yaml")
    assert run.status == 0, run.err
    return yaml.safe_load((folder / "wrapper.yaml").read_text("utf-8"))


def item(record, tag, parent=None):
    [only] = [one for one in record["checklist"] if (one["parent"], one["tag"]) == (parent, tag)]
    return only
