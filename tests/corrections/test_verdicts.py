"""Each verdict, through the real command, on invented pages."""

from io import BytesIO
from types import SimpleNamespace

import pytest
from openpyxl import Workbook

from tests.support.commands import codes, crawl, finding, scrapy, write_lines
from tests.support.corrections import entry, item, write_corrections
from tests.support.fleet import crawl_fleet
from tests.support.pages import page
from tests.support.reviews import run_fix
from tests.support.servers import reply
from tests.support.small_sites import STAFF_HEADER, STAFF_ROWS

DOCUMENTS = """<h1>Документы</h1><ul>
<li><a href="/f/71.pdf">Приказ № 71</a></li>
<li><a href="/f/7.pdf">Приказ № 7 от 1 сентября</a></li>
<li>Бумага о порядках — <a href="/f/x%20y.pdf">скачать</a></li>
<li><a href="/f/charter.pdf">Устав</a></li>
<li><a href="/f/new.pdf">Устав в новой редакции</a></li>
<li><a href="/f/rules.pdf" itemprop="priemDocLink">Расписание звонков</a></li>
</ul><h2>Отчёт о самообследовании</h2><img src="/f/scan.jpg" width="800" height="1100">"""
STAFF = """<table><tr><th>ФИО</th><th>Должность</th><th>Ещё</th></tr>
<tr><td>Зайцева Анна Петровна</td><td>учитель</td><td>лепка из глины</td></tr>
<tr><td>Лесной Олег Ильич</td><td>учитель</td><td>резьба</td></tr>
<tr><td>Полевая Вера Олеговна</td><td>методист</td><td>вязание</td></tr></table>"""
PAGES = {
    "/sveden/document": page(DOCUMENTS),
    "/sveden/employees": page(STAFF),
    "/sveden/grants": page("<p>Добрые дела: семьям выдают валенки и шапки.</p>"),
}
BY = {"by": "Отдел <b>надзора</b>", "note": "=1+1"}
#: By the name of the site that gets it: section, tag, verdict and the rest.
CASES = {
    "none": [],
    "text": [("document", "modeDocLink", "published", {"values": ["приказ №7"], **BY})],
    "address": [("document", "modeDocLink", "published", {"values": ["f/x y.pdf"]})],
    "title": [("document", "modeDocLink", "published", {"values": "Бумага о порядках"})],
    "scan": [("document", "reportEduDocLink", "published", {"values": ["scan.jpg"]})],
    "line": [("grants", "support", "published", {"values": ["выдают валенки"]})],
    "gone": [("document", "modeDocLink", "published", {"values": ["Приказ № 8"]})],
    "no section": [("budget", "finPlanDocLink", "published", {"values": ["План"]})],
    "wrong": [("document", "ustavDocLink", "wrong", {"values": ["Устав", "new.pdf"]})],
    "wrong one": [("document", "ustavDocLink", "wrong", {"values": ["Устав"]})],
    "wrong tag": [("document", "priemDocLink", "wrong", {"values": ["Расписание звонков"]})],
    "wrong row": [("employees", "teachingStaff", "wrong", {"rows": [{"fio": "Полевая"}]})],
    "wrong field": [("employees", "post", "wrong", {"parent": "teachingStaff", "values": ["методист"]})],
    "field": [
        ("employees", "teachingOp", "published", {"parent": "teachingStaff", "values": ["лепка из глины", "резьба"]})
    ],
    "not due": [("document", "vozDocLink", "not_due", {}), ("budget", "volume", "not_due", {})],
    "lacking": [("document", "localActCollec", "lacking", {}), ("document", "ustavDocLink", "lacking", {})],
}


@pytest.fixture(scope="module")
def checked(serve, tmp_path_factory):
    folder, sites = tmp_path_factory.mktemp("verdicts"), {name: serve(PAGES) for name in CASES}
    entries = [entry(sites[name].url, *own[:3], **own[3]) for name, case in CASES.items() for own in case]
    file = write_corrections(folder / "c.yaml", *entries)
    options = {"profile": "school", "links": "off", "sections": "document,employees,budget,grants", "lang": "en"}
    records = crawl_fleet(folder, {name: site.url for name, site in sites.items()}, corrections=file, **options)
    return SimpleNamespace(records=records, sites=sites, file=file, folder=folder, options=options)


def links(record, tag):
    return [url.rpartition("/")[2] for row in record["records"] for url in row["links"].get(tag, ())]


def test_no_correction_changes_a_score_or_a_count(checked):
    plain = checked.records["none"]
    for site in checked.records.values():
        assert [(r["score"], r["tags"]) for r in site.values()] == [(r["score"], r["tags"]) for r in plain.values()]
    assert not any("correction" in one for record in plain.values() for one in record["checklist"])


@pytest.mark.parametrize(("name", "file"), [("text", "7.pdf"), ("address", "x%20y.pdf"), ("title", "x%20y.pdf")])
def test_a_document_is_pointed_at_by_its_text_its_address_or_its_title(checked, name, file):
    before, after = checked.records["none"]["document"], checked.records[name]["document"]
    assert (item(before, "modeDocLink")["published"], item(after, "modeDocLink")["published"]) == (0, 1)
    assert links(after, "modeDocLink") == [file]
    assert after["disclosure"] > before["disclosure"]


def test_a_picture_and_a_piece_of_a_line_can_be_pointed_at(checked):
    assert item(checked.records["none"]["document"], "reportEduDocLink")["published"] is None
    assert item(checked.records["scan"]["document"], "reportEduDocLink")["published"] == 1
    assert checked.records["line"]["grants"]["records"][0]["fields"]["support"] == "семьям выдают валенки и шапки."


