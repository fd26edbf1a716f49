"""What release 1.0.0 named in its settings and its manual keeps working."""

import ast
import json
import re
from importlib import import_module

import pytest
from scrapy.utils.misc import load_object

from eduscrape.aliases import ALIASES
from tests.support.commands import PROJECT, crawl, environment

RELEASE = PROJECT / "tests/fixtures/release-1.0.0"
PATHS = sorted(
    set(re.findall(r'"(eduscrape\.[\w.]+\.[A-Z]\w+)"', (RELEASE / "released_settings.py").read_text("utf-8")))
)
API = {
    "catalogue": "load_catalogue load_profile Catalogue Profile",
    "markup": "read_page build_tree count_tags validate_counts",
    "learn": "learn_wrapper extract_rows load_wrapper dump_wrapper Wrapper",
    "exceptions": "EduscrapeError InputError",
}


def enabled(log):
    """The classes that Scrapy says it has enabled."""
    lists = re.findall(r"Enabled (?:extensions|\w+ middlewares|item pipelines):\n(\[.*?\])", log, re.DOTALL)
    return [load_object(path) for text in lists for path in ast.literal_eval(text)]


def results(run):
    return [{name: value for name, value in r.items() if name not in ("run_id", "checked_at")} for r in run.records]


def test_every_released_path_loads():
    assert len(PATHS) == 28
    assert [path for path in PATHS if not isinstance(load_object(path), type)] == []
    assert [old for old, new in ALIASES.items() if load_object(old) is not load_object(new)] == []
    with pytest.raises(ModuleNotFoundError):
        import_module("eduscrape.storage.other")


def test_the_released_settings_give_the_same_records_and_run_each_component_once():
    words = ("-L", "INFO", "-o", "-:jsonl")
    old = crawl(
        *words, site="demo", links="site", env=environment(path=RELEASE, SCRAPY_SETTINGS_MODULE="released_settings")
    )
    new = crawl(*words, site="demo", links="site")
    assert (old.status, len(old.records), results(old)) == (0, 14, results(new))
    assert len(enabled(old.err)) == len(set(enabled(old.err))) > 20
    assert {kind.__name__ for kind in set(enabled(old.err)) ^ set(enabled(new.err))} == {
        "CheckLinks"
    }  # It does nothing.


def test_none_under_an_old_path_switches_the_component_off():
    off = [old for old in ALIASES if ".extensions." in old]
    settings = {"EXTENSIONS": json.dumps(dict.fromkeys(off)), "LOG_LEVEL": "INFO"}
    settings["ITEM_PIPELINES"] = json.dumps({"eduscrape.pipelines.check_links.CheckLinks": None})
    run = crawl(site="demo", sections="inter", links="site", settings=settings)
    assert (run.status, run.record["score"], run.record["links"]) == (0, 100, "off")
    assert load_object("eduscrape.extensions.lenient_headers.LenientHeaders") in enabled(run.err)
    assert set(map(load_object, off)) & set(enabled(run.err)) == set()


def test_the_documented_python_api_works(tmp_path):
    api = {
        name: getattr(import_module(f"eduscrape.{module}"), name)
        for module, names in API.items()
        for name in names.split()
    }
    people = ["Иванова Анна", "Петров Борис", "Сидорова Вера"]
    page = (
        "<table>"
        + "".join(f'<tr itemprop="teachingStaff"><td itemprop="fio">{name}</td></tr>' for name in people)
        + "</table>"
    )
    catalogue = api["load_catalogue"]("10.0.0")
    counts = api["count_tags"](api["build_tree"]([api["read_page"](page.encode())]), catalogue)
    result = api["validate_counts"](counts, "employees", catalogue, api["load_profile"]("school"))
    assert (result.recorded, result.skipped) == ({(None, "teachingStaff"): 3, ("teachingStaff", "fio"): 3}, {})

    (tmp_path / "w.yaml").write_text(
        api["dump_wrapper"](api["learn_wrapper"]([page], {"fio": people[:2]}, {})), "utf-8"
    )
    assert api["extract_rows"](api["load_wrapper"](tmp_path / "w.yaml"), page) == [{"fio": name} for name in people]
    with pytest.raises(api["InputError"]):
        api["load_catalogue"]("1.2.3")
