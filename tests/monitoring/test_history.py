"""``history add``, and ``report`` and ``diff`` on a history, over weeks of real crawls."""

import json
import re
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support.commands import (
    PROJECT,
    crawl,
    read_lines,
    scrapy,
    start_scrapy,
    write_lines,
)
from tests.support.pages import page, template
from tests.support.servers import reply, wait_until

RELEASED = PROJECT / "tests/fixtures/format-1/result.jsonl"
DOCS = (PROJECT / "docs/rankings.md").read_text("utf-8")
AT, SECTIONS = "/sveden/employees", "common,employees,vacant"
GOOD = template("employees", fio="Условная Анна", degree="к.т.н.") + template(
    "employees", fio="Условный Борис", degree="нет"
)
WORSE = template("employees", fio="Условная Анна", degree="к.т.н.", post="")
# The staff page in each of three weeks.
WEEKS = {
    "steady": [GOOD, GOOD, GOOD],
    "fell after an outage": [GOOD, None, WORSE],
    "fell early": [GOOD, WORSE, WORSE],
    "down now": [WORSE, GOOD, None],
}


def query(history, sql):
    with closing(sqlite3.connect(history)) as database:
        return database.execute(sql).fetchall()


def add(history, *sources):
    run = scrapy("history", "add", history, *sources, "--lang", "en")
    assert run.status == 0, run.err
    return history


def changes(*words):
    return {site["name"]: site for site in json.loads(scrapy("diff", *words, "--json").out)["sites"]}


def regressions(*words):
    return [name for name, site in changes(*words).items() if site["regression"]]


@pytest.fixture(scope="module")
def weeks(serve, tmp_path_factory):
    folder = tmp_path_factory.mktemp("weeks")
    others = {
        "/sveden/common": page(template("common", nameUchred="Вымышленное министерство")),
        "/sveden/vacant": page(template("vacant", numberPVacant="нет") + template("vacant", eduCode="38.03.01")),
    }
    sites = {name: serve(others) for name in WEEKS}
    rows = [f"{site.url};{name};{number}" for number, (name, site) in enumerate(sites.items())]
    (folder / "sites.csv").write_text("\n".join(["Сайт;Название;ИНН", *rows]), "utf-8")
    for week in range(3):
        for name, site in sites.items():
            site.routes[AT] = page(WEEKS[name][week]) if WEEKS[name][week] else reply("", 500)
        records = crawl(sites=folder / "sites.csv", sections=SECTIONS, run_id=f"week{week}").records
        dated = [r | {"checked_at": f"2026-11-{2 + 7 * week:02}T01:00:{n:02}Z"} for n, r in enumerate(records)]
        write_lines(folder / f"week{week}.jsonl", dated)
    return [folder / f"week{week}.jsonl" for week in range(3)]


@pytest.fixture(scope="module")
def history(weeks, tmp_path_factory):
    """The weeks are added out of order."""
    return add(add(tmp_path_factory.mktemp("history") / "h.sqlite", weeks[2]), weeks[1], weeks[0])


def test_a_fall_is_measured_from_the_last_result_that_was_not_provisional(history, weeks):
    assert regressions(weeks[1], weeks[2]) == []
    assert regressions(history) == ["fell after an outage"]
    assert changes(history)["fell after an outage"]["old_checked_at"].startswith("2026-11-02")
    run = scrapy("diff", history, "--fail-on-regression")
    assert (run.status, re.search(r"fell after an outage .* regression", run.out) is not None) == (3, True)


def test_changes_since_a_day_and_those_of_an_earlier_run(history):
    assert sorted(regressions(history, "--since", "2026-11-05")) == ["fell after an outage", "fell early"]
    assert regressions(history, "--run", "week1") == ["fell early"]
    assert {site["change"] for site in changes(history, "--run", "week0").values()} == {"added"}


