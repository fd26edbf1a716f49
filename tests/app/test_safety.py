"""Who gets in, what an upload may do, and how a failure is explained."""

import signal
import stat
import sys
from http.client import HTTPConnection
from threading import Event
from urllib.parse import urlsplit

import pytest

from tests.support.commands import scrapy
from tests.support.local_page import LocalPage
from tests.support.servers import free_port, wait_until

LIMIT = 2 * 1024 * 1024
FAULTY_PIPELINE = """
from eduscrape.pipelines.base import SectionPipeline

class Faulty(SectionPipeline):
    async def process_section(self, item):
        assert item["site"].id != "{site_id}"
"""


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    settings = {"LIST_MAXSIZE": LIMIT, "RETRY_TIMES": 0}
    with LocalPage(tmp_path_factory.mktemp("app") / "data", settings=settings) as app:
        yield app


def checks_of(app):
    return sorted((app.data / "checks").iterdir())


@pytest.mark.skipif(sys.platform == "win32", reason="a process cannot be paused")
def test_requests_that_wait_their_turn_are_answered_with_nothing_said_in_the_terminal(tmp_path):
    with LocalPage(tmp_path / "data") as app:  # At its end it checks that nothing was said.
        address = urlsplit(app.address)
        connections = [HTTPConnection(address.netloc, timeout=60) for _ in range(40)]
        for connection in connections:
            connection.request("GET", "/")
            connection.getresponse().read()

        app.process.send_signal(signal.SIGSTOP)  # So that it finds all the requests at once.
        for connection in connections:
            connection.request("GET", address.path)
        app.process.send_signal(signal.SIGCONT)

        assert {connection.getresponse().status for connection in connections} == {200}
        for connection in connections:
            connection.close()


def test_only_the_whole_secret_lets_in(app):
    secret = urlsplit(app.address).path
    assert len(secret) > 30
    paths = ["/", "/checks", secret[:-2] + "/", secret[:-1] + "x/", "/я/", secret, secret[:-1]]
    assert [app.get(path).status for path in paths] == [401, 401, 401, 401, 401, 200, 200]
    assert secret not in app.get("/").response.text


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.example"},
        {"Origin": "http://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "same-site"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"},
    ],
)
def test_another_page_cannot_act_even_with_the_secret(app, headers):
    before = checks_of(app)
    assert app.session.post(app.address + "checks", {"address": "demo"}, headers=headers).status_code == 403
    assert checks_of(app) == before


def test_no_other_page_can_frame_it_or_learn_its_address(app):
    headers = app.get().response.headers
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
    assert (headers["Referrer-Policy"], "Set-Cookie" in headers) == ("same-origin", False)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_no_other_user_can_read_the_folder_or_the_address(app):
    modes = [stat.S_IMODE(path.stat().st_mode) for path in (app.data, app.data / "address.txt", app.data / "open.html")]
    assert modes == [0o700, 0o600, 0o600]


def test_a_second_copy_leads_to_the_first(app):
    second = scrapy("serve", "--data", app.data, "--no-browser", "--lang", "en")
    assert (second.status, second.out.splitlines()[-1]) == (0, app.address)
    assert app.get().status == 200


def test_a_taken_port_and_a_folder_that_cannot_be_made_get_one_line(app, tmp_path):
    port = urlsplit(app.address).port
    taken = scrapy("serve", "--data", tmp_path / "data", "--port", port, "--lang", "en")
    assert (taken.status, taken.err.count("\n"), f"port {port} is taken" in taken.err) == (2, 1, True)
    (tmp_path / "file").touch()
    blocked = scrapy("serve", "--data", tmp_path / "file", "--lang", "ru")
    assert (blocked.status, blocked.err.count("\n"), "нельзя писать" in blocked.err) == (2, 1, True)


@pytest.mark.parametrize("address", ["/etc", "..", "../..", "~", "./checks", "file:///etc", "C:\\", "a b", "page.html"])
def test_an_address_can_name_nothing_on_this_machine(app, address):
    before = checks_of(app)
    answer = app.post("checks", address=address)
    assert (answer.status, checks_of(app)) == (422, before)
    assert "address" in answer.text("[role=alert]")


