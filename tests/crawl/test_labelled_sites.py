"""Saved sites without markup, against the model-made labels of what they publish."""

import json
import os
import shutil
import subprocess
import sys
from statistics import median
from types import SimpleNamespace

import pytest

from benchmarks.corpus import labelled_sites
from benchmarks.disclosure import figures_of, load_scorer
from tests.support.corrections import entry, item, write_corrections
from tests.support.fleet import crawl_fleet
from tests.support.reviews import assert_every_change_is_named, assert_fragments_score_as_their_pages, run_fix

# The labels take every item as due, and the sites were saved without their documents.
ARGUMENTS = {"profile": "university", "links": "off"}
BY_MENU = {
    "pu11": "common:common struct:struct document:document education:education eduStandarts:eduStandarts "
    "managers:employees employees:employees objects:objects",
    "kigi": "common:osnsved document:dokumenty education:obrazovanie eduStandarts:obrazovatelnye-standarty "
    "employees:Ped objects:mto paid_edu:platnye-uslugi budget:fkhd",
    "neposeda": "struct:strukturaorgup document:documents education:obrazovanie eduStandarts:standarts "
    "managers:pedsostav employees:pedsostav objects:mattehob paid_edu:platnobrazuslugi vacant:vakant inter:msotrud "
    "catering:orgpitan",
}


@pytest.fixture(scope="module")
def checked(corpus, serve, tmp_path_factory):
    servers = {name: serve(folder=corpus / name) for name in labelled_sites()}
    addresses = {name: server.url for name, server in servers.items()}
    return SimpleNamespace(servers=servers, sites=crawl_fleet(tmp_path_factory.mktemp("all"), addresses, **ARGUMENTS))


def test_the_reading_figures_hold(checked):
    figures = figures_of({name: list(sections.values()) for name, sections in checked.sites.items()})
    floors = {"precision": 0.98, "recall": 0.97, "values": 0.96, "caught": 0.5, "clean": 0.8}
    assert {name: figures[name] for name, floor in floors.items() if figures[name] < floor} == {}
    assert figures["accused"] <= 0.01


def test_no_labelled_field_is_called_lacking(checked):
    """The figures count only stand-alone tags and row tags, while a report and a letter name fields too."""
    judged = {}
    for name, records in checked.sites.items():
        for section, labels in labelled_sites()[name].items():
            items = labels["items"] if isinstance(labels, dict) else {}
            for said in records[section]["checklist"]:
                if said["tag"] in items.get(said["parent"], {}).get("first", ()):
                    judged[name, said["parent"], said["tag"]] = said["published"]
    assert len(judged) > 200
    assert [field for field, published in judged.items() if published == 0] == []


def corrections_of_misses(address, labels, records):
    """Yield what a person who knows the labels would write about each item that was missed or wrongly credited."""
    for section, items in load_scorer()["ITEMS"].items():
        if labels[section] == "unclear":
            continue
        for tag, key in items.items():
            label = (labels[section] or {}).get("items", {}).get(tag, {"state": "none"})
            said = item(records[section], tag)
            if label["state"] == "none" and said["published"]:
                yield entry(address, section, tag, "wrong", values=values_read(records[section], tag, key, said))
            elif label["state"] == "absent" and not said["published"]:
                yield entry(address, section, tag, "not_due")
            elif label["state"] == "present" and not said["published"]:
                yield entry(address, section, tag, "published", **quotations(label, key))


def quotations(label, key):
    """A label may list several wordings of one value."""
    if not key:
        return {"values": label["quote"]}
    return {"rows": [{key: load_scorer()["listed"](wordings)[0]} for wordings in label["keys"][:2]]}


def values_read(record, tag, key, said):
    texts = [row["fields"].get(key or tag) for row in record["records"] if row["type"] == (tag if key else "section")]
    return [line[:100] for text in texts if text for line in text.splitlines()] or [said["evidence"]["text"][:100]]


def test_with_its_misses_corrected_no_site_has_a_false_accusation_or_a_false_credit(checked, serve, corpus, tmp_path):
    labels, addresses, entries = labelled_sites(), {}, []
    for name, records in checked.sites.items():
        address = serve(folder=corpus / name).url
        if own := list(corrections_of_misses(address, labels[name], records)):
            addresses[name] = address
            entries += own
    assert {"published", "wrong"} <= {one["verdict"] for one in entries}
    file = write_corrections(tmp_path / "corrections.yaml", *entries)
    sites = checked.sites | crawl_fleet(tmp_path, addresses, corrections=file, **ARGUMENTS)
    figures = figures_of({name: list(sections.values()) for name, sections in sites.items()})
    assert (figures["precision"], figures["accused"]) == (1, 0)
    names = {address: name for name, address in addresses.items()}
    for one in entries:
        said = item(sites[names[one["site"]]][one["section"]], one["tag"])
        assert said.get("correction", {}).get("verdict") == one["verdict"], one
        assert bool(said["published"]) == (one["verdict"] == "published"), one


def test_the_median_site_takes_at_most_40_requests(checked):
    assert median(len(server.seen) for server in checked.servers.values()) <= 40


@pytest.mark.parametrize("name", BY_MENU)
def test_sections_are_found_by_their_menu_text(checked, name):
    prefix, records = f"{checked.servers[name].url}/", checked.sites[name].values()
    found = [f"{r['section']}:{r['url'].removeprefix(prefix).removesuffix('.html')}" for r in records if r["url"]]
    assert found == BY_MENU[name].split()
    assert {record["status"] for record in records} == {"checked", "missing"}


@pytest.fixture(scope="module")
def fixed(corpus, tmp_path_factory):
    folder = tmp_path_factory.mktemp("fixed")
    return {name: run_fix(corpus / name, folder / name, "--profile", "university") for name in labelled_sites()}


def test_real_sites_changes_are_named_and_their_fragments_score_as_the_pages_do(fixed):
    """Their reviews are only parsed, since the pages link to real hosts."""
    for result in fixed.values():
        assert_every_change_is_named(result)
        assert_fragments_score_as_their_pages(result)


def test_fix_leaves_the_disclosure_of_every_site_as_it_was(corpus, checked, fixed, serve, tmp_path):
    addresses = {}
    for name, result in fixed.items():
        copy = shutil.copytree(corpus / name, tmp_path / name, copy_function=shutil.copyfile)
        shutil.copytree(result.folder / "site", copy, dirs_exist_ok=True)
        addresses[name] = serve(folder=copy).url
    after = crawl_fleet(tmp_path, addresses, records="no", **ARGUMENTS)
    shifts = {
        (name, section): round(abs((record["disclosure"] or 0) - (after[name][section]["disclosure"] or 0)), 1)
        for name, site in checked.sites.items()
        for section, record in site.items()
    }
    assert len(shifts) == 20 * 14
    assert {place: shift for place, shift in shifts.items() if shift > 2} == {}


def test_the_reading_does_not_depend_on_the_order_of_sets(corpus):
    def checklists(seed):
        command = ["crawl", "sections", "-a", f"site={corpus / 'pulya'}", "-a", "links=off", "-o", "-:jsonl"]
        environment = os.environ | {"PYTHONHASHSEED": seed}
        run = subprocess.run([sys.executable, "-m", "eduscrape", *command], capture_output=True, env=environment)
        return {record["section"]: record["checklist"] for record in map(json.loads, run.stdout.splitlines())}

    first = checklists("1")
    assert len(first) == 14
    assert first == checklists("2")
