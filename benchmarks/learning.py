"""How well XPath is learned on real pages. Run as ``python -m benchmarks.learning [-v]``."""

import json
import random
import subprocess
import sys
from collections import Counter, defaultdict
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from lxml import etree

from benchmarks.corpus import corpus_folder
from benchmarks.strip_test import (
    columns_of,
    compare,
    judged_fields,
    marked_rows,
    mean_over_sites,
    stripped_html,
    visible_dom,
)
from eduscrape.catalogue import load_catalogue
from eduscrape.catalogue.kinds import CODE
from eduscrape.catalogue.version_changes import version_changes
from eduscrape.files.decoding import decode
from eduscrape.layout.frame import frame_of, without
from eduscrape.layout.html.reader import read_html
from eduscrape.learn import extract_rows, learn_wrapper
from eduscrape.learn.dom import text_of
from eduscrape.learn.extraction import as_dom, heading_over
from eduscrape.learn.grid import Grids
from eduscrape.unmarked.page import read_page
from eduscrape.unmarked.weights import shipped_weights

VERBOSE = "-v" in sys.argv
ROW_NAMES = version_changes(load_catalogue()).rows
SECTIONS = ("employees", "managers", "struct", "education", "vacant")


def note(*parts):
    if VERBOSE:
        print("   ", *parts)


def mean(by_site):
    return f"{mean_over_sites(by_site):.3f}"


def weak(scores):
    return {name: round(score, 2) for name, score in scores.items() if score < 0.95}


def five_rows_known(corpus):
    by_site, chance = defaultdict(list), random.Random(1)
    for path in sorted(corpus.rglob("*.html")):
        if b"itemprop" not in path.read_bytes():
            continue
        root = visible_dom(path)
        tables = list(root.iter("table"))
        for index, table in enumerate(tables):
            rows = marked_rows(table, ROW_NAMES)
            if len(rows) < 20 or not (fields := judged_fields(columns_of(rows))):
                continue
            # The page's other tables hold values of the same kinds, which are not this table's truth.
            page = deepcopy(root)
            for other, copy in zip(tables, list(page.iter("table")), strict=True):
                if other is not table and table not in (*other.iter("table"), *other.iterancestors()):
                    copy.clear()
            html, sample = stripped_html(page), chance.sample(rows, 5)
            wrapper = learn_wrapper([html], {name: [row.get(name, "") for row in sample] for name in fields})
            f1, _, scores = compare(rows, extract_rows(wrapper, html))
            by_site[path.relative_to(corpus).parts[0]].append(f1)
            if weak(scores):
                note(path.relative_to(corpus), index, weak(scores))
    print(f"5 rows known: F1 {mean(by_site)} on {sum(map(len, by_site.values()))} tables of {len(by_site)} sites")


def marked_pages(corpus):
    """Each page of the five sections that has a truth: site, catalogue, section, stripped HTML, true rows."""
    for site, by_version in json.loads((corpus / "expected-counts.json").read_text("utf-8")).items():
        version = "4.4.0" if "4.4.0" in by_version else "10.0.0"
        for section in filter(None, map(load_catalogue(version).sections.get, SECTIONS)):
            folder = corpus / site / "sveden" / section.id
            for path in filter(Path.is_file, [folder.with_suffix(".html"), *sorted(folder.rglob("*.html"))]):
                root, rows = visible_dom(path), []
                for table in root.iter("table"):
                    kinds = section.rows.keys() & table.xpath("@itemprop | .//tr/@itemprop")
                    fields = {field.tag for kind in kinds for field in section.rows[kind]}
                    rows += [{n: t for n, t in row.items() if n in fields} for row in marked_rows(table, ROW_NAMES)]
                if judged_fields(columns_of(rows)):
                    yield site, version, section, stripped_html(root), rows, path.relative_to(corpus)


