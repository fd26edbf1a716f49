"""``review.html`` from the real command, in a real Chromium."""

import re
import shutil
from functools import cache
from typing import get_args

import pytest
from selectolax.lexbor import LexborHTMLParser

from benchmarks.screenshots import DEMOS, looks_the_same
from eduscrape.audit.wording import messages
from eduscrape.fix.change_list import Reason
from tests.support.pages import add_ref, check, page, template
from tests.support.reviews import (
    assert_every_change_is_named,
    assert_fragments_score_as_their_pages,
    fragments,
    run_fix,
    texts,
)

UNIVERSITY, SCHOOL = DEMOS
TEACHERS = 400
AS_TEXT = "</textarea></script><script>alert(1)</script>"
HOSTILE = f"""<h1 onclick="alert(1)">Основные сведения</h1>
<style>body {{ display: none }} @import "x.css";</style><script>alert(1)</script>
<p style="position: fixed" id="after" class="copy">Телефон: 8 (000) 000-00-01</p><!-- </textarea> -->
<img src="x.png" onerror="alert(1)" alt="<b onclick=alert(1)>"><iframe src="frame.html"></iframe>
<svg onload="alert(1)"><a href="x"><text>рисунок</text></a></svg><math><td>x</td></math>
<form action="x"><input autofocus onfocus="alert(1)"><textarea></div></textarea><button>Отправить</button></form>
<meta http-equiv="refresh" content="0; x.html"><base href="x/"><link rel="stylesheet" href="x.css">
<ul><li><section><li><a href="javascript:alert(1)">{AS_TEXT.replace("<", "&lt;")}</a></li></section></li></ul>
<table><tr><td colspan='2" onclick="alert(1)' rowspan="2" itemprop="<img src=x>">ячейка</td></tr></table>
<p>Электронная почта: info@school.example</p>"""


@pytest.fixture(scope="module")
def fix(tmp_path_factory):
    @cache
    def fixed(site, *words, lang="en"):
        return run_fix(site, tmp_path_factory.mktemp("fixed"), *words, lang=lang)

    return fixed


@pytest.fixture(scope="module")
def awkward(serve, fix):
    """In Russian: a hostile page, a long table, repairs on a page of one line, and pages that cannot be read."""
    rows = "".join(f"<tr><td>Иванова Анна Петровна</td><td>учитель</td><td>{n}</td></tr>" for n in range(TEACHERS))
    heads = "<tr><th>ФИО</th><th>Должность</th><th>Преподаваемые дисциплины</th></tr>"
    cells = '<tr><td itemprop="{}">Петров Пётр</td><td itemprop="post">проректор</td></tr>'
    managers = (
        '<div itemprop="rucovodstvo"><span itemprop="Fio">Сидоров Иван</span> <b itempror="post">ректор</b></div>'
        f'<table itemprop="rucovodstvoZam">{cells.format("fio") * 2}</table>'
    )
    routes = {
        "/sveden/common": page(f"<nav>Меню сайта</nav>{HOSTILE}<footer>Подвал сайта</footer>"),
        "/sveden/employees": page(f"<h1>Педагогический состав</h1><table>{heads}{rows}</table>"),
        "/sveden/managers": page(managers + add_ref("/gone")),
        "/sveden/document": page(template("document").replace("ustavDocLink", "Ustav_DocLink")),
    }
    return fix(serve(routes).url, "--sections", "common,employees,managers,document,budget", lang="ru")


@pytest.mark.parametrize("site", ["demo", "demo-school"])
def test_the_demos_changes_are_named_and_their_fragments_score_as_the_pages_do(fix, site):
    assert_every_change_is_named(fix(site))
    assert_fragments_score_as_their_pages(fix(site))


def test_only_a_sections_own_content_is_shown_and_given(fix):
    school = fix("demo-school")
    for text in (*texts(school.html, ".preview"), *(piece for *_, own in fragments(school) for piece in own)):
        assert not re.search("Приёмная: 8|Родителям|Пед. состав|Учебный пример", text)
    [(_, source, [piece])] = [found for found in fragments(school) if found[0] == "managers"]
    assert piece == source.partition('<div class="content">\n')[2].partition("\n</div>\n</div>\n<div class=")[0]
    assert any("<img" in pieces[0] for section, _, pieces in fragments(school) if section == "budget")