def test_every_run_comes_back_whole(history, weeks, tmp_path):
    def by_key(records):
        return {(record["site_id"], record["section"]): record for record in records}

    for week, stored in enumerate(weeks):
        assert by_key(scrapy("report", history, "--run", f"week{week}", "-o", "-:jsonl").records) == by_key(
            read_lines(stored)
        )
    released = add(tmp_path / "h.sqlite", RELEASED)
    assert scrapy("report", released, "-o", "-:jsonl").records == read_lines(RELEASED)
    assert query(released, "SELECT score, disclosure, scoring FROM scores") == [(90.7, None, 1)]
    assert query(released, "SELECT count(*), sum(has_degree) FROM people") == [(4, 2)]


def test_a_stored_history_of_version_1_opens_whole_and_takes_more_runs(weeks, tmp_path):
    stored = PROJECT / "tests/fixtures/history-1"
    history = add(shutil.copy(stored / "history.sqlite", tmp_path), weeks[0])
    for run_id, result in (("format-1", RELEASED), ("second", stored / "second-run.jsonl")):
        given_back = scrapy("report", history, "--run", run_id, "-o", "-:jsonl").records
        assert {r["section"]: r for r in given_back} == {r["section"]: r for r in read_lines(result)}
    assert query(history, "SELECT count(*), sum(has_degree) FROM people WHERE site_id LIKE 'demo%'") == [(4, 2)]


def test_adding_again_changes_no_byte_and_the_same_site_is_stored_once(history, weeks):
    before = history.read_bytes()
    assert scrapy("history", "add", history, weeks[0].parent, "--lang", "en").out.count("is already there") == 3
    assert history.read_bytes() == before
    assert query(history, "SELECT (SELECT count(*) FROM results), count(*) FROM states") == [(12, 1 + 3 + 2 + 3)]


def test_the_questions_of_the_manual(history):
    degrees, places, founders, _ = (query(history, sql) for sql in re.findall(r"```sql\n(.*?)```", DOCS, re.DOTALL))
    assert {row[1]: row[2:] for row in degrees} == {
        "steady": (2, 1), "fell after an outage": (1, 1), "fell early": (1, 1), "down now": (2, 1),
    }  # fmt: skip
    assert {row[1]: (row[2], row[4]) for row in places} == dict.fromkeys(WEEKS, ("09.03.01", 36))
    assert founders == [("Вымышленное министерство", 4)]
    assert query(history, "SELECT json_extract(extra, '$.ИНН') FROM sites WHERE name = 'fell early'") == [("2",)]


def test_the_schema_is_as_the_manual_says(history):
    tables = re.findall(r"^\| `(\w+)` \| [^|]+ \| (.+) \|$", DOCS, re.MULTILINE)
    assert (len(tables), query(history, "PRAGMA user_version")) == (8, [(3,)])
    for table, columns in tables:
        actual = [row[1] for row in query(history, f"PRAGMA table_info({table})") if row[1] not in ("id", "sections")]
        assert actual == re.findall(r"`(\w+)`", columns)


def test_a_run_that_lacks_sites_says_so_until_it_is_completed(weeks, tmp_path):
    part = write_lines(tmp_path / "part.jsonl", [r for r in read_lines(weeks[1]) if r["name"] == "steady"])
    history = add(tmp_path / "h.sqlite", weeks[0], part)
    for words in (
        ("diff", history),
        ("diff", weeks[0], part),
        ("report", history),
        ("report", part),
        ("history", "list", history),
    ):
        run = scrapy(*words, *["--fail-on-regression"] * (words[0] == "diff"), "--lang", "en")
        assert (run.status, "that it lacks: 3 of 4" in run.out) == (3 * (words[0] == "diff"), True), words
    assert json.loads(scrapy("diff", history, "--json").out)["lacking_sites"] == 3
    assert "lacks" not in scrapy("report", add(history, weeks[1]), "--lang", "en").out


def test_a_resumed_run_is_one_whole_run(weeks, tmp_path):
    part = write_lines(tmp_path / "part.jsonl", [r for r in read_lines(weeks[2]) if r["name"] == "steady"])
    crawl(
        "-O",
        tmp_path / "whole.jsonl",
        sites=weeks[0].with_name("sites.csv"),
        sections=SECTIONS,
        resume=part,
        run_id="resumed",
    )
    history = add(tmp_path / "h.sqlite", tmp_path / "whole.jsonl")
    assert query(history, "SELECT run_id, sites_listed, sites_checked FROM runs") == [("resumed", 4, 4)]


