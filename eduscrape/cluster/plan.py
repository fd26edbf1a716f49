"""A run's shards and their locations under the output prefix, which is all the state that a run has."""

import csv
import hashlib
import io
import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import PurePath
from typing import Self

from eduscrape.catalogue.loading import built_in_versions
from eduscrape.catalogue.profiles import AUTO_PROFILE, built_in_profiles
from eduscrape.crawling.options.run_options import WHOLE_LIST, RunOptions
from eduscrape.crawling.sites.site import Site
from eduscrape.exceptions import InputError
from eduscrape.files.storage import Storage
from eduscrape.results.coverage import PLAN_PATH

DEFAULT_SHARD_SIZE = 250
_SHARDS_PER_NODE = 2
_MAXSIZE = 64 * 1024 * 1024


@dataclass(frozen=True)
class Plan:
    prefix: str
    run_id: str
    #: Of the list and the arguments, to refuse finishing a run with other ones.
    fingerprint: str
    shard_sizes: list[int]
    arguments: dict[str, str]
    format: int = 1

    @classmethod
    def open(
        cls, prefix: str, options: RunOptions, arguments: Mapping[str, str], shard_size: int, storage: Storage
    ) -> Self:
        """The plan that is stored under the prefix, or else a new one, which is stored there with its shards."""
        if local := next((site for site in options.sites if site.folder), None):
            raise InputError(f"{local.id} is a folder, which the nodes cannot read; check it with `crawl sections`")
        # Neighbours on one hosting domain go to one shard, where the limit per server address covers them all.
        sites = sorted(options.sites, key=lambda site: (site.id.partition("/")[0].split(".")[::-1], site.id))
        what = [[site.id, site.profile.name] for site in sites], options.section_ids, options.catalogue.version
        how = [options.links, options.with_records, *(["documents"] if options.with_documents else [])]
        how += ["render"] if options.render != "off" else []
        fingerprint = hashlib.sha256(json.dumps([*what, *how]).encode()).hexdigest()
        stored = f"{prefix}/{PLAN_PATH}"
        if stored in storage.s3.list(stored):
            plan = cls(**{**json.loads(storage.read(stored, _MAXSIZE).content), "prefix": prefix})
            if plan.fingerprint != fingerprint:
                raise InputError(f"{prefix} holds a run of another list or with other arguments; choose a new prefix")
            return plan

        shared = _SharedFiles(prefix, storage)
        passed_on = {name: value for name, value in arguments.items() if name not in ("sites", "profile")}
        if passed_on.get("catalogue", built_in_versions()[0]) not in built_in_versions():
            passed_on["catalogue"] = shared[passed_on["catalogue"]]
        shards = [sites[start : start + shard_size] for start in range(0, len(sites), shard_size)]
        run_id, run_list = options.run_id, options.run_list
        passed_on |= {"lang": options.lang, "run_id": run_id, WHOLE_LIST: f"{run_list['id']}:{run_list['sites']}"}
        plan = cls(prefix, run_id, fingerprint, list(map(len, shards)), passed_on)
        for shard, members in enumerate(shards):
            storage.write(plan.list_of(shard), _as_csv(members, shared))
        storage.write(stored, json.dumps(asdict(plan)).encode())  # Last, so that a stored plan has all its shards.
        return plan

    def list_of(self, shard: int) -> str:
        return f"{self.prefix}/work/shards/{shard:04}.csv"

    def result_of(self, shard: int) -> str:
        return f"{self.prefix}/results/{shard:04}.jsonl"

    def accepted_summary_of(self, shard: int) -> str:
        return f"{self.prefix}/work/accepted/{shard:04}.summary"

    # A job writes to a place of its own, since one that was given up for lost may still be running.
    def output_of(self, job_id: str) -> str:
        return f"{self.prefix}/work/jobs/{job_id}.output"

    def summary_of(self, job_id: str) -> str:
        return f"{self.prefix}/work/jobs/{job_id}.summary"

    def heartbeat_of(self, job_id: str) -> str:
        return f"{self.prefix}/work/jobs/{job_id}.heartbeat"

    def shard_of(self, job_id: str) -> int | None:
        run_id, _, rest = job_id.rpartition("_shard")
        return int(rest.partition("_")[0]) if run_id == self.run_id else None


def default_shard_size(sites: int, nodes: int) -> int:
    """Large enough to repay a job's start, and small enough that every node has work."""
    return min(DEFAULT_SHARD_SIZE, math.ceil(sites / (nodes * _SHARDS_PER_NODE)))


class _SharedFiles(dict[str, str]):
    """The user's own catalogue and profiles, copied to where the nodes can read them."""

    def __init__(self, prefix: str, storage: Storage) -> None:
        super().__init__({name: name for name in (*built_in_profiles(), AUTO_PROFILE, "")})
        self._prefix = prefix
        self._storage = storage

    def __missing__(self, source: str) -> str:
        self[source] = f"{self._prefix}/work/files/{len(self)}/{PurePath(source).stem}.yaml"
        self._storage.write(self[source], self._storage.read(source, _MAXSIZE).content)
        return self[source]


def _as_csv(sites: Sequence[Site], shared: _SharedFiles) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t")
    others = list(dict.fromkeys(heading for site in sites for heading in site.extra))
    writer.writerow(["site", "name", "profile", "group", *others])
    for site in sites:
        writer.writerow(
            [site.address, site.name, shared[site.profile.source], site.group, *map(site.extra.get, others)]
        )
    return text.getvalue().encode()
