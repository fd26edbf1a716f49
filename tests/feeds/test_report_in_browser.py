import re

import pypdfium2
import pytest

from tests.support.commands import PROJECT, crawl, read_lines, scrapy, write_lines
from tests.support.pages import add_ref, page, template

RELEASED = PROJECT / "tests/fixtures/format-1/result.jsonl"
SCRIPT = "<script>alert(1)</script><img src=x onerror=alert(1)>"
ESCAPED = SCRIPT.replace("<", "&lt;")
TEACHERS, WITHOUT_POST = 3000, 175


@pytest.fixture(scope="module")
def large_report(serve, tmp_path_factory):
    """In Russian: thousands of teachers, each on a line, a dozen more pages, and scripts written as text."""
    rows = "\n".join(
        f'<tr itemprop="teachingStaff"><td itemprop="fio">Учитель {n}</td><td itemprop="post">{"учитель" * (n >= WITHOUT_POST)}</td></tr>'
        for n in range(TEACHERS)
    )
    marked = template(
        "common", without=["workTime"], email=ESCAPED, licenseDocLink='<a href="javascript:alert(1)">Лицензия</a>'
    )
    routes = {
        "/sveden/common": page(f"{marked}\n<p>Режим работы: с 8:00 до 17:00 {ESCAPED}</p>{add_ref('vbscript:x')}"),
        "/sveden/employees": page(f"<table>{rows}</table>{add_ref(*(f'/more/{n}' for n in range(12)))}"),
        **{f"/more/{n}": page(f"<p>Страница {n}</p>") for n in range(12)},
    }
    folder = tmp_path_factory.mktemp("large")
    site = serve(routes)
    common, employees = sorted(crawl(site=site.url, sections="common,employees").records, key=lambda r: r["section"])
    common["subpages"] = [{"url": f"{site.url}/licence", "via": "menu", "outcome": "not_found", "http_status": 404}]
    result = write_lines(folder / "r.jsonl", [common, employees])
    assert scrapy("report", result, "-o", folder / "r.html", "--lang", "ru").status == 0
    return folder / "r.html"


@pytest.fixture(scope="module")
def ranking(demo, tmp_path_factory):
    """250 sites whose score falls as their disclosure rises, an unreachable one, and one from the first release."""
    records = [
        record | {"records": [], "checklist": [], "findings": []} for record in read_lines(demo.folder / "r.jsonl")
    ]
    [fault, *_] = read_lines(demo.folder / "r.jsonl")[0]["findings"]

    def site(number, record=records[0], **changes):
        own = {"site_id": f"s{number}.example", "name": f"Школа {number}", "group": ["Север", "Юг"][number % 2]}
        figures = {"disclosure": number / 4, "disclosure_max": number / 4, "score": 100 - number / 4}
        faults = [fault] * (number % 50 == 3) + [fault | {"tag": f"rare{number}"}] * (number < 40)
        return record | own | figures | {"run_sections": ["common"], "findings": faults} | changes

    released = site(777, score=100)
    del released["disclosure"], released["disclosure_max"]
    sites = [
        *map(site, range(249)),
        *(
            site(249, record, disclosure=99.9, disclosure_max=99.9, score=49.9, status="incomplete")
            for record in records
        ),
        site(999, score=None, disclosure=None, disclosure_max=None, status="unreachable", name=SCRIPT),
        released,
    ]
    folder = tmp_path_factory.mktemp("ranking")
    assert scrapy("report", write_lines(folder / "r.jsonl", sites), "-o", folder / "r.html", "--lang", "en").status == 0
    return folder / "r.html"


def cells(row):
    return [" ".join(text.split()) for text in row.locator("td").all_inner_texts()]


def item(tab, section, tag):
    return tab.locator(f"#section-{section} .tree tr", has=tab.get_by_text(tag, exact=True)).first


def printed_pages(tab):
    return [
        " ".join(sheet.get_textpage().get_text_bounded().split())
        for sheet in pypdfium2.PdfDocument(tab.pdf(format="A4"))
    ]


def test_the_report_leads_with_both_figures_and_lists_what_gains_most_first(demo, open_report):
    tab = open_report(demo.folder / "r.html")
    disclosures = [record["disclosure"] for record in read_lines(demo.folder / "r.jsonl")]
    disclosure = round(sum(disclosures) / 14, 1)
    assert (tab.inner_text("#disclosure"), tab.inner_text("#score")) == (str(disclosure), "90.7")
    for part, figure in (("#gaps", float(tab.inner_text("#disclosure-max").split()[-1])), ("#fixes", 90.7)):
        gains = [float(text) for text in tab.locator(f"{part} .gain:not(.nil)").all_inner_texts()]
        assert gains == sorted(gains, reverse=True)
        assert sum(gains) == pytest.approx(100 - figure, abs=0.3)
    assert (
        "Documents · clause 9 of order 1493\nLacking: Collective agreement (its link is dead); Self-evaluation report"
        in tab.inner_text("#gaps")
    )
    assert "not the regulator's" in tab.inner_text(".verdict")


