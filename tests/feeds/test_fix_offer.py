"""Every report says what ``fix`` would gain, and gives a command that gains it."""

import json
import shutil
import subprocess

import pytest
from openpyxl import load_workbook
from parsel import Selector

from tests.support.commands import PROJECT, crawl, environment, read_csv, read_lines, scrapy, write_lines


@pytest.mark.skipif(not shutil.which("sh"), reason="there is no POSIX shell")
def test_the_command_of_every_report_gains_what_was_said(tmp_path):
    site = shutil.copytree(PROJECT / "eduscrape/demo/school", tmp_path / "it's <b> $HOME; школа")
    profile, catalogue = tmp_path / "my profile.yaml", tmp_path / "my rules.yaml"
    profile.write_text("extends: school\nunused: [regDate]\n")
    catalogue.write_text("version: mine\nextends: 9.0.0\n")
    feeds = [word for name in ("r.html", "r.xlsx", "s.csv:summary") for word in ("-O", tmp_path / name)]
    run = crawl(*feeds, site=site, profile=profile, catalogue=catalogue, sections="common,inter,employees", lang="en")
    [row] = read_csv(tmp_path / "s.csv")
    assert list(row)[-7:] == [
        "disclosure",
        "fixable",
        "fix_command",
        "readiness",
        "extra",
        "disclosure_max",
        "to_settle",
    ]
    points, command = float(row["fixable"].replace(",", ".")), row["fix_command"]
    assert f"about {points:g} points to the score:\n  {command}\n" in run.out
    report = Selector((tmp_path / "r.html").read_text("utf-8")).css("#fixable")
    assert (f"about {points:g} points" in report.css("p::text").get(), report.css("pre::text").get()) == (True, command)
    summary = list(load_workbook(tmp_path / "r.xlsx")["summary"].values)[1]
    assert summary[summary.index(command) - 1] == points

    subprocess.run(["sh", "-c", command], cwd=site, env=environment(), check=True, capture_output=True)
    result = json.loads((tmp_path / f"{site.name}-fixed/fix.json").read_bytes())
    assert (result["catalogue"], result["profile"], len(result["sections"])) == ("mine", "my profile", 3)
    assert result["after"] - result["before"] == pytest.approx(points, abs=0.11)
    assert points > 20


def test_a_ranking_offers_it_only_where_a_gain_is_known(tmp_path):
    assert crawl("-O", tmp_path / "r.jsonl", site="demo-school").status == 0
    first, *rest = records = read_lines(tmp_path / "r.jsonl")
    others = {
        "old": [{name: value for name, value in record.items() if name != "fixable"} for record in records],
        "partly-known": [first | {"fixable": None}, *rest],
        "nothing-to-gain": [record | {"fixable": 0} for record in records],
    }
    more = [record | {"site_id": name} for name, own in others.items() for record in own]
    run = scrapy(
        "report", write_lines(tmp_path / "all.jsonl", records + more), "-o", tmp_path / "r.html", "--lang", "ru"
    )
    assert "поднимет оценку: 1," in run.out
    offers = [Selector(file.read_text("utf-8")).css("#fixable") for file in tmp_path.glob("*/*.html")]
    [offer] = filter(None, offers)
    assert (len(offers), "вырастет примерно на" in offer.get()) == (4, True)
    assert offer.css("pre::text").get() == "eduscrape fix demo-school -o fixed --profile school"
