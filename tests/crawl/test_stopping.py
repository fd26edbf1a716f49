"""Scrapy's stop conditions, through the real command. Signals are also tested in test_exit_status.py."""

import json
import os
import signal
import sys
from itertools import product

import pytest

from eduscrape.settings import ITEM_PIPELINES
from tests.support.commands import crawl, environment, outcomes, read_lines, start_crawl
from tests.support.pages import page, template_site
from tests.support.servers import hang, wait_until

SECTIONS = ("common", "grants")
INTERRUPTED = ("incomplete", None, ["interrupted"])
FIRST_SITE_RAISES = """
from eduscrape.spiders import sections

class Fault:
    def __init__(self):
        open_site, not_callable = sections.open_site, iter([None])
        sections.open_site = lambda *arguments: next(not_callable, open_site)(*arguments)
"""
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and the resource module")


def crawl_list(folder, sites, *words, env=None, **settings):
    (folder / "sites.txt").write_text("\n".join(site.url for site in sites))
    settings = {"CONCURRENT_SITES": 1} | settings
    return crawl(*words, sites=folder / "sites.txt", sections=",".join(SECTIONS), settings=settings, env=env)


def with_module(folder, text):
    (folder / "mine.py").write_text(text)
    env = environment()
    return env | {"PYTHONPATH": f"{env['PYTHONPATH']}{os.pathsep}{folder}"}


def results(run, sites):
    """Having checked that the run failed, and left one record for each section of each site."""
    assert run.status == 1
    assert sorted((r["site_id"], r["section"]) for r in run.records) == sorted(product((s.id for s in sites), SECTIONS))
    return [(record["status"], record["score"], outcomes(record)) for record in run.records]


def test_a_timeout_gives_up_the_download_under_way(serve, tmp_path):
    sites = [serve(template_site() | {"/": hang}), serve(template_site())]
    run = crawl_list(tmp_path, sites, CLOSESPIDER_TIMEOUT=1)
    assert results(run, sites) == [INTERRUPTED] * 4
    assert (set(sites[0].paths) <= {"/robots.txt", "/"}, sites[1].paths) == (True, [])
    assert "closespider_timeout" in run.err


def test_the_page_count_is_of_real_responses(serve, tmp_path):
    sites = [serve(template_site()), serve(template_site())]
    run = crawl_list(tmp_path, sites, CLOSESPIDER_PAGECOUNT=2)
    assert results(run, sites) == [INTERRUPTED] * 4
    assert [site.paths for site in sites] == [["/robots.txt", "/"], []]


def test_requests_that_wait_out_the_delay_are_not_sent(serve, tmp_path):
    sites = [serve(template_site())]
    slow = "import asyncio\nclass Slow:\n    async def process_item(self, item): return await asyncio.sleep(1, item)"
    pipelines = json.dumps(ITEM_PIPELINES | {"mine.Slow": 900})
    settings = {"DOWNLOAD_DELAY": 0.5, "CLOSESPIDER_PAGECOUNT": 3, "ITEM_PIPELINES": pipelines}
    run = crawl_list(tmp_path, sites, env=with_module(tmp_path, slow), **settings)
    # Both sections' pages are asked for at once, so one is still waiting when the other reaches the limit.
    assert results(run, sites).count(INTERRUPTED) == 1
    [read] = [record["section"] for record in run.records if record["status"] == "checked"]
    assert sites[0].paths == ["/robots.txt", "/", f"/sveden/{read}"]


def test_the_item_count_keeps_the_earlier_result_and_the_run_can_be_resumed(serve, tmp_path):
    sites, result = [serve(template_site()) for _ in range(3)], tmp_path / "r.jsonl"
    result.write_text("earlier\n")
    assert crawl_list(tmp_path, sites, "-O", result, CLOSESPIDER_ITEMCOUNT=2).status == 1
    [draft] = tmp_path.glob("*.part")
    assert [record["score"] for record in read_lines(draft)] == [100, 100, None, None, None, None]
    assert (sites[2].paths, result.read_text()) == ([], "earlier\n")

    resumed = crawl(sites=tmp_path / "sites.txt", sections=",".join(SECTIONS), resume=draft)
    assert (resumed.status, [record["score"] for record in resumed.records]) == (0, [100] * 6)


def test_the_error_count_is_of_the_spiders_own_errors(serve, tmp_path):
    sites = [serve(template_site()), serve(template_site())]
    settings = {"SPIDER_MIDDLEWARES": '{"mine.Fault": 1}', "CLOSESPIDER_ERRORCOUNT": 1, "LOG_ENABLED": False}
    run = crawl_list(tmp_path, sites, env=with_module(tmp_path, FIRST_SITE_RAISES), **settings)
    assert results(run, sites) == [("incomplete", None, ["internal_error"])] * 2 + [INTERRUPTED] * 2
    assert sites[1].paths == []


@posix_only
def test_a_memory_limit_that_is_exceeded_from_the_start_still_leaves_the_records(serve, tmp_path):
    sites = [serve(template_site()) for _ in range(3)]
    run = crawl_list(tmp_path, sites, MEMUSAGE_LIMIT_MB=1, CONCURRENT_SITES=3, DOWNLOAD_DELAY=300)
    assert results(run, sites) == [INTERRUPTED] * 6
    assert [site.paths for site in sites] == [[], [], []]


@posix_only
def test_a_page_whose_check_was_cut_short_is_not_scored(serve):
    """One page may be a soft 404 and the other's data may be in its frame, but we never learned."""
    framed = page('<h1>Стипендии и меры поддержки обучающихся</h1><p>Текст</p><iframe src="/frame"></iframe>')
    site = serve({"/sveden/common": page("<h1>Новости</h1><p>Текст</p>"), "/sveden/grants": framed}, otherwise=hang)
    site.routes["/robots.txt"] = ""
    with start_crawl(site=site.url, sections=",".join(SECTIONS)) as process:
        wait_until(lambda: {"/frame", "/sveden/no-such-page"} <= set(site.paths))
        process.send_signal(signal.SIGINT)
        out, _ = process.communicate(timeout=30)
    assert [(r["status"], r["score"], outcomes(r)) for r in map(json.loads, out.splitlines())] == [
        INTERRUPTED,
        ("incomplete", None, ["ok", "interrupted"]),
    ]
