import json
import os
import signal
import subprocess
from pathlib import Path

import pytest
from openpyxl import load_workbook

from tests.support.commands import (
    PROJECT,
    codes,
    command_line,
    crawl,
    environment,
    outcomes,
    read_lines,
    scrapy,
    start_crawl,
)
from tests.support.pages import template_site
from tests.support.servers import free_port, hang, reply, wait_until

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, devices or terminals")


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("sections -a stie=SITE", "did you mean 'site'?"),
        ("sections -a site=SITE -a sections=common,employes", "did you mean 'employees'?"),
        ("sections -a site=SITE -a profile=scool", "did you mean 'school'?"),
        ("sections -a site=SITE -a catalogue=9.0", "did you mean '9.0.0'?"),
        ("sections -a site=SITE -a links=al", "did you mean 'all'?"),
        ("sections -a site=SITE -a min_score=high", "from 0 to 100"),
        ("sections -a site=SITE -a min_disclosure=101", "min_disclosure must be a number from 0 to 100"),
        ("sections -a site=SITE -s SITE_DEADLINE=soon", "SITE_DEADLINE must be a number"),
        ("sections -a site=SITE -O out.docx", "docx"),
        ("sections -a site=SITE -O %(sight)s.jsonl", "unknown placeholder 'sight'"),
        ("sections -a site=SITE -O README.md/out.jsonl", "cannot be written"),
        ("sections -a site=SITE -o README.md:html", "use -O"),
        ("sections -a site=dmeo", "did you mean 'demo'?"),
        ("sections -a site=./nowhere", "no such folder"),
        ("sections -a site=file:///etc", "only http and https"),
        ("sections", "-a site="),
        ("section -a site=SITE", "did you mean 'sections'?"),
    ],
)
def test_bad_usage_gets_one_line_and_status_2_before_any_request(serve, words, said):
    site = serve()
    run = scrapy("crawl", *words.replace("=SITE", f"={site.url}").split())
    assert (run.status, run.out, run.err.count("\n"), site.seen) == (2, "", 1, [])
    assert said in run.err


def test_a_dead_site_yields_every_record_and_status_1():
    run = crawl(site=f"http://127.0.0.1:{free_port()}")
    assert (run.status, [outcomes(record) for record in run.records]) == (1, [["refused"]] * 14)


def test_min_score_is_met_missed_or_cannot_be_judged(serve):
    assert [crawl(site="demo", min_score=score).status for score in ("90,5", 95)] == [0, 3]
    assert crawl(site=serve(template_site() | {"/sveden/inter": reply("", 500)}).url, min_score=10).status == 1


def test_min_disclosure_is_judged_apart_from_the_score(serve):
    runs = [crawl(site="demo", sections="managers,document", min_disclosure=mark) for mark in (86, 87)]
    assert ([run.status for run in runs], "sites below min_disclosure=87: 1" in runs[1].err) == ([0, 3], True)
    site = serve(template_site() | {"/sveden/inter": reply("", 500)})
    assert crawl(site=site.url, sections="grants,inter", min_disclosure=10).status == 1


def test_the_table_replaces_the_log_unless_the_log_is_asked_for(demo):
    assert (demo.run.err, "Score: 90.7 out of 100" in demo.run.out) == ("", True)
    assert "Spider opened" in crawl("-L", "INFO", site="demo", sections="inter").err


def test_the_language_follows_the_locale():
    assert "Оценка: 100 из 100" in crawl(site="demo", sections="inter", env=environment(LANG="ru_RU.UTF-8")).err


@posix_only
def test_a_terminal_gets_a_progress_bar():
    import pty

    ours, theirs = pty.openpty()
    line = command_line("crawl", "sections", "-a", "site=demo", "-a", "sections=inter,grants")
    subprocess.run(
        line, cwd=PROJECT, env=environment(TERM="xterm"), stdout=subprocess.DEVNULL, stderr=theirs, check=True
    )
    os.close(theirs)
    with os.fdopen(ours, "rb", buffering=0) as terminal:
        assert b"2/2" in terminal.read(100_000)


@posix_only
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM"])
def test_after_a_stop_the_feeds_are_valid_and_unfinished_sections_say_so(serve, tmp_path, stop):
    first, second = serve(template_site() | {"/sveden/grants": hang}), serve(template_site())
    (tmp_path / "sites.txt").write_text(f"{first.url}\n{second.url}")
    feeds = [word for name in ("r.json", "r.xlsx", "r.jsonl") for word in ("-O", tmp_path / name)]
    with start_crawl(
        *feeds, sites=tmp_path / "sites.txt", sections="common,grants", settings={"CONCURRENT_SITES": 1}
    ) as process:
        wait_until(lambda: "/sveden/grants" in first.paths and (tmp_path / "r.jsonl").exists())
        process.send_signal(getattr(signal, stop))
        _, err = process.communicate(timeout=30)
    records = json.loads((tmp_path / "r.json").read_bytes())
    assert (process.returncode, b"Traceback" in err, second.seen) == (1, False, [])
    assert [(r["status"], r["score"], outcomes(r)) for r in records] == [("checked", 100, ["ok"])] + [
        ("incomplete", None, ["interrupted"])
    ] * 3
    assert load_workbook(tmp_path / "r.xlsx")["summary"].max_row == 3


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("feed_format", ["jsonl", "summary", "xlsx", "html"])
def test_a_full_disk_is_an_error_that_spares_the_other_feeds(tmp_path, feed_format):
    run = crawl("-O", f"/dev/full:{feed_format}", "-O", tmp_path / "r.jsonl", site="demo")
    assert (run.status, "No space left" in run.err, "Stored: /dev/full" in run.out) == (1, True, False)
    assert len(read_lines(tmp_path / "r.jsonl")) == 14


def test_a_bug_in_a_pipeline_fails_the_run_but_loses_no_record(tmp_path):
    (tmp_path / "faulty.py").write_text(
        "from eduscrape.pipelines.base import SectionPipeline\n"
        "class Fail(SectionPipeline):\n"
        "    async def process_section(self, item): assert item['section'].id != 'grants'\n"
    )
    env = environment()
    env["PYTHONPATH"] += f"{os.pathsep}{tmp_path}"
    settings = {"ITEM_PIPELINES": json.dumps({"faulty.Fail": 250}), "LOG_ENABLED": False}
    run = crawl(site="demo", sections="grants,inter", settings=settings, env=env)
    assert (run.status, [(outcomes(r), r["score"], codes(r)) for r in run.records]) == (
        1,
        [(["internal_error"], None, ["page-failed"]), (["ok"], 100, [])],
    )
