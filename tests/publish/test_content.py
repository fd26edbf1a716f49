"""Classes in stored content, and what the real plugin makes of them."""

import random
import re

import pytest

from eduscrape.catalogue import load_catalogue
from eduscrape.publish.content.equivalence import means_the_same, prints_the_same
from eduscrape.publish.content.source import Source
from eduscrape.publish.content.tables import table_rules
from tests.support.fixing import fix
from tests.support.publishing import as_page, install_plugin, plan_content, printed, tags_in
from tests.support.wordpress_school import block, blocks_of, file_block, heading, paragraph, table

NAME = "Полное наименование: Вымышленная школа № 0"
PHONE = "Телефон: 8 (000) 000-00-01"
PEOPLE = [("Образцова Мария Петровна", "Директор"), ("Придумкин Сергей Львович", "Заместитель директора")]
OLD_LIST = block("list", "<ul><li>Спортивный зал</li><li>Стадион с беговой дорожкой</li></ul>")
LABELLED = table((), ("Полное наименование", "Вымышленная школа № 0"), ("Телефон", "8 (000) 000-00-01"))


def person(name, post):
    return blocks_of(heading(name, 3), paragraph(post), paragraph("Тел.: 8 (000) 000-00-02"))


FLAT_PEOPLE = blocks_of(*(person(*one) for one in PEOPLE))
CASES = {
    "changed quotes, dashes and dots": (
        "common",
        paragraph('Полное наименование: Вымышленная школа "Радуга" -- 3x4... &amp; сад, ' + PHONE.lower()),
    ),
    "classic lines": ("common", f"{NAME}\r\n{PHONE}\r\n\r\n<strong>Режим работы:</strong>\r\nс 8:00 до 17:00"),
    "a table of labels": ("common", LABELLED),
    "records that are only neighbours": ("managers", FLAT_PEOPLE),
    "classic records": ("managers", "\n\n".join(f"<h3>{name}</h3>\n{post}\n\n{PHONE}" for name, post in PEOPLE)),
    "a record that is the whole page": ("managers", person(*PEOPLE[0])),
    "a list from before list items were blocks": ("objects", blocks_of(heading("Объекты спорта"), OLD_LIST)),
    "custom HTML": ("common", block("html", f"<div><p>{NAME}</p><p>{PHONE}</p></div>")),
    "inside a shortcode": ("common", f'[box title="Контакты"]{NAME}\n{PHONE}[/box]'),
    "a misspelt tag": ("common", '<p>Телефон: <span itemprop="Telephone">8 (000) 000-00-01</span></p>'),
    "a stray quote in a tag": (
        "managers",
        "<table><tr><th>ФИО</th><th>Должность</th></tr>"
        + "".join(f'<tr><td align="left" "="">{name}</td><td align="left">{post}</td></tr>' for name, post in PEOPLE)
        + "</table>",
    ),
    "a block with attributes": (
        "document",
        block(
            "paragraph",
            '<p class="has-text-align-center own"><a href="/ustav.pdf">Устав школы</a></p>',
            r'{"align":"center","placeholder":"\u003cb\u003e \u002d\u002d \u0022я\u0022","className":"own"}',
        ),
    ),
}
SHORTCODES = """
add_shortcode('box', fn($attributes, $inner) => "<div>$inner</div>");
add_shortcode('phone', fn() => '8 (000) 000-00-01');
"""


@pytest.fixture(scope="module")
def site(wordpress_server):
    wordpress_server.reset()
    wordpress_server.add_code(SHORTCODES)
    install_plugin(wordpress_server)
    yield wordpress_server
    assert wordpress_server.complaints_about("eduscrape") == []


def published(site, section, content, head=""):
    """Return the plan, the new content, and the tags that WordPress prints for it."""
    plan, new = plan_content(section, content, as_page(*printed(site, content), head), profile="school")
    return plan, new, tags_in(*printed(site, new))


def left(plan):
    return [(skipped.tag, skipped.reason) for skipped in plan.fixed.skipped]


@pytest.mark.parametrize("case", CASES)
def test_the_plugin_prints_the_tags_that_fix_writes(site, case):
    section, content = CASES[case]
    [before] = printed(site, content)
    fixed, page = fix(section, as_page(before), profile="school")
    assert fixed.changes
    _, new = plan_content(section, content, as_page(before), profile="school")
    [after] = printed(site, new)
    assert tags_in(after) == tags_in(page)
    assert prints_the_same(content, before, after)
    assert "eduscrape" not in after
    assert "itemprop" not in new
    for live in (after, before):  # The second is a cache's old copy.
        assert plan_content(section, new, as_page(live), profile="school")[1] == new


