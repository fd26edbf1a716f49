"""Releases of our dependencies that give wrong results are ruled out, or else warned of."""

import os
import tomllib

import pytest
from packaging.requirements import Requirement

from tests.support.commands import PROJECT, crawl, environment


@pytest.mark.parametrize(("name", "faulty"), [("w3lib", "2.5.99"), ("s3transfer", "0.11.1"), ("pymorphy3", "2.0.0")])
def test_a_faulty_release_cannot_be_installed(name, faulty):
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
    requirements = map(Requirement, [*project["dependencies"], *project["optional-dependencies"]["s3"]])
    assert [faulty in found.specifier for found in requirements if found.name == name] == [False]


def test_an_old_libxml2_is_warned_of(tmp_path):
    (tmp_path / "old_settings.py").write_text(
        "from lxml import etree\nfrom eduscrape.settings import *\netree.LIBXML_VERSION = (2, 11, 9)\n"
    )
    env = environment(SCRAPY_SETTINGS_MODULE="old_settings")
    env["PYTHONPATH"] += f"{os.pathsep}{tmp_path}"
    run = crawl("-O", tmp_path / "r.jsonl", site="demo", sections="inter", env=env)
    assert (run.status, run.err.count("\n"), "libxml2 2.11.9" in run.err, "<textarea>" in run.err) == (0, 1, True, True)
