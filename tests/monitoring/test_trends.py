"""What the ranking, a site's page and the changes show of a history, in a real browser and in workbooks."""

import pytest
from openpyxl import load_workbook

from benchmarks.invented_run import InventedRun
from eduscrape.report.html import write_html
from tests.support.commands import read_csv, read_lines, scrapy, write_lines

SCRIPT = '</noscript><tr><img src=x onerror=alert(1)>"=1+1'
# The group, the district, and the score in each of three weeks. None is an outage.
SITES = {
    "Ровная": ("Север", "Горный", [80, 80, 80]),
    "Упавшая после сбоя": ("Север", "Речной", [41, None, 27]),
    "Чуть упавшая": ("Юг", "Речной", [90, 95, 93.5]),
    "Выросшая": ("Юг", SCRIPT, [10, 20, 100]),
    "Недоступная": ("Юг", "", [70, 70, None]),
}
LACKING = "Sites of its list that it lacks: 2 of 7."


@pytest.fixture(scope="module")
def folder(demo, tmp_path_factory):
    """The last week's run lacks two sites of its list."""
    folder = tmp_path_factory.mktemp("trends")
    [staff] = [record for record in read_lines(demo.folder / "r.jsonl") if record["section"] == "employees"]
    for week in range(3):
        run = {
            "run_id": f"week{week}",
            "run_sections": ["employees"],
            "checked_at": f"2026-11-{2 + 7 * week:02}T01:00:00Z",
        }
        run["run_list"] = {"id": "list", "sites": 7 if week == 2 else 5}
        records = []
        for number, (name, (group, district, scores)) in enumerate(SITES.items()):
            own = {
                "site_id": f"s{number}.example",
                "name": name,
                "group": group,
                "extra": {"Район": district, "ИНН": f"770{number}"},
            }
            own |= {
                "score": scores[week],
                "disclosure": scores[week] and 75,
                "disclosure_max": scores[week] and 95.5,
                "status": "checked" if scores[week] else "unreachable",
            }
            if scores[week] in (41, None):
                own |= {"findings": [], "records": staff["records"][1:]}
            records.append(staff | run | own)
        write_lines(folder / f"week{week}.jsonl", records)
    history = folder / "h.sqlite"
    assert scrapy("history", "add", history, *folder.glob("*.jsonl")).status == 0
    for command, names in (("report", ["r.html", "r.xlsx", "s.csv:summary"]), ("diff", ["c.html", "c.xlsx", "c.json"])):
        outputs = [word for name in names for word in ("-o", folder / name)]
        assert scrapy(command, history, *outputs, "--lang", "en").status == 0
    return folder


def table(tab, selector):
    rows = tab.locator(f"{selector} tbody tr").all()
    return [[" ".join(text.split()) for text in row.locator("th, td").all_inner_texts()] for row in rows]


def sheet(path, name):
    headings, *rows = load_workbook(path)[name].values
    return [dict(zip(headings, row, strict=True)) for row in rows]


def test_the_ranking_has_each_sites_change_and_those_that_moved_most(folder, open_report):
    tab = open_report(folder / "r.html")
    assert table(tab, "#fell") == [
        ["Упавшая после сбоя s1.example", "0", "-14", "since 2026-11-02"],
        ["Чуть упавшая s2.example", "0", "-1.5", "since 2026-11-09"],
    ]
    assert table(tab, "#rose") == [["Выросшая s3.example", "0", "+90", "since 2026-11-02"]]
    tab.select_option("#period", "since the last check, 2026-11-09")
    assert table(tab, ".period:visible section:last-child") == [["Выросшая s3.example", "0", "+80", "since 2026-11-09"]]
    assert [row[6] for row in table(tab, "#ranked")] == ["+80", "-1.5", "0", "-14"]
    assert table(tab, "#provisional")[0][5:7] == ["", ""]
    lines = [path.get_attribute("d") for path in tab.locator("#ranked td:nth-child(7) path").all()]
    assert (lines[0], lines[2], lines[3]) == ("M0 16h0L24 14L48 0", "M0 8h0L24 8L48 8", "M0 2h0L48 14")
    assert tab.locator("#spread-score b").all_inner_texts() == list("0010000012")
    tab.click("#ranked th:has-text('Change in score')")
    assert [row[6] for row in table(tab, "#ranked")] == ["-14", "-1.5", "0", "+80"]


@pytest.mark.parametrize(("page", "sites"), [("r.html", ".sites tbody th"), ("c.html", "#regressions tbody th")])
def test_any_column_of_the_list_groups_and_finds_sites(folder, open_report, page, sites):
    tab = open_report(folder / page)
    assert tab.locator("#group-by option").all_inner_texts() == ["Group", "Район", "ИНН"]
    tab.select_option("#group-by", "Район")
    assert {row[0]: row[1] for row in table(tab, ".grouping:visible")} == {
        "Горный": "1",
        "Речной": "2",
        SCRIPT: "1",
        "(no group)": "1",
    }
    tab.click(".grouping:visible >> text=Речной")
    for _ in range(2):
        assert sorted(tab.locator(f"{sites} small").all_inner_texts()) == ["s1.example", "s2.example"]
        tab.reload()
    assert tab.is_visible("[aria-pressed=true]")
    tab.fill("#search", "7702")
    assert tab.locator(f"{sites} small").all_inner_texts() == ["s2.example"]


def test_a_sites_page_shows_its_history(folder, open_report):
    tab = open_report(folder / "r.html")
    tab.click("#fell a")
    assert "Change since 2026-11-02: disclosure 0, score -14. Regression." in tab.inner_text("#history")
    assert "new Staff: post is missing" in tab.inner_text("#history .notes")
    assert table(tab, "#history") == [
        ["2026-11-16", "75–95.5", "27", ""],
        ["2026-11-09", "–", "–", "provisional"],
        ["2026-11-02", "75–95.5", "41", ""],
    ]
    assert tab.get_attribute("#history .score.dots", "d") == "M0 89h0M600 110h0"


