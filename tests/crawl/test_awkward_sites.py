"""For each awkward site the result is right, or says why it is not. Its other section and the other sites are unharmed."""

import gzip
import socket
import struct
import time

import pytest

from tests.support.commands import codes, counts, outcomes
from tests.support.fleet import crawl_fleet
from tests.support.pages import add_ref, page, staff, template
from tests.support.servers import hang, in_turn, redirect, reply

AT = "/sveden/employees"
TWO = staff("Первый", "Второй")
GOOD = page(TWO)
HOME = page("<h1>Школа</h1><p>Добро пожаловать</p>")


def cookie_wall(handler):
    passed = handler.headers.get("Cookie") == "pass=1"
    return handler.answer(GOOD) if passed else redirect(AT, Set_Cookie="pass=1; Domain=127.0.0.1; Path=/")(handler)


def reset(handler):
    handler.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    handler.connection.close()


def drip(handler):
    handler.answer("", Content_Length=10_000)
    for _ in range(100):
        handler.wfile.write(b" ")
        time.sleep(0.2)


def endless(handler):
    handler.answer("", Content_Length=None)
    for _ in range(1000):
        handler.wfile.write(b"<p>" * 100_000)


READ_RIGHT = {
    "xml declaration": '<?xml version="1.0" encoding="windows-1251"?>' + GOOD,
    "nul and invalid bytes": GOOD.encode().replace(b"<table>", b"\0\xff\xfe<table>\0"),
    "tags after the end": page(staff("Первый")) + staff("Второй"),
    "unclosed elements": page("<div><font>" * 5000 + TWO),
    "huge attribute": page(f'<img src="data:{"A" * 11_000_000}">{TWO}'),
    "plain text type": reply(GOOD, Content_Type="text/plain"),
    "koi8-r called cp1251": reply(GOOD.encode("koi8-r"), Content_Type="text/html; charset=windows-1251"),
    "gzip": reply(gzip.compress(GOOD.encode()), Content_Encoding="gzip"),
    "no length": reply(GOOD, Content_Length=None),
    "refresh beside content": page(TWO, '<meta http-equiv="refresh" content="0;URL=/app">'),
    "refresh stub": page("", '<meta http-equiv="Refresh" content="0; url=\'/real\'">'),
    "not-found title over markup": f"<title>Страница не найдена</title>{TWO}",
    "base href": page(staff("Первый") + add_ref("second"), '<base href="/elsewhere/">'),
    "cyrillic path and query": page(staff("Первый") + add_ref("/ещё?кто=я")).encode("cp1251"),
    "two links to one page": page(staff("Первый") + add_ref("/elsewhere/second", "/alias", AT, "#top")),
    "cookie wall": cookie_wall,
    "503 then success": in_turn(reply("", 503), reply(GOOD)),
    "reset then success": in_turn(reset, reply(GOOD)),
    "bytes in headers": reply(
        GOOD, X_Note="\xcf\xf0\xe8", Set_Cookie="\xe8\xec\xff=\xff", Content_Type="text/html; charset=\xff"
    ),
}
SECOND = page(staff("Второй"))
OTHER_PAGES = {
    "/real": GOOD,
    "/elsewhere/second": SECOND,
    "/%D0%B5%D1%89%D1%91?%EA%F2%EE=%FF": SECOND,
    "/alias": redirect("/elsewhere/second"),
}

NOT_READ = {
    "empty body": ("", "empty"),
    "pdf": (reply(b"%PDF-1.4 <</Type /Catalog>>"), "not_html"),
    "captcha": (page("<h1>Подтвердите, что вы не робот</h1>"), "captcha"),
    "script challenge": ("<script>document.cookie='a=1';location.reload()</script>", "captcha"),
    "maintenance": (page("<h1>На сайте ведутся технические работы</h1>"), "outage"),
    "403": (reply("", 403), "forbidden"),
    "429": (reply("", 429), "rate_limited"),
    "429 for an hour": (reply("", 429, Retry_After=3600), "rate_limited"),
    "500": (reply(GOOD, 500), "http_error"),
    "redirect loop": (lambda handler: redirect(handler.path)(handler), "redirect_loop"),
    "reset": (reset, "network"),
    "cut short": (reply(GOOD, Content_Length=10_000), "cut_off"),
    "cut short with no length": (reply(GOOD[:-60], Content_Length=None), "cut_off"),
    "drip": (drip, "timeout"),
    "silence": (hang, "timeout"),
    "endless": (endless, "too_large"),
    "gzip bomb": (reply(gzip.compress(b" " * 50_000_000), Content_Encoding="gzip"), "too_large"),
    "too many tags": (page("<p itemprop=a>" * 1001), "too_many_tags"),
}

CATCH_ALL = {
    "home page": HOME,
    "redirect home": redirect("/"),
    "not found page": page("<h1>Ошибка</h1><p>К сожалению, страница не найдена</p>"),
    "page that echoes the address": lambda handler: handler.answer(
        page(f"<p>Здесь ничего: {handler.path}, {time.time()}</p>")
    ),
}
SOUND = {"/": HOME, "/sveden/grants": page(template("grants"))}


