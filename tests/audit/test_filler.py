import pytest

from eduscrape.audit.migration import successors
from eduscrape.catalogue import load_catalogue
from eduscrape.catalogue.version_changes import version_changes
from eduscrape.extract.headings import glossary
from eduscrape.files.packaged import packaged_yaml
from tests.support.commands import codes
from tests.support.pages import check, template


@pytest.mark.parametrize(
    "text",
    [
        "…", ". . .", "???", "______ руб.", "{{ grant }}", "undefined", "[Впишите стипендии]", "Lorem Ipsum", "Стипендии:",
        "Сведения о стипендиях", "В разработке", "Данный раздел находится в стадии наполнения.", "Уточняется",
        "Информация о стипендиях будет размещена в ближайшее время", "Скоро здесь появится информация",
        "Извините, страница на реконструкции. Зайдите позже!", "Информация пока не размещена", "Coming soon",
        '<a href="/files/%E2%80%A6.pdf">Положение</a>',
    ],
)  # fmt: skip
def test_filler_earns_nothing(text):
    record = check("grants", template("grants", grant=text))
    assert (record["score"], codes(record)) == (50, ["value-empty"])


@pytest.mark.parametrize(
    ("section", "tag", "text"),
    [
        ("grants", "grant", "Стипендия за участие в разработке учебников"),
        ("grants", "grant", "Выплачивается всем… Размер уточняется каждый год"),
        ("grants", "grant", '<a href="/grants.pdf">Стипендии</a>'),
        ("grants", "grant", "___"),
        ("education", "perechenNir", "Разработка месторождений"),
        ("objects", "nameCab", "Учебный кабинет"),
        ("objects", "ovzCab", "Приспособлен для инвалидов и лиц с ОВЗ"),
        ("objects", "comNet", "Доступ к информационным системам обеспечен"),
        ("objects", "purposeFacil", "Педагоги используют проектор. Дети доступа к сети не имеют."),
        ("managers", "post", "Руководитель"),
        ("managers", "fio", "ФИО: Примерова Анна"),
        ("common", "email", "info@example.org"),
    ],
)
def test_a_value_that_resembles_filler_keeps_its_credit(section, tag, text):
    record = check(section, template(section, **{tag: text}))
    assert (record["score"], codes(record)) == (100, [])


@pytest.mark.parametrize(
    "headings",
    [
        ("Ф.И.О.", "Должность", "Контактные телефоны", "Адреса электронной почты"),
        ("ФИО руководителя", "Занимаемая должность", "Как позвонить", "E-mail"),
        ("2", "3", "4", "5"),
    ],
)
def test_a_header_row_is_known_in_any_wording(headings):
    header = template("managers", **dict(zip(("fio", "post", "telephone", "email"), headings, strict=True)))
    record = check("managers", header.splitlines()[0] + template("managers"))
    assert (record["score"], codes(record), record["records"][0].get("placeholder")) == (100, [], True)


def test_one_heading_does_not_make_a_row_a_header():
    record = check("inter", template("inter", stateName="Страна"))
    assert (record["score"], codes(record)) == (75, ["value-empty"])


def test_the_glossary_says_what_to_write_in_every_current_tag():
    entries = [entry for section in load_catalogue().sections.values() for entry in section.entries.values()]
    assert [
        e.tag for e in entries if (e.kind == "row") != {"write", "tell"}.isdisjoint(glossary()["tags"][e.tag])
    ] == []


def test_every_successor_applies_to_an_obsolete_name_of_some_version():
    catalogues = [load_catalogue(version) for version in ("4.4.0", "10.0.0")]
    applied = {old for one in catalogues for old in successors(one) if old in version_changes(one).dropped}
    assert applied == packaged_yaml("glossary", "successors.yaml").keys()
