"""Sections of small hand-made sites: behind any menu, or as parts of one page. Each section says its own id."""

import json

import pytest

from eduscrape.catalogue import load_catalogue
from eduscrape.crawling.sections.naming import names_of
from eduscrape.crawling.sections.parts import divide_page
from eduscrape.crawling.sections.scoring import score
from eduscrape.files.decoding import decode
from eduscrape.layout.html.reader import read_html
from tests.support.commands import finding
from tests.support.fleet import crawl_fleet
from tests.support.pages import page, reasons
from tests.support.servers import redirect, reply

TITLES = {
    "common": "Основные сведения",
    "struct": "Структура и органы управления",
    "document": "Документы",
    "objects": "Мат.-тех. обеспечение",
    "vacant": "Вакантные места",
}
SHORT_TITLES = TITLES | {"struct": "Структура"}
THE_REST = {
    "grants": "Стипендии и меры поддержки обучающихся",
    "paid_edu": "Платные образовательные услуги",
    "budget": "Финансово-хозяйственная деятельность",
    "inter": "Международное сотрудничество",
}
INDEX = "Сведения об образовательной организации"
WELCOME = "<h1>Главная</h1><p>Мы учим детей и взрослых с тех пор, как открылись, и рады каждому ученику.</p>"
TO_INDEX = f'<nav><a href="/info.html">{INDEX}</a></nav>'


def each(form, titles=TITLES):
    """``form`` for every section, with its {id}, {title}, {n} and {text}."""
    return "".join(
        form.format(id=name, title=title, n=number, text=f"<p>Первый абзац [{name}].</p><p>Второй абзац раздела.</p>")
        for number, (name, title) in enumerate(titles.items(), 1)
    )


LINKS = each('<li><a href="/{id}-page.html">{title}</a>')
PAGES = {f"/{name}-page.html": page(each("<h1>{title}</h1>{text}", {name: title})) for name, title in TITLES.items()}
PAIRS = [{"icon": "/i.svg", "title": title, "url": f"{name}-page.html"} for name, title in TITLES.items()]
MENUS = {
    "loose index title": {"/": '<a href="/i">Свед. об обр. организации</a>', "/i": LINKS},
    "index of a driving school": {"/": '<a href="/i">Сведения об автошколе</a>', "/i": LINKS},
    "index behind a picture": {"/": '<a href="/svedeniya-ob-oo.php"><img src=x></a>', "/svedeniya-ob-oo.php": LINKS},
    "index on the second level": {"/": '<a href="/a">О нас</a>', "/a": page(TO_INDEX), "/info.html": LINKS},
    "index that nothing links to": {"/sveden.html": LINKS},
    "menu on the first section": {"/": '<a href="/common-page.html">Основные сведения</a>'}
    | {"/common-page.html": page(f"<aside>{LINKS}</aside><h1>Основные сведения</h1><p>Текст</p>")},
    "cards": {
        "/": TO_INDEX,
        "/info.html": each('<a href="{id}-page.html"><i>0{n}</i><h3>{title}</h3><p>Всё тут</p></a>'),
    },
    "teasers": {
        "/": TO_INDEX,
        "/info.html": each('<div><h3>{title}</h3><p>Всё тут</p><a href="{id}-page.html">Подробнее →</a></div>'),
    },
    "buttons": {"/": each("""<button onclick="location.href='{id}-page.html'">{title}</button>""")},
    "links without their extension": {"/": TO_INDEX.replace(".html", ""), "/info.html": LINKS.replace(".html", "")},
    "select": {"/": f"""<select>{each('<option value="/{id}-page.html">{title}')}</select>"""},
    "html in a script": {"/": WELCOME + f"<script>m.innerHTML = {json.dumps(LINKS)}</script>"},
    "objects in a script": {"/": WELCOME + f"<script>const menu = {json.dumps(PAIRS, ensure_ascii=False)}</script>"},
    "script file": {
        "/": WELCOME + '<script src="js/site.js"></script>',
        "/js/site.js": "m.innerHTML = `" + LINKS.replace('"/', '"${root}') + "`",
    },
    "fetched fragment": {
        "/": WELCOME + '<script src="js/site.js"></script>',
        "/js/site.js": "fetch('parts/top.html').then(r => r.text())",
        "/parts/top.html": LINKS.replace('"/', '"'),
    },
    "included fragment": {
        "/": WELCOME + '<div w3-include-html="m.html"></div>',
        "/m.html": TO_INDEX,
        "/info.html": LINKS,
    },
    "index drawn by its script": {
        "/": WELCOME + TO_INDEX,
        "/info.html": page(f"<h1>{INDEX}</h1><div id=m></div><script>$('#m').html('{LINKS}')</script>"),
    },
    "marketing link beside the menu": {
        "/": '<a href="/promo">Документы</a>' + '<a href="/x">Акция</a>' * 8 + TO_INDEX,
        "/promo": page("<h1>Документы</h1><p>Что взять с собой</p>"),
        "/info.html": LINKS,
    },
}

