"""A user's components run beside ours, and their failures reach the exit status."""

import json
import os
import re
import subprocess

import pytest

from tests.support.commands import PROJECT, crawl, environment, read_csv, read_lines
from tests.support.pages import template_site

MINE = """
import logging
from scrapy.exceptions import DropItem
from scrapy.exporters import JsonLinesItemExporter
from eduscrape.signals import fail_run

class Sign:
    def process_request(self, request):
        request.headers["X-Mine"] = "yes"
        logging.getLogger("eduscrape.mine").error("only logged")

class Raise:
    def process_item(self, item):
        if item["section"] == "grants":
            raise ValueError("no grants")
        return item

class Drop:
    def process_item(self, item):
        if item["section"] == "grants":
            raise DropItem("no grants")
        return item

class Fail:
    @classmethod
    def from_crawler(cls, crawler):
        pipeline = cls()
        pipeline.crawler = crawler
        return pipeline
    def close_spider(self):
        fail_run(self.crawler, "the database is gone")

class RaiseInCallback:
    async def process_spider_output(self, response, result):
        async for item in result:
            yield item
        raise ValueError("after the items")

class LoseItem(JsonLinesItemExporter):
    def export_item(self, item):
        assert item["section"] != "grants"
        super().export_item(item)

class LoseEnd(JsonLinesItemExporter):
    def finish_exporting(self):
        raise ValueError
"""


@pytest.fixture
def env(tmp_path):
    (tmp_path / "mine.py").write_text(MINE)
    return environment(path=tmp_path)


@pytest.mark.skipif(os.name != "posix", reason="the example is for a POSIX shell")
def test_the_example_in_the_manual_runs(tmp_path):
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", (PROJECT / "docs/settings.md").read_text("utf-8"), re.DOTALL))
    (tmp_path / "mine.py").write_text(blocks["python"])
    subprocess.run(["sh", "-c", blocks["sh"]], cwd=tmp_path, env=environment(), check=True, capture_output=True)
    records = read_lines(tmp_path / "result.jsonl")
    errors = [[finding["severity"] for finding in record["findings"]].count("error") for record in records]
    assert (len(records), any(errors), [record["errors"] for record in records]) == (14, True, errors)


def test_own_components_are_added_to_ours(serve, env, tmp_path):
    signed = []
    routes = template_site()
    page = routes["/sveden/inter"]
    site = serve(
        routes
        | {
            "/robots.txt": "User-agent: *\nDisallow: /sveden/grants",
            "/sveden/inter": lambda handler: (signed.append(dict(handler.headers)), handler.answer(page)),
        }
    )
    settings = {
        "DOWNLOADER_MIDDLEWARES": {"mine.Sign": 500},
        "DEFAULT_REQUEST_HEADERS": {"Accept-Language": "tt"},
        "FEED_EXPORTERS": {"marshal2": "scrapy.exporters.MarshalItemExporter"},
        "ADDONS": {},
        "EXTENSIONS": {},
    }
    feeds = ("-O", "-:jsonl", "-O", f"{tmp_path}/s.csv:summary", "-O", tmp_path / "r.marshal2")
    run = crawl(
        *feeds,
        site=site.url,
        sections="grants,inter",
        env=env,
        settings={k: json.dumps(v) for k, v in settings.items()},
    )
    assert (run.status, "only logged" in run.err) == (0, True)
    assert (run.sections["inter"]["score"], "/sveden/grants" in site.paths) == (100, False)
    assert [(h["X-Mine"], h["Accept-Language"], h["Accept-Encoding"]) for h in signed] == [
        ("yes", "tt", "gzip, deflate")
    ]
    assert (len(read_csv(tmp_path / "s.csv")), (tmp_path / "r.marshal2").exists()) == (1, True)


@pytest.mark.parametrize(
    ("name", "value", "said"),
    [
        ("ITEM_PIPELINES", {"mine.Raise": 900}, "ValueError: no grants"),
        ("ITEM_PIPELINES", {"mine.Fail": 900}, "the database is gone"),
        ("SPIDER_MIDDLEWARES", {"mine.RaiseInCallback": 900}, "ValueError: after the items"),
        ("FEED_EXPORTERS", {"jsonl": "mine.LoseItem"}, "items that could not be written to"),
        ("FEED_EXPORTERS", {"jsonl": "mine.LoseEnd"}, "r.jsonl was not stored"),
    ],
)
def test_a_failure_gives_status_1_without_a_log_and_keeps_the_earlier_result(env, tmp_path, name, value, said):
    (tmp_path / "r.jsonl").write_text("earlier")
    settings = {name: json.dumps(value), "LOG_FILE": tmp_path / "log", "LOG_LEVEL": "CRITICAL"}
    run = crawl("-O", tmp_path / "r.jsonl", site="demo", sections="grants,inter", settings=settings, env=env)
    assert (run.status, said in run.err) == (1, True), run.err
    assert b"earlier" in [path.read_bytes() for path in tmp_path.glob("r.*")]


def test_a_dropped_item_is_no_failure(env):
    run = crawl(site="demo", sections="grants,inter", settings={"ITEM_PIPELINES": '{"mine.Drop": 900}'}, env=env)
    assert (run.status, list(run.sections)) == (0, ["inter"])
