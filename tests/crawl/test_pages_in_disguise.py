"""A page that was not really read gets no score, and a real page is read whatever it mentions."""

import gzip
import json
import zlib

import brotli
import pytest

from tests.support.commands import codes, counts, crawl, environment, finding, outcomes, scrapy, write_lines
from tests.support.fleet import crawl_fleet
from tests.support.pages import add_ref, page, staff
from tests.support.servers import redirect, reply

AT = "/sveden/employees"
TWO = staff("Первый", "Второй")
LONG = page(staff(*(f"Учитель {number * 7919}" for number in range(3000)))).encode()
MENU = "".join(f'<a href="/page{number}">Раздел сайта {number}</a> ' for number in range(30))
FOOTER = (
    "<p>Вымышленная школа, город Примерск, улица Образцовая, дом 1. Приёмная работает по будням с восьми до пяти.</p>"
    * 3
)
FORM = '<form method="post">Логин <input name="u"> Пароль <input type="password" name="p"><button>Войти</button></form>'
FATAL = (
    "<br />\n<b>Fatal error</b>:  Allowed memory size exhausted in <b>/var/www/list.php</b> on line <b>12</b><br />\n"
)
PROSE = "<p>В школе работают сорок учителей, и половина из них имеет высшую квалификационную категорию.</p>"
SHELL = page('<div id="root"></div><script src="/main.js"></script>')


def themed(content):
    """A site's template with no telling elements or classes: only its likeness to the home page gives it away."""
    return page(f"<div>{MENU}</div><div>{content}</div><div>{FOOTER}</div>")


