"""A live site's system is known by its pages, and the review says what keeps the tags there."""

import pytest
from selectolax.lexbor import LexborHTMLParser

from eduscrape.fix.fixer import fix_site
from eduscrape.fix.review.rendering import review_page
from eduscrape.fix.systems import system_of
from tests.support.fixing import site_of_one_page

HEADS = {
    "WordPress": '<link rel="stylesheet" href="/school/wp-content/themes/own/style.css">',
    "Joomla": '<meta name="Generator" content="Joomla! - Open Source Content Management">',
    "1C-Bitrix": '<script src="/bitrix/js/main/core/core.js"></script>',
    "Tilda": '<link rel="stylesheet" href="https://static.example/css/tilda-grid-3.0.min.css">',
    "Gosweb": '<script src="/netcat_template/template/gw_school/js/main.js"></script>',
    "uCoz": '<script src="/.s/src/uwnd.min.js"></script>',
    None: '<a href="https://other.example/wp-content/themes/a.pdf">Сделано на Joomla</a><img src="/bitrix/templates/a.png">',
}


@pytest.mark.parametrize("name", HEADS)
def test_a_system_is_known_by_what_a_page_loads_and_not_by_its_text_or_links(name):
    assert system_of(HEADS[name]) == system_of(HEADS[name].encode("cp1251")) == name


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("WordPress", "run eduscrape publish"),
        ("1C-Bitrix", "source mode"),
        ("Gosweb", "made with Gosweb. We do not know"),
        (None, "could not tell"),
    ],
)
def test_the_review_gives_the_systems_steps_or_says_that_we_do_not_know(name, advice):
    html = f"<html><head>{HEADS[name]}</head><body><p>Полное наименование: Вымышленная школа № 0</p></body></html>"
    review = review_page(fix_site(site_of_one_page("common", html.encode(), is_live=True)), [])
    assert advice in LexborHTMLParser(review).css_first("#system").text()
