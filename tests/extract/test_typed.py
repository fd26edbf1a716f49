import pytest
from hypothesis import given
from hypothesis import strategies as st

from eduscrape.catalogue import load_catalogue
from eduscrape.extract.typed.row_types import add_types
from eduscrape.results.typed_rows import as_shown
from tests.support.pages import check, template

CATALOGUE = load_catalogue()
NOTHING = None
CASES = {
    "hostelNum": {
        "853": 853, "1 200 мест": 1200, "Всего: 40": 40, "Количество мест\n40": 40, "12/5": NOTHING, "более 100": NOTHING,
        "100-120": NOTHING, "в 2024 году": NOTHING, "5 тыс. мест": NOTHING, "50 %": NOTHING, "100 и более": NOTHING, "40¹": 40,
    },
    "finPVolume": {
        "412 345,6": 412345.6, "821 913,3 тыс.руб.": 821913.3, "1 500 000 руб.": 1500, "1.234.567,89 рублей": 1234.56789,
        "2,5 млн руб.": 2500, "2024 год": NOTHING, "5 000 000 ₽": 5000, "5 000 000₽": 5000, "5 000 000 RUB": 5000,
        "Объём, руб.: 5 000 000": 5000, "млн руб.: 12,5": 12500, "Объём (в тысячах рублей) – 300": 300, "Объём, руб.\n5 000": 5,
        "Объём, руб.: 3 млн руб.": 3000, "1,2 млрд. ₽": 1200000, "300 т.р.": 300, "300 (тыс. руб.)": 300, "7 млн": 7000, "900 р.": 0.9,
        "5 000 $": NOTHING, "5 тыс. долларов": NOTHING, "Объём, евро: 5": NOTHING, "5 тыс. чел.": NOTHING, "40 %": NOTHING,
        "5 разделов": NOTHING, "5,000 руб.": NOTHING, "500¹ руб.": 0.5, "7 000 руб. в год": 7,
    },
    "specExperience": {
        "7": 7, "21 год": 21, "7 лет 6 месяцев": 7.5, "9 мес.": 0.75, "3,5 г.": 3.5, "5-7 лет": NOTHING, "12/7": NOTHING,
        "с 2005 года": NOTHING, "2005": NOTHING, "3 недели": 0.06, "73 дня": 0.2, "1 год и 6 мес": 1.5, "36 часов": NOTHING,
        "2 семестра": NOTHING, "5 минут": NOTHING, "10 лет и более": NOTHING, "2 с половиной года": NOTHING, "7¹": 7, "7 лет ²": 7,
        "12 (общий)": 12, "6 (мес.)": 0.5, "9 мeс.": 0.75,
    },
    "finYear": {"2025 г.": 2025, "2024/2025": NOTHING},
    "regDate": {
        "08 октября 1931 г.": "1931-10-08", "«1» мая 2001 года": "2001-05-01", "3 марта 1990": "1990-03-03", "27.04.1832": "1832-04-27",
        "2001-09-01": "2001-09-01", "31.02.2001": NOTHING, "1931 год": NOTHING, "01.09.1990, с 02.10.2001 лицей": NOTHING,
        "1 мар 1975": "1975-03-01", "1 май 1975": "1975-05-01", "13-го августа 1965 года": "1965-08-13", "13.АВГ.1965": "1965-08-13",
        "5 сент. 1990": "1990-09-05", "1 мая, 1975": "1975-05-01", "1 маяк 1975": NOTHING, "март 1975": NOTHING, "123 мая 1975": NOTHING,
    },
    "telephone": {
        "8 (8722) 12-33-03": "+78722123303", "тел. (495) 123-45-67 доб. 12": "+74951234567", "12-33-03": NOTHING,
        "+7 (495) 123-45-67, 8-916-000-00-01": ["+74951234567", "+79160000001"],
        "+8 (495) 123-45-67": "+74951234567", "+84951234567": NOTHING, "+(495) 123-45-67": "+74951234567", "+495 123 45 67": NOTHING,
        "ИНН 7701234567": NOTHING, "7701234567": NOTHING, "ИНН/КПП 4951234567/495101001": NOTHING, "ОКТМО 87701000001": NOTHING,
        "ОГРН 1027700000001": NOTHING, "9161234567": "+79161234567", "89161234567": "+79161234567", "495 123-45-67": "+74951234567",
        "8 (843) 000-10-10 8 (843) 000-10-20": ["+78430001010", "+78430001020"], "8 (843) 00-10-10": NOTHING,
        "8 843 200 10 10 8 843 200 10 20": ["+78432001010", "+78432001020"], "(8722) 12-33-03 (8722) 12-33-04": ["+78722123303", "+78722123304"],
        "+74951234567 +74951234568": ["+74951234567", "+74951234568"], "355-12-34 355-12-35": NOTHING, "495 12 34 495 12 35": NOTHING,
        "8 (8722) 12-33-03 12-33-04": "+78722123303", "8 (495) 123-45-678": NOTHING, "(8722) 123-33-03": NOTHING,
        "+375 17 222-33-44": "+375172223344", "8-10-375-17-222-33-44": "+375172223344", "8 (495) 123-45-67¹": "+74951234567",
    },
    "eduCode": {"09.03.01 Информатика": "09.03.01", "09.03.01, 09.04.01": ["09.03.01", "09.04.01"]},
    "degree": {
        "к.ф.-м.н.": "candidate", "Канд. техн. наук": "candidate", "кандидат архитектуры": "candidate", "ктн": "candidate",
        "д-р экон. наук": "doctor", "Д.ю.н": "doctor", "кандидат юридических наук, доктор экономических наук": "doctor",
        "доктор философских наук": "doctor", "доктор философии (PhD)": "phd", "кандидат в мастера спорта": NOTHING,
        "соискатель степени кандидата наук": NOTHING, "высшая категория": NOTHING,
    },
    "academStat": {
        "Доцент": "associate_professor", "чл.-корр. РАН, профессор": "professor", "с.н.с.": "senior_researcher",
        "старший преподаватель": NOTHING,
    },
    "eduLevel": {
        "Высшее образование – бакалавриат": "bachelor", "СПО на базе основного общего образования": "secondary_vocational",
        "бакалавриат, магистратура": ["bachelor", "master"], "Начальное общее": "primary_general", "высшее": NOTHING,
        "подготовка кадров высшей квалификации по программам ординатуры": "residency",
    },
    "eduForm": {"Очная": "full_time", "очно-заочная": "part_time", "заочная": "extramural", "очная / заочная": ["extramural", "full_time"]},
}  # fmt: skip


