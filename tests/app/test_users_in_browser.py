"""A teacher and an officer use the local page from an empty folder, and its server is killed half-way."""

import json
import shutil
from importlib.resources import files
from threading import Event
from zipfile import ZipFile

import docx
import openpyxl
import yaml

from tests.support.commands import crawl, scrapy
from tests.support.corrections import item
from tests.support.local_page import LocalPage
from tests.support.pages import page
from tests.support.servers import wait_until

DEMO_SCHOOL = files("eduscrape.demo") / "school"


def press(tab, key):
    tab.wait_for_load_state()
    with tab.expect_navigation():
        tab.keyboard.press(key)


def open_item(tab, kind, key):
    tab.click(f"nav >> text={kind}")
    tab.click(".answering summary")
    tab.click(f".answering details a[href$='item={key}']")


def disclosure(tab):
    return [float(figure.replace(",", ".")) for figure in tab.inner_text("#disclosure").split("–")]


def drag_over(tab, line, first, last):
    """Select with the mouse, from one character of a line of the site's page to another."""
    run = tab.locator(f"#page [data-at]:has-text('{line}')")
    tab.wait_for_load_state()
    run.scroll_into_view_if_needed()
    edges = """(run, [first, last]) => [first, last].map((index) => {
        const range = new Range();
        range.setStart(run.firstChild, index);
        range.setEnd(run.firstChild, index + 1);
        const box = range.getBoundingClientRect();
        return [box.x, box.y + box.height / 2];
    })"""
    start, end = run.evaluate(edges, [first, last])
    tab.mouse.move(*start)
    tab.mouse.down()
    tab.mouse.move(*end, steps=3)
    tab.mouse.up()


def downloaded(tab, text):
    with tab.expect_download() as download:
        tab.click(f"text={text}")
    return download.value.path()


def answers(data):
    entries = yaml.safe_load((data / "corrections.yaml").read_text("utf-8"))["corrections"]
    return [(entry["tag"], entry["verdict"], entry.get("values")) for entry in entries]


