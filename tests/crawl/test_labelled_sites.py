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
from benchmarks.disclosure import figures_of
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
