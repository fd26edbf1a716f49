"""Handing shards to nodes until each has a stored result."""

import json
import secrets
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

from eduscrape.cluster.nodes import Node, NodeError
from eduscrape.cluster.plan import Plan
from eduscrape.files.storage import Storage
from eduscrape.results.summary import combined_mean

_SUMMARY_MAXSIZE = 1024 * 1024
# A node whose jobs fail this often in a row gets no more while any other node is fit for them.
_FAILURES_TO_REST = 2


@dataclass(frozen=True)
class Policy:
    jobs_per_node: int
    attempts: int
    #: Seconds, as are the rest.
    node_timeout: float
    job_timeout: float


@dataclass(frozen=True)
class _Job:
    shard: int
    node: Node
    started: float


class Dispatcher:
    """Scrapyd calls a failed job finished, and forgets jobs when it restarts, so only a stored summary is believed."""

    def __init__(
        self, plan: Plan, nodes: Sequence[Node], storage: Storage, settings: Mapping[str, str], policy: Policy,
        remark: Callable[[str], None],
    ) -> None:  # fmt: skip
        self.plan, self.nodes, self.storage, self.settings, self.policy, self.remark = (
            plan,
            nodes,
            storage,
            settings,
            policy,
            remark,
        )
        stored = set(storage.s3.list(f"{plan.prefix}/results/"))
        self.done = {shard for shard in range(len(plan.shard_sizes)) if plan.result_of(shard) in stored}
        self.running: dict[str, _Job] = {}
        self._failed_on: dict[int, list[Node]] = defaultdict(list)
        self._failures_in_a_row: Counter[Node] = Counter()
        self._last_heard = dict.fromkeys(nodes, time.monotonic())
        self._answering: list[Node] = list(nodes)
        self._judged: set[str] = set()

    @property
    def unfinished(self) -> list[int]:
        return [shard for shard in range(len(self.plan.shard_sizes)) if shard not in self.done]

    def means(self) -> dict[str, float | None]:
        """The run's mean disclosure and score, or nothing if some shard was checked by a release that gave none."""
        places = [self.plan.accepted_summary_of(shard) for shard in sorted(self.done)]
        if not set(places) <= set(self.storage.s3.list(f"{self.plan.prefix}/work/accepted/")):
            return {}
        summaries = list(map(self._read_summary, places))
        return {
            name: combined_mean(summary[name] for summary in summaries)
            for name in ("disclosure", "score")
            if all(name in summary for summary in summaries)
        }

    def step(self) -> bool:
        """Look at the nodes once, and start what can be started. Return whether there is more to wait for."""
        # The jobs first and the summaries after: a job that has ended by now has stored its summary, if it ever will.
        active = self._poll()
        self._collect_summaries()
        now = time.monotonic()
        for job_id, job in list(self.running.items()):
            if job.node in active and job_id not in active[job.node]:
                self._fail(job_id, "it ended without storing a summary; see its log on the node")
            elif job.node not in active and now - self._last_heard[job.node] > self.policy.node_timeout:
                self._fail(job_id, "the node is lost")
            elif now - job.started > self.policy.job_timeout:
                self._cancel(job_id, job.node)
                self._fail(job_id, "it ran past --job-timeout")

        busy = {job.shard for job in self.running.values()}
        waiting = [s for s in self.unfinished if s not in busy and len(self._failed_on[s]) < self.policy.attempts]
        for shard in waiting:
            self._start(shard)
        has_nodes = any(now - heard <= self.policy.node_timeout for heard in self._last_heard.values())
        return bool(self.running or (waiting and has_nodes))

    def _poll(self) -> dict[Node, set[str]]:
        active = {}
        for node in self.nodes:
            try:
                active[node] = node.active_jobs()
            except NodeError as error:
                if node in self._answering:
                    self.remark(str(error))
                continue
            self._last_heard[node] = time.monotonic()
            # Jobs that an interrupted `schedule` left running are waited for, not started again.
            for job_id in active[node] - self.running.keys() - self._judged:
                if (shard := self.plan.shard_of(job_id)) is not None and shard not in self.done:
                    self.running[job_id] = _Job(shard, node, time.monotonic())
        self._answering = list(active)
        return active

    def _collect_summaries(self) -> None:
        for place in self.storage.s3.list(f"{self.plan.prefix}/work/jobs/"):
            job_id = PurePosixPath(place).stem
            shard = self.plan.shard_of(job_id)
            if place != self.plan.summary_of(job_id) or shard is None or shard in self.done or place in self._judged:
                continue
            self._judged.add(place)
            summary = self._read_summary(place)
            if summary["complete"] and summary["sites"] == self.plan.shard_sizes[shard]:
                self.storage.write(self.plan.accepted_summary_of(shard), json.dumps(summary).encode())
                self._accept(shard, job_id)
            elif job_id in self.running:
                self._fail(job_id, summary["problem"] or "it stored only some of its sites")

    def _read_summary(self, place: str) -> Any:
        return json.loads(self.storage.read(place, _SUMMARY_MAXSIZE).content)

    def _accept(self, shard: int, job_id: str) -> None:
        self.storage.s3.move(self.plan.output_of(job_id), self.plan.result_of(shard))
        self.done.add(shard)
        for other_id, job in list(self.running.items()):
            if job.shard == shard:
                del self.running[other_id]
                self._failures_in_a_row[job.node] = 0
                if other_id != job_id:
                    self._cancel(other_id, job.node)

    def _fail(self, job_id: str, cause: str) -> None:
        job = self.running.pop(job_id)
        self._judged.add(job_id)
        self._failed_on[job.shard].append(job.node)
        self._failures_in_a_row[job.node] += 1
        self.remark(f"shard {job.shard} failed on {job.node.name} (job {job_id}): {cause}")

    def _cancel(self, job_id: str, node: Node) -> None:
        with suppress(NodeError):
            node.cancel(job_id)

    def _start(self, shard: int) -> None:
        untried = [node for node in self._answering if node not in self._failed_on[shard]] or self._answering
        fit = [node for node in untried if self._failures_in_a_row[node] < _FAILURES_TO_REST] or untried
        load = Counter(job.node for job in self.running.values())
        node = min(fit, key=lambda node: load[node], default=None)
        if node is None or load[node] >= self.policy.jobs_per_node:
            return
        job_id = f"{self.plan.run_id}_shard{shard:04}_{secrets.token_hex(3)}"
        feeds = {self.plan.output_of(job_id): {"format": "jsonl", "overwrite": True}}
        settings = {**self.settings, "FEEDS": json.dumps(feeds), "RUN_SUMMARY_URI": self.plan.summary_of(job_id)}
        self.running[job_id] = _Job(shard, node, time.monotonic())
        try:
            node.start(job_id, {**self.plan.arguments, "sites": self.plan.list_of(shard)}, settings)
        except NodeError as error:
            self._answering.remove(node)
            self._fail(job_id, str(error))
