"""Dotted paths that a release has named in its settings, and where each component is now.

Users copy such paths into their own settings and imports, so a component that moves gets a line here.
"""

import sys
from collections.abc import Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from pkgutil import resolve_name
from types import ModuleType

ALIASES = {
    "eduscrape.extensions.collector.SpareTheCollector": "eduscrape.extensions.gc_tuning.GcTuning",
    "eduscrape.extensions.peek.StopAtFirstBytes": "eduscrape.extensions.partial_download.StopAtFirstBytes",
    "eduscrape.extensions.tally.Tally": "eduscrape.extensions.run_totals.CollectTotals",
    "eduscrape.extensions.watch.WatchForLosses": "eduscrape.extensions.failures.TrackFailures",
    "eduscrape.storage.feed.KeepingS3FeedStorage": "eduscrape.extensions.feed_storage.KeepingS3FeedStorage",
}


class _AliasImporter(MetaPathFinder, Loader):
    """Stands in for the modules and packages of ``ALIASES`` that no longer exist."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        below = [old.removeprefix(f"{name}.") for old in ALIASES if old.startswith(f"{name}.")]
        return ModuleSpec(name, self, is_package=any("." in rest for rest in below)) if below else None

    def exec_module(self, module: ModuleType) -> None:
        for old, new in ALIASES.items():
            old_module, _, name = old.rpartition(".")
            if old_module == module.__name__:
                setattr(module, name, resolve_name(new))


def install() -> None:
    sys.meta_path.append(_AliasImporter())  # Last, so that it is asked only for what is not found.
