"""CPU time and memory, compared within one run, since the machine's speed changes from run to run."""

import gc
import multiprocessing
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from statistics import median, quantiles
from typing import NamedTuple

from lxml import etree

# A child's peak memory starts from its parent's, so the command is started by a small process of its own.
_LAUNCHER = """
import os, resource, subprocess, sys
if limit := int(sys.argv[1]):
    resource.setrlimit(resource.RLIMIT_NOFILE, (limit, limit))
_, status, usage = os.wait4(subprocess.Popen(sys.argv[2:], stdout=subprocess.DEVNULL).pid, 0)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
sys.exit(os.waitstatus_to_exitcode(status))
"""
_held = {}


class Seconds(NamedTuple):
    """One contender's time in each round."""

    rounds: tuple[float, ...]

    @property
    def median(self):
        return median(self.rounds)

    def over(self, other):
        """The ratio of the medians, and the quartiles of the rounds' own ratios."""
        ratios = [ours / theirs for ours, theirs in zip(self.rounds, other.rounds, strict=True)]
        low, _, high = quantiles(ratios, method="inclusive")
        return f"{self.median / other.median:.2f} ({low:.2f} to {high:.2f})"


def bare_parse(body):
    return etree.fromstring(body, etree.HTMLParser(encoding="utf-8", huge_tree=True))


def cpu_seconds(contenders, rounds):
    """Each contender has its own process, so none inherits another's heap. They take turns after an untimed round."""
    with ExitStack() as stack:
        context = multiprocessing.get_context("spawn")
        workers = {
            name: stack.enter_context(ProcessPoolExecutor(1, context, _hold, (work,)))
            for name, work in contenders.items()
        }
        taken = [[worker.submit(_time_once).result() for worker in workers.values()] for _ in range(rounds + 1)]
    return dict(zip(workers, map(Seconds, zip(*taken[1:], strict=True)), strict=True))


def _hold(work):
    _held["work"] = work


def _time_once():
    """The collector runs as usual, and its last pass is timed too. Freeing the result is not."""
    gc.collect()
    start = time.process_time()
    result = _held["work"]()
    gc.collect(0)
    seconds = time.process_time() - start
    del result
    return seconds


def run_measured(command, open_files=0):
    """Run a command, and return its CPU seconds and peak memory in MB."""
    line = [sys.executable, "-S", "-c", _LAUNCHER, str(open_files), *map(str, command)]
    cpu, memory = map(float, subprocess.run(line, stdout=subprocess.PIPE, check=True).stdout.split())
    return cpu, memory


def crawl_command(result, argument, setting):
    return [sys.executable, "-m", "scrapy", "crawl", "sections", "-a", argument, "-s", setting, "-O", result]
