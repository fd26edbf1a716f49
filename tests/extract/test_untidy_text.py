"""Decomposed letters, invisible characters, raised marks and Latin look-alikes on a page."""

import re
from unicodedata import normalize

import pytest

from eduscrape.files.cleaning import as_raised, clean_text
from eduscrape.files.decoding import decode
from eduscrape.layout.cells import Cell
from eduscrape.layout.html.reader import read_html
from eduscrape.markup import read_page
from eduscrape.markup.lookalikes import as_cyrillic
from tests.support.commands import crawl, scrapy
from tests.support.pages import page
from tests.support.small_sites import STAFF_HEADER, STAFF_TAGS, all_of, check_sites, html_table, staff_in

TITLE = "<h1>Педагогический состав</h1>"
PEOPLE = [
    ["Зайцева Алёна Фёдоровна", "учитель", "русский язык", "12"],
    ["Лесной Андрей Сергеевич", "учитель", "физика", "7¹"],
    ["Полевая Вера Олеговна", "учитель", "химия", "21"],
]
UNTIDY = [
    [normalize("NFD", PEOPLE[0][0]), "учи&shy;тель", "русскии&#774; &#8203; язык", "12\ufeff"],
    ["\u200eЛес\xadнои\u0306 Андреи\u0306 Сергеевич<sup>2</sup>", "учитель", "фи\u2060зика", "7<sup>1</sup>"],
    ["Полева\u0301я Вера Олеговна³", 'учитель<span style="vertical-align: super">4)</span>', "химия", "<sup>21</sup>"],
]
MIXED = ["Зайцевa Алёна Фёдоровнa", "Лесной Aндрей Cергеевич", "Пoлевая B. O."]


def cards(rows):
    card = "<div><h3>{}</h3><p>Должность: {}</p><p>Преподаваемые предметы: {}</p><p>Стаж работы по специальности: {}</p></div>"
    return "".join(card.format(*row) for row in rows)


def marked(rows):
    cells = (
        "".join(f'<td itemprop="{tag}">{text}</td>' for tag, text in zip(STAFF_TAGS, row, strict=True)) for row in rows
    )
    return "<table>" + "".join(f'<tr itemprop="teachingStaff">{row}</tr>' for row in cells) + "</table>"


LAYOUTS = {"table": html_table([STAFF_HEADER, *UNTIDY]), "cards": cards(UNTIDY), "marked": marked(UNTIDY)}


@pytest.fixture(scope="module")
def records(serve, tmp_path_factory):
    bodies = LAYOUTS | {"mixed": cards([name, *PEOPLE[0][1:]] for name in MIXED)}
    bodies = {name: TITLE + body for name, body in bodies.items()}
    return check_sites(serve, tmp_path_factory.mktemp("sites"), "employees", bodies)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_values_are_what_a_visitor_sees(records, layout):
    assert staff_in(records[layout]) == PEOPLE
    assert all_of(records[layout], "typed", "specExperience") == [12, 7, 21]


def test_a_name_with_latin_look_alikes_is_found_and_given_as_written(records):
    assert all_of(records["mixed"], "fields", "fio") == MIXED


@pytest.mark.parametrize("layout", ["table", "cards"])
def test_fix_puts_its_tags_round_whole_values(tmp_path, layout):
    source = page(TITLE + LAYOUTS[layout], '<meta charset="utf-8">')
    (tmp_path / "site/sveden/employees").mkdir(parents=True)
    (tmp_path / "site/sveden/employees/index.html").write_text(source, "utf-8")

    run = scrapy("fix", tmp_path / "site", "-o", tmp_path / "out", "--sections", "employees", "--profile", "school")

    assert run.status == 0, run.err
    fixed = (tmp_path / "out/site/sveden/employees/index.html").read_text("utf-8")
    assert re.sub(r"<[^>]*>", "", fixed) == re.sub(r"<[^>]*>", "", source)
    record = crawl(site=tmp_path / "out/site", sections="employees", profile="school").record
    assert (staff_in(record), {row["source"] for row in record["records"]}) == (PEOPLE, {"markup"})


@pytest.mark.parametrize(("written", "shown"), [
    ("До&shy;м\u200bашнии\u0306", "Домашний"),
    ("ее&#776;", "её"),
    ("Ёлки\u0301", "Ёлки"),
    ("7<sup>1</sup>", "7¹"),
    ("м<sup>2</sup>", "м²"),
    ("8<sup><u>30</u></sup>", "8³⁰"),
    ("5<sup>а</sup>", "5а"),
])  # fmt: skip
def test_both_readers_clean_alike_and_keep_their_places(written, shown):
    body = (
        f'<p>\u200b\u200bа\xadб сноска¹ <i itemprop="a">{written}</i> <a itemprop="b" href="/">ко\xadнец</a>'.encode()
    )
    marked_page = read_page(body)
    assert [tag.text for tag in marked_page.tags] == [shown, "конец"]
    [link] = marked_page.content.links
    assert marked_page.content.text[link.start : link.end] == "конец"
    document = read_html(decode(body))
    words = [Cell(document, *found.span()) for found in re.finditer(r"\S+", document.text)]
    assert [word.text for word in words] == ["аб", "сноска", shown, "конец"]
    sources = [body[word.place.start : word.place.end].decode() for word in words]
    assert sources == ["а\xadб", "сноска¹", re.sub(r"(</\w+>)+$", "", written), "ко\xadнец"]


def test_a_mark_may_stand_after_a_space_but_not_after_another_block():
    body = b'<p itemprop="a">7&nbsp;<sup>1</sup></p><p itemprop="b"><sup>12</sup></p>'
    assert [tag.text for tag in read_page(body).tags] == read_html(decode(body)).text.split("\n") == ["7 ¹", "12"]


def test_an_invisible_character_in_a_tags_name_is_not_forgiven():
    assert read_page('<p itemprop="fi\u200bo">a'.encode()).tags[0].signatures == ("fi\u200bo",)


def test_cleaning_keeps_what_is_a_part_of_the_text():
    assert clean_text("Cafe\u0301, 40 кв. м², статья 15¹") == "Café, 40 кв. м², статья 15¹"


@pytest.mark.parametrize(("before", "text", "expected"), [
    ("7", "1", "¹"), ("7", "[12]", "⁽¹²⁾"), ("", "1", "1"), ("Стаж: ", "12", "12"), ("в ", "1990", "1990"), ("2", "й", "й"),
])  # fmt: skip
def test_only_a_short_number_after_a_text_is_a_mark(before, text, expected):
    assert as_raised(text, before) == expected


def test_latin_words_keep_their_letters():
    assert as_cyrillic("Aндрей, PhD, Excel") == "Андрей, PhD, Excel"
