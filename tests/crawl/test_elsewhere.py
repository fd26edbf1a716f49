"""What a section lacks is sought in the other sections and in the footer. Every site here is invented."""

import pytest
from parsel import Selector

from eduscrape.catalogue import load_catalogue
from tests.support.commands import crawl, finding
from tests.support.fix_command import run_fix, write_site
from tests.support.fleet import crawl_fleet
from tests.support.pages import page, template

SECTIONS = load_catalogue().sections
NAME = "<p>Полное наименование: Муниципальное бюджетное общеобразовательное учреждение «Средняя школа № 0»</p>"
CHARTER = '<p><a href="/files/1.pdf">Устав школы</a></p>'
LICENCE = '<p><a href="/files/2.pdf">Лицензия на осуществление образовательной деятельности</a></p>'
RULES = '<p><a href="/files/3.pdf">Правила внутреннего трудового распорядка</a></p>'
HEAD = "<p>Директор: Иванова Анна Петровна</p>"
MEALS = "<h2>Условия питания</h2><p>В школе работает столовая на 120 мест.</p>"
FOOTER = f"<footer><p>Телефон: +7 (000) 123-45-67</p><p>E-mail: info@school.example</p>{CHARTER}</footer>"


def site_of(footer="", **bodies):
    bodies = {"common": NAME, "document": RULES} | bodies
    return {
        f"/sveden/{name}": page(f"<main><h1>{SECTIONS[name].title['ru']}</h1>{body}</main>{footer}")
        for name, body in bodies.items()
    }


SITES = {
    "plain": site_of(),
    "swapped": site_of(common=NAME + CHARTER, document=RULES + LICENCE),
    "footer": site_of(FOOTER),
    "no such section": site_of(struct=HEAD, objects=MEALS),
    "marked": site_of(common=template("common") + '<a itemprop="ustavDocLink" href="/files/1.pdf">Скачать</a>'),
    "unmarked amid markup": site_of(common=template("common", without=["email"]) + CHARTER),
    "hidden": site_of(common=f"{NAME}<div hidden>{CHARTER}</div>"),
    "no link": site_of(common=f"{NAME}<p>Устав школы</p>"),
    "another contract": site_of(document='<a href="/files/4.pdf">Договор о сотрудничестве с городским музеем</a>'),
    "the head's phone": site_of(managers=f"{HEAD}<p>Телефон: +7 (000) 123-45-67</p>"),
}


@pytest.fixture(scope="module")
def checked(serve, tmp_path_factory):
    urls = {name: serve(routes).url for name, routes in SITES.items()}
    return crawl_fleet(tmp_path_factory.mktemp("elsewhere"), urls, links="off", profile="school")


def item_of(record, tag):
    return next(item for item in record["checklist"] if (item["parent"], item["tag"]) == (None, tag))


@pytest.mark.parametrize(
    ("name", "section", "tag", "source", "text"),
    [
        ("swapped", "document", "ustavDocLink", "common", "Устав школы"),
        ("swapped", "common", "licenseDocLink", "document", "Лицензия"),
        ("footer", "common", "telephone", "common", "123-45-67"),
        ("footer", "common", "email", "common", "info@school.example"),
        ("footer", "document", "ustavDocLink", "document", "Устав школы"),
        ("no such section", "managers", "rucovodstvo", "struct", "Иванова"),
        ("no such section", "catering", "meals", "objects", "столовая"),
        ("marked", "document", "ustavDocLink", "common", "/files/1.pdf"),
        ("unmarked amid markup", "document", "ustavDocLink", "common", "Устав школы"),
    ],
)
def test_an_item_in_another_place_is_pointed_at(checked, name, section, tag, source, text):
    record = checked[name][section]
    item = item_of(record, tag)
    assert (item["published"], item["state"], item["reason"]) == (0, "not_found", "elsewhere")
    assert item["evidence"]["url"].endswith(f"/sveden/{source}")
    assert text in item["evidence"]["text"]


@pytest.mark.parametrize(
    ("name", "section", "tag"),
    [
        ("hidden", "document", "ustavDocLink"),
        ("no link", "document", "ustavDocLink"),
        ("another contract", "paid_edu", "paidDog"),
        ("the head's phone", "common", "telephone"),
    ],
)
def test_what_only_resembles_it_is_not(checked, name, section, tag):
    assert item_of(checked[name][section], tag)["reason"] in ("nothing", "no_section")


def test_no_figure_changes(checked):
    for section, plain in checked["plain"].items():
        for figure in ("score", "disclosure", "disclosure_max"):
            assert checked["footer"][section][figure] == plain[figure]


def test_the_records_keep_their_order(checked):
    assert list(checked["swapped"]) == list(SECTIONS)


def test_only_what_was_weighed_has_a_confidence(checked):
    confidence = item_of(checked["plain"]["common"], "fullName")["confidence"]
    assert 0.5 <= confidence == round(confidence, 2) <= 1
    assert "confidence" not in item_of(checked["marked"]["common"], "fullName")
    assert "confidence" not in item_of(checked["plain"]["common"], "email")


def test_the_report_shows_an_unsure_candidate(serve, tmp_path):
    text = "Ребята каждый год ездят в гости к сверстникам."
    site = serve(site_of(inter=f"<p>{text}</p>"))
    run = crawl(
        "-o", "-:jsonl", "-o", str(tmp_path / "report.html"), site=site.url, sections="inter", profile="university"
    )
    item = item_of(run.record, "internationalDog")
    assert (item["reason"], item["evidence"]["text"]) == ("unsure", text)
    assert 0 <= item["confidence"] < 0.5
    assert text in Selector((tmp_path / "report.html").read_text("utf-8")).css("#doubts").get()


@pytest.mark.parametrize(("lang", "advice"), [("en", "Move or copy it"), ("ru", "Перенесите или скопируйте")])
def test_the_report_says_to_move_it(serve, tmp_path, lang, advice):
    site, report = serve(SITES["swapped"]), tmp_path / "report.html"
    run = crawl("-o", "-:jsonl", "-o", str(report), site=site.url, sections="common,document", links="off", lang=lang)
    assert "ustavDocLink" in finding(run.sections["document"], "not-published")["params"]["tags"]
    entries = Selector(report.read_text("utf-8")).xpath("//li[blockquote[contains(., 'Устав школы')]]").getall()
    assert any(advice in entry for entry in entries)


def test_the_todo_page_says_where_it_is(tmp_path):
    write_site(tmp_path / "site", {f"{path[1:]}/index.html": body for path, body in SITES["swapped"].items()})
    run_fix(tmp_path / "site", tmp_path / "out", "common,document")
    [place] = Selector((tmp_path / "out/todo/document.html").read_text("utf-8")).css("aside li::text").getall()
    assert "/sveden/common" in place
    assert "«Устав школы»" in place
