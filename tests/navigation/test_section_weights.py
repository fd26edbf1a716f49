"""For each weight in ``config/section_weights.yaml``, an invented site on which it decides where a section is.

The sites are held in memory. Each text has a mark in square brackets, by which a test tells what was taken.
"""

import asyncio
import re

import pytest
from scrapy.crawler import Crawler
from scrapy.http import HtmlResponse
from scrapy.settings import Settings

from eduscrape.catalogue import load_catalogue
from eduscrape.crawling.browser.routes import with_press
from eduscrape.crawling.fetching.fetch import fetch_page
from eduscrape.crawling.fetching.visit import Visit
from eduscrape.crawling.sections import scoring
from eduscrape.crawling.sections.finder import SectionFinder
from eduscrape.crawling.sections.home_page import OpenedSite
from eduscrape.crawling.sites.site import Site
from eduscrape.files.packaged import packaged_yaml
from eduscrape.spiders.sections import SectionsSpider
from tests.support.pages import page

BASE = "https://school.example"
INDEX = "Сведения об образовательной организации"
TITLES = [
    "Основные сведения",
    "Структура и органы управления",
    "Образовательные стандарты",
    "Международное сотрудничество",
    "Документы",
]
TEXT = "<p>Здесь стоит наш текст [a].</p>"
OTHER_TEXT = "<p>А тут написано совсем иное [b].</p>"
MEALS = "<p>Завтрак дают всем [a].</p>"
HEADS = "<p>Директор и его заместитель [a].</p>"
APART = '<a href="/photos">Фото</a>' * 8
TO_INDEX = f'<p><a href="/info">{INDEX}</a></p>'


def link(text, href="/a"):
    return f'<li><a href="{href}">{text}</a></li>'


def menu(*more, titles=TITLES):
    """A list of sections whose own pages do not exist, with more links in its middle."""
    links = [link(title, f"/page{number}") for number, title in enumerate(titles)]
    return f"<ul>{''.join([*links[:2], *more, *links[2:]])}</ul>"


def headings(titles=TITLES):
    return "".join(f"<h2>{title}</h2><p>Текст раздела [{number}].</p>" for number, title in enumerate(titles))


def on_index(body):
    return {"/": TO_INDEX, "/info": f"<h1>{INDEX}</h1>{body}"}


def two_pages(home):
    return {"/": home, "/a": TEXT, "/b": OTHER_TEXT}


