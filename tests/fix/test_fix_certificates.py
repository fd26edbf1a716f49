"""What ``fix`` writes gets published, so it takes pages only from a server whose certificate verifies."""

import pytest

from tests.support.certificates import self_signed
from tests.support.commands import environment, scrapy
from tests.support.pages import page

ROUTES = {"/sveden/common": page("<h1>Основные сведения</h1><p>Телефон: 8 (000) 000-00-01</p>")}


def fix(address, folder, *words, **variables):
    env = environment(hosts={"school.example": "127.0.0.1"}, **variables)
    options = ("--sections", "common", "--lang", "en", "-s", "DOWNLOAD_DELAY=0", *words)
    return scrapy("fix", address, "-o", folder / "fixed", *options, env=env, cwd=folder, module="eduscrape")


@pytest.mark.parametrize(
    ("days_left", "issued_for", "is_trusted", "advice"),
    [
        (10, "school.example", False, "SSL_CERT_FILE="),
        (-1, "school.example", True, "has expired"),
        (40, "school.example", True, "not valid yet"),
        (10, "hosting.example", True, "another name"),
    ],
)
def test_a_certificate_that_does_not_verify_is_refused(serve, tmp_path, days_left, issued_for, is_trusted, advice):
    certificate = self_signed(tmp_path / "site.pem", days_left, issued_for)
    site = serve(ROUTES, certificate=certificate)
    trust = {"SSL_CERT_FILE": str(certificate)} if is_trusted else {}
    run = fix(f"school.example:{site.port}", tmp_path, **trust)
    assert (run.status, run.err.count("\n"), (tmp_path / "fixed").exists()) == (1, 1, False)
    assert "certificate of school.example" in run.err
    assert advice in run.err
    assert "/sveden/common" not in site.paths


@pytest.mark.parametrize("host", ["school.example", None])
def test_a_site_is_fixed_once_its_authority_is_trusted(serve, tmp_path, host):
    certificate = self_signed(tmp_path / "site.pem", 10, host)
    site = serve(ROUTES, certificate=certificate)
    run = fix(f"https://{host or '127.0.0.1'}:{site.port}", tmp_path, SSL_CERT_FILE=str(certificate))
    assert run.status == 0
    assert "telephone" in (tmp_path / "fixed/fix.json").read_text("utf-8")


def test_the_cache_does_not_pass_off_unverified_pages(serve, tmp_path):
    site = serve(ROUTES, certificate=self_signed(tmp_path / "site.pem", 10))
    cached = ("-s", "HTTPCACHE_ENABLED=1")
    words = ("crawl", "sections", "-a", f"site={site.url}", "-a", "sections=common", *cached)
    assert scrapy(*words, cwd=tmp_path, module="eduscrape").status == 0
    assert fix(site.url, tmp_path, *cached).status == 1


def test_a_bare_host_that_has_no_https_is_fixed(serve, tmp_path):
    assert fix(serve(ROUTES).id, tmp_path).status == 0
