"""What a page has in common with the home page is the site's, and is never offered as an item."""

import pytest

from eduscrape.catalogue import load_catalogue
from eduscrape.extract.marks import SectionMarks
from eduscrape.files.decoding import decode
from eduscrape.layout.frame import template_of
from eduscrape.layout.html.reader import read_html
from eduscrape.unmarked.section import UnmarkedPage, learn_section
from tests.support.pages import page

HEADER = '<div><a href="/school/">Вымышленная школа</a></div><div>Телефон: 8 (000) 000-00-01</div>'


def learn(section, body, home):
    own, home = (read_html(decode(page(html).encode()), "https://host.example/school/page") for html in (body, home))
    return learn_section([UnmarkedPage(own)], load_catalogue().sections[section], SectionMarks(), template_of(home))


def test_a_short_header_with_a_link_is_the_sites():
    body = f"{HEADER}<p>Дата создания: 01.09.1990</p>"
    assert learn("common", body, "<p>Новости</p>").standalone.keys() == {"regDate", "telephone"}
    assert learn("common", body, f"{HEADER}<p>Новости</p>").standalone.keys() == {"regDate"}


def test_one_shared_line_with_a_copyright_is_the_footer():
    footer = "<div>© Вымышленная школа, телефон 8 (000) 000-00-01</div>"
    body = f"<p>Дата создания: 01.09.1990</p>{footer}"
    assert learn("common", body, "<p>Новости</p>").standalone.keys() == {"regDate", "telephone"}
    assert learn("common", body, f"<p>Новости</p>{footer}").standalone.keys() == {"regDate"}


@pytest.mark.parametrize("shared", ['<p><a href="/tour/">Запись на экскурсию</a></p>', '<img src="/thanks.png">'])
def test_a_link_or_a_picture_of_the_home_page_may_be_an_item_only_there(shared):
    body = f"<h1>Образовательные стандарты</h1>{shared}<p>Раздел в разработке.</p>"
    on_home_page = learn("eduStandarts", body, body)
    assert on_home_page.candidates_for((None, "eduFedDoc"))
    on_other_page = learn("eduStandarts", body, f"<p>Новости</p>{shared}<p>Объявления</p>")
    assert not on_other_page.candidates_for((None, "eduFedDoc"))


@pytest.mark.parametrize("title", ["", "<h1>Основные сведения</h1>"])
def test_what_the_home_page_repeats_of_a_section_is_still_the_sections(title):
    menu = '<div><a href="/about">Основные сведения</a></div><div><a href="/news">Новости</a></div>'
    footer = "<div>Вымышленная школа</div><div>Все права защищены</div><div>Телефон: 8 (000) 000-00-02</div>"
    first, last = "<p>Дата создания: 01.09.1990</p>", "<p>Электронная почта: info@school.example</p>"
    home = f"{HEADER}{menu}<p>Добро пожаловать!</p>{first}{last}<p>Ждём вас.</p>{footer}"
    learned = learn(
        "common", f"{HEADER}{menu}{title}{first}<p>Сокращённое наименование: ЧОУ «Школа»</p>{last}{footer}", home
    )
    assert learned.standalone.keys() == {"regDate", "shortName", "email"}


def test_a_menu_is_the_sites_though_the_home_page_has_a_banner_above_it():
    menu = '<div>Телефон: 8 (000) 000-00-02</div><div><a href="/news">Новости</a></div>'
    home = f"{HEADER}<p>Набор открыт!</p>{menu}<p>Добро пожаловать!</p>"
    assert learn("common", f"{HEADER}{menu}<p>Дата создания: 01.09.1990</p>", home).standalone.keys() == {"regDate"}


def test_a_files_icon_is_not_the_icon_of_the_home_pages_banner():
    footer = '<div><a href="/vk"><img src="/vk.png"></a></div><div>Вымышленная школа</div><div>2024</div>'
    row = '<tr><td>Устав</td><td><a href="/files/1.pdf"><img src="/pdf.png"></a></td></tr>'
    home = f'<p>Новости</p><div><a href="/banner"><img src="/banner.png"></a></div>{footer}'
    assert learn("document", f"<table>{row}</table>{footer}", home).standalone.keys() == {"ustavDocLink"}
