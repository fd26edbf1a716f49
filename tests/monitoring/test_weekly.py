"""deploy/weekly.sh over several weeks, with real Scrapyd, moto and a webhook, and the notices on their own."""

import json
import os
import subprocess
from contextlib import closing

import pytest

from tests.support.commands import PROJECT, environment, read_lines, scrapy, write_lines
from tests.support.pages import template_site
from tests.support.scrapyd_nodes import QUICK, deployed_nodes
from tests.support.servers import free_port, reply
from tests.support.stand_ins import StandIns
from tests.support.webhook import Webhook


@pytest.fixture
def webhook():
    with Webhook() as webhook:
        yield webhook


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


@pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")
def test_four_weeks_with_an_outage_a_fall_and_a_failed_run(
    s3, serve, webhook, forking_path, tmp_path, tmp_path_factory
):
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

    with deployed_nodes(tmp_path_factory, s3.env, count=1) as [node]:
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


def test_a_notice_names_the_ten_sites_that_fell_most(demo, webhook, tmp_path):
    record = read_lines(demo.folder / "r.jsonl")[0] | {"run_sections": ["common"], "run_list": {"id": "x", "sites": 13}}
    old = write_lines(tmp_path / "old.jsonl", [record | {"site_id": f"s{n}", "score": 100} for n in range(13)])
    new = write_lines(tmp_path / "new.jsonl", [record | {"site_id": f"s{n}", "score": 99 - n} for n in range(12)])
    env = environment(EDUSCRAPE_NOTIFY=webhook.address)
    assert [scrapy("diff", old, run, "--notify", "--lang", "ru", env=env).status for run in (old, new)] == [0, 0]
    [(title, text)] = webhook.notices
    first, *named, last = text.splitlines()
    assert (title, "1 из 13" in first, last) == ("eduscrape: ухудшений: 12", True, "… и ещё 2")
    assert [line.split()[0] for line in named] == [f"s{n}" for n in range(11, 1, -1)]


def test_a_bad_address_is_named_by_its_number_and_stops_no_other(webhook):
    closed = f"json://127.0.0.1:{free_port()}/secret-token"
    runs = [
        scrapy("notify", "Проба", env=environment(EDUSCRAPE_NOTIFY=addresses))
        for addresses in ("", f"{webhook.address} secret-token", f"{closed} {webhook.address}")
    ]
    assert [run.status for run in runs] == [2, 2, 1]
    assert ("address 2 is not" in runs[1].err, "not delivered to address 1 of" in runs[2].err) == (True, True)
    assert ([run for run in runs if "secret" in run.err + run.out], webhook.notices) == ([], [("eduscrape", "Проба")])


def test_the_weekly_unit_restarts():
    unit = (PROJECT / "deploy/eduscrape-weekly.service").read_text()
    assert ("\nRestart=on-failure\n" in unit, "\nStartLimitBurst=" in unit.partition("[Service]")[0]) == (True, True)
