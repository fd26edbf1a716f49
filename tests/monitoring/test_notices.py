"""The notices of the weekly run, and its unit."""

from tests.support.commands import PROJECT, environment, read_lines, scrapy, write_lines
from tests.support.servers import free_port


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