FOOTER = "<footer><h4>Документы</h4><p>Подвал [footer]</p></footer>"
PANES = each('<div class="pane" id="t-{id}">{text}</div>')
SHARED = {
    "headings": each("<h2>{title}</h2>{text}"),
    "numbered blocks": each("<div><h2>{n}. {title}</h2>{text}</div>") + "<div><p>Позвоните нам [after]</p></div>",
    "bold lines": each("<p><b>{title}:</b></p>{text}"),
    "plain lines": each("<div>{title}</div>{text}"),
    "table rows": f"<table>{each('<tr><td>{title}<td>{text}')}</table>",
    "details": each("<details><summary>{title}</summary>{text}</details>"),
    "accordion": each('<div><button class="acc">{title}<span>+</span></button><div hidden>{text}</div></div>'),
    "pop-ups with fuller titles than their buttons": each("<div onclick=\"show('m{n}')\">{title}</div>", SHORT_TITLES)
    + each(
        '<div class="okno" id="m{n}"><div><span>×</span><div class="zag">{title}</div>{text}'
        + "<p>И ещё один абзац.</p>" * 12
        + "</div></div>"
    ),
    "accordion by target": each('<h3><a data-bs-target="#c{n}">{title}</a></h3><div id="c{n}">{text}</div>'),
    "contents and headings": each("<li>{title}</li>") + each("<h2>{title}</h2>{text}"),
    "contents and anchors": each('<a href="#a{n}">{title}</a><br>') + each('<a name="a{n}"></a>{text}'),
    "tabs by href": each('<a href="#t-{id}">{title}</a> ') + PANES,
    "tabs by aria": each('<button aria-controls="t-{id}">{title}</button>') + PANES,
    "tabs by onclick": each("""<li onclick="show(event, '{id}')">{title}</li>""") + PANES,
    "tabs by data": each('<span data-tab="k{n}">{title}</span>') + each('<div data-pane="k{n}">{text}</div>'),
    "tabs by order": f"<ul>{each('<li>{title}')}<li>Отзывы</ul><div>{PANES}<div class=pane>[after]</div></div>",
    "radio tabs": each('<input type=radio id="r{n}"><label for="r{n}">{title}</label>') + PANES,
    "pop-ups": each('<a href="#popup:{id}">{title}</a><br>')
    + each('<div class="popup" data-hook="#popup:{id}">{text}</div>')
    + '<div class="popup">Заявка [after]</div>',
    "pop-ups with headings": each("<button>{title}</button>") + each("<div class=modal><h3>{title}</h3>{text}</div>"),
    "tabs in a nav": f"<nav>{each('<button>{title}</button>')}</nav><div>{PANES}</div>",
    "tabs counted from 0": "".join(f'<p onclick="go({n})">{title}</p>' for n, title in enumerate(TITLES.values()))
    + each('<div class="pane" id="tab{n}">{text}</div>'),
    "cards and pop-ups": each('<div><h3>{title}</h3><p>Кратко</p><button data-target="#t-{id}">Ещё</button></div>')
    + PANES,
    "numbers and subtitles": each("<h2><span>{n}</span><span>{title}</span><span>Нажмите сюда</span></h2>{text}"),
    "broken headings": each("<h2>Раздел {n}. {title}</h2>{text}").replace("Основные ", "Основные<br>"),
    "one heading a size off": each("<h2>{title}</h2>{text}").replace("<h2>Документы</h2>", "<h3>Документы</h3>"),
    "a label like a title": each("<h2>{title}</h2>{text}<p><b>Образование:</b> высшее</p>"),
}
LANDING = "<h2>Наши преподаватели</h2><p>Лучшие [after]</p><h2>Питание</h2><p>Вкусное [after]</p>"
ONE_PAGE = page(f"<h1>{INDEX}</h1>{SHARED['headings']}")
STAFF = '<h1>Педагогический состав</h1><a href="/list">Персональный состав педагогических работников</a>'
TOPICS = {"grants": "Стипендии", "budget": "ФХД", "inter": "Международные связи", "catering": "Организация питания"}
CARDS = each('<div><h3>{title}</h3><a href="{id}-page.html">Перейти</a></div>')
OTHERS = {
    "on the home page": {"/": f"{LANDING}<h2>{INDEX}</h2>{SHARED['details']}<h2>Отзывы</h2><p>Спасибо</p>"},
    "by fragments": {"/": each('<a href="/all#a{n}">{title}</a>'), "/all": each('<div id="a{n}">{text}</div>')},
    "under one section's title": {"/": '<a href="/all">Основные сведения</a>', "/all": page(SHARED["headings"])},
    "at the first section's address": {"/sveden/common": ONE_PAGE},
    "behind redirects": {f"/sveden/{name}": redirect("/sveden/") for name in TITLES} | {"/sveden/": ONE_PAGE},
    "beside a marketing link": {"/": TO_INDEX + '<a href="/p">Документы</a>', "/info.html": ONE_PAGE, "/p": "<p>Цены"},
    "summaries beside a dead menu": {"/": TO_INDEX, "/info.html": page(LINKS + SHARED["headings"])},
    "cards whose buttons are dead": {
        "/": TO_INDEX,
        "/info.html": page(
            f"<h1>{INDEX}</h1>" + CARDS.replace("objects-page.html", "#").replace("vacant-page.html", "")
        ),
    }
    | PAGES,
    "landing with its file's name": dict.fromkeys(
        ("/", "/index.html"),
        '<a href="index.html#t">Преподаватели</a><div id="t"><h2>Преподаватели</h2><p>Лучшие</p></div>',
    ),
    "untitled on the home page": {"/": f"{LANDING}<h2>{INDEX}</h2><p>Полное наименование: Школа<p>Дата создания: 1990"},
    "documents by topic": {
        "/": '<a href="/d">Документы</a>',
        "/d": page("<h1>Что скачать</h1>" + each("<h2>{title}</h2>{text}", TOPICS)),
    },
    "heads among the staff": {"/sveden/employees": page("<h1>Педагоги</h1><h2>Администрация</h2><p>Директор")},
    "a picture in an accordion": {
        "/": TO_INDEX,
        "/info.html": page(
            f"<h1>{INDEX}</h1>"
            + SHARED["accordion by target"].replace(each("{text}", {"struct": ""}), '<img src="/shema.jpg">')
        ),
    },
    "the rest behind one link": {
        "/": TO_INDEX,
        "/info.html": page(f'<h1>{INDEX}</h1><ul>{LINKS}<li><a href="/rest.html">Иные сведения</a></ul>'),
        "/rest.html": page(each("<h3>{title}</h3>{text}", THE_REST)),
    }
    | PAGES,
    "a file for each": {"/": TO_INDEX, "/info.html": page(each('<li><a href="/{id}.pdf">{title}</a>'))},
    "landing": {"/": LANDING + "<h2>Образовательные программы</h2><p>Разные</p>"},
    "news": {
        "/": '<div class="news"><h3><a href="/n1">Международное сотрудничество</a></h3></div>'
        '<a href="/news/2">Организация питания</a>' + WELCOME,
        "/n1": page("<p>Приезжали гости"),
        "/news/2": page("<p>Открылась столовая"),
    },
    "tabs filled by a script": {
        "/": WELCOME + TO_INDEX,
        "/info.html": page(f"<h1>{INDEX}</h1><p>Здесь собрано всё, что положено публиковать по закону.</p>")
        + each('<button data-id="{id}">{title}</button>'),
    },
    "untitled": {"/": TO_INDEX, "/info.html": page("<p>Полное наименование: Школа<p>Дата создания: 01.09.1990")},
    "gosweb": {
        "/svedeniya-ob-organizatsii/osnovnye-svedeniya/": PAGES["/common-page.html"],
        "/svedeniya-ob-organizatsii/dokumenty/": PAGES["/document-page.html"],
    },
    "mskobr": {"/": '<a href="/info_edu/x">Ещё</a>', "/info_edu/all_docs": PAGES["/document-page.html"]},
    "subpages": {
        "/": '<a href="/access">Доступная среда</a><a href="/in-menu">Локальные акты</a>',
        "/access": page("<p>Есть пандус"),
        "/sveden/objects": page("<h1>МТО</h1><p>Есть кабинеты"),
        "/sveden/employees": page(STAFF),
        "/list": page('<p>Первая страница</p><a href="/list?page=2">2</a>'),
        "/list?page=2": page('<p>Вторая страница</p><a href="/list?page=1">1</a>'),
        "/list?page=1": page('<p>Первая страница</p><a href="/list?page=2">2</a>'),
        "/sveden/document": page(
            '<nav><a href="/in-menu">Локальные акты</a><a href="/submenu">Коллективный договор</a></nav>'
            '<h1>Документы</h1><a href="/acts">Локальные акты</a>'
            '<a href="/u.pdf">Устав</a><a href="/u">Устав</a><a href="https://other.example/">Устав</a>'
            '<a href="/sveden/paid_edu">Устав</a><a href="/photo">Фотографии</a><a href="/gone">Предписания</a>'
        ),
        "/acts": page('<a href="/deeper">Правила внутреннего трудового распорядка</a>'),
        "/submenu": page("<p>Его пока нет"),
        "/u": reply(b"%PDF-1.4"),
    },
    "marked item": {"/sveden/employees": page(STAFF + '<p itemprop="teachingStaff">Иванов</p>'), "/list": "<p>Список"},
    "many subpages": {"/sveden/document": page("".join(f'<p><a href="/{n}">Устав</a>' for n in range(5)))},
}
SITES = (
    {name: PAGES | routes for name, routes in MENUS.items()}
    | {name: {"/": TO_INDEX, "/info.html": page(f"<h1>{INDEX}</h1>{body}{FOOTER}")} for name, body in SHARED.items()}
    | OTHERS
)


