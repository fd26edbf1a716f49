"""`schedule`, its failures and the weekly script round it, with real Scrapyd and moto."""

import json
import os
import signal
import subprocess
import threading
import time
from collections import Counter
from contextlib import closing
from types import SimpleNamespace
from urllib.parse import quote

import pytest

from eduscrape.cluster.nodes import Node
from tests.support.chromium import lean_chromium
from tests.support.commands import PROJECT, read_lines, scrapy
from tests.support.corrections import entry, item, write_corrections
from tests.support.documents import file
from tests.support.drawn_sites import NAMES, drawing, names_in, needs_chromium, shell, staff_table
from tests.support.flaky_proxy import FlakyProxy
from tests.support.pages import template_site
from tests.support.scrapyd_nodes import QUICK, deployed_nodes, gated_sites, held_sites, start_schedule
from tests.support.servers import free_port, reply, wait_until
from tests.support.stand_ins import StandIns

pytestmark = pytest.mark.skipif(os.name != "posix", reason="kills process groups")


@pytest.fixture(scope="module")
def nodes(s3, tmp_path_factory):
    with deployed_nodes(tmp_path_factory, s3.env) as nodes:
        yield nodes


@pytest.fixture
def forking_path(tmp_path_factory):
    """A ``PATH`` whose ``eduscrape`` is the real command, forked as in the other tests. The script runs it some 30 times."""

    def run_forked(call):
        run = scrapy(*call.words, env=call.env, cwd=call.cwd, module="eduscrape")
        return run.status, run.out, run.err

    folder = tmp_path_factory.mktemp("bin")
    with closing(StandIns(run_forked)) as stand_ins:
        stand_ins.add(folder, "eduscrape")
        yield f"{folder}{os.pathsep}{os.environ['PATH']}"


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
        assert b"running: 1" in second.stderr.readline()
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


def test_the_nodes_obey_corrections(s3, nodes, serve, tmp_path):
    site = serve({"/sveden/document": '<p><a href="/7.pdf">Приказ № 7</a></p>'})
    (tmp_path / "sites.txt").write_text(site.url)
    words = [tmp_path / "sites.txt", "--node", nodes[0].url, "--output", "s3://results/corrected", *QUICK]
    words += ["-a", "sections=document", "-a", "links=off", "--corrections", tmp_path / "c.yaml"]
    write_corrections(
        tmp_path / "c.yaml", entry(site.id, "document", "modeDocLink", "published", values=["Приказ № 7"])
    )
    assert scrapy("schedule", *words, env=s3.env).status == 0
    assert item(json.loads(s3.read("corrected/results/0000.jsonl")), "modeDocLink")["published"] == 1
    write_corrections(tmp_path / "c.yaml")
    assert "with other arguments" in scrapy("schedule", *words, env=s3.env).err


def test_the_workers_that_read_documents_start_from_the_egg(s3, nodes, serve, tmp_path):
    (tmp_path / "sites.txt").write_text(serve(template_site() | {"/file.pdf": file("scan-stamp.pdf")}).url)
    words = [tmp_path / "sites.txt", "--node", nodes[0].url, "--output", "s3://results/files", *QUICK]
    words += ["-a", "sections=paid_edu"]
    assert scrapy("schedule", *words, "-a", "documents=yes", env=s3.env).status == 0
    [document] = json.loads(s3.read("files/results/0000.jsonl"))["documents"]
    assert (document["outcome"], document["text"], document["signature"]) == ("ok", False, "stamp")
    assert scrapy("schedule", *words, env=s3.env).status == 2


@needs_chromium
def test_the_nodes_open_the_browser(s3, nodes, serve, tmp_path):
    (tmp_path / "sites.csv").write_text(serve({"/sveden/employees": shell(drawing(staff_table()))}).url)
    words = ["--node", nodes[0].url, "--output", "s3://results/drawn", "-s", f"CHROMIUM={lean_chromium()}", *QUICK]
    run = scrapy(
        "schedule", tmp_path / "sites.csv", *words, "-a", "render=auto", "-a", "sections=employees", env=s3.env
    )
    assert run.status == 0, run.err
    assert names_in(json.loads(s3.read("drawn/results/0000.jsonl"))) == NAMES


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


