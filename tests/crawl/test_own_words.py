"""Sections that a site titles in its own words. Each site is invented, and turns on one feature of the score."""

import pytest

from tests.support.fleet import check_named_sites
from tests.support.pages import page

INDEX = "Сведения об образовательной организации"
TITLES = {
    "common": "Основные сведения",
    "struct": "Структура и органы управления",
    "document": "Документы",
    "budget": "Финансово-хозяйственная деятельность",
    "vacant": "Вакантные места",
}
PAGES = {f"/{name}.html": page(f"<h1>{title}</h1><p>Текст раздела.</p>") for name, title in TITLES.items()}
MENU = "".join(f'<li><a href="/{name}.html">{title}</a>' for name, title in TITLES.items())
HEADINGS = "".join(f"<h2>{title}</h2><p>Текст раздела.</p>" for title in TITLES.values())
TABS = "".join(f'<a href="#{name}">{title}</a> ' for name, title in TITLES.items())
PANES = "".join(f'<div class="pane" id="{name}"><p>Текст раздела.</p></div>' for name in TITLES)
MEALS = "<p>В столовой дают завтрак и обед. Меню утверждено на десять дней, все блюда готовят на месте.</p>"
ROOMS = "<p>В здании восемь кабинетов, библиотека и спортзал. Кабинеты оснащены проекторами.</p>"
ELSE = "<p>Осенью мы ходили в поход, и всем очень понравилось.</p>"
FACTS = "<p>Полное наименование: Школа</p><p>Дата создания: 1990</p><p>Учредитель: город</p><p>Режим работы: с 8</p>"
TO_INDEX = f'<nav><a href="/info">{INDEX}</a></nav>'


def in_menu(text, body, href="/x"):
    return PAGES | {"/": page(f'<ul>{MENU}<li><a href="{href}">{text}</a></ul>'), href: page(body)}


def on_index(body):
    return {"/": page(TO_INDEX), "/info": page(f"<h1>{INDEX}</h1>{body}")}


def staff_page(body):
    return {"/sveden/employees": page(f"<h1>Педагогический состав</h1>{body}")}


# name: (routes, the section, its path or None)
SITES = {
    "a hint and its content": (in_menu("Как мы кормим", "<p>У нас свой пищеблок.</p>"), "catering", "/x"),
    "a hint alone": (in_menu("Наши партнеры", ELSE), "inter", None),
    "a hint and a slug": (in_menu("Кухня", ELSE, "/pitanie.html"), "catering", "/pitanie.html"),
    "a hint and another section's content": (in_menu("Условия", f"{MEALS}<p>Помещение</p>"), "objects", None),
    "content alone": (in_menu("Приятного аппетита", MEALS), "catering", "/x"),
    "the page's own title": (in_menu("Читайте", f"<h1>Стипендии</h1>{ELSE}"), "grants", "/x"),
    "an unrelated title": (in_menu("Новости", MEALS), "catering", None),
    "a news item": (in_menu("Приятного аппетита", MEALS, "/news/1"), "catering", None),
    "a hint in no list": ({"/": page('<a href="/x">Как мы кормим</a>'), "/x": page(MEALS)}, "catering", None),
    "alone on the index": (on_index('<a href="/x">Наш дом</a>') | {"/x": page(ROOMS)}, "objects", "/x"),
    "alone in the drop-down": (
        {"/": page(f'<ul><li><a href="#">{INDEX}</a><ul><li><a href="/x">Наш дом</a></ul></ul>'), "/x": page(ROOMS)},
        "objects",
        "/x",
    ),
    "beside the drop-down": (
        PAGES
        | {
            "/": page(
                f'<ul><li><a href="/document.html">Документы</a><li><a href="/x">Наш дом</a>'
                f'<li><a href="#">{INDEX}</a><ul>{MENU}</ul></ul>'
            ),
            "/x": page(ROOMS),
        },
        "objects",
        None,
    ),
    "a guess beside a dead link": (
        in_menu("Наш дом", ROOMS)
        | {"/": page(f'<ul>{MENU}<li><a href="/gone">МТО</a><li><a href="/x">Наш дом</a></ul>')},
        "objects",
        None,
    ),
    "a former section beside its heir": (
        in_menu("Доступная среда", "<p>Есть пандус.</p>", "/y")
        | {
            "/": page(f'<ul>{MENU}<li><a href="/y">Доступная среда</a><li><a href="/x">Здание</a></ul>'),
            "/x": page(ROOMS),
        },
        "objects",
        "/x",
    ),
    "a heading in its own words": (on_index(f"{HEADINGS}<h2>Приятного аппетита</h2>{MEALS}"), "catering", "/info"),
    "a heading about something else": (on_index(f"{HEADINGS}<h2>Поход</h2>{ELSE}"), "catering", None),
    "a tab in its own words": (
        on_index(f'{TABS}<a href="#x">Наш дом</a>{PANES}<div class="pane" id="x">{ROOMS}</div>'),
        "objects",
        "/info",
    ),
    "an about page": ({"/": page('<a href="/x">О нас</a>'), "/x": page(FACTS)}, "common", "/x"),
    "an about page without the facts": ({"/": page('<a href="/x">О нас</a>'), "/x": page(ELSE)}, "common", None),
    "heads among the teachers": (
        staff_page("<p>Иванова, директор</p><p>Орлова, завуч</p>"),
        "managers",
        "/sveden/employees",
    ),
    "teachers alone": (staff_page("<p>Иванова, учитель</p>"), "managers", None),
    "marked teachers": (staff_page('<p itemprop="teachingStaff">Иванова, директор, и завуч</p>'), "managers", None),
}


@pytest.fixture(scope="module")
def results(serve, tmp_path_factory):
    routes = {name: own for name, (own, _, _) in SITES.items()}
    return check_named_sites(serve, tmp_path_factory.mktemp("own-words"), routes, links="off")


@pytest.mark.parametrize("name", SITES)
def test_a_doubtful_candidate_is_judged_by_all_its_features(results, name):
    _, section, path = SITES[name]
    record = results[name][section]
    assert (record["status"], record["url"]) == (("checked", record["site"] + path) if path else ("missing", None))


@pytest.mark.parametrize("name", ["content alone", "a heading in its own words", "a tab in its own words"])
def test_a_page_without_a_name_goes_to_one_section(results, name):
    assert {section for section, record in results[name].items() if record["url"]} == {*TITLES, SITES[name][1]}
