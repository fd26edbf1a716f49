"""What someone who keeps a site in a CMS needs of the review, the templates and the report."""

import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.support.commands import crawl, finding
from tests.support.pages import page
from tests.support.reviews import run_fix
from tests.support.small_sites import STAFF_HEADER, STAFF_ROWS, html_table

WIDE = [
    [*STAFF_HEADER, *(f"Столбец{n}" for n in range(12))],
    *([*row, *["длинноеслово" * 2] * 12] for row in STAFF_ROWS),
]
PAGES = {
    "/": page("<p>Добро пожаловать</p>"),
    "/sveden/common": page("<p>Телефон: 8 (495) 000-00-00</p>"),
    "/sveden/employees": page(
        f"<main><h1>Наши люди</h1><div><p>Вот кто у нас трудится.</p>{html_table(WIDE)}</div></main>"
    ),
    "/sveden/budget": page('<p><a href="/plan.pdf">План финансово-хозяйственной деятельности на 2019 год</a></p>'),
    "/sveden/objects": page(
        "<h2>Электронные образовательные ресурсы</h2><p>Есть электронная библиотека и медиатека.</p>"
    ),
}


@pytest.fixture(scope="module")
def fixed(serve, tmp_path_factory):
    return run_fix(serve(PAGES).url, tmp_path_factory.mktemp("teacher") / "out", "--profile", "school").folder


def test_what_is_left_has_all_that_keeps_the_site_not_ready_and_none_of_the_new_tags(fixed):
    tasks = {task.id: task.text() for task in LexborHTMLParser((fixed / "review.html").read_bytes()).css("#tasks .fix")}
    assert all(word in tasks["task-law"] for word in ("2019", "edu.gov.ru"))
    assert "task-needs_link" in tasks  # The tag holds a web address, and the page has only prose.
    assert b'itemprop="erList"' not in (fixed / "changes.patch").read_bytes()
    assert "task-value-invalid" not in tasks


def test_the_code_to_paste_leaves_out_the_themes_title_and_is_placed_by_its_words(fixed):
    [snippet] = LexborHTMLParser((fixed / "review.html").read_bytes()).css("#section-employees .snippet")
    assert "teachingStaff" in snippet.css_first("textarea").text()
    assert "<h1" not in snippet.css_first("textarea").text()
    assert "replaces the text from “Вот кто у нас трудится. ФИО”" in snippet.css_first(".muted").text()
    assert "lines" not in snippet.css_first(".muted").text()


def test_a_template_shows_its_code(fixed, open_report):
    assert 'itemprop="ustavDocLink"' in open_report(fixed / "todo/document.html").inner_text("pre >> nth=0")


def test_back_returns_to_the_link(fixed, open_report):
    tab = open_report(fixed / "review.html")
    tab.evaluate("document.querySelectorAll('.section').forEach(section => section.open = true)")
    link = tab.locator("#section-catering a[href^='#task-']").first
    link.scroll_into_view_if_needed()
    place = link.bounding_box()["y"]
    link.click()
    tab.wait_for_function("() => location.hash")
    assert link.bounding_box()["y"] > 800
    tab.go_back()
    tab.wait_for_function("() => !location.hash")
    assert abs(link.bounding_box()["y"] - place) < 2


def test_a_printed_review_has_every_column_and_the_code(fixed, open_report):
    tab = open_report(fixed / "review.html", width=718)
    tab.emulate_media(media="print")
    tab.evaluate("dispatchEvent(new Event('beforeprint'))")
    box = tab.locator("#section-employees .grid td").last.bounding_box()
    assert box["x"] + box["width"] <= 718
    assert "Полевая Вера Олеговна" in tab.inner_text("#section-employees .printed")


def test_the_sites_own_text_is_shown_as_it_stands(serve):
    title = "3. Положение о режиме занятий обучающихся" + ", включая занятия в очень дальнем корпусе" * 5
    line = "Зайцева Анна Петровна: директор, телефон 8 (495) 000-00-00"
    pages = {
        "/sveden/document": page(f'<p><a href="/r.pdf">{title}</a></p>'),
        "/sveden/managers": page(f"<p>{line}</p>"),
    }
    records = crawl(site=serve(pages).url, sections="document,managers", links="off").records
    shown = [LexborHTMLParser(finding(record, "unmarked-data")["params"]["html"]).body.text() for record in records]
    assert sorted(text.strip() for text in shown) == [title, line]


def test_a_folders_pages_are_shown_by_their_paths_and_a_teacher_once(tmp_path):
    (tmp_path / "site/sveden/employees").mkdir(parents=True)
    cells = '<td itemprop="fio">Зайцева Анна Петровна</td><td itemprop="teachingOp">{}</td>'
    rows = "".join(f'<tr itemprop="teachingStaff">{cells.format(name)}</tr>' for name in ("Физика", "Химия"))
    (tmp_path / "site/sveden/employees/index.html").write_text(page(f"<table>{rows}</table>"), "utf-8")
    run = crawl("-O", tmp_path / "r.html", site=tmp_path / "site", sections="employees,common", lang="en")
    report = LexborHTMLParser((tmp_path / "r.html").read_bytes())
    assert "/sveden/employees" in report.body.text()
    assert "folder.invalid" not in report.body.text() + run.out
    assert [cell.text() for cell in report.css(".rows tbody td")] == ["Зайцева Анна Петровна", "Физика\nХимия"]
    assert "(1; rows on the site: 2)" in report.css_first(".rows h5").text()
