"""In these tests 127.1.x.x plays the internet, and the rest of loopback a private network."""

import pytest

from eduscrape.crawling.sites.site import parse_site
from eduscrape.files.urls import readable_url
from tests.support.commands import counts, crawl, environment, outcomes
from tests.support.fleet import crawl_fleet
from tests.support.pages import add_ref, page, staff
from tests.support.servers import redirect

AT, ONE = "/sveden/employees", page(staff("А"))


@pytest.mark.parametrize(
    ("given", "site_id", "bases"),
    [
        ("Uni.Example", "uni.example", ["https://uni.example", "http://uni.example"]),
        ("http://www.uni.example:8080/sveden/common", "uni.example:8080", ["http://www.uni.example:8080"]),
        ("https://host.example/School/5/index.php", "host.example/School/5", ["https://host.example/School/5"]),
        ("https://Школа.рф/", "школа.рф", ["https://xn--80atdl2c.xn--p1ai"]),
        ("https://xn--80atdl2c.xn--p1ai:443/sveden.html", "школа.рф", ["https://xn--80atdl2c.xn--p1ai:443"]),
    ],
)
def test_a_site_has_one_identity_however_it_is_written(given, site_id, bases):
    site = parse_site(given)
    assert (site.id, list(site.bases)) == (site_id, bases)


def test_nothing_outside_the_scope_is_fetched(serve, tmp_path):
    secret = tmp_path / "secret.html"
    secret.write_text(ONE, "utf-8")
    foreign, private = serve(otherwise=ONE, host="127.1.0.2"), serve(otherwise=ONE, host="127.0.0.3")
    site, allowed = serve(host="127.1.0.1"), serve(otherwise=ONE, host="127.1.0.3")
    refused = [
        secret.as_uri(),
        f"file://uni.test{secret.as_posix()}",
        "data:text/html,<p itemprop=fio>",
        f"http://other.test:{foreign.port}/",
        f"http://notuni.test:{foreign.port}/",
        private.url,
        f"http://intranet.uni.test:{private.port}/",
    ]
    inside = [f"http://{host}:{allowed.port}/{host}" for host in ("www.uni.test", "it.uni.test", "partner.test")]
    site.routes |= {f"/go{number}": redirect(url) for number, url in enumerate(refused)}
    site.routes[AT] = page(add_ref(*refused, *(f"/go{number}" for number in range(len(refused))), *inside))
    site.routes["/robots.txt"] = redirect(f"{private.url}/robots.txt")
    (tmp_path / "p.yaml").write_text("hosts: [partner.test]")
    hosts = {
        "uni.test": "127.1.0.1",
        "other.test": "127.1.0.2",
        "notuni.test": "127.1.0.2",
        "intranet.uni.test": "127.0.0.3",
    }
    hosts |= dict.fromkeys(("www.uni.test", "it.uni.test", "partner.test"), "127.1.0.3")

    record = crawl(
        site=f"http://uni.test:{site.port}", sections="employees", profile=tmp_path / "p.yaml", env=environment(hosts)
    ).record
    assert outcomes(record) == ["ok", *["offsite"] * 14, "ok", "ok", "ok"]
    assert (counts(record)["teachingStaff"], record["score"]) == (3, 18.2)
    assert foreign.seen == private.seen == []


def test_a_site_may_move_to_a_public_host_but_not_to_a_private_one(serve, tmp_path):
    new, private = serve({AT: ONE}, host="127.1.0.2"), serve({AT: ONE}, host="127.0.0.3")
    moved = {
        name: serve({"/": redirect(f"http://{name}.test:{to.port}/")}).url
        for name, to in (("new", new), ("private", private))
    }
    odd = serve({AT: ONE})
    urls = moved | {
        "underscore": f"http://my_school.test:{odd.port}",
        "cyrillic": f"школа.рф:{odd.port}",
        "unknown": "nowhere.test",
    }
    hosts = {
        "new.test": "127.1.0.2",
        "private.test": "127.0.0.3",
        "my_school.test": "127.0.0.1",
        "xn--80atdl2c.xn--p1ai": "127.0.0.1",
    }
    results = crawl_fleet(tmp_path, urls, sections="employees", env=environment(hosts))
    assert {name: outcomes(site["employees"]) for name, site in results.items()} == {
        "new": ["ok"], "private": ["offsite"], "underscore": ["ok"], "cyrillic": ["ok"], "unknown": ["dns"],
    }  # fmt: skip
    assert private.seen == []


def test_a_folder_site_reads_nothing_outside_its_folder(tmp_path):
    (tmp_path / "secret.html").write_text(ONE, "utf-8")
    sections = tmp_path / "build" / "sveden"
    sections.mkdir(parents=True)
    (sections / "ещё.html").write_text(ONE, "utf-8")
    escapes = [
        "../../secret.html",
        "/%2e%2e/secret.html",
        "/..%2fsecret.html",
        "/..%5csecret.html",
        (tmp_path / "secret.html").as_uri(),
    ]
    try:
        (sections / "link.html").symlink_to(tmp_path / "secret.html")
        escapes.append("link.html")
    except OSError:  # Windows lets few users make links.
        pass
    (sections / "employees.html").write_text(page(add_ref("ещё.html", *escapes)), "utf-8")
    record = crawl(site=tmp_path / "build", sections="employees").record
    assert (counts(record)["teachingStaff"], outcomes(record).count("ok")) == (1, 2)


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("https://xn--80atdl2c.xn--p1ai:8443/%D1%8F/xn--p1ai", "https://школа.рф:8443/я/xn--p1ai"),
        ("www.xn--80atdl2c.xn--p1ai", "www.школа.рф"),
        ("https://xn--0.example/", "https://xn--0.example/"),
    ],
)
def test_a_person_is_shown_a_host_in_its_own_letters(url, shown):
    assert readable_url(url) == shown
