"""What a Scrapy user would try either works, or is answered in one line."""

import json
import subprocess

import pytest
from lxml import etree

from eduscrape import __version__
from eduscrape.crawling.options.run_options import ARGUMENTS
from tests.support.commands import PROJECT, SCRIPTS, crawl, crawl_words, environment, read_csv, read_lines, scrapy
from tests.support.pages import template_site


def eduscrape(*words, cwd=PROJECT):
    return scrapy(*words, cwd=cwd, env=environment(COLUMNS="80"), module="eduscrape")


@pytest.mark.parametrize(
    ("setting", "said"),
    [
        ("JOBDIR=job", "-a resume"),
        ("DEPTH_LIMIT=1", "SECTION_MAX_PAGES"),
        ("ITEM_PIPELINES=mine.P", "ITEM_PIPELINES must be JSON"),
        ('ITEM_PIPELINES={"mine.P": 900}', "mine.P cannot be loaded"),
        ('EXTENSIONS={"eduscrape.extensions.progress.Typo": null}', "cannot be loaded"),
        ("FEED_EXPORT_FIELDS=site,cuont", "did you mean 'count'?"),
    ],
)
def test_a_setting_that_cannot_work_is_refused_on_the_terminal_and_in_the_log(serve, tmp_path, setting, said):
    site = serve()
    run = eduscrape(*crawl_words("-O", "r.csv", "-s", "LOG_FILE=log", "-s", setting, site=site.url), cwd=tmp_path)
    assert (run.status, run.err.count("\n"), said in run.err, site.seen) == (2, 1, True, [])
    assert said in (tmp_path / "log").read_text("utf-8")


def test_parse_says_what_to_run_instead(serve):
    site = serve()
    run = scrapy("parse", "--spider", "sections", "-a", "site=demo", site.url)
    assert (run.status, run.out, run.err.count("\n"), "crawl sections" in run.err, site.seen) == (2, "", 1, True, [])


def test_fields_choose_the_columns_and_xml_keeps_null_apart_from_text(tmp_path):
    feeds = {
        "tags.csv": {"format": "csv"},
        "summary.csv": {"format": "summary", "fields": {"inter": "Cooperation", "score": "Score"}},
        "r.html": {"format": "html"},
        "r.xml": {"format": "xml", "fields": ["section", "name", "tags"], "encoding": "cp1251"},
    }
    settings = {"FEEDS": json.dumps(feeds), "FEED_EXPORT_FIELDS": "count,tag"}
    run = eduscrape(*crawl_words("-L", "ERROR", site="demo", sections="inter", settings=settings), cwd=tmp_path)
    assert (run.status, [line.split(": ")[1] for line in run.err.splitlines()]) == (0, ["r.html", "r.xml"])
    assert read_csv(tmp_path / "summary.csv") == [{"Cooperation": "checked", "Score": "100"}]
    [item] = etree.parse(tmp_path / "r.xml").getroot()
    assert (item.findtext("section"), item.find("name").text, item.find("name").get("null")) == ("inter", None, "true")
    tags = [[("count", tag.findtext("count")), ("tag", tag.findtext("tag"))] for tag in item.find("tags")]
    assert [list(row.items()) for row in read_csv(tmp_path / "tags.csv")] == tags != []


def test_the_http_cache_works_outside_a_checkout(serve, tmp_path):
    site = serve(template_site())
    words = crawl_words("-O", "r.jsonl", site=site.url, sections="inter", settings={"HTTPCACHE_ENABLED": 1})
    assert eduscrape(*words, cwd=tmp_path).status == 0
    first = list(site.paths)
    assert (eduscrape(*words, cwd=tmp_path).status, "/sveden/inter" in first, site.paths) == (0, True, first)
    assert [record["score"] for record in read_lines(tmp_path / "r.jsonl")] == [100]


def test_a_feed_may_filter_out_every_item(tmp_path):
    feeds = {str(tmp_path / "r.jsonl"): {"format": "jsonl", "item_classes": ["scrapy.Item"]}}
    run = crawl("-L", "ERROR", site="demo", sections="inter", settings={"FEEDS": json.dumps(feeds)})
    assert (run.status, list(tmp_path.iterdir())) == (0, [])


def test_the_command_describes_eduscrape():
    overview = eduscrape().out
    assert [word for word in ("usage: eduscrape", "/sveden/", "  crawl ", "  schedule ") if word not in overview] == []
    assert [word for word in ("bench", "genspider", "parse") if word in overview] == []
    installed = subprocess.run([SCRIPTS / "eduscrape", "--help"], env=environment(), capture_output=True, text=True)
    assert (installed.stdout, installed.stderr) == (overview, "")
    assert eduscrape("--version").out.startswith(f"eduscrape {__version__} (Scrapy 2.")
    for word, said in (("genspider", "run it with scrapy"), ("reprot", "did you mean 'report'?")):
        run = eduscrape(word)
        assert (run.status, run.err.count("\n"), said in run.err) == (2, 1, True)


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("crawl", [*(f"-a {name}=" for name in ARGUMENTS), "-a wrapper=", "off, sample, site, all (default: sample)"]),
        ("schedule", ["--project PROJECT the name that it was deployed under (default: eduscrape)", "-a profile="]),
        ("report", []),
        ("diff", []),
        ("learn", []),
    ],
)
def test_each_help_describes_eduscrape(command, said):
    text = " ".join(eduscrape(command, "-h").out.split())
    assert text.startswith(f"usage: eduscrape {command} ")
    assert [words for words in said if words not in text] == []


def test_scrapys_consoles_are_not_even_imported():
    run = crawl(site="demo", sections="inter", env=environment(PYTHONPROFILEIMPORTTIME="1"))
    assert (run.status, "lxml" in run.err, "aiohttp" in run.err, "twisted.conch" in run.err) == (0, True, False, False)


def test_the_log_ends_with_the_stats_of_the_requests(serve, tmp_path):
    site = serve(template_site())
    eduscrape(*crawl_words("-s", "LOG_FILE=log", site=site.url), cwd=tmp_path)
    requests = len(site.seen) + 1  # The one that starts the spider goes to no server.
    assert f"'downloader/request_count': {requests}," in (tmp_path / "log").read_text("utf-8")