def typed_row(tag, text):
    section = next(section for section in CATALOGUE.sections.values() if tag in section.names)
    parent = next(parent for parent, name in section.entries if name == tag)
    row = {"type": parent or "section", "fields": {tag: text}, "links": {}}
    add_types([row], section)
    return row


@pytest.mark.parametrize("tag", CASES)
def test_a_value_is_typed_only_if_it_can_be_read_in_one_way(tag):
    assert {text: typed_row(tag, text)["typed"].get(tag) for text in CASES[tag]} == CASES[tag]


@given(
    st.sampled_from(list(CASES)),
    st.lists(st.sampled_from([*"0192 .,-/:\n²٣", " лет", " мес", " руб", "мая", "к.н"]), max_size=30),
)
def test_no_text_is_both_absent_and_typed_or_breaks_a_parser(tag, pieces):
    row = typed_row(tag, "".join(pieces))
    assert not (row["absent"] and row["typed"])


def test_a_record_says_what_is_absent_and_what_is_typed():
    [row] = check(
        "employees", template("employees", degree="нет", academStat="доцент", specExperience="7 лет", post="")
    )["records"]
    assert (row["absent"], row["typed"]) == (["degree"], {"academStat": "associate_professor", "specExperience": 7})


def test_what_an_unmarked_page_denies_is_absent():
    [row] = check(
        "grants", "<p>Стипендии обучающимся школы не выплачиваются, так как это не предусмотрено её уставом."
    )["records"]
    assert (row["source"], row["absent"]) == ("learned", ["grant"])


