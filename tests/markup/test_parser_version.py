import os

from tests.support.commands import crawl, environment


def test_an_old_libxml2_is_warned_of(tmp_path):
    (tmp_path / "old_settings.py").write_text(
        "from lxml import etree\nfrom eduscrape.settings import *\netree.LIBXML_VERSION = (2, 11, 9)\n"
    )
    env = environment(SCRAPY_SETTINGS_MODULE="old_settings")
    env["PYTHONPATH"] += f"{os.pathsep}{tmp_path}"
    run = crawl("-O", tmp_path / "r.jsonl", site="demo", sections="inter", env=env)
    assert (run.status, run.err.count("\n"), "libxml2 2.11.9" in run.err, "<textarea>" in run.err) == (0, 1, True, True)
