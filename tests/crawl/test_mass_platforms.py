"""The shapes of Gosweb, SIMAI, mskobr, edusite and uCoz, on invented sites."""

import pytest

from eduscrape.catalogue.phrases import phrase
from tests.support.commands import codes
from tests.support.fleet import crawl_fleet
from tests.support.pages import page, staff
from tests.support.servers import reply

AT = "/sveden/employees"
SURNAMES = ["Иванова", "Петрова", "Орлова", "Зайцева", "Белова", "Лебедева"]
NAMES = [
    f"{surname} {name} Петровна" for name in ("Анна", "Ольга", "Елена", "Ирина", "Вера", "Нина") for surname in SURNAMES
]
TITLE = "<h1>Педагогический состав</h1>"
CARD = '<div class="object-item"><a href="/people/{n}">{name}</a><p>Должность: учитель</p></div>'
MORE = '<button data-action-url="/more?isNaked=1&curPos={}">Показать ещё</button>'
DETAILS = "<p>Стаж: 12 лет</p>"
PEOPLE = {
    f"/people/{n}": page(f'<h1>{name}</h1><p>{name}</p>{DETAILS}<a href="/people/{n + 1}">Следующий</a>')
    for n, name in enumerate(NAMES)
}


def cards(first, last, form=CARD):
    return "".join(form.format(n=n, name=NAMES[n]) for n in range(first, last))


def listing(body):
    return {AT: page(TITLE + body)} | PEOPLE


STAFF_SITES = {
    "names": listing(cards(0, 3)),
    "whole cards": listing(cards(0, 3, '<a href="/people/{n}"><h3>{name}</h3><p>учитель</p></a>')),
    "read more": listing(cards(0, 3, '<div><h3>{name}</h3><p>учитель</p><p><a href="/people/{n}">Подробнее</a></div>')),
    "with details": listing(cards(0, 3, CARD + "<p>Образование: высшее</p><p>Стаж: 12 лет</p>")),
    "other links": listing(
        f"<p>Учителя школы</p><footer>{cards(0, 1)}</footer>{cards(1, 3).replace('/people', '/f.pdf?')}"
    ),
    "marked names": listing(staff(*(f'<a href="/people/{n}">{NAMES[n]}</a>' for n in range(3)))),
    "marked names alone": listing(staff(*NAMES[:3])),
    "one fails": listing(cards(0, 3)) | {"/people/1": reply("", 403)},
    "gosweb pager": listing(cards(0, 2) + '<a href="?cur_cc=7&curPos=2">2</a>')
    | {f"{AT}?cur_cc=7&curPos=2": page(TITLE + cards(2, 4) + f'<a href="{AT}">1</a>')},
    "gosweb button": listing(cards(0, 2) + MORE.format(2))
    | {"/more?isNaked=1&curPos=2": cards(2, 4) + MORE.format(4), "/more?isNaked=1&curPos=4": cards(4, 5)},
    "button of the news": listing(f"<table><tr><td>Учителя</table><aside><h3>Новости</h3>{MORE.format(2)}</aside>"),
    "simai": listing(cards(0, 30) + '<a href="?PAGEN_1=2">2</a>') | {f"{AT}?PAGEN_1=2": page(TITLE + cards(30, 36))},
    "bitrix": listing(f'<div class="news-list">{cards(0, 3)}<a href="?PAGEN_1=2">2</a></div>')
    | {f"{AT}?PAGEN_1=2": page(TITLE + cards(3, 5))},
    "managers": PEOPLE | {"/sveden/managers": page("<h1>Руководство</h1>" + cards(0, 2))},
}
LIMIT = 33


@pytest.fixture(scope="module")
def checked(serve, tmp_path_factory):
    servers = {name: serve(routes) for name, routes in STAFF_SITES.items()}
    urls = {name: server.url for name, server in servers.items()}
    options = {"sections": "managers,employees", "settings": {"SECTION_MAX_PERSON_PAGES": LIMIT}}
    return servers, crawl_fleet(tmp_path_factory.mktemp("platforms"), urls, links="off", **options)


def outcomes(record, key):
    return {entry["url"].removeprefix(record["site"]): entry["outcome"] for entry in record[key]}


def people(count):
    return {f"/people/{n}": "ok" for n in range(count)}


