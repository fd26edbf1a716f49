import json

import pytest
from openpyxl import load_workbook

from tests.support.commands import codes, crawl, read_csv, read_lines, scrapy
from tests.support.pages import page, template


def test_json_and_json_lines_hold_the_same_records(demo):
    records = read_lines(demo.folder / "r.jsonl")
    assert json.loads((demo.folder / "r.json").read_bytes()) == records
    assert records[0].keys() >= {
        *("format", "site", "site_id", "name", "group", "section", "catalogue", "profile", "run_id", "tool_version"),
        *("checked_at", "status", "url", "score", "pages", "tags", "skipped", "findings", "records"),
    }


@pytest.mark.parametrize(
    ("name", "header"),
    [
        ("tags.csv", "site;section;parent;tag;count"),
        ("r.csv", "site;section;type;row;field;value;links;source"),
        ("f.csv", "site;section;code;severity;parent;tag;count;points;message;fix;url;line;snippet"),
    ],
)
def test_csv_has_a_bom_semicolons_and_fixed_columns(demo, name, header):
    assert (demo.folder / name).read_bytes().startswith(b"\xef\xbb\xbf" + header.encode() + b"\r\n")


def test_csv_feeds_have_a_row_for_each_tag_value_finding_and_site(demo):
    records = read_lines(demo.folder / "r.jsonl")
    assert sum(int(row["count"]) for row in read_csv(demo.folder / "tags.csv")) == sum(
        t["count"] for r in records for t in r["tags"]
    )
    assert len(read_csv(demo.folder / "f.csv")) == sum(len(record["findings"]) for record in records)
    posts = [
        (row["row"], row["value"])
        for row in read_csv(demo.folder / "r.csv")
        if (row["type"], row["field"]) == ("teachingStaff", "post")
    ]
    assert posts == [("1", "профессор"), ("2", "доцент"), ("3", ""), ("4", "")]
    [summary] = read_csv(demo.folder / "s.csv")
    assert (summary["score"], summary["provisional"], summary["employees"]) == ("90,7", "false", "checked")


def test_appending_to_csv_repeats_no_header(tmp_path):
    for section in ("grants", "inter"):
        crawl("-o", tmp_path / "tags.csv", site="demo", sections=section)
    assert [row["section"] for row in read_csv(tmp_path / "tags.csv")] == ["grants"] * 2 + ["inter"] * 4


def test_appending_to_a_csv_with_other_columns_is_refused_and_changes_nothing(tmp_path):
    table = tmp_path / "t.csv"
    crawl("-o", f"{table}:summary", site="demo", sections="grants")
    earlier = table.read_bytes()
    for feed, sections in ((table, "grants"), (f"{table}:summary", "inter")):
        run = crawl("-o", feed, site="demo", sections=sections)
        assert (run.status, "other columns" in run.err, table.read_bytes()) == (2, True, earlier)


def test_the_workbook_has_readable_headings_filters_and_a_frozen_header(demo):
    workbook = load_workbook(demo.folder / "r.xlsx")
    assert workbook.sheetnames[:3] == ["summary", "findings", "tags"]
    assert all(sheet.freeze_panes == "A2" and sheet.auto_filter.ref == sheet.dimensions for sheet in workbook)
    rows = list(workbook["teachingStaff Teacher"].values)
    assert (rows[0][2], [row[2] for row in rows[1:]]) == ("Job title (post)", ["профессор", "доцент", None, None])
    assert list(workbook["vacant Vacant places for a prog"].values)[1][1] == "09.03.01"


def test_records_can_be_left_out():
    record = crawl(site="demo", sections="managers", records="no").record
    assert (record["records"], codes(record)) == ([], ["no-markup", "unmarked-data", "unmarked-data"])


def test_a_sites_text_stays_text_in_spreadsheets_and_the_terminal(serve, tmp_path):
    attack = "=cmd|' /C calc'!A0"
    body = template("inter", stateName=attack, orgName="&lt;r&gt;&lt;t&gt;x&lt;/r&gt;") + template("grants").replace(
        '"grant"', '"gra\x1bnt"'
    )
    site = serve(otherwise=page(body))
    run = crawl("-O", f"{tmp_path}/r.csv:records", "-O", tmp_path / "r.xlsx", site=site.url, sections="inter,grants")
    assert f"'{attack}" in [row["value"] for row in read_csv(tmp_path / "r.csv")]
    cells = [cell for sheet in load_workbook(tmp_path / "r.xlsx") for row in sheet for cell in row]
    assert {cell.data_type for cell in cells if cell.value == attack} == {"s"}
    assert ("gra\ufffdnt" in run.out, "\x1b" in run.out + run.err) == (True, False)


def test_a_stored_run_can_be_reported_in_another_language(demo, tmp_path):
    run = scrapy(
        "report",
        demo.folder / "r.jsonl",
        "--lang",
        "ru",
        "-o",
        tmp_path / "r.html",
        "-o",
        tmp_path / "r.xlsx",
        "-o",
        f"{tmp_path}/f.csv:findings",
    )
    assert run.status == 0
    assert "где не найден тег post (Должность): 2 из 4" in (tmp_path / "r.html").read_text("utf-8")
    assert load_workbook(tmp_path / "r.xlsx").sheetnames[0] == "Сводка"
    assert "русские буквы" in read_csv(tmp_path / "f.csv")[0]["message"]


@pytest.mark.parametrize(
    ("content", "said"),
    [("", "no section records"), ('{"format": 2}\n', "upgrade eduscrape"), ("<html>", "line 1: not JSON")],
)
def test_a_file_that_is_no_result_is_refused(tmp_path, content, said):
    (tmp_path / "r.jsonl").write_text(content)
    run = scrapy("report", tmp_path / "r.jsonl", "-o", tmp_path / "r.html")
    assert (run.status, said in run.err, (tmp_path / "r.html").exists()) == (2, True, False)


def test_disclosure_stands_beside_the_score_and_moves_no_released_column(demo):
    records = read_lines(demo.folder / "r.jsonl")
    mean = round(sum(record["disclosure"] for record in records) / 14, 1)
    assert f"Disclosure: {mean}–97.7 out of 100" in demo.run.out
    [summary] = read_csv(demo.folder / "s.csv")
    assert list(summary.items())[26:28] == [("catering", "checked"), ("disclosure", str(mean).replace(".", ","))]
    workbook = load_workbook(demo.folder / "r.xlsx")
    assert list(zip(*workbook["summary"].values, strict=True))[27:29] == [("Catering", 100), ("Disclosure", mean)]
    by_section = dict(zip(*workbook["disclosure"].values, strict=True))
    assert [by_section[name] for name in ("Disclosure", "Score", "Management")] == [mean, 90.7, 100]
    assert (
        "managers",
        "rucovodstvo",
        "post",
        "Job title",
        "published, not marked up",
        1,
        0,
        "https://demo.example/sveden/managers/",
        12,
        "Ректор",
    ) in [row[1:11] for row in workbook["items"].values]


def test_the_demo_school_has_no_markup_yet_discloses_and_is_checked_as_a_school():
    run = crawl(site="demo-school", links="site")
    assert {(record["profile"], record["score"], len(record["tags"])) for record in run.records} == {("school", 0, 0)}
    assert [run.sections[name]["disclosure"] for name in ("vacant", "eduStandarts", "inter")] == [100, 0, 0]
    assert crawl(site="demo-school", sections="inter", profile="college").record["profile"] == "college"
