import json

import pytest
from openpyxl import load_workbook

from eduscrape.report.changes.notes import notes_on
from eduscrape.results.diff import diff_site
from eduscrape.results.summary import SiteResult
from tests.support.commands import crawl, read_lines, scrapy, write_lines
from tests.support.pages import check, page, template
from tests.support.servers import reply

AT = "/sveden/employees"
ANNA, BORIS = template("employees", fio="Анна"), template("employees", fio="Борис")
# name: (the page before, the page after)
CHANGES = {
    "worse": (page(ANNA + BORIS), page(template("employees", fio="Анна", post=""))),
    "better": (page(template("employees", fio="Анна", post="")), page(ANNA)),
    "same": (page(ANNA + BORIS), page(BORIS + ANNA)),
    "down": (page(ANNA), reply("", 500)),
}


@pytest.fixture(scope="module")
def runs(serve, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    sites = {name: serve({"/sveden/grants": page(template("grants"))}) for name in CHANGES}
    (folder / "sites.txt").write_text("\n".join(f"{site.url} {name}" for name, site in sites.items()))
    for index, result in enumerate(("old.jsonl", "new.jsonl")):
        for name, site in sites.items():
            site.routes[AT] = CHANGES[name][index]
        crawl("-O", folder / result, sites=folder / "sites.txt", sections="employees,grants")
    return folder / "old.jsonl", folder / "new.jsonl"


def changes(old, new):
    return {site["name"]: site for site in json.loads(scrapy("diff", old, new, "--json").out)["sites"]}


def test_scores_findings_and_records_are_compared_for_each_site(runs):
    sites = changes(*runs)
    worse, better = sites["worse"], sites["better"]
    assert (worse["score_change"], worse["regression"], [found["code"] for found in worse["new_findings"]]) == (
        -4.5,
        True,
        ["value-empty"],
    )
    assert [[row["fields"]["fio"] for row in worse[key]] for key in ("added_records", "removed_records")] == [
        ["Анна"],
        ["Анна", "Борис"],
    ]
    assert (better["regression"], [found["tag"] for found in better["fixed_findings"]]) == (False, ["post"])
    assert sites["same"]["change"] == "unchanged"


def test_an_unreachable_section_has_not_lost_its_data(runs):
    down = changes(*runs)["down"]
    assert (down["regression"], down["removed_records"], down["new_findings"], down["not_compared"]) == (
        False,
        [],
        [],
        ["employees"],
    )


def test_runs_under_other_rules_are_not_compared(runs, tmp_path):
    other = write_lines(tmp_path / "other.jsonl", [record | {"profile": "school"} for record in read_lines(runs[1])])
    assert {
        (site["change"], site["score_change"], site["regression"]) for site in changes(runs[0], other).values()
    } == {("incomparable", None, False)}


def test_a_regression_exits_3_only_when_asked(runs):
    run = scrapy("diff", *runs)
    assert (run.status, "disclosure 100 → 95.5  (-4.5)  score 100 → 95.5  (-4.5)  regression" in run.out) == (0, True)
    assert [scrapy("diff", runs[0], new, "--fail-on-regression").status for new in runs] == [0, 3]


def test_the_workbook_ranks_sites_and_sets_provisional_ones_apart(runs, tmp_path):
    assert scrapy("report", runs[1], "-o", tmp_path / "r.xlsx").status == 0
    header, *rows = load_workbook(tmp_path / "r.xlsx")["summary"].values
    ranking = [
        (row[header.index("Rank")], row[header.index("Name")], row[header.index("Teaching staff")]) for row in rows
    ]
    assert {*ranking[:2]} == {(1, "better", 100), (1, "same", 100)}
    assert ranking[2:] == [(3, "worse", 90.9), (None, "down", "unreachable")]


def test_an_unmarked_site_regresses_by_what_it_removes_and_not_by_what_cannot_be_read():
    phone, hours = "<p>Телефон: 8 (000) 000-00-01</p>", "<p>Режим работы: с 8:00 до 17:00</p>"
    whole, less = check("common", phone + hours), check("common", phone)
    unread = less | {"checklist": [i | {"published": None} if i["tag"] == "workTime" else i for i in less["checklist"]]}
    removed, hidden, added = (
        diff_site(SiteResult([old]), SiteResult([new])) for old, new in ((whole, less), (whole, unread), (less, whole))
    )
    assert (removed["score_change"], removed["disclosure_change"] < 0) == (0, True)
    assert added["disclosure_change"] == -removed["disclosure_change"]
    assert [change["regression"] for change in (removed, hidden, added)] == [True, False, False]


def test_unmarked_data_is_not_fixed_by_removing_it():
    old, new = (SiteResult([check("common", body)]) for body in ("<p>Телефон: 8 (000) 000-00-01</p>", "<p>Текст</p>"))
    assert (old.disclosure > 0, diff_site(old, new)["fixed_findings"]) == (True, [])


def test_a_first_tag_does_not_mend_what_is_still_unmarked_or_unpublished():
    body = "<p>Дата создания: <span {}>1 сентября 1975 года</span><p>Телефон: 8 (4822) 00-00-05"
    before, after = (SiteResult([check("common", body.format(tag))]) for tag in ("", 'itemprop="regDate"'))
    assert {"unmarked-data", "not-published"} <= {finding["code"] for finding in before.first["findings"]}
    assert [finding["code"] for finding in diff_site(before, after)["fixed_findings"]] == ["no-markup"]


@pytest.mark.parametrize(
    ("after", "is_told"),
    [
        ("<p>Полное наименование: Вымышленная школа № 0</p>", True),
        ("<p>Страница обновляется.</p>", False),
        ('<p>Полное наименование: <span itemprop="fulName">Вымышленная школа № 0</span></p>', False),
    ],
)
def test_tags_that_vanish_from_text_that_stays_are_put_down_to_an_editor(after, is_told):
    before = '<p>Полное наименование: <span itemprop="fullName">Вымышленная школа № 0</span></p>'
    change = diff_site(*(SiteResult([check("common", body)]) for body in (before, after)))
    told = [note.text for note in notes_on(change, "en") if "editor has probably removed" in note.text]
    assert (change["untagged"], len(told)) == ((["common"], 1) if is_told else ([], 0))
