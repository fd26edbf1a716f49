"""What fix writes into a page, and what it leaves to a person. Everyone here is invented."""

import re

import pytest

from eduscrape.fix.output import output_files
from tests.support.fixing import fix
from tests.support.pages import check

ANNA, BORIS = "Примерова Анна Ивановна", "Образцов Борис Петрович"


def marked(expected):
    """``[[tag]]`` stands for the attribute, and ``{{...}}`` for other bytes that are inserted."""
    before = re.sub(r" ?\[\[.*?\]\]", "", re.sub(r"\{\{.*?\}\}", "", expected))
    return before, re.sub(r"\[\[(.*?)\]\]", r'itemprop="\1"', expected).replace("{{", "").replace("}}", "")


INSERTIONS = {
    "a table's rows and cells": (
        "employees",
        f"<table><tr><th>ФИО<th>Должность<tr [[teachingStaff]]><td [[fio]]><b>{ANNA}</b><td [[post]] class=a>учитель</table>",
    ),
    "a value after its label": (
        "common",
        "<p><b>Телефон:</b> {{<span [[telephone]]>}}8 (000) 000-00-01{{</span>}}.</p>",
    ),
    "a value that ends inside an element": (
        "common",
        "<p>Режим работы: {{<span [[workTime]]>}}с 8:00 <b>до 18:00</b>{{</span>}}</p>",
    ),
    "a value that starts inside an element": (
        "common",
        "<p>Режим работы: {{<span [[workTime]]>}}<i>с 8:00</i> до 18:00{{</span>}}</p>",
    ),
    "a value that shares an element with its label": (
        "common",
        "<p [[address]]><b>Адрес: 000000</b>, г. Энск, ул. Мира, 7</p>",
    ),
    "text in a flex container": (
        "common",
        '<div class="flex">{{<span>}}Телефон: {{<span [[telephone]]>}}8 (000) 000-00-01{{</span></span>}}</div>',
    ),
    "a document's link": ("document", '<li>Устав школы <a [[ustavDocLink]] href="/u.pdf">Скачать</a></li>'),
    "a link that is only an icon": (
        "document",
        '<li>Устав <a [[ustavDocLink]] href="/u.pdf"><img src="i.png"></a></li>',
    ),
    "cards": (
        "managers",
        f"<div [[rucovodstvo]]><h3 [[fio]]>{ANNA}</h3><p [[post]]>Директор</p></div>"
        f"<div [[rucovodstvoZam]]><h3 [[fio]]>{BORIS}</h3><p [[post]]>Заместитель директора</p></div>",
    ),
    "records with no element of their own": (
        "employees",
        "".join(
            f"{{{{<div [[teachingStaff]]>}}}}<p [[fio]]>{name}</p>\n<p [[post]]>учитель</p>{{{{</div>}}}}\n"
            for name in (ANNA, BORIS)
        ),
    ),
    "paragraphs that are left open": (
        "employees",
        "".join(
            f"{{{{<div [[teachingStaff]]>}}}}<p [[fio]]>{name}\n<p [[post]]>учитель{{{{</div>}}}}\n"
            for name in (ANNA, BORIS)
        ),
    ),
    "records on the lines of one paragraph": (
        "employees",
        "<p>"
        + "".join(
            f"{{{{<span [[teachingStaff]]><span [[fio]]>}}}}{name}{{{{</span>}}}} – {{{{<span [[post]]>}}}}учитель{{{{</span></span>}}}}<br>"
            for name in (ANNA, BORIS)
        ),
    ),
    "a text of several paragraphs": (
        "catering",
        "<h2>Охрана здоровья</h2><p [[health]]>Работает медпункт.</p><p [[health]]>Осмотры идут весной.</p>",
    ),
    "a denial of two items": ("grants", "<p [[grant support]]>Стипендии и меры поддержки не предусмотрены.</p>"),
    "a denial of rows": (
        "inter",
        "<p [[internationalDog]]>{{<span [[stateName orgName dogReg]]>}}Договоров с иностранными организациями нет.{{</span>}}</p>",
    ),
    "a table of «отсутствует»": (
        "inter",
        "<table><tr><th>Государство<th>Наименование организации<th>Реквизиты договора"
        "<tr [[internationalDog]]><td [[stateName]]>отсутствует<td [[orgName]]>отсутствует<td [[dogReg]]>отсутствует</table>",
    ),
    "the cells that a marked row lacks": (
        "employees",
        f'<table><tr><th>ФИО<th>Должность<tr itemprop="teachingStaff"><td itemprop="fio">{ANNA}<td [[post]]>учитель начальных классов</table>',
    ),
    "the row tag that marked cells lack": (
        "employees",
        f'<table><tr><th>ФИО<th>Должность<tr [[teachingStaff]]><td itemprop="fio">{ANNA}<td itemprop="post">учитель</table>',
    ),
    "an element that has another vocabulary's tag": (
        "document",
        '<a itemprop={{"}}url{{ ustavDocLink"}} href="/u.pdf">Устав</a>',
    ),
}


