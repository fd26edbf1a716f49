"""Saved pages of real institutions, served on loopback."""

import json

import pytest

from eduscrape.catalogue.loading import DEFAULT_CATALOGUE
from eduscrape.crawling.fetching.page_check import Expected, check_page, outline_if_in_doubt
from eduscrape.markup import read_page
from eduscrape.results.teachers import people_in
from tests.support.commands import counts, crawl, outcomes
from tests.support.fleet import crawl_fleet

COUNTED = [
    ("dgu-2026", "10.0.0"), ("dgu-2026", "9.0.0"), ("avtodom", "10.0.0"), ("bolgar", "10.0.0"), ("bolgar", "4.4.0"),
    ("stankin", "10.0.0"), ("stankin", "4.4.0"), ("spbgasu-2019", "4.4.0"), ("vikon-2018", "4.4.0"),
]  # fmt: skip
MARKED = list(dict.fromkeys(name for name, _ in COUNTED))
BY_MENU = {
    "pu11": "common:common struct:struct document:document education:education eduStandarts:eduStandarts "
    "managers:employees employees:employees objects:objects",
    "kigi": "common:osnsved document:dokumenty education:obrazovanie eduStandarts:obrazovatelnye-standarty "
    "employees:Ped objects:mto paid_edu:platnye-uslugi budget:fkhd",
    "neposeda": "struct:strukturaorgup document:documents education:obrazovanie eduStandarts:standarts "
    "managers:pedsostav employees:pedsostav objects:mattehob paid_edu:platnobrazuslugi vacant:vakant inter:msotrud "
    "catering:orgpitan",
}


@pytest.fixture(scope="module")
def expected(corpus):
    return json.loads((corpus / "expected-counts.json").read_text("utf-8"))


@pytest.fixture(scope="module")
def marked_sites(corpus, serve, tmp_path_factory):
    """One crawl of them all, with the default catalogue."""
    return crawl_fleet(tmp_path_factory.mktemp("marked"), {name: serve(folder=corpus / name).url for name in MARKED})


def test_every_expected_count_is_tested(expected):
    assert {(site, version) for site in expected for version in expected[site]} == set(COUNTED)


@pytest.mark.parametrize(("name", "version"), COUNTED)
def test_the_counts_are_exact(corpus, expected, serve, request, name, version):
    if version == DEFAULT_CATALOGUE:
        sections = request.getfixturevalue("marked_sites")[name]
    else:
        run = crawl(site=serve(folder=corpus / name).url, catalogue=version)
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
    assert len(findings) <= 500
    assert sum(finding["severity"] == "error" for finding in findings) >= 288  # Fewer findings must not hide an error.


@pytest.mark.parametrize("name", BY_MENU)
def test_sections_are_found_by_their_menu_text(corpus, serve, name):
    site = serve(folder=corpus / name)
    records = crawl(site=site.url).records
    found = [
        f"{r['section']}:{r['url'].removeprefix(f'{site.url}/').removesuffix('.html')}" for r in records if r["url"]
    ]
    assert found == BY_MENU[name].split()
    assert {record["status"] for record in records} == {"checked", "missing"}


def test_no_real_page_is_taken_for_an_error_page(corpus):
    verdicts = {}
    for path in corpus.rglob("*.html"):
        if html := path.read_bytes():
            page = read_page(html, f"https://uni.example/{path.relative_to(corpus)}")
            verdicts[path] = check_page(page, html, outline_if_in_doubt(page, html, Expected()), Expected())
    assert len(verdicts) > 300
    assert {path: verdict for path, verdict in verdicts.items() if verdict != "ok"} == {}


def test_a_universitys_teachers_are_counted_once_each(marked_sites):
    people = people_in(marked_sites["dgu-2026"]["employees"]["records"])
    assert len(people) == pytest.approx(1085, rel=0.03)
    assert sum(bool(person.has_degree) for person in people) == pytest.approx(707, rel=0.03)