@pytest.fixture(scope="module")
def results(serve, tmp_path_factory):
    urls = {name: serve(routes).url for name, routes in SITES.items()}
    return crawl_fleet(tmp_path_factory.mktemp("unmarked"), urls, settings={"SECTION_MAX_SUBPAGES": 4})


def found(records):
    """The path of each section that is not missing, or its status if it has no page."""
    there = {name: record for name, record in records.items() if record["status"] != "missing"}
    return {name: (r["url"] or r["status"]).removeprefix(r["site"]) for name, r in there.items()}


def subpages(record):
    assert {entry["via"] for entry in record["subpages"]} <= {"subpage"}
    return {entry["url"].removeprefix(record["site"]): entry["outcome"] for entry in record["subpages"]}


@pytest.mark.parametrize("name", MENUS)
def test_a_menu_is_found_however_it_is_made(results, name):
    assert found(results[name]) == {section: f"/{section}-page.html" for section in TITLES}


def test_sections_are_found_on_a_page_whose_link_names_none_of_them(results):
    assert found(results["the rest behind one link"]).items() >= dict.fromkeys(THE_REST, "/rest.html").items()


def test_a_section_that_is_only_a_picture_in_its_panel_is_not_missing(results):
    record = results["a picture in an accordion"]["struct"]
    assert (record["status"], reasons(record)["structOrgUprav"]) == ("checked", "picture")


