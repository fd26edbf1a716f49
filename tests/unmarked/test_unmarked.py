"""Learning in `sections`, with nothing known from the site. Everyone here is invented."""

import re

import pytest

from tests.support.commands import codes, counts, finding
from tests.support.pages import check, reasons, template

ANNA, BORIS, VERA = "Примерова Анна Ивановна", "Образцов Борис Петрович", "Условная Вера Олеговна"


def table(*rows, head="th"):
    cells = [
        "".join(f"<{tag}>{cell}</{tag}>" for cell in row.split("|"))
        for tag, row in zip([head, *["td"] * len(rows)], rows, strict=False)
    ]
    return "<table>" + "".join(f"<tr>{row}</tr>" for row in cells) + "</table>"


def learned(section, body, **options):
    records = check(section, body, **options)["records"]
    return [
        (row["type"], {name: value for name, value in row["fields"].items() if value})
        for row in records
        if row["source"] == "learned"
    ]


STAFF = table(
    "№|Ф.И.О.|Должность|Категория|Предмет|Общий стаж|Стаж по специальности",
    f"1|{ANNA}|учитель|высшая|физика|20|18",
    f"2|{BORIS}|воспитатель|первая||5|4",
    head="td",
)


def test_columns_are_told_by_their_headings_and_never_change_the_tags_or_the_score():
    assert learned("employees", STAFF) == [
        ("teachingStaff", {"fio": ANNA, "post": "учитель", "teachingDiscipline": "физика", "specExperience": "18"}),
        ("teachingStaff", {"fio": BORIS, "post": "воспитатель", "specExperience": "4"}),
    ]
    record = check("employees", STAFF)
    assert (record["tags"], record["score"], codes(record)) == ([], 0, ["no-markup", "unmarked-data"])


def test_without_headings_columns_are_told_by_known_values_and_the_rest_are_left():
    body = table(*(f"{name}|доцент|Алгебра|кандидат наук" for name in (ANNA, BORIS, VERA)), head="td")
    assert learned("employees", body)[2] == (
        "teachingStaff",
        {"fio": VERA, "post": "доцент", "degree": "кандидат наук"},
    )


def test_managers_and_staff_on_one_page_go_to_their_own_sections():
    managers = table(
        "ФИО|Должность|Телефон", f"{VERA}|И.о. директора|123-45-67", f"{BORIS}|Заместитель директора по УВР|123-45-68"
    )
    assert [(kind, row["fio"]) for kind, row in learned("managers", managers + STAFF)] == [
        ("rucovodstvo", VERA),
        ("rucovodstvoZam", BORIS),
    ]
    assert [row["fio"] for _, row in learned("employees", managers + STAFF)] == [ANNA, BORIS]


def test_a_header_of_two_rows_and_spanning_cells_are_understood():
    body = (
        "<table><tr><th rowspan=2>Код</th><th rowspan=2>Специальность</th><th rowspan=2>Курс</th><th colspan=2>Вакантных мест</th></tr>"
        "<tr><th>за счёт бюджета субъекта</th><th>по договорам</th></tr>"
        "<tr><td rowspan=2>09.02.07</td><td rowspan=2>Программирование</td><td>1</td><td>3</td><td>0</td></tr><tr><td>2</td><td>4</td><td>9</td></tr></table>"
    )
    assert learned("vacant", body)[1] == (
        "vacant",
        {
            "eduCode": "09.02.07",
            "eduName": "Программирование",
            "eduCourse": "2",
            "numberBRVacant": "4",
            "numberPVacant": "9",
        },
    )


CARDS = [
    "<div><h3>{0}</h3><p>учитель химии</p><p>Преподаваемые предметы: химия</p></div>",
    "<p><b>{0}</b><br><b>Должность:</b> учитель химии<br><b>Категория:</b> первая<br><b>Предметы:</b> химия</p>",
    "<table><tr><td>ФИО</td><td>{0}</td></tr><tr><td>Должность</td><td>учитель химии</td></tr><tr><td>Дисциплины</td><td>химия</td></tr></table>",
    "<h4>{0}</h4><div><span><b>Должность:</b> учитель химии</span> <span><b>Предмет:</b> химия</span></div>",
]


@pytest.mark.parametrize("card", CARDS)
def test_cards_are_read_by_their_labels_and_known_values(card):
    body = f"<header><p>{VERA}</p><p>учитель года</p></header><main>{card.format(ANNA)}{card.format(BORIS)}</main>"
    assert learned("employees", body) == [
        ("teachingStaff", {"fio": name, "post": "учитель химии", "teachingDiscipline": "химия"})
        for name in (ANNA, BORIS)
    ]


POSTS = {ANNA: "учитель химии", BORIS: "воспитатель", VERA: "педагог-психолог"}


