"""Letters to invented institutions, through the real command."""

import shutil
import subprocess
from types import SimpleNamespace

import pytest
from docx import Document

from eduscrape.catalogue import load_catalogue
from eduscrape.files.packaged import packaged_yaml
from eduscrape.report.letters.duties import clause_title
from tests.support.commands import PROJECT, scrapy, write_lines
from tests.support.corrections import entry, write_corrections
from tests.support.fleet import crawl_fleet
from tests.support.pages import page, template, template_site
from tests.support.servers import free_port

ODD_NAME = "Школа {{ 7*7 }} {% raw %} <w:p/> & «Ко»"
FILE = {"/file.pdf": "%PDF-1.4"}
DOCUMENTS = template(
    "document", "school", without=["ustavDocLink", "modeDocLink", "vozDocLink", "localActOrder", "localActStud"]
)
FAULTY = {
    "/sveden/common": page(
        template("common", "school", fullName="Вымышленная\x0b школа № 0") + '<p><a href="/u.pdf">Устав</a></p>'
    ),
    "/sveden/document": page(DOCUMENTS + '<a itemprop="localActOrder" href="/dead.pdf">Распорядок</a>'),
    "/sveden/budget": page(
        template("budget", "school", without=["finPlanDocLink"])
        + '<h2>План финансово-хозяйственной деятельности</h2><img src="/scan.jpg" width="800" height="1100">'
    ),
    "/u.pdf": "%PDF-1.4",
}


def text_of(path):
    return "\n".join(paragraph.text for paragraph in Document(path).paragraphs).replace("\xa0", " ")


@pytest.fixture(scope="module")
def written(serve, tmp_path_factory):
    folder, whole = tmp_path_factory.mktemp("letters"), template_site("school") | FILE
    faulty = serve({path: html for path, html in (whole | FAULTY).items() if path != "/sveden/inter"})
    addresses = {ODD_NAME: faulty.url, "whole": serve(whole).url, "down": f"http://127.0.0.1:{free_port()}"}
    file = write_corrections(
        folder / "c.yaml",
        entry(faulty.id, "document", "vozDocLink", "not_due"),
        entry(faulty.id, "document", "localActStud", "published", values=["Приказ № 7"]),
    )
    sites = crawl_fleet(folder, addresses, profile="school", links="site", corrections=file)
    result = write_lines(folder / "r.jsonl", [record for site in sites.values() for record in site.values()])
    run = scrapy("letters", result, "-o", folder / "out", "--lang", "en")
    assert run.status == 0, run.err
    [letter] = (folder / "out").iterdir()
    return SimpleNamespace(result=result, run=run, letter=letter, url=faulty.url, records=sites[ODD_NAME])


def test_only_a_site_that_lacks_something_gets_a_letter(written):
    assert "nothing is plainly lacking, which get none: 1" in written.run.out
    assert "Provisional sites, which get none: 1" in written.run.out


def test_a_letter_lists_each_duty_in_its_part_with_its_clause_and_page(written):
    text = text_of(written.letter)
    head, rest = text.split("1. Не обнаружены")
    lacking, rest = rest.split("2. Размещены вне своего подраздела")
    misplaced, to_confirm = rest.split("3. Не удалось установить")
    year, month, day = written.records["common"]["checked_at"][:10].split("-")
    assert all(part in head for part in (ODD_NAME, "Вымышленная школа № 0", f"{day}.{month}.{year}", "[Дата]"))
    assert "подраздел «Международное сотрудничество» (пункт 6 Требований)" in lacking
    assert f"«Документы» ({written.url}/sveden/document)" in lacking
    assert "в части режима занятий обучающихся (подпункт «д» пункта 9 Требований)" in lacking
    assert f"(подпункт «а» пункта 9 Требований): найдено в другом месте сайта: {written.url}/sveden/common" in misplaced
    assert "правила внутреннего трудового распорядка (подпункт «в» пункта 9 Требований): ссылка не" in misplaced
    assert "план финансово-хозяйственной деятельности" in to_confirm
    assert "распорядка обучающихся (подпункт «б» пункта 9 Требований): найденные ранее" in to_confirm
    assert "план финансово" not in lacking + misplaced
    assert "прекращения образовательных отношений" not in text  # A person has called it not due.
    assert "нарушени" not in text
    assert "itemprop" not in head + lacking + misplaced


def test_every_clause_of_the_catalogues_has_its_words():
    known = packaged_yaml("glossary", "duties.yaml")["clauses"]
    for version in ("8.9.1", "9.0.0", "10.0.0"):
        entries = [one for section in load_catalogue(version).sections.values() for one in section.entries.values()]
        assert {one.clause for one in entries} - {None, *known} == set()
    assert clause_title("13(1)(а)").replace("\xa0", " ") == "подпункт «а» подпункта 1 пункта 13"


def test_an_office_brings_its_letterhead(written, tmp_path):
    assert scrapy("letters", "--save-template", tmp_path / "own.docx").status == 0
    own = Document(tmp_path / "own.docx")
    own.sections[0].header.paragraphs[0].text = "Вымышленное управление — {{ name }}{{ extra['ИНН'] }}"
    own.save(tmp_path / "own.docx")
    assert scrapy("history", "add", tmp_path / "h.sqlite", written.result).status == 0
    assert (
        scrapy("letters", tmp_path / "h.sqlite", "-o", tmp_path / "out", "--template", tmp_path / "own.docx").status
        == 0
    )
    [letter] = (tmp_path / "out").iterdir()
    assert Document(letter).sections[0].header.paragraphs[0].text == f"Вымышленное управление — {ODD_NAME}"
    assert text_of(letter) == text_of(written.letter)


@pytest.mark.parametrize(
    ("content", "cause"),
    [("{{ nmae }}", "'nmae' is undefined"), ("{% if %}", "a mistake in the template"), (None, "save it as .docx")],
)
def test_a_bad_template_is_refused_before_any_letter(written, tmp_path, content, cause):
    (tmp_path / "own.docx").write_text("{\\rtf1 not a package}")
    if content:
        own = Document()
        own.add_paragraph(content)
        own.save(tmp_path / "own.docx")
    run = scrapy("letters", written.result, "-o", tmp_path / "out", "--template", tmp_path / "own.docx")
    assert (run.status, cause in run.err, (tmp_path / "out").exists()) == (2, True, False)


def test_earlier_letters_are_never_replaced(written):
    before = written.letter.read_bytes()
    assert scrapy("letters", written.result, "-o", written.letter.parent).status == 2
    assert written.letter.read_bytes() == before


def test_a_result_of_an_earlier_release_accuses_nobody(tmp_path):
    run = scrapy(
        "letters", PROJECT / "tests/fixtures/history-1/second-run.jsonl", "-o", tmp_path / "out", "--lang", "en"
    )
    assert (run.status, (tmp_path / "out").exists()) == (0, False)
    assert "name no clauses, which get none: 1" in run.out


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_libreoffice_makes_a_pdf_of_it(written, tmp_path):
    from pypdfium2 import PdfDocument

    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    line = ["soffice", profile, "--headless", "--convert-to", "pdf", "--outdir", tmp_path, written.letter]
    subprocess.run(line, check=True, capture_output=True, timeout=200)
    pages = PdfDocument(tmp_path / written.letter.with_suffix(".pdf").name)
    assert "Руководителю образовательной" in pages[0].get_textpage().get_text_range()
    assert round(pages[0].get_width()) == 595  # A4
