from itertools import pairwise

import psutil

from tests.support.commands import crawl, finding, outcomes, start_crawl
from tests.support.fleet import crawl_fleet
from tests.support.pages import page, staff, template_site
from tests.support.servers import hang, in_turn, reply, wait_until


def test_a_site_sees_two_requests_at_a_time_from_an_honest_agent(serve):
    site = serve(template_site(), latency=0.05)
    assert crawl(site=site.url).status == 0
    assert site.peak == 2
    assert {request.headers["User-Agent"].partition("/")[0] for request in site.seen} == {"eduscrape"}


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
    results = crawl_fleet(tmp_path, {"delayed": delayed.url, "busy": busy.url}, sections="common,struct,grants")
    assert {record["score"] for site in results.values() for record in site.values()} == {100}
    # From the first request, since a busy machine may be late to note any one of the others.
    assert delayed.seen[-1].time - delayed.seen[0].time >= 0.5 * (len(delayed.seen) - 1) == 2
    [(first, second)] = pairwise(request.time for request in busy.seen if request.path == "/sveden/common")
    assert second - first >= 2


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
