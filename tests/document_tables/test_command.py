"""The real command on a site whose staff list is only a file."""

import shutil
import subprocess
import sys

from openpyxl import load_workbook

from tests.document_tables.test_files import FILES, PEOPLE, STAFF_TITLE, item_of, values
from tests.support.commands import crawl, read_lines
from tests.support.pages import page


def test_a_staff_list_in_a_pdf_reaches_the_records_and_the_reports(tmp_path):
    section = tmp_path / "site" / "sveden" / "employees"
    section.mkdir(parents=True)
    shutil.copy(FILES / "staff-narrow.pdf", section / "staff.pdf")
    shutil.copy(FILES / "other-papers.docx", section / "plans.docx")
    links = f'<p><a href="staff.pdf">{STAFF_TITLE}</a></p><p><a href="plans.docx">Скачать</a></p>'
    (section / "index.html").write_text(page(links), "utf-8")
    feeds = [word for name in ("r.jsonl", "r.html", "r.xlsx") for word in ("-O", tmp_path / name)]

    run = crawl(*feeds, site=tmp_path / "site", sections="employees", profile="school", documents="yes", lang="en")

    assert run.status == 0, run.err
    [record] = read_lines(tmp_path / "r.jsonl")
    assert values(record, "fio", "post") == [person[:2] for person in PEOPLE]
    assert record["records"][0]["typed"]["specExperience"] == int(PEOPLE[0][-1])
    assert (record["score"], record["disclosure"] > 50, item_of(record, "fio")["evidence"]["page"]) == (0, True, 1)
    assert item_of(record, "teachingOp")["state"] == "not_found"
    assert '<span class="muted">page 1</span>' in (tmp_path / "r.html").read_text("utf-8")
    assert "page 1" in {cell for row in load_workbook(tmp_path / "r.xlsx")["items"].values for cell in row}


def test_a_list_at_an_address_with_no_extension_is_judged_as_any_other(tmp_path):
    section = tmp_path / "sveden" / "employees"
    section.mkdir(parents=True)
    shutil.copy(FILES / "staff-narrow.pdf", tmp_path / "list")
    (section / "index.html").write_text(page('<p><a href="/list">Наш коллектив</a></p>'), "utf-8")
    [record] = crawl(site=tmp_path, sections="employees", profile="school", documents="yes").records
    assert (len(record["records"]), item_of(record, "teachingOp")["state"]) == (len(PEOPLE), "not_found")


def test_the_pipeline_loads_no_library_for_files():
    code = (
        "import sys, eduscrape.pipelines.read_file_tables; print({'pypdfium2', 'docx', 'openpyxl'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "set()\n"
