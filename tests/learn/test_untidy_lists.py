"""Lists with tags left open, stray classes, shared elements and values that match by chance."""

import pytest
from parsel import Selector

from eduscrape.learn import extract_rows, learn_wrapper
from eduscrape.learn.learner import learn

PEOPLE = [(f"Имя {letter}", f"Пост {letter}") for letter in "АБВГДЕ"]
KNOWN = {"name": ["Имя Б", "Имя Г"], "post": ["Пост Б", "Пост Д"]}


def each(row, people=PEOPLE):
    return "".join(row.format(*person) for person in people)


def rows_of(wrapper, html):
    return [tuple(row.values()) for row in extract_rows(wrapper, html)]


def in_parsel(wrapper, field, html):
    return [node for xpath in wrapper.fields[field].xpaths for node in Selector(html).xpath(xpath)]


OPEN_CARD = '<div class="card"><h3>{}</h3><p>{}</p>'
LEFT_OPEN = {
    "cards": f'<div class="staff">{each(OPEN_CARD)}</div><footer>Подвал</footer>',
    "cards with no class": each("<div><h3>{}</h3><p>{}</p>"),
    "cards in columns": each('<div class="col"><div class="card"><h3>{}</h3><p>{}</p></div>'),
    "cards and columns": each('<div class="col"><div class="card"><h3>{}</h3><p>{}</p>'),
    "one card": each(OPEN_CARD + "</div>", PEOPLE[:2])
    + each(OPEN_CARD, PEOPLE[2:3])
    + each(OPEN_CARD + "</div>", PEOPLE[3:]),
    "font in a cell": f"<table>{each('<tr><td>{}<td><font>{}')}</table>",
    "div in each cell": f"<table>{each('<tr><td><div>{}<td><div>{}')}</table>",
    "definitions": f"<dl>{each('<dd><b>{}</b><i>{}</i>')}</dl>",
    "list items": f"<ul>{each('<li><b>{}</b><span>{}')}</ul>",
}


@pytest.mark.parametrize("layout", LEFT_OPEN)
def test_a_list_is_whole_however_its_tags_are_left_open(layout):
    html = LEFT_OPEN[layout]
    wrapper = learn_wrapper([html], KNOWN)
    assert rows_of(wrapper, html) == PEOPLE
    assert len(in_parsel(wrapper, "name", html)) == len(PEOPLE)


def test_open_cards_deeper_than_a_dom_holds_are_all_read():
    people = [(f"Имя {number}", f"Пост {number}") for number in range(2500)]
    html = each(OPEN_CARD, people)
    result = learn([html], {"name": ["Имя 7", "Имя 2400"], "post": ["Пост 9"]}, {})
    assert rows_of(result.wrapper, html) == people
    assert "tags are left open" in result.notes["name"]


def test_rows_that_lack_their_tr_are_read_with_any_wrapper():
    row, headless = "<tr><td>{}</td><td>{}</td></tr>", "<td>{}</td><td>{}</td></tr>"
    tidy = f"<table>{each(row)}</table>"
    untidy = f"<table>{each(row, PEOPLE[:2])}{each(headless, PEOPLE[2:4])}{each(row, PEOPLE[4:])}</table>"
    assert [rows_of(learn_wrapper([html], KNOWN), untidy) for html in (tidy, untidy)] == [PEOPLE, PEOPLE]


@pytest.mark.parametrize(("usual", "odd"), [("text-left", "text-center"), ("post", "post-main")])
@pytest.mark.parametrize(
    "card",
    ['<div class="card"><h3>{{}}</h3><p class="{}">{{}}</p></div>', '<div class="{}"><h3>{{}}</h3><p>{{}}</p></div>'],
)
def test_one_card_with_another_class_keeps_its_value(card, usual, odd):
    html = "".join(card.format(odd if n == 2 else usual).format(*person) for n, person in enumerate(PEOPLE))
    assert rows_of(learn_wrapper([html], KNOWN), html) == PEOPLE


SHARED = {
    "bold labels": "<div><b>ФИО:</b> {}<br><b>Должность:</b> {}</div>",
    "bold labels in a card": '<div class="card"><img src="a.png"><p><b>ФИО:</b> {}<br><b>Должность:</b> {}</p></div>',
    "colons outside": "<li><b>ФИО</b>: {}<br><b>Должность</b>: {}</li>",
    "colons outside, on lines": "<div><p><b>ФИО</b>: {}</p><p><b>Должность</b>: {}</p></div>",
    "plain labels": "<p>ФИО: {}<br>Должность: {}</p>",
    "plain labels on lines": "<div><p>ФИО: {}</p><p>Должность: {}</p></div>",
    "lines": "<p>{}<br>{}</p>",
    "no element round a record": "<b>ФИО:</b> {}<br><b>Должность:</b> {}<hr>",
}


