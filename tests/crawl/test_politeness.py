import time
from email.utils import formatdate
from itertools import pairwise

import psutil

from tests.support.commands import crawl, environment, finding, outcomes, start_crawl
from tests.support.fleet import crawl_fleet
from tests.support.pages import page, staff, template_site
from tests.support.servers import free_port, hang, in_turn, redirect, reply, wait_until


def test_a_site_sees_two_requests_at_a_time_from_an_honest_agent(serve):
    site = serve(template_site(), latency=0.05)
    assert crawl(site=site.url).status == 0
    assert site.peak == 2
    assert {request.headers["User-Agent"].partition("/")[0] for request in site.seen} == {"eduscrape"}


def test_connections_are_reused_and_idle_ones_are_closed(serve, tmp_path):
    quick = serve(template_site())
    closed_in_time = []

    def answer_last(handler):
        wait_until(lambda: len(quick.seen) > 14 and not quick.connections_open, 30)
        closed_in_time.append(True)
        handler.answer("<h1>Главная</h1>")

    slow = serve(template_site() | {"/": answer_last})
    results = crawl_fleet(tmp_path, {"quick": quick.url, "slow": slow.url}, settings={"KEEPALIVE_TIMEOUT": 1})
    assert {record["score"] for record in results["quick"].values()} == {100}
    assert (quick.connections < len(quick.seen) / 3, closed_in_time) == (True, [True])


def test_a_server_that_states_no_length_and_never_hangs_up_is_read_on_the_retry(serve):
    def answer_and_stay(handler):
        handler.answer(template_site()["/sveden/common"], Content_Length=None)
        handler.close_connection = handler.headers["Connection"] == "close"

    site = serve(template_site() | {"/sveden/common": answer_and_stay})
    assert crawl(site=site.url, sections="common", settings={"DOWNLOAD_TIMEOUT": 1}).record["score"] == 100
    assert [r.headers.get("Connection") for r in site.seen if r.path == "/sveden/common"] == [None, "close"]


def test_sites_that_share_a_server_share_its_limit(serve, tmp_path):
    server = serve(otherwise=page(staff("А")), latency=0.05)
    urls = {f"school {number}": f"{server.url}/s{number}" for number in range(12)}
    crawl_fleet(tmp_path, urls, sections="employees,managers", settings={"CONCURRENT_REQUESTS_PER_SERVER": 3})
    assert server.peak == 3


def test_robots_txt_is_obeyed_and_the_owner_is_told_how_to_override_it(serve):
    site = serve(template_site() | {"/robots.txt": "# Правила\nUser-agent: *\nDisallow: /sveden/".encode("cp1251")})
    run = crawl(site=site.url, sections="common")
    assert (run.status, outcomes(run.record), site.paths) == (1, ["robots"], ["/robots.txt", "/"])
    assert "-s ROBOTSTXT_OBEY=False" in run.err
    assert "-s ROBOTSTXT_OBEY=False" in finding(run.record, "section-unreachable")["fix"]
    assert crawl(site=site.url, sections="common", settings={"ROBOTSTXT_OBEY": False}).record["score"] == 100


def test_crawl_delay_and_retry_after_are_waited_out(serve, tmp_path):
    delayed = serve(template_site() | {"/robots.txt": "User-agent: *\nCrawl-delay: 0.5"})
    busy = serve(template_site())
    busy.routes["/sveden/common"] = in_turn(reply("", 429, Retry_After=2), reply(busy.routes["/sveden/common"]))
    results = crawl_fleet(
        tmp_path, {"delayed": delayed.url, "busy": busy.url}, sections="common,struct,grants", links="off"
    )
    assert {record["score"] for site in results.values() for record in site.values()} == {100}
    # From the first request, since a busy machine may be late to note any one of the others.
    assert delayed.seen[-1].time - delayed.seen[0].time >= 0.5 * (len(delayed.seen) - 1) == 2
    [(first, second)] = pairwise(request.time for request in busy.seen if request.path == "/sveden/common")
    assert second - first >= 2


def test_a_long_retry_after_ends_the_requests_to_that_host(serve, tmp_path):
    hour_ahead = time.gmtime(time.time() + 3600)
    answers = {
        "seconds": (reply("", 429, Retry_After=3600), "rate_limited"),
        "date": (reply("", 429, Retry_After=formatdate(time.time() + 3600, usegmt=True)), "rate_limited"),
        "rfc 850": (reply("", 429, Retry_After=time.strftime("%A, %d-%b-%y %H:%M:%S GMT", hour_ahead)), "rate_limited"),
        "asctime": (reply("", 503, Retry_After=time.asctime(hour_ahead)), "outage"),
    }
    sites = {name: serve({"/robots.txt": "", "/": answer}, otherwise=answer) for name, (answer, _) in answers.items()}
    at_robots = serve(template_site() | {"/robots.txt": answers["seconds"][0]})
    urls = {name: site.url for name, site in sites.items()} | {"robots": at_robots.url}
    # A zone far from UTC, since an asctime date names none.
    env = environment(TZ="XXX-12")
    results = crawl_fleet(tmp_path, urls | {"other": serve(template_site()).url}, env=env)
    for name, (_, outcome) in answers.items():
        assert sites[name].paths == ["/robots.txt", "/"]
        assert [(record["score"], outcomes(record)) for record in results[name].values()] == [(None, [outcome])] * 14
    assert (at_robots.paths, outcomes(results["robots"]["common"])) == (["/robots.txt"], ["rate_limited"])
    assert {record["score"] for record in results["other"].values()} == {100}