@pytest.mark.parametrize(
    ("name", "section", "tag"), [("gone", "document", "modeDocLink"), ("no section", "budget", "finPlanDocLink")]
)
def test_one_that_matches_nothing_earns_nothing_and_is_stale(checked, name, section, tag):
    record = checked.records[name][section]
    assert item(record, tag) == item(checked.records["none"][section], tag)
    assert record["disclosure"] == checked.records["none"][section]["disclosure"]
    assert finding(record, "correction-stale")["tag"] == tag


def test_wrong_forbids_just_what_it_quotes(checked):
    assert "charter.pdf" in links(checked.records["none"]["document"], "ustavDocLink")
    record = checked.records["wrong"]["document"]
    assert (item(record, "ustavDocLink")["published"], links(record, "ustavDocLink")) == (0, [])
    assert links(checked.records["wrong one"]["document"], "ustavDocLink") == ["new.pdf"]
    assert "correction-stale" not in codes(record)


def test_a_sites_own_tag_can_be_wrong_and_keeps_its_credit(checked):
    record = checked.records["wrong tag"]["document"]
    assert [item(record, "priemDocLink")[key] for key in ("credit", "published")] == [1, 0]
    assert links(record, "priemDocLink") == []


@pytest.mark.parametrize(
    ("name", "field", "values"),
    [
        ("none", "teachingOp", [None, None, None]),
        ("wrong row", "fio", ["Зайцева Анна Петровна", "Лесной Олег Ильич"]),
        ("wrong field", "post", ["учитель", "учитель", None]),
        ("field", "teachingOp", ["лепка из глины", "резьба", "вязание"]),
    ],
)
def test_rows_and_fields(checked, name, field, values):
    assert [row["fields"][field] for row in checked.records[name]["employees"]["records"]] == values


def test_what_is_not_due_is_left_out_of_disclosure(checked):
    site = checked.records["not due"]
    assert [item(site["document"], "vozDocLink")[key] for key in ("state", "reason")] == ["unknown", "not_due"]
    assert site["document"]["disclosure"] > checked.records["none"]["document"]["disclosure"]
    assert item(site["budget"], "finYear", "volume")["reason"] == "not_due"


def test_lacking_holds_until_the_item_is_found(checked):
    record = checked.records["lacking"]["document"]
    assert item(checked.records["none"]["document"], "localActCollec")["reason"] == "conditional"
    assert [item(record, "localActCollec")[key] for key in ("published", "reason")] == [0, "nothing"]
    assert item(record, "ustavDocLink")["published"] == 1
    assert "is now published" in finding(record, "correction-stale")["message"]


def test_the_report_says_who_decided_what(checked, open_report):
    site = checked.records["text"]
    assert item(site["document"], "modeDocLink")["correction"] == {"verdict": "published", **BY}
    result = write_lines(checked.folder / "text.jsonl", site.values())
    run = scrapy("report", result, "-o", checked.folder / "r.html", "--lang", "en")
    assert "Items that a person has decided on: 1." in run.out
    assert f"--corrections {checked.file}" in run.out.replace("\n", "")
    said = open_report(checked.folder / "r.html").inner_text("#decisions")
    assert "confirmed as published — Отдел <b>надзора</b> — =1+1" in said


def test_fix_tags_what_is_published_and_not_what_is_wrong(checked, tmp_path):
    def tags(name):
        options = "--profile", "school", "--sections", "document", "--corrections", checked.file
        result = run_fix(checked.sites[name].url, tmp_path / name, *options)
        return (result.folder / "changes.patch").read_text("utf-8")

    [line] = [line for line in tags("text").splitlines() if "modeDocLink" in line]
    assert "/f/7.pdf" in line
    assert "ustavDocLink" in tags("none")
    assert "ustavDocLink" not in tags("wrong")


def test_a_row_of_a_linked_file_can_be_wrong(serve, tmp_path):
    files = {"/list.xlsx": reply(workbook_of([STAFF_HEADER, *STAFF_ROWS]), Content_Type="application/octet-stream")}
    site = serve({"/sveden/employees": page('<a href="/list.xlsx">Список педагогических работников</a>'), **files})
    file = write_corrections(
        tmp_path / "c.yaml", entry(site.id, "employees", "teachingStaff", "wrong", values=["Лесной"])
    )
    record = crawl(site=site.url, sections="employees", documents="yes", corrections=file).record
    assert [row["fields"]["fio"] for row in record["records"]] == [STAFF_ROWS[0][0], STAFF_ROWS[2][0]]
    assert "correction-stale" not in codes(record)


def workbook_of(rows):
    book, stream = Workbook(), BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(stream)
    return stream.getvalue()


def test_resume_checks_again_a_site_whose_corrections_have_changed(checked, tmp_path):
    site, other = checked.sites["text"], checked.sites["none"]
    earlier = [*checked.records["text"].values(), *checked.records["none"].values()]
    (tmp_path / "sites.txt").write_text(f"{site.url}\n{other.url}")
    requests = len(other.paths)
    run = crawl(sites=tmp_path / "sites.txt", resume=write_lines(tmp_path / "r.jsonl", earlier), **checked.options)
    assert [item(r, "modeDocLink")["published"] for r in run.records if r["section"] == "document"] == [0, 0]
    assert len(other.paths) == requests