def half(body):
    return body[: len(body) // 2]


def chunked(body, **headers):
    def route(handler):
        handler.answer("", Content_Length=None, Transfer_Encoding="chunked", **headers)
        handler.wfile.write(b"%x\r\n%s\r\n0\r\n\r\n" % (len(body), body))

    return route


def raw(head):
    return lambda handler: handler.wfile.write(head + b"\r\n\r\n" + page(TWO).encode())


def after_cookie(first_answer):
    return lambda handler: handler.answer(page(TWO)) if handler.headers.get("Cookie") else first_answer(handler)


HOME = themed("<h1>Школа</h1><p>Добро пожаловать на наш сайт.</p>")
NOT_READ = {
    "half of a gzip stream": (reply(half(gzip.compress(LONG)), Content_Encoding="gzip"), "cut_off"),
    "half of a gzip stream in whole chunks": (chunked(half(gzip.compress(LONG)), Content_Encoding="gzip"), "cut_off"),
    "half of a deflate stream": (reply(half(zlib.compress(LONG)), Content_Encoding="deflate"), "cut_off"),
    "half of a brotli stream": (reply(half(brotli.compress(LONG, quality=1)), Content_Encoding="br"), "cut_off"),
    "damaged gzip": (reply(gzip.compress(LONG)[:10] + b"\xff" * 900, Content_Encoding="gzip"), "bad_response"),
    "bad status line": (raw(b"HTTP/1.1 two hundred"), "bad_response"),
    "shell of an application": (SHELL, "script_drawn"),
    "loading": (page('<p>Загрузка...</p><script src="/a.js"></script>'), "script_drawn"),
    "mount point in the template": (themed('<h1>Педагоги</h1><div id="app"></div><script src="/a.js"></script>'), "script_drawn"),
    "block that a script fills": (themed('<div id="staff"></div><script>$("#staff").load("/s")</script>'), "script_drawn"),
    "password form": (page(FORM), "login"),
    "password form in the template": (themed(f"<h1>Педагогический состав</h1><p>Войдите на сайт.</p>{FORM}"), "login"),
    "redirect to a password form": (redirect("/login?next=1"), "login"),
    "redirect to another host's sign-in": (redirect("https://id.example/oauth2/authorize"), "login"),
    "members only": (themed("<p>Страница доступна только авторизованным пользователям.</p>"), "login"),
    "fatal error alone": (FATAL, "server_error"),
    "fatal error as plain text": ("Fatal error: Call to undefined function f() in /a.php on line 3", "server_error"),
    "fatal error after the header": (f"<html><body><div>{MENU}</div>{PROSE * 9}{FATAL}", "server_error"),
    "fatal error in mid-table": (f"<html><body>{TWO.removesuffix('</table>')}<tr><td>{FATAL}", "server_error"),
    "critical error": (page("<p>На сайте возникла критическая ошибка.</p><p>Узнайте больше об отладке.</p>"), "server_error"),
    "error in the template": (themed("<p>Произошла непредвиденная ошибка. Попробуйте позже.</p>"), "server_error"),
    "too many requests": (page("<h1>Слишком много запросов</h1>"), "rate_limited"),
    "blank page that reloads for ever": (page("", '<meta http-equiv="refresh" content="0">'), "redirect_loop"),
}  # fmt: skip
EVERY_PATH = {
    "expired domain": (page(f"<h1>Срок регистрации домена истёк</h1>{'<p>Хостинг и серверы со скидкой весь год.</p>' * 90}"), "parked"),
    "domain for sale": (page("<p>Домен school.example продаётся</p>"), "parked"),
    "stub in unknown words": (page("<h1>Oops</h1><p>Contact billing about школа5.рф.</p>"), "parked"),
    "suspended": (lambda h: h.answer(page("<p>This Account has been suspended.</p>")) if "cgi" in h.path else redirect("/cgi-sys/s.cgi")(h), "parked"),
    "login wall": (lambda h: h.answer(page(FORM)) if h.path == "/login" else redirect("/login")(h), "login"),
    "application": (SHELL, "script_drawn"),
}  # fmt: skip
INDEX = "<h1>Сведения об образовательной организации</h1>"
NO_MENU = {
    "default page of nginx": ({"/": page("<h1>Welcome to nginx!</h1><p>Further configuration is required.</p>")}, "parked"),
    "menu built by a script": ({"/sveden/": page(f'{INDEX}<ul id="m"></ul><script src="/menu.js"></script>')}, "script_drawn"),
    "menu built by a script in the template": ({"/sveden/": themed(f'{INDEX}<script src="/menu.js"></script>')}, "script_drawn"),
}  # fmt: skip
FRAMED = {
    "frame that fails": themed('<h1>Педагоги</h1><iframe src="/broken"></iframe>'),
    "frame on another host": themed('<h1>Педагоги</h1><iframe src="https://sheets.example/d/1"></iframe>'),
}
READ_RIGHT = {
    "refresh header": reply("", Refresh="0; url=/real"),
    "refresh with no semicolon": page("", '<meta http-equiv="refresh" content="0 url=/real">'),
    "script redirect": page('<script>location.href="/real"</script>'),
    "script redirect with words": page("<p>Перенаправляем вас на новую страницу.</p><script>window.location.replace('/real');</script>"),
    "cookie and a refresh to itself": after_cookie(reply(page("", f'<meta http-equiv="refresh" content="0;url={AT}">'), Set_Cookie="a=1")),
    "cookie and a detour": after_cookie(redirect("/?special=Y", Set_Cookie="special=1; Path=/")),
    "space in a header's name": raw(b"HTTP/1.1 200 OK\r\nX Powered By: PHP"),
    "long header": reply(page(TWO), X_Debug="x" * 20_000),
    "plain 404 called gzip": reply("<h1>Not Found</h1>", 404, Content_Encoding="gzip"),
    "plain page called gzip": reply(page(TWO), Content_Encoding="gzip"),
    "gzip with no trailer": reply(gzip.compress(page(TWO + PROSE * 3).encode())[:-8], Content_Encoding="gzip"),
    "pager with a session": page(staff("Первый") + f'<a href="{AT};jsessionid=AB12?page=2">2</a>'),
    "utf-16 with no BOM": reply(page(TWO).encode("utf-16-le"), Content_Type="text/html; charset=utf-16"),
    "big-endian utf-16 with no BOM": reply(page(TWO).encode("utf-16-be"), Content_Type="text/html; charset=utf-16be"),
    "doubled slash": page(staff("Первый") + add_ref("files//second")),
    "xml declaration against meta": '<?xml version="1.0" encoding="windows-1251"?>' + page(TWO, '<meta charset="utf-8">'),
    "tags beside a password form": page(TWO + FORM),
    "tags beside a warning": page(f"<b>Warning</b>: Undefined index in <b>/a.php</b> on line <b>3</b>{TWO}"),
    "fatal error after the end": page(TWO) + FATAL,
}  # fmt: skip
MERELY_MENTIONS = {
    "login box": themed(f"<h1>Педагогический состав</h1><p>Сведения о педагогах уточняются.</p>{FORM}"),
    "login box in a sidebar": page(f"<aside>{FORM}</aside><p>Три учителя.</p>"),
    "notice of works": themed(f"<h1>Педагоги</h1><p>В субботу на сайте пройдут технические работы.</p>{PROSE}"),
    "lesson on errors": themed(f"{PROSE * 5}<pre>Fatal error: Call to f() in a.php on line 3</pre><p>Слишком много запросов.</p>"),
    "documents and a notice": themed('<p>Срок регистрации домена истёк, и мы сменили адрес.</p><a href="/staff.pdf">Список</a>'),
    "empty page with a counter": page('<h1>Педагоги</h1><script src="https://counter.example/metrika.js"></script>'),
    "empty page with the theme's script": themed('<h1>Педагоги</h1><script src="/theme.js"></script>'),
    "map and little else": themed('<h1>Педагоги</h1><iframe src="https://example.org/map-widget/v1"></iframe>'),
    "page that reloads itself": page("<h1>Педагоги</h1><p>Три учителя.</p>", '<meta http-equiv="refresh" content="300">'),
}  # fmt: skip
SCRIPT_PAGERS = {
    "Следующая": '<a href="javascript:go(2)">Следующая</a>',
    "Показать ещё": '<button class="more">Показать ещё</button>',
    "2": '<b>1</b> <a href="#" onclick="go(2)">2</a>',
}
NO_PAGERS = {
    "news": '<div class="news"><p>День знаний прошёл</p><button>Показать ещё</button></div>',
    "slider": '<div class="carousel"><a href="#">Следующая</a></div>',
}
SECOND = page(staff("Второй"))
COMMON = {
    "/": HOME,
    "/?special=Y": themed("<h1>Школа</h1><p>Версия для слабовидящих.</p>"),
    "/real": page(TWO),
    "/login?*": page(FORM),
    "/broken": reply("", 500),
    f"{AT};jsessionid=AB12?page=2": SECOND,
    "/sveden/files//second": SECOND,
}


@pytest.fixture(scope="module")
def results(serve, tmp_path_factory):
    sites = {name: {AT: route} for name, route in (READ_RIGHT | MERELY_MENTIONS | FRAMED).items()}
    sites["plain 404 called gzip"][f"{AT}/"] = page(TWO)
    sites |= {name: {AT: page(TWO + control)} for name, control in (SCRIPT_PAGERS | NO_PAGERS).items()}
    sites |= {name: routes for name, (routes, _) in NO_MENU.items()}
    sites["detour every time"] = {AT: redirect("/?special=Y", Set_Cookie="special=1")}
    for name, (route, _) in NOT_READ.items():
        sites[name] = {AT: route}
        sites[f"{name}, additional"] = {AT: page(TWO + add_ref("/more")), "/more": route}
    urls = {name: serve(COMMON | routes).url for name, routes in sites.items()}
    urls |= {name: serve({"/": route}, otherwise=route).url for name, (route, _) in EVERY_PATH.items()}
    found = crawl_fleet(tmp_path_factory.mktemp("disguises"), urls, sections="employees", settings={"RETRY_TIMES": 0})
    return {name: site["employees"] for name, site in found.items()}


@pytest.mark.parametrize(
    ("name", "case"), (NOT_READ | EVERY_PATH | NO_MENU).items(), ids=lambda v: v if isinstance(v, str) else ""
)
def test_a_section_that_was_not_read_has_no_score_and_names_the_cause(results, name, case):
    record = results[name]
    assert (record["status"], outcomes(record), record["score"]) == ("unreachable", [case[1]], None)
    assert codes(record) == ["section-unreachable"]


@pytest.mark.parametrize("name", NOT_READ)
def test_an_additional_page_that_was_not_read_withholds_the_score(results, name):
    record = results[f"{name}, additional"]
    assert (record["status"], outcomes(record), record["score"]) == ("incomplete", ["ok", NOT_READ[name][1]], None)


@pytest.mark.parametrize("name", FRAMED)
def test_a_frame_in_place_of_the_content_is_listed_and_withholds_the_score(results, name):
    record = results[name]
    assert (record["status"], outcomes(record), record["score"]) == ("incomplete", ["ok", "framed"], None)


@pytest.mark.parametrize("name", READ_RIGHT)
def test_the_real_page_is_read(results, name):
    record = results[name]
    assert (record["status"], counts(record)) == ("checked", {"teachingStaff": 2, "teachingStaff/fio": 2})
    assert "encoding-mismatch" not in codes(record)


@pytest.mark.parametrize("name", MERELY_MENTIONS)
def test_a_page_that_merely_mentions_such_things_is_read(results, name):
    assert (results[name]["status"], results[name]["score"]) == ("checked", 0)


def test_the_low_vision_home_page_is_not_the_section(results):
    assert results["detour every time"]["status"] == "missing"


@pytest.mark.parametrize("name", SCRIPT_PAGERS)
def test_rows_behind_a_script_get_a_notice(results, name):
    assert finding(results[name], "script-pager")["params"]["control"] == name


@pytest.mark.parametrize("name", NO_PAGERS)
def test_other_buttons_get_no_notice(results, name):
    assert "script-pager" not in codes(results[name])


def test_an_expired_domain_is_no_regression(results, tmp_path):
    before = write_lines(
        tmp_path / "a.jsonl", [results["long header"] | {"site_id": "s", "run_list": {"id": "one", "sites": 1}}]
    )
    after = write_lines(
        tmp_path / "b.jsonl", [results["expired domain"] | {"site_id": "s", "run_list": {"id": "one", "sites": 1}}]
    )
    run = scrapy("diff", before, after, "--json", "--fail-on-regression")
    assert (run.status, json.loads(run.out)["regressions"]) == (0, 0)


def test_extract_fails_on_half_of_a_gzip_stream(serve, tmp_path):
    (tmp_path / "w.yaml").write_text("format: 1\nfields: {fio: {xpaths: [//td]}}\n")
    site = serve({AT: NOT_READ["half of a gzip stream"][0]})
    run = crawl(spider="extract", wrapper=tmp_path / "w.yaml", url=site.url + AT)
    assert (run.status, run.records, "cut short" in run.err) == (1, [], True)


def test_links_are_resolved_as_a_browser_resolves_them(serve, tmp_path):
    site = serve(host="127.1.0.9", otherwise=SECOND)
    hosts = ["%D1%88%D0%BA%D0%BE%D0%BB%D0%B0.%D1%80%D1%84", "школа_1.рф", "шк--1.рф"]
    site.routes[AT] = page(add_ref(*(f"http://{host}:{site.port}/a" for host in hosts), f"http:///{site.id}/b"))
    encoded = ["xn--80atdl2c.xn--p1ai", "xn--_1-6kc3bfr2e.xn--p1ai", "xn----1-bed3e.xn--p1ai"]
    (tmp_path / "p.yaml").write_text(f"hosts: [{', '.join(encoded)}]")
    env = environment(dict.fromkeys(encoded, "127.1.0.9"))
    record = crawl(site=site.url, sections="employees", profile=tmp_path / "p.yaml", env=env).record
    wanted = [site.url + AT, *(f"http://{host}:{site.port}/a" for host in encoded), f"{site.url}/b"]
    assert [(entry["url"], entry["outcome"]) for entry in record["pages"]] == [(url, "ok") for url in wanted]
