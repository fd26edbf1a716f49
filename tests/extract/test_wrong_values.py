"""Values that are easily cut short or typed wrongly, through the real command."""

import pytest

from eduscrape.extract.money_units import UnitFinder
from eduscrape.extract.typed.dates import parse_date
from eduscrape.files.decoding import decode
from eduscrape.layout.html.reader import read_html
from tests.support.small_sites import all_of, check_sites, html_table

PHONE, ADDRESS = "8 (495) 000-00-01", "420000, г. Казань, ул. Мира, д. 1"
AFTER_A_NAME = [". Тел.: ", ", тел.: ", " тел.: ", " / телефон: ", ". Контактный телефон: "]
FOUNDERS = {
    f"АО «Заря» (адрес: {ADDRESS}).": "АО «Заря»",
    f"АО «Заря», адрес: {ADDRESS}": "АО «Заря»",
    f"ООО «Новая Заря» (юридический адрес: {ADDRESS}; тел.: {PHONE}).": "ООО «Новая Заря»",
    f"Администрация города Казани (место нахождения: {ADDRESS})": "Администрация города Казани",
}
#: A line, its tag, and the tag's text and typed value.
COMMON = {
    "Дата создания: 13 авг. 1965 г.": ("regDate", "13 авг. 1965 г.", "1965-08-13"),
    "Дата создания: 1 мар 1975": ("regDate", "1 мар 1975", "1975-03-01"),
    "Дата создания: «5» сент. 1990 года": ("regDate", "«5» сент. 1990 года", "1990-09-05"),
    f"Телефон: {PHONE} 8 (495) 000-00-02": ("telephone", f"{PHONE} 8 (495) 000-00-02", ["+74950000001", "+74950000002"]),
    "Телефон: +8 (495) 123-45-67": ("telephone", "+8 (495) 123-45-67", "+74951234567"),
    f"Телефон: {PHONE}<sup>1</sup>": ("telephone", PHONE, "+74950000001"),
    f"Телефон: {PHONE}, ИНН 4951234567": ("telephone", PHONE, "+74950000001"),
    '<span itemprop="telephone">ИНН 7701234567</span>': ("telephone", "ИНН 7701234567", None),
}  # fmt: skip
INCOME = "Поступление финансовых средств"
BUDGET_HEADER = ["Год", INCOME, "Расходование финансовых средств"]
#: Each page says that 5,000 thousand roubles came in.
SUMS = {
    "sign": html_table([BUDGET_HEADER, ["2025", "5 000 000 ₽", "1"]]),
    "no unit": html_table([BUDGET_HEADER, ["2025", "5 000", "1"]]),
    "column": html_table([["Год", f"{INCOME}, руб.", "Расходование, млн руб."], ["2025", "5 000 000", "1"]]),
    "millions": html_table([["Год", f"{INCOME} (млн руб.)", "Расходование, руб."], ["2025", "5,0", "1"]]),
    "title": "<h2>Отчёт, в рублях</h2>" + html_table([BUDGET_HEADER, ["2025", "5 000 000", "1"]]),
    "note": html_table([BUDGET_HEADER, ["2025", "5 000 000", "1"]]) + "<p>Все суммы указаны в рублях.</p>",
    "label": f"<p>Год: 2025</p><p>{INCOME}, руб.: 5 000 000</p><p>Расходование финансовых средств, руб.: 1</p>",
    "marked column": (
        "<table><tr><th>Год<th>Поступило, руб.<th>Израсходовано, млн руб."
        '<tr itemprop="volume"><td itemprop="finYear">2025<td itemprop="finPost">5 000 000<td itemprop="finRas">1</table>'
    ),
    "marked after a label": '<p itemprop="volume">Поступило, млн руб.: <b itemprop="finPost">5</b></p>',
    "marked before its unit": '<p itemprop="volume">Поступило <span itemprop="finPost">5 000 000</span> руб.</p>',
    "own label": '<p itemprop="volume"><span itemprop="finPost">Объём, руб.: 5 000 000</span></p>',
}


