"""A run that exits with status 1, whatever the reason, leaves every earlier result in its place."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.feeds.test_earlier_results import contents, earlier_files
from tests.support.commands import PROJECT, command_line, crawl, crawl_words, environment, read_lines, write_lines
from tests.support.pages import page, template, template_site
from tests.support.s3_server import S3Server
from tests.support.servers import reply

FEEDS = ["r.jsonl", "r.json", "r.xml", "r.csv", "r.xlsx", "r.html", "s.csv:summary", "f.csv:findings", "d.csv:records"]
NAMES = [feed.partition(":")[0] for feed in FEEDS]
SCRIPT = """
import sys
from scrapy.crawler import AsyncCrawlerProcess
from scrapy.utils.project import get_project_settings

settings = get_project_settings()
settings.set("FEEDS", {sys.argv[1]: {"format": "jsonl", "overwrite": True}})
settings.set("CLOSESPIDER_ITEMCOUNT", sys.argv[2])
process = AsyncCrawlerProcess(settings)
process.crawl("sections", site="demo", sections="common,grants,inter")
process.start()
"""


@pytest.fixture
def server():
    started = S3Server()
    yield started
    started.stop()


@pytest.fixture
def down(serve):
    return serve({"/": reply("", 503)}, otherwise=reply("", 503))


def test_files_of_every_format_outlive_a_run_that_reaches_no_site(down, tmp_path):
    earlier_files(tmp_path, *NAMES)
    run = crawl(*(word for feed in FEEDS for word in ("-O", tmp_path / feed)), site=down.url, sections="grants")
    assert (run.status, "Stored" in run.out) == (1, False)
    for name in NAMES:
        [draft] = tmp_path.glob(f"{name}.*.part")
        assert ((tmp_path / name).read_text(), str(draft) in run.err) == ("earlier", True)
    assert [record["status"] for record in read_lines(*tmp_path.glob("r.jsonl.*"))] == ["unreachable"]


@pytest.mark.parametrize("key", ["own", "write-only"])
def test_objects_of_every_format_outlive_a_run_that_reaches_no_site(down, server, key):
    server.objects |= {f"/b/{name}": b"earlier" for name in NAMES}
    feeds = (word for feed in FEEDS for word in ("-O", f"s3://{key}:secret@b/{feed}"))
    run = crawl(*feeds, site=down.url, sections="grants", env=server.env())
    assert (run.status, [server.objects.pop(f"/b/{name}") for name in NAMES]) == (1, [b"earlier"] * len(NAMES))
    assert [f"s3:/{draft}" in run.err for draft in server.objects] == [True] * len(NAMES)
    assert {writer for _, writer in server.writers()} == {key}


def test_a_failed_run_takes_the_names_that_hold_nothing(down, server, tmp_path):
    (tmp_path / "empty.json").touch()
    feeds = ["-O", tmp_path / "r.jsonl", "-O", tmp_path / "empty.json", "-O", "s3://b/r.jsonl"]
    run = crawl(*feeds, site=down.url, sections="grants", env=server.env())
    assert (run.status, run.out.count("Stored"), sorted(contents(tmp_path))) == (1, 3, ["empty.json", "r.jsonl"])
    assert server.objects == {"/b/r.jsonl": (tmp_path / "r.jsonl").read_bytes()}


def test_a_pass_mark_that_cannot_be_judged_keeps_the_file_and_one_that_is_missed_does_not(serve, tmp_path):
    site, feed = serve(template_site() | {"/sveden/inter": reply("", 500)}), earlier_files(tmp_path, "r.jsonl")
    assert crawl(*feed, site=site.url, sections="grants,inter", min_score=10).status == 1
    assert (tmp_path / "r.jsonl").read_text() == "earlier"
    assert crawl(*feed, site="demo", min_score=100).status == 3
    assert (len(read_lines(tmp_path / "r.jsonl")), contents(tmp_path, "*.bak")) == (14, {})


@pytest.mark.parametrize("refused", ["/b/second.jsonl", "/b/summary"])
def test_a_failure_after_some_feeds_were_stored_brings_the_earlier_ones_back(server, serve, tmp_path, refused):
    def lock_meanwhile(handler):
        server.locked.add(refused)
        handler.answer(page(template("grants")))

    (temporary := tmp_path / "temporary").mkdir()
    server.objects |= {"/b/first.jsonl": b"earlier", "/b/second.jsonl": b"earlier"}
    feeds = [*earlier_files(tmp_path, "r.jsonl"), "-O", "s3://b/first.jsonl", "-O", "s3://b/second.jsonl"]
    settings = {"RUN_SUMMARY_URI": "s3://b/summary", "FEED_TEMPDIR": temporary}
    site = serve({"/sveden/grants": lock_meanwhile})
    run = crawl(*feeds, site=site.url, sections="grants", settings=settings, env=server.env())
    assert (run.status, (tmp_path / "r.jsonl").read_text(), contents(temporary)) == (1, "earlier", {})
    assert [server.objects[name] for name in ("/b/first.jsonl", "/b/second.jsonl")] == [b"earlier"] * 2
    assert [json.loads(body)["score"] for name, body in server.objects.items() if name.endswith(".part")] == [100] * 2
    assert read_lines(*tmp_path.glob("r.jsonl.*"))[0]["score"] == 100


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_standard_output_keeps_the_earlier_file(tmp_path):
    line = command_line(*crawl_words(*earlier_files(tmp_path, "r.jsonl"), site="demo", sections="inter"))
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run(line, cwd=PROJECT, env=environment(), stdout=full, stderr=subprocess.DEVNULL)
    assert (done.returncode, (tmp_path / "r.jsonl").read_text()) == (1, "earlier")


@pytest.mark.parametrize("is_on_s3", [False, True])
def test_resume_continues_the_run_that_failed_and_not_the_result_that_it_kept(s3, serve, tmp_path, is_on_s3):
    sites = [serve(template_site()), serve(template_site())]
    (tmp_path / "sites.txt").write_text("\n".join(site.url for site in sites))
    arguments = {"sites": tmp_path / "sites.txt", "sections": "grants", "env": s3.env}
    old = [record | {"checked_at": "2020-01-01T00:00:00Z"} for record in crawl(run_id="old", **arguments).records]
    result = write_lines(tmp_path / "r.jsonl", old)
    if is_on_s3:
        s3.client.put_object(Bucket="results", Key="r.jsonl", Body=result.read_bytes())
        result = "s3://results/r.jsonl"
    stop = {"CONCURRENT_SITES": 1, "CLOSESPIDER_ITEMCOUNT": 1}
    assert crawl("-O", result, run_id="stopped", settings=stop, **arguments).status == 1
    run = crawl(resume=result, run_id="last", **arguments)
    assert ([record["run_id"] for record in run.records], ".part" in run.err) == (["stopped", "last"], True)


def test_resume_passes_over_a_failed_run_that_is_older_than_the_result(demo, tmp_path):
    records = read_lines(demo.folder / "r.jsonl")
    write_lines(tmp_path / "r.jsonl.20200101T000000Z-0000.part", records[:3])
    assert crawl(site="demo", resume=write_lines(tmp_path / "r.jsonl", records)).records == records


def test_a_crawl_that_a_script_starts_replaces_the_file_unless_it_is_stopped(tmp_path):
    earlier_files(tmp_path, "r.jsonl")
    line = [sys.executable, "-c", SCRIPT, tmp_path / "r.jsonl"]
    subprocess.run([*line, "1"], cwd=PROJECT, env=environment(), check=True)
    assert (tmp_path / "r.jsonl").read_text() == "earlier"
    subprocess.run([*line, "0"], cwd=PROJECT, env=environment(), check=True)
    assert len(read_lines(tmp_path / "r.jsonl")) == 3