def test_a_list_can_name_no_folder_and_no_file_and_its_name_is_only_shown(app, serve, tmp_path):
    (tmp_path / "own.yaml").write_text("extends: school", "utf-8")
    rows = ["site;profile", f"{serve().url};school", f"{tmp_path};school", f"{serve().url};{tmp_path}/own.yaml"]
    summary = app.check_list("\n".join(rows).encode(), "../../<b>escape</b>.csv")
    assert (summary.text("#sites"), summary.text("h1")) == ("1", "../../<b>escape</b>.csv")
    assert len(summary.css(".alert li")) == 2
    assert not list(app.data.parent.rglob("*escape*"))


@pytest.mark.parametrize(
    "content", [b"", "Школа;нет".encode(), b"\xd0\xcf\x11\xe0 an old workbook", b"PK\x03\x04 cut short"]
)
def test_a_file_that_is_no_list_is_explained_and_leaves_nothing(app, content):
    before = checks_of(app)
    answer = app.post("checks", files={"list": ("sites.xlsx", content)})
    assert (answer.status, checks_of(app)) == (422, before)
    assert "save it as an Excel workbook" in answer.text("[role=alert]")


def test_an_upload_over_the_limit_is_refused_with_the_limit(app):
    answer = app.post("checks", files={"list": ("sites.csv", b"a" * (LIMIT + 100_000))})
    assert (answer.status, "over 2 MB" in answer.text()) == (413, True)
    assert "up to 2 MB" in app.get().text()


@pytest.mark.parametrize(
    "path", ["checks/..%2F..", "checks/none/ranking", "checks/none/sites/%2E%2E/", "corrections.yaml"]
)
def test_an_unknown_address_is_explained(app, path):
    answer = app.get(path)
    assert answer.status in (401, 404)
    assert "root:" not in answer.response.text


def test_a_site_that_is_down_is_explained_and_can_be_removed(app):
    failed = app.check(f" «http://127.0.0.1:{free_port()}». ")
    assert "refuses the connection" in failed.text()
    assert "ask its host" in failed.text()
    before = checks_of(app)
    app.post(failed.url + "/remove")
    assert (len(checks_of(app)), app.get(failed.url).status) == (len(before) - 1, 404)


def test_robots_txt_is_obeyed_until_the_owner_says_otherwise(app, serve):
    site = serve({"/robots.txt": "User-agent: *\nDisallow: /"})
    failed = app.check(site.url)
    assert (site.paths, "This is my site" in failed.text()) == (["/robots.txt"], True)
    assert "No section was found" in app.finished(app.post(failed.url + "/resume", ignore_robots="yes")).text()


def test_a_check_can_be_stopped_and_a_second_click_starts_no_other(app, serve):
    is_over = Event()
    site = serve({"/": lambda handler: is_over.wait(120)})
    running = app.post("checks", address=site.url)
    assert app.post("checks", address=site.url).url == running.url
    wait_until(lambda: app.get(running.url + "/progress").response.json().get("pages"))
    stopped = app.finished(app.post(running.url + "/stop"))
    is_over.set()
    assert "The check was stopped" in stopped.text()


def test_the_language_is_the_browsers_until_one_is_chosen(tmp_path, app):
    def language(accepted):
        return app.get(headers={"Accept-Language": accepted}).css("html::attr(lang)").get()

    assert [language(accepted) for accepted in ("en-US,en;q=0.9", "ru-RU,en;q=0.5", "tt", "")] == [
        "en",
        "ru",
        "ru",
        "ru",
    ]
    assert app.post("language", lang="en", back="//other.example").url.startswith(app.address)
    assert language("ru") == "en"


def test_an_error_of_ours_on_one_site_does_not_hold_up_the_list(tmp_path, serve):
    good, bad = serve({"/sveden/common": "<h1>Основные сведения</h1><p>Телефон: 8 (000) 000-00-01</p>"}), serve()
    (tmp_path / "faulty.py").write_text(FAULTY_PIPELINE.format(site_id=bad.id))
    with LocalPage(tmp_path / "data", settings={"ITEM_PIPELINES": '{"faulty.Faulty": 150}'}, path=tmp_path) as app:
        summary = app.check_list(f"{good.url}\n{bad.url}".encode())
        assert "Sites 2" in summary.text()
        assert "Not read, or read in part 1" in summary.text()