@pytest.mark.parametrize("case", INSERTIONS)
def test_tags_are_inserted(case):
    section, expected = INSERTIONS[case]
    before, after = marked(expected)
    assert fix(section, before)[1] == after
    assert fix(section, after)[0].changes == []


@pytest.mark.parametrize(
    ("written", "mended"),
    [
        ('itemprop="FullName"', 'itemprop="fullName"'),
        ("itemprop='fullNаme url'", "itemprop='fullName url'"),  # A Cyrillic «а».
        ("itemprop=”fullName”", 'itemprop="fullName"'),
        ('itemrop="fullName"', 'itemprop="fullName"'),
        ("itemprop = fulName", 'itemprop="fullName"'),
    ],
)
def test_a_misspelt_tag_is_respelt(written, mended):
    fixed, after = fix("common", f"<p class=a {written} id=b>Школа № 0</p>")
    assert after == f"<p class=a {mended} id=b>Школа № 0</p>"
    assert [(change.action, change.tag) for change in fixed.changes] == [("respell", "fullName")]


def test_an_obsolete_tag_with_one_successor_is_renamed():
    fixed, after = fix("paid_edu", '<a itemprop="paidEduDogDocLink" href="/d.pdf">Файл</a>')
    assert after == '<a itemprop="paidDog" href="/d.pdf">Файл</a>'
    assert [(change.action, change.old, change.tag) for change in fixed.changes] == [
        ("rename", "paidEduDogDocLink", "paidDog")
    ]


@pytest.mark.parametrize(("outer", "row", "cell"), [("table", "tr", "td"), ("div", "section", "p")])
def test_a_row_tag_is_moved_from_a_whole_list_to_its_rows(outer, row, cell):
    def page(on_list, on_row):
        rows = (
            f'<{row}{on_row}><{cell} itemprop="fio">{name}</{cell}><{cell} itemprop="post">учитель</{cell}></{row}>'
            for name in (ANNA, BORIS)
        )
        return f"<{outer} class=a{on_list}>{''.join(rows)}</{outer}>"

    fixed, after = fix("employees", page(' itemprop="teachingStaff"', ""))
    assert after == page("", ' itemprop="teachingStaff"')
    assert [change.action for change in fixed.changes] == ["move"]


@pytest.mark.parametrize(
    ("section", "body", "reason", "tag"),
    [
        (
            "employees",
            f"<table><tr><th>ФИО<td>{ANNA}<td>{BORIS}<tr><th>Должность<td>учитель<td>воспитатель</table>",
            "interleaved",
            "teachingStaff",
        ),
        ("education", "<p>Язык обучения: русский</p>", "needs_link", "languageEl"),
        ("objects", "<p>Электронные ресурсы: учебники и тренажёры по всем предметам</p>", "needs_link", "erList"),
        ("objects", "<p>Ученики пользуются библиотекой каждый день.</p>", "in_prose", "purposeLibr"),
        ("vacant", '<h1>Вакантные места</h1><img src="table.png" width="900">', "unreadable", "vacant"),
    ],
)
def test_what_cannot_be_marked_is_left_with_html_to_use_instead(section, body, reason, tag):
    fixed, after = fix(section, body)
    assert after == body
    assert {(left.reason, left.tag) for left in fixed.skipped} == {(reason, tag)}
    assert all(f'itemprop="{tag}"' in left.html for left in fixed.skipped)


