"""The items that the real spider yields for saved sites, kept so that they can be read again with no crawl."""

import io
import pickle
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from eduscrape.items import SectionItem

_DEEPEST_PAGE = 100_000


class KeepItems:
    """A pipeline that writes each item to the file that ``KEPT_ITEMS`` names, before any other has changed it."""

    def __init__(self, path):
        self.path = Path(path)

    @classmethod
    def from_crawler(cls, crawler):
        sys.setrecursionlimit(_DEEPEST_PAGE)
        return cls(crawler.settings["KEPT_ITEMS"])

    def process_item(self, item):
        if isinstance(item, SectionItem):
            for attempt in item.pages.attempts:
                attempt.source()  # Brings it back from the disk.
            with self.path.open("ab") as file:
                pickle.dump(item, file)
        return item


def crawl_items(folder, **arguments):
    """Return the pickled items of a saved site. The labels take every item as due, and no document is saved."""
    arguments = {"site": folder, "profile": "university", "links": "off"} | arguments
    words = [word for name, value in arguments.items() for word in ("-a", f"{name}={value}")]
    with TemporaryDirectory() as temporary:
        kept = Path(temporary, "items.pickle")
        settings = ["-s", f"KEPT_ITEMS={kept}", "-s", f'ITEM_PIPELINES={{"{__name__}.KeepItems": 1}}']
        command = [sys.executable, "-m", "scrapy", "crawl", "sections", *words, *settings, "-o", "-:jsonl"]
        subprocess.run(command, capture_output=True, check=True)
        return kept.read_bytes()


def load_items(pickled):
    """Return the items that ``crawl_items`` pickled."""
    sys.setrecursionlimit(_DEEPEST_PAGE)
    items, file = [], io.BytesIO(pickled)
    while file.tell() < len(pickled):
        items.append(pickle.load(file))
    return items