def test_a_run_of_a_few_sections_hides_no_fall_in_the_others(weeks, tmp_path):
    few = [r | {"run_sections": ["common"]} for r in read_lines(weeks[1]) if r["section"] == "common"]
    history = add(tmp_path / "h.sqlite", weeks[0], write_lines(tmp_path / "few.jsonl", few), weeks[2])
    assert sorted(regressions(history)) == ["fell after an outage", "fell early"]


def test_an_upgrade_is_no_regression_but_markup_lost_across_one_is(demo, tmp_path):
    now = [record | {"checked_at": "2099-01-01T00:00:00Z"} for record in read_lines(demo.folder / "r.jsonl")]
    stricter = [record | {"score": record["score"] / 2, "findings": []} for record in now]
    history = add(tmp_path / "a.sqlite", RELEASED, write_lines(tmp_path / "a.jsonl", stricter))
    [site] = changes(history).values()
    assert (site["change"], site["score_change"], site["regression"], site["scoring_changed"]) == (
        "unchanged",
        0,
        False,
        True,
    )
    assert "scored by another release: 1." in scrapy("diff", history, "--lang", "en").out
    stripped = [r | {"score": 0, "tags": []} if r["section"] == "budget" else r for r in stricter]
    [site] = changes(add(tmp_path / "b.sqlite", RELEASED, write_lines(tmp_path / "b.jsonl", stripped))).values()
    assert (site["score_change"], site["regression"]) == (pytest.approx(-100 / 14, abs=0.1), True)


def test_a_killed_add_leaves_the_history_as_it_was(history, weeks, tmp_path):
    copy, records = shutil.copy(history, tmp_path / "h.sqlite"), read_lines(weeks[0])
    many = (r | {"run_id": "large", "site_id": f"{n}.{r['site_id']}"} for n in range(400) for r in records)
    with start_scrapy("history", "add", copy, write_lines(tmp_path / "large.jsonl", many)) as adding:
        wait_until(lambda: copy.stat().st_size > history.stat().st_size)  # It has begun to write to the file itself.
        adding.kill()
    assert adding.returncode < 0
    assert regressions(copy) == ["fell after an outage"]
    assert copy.read_bytes() == history.read_bytes()


def test_bad_input_is_refused_in_one_line_and_changes_nothing(history, weeks, tmp_path):
    again = write_lines(
        tmp_path / "again.jsonl", [r | {"checked_at": "2026-12-01T00:00:00Z"} for r in read_lines(weeks[0])]
    )
    (tmp_path / "damaged.jsonl").write_text("{\n{}\n")
    newer, foreign = shutil.copy(history, tmp_path / "newer.sqlite"), tmp_path / "foreign.sqlite"
    query(newer, "PRAGMA user_version = 4")
    query(foreign, "CREATE TABLE mine (a)")
    refusals = {
        ("history", "add", history, again): "its own run_id",
        ("history", "add", history, RELEASED, tmp_path / "damaged.jsonl"): "damaged.jsonl",
        ("history", "add", tmp_path / "new.sqlite", tmp_path / "absent.jsonl"): "absent.jsonl",
        ("history", "add", weeks[0], weeks[1]): "name the history first",
        ("history", "add", foreign, weeks[0]): "not a history of eduscrape's",
        ("history", "add", history): "usage",
        ("report", newer): "upgrade eduscrape",
        ("report", tmp_path / "new.sqlite"): "no such history",
        ("report", history, "-o", f"{history}:jsonl"): "that is an input",
        ("diff", history, weeks[0]): "cannot be read together",
        ("diff", history, "--run", "week9"): "no run week9",
        ("diff", history, "--since", "last week"): "must be a date",
    }
    before = history.read_bytes(), weeks[0].read_bytes()
    for words, reason in refusals.items():
        run = scrapy(*words)
        assert (run.status, reason in run.err, run.err.count("\n")) == (2, True, 1), (words, run.err)
    assert (history.read_bytes(), weeks[0].read_bytes(), (tmp_path / "new.sqlite").exists()) == (*before, False)