def test_a_killed_schedule_is_not_taken_for_a_whole_run(s3, nodes, serve, tmp_path):
    sites, gate = gated_sites(serve, tmp_path, 1)
    prefix, words = "s3://results/killed", ["--node", nodes[0].url, "--shard-size", 1, *QUICK]
    with start_schedule(s3, tmp_path / "sites.csv", "--output", prefix, *words) as run:
        wait_until(lambda: held_sites(sites) and s3.keys("killed/results/"))
        run.kill()
    gate.set()
    lacking = "Sites of its list that it lacks: 1 of 2."
    report = scrapy("report", prefix, "-o", tmp_path / "r.html", "--lang", "en", env=s3.env)
    assert (lacking in report.out, lacking in (tmp_path / "r.html").read_text("utf-8")) == (True, True)
    assert scrapy("diff", prefix, prefix, "--fail-on-regression", env=s3.env).status == 3


def test_a_job_that_outlives_its_scrapyd_is_waited_for_and_stores_its_summary(s3, nodes, serve, tmp_path):
    """With no site that answers, the job also has something to say on its closed standard error."""
    gate = threading.Event()
    site = serve(otherwise=lambda handler: gate.wait(120) and handler.answer("", 403))
    (tmp_path / "sites.txt").write_text(site.url)
    words = [word for node in nodes for word in ("--node", node.url)]
    with start_schedule(
        s3, tmp_path / "sites.txt", *words, "--output", "s3://results/orphan", *QUICK, "--node-timeout", 4
    ) as run:
        wait_until(lambda: site.paths)
        nodes[0].kill_without_jobs()
        time.sleep(5)
        nodes[0].start()  # It knows nothing of the job.
        time.sleep(1)
        gate.set()
        _, err = run.communicate(timeout=120)
    assert (run.returncode, b"failed on" in err, site.paths.count("/robots.txt")) == (0, False, 1), err


def test_the_job_of_a_lost_node_is_cancelled_when_the_node_returns(s3, nodes, serve, tmp_path):
    [site], gate = gated_sites(serve, tmp_path, 1)
    words = [word for node in nodes for word in ("--node", node.url)]
    words += ["--output", "s3://results/returns", "--shard-size", 2, "-a", "run_id=returns", *QUICK]
    with start_schedule(s3, tmp_path / "sites.csv", *words) as run:
        wait_until(lambda: held_sites([site]))
        nodes[0].signal_with_jobs(signal.SIGSTOP)
        try:
            wait_until(lambda: site.paths.count("/sveden/employees") == 2)
        finally:
            nodes[0].signal_with_jobs(signal.SIGCONT)
        wait_until(lambda: "Received SIGINT" in nodes[0].job_logs("returns*"))
        gate.set()
        _, err = run.communicate(timeout=120)
    assert (run.returncode, b"the node is lost" in err) == (0, True), err
    assert {json.loads(line)["status"] for line in s3.read("returns/results/0000.jsonl").splitlines()} == {
        "checked",
        "unreachable",
    }


def test_a_brief_fault_of_s3_is_waited_out(s3, nodes, serve, tmp_path):
    sites, gate = gated_sites(serve, tmp_path, 1)
    with FlakyProxy(s3.env["AWS_ENDPOINT_URL"]) as proxy:
        flaky = SimpleNamespace(env=s3.env | {"AWS_ENDPOINT_URL": proxy.url, "AWS_MAX_ATTEMPTS": "1"})
        # The first try of every different request fails, so each step of the run is repeated.
        words = [tmp_path / "sites.csv", "--node", nodes[0].url, "--shard-size", 2, *QUICK, "--poll", 0.1]
        with start_schedule(flaky, *words, "--output", "s3://results/flaky") as run:
            wait_until(lambda: held_sites(sites))
            proxy.refusals = 10
            wait_until(lambda: not proxy.refusals)
            gate.set()
            out, err = run.communicate(timeout=120)
        assert (run.returncode, b"HTTP 503" in err, b"Sites checked: 2." in out) == (0, True, True), err
        assert sites[0].paths.count("/sveden/employees") == 1
        proxy.refusals = 1000
        run = scrapy("schedule", *words, "--output", "s3://results/down", "--storage-timeout", 0.5, env=flaky.env)
        assert (run.status, run.err.count("HTTP 503")) == (1, 2)


