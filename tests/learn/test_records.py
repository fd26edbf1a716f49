"""Records in the layouts that sites use."""

import random

import pytest
from parsel import Selector

from eduscrape.learn import extract_rows, learn_wrapper
from eduscrape.learn.learner import learn

PEOPLE = [
    ("Алёшин А. А.", "доцент", "каб. № 1"),
    ("Бойко Б. Б.", "профессор", "каб. № 2"),
    ("Власова В. В.", None, "каб. № 3"),
    ("Гусев Г. Г.", "доцент", "каб. № 4"),
    ("Гусев Г. Г.", "доцент", "каб. № 4"),
    ("Дьякова Д. Д.", "ассистент", None),
]
FIELDS = ("name", "post", "room")
KNOWN = {"name": ["АЛЕШИН А.А.", "бойко б б", "Нет Такого"], "post": ["Профессор"], "room": ["каб 1", "каб 4"]}
MENU = '<ul class="menu"><li><a href="/">Главная</a></li><li><a href="/a">О нас</a></li></ul>'


def each(row, people=PEOPLE):
    return "".join(
        row.format(*(value or "" for value in person), stripe=["light", "dark"][n % 2])
        for n, person in enumerate(people)
    )


def sparse_cards():
    lines = ("<h3>{}</h3>", '<p class="post">{}</p>', '<p class="room">{}</p>')
    cards = (
        "".join(line.format(value) for line, value in zip(lines, person, strict=True) if value) for person in PEOPLE
    )
    return "".join(f'<div class="card">{card}</div>' for card in cards) + '<div class="banner"><h3>Реклама</h3></div>'


def labelled_cards():
    lines = ("<h4>{}</h4>", "<p><b>Должность:</b> {}</p>", "<p><b>Где:</b> <i>{}</i></p>")
    return "".join(
        f"<div>{''.join(line.format(v) for line, v in zip(lines, person, strict=True) if v)}</div>" for person in PEOPLE
    )


ROW = "<tr><td>{}</td><td>{}</td><td>{}</td></tr>"
HEAD = "<tr><th>ФИО</th><th>Должность</th><th>Где</th></tr>"
LAYOUTS = {
    "table": f"<table><thead>{HEAD}</thead><tbody>{each(ROW)}</tbody></table>",
    "striped table with links": "<table>"
    + HEAD
    + each('<tr class="{stripe}"><td><a href="#">{}</a></td><td>{}</td><td>{}</td></tr>')
    + "</table>",
    "two header rows of td": "<table><tr><td rowspan=2><b>ФИО</b></td><td colspan=2><b>Работа</b></td></tr><tr><td>Кем</td><td>Где</td></tr>"
    f"<tr><td>1</td><td>2</td><td>3</td></tr>{each(ROW)}</table>",
    "subheadings": f"<table>{HEAD}<tr><td colspan=3>Кафедра</td></tr>{each(ROW, PEOPLE[:3])}<tr><td colspan=3>Отдел</td></tr>{each(ROW, PEOPLE[3:])}</table>",
    "a table for each unit": "".join(
        f"<h2>Отдел</h2><table>{HEAD}{each(ROW, part)}</table>" for part in (PEOPLE[:4], PEOPLE[4:5], PEOPLE[5:])
    )
    + "<table><tr><th>День</th><th>Часы</th></tr><tr><td>пн</td><td>9–18</td></tr></table>",
    "row headers": "<table>" + each("<tr><th>{}</th><td>{}</td><td>{}</td></tr>") + "</table>",
    "label-and-value tables": each(
        "<table><tr><td>ФИО</td><td>{}</td></tr><tr><td>Кем</td><td>{}</td></tr><tr><td>Где</td><td>{}</td></tr></table>"
    ),
    "striped cards": each('<div class="card {stripe}"><p>{}</p><p>{}</p><p>{}</p></div>'),
    "cards that lack lines": sparse_cards(),
    "cards with labels": labelled_cards(),
    "cards of list items": each('<article class="person"><h3>{}</h3><ul><li>{}</li><li>{}</li></ul></article>'),
    "cards in grid rows": "".join(
        '<div class="row">' + each('<div class="col"><b>{}</b><i>{}</i><u>{}</u></div>', PEOPLE[n : n + 2]) + "</div>"
        for n in (0, 2, 4)
    ),
    "list": "<ol>" + each('<li class="{stripe}"><b>{}</b>, <span>{}</span>, <span>{}</span></li>') + "</ol>",
    "definition lists": each("<dl><dt>ФИО</dt><dd>{}</dd><dt>Кем</dt><dd>{}</dd><dt>Где</dt><dd>{}</dd></dl>"),
    "no element round a record": each("<h3>{}</h3><p>{}</p><p>{}</p>"),
}


