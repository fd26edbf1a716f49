"""The sites that the weights are fitted on, each crawled once."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from benchmarks.corpus import corpus_folder, labelled_sites, marked_sites
from benchmarks.saved_sections import crawl_items, load_items

INVENTED = Path(__file__).with_name("invented")
_CRAWLS_AT_ONCE = 2


class Site(NamedTuple):
    name: str
    items: list
    #: None for a marked site, whose tags are its truth.
    labels: dict | None


def real_sites(cache):
    return _crawl(corpus_folder(), labelled_sites(), cache)


def sites_with_markup(cache):
    return _crawl(corpus_folder(), dict.fromkeys(marked_sites()), cache)


def invented_sites(cache):
    files = sorted((INVENTED / "labels").glob("*.json"))
    return _crawl(INVENTED / "sites", {file.stem: json.loads(file.read_text("utf-8")) for file in files}, cache)


def _crawl(folder, labels, cache):
    """Return the sites that ``labels`` names. Only those that the ``cache`` folder lacks are crawled."""

    def pickled_items(name):
        file = cache / f"{name}.pickle"
        if not file.exists():
            file.write_bytes(crawl_items(folder / name))
        return file.read_bytes()

    cache.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(_CRAWLS_AT_ONCE) as pool:
        crawled = zip(labels, pool.map(pickled_items, labels), strict=True)
        return [Site(name, _in_order(load_items(pickled)), labels[name]) for name, pickled in crawled]


def _in_order(items):
    """Return the items by section, since a crawl yields them in no fixed order."""
    return sorted(items, key=lambda item: item.section.id)
