import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping

from scrapy.utils.conf import arglist_to_dict

from eduscrape.cluster.dispatch import Dispatcher, Policy
from eduscrape.cluster.nodes import Node, NodeError
from eduscrape.cluster.plan import DEFAULT_SHARD_SIZE, Plan, default_shard_size
from eduscrape.cluster.retrying import StorageRetry
from eduscrape.command_base import CheckedCommand, describe_arguments
from eduscrape.crawling.options.run_options import ARGUMENTS, parse_options
from eduscrape.exceptions import EduscrapeError, InputError
from eduscrape.exits import Exit, exiting_with
from eduscrape.files.keys import KEY_SETTINGS, is_s3, register_address
from eduscrape.files.storage import Storage
from eduscrape.report.console import open_console, print_line, progress_bar, tell
from eduscrape.report.formatting import span

_NOT_FOR_JOBS = ("site", "sites", "resume", "min_score", "min_disclosure")
_POSITIVE_OPTIONS = (
    "shard_size",
    "jobs_per_node",
    "attempts",
    "node_timeout",
    "job_timeout",
    "storage_timeout",
    "poll",
)


class Command(CheckedCommand):
    def syntax(self) -> str:
        return "LIST --node URL [--node URL...] --output s3://bucket/prefix"

    def short_desc(self) -> str:
        return "Check a list of sites on Scrapyd nodes; run it again to finish an interrupted run"

    def add_options(self, parser: ArgumentParser) -> None:
        super().add_options(parser)
        for_jobs = {name: argument for name, argument in ARGUMENTS.items() if name not in _NOT_FOR_JOBS}
        parser.epilog = describe_arguments("arguments of the jobs", for_jobs)
        add = parser.add_argument
        add("--node", action="append", default=[], metavar="URL", help="a Scrapyd node; may be repeated")
        add("-o", "--output", metavar="URI", help="an S3 prefix for this run alone")
        add("-a", dest="arguments", action="append", default=[], metavar="NAME=VALUE", help="an argument of the spider")
        add("--corrections", metavar="FILE", help=ARGUMENTS["corrections"].description)
        add(
            "--project",
            default=self.settings["BOT_NAME"],
            help="the name that it was deployed under (default: %(default)s)",
        )
        add("--shard-size", type=int, metavar="SITES", help=f"sites in a job (default: up to {DEFAULT_SHARD_SIZE})")
        add("--jobs-per-node", type=int, default=2, metavar="N", help="jobs at once on a node (default: %(default)s)")
        add("--attempts", type=int, default=3, metavar="N", help="tries for each shard (default: %(default)s)")
        for name, default, description in (
            ("--node-timeout", 30, "silence after which a node is lost"),
            ("--job-timeout", 6 * 3600, "the longest job"),
            ("--storage-timeout", 600, "how long a fault of S3 is waited out"),
            ("--poll", 2, "time between looks at the nodes"),
        ):
            add(name, type=float, default=default, metavar="SECONDS", help=f"{description} (default: %(default)s)")

    def run(self, args: list[str], opts: Namespace) -> None:
        storage = Storage(self.settings)
        with exiting_with(Exit.BAD_USAGE):
            self._check_usage(args, opts)
            arguments = {**_job_arguments(opts.arguments), "sites": args[0]}
            if corrections := opts.corrections or arguments.get("corrections"):
                arguments["corrections"] = register_address(corrections)
            options = parse_options(arguments, self.settings)
            nodes = [Node(url, opts.project) for url in dict.fromkeys(opts.node)]
            prefix = register_address(opts.output).rstrip("/")
            retry = StorageRetry(opts.storage_timeout, opts.poll, tell)
            retry(lambda: storage.check_writable(f"{prefix}/work/plan"))
            for remark in options.remarks:
                tell(remark)
            shard_size = opts.shard_size or default_shard_size(len(options.sites), len(nodes))
            plan = retry(lambda: Plan.open(prefix, options, arguments, shard_size, storage))
        with exiting_with(Exit.FAILED):
            # Keys are never sent: Scrapyd would show them to whoever lists its jobs. Each node has its own.
            settings = {name: value for name, value in arglist_to_dict(opts.set).items() if name not in KEY_SETTINGS}
            policy = Policy(opts.jobs_per_node, opts.attempts, opts.node_timeout, opts.job_timeout)
            dispatcher = retry(lambda: Dispatcher(plan, nodes, storage, settings, policy, tell))
            if dispatcher.unfinished:
                _check_some_node_is_ready(nodes)
                _dispatch(dispatcher, retry, opts.poll)
            if dispatcher.unfinished:
                raise EduscrapeError(
                    f"shards without a result: {len(dispatcher.unfinished)}; run the same command again to finish them"
                )
            means = _format_means(retry(dispatcher.means))
            done = f"Sites checked: {sum(plan.shard_sizes)}.{means} Next: eduscrape report {prefix} -o ranking.html"
            print_line(open_console(), done)

    def _check_usage(self, args: list[str], opts: Namespace) -> None:
        if len(args) != 1 or not opts.node or not opts.output:
            raise InputError(f"usage: schedule {self.syntax()}")
        if not is_s3(opts.output):
            raise InputError("--output must be an s3:// address, since the nodes share no disk")
        for name in _POSITIVE_OPTIONS:
            value = getattr(opts, name)
            if value is not None and not value > 0:  # Unlike `<= 0`, this refuses nan.
                raise InputError(f"--{name.replace('_', '-')} must be above 0")


def _job_arguments(assignments: list[str]) -> dict[str, str]:
    """Return the ``-a`` arguments by name. Raise ``InputError`` for one that a job cannot take."""
    if not all("=" in assignment for assignment in assignments):
        raise InputError("write -a as NAME=VALUE")
    arguments = arglist_to_dict(assignments)
    for name in _NOT_FOR_JOBS:
        if name in arguments:
            raise InputError(f"-a {name} does not apply to schedule")
    return arguments


def _check_some_node_is_ready(nodes: list[Node]) -> None:
    problems = []
    for node in nodes:
        try:
            node.check_deployed()
        except NodeError as error:
            problems.append(str(error))
    if len(problems) == len(nodes):
        raise EduscrapeError(f"no node can take jobs: {'; '.join(problems)}")


def _dispatch(dispatcher: Dispatcher, retry: StorageRetry, pause: float) -> None:
    """Step the dispatcher until it has nothing to wait for, and show the progress."""
    sizes = dispatcher.plan.shard_sizes
    last_state = ""
    with progress_bar() as bar:
        task = bar.add_task("Sites", total=sum(sizes), note="")
        while True:
            has_more = retry(dispatcher.step)
            state = f"shards done: {len(dispatcher.done)} of {len(sizes)}; running: {len(dispatcher.running)}"
            bar.update(task, completed=sum(sizes[shard] for shard in dispatcher.done), note=state)
            if state != last_state and not sys.stderr.isatty():
                tell(state)
                last_state = state
            if not has_more:
                return
            time.sleep(pause)


def _format_means(means: Mapping[str, float | None]) -> str:
    """Return a sentence for each mean that is known, each after a space."""
    text = ""
    for name in ("disclosure", "score"):
        if name in means:
            figure = span(means[name], means.get(f"{name}_max"), "en")
            text += f" Mean {name}: {figure}."
    return text
