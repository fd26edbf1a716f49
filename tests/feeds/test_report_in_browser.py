import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.support.commands import crawl, read_lines, scrapy, write_lines
from tests.support.pages import add_ref, page, template


@pytest.fixture(scope="module")
def browser():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome", "chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if not path and not os.environ.get("CI"):
        pytest.skip("no Chromium on PATH or in CHROMIUM")
    with sync_playwright() as playwright:
        offline = ["--disable-background-networking", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND"]
        yield playwright.chromium.launch(executable_path=path, args=offline)


@pytest.fixture
def open_report(browser):
    """Open a file, and fail the test if the page asks for anything else or reports an error."""
    problems = []

    def opened(path, width=1200):
        tab = browser.new_page(viewport={"width": width, "height": 800})
        tab.on("request", lambda request: request.is_navigation_request() or problems.append(request.url))
        for event in ("pageerror", "console", "dialog"):
            tab.on(event, lambda problem: problems.append(problem))
        tab.goto(path.as_uri())
        return tab

    yield opened
    assert problems == []


def test_the_report_shows_the_score_the_sections_and_the_fixes_by_gain(demo, open_report):
    tab = open_report(demo.folder / "r.html")
    gains = [float(text) for text in tab.locator(".gain:not(.nil)").all_inner_texts()]
    assert (tab.inner_text("#score"), tab.locator(".bars li").count()) == ("90.7", 14)
    assert gains == sorted(gains, reverse=True)
    assert sum(gains) == pytest.approx(100 - 90.7, abs=0.3)
    assert "not the regulator's" in tab.inner_text(".verdict")


def test_the_keyboard_reaches_a_sections_tag_tree(demo, open_report):
    tab = open_report(demo.folder / "r.html")
    assert not tab.is_visible("#section-common .tree")
    for key in ("Tab", "Tab", "Enter"):
        tab.keyboard.press(key)
    tab.wait_for_selector("#section-common .tree")
    assert tab.locator("#section-common .tree tr", has_text="Institution's address").locator(
        "td"
    ).all_inner_texts() == ["0", "0%"]


def test_nothing_overflows_a_phone_and_everything_is_printed(demo, open_report):
    tab = open_report(demo.folder / "r.html", width=360)
    tab.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert tab.locator(".tree:visible").count() == 14
    assert tab.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_sites_text_stays_text(serve, tmp_path, open_report):
    script = "&lt;script&gt;alert(1)&lt;/script&gt;&lt;img src=x onerror=alert(1)&gt;"
    body = template("common", email=script, licenseDocLink='<a href="javascript:alert(1)">Лицензия</a>') + add_ref(
        "vbscript:x"
    )
    crawl("-O", tmp_path / "r.html", site=serve(otherwise=page(body)).url, sections="common")
    tab = open_report(tmp_path / "r.html")
    assert "<script>alert(1)</script>" in tab.text_content("main")
    assert tab.locator("main script, main img, a:not([href^='#']):not([href^='http://127.'])").count() == 0


def test_the_ranking_sorts_searches_and_links_to_each_site(demo, tmp_path, open_report):
    def site(number, **changes):
        own = {
            "site_id": f"s{number}.example",
            "name": f"Школа {number}",
            "group": ["Север", "Юг"][number % 2],
            "run_sections": ["common"],
        }
        return read_lines(demo.folder / "r.jsonl")[0] | own | {"score": number / 4} | changes

    write_lines(
        tmp_path / "r.jsonl", [*map(site, range(250)), site(999, score=None, status="unreachable", findings=[])]
    )
    assert scrapy("report", tmp_path, "-o", tmp_path / "ranking.html", "--lang", "en").status == 0
    tab = open_report(tmp_path / "ranking.html")
    names = tab.locator("#ranked tbody th a")
    assert (names.count(), names.first.inner_text(), tab.inner_text("#provisional tbody a")) == (
        200,
        "Школа 249",
        "Школа 999",
    )
    assert tab.locator("#groups tbody tr").first.locator("td").all_inner_texts()[:4] == ["Юг", "126", "125", "31.2"]
    assert tab.locator("#faults tbody tr").first.inner_text().split()[-1] == "250"
    tab.click("#ranked th:has-text('Score')")
    assert names.first.inner_text() == "Школа 0"
    tab.fill("#search", "юг 17")
    assert names.all_inner_texts() == [f"Школа {number}" for number in (17, 117, 171, 173, 175, 177, 179, 217)]
    names.first.click()
    assert tab.inner_text("h1") == "Школа 17"