def test_the_html_for_a_transposed_table_holds_its_records():
    body = f"<table><tr><th>ФИО<td>{ANNA}<td>{BORIS}<tr><th>Должность<td>учитель<td>воспитатель</table>"
    records = check("employees", "".join(left.html for left in fix("employees", body)[0].skipped))["records"]
    assert [(r["source"], r["fields"]["fio"], r["fields"]["post"]) for r in records] == [
        ("markup", ANNA, "учитель"),
        ("markup", BORIS, "воспитатель"),
    ]


def test_the_html_for_a_transposed_table_loses_no_word_and_no_link():
    courses = [f"Курс {n} «Условные методы преподавания», 2024 год, 72 часа" for n in range(6)]
    cell = "<br>".join(courses) + ' <a href="/a.pdf">первое</a> и <a href="/b.pdf">второе</a>'
    body = (
        f"<table><tr><th>ФИО<td>{ANNA}<td>{BORIS}<tr><th>Должность<td>учитель<td>воспитатель"
        f"<tr><th>Повышение квалификации<td>{cell}<td>нет</table>"
    )
    first, _ = check("employees", "".join(left.html for left in fix("employees", body)[0].skipped))["records"]
    assert first["fields"]["qualification"] == " ".join([*courses, "первое и второе"])
    assert [url.rpartition("/")[2] for url in first["links"]["qualification"]] == ["a.pdf", "b.pdf"]


def test_rows_that_would_lower_the_score_are_not_marked():
    full = f'<table><tr itemprop="rucovodstvoZam"><td itemprop="fio">{ANNA}<td itemprop="post">Заместитель директора<td itemprop="email">a@uni.example</table>'
    before, after = marked(
        f"{full}<p>{BORIS} – заместитель директора</p>"
        "<p [[rucovodstvo]]>{{<span [[post]]>}}Директор{{</span>}} – {{<span [[fio]]>}}Условная Вера Олеговна{{</span>}}</p>"
    )
    fixed, body = fix("managers", before)
    assert body == after
    assert [(left.reason, left.tag) for left in fixed.skipped] == [("lowers_score", "rucovodstvoZam")]


def test_a_change_that_alters_the_text_is_dropped_and_the_others_are_kept(monkeypatch):
    from eduscrape.fix import verification

    def careless(body, source, edits):
        patched = apply_edits(body, source, edits)
        return patched.replace(b'itemprop="email">', b'itemprop="email">!')

    apply_edits = verification.apply_edits
    monkeypatch.setattr(verification, "apply_edits", careless)
    before, after = marked("<p>Телефон: {{<span [[telephone]]>}}8 (000) 000-00-01{{</span>}}<p>E-mail: a@uni.example")
    fixed, body = fix("common", before)
    assert (body, [(left.reason, left.tag) for left in fixed.skipped]) == (after, [("changes_text", "email")])


def test_filler_and_stub_links_get_no_tag():
    body = '<p>Устав: <a href="#">скачать</a><p>Коллективный договор: в разработке'
    assert fix("document", body)[0].changes == []


@pytest.mark.parametrize("case", INSERTIONS)
def test_a_check_promises_the_points_that_fix_gains(case):
    section, expected = INSERTIONS[case]
    before = marked(expected)[0]
    scores = fix(section, before)[0].scores
    assert check(section, before.encode())["fixable"] == pytest.approx(scores[1] - scores[0], abs=0.11)


def test_a_malformed_link_does_not_stop_the_review():
    fixed, _ = fix("common", '<p>Телефон: 8 (000) 000-00-01<p><a href="ftp://host:port/">Архив</a>')
    assert b"telephone" in output_files(fixed)["review.html"]


def test_the_paragraphs_that_stray_from_their_title_get_no_tag():
    paragraphs = ["В школе работает медицинский пункт.", "Школа стоит на холме.", "Медицинские осмотры идут весной."]
    fixed, _ = fix("catering", "<h2>Охрана здоровья</h2>" + "".join(f"<p>{text}</p>" for text in paragraphs))
    assert [change.text for change in fixed.changes] == paragraphs[::2]
