import json
import logging
import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from typing import Any

from rich.console import Console
from scrapy.commands import crawl
from scrapy.crawler import Crawler
from scrapy.settings import SETTINGS_PRIORITIES, Settings
from scrapy.utils.log import configure_logging

from eduscrape.audit.wording import messages
from eduscrape.cluster.heartbeat import heartbeat
from eduscrape.command_base import EduscrapeCommand, describe_arguments
from eduscrape.crawling.options import run_options
from eduscrape.exceptions import EduscrapeError, InputError, StorageError, not_one_of
from eduscrape.exits import Exit, exiting_with
from eduscrape.extensions.failures import TrackFailures
from eduscrape.extensions.feed_checks import STDOUT, check_feed_options, check_feeds
from eduscrape.extensions.replacements import Replacements
from eduscrape.extensions.run_totals import CollectTotals
from eduscrape.files.keys import register_address
from eduscrape.files.local import checking_stdout
from eduscrape.files.storage import Storage
from eduscrape.report.console import open_console, plain, print_line, printable, tell
from eduscrape.report.terminal import print_run
from eduscrape.results.summary import RunTotals
from eduscrape.settings_checks import check_components
from eduscrape.spiders import extract
from eduscrape.spiders.base import VisitingSpider

logger = logging.getLogger(__name__)

_EXAMPLE = "example:\n  eduscrape crawl sections -a site=demo -O result.jsonl -O report.html"
_EXIT_STATUS = "exit status: 0 done and stored; 1 the run failed; 2 bad usage; 3 below min_score or min_disclosure"