@pytest.mark.parametrize("name", ["names", "whole cards", "read more", "marked names"])
def test_each_persons_page_is_read_when_the_list_lacks_the_details(checked, name):
    record = checked[1][name]["employees"]
    assert (outcomes(record, "subpages"), outcomes(record, "pages")) == (people(3), {AT: "ok"})


def test_the_managers_pages_are_read_too(checked):
    assert outcomes(checked[1]["managers"]["managers"], "subpages") == people(2)


@pytest.mark.parametrize("name", ["with details", "other links"])
def test_no_request_is_spent_on_a_list_with_the_details_or_on_links_that_are_not_its_peoples(checked, name):
    assert [path for path in checked[0][name].paths if "people" in path or ".pdf" in path] == []


def test_peoples_pages_leave_the_score_alone(checked):
    linked, alone = (checked[1][name]["employees"] for name in ("marked names", "marked names alone"))
    assert linked["score"] == alone["score"] > 0


@pytest.mark.parametrize(("name", "outcome"), [("one fails", "forbidden"), ("simai", "section_limit")])
def test_details_that_an_unread_page_may_hold_are_unknown(checked, name, outcome):
    record = checked[1][name]["employees"]
    degree = next(entry for entry in record["checklist"] if entry["tag"] == "qualification")
    assert outcome in outcomes(record, "subpages").values()
    assert (record["status"], degree["state"], degree["reason"]) == ("checked", "unknown", "unread")


@pytest.mark.parametrize(
    ("name", "pages", "count"), [("gosweb pager", 2, 4), ("gosweb button", 3, 5), ("simai", 2, LIMIT)]
)
def test_the_platforms_pagers_are_followed(checked, name, pages, count):
    record = checked[1][name]["employees"]
    assert [(entry["via"], entry["outcome"]) for entry in record["pages"][1:]] == [("pager", "ok")] * (pages - 1)
    assert people(count) == {url: end for url, end in outcomes(record, "subpages").items() if end == "ok"}
    assert "script-pager" not in codes(record)


def test_the_button_of_the_news_is_left_alone(checked):
    assert outcomes(checked[1]["button of the news"]["employees"], "pages") == {AT: "ok"}


def test_each_platforms_addresses_are_found_without_a_menu(serve, tmp_path):
    expected = {
        root: {section: root + paths[0] for section, paths in platform["sections"].items()}
        for platform in phrase("platforms.platforms")
        for root in platform["roots"]
    }
    expected["edusite"] = {"common": "/sveden/common.html", "eduStandarts": "/sveden/edustandarts.html"}
    expected["ucoz"] = {"common": "/index/osnovnye_svedenija/0-58"}
    urls = {}
    for name, paths in expected.items():
        routes = {path: page(f"<p>Текст раздела {section}.</p>") for section, path in paths.items()}
        if name == "ucoz":
            routes["/"] = page(f'<a href="{paths["common"]}">Основные сведения</a>')
        urls[name] = serve(routes).url
    for name, records in crawl_fleet(tmp_path, urls, links="off").items():
        assert {s: r["url"].removeprefix(r["site"]) for s, r in records.items() if r["url"]} == expected[name]


@pytest.mark.parametrize(
    ("name", "count"),
    [("names", 3), ("whole cards", 3), ("read more", 3), ("marked names", 3), ("one fails", 3), ("gosweb pager", 4),
     ("gosweb button", 5), ("simai", 36), ("bitrix", 5)],
)  # fmt: skip
def test_each_person_has_one_record(checked, name, count):
    rows = checked[1][name]["employees"]["records"]
    assert sorted(row["fields"]["fio"] for row in rows) == sorted(NAMES[:count])


def test_a_persons_own_page_replaces_their_row_in_the_list(checked):
    record = checked[1]["one fails"]["employees"]
    pages = {row["fields"]["fio"]: row["url"].removeprefix(record["site"]) for row in record["records"]}
    assert pages == {NAMES[0]: "/people/0", NAMES[1]: AT, NAMES[2]: "/people/2"}


def test_a_record_has_what_the_list_and_the_persons_page_say(checked):
    rows = checked[1]["names"]["employees"]["records"]
    assert {(row["fields"]["post"], row["fields"]["specExperience"]) for row in rows} == {("учитель", "12 лет")}