@pytest.mark.parametrize(
    ("top", "layout"),
    [
        ("", "<p>{name}</p><p>{post}</p>"),
        ("", "<p>{post}</p><p>{name}</p>"),
        ("", "<h3>{post}</h3><p>{name}</p><p>Образование: высшее</p>"),
        ("", "<h3>{post}</h3><p>{name}<br>Образование: высшее</p>"),
        ("", "<h3>{name}</h3><h4>{post}</h4>"),
        ("", "<p>{name}</p><h4>{post}</h4>"),
        ("", "<h3>{post}</h3><p>Образование: высшее</p><p>{name}</p>"),
        ("<ol>", "<li>{name} – {post};"),
        ("", "{post} — {name}<br>"),
        ("", "<p>{post}: {name}</p><p>Образование: высшее</p>"),
        ("", "<p><b>{post}:</b><br>{name}<br>Образование: высшее</p>"),
        ("<ul>", "<li>{name}: {post}"),
        ("", "<p>Должность: {post}</p><p>ФИО: {name}</p><p>Образование: высшее</p>"),
        ("", "<p>{name}</p><p>Образование: высшее</p><p>{post}</p>"),
        ("", "<div><p>{post}</p><p>{name}</p></div>"),
        ("", "<p>{name}</p><p>Должность: {post}</p><p>Учёная степень:</p>"),
        ("", "<div><h3>{name}</h3><p>Должность: {post}</p><p>Увлечения:</p></div>"),
        ("<h2>Учитель года</h2>", "<p>{name}</p><p>{post}</p>"),
        ("<h2>Учитель года</h2>", "<p>{name}</p><p>Образование: высшее</p><p>{post}</p>"),
        ("<h2>Учитель года</h2>", "<div><p>{name}</p><p>Образование: высшее</p><p>{post}</p></div>"),
        ("<div><div>ФИО</div><div>Должность</div></div>", "<div><div>{name}</div><div>{post}</div></div>"),
        ("<div><div>Должность</div><div>ФИО</div></div>", "<div><div>{post}</div><div>{name}</div></div>"),
    ],
)
def test_everyone_gets_their_own_post_whichever_side_of_the_name_it_is_on(top, layout):
    body = top + "".join(layout.format(name=name, post=post) for name, post in POSTS.items())
    assert [(row["fio"], row.get("post")) for _, row in learned("employees", body)] == list(POSTS.items())


def test_a_person_with_no_post_does_not_take_a_neighbours():
    body = f"<p>{ANNA}</p><p>учитель химии</p><p>{BORIS}</p><p>Преподаваемые предметы: физика</p>"
    assert [row.get("post") for _, row in learned("employees", body)] == ["учитель химии", None]


def test_what_follows_an_unrecognised_name_is_not_given_to_the_person_before():
    body = f"<p>{ANNA}<p>Должность: учитель<p>Ли Вэй<p>Должность: доцент<p>Учёная степень: кандидат наук"
    body += f"<p>{BORIS}<p>Должность: воспитатель"
    assert learned("employees", body)[0] == ("teachingStaff", {"fio": ANNA, "post": "учитель"})


def test_a_heading_over_the_next_group_is_not_the_post_of_the_person_before_it():
    body = f"""<h2>Директор</h2><p>{ANNA}</p><p>Телефон: 123-45-67</p>
        <h2>Заместители директора</h2><p>{BORIS}</p><p>Заместитель директора по УВР</p>
        <p>{VERA}</p><p>Заместитель директора по ВР</p>"""
    assert [(kind, row["fio"], row["post"]) for kind, row in learned("managers", body)] == [
        ("rucovodstvo", ANNA, "Директор"),
        ("rucovodstvoZam", BORIS, "Заместитель директора по УВР"),
        ("rucovodstvoZam", VERA, "Заместитель директора по ВР"),
    ]


@pytest.mark.parametrize("element", ["td", "div"])
def test_a_value_is_all_the_lines_of_its_cell(element):
    rows = "Полное наименование|Школа", "Адрес|г. Энск, ул. Мира,<br>д. 7", "Режим работы|Пн – Пт<br>с 8:00 до 17:00"
    body = table(*rows, f"Учредитель|{ANNA}", "Телефон|123-45-67", head="td")
    (_, fields), _ = learned("common", body if element == "td" else re.sub(r"\b(table|tr|td)>", "div>", body))
    assert (fields["address"], fields["workTime"]) == ("г. Энск, ул. Мира, д. 7", "Пн – Пт с 8:00 до 17:00")


def test_a_label_that_names_the_institution_ends_the_founders_part():
    body = (
        "<p>Полное наименование: Школа<p>Учредитель: управа<p>Адрес образовательной организации: г. Энск, ул. Мира, 7"
    )
    assert learned("common", body + "<p>Телефон: 123-45-67")[0][1]["telephone"] == "123-45-67"


def test_the_founders_contacts_are_not_taken_for_the_institutions():
    lines = [
        "Полное наименование: Школа",
        "Дата создания: 1990",
        "Режим работы: 8:00–17:00",
        "Учредитель: управа",
        "Телефон: 123-45-67",
    ]
    assert learned("common", "".join(f"<p>{line}</p>" for line in lines)) == [
        ("section", {"fullName": "Школа", "regDate": "1990", "workTime": "8:00–17:00"}),
        ("uchredLaw", {"nameUchred": "управа", "telUchred": "123-45-67"}),
    ]