def test_retry_after_is_read_by_the_servers_clock_and_holds_back_a_redirect(serve, tmp_path):
    def busy_by_a_slow_clock(handler):
        handler.send_response_only(429)
        handler.send_header("Date", "Sun, 06 Nov 1994 08:49:37 GMT")
        handler.send_header("Retry-After", "Sun Nov  6 08:49:39 1994")
        handler.send_header("Content-Length", "0")
        handler.end_headers()

    at, whole = "/sveden/common", template_site()["/sveden/common"]
    sites = {
        "slow clock": serve({at: in_turn(busy_by_a_slow_clock, reply(whole))}),
        "redirect": serve({at: redirect(f"{at}/", Retry_After=2), f"{at}/": whole}),
    }
    results = crawl_fleet(tmp_path, {name: site.url for name, site in sites.items()}, sections="common")
    for name, site in sites.items():
        first, second = (request.time for request in site.seen if request.path.startswith(at))
        assert (results[name]["common"]["score"], second - first >= 2) == (100, True)


def test_the_status_of_robots_txt_means_what_rfc_9309_says(serve, tmp_path):
    forbidding = "User-agent: *\nDisallow: /sveden/"
    elsewhere, private = serve({"/r": forbidding}, host="127.1.0.2"), serve({"/r": forbidding}, host="127.0.0.2")
    cases = {
        "500": (reply("", 500), "robots_unavailable"),
        "503": (reply("User-agent: *\nAllow: /", 503), "robots_unavailable"),
        "503 once": (in_turn(reply("", 503), reply("")), "ok"),
        "429 once": (in_turn(reply("", 429), reply(forbidding)), "robots"),
        "403": (reply(forbidding, 403), "ok"),
        "404": (reply(forbidding, 404), "ok"),
        "203": (reply(forbidding, 203), "robots"),
        "another host": (redirect(f"{elsewhere.url}/r"), "robots"),
        "a private host": (redirect(f"{private.url}/r"), "ok"),
        "endless redirects": (redirect("/robots.txt"), "ok"),
        "no answer": (lambda handler: None, "network"),
        "no answer once": (in_turn(lambda handler: None, reply("")), "ok"),
        "silence": (hang, "timeout"),
        "a rule cut by the limit": ("User-agent: *\n".ljust(512 * 1024 - 12, "#") + "\nDisallow: /private\n", "ok"),
    }
    sites = {name: serve(template_site() | {"/robots.txt": route}) for name, (route, _) in cases.items()}
    urls = {name: site.url for name, site in sites.items()}
    dead = {"refused": f"127.0.0.1:{free_port()}", "dns": "nowhere.example", "tls": f"https://{serve().id}"}
    plain = {"no https": serve(template_site()).id}
    results = crawl_fleet(tmp_path, urls | dead | plain, sections="common", settings={"DOWNLOAD_TIMEOUT": 3})
    expected = {name: outcome for name, (_, outcome) in cases.items()} | {name: name for name in dead}
    assert {name: outcomes(site["common"])[0] for name, site in results.items()} == expected | {"no https": "ok"}
    assert [sites[name].paths for name in ("500", "503", "no answer")] == [["/robots.txt"] * 3] * 3
    assert (elsewhere.paths, private.paths) == (["/r"], [])
    kept_out = finding(results["500"]["common"], "section-unreachable")
    assert ("server error" in kept_out["message"], "ROBOTSTXT_OBEY=False" in kept_out["fix"]) == (True, True)


def test_a_slow_site_meets_its_deadline_and_holds_up_no_other(serve, tmp_path):
    slow = serve(template_site() | {"/sveden/grants": hang})
    urls = {"slow": slow.url, "silent": serve({"/": hang}).url, "quick": serve(template_site()).url}
    results = crawl_fleet(tmp_path, urls, sections="grants,inter", settings={"SITE_DEADLINE": 3})
    assert next(iter(results)) == "quick"
    assert [outcomes(record) for name in urls for record in results[name].values()] == [
        ["deadline"],
        ["ok"],
        ["deadline"],
        ["deadline"],
        ["ok"],
        ["ok"],
    ]


def test_no_console_listens(serve):
    site = serve({"/": hang})
    with start_crawl(site=site.url) as process:
        wait_until(lambda: "/" in site.paths)
        states = {connection.status for connection in psutil.Process(process.pid).net_connections()}
        process.kill()
    assert states - {psutil.CONN_CLOSE_WAIT} == {psutil.CONN_ESTABLISHED}