def test_a_teacher_checks_reviews_and_fixes_the_demo_school(tmp_path, tab, look_over):
    data = tmp_path / "данные"
    with LocalPage(data) as app:
        tab.goto(app.address)
        look_over()
        tab.keyboard.type("наша школа")
        press(tab, "Enter")
        assert "не похоже на адрес" in tab.inner_text("[role=alert]")
        tab.click("text=Проверить вымышленную школу")
        tab.wait_for_selector("#disclosure")
        look_over()
        least, most = disclosure(tab)

        tab.click("text=Ответить на вопросы")
        open_item(tab, "Вопросы", "budget/volume")
        assert "otchet.svg" in tab.inner_text("#page mark")
        look_over()
        press(tab, "1")
        assert disclosure(tab)[0] > least
        press(tab, "0")
        assert (disclosure(tab), tab.get_attribute("#question", "data-item")) == ([least, most], "budget/volume")
        press(tab, "1")
        open_item(tab, "Вопросы", "document/reportEduDocLink")
        assert tab.locator("button[value=confirm]").count() == 0  # Its link is dead.
        press(tab, "2")
        open_item(tab, "Вопросы", "budget/finBFVolume")
        line = "Объём образовательной деятельности за счёт местного бюджета"
        drag_over(tab, line, len(line) + 2, len(line) + 14)
        tab.wait_for_selector("#teach button:focus")
        press(tab, "Enter")
        reviewed = disclosure(tab)

        app.kill()
        app.start()
        tab.goto(app.address)
        tab.click("#checks a")
        assert disclosure(tab) == reviewed
        tab.click("nav >> text=Ответы")
        look_over()
        assert answers(data) == [
            ("volume", "published", ["../img/otchet.svg"]),
            ("reportEduDocLink", "lacking", None),
            ("finBFVolume", "published", ["8 450 тыс. руб"]),
        ]
        press(tab, "0")  # The undoing has outlived the server too.
        open_item(tab, "Вопросы", "budget/finBFVolume")
        press(tab, "3")
        reviewed = disclosure(tab)

        tab.click("nav >> text=Теги")
        assert tab.get_attribute("#tag", "data-item") == "common/fullName"
        press(tab, "1")
        assert tab.get_attribute("#tag", "data-item") == "common/shortName"
        press(tab, "2")
        open_item(tab, "Теги", "employees/teachingStaff")
        look_over()
        tab.click("#page mark:text-is('Учитель математики')")
        tab.wait_for_selector("#reject-some button:focus")
        press(tab, "Enter")
        assert tab.locator("#page mark:text-is('Учитель математики')").count() == 0
        assert disclosure(tab)[0] < reviewed[0]
        reviewed = disclosure(tab)

        tab.click("nav >> text=Результат")
        tab.click("button:text('Вписать теги')")
        tab.wait_for_selector("#fixed")
        look_over()
        with ZipFile(downloaded(tab, "Скачать всё одним архивом")) as archive:
            common = archive.read("site/svedeniya/osnovnye.html").decode()
            changes = json.loads(archive.read("fix.json"))["changes"]
        assert ('itemprop="fullName"' in common, 'itemprop="shortName"' in common) == (True, False)
        posts = [change["text"] for change in changes if (change["parent"], change["tag"]) == ("teachingStaff", "post")]
        assert ("Учитель начальных классов" in posts, "Учитель математики" in posts) == (True, False)
        tab.click("text=Открыть обзор и скопировать код")
        tab.click(".copy >> visible=true")
        assert 'itemprop="fullName"' in wait_until(lambda: tab.evaluate("navigator.clipboard.readText()"))
    assert [url for url in tab.asked if not url.startswith("http://127.0.0.1:")] == []

    # The folder serves the commands too, and they come to the same result.
    fresh = crawl(site="demo-school", corrections=data / "corrections.yaml").sections
    stored = scrapy("report", data / "history.sqlite", "-o", "-:jsonl").sections
    for section, record in fresh.items():
        assert (stored[section]["checklist"], stored[section]["records"]) == (record["checklist"], record["records"])
    assert item(fresh["budget"], "finBFVolume")["reason"] == "not_due"