def test_a_block_keeps_its_own_attributes_as_wordpress_writes_them(site):
    section, content = CASES["a block with attributes"]
    _, new, _ = published(site, section, content)
    assert new == content.replace('own"', 'own eduscrape-a-ustavDocLink"')


@pytest.mark.parametrize(
    ("elsewhere", "reason"),
    [
        (paragraph("Телефон: [phone]"), "outside_content"),
        (block("other/card", f"<div><p>{PHONE}</p></div>"), "no_block"),
        ("reusable", "outside_content"),
    ],
)
def test_what_cannot_carry_a_class_is_left_to_a_person_and_is_not_promised(site, elsewhere, reason):
    if elsewhere == "reusable":
        ids = site.add_posts([{"post_name": "phone", "post_type": "wp_block", "post_content": paragraph(PHONE)}])
        elsewhere = f'<!-- wp:block {{"ref":{ids["phone"]}}} /-->'
    plan, new, tags = published(site, "common", blocks_of(paragraph(NAME), elsewhere))
    assert (tags, left(plan)) == ([("fullName", "Вымышленная школа № 0")], [("telephone", reason)])
    assert new.endswith(elsewhere)
    assert plan.fixed.scores == fix("common", NAME, profile="school")[0].scores


def test_a_page_that_a_builder_draws_is_left_alone_though_its_content_has_the_same_text():
    plan, new = plan_content("common", NAME, as_page(f'<div data-elementor-id="1"><p>{NAME}</p></div>'))
    assert (new, left(plan)) == (NAME, [("fullName", "outside_content")])
    header = '<div data-elementor-id="11">Меню</div>'
    assert plan_content("common", NAME, as_page(f"{header}<p>{NAME}</p>"))[1] != NAME


def test_no_element_is_added_that_the_theme_would_draw(site):
    content = blocks_of(heading("Объекты спорта"), OLD_LIST)
    _, new, _ = published(site, "objects", content, "<style>li span span { color: red }</style>")
    assert new == content


def test_a_tag_follows_its_label_and_is_dropped_rather_than_put_on_another_cell(site):
    _, new, _ = published(site, "common", LABELLED)
    retyped = new.replace("000-00-01", "111-11-11").replace("<tbody>", "<tbody><tr><td>Факс</td><td>8 (0) 1</td></tr>")
    widened = new.replace("<td>Телефон</td>", "<td>Телефон</td><td>приёмная</td>")
    name = ("fullName", "Вымышленная школа № 0")
    assert list(map(tags_in, printed(site, retyped, widened))) == [[name, ("telephone", "8 (000) 111-11-11")], [name]]


def test_columns_are_known_by_their_headings(site):
    rows = [(name, "Учитель", "история") for name, _ in PEOPLE]
    _, new, tags = published(site, "employees", table(("ФИО", "Должность", "Преподаваемые предметы"), *rows))
    assert ("teachingStaff/post", "Учитель") in tags
    swapped = re.sub(r"<tr>(<t.>.*?</t.>)(<t.>.*?</t.>)", r"<tr>\2\1", new)
    after_swap, after_renaming = map(tags_in, printed(site, swapped, new.replace("Должность", "Разряд")))
    assert after_swap != tags
    assert {found for found in after_swap if "/" in found[0]} == {found for found in tags if "/" in found[0]}
    assert after_renaming == [found for found in tags if found[0] != "teachingStaff/post"]


def test_a_record_of_neighbours_takes_in_a_new_block_and_a_copy_of_it_is_a_new_record(site):
    _, new, _ = published(site, "managers", FLAT_PEOPLE)
    first, second = re.split(r"\n\n(?=<!-- wp:heading)", new)
    longer = first.replace("<!-- /wp:heading -->", f"<!-- /wp:heading -->{paragraph('Кандидат наук')}")
    copy = second.replace("Придумкин", "Новиков")
    rows = [found for found in tags_in(*printed(site, blocks_of(longer, second, copy))) if "/" not in found[0]]
    assert [tag for tag, _ in rows] == ["rucovodstvo", "rucovodstvoZam", "rucovodstvoZam"]
    assert ("Кандидат наук" in rows[0][1], "Новиков" in rows[1][1]) == (True, False)


