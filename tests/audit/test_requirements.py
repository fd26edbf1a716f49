"""What the law asks beyond the tags, and the verdict on readiness."""

from datetime import UTC, date, datetime

import pytest

from eduscrape.audit.checks.freshness import newest_year, year_due
from eduscrape.audit.clauses import requirements
from tests.support.commands import codes, crawl, finding, read_csv, read_lines, scrapy, write_lines
from tests.support.fleet import crawl_fleet
from tests.support.pages import check, page, template, template_site
from tests.support.servers import reply

YEAR = datetime.now(UTC).year
INDEX = '<a href="/sveden/">Сведения об образовательной организации</a>'
SCIENCE, SCHOOLS = '<a href="https://minobrnauki.gov.ru/">Наука</a>', '<a href="//www.edu.gov.ru"><img src="b.png"></a>'
BOTH = ["minobrnauki.gov.ru", "edu.gov.ru"]
LINKS_PAGE = '<a href="/links">Полезные ссылки</a>'
# The home page, other pages, whether «Сведения» is called unlinked, and the ministries that are.
HOMES = {
    "all there": (INDEX + SCIENCE + SCHOOLS, {}, False, []),
    "nothing": ("<a href='/news'>Новости</a>", {}, True, BOTH),
    "by its address alone": ('<a href="/sveden/common"><img src="i.png"></a>' + SCIENCE, {}, False, BOTH[1:]),
    "in a script": ('<script>menu([["Сведения об ОО", "/info.html"]])</script><a href="/n">Новости</a>', {}, False, BOTH),
    "through a counter": (INDEX + SCIENCE + '<a href="/go?to=https%3A%2F%2Fedu.gov.ru%2F">м</a>', {}, False, []),
    "look-alikes": (INDEX + '<a href="https://docs.edu.gov.ru">а</a><a href="//minobrnauki.gov.ru.example">б</a>', {}, False, BOTH),
    "in the first section": (INDEX, {"/sveden/common": page(template("common") + SCIENCE + SCHOOLS)}, False, []),
    "on a page of links": (INDEX + LINKS_PAGE, {"/links": page(SCHOOLS)}, False, BOTH[:1]),
    "maybe on an unread page of links": (INDEX + LINKS_PAGE, {"/links": reply("", 500)}, False, []),
    "one section unread": (INDEX + SCIENCE + SCHOOLS, {"/sveden/inter": reply("", 500)}, False, []),
    "a list of files": ("<h1>Index of /</h1><a href='a/'>a/</a>", {}, False, []),
    "no home page": (None, {}, False, []),
}  # fmt: skip


@pytest.fixture(scope="module")
def homes(serve, tmp_path_factory):
    sites = {
        name: serve(
            template_site() | {"/": page(f"<h1>Вуз</h1><p>{'Мы учим. ' * 9}{home}") if home else reply("", 500)} | more
        )
        for name, (home, more, _, _) in HOMES.items()
    }
    return crawl_fleet(
        tmp_path_factory.mktemp("homes"), {name: site.url for name, site in sites.items()}, links="off"
    ), sites


@pytest.mark.parametrize("name", HOMES)
def test_the_required_links_cite_their_clause_and_cost_nothing(homes, name):
    *_, lacks_index, hosts = HOMES[name]
    record = homes[0][name]["common"]
    found = {finding["code"]: finding for finding in record["findings"]}
    assert ("sveden-not-linked" in found, record["score"]) == (lacks_index, 100)
    assert found.get("ministry-not-linked", {"params": {"hosts": []}})["params"]["hosts"] == hosts
    for code, clause in (("sveden-not-linked", "3 of order 1493"), ("ministry-not-linked", "17 of decree 1802")):
        assert code not in found or (found[code]["points"], clause in found[code]["message"]) == (0, True)


def test_looking_for_them_takes_at_most_one_more_request(homes):
    requests = {name: len(site.seen) for name, site in homes[1].items()}
    assert (requests["nothing"], requests["on a page of links"]) == (requests["all there"], requests["all there"] + 1)


@pytest.mark.parametrize(
    ("body", "unclear"),
    [
        (
            '<h1>Документы</h1><p><a href="a.pdf">Скачать</a> <a href="b.pdf">scan_0012.pdf</a> <a href="c.doc"><img src=i></a>',
            3,
        ),
        ('<p><a href="a.pdf">Устав</a><p><a href="b.pdf">здесь</a>', 1),
        ('<h1>Документы</h1><p itemprop="ustavDocLink"><a href="a.pdf">Файл (PDF, 2 Мб)</a>', 1),
        ('<p>Устав школы: <a href="a.pdf">скачать</a>', 0),
        ('<h3>Устав</h3><p><a href="1.jpg">стр. 1</a><p><a href="2.jpg">стр. 2</a>', 0),
        ('<table><tr><td>Устав<td><a href="a.pdf">Открыть</a></table>', 0),
        ('<div><a href="a.pdf"><img src=i></a><p>Устав школы</p></div><div><a href="b.pdf">Лицензия</a></div>', 0),
        ('<p><a href="a.pdf" title="Устав">PDF</a> <a href="a.pdf.sig">ЭЦП</a>', 0),
        ('<p><a href="a.pdf">ustav.pdf</a><p><a href="/more">Подробнее</a><footer><a href="f.pdf">PDF</a></footer>', 0),
    ],
)
def test_a_link_to_a_file_must_be_explained_on_it_or_beside_it(body, unclear):
    found = [f for f in check("document", body)["findings"] if f["code"] == "link-text-unclear"]
    assert [(f["count"], f["points"], "4 of order 1493" in f["message"]) for f in found] == [(unclear, 0, True)] * bool(
        unclear
    )


