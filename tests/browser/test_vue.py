"""A real Vue build, read through the real command."""

import pytest

from tests.support.commands import codes, crawl, finding, outcomes, scrapy, write_lines
from tests.support.drawn_sites import NAMES, draw, names_in, needs_chromium, vue_folder, with_fallback

pytestmark = needs_chromium
SECTIONS = "common,document,employees,vacant"


@pytest.fixture(scope="module")
def school(serve, tmp_path_factory):
    counter = serve()
    folder = vue_folder(tmp_path_factory.mktemp("vue") / "site", counter=counter.url)
    site = serve(folder=folder, otherwise=with_fallback(folder))
    site.counter, site.run = counter, draw(site.url, SECTIONS, lang="en", links="off")
    site.paths_of_run = site.paths
    return site


def test_what_is_drawn_gives_the_records_and_disclosure(school):
    common, document, employees, _ = school.run.records
    assert names_in(employees) == NAMES
    fields = {name: text for row in common["records"] for name, text in row["fields"].items() if text}
    assert (fields["regDate"], fields["telephone"]) == ("01.09.1990", "+7 (000) 000-00-00")
    assert document["records"][0]["links"]["ustavDocLink"] == [f"{school.url}/files/charter.pdf"]
    assert all(record["disclosure"] > 0 for record in (common, document, employees))
    evidence = [item["evidence"] for record in school.run.records for item in record["checklist"] if "evidence" in item]
    assert {one["line"] for one in evidence} == {None}


def test_the_score_is_that_of_the_html_as_sent(school):
    for record in school.run.records[:3]:
        assert (record["status"], record["score"], record["tags"], record["fixable"]) == ("checked", 0, [], 0)
        assert outcomes(record) == [page["outcome"] for page in record["drawn_pages"]] == ["ok"]
        assert "The score is that of the HTML as it was sent" in finding(record, "script-drawn")["message"]
        assert "unmarked-data" not in codes(record)


def test_a_drawn_menu_is_followed_and_a_drawn_error_is_believed(school):
    sections = school.run.sections
    assert [record["pages"][0]["via"] for record in school.run.records[:3]] == ["standard", "menu", "standard"]
    assert (sections["document"]["url"], sections["vacant"]["status"]) == (f"{school.url}/about/papers", "missing")


def test_the_other_server_gets_no_connection(school):
    assert school.counter.connections == 0
    assert finding(school.run.sections["common"], "drawn-in-part")["params"]["link"].startswith(school.counter.url)


def test_each_script_is_downloaded_once(school):
    assets = [path for path in school.paths_of_run if path.startswith("/assets/")]
    assert len(assets) == len(set(assets)) == 3


def test_without_the_browser_it_is_unreachable_and_that_is_no_regression(school, tmp_path):
    plain = crawl(site=school.url, sections=SECTIONS, profile="school")
    assert {(record["status"], *outcomes(record)) for record in plain.records} == {("unreachable", "script_drawn")}
    files = write_lines(tmp_path / "a.jsonl", school.run.records), write_lines(tmp_path / "b.jsonl", plain.records)
    for pair in (files, files[::-1]):
        assert scrapy("diff", *pair, "--fail-on-regression").status == 0


@pytest.mark.parametrize("history", ["hash", "web", "memory"])
def test_views_that_the_server_does_not_know_are_reached(tmp_path, history):
    """A folder answers 404 for them, so they are reached by a fragment, or by pressing links and buttons."""
    record = draw(vue_folder(tmp_path / "site", history)).record
    assert (record["status"], record["score"], record["pages"][0]["via"]) == ("checked", 0, "menu")
    assert names_in(record) == NAMES