def test_an_older_editions_tags_give_their_data_once_under_todays_names():
    body = (
        "<table><tr><th>Код<th>Наименование<th>Учебный план"
        '<tr itemprop="eduAdOp"><td itemprop="eduCode">09.03.01<td itemprop="eduName">Информатика'
        '<td itemprop="adEducationPlan"><a href="/plan.pdf">План</a></table>'
    )
    record = check("education", body)
    [row] = [row for row in record["records"] if row["type"] == "eduOp"]
    assert (row["source"], row["typed"]["eduCode"], row["links"]) == (
        "markup",
        "09.03.01",
        {"educationPlan": ["https://uni.example/plan.pdf"]},
    )
    assert (record["score"], record["tags"]) == (0, [])
    both = '<p itemprop="finPlanDocLink"><a href="/p.pdf">План</a><p itemprop="planFinRec"><a href="/p.pdf">План</a>'
    assert [row["fields"]["finPlanDocLink"] for row in check("budget", both)["records"]] == ["План"]


@pytest.mark.parametrize(("table", "row"), [("", ' itemprop="vacant"'), (' itemprop="vacant"', "")])
def test_the_cells_of_a_marked_row_that_have_no_tag_are_kept_beside_its_fields(table, row):
    places = '<td itemprop="numberBFVacant">{}<td itemprop="numberPVacant">0'.format
    body = (
        f"<table{table}><tr><th>Код<th>Наименование специальности<th>Курс"
        "<th>Вакантные места за счёт федерального бюджета<th>Вакантные места за счёт средств физических лиц"
        f'<tr{row}><td rowspan=2>09.03.01<td rowspan=2 itemprop="specialVacant">Информатика и техника<td>1{places(5)}'
        f"<tr{row}><td>2{places(7)}"
        f'<tr{row}><td>38.03.01<td itemprop="specialVacant">Экономика и финансы<td itemprop="ownTag">3{places(5)}</table>'
    )
    rows = check("vacant", body)["records"]
    assert {row["fields"]["eduCode"] for row in rows} == {None}
    assert [row["unmarked"] for row in rows] == [
        {"eduCode": "09.03.01", "eduCourse": "1"},
        {"eduCode": "09.03.01", "eduCourse": "2"},
        {"eduCode": "38.03.01"},
    ]
    assert as_shown(rows, "vacant")[1]["typed"] == {
        "eduCode": "09.03.01",
        "eduCourse": 2,
        "numberBFVacant": 7,
        "numberPVacant": 0,
    }


def test_a_list_of_answers_that_ends_in_a_no_is_not_absent():
    assert not typed_row("hostelInterOvz", "Пандусы: Да Поручни: есть Лифты: Нет")["absent"]
    assert typed_row("hostelInterOvz", "Пандусы: нет Лифты: Нет")["absent"]


def test_lines_that_each_have_the_row_tag_and_one_field_are_shown_as_one_row():
    line = '<tr itemprop="vacant"><td>Строка<td itemprop="{}">{}'.format
    lines = [
        line("eduCode", code) + line("numberPVacant", places) for code, places in [("09.03.01", 5), ("38.03.01", 7)]
    ]
    rows = check("vacant", f"<table>{''.join(lines)}</table>")["records"]
    assert (len(rows), [row["typed"] for row in as_shown(rows, "vacant")]) == (
        4,
        [{"eduCode": "09.03.01", "numberPVacant": 5}, {"eduCode": "38.03.01", "numberPVacant": 7}],
    )