def crawl(pages, version, section):
    """Check the pages with the real command, as one section whose first page links them all with addRef."""
    with TemporaryDirectory() as folder:
        site = Path(folder, "sveden", section.id)
        site.mkdir(parents=True)
        links = "".join(f'<a itemprop="addRef" href="{number}.html">.</a>' for number in range(len(pages)))
        (site / "index.html").write_text(links, "utf-8")
        for number, html in enumerate(pages):
            (site / f"{number}.html").write_text(html, "utf-8")
        arguments = ["-a", f"site={folder}", "-a", f"catalogue={version}", "-a", f"sections={section.id}"]
        command = [sys.executable, "-m", "eduscrape", "crawl", "sections", *arguments, "-o", "-:jsonl"]
        return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def nothing_known(pages):
    f1s, precisions, suggested, recorded = defaultdict(list), defaultdict(list), 0, 0
    batches = defaultdict(list)
    for site, version, section, *page in pages:
        batches[site, version, section].append(page)
    for (site, version, section), batch in batches.items():
        record = crawl([html for html, _, _ in batch], version, section)
        assert not record["tags"], "learning must never add tags"
        for number, (_, truth, name) in enumerate(batch):
            found = [row["fields"] for row in record["records"] if row["url"].endswith(f"/{number}.html")]
            f1, precision, scores = compare(truth, found)
            f1s[site].append(f1)
            precisions[site].append(precision)
            if weak(scores):
                note(name, weak(scores))
        wanted, found_tags = follow_suggestions(record, [html for html, _, _ in batch], version, section)
        suggested, recorded = suggested + len(wanted), recorded + len(wanted & found_tags)
    print(
        f"Nothing known, through `sections`: F1 {mean(f1s)}, precision {mean(precisions)}"
        f" on {len(pages)} pages of {len(f1s)} sites"
    )
    print(f"Suggested attributes that are recorded once added: {recorded} of {suggested}")


def follow_suggestions(record, pages, version, section):
    doms, wanted = {}, set()
    for finding in record["findings"]:
        if finding["code"] in ("unmarked-data", "tag-missing") and finding["params"].get("xpath"):
            number = int(Path(finding["examples"][0]["url"]).stem)
            root = doms.setdefault(number, as_dom(pages[number]).root)
            [row] = root.xpath(finding["params"]["xpath"])
            row.set("itemprop", finding["tag"])
            for path, names in finding["params"]["fields"].items():
                row.xpath(path)[0].set("itemprop", names)
                wanted |= {(None, finding["tag"]), *((finding["tag"], name) for name in names.split())}
    mended = [etree.tostring(root, method="html", encoding="unicode") for root in doms.values()]
    return wanted, {(tag["parent"], tag["tag"]) for tag in crawl(mended, version, section)["tags"]}


def thresholds(pages):
    """Headings make most columns sure, so the threshold is measured on the same pages with their headers cut off."""
    bare = []
    for site, _, section, html, truth, _ in [
        page for site in sorted({p[0] for p in pages}) for page in [p for p in pages if p[0] == site][:8]
    ]:
        root, grids = as_dom(html).root, Grids()
        for row in [row for table in root.iter("table") for row in grids[table].other_rows]:
            row.getparent().remove(row)
        bare.append((site, section, etree.tostring(root, method="html", encoding="unicode"), truth))
    for threshold in (0.2, 0.35, shipped_weights().published, 0.65, 0.8):
        weights = replace(shipped_weights(), published=threshold)
        f1s, precisions = defaultdict(list), defaultdict(list)
        for site, section, html, truth in bare:
            document = read_html(decode(html.encode()))
            rows = read_page(document, without(document.blocks[:1], frame_of(document)), section, weights).rows
            found = [{name: "".join(cell.text for cell in cells) for name, cells in row.fields.items()} for row in rows]
            f1, precision, _ = compare(truth, found)
            f1s[site].append(f1)
            precisions[site].append(precision)
        print(f"No headers, confidence {threshold}: F1 {mean(f1s)}, precision {mean(precisions)}")


def redesign(corpus):
    fields = ("eduCode", "eduName")
    old = visible_dom(corpus / "vikon-2018/sveden/education/index.html")
    new = visible_dom(corpus / "spbgasu-2019/sveden/education.html")
    known = {name: [text_of(cell) for cell in old.xpath("//*[@itemprop=$n]", n=name)] for name in fields}
    html = stripped_html(new)
    wrapper, stripped, grids = learn_wrapper([html], known), as_dom(html).root, Grids()
    for name in fields:
        selected = [cell for xpath in wrapper.fields[name].xpaths for cell in stripped.xpath(xpath)]
        marked = Counter(text_of(cell) for cell in new.xpath("//*[@itemprop=$n]", n=name))
        found = (marked & Counter(map(text_of, selected))).total()
        grid_of = {cell: grids.of_row(cell.getparent()) for cell in selected}
        paths = {cell: f"td[{grid.number_of(cell, cell.getparent())}]" for cell, grid in grid_of.items()}
        headings = Counter(heading_over(grid_of[cell], cell.getparent(), path) for cell, path in paths.items())
        codes = sum(bool(CODE.fullmatch(text_of(cell))) for cell in selected)
        print(f"Redesign, {name}: {found} of {marked.total()} marked; {len(selected)} selected, {codes} of them codes:")
        for heading, count in headings.items():
            print(f"    {count} {heading}")


if __name__ == "__main__":
    folder = corpus_folder()
    five_rows_known(folder)
    redesign(folder)
    with_truth = list(marked_pages(folder))
    nothing_known(with_truth)
    thresholds(with_truth)
