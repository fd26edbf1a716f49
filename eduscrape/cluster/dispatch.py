"""Handing shards to nodes until each has a stored result."""

import json
import secrets
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any

from eduscrape.cluster.nodes import Node, NodeError
from eduscrape.cluster.plan import Plan
from eduscrape.exceptions import StorageError
from eduscrape.files.storage import Storage
from eduscrape.results.summary import combined_mean

_SUMMARY_MAXSIZE = 1024 * 1024
# A node whose jobs fail this often in a row gets no more while any other node is fit for them.
_FAILURES_TO_REST = 2
_BEATS_IN_TIMEOUT = 4


@dataclass(frozen=True)
class Policy:
    jobs_per_node: int
    attempts: int
    #: Both timeouts are in seconds.
    node_timeout: float
    job_timeout: float


@dataclass
class _Job:
    shard: int
    node: Node
    started: float = field(default_factory=time.monotonic)
    last_sign_of_life: float = field(default_factory=time.monotonic)
    heartbeat: bytes | None = None


class Dispatcher:
    """Start a job for each shard that has no result, and start it again elsewhere if it fails.

    Scrapyd calls a failed job finished, and forgets jobs when it restarts, so only a stored summary is believed.
    """

    def __init__(
        self,
        plan: Plan,
        nodes: Sequence[Node],
        storage: Storage,
        settings: Mapping[str, str],
        policy: Policy,
        remark: Callable[[str], None],
    ) -> None:
        self.plan = plan
        self.nodes = nodes
        self.storage = storage
        self.settings = settings
        self.policy = policy
        self.remark = remark
        stored = set(storage.s3.list(f"{plan.prefix}/results/"))
        self.done = {shard for shard in range(len(plan.shard_sizes)) if plan.result_of(shard) in stored}
        self.running: dict[str, _Job] = {}
        self._failed_on: dict[int, list[Node]] = defaultdict(list)
        self._failures_in_a_row: Counter[Node] = Counter()
        self._last_heard = dict.fromkeys(nodes, time.monotonic())
        self._answering: list[Node] = list(nodes)
        #: The jobs whose summaries were read, those that were given up, and those of them that were told to stop.
        self._summary_read: set[str] = set()
        self._given_up: set[str] = set()
        self._cancelled: set[str] = set()

    @property
    def unfinished(self) -> list[int]:
        return [shard for shard in range(len(self.plan.shard_sizes)) if shard not in self.done]

    def means(self) -> dict[str, float | None]:
        """Return the run's mean disclosure and score. A figure that some shard's summary lacks is left out."""
        places = [self.plan.accepted_summary_of(shard) for shard in sorted(self.done)]
        if not set(places) <= set(self.storage.s3.list(f"{self.plan.prefix}/work/accepted/")):
            return {}
        summaries = [self._read_summary(place) for place in places]
        means = {}
        for name in ("disclosure", "disclosure_max", "score"):
            if all(name in summary for summary in summaries):
                means[name] = combined_mean(summary[name] for summary in summaries)
        return means

    def step(self) -> bool:
        """Look at the nodes once, and start what can be started. Return whether there is more to wait for.

        After a ``StorageError`` it may be called again.
        """
        # The jobs first and the summaries after: a job that has ended by now has stored its summary, if it ever will.
        active = self._poll()
        try:
            stored = self.storage.s3.list(f"{self.plan.prefix}/work/jobs/")
            self._collect_summaries(stored)
            self._note_signs_of_life(active, set(stored))
        except StorageError:
            for job in self.running.values():  # Nor could the jobs store their heartbeats.
                job.last_sign_of_life = time.monotonic()
            raise
        now = time.monotonic()
        for job_id, job in list(self.running.items()):
            if cause := self._why_failed(job_id, job, active, now):
                self._fail(job_id, cause)
        self._cancel_given_up(active)

        waiting = self._waiting_shards()
        for shard in waiting:
            self._start(shard)
        has_nodes = any(now - heard <= self.policy.node_timeout for heard in self._last_heard.values())
        return bool(self.running or (waiting and has_nodes))

    def _why_failed(self, job_id: str, job: _Job, active: Mapping[Node, set[str]], now: float) -> str | None:
        """Return why a job that has stored no summary is given up, or None if it is still worth waiting for."""
        if job_id not in active.get(job.node, ()):
            is_silent = now - job.last_sign_of_life > self.policy.node_timeout
            if job.node in active and (is_silent or job.heartbeat is None):
                return "it ended without storing a summary; see its log on the node"
            if is_silent:
                return "the node is lost"
        if now - job.started > self.policy.job_timeout:
            return "it ran past --job-timeout"
        return None

    def _waiting_shards(self) -> list[int]:
        """Return the shards that have no result and no running job, and have attempts left."""
        busy = {job.shard for job in self.running.values()}
        waiting = []
        for shard in self.unfinished:
            if shard not in busy and len(self._failed_on[shard]) < self.policy.attempts:
                waiting.append(shard)
        return waiting

    def _poll(self) -> dict[Node, set[str]]:
        """Return the pending and running jobs of each node that answers."""
        active = {}
        for node in self.nodes:
            try:
                active[node] = node.active_jobs()
            except NodeError as error:
                if node in self._answering:
                    self.remark(str(error))
                continue
            self._last_heard[node] = time.monotonic()
            self._adopt_jobs(node, active[node])
        self._answering = list(active)
        return active

    def _adopt_jobs(self, node: Node, job_ids: set[str]) -> None:
        """Wait for the jobs that an interrupted ``schedule`` left running, in place of starting them again."""
        for job_id in job_ids - self.running.keys() - self._summary_read - self._given_up:
            shard = self.plan.shard_of(job_id)
            if shard in self.done:
                self._given_up.add(job_id)
            elif shard is not None:
                self.running[job_id] = _Job(shard, node)

    def _collect_summaries(self, stored: Sequence[str]) -> None:
        """Accept or fail each job that has newly stored its summary."""
        for place in stored:
            job_id = PurePosixPath(place).stem
            if place != self.plan.summary_of(job_id) or job_id in self._summary_read:
                continue
            shard = self.plan.shard_of(job_id)
            if shard is None or shard in self.done:
                continue
            summary = self._read_summary(place)
            if summary["complete"] and summary["sites"] == self.plan.shard_sizes[shard]:
                self.storage.write(self.plan.accepted_summary_of(shard), json.dumps(summary).encode())
                self._accept(shard, job_id)
            elif job_id in self.running:
                self._fail(job_id, summary["problem"] or "it stored only some of its sites")
            self._summary_read.add(job_id)

    def _note_signs_of_life(self, active: Mapping[Node, set[str]], stored: set[str]) -> None:
        for job_id, job in self.running.items():
            if job_id in active.get(job.node, ()):
                job.last_sign_of_life = time.monotonic()
                continue
            place = self.plan.heartbeat_of(job_id)
            if place not in stored:
                continue
            beat = self.storage.read(place, _SUMMARY_MAXSIZE).content
            if beat != job.heartbeat:  # The machines' clocks may differ, so only a change is believed.
                job.heartbeat = beat
                job.last_sign_of_life = time.monotonic()

    def _read_summary(self, place: str) -> Any:
        return json.loads(self.storage.read(place, _SUMMARY_MAXSIZE).content)

    def _accept(self, shard: int, job_id: str) -> None:
        """Make the job's output the shard's result, and give up every other job of that shard."""
        self.storage.s3.copy(self.plan.output_of(job_id), self.plan.result_of(shard))
        self.done.add(shard)
        with suppress(StorageError):  # What is left under work/ does no harm.
            self.storage.s3.delete(self.plan.output_of(job_id))
        for other_id, job in list(self.running.items()):
            if job.shard == shard:
                del self.running[other_id]
                self._failures_in_a_row[job.node] = 0
                self._given_up.add(other_id)

    def _fail(self, job_id: str, cause: str) -> None:
        job = self.running.pop(job_id)
        self._given_up.add(job_id)
        self._failed_on[job.shard].append(job.node)
        self._failures_in_a_row[job.node] += 1
        self.remark(f"shard {job.shard} failed on {job.node.name} (job {job_id}): {cause}")

    def _cancel_given_up(self, active: Mapping[Node, set[str]]) -> None:
        """Cancel the jobs that were given up, also on a lost node that has come back.

        Each is cancelled once, since a second signal would kill it.
        """
        for node, jobs in active.items():
            for job_id in (jobs & self._given_up) - self._summary_read - self._cancelled:
                with suppress(NodeError):
                    node.cancel(job_id)
                    self._cancelled.add(job_id)

    def _choose_node(self, shard: int) -> Node | None:
        """Return the least busy of the nodes that are fittest for the shard, or None if they are all full."""
        untried = [node for node in self._answering if node not in self._failed_on[shard]] or self._answering
        fit = [node for node in untried if self._failures_in_a_row[node] < _FAILURES_TO_REST] or untried
        load = Counter(job.node for job in self.running.values())
        node = min(fit, key=lambda node: load[node], default=None)
        if node is None or load[node] >= self.policy.jobs_per_node:
            return None
        return node

    def _start(self, shard: int) -> None:
        node = self._choose_node(shard)
        if node is None:
            return
        job_id = f"{self.plan.run_id}_shard{shard:04}_{secrets.token_hex(3)}"
        feeds = {self.plan.output_of(job_id): {"format": "jsonl", "overwrite": True, "unique": True}}
        settings = {
            **self.settings,
            "FEEDS": json.dumps(feeds),
            "RUN_SUMMARY_URI": self.plan.summary_of(job_id),
            "RUN_HEARTBEAT_URI": self.plan.heartbeat_of(job_id),
            "RUN_HEARTBEAT_INTERVAL": str(self.policy.node_timeout / _BEATS_IN_TIMEOUT),
        }
        self.running[job_id] = _Job(shard, node)
        try:
            node.start(job_id, {**self.plan.arguments, "sites": self.plan.list_of(shard)}, settings)
        except NodeError as error:
            self._answering.remove(node)
            self._fail(job_id, str(error))
