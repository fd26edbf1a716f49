import pytest

from eduscrape.audit.outcomes import Outcome
from eduscrape.audit.section_pages import Fetched
from eduscrape.crawling.sections.pagers import find_pager_links
from eduscrape.files.decoding import decode
from eduscrape.layout.html.page_source import PageSource
from eduscrape.markup import read_page
from tests.support.pages import page, staff

HERE = "https://uni.example/sveden/employees/"
NEWS = '<ul><li><a href="/n/1">День знаний</a></li><li><a href="/n/2">Олимпиада</a></li></ul>'


def followed(body, url=HERE):
    source = decode(page(body).encode())
    fetched = Fetched(url, Outcome.OK, 200, read_page(source, url), PageSource(source, url))
    links = find_pager_links(fetched, lambda layout: [block for block in layout.blocks if block.get("itemprop")])
    return [link.removeprefix(HERE) for link in links]


@pytest.mark.parametrize(
    "news",
    [
        f'<aside>{NEWS}<a href="?PAGEN_2=2">2</a></aside>',
        f'<div class="news-list">{NEWS}<div><a href="?PAGEN_2=2">2</a></div></div>',
        f'<div><h3>Новости</h3>{NEWS}<a rel="next" href="?PAGEN_2=2">Следующая</a></div>',
        f'<h3>Объявления</h3>{NEWS}<p><a href="?PAGEN_2=2">2</a></p>',
        f'<div>{NEWS}<a href="/news/?page=2">2</a> <a href="/news/page/2/">Следующая</a></div>',
    ],
)
def test_the_pager_of_the_news_is_left_alone(news):
    own = f'{staff("А")}<nav><a href="?PAGEN_1=2">2</a></nav>'
    assert followed(own + news) == followed(news + own) == ["?PAGEN_1=2"]


def test_a_list_drawn_by_a_news_template_keeps_its_pager():
    assert followed(f'<div class="news-list">{staff("А")}<p class="news-pager"><a href="?page=2">2</a></p></div>') == [
        "?page=2"
    ]


def test_links_that_sort_are_not_pages():
    assert followed(f'<a href="?sort=name&page=2">ФИО</a>{staff("А")}<a href="?page=2">2</a>') == ["?page=2"]
    assert followed(f'<a href="?sort=name&page=1">ФИО</a>{staff("А")}') == []


@pytest.mark.parametrize("address", ["page{}.html", "?page={}"])
def test_the_numbered_pages_of_a_site_are_not_those_of_a_list(address):
    texts = {2: "Структура", 3: "Документы", 4: "4", 5: "Последняя", 6: "Страница 6"}
    links = "".join(f'<a href="{address.format(number)}">{text}</a> ' for number, text in texts.items())
    assert followed(staff("А") + links, HERE + address.format(1)) == [address.format(number) for number in (4, 5, 6)]


def test_next_may_not_lead_to_another_section():
    assert followed(f'{staff("А")}<a rel="next" href="/sveden/objects/">Далее</a>') == []


def test_numbered_files_continue_a_static_page():
    links = followed(f'{staff("А")}<a href="staff-2.html">2</a> <a href="objects-2.html">2</a>', f"{HERE}staff.html")
    assert links == ["staff-2.html"]


def test_the_pages_that_a_site_builder_numbers_are_not_one_list():
    assert followed('<a href="/page38110502.html">Назад</a>', "https://sad.example/page38111790.html") == []


def test_news_beside_the_content_do_not_make_its_pager_theirs():
    body = f'<main><aside><h3>Объявления</h3>{NEWS}</aside><div><h1>Документы</h1><a href="page-2/">2</a></div></main>'
    assert followed(body) == ["page-2/"]