def test_the_page_of_changes_names_the_sites_by_group(folder, open_report):
    tab = open_report(folder / "c.html")
    assert [row[:4] for row in table(tab, "#regressions")] == [
        ["Север", "Упавшая после сбоя s1.example", "0 75–95.5 → 75–95.5", "-14 41 → 27"],
        ["Юг", "Чуть упавшая s2.example", "0 75–95.5 → 75–95.5", "-1.5 95 → 93.5"],
    ]
    assert "new Staff: post is missing" in table(tab, "#regressions")[0][4]
    assert [row[1].split()[0] for row in table(tab, "#improvements")] == ["Выросшая"]
    assert [row[1].split()[0] for row in table(tab, "#others")] == ["Недоступная"]
    assert table(tab, "#groups") == [["Север", "2", "1", "0", "0", "-7"], ["Юг", "3", "1", "1", "0", "+39.2"]]


@pytest.mark.parametrize("page", ["r.html", "c.html"])
def test_the_pages_fit_a_phone_and_say_that_the_run_is_not_whole(folder, open_report, page):
    tab = open_report(folder / page, width=360)
    assert LACKING in tab.inner_text(".shortfall")
    assert tab.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.parametrize("name", ["r.xlsx", "c.xlsx"])
def test_a_workbook_of_a_run_that_is_not_whole_opens_at_a_warning(folder, name):
    assert LACKING in load_workbook(folder / name).active["A2"].value


def test_the_report_on_the_only_site_of_a_killed_run_says_so(folder, tmp_path, open_report):
    one = write_lines(tmp_path / "r.jsonl", read_lines(folder / "week2.jsonl")[:1])
    assert scrapy("report", one, "-o", tmp_path / "r.html", "--lang", "en").status == 0
    assert "it lacks: 6 of 7." in open_report(tmp_path / "r.html").inner_text(".shortfall")


def test_the_workbook_of_changes(folder):
    path = folder / "c.xlsx"
    assert load_workbook(path).sheetnames[:4] == ["changes", "groups", "groups Район", "groups ИНН"]
    changes = [
        (r["Group"], r["Name"], r["Regression"], r["Change in score"], r["Район"]) for r in sheet(path, "changes")
    ]
    assert changes == [
        ("Север", "Упавшая после сбоя", True, -14, "Речной"),
        ("Север", "Ровная", False, 0, "Горный"),
        ("Юг", "Чуть упавшая", True, -1.5, "Речной"),
        ("Юг", "Выросшая", False, 80, SCRIPT),
        ("Юг", "Недоступная", False, None, None),
    ]
    assert [sheet(path, "groups Район")[0][column] for column in ("Район", "Regressions")] == ["Речной", 2]
    assert {(row["Name"], row["Change"]) for row in sheet(path, "findings")} == {("Упавшая после сбоя", "new")}
    assert [(row["Name"], row["Change"]) for row in sheet(path, "records")] == [("Упавшая после сбоя", "added")]


def test_every_sheet_of_sites_has_the_institutions_name_and_group(folder):
    path = folder / "r.xlsx"
    of_sites = [
        name for name in load_workbook(path).sheetnames if not name.startswith(("groups", "faults", "not whole"))
    ]
    assert len(of_sites) >= 7
    for name in of_sites:
        assert ("Ровная", "Север") in [(row["Name"], row["Group"]) for row in sheet(path, name)], name
    best = sheet(path, "summary")[0]
    assert (best["Name"], best["Change in score"], best["Район"], best["ИНН"]) == ("Выросшая", 80, SCRIPT, "7703")
    assert read_csv(folder / "s.csv")[0]["extra"] == '{"Район": "Горный", "ИНН": "7700"}'


def test_the_workbook_has_each_teacher_once_and_typed_columns(demo):
    path = demo.folder / "r.xlsx"
    rows, people = sheet(path, "teachingStaff Teacher"), sheet(path, "people")
    assert [row["degree, typed"] for row in rows] == [person["Degree"] for person in people]
    assert [(person["Holds a degree"], person["Degree"]) for person in people][:2] == [
        (True, "doctor"),
        (True, "candidate"),
    ]


def test_a_ranking_of_12000_sites_lays_out_only_the_rows_on_show(tmp_path, open_report):
    with (tmp_path / "r.html").open("wb") as stream:
        write_html(InventedRun(12_000, ["common"]), stream, "en")
    tab = open_report(tmp_path / "r.html")
    assert tab.locator("#group-by option").all_inner_texts() == ["Group", "Район"]
    tab.fill("#search", "0000011999")
    assert [row[1] for row in table(tab, "#ranked")] == ["Вымышленная школа № 11999 s11999.example"]
    tab.fill("#search", "")
    tab.click("#ranked th:has-text('Site')")
    tab.click("#groups >> text=Округ 3")
    assert "1500 of 12000" in tab.inner_text(".filter-note")
    assert tab.locator("#ranked tbody small").all_inner_texts()[:3:2] == ["s3.example", "s11.example"]
    assert tab.evaluate("document.querySelectorAll('*').length") < 10_000  # Fewer than one for each site.


def test_without_scripts_the_ranking_has_every_site(tmp_path, browser):
    with (tmp_path / "r.html").open("wb") as stream:
        write_html(InventedRun(205, ["common"]), stream, "en")
    with browser.new_context(java_script_enabled=False) as context:
        tab = context.new_page()
        tab.goto((tmp_path / "r.html").as_uri())
        assert tab.locator(".sites tbody tr:visible").count() == 205