@pytest.fixture(scope="module")
def results(serve, tmp_path_factory):
    sites = {name: {AT: route} for name, route in READ_RIGHT.items()}
    for name, (route, _) in NOT_READ.items():
        sites[name] = {AT: route}
        sites[f"{name}, additional"] = {AT: page(TWO + add_ref("/more")), "/more": route}
    sites |= {
        "unclosed comment": {AT: page(staff("Первый") + "<!--" + staff("Второй"))},
        "frame": {AT: page('<h1>Педагоги</h1><iframe src="/real"></iframe>')},
        "map in a frame": {AT: page(f'{"<p>Текст о нас</p>" * 30}<iframe src="https://maps.example/"></iframe>')},
        "two sections, one page": {
            AT: redirect("/both"),
            "/sveden/grants": redirect("/both"),
            "/both": page(TWO + template("grants")),
        },
        "dead additional page": {AT: page(TWO + add_ref("/gone", "http://[oops"))},
        "endless additional pages": {
            AT: page(TWO + add_ref("/n?1")),
            "/n?*": lambda h: h.answer(page(add_ref(h.path + "1"))),
        },
        "menu page fails": {"/": reply("", 500)},
    }
    # An address each, since the limit for one server would make the slow sites hold up the rest.
    hosts = (f"127.0.{1 + number // 200}.{1 + number % 200}" for number in range(1000))
    urls = {
        name: serve(SOUND | OTHER_PAGES | routes, host="127.0.0.1" if name == "cookie wall" else next(hosts)).url
        for name, routes in sites.items()
    }
    urls |= {name: serve(SOUND, otherwise=route).url for name, route in CATCH_ALL.items()}
    limits = {
        "DOWNLOAD_TIMEOUT": 8,
        "RETRY_TIMES": 1,
        "DOWNLOAD_MAXSIZE": 12_000_000,
        "PAGE_MAX_TAGS": 1000,
        "SECTION_MAX_PAGES": 20,
    }
    return crawl_fleet(
        tmp_path_factory.mktemp("awkward"),
        urls,
        profile="university",
        sections="employees,grants",
        settings=limits | {"CONCURRENT_SITES": 100},
    )


def test_the_other_section_of_every_site_is_unharmed(results):
    assert {name: site["grants"]["score"] for name, site in results.items()} == dict.fromkeys(results, 100)


@pytest.mark.parametrize("name", [*READ_RIGHT, "two sections, one page"])
def test_the_page_is_read_right(results, name):
    record = results[name]["employees"]
    assert (record["status"], counts(record)) == ("checked", {"teachingStaff": 2, "teachingStaff/fio": 2})
    assert [row["fields"]["fio"] for row in record["records"]] == ["Первый", "Второй"]
    assert not {"page-failed", "section-missing", "section-unreachable", "nonstandard-address"} & set(codes(record))


@pytest.mark.parametrize("name", NOT_READ)
def test_an_unread_section_is_unreachable_and_not_scored(results, name):
    record = results[name]["employees"]
    assert (record["status"], outcomes(record), record["score"]) == ("unreachable", [NOT_READ[name][1]], None)
    assert codes(record) == ["section-unreachable"]


@pytest.mark.parametrize("name", NOT_READ)
def test_an_unread_additional_page_withholds_the_score_and_the_absence_findings(results, name):
    record = results[f"{name}, additional"]["employees"]
    assert (record["status"], outcomes(record), record["score"]) == ("incomplete", ["ok", NOT_READ[name][1]], None)
    assert (codes(record), counts(record)["teachingStaff"]) == (["page-failed"], 2)


@pytest.mark.parametrize("name", CATCH_ALL)
def test_a_page_that_answers_every_address_is_not_the_section(results, name):
    record = results[name]["employees"]
    assert (record["status"], record["score"], codes(record)) == ("missing", 0, ["section-missing"])


def test_a_dead_additional_page_is_the_sites_own_fault(results):
    record = results["dead additional page"]["employees"]
    assert (record["status"], sorted(outcomes(record)), record["score"]) == (
        "incomplete",
        ["bad_address", "not_found", "ok"],
        18.2,
    )
    assert all("/gone" in finding["message"] for finding in record["findings"] if finding["code"] == "field-missing")


def test_an_unclosed_comment_hides_what_follows_as_in_a_browser(results):
    record = results["unclosed comment"]["employees"]
    assert (counts(record)["teachingStaff"], "commented-out" in codes(record)) == (1, True)


def test_content_in_a_frame_does_not_pass_for_missing_tags(results):
    framed, mapped = results["frame"]["employees"], results["map in a frame"]["employees"]
    assert (framed["status"], outcomes(framed), framed["score"]) == ("incomplete", ["ok", "framed"], None)
    assert (mapped["status"], codes(mapped)) == ("checked", ["no-markup", "not-published"])
    assert "not-published" not in codes(framed)


def test_a_section_stops_at_its_limit_of_pages(results):
    record = results["endless additional pages"]["employees"]
    assert (outcomes(record), record["score"]) == (["ok"] * 20 + ["section_limit"], None)


def test_a_section_is_not_called_missing_if_the_menu_could_not_be_read(results):
    assert results["menu page fails"]["employees"]["status"] == "unreachable"