# For each weight: the section, the site's pages, and the marks of what is the section.
CASES = {
    "named": ("document", {"/": link("Документы"), "/a": TEXT}, "a"),
    "former": ("objects", {"/": link("Доступная среда"), "/a": TEXT}, "a"),
    "extended": ("paid_edu", {"/": menu(link("Платные услуги для дошкольников")), "/a": TEXT}, "a"),
    "vague": ("budget", {"/": menu(link("Финансы")), "/a": TEXT}, "a"),
    "hinted": ("catering", {"/": menu(link("Наша кухня")), "/a": MEALS}, "a"),
    "slug": ("catering", {"/": menu(link("Наша кухня", "/food")), "/food": TEXT}, "a"),
    "platform": ("document", {"/": link("Ещё", "/info_edu/x"), "/info_edu/all_docs": TEXT}, "a"),
    "company": ("grants", {"/": menu(link("Льготы")), "/a": TEXT}, "a"),
    "outside_list": ("objects", {"/": menu() + APART + link("Доступная среда"), "/a": TEXT}, ""),
    "listed_elsewhere": ("document", {"/": menu(link("Нормативная база")), "/a": TEXT}, ""),
    "other_sections": ("catering", {"/": menu(link("Наша кухня", "/page4")), "/page4": MEALS}, ""),
    "superseded": ("objects", two_pages(menu(link("Доступная среда", "/b"), link("Оснащение"))), "a"),
    "news": ("catering", {"/": link("Организация питания", "/news/2"), "/news/2": TEXT}, ""),
    "untitled": ("common", on_index("<p>Полное наименование: Школа [a]</p><p>Дата создания: 1990</p>"), "a"),
    "about_page": (
        "common",
        {"/": link("О нас"), "/a": "<p>Полное наименование: Школа [a]<p>Дата создания: 1990<p>Учредитель: город"},
        "a",
    ),
    "twin": ("managers", {"/": TEXT, "/sveden/employees": f"<h1>Педагоги</h1>{HEADS}"}, "a"),
    "in_style": ("budget", on_index(f"{headings(TITLES[:3])}<h2>Финансы</h2>{TEXT}"), "a"),
    "off_style": ("document", on_index(f"{headings()}<p><b>Вакантные места</b></p>{TEXT}"), "4a"),
    "plain": ("catering", on_index(f"{headings()}<p><b>Организация питания</b> у нас такая: завтрак и полдник [a].</p>"), ""),
    "stray": ("common", {"/": f"<h2>Основные сведения</h2>{TEXT}"}, ""),
    "everyday": ("document", {"/": "<h2>Документы</h2><p>Принесите свидетельство о рождении [a].</p>"}, ""),
    "at_the_edge": (
        "education",
        {"/": f"{headings(TITLES[:3])}<h2>Обучение</h2><p>Программы, предметы, срок обучения и учебный план [a].</p>"},
        "",
    ),
    "repeated": ("catering", on_index(headings() + f"<p><b>Организация питания</b></p>{TEXT}" * 2), ""),
    "second": ("document", on_index(f"<h2>Нормативная база</h2>{TEXT}{headings()}"), "4"),
    "teaser": (
        "document",
        on_index("".join(f'<div><h3>{title}</h3>{TEXT}<a href="/gone{len(title)}">Подробнее</a></div>' for title in TITLES)),
        "",
    ),
    "title": ("vacant", {"/": menu(link("Прочее")), "/a": f"<h1>Вакантные места</h1>{TEXT}"}, "a"),
    "subheading": ("vacant", {"/": menu(link("Прочее")), "/a": f"<h1>Разное</h1><h2>Вакантные места</h2>{TEXT}"}, "a"),
    "content": ("catering", {"/": menu(link("Прочее")), "/a": "<p>Меню столовой: завтрак из трёх блюд [a].</p>"}, "a"),
    "other_content": ("budget", {"/": menu(link("Финансы")), "/a": "<p>Меню столовой на завтрак [a].</p>"}, ""),
    "twins_markup": ("managers", {"/": TEXT, "/sveden/employees": f'<div itemprop="teachingStaff">{HEADS}</div>'}, ""),
    "exact": ("document", two_pages(link("Уставные документы", "/b") + APART + link("Документы")), "a"),
    "list_size": (
        "vacant",
        two_pages(menu(link("Вакантные места", "/b"), titles=TITLES[:4]) + APART + menu(link("Вакантные места"))),
        "a",
    ),
    "neighbours": (
        "document",
        two_pages(menu(titles=TITLES[::-1]).replace("/page0", "/b") + APART + menu(link("Документы"), titles=TITLES[:4])),
        "a",
    ),
    "own_page": ("document", on_index(headings()) | {"/": TO_INDEX + APART + menu(), "/page4": TEXT}, "a"),
    "on_home_page": (
        "document",
        on_index(menu()) | {"/": TO_INDEX + APART + menu(link("Документы", "/b"), titles=TITLES[:4]), "/page4": TEXT, "/b": OTHER_TEXT},
        "a",
    ),
    "pressed": ("document", two_pages(link("Документы", with_press("/b", "Документы")) + APART + link("Документы")), "a"),
}  # fmt: skip


class VisitInMemory(Visit):
    def __init__(self, pages):
        settings = Settings()
        settings.setmodule("eduscrape.settings", priority="project")
        super().__init__(Crawler(SectionsSpider, settings), Site("school.example", (BASE,)))
        self.pages = pages

    async def download(self, url, **_):
        body = self.pages.get(url.removeprefix(BASE))
        return HtmlResponse(url, status=200 if body else 404, body=page(body or ""), encoding="utf-8")


def marks_of(section, pages):
    """The marks in what is found as the section, and nothing if it is missing."""

    async def find():
        visit, catalogue = VisitInMemory(pages), load_catalogue()
        site = OpenedSite(BASE, (BASE,), await fetch_page(visit, f"{BASE}/"))
        return await SectionFinder(visit, catalogue, site).find(catalogue.sections[section])

    found = asyncio.run(find())
    if not found.page:
        return ""
    text = found.layout().text
    taken = " ".join(text[start:end] for start, end in found.parts or [(0, len(text))])
    return "".join(re.findall(r"\[(\w)]", taken))


@pytest.mark.parametrize("weight", packaged_yaml("section_weights.yaml")["weights"])
def test_the_section_is_found_rightly_with_the_weight_and_wrongly_without_it(weight, monkeypatch):
    section, pages, expected = CASES[weight]
    assert marks_of(section, pages) == expected
    monkeypatch.setitem(scoring._WEIGHTS, weight, 0)
    assert marks_of(section, pages) != expected


def test_a_shared_page_stays_both_sections_once_it_has_the_tags_of_one():
    for opening in ("<div>", '<div itemprop="teachingStaff">'):
        pages = {
            "/": '<a href="/staff">Педагогический состав</a>',
            "/staff": f"<h1>Педагоги</h1>{opening}{HEADS}</div>",
        }
        assert marks_of("managers", pages) == "a"


def test_the_sections_are_sought_behind_a_link_about_educational_activity():
    pages = {"/": '<p><a href="/legal">Сведения об образовательной деятельности</a></p>', "/legal": headings()}
    assert marks_of("document", pages) == "4"
