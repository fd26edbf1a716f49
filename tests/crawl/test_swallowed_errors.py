"""Exceptions that Scrapy only logs still fail the run."""

import json

import pytest

from tests.support.commands import crawl, environment

MINE = """
from scrapy import signals

class RaiseAtClose:
    def close_spider(self):
        raise ValueError("could not commit")

class RaiseInHandler:
    @classmethod
    def from_crawler(cls, crawler):
        crawler.signals.connect(cls.item_scraped, signals.item_scraped)
        return cls()

    @staticmethod
    def item_scraped(item):
        raise ValueError("could not send")
"""


@pytest.mark.parametrize(
    ("setting", "component", "said"),
    [
        ("ITEM_PIPELINES", "mine.RaiseAtClose", "could not commit"),
        ("EXTENSIONS", "mine.RaiseInHandler", "could not send"),
    ],
)
def test_the_status_is_1_even_without_a_log(tmp_path, setting, component, said):
    (tmp_path / "mine.py").write_text(MINE)
    (tmp_path / "r.jsonl").write_text("earlier")
    settings = {setting: json.dumps({component: 900}), "LOG_ENABLED": False}
    run = crawl(
        "-O", tmp_path / "r.jsonl", site="demo", sections="inter", settings=settings, env=environment(path=tmp_path)
    )
    assert (run.status, said in run.err, (tmp_path / "r.jsonl").read_text()) == (1, True, "earlier")