def test_each_item_has_its_state_its_evidence_and_the_clause(demo, open_report):
    tab = open_report(demo.folder / "r.html")
    tab.evaluate("dispatchEvent(new Event('beforeprint'))")
    states = {
        ("common", "fullName"): "marked up",
        ("managers", "post"): "published, not marked up Ректор https://demo.example/sveden/managers/ line 12",
        ("eduStandarts", "eduFedTreb"): "declared absent",
        ("document", "reportEduDocLink"): "not found",
        ("managers", "rucovodstvoFil"): "unknown due only if it applies",
        ("employees", "post"): "marked up present in 50% of rows",
    }
    assert {key: cells(item(tab, *key))[0] for key in states} == states
    assert tab.inner_text("#section-managers > h4 >> nth=0") == "Items · clause 11 of order 1493"


def test_the_top_fix_shows_the_sites_own_rows_and_links_to_their_cards(demo, open_report):
    tab = open_report(demo.folder / "r.html")
    top = tab.locator("#fixes .fix").first
    assert "/sveden/managers/ line\xa011" in top.inner_text()
    assert '<td itemprop="fio">Примерова Анна Ивановна</td>' in top.inner_text()
    assert "[Укажите" not in top.inner_text()
    top.get_by_text("how to mark it up").first.click()
    assert "Put rucovodstvo on each row" in tab.inner_text("#fix-managers-unmarked-data--rucovodstvo")


def test_bars_unfold_their_sections_every_time_and_can_be_seen_worst_first(demo, open_report):
    tab = open_report(demo.folder / "r.html")
    assert not tab.is_visible("#section-common .tree")
    for key in ("Tab", "Tab", "Tab", *["Tab"] * tab.locator("#readiness a, .lead a").count(), "Enter"):
        tab.keyboard.press(key)
    assert tab.is_visible("#section-common .tree")
    tab.click("#section-common > summary")
    assert not tab.is_visible("#section-common .tree")
    tab.click(".bars a >> nth=0")
    assert tab.is_visible("#section-common .tree")

    names = tab.locator(".bars .name")
    in_order = names.all_inner_texts()
    tab.check("#worst-first")
    assert names.all_inner_texts()[:4] == ["Documents", "Basic information", "Teaching staff", "Management"]
    tab.uncheck("#worst-first")
    assert (len(in_order), names.all_inner_texts()) == (14, in_order)


def test_nothing_overflows_a_phone(demo, open_report):
    tab = open_report(demo.folder / "r.html", width=360)
    tab.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert tab.locator(".tree:visible").count() == 14
    assert tab.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_result_of_the_first_release_has_no_disclosure_rather_than_0(tmp_path, open_report):
    assert scrapy("report", RELEASED, "-o", tmp_path / "r.html", "--lang", "en").status == 0
    tab = open_report(tmp_path / "r.html")
    assert (tab.inner_text(".dial >> nth=0").split(), tab.locator("#gaps").count()) == (["–", "not", "measured"], 0)
    assert set(tab.locator(".state").all_text_contents()) == {"not measured"}
    assert "Примерова Анна Ивановна" in tab.text_content("#data-managers-rucovodstvo")


def test_a_fix_leads_to_all_its_places_and_to_thousands_of_rows(large_report, open_report):
    tab = open_report(large_report)
    fix = tab.locator("#fix-employees-value-empty-teachingStaff-post")
    tab.evaluate("id => location.hash = id", fix.get_attribute("id"))
    fix.get_by_text("Остальные места").click()
    lines = re.findall(r"\d+", " ".join(fix.locator(".examples .muted").all_inner_texts()))
    assert ("Мест: 175" in fix.inner_text(), list(map(int, lines))) == (True, list(range(3, 3 + WITHOUT_POST)))

    fix.get_by_text("Посмотреть, как прочитаны эти строки").click()
    data = tab.locator("#data-employees-teachingStaff")
    rows = data.locator("tbody tr")
    assert (rows.count(), cells(rows.first), data.locator("output").inner_text()) == (
        20,
        ["Учитель 0", ""],
        "Показано 20 из 3000.",
    )
    data.locator("input").fill("2999")
    assert (rows.count(), cells(rows.first)) == (1, ["Учитель 2999", "учитель"])
    data.get_by_text("Сбросить отбор").click()
    data.get_by_text("Показать все").click()
    assert rows.count() == TEACHERS


def test_a_russian_report_has_no_internal_english_and_prints_its_folded_pages(large_report, open_report):
    tab = open_report(large_report)
    printed = " ".join(printed_pages(tab))
    assert re.findall("tag-missing|value-empty|university|learned|markup|not_found", printed) == []
    assert "Профиль: вуз" in printed
    assert [n for n in range(12) if f"/more/{n} " not in printed] == []
    assert re.search(r"Вложенные страницы.* \(1\) \S+/licence .*HTTP 404", printed)
    assert "Показано 20 из 3000" in printed


