"""A browser that is lacking, stuck or dead gives a plain word or a named outcome, and leaves no process."""

import json
import signal
import threading
from contextlib import suppress

import psutil
import pytest

from benchmarks.screenshots import chromium_path
from tests.support.commands import crawl, environment, outcomes, start_crawl
from tests.support.drawn_sites import NAMES, draw, drawing, names_in, needs_chromium, shell, staff_table
from tests.support.servers import wait_until

ONE_AT_A_TIME = {"RENDER_CONCURRENT_PAGES": 1, "CHROMIUM": chromium_path()}


def test_without_chromium_one_line_says_what_to_install(serve):
    site = serve()
    run = crawl(site=site.url, render="auto", env=environment(PATH="/nowhere"))
    assert (run.status, run.err.count("\n"), "apt install chromium" in run.err, site.seen) == (2, 1, True, [])


def test_only_the_option_needs_the_extra(tmp_path):
    (tmp_path / "no_extra.py").write_text(
        "import sys\nassert not any('playwright' in name for name in sys.modules)\n"
        "sys.modules['playwright'] = sys.modules['scrapy_playwright'] = None\nfrom eduscrape.settings import *\n"
    )
    env = environment(path=tmp_path, SCRAPY_SETTINGS_MODULE="no_extra")
    assert crawl(site="demo", sections="inter", env=env).status == 0
    run = crawl(site="demo", render="auto", env=env)
    assert (run.status, run.err.count("\n"), 'pip install ".[browser]"' in run.err) == (2, 1, True)


def test_a_browser_that_does_not_start_gives_an_outcome(serve):
    site = serve({"/sveden/employees": shell(drawing(staff_table()))})
    record = draw(site.url, settings={"CHROMIUM": "false"}).record
    assert (record["status"], record["score"], outcomes(record)) == ("unreachable", None, ["browser_failed"])


@needs_chromium
def test_pages_that_never_rest_give_an_outcome_and_the_next_is_drawn(serve):
    routes = {
        "/sveden/common": shell("while (true) app.innerHTML = 1"),
        "/sveden/document": shell('setInterval(() => app.innerHTML += "<p>ещё строка</p>", 50)'),
        "/sveden/education": shell('app.innerHTML = "<p>Загрузка…</p>"'),
        "/sveden/employees": shell(drawing(staff_table())),
    }
    run = draw(serve(routes).url, "common,document,education,employees", settings={"RENDER_TIMEOUT": 5})
    assert run.status == 0
    assert [outcomes(record) for record in run.records] == [["render_timeout"]] * 2 + [["script_drawn"], ["ok"]]
    assert names_in(run.sections["employees"]) == NAMES


class Watched:
    """A crawl, and every process that was seen under it."""

    def __init__(self, site, sections):
        self.process = start_crawl(site=site.url, sections=sections, render="auto", settings=ONE_AT_A_TIME)
        self.seen = set()

    def look(self):
        self.seen |= (children := set(psutil.Process(self.process.pid).children(recursive=True)))
        return children

    def finish(self):
        out, err = self.process.communicate(timeout=120)
        assert b"Traceback" not in err, err.decode()
        assert self.seen
        wait_until(lambda: not any(map(is_alive, self.seen)), timeout=10)
        return [json.loads(line) for line in out.splitlines()]


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def role_of(process):
    with suppress(psutil.Error):
        line = " ".join(process.cmdline())
        is_browser = "--remote-debugging-pipe" in line and "--type=" not in line
        return (
            "renderer" if "--type=renderer" in line else "browser" if is_browser else "driver" * ("run-driver" in line)
        )
    return ""


@needs_chromium
@pytest.mark.parametrize("victim", ["renderer", "browser", "driver"])
def test_after_a_crash_the_next_page_gets_a_browser(serve, victim):
    def crash(handler):
        for process in crawling.look():
            if role_of(process) == victim:
                process.kill()
        handler.answer("")

    late = drawing(staff_table()) + 'fetch("/look")'
    routes = {"/sveden/common": shell('fetch("/crash")'), "/crash": crash, "/sveden/employees": shell(late)}
    routes["/look"] = lambda handler: (crawling.look(), handler.answer(""))
    crawling = Watched(serve(routes), "common,employees")
    common, employees = crawling.finish()
    assert (crawling.process.returncode, outcomes(common), names_in(employees)) == (0, ["browser_failed"], NAMES)


@needs_chromium
def test_a_killed_run_leaves_no_browser(serve):
    def kill(handler):
        crawling.look()
        crawling.process.kill()

    crawling = Watched(serve({"/sveden/common": shell('fetch("/kill")'), "/kill": kill}), "common")
    assert crawling.finish() == []


@needs_chromium
def test_a_stop_does_not_wait_for_the_page(serve):
    asked = threading.Event()
    routes = {"/sveden/common": shell('fetch("/here"); setInterval(() => app.innerHTML += "слово ", 50)')}
    crawling = Watched(serve(routes | {"/here": lambda handler: (asked.set(), handler.answer(""))}), "common")
    assert asked.wait(60)
    crawling.look()
    crawling.process.send_signal(signal.SIGINT)
    [record] = crawling.finish()
    assert (crawling.process.returncode, record["status"], outcomes(record)) == (1, "incomplete", ["interrupted"])
