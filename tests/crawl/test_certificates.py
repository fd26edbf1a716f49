import pytest

from tests.support.certificates import self_signed
from tests.support.commands import environment, outcomes
from tests.support.fleet import crawl_fleet
from tests.support.pages import page, staff

ROUTES = {"/sveden/employees": page(staff("А"))}


@pytest.fixture
def sites(serve, tmp_path):
    lifetimes = {"national": 10, "stranger": 10, "expired": -1}
    secure = {
        name: serve(ROUTES, certificate=self_signed(tmp_path / f"{name}.pem", days)).id
        for name, days in lifetimes.items()
    }
    return secure | {"plain": serve(ROUTES).id}


def test_by_default_any_certificate_is_read_and_broken_https_falls_back_to_http(sites, tmp_path):
    results = crawl_fleet(tmp_path, sites, sections="employees")
    assert {name: (site["employees"]["status"], site["employees"]["site"][:5]) for name, site in results.items()} == {
        **dict.fromkeys(("national", "stranger", "expired"), ("checked", "https")),
        "plain": ("checked", "http:"),
    }


def test_a_certificate_that_does_not_verify_is_reported_once_for_the_site(sites, tmp_path):
    env = environment(SSL_CERT_FILE=str(tmp_path / "national.pem"))
    results = crawl_fleet(tmp_path, sites, sections="common,employees", env=env)
    causes = {
        name: [
            f["params"]["variant"]
            for r in site.values()
            for f in r["findings"]
            if f["code"] == "certificate-unverified"
        ]
        for name, site in results.items()
    }
    assert causes == {"national": [], "stranger": ["untrusted"], "expired": ["expired"], "plain": []}


def test_verification_trusts_only_the_given_ca_and_never_falls_back(sites, tmp_path):
    trusted = tmp_path / "ca.pem"
    trusted.write_bytes((tmp_path / "national.pem").read_bytes() + (tmp_path / "expired.pem").read_bytes())
    env = environment(SSL_CERT_FILE=str(trusted))
    results = crawl_fleet(
        tmp_path, sites, sections="employees", settings={"DOWNLOAD_VERIFY_CERTIFICATES": True}, env=env
    )
    assert {name: outcomes(site["employees"]) for name, site in results.items()} == {
        name: ["ok" if name == "national" else "tls"] for name in sites
    }
