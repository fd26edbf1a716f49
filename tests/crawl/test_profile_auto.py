import pytest

from eduscrape.crawling.sites.profile_names import profile_implied_by
from tests.support.commands import crawl, write_lines


@pytest.mark.parametrize(
    ("name", "profile"),
    [
        ("МБОУ «СОШ № 5»", "school"),
        ("Школа «Росток»", "school"),
        ("Лицей при университете", "school"),
        ("«Академия детства» — частный детский сад", "kindergarten"),
        ("МАДОУ № 3", "kindergarten"),
        ("ГБПОУ «Аграрный техникум»", "college"),
        ("Профессиональный лицей № 1", "college"),
        ("Автошкола «Руль»", "training"),
        ("АНО ДПО «Институт охраны труда»", "training"),
        ("Детская школа искусств", "training"),
        ("Высшая школа примеров", "university"),
        ("Институт примеров", "university"),
        ("Главная", None),
    ],
)
def test_a_name_implies_a_profile(name, profile):
    assert profile_implied_by([name]) == profile


@pytest.fixture(scope="module")
def sites(serve, tmp_path_factory):
    school = "<title>Главная</title><a href=/c>Главная</a> <a href=/c>Колледж</a><h1>Гимназия № 1</h1>"
    homes = [school, school, school, "<title>Автошкола «Руль»</title><p>Учим водить", "<p>Добро пожаловать"]
    servers = [serve({"/": home, "/sveden/common": "<h1>Основные сведения</h1>"}) for home in homes]
    rest = ["Детский сад № 2;", "Детский сад № 2;college", ";", ";", ";"]
    path = tmp_path_factory.mktemp("auto") / "sites.csv"
    path.write_text(
        "site;name;profile\n" + "".join(f"{s.url};{r}\n" for s, r in zip(servers, rest, strict=True)), "utf-8"
    )
    return path, servers


def in_order(run, servers):
    by_id = {record["site_id"]: record for record in run.records}
    return [by_id[server.id] for server in servers]


def test_auto_goes_by_the_list_and_then_the_site_and_can_be_resumed(sites, tmp_path):
    path, servers = sites
    first = in_order(crawl(sites=path, profile="auto", sections="common"), servers)
    assert [record["profile"] for record in first] == ["kindergarten", "college", "school", "training", "university"]
    assert ["profile_unknown" in record for record in first] == [False] * 4 + [True]
    again = crawl(sites=path, profile="auto", sections="common", resume=write_lines(tmp_path / "r.jsonl", first))
    assert in_order(again, servers) == first


def test_a_run_is_resumed_with_its_own_profiles_unless_another_is_named(sites, tmp_path):
    path, servers = sites
    records = in_order(crawl(sites=path, sections="common", profile="university"), servers)
    assert [record["profile"] for record in records] == ["university", "college", *["university"] * 3]
    earlier = write_lines(tmp_path / "r.jsonl", records)
    assert in_order(crawl(sites=path, sections="common", resume=earlier), servers)[2] == records[2]
    again = crawl(sites=path, sections="common", profile="school", resume=earlier)
    assert in_order(again, servers)[2]["profile"] == "school"
