"""Commands that use one history at the same time."""

import sqlite3
from contextlib import closing

import pytest

from eduscrape.results.history.history_run import HistoryRun
from tests.support.commands import read_lines, scrapy, start_scrapy, write_lines


@pytest.fixture
def history(demo, tmp_path):
    """It has the demo's run, and ``next.jsonl`` stands beside it."""
    write_lines(tmp_path / "next.jsonl", [r | {"run_id": "next"} for r in read_lines(demo.folder / "r.jsonl")])
    assert scrapy("history", "add", tmp_path / "h.sqlite", demo.folder / "r.jsonl").status == 0
    return tmp_path / "h.sqlite"


def test_a_run_is_added_while_a_report_has_the_history_open(history):
    with HistoryRun(str(history)) as reported:
        [site_id] = reported.site_ids()
        before = reported.site(site_id, with_data=True).records
        assert scrapy("history", "add", history, history.with_name("next.jsonl")).status == 0
        assert reported.site(site_id, with_data=True).records == before
    assert "next" in scrapy("history", "list", history).out


@pytest.mark.parametrize(
    ("lock", "words"),
    [("BEGIN", "history add h.sqlite next.jsonl"), ("BEGIN EXCLUSIVE", "report h.sqlite")],
)
def test_a_command_waits_for_as_long_as_another_program_holds_the_file(history, lock, words):
    named = [history.with_name(word) if "." in word else word for word in words.split()]
    with closing(sqlite3.connect(history, isolation_level=None)) as other:
        other.execute(lock)
        other.execute("SELECT count(*) FROM runs")
        with start_scrapy(*named) as command:
            said = command.stderr.readline()
            other.execute("COMMIT")
            command.communicate(timeout=60)
    assert (command.returncode, b"waiting for another program" in said) == (0, True)
