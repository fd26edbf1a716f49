import pytest

from eduscrape.catalogue import load_catalogue
from eduscrape.crawling.sections.menus import anchors_in, menu_links
from eduscrape.crawling.sections.naming import names_of
from eduscrape.files.decoding import decode
from eduscrape.layout.html.reader import read_html

NAMES = names_of(load_catalogue())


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
        ("Мат.-тех. обеспечение", {"objects"}),
        ("Фин.-хоз. деятельность", {"budget"}),
        ("IV. Пед. состав ДОУ", {"employees"}),
        ("Информация о платных образовательных услугах", {"paid_edu"}),
        ("Структура и органы управления автошколой", {"struct"}),
        ("Стипендии / Вакантные места", {"grants", "vacant"}),
        ("Доступная среда", {"objects"}),
        ("Сведения об организации питания", {"catering"}),
        ("Сведения о руководителе школы", set()),
        ("Вакансии", set()),
        ("Стоимость обучения", set()),
        ("Документы для поступления", set()),
        ("Руководство пользователя", set()),
        ("Дополнительное образование", set()),
        ("Преподавателю", set()),
        ("Основные сведения о ЕГЭ", set()),
    ],
)
def test_a_link_names_sections_by_its_text(text, sections):
    layout = read_html(decode(f'<a href="/x">{text}</a>'.encode()), "https://uni.example/")
    links = menu_links(anchors_in(layout, NAMES), layout, NAMES)
    assert {link.target for link in links} == sections
