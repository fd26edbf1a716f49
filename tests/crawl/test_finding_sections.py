import pytest

from tests.support.commands import codes, counts, crawl, finding
from tests.support.fleet import crawl_fleet
from tests.support.pages import REQUIRED_LINKS, page, template, template_site
from tests.support.servers import redirect, reply

GOOD = page(template("eduStandarts"))
MENU = '<a href="{}">Образовательные стандарты</a>'
# name: (routes, the path that must be found, how)
SITES = {
    "bare": ({"/sveden/eduStandarts": GOOD, "/sveden/eduStandarts.html": GOOD}, "/sveden/eduStandarts", "standard"),
    "slash": ({"/sveden/eduStandarts/": GOOD}, "/sveden/eduStandarts/", "standard"),
    "redirected": ({"/sveden/eduStandarts": redirect("/x"), "/x": GOOD}, "/x", "standard"),
    "html": (
        {"/sveden/eduStandarts.html": GOOD, "/sveden/edustandarts": GOOD},
        "/sveden/eduStandarts.html",
        "fallback",
    ),
    "lower": (
        {"/sveden/edustandarts/": GOOD, "/sveden/eduStandarts": reply("", 403)},
        "/sveden/edustandarts/",
        "fallback",
    ),
    "home menu": ({"/": MENU.format("x"), "/x": GOOD}, "/x", "menu"),
    "second menu": ({"/": '<a href="/i/">Сведения об ОО</a>', "/i/": MENU.format("x"), "/i/x": GOOD}, "/i/x", "menu"),
    "best first": (
        {"/": '<a href="/y">ФГОС</a>' + MENU.format("/gone") + MENU.format("/x"), "/x": GOOD, "/y": GOOD},
        "/x",
        "menu",
    ),
}


@pytest.fixture(scope="module")
def results(serve, tmp_path_factory):
    urls = {name: serve(routes).url for name, (routes, _, _) in SITES.items()}
    return crawl_fleet(tmp_path_factory.mktemp("found"), urls, sections="eduStandarts", links="off")


@pytest.mark.parametrize("name", SITES)
def test_the_first_address_that_exists_is_the_section(results, name):
    record, (_, path, via) = results[name]["eduStandarts"], SITES[name]
    assert (record["url"], record["pages"][0]["via"], record["score"]) == (record["site"] + path, via, 100)
    assert codes(record) == ([] if via == "standard" else ["nonstandard-address"])


def test_a_site_under_a_path_is_sought_there_even_from_a_pasted_address(serve):
    site = serve(
        {"/school/5" + path: html for path, html in template_site("school").items()}
        | {"/school/5/": "<p>Школа" + REQUIRED_LINKS.replace("/sveden/", "sveden/")}
    )
    run = crawl(site=f"{site.url}/school/5/sveden/common/?a=1", profile="school", links="off")
    assert {(record["site_id"], record["score"], len(record["findings"])) for record in run.records} == {
        (f"{site.id}/school/5", 100, 0)
    }
    assert len(run.records) == 14


def test_a_section_that_does_not_apply_is_not_fetched(serve, tmp_path):
    (tmp_path / "p.yaml").write_text("conditions: {uses_standards: false}")
    site = serve()
    record = crawl(site=site.url, sections="eduStandarts", profile=tmp_path / "p.yaml").record
    assert (record["status"], record["score"], record["findings"]) == ("not_applicable", None, [])
    assert not any("sveden" in path for path in site.paths)


def test_the_demo_has_every_section_and_its_deliberate_faults():
    run = crawl(site="demo", links="site")
    assert [record["status"] for record in run.records] == ["checked"] * 14
    assert {code for record in run.records for code in codes(record)} - {"out-of-date"} == {  # The demo ages.
        *("misspelt-tag", "value-invalid", "many-records-in-one-parent", "commented-out", "link-broken", "no-markup"),
        *("unmarked-data", "field-missing", "value-empty", "obsolete-tag", "hidden-markup", "page-not-addref"),
        "nonstandard-address",
    }
    assert counts(run.sections["vacant"])["vacant"] == 3
    assert finding(run.sections["document"], "link-broken")["tag"] == "localActCollec"


def test_a_page_that_reads_like_the_home_page_is_real_if_the_site_has_a_true_404(serve):
    script = "<script>document.write('<p itemprop=grant>нет</p>')</script>"
    record = crawl(site=serve({"/": page(""), "/sveden/grants": page(script)}).url, sections="grants").record
    assert (record["status"], "script-markup" in codes(record)) == ("checked", True)


def test_other_spellings_are_tried_unless_a_menu_leads_there_and_the_site_has_no_standard_addresses(serve):
    menu = '<a href="/a.html">Основные сведения</a><a href="/b.html">Документы</a><a href="/c.html">Образование</a>'
    own_pages = {"/": page(menu), "/a.html": page("<h1>Основные сведения</h1>"), "/b.html": page("<h1>Документы</h1>")}
    by_menu = serve(own_pages)
    mixed = serve(
        own_pages | {"/sveden/common.html": own_pages["/a.html"], "/sveden/document.html": own_pages["/b.html"]}
    )
    assert crawl(site=by_menu.url, sections="document,grants").sections["document"]["url"] == f"{by_menu.url}/b.html"
    assert [path for path in by_menu.paths if "document" in path] == ["/sveden/document"]
    assert [path for path in by_menu.paths if "grants" in path] == [
        "/sveden/grants",
        "/sveden/grants/",
        "/sveden/grants.html",
    ]
    assert crawl(site=mixed.url, sections="document").record["url"] == f"{mixed.url}/sveden/document.html"