@pytest.mark.parametrize("name", SHARED)
def test_sections_are_found_as_parts_of_one_page(results, name):
    assert found(results[name]) == dict.fromkeys(TITLES, "/info.html")
    for record in (results[name][section] for section in TITLES):
        assert record["pages"][0]["via"] == "part"
        assert "only a part of a page" in finding(record, "nonstandard-address")["message"]


@pytest.mark.parametrize("name", SHARED)
def test_a_part_holds_its_own_text_and_no_other(name):
    document = read_html(decode(page(f"<h1>{INDEX}</h1>{SHARED[name]}{FOOTER}").encode()), "https://school.example/")
    parts = divide_page(document, names_of(load_catalogue()), is_index=True)
    for section in TITLES:
        best = max((part for part in parts.candidates if part.target == section), key=lambda part: score(part.features))
        assert best.ranges == parts.by_section[section]
        text = " ".join(document.text[start:end] for start, end in best.ranges)
        assert (text.count("["), f"[{section}]" in text, "Второй абзац" in text) == (1, True, True), text


def test_a_former_section_does_not_displace_its_heirs_vague_title():
    titles = TITLES | {"objects": "Оснащение", "ovz": "Доступная среда"}
    document = read_html(decode(page(f"<h1>{INDEX}</h1>" + each("<h2>{title}</h2>{text}", titles)).encode()))
    ranges = divide_page(document, names_of(load_catalogue()), is_index=True).by_section["objects"]
    assert [document.text[start:].partition("\n")[0] for start, _ in ranges] == ["Оснащение", "Доступная среда"]


