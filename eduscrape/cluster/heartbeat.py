"""A job's sign of life in the bucket. A job outlives the Scrapyd that started it, which then knows nothing of it."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from scrapy.settings import BaseSettings

from eduscrape.exceptions import EduscrapeError
from eduscrape.files.storage import Storage


@contextmanager
def heartbeat(settings: BaseSettings) -> Iterator[None]:
    """Keep changing the object at ``RUN_HEARTBEAT_URI``. A thread does it, so that a busy reactor misses no beat."""
    stopped = threading.Event()
    if settings["RUN_HEARTBEAT_URI"]:
        threading.Thread(target=_beat, args=(settings, stopped), daemon=True).start()
    try:
        yield
    finally:
        stopped.set()


def _beat(settings: BaseSettings, stopped: threading.Event) -> None:
    storage = Storage(settings)
    while True:
        with suppress(EduscrapeError):
            storage.write(settings["RUN_HEARTBEAT_URI"], str(time.time()).encode())
        if stopped.wait(settings.getfloat("RUN_HEARTBEAT_INTERVAL")):
            return