def test_a_file_keeps_its_tag_when_it_is_replaced_and_loses_it_beside_another_link(site):
    _, new, _ = published(site, "document", file_block("Устав школы", "/ustav.pdf"))
    replaced, joined = printed(
        site, new.replace("ustav.pdf", "new.pdf"), new.replace('"><a', '"><a href="/x">x</a><a', 1)
    )
    assert '<a itemprop="ustavDocLink" href="/new.pdf">' in replaced
    assert "itemprop" not in joined


def test_the_plugin_prints_no_name_but_a_catalogues_and_touches_nothing_else(site):
    unknown = """<p class='eduscrape-nothing eduscrape-a-onclick eduscrape-begin-1-x eduscrape-fio"onclick="x'>Я</p>"""
    others = '<p class="fio" title="eduscrape-fio">eduscrape-fio</p><!-- <p class="eduscrape-fio"> --><script>"<p class=\'eduscrape-fio\'>"</script>'
    merged = '<p itemprop="name" class="own eduscrape-fio" title="a > b">Я</p>'
    assert site.php("return array_map('Eduscrape\\with_tags', $given);", [unknown, others, merged]) == [
        "<p>Я</p>",
        others,
        '<p itemprop="name fio" class="own" title="a > b">Я</p>',
    ]


def random_table(chance):
    """Return a table with tags on some rows and cells, in which texts repeat, are missing and are merged."""
    width = chance.randint(2, 4)
    texts = [
        "",
        "&nbsp;",
        "—",
        "12",
        "нет",
        "Анна",
        "Борис &amp; Ко",
        "<b>Вера</b>",
        "Глеб №&nbsp;1",
        '<a href="/"><img src="/"></a>',
    ]
    headings = "".join(
        f"<th>{chance.choice(['ФИО', 'Должность', 'Телефон', 'Адрес', 'Стаж', ''])}</th>" for _ in range(width)
    )
    rows = [f"<tr>{headings}</tr>"] if chance.random() < 0.8 else []
    for number in range(chance.randint(1, 7)):
        [row_tag] = chance.choices(["rucovodstvoZam", "rucovodstvo", ""], [12, 1, 2])
        cells = ""
        for field in ["fio", "post", "telephone", "email"][: width - (chance.random() < 0.1)]:
            text = chance.choice([*texts, *[f"Запись {number} {field}"] * 8])
            [tag] = chance.choices([field, "", f"{field} ovz"], [12, 2, 1]) if text not in texts[:2] else [""]
            cells += f'<td itemprop="{tag}"{" colspan=2" if chance.random() < 0.03 else ""}>{text}</td>'
        rows.append(f'<tr itemprop="{row_tag}">{cells}</tr>')
    return f"<table><tbody>{''.join(rows)}</tbody></table>"


def test_the_rules_of_any_table_give_back_just_its_tags(site):
    def placed(page):
        return {(number, tag) for number, element in enumerate(page.elements) for tag in page.tags(element)}

    chance, stored, expected, kinds = random.Random(24), [], [], set()
    for _ in range(400):
        html = random_table(chance)
        page = Source(html.encode())
        rules = table_rules(page, page.elements[0], load_catalogue("10.0.0"))
        if None in rules.single.values():  # Such a table is planned anew without those tags.
            continue
        names = [*rules.general, *rules.single.values()]
        kinds.update(name.split("-")[1] for name in names)
        stored.append(re.sub(' itemprop="[^"]*"', "", html).replace("<table>", f'<table class="{" ".join(names)}">'))
        expected.append(placed(page))
    assert (kinds, len(stored) > 250) == ({"list", "skip", "tr", "under", "except", "td"}, True)
    for html, tags, result in zip(stored, expected, printed(site, *stored), strict=True):
        assert placed(Source(result.encode())) == tags, html


@pytest.mark.parametrize(
    ("saved", "is_same"),
    [
        (
            '<!-- wp:x {"a":"\\u044f"} --><p style="color:red">А &amp; Б<br /><a href="/" target="_blank" rel="noopener">я</a></p>',
            True,
        ),
        ('<!-- wp:x {"a":"я"} --><p>А & Б<br/><a href="/" target="_blank">я</a></p>', False),
        ('<!-- wp:x {"a":""} --><p style="color: red;">А & Б<br/><a href="/" target="_blank">я</a></p>', False),
        ('<!-- wp:x {"a":"я"} --><p style="color: red;">А & Б<a href="/" target="_blank">я</a></p>', False),
    ],
)
def test_only_a_change_of_spelling_is_no_loss(saved, is_same):
    sent = '<!-- wp:x {"a":"я"} --><p style="color: red;">А & Б<br/><a href="/" target="_blank">я</a></p>'
    assert means_the_same(sent, saved) is is_same
