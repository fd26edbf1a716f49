"""Files as the first release stored them, which every later release must open. Never regenerate them."""

import json
from pathlib import Path

from openpyxl import load_workbook

from eduscrape.learn import extract_rows, load_wrapper
from tests.support.commands import PROJECT, crawl, read_csv, read_lines, scrapy

FILES = Path(__file__).parent / "fixtures/format-1"


def test_a_stored_result_opens_whole(tmp_path):
    outputs = [word for name in ("r.jsonl", "r.html", "r.xlsx") for word in ("-o", tmp_path / name)]
    assert scrapy("report", FILES / "result.jsonl", *outputs).status == 0
    assert read_lines(tmp_path / "r.jsonl") == read_lines(FILES / "result.jsonl")
    assert '<b id="score">90.7</b>' in (tmp_path / "r.html").read_text("utf-8")
    assert load_workbook(tmp_path / "r.xlsx")["teachingStaff Teacher"].max_row == 5


def test_a_stored_result_can_be_resumed_and_compared():
    assert crawl(site="demo", resume=FILES / "result.jsonl").records == read_lines(FILES / "result.jsonl")
    [site] = json.loads(scrapy("diff", FILES / "result.jsonl", FILES / "result.jsonl", "--json").out)["sites"]
    assert (site["change"], site["old_score"]) == ("unchanged", 90.7)


def test_a_stored_result_has_no_disclosure_rather_than_0(demo, tmp_path):
    run = scrapy("report", FILES / "result.jsonl", "-o", f"{tmp_path}/s.csv:summary", "-o", tmp_path / "r.xlsx")
    assert ("Disclosure: not measured." in run.out, read_csv(tmp_path / "s.csv")[0]["disclosure"]) == (True, "")
    assert list(load_workbook(tmp_path / "r.xlsx")["disclosure"].values)[1][4:] == (
        None,
        90.7,
        *["not measured"] * 14,
        None,
    )
    run = crawl(site="demo", resume=FILES / "result.jsonl", min_disclosure=50)
    assert (run.status, "min_disclosure cannot be judged" in run.err) == (1, True)
    [site] = json.loads(scrapy("diff", FILES / "result.jsonl", demo.folder / "r.jsonl", "--json").out)["sites"]
    assert (site["old_disclosure"], site["disclosure_change"], site["regression"]) == (None, None, False)
    assert (site["new_disclosure"] > 90, site["new_findings"]) == (True, [])


def test_a_stored_wrapper_opens_whole():
    wrapper = load_wrapper(FILES / "wrapper.yaml")
    rows = extract_rows(wrapper, (PROJECT / "eduscrape/demo/site/sveden/managers/index.html").read_bytes())
    assert (len(rows), rows[0]["fio"], rows[0]["post"]) == (3, "Примерова Анна Ивановна", "Ректор")
    assert (wrapper.unmatched, wrapper.open_conflicts[0].fields) == (["fax"], ["post", "rank"])


def test_a_stored_catalogue_and_profile_open_whole():
    sections = crawl(site="demo", catalogue=FILES / "catalogue.yaml", profile=FILES / "profile.yaml").sections
    museum = sections["museum"]
    assert (museum["status"], museum["catalogue"], museum["profile"]) == (
        "not_applicable",
        "regional-1",
        "village-school",
    )
    assert "inter" not in sections
    assert {"tag": "site", "parent": "structOrgUprav", "count": 2, "reason": "not_used"} in sections["struct"][
        "skipped"
    ]