@pytest.mark.parametrize("layout", SHARED)
@pytest.mark.parametrize("known", [KNOWN, {"name": ["Имя В"], "post": ["Пост В"]}])
def test_a_value_is_parted_from_its_label_and_from_other_lines(layout, known):
    html = f"<section>{each(SHARED[layout])}</section>"
    wrapper = learn_wrapper([html], known)
    assert (rows_of(wrapper, html), wrapper.conflicts) == (PEOPLE, [])
    assert len(in_parsel(wrapper, "post", html)) == len(PEOPLE)


@pytest.mark.parametrize(
    "records",
    [
        each('<div class="card"><h3>{}</h3><p>{}</p></div>'),
        f"<table><tr><th>ФИО</th><th>Кем</th></tr>{each('<tr><td>{}</td><td>{}</td></tr>')}</table>",
    ],
)
def test_a_list_is_found_one_div_deeper(records):
    assert rows_of(learn_wrapper([f"<main>{records}</main>"], KNOWN), f"<main><div>{records}</div></main>") == PEOPLE


def test_a_value_is_found_one_div_deeper_in_some_cards():
    card = '<div class="card"><h3>{}</h3><p class="post">{}</p></div>'
    html = each(card, PEOPLE[:5]) + each(card.replace("<p", "<div><p").replace("</p>", "</p></div>"), PEOPLE[5:])
    assert rows_of(learn_wrapper([html], KNOWN), html) == PEOPLE


def test_a_year_is_not_a_price():
    html = f"<table>{each('<tr><td>{}<td>{}<td>{}', [('Ель', '$20.09', '2011'), ('Дуб', '$7.50', '2010')])}</table>"
    assert learn_wrapper([html], {"title": ["Ель"], "year": ["2009"]}).unmatched == ["year"]
    assert rows_of(learn_wrapper([html], {"price": ["20,09"]}), html) == [("$20.09",), ("$7.50",)]


@pytest.mark.parametrize(
    "known",
    [
        {"rank": ["доцент"], "post": ["доцент"]},
        {"post": ["доцент"], "rank": ["доцент"], "name": ["Имя А"]},
        {"post": ["доцент"], "rank": ["доцент"], "name": ["Имя Б"]},
        {"rank": ["профессор"], "post": ["профессор"], "name": ["Имя Б"]},
    ],
)
def test_one_value_known_for_two_fields_is_a_conflict(known):
    people = [("Имя А", "доцент", "нет"), ("Имя Б", "профессор", "доцент"), ("Имя В", "декан", "профессор")]
    html = f"<table>{each('<tr><td>{}<td>{}<td>{}', people)}</table>"
    assert [conflict.fields for conflict in learn_wrapper([html], known).conflicts] == [["post", "rank"]]


def test_a_column_headed_with_a_fields_name_needs_no_known_value():
    html = f"<table><tr><th>Name<th>Post{each('<tr><td>{}<td>{}')}</table>"
    wrapper = learn_wrapper([html], {"name": ["Имя Б"], "post": ["ректор"]})
    assert (rows_of(wrapper, html), wrapper.fields["post"].evidence) == (PEOPLE, ["label"])


DIV_ROW = '<div class="row"><div>{}</div><div>{}</div><div>{}</div></div>'
CONTACTS = [(name, f"8 800 000-00-0{n}", f"Кабинет {n}") for n, (name, _) in enumerate(PEOPLE)]


@pytest.mark.parametrize(
    ("header", "fields"),
    [
        (DIV_ROW.format("ФИО", "Телефон", "Где"), ["ФИО", "phone"]),
        (DIV_ROW.format("ФИО", "Телефон", "Где"), ["name", "phone", "room"]),
        (DIV_ROW.format("ФИО", "Телефон", "Где").replace("row", "row row--head"), ["name", "phone"]),
    ],
)
def test_a_header_that_is_built_like_the_records_is_not_one(header, fields):
    html = f"<section>{header}{each(DIV_ROW, CONTACTS)}</section>"
    wrapper = learn_wrapper([html], {field: [CONTACTS[1][n], CONTACTS[3][n]] for n, field in enumerate(fields)})
    assert rows_of(wrapper, html) == [contact[: len(fields)] for contact in CONTACTS]
    assert rows_of(wrapper, html.replace(header, "")) == rows_of(wrapper, html)
    assert len(in_parsel(wrapper, "phone", html)) == len(CONTACTS)


@pytest.mark.parametrize("first", [("Имя Я", "через приёмную", "Кабинет 9"), ("Имя Я", "уточняется", "уточняется")])
def test_a_first_record_that_is_merely_unusual_stays(first):
    contacts = [first, *CONTACTS]
    html = f"<section>{each(DIV_ROW, contacts)}</section>".replace("row", "row head", 1)
    known = {field: [CONTACTS[1][n], CONTACTS[3][n]] for n, field in enumerate(["name", "phone", "room"])}
    assert rows_of(learn_wrapper([html], known), html) == contacts