def test_a_password_may_hold_any_characters(s3, nodes, serve, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    password = "пароль 100%/#@"
    variables = {"SCRAPYD_USERNAME": "оператор", "SCRAPYD_PASSWORD": password}
    (tmp_path / "sites.txt").write_text(serve().url)

    def schedule(user, **more):
        words = ["--node", nodes[1].url.replace("//", f"//{user}"), "--output", "s3://results/password", *QUICK]
        return scrapy("schedule", tmp_path / "sites.txt", *words, "-a", "sections=common", env=s3.env | more)

    nodes[1].kill_without_jobs()
    nodes[1].start(**variables)
    try:
        for user, said in (
            ("", "a user name and password are needed"),
            ("оператор:не/тот@", "the user name or the password is wrong"),
        ):
            run = schedule(user)
            assert (run.status, run.err) == (
                1,
                f"eduscrape: no node can take jobs: {nodes[1].url}: {said} (HTTP 401)\n",
            )
        assert schedule("", **variables).status == 0
        Node(nodes[1].url.replace("//", f"//оператор:{quote(password)}@"), "eduscrape").check_deployed()
    finally:
        nodes[1].kill_without_jobs()
        nodes[1].start()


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


def test_the_weekly_script_through_an_outage_a_fall_and_a_failed_run(s3, nodes, serve, webhook, forking_path, tmp_path):
    site = serve(template_site())
    (tmp_path / "sites.csv").write_text(f"Сайт;Название;ИНН\n{site.url};Вымышленная школа;7701", "utf-8")

    def run_week(number, node):
        week = f"2026-W0{number}"
        variables = {
            "SITES": "sites.csv",
            "NODES": node,
            "RUNS": "s3://results/weekly",
            "WEEK": week,
            "NOTIFY": webhook.address,
        }
        env = s3.env | {"PATH": forking_path} | {f"EDUSCRAPE_{name}": value for name, value in variables.items()}
        line = [PROJECT / "deploy/weekly.sh", *QUICK, "-a", "sections=grants"]
        done = subprocess.run(line, cwd=tmp_path, env=env, capture_output=True, text=True)
        changes = tmp_path / "reports" / week / "changes.json"
        return done.returncode, json.loads(changes.read_bytes())["sites"][0] if changes.exists() else done.stderr

    node = nodes[0]
    assert run_week(1, node.url)[0] == 0
    (tmp_path / "history.sqlite").unlink()  # As release 1.0 left it.
    site.routes["/sveden/grants"] = reply("", 403)
    assert (run_week(2, node.url)[1]["provisional"], webhook.notices) == (True, [])

    site.routes["/sveden/grants"] = "<h1>Стипендии</h1>"
    for _ in range(2):
        assert run_week(3, f"http://127.0.0.1:{free_port()}")[0] == 1
    [(title, text)] = webhook.notices
    assert (title, text.startswith("2026-W03: eduscrape: no node can take jobs")) == (
        "eduscrape: the run failed",
        True,
    )

    status, change = run_week(3, node.url)
    assert (status, change["old_score"], change["new_score"], change["extra"]) == (0, 100, 0, {"ИНН": "7701"})
    headline = f"{site.id}  Вымышленная школа  disclosure 100 → 0  (-100)  score 100 → 0  (-100)"
    assert webhook.notices[1:] == [
        ("eduscrape: regressions: 1", f"{headline}\n  lost  Scholarships: Scholarships; Social support")
    ]
    reports = tmp_path / "reports/2026-W03"
    assert (reports / "changes.txt").read_text("utf-8").startswith(headline)
    assert {path.name for path in reports.iterdir()} == {
        *("changes.html", "changes.json", "changes.txt", "changes.xlsx", "ranking.html", "ranking.xlsx")
    }

    assert run_week(3, node.url) == (0, change)
    status, change = run_week(1, node.url)
    assert (status, change["change"], change["new_score"], len(webhook.notices)) == (0, "added", 100, 2)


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
        nodes[1].signal_with_jobs(signal.SIGKILL)
        gate.set()
        out, err = run.communicate(timeout=180)
    assert (run.returncode, f"failed on {nodes[1].url}" in err.decode()) == (0, True), err
    assert b"Sites checked: 8. Mean disclosure: 100. Mean score: 100." in out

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
