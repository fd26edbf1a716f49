"""Saved pages of real institutions, served on loopback."""

import json

import pytest

from eduscrape.catalogue.loading import DEFAULT_CATALOGUE
from eduscrape.crawling.fetching.evidence import Expected
from eduscrape.crawling.fetching.page_check import check_page, outline_if_in_doubt
from eduscrape.files.decoding import decode
from eduscrape.layout.html.page_source import PageSource
from eduscrape.markup import read_page
from eduscrape.results.teachers import people_in
from tests.support.commands import counts, crawl, outcomes
from tests.support.fleet import crawl_fleet
from tests.support.pages import reasons

COUNTED = [
    ("dgu-2026", "10.0.0"), ("dgu-2026", "9.0.0"), ("avtodom", "10.0.0"), ("bolgar", "10.0.0"), ("bolgar", "4.4.0"),
    ("stankin", "10.0.0"), ("stankin", "4.4.0"), ("spbgasu-2019", "4.4.0"), ("vikon-2018", "4.4.0"),
]  # fmt: skip
MARKED = list(dict.fromkeys(name for name, _ in COUNTED))


@pytest.fixture(scope="module")
def expected(corpus):
    return json.loads((corpus / "expected-counts.json").read_text("utf-8"))


@pytest.fixture(scope="module")
def checked(corpus, serve, tmp_path_factory):
    """The server and the records of every saved site, checked with no arguments. The list names the marked ones' profile."""
    servers = {site.name: serve(folder=site) for site in sorted(corpus.iterdir()) if site.is_dir()}
    addresses = {name: server.url for name, server in servers.items()}
    profiles = dict.fromkeys(MARKED, "university")
    return servers, crawl_fleet(tmp_path_factory.mktemp("default"), addresses, profiles)


@pytest.fixture(scope="module")
def marked_sites(checked):
    return {name: checked[1][name] for name in MARKED}


def test_every_expected_count_is_tested(expected):
    assert {(site, version) for site in expected for version in expected[site]} == set(COUNTED)


@pytest.mark.parametrize(("name", "version"), COUNTED)
def test_the_counts_are_exact(corpus, expected, serve, request, name, version):
    if version == DEFAULT_CATALOGUE:
        sections = request.getfixturevalue("marked_sites")[name]
    else:
        run = crawl(site=serve(folder=corpus / name).url, catalogue=version, profile="university", links="off")
        assert run.status == 0
        sections = run.sections
    for section, wanted in expected[name][version].items():
        record = sections[section]
        found = {
            "pages": outcomes(record).count("ok"),
            "dead_pages": outcomes(record).count("not_found"),
            "tags": counts(record),
        }
        assert found == wanted, section
        assert record["status"] == "incomplete" or not wanted["dead_pages"]
        assert record["score"] + sum(finding["points"] for finding in record["findings"]) == pytest.approx(
            100, abs=0.15
        )


def test_the_marked_sites_give_at_most_500_findings(marked_sites):
    findings = [finding for site in marked_sites.values() for record in site.values() for finding in record["findings"]]
    # The sites were saved without their documents.
    findings = [finding for finding in findings if finding["code"] not in ("link-broken", "link-unchecked")]
    assert len(findings) <= 500
    assert sum(finding["severity"] == "error" for finding in findings) >= 288  # Fewer findings must not hide an error.


def test_no_real_page_is_taken_for_an_error_page(corpus):
    verdicts = {}
    for path in corpus.rglob("*.html"):
        if html := path.read_bytes():
            page = read_page(html, f"https://uni.example/{path.relative_to(corpus)}")
            source = PageSource(decode(html), page.url)
            outline = outline_if_in_doubt(page, source, Expected())
            verdicts[path] = check_page(page, source.decoded.utf_8, outline, Expected())
    assert len(verdicts) > 300
    assert {path: verdict for path, verdict in verdicts.items() if verdict != "ok"} == {}


def test_a_universitys_teachers_are_counted_once_each(marked_sites):
    people = people_in(marked_sites["dgu-2026"]["employees"]["records"])
    assert len(people) == pytest.approx(1085, rel=0.03)
    assert sum(bool(person.has_degree) for person in people) == pytest.approx(707, rel=0.03)


def test_every_site_is_checked_by_default_and_its_links_take_at_most_60_requests(checked):
    servers, results = checked
    assert {len(site) for site in results.values()} == {14}
    assert {record["status"] for site in results.values() for record in site.values()} <= {
        "checked",
        "incomplete",
        "missing",
    }
    asked = [sum("Range" in request.headers for request in server.seen) for server in servers.values()]
    assert 0 < max(asked) <= 60


def test_real_sites_get_their_profiles_and_their_reasons(checked):
    _, results = checked
    assert [results[name]["common"]["profile"] for name in ("pulya", "neposeda", "tspk")] == [
        "training",
        "kindergarten",
        "college",
    ]
    for name in ("spbgasu-2019", "stankin"):
        head = results[name]["managers"]["checklist"][0]
        assert (head["reason"], "employees" in head["evidence"]["url"]) == ("elsewhere", True)
    staff = results["neposeda"]["employees"]
    assert (staff["disclosure"], staff["disclosure_max"]) == (37.5, 37.5)


def test_rooms_that_are_described_only_in_a_file_give_a_range(corpus):
    record = crawl(site=corpus / "neposeda", sections="objects", links="off").record
    assert record["disclosure"] < 50 < record["disclosure_max"]
    assert reasons(record)["purposeCab"] == "file"
