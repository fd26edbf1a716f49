"""No write damages an earlier result."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.commands import (
    PROJECT,
    command_line,
    crawl,
    crawl_words,
    environment,
    read_csv,
    read_lines,
    scrapy,
    start_crawl,
)
from tests.support.full_disk import ROOM, needs_posix, scrapy_with_little_room
from tests.support.pages import template_site
from tests.support.servers import hang, wait_until


def earlier_files(folder, *names):
    for name in names:
        (folder / name).write_text("earlier")
    return [word for name in names for word in ("-O", folder / name)]


def contents(folder, pattern="*"):
    return {path.name: path.read_bytes() for path in folder.glob(pattern)}


def test_appending_after_a_damaged_end_keeps_every_whole_record(demo, tmp_path):
    first, second = (demo.folder / "r.jsonl").read_bytes().splitlines(keepends=True)[:2]
    ends = {
        "cut": (second[:-50], []),
        "cut_then_ended": (second[:-50] + b"\n\n", []),
        "cut_then_nul": (second[:-50] + b"\0" * 100_000, []),
        "nul": (b"\0" * 4096, []),
        "no_line_end": (second[:-1], ["struct"]),
    }
    for name, (end, _) in ends.items():
        (tmp_path / f"{name}.jsonl").write_bytes(first + end)
    (tmp_path / "t.csv").write_bytes(b'site;section;parent;tag;count\r\na;common;;x;1\r\nb;common;"cut\0\0')
    run = crawl(*(word for path in tmp_path.iterdir() for word in ("-o", path)), site="demo", sections="inter")
    assert (run.status, run.err.count("was dropped before appending")) == (0, 3)
    for name, (_, kept) in ends.items():
        assert [record["section"] for record in read_lines(tmp_path / f"{name}.jsonl")] == ["common", *kept, "inter"]
    assert [row["section"] for row in read_csv(tmp_path / "t.csv")] == ["common"] * 2 + ["inter"] * 4


def test_results_that_are_already_damaged_are_read(demo, tmp_path):
    lines = (demo.folder / "r.jsonl").read_bytes().splitlines(keepends=True)
    (folder := tmp_path / "run").mkdir()
    (folder / "nul.jsonl").write_bytes(b"".join(lines[:4]) + b"\0" * 10_000)
    (folder / "cut_then_nul.jsonl").write_bytes(b"".join(lines[4:8]) + lines[8][:50] + b"\0" * 10_000)
    (folder / "appended_to_cut.jsonl").write_bytes(lines[0][:50] + b"".join(lines[8:11]))
    (folder / "appended_to_whole.jsonl").write_bytes(lines[11][:-1] + b"".join(lines[12:]))
    run = scrapy("report", folder, "-o", tmp_path / "whole.jsonl")
    assert (run.status, run.err.count("cut short")) == (0, 2)
    assert read_lines(tmp_path / "whole.jsonl") == read_lines(demo.folder / "r.jsonl")


def test_a_result_that_ends_in_nul_bytes_is_resumed(demo, tmp_path):
    (tmp_path / "r.jsonl").write_bytes((demo.folder / "r.jsonl").read_bytes() + b"\0" * 10_000)
    assert crawl(site="demo", resume=tmp_path / "r.jsonl").records == read_lines(demo.folder / "r.jsonl")


@needs_posix
def test_a_failed_write_leaves_the_earlier_file(tmp_path):
    names = ["keep.html", "keep.json", "keep.jsonl", "keep.xlsx", "keep.xml"]
    run = scrapy_with_little_room(*crawl_words(*earlier_files(tmp_path, *names), site="demo"))
    [partial] = tmp_path.glob("keep.jsonl.*.part")
    assert (run.status, "Stored" in run.out, str(partial) in run.err) == (1, False, True)
    assert partial.stat().st_size == ROOM
    partial.unlink()
    assert contents(tmp_path) == dict.fromkeys(names, b"earlier")


@needs_posix
@pytest.mark.parametrize("name", ["keep.html", "keep.xlsx"])
def test_a_failed_report_leaves_the_earlier_file(demo, tmp_path, name):
    run = scrapy_with_little_room("report", demo.folder / "r.jsonl", *earlier_files(tmp_path, name))
    assert (run.status, run.err.count("\n"), contents(tmp_path)) == (1, 1, {name: b"earlier"})


@needs_posix
def test_a_finished_run_replaces_the_file_behind_a_link_and_keeps_its_mode(tmp_path):
    earlier_files(tmp_path, "r.jsonl", "r.json")
    for name in ("r.jsonl", "r.json"):
        (tmp_path / name).chmod(0o600)
        (tmp_path / f"link-{name}").symlink_to(name)
    assert crawl("-O", tmp_path / "link-r.jsonl", "-O", tmp_path / "link-r.json", site="demo").status == 0
    assert json.loads((tmp_path / "r.json").read_bytes()) == read_lines(tmp_path / "r.jsonl")
    assert [(path.is_symlink(), path.stat().st_mode & 0o777) for path in sorted(tmp_path.iterdir())] == [
        *[(True, 0o600)] * 2,
        *[(False, 0o600)] * 2,
    ]


@needs_posix
@pytest.mark.parametrize("stop", ["kill", "terminate"])
def test_a_run_that_is_cut_short_keeps_its_records_and_the_earlier_files(serve, tmp_path, stop):
    site = serve(template_site() | {"/sveden/grants": hang})
    with start_crawl(*earlier_files(tmp_path, "r.html", "r.jsonl"), site=site.url, sections="common,grants") as process:
        wait_until(lambda: any(content.endswith(b"\n") for content in contents(tmp_path, "r.jsonl.*").values()))
        getattr(process, stop)()
        _, err = process.communicate(timeout=60)
    [draft] = tmp_path.glob("r.jsonl.*.part")
    assert read_lines(draft)[0]["score"] == 100
    assert [(tmp_path / name).read_text() for name in ("r.html", "r.jsonl")] == ["earlier"] * 2
    assert err.count(b"this run's output is in") == (0 if stop == "kill" else 2)


def test_a_run_that_loses_records_keeps_the_earlier_file(serve, tmp_path):
    site = serve({"/a": "<table><tr><td>one</td></tr></table>"})
    (tmp_path / "w.yaml").write_text("fields: {name: {xpaths: [//td]}}")
    pages = f"{site.url}/a {site.url}/gone"
    run = crawl(*earlier_files(tmp_path, "r.csv"), spider="extract", wrapper=tmp_path / "w.yaml", url=pages)
    [draft] = tmp_path.glob("r.csv.*.part")
    assert (run.status, (tmp_path / "r.csv").read_text(), read_csv(draft)) == (1, "earlier", [{"name": "one"}])


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("diff RUN/r.jsonl RUN/r.jsonl -o RUN/ch.xls", "writes only JSON, HTML, XLSX, not xls"),
        ("diff RUN/r.jsonl RUN/r.jsonl -o RUN/ch.CSV", "writes only JSON, HTML, XLSX, not csv"),
        ("learn RUN/r.html --known RUN/r.jsonl -o RUN/w.xlsx", "writes only YAML, not xlsx"),
        ("report RUN -o RUN/r.jsonl", "that is an input"),
        ("crawl sections -a site=demo -O RUN/a.csv -O RUN/./a.csv:summary", "two feeds"),
    ],
)
def test_an_output_that_would_do_harm_is_refused(demo, tmp_path, words, said):
    for name in ("r.jsonl", "r.html"):
        shutil.copy(demo.folder / name, tmp_path)
    before = contents(tmp_path)
    run = scrapy(*(word.replace("RUN", str(tmp_path)) for word in words.split()))
    assert (run.status, run.err.count("\n"), said in run.err, contents(tmp_path)) == (2, 1, True, before)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize(
    "words",
    ["diff RUN RUN --json", "diff RUN RUN", "report RUN", "crawl sections -a site=demo -s RUN_SUMMARY_URI=SUMMARY"],
)
def test_a_full_standard_output_is_said_in_one_line(demo, tmp_path, words):
    summary = tmp_path / "summary"
    named = [w.replace("=SUMMARY", f"={summary}") if w != "RUN" else demo.folder / "r.jsonl" for w in words.split()]
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run(command_line(*named), cwd=PROJECT, env=environment(), stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"eduscrape: standard output: No space left on device\n")
    assert "crawl" not in words or json.loads(summary.read_bytes())["complete"]