@pytest.fixture(scope="module")
def common(serve, tmp_path_factory):
    bodies = {line: f"<p>{line}</p>" for line in COMMON} | {text: f"<p>Учредитель: {text}</p>" for text in FOUNDERS}
    return check_sites(serve, tmp_path_factory.mktemp("sites"), "common", bodies)


@pytest.mark.parametrize("line", COMMON)
def test_a_date_or_a_phone_is_whole_and_rightly_typed(common, line):
    tag, text, typed = COMMON[line]
    [row] = common[line]["records"]
    assert (row["fields"][tag], row["typed"].get(tag)) == (text, typed)


@pytest.mark.parametrize("text", FOUNDERS)
def test_a_founders_name_is_whole_before_its_address(common, text):
    assert all_of(common[text], "fields", "nameUchred") == [FOUNDERS[text]]
    assert all_of(common[text], "fields", "addressUchred") == [ADDRESS]


def test_a_name_is_whole_before_the_next_label(serve, tmp_path):
    bodies = {label: f"<p>Директор: Лесной Олег Ильич{label}{PHONE}</p>" for label in AFTER_A_NAME}
    for label, record in check_sites(serve, tmp_path, "managers", bodies).items():
        [row] = record["records"]
        assert (row["fields"]["fio"], row["fields"]["telephone"]) == ("Лесной Олег Ильич", PHONE), label


def test_a_sum_takes_its_own_unit_or_else_that_of_its_label_or_column(serve, tmp_path):
    records = check_sites(serve, tmp_path, "budget", SUMS)
    assert {name: all_of(record, "typed", "finPost") for name, record in records.items()} == {
        name: [5000] for name in SUMS
    }


def test_weeks_are_not_years(serve, tmp_path):
    body = html_table(
        [["ФИО", "Должность", "Стаж работы по специальности"], ["Лесной Олег Ильич", "учитель", "3 недели"]]
    )
    [record] = check_sites(serve, tmp_path, "employees", {"weeks": body}).values()
    assert all_of(record, "typed", "specExperience") == [0.06]


def test_every_month_may_be_shortened():
    months = "янв. февр. мар. апр. мая июн. июл. авг. сент. окт. нояб. дек.".split()  # noqa: SIM905
    assert [parse_date(f"2 {month} 1990 г.") for month in months] == [f"1990-{number:02}-02" for number in range(1, 13)]


SUM = '<span itemprop="finPost">5</span>'


@pytest.mark.parametrize(("html", "unit"), [
    (f"<p>Поступило {SUM} млн руб.", "млн руб."),
    (f"<p>Поступило, руб.: {SUM}", "руб."),
    (f"<p>Израсходовано 3 млн руб., поступило {SUM}", None),
    (f"<p>Поступило за 2025 (руб.)<p>{SUM}", "руб."),
    (f"<p>Бухгалтер Р. Лесная, Ленинский р-н: {SUM}", None),
    (html_table([["Расход, млн руб.", "3"], ["Доход, руб.", SUM]]), "руб."),
    (html_table([["Доход", SUM, "₽"]]), "₽"),
    (html_table([["Показатель, руб.", "2025"], ["Доход", SUM]]), "руб."),
    (html_table([["Расход, руб.", "Доход"], ["3", SUM]]), None),
    (f"<table><tr><td rowspan=2>Год<td colspan=2>Сумма, руб.<tr><td>Расход<td>Доход<tr><td>2025<td>3<td>{SUM}</table>", "руб."),
    (f"<h2>Суммы в рублях</h2><h3>2024</h3><p>Нет<h3>2025</h3><p>{SUM}", "рублях"),
    (f"<h2>Цены, руб.</h2><h2>Доход</h2><p>{SUM}", None),
    (html_table([["Цена, руб."], ["3"]]) + html_table([["Доход"], [SUM]]), None),
    (html_table([["Доход, руб."], ['5<span hidden itemprop="finPost">5</span>']]), "руб."),
])  # fmt: skip
def test_where_a_unit_is_sought(html, unit):
    assert UnitFinder(read_html(decode(html.encode()))).unit_of_marked("finPost", "5") == unit