@pytest.mark.parametrize(
    ("body", "tags"),
    [
        ('<h1>Структура</h1><img src="scheme.png">', ["structOrgUprav"]),
        ('<h1>Структура</h1><img src="logo.png"><img src="i.png" width="32">', None),
        ('<h1>Структура</h1><iframe src="/scheme"></iframe>', None),
        (f'<img src="scheme.png">{template("struct")}', None),
    ],
)
def test_information_that_is_only_a_picture(body, tags):
    found = [f for f in check("struct", body)["findings"] if f["code"] == "picture-only"]
    assert [(f["params"]["tags"], f["examples"][0]["snippet"]) for f in found] == [
        (tags, '<img src="scheme.png">')
    ] * bool(tags)


@pytest.mark.parametrize(
    ("text", "year"),
    [
        ("План ФХД на 2023 год и плановый период 2024 и 2025 годов", 2023),
        ("Отчёт за 2023-2024 учебный год", 2024),
        ("Отчёт за 2023/24 уч. год", 2024),
        ("ПФХД от 29.12.2017, приказ № 2044", 2017),
        ("План (120245 байт)", None),
    ],
)
def test_the_year_of_a_title(text, year):
    assert newest_year(text) == year


def test_last_years_report_is_due_after_20_april():
    rule = requirements("freshness")["reportEduDocLink"]
    assert [year_due(rule, date(2026, 4, day)) for day in (20, 21)] == [2024, 2025]


def plans(*years):
    return "".join(
        f'<p><a href="{n}.pdf">План финансово-хозяйственной деятельности {year}</a>' for n, year in enumerate(years)
    )


@pytest.mark.parametrize(
    ("section", "body", "stale"),
    [
        ("budget", template("budget", finYear=YEAR - 3), {"finYear": YEAR - 3}),
        ("budget", template("budget", finYear=YEAR - 3) + template("budget"), {}),
        ("budget", plans(YEAR - 4, YEAR - 2), {"finPlanDocLink": YEAR - 2}),
        ("budget", plans(YEAR - 4, YEAR), {}),
        ("budget", plans(YEAR - 4, "(действующий)"), {}),
        ("document", f'<a href="o.pdf">Отчёт о самообследовании за {YEAR - 3} год</a>', {"reportEduDocLink": YEAR - 3}),
        (
            "document",
            f'<a href="o.pdf">Отчёт о самообследовании за {YEAR - 1} год</a><p><a href="u.pdf">Устав 2001</a>',
            {},
        ),
    ],
)
def test_only_the_newest_year_can_be_out_of_date(section, body, stale):
    found = [f for f in check(section, body)["findings"] if f["code"] == "out-of-date"]
    assert {f["tag"]: f["params"]["year"] for f in found} == stale
    assert all(f["points"] == 0 and "of order 1493" in f["message"] for f in found)


def test_a_score_of_100_does_not_hide_what_stands_in_the_way(serve, tmp_path, open_report):
    pages = template_site(finYear=2019) | {"/": page("<h1>Вуз</h1><a href='/news'>Новости</a>")}
    pages["/sveden/inter.html"] = pages.pop("/sveden/inter")
    feeds = ("-O", tmp_path / "r.html", "-O", tmp_path / "r.jsonl", "-O", f"{tmp_path}/s.csv:summary")
    run = crawl(*feeds, site=serve(pages).url, links="site", lang="en")
    [row] = read_csv(tmp_path / "s.csv")
    assert (row["score"], row["readiness"]) == ("100", "not_ready")
    tab = open_report(tmp_path / "r.html")
    assert tab.locator("main > :first-child h2").inner_text() == "Not ready for an inspection."
    reasons = tab.locator("#readiness li").all_inner_texts()
    words = [
        "do not open",
        "out of date",
        "standard addresses: International",
        "no link to «Сведения",
        "ministries",
        "was not found",
    ]
    assert [word in reason for word, reason in zip(words, reasons, strict=True)] == [True] * 6
    assert " ".join(["Not ready for an inspection.", *(f"- {r}" for r in reasons)]) in " ".join(run.out.split())
    tab.locator("#readiness a").nth(1).click()
    assert "Publish the one for" in tab.locator(".fix:target").inner_text()
    budget = next(record for record in read_lines(tmp_path / "r.jsonl") if record["section"] == "budget")
    assert (finding(budget, "out-of-date")["params"]["year"], "link-broken" in codes(budget)) == (2019, True)


def test_ready_is_said_only_of_a_site_that_was_checked_whole(homes, tmp_path):
    def verdict(records):
        return " ".join(scrapy("report", write_lines(tmp_path / "r.jsonl", records), "--lang", "en").out.split())

    records = list(homes[0]["all there"].values())
    assert "stands in the way of an inspection. Not checked: whether the documents open" in verdict(records)
    earlier_release = [{name: value for name, value in r.items() if name != "site_checked"} for r in records]
    assert "cannot be judged. Not checked: the site as a whole" in verdict(earlier_release)
    assert "cannot be judged. Not checked: the pages" in verdict(homes[0]["one section unread"].values())
