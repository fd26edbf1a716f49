"""The item between the spider and the pipelines."""

import json
import os

from eduscrape.files.decoding import decode
from eduscrape.files.spool import Spool
from tests.support.commands import codes, crawl, environment, read_lines
from tests.support.pages import page

PIPELINES = """
import os, pickle
from pathlib import Path
from scrapy.exceptions import DropItem

class Copy:
    def process_item(self, item):
        return pickle.loads(pickle.dumps(item))

class CopyAgain(Copy):
    pass

class Drop:
    def process_item(self, item):
        if item.section.id == "common":
            raise DropItem("not wanted")
        return item

def count_files():
    return len(list(Path(os.environ["TMPDIR"]).glob("eduscrape-*/*")))

class Before:
    def process_item(self, item):
        Before.files = count_files()
        return item

class After:
    def process_item(self, record):
        return record | {"files": [Before.files, count_files()]}
"""


def crawl_with(folder, pipelines, **arguments):
    (folder / "mine.py").write_text(PIPELINES)
    (folder / "tmp").mkdir()
    env = environment(TMPDIR=str(folder / "tmp"))
    env["PYTHONPATH"] += f"{os.pathsep}{folder}"
    return crawl(settings={"ITEM_PIPELINES": json.dumps(pipelines)}, env=env, **arguments)


def test_a_pickled_copy_gives_the_same_record(demo, tmp_path):
    def comparable(records):
        return [record | {"run_id": None, "checked_at": None} for record in records]

    copies = {"mine.Copy": 1, "mine.CopyAgain": 750}
    run = crawl_with(tmp_path, copies, site="demo", links="site", lang="en")
    assert run.status == 0
    assert comparable(run.records) == comparable(read_lines(demo.folder / "r.jsonl"))
    assert any("link-broken" in codes(record) for record in run.records)


def test_a_large_source_waits_on_disk_until_its_item_is_finished_or_dropped(serve, tmp_path):
    padding = "<p>Текст страницы.</p>" * 2000
    table = "<tr><th>ФИО<th>Должность<th>Учёная степень" + "<tr><td>Образцова Анна Петровна<td>доцент<td>к.т.н." * 3
    site = serve(
        {
            "/sveden/common": page(f"<h1>Основные сведения</h1>{padding}"),
            "/sveden/employees": page(f"<h1>Педагогический состав</h1>{padding}<table>{table}</table>"),
        }
    )
    pipelines = {"mine.Drop": 1, "mine.Before": 2, "mine.After": 900}
    record = crawl_with(tmp_path, pipelines, site=site.url, sections="common,employees", links="off").record
    assert record["files"] == [1, 0]
    assert [row["fields"]["fio"] for row in record["records"]] == ["Образцова Анна Петровна"] * 3
    assert list((tmp_path / "tmp").iterdir()) == []


def test_a_source_comes_back_whole_and_stays_in_memory_if_the_disk_refuses_it():
    source, spool = decode("Текст страницы. ".encode("cp1251") * 5000, "text/html; charset=utf-8"), Spool()
    spooled = spool.store(source, len(source.utf_8))
    assert spooled.load() == source
    spool.close()
    assert not spooled.path.parent.exists()
    assert spool.store(source, len(source.utf_8)) is source