def test_a_shared_page_gives_each_section_its_part(fix, tmp_path):
    parts = {
        "Основные сведения": "<p>Телефон: 8 (000) 000-00-01</p><p>Электронная почта: info@school.example</p>",
        "Документы": '<p><a href="u.pdf">Устав школы</a></p><p><img src="scan.png"></p>',
        "Руководство": "<p>Директор: Образцова Мария Петровна, тел. 8 (000) 000-00-02</p>",
        "Платные образовательные услуги": "<p>Платные услуги не оказываются.</p>",
    }
    (tmp_path / "index.html").write_text(page('<a href="s.html">Сведения об образовательной организации</a>'), "utf-8")
    body = "".join(f"<h2>{title}</h2>{text}" for title, text in parts.items())
    (tmp_path / "s.html").write_text(page(f"<div>{body}</div>", '<meta charset="utf-8">'), "utf-8")
    result = fix(tmp_path)
    found = {section: piece for section, _, [piece] in fragments(result)}
    for section, title in zip(("common", "document", "managers"), parts, strict=False):
        assert re.sub(r'</?span[^>]*>| itemprop="\w+"', "", found[section]) == f"<h2>{title}</h2>{parts[title]}"
        assert texts(result.html, f"#section-{section} .preview .heading") == [title]
    assert_every_change_is_named(result)


def test_repairs_show_the_old_name_and_differ_from_what_was_there(awkward):
    managers = awkward.html.css_first("#section-managers")
    assert [text.split()[:4] for text in texts(managers, ".tag.respell")] == [
        ["✎", "Fio", "→", "fio"],
        ["✎", "itempror", "→", "post"],
    ]
    assert texts(managers, ".tag.move code") == ["rucovodstvoZam"]
    assert texts(managers, "tr .tag.new code") == ["rucovodstvoZam"] * 2
    assert texts(managers, ".tag.old") == ["rucovodstvo", "fio", "post", "fio", "post", "addRef"]
    assert texts(awkward.html, "#section-document .tag:not(.old)")[0].startswith("✎ Ustav_DocLink → ustavDocLink Устав")
    assert_every_change_is_named(awkward)


def test_a_section_says_that_pages_were_not_read(awkward):
    assert "не прочитано страниц: 1" in texts(awkward.html, "#section-managers > summary")[0]
    assert "/gone" in texts(awkward.html, "#section-managers .alert")[0]
    assert "Подраздел не найден" in texts(awkward.html, "#section-budget > summary")[0]
    assert not awkward.html.css("#section-budget .alert")


def test_the_tasks_are_few_and_ordered_and_their_gains_add_up(fix):
    school = fix("demo-school")
    gains = [float(gain) for gain in texts(school.html, "#tasks .gain") if gain != "!"]
    assert gains == sorted(gains, reverse=True)
    assert sum(gains) == pytest.approx(100 - school.after, abs=0.3)
    assert len(school.html.css("#tasks li.fix")) <= 8
    assert school.html.css("#task-address")
    [turned] = school.html.css("#task-interleaved textarea")
    assert check("vacant", turned.text(), profile="school")["score"] > 50
    table = LexborHTMLParser(turned.text())
    assert len(texts(table, "th")) == len(texts(table, "tr:last-child td")) > 1
    assert turned.text().count('itemprop="vacant"') == sum(left["section"] == "vacant" for left in school.skipped) > 1
    links = {link.attributes["href"] for link in school.html.css("a")}
    assert {path for path in school.files if path.startswith(("todo/", "addresses/"))} <= links
    assert [link for link in links if not (school.html.css(link) if link[0] == "#" else link in school.files)] == []


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_every_reason_has_its_wording(lang):
    assert set(get_args(Reason)) - messages(lang)["review"]["tasks"].keys() == {
        "changes_text",
        "changes_look",
        "misread",
        "lowers_score",
    }


