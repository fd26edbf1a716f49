"""A tag holds its value, and neither a label nor a neighbour. The pages are invented."""

import pytest

from tests.support.fixing import fix
from tests.support.pages import page


def tagged(section, body, tag):
    fixed, _ = fix(section, page(body))
    return [change.text for change in fixed.changes if change.tag == tag]


def test_the_end_of_a_label_stays_outside_a_number():
    body = "<p>Иванова Анна Петровна, воспитатель</p><p>Образование - высшее</p><p>Стаж педагогической деятельности -38лет</p>"
    assert tagged("employees", body, "specExperience") == ["38лет"]


def test_a_label_after_a_number_stays_outside_it():
    card = "<h3>Программа {} общего образования</h3><p>Вакантных мест — {} по договорам об образовании</p>"
    body = card.format("начального", 62) + card.format("среднего", 40)
    assert tagged("vacant", body, "numberPVacant") == ["62", "40"]


@pytest.mark.parametrize(("count", "names"), [(0, ["Спортивный зал"]), (1, ["Спортивный зал", "Бассейн"])])
def test_a_facility_of_which_there_are_none_gets_no_tag(count, names):
    rows = f"<tr><td>Спортивный зал<td>2<tr><td>Бассейн<td>{count}"
    body = f"<h2>Объекты спорта</h2><table><tr><th>Наименование<th>Количество{rows}</table>"
    assert tagged("objects", body, "objName") == names


def test_the_rest_of_a_name_is_not_the_equipment():
    body = "<p>Кабинеты (информатики, истории, физики) обеспечены оборудованием для занятий.</p>"
    assert tagged("objects", body, "nameCab")
    assert tagged("objects", body, "osnCab") == []


def test_an_unknown_name_that_only_a_title_speaks_for_is_left_to_a_person():
    body = "<h2>Органы управления</h2><ul><li>Учебный процесс</li></ul>"
    fixed, _ = fix("struct", page(body))
    assert fixed.changes == []
    assert [left.text for left in fixed.skipped if left.reason == "unsure"] == ["Учебный процесс"]


def test_a_passage_is_tagged_only_as_far_as_it_keeps_to_its_item():
    body = "<h2>Условия предоставления стипендий</h2><p>Назначаются по итогам сессии.</p><p>Колледж располагает общежитием на 180 мест.</p>"
    assert tagged("grants", body, "grant") == ["Назначаются по итогам сессии."]


def test_a_paper_that_only_mentions_an_item_gets_no_tag_beside_the_item():
    links = ["Положение об использовании цифровых образовательных ресурсов", "Электронные образовательные ресурсы"]
    body = "".join(f'<p><a href="/{number}.pdf">{title}</a></p>' for number, title in enumerate(links))
    assert tagged("objects", body, "erList") == links[1:]


def test_a_denial_of_budget_places_says_nothing_of_paid_ones():
    body = "<p>Вакантных мест за счёт бюджета не предусмотрено.</p>"
    assert tagged("vacant", body, "numberBFVacant")
    assert tagged("vacant", body, "numberPVacant") == []


def test_a_record_whose_name_the_robot_would_not_find_is_not_tagged_again_and_again():
    body = """<a href="/1.pdf"> <font> Методический совет <a href="/1.pdf"></a> </font><br>
    <a href="/2.pdf"> <font> Положение о совете </a> </font>"""
    fixed, _ = fix("struct", page(body))
    assert [change.tag for change in fixed.changes].count("structOrgUprav") <= 1