@pytest.mark.parametrize("body", [STAFF, *(card.format(ANNA) + card.format(BORIS) for card in CARDS)])
def test_the_suggested_html_is_the_pages_own_and_is_recorded_when_checked(body):
    record = check("employees", body)
    suggestion = finding(record, "unmarked-data")["params"]["html"]
    mended = check("employees", f"<table>{suggestion}</table>" if suggestion.startswith("<tr") else suggestion)
    assert mended["records"][0]["fields"] == record["records"][0]["fields"]
    assert (counts(mended)["teachingStaff/fio"], "unmarked-data" in codes(mended)) == (1, False)


@pytest.mark.parametrize(
    ("section", "body"),
    [
        ("employees", table("День|Урок|Кабинет", "пн|физика|12", "вт|химия|14")),
        ("employees", table("Ученик|Класс|Место", f"{ANNA}|5|1", f"{BORIS}|6|2")),
        ("employees", f"<p>Вчера {ANNA}, учитель физики, получила грамоту.</p><p>{BORIS}</p>"),
        ("employees", table("ФИО|Должность", "всего|25", "из них с категорией|12")),
        ("employees", template("employees") + STAFF),
        ("struct", table("Документ|Дата", "Положение о совете|01.09.2020")),
    ],
)
def test_nothing_is_said_rather_than_guessed(section, body):
    assert (learned(section, body), "unmarked-data" in codes(check(section, body))) == ([], False)


def test_a_header_that_lost_a_cell_is_not_trusted():
    body = table("ФИО|Должность|Предмет", *(f"{name}|учитель|высшая|физика" for name in (ANNA, BORIS, VERA)))
    assert learned("employees", body)[0] == ("teachingStaff", {"fio": ANNA, "post": "учитель"})


def test_a_unit_column_a_hyphenated_heading_and_a_table_continued_without_its_header():
    body = table("ФИО|Подразделение|Препода-ваемые дисцип- лины", f"{ANNA}|Кафедра физики|оптика") + table(
        f"{BORIS}|Кафедра химии|катализ", head="td"
    )
    assert learned("employees", body) == [
        ("teachingStaff", {"fio": ANNA, "teachingDiscipline": "оптика"}),
        ("teachingStaff", {"fio": BORIS, "teachingDiscipline": "катализ"}),
    ]


def test_managers_listed_with_the_columns_of_staff_are_managers():
    body = table("ФИО|Должность|Образование|Стаж", f"{ANNA}|Директор|высшее|20")
    assert learned("managers", body) == [("rucovodstvo", {"fio": ANNA, "post": "Директор"})]


def test_a_table_of_student_numbers_is_no_list_of_programmes():
    body = table("Код|Наименование специальности|Уровень|Численность обучающихся", "09.03.01|Физика|бакалавриат|120")
    assert learned("education", body) == [("section", {"eduChislenEl": "120"})]


def test_vacant_places_go_to_a_source_of_funding_only_if_the_page_names_one():
    body = table("Класс|Вакантных мест", "1|5")
    assert learned("vacant", body) == [("vacant", {"eduCourse": "1"})]
    assert learned("vacant", f"<p>Все места финансируются из местного бюджета.</p>{body}") == [
        ("vacant", {"eduCourse": "1", "numberBMVacant": "5"})
    ]


def test_a_library_among_other_rooms_is_a_library():
    names = ["Мастерская технологии", "Лаборатория химии", "Библиотека-медиатека"]
    rooms = "".join(f"<p><b>{name}</b><br>Общая площадь 60 м2</p>" for name in names)
    found = learned("objects", f"<h3>Объекты для проведения практических занятий</h3>{rooms}")
    assert [kind for kind, fields in found if names[-1] in fields.values()] == ["purposeLibr"]


@pytest.mark.parametrize(("title", "reason"), [("Информация о филиалах", "nothing"), ("Контакты", "cannot_be_absent")])
def test_the_dashes_of_a_table_of_branches_deny_no_address_of_the_institution(title, reason):
    table = "<table><tr><th>Адрес места нахождения</th><th>Режим работы</th></tr><tr><td>-</td><td>-</td></tr></table>"
    assert reasons(check("common", f"<p>Дата создания: 01.09.1990</p><p>{title}</p>{table}"))["address"] == reason


def test_a_verb_does_not_undo_what_a_label_says():
    [teacher] = check("employees", "<p>ФИО: Примерова Анна Ивановна<p>Должность: ведёт кружок<p>Стаж: 5 лет")["records"]
    address = "000000, г. Вымышленск расположен в Примерной области, ул. Садовая, 5"
    [school] = check("common", f"<p>Адрес: {address}</p>")["records"]
    assert (teacher["fields"]["post"], school["fields"]["address"]) == ("ведёт кружок", address)
