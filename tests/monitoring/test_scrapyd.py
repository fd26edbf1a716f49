"""The set-up of docs/monitoring.md, with real Scrapyd and moto."""

import json
import os
import shutil
import signal
import subprocess
import threading
from collections import Counter
from contextlib import suppress
from types import SimpleNamespace

import pytest

from eduscrape.cluster.nodes import Node
from tests.support.commands import PROJECT, SCRIPTS, command_line, read_lines, scrapy
from tests.support.pages import template_site
from tests.support.servers import free_port, is_listening, wait_until

pytestmark = pytest.mark.skipif(os.name != "posix", reason="kills process groups")
QUICK = ["-s", "DOWNLOAD_DELAY=0", "--poll", "0.3", "--node-timeout", "2"]


@pytest.fixture(scope="module")
def nodes(s3, tmp_path_factory):
    # A marked copy, so that the results show whether the code and the catalogue came from the egg.
    checkout = tmp_path_factory.mktemp("deploy") / "checkout"
    shutil.copytree(
        PROJECT, checkout, ignore=shutil.ignore_patterns(".*", "tests", "build", "*.egg-info", "__pycache__")
    )
    (checkout / "eduscrape/__init__.py").write_text('__version__ = "99"\n')
    (checkout / "config/profiles/school.yaml").write_text("name: school-from-egg\nextends: college\n")
    started = []
    try:
        for number in range(2):
            folder, port = tmp_path_factory.mktemp("node"), free_port()
            (folder / "scrapyd.conf").write_text(
                (PROJECT / "deploy/scrapyd.conf").read_text().replace("6800", str(port))
            )
            with (folder / "scrapyd.log").open("wb") as log:
                process = subprocess.Popen(
                    [SCRIPTS / "scrapyd", "--pidfile="],
                    cwd=folder,
                    env=s3.env,
                    stdout=log,
                    stderr=log,
                    start_new_session=True,
                )
            started.append(SimpleNamespace(url=f"http://127.0.0.1:{port}", port=port, process=process, folder=folder))
            with (checkout / "scrapy.cfg").open("a") as targets:
                targets.write(f"\n[deploy:node{number}]\nurl = http://127.0.0.1:{port}/\n")
        for number, node in enumerate(started):
            wait_until(lambda node=node: is_listening(node.port))
            subprocess.run(
                [SCRIPTS / "scrapyd-deploy", f"node{number}"], cwd=checkout, env=s3.env, check=True, capture_output=True
            )
        yield started
    finally:
        for node in started:
            with suppress(ProcessLookupError):
                os.killpg(node.process.pid, signal.SIGKILL)
            node.process.wait()


def gated_sites(serve, folder, count):
    """Sites whose staff page does not answer until the gate opens."""
    gate, routes = threading.Event(), template_site()
    held = {"/sveden/employees": lambda handler: gate.wait(120) and handler.answer(routes["/sveden/employees"])}
    sites = [serve(routes | held) for _ in range(count)]
    (folder / "own.yaml").write_text("extends: college")
    rows = [f"{site.url},Школа {n},{['school', 'own.yaml'][n % 2]},Юг" for n, site in enumerate(sites)]
    (folder / "sites.csv").write_text(
        "\n".join(["site,name,profile,group", *rows, f"http://127.0.0.1:{free_port()}"]), "utf-8"
    )
    return sites, gate


def held_sites(sites):
    return sum("/sveden/employees" in site.paths for site in sites)