def rows_of(wrapper, html):
    return [tuple(row.values()) for row in extract_rows(wrapper, html)]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_record_is_found_whole_and_unaltered(layout):
    html = f"<html><body>{MENU}<main>{LAYOUTS[layout]}</main><footer><p>Ректор: <b>Бойко Б. Б.</b></p></footer></body></html>"
    wrapper = learn_wrapper([html], KNOWN)
    assert (rows_of(wrapper, html), wrapper.conflicts) == (PEOPLE, [])
    names = [
        node.xpath("normalize-space()").get()
        for xpath in wrapper.fields["name"].xpaths
        for node in Selector(html).xpath(xpath)
    ]
    assert sorted(names) == [person[0] for person in PEOPLE]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_few_known_values_are_enough(layout):
    chance = random.Random(layout)
    for _ in range(30):
        known = {
            name: chance.sample([p[n] for p in PEOPLE if p[n]], chance.randint(1, 3)) for n, name in enumerate(FIELDS)
        }
        assert rows_of(learn_wrapper([LAYOUTS[layout]], known), LAYOUTS[layout]) == PEOPLE, known


def test_a_spanning_cell_is_in_each_record_and_once_in_its_column():
    html = (
        "<table><tr><th>Код</th><th>Форма</th><th>Мест</th></tr>"
        "<tr><td rowspan=2>01.03.01</td><td>очная</td><td rowspan=3>10</td></tr><tr><td>заочная</td></tr>"
        "<tr><td>09.03.01</td><td>вечерняя</td></tr><tr><td>38.03.01</td><td>очная</td><td>20</td></tr></table>"
    )
    wrapper = learn_wrapper([html], {"code": ["09.03.01"], "form": ["заочная"], "places": ["20"]})
    assert rows_of(wrapper, html) == [
        ("01.03.01", "очная", "10"),
        ("01.03.01", "заочная", "10"),
        ("09.03.01", "вечерняя", "10"),
        ("38.03.01", "очная", "20"),
    ]
    for name, column in (
        ("code", ["01.03.01", "09.03.01", "38.03.01"]),
        ("form", ["очная", "заочная", "вечерняя", "очная"]),
    ):
        assert Selector(html).xpath(" | ".join(wrapper.fields[name].xpaths)).xpath("text()").getall() == column


@pytest.mark.parametrize(
    "layout",
    [
        "<title>{0}</title><h1>{0}</h1><p>{1}</p><p>{2}</p>",
        "<h1>{0}</h1><table><tr><td>Должность</td><td>{1}</td></tr><tr><td>Кабинет</td><td>{2}</td></tr></table>",
        "<table><tr><th>ФИО</th><td>{0}</td></tr><tr><th>Кем</th><td>{1}</td></tr><tr><th>Где</th><td>{2}</td></tr></table>",
    ],
)
@pytest.mark.parametrize("learned_from", [1, 2])
def test_pages_that_hold_one_record_each(layout, learned_from):
    pages = [layout.format(*(value or "" for value in person)) for person in PEOPLE]
    known = dict(zip(FIELDS, zip(*PEOPLE[:learned_from], strict=True), strict=True))
    wrapper = learn_wrapper(pages[:learned_from], known)
    assert [row for html in pages for row in rows_of(wrapper, html)] == PEOPLE


