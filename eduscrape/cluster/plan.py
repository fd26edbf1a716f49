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
from eduscrape.corrections.file import digests_of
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
    #: A hash of the list and the arguments, to refuse finishing a run with other ones.
    fingerprint: str
    shard_sizes: list[int]
    arguments: dict[str, str]
    format: int = 1

    @classmethod
    def open(
        cls, prefix: str, options: RunOptions, arguments: Mapping[str, str], shard_size: int, storage: Storage
    ) -> Self:
        """Return the plan that is stored under the prefix, or else a new one, after storing it with its shards."""
        for site in options.sites:
            if site.folder:
                raise InputError(f"{site.id} is a folder, which the nodes cannot read; check it with `crawl sections`")
        sites = sorted(options.sites, key=_domain_order)
        fingerprint = _fingerprint(sites, options)
        plan_uri = f"{prefix}/{PLAN_PATH}"
        if plan_uri in storage.s3.list(plan_uri):
            fields = json.loads(storage.read(plan_uri, _MAXSIZE).content)
            plan = cls(**{**fields, "prefix": prefix})
            if plan.fingerprint != fingerprint:
                raise InputError(f"{prefix} holds a run of another list or with other arguments; choose a new prefix")
            return plan

        shared = _SharedFiles(prefix, storage)
        shards = [sites[start : start + shard_size] for start in range(0, len(sites), shard_size)]
        shard_sizes = [len(members) for members in shards]
        plan = cls(prefix, options.run_id, fingerprint, shard_sizes, _job_arguments(arguments, options, shared))
        for shard, members in enumerate(shards):
            storage.write(plan.list_of(shard), _as_csv(members, shared))
        storage.write(plan_uri, json.dumps(asdict(plan)).encode())  # Last, so that a stored plan has all its shards.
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
        """Return the number of the job's shard, or None if the job belongs to another run."""
        run_id, _, rest = job_id.rpartition("_shard")
        if run_id != self.run_id:
            return None
        return int(rest.partition("_")[0])


def default_shard_size(sites: int, nodes: int) -> int:
    """Return a size that is large enough to repay a job's start, and small enough that every node has work."""
    return min(DEFAULT_SHARD_SIZE, math.ceil(sites / (nodes * _SHARDS_PER_NODE)))


class _SharedFiles:
    """The user's own catalogue, profiles and corrections, copied to where the nodes can read them."""

    def __init__(self, prefix: str, storage: Storage) -> None:
        self._prefix = prefix
        self._storage = storage
        self._addresses = {name: name for name in (*built_in_profiles(), AUTO_PROFILE, "")}

    def share(self, source: str) -> str:
        """Return the name or address by which a node can load the file, after copying it if need be."""
        if source not in self._addresses:
            address = f"{self._prefix}/work/files/{len(self._addresses)}/{PurePath(source).stem}.yaml"
            self._storage.write(address, self._storage.read(source, _MAXSIZE).content)
            self._addresses[source] = address
        return self._addresses[source]


def _domain_order(site: Site) -> tuple[list[str], str]:
    """Return a sort key that puts neighbours on one hosting domain in one shard, under one limit per server."""
    host = site.id.partition("/")[0]
    return host.split(".")[::-1], site.id


def _fingerprint(sites: Sequence[Site], options: RunOptions) -> str:
    """Return a hash of what is checked, and how. Stored plans hold it, so its form must not change."""
    listed = [[site.id, site.profile.name] for site in sites]
    parts = [listed, options.section_ids, options.catalogue.version, options.links, options.with_records]
    if options.with_documents:
        parts.append("documents")
    if options.render != "off":
        parts.append("render")
    if options.corrections_file:
        parts.append([digests_of(options.corrections.of_site(site.id)) for site in sites])
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


def _job_arguments(arguments: Mapping[str, str], options: RunOptions, shared: _SharedFiles) -> dict[str, str]:
    """Return the arguments that all jobs share. The sites and their profiles are in each shard's own list."""
    passed_on = {name: value for name, value in arguments.items() if name not in ("sites", "profile")}
    if "catalogue" in passed_on and passed_on["catalogue"] not in built_in_versions():
        passed_on["catalogue"] = shared.share(passed_on["catalogue"])
    if "corrections" in passed_on:
        passed_on["corrections"] = shared.share(passed_on["corrections"])
    passed_on["lang"] = options.lang
    passed_on["run_id"] = options.run_id
    passed_on[WHOLE_LIST] = f"{options.run_list['id']}:{options.run_list['sites']}"
    return passed_on


def _as_csv(sites: Sequence[Site], shared: _SharedFiles) -> bytes:
    """Return a shard's list of sites, with every column that the user's list had."""
    extra_headings: dict[str, None] = {}
    for site in sites:
        extra_headings.update(dict.fromkeys(site.extra))
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t")
    writer.writerow(["site", "name", "profile", "group", *extra_headings])
    for site in sites:
        extra_cells = [site.extra.get(heading) for heading in extra_headings]
        writer.writerow([site.address, site.name, shared.share(site.profile.source), site.group, *extra_cells])
    return text.getvalue().encode()
