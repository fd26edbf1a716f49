"""CPU time and memory, compared within one run, since the machine's speed changes from run to run."""

import gc
import os
import resource
import subprocess
import sys
import time
from statistics import median
from typing import NamedTuple

from lxml import etree


class Seconds(NamedTuple):
    best: float
    median: float

    @classmethod
    def of(cls, times):
        return cls(min(times), median(times))

    def over(self, other):
        return f"{self.best / other.best:.2f} (medians {self.median / other.median:.2f})"


def bare_parse(body):
    return etree.fromstring(body, etree.HTMLParser(encoding="utf-8", huge_tree=True))


def cpu_seconds(contenders, rounds):
    """The best and the median for each, taken in turns. The collector runs as usual, and its last pass is timed too."""
    times = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, work in contenders.items():
            gc.collect()
            start = time.process_time()
            result = work()
            gc.collect(0)
            times[name].append(time.process_time() - start)
            del result
    return {name: Seconds.of(taken) for name, taken in times.items()}


def run_measured(command, open_files=None):
    """Run a command, and return its CPU seconds and peak memory in MB."""

    def limit():
        resource.setrlimit(resource.RLIMIT_NOFILE, (open_files, open_files))

    process = subprocess.Popen(
        list(map(str, command)), stdout=subprocess.DEVNULL, preexec_fn=limit if open_files else None
    )
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def crawl_command(result, argument, setting):
    return [sys.executable, "-m", "scrapy", "crawl", "sections", "-a", argument, "-s", setting, "-O", result]