def test_a_joint_heading_serves_two_sections_and_a_former_section_joins_its_heir():
    titles = {"a": "Доступная среда", "b": "Руководство и педагоги", "c": "МТО", "d": "Стипендии"}
    document = read_html(decode(page(each("<h2>{title}</h2>{text}", titles)).encode()))
    parts = divide_page(document, names_of(load_catalogue()), is_index=True).by_section
    headings = {name: [document.text[start:].partition("\n")[0] for start, _ in parts[name]] for name in parts}
    assert headings == {
        "managers": [titles["b"]],
        "employees": [titles["b"]],
        "objects": [titles["c"], titles["a"]],
        "grants": [titles["d"]],
    }


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("on the home page", dict.fromkeys(TITLES, "/")),
        ("by fragments", dict.fromkeys(TITLES, "/all")),
        ("under one section's title", dict.fromkeys(TITLES, "/all")),
        ("at the first section's address", dict.fromkeys(TITLES, "/sveden/common")),
        ("behind redirects", dict.fromkeys(TITLES, "/sveden/")),
        ("beside a marketing link", dict.fromkeys(TITLES, "/info.html")),
        ("summaries beside a dead menu", {}),
        ("cards whose buttons are dead", {name: f"/{name}-page.html" for name in ("common", "struct", "document")}),
        ("landing with its file's name", {}),
        ("untitled on the home page", {"common": "/"}),
        ("documents by topic", dict.fromkeys(["document", *TOPICS], "/d")),
        ("heads among the staff", dict.fromkeys(["managers", "employees"], "/sveden/employees")),
        ("a file for each", dict.fromkeys(TITLES, "/info.html")),
        ("landing", {}),
        ("news", {}),
        ("tabs filled by a script", dict.fromkeys(TITLES, "unreachable")),
        ("untitled", {"common": "/info.html"}),
        (
            "gosweb",
            {
                "common": "/svedeniya-ob-organizatsii/osnovnye-svedeniya/",
                "document": "/svedeniya-ob-organizatsii/dokumenty/",
            },
        ),
        ("mskobr", {"document": "/info_edu/all_docs"}),
    ],
)
def test_only_what_is_a_section_is_found(results, name, expected):
    assert found(results[name]) == expected


def test_links_that_name_items_are_read_one_level_deep_and_leave_the_status_alone(results):
    records = results["subpages"]
    assert subpages(records["document"]) == {"/submenu": "ok", "/acts": "ok", "/gone": "not_found"}
    assert subpages(records["employees"]) == {"/list": "ok", "/list?page=2": "ok"}
    assert subpages(records["objects"]) == {"/access": "ok"}
    assert {(records[name]["status"], len(records[name]["pages"])) for name in found(records)} == {("checked", 1)}


def test_no_subpage_is_read_for_a_marked_item_or_beyond_the_limit(results):
    assert subpages(results["marked item"]["employees"]) == {}
    assert list(subpages(results["many subpages"]["document"]).values()) == ["not_found"] * 4 + ["section_limit"]
