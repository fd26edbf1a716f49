"""A supervisor's four weeks: who lacks an item, what each site lost and gained, and since when."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from tests.support.commands import PROJECT, crawl, environment, read_csv, read_lines, scrapy, write_lines
from tests.support.corrections import entry, write_corrections
from tests.support.pages import page
from tests.support.webhook import Webhook

TITLES = {
    "ustavDocLink": "Устав",
    "priemDocLink": "Правила приёма обучающихся",
    "localActOrder": "Правила внутреннего трудового распорядка",
    "odd": "Приказ № 7",
}
DAYS = ["2026-11-02", "2026-11-09", "2026-11-16", "2026-11-23"]


def documents(*without, marked=()):
    links = [
        f'<li><a href="/{tag}.pdf"{f" itemprop={tag}" * (tag in marked)}>{title}</a></li>'
        for tag, title in TITLES.items()
        if tag not in without
    ]
    return page(f"<ul>{''.join(links)}</ul>")


WHOLE, NO_CHARTER = documents(), documents("ustavDocLink")
#: The kind, the region, and the page in each week.
SITES = {
    "Сад № 11": ("kindergarten", "Омская", [WHOLE, WHOLE, WHOLE, NO_CHARTER]),
    "Сад № 110": ("kindergarten", "Томская", [documents("ustavDocLink", marked=["priemDocLink"])] * 4),
    "Школа без устава": ("school", "Омская", [NO_CHARTER] * 4),
    "Давно упавшая": ("school", "Томская", [NO_CHARTER, WHOLE, None, None]),
    "Разметившая": ("school", "Омская", [WHOLE, WHOLE, WHOLE, documents(marked=["ustavDocLink"])]),
    "Добавившая": ("kindergarten", "Омская", [NO_CHARTER, NO_CHARTER, NO_CHARTER, WHOLE]),
    "Поправленная": ("school", "Омская", [WHOLE] * 4),
    "С устаревшей поправкой": ("school", "Омская", [WHOLE, WHOLE, WHOLE, documents("odd")]),
}


@pytest.fixture(scope="module")
def weeks(serve, tmp_path_factory):
    folder, now = tmp_path_factory.mktemp("weeks"), SimpleNamespace(week=0)

    def route(pages):
        return lambda handler: handler.answer(pages[now.week] or "", 200 if pages[now.week] else 404)

    servers = {
        name: serve({"/": page("<p>Привет</p>"), "/sveden/document": route(own[2])}) for name, own in SITES.items()
    }
    rows = [f"{servers[name].url};{name};{kind};{region}" for name, (kind, region, _) in SITES.items()]
    (folder / "sites.csv").write_text("\n".join(["site;name;profile;group", *rows]), "utf-8")
    mode = {"section": "document", "tag": "modeDocLink", "verdict": "published", "values": ["Приказ № 7"]}
    entries = [entry(servers["С устаревшей поправкой"].id, **mode)]
    for now.week, day in enumerate(DAYS):
        if day == DAYS[-1]:
            entries.append(entry(servers["Поправленная"].id, "document", "ustavDocLink", "wrong", values=["Устав"]))
        corrections = write_corrections(folder / "c.yaml", *entries)
        run = crawl(sites=folder / "sites.csv", sections="document", links="off", corrections=corrections)
        write_lines(folder / f"{day}.jsonl", [record | {"checked_at": f"{day}T01:00:00Z"} for record in run.records])
    history = folder / "h.sqlite"
    assert scrapy("history", "add", history, *folder.glob("*.jsonl")).status == 0
    assert scrapy("report", history, "-o", folder / "r.html", "--lang", "ru").status == 0
    with Webhook() as webhook:
        outputs = "-o", folder / "c.json", "-o", folder / "c.html", "--notify", "--lang", "ru"
        diff = scrapy("diff", history, *outputs, env=environment(EDUSCRAPE_NOTIFY=webhook.address))
    changes = {site["name"]: site for site in json.loads((folder / "c.json").read_bytes())["sites"]}
    return SimpleNamespace(folder=folder, history=history, out=diff.out, changes=changes, notices=webhook.notices)


def told(change):
    return [(item["change"], item["tag"]) for item in change["items"]]


def names(tab, table="#ranked"):
    return sorted(tab.locator(f"{table} tbody th a").all_inner_texts())


def test_diff_and_the_notice_say_what_was_lost_and_what_was_gained(weeks):
    lost, gained = weeks.changes["Сад № 11"], weeks.changes["Добавившая"]
    assert (told(lost), lost["regression"]) == ([("lost", "ustavDocLink")], True)
    assert (told(gained), gained["improvement"]) == ([("gained", "ustavDocLink")], True)
    [(_, notice)] = weeks.notices
    for text in (weeks.out, notice):
        assert "пропало  Документы: Устав" in text
        assert "появилось  Документы: Устав" in text


def test_adding_tags_is_an_improvement_and_makes_no_old_fault_new(weeks):
    change = weeks.changes["Разметившая"]
    assert (change["improvement"], change["new_findings"], change["items"]) == (True, [], [])


def test_a_corrections_effect_stands_apart_from_the_sites_changes(weeks):
    corrected, stale = weeks.changes["Поправленная"], weeks.changes["С устаревшей поправкой"]
    assert corrected["new_disclosure"] < corrected["old_disclosure"]
    assert (told(corrected), corrected["disclosure_change"]) == ([("corrected", "ustavDocLink")], 0)
    assert not any(corrected[key] for key in ("regression", "new_findings", "added_records", "removed_records"))
    assert (told(stale), stale["regression"]) == ([("lost", "modeDocLink")], True)


def test_the_ranking_finds_who_lacks_an_item_by_group_and_kind(weeks, open_report):
    tab = open_report(weeks.folder / "r.html")
    tab.fill("#item-search", "устав")
    tab.click("#lacks >> text=Устав")
    assert names(tab) == ["Давно упавшая", "Поправленная", "Сад № 11", "Сад № 110", "Школа без устава"]
    tab.select_option("#kind", "kindergarten")
    assert names(tab) == ["Сад № 11", "Сад № 110"]
    tab.click("#groups >> text=Томская")
    tab.reload()
    assert names(tab) == ["Сад № 110"]
    tab.click(".filter-note button")
    assert len(names(tab)) == len(SITES)
    assert not re.search("[A-Za-z]", tab.inner_text("#lacks") + tab.inner_text("#faults"))
    tab.click("#faults >> text=Не опубликовано")
    assert "Сад № 110" in names(tab)


@pytest.mark.parametrize(
    ("query", "found"), [("омская сад", ["Сад № 11"]), ("№11", ["Сад № 11"]), ("№ 110", ["Сад № 110"])]
)
def test_a_search_goes_by_the_beginnings_of_words(weeks, open_report, query, found):
    tab = open_report(weeks.folder / "r.html")
    tab.fill("#search", query)
    assert names(tab) == found


def test_the_ranking_shows_an_old_fall_with_its_date_and_offers_other_periods(weeks, open_report):
    tab = open_report(weeks.folder / "r.html")
    assert names(tab, "#fell") == ["Давно упавшая", "С устаревшей поправкой", "Сад № 11"]
    assert re.search(r"пропало Документы: весь подраздел\s+с 2026-11-09", tab.inner_text("#fell tbody tr"))
    assert tab.locator("#period option").all_inner_texts() == [
        "вся история, с 2026-11-02",
        "последние 14 дней, с 2026-11-09",
        "с прошлой проверки, 2026-11-16",
    ]
    tab.click("#fell >> text=Давно упавшая")
    history = [" ".join(row.split()) for row in tab.locator("#history tbody tr").all_inner_texts()]
    assert ["весь подраздел" in history[1], "появилось Документы: Устав" in history[2]] == [True, True]
    tab.go_back()
    tab.select_option("#period", index=2)
    assert names(tab, ".period:visible section:first-child") == ["С устаревшей поправкой", "Сад № 11"]


def test_the_ranking_names_the_baseline_that_since_sets(weeks, open_report, tmp_path):
    assert scrapy("report", weeks.history, "--since", DAYS[1], "-o", tmp_path / "r.html", "--lang", "en").status == 0
    tab = open_report(tmp_path / "r.html")
    assert tab.input_value("#period") == "since 2026-11-09, as asked"
    assert "last result of 2026-11-09 or before" in tab.inner_text("main")


def test_on_a_phone_the_changes_are_in_view(weeks, open_report):
    tab = open_report(weeks.folder / "c.html", width=360)
    boxes = [note.bounding_box() for note in tab.locator(".notes li").all()]
    assert len(boxes) >= 4
    assert all(box["width"] > 250 and box["x"] + box["width"] <= 360 for box in boxes)


def test_csv_and_the_sites_pages_say_that_a_run_lacks_sites(weeks, tmp_path, open_report):
    result = write_lines(tmp_path / "r.jsonl", read_lines(weeks.folder / f"{DAYS[0]}.jsonl")[:6])
    outputs = "-o", tmp_path / "s.csv:summary", "-o", tmp_path / "f.csv:findings", "-o", tmp_path / "r.html"
    assert scrapy("report", result, *outputs, "--lang", "en").status == 0
    assert {row["lacking_sites"] for name in ("s.csv", "f.csv") for row in read_csv(tmp_path / name)} == {"2"}
    assert "it lacks: 2 of 8" in open_report(next((tmp_path / "r_sites").iterdir())).inner_text(".shortfall")


def test_a_history_of_version_1_is_migrated_and_one_query_finds_the_kindergartens_with_no_charter(weeks, tmp_path):
    stored = PROJECT / "tests/fixtures/history-1"
    history = shutil.copy(stored / "history.sqlite", tmp_path)
    assert scrapy("history", "add", history, *weeks.folder.glob("*.jsonl")).status == 0
    query = "SELECT name FROM items WHERE profile = 'kindergarten' AND tag = 'ustavDocLink' AND state = 'not_found'"
    expected = {
        (record["site_id"], record["section"], item["tag"], item["state"])
        for record in read_lines(stored / "second-run.jsonl")
        for item in record["checklist"]
        if item["parent"] is None
    }
    with closing(sqlite3.connect(history)) as database:
        assert sorted(name for [name] in database.execute(query)) == ["Сад № 11", "Сад № 110"]
        assert expected
        assert expected <= set(database.execute("SELECT site_id, section, tag, state FROM items"))
