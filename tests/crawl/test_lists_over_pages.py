"""Unmarked lists that go on behind a pager, or on pages below the section's own address."""

import pytest

from tests.support.corrections import item
from tests.support.fleet import crawl_fleet
from tests.support.pages import page

CHARTER = '<p><a href="/f/1.pdf">Устав школы</a></p>'
REPORT = '<p><a href="/f/2.pdf">Отчёт о самообследовании</a></p>'
TEACHER = "<h1>{}</h1><p>{} – преподаватель</p><p>Образование: высшее. Стаж: 12 лет</p>"
DEPARTMENTS = {
    "/sveden/employees/music/": page(TEACHER.format("Музыкальное отделение", "Примерова Анна Ивановна")),
    "/sveden/employees/art/": page(TEACHER.format("Художественное отделение", "Образцов Борис Петрович")),
}
TO_DEPARTMENTS = '<p><a href="/sveden/employees/music/">Музыка</a></p><p><a href="/sveden/employees/art/">ИЗО</a></p>'
MENU = """<nav><a href="/news">Новости</a><a href="/sveden/employees/music/">Учителя и воспитатели</a>
<a href="/sveden/employees/art/">Наши праздники</a></nav>"""
PROGRAMMES = """<h1>Образование</h1><table><tr><th>Код<th>Специальность<th>Форма обучения
<tr><td>35.02.05<td><a href="/sveden/education/1.html">Агрономия</a><td>очная
<tr><td>36.02.01<td>Ветеринария<td>очная</table>"""
PROGRAMME = """<h1>35.02.05 Агрономия</h1><p>Срок обучения: 4 года</p><p>Форма обучения: {}</p>
<p><a href="/f/3.pdf">Учебный план</a></p>"""
MARKED_ROOM = """<table><tr itemprop="purposeCab"><td itemprop="addressCab">ул. Полевая, 1<td itemprop="nameCab">Кабинет 1
<td itemprop="osnCab">парты<td itemprop="ovzCab">да</table>"""
SITES = {
    "documents": {
        "/sveden/document": page(f'<h1>Документы</h1>{REPORT}<a href="?page=2">2</a>'),
        "/sveden/document?page=2": page(f"<h1>Документы</h1>{CHARTER}"),
    },
    "additional page": {
        "/sveden/objects": page('<p itemprop="comNet">Есть</p><a itemprop="addRef" href="/more">Дальше</a>'),
        "/more": page(f"{MARKED_ROOM}<p>Для слабослышащих установлена индукционная петля.</p>"),
    },
    "departments": {"/sveden/employees": page(f"<h1>Преподаватели</h1>{TO_DEPARTMENTS}")} | DEPARTMENTS,
    "long text": {"/sveden/employees": page(f"<p>{'У нас дружный коллектив. ' * 20}</p>{TO_DEPARTMENTS}")}
    | DEPARTMENTS,
    "menu": {
        "/": page(MENU),
        "/sveden/employees": page(f"{MENU}<p>{'У нас дружный коллектив. ' * 20}</p>"),
    }
    | DEPARTMENTS,
    "same programme": {
        "/sveden/education": page(PROGRAMMES),
        "/sveden/education/1.html": page(PROGRAMME.format("очная")),
    },
    "another form": {
        "/sveden/education": page(PROGRAMMES),
        "/sveden/education/1.html": page(PROGRAMME.format("заочная")),
    },
}


@pytest.fixture(scope="module")
def checked(serve, tmp_path_factory):
    urls = {name: serve(routes).url for name, routes in SITES.items()}
    return crawl_fleet(
        tmp_path_factory.mktemp("lists"), urls, links="off", sections="document,education,employees,objects"
    )


def rows(record, kind, *tags):
    return [tuple(row["fields"][tag] for tag in tags) for row in record["records"] if row["type"] == kind]


def test_the_documents_of_a_later_page_count(checked):
    record = checked["documents"]["document"]
    assert [item(record, tag)["published"] for tag in ("reportEduDocLink", "ustavDocLink")] == [1, 1]


def test_a_page_that_is_little_but_links_leads_to_the_pages_below_it(checked):
    names = rows(checked["departments"]["employees"], "teachingStaff", "fio")
    assert names == [("Примерова Анна Ивановна",), ("Образцов Борис Петрович",)]


def test_a_page_with_a_text_of_its_own_does_not(checked):
    assert checked["long text"]["employees"]["subpages"] == []


def test_the_sites_menu_leads_to_a_page_below_it_whose_title_names_the_list(checked):
    assert rows(checked["menu"]["employees"], "teachingStaff", "fio") == [("Примерова Анна Ивановна",)]


def test_a_programmes_own_page_adds_to_its_row(checked):
    record = checked["same programme"]["education"]
    assert rows(record, "eduAccred", "eduName", "learningTerm") == [("Агрономия", "4 года"), ("Ветеринария", None)]
    assert rows(record, "eduOp", "educationPlan") == [("Учебный план",)]


def test_it_is_a_row_of_its_own_if_its_form_of_study_differs(checked):
    assert rows(checked["another form"]["education"], "eduAccred", "eduForm") == [("очная",), ("очная",), ("заочная",)]


def test_an_additional_page_with_marked_rows_is_read_for_the_other_items(checked):
    assert item(checked["additional page"]["objects"], "techOvz")["state"] == "unmarked"
