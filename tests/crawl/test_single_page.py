"""One HTML file in place of a site."""

import json
import shutil
import subprocess

import pytest

from tests.support.commands import codes, counts, crawl, crawl_words, environment, outcomes, scrapy
from tests.support.pages import add_ref, page, staff, template

ANYWHERE = environment(SCRAPY_SETTINGS_MODULE="eduscrape.settings")
STAFF = (
    "<h1>Педагогический состав</h1><table><tr><th>ФИО<th>Должность<tr><td>Примерова Анна Ивановна<td>учитель</table>"
)


def test_the_file_is_the_sections_page_and_its_links_are_neither_followed_nor_held_against_it(tmp_path):
    links = add_ref("index.html", "gone.html", "?page=2", "https://uni.example/more")
    file = tmp_path / "мой #1 100%.html"
    file.write_text(page(template("employees") + links + template("document")), "utf-8")
    (tmp_path / "index.html").write_text(page(staff("Соседова Анна Ивановна")), "utf-8")
    run = crawl(site=file, sections="employees")
    record = run.record
    assert (run.status, record["site"], record["status"], record["score"]) == (0, file.as_posix(), "checked", 100)
    assert (outcomes(record), counts(record)["teachingStaff"]) == (["ok"], 1)
    assert [sub["outcome"] for sub in record["subpages"]] == ["not_followed"] * 4
    assert not {"nonstandard-address", "page-failed"} & set(codes(record))
    documents = crawl(site=file, sections="document", links="site").record
    assert (documents["score"], [code for code in codes(documents) if "link" in code]) == (100, [])


def test_what_may_be_behind_a_link_is_unknown_and_the_page_tells_its_profile(tmp_path):
    body = '<h1>Средняя общеобразовательная школа № 0</h1><p><a href="list.html">Персональный состав педагогических работников</a></p>'
    (tmp_path / "page.html").write_text(page(body), "utf-8")
    record = crawl(site=tmp_path / "page.html", sections="employees", profile="auto").record
    assert (record["profile"], {item["state"] for item in record["checklist"]}) == ("school", {"unknown"})


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_fix_writes_it_under_its_name_beside_it(tmp_path):
    file, output = tmp_path / "staff.html", tmp_path / "out"
    file.write_text(STAFF, "utf-8")
    assert scrapy("fix", "staff.html", "--sections", "employees", "-o", "out", cwd=tmp_path, env=ANYWHERE).status == 0
    assert ([path.name for path in (output / "site").iterdir()], file.read_text("utf-8")) == (["staff.html"], STAFF)
    assert not (output / "addresses").exists()
    subprocess.run(["git", "apply", "out/changes.patch"], cwd=tmp_path, check=True, capture_output=True)
    assert file.read_bytes() == (output / "site/staff.html").read_bytes()
    score = crawl(site=file, sections="employees").record["score"]
    assert score == json.loads((output / "fix.json").read_bytes())["after"] > 0
    again = scrapy("fix", output / "site/staff.html", "--sections", "employees", "-o", output)
    assert (again.status, "holds the site itself" in again.err) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"site": "./page.html"}, "name its one section"),
        ({"site": "page.html", "sections": "all"}, "name its one section"),
        ({"site": "./page.html", "sections": "common,employees"}, "name its one section"),
        ({"site": "gone.html", "sections": "common"}, "no such file"),
        *(
            ({"site": name, "sections": "common"}, "not an HTML page")
            for name in ("pdf.html", "empty.html", "feed.xml")
        ),
    ],
)
def test_a_slip_gets_one_line(arguments, cause, tmp_path):
    for name, text in {"page.html": STAFF, "pdf.html": "%PDF-1.4 <a>", "empty.html": "", "feed.xml": "<rss/>"}.items():
        (tmp_path / name).write_text(text, "utf-8")
    run = scrapy(*crawl_words(**arguments), cwd=tmp_path, env=ANYWHERE)
    assert (run.status, cause in run.err, run.err.count("\n")) == (2, True, 1), run.err
