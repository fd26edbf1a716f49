import pytest

from eduscrape.catalogue import load_catalogue
from eduscrape.crawling.sections.menus import find_menu_links
from eduscrape.markup import read_page

TITLES = {section.id: section.menu_names for section in load_catalogue().sections.values()}


@pytest.mark.parametrize(
    ("text", "sections"),
    [
        ("ОСНОВНЫЕ  СВЕДЕНИЯ", {"common"}),
        ("3. Документы", {"document"}),
        ("Вакантные места для приема/перевода", {"vacant"}),
        ("Международное сотрудничесво", {"inter"}),
        ("<b>Плат</b>ные услуги", {"paid_edu"}),
        ('<img alt="Стипендии">', {"grants"}),
        ("Руководство. Педагогический состав", {"managers", "employees"}),
        ("Образовательные стандарты", {"eduStandarts"}),
        ("Дополнительное образование", set()),
        ("Преподавателю", set()),
        ("Основные сведения о ЕГЭ", set()),
    ],
)
def test_a_link_names_sections_by_its_text(text, sections):
    html = f'<a href="/x">{text}</a>'
    links = find_menu_links(html.encode(), read_page(html.encode(), "https://uni.example/").content, TITLES)
    assert {link.target for link in links} == sections