def test_fields_known_on_different_pages_make_one_record():
    pages = [f"<table>{HEAD}{each(ROW, part)}</table>" for part in (PEOPLE[:3], PEOPLE[3:])]
    wrapper = learn_wrapper(pages, {"name": ["Бойко Б. Б."], "post": ["ассистент"], "room": ["каб. № 4"]})
    assert [row for html in pages for row in rows_of(wrapper, html)] == PEOPLE


def test_columns_that_share_values_are_told_apart_by_the_rest_or_else_are_a_conflict():
    html = (
        "<table>"
        + each(ROW, [("А", "доцент", "доцент"), ("Б", "профессор", "профессор"), ("В", "ассистент", "нет")])
        + "</table>"
    )
    told = learn_wrapper([html], {"rank": ["доцент", "профессор"], "post": ["доцент", "профессор", "ассистент"]})
    assert (told.records[0].fields, told.conflicts) == ({"rank": "td[3]", "post": "td[2]"}, [])
    assert [c.fields for c in learn_wrapper([html], {"rank": ["доцент"], "post": ["профессор"]}).conflicts] == [
        ["post", "rank"]
    ]


def test_a_list_inside_a_record_is_joined_and_a_title_over_records_is_repeated():
    cards = '<div class="p"><b>Анна</b><ul><li>физика</li><li>химия</li></ul></div><div class="p"><b>Борис</b><ul><li>право</li></ul></div>'
    html = f"<h1>Кафедра наук</h1>{cards}"
    wrapper = learn_wrapper([html], {"unit": ["Кафедра наук"], "name": ["Анна"], "subjects": ["химия"]})
    assert rows_of(wrapper, html) == [("Кафедра наук", "Анна", "физика\nхимия"), ("Кафедра наук", "Борис", "право")]


def test_a_heading_learned_in_one_table_places_the_field_in_another():
    html = (
        "<table><tr><th>Код</th><th>Название</th></tr><tr><td>01.03.01</td><td>Математика</td></tr><tr><td>03.03.02</td><td>Физика</td></tr></table>"
        "<table><tr><th>Год</th><th>Код</th><th>Название</th></tr><tr><td>2025</td><td>01.03.01</td><td>Математика, анализ</td></tr>"
        "<tr><td>2025</td><td>03.03.02</td><td>Физика, оптика</td></tr></table>"
    )
    wrapper = learn_wrapper([html], {"code": ["01.03.01", "03.03.02"], "name": ["Математика"]})
    assert [name for _, name in rows_of(wrapper, html)] == [
        "Математика",
        "Физика",
        "Математика, анализ",
        "Физика, оптика",
    ]


def test_a_field_that_is_not_placed_has_a_reason():
    notes = learn(
        ["<p>Звоните по номеру 123-45-67 днём</p>"],
        {"phone": ["123-45-67"], "email": ["a@uni.example"], "dash": ["-"]},
        {},
    ).notes
    assert "inside a longer text" in notes["phone"]
    assert "none of its known values" in notes["email"]
    assert "no known value has a letter" in notes["dash"]


def test_a_field_may_fill_several_columns_under_one_heading():
    head = "<tr><th rowspan=2>Код</th><th colspan=2>Срок</th></tr><tr><th>очно</th><th>заочно</th></tr>"
    html = f"<table>{head}{each(ROW, [('01.03.01', '4 года', '5 лет'), ('01.04.01', '2 года', '-')])}</table>"
    wrapper = learn_wrapper([html], {"code": ["01.03.01"], "term": ["4 года\n5 лет"]})
    assert rows_of(wrapper, html) == [("01.03.01", "4 года\n5 лет"), ("01.04.01", "2 года\n-")]