def test_a_sites_text_stays_text(large_report, ranking, open_report):
    tab = open_report(large_report)
    for part in (".values", "blockquote", "#fixes"):
        assert SCRIPT in " ".join(tab.locator(part).all_text_contents()), part
    assert tab.locator("main script, main img, a:not([href^='#']):not([href^='http://127.'])").count() == 0
    assert open_report(ranking).inner_text("#provisional tbody a") == SCRIPT


def test_the_ranking_goes_by_disclosure_and_its_cells_hide_nothing(ranking, open_report):
    tab = open_report(ranking)
    rows = tab.locator("#ranked tbody tr")
    assert (rows.count(), cells(rows.first)[:5]) == (200, ["1", "99.9", "49.9", "0", "99.9* 49.9"])
    assert cells(rows.nth(1))[:3] == ["2", "62", "38"]
    tab.click(".sites .all")
    assert [cells(rows.nth(n))[:5] for n in (-2, -1)] == [
        ["250", "0", "100", "1", "0 100"],
        ["251", "n/m", "100", "0", "n/m 100"],
    ]
    assert cells(tab.locator("#groups tbody tr").first)[:6] == ["Юг", "127", "126", "31.6", "31.2", "0.2"]


def test_the_ranking_keeps_its_sort_search_and_place_over_a_visit_to_a_site(ranking, open_report):
    tab = open_report(ranking)
    names = tab.locator("#ranked tbody th a")
    tab.click("#ranked th:has-text('Disclosure')")
    tab.fill("#search", "юг 17")
    assert names.all_inner_texts() == [f"Школа {number}" for number in (17, 171, 173, 175, 177, 179)]
    tab.fill("#search", "школа")
    tab.click(".sites .more")
    link = names.nth(230)
    link.scroll_into_view_if_needed()
    view = (names.all_text_contents(), link.bounding_box(), "школа")
    for go_back in (tab.go_back, lambda: tab.click("text=Back to the ranking")):
        link.click()
        assert tab.inner_text("h1") == "Школа 230"
        go_back()
        tab.wait_for_url(ranking.as_uri())
        assert (names.all_text_contents(), link.bounding_box(), tab.input_value("#search")) == view


def test_a_search_with_no_match_says_so_and_can_be_cleared(ranking, open_report):
    tab = open_report(ranking)
    tab.fill("#search", "лицей")
    assert "Filtered by “лицей”: 0 of 251. Nothing matches." in tab.inner_text(".filter-note >> nth=0")
    tab.click("text=Clear the filter")
    assert (tab.input_value("#search"), tab.locator("#ranked tbody tr").count()) == ("", 200)


def test_every_fault_can_be_reached_and_leads_to_its_sites(ranking, open_report):
    tab = open_report(ranking)
    names, faults = tab.locator("#ranked tbody th a"), tab.locator(".fault")
    faults.first.click()
    assert names.all_inner_texts() == [f"Школа {number}" for number in (203, 153, 103, 53, 3)]
    assert (faults.count(), tab.inner_text("#commonest output")) == (30, "Shown 30 of 41.")
    tab.click("#commonest .more")
    faults.last.click()
    assert (faults.count(), faults.last.inner_text().split()[-1], names.all_inner_texts()) == (41, "rare9", ["Школа 9"])


def test_on_a4_the_ranking_has_every_column_its_headings_on_each_page_and_its_filter(ranking, open_report):
    tab = open_report(ranking)
    tab.fill("#search", "школа")
    sheets = [sheet for sheet in printed_pages(tab) if ".example" in sheet]
    assert "Filtered by “школа”: 251 of 251." in " ".join(sheets)
    assert (len(sheets) > 2, len(re.findall(r"s\d+\.example", " ".join(sheets)))) == (True, 251)
    headings = [heading.replace(" ", "") for heading in tab.locator("#ranked thead th").all_text_contents()]
    assert len(headings) == 20
    for sheet in sheets:  # Turned text comes out letter by letter.
        assert [heading for heading in headings if heading not in sheet.replace(" ", "")] == []
    tab.emulate_media(media="print")
    tab.set_viewport_size({"width": 718, "height": 1000})  # A4 less its margins.
    assert tab.evaluate("document.documentElement.scrollWidth") <= 718


def test_on_a_phone_the_sites_names_stay_in_view(ranking, open_report):
    tab = open_report(ranking, width=360)
    tab.locator("#ranked thead th").last.scroll_into_view_if_needed()
    name, last = (tab.locator(f"#ranked tbody {cell} >> nth=0").bounding_box() for cell in ("th", ".group"))
    assert 0 <= name["x"] < name["x"] + name["width"] < last["x"] < 360
    assert tab.evaluate("document.documentElement.scrollWidth") <= 360