class Command(crawl.Command, EduscrapeCommand):
    """Scrapy's ``crawl``, which checks its input first, and exits non-zero if the run failed or fell short."""

    settings: Settings

    def syntax(self) -> str:
        return "sections|extract -a NAME=VALUE... [-O FILE[:FORMAT]...]"

    def short_desc(self) -> str:
        return "Check sites (crawl sections), or apply a learned wrapper to pages (crawl extract)"

    def add_options(self, parser: ArgumentParser) -> None:
        super().add_options(parser)
        parts = (
            describe_arguments("arguments of sections", run_options.ARGUMENTS),
            describe_arguments("arguments of extract", extract.ARGUMENTS),
            f"formats: {', '.join(self.settings.getdict('FEED_EXPORTERS'))}",
            _EXAMPLE,
            _EXIT_STATUS,
        )
        parser.epilog = "\n\n".join(parts)

    def process_options(self, args: list[str], opts: Namespace) -> None:
        if opts.output:
            opts.output = [self._register_output(output) for output in opts.output]
        if opts.overwrite_output:
            opts.overwrite_output = [self._register_output(output) for output in opts.overwrite_output]
        with exiting_with(Exit.BAD_USAGE, self._tell):
            super().process_options(args, opts)
        self._complete_feeds(opts)
        if summary_uri := self.settings["RUN_SUMMARY_URI"]:
            self.settings.set("RUN_SUMMARY_URI", register_address(summary_uri), priority="cmdline")
        opts.spargs = {name: register_address(value) for name, value in opts.spargs.items()}
        if self.settings["LOG_FILE"] and self.settings.getpriority("LOG_LEVEL") == SETTINGS_PRIORITIES["project"]:
            self.settings.set("LOG_LEVEL", "INFO")

    def _complete_feeds(self, opts: Namespace) -> None:
        """Take the keys out of the feeds' addresses, and add the options that our storages need."""
        appended = {self._split_format(output)[0] for output in opts.output or ()}
        feeds = {}
        for address, given in self.settings.getdict("FEEDS").items():
            uri = register_address(str(address))
            options = dict(given)
            if uri in appended:  # On S3, Scrapy's -o would replace the object.
                options.setdefault("overwrite", False)
            if "%(run_id)s" in uri and "run_id" not in opts.spargs:  # No earlier run can have had this address.
                options["unique"] = True
            feeds[uri] = options
        self.settings.delete("FEEDS", priority="cmdline")
        self.settings.set("FEEDS", feeds, priority="cmdline")

    def run(self, args: list[str], opts: Namespace) -> None:
        with heartbeat(self.settings):
            self._crawl(args, opts)

    def _crawl(self, args: list[str], opts: Namespace) -> None:
        assert self.crawler_process
        with exiting_with(Exit.BAD_USAGE, self._tell):
            try:
                crawler, options, remarks = self._prepare(args, opts.spargs)
            except EduscrapeError as error:
                with suppress(EduscrapeError):
                    self._store_summary(complete=False, problem=str(error), sites=0)
                raise
        for remark in (*getattr(options, "remarks", ()), *remarks):
            self._tell(remark, logging.WARNING)

        replacements = Replacements()
        replacements.listen_to(crawler)
        try:
            self.crawler_process.crawl(crawler, **opts.spargs, options=options)
            self.crawler_process.start()
            if self.crawler_process.bootstrap_failed:
                self._finish(Exit.FAILED, "the crawl could not start", RunTotals(), complete=False)
            else:
                self._conclude(crawler, options, replacements)
            if self.exitcode != Exit.FAILED:
                replacements.confirm()
        finally:
            replacements.withdraw()  # Whatever was not confirmed.

    def _conclude(self, crawler: Crawler, options: Any, replacements: Replacements) -> None:
        """Print the results, put the feeds in place unless the run failed, and set the exit status."""
        failures = crawler.get_extension(TrackFailures)
        collector = crawler.get_extension(CollectTotals)
        totals = collector.totals if collector else None
        failure = _why_failed(crawler, failures)
        problem: str | None
        if failure:
            status, problem = Exit.FAILED, failure
        else:
            status, problem = _exit_status(totals or RunTotals(), options)

        lang = getattr(options, "lang", "en")
        try:
            with checking_stdout(sys.stdout):
                self._print_results(crawler, totals, lang)
        except StorageError as error:  # The summary must still be stored.
            status, problem = Exit.FAILED, problem or str(error)

        if status != Exit.FAILED:
            try:
                replacements.replace()
            except StorageError as error:
                failure = f"the run failed: {error}"
                status, problem = Exit.FAILED, failure

        withdrawn = replacements.withdraw() if status == Exit.FAILED else []
        stored = failures.stored if failures else []
        with suppress(StorageError), checking_stdout(sys.stdout):  # The run is done, whether or not that can be said.
            self._print_stored([uri for uri in stored if uri not in withdrawn], lang)
        self._finish(status, problem, totals or RunTotals(), complete=not failure)

    def _finish(self, status: Exit, problem: str | None, totals: RunTotals, *, complete: bool) -> None:
        self.exitcode = status
        if problem:
            self._tell(problem)
        with exiting_with(Exit.FAILED, self._tell):
            self._store_summary(complete=complete, problem=problem, sites=totals.sites, **totals.means())

    def _tell(self, message: object, level: int = logging.ERROR) -> None:
        """Print the message, and write it to the log file, which is all that Scrapyd shows of a job."""
        tell(message)
        if self.settings["LOG_FILE"]:
            with suppress(OSError, ValueError):  # The mistake may be in the log's own settings.
                if not self.crawler_process:
                    configure_logging(self.settings)
                logger.log(level, "%s", printable(message))

    def _register_output(self, output: str) -> str:
        uri, format_suffix = self._split_format(output)
        return register_address(uri) + format_suffix

    def _split_format(self, output: str) -> tuple[str, str]:
        """Return the output's address, and its ``:format`` suffix or an empty string."""
        uri, colon, feed_format = output.rpartition(":")
        if colon and feed_format in self.settings.getwithbase("FEED_EXPORTERS"):
            return uri, colon + feed_format
        return output, ""

    def _prepare(self, args: list[str], arguments: dict[str, str]) -> tuple[Crawler, Any, list[str]]:
        """Return the crawler, the spider's options and remarks on the feeds. Raise ``InputError`` for bad input."""
        assert self.crawler_process
        spiders = self.crawler_process.spider_loader.list()
        if len(args) != 1:
            raise InputError(f"name one spider ({', '.join(spiders)}), and give each argument its own -a")
        if args[0] not in spiders:
            raise InputError(not_one_of("spider", args[0], spiders))
        spider = self.crawler_process.spider_loader.load(args[0])
        if not issubclass(spider, VisitingSpider):
            raise InputError(f"{args[0]} is not one of eduscrape's spiders; run it in a Scrapy project of its own")
        # Given a crawler, `crawl()` lays the process's settings over the spider's, so they must agree.
        spider.update_settings(self.settings)
        check_components(self.settings)
        crawler = self.crawler_process.create_crawler(spider)
        options = spider.parse_options(arguments, crawler.settings)
        parameters = {"name": spider.name, **arguments, **spider.feed_parameters(options)}
        inputs = [arguments[name] for name in spider.input_arguments if arguments.get(name)]
        section_ids = getattr(options, "section_ids", ())
        check_feeds(crawler.settings, parameters, inputs, section_ids)
        return crawler, options, check_feed_options(crawler.settings, section_ids)

    def _print_results(self, crawler: Crawler, totals: RunTotals | None, lang: str) -> None:
        console = self._open_console()
        texts = messages(lang)["terminal"]
        if totals:
            print_run(console, totals, lang)
        else:
            console.print(texts["extracted"].format(count=crawler.stats.get_value("item_scraped_count", 0)))
        if not self.settings.getdict("FEEDS") and totals and totals.sites > totals.unreachable:
            console.print(plain(texts["report_hint"], "dim"))

    def _print_stored(self, stored: list[str], lang: str) -> None:
        console = self._open_console()
        for uri in stored:
            if uri != STDOUT:
                print_line(console, messages(lang)["terminal"]["stored"].format(uri=uri))

    def _open_console(self) -> Console:
        return open_console(stderr=any(uri in (STDOUT, "/dev/stdout") for uri in self.settings.getdict("FEEDS")))

    def _store_summary(self, **summary: object) -> None:
        if uri := self.settings["RUN_SUMMARY_URI"]:
            Storage(self.settings).write(uri, json.dumps({"format": 1, **summary}).encode())


