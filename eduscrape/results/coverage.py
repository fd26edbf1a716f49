"""Counting the sites that a run has, against the list that it was given."""

import json
from collections import defaultdict
from contextlib import suppress

from eduscrape.exceptions import InputError
from eduscrape.files.keys import is_s3
from eduscrape.files.storage import Storage
from eduscrape.results.record import SectionRecord, was_cut_short
from eduscrape.results.run import Shortfall, shortfall_of

#: Where ``schedule`` stores its plan, under the run's prefix.
PLAN_PATH = "work/plan"
_PLAN_MAXSIZE = 64 * 1024 * 1024


class Coverage:
    """A site counts once any of its sections was checked to the end, whatever was found."""

    def __init__(self) -> None:
        # By the list's id, which is empty for records that name no list.
        self._listed: dict[str, int] = {}
        self._seen: dict[str, dict[str, bool]] = defaultdict(dict)

    def add(self, record: SectionRecord) -> None:
        list_id = ""
        site_list = record.get("run_list")
        if site_list:
            list_id = site_list["id"]
            self._listed[list_id] = site_list["sites"]
        seen = self._seen[list_id]
        if not seen.get(record["site_id"]):
            seen[record["site_id"]] = not was_cut_short(record)

    def update(self, other: "Coverage") -> None:
        self._listed |= other._listed
        for list_id, seen in other._seen.items():
            own = self._seen[list_id]
            for site, is_finished in seen.items():
                own[site] = is_finished or own.get(site, False)

    def expect(self, sites: int) -> None:
        """Add to the number of sites on the list of the records that name none, as those of release 1.0 do not."""
        self._listed[""] = self._listed.get("", 0) + sites

    @property
    def listed(self) -> int:
        unseen = sum(max(0, self._listed.get(list_id, 0) - len(seen)) for list_id, seen in self._seen.items())
        if not self._listed.get(""):  # A resumed run has the sites of its list that an earlier release checked.
            unseen = max(0, unseen - len(self._seen.get("", ())))
        return unseen + sum(map(len, self._seen.values()))

    @property
    def shortfall(self) -> Shortfall | None:
        # A site that one run gave up may have been finished by another that is read with it.
        finished: set[str] = set()
        for seen in self._seen.values():
            finished.update(site for site, is_finished in seen.items() if is_finished)
        checked = sum(len(finished.intersection(seen)) for seen in self._seen.values())
        return shortfall_of(self.listed, checked)


def planned_sites(source: str, storage: Storage) -> int:
    """Return the number of sites that ``schedule`` was given, if the source is its prefix or a copy of it, or 0."""
    prefix = source.rstrip("/").removesuffix("/results")
    plan = f"{prefix}/{PLAN_PATH}"
    if is_s3(plan) and plan not in storage.s3.list(plan):
        return 0
    with suppress(InputError, ValueError, KeyError, TypeError):
        return int(sum(json.loads(storage.read(plan, _PLAN_MAXSIZE).content)["shard_sizes"]))
    return 0