def start_schedule(s3, *words):
    return subprocess.Popen(
        command_line("schedule", *words),
        cwd=PROJECT,
        env=s3.env,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def test_an_interrupted_schedule_is_finished_by_running_it_again(s3, nodes, serve, tmp_path):
    sites, gate = gated_sites(serve, tmp_path, 2)
    words = [
        tmp_path / "sites.csv",
        "--node",
        nodes[0].url,
        "--output",
        "s3://results/again",
        "--shard-size",
        3,
        "-s",
        "FEED_STORAGE_S3_ACL=public-read",
        *QUICK,
    ]
    with start_schedule(s3, *words) as first:
        wait_until(lambda: held_sites(sites) == 2)
        first.kill()
    with start_schedule(s3, *words) as second:
        assert "running: 1" in second.stderr.readline()
        gate.set()
        assert second.wait(120) == 0
    assert [site.paths.count("/sveden/employees") for site in sites] == [1, 1]
    assert s3.read("again/results/0000.jsonl").count(b"\n") == 3 * 14
    grants = s3.client.get_object_acl(Bucket="results", Key="again/results/0000.jsonl")["Grants"]
    assert [grant["Permission"] for grant in grants] == ["FULL_CONTROL", "READ"]
    assert scrapy("schedule", *words, "-a", "sections=common", env=s3.env).status == 2


def test_the_nodes_choose_profiles_by_name(s3, nodes, serve, tmp_path):
    named, unnamed = serve(), serve({"/": "<h1>Автошкола «Руль»</h1>"})
    (tmp_path / "sites.csv").write_text(f"site;name\n{named.url};Колледж № 1\n{unnamed.url};", "utf-8")
    words = ["--node", nodes[0].url, "--output", "s3://results/auto", "--shard-size", 2, *QUICK]
    run = scrapy("schedule", tmp_path / "sites.csv", *words, "-a", "profile=auto", "-a", "sections=common", env=s3.env)
    assert run.status == 0, run.err
    records = map(json.loads, s3.read("auto/results/0000.jsonl").splitlines())
    assert {record["site_id"]: record["profile"] for record in records} == {named.id: "college", unnamed.id: "training"}


def test_a_job_that_scrapyd_calls_finished_is_judged_by_its_summary(s3, nodes, serve, tmp_path):
    (tmp_path / "sites.txt").write_text(serve().url)
    broken = "ITEM_PIPELINES=" + json.dumps({"no.such.Pipeline": 1})
    words = [word for node in nodes for word in ("--node", node.url)]
    run = scrapy(
        "schedule",
        tmp_path / "sites.txt",
        *words,
        "--output",
        "s3://results/bad",
        "--attempts",
        2,
        "-s",
        broken,
        *QUICK,
        env=s3.env,
    )
    assert (run.status, s3.keys("bad/results/")) == (1, [])
    assert all(f"shard 0 failed on {node.url}" in run.err for node in nodes)


def test_the_weekly_script_writes_reports_and_changes(s3, nodes, serve, tmp_path):
    site = serve(template_site())
    (tmp_path / "sites.txt").write_text(site.url)
    env = s3.env | {
        "EDUSCRAPE_SITES": "sites.txt",
        "EDUSCRAPE_NODES": nodes[0].url,
        "EDUSCRAPE_RUNS": "s3://results/weekly",
    }
    for week in ("2026-W01", "2026-W02"):
        subprocess.run(
            [PROJECT / "deploy/weekly.sh", *QUICK],
            cwd=tmp_path,
            env=env | {"EDUSCRAPE_WEEK": week},
            check=True,
            capture_output=True,
        )
        site.routes["/sveden/grants"] = "<h1>Стипендии</h1>"
    reports = tmp_path / "reports/2026-W02"
    assert sorted(path.name for path in reports.iterdir()) == [
        "changes.json",
        "changes.txt",
        "ranking.html",
        "ranking.xlsx",
    ]
    assert json.loads((reports / "changes.json").read_bytes())["regressions"] == 1


def test_a_bad_argument_is_in_the_log_of_its_job(nodes, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    Node(nodes[0].url, "eduscrape").start("misspelt", {"site": "demo", "profile": "scool"}, {})
    wait_until(
        lambda: any("did you mean 'school'?" in log.read_text("utf-8") for log in nodes[0].folder.rglob("misspelt.log"))
    )


def test_templates_and_the_demo_load_from_the_egg(nodes, tmp_path):
    import requests

    feeds = json.dumps({str(tmp_path / "demo.html"): {"format": "html"}})
    job = {"project": "eduscrape", "spider": "sections", "site": "demo", "setting": f"FEEDS={feeds}"}
    with requests.Session() as session:
        session.trust_env = False
        assert session.post(f"{nodes[0].url}/schedule.json", job, timeout=60).json()["status"] == "ok"
    report = wait_until(
        lambda: (
            (tmp_path / "demo.html").exists()
            and "</html>" in (text := (tmp_path / "demo.html").read_text("utf-8"))
            and text
        )
    )
    assert ("eduscrape 99" in report, '<b id="score">90.7</b>' in report) == (True, True)


def test_with_a_node_killed_midway_every_site_has_its_14_records_once(s3, nodes, serve, tmp_path):
    """Last, since it leaves one node."""
    sites, gate = gated_sites(serve, tmp_path, 7)
    words = [word for node in nodes for word in ("--node", node.url)]
    with start_schedule(
        s3,
        tmp_path / "sites.csv",
        *words,
        "--output",
        "s3://results/week",
        "--shard-size",
        3,
        "--jobs-per-node",
        1,
        *QUICK,
    ) as run:
        wait_until(lambda: held_sites(sites) >= 5)  # More than one shard, so both nodes are at work.
        os.killpg(nodes[1].process.pid, signal.SIGKILL)
        gate.set()
        out, err = run.communicate(timeout=180)
    assert (run.returncode, f"failed on {nodes[1].url}" in err) == (0, True), err
    assert "Sites checked: 8. Mean disclosure: 100. Mean score: 100." in out

    report = scrapy("report", "s3://results/week", "-o", tmp_path / "merged.jsonl", env=s3.env)
    records = read_lines(tmp_path / "merged.jsonl")
    assert (report.err, sum(s3.read(key).count(b"\n") for key in s3.keys("week/results/"))) == ("", 8 * 14)
    assert set(Counter((record["site_id"], record["section"]) for record in records).values()) == {1}
    assert Counter((r["tool_version"], r["profile"], r["score"]) for r in records) == {
        ("99", "school-from-egg", 100): 4 * 14,
        ("99", "own", 100): 3 * 14,
        ("99", "university", None): 14,
    }
    logs = "".join(path.read_text("utf-8") for node in nodes for path in node.folder.rglob("*.log"))
    assert ("Spider opened" in logs, "dummy-secret" in logs) == (True, False)