def _why_failed(crawler: Crawler, failures: TrackFailures | None) -> str | None:
    """Return why the run's feeds may be incomplete, or None if they are whole."""
    reason = crawler.stats.get_value("finish_reason")
    if reason in (None, "shutdown"):
        return "interrupted: what was not finished is marked so"
    if reason != "finished":
        return f"stopped: {reason}"
    if failures and (failure := failures.failure()):
        return f"the run failed: {failure}"
    return None


def _exit_status(totals: RunTotals, options: Any) -> tuple[Exit, str | None]:
    """Return the exit status of a run that finished, and the message that explains any status but 0."""
    if totals.sites and totals.unreachable == totals.sites:
        return Exit.FAILED, "no site could be reached"
    shortfalls = []
    for name, figures in (("min_score", totals.final_scores), ("min_disclosure", totals.final_disclosures)):
        pass_mark = getattr(options, name, None)
        if pass_mark is None:
            continue
        if not totals.sites:
            return Exit.FAILED, f"{name} cannot be judged, since no site's score was collected"
        if totals.provisional:
            return (
                Exit.FAILED,
                f"{name} cannot be judged; sites with pages that could not be read: {totals.provisional}",
            )
        unknown = len(totals.final_scores) - len(figures)
        if unknown:
            return Exit.FAILED, f"{name} cannot be judged; sites whose disclosure is not known: {unknown}"
        below = sum(figure < pass_mark for figure in figures)
        if below:
            shortfalls.append(f"sites below {name}={pass_mark:g}: {below}")
    if shortfalls:
        return Exit.FELL_SHORT, "; ".join(shortfalls)
    return Exit.DONE, None