def test_an_officer_goes_from_a_spreadsheet_to_letters(tmp_path, serve, tab, look_over):
    is_awake = Event()
    school = serve(folder=shutil.copytree(DEMO_SCHOOL, tmp_path / "school"))
    slow = serve({"/": lambda handler: (is_awake.wait(120), handler.answer(page("<h1>Детский сад</h1>")))})
    book = openpyxl.Workbook()
    for row in (
        ["Сайты вымышленного района"],
        ["№", "Наименование", "Сайт", "Тип"],
        [1, "Школа № 0", school.url, "школа"],
        [2, "Сад «Улитка»", slow.url, "детский сад"],
        [3, "Школа без сайта", "нет", "школа"],
    ):
        book.active.append(row)
    book.save(tmp_path / "Район.xlsx")

    with LocalPage(tmp_path / "data") as app:
        tab.goto(app.address)
        tab.click("#district summary")
        tab.set_input_files("#list", tmp_path / "Район.xlsx")
        tab.click("text=Проверить список")
        tab.wait_for_selector("text=Проверено сайтов: 1 из 2")
        assert "Строка 5: «3; Школа без сайта; нет; школа». Адреса сайта в ней нет" in tab.inner_text("main")
        look_over()

        app.kill()
        tab.wait_for_selector("text=Программа закрыта")
        [result] = (tmp_path / "data").glob("checks/*/result-*")
        wait_until(lambda: b'"interrupted"' in result.read_bytes())  # The crawl does not outlive its server.
        is_awake.set()
        asked_before = len(school.seen)
        app.start()
        tab.goto(app.address)
        tab.click("#checks a")
        assert "Проверка остановлена" in tab.inner_text("main")
        tab.click("text=Продолжить")
        tab.wait_for_selector("#sites:text-is('2')")
        assert len(school.seen) == asked_before
        look_over()
        summary = tab.url

        tab.click("text=Открыть рейтинг")
        tab.click("a:text-is('Школа № 0') >> visible=true")
        open_item(tab, "Вопросы", "document/reportEduDocLink")
        press(tab, "3")
        tab.goto(summary)
        shutil.copy(downloaded(tab, "Скачать таблицу"), tmp_path / "book.xlsx")
        cells = {cell for row in openpyxl.load_workbook(tmp_path / "book.xlsx").active.values for cell in row}
        assert {"Школа № 0", "Сад «Улитка»"} <= cells

        tab.click("text=Подготовить письма")
        look_over()
        with ZipFile(downloaded(tab, "Скачать письма")) as archive:
            letters = [
                "\n".join(p.text for p in docx.Document(archive.open(name)).paragraphs) for name in archive.namelist()
            ]
        [to_school] = [letter for letter in letters if "Школа № 0" in letter]
        [to_kindergarten] = [letter for letter in letters if "Улитка" in letter]
        assert ("Не обнаружены" in to_school, "самообследовани" in to_school) == (True, False)
        assert "Не обнаружены" in to_kindergarten

        (tmp_path / "school/svedeniya/uchitelya.html").unlink()
        tab.goto(summary)
        tab.click("text=Проверить список заново")
        tab.click("text=Открыть изменения")
        assert "Педагог" in tab.text_content("main")
        tab.goto(summary.replace("/summary", "/ranking"))
        tab.click("a:text-is('Школа № 0') >> visible=true")
        assert "С тех пор сайт проверили ещё раз" in tab.inner_text("main")

        tab.click("button:text('English')")
        tab.click("text=Open the latest check")
        assert tab.inner_text("nav [aria-current]") == "Summary"


def test_a_site_runs_no_script_and_makes_no_request(tmp_path, serve, tab):
    listener = serve()
    attack = f"<img src={listener.url}/a onerror=alert(1)><script>alert(2)</script>"
    text = attack.replace("<", "&lt;")
    body = (
        f'<link rel=stylesheet href="{listener.url}/b"><style>p {{ background: url({listener.url}/c) }}</style>{attack}'
        f'<p>Полное наименование: Школа «{text}»</p><iframe src="{listener.url}/d"></iframe>'
        f"<p><a href='javascript:alert(3)' title='{text}'>Лицензия</a> <a href='/\"{text}.pdf'>Устав</a></p>"
        f"<table><tr><td colspan='2\" onclick=\"alert(4)'>{text}</td><td><img alt='{text}' src='{text}'></td></tr></table>"
    )
    site = serve({"/sveden/common": page(body)})
    with LocalPage(tmp_path / "data") as app:
        overview = app.check(site.url).url
        fixed = app.finished(app.post(overview + "fix"))
        asked_before = len(site.seen)
        for path in ("", "questions?item=common/regDate&whole", "tags", "report", "fix/files/review.html"):
            tab.goto(overview + path)
            assert "<script>alert(2)</script>" in tab.text_content("body") + tab.title() or not path
        tab.goto(overview + "questions?item=common/regDate")
        tab.click("#page .link >> nth=0")
        tab.click("#page td >> nth=0")
        assert set(tab.eval_on_selector_all("#page *", "all => all.map(one => one.localName)")) <= {
            "p", "span", "mark", "table", "tbody", "tr", "td",
        }  # fmt: skip
        saved = app.get(fixed.url + "/files/site/sveden/common/index.html").response
        assert (saved.status_code, saved.headers["Content-Type"]) == (200, "application/octet-stream")
        assert saved.headers["Content-Disposition"].startswith("attachment")
    assert (listener.seen, site.seen[asked_before:]) == ([], [])
    assert [url for url in tab.asked if not url.startswith(app.address)] == []
