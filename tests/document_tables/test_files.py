"""Lists in files that LibreOffice and Chromium made, through the project's pipelines."""

import pickle
from functools import cache
from io import BytesIO
from pathlib import Path

import pytest
from pypdfium2 import PdfDocument

from eduscrape.audit.outcomes import Outcome
from eduscrape.audit.section_pages import LinkedDocument
from eduscrape.documents import file_tables
from eduscrape.documents.file_tables import Attachment, FileCell, FileTable
from eduscrape.documents.readers import read_attachment
from tests.document_tables.invented_lists import (
    LONG_NAME,
    LONG_VACANCIES,
    MANAGERS,
    OTHER_PAPERS,
    PROGRAMMES,
    STAFF,
    STAFF_TITLE,
)
from tests.support.pages import run_pipelines, section_item, staff

FILES = Path(__file__).with_name("files")
STAFF_FIELDS = ["fio", "post", "teachingDiscipline", "teachingLevel", "degree", "qualification", "specExperience"]
PEOPLE = [[text.replace("\n", " ") or None for text in row[1:]] for row in STAFF[1:]]
LISTS = ["lists.pdf", "lists.docx", "lists.xlsx"]


@cache
def read(name):
    path = FILES / name
    return pickle.loads(pickle.dumps(read_attachment(path, path.suffix[1:])))


def table(rows, title=""):
    """A file of one table. "^" is merged with the cell above."""
    grid = []
    for number, row in enumerate(rows, 1):
        place = {"table": 1, "row": number}
        grid.append([grid[-1][n] if text == "^" else FileCell(text, place) for n, text in enumerate(row)])
    return Attachment([FileTable(title.splitlines(), grid)])


def check(section, *files, body="", link="Скачать"):
    urls = [f"https://uni.example/{number}.pdf" for number in range(len(files))]
    item = section_item(section, body + "".join(f'<p><a href="{url}">{link}</a></p>' for url in urls))
    referrer = {"url": item.pages.fetched[0].url, "line": 1, "snippet": link}
    item.pages.documents = [
        LinkedDocument(url, Outcome.OK, content=read(file) if isinstance(file, str) else file, referrer=referrer)
        for url, file in zip(urls, files, strict=True)
    ]
    return run_pipelines(item)


def values(record, *fields):
    return [[row["fields"][name] for name in fields] for row in record["records"] if row["source"] == "document"]


def item_of(record, tag):
    return next(item for item in record["checklist"] if item["tag"] == tag)


@pytest.mark.parametrize("name", sorted(path.name for path in FILES.glob("staff*")))
def test_sixty_people_are_read_with_every_field_right(name):
    assert len(PEOPLE) == 60
    found = values(check("employees", name), *STAFF_FIELDS)
    assert [[text.replace("\n", " ") if text else None for text in person] for person in found] == PEOPLE


@pytest.mark.parametrize("shift", [(30, -40), (60, -250), (300, -440)])
def test_a_signature_stamp_over_the_table_is_no_part_of_it(tmp_path, shift):
    with PdfDocument(FILES / "staff.pdf") as pages, PdfDocument(FILES / "stamp.pdf") as stamps:
        for page in pages:
            stamp = stamps.page_as_xobject(0, pages).as_pageobject()
            stamp.transform(stamp.get_matrix().translate(*shift))
            page.insert_obj(stamp)
            page.gen_content()
        pages.save(tmp_path / "file")
    assert values(check("employees", read_attachment(tmp_path / "file", "pdf")), *STAFF_FIELDS) == PEOPLE


@pytest.mark.parametrize(("quarters", "rotation"), [(1, 0), (1, 90), (3, 270), (3, 0), (0, 180)])
def test_a_table_may_lie_on_its_side(tmp_path, quarters, rotation):
    with PdfDocument(FILES / "staff.pdf") as pages, PdfDocument.new() as turned:
        for index in range(2):
            size = pages.get_page_size(index)
            drawing = pages.page_as_xobject(index, turned).as_pageobject()
            shift = {0: (0, 0), 1: (size[1], 0), 3: (0, size[0])}[quarters]
            drawing.transform(drawing.get_matrix().rotate(90 * quarters, ccw=True).translate(*shift))
            page = turned.new_page(*(size[::-1] if quarters else size))
            page.insert_obj(drawing)
            page.gen_content()
            page.set_rotation(rotation)
        turned.save(saved := BytesIO())
    (tmp_path / "file").write_bytes(saved.getvalue())
    found = values(check("employees", read_attachment(tmp_path / "file", "pdf")), "fio", "post")
    assert len(found) > 5
    assert found == [person[:2] for person in PEOPLE[: len(found)]]


@pytest.mark.parametrize("name", [*LISTS, "lists-browser-unruled.pdf"])
def test_each_section_takes_its_own_list_of_a_file(name):
    managers = check("managers", name)
    assert values(managers, "fio", "post", "telephone", "email") == MANAGERS[1:]
    assert [row["type"] for row in managers["records"]] == ["rucovodstvo", "rucovodstvoZam", "rucovodstvoZam"]
    fields = ("eduCode", "eduName", "eduLevel", "eduForm", "learningTerm")
    assert values(check("education", name), *fields) == PROGRAMMES[1:]
    assert values(check("employees", name), "fio") == []


@pytest.mark.parametrize("name", LISTS)
def test_merged_cells_count_in_each_row_and_column(name):
    assert values(check("vacant", name), "eduCode", "eduCourse", "numberBRVacant", "numberPVacant") == [
        ["09.02.07", "1", "0", "5"],
        ["09.02.07", "2", "3", "7"],
        ["38.02.01", "1", "2", "11"],
    ]


