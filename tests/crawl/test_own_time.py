"""The time that eduscrape spends on one site's pages is not held against the sites beside it."""

import json
import threading

from tests.support.commands import crawl, environment
from tests.support.pages import page, template, template_site

BUSY = """
import time

class Busy:
    is_done = False

    def process_item(self, item):
        if not self.is_done:
            time.sleep(6)  # It blocks the event loop as work does.
        self.is_done = True
        return item
"""


def crawl_beside_a_busy_site(serve, folder, seconds, **settings):
    """The second site's page is asked for before the first site's record blocks us for 6 s, and takes these seconds."""
    asked = threading.Event()

    def answer_once_the_other_is_asked(handler):
        asked.wait(30)
        handler.answer(page(template("grants")))

    def answer_late(handler):
        asked.set()
        threading.Event().wait(seconds)
        handler.answer(page(template("grants")))

    sites = [
        serve(template_site() | {"/sveden/grants": route}) for route in (answer_once_the_other_is_asked, answer_late)
    ]
    (folder / "sites.txt").write_text("\n".join(site.url for site in sites))
    (folder / "mine.py").write_text(BUSY)
    settings |= {"ITEM_PIPELINES": json.dumps({"mine.Busy": 900})}
    run = crawl(sites=folder / "sites.txt", sections="grants", settings=settings, env=environment(path=folder))
    return [(record["status"], record["score"]) for record in run.records]


def test_it_does_not_count_towards_their_deadline(serve, tmp_path):
    assert crawl_beside_a_busy_site(serve, tmp_path, 2, SITE_DEADLINE=5) == [("checked", 100)] * 2


def test_it_does_not_make_their_downloads_time_out(serve, tmp_path):
    assert crawl_beside_a_busy_site(serve, tmp_path, 7, DOWNLOAD_TIMEOUT=4, RETRY_TIMES=0) == [("checked", 100)] * 2