def test_a_sites_code_does_nothing_and_its_text_stays_text(awkward, open_report):
    tab = open_report(awkward.review)
    preview = tab.locator("#section-common .preview")
    assert AS_TEXT in preview.inner_text()
    assert "Меню сайта" not in preview.inner_text()
    assert "info@school.example" in preview.inner_text()  # Nothing before it has closed the preview.
    elements = preview.locator("*").evaluate_all("all => all.map(e => [e.localName, e.getAttributeNames()])")
    assert {name for name, _ in elements} <= {"div", "span", "code", "table", "tbody", "tr", "td"}
    ours = {"class", "role", "aria-label", "lang", "tabindex"}
    assert {name for _, names in elements for name in names} <= ours | {"colspan", "rowspan"}
    assert (tab.locator("script").count(), tab.locator("#after").count(), preview.locator(".copy").count()) == (1, 1, 0)
    assert "<!-- </textarea> -->" in tab.locator("#section-common textarea").first.input_value()
    assert "default-src 'none'" in tab.locator("meta[http-equiv=Content-Security-Policy]").get_attribute("content")


@pytest.mark.parametrize("has_clipboard_api", [True, False])
def test_the_keyboard_opens_a_section_and_copies_its_code(fix, open_report, has_clipboard_api):
    school = fix("demo-school")
    tab = open_report(school.review)
    if not has_clipboard_api:
        tab.evaluate("delete Navigator.prototype.clipboard")
    tab.keyboard.press("Tab")
    tab.keyboard.press("Enter")  # The link that skips to the sections.
    # Each way copies another section, since the clipboard outlives the tab.
    section = "struct" if has_clipboard_api else "managers"
    for _ in range(40):
        tab.keyboard.press("Tab")
        if tab.locator(f"#section-{section} > summary:focus").count():
            break
    for key in ("Enter", "Tab", "Enter"):
        tab.keyboard.press(key)
    tab.locator(f"#section-{section} [role=status]", has_text="Copied").wait_for(timeout=5000)
    tab.evaluate("document.body.appendChild(Object.assign(document.createElement('textarea'), {id: 'editor'})).focus()")
    tab.keyboard.press("ControlOrMeta+V")
    assert [[tab.input_value("#editor")]] == [pieces for own, _, pieces in fragments(school) if own == section]


def test_a_long_table_is_folded_and_capped_in_plain_sight(awkward, open_report):
    tab = open_report(awkward.review)
    tab.click("#section-employees > summary")
    section = tab.locator("#section-employees")
    in_view, more = section.locator("tr.changed:visible"), section.locator(".more")
    folded, _, left_out, _ = map(int, re.findall(r"\d+", more.inner_text()))
    assert in_view.count() < 15
    assert in_view.count() + folded + left_out == TEACHERS
    more.locator("button").press("Enter")
    assert in_view.count() == TEACHERS - left_out
    assert section.locator("textarea").input_value().count('"teachingStaff"') == TEACHERS


def test_the_next_change_is_found_even_in_folded_rows(awkward, open_report):
    tab = open_report(awkward.review)
    tab.click("#section-employees > summary")
    tab.focus("#section-employees .next")
    steps = tab.locator("#section-employees .tag.new:visible").count() + 1
    for _ in range(steps):
        tab.keyboard.press("Enter")
    assert tab.inner_text("#section-employees .stepper [role=status]").startswith(f"{steps} из ")
    assert 0 < tab.locator(".current").bounding_box()["y"] < tab.viewport_size["height"]


def test_a_phone_needs_no_sideways_scrolling(fix, awkward, open_report):
    for result in (fix("demo"), fix("demo-school"), awkward):
        tab = open_report(result.review, width=360)
        tab.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")
        assert tab.evaluate("document.documentElement.scrollWidth") <= 360
        shown = [float(tab.inner_text(name).replace(",", ".")) for name in ("#before", "#after")]
        assert shown == [result.before, result.after]


@pytest.mark.parametrize(("name", "site"), [("demo", UNIVERSITY), ("demo-school", SCHOOL)])
def test_the_demos_look_the_same_before_and_after(fix, browser, name, site):
    same = looks_the_same(browser, site, fix(name).folder)
    assert same == dict.fromkeys((change["path"] for change in fix(name).changes), True)


def test_the_screenshots_notice_a_wrapper_that_a_style_sheet_paints(fix, browser, tmp_path):
    site = shutil.copytree(SCHOOL, tmp_path / "site")
    folder = fix(site, "--sections", "managers").folder
    with (site / "style.css").open("a") as styles:  # Afterwards, or fix would make no such wrapper.
        styles.write(".content span { color: red }")
    assert looks_the_same(browser, site, folder) == {"svedeniya/administraciya.html": False}
