"""The password goes to the site's own WordPress alone, and bad input is refused before any request."""

import json

import pytest

from eduscrape.publish.errors import PublishError
from eduscrape.publish.journal import Journal
from eduscrape.publish.wordpress.client import Client
from eduscrape.publish.wordpress.connection import Connection, is_safe_for_password
from eduscrape.publish.wordpress.discovery import find_api
from tests.support.certificates import self_signed
from tests.support.publishing import publish
from tests.support.servers import reply

INDEX = reply(json.dumps({"namespaces": ["wp/v2"]}))


def home(api):
    return f'<html><head><link rel="https://api.w.org/" href="{api}"></head><body>Главная</body></html>'


def logins(*sites):
    return [request.path for site in sites for request in site.seen if "Authorization" in request.headers]


def fault_of_login(address):
    connection = Connection("test")
    try:
        Client(connection, find_api(connection, [address]), "admin", "dummy").log_in()
    except PublishError as error:
        return error.key if error.worded("ru") != error.worded("en") else "untranslated"
    return None


def test_an_api_on_another_host_or_in_another_sites_folder_is_never_asked(serve):
    other = serve({"/wp-json/?*": INDEX})
    site = serve({"/": home(f"{other.url}/wp-json/"), "/one/": home("/two/wp-json/"), "/two/wp-json/?*": INDEX})
    assert [fault_of_login(site.url), fault_of_login(f"{site.url}/one")] == ["api_elsewhere"] * 2
    assert (other.paths, logins(site)) == ([], [])


def test_no_redirect_takes_the_password_along(serve):
    other = serve({"/": home("/wp-json/"), "/wp-json/?*": INDEX})
    moved = serve({"/": reply("", 301, Location=other.url)})
    site = serve(
        {"/": home("/wp-json/"), "/wp-json/?*": INDEX}, otherwise=reply("", 307, Location=f"{other.url}/wp-json/")
    )
    assert [fault_of_login(moved.url), fault_of_login(site.url)] == ["site_moved", "api_redirects"]
    assert (other.paths, logins(moved), len(logins(site))) == ([], [], 1)


def test_a_site_that_is_not_wordpress_gets_no_password(serve):
    plain, joomla = serve(), serve({"/": '<meta name="generator" content="Joomla! - Open Source Content Management">'})
    closed = serve({"/": home("/wp-json/")}, otherwise=reply("Forbidden", 403))
    assert [fault_of_login(site.url) for site in (plain, joomla, closed)] == [
        "not_wordpress",
        "other_system",
        "api_closed",
    ]
    assert logins(plain, joomla, closed) == []


def test_the_certificate_must_verify_and_an_http_link_to_the_api_is_not_obeyed(serve, tmp_path, monkeypatch):
    certificate = self_signed(tmp_path / "site.pem", 30)
    site = serve({"/wp-json/?*": INDEX, "/wp-json/wp/v2/types?*": reply("\ufeff{}")}, certificate=certificate)
    site.routes["/"] = home(f"http://{site.id}/wp-json/")
    monkeypatch.setenv("no_proxy", "*")
    assert (fault_of_login(site.url), site.paths) == ("certificate", [])
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert (fault_of_login(site.url), len(logins(site))) == (None, 1)


def test_plain_http_is_refused_beyond_this_machine(serve, tmp_path):
    site = serve({"/": home("/wp-json/"), "/wp-json/?*": INDEX})
    run = publish(f"http://school.example:{site.port}", "-o", tmp_path, hosts={"school.example": "127.0.0.1"})
    assert (run.status, "is not served over HTTPS" in run.err, site.paths, logins(site)) == (1, True, ["/"], [])
    assert not is_safe_for_password("http://127.0.0.1.school.example/")


def test_a_proxy_is_not_shown_a_plain_request(serve, monkeypatch):
    proxy, site = serve(), serve({"/": home("/wp-json/"), "/wp-json/?*": INDEX, "/wp-json/wp/v2/types?*": reply("{}")})
    monkeypatch.setenv("http_proxy", proxy.url)
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("NO_PROXY", "")
    assert (fault_of_login(site.url), proxy.paths) == (None, [])


@pytest.mark.parametrize(
    ("words", "password", "said"),
    [
        ((), "dummy", "usage: publish"),
        (("-o", "new"), "", "EDUSCRAPE_WORDPRESS_PASSWORD"),
        (("-o", "mine"), "dummy", "is not a local folder that is new, empty or written by publish"),
        (("--undo", "new"), "dummy", "nothing to undo"),
    ],
)
def test_bad_usage_is_refused_before_any_request(serve, tmp_path, words, password, said):
    site = serve()
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/review.html").write_text("mine")
    run = publish(site.url, *words[:1], *(tmp_path / name for name in words[1:]), password=password)
    assert (run.status, said in run.err, run.err.count("\n"), site.paths) == (2, True, 1, [])


def test_a_folder_keeps_an_edited_template_and_serves_one_site(tmp_path):
    journal = Journal(tmp_path)
    journal.open_for("https://one.example/")
    journal.hand_over({}, kept_if_edited={"todo/a.html": b"a", "todo/b.html": b"b", "todo/c.html": b"c"})
    (tmp_path / "todo/a.html").write_bytes(b"mine")
    Journal(tmp_path).hand_over({}, kept_if_edited={"todo/a.html": b"A", "todo/b.html": b"B"})
    assert {file.name: file.read_bytes() for file in tmp_path.glob("todo/*")} == {"a.html": b"mine", "b.html": b"B"}
    with pytest.raises(PublishError, match="other_site"):
        Journal(tmp_path).open_for("https://two.example/")