def test_a_merged_cell_needs_no_lines_and_may_be_cut_by_a_page():
    found = values(check("vacant", "vacancies-browser-unruled.pdf"), "eduCode", "eduName", "eduCourse", "numberPVacant")
    expected, code = [], None
    for own_code, _, year, _, places in LONG_VACANCIES[1:]:
        code = code if own_code == "^" else own_code
        expected.append([code, LONG_NAME, year, places])
    assert found == expected


@pytest.mark.parametrize("section", ["employees", "managers", "education", "vacant"])
def test_other_papers_give_no_rows(section):
    untitled = [table(rows) for rows in OTHER_PAPERS.values()]
    record = check(section, "other-papers.pdf", "other-papers.docx", "other-papers.xlsx", *untitled)
    assert values(record) == []


def test_a_list_of_names_needs_a_title_or_a_link_that_says_what_it_is():
    rows = [row[1:3] for row in STAFF[:4]]
    assert values(check("employees", table(rows)), "fio") == []
    assert len(values(check("employees", table(rows, STAFF_TITLE)))) == 3
    assert len(values(check("employees", table(rows), link="Педагогический состав"))) == 3
    assert values(check("employees", table(STAFF), link="График аттестации педагогических работников")) == []


def test_a_person_whose_courses_take_several_rows_is_one_record():
    rows = [
        ["ФИО", "Должность", "Повышение квалификации"],
        ["Жуков Борис Иванович", "учитель", "Первая помощь"],
        ["^", "^", "Охрана труда"],
        ["Ильина Ольга Петровна", "учитель", "Робототехника"],
        ["", "", "Шахматы"],
    ]
    assert values(check("employees", table(rows)), "fio", "post", "qualification") == [
        ["Жуков Борис Иванович", "учитель", "Первая помощь\nОхрана труда"],
        ["Ильина Ольга Петровна", "учитель", "Робототехника\nШахматы"],
    ]


@pytest.mark.parametrize(
    ("name", "place"),
    [
        ("staff.pdf", {"page": 1}),
        ("staff.docx", {"table": 1, "row": 4}),
        ("staff.xlsx", {"sheet": "Лист1", "cell": "C6"}),
    ],
)
def test_rows_count_for_disclosure_with_their_place_and_never_for_the_score(name, place):
    before, after = check("employees", None, link=STAFF_TITLE), check("employees", name, link=STAFF_TITLE)
    assert (before["disclosure"], before["disclosure_max"], item_of(before, "post")["reason"]) == (0, 100, "file")
    assert 50 < after["disclosure"] < 100
    assert [after[key] for key in ("score", "fixable", "tags")] == [0, 0, []]
    assert "unmarked-data" not in {finding["code"] for finding in after["findings"]}
    evidence = {"url": "https://uni.example/0.pdf", "line": None, "text": PEOPLE[0][1], **place}
    assert item_of(after, "post")["evidence"] == evidence
    assert item_of(after, "teachingOp")["state"] == "not_found"


def test_what_an_unread_file_or_a_part_of_one_may_hold_stays_unknown(monkeypatch):
    assert item_of(check("employees", "staff.pdf", None, link=STAFF_TITLE), "teachingOp")["state"] == "unknown"
    monkeypatch.setattr(file_tables, "MAX_ROWS", 13)
    record = check("employees", read_attachment(FILES / "staff.docx", "docx"))
    assert (len(values(record)), item_of(record, "teachingOp")["state"]) == (10, "unknown")
    assert record["documents"][0]["outcome"] == "tables_unread"


def test_nobody_is_taken_twice_from_the_page_and_the_files():
    names = ["Абрамов В.В.", "Анастасия Владимировна Абрамова", PEOPLE[2][0].replace("ё", "е").upper()]
    record = check("employees", "staff.pdf", "staff.xlsx", body=staff(*names))
    assert [row["source"] for row in record["records"]] == ["markup"] * 3 + ["document"] * 57
    assert item_of(record, "post")["published"] == 1  # The file says more of the three than the page does.


def test_a_missing_tag_is_said_to_be_in_the_file():
    body = f'<p itemprop="rucovodstvo"><b itemprop="fio">{MANAGERS[1][0]}</b></p>'
    record = check("managers", "lists.pdf", body=body)
    assert values(record, "fio") == [row[:1] for row in MANAGERS[2:]]
    finding = next(finding for finding in record["findings"] if finding["tag"] == "rucovodstvoZam")
    assert "is published in a linked file" in finding["message"]


def test_a_programme_on_the_page_is_not_taken_again_but_its_other_form_is():
    rows = "".join("<tr>" + "".join(f"<td>{text}" for text in row) for row in PROGRAMMES[:3])
    record = check("education", "lists.pdf", "lists.docx", body=f"<table>{rows}</table>")
    assert values(record, "eduCode", "eduForm") == [["38.02.01", "заочная"]]


def test_namesakes_by_initials_are_two_people():
    rows = [STAFF[0], ["1", "Абрамов Виктор Васильевич", *STAFF[1][2:]]]
    assert len(values(check("employees", "staff.pdf", table(rows)))) == 61


def test_bare_numbers_of_places_go_to_the_source_that_the_title_names():
    rows = [["Класс", "Количество вакантных мест"], ["1 А", "0"], ["2 Б", "5"], ["Итого", "5"]]
    record = check("vacant", table(rows, "Вакантные места за счёт местного бюджета"))
    assert values(record, "eduCourse", "numberBMVacant") == rows[1:3]
