"""No CSV holds a formula, whichever separator the spreadsheet expects."""

import csv
import html
import re

import pytest

from tests.support.commands import crawl, read_csv, scrapy
from tests.support.pages import page

TEXTS = ["a,=1+1,b", "a, +1+1", 'a,"=1+1",b', "a;b,@SUM(1)", "a,-1+1", "a,,=1+1", "a;=1+1", "=1,=2"]


@pytest.fixture(scope="module")
def folder(serve, tmp_path_factory):
    folder = tmp_path_factory.mktemp("csv")
    values = "".join(f'<p itemprop="grant">{html.escape(text)}</p>' for text in TEXTS)
    site = serve({"/sveden/grants": page(f'{values}<p itemprop="x,=1+1,y">Текст</p>')})
    (folder / "sites.csv").write_text(f"site\tname\tregion\n{site.url}\ta,=1+1,b\tc,=1+1,d", "utf-8")
    feeds = ["r.jsonl", "t.csv", "s.csv:summary", "f.csv:findings", "r.csv:records"]
    words = (word for feed in feeds for word in ("-O", folder / feed))
    assert crawl(*words, sites=folder / "sites.csv", sections="grants").status == 0
    assert scrapy("report", folder / "r.jsonl", "-o", folder / "report.csv:records").status == 0
    (folder / "w.yaml").write_text("fields: {'a,=1+1': {xpaths: ['//p[@itemprop]']}}")
    url = f"{site.url}/sveden/grants"
    assert crawl("-O", folder / "extract.csv", spider="extract", wrapper=folder / "w.yaml", url=url).status == 0
    return folder


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("name", ["s.csv", "f.csv", "r.csv", "report.csv", "extract.csv"])
def test_no_cell_starts_a_formula(folder, name, separator):
    with (folder / name).open(encoding="utf-8-sig", newline="") as file:
        cells = [cell for row in csv.reader(file, delimiter=separator) for cell in row]
    assert any("1+1" in cell for cell in cells)
    assert [cell for cell in cells if re.match(r"\s*[=+@-].", cell)] == []


def test_only_apostrophes_are_added(folder):
    assert [row["a,'=1+1"].replace("'", "") for row in read_csv(folder / "extract.csv")] == [*TEXTS, "Текст"]
